"""Abe, of the Law, fires three dice at Bart, and hits on a 6. Then 2 and 2 are a flesh wound in the chest."""

import json

import pytest
from sixgun_poker_hands import Poker
from sixgun_poker_hands.cards import KINDS, hands_in

from sixgun.bots import Tactician
from sixgun.core import Severity, Wound
from sixgun.testing import Scene

CHEST = Wound(Severity.LIGHT, "chest")


def green(cards):
    return [f"{card} green" for card in cards.split()]


def dealt(law="", outlaws="", variant=None, options=None, **script):
    scene = Scene(
        variant, add=["poker-hands"], options={"poker-hands": {"deal": 0, **(options or {})}}, **script
    )
    poker = scene.game.part(Poker)
    poker.hands = {"Law": green(law), "Outlaws": green(outlaws)}
    poker.deck.cards = [card for card in poker.deck.cards if card not in green(f"{law} {outlaws}")]
    return scene


def hand(scene, side):
    return scene.game.part(Poker).hands[side]


def let_bots_play(scene):
    scene.game.decide = lambda game, decision: Tactician(0).decide(scene.view(decision.side), decision)


def test_a_flesh_wound_earns_two_cards_that_only_that_side_sees():
    scene = dealt(dice=[2, 2], cards=["KS", "7H"])
    scene.hit()
    assert hand(scene, "Law") == green("KS 7H")
    assert "K♠ 7♥" in scene.seen_by("Law")
    assert scene.view("Law").describe() == ["Poker hand: 7♥ K♠."]
    shown = scene.seen_by("Outlaws") + json.dumps(scene.view("Outlaws").snapshot())
    assert "2 poker cards for Law." in shown
    assert "K♠" not in shown
    assert "KS" not in shown
    assert {"KS green", "K♠"} <= set(scene.game.part(Poker).secrets("Outlaws"))


def test_harming_your_own_side_earns_nothing():
    scene = dealt(dice=[2, 2])
    scene.hit(scene.attacker)
    assert scene.attacker.wounds == [CHEST]
    assert hand(scene, "Law") == hand(scene, "Outlaws") == []


def test_a_pair_rerolls_one_die_of_your_own():
    scene = dealt("9S 9H", dice=[3, 4, 5, 6, 2, 2], cards=["2S", "3S"], choices=["Abe's 4"])
    scene.do("deliberate")
    assert "Again, for the pair: 3 6 5." in scene.text
    assert scene.target.wounds == [CHEST]
    assert hand(scene, "Law") == green("2S 3S")


def test_a_pair_rerolls_an_opponents_die():
    scene = dealt(outlaws="9S 9H", dice=[3, 6, 5, 2], choices=["Abe's 6"])
    scene.do("deliberate")
    assert "A miss." in scene.text


def test_a_pair_rerolls_a_die_on_a_table():
    scene = dealt(outlaws="9S 9H", dice=[1, 2, 2], choices=["Bart's 1 for hit location"])
    scene.hit()
    assert scene.target.wounds == [CHEST]


def test_a_club_can_leave_tables_alone():
    scene = dealt(outlaws="9S 9H", options={"only_pass_or_fail": True}, dice=[2, 2])
    scene.hit()
    assert scene.script.asked == []


def test_a_pair_turns_up_another_card_where_cards_settle_the_shot():
    scene = dealt("9S 9H", variant="liberty", choices=["another card for Abe"])
    assert scene.game.review(scene.game.prepare("shoot", scene.attacker), passed=False)


def test_a_better_hand_cancels_and_both_are_spent():
    scene = dealt("9S 9H", "2S 2H 2D", dice=[3, 4, 5], choices=["Abe's 4", "three of a kind"])
    scene.do("deliberate")
    assert "Three of a kind (2♠ 2♥ 2♦) from Outlaws beats it, and the roll stands." in scene.text
    assert hand(scene, "Law") == hand(scene, "Outlaws") == []
    assert scene.game.part(Poker).faults(scene.game) == []


def test_an_equal_pair_cannot_cancel():
    scene = dealt("9S 9H", "9D 9C", dice=[3, 4, 5, 2], choices=["Abe's 4"])
    scene.do("deliberate")
    assert [decision.side for decision in scene.script.asked] == ["Law"]


def test_a_bot_keeps_its_pair_from_a_long_shot_and_spends_it_on_the_die_that_hits():
    scene = dealt("9S 9H", "4S 4H", dice=[3, 4, 5])
    let_bots_play(scene)
    scene.do("deliberate")
    assert "A pair" not in scene.text
    scene.script.dice = [3, 6, 5, 2, 2]
    scene.do("deliberate")
    assert "A pair (4♠ 4♥) from Outlaws, to re-roll Abe's 6." in scene.text
    assert "A pair (9♠ 9♥) from Law beats it" in scene.text


def test_over_the_limit_a_bot_throws_in_its_lowest_odd_card():
    scene = dealt("2S 2H 5D", options={"hand_limit": 4}, dice=[2, 2], cards=["KS", "9C"])
    let_bots_play(scene)
    scene.hit()
    assert hand(scene, "Law") == green("2S 2H KS 9C")


def test_a_lost_card_is_a_fault():
    scene = dealt("9S")
    hand(scene, "Law").clear()
    assert scene.game.part(Poker).faults(scene.game) == ["the poker pack has gained or lost a card"]


@pytest.mark.parametrize(
    ("cards", "best"),
    [
        ("AS AH 3D", "a pair"),
        ("2S 2H 3D 3C", "two pair"),
        ("2S 2H 2D", "three of a kind"),
        ("AS 2H 3D 4C 5S", "a straight"),
        ("AS KH QD JC 10S", "a straight"),
        ("2S 5S 9S JS KS", "a flush"),
        ("2S 2H 2D 3C 3S", "a full house"),
        ("2S 2H 2D 2C", "four of a kind"),
        ("5S 6S 7S 8S 9S", "a straight flush"),
    ],
)
def test_the_best_hand_in_some_cards(cards, best):
    assert KINDS[hands_in(green(cards))[-1].strength[0]] == best


def test_a_straight_does_not_go_round_the_corner():
    assert hands_in(green("QS KH AD 2C 3S")) == []
