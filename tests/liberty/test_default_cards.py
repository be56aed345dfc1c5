"""The card that comes first in each choice, which a player gets by pressing Enter and which odds suppose."""

import pytest

from sixgun.core import DAZED, Kind
from sixgun.plugins.liberty.deck import CardChoice, DeckOptions, attack_card, choose_card, usefulness

OLD = "liberty-2013"


def spent(s, side, hand):
    return [card for card in hand.split() if card not in s.held(side)]


@pytest.mark.rule("LI-4")
def test_a_card_is_more_use_the_more_it_can_do_and_the_higher_it_is(scene):
    deck = scene("liberty").game.options(DeckOptions)
    for cards in (
        ["2C", "2H", "2S", "2D"],
        ["2C", "9C", "AC", "AH", "AS", "AD", "Joker"],
        ["2D", "9D", "AD"],
    ):
        worths = [0, *(usefulness(deck, f"{card} red") for card in cards), 1]
        assert worths == sorted(set(worths))


def test_cards_are_offered_best_first_and_playing_none_scores_nothing(dealt):
    s = dealt("2C 3C 4C")
    worths = {"2C blue": -0.1, "3C blue": 0.1, "4C blue": 0.2}
    assert choose_card(s.game, "Law", "Which?", worths, "Neither") == "4C blue"
    assert [option.value for option in s.script.asked[0].options] == ["4C blue", "3C blue", None, "2C blue"]
    assert len(s.held("Law")) == 3


@pytest.mark.rule("LI-10")
@pytest.mark.parametrize(
    ("first_shot", "hand", "bid"),
    [
        (False, "2C 2H", "2H"),
        (False, "AS 2C", "2C"),
        (False, "AS 2H", "2H"),
        (False, "9C 2C", "2C"),
        (True, "2H 2C", "2C"),
        (True, "AS 2C", "2C"),
        (True, "10C KC", "KC"),
        (True, "Joker 2H", "2H"),
    ],
)
def test_a_bid_spares_clubs_until_the_first_shot_and_fighting_cards_after(dealt, first_shot, hand, bid):
    s = dealt(hand, "3C")
    s.game.state.first_shot = first_shot
    s.step()
    assert spent(s, "Law", hand) == [bid]


@pytest.mark.rule("LI-12", "LI-13")
@pytest.mark.parametrize(
    ("first_shot", "hand", "inches", "cards"),
    [
        (False, "9C 5C 2C", 5, "5C"),
        (False, "9C 5C 2C", 6, "9C"),
        (False, "9C 5C 2C", 11, "9C 2C"),
        (False, "9C 5C 2C", 16, "9C 5C 2C"),
        (False, "4C AD", 5, "4C"),
        (False, "4C 9S", 12, "4C 9S"),
        (True, "4C 9S", 12, "4C"),
        (True, "4C 9H", 12, "4C 9H"),
    ],
)
def test_a_move_takes_the_least_that_gets_there_and_spares_good_cards(dealt, first_shot, hand, inches, cards):
    s = dealt(hand, range=30)
    s.game.state.first_shot = first_shot
    s.do("move", at=(10, 18 - inches))
    assert spent(s, "Law", hand) == cards.split()


@pytest.mark.rule("LI-12")
def test_a_move_at_a_real_table_takes_the_one_card_that_goes_furthest(dealt):
    s = dealt("2C 9C 5C", scenario={"table": None})
    s.game.act(s.game.offers(s.attacker, only=Kind.MOVE)[0])
    assert s.held("Law") == ["2C", "5C"]


@pytest.mark.rule("LI-15")
def test_any_other_action_takes_the_least_useful_card(dealt):
    s = dealt("AS 2C 9H")
    s.attacker.conditions.append(DAZED)
    s.do("recover")
    assert s.held("Law") == ["AS", "9H"]


@pytest.mark.rule("LI-21")
@pytest.mark.parametrize("known", [True, False])
def test_an_attack_takes_the_highest_card_and_a_bot_weighs_it_against_its_use(dealt, known):
    s = dealt("5S KS 9S")
    attack = s.offer("shoot").attack if known else None
    assert attack_card(s.game, "Law", ["5S blue", "KS blue", "9S blue"], attack) == "KS blue"
    assert s.held("Law") == ["5S", "9S"]
    options = s.script.asked[0].options
    assert all(isinstance(option, CardChoice) and option.attack is attack for option in options)
    worths = [option.worth for option in options]
    assert worths == sorted(worths, reverse=not known)
    assert all(-0.5 < worth < 0 if known else 0 < worth < 1 for worth in worths)


@pytest.mark.rule("LI-21")
def test_the_choice_of_an_attack_card_does_not_show_where_a_concealed_target_is(dealt, plugin):
    s = dealt(
        "5S KS", plugins=[plugin("fog", "@hookimpl\ndef conceals(figure): return figure.name == 'Bart'")]
    )
    (offer,) = s.game.offers(s.attacker, only=Kind.SHOOT, targets=[s.target])
    attack_card(s.game, "Law", ["5S blue", "KS blue"], offer.attack)
    assert [option.attack for option in s.script.asked[0].options] == [None, None]


@pytest.mark.rule("LI-21", "LI-22", "LI-23")
@pytest.mark.parametrize(
    ("variant", "attack", "hand", "wall", "answer"),
    [
        ("liberty", "9S", "KH 9H 2H", False, "9H"),
        ("liberty", "KS", "AH QH 2H", False, "AH"),
        ("liberty", "9S", "KH 8H 7H", True, "8H"),
        ("liberty", "AS", "Joker 2H", False, "Joker"),
        ("liberty", "AS", "2D", False, ""),
        (OLD, "KS", "AH 10H 2H", False, "10H"),
        (OLD, "9S", "10C AH", False, "AH"),
        (OLD, "9S", "8H 2C", False, "2C"),
    ],
)
def test_a_save_is_the_cheapest_card_that_works(dealt, variant, attack, hand, wall, answer):
    s = dealt(attack, hand, variant, terrain=[{"kind": "wall", "rect": [14.2, 16, 0.2, 4]}] * wall)
    s.script.throw = lambda request: (1,)
    s.do("shoot")
    assert spent(s, "Outlaws", hand) == answer.split()


@pytest.mark.rule("LI-21", "LI-3")
def test_a_joker_is_not_risked_on_a_cut_against_its_twin(dealt):
    s = dealt("", "Joker 2H", cards=["Joker blue"], dice=[1])
    s.do("shoot", free=True)
    assert s.held("Outlaws") == ["Joker"]
