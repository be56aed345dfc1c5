"""The hands as saved state: who is dealt one, what a side sees, and which card paid for what."""

import pytest

from sixgun.core import DEAD, WAITING, Acted, InputError, RoundStarted, hookspecs
from sixgun.plugins.liberty.deck import Hands, hand_of, note_payment, spend, take_payment, top_card


@pytest.mark.rule("LI-4")
def test_a_hand_is_shown_by_suit_and_from_the_highest_card_down(scene):
    s = scene("liberty", cards=["2S", "9H", "KS", "3C", "AH"])
    assert [card.split()[0] for card in hand_of(s.game, "Law")] == ["3C", "AH", "9H", "KS", "2S"]


@pytest.mark.rule("LI-4")
@pytest.mark.parametrize(
    ("law", "outlaws", "dealt_in"),
    [([], [WAITING], ["Law", "Outlaws"]), ([], [DEAD], ["Law"]), ([DEAD], [DEAD], [])],
)
def test_a_side_is_dealt_in_if_it_has_a_figure_on_the_table_or_on_the_way(scene, law, outlaws, dealt_in):
    s = scene("liberty")
    s.attacker.conditions += law
    s.target.conditions += outlaws
    s.game.emit(RoundStarted(2))
    part = s.game.part(Hands)
    assert {side: len(hand) for side, hand in part.hands.items()} == dict.fromkeys(dealt_in, 5)
    assert part.faults(s.game) == []


@pytest.mark.rule("LI-4")
@pytest.mark.parametrize(("sides", "size"), [(7, 14), (9, 10)])
def test_hands_are_as_large_as_leaves_eight_cards_in_the_deck(scene, sides, size):
    """With one Joker in each deck, 98 of the 106 cards can be dealt."""
    others = [{"name": f"Loner {n}", "side": f"Side {n}", "at": [2 + n, 5]} for n in range(sides - 2)]
    s = scene("liberty", others=others, options={"liberty-deck": {"hand_size": 25, "jokers": 1}})
    assert {len(hand) for hand in s.game.part(Hands).hands.values()} == {size}


@pytest.mark.rule("LI-4")
def test_the_remaking_of_the_deck_is_told_when_it_happens(scene):
    s = scene("liberty")
    for _ in range(98):
        top_card(s.game, "a test")
    assert "remade" not in s.text
    top_card(s.game, "a test")
    assert s.text.count("The deck is remade from the discards.") == 1


@pytest.mark.rule("LI-4")
@pytest.mark.parametrize("sort", [None, len])
def test_for_odds_another_sides_hand_goes_back_and_is_dealt_anew_when_needed(dealt, sort):
    s = dealt("AS KS", "2C 3C", cards=["7H", "8H"])
    part = s.game.part(Hands)
    s.game.hooks.each(hookspecs.forget, s.game, "Law")
    assert (s.held("Law"), s.held("Outlaws"), len(part.deck.cards)) == (["AS", "KS"], [], 106)
    for _ in range(2):
        assert [card.split()[0] for card in hand_of(s.game, "Outlaws", sort)] == ["7H", "8H"]
    assert part.faults(s.game) == []


def test_a_lost_card_is_a_fault_and_another_sides_card_a_secret(dealt):
    s = dealt("AS Joker", "2C 3C Joker")
    part = s.game.part(Hands)
    spend(s.game, "Outlaws", "3C blue")
    assert (part.secrets("Law"), part.faults(s.game)) == (["2C blue"], [])
    part.deck.cards.pop()
    assert part.faults(s.game) == ["107 cards, which are not the whole pack"]


@pytest.mark.parametrize("place", ["cards", "discards", "Outlaws"])
def test_a_saved_game_with_an_unknown_card_is_refused(dealt, place):
    game = dealt().game
    saved = game.save()
    state = saved["plugins"]["liberty-deck"]["state"]
    (state["hands"] if place == "Outlaws" else state["deck"])[place] = ["2C red", "1Z green"]
    with pytest.raises(InputError, match="there is no card '1Z green'"):
        game.restore(saved)


@pytest.mark.rule("LI-15")
def test_a_payment_serves_its_own_figure_once_and_the_latest_counts(dealt):
    s = dealt()
    note_payment(s.game, s.attacker, "2S red")
    note_payment(s.game, s.attacker, "3S red")
    assert take_payment(s.game, s.target) is None
    assert [take_payment(s.game, s.attacker) for _ in range(2)] == ["3S red", None]


@pytest.mark.rule("LI-15")
def test_an_interruption_neither_uses_nor_drops_the_card_of_the_action_that_it_interrupts(dealt):
    s = dealt("9S", "8S")
    note_payment(s.game, s.attacker, "2S red")

    def interruption():
        assert take_payment(s.game, s.attacker) is None
        note_payment(s.game, s.target, "3S red")
        s.game.emit(Acted(s.target, s.offer("shoot", s.target)))
        assert take_payment(s.game, s.target) is None

    s.game.interrupt(interruption)
    assert take_payment(s.game, s.attacker) == "2S red"
