"""Shots whose every card would go wide."""

import pytest

from sixgun.bots import Tactician
from sixgun.core import Kind

pytestmark = pytest.mark.rule("CO-20", "LI-23")


@pytest.fixture
def glare(plugin):
    return [
        plugin(
            "glare", "@hookimpl\ndef adjust_roll(roll): roll.add('glare', -4 * (roll.name == 'shoot'), None)"
        )
    ]


@pytest.mark.parametrize(
    ("variant", "hand", "offered"),
    [("liberty", "2S 5S KC", False), ("liberty", "2S 6S", True), ("liberty-2013", "2S", True)],
)
def test_a_shot_is_offered_only_with_a_card_that_would_not_go_wide(dealt, glare, variant, hand, offered):
    assert ("shoot" in dealt(hand, variant=variant, plugins=glare).offered()) is offered


def test_a_shot_off_the_deck_is_offered_whatever_the_hand(dealt, glare):
    s = dealt("2S Joker", plugins=glare)
    assert [offer.name for offer in s.game.offers(s.attacker, only=Kind.SHOOT)] == ["fan"]
    assert [offer.name for offer in s.game.offers(s.attacker, only=Kind.SHOOT, free=True)] == ["shoot"]


def test_a_bot_does_not_save_its_only_card_that_can_hit(dealt, glare):
    s = dealt("2S 6D", "AH KH QH JH 10H", plugins=glare)
    s.game.decide = lambda game, decision: Tactician(1).decide(s.view(decision.side), decision)
    s.do("shoot")
    assert s.held("Law") == ["2S"]


@pytest.mark.parametrize(("card", "offered"), [("3S", False), ("4S", True)])
def test_overwatch_counts_its_own_penalty(dealt, card, offered):
    s = dealt("5C", card, options={"liberty-cards": {"overwatch": -2}})
    s.do("move", at=(10, 22))
    assert any("overwatch" in option.label for each in s.script.asked for option in each.options) is offered
