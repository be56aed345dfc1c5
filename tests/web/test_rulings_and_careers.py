"""What a game master's rulings on wounds and deaths mean for the fight, and for careers afterwards."""

import pytest

from sixgun import campaign
from sixgun.api import verify

from .test_companion import Fight, typed

pytestmark = pytest.mark.usefixtures("club_folder")

HEAD_SHOT = ("5", "In the open", "Fire deliberately", [6, 2, 2], [1], [6])


def careers(fight, folder):
    """End the fight, begin a campaign with it, and return each figure's class, kills and death."""
    assert fight.rule("end") is None
    assert fight.send("enter", campaign=fight.state["campaigns"][0]["id"]) is None
    assert verify(folder / f"{fight.id}.jsonl").difference is None
    return {
        c.name: (c.class_, c.kills, c.dead) for c in campaign.read(folder / "law-and-outlaws.toml").figures
    }


def shoot_bart_dead(client, variant):
    fight = Fight(client, typed("Abe\nCal", "Bart\nDan\nEli", variant=variant)).say("Abe", "Bart", *HEAD_SHOT)
    while (asked := fight.state["question"])["kind"] != "card":
        fight.send("answer", option=0, dice=[6] * asked.get("dice", 0))
    assert fight.figure("Bart")["conditions"] == ["dead"]
    return fight


@pytest.mark.parametrize("variant", ["no-name", "cow-town"])
def test_an_overruled_death_is_no_kill(client, club_folder, variant):
    fight = shoot_bart_dead(client, variant)
    assert fight.rule("clear", figure="Bart", name="dead") is None
    after = careers(fight, club_folder)
    assert (after["Abe"], after["Bart"]) == (("gunman", 0, False), ("gunman", 0, False))


@pytest.mark.rule("CA-1")
def test_an_imposed_death_is_the_kill_of_whoever_is_named(client, club_folder):
    fight = shoot_bart_dead(client, "no-name")
    fight.rule("clear", figure="Bart", name="dead")
    assert fight.rule("impose", figure="Bart", name="dead", by="cal") is None
    assert "The game master rules that Bart is dead, felled by Cal." in fight.story
    while (asked := fight.state["question"])["kind"] != "card":
        fight.send("answer", option=0, dice=[6] * asked.get("dice", 0))
    after = careers(fight, club_folder)
    assert (after["Abe"], after["Cal"]) == (("gunman", 0, False), ("shootist", 1, False))


@pytest.mark.parametrize(
    ("ruling", "words"),
    [
        ({"name": "dazed", "by": "Abe"}, "dead or knocked out"),
        ({"name": "dead", "by": "Abel"}, "Abe"),
        ({"name": "dead", "by": "Bart"}, "name another figure"),
    ],
)
def test_a_culprit_that_makes_no_sense_is_refused(client, ruling, words):
    assert words in Fight(client, typed()).rule("impose", figure="Bart", **ruling)


@pytest.mark.parametrize(
    ("variant", "severity", "location", "lost"),
    [
        ("no-name", "serious", "right arm", ["right arm"]),
        ("no-name", "light", "right arm", []),
        ("no-name", "light", "belly", ["move", "turn"]),
        ("no-name", "serious", "legs", ["move", "turn"]),
        ("liberty", "serious", "right arm", []),
    ],
)
def test_a_ruled_wound_costs_what_the_same_wound_from_a_shot_would(client, variant, severity, location, lost):
    fight = Fight(client, typed(variant=variant), {})
    assert fight.rule("wound", figure="Bart", name=severity, location=location) is None
    assert fight.figure("Bart")["cannot"] == lost
    assert fight.rule("heal", figure="Bart") is None
    assert fight.figure("Bart")["cannot"] == []
