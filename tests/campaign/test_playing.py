"""`sixgun campaign` from the command line, and how figures are cast."""

import json
import re

import pytest

from sixgun import api, campaign
from sixgun.core import InputError

HOLD_UP = """
    table = { width = 24, depth = 24 }
    objectives = [{ side = "Robbers", put_down = "Red Hanlon", wins = true }]
    [[sides]]
    name = "Robbers"
    figures = [{ name = "Jim", at = [2, 2], dynamite = 1 }, { name = "Ox", at = [4, 2] }]
    [[sides]]
    name = "Guards"
    figures = [{ name = "Red Hanlon", at = [20, 20] }, { name = "Guard", at = [22, 20] }]
"""


def sides_of(match):
    return {side.name: [figure.name for figure in side.figures] for side in match.setup.scenario.sides}


def test_only_the_fit_take_the_field_each_in_his_namesake_s_place(town):
    t = town()
    t.enter("Marshal Crane", killed=["Red Hanlon"], seriously_wounded=["Cook"])
    match = campaign.start(t.path, "main-street", seed=1, resting=["deputy webb"])
    assert sides_of(match) == {"Law": ["Marshal Crane", "The Clerk"], "Outlaws": ["Long Sam", "The Kid"]}
    figures, written = match.game.figures, api.start(api.load("main-street")).game.figures
    assert (figures["Marshal Crane"].class_, figures["The Kid"].at) == ("legend", written["The Kid"].at)


def test_sides_go_in_order_and_a_place_brings_its_keys(town, write):
    match = campaign.start(town(add=["dynamite"]).path, write("hold-up.toml", HOLD_UP), humans=["Law"])
    assert sides_of(match) == {
        "Robbers": ["Marshal Crane", "Deputy Webb", "The Clerk"],
        "Guards": ["Red Hanlon", "Long Sam", "The Kid", "Cook"],
    }
    crane, clerk = match.game.figures["Marshal Crane"], match.game.figures["The Clerk"]
    assert (match.humans, crane.at, crane.keys, clerk.keys) == (["Robbers"], (2, 2), {"dynamite": 1}, {})
    assert max(clerk.at) < 6


def test_a_stranger_plays_the_part_that_an_objective_names_if_its_owner_cannot(town, write):
    t = town()
    t.enter("Red Hanlon", dead=True)
    match = campaign.start(t.path, write("hold-up.toml", HOLD_UP))
    assert sides_of(match)["Guards"] == ["Long Sam", "The Kid", "Cook", "Stranger 1"]
    assert [item.data["put_down"] for item in match.setup.ruleset.items("objectives")] == ["Stranger 1"]


def test_sides_can_be_matched_by_hand(town, write):
    match = campaign.start(town().path, write("hold-up.toml", HOLD_UP), sides={"outlaws": "robbers"})
    assert sides_of(match)["Guards"] == ["Marshal Crane", "Deputy Webb", "The Clerk", "Stranger 1"]


def test_strangers_fight_for_a_side_that_has_nobody_fit(town):
    t = town()
    t.enter("Red Hanlon", seriously_wounded=["Marshal Crane", "Deputy Webb", "The Clerk"])
    match = campaign.start(t.path, "main-street", seed=1)
    assert sides_of(match)["Law"] == ["Stranger 1", "Stranger 2", "Old Tom", "Stranger 3"]
    match.advance()
    campaign.enter(t.path, match)
    assert (t["Marshal Crane"].fit, t["Marshal Crane"].fights) == (True, 1)


def test_a_big_gang_finds_room_in_scenarios_of_every_shape(town):
    t = town("Ox,Law,Gunman,Rifle,\nJoe,Law,Gunman,Rifle,\n")
    for name in ("gold-train", "bank-job", "jailbreak", "bear-hunt", "family-feud"):
        assert {"Marshal Crane", "Joe"} <= set(campaign.start(t.path, name, seed=1).game.figures), name


def test_play_enters_what_the_narration_tells(sixgun, town):
    t = town()
    played = json.loads(sixgun("campaign", "play", "town.toml", "main-street", "--seed", 1, "--json").out)
    dead = [figure["name"] for figure in played["figures"] if "dead" in figure["conditions"]]
    shown = json.loads(sixgun("campaign", "show", "town.toml", "--json").out)
    assert [figure["name"] for figure in shown["figures"] if figure["dead"]] == dead
    assert shown["fights"] == [played["fight"]]
    assert (played["fight"]["winners"], t["Cook"].fights) == (played["winners"], 1)
    assert sixgun("replay", played["fight"]["record"], "--verify").status == 0


def test_an_interrupted_fight_is_resumed_and_then_entered(sixgun, town):
    t = town()
    stopped = sixgun(
        "campaign", "play", "town.toml", "main-street", "--seed", 1, "--human", "Law", typed="\n\n"
    )
    assert "sixgun resume town-1.jsonl" in stopped.err
    assert "sixgun campaign enter town.toml town-1.jsonl" in stopped.err
    early = sixgun("campaign", "enter", "town.toml", "town-1.jsonl")
    assert (early.status, t["Cook"].fights) == (2, 0)
    assert "this fight is not over" in early.err
    assert re.search("Victory for|A draw", sixgun("resume", "town-1.jsonl", typed="\n" * 3000).out)
    assert sixgun("campaign", "enter", "town.toml", "town-1.jsonl").status == 0
    assert t["Cook"].fights == 1


@pytest.mark.parametrize("variant", ["no-name", "liberty"])
def test_a_record_that_kept_no_tally_earns_what_it_would_have_with_one(town, tmp_path, variant):
    t, earned = town(), []
    for add in ([], ["campaign"]):
        record = tmp_path / f"game{len(add)}.jsonl"
        api.play(api.load("main-street", api.Rules(variant, add=add)), seed=1, record=record)
        campaign.enter(t.path, record)
        earned.append([(c.name, c.class_, c.kills, c.misses, c.dead) for c in campaign.read(t.path).figures])
        campaign.undo(t.path)
    assert earned[0] == earned[1]
    assert sum(kills for _, _, kills, _, _ in earned[0]) > 0


def test_a_fight_with_none_of_its_figures_is_refused(town):
    with pytest.raises(InputError, match="none of the figures"):
        campaign.enter(town().path, api.play(api.load("ok-corral"), seed=1))


def test_the_template_is_filled_in_and_entered(sixgun, town, write):
    t = town()
    blank = sixgun("campaign", "template", "town.toml").out
    filled = blank.replace('"The Clerk"\nshot = false', '"The Clerk"\nshot = true')
    write(
        "night.toml",
        re.sub(r"(?m)^# (\[loot|dollars)", r"\1", filled).replace("winner = []", 'winner = "law"'),
    )
    assert sixgun("campaign", "enter", "town.toml", "night.toml").out == (
        "Entered Fight 1: won by Law.\n"
        "  The Clerk rises to Gunman, for shooting at an opponent.\n"
        "  Loot for Law: 200 dollars.\n"
    )
    assert "Law: won 1 of 1. Loot: 200 dollars." in sixgun("campaign", "show", "town.toml").out
    assert (t["The Kid"].class_, t["The Kid"].fights) == ("citizen", 1)


def test_an_export_begins_another_campaign_with_the_living(sixgun, town, tmp_path):
    t = town("=Ace,Law,Gunman,Pistol,\n")
    t.enter("=Ace", killed=["The Kid"], hates=["Cook"])
    assert sixgun("campaign", "export", "town.toml", "--output", "out.csv").status == 0
    assert "\n'=Ace," in (tmp_path / "out.csv").read_text("utf-8")
    assert sixgun("campaign", "new", "next.toml", "--roster", "out.csv").status == 0
    again = {career.name: career for career in campaign.read("next.toml").figures}
    assert "The Kid" not in again
    assert (again["=Ace"].class_, again["=Ace"].keys) == ("shootist", {"hates": ["Cook"], "stars": 1})


def test_its_variant_and_portraits_are_found_from_any_folder(sixgun, write, tmp_path, monkeypatch):
    write("club.toml", 'extends = "liberty"')
    write("gangs/a.csv", "Name,Portrait\nBob,bob.png")
    write("season/notes.txt", "")
    assert (
        sixgun(
            "campaign", "new", "season/town.toml", "--roster", "gangs/a.csv", "--variant", "club.toml"
        ).status
        == 0
    )
    monkeypatch.chdir(tmp_path / "gangs")
    setup = api.load_roster("../season/town.toml")
    assert "liberty-cards" in setup.ruleset.mix.chosen
    assert setup.scenario.sides[0].figures[0].portrait == str(tmp_path / "gangs/bob.png")


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("new town.toml --roster posse.csv", "town.toml: this file exists"),
        ("new other.toml --roster bad.csv", "bad.csv: row 2, column Class: unknown class"),
        ("recruit town.toml --roster posse.csv", "row 2, column Name: the campaign has had a figure called"),
        ("recruit town.toml --roster bad.csv", "it has no Side column; give --side Law or Outlaws"),
        ("recruit town.toml --roster bad.csv --side Law", "bad.csv: row 2, column Class: unknown class"),
        ("undo town.toml", "there is no fight to undo"),
        ("show nowhere.toml", "nowhere.toml: cannot be read"),
        ("enter town.toml town.toml", "town.toml: figures"),
        ("play town.toml main-street --side Law=Outlws", "did you mean 'Outlaws'?"),
        ("play town.toml main-street --side Law", "--side Law: expected"),
        ("play town.toml main-street --without campaign", "a campaign needs a plugin that gives promotions"),
    ],
)
def test_a_wrong_command_gets_one_message_and_changes_nothing(
    sixgun, town, write, tmp_path, command, message
):
    before = town().path.read_bytes()
    write("bad.csv", "Name,Class\nOx,Gunmen")
    result = sixgun("campaign", *command.split())
    assert (result.status, (tmp_path / "town.toml").read_bytes()) == (2, before)
    assert message in result.err
    assert not list(tmp_path.glob("*.jsonl"))
