import pytest

from sixgun.api import Rules, load
from sixgun.core import InputError
from sixgun.plugins.unit_rules.action_deck import Cards
from sixgun.plugins.unit_rules.checks import STUNNED

pytestmark = pytest.mark.rule("UN-17")


def activate(scene, *cards, who="gambler", choices=()):
    s = scene("exodus", attacker=who, cards=["5", "1", *cards], choices=choices)
    s.step(2)
    return s


def test_a_better_card_applies_at_once_with_no_limit(scene):
    s = activate(scene, "2", "5", choices=["gamble"])
    assert s.script.asked[-1].prompt == "What does Abe do, with 5 points?"
    assert (s.attacker.conditions, s.game.part(Cards).faults(s.game)) == ([], [])


@pytest.mark.parametrize("second", ["2", "3"])
def test_a_card_that_is_no_better_stuns_it_and_ends_the_activation(scene, second):
    s = activate(scene, "3", second, choices=["gamble"])
    assert (s.attacker.conditions, s.attacker.acted, len(s.script.asked)) == ([STUNNED], True, 1)


def test_it_may_keep_its_card_and_its_limit(scene):
    assert activate(scene, "4").script.asked[-1].prompt == "What does Abe do, with 2 points?"


def test_nobody_else_is_asked(scene):
    s = scene("exodus", target="gambler", cards=["5", "1", "1"])
    s.step(2)
    assert [decision.prompt for decision in s.script.asked] == ["What does Abe do, with 1 point?"]


@pytest.mark.parametrize(("card", "gambles"), [("1", True), ("4", False)])
def test_a_bot_gambles_on_a_poor_card(scene, card, gambles):
    s = activate(scene, card)
    keep, gamble = map(s.view().worth, s.script.asked[0].options)
    assert (gamble > keep) is gambles


def test_it_needs_the_action_deck():
    with pytest.raises(InputError, match="gambler needs action-deck"):
        load("main-street", Rules("no-name", add=["gambler"]))
