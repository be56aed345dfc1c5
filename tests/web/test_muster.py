"""Beginning a campaign from a fight, and what the muster says of absent figures and of mistakes."""

import datetime
import os

import pytest

from sixgun import campaign
from sixgun.api import InputError, load_roster

from .test_companion import Fight, mustered, typed

pytestmark = pytest.mark.usefixtures("club_folder")


def finished(client, muster):
    fight = Fight(client, muster, {})
    assert fight.rule("end") is None
    return fight


@pytest.mark.parametrize("played", ["ours.toml", "theirs.toml", "no-name"])
def test_a_campaign_keeps_the_variant_played_though_others_have_its_name(client, club_folder, played):
    for file, steps in (("ours", 1), ("theirs", 2)):
        rule = f'{{ name = "Sun", roll = "shoot", modifier = {steps} }}'
        (club_folder / f"{file}.toml").write_text(
            f'name = "No Name"\nextends = "no-name"\nhouse_rules = [{rule}]'
        )
    fight = finished(client, {"figures": "posse.csv", "variant": played, "hidden": {"Old Tom": True}})
    assert fight.send("enter", campaign="posse.csv") is None
    assert campaign.read(club_folder / "posse.toml").variant == played


def test_a_variant_that_has_gone_is_not_dropped_without_a_word(client, club_folder):
    (club_folder / "ours.toml").write_text('extends = "no-name"')
    fight = Fight(client, {"figures": "posse.csv", "variant": "ours.toml"}, {})
    (club_folder / "ours.toml").unlink()
    fight.rule("end")
    assert fight.state["campaigns"][0]["name"] == "posse.csv, under the usual rules"


@pytest.mark.parametrize("muster", [{"figures": "posse.csv"}, typed()])
def test_a_request_that_is_sent_twice_begins_one_campaign(client, club_folder, muster):
    fight = finished(client, muster)
    (offer,) = fight.state["campaigns"]
    assert [fight.send("enter", campaign=offer["id"]) for _ in range(2)] == [None, None]
    (file,) = club_folder.glob("*.toml")
    assert len(campaign.read(file).fights) == 1


def test_typed_names_begin_a_campaign_with_their_arms_but_not_their_hiding_places(client, club_folder):
    fight = finished(client, typed("Abe, shootist rifle hidden dynamite=2", "The Kid", variant="cow-town"))
    assert fight.send("enter", campaign=fight.state["campaigns"][-1]["id"]) is None
    town = campaign.read(club_folder / "law-and-outlaws.toml")
    abe, kid = town.figures
    assert (abe.class_, abe.weapons, abe.keys, kid.side) == (
        "shootist",
        ["rifle"],
        {"dynamite": 2},
        "Outlaws",
    )
    assert town.variant == "cow-town"


def test_a_fight_is_dated_by_its_record_or_its_results(client, club_folder, tmp_path):
    fight, town = finished(client, {"figures": "posse.csv"}), club_folder / "posse.toml"
    os.utime(club_folder / f"{fight.id}.jsonl", (noon := datetime.datetime(2020, 3, 5, 12).timestamp(), noon))
    fight.send("enter", campaign="posse.csv")
    (results := tmp_path / "results.toml").write_text('name = "Two"\ndate = "5 March"')
    with pytest.raises(InputError, match=r"results\.toml: date: '5 March' is no date"):
        campaign.enter(town, results)
    results.write_text('name = "Two"\ndate = "2020-03-12"')
    campaign.enter(town, results)
    assert [each.date for each in campaign.read(town).fights] == ["2020-03-05", "2020-03-12"]


def test_the_absent_are_explained_and_a_choice_that_passes_over_the_campaign_is_warned_of(client):
    fight = Fight(client, {"figures": "posse.csv"}, {})
    fight.rule("impose", figure="The Kid", name="dead")
    for _ in range(2):
        fight.rule("wound", figure="Old Tom", name="serious")
    fight.rule("end")
    fight.send("enter", campaign="posse.csv")
    found = mustered(client, figures="posse.toml", variant="liberty")
    why = {each["name"]: each["why"] for each in found["absent"]}
    assert why == {"Old Tom": "Laid up: misses this fight and 1 more", "The Kid": "Dead"}
    assert found["warnings"] == ["these rules take the place of the campaign's own"]
    assert "choose posse.toml" in mustered(client, figures="posse.csv")["warnings"][0]


@pytest.mark.parametrize(
    ("muster", "problem"),
    [
        (typed("O'Tom", "O'Tom"), "O'Tom (Outlaws): another figure has this name"),
        (typed("Tom, dynamite=lots"), "Tom (Law), dynamite: expected"),
        (typed(outlaws=""), "a game needs two sides"),
        ({"scenario": "bad.toml"}, "bad.toml: side Law, figure 2"),
        ({"variant": "odd.toml", **typed()}, "odd.toml: house rule High sun: "),
    ],
)
def test_a_mistake_s_place_is_in_words(client, club_folder, muster, problem):
    (club_folder / "bad.toml").write_text('sides = [{ name = "Law", figures = [{ name = "Al" }, {}] }]')
    (club_folder / "odd.toml").write_text(
        'extends = "no-name"\nhouse_rules = [{ name = "High sun", roll = "x" }]'
    )
    assert mustered(client, **muster)["problem"].startswith(problem)


def test_a_roster_without_weapons_is_said_to_be_unarmed(client, club_folder):
    (club_folder / "names.csv").write_text("Name,Side\nAbe,Law\nBart,Outlaws\n")
    found = mustered(client, figures="names.csv")
    assert found["notes"] == ["names.csv: it has no Weapons column, so its figures are unarmed"]
    assert found["sides"][0]["figures"][0]["words"] == ["Gunman", "Unarmed"]
    assert "unarmed" in load_roster(club_folder / "names.csv").notes[0]
