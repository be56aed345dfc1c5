"""Counters, reactions and cards in hand, in whole games and on paper."""

import html
import re

import pytest

from sixgun.api import Rules, load, verify
from sixgun.printing import print_kit
from sixgun.testing._inspection import play_inspected
from sixgun.testing._real_table import play_without_map

from ..recipes.shipped import rules_of

REACTION_POINTS = rules_of("reaction-points")
FORTUNE = """
[counters.luck]
start = 2
most = 3

[counters.sand]
start = 7
secret = true

[decks.fortune]
deal = 2
most = 2

[[cards]]
name = "Hit the dirt"
deck = "fortune"
copies = 3
reacts = ["attack-declared", "along-move"]
costs = { luck = 1 }
description = "Get down."
then = { impose = "ducked" }

[[cards]]
name = "Fresh horses"
deck = "fortune"
copies = 3
worth = 3
once_per = "round"
then = { draw = { fortune = 2 } }
"""
STREET = """
name = "Street"
max_rounds = 4
table = { width = 16, depth = 12 }

[[sides]]
name = "Law"
figures = [
  { name = "Abe", weapons = ["pistol"], at = [3, 4] },
  { name = "Cal", weapons = ["rifle"], at = [3, 8] },
]

[[sides]]
name = "Outlaws"
counters = { reaction-points = 4, sand = 9 }
figures = [{ name = "Bart", weapons = ["pistol"], at = [12, 4] }]
"""


@pytest.fixture
def street(write):
    return write("street.toml", STREET + REACTION_POINTS + FORTUNE)


@pytest.mark.parametrize("variant", ["no-name", "liberty", "exodus"])
def test_bots_and_a_real_table_play_with_them_under_each_provider(street, variant):
    setup = load(street, Rules(variant))
    game = play_inspected(setup, 1, "tactician", restore=True).game
    assert game.tally["Snap shot"]
    assert game.tally["Fresh horses"]
    play_without_map(setup, 1)


def text_of(kit):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", kit.html)).split())


def test_the_deck_prints_with_what_each_card_costs_and_when_it_is_played(street):
    kit = print_kit(street, only=["cards"])
    assert (kit.cards["Hit the dirt"], kit.cards["Two points"]) == (3, 4)
    played = "Play it when an enemy is about to attack the figure or is on the move."
    assert f"Get down. {played} The figure pays 1 of its luck." in text_of(kit)


def test_a_figures_card_shows_only_the_counters_that_every_side_may_know(street):
    cards = text_of(print_kit(street, only=["cards"]))
    assert cards.count("Luck: 2 of 3") == 3
    assert "sand" not in cards.lower()


def test_a_sheet_has_the_tracks_of_its_side_and_of_its_figures(street):
    sheet = text_of(print_kit(street, only=["sheets"], side="Outlaws"))
    assert re.findall(r"(Reaction points|Luck|Sand) starts at (\d)", sheet) == [
        ("Reaction points", "4"),
        ("Luck", "2"),
        ("Sand", "9"),
    ]
    assert not re.search(r"Sand(:| starts at) 9", text_of(print_kit(street, side="Law")))


def test_the_terminal_shows_a_side_its_hand_and_the_counters_that_it_knows(sixgun, street):
    out = sixgun("play", street, "--human", "Law", "--seed", 1, typed="l\nq\n").out
    assert "Fortune cards held by Outlaws: 2 cards." in out
    assert re.search(r"Reaction points for Law: \d of 6.", out)
    assert re.search(r"Abe: .*Luck: 2 of 3; Sand: 7", out)
    assert re.search(r"Bart: .*Luck: 2 of 3\n", out)


def test_real_cards_are_named_as_they_are_drawn(sixgun, street):
    typed = "hit\nfresh\nhit\nhit\nthree\nq\n"
    out = sixgun("play", street, "--dice", "manual", typed=typed).out
    assert "Draw card 1 of 2 for a Fortune card for Law" in out
    assert "Law gets Hit the dirt and Fresh horses." in " ".join(out.split())


def test_a_record_verifies_and_a_sides_replay_names_no_card_that_another_drew(sixgun, street):
    sixgun("play", street, "--seed", 1, "--record", "game.jsonl")
    assert verify("game.jsonl").difference is None
    told = " ".join(sixgun("replay", "game.jsonl", "--as", "Law").out.split())
    assert "Law gets" in told
    assert "Outlaws draws 2 cards from the Fortune deck." in told
    assert "Outlaws gets" not in told


def test_any_plugin_can_label_a_figure_and_give_a_side_a_track(plugin, street):
    source = """
        from attrs import define

        @define
        class Thirst(Part):
            def describe_figure(self, figure):
                return ["Thirst: 4"] * (figure.name == "Cal")

        MANIFEST = Manifest(name="thirst", state=Thirst)

        @hookimpl
        def components():
            return [Component("track", "Canteens", copies=5, side="Law")]
    """
    rules = Rules(plugins=[plugin("thirst", source)])
    assert text_of(print_kit(street, rules, only=["cards"])).count("Thirst: 4") == 1
    assert text_of(print_kit(street, rules, only=["sheets"])).count("Canteens") == 1
