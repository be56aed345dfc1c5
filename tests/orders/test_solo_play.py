"""Solo play: a person against a side that is offensive or defensive, on a map and at a real table."""

import tomllib

import pytest

from sixgun import api
from sixgun.core import Answer, Decision

RECIPE = """
[counters.boldness]
on = "game"

[[house_rules]]
name = "The enemy's mood"
on = "round-started"
when = { round = 1 }
then = { table = "mood" }

[tables.mood]
die = "d6"
rows = [
  { roll = "1-3", say = "The Outlaws wait for you to come." },
  { roll = "4-6", say = "The Outlaws are coming for you.", then = { set = { boldness = 1 } } },
]

[[orders]]
name = "Offensive"
who = "Outlaws"
when = { counter = { boldness = 1 } }
go_to = "enemy"

[[orders]]
name = "Defensive"
who = "Outlaws"
hold = true

[[orders]]
name = "The nearest first"
who = "Outlaws"
shoot = "nearest"
"""
PROVIDERS = pytest.mark.parametrize("variant", ["no-name", "liberty"])
SIDES = [
    {"name": "Law", "figures": [{"name": "Abe", "weapons": "pistol", "at": [4, 18]}]},
    {"name": "Outlaws", "figures": [{"name": "Bart", "weapons": "pistol", "at": [44, 18]}]},
]


def solo(variant, seed, rules=RECIPE, sees=False, **scenario):
    """Play for the Law, which does nothing. Return the story, and the questions for the table."""
    setup = api.load(
        {"max_rounds": 8, "sides": SIDES, **tomllib.loads(rules), **scenario}, api.Rules(variant)
    )
    match, asked = api.start(setup, seed=seed, humans=["Law"]), []
    while question := match.advance():
        assert isinstance(question, Decision)
        asked += [question.prompt] * (question.side is None)
        match.answer(Answer(int(sees and "nearest enemy" in question.prompt), inches=4))
    return "\n".join(line.text for line in match.lines()), asked, match


@PROVIDERS
def test_the_enemy_comes_on_or_stays_put_as_its_mood_says(variant):
    moods, seeds = set(), iter(range(20))
    while len(moods) < 2:
        seed = next(seeds)
        story, _, match = solo(variant, seed, table={"width": 48, "depth": 36})
        moods.add(bold := "coming for you" in story)
        x, _ = match.game.figures["Bart"].at
        assert x < 44 if bold else x == 44


@PROVIDERS
def test_at_a_real_table_the_person_is_told_where_to_move_the_enemy(variant):
    moods, seeds = set(), iter(range(20))
    while len(moods) < 2:
        seed = next(seeds)
        story, _, _ = solo(variant, seed)
        moods.add(bold := "coming for you" in story)
        assert ("Move him toward the nearest enemy." in story) is bold


@PROVIDERS
def test_at_a_real_table_the_enemy_shoots_the_nearest_that_it_can_see(variant):
    _, asked, match = solo(variant, 1, sees=True)
    assert "Who is the nearest enemy that Bart can see?" in asked
    assert not any("nearest enemy that Abe" in prompt for prompt in asked)
    assert any(line.type == "attack" and "Abe" in line.text for line in match.lines())


@pytest.mark.parametrize(
    ("rules", "way"),
    [
        ("", "the nearest enemy"),
        ("orders = [{ who = 'Bart', flee = true }]", "the table's edge, away from the nearest enemy"),
        ("orders = [{ who = 'Bart', go_to = 'Well' }]", "the Well, and no farther"),
        ("objectives = [{ name = 'Go', side = 'Outlaws', reach = 'Well', points = 1 }]", "the Well"),
        (
            "house_rules = [{ name = 'Go', on = 'round-ended', then = { who.zone = 'Well', points = 1 } }]",
            "the Well",
        ),
    ],
)
def test_a_bots_miniature_is_sent_where_the_plugins_advise(rules, way):
    story, _, _ = solo("no-name", 1, rules, zones=[{"name": "Well", "circle": [10, 30, 2]}])
    assert f"Move him toward {way}." in story
