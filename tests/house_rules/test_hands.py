"""Decks whose cards are held in hand."""

import json

import pytest

from sixgun.bots import Tactician
from sixgun.core import InputError
from sixgun.plugins.house_rules.state import HouseRulesState

CARDS = """
[[cards]]
name = "Second wind"
deck = "fortune"
copies = 2
worth = 0.2
then = { points = 1 }

[[cards]]
name = "Cold stare"
deck = "fortune"
reacts = "attack-declared"
worth = 0.5
then = { who = "attacker", remove = true }

[[cards]]
name = "Aim"
deck = "fortune"
worth = 9
then = { draw = "fortune" }
"""


@pytest.fixture
def dealt(house):
    return lambda keys, cards, more="", **kwargs: house(
        f"[decks.fortune]\n{keys}\n{CARDS}{more}", cards=cards, **kwargs
    )


def hands(play):
    assert play.game.part(HouseRulesState).faults(play.game) == []
    return play.game.part(HouseRulesState).hands["fortune"].held


def test_each_side_is_dealt_a_hand_that_only_it_sees(dealt):
    play = dealt("deal = 1", ["Second wind", "Cold stare"])
    assert play.view("Law").describe() == [
        "Fortune cards held by Law: Second wind.",
        "Fortune cards held by Outlaws: 1 card.",
    ]
    assert "Cold stare" in play.seen_by("Outlaws")
    assert "Cold stare" not in play.seen_by("Law") + json.dumps(play.view("Law").snapshot())
    assert "Aim" not in json.dumps(play.view("Law").snapshot())
    assert play.game.part(HouseRulesState).secrets("Law") == ["Cold stare"]


def test_only_the_sides_that_are_named_are_dealt_to(dealt):
    assert hands(dealt("deal = 2\nsides = 'Outlaws'", ["Aim", "Cold"])) == {"Outlaws": ["Aim", "Cold stare"]}


def test_cards_in_hand_stay_out_of_the_turn_deck(dealt):
    assert not [card for card in dealt("", []).game.state.turn_deck.cards if "wind" in card]


def test_a_card_is_an_action_that_costs_the_card(dealt):
    play = dealt("deal = 1", ["Second wind", "Cold stare"])
    assert not [name for name in play.offered(play.target) if name.startswith("card")]
    play.do("Play Second wind")
    assert play.game.state.points == {"Law": 1}
    assert hands(play)["Law"] == []
    assert "Abe plays Second wind." in play.seen_by("Outlaws")
    assert not [name for name in play.offered() if name.startswith("card")]


def test_a_card_is_played_as_a_reaction(dealt):
    play = dealt("deal = 1", ["Second wind", "Cold stare"], choices=["Play Cold stare"])
    play.do("deliberate")
    assert play.attacker.gone
    assert hands(play)["Outlaws"] == []


DRAW = "[[actions]]\nname = 'Wish'\nthen = { draw = { fortune = 2 } }"


def test_a_side_over_the_limit_discards_face_down_and_a_bot_keeps_the_best(dealt):
    cards = ["Cold stare", "Second wind", "Aim"]
    play = dealt("deal = 1\nmost = 2\nsides = 'Law'", cards, DRAW, choices=["Second wind"])
    play.do("wish")
    assert hands(play) == {"Law": ["Cold stare", "Aim"]}
    assert "discards one" in play.seen_by("Outlaws")
    assert "Second wind" not in play.seen_by("Outlaws")
    asked = play.script.asked[-1]
    assert asked.options[Tactician(0).decide(play.view(), asked).option].label == "Second wind"


def test_a_neutral_side_does_not_draw(dealt):
    sides = [
        {"name": name, "neutral": name == "Town", "figures": [{"name": who, "at": [x, 5]}]}
        for name, who, x in (("Law", "Abe", 5), ("Outlaws", "Bart", 9), ("Town", "Doc", 15))
    ]
    everyone = "[[actions]]\nname = 'Wish'\nthen = { who = 'all', draw = 'fortune' }"
    play = dealt("deal = 1", ["Aim", "Cold", "Second", "Second"], everyone, scenario={"sides": sides})
    play.do("wish")
    assert hands(play) == {"Law": ["Aim", "Second wind"], "Outlaws": ["Cold stare", "Second wind"]}


def test_the_discards_are_drawn_again_and_cards_in_hand_are_not(dealt):
    play = dealt("deal = 2", ["Aim", "Cold", "Second", "Second"], DRAW)
    play.do("wish")
    assert "There is no Fortune card left for Law." in play.text
    play.do("Play Second wind", play.target)
    play.do("wish")
    assert hands(play) == {"Law": ["Aim", "Cold stare", "Second wind"], "Outlaws": ["Second wind"]}


def test_a_card_that_is_played_at_once_is_never_held(dealt):
    card = "[[cards]]\nname = 'Windfall'\ndeck = 'fortune'\nat_once = true\nthen = { points = 3 }"
    play = dealt("deal = 1", ["Aim", "Windfall"], card)
    assert hands(play) == {"Law": ["Aim"], "Outlaws": []}
    assert play.game.state.points == {"Outlaws": 3}
    assert "Outlaws draws Windfall." in play.seen_by("Law")


def test_a_card_may_share_its_name_with_an_action_of_the_rules(dealt):
    play = dealt("deal = 1", ["Aim", "Cold stare"])
    assert play.view().worth(play.offer("Play Aim")) == 9
    assert play.view().worth(play.offer("aim")) < 1


def test_a_deck_that_is_switched_off_is_not_played(dealt):
    play = dealt("deal = 1", ["Aim", "Cold stare"], DRAW)
    play.game.state.switched_off.append("Fortune (deck)")
    play.do("wish")
    assert hands(play)["Law"] == ["Aim"]
    assert "card aim" not in play.offered()


def test_hands_are_saved(dealt):
    play = dealt("deal = 1", ["Aim", "Cold stare"])
    play.game.restore(json.loads(json.dumps(play.game.save())))
    assert hands(play) == {"Law": ["Aim"], "Outlaws": ["Cold stare"]}


def card(keys):
    return f"[[cards]]\nname = 'Odd'\nthen = {{ say = 'x' }}\n{keys}"


@pytest.mark.parametrize(
    ("keys", "more", "error"),
    [
        ("deal = 3\nmost = 2", "", "decks.fortune.deal: it is more than `most`"),
        ("sides = []", "", "sides: the list is empty"),
        ("", card("deck = 'fortun'"), r"cards\['Odd'\].deck: .*fortune"),
        ("", card("reacts = 'after-move'"), "reacts: it is for a card in hand"),
        ("", card("deck = 'fortune'\nsecret = 'Law'"), "secret: a card in hand is secret"),
        ("", card("deck = 'fortune'\nat_once = true\nworth = 1"), "worth: nobody chooses"),
        ("", DRAW.replace("2", "0"), "then.draw.fortune: expected 1 to 50 cards"),
    ],
)
def test_a_mistake_is_named(dealt, keys, more, error):
    with pytest.raises(InputError, match=error):
        dealt(keys, [], more)
