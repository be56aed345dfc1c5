"""Custom actions, cards, conditions and tables."""

import pytest

from sixgun.api import Rules, load
from sixgun.core import DAZED, Catalog
from sixgun.testing import base_games, inspect_game

TAUNT = """
    [[actions]]
    name = "Taunt"
    target = true
    when = { range = { up_to = 6 } }
    once_per = "round"
    then = { who = "target", impose = "rattled" }

    [conditions.rattled]
    modifiers = { shoot = -1 }
    forbid = "aim"
    gained = "sees red"
"""
STORM = "[[cards]]\nname = 'Storm'\ncopies = 2\nthen = { who = 'Bart', impose = 'dazed' }"


def test_an_action_is_offered_while_its_facts_hold(house):
    assert "taunt" not in house(TAUNT, range=7).offered()
    play = house(TAUNT, range=6)
    play.do("Taunt: Bart")
    assert "Bart sees red." in play.text
    assert "taunt" not in play.offered()


def test_a_condition_modifies_rolls_and_forbids_actions(house):
    play = house(TAUNT, dice=[2, 2])
    play.do("taunt")
    assert "aim" in play.offered()
    assert "aim" not in play.offered(play.target)
    play.do("deliberate", play.target)
    assert "2 dice (close 3, rattled -1)" in play.text


@pytest.mark.parametrize(
    ("lasts", "cards"),
    [
        ("{ turns = 2 }", ["Bart", "Abe", "Joker", "Bart"]),
        ("'turn'", ["Joker", "Bart"]),
        ("'round'", ["Bart", "Joker"]),
        ("{ rounds = 2 }", ["Joker", "Bart", "Joker"]),
    ],
)
def test_a_condition_wears_off(house, lasts, cards):
    play = house(f"{TAUNT}    lasts = {lasts}", cards=cards)
    play.do("taunt")
    play.step(len(cards) - 1)
    assert play.target.conditions == ["rattled"]
    play.step()
    assert play.target.conditions == []


def test_a_card_joins_the_turn_deck_and_acts_when_it_comes_up(house):
    play = house(STORM, cards=["Storm"])
    assert play.game.state.turn_deck.cards.count("the card Storm") == 2
    play.step()
    assert play.target.conditions == [DAZED]


@pytest.mark.parametrize(("dice", "dazed"), [([3, 3], False), ([3, 4], True)])
def test_with_no_turn_deck_a_card_comes_up_on_a_four(house, dice, dazed):
    assert (DAZED in house(STORM, "liberty", dice=dice).target.conditions) is dazed


@pytest.mark.parametrize(("dice", "conditions"), [([3, 3], []), ([3, 4], [DAZED])])
def test_a_table_s_row_is_followed(house, dice, conditions):
    text = """
        actions = [{ name = "Drink", then = { table = "Rot gut" } }]
        [tables.rot_gut]
        die = "2d6"
        rows = [{ roll = "2-6", say = "Smooth." }, { roll = "7+", then = { impose = "dazed" } }]
    """
    play = house(text, dice=dice)
    play.do("drink")
    assert play.attacker.conditions == conditions
    assert ("Smooth." in play.text) is not bool(conditions)


def test_a_wound_table_with_a_when_leaves_other_hits_to_the_provider(house):
    text = """
        [tables.mooks]
        replaces = "wounds"
        when = { target = { name = "Bart" } }
        die = "d6"
        rows = [{ roll = "1-6", severity = "dead" }]
    """
    play = house(text, dice=[1, 1, 1])
    play.hit()
    play.hit(play.attacker)
    assert (play.target.down, play.attacker.down) == (True, False)


A_BIT_OF_EVERYTHING = """
    extends = "no-name"
    house_rules = [
      { name = "Steady", roll = ["shoot", "fight"], modifier = 1, when = { side = "Law" } },
      { name = "Again", roll = ["shoot", "save", "move"], reroll = "failed", once_per = "round" },
      { name = "No guard", skip = ["defend", "save", "morale"], when = { class = "citizen" } },
      { name = "Slow", forbid = "move", when = { wounds = { at_least = 2 } } },
      { name = "Back", on = "attack-ended", once_per = "turn", then = { who = "target", free_shot = true } },
      { name = "Avenge", on = "down", then = { within = 9, free_turn = true } },
    ]
    cards = [{ name = "Stray", then = { who = { side = "Outlaws" }, die = "d6", on = 6, hit = true } }]
    actions = [{ name = "Taunt", target = true, worth = 2, once_per = "round", then = { impose = "hot" } }]
    conditions.hot = { modifiers = { shoot = -1 }, lasts = "turn" }
"""


@pytest.mark.parametrize("base", base_games(Catalog.installed())[::10], ids="+".join)
def test_they_work_under_every_provider(base, write):
    variant = write("all.toml", A_BIT_OF_EVERYTHING)
    drop = [] if "no-name-nerve" in base else ["no-name-nerve"]
    setup = load("ok-corral", Rules(variant, add=base, drop=drop))
    assert inspect_game(setup, 1, restore=True).why
