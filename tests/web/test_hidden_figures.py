"""Hiding a figure from the muster, who is told that it is hidden, and that no other side learns its name."""

import json

import pytest

from sixgun.api import Answer, Rules, load, start
from sixgun.api._internal import figure_labels

from .test_companion import Fight, mustered, typed

pytestmark = pytest.mark.usefixtures("club_folder")


@pytest.mark.parametrize(
    ("muster", "name"),
    [
        (typed("Abe\nTom, hidden", variant="cow-town"), "Tom"),
        (typed("Abe\nTom, rifle Hidden"), "Tom"),
        ({"figures": "posse.csv", "hidden": {"Old Tom": True}}, "Old Tom"),
        ({"scenario": "main-street", "figures": "posse.csv", "hidden": {"Old Tom": True}}, "Old Tom"),
        (typed("Abe, hidden\nTom", variant="liberty", hidden={"Abe": False, "Tom": True}), "Tom"),
    ],
)
def test_any_figure_can_be_hidden_under_any_rules(client, muster, name):
    figures = [figure for side in mustered(client, **muster)["sides"] for figure in side["figures"]]
    assert [figure["name"] for figure in figures if figure["hidden"]] == [name]
    fight = Fight(client, muster, {})
    assert [figure["name"] for figure in fight.state["figures"] if "Hidden" in figure["labels"]] == [name]
    assert name not in client.get("/api/screen").text


def test_a_figure_that_cannot_hide_is_still_listed_so_that_the_tick_can_be_taken_off(client):
    found = mustered(client, **typed("Tom, mounted", variant="wilderness", hidden={"Tom": True}))
    assert found["problem"] == "Tom (Law), hidden: a figure cannot start hidden in the saddle"
    assert found["sides"][0]["figures"][0]["hidden"]


def test_a_name_to_hide_must_be_in_the_fight(client):
    assert "no Tim in this fight" in mustered(client, **typed(hidden={"Tim": True}))["problem"]


def test_the_screen_never_names_him_until_he_is_found(client):
    fight = Fight(client, typed("Abe", "Bart\nFox, rifle hidden hates=Abe", variant="cow-town"))
    for answer in ("Fox", "Abe", "15", "In the open", "Fire deliberately", [2, 2, 2], "In the open", [5]):
        fight.say(answer)
        assert "Fox" not in client.get("/api/screen").text
    assert 'Fox is hiding within 1" of the marker.' in fight.state["holdings"]
    assert "Fox" not in json.dumps(fight.say("Abe", "Nobody").state["question"])
    fight.say("Search", "Fox", "5", "In the open", [1])
    assert fight.figure("Fox")["labels"] == []
    assert "Fox hates Abe." in client.get("/api/screen").json()["fight"]["holdings"]


@pytest.mark.rule("HI-1")
@pytest.mark.parametrize("variant", ["cow-town", "exodus", "liberty"])
def test_nothing_that_another_side_is_shown_has_his_name(variant):
    fox = {"name": "Fox", "weapons": "rifle", "hidden": True, "hates": "Abe"}
    scenario = {
        "with": ["hiding", "grudges", "objectives"],
        "options": {"fate-deck": {"deploy": True}} if variant == "cow-town" else {},
        "tokens": [{"name": "Gold", "carried_by": "Fox"}],
        "sides": [{"name": "Law", "figures": [{"name": "Abe"}]}, {"name": "Outlaws", "figures": [fox]}],
    }
    match = start(load(scenario, Rules(variant)), seed=1, humans=["Law", "Outlaws"])
    match.advance()
    for _ in range(12):
        match.advance()
        law = match.view("Law")
        assert "Fox" not in json.dumps([law.snapshot(), law.describe(), [e.text for e in match.lines("Law")]])
        labels = figure_labels(match.game.figures["Fox"], [match.view("Outlaws")])
        assert "Hidden" in labels
        match.answer(Answer())
    assert "An unseen figure lies hidden." in [line.text for line in match.lines("Law")]
    assert "An unseen figure has the Gold." in law.describe()


def test_what_all_know_includes_what_one_side_is_told_without_the_name(client):
    Fight(client, typed("Abe", "Fox, hidden")).say("Fox", "Abe", "5", "In the open", "Fire deliberately")
    lines = client.get("/api/screen").json()["fight"]["lines"]
    assert [line["text"] for line in reversed(lines)][:2] == [
        "Abe comes under fire from somewhere.",
        "The deck turns up an unseen figure.",
    ]
