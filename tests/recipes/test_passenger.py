"""She follows whoever reaches her first, walks to the jail if left alone, and must be brought home alive."""

import tomllib

import pytest

from sixgun.api import play, verify
from sixgun.core import BROKEN, DEAD, RoundStarted

from .shipped import rules_of, setup_of, text_of

RULES = rules_of("the-passenger")


@pytest.fixture
def street(house):
    """Lily is within 3" of both Abe and Bart."""
    lily = {"name": "Lily", "at": [12.5, 11]}
    sides = [
        {"name": "Law", "figures": [{"name": "Abe", "at": [10, 12]}]},
        {"name": "Outlaws", "figures": [{"name": "Bart", "at": [15, 12]}]},
        {"name": "Passenger", "neutral": True, "figures": [lily]},
    ]
    return lambda **keys: house(RULES, scenario={"sides": sides, **keys})


def test_she_follows_the_first_to_reach_her_and_not_the_second(street):
    s = street()
    s.do("pass", s.target)
    s.do("pass")
    assert ("Lily follows Bart." in s.text, "Lily follows Abe." in s.text) == (True, False)


@pytest.mark.parametrize("fate", [BROKEN, DEAD])
def test_if_her_escort_fails_she_makes_for_the_jail_until_another_reaches_her(street, fate):
    s = street()
    s.do("pass")
    s.game.impose(s.attacker, fate, because=None)
    s.game.emit(RoundStarted(2))
    assert s.text.count("sets out for the Jail.") == 2
    s.do("pass", s.target)
    assert "Lily follows Bart." in s.view().describe()


def test_nobody_wins_if_she_dies(street, outcome):
    s = street()
    s.game.impose(s["Lily"], DEAD, because=None)
    assert outcome(s).winners == ()


def test_nobody_wins_by_shooting_alone(scene, outcome):
    shipped = tomllib.loads(text_of("the-passenger"))
    s = scene(scenario=shipped, attacker={"name": "Crane"}, target={"name": "Red"}, drop=["no-name-nerve"])
    for name in ("Red", "Sam", "Dutch"):
        s.game.impose(s[name], DEAD, because=None)
    assert outcome(s) is None


def test_a_real_table_is_told_where_she_goes(street):
    s = street(table=None)
    s.script.dice = [2, 2, 2]
    s.script.choices = ["No"]
    s.game.take_turn(s["Lily"])
    assert "toward the Jail" in s.text
    s.script.choices = ["Lily"]
    s.do("pass", s.target)
    assert "Lily follows Bart." in s.view().describe()


@pytest.mark.parametrize("activation", ["fate-deck", "liberty-cards"])
def test_bots_bring_her_home(activation, tmp_path):
    match = play(setup_of("the-passenger", None, activation), seed=1, record=tmp_path / "game.jsonl")
    (winner,), game = match.outcome.winners, match.game
    home = game.state.markers[{"Law": "Hotel", "Outlaws": "Hideout"}[winner]]
    assert game.space.inside(game.figures["Lily"], home)
    assert verify(match.record).difference is None
