import itertools
import json

import pytest

from sixgun.core import InputError
from sixgun.plugins.liberty.deck import DeckOptions, Hands, beats, spoken, top_card


def every_card(game):
    part = game.part(Hands)
    return [*part.deck.cards, *part.deck.discards, *itertools.chain(*part.hands.values())]


@pytest.mark.rule("LI-1")
@pytest.mark.parametrize(("variant", "cards", "jokers"), [("liberty", 108, 4), ("liberty-2013", 104, 0)])
def test_the_pack_is_two_decks(scene, variant, cards, jokers):
    pack = every_card(scene(variant).game)
    assert len(pack) == cards
    assert sum("Joker" in card for card in pack) == jokers
    assert sum("blue" in card for card in pack) == sum("red" in card for card in pack) == cards // 2


@pytest.mark.rule("LI-2")
def test_what_cards_are_worth(scene):
    value = scene("liberty").game.options(DeckOptions).value
    faces = ["Joker", "AS", "KS", "QH", "JD", "10C", "9C", "2H"]
    assert [value(f"{face} red") for face in faces] == [12, 11, 10, 10, 10, 10, 9, 2]


@pytest.mark.rule("LI-3")
def test_cards_rank_by_face_then_suit_then_back(scene):
    game = scene("liberty").game
    order = ["Joker blue", "Joker red", "AS red", "KH blue", "KH red", "KC blue", "KD blue", "KS blue"]
    for high, low in itertools.combinations([*order, "QH blue", "JH blue", "10H blue", "9H blue"], 2):
        assert beats(game, high, low)
        assert not beats(game, low, high)


@pytest.mark.rule("LI-3")
@pytest.mark.parametrize(("cuts", "wins"), [(["9S", "4H"], True), (["4H", "9S"], False)])
def test_equal_jokers_cut_the_deck(dealt, cuts, wins):
    assert beats(dealt(cards=cuts).game, "Joker red", "Joker red") is wins


@pytest.mark.rule("LI-4")
def test_each_side_sees_its_own_five_cards_and_only_counts_the_others(scene):
    law, outlaws = ["KS", "2S", "3S", "4S", "5S"], ["AH", "2H", "3H", "4H", "5H"]
    s = scene("liberty", cards=law + outlaws)
    assert "the king of spades" in s.seen_by("Law")
    assert "hearts" not in s.seen_by("Law")
    own, other = s.view("Law").describe()
    assert own.count("of spades") == 5
    assert other == "Held by Outlaws: 5 cards."
    assert "AH" not in json.dumps(s.view("Law").snapshot())
    assert s.view("Law").part(Hands).deck.cards == []


@pytest.mark.rule("LI-4")
def test_all_cards_go_back_at_the_end_of_a_round(scene):
    game = scene("liberty").game
    top_card(game, "a test")
    game.end_round()
    assert len(game.part(Hands).deck.cards) == len(every_card(game)) == 108


@pytest.mark.rule("LI-4")
def test_an_empty_deck_is_remade_from_the_discards(scene):
    game = scene("liberty").game
    for _ in range(99):
        top_card(game, "a test")
    assert len(game.part(Hands).deck.cards) == 97
    assert len(every_card(game)) == 108


@pytest.mark.rule("LI-4")
def test_a_crowd_of_sides_gets_smaller_hands(scene):
    others = [{"name": f"Loner {n}", "side": f"Side {n}", "at": [2 + n, 5]} for n in range(23)]
    assert {len(hand) for hand in scene("liberty", others=others).game.part(Hands).hands.values()} == {4}


@pytest.mark.rule("LI-5")
@pytest.mark.parametrize("variant", ["liberty", "liberty-2013"])
def test_a_gang_may_be_any_size_and_has_the_same_hand(scene, variant):
    others = [{"name": f"Deputy {n}", "side": "Law", "at": [2 + n, 5], "words": "rifle"} for n in range(6)]
    game = scene(variant, others=others).game
    assert len(game.actors("Law")) == 7
    assert len(game.part(Hands).hands["Law"]) == 5


def test_the_back_is_named_only_where_it_matters():
    assert spoken("KS red", ["KS red", "KH blue"]) == "the king of spades"
    assert spoken("KS red", ["KS blue"]) == "the red-backed king of spades"


@pytest.mark.parametrize(
    ("plugin", "options"),
    [
        ("liberty-deck", {"edition": 2015}),
        ("liberty-deck", {"hand_size": 0}),
        ("liberty-deck", {"suits_2017": {"move": ["cups"]}}),
        ("liberty-cards", {"off_suit_share": 0}),
        ("liberty-combat", {"fan_shots": 0}),
        ("liberty-hits", {"hit_points": 0}),
    ],
)
def test_senseless_options_are_refused(scene, plugin, options):
    with pytest.raises(InputError, match=plugin):
        scene("liberty", options={plugin: options})
