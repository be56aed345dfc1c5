"""The Fate Deck as a stack for each player."""

import json

import pytest

from sixgun.core import DEAD, WAITING, FuseEnded, RoundEnded, hookspecs

from .staging import CAL, DAN, all_cards, deck, turn_up, turns

pytestmark = pytest.mark.rule("NN-7")

ACTION_CARDS = [f"the {name} action card" for name in ("Citizen", "Gunman", "Shootist", "Legend")]


@pytest.fixture
def stacks(scene):
    """A scene with own stacks, whose `draws` lists each pile that was drawn from and the cards in it."""

    def make(lead="Law", others=(CAL, DAN), add=(), **options):
        s = scene(options=deck(own_stacks=True, **options), others=others, add=add)
        s.script.cards, s.draws, draw = [lead], [], s.script.draw

        def noting(request):
            if request.printed:  # a card that a person at a real table is asked to turn
                s.draws.append((request.why, sorted(request.cards)))
            return draw(request)

        s.script.draw = noting
        return s

    return make


def piles(s):
    return [why.removesuffix(" stack") for why, _ in s.draws]


def test_play_goes_round_the_sides_and_then_to_the_common_stack(stacks):
    s = stacks()
    turn_up(s, "Cal", "Bart", "Gunman", "Abe")
    assert s.draws == [
        ("Law's stack", ["Abe's card", "Cal's card"]),
        ("Outlaws' stack", ["Bart's card", "Dan's card"]),
        ("the common stack", sorted([*ACTION_CARDS, "the Joker"])),
        ("Law's stack", ["Abe's card"]),
    ]
    assert "Law's stack turns up Cal." in s.text
    assert "The common stack turns up the Gunman action card" in s.text
    assert "He claims the Gunman action card." in s.text


def test_a_figure_s_player_has_a_stack_apart_from_the_side_s(stacks):
    s = stacks(lead="Ann", others=[CAL | {"player": "Ann"}, DAN])
    turn_up(s, "Cal", "Dan", "Abe", "Legend")
    assert piles(s) == ["Ann's", "Outlaws'", "Law's", "the common"]
    assert "Order of drawing: Ann, Outlaws, Law, then the common stack." in s.view("Outlaws").describe()


def test_an_empty_stack_is_passed_over(stacks):
    s = stacks(others=[DAN])
    turn_up(s, "Abe", "Bart", "Legend", "Dan", "Shootist", "Joker")
    assert piles(s) == ["Law's", "Outlaws'", "the common", "Outlaws'", "the common", "the common"]


def test_the_joker_ends_the_round_and_the_lead_passes_on(stacks):
    s = stacks()
    turn_up(s, "Abe", "Bart", "Joker", "Bart", "Abe", "Joker", "Abe")
    assert turns(s) == ["Abe", "Bart", "Bart", "Abe", "Abe"]
    assert s.game.state.round == 3
    assert s.draws[3] == ("Outlaws' stack", ["Bart's card", "Dan's card"])


def test_with_no_joker_the_round_ends_when_every_stack_is_empty(stacks):
    s = stacks(others=[CAL], jokers=0, action_cards=[])
    turn_up(s, "Abe", "Bart", "Cal")
    assert not any(isinstance(event, RoundEnded) for event in s.events)
    s.step()
    assert isinstance(s.events[-1], RoundEnded)


def test_an_add_on_s_card_is_in_the_common_stack(stacks):
    s = stacks()
    s.game.state.turn_deck.cards.append("the preacher's card")
    turn_up(s, "Abe", "Bart", "preacher")
    assert ["the preacher's card" in cards for _, cards in s.draws] == [False, False, True]


def test_the_cards_of_a_side_that_nobody_plays_are_in_the_common_stack(stacks):
    s = stacks(others=[CAL | {"side": "Strays"}])
    s.game.sides["Strays"].unplayed = True
    turn_up(s, "Abe", "Bart", "Cal")
    assert piles(s) == ["Law's", "Outlaws'", "the common"]


def test_a_card_follows_its_figure_to_another_side_and_a_discard_stays_one(stacks):
    s = stacks()
    turn_up(s, "Abe")
    s["Abe"].side = s["Cal"].side = "Outlaws"
    turn_up(s, "Cal")
    assert s.draws[-1] == ("Outlaws' stack", ["Bart's card", "Cal's card", "Dan's card"])


def test_a_player_whose_first_figure_arrives_draws_after_the_last(stacks):
    s = stacks(others=[CAL | {"player": "Ann"}, DAN])
    s["Cal"].conditions.append(WAITING)
    turn_up(s, "Abe")
    s["Cal"].conditions.clear()
    turn_up(s, "Bart", "Cal", "Joker")
    assert piles(s) == ["Law's", "Outlaws'", "Ann's", "the common"]


def test_a_player_with_nobody_left_does_not_hold_up_the_lead(stacks):
    s = stacks(others=[CAL | {"player": "Ann"}])
    turn_up(s, "Abe")
    s["Cal"].conditions.append(DEAD)
    turn_up(s, "Bart", "Joker", "Bart", "Abe", "Joker", "Abe")
    assert turns(s) == ["Abe", "Bart", "Bart", "Abe", "Abe"]
    assert "Cal's card" not in all_cards(s)


def test_a_fuse_counts_the_cards_of_every_stack(stacks):
    s = stacks()
    s.game.light_fuse("a stick")
    s.script.cards += ["Abe", "burns", "Bart", "burns", "Legend", "burns", "Cal"]
    s.step(3)
    assert s.game.state.fuses
    s.step()
    assert isinstance(s.events[-1], FuseEnded)


def test_the_rotation_is_saved(stacks):
    s = stacks(lead="Outlaws")
    turn_up(s, "Bart")
    s.game.restore(json.loads(json.dumps(s.game.save())))
    turn_up(s, "Abe", "Joker")
    assert piles(s) == ["Outlaws'", "Law's", "the common"]


def test_each_stack_has_a_card_to_print(scene):
    game = scene(options=deck(own_stacks=True), others=[CAL | {"player": "Ann"}]).game
    printed = [each for found in game.hooks.each(hookspecs.components, game) for each in found]
    assert [each.title for each in printed if each.group == "Stacks"] == [
        "Law's stack",
        "Ann's stack",
        "Outlaws' stack",
        "The common stack",
    ]
