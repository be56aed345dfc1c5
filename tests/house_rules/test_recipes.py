"""Each variant in docs/recipes.md does what its heading says."""

import re
from collections import Counter
from pathlib import Path

import pytest

from sixgun.core import BROKEN, DEAD, Harmed, Severity, Wound

PAGE = (Path(__file__).parents[2] / "docs" / "recipes.md").read_text("utf-8")
RECIPES = dict(re.findall(r"^```toml file=(\S+)\.toml\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL))


@pytest.fixture
def recipe(scene, write):
    return lambda name, **kwargs: scene(write(f"{name}.toml", RECIPES[name]), **kwargs)


def test_two_cards_for_each_figure(recipe):
    cards = Counter(recipe("two-cards").game.state.turn_deck.cards)
    assert (cards["Abe's card"], cards["Bart's card"], cards["the Joker"]) == (2, 2, 1)


def test_the_round_ends_on_the_second_joker(recipe):
    play = recipe("second-joker", cards=["Joker", "Joker"])
    play.step()
    assert play.game.state.in_round
    play.step()
    assert not play.game.state.in_round


def test_a_veteran_stands_between_a_gunman_and_a_shootist(recipe):
    cards = ["Veteran action", "Shootist action", "Bart", "Abe"]
    play = recipe("veteran", attacker="veteran pistol", cards=cards, dice=[2] * 4)
    play.step(4)
    assert "Held by Law: the Veteran action card." in play.view().describe()
    assert "Face up: the Shootist action card." in play.view().describe()
    play.do("deliberate")
    assert "4 dice (close 3, Veteran +1)" in play.text


@pytest.mark.parametrize(
    ("tags", "severity", "dead"),
    [
        ("henchman", Severity.LIGHT, True),
        ("henchman", Severity.GRAZE, False),
        ("boss", Severity.LIGHT, False),
    ],
)
def test_a_henchman_is_removed_at_the_first_wound(recipe, tags, severity, dead):
    play = recipe("henchmen", target={"tags": tags}, dice=[2] * severity.wounds)
    play.hit(severity=severity)
    assert (DEAD in play.target.conditions) is dead


def test_one_side_makes_no_nerve_tests(recipe):
    play = recipe("steady-law", dice=[1] * 4)
    assert play.game.test_morale(play.attacker, "a fright")
    assert not play.game.test_morale(play.target, "a fright")
    assert (play.attacker.conditions, play.target.conditions) == ([], [BROKEN])


def test_a_wound_deck_deals_each_of_its_54_cards_once(recipe):
    play = recipe("wound-deck", drop=["no-name-nerve"])
    for _ in range(54):
        play.target.conditions.clear()
        play.hit()
    drawn = Counter(event.harm.severity for event in play.events if isinstance(event, Harmed))
    assert drawn == {"graze": 13, "light": 26, "serious": 13, "dead": 2}


@pytest.mark.parametrize(
    ("die", "power", "wounds"),
    [
        (25, 0, []),
        (26, 0, [Wound(Severity.LIGHT, "chest")]),
        (87, 0, [Wound(Severity.SERIOUS, "legs")]),
        (51, 1, [Wound(Severity.SERIOUS, "legs")]),
    ],
)
def test_a_d100_chart_gives_the_wounds(recipe, die, power, wounds):
    play = recipe("d100", dice=[die])
    play.hit(power=power)
    assert play.target.wounds == wounds


def test_a_d100_chart_that_lacks_88_is_refused(sixgun, write):
    result = sixgun("check", write("d100.toml", RECIPES["d100"].replace("88-00", "89-00")))
    assert result.status == 2
    assert "d100.toml: tables.chart.rows: no row has 88\n" in result.err


def test_one_who_is_missed_fires_back_and_that_is_the_end_of_it(recipe):
    play = recipe("return-fire", dice=[2] * 6, choices=["Fire deliberately at Abe"])
    play.do("deliberate")
    assert re.findall(r"fires at (\w+)", play.text) == ["Bart", "Abe"]


def test_distances_are_in_centimetres(recipe):
    play = recipe("metric", range=5.5, dice=[2] * 3)
    play.do("deliberate")
    assert "Bart, 11 cm off" in play.text
