"""Dice, cards and the modifiers of a roll."""

import pytest

from sixgun.core import (
    Attack,
    Deck,
    Favour,
    InputError,
    Kind,
    Modifier,
    Rolled,
    Situation,
)


def requests_to_chance(s):
    """A list that gains each request for dice or a card."""
    requests = []

    class Spy:
        def throw(self, request):
            requests.append(request)
            return s.script.throw(request)

        def draw(self, request):
            requests.append(request)
            return s.script.draw(request)

    s.game.chance = Spy()
    return requests


def test_a_request_says_what_it_is_for_and_how_many_dice_and_cards_came_before(scene):
    s = scene(dice=[1, 2, 3, 4])
    requests, before = requests_to_chance(s), s.game.state.rolled
    assert s.game.dice("wind", 3) == (1, 2, 3)
    s.game.pick("lot", ["short", "long"])
    assert s.game.d6("luck", s.attacker) == 4
    assert [(r.why, r.serial - before) for r in requests] == [("wind", 0), ("lot", 3), ("luck (Abe)", 4)]


def test_a_roll_has_up_to_200_dice_and_asks_for_none_if_it_has_none(scene):
    s = scene(dice=[1] * 200)
    assert s.game.dice("hail", 0) == s.game.dice("hail", -1) == ()
    assert len(s.game.dice("hail", 200)) == 200
    with pytest.raises(InputError, match="hail would roll 201 dice; the limit is 200"):
        s.game.dice("hail", 201)


@pytest.mark.parametrize("narrated", [True, False])
def test_a_rule_is_tallied_once_whether_or_not_anybody_reads(scene, narrated):
    s = scene(dice=[3, 4])
    if not narrated:
        s.game.listener = None
    s.game.tally.clear()
    s.game.d6("luck", rule="X-1")
    s.game.d6("more luck")
    s.game.say("Thunder.", rule="X-2")
    s.game.say("Rain.")
    assert s.game.tally == {"X-1": 1, "X-2": 1}
    assert s.game.narrated is ("Luck: 3." in s.text) is ("Thunder." in s.text) is narrated


def test_a_deck_is_reshuffled_only_when_it_is_empty_and_its_cards_are_printed(scene):
    s = scene()
    requests, deck = requests_to_chance(s), Deck(["ace"], ["king"])
    assert (deck.draw(s.game, "a card"), deck) == ("ace", Deck([], ["king"]))
    assert (deck.draw(s.game, "a card"), deck) == ("king", Deck())
    assert [request.printed for request in requests] == [True, True]


def test_cards_are_dealt_without_replacement(scene):
    s, cards = scene(cards=["a", "a"]), ["ace", "king", "jack"]
    assert s.game.deal("a hand", cards, 2, len) == ["ace", "jack"]
    assert cards == ["ace", "king", "jack"]


def test_a_modifier_of_0_is_kept_only_as_a_base(hooked):
    s = hooked()
    given = Modifier("pool", 0, tags=("base",)), Modifier("calm", 0), Modifier("smoke", -1)
    assert s.game.prepare("luck", s.attacker, *given).modifiers == [given[0], given[2]]


def test_an_attack_s_modifiers_join_only_the_attacker_s_own_roll_of_its_kind(hooked):
    s, steady = hooked(), Modifier("steady", 2)
    shot = Attack(s.attacker, s.target, s.attacker.weapons[0], Kind.SHOOT, Situation(5), modifiers=(steady,))
    rolls = [("shoot", s.attacker), ("shoot", s.target), ("morale", s.attacker)]
    assert [steady in s.game.prepare(*roll, attack=shot).modifiers for roll in rolls] == [True, False, False]


def test_a_cancelled_tag_drops_modifiers_added_before_and_after(hooked):
    def adjust_roll(roll):
        roll.cancel("weather")
        roll.add("rain", -1, None, "weather")
        roll.add("luck", 4, None)

    s = hooked(adjust_roll)
    assert s.game.prepare("draw", s.attacker, Modifier("wind", -2, tags=("weather",))).steps == 4


@pytest.mark.rule("CO-32")
def test_a_game_master_s_modifier_waits_for_that_figure_s_roll_of_that_name(hooked):
    s = hooked()
    s.game.state.favours.append(Favour("Abe", "luck", "a horseshoe", 2))
    steps = []
    for name, figure in [("luck", s.target), ("draw", s.attacker), *[("luck", s.attacker)] * 2]:
        roll = s.game.prepare(name, figure)
        s.game.report(roll, "a card")
        steps.append(roll.steps)
    assert steps == [0, 0, 2, 0]


def test_a_roll_tallies_its_own_rule_once_and_each_modifier_s_other_rule(hooked, heard):
    s = hooked(dice=[9])
    given = Modifier("a", 1, "X-1"), Modifier("b", 1, "X-2"), Modifier("c", 1)
    s.game.tally.clear()
    assert s.game.throw(s.game.prepare("luck", s.attacker, *given), 1, 10, rule="X-1") == (9,)
    assert s.game.tally == {"X-1": 1, "X-2": 1}
    assert [(event.what, event.result) for event in heard(s, Rolled)] == [("a d10", (9,))]


def test_a_skipped_roll_shows_zeros_and_is_neither_thrown_nor_reviewed(hooked, heard):
    def adjust_roll(roll):
        roll.skipped = "X-1"

    def review_roll(roll):
        raise AssertionError(roll)

    s = hooked(adjust_roll, review_roll)
    roll = s.game.prepare("morale", s.attacker)
    assert s.game.throw(roll, 2) == (0, 0)
    assert s.game.review(roll, True) is False
    assert (heard(s, Rolled), s.text) == ([], "Round 1.\nAbe makes no morale roll.")


def test_a_roll_is_rerolled_only_once(hooked):
    granted = []

    def review_roll(game, roll):
        granted.extend(game.reroll(roll, "X-1", "for luck") for _ in range(2))

    s = hooked(review_roll, dice=[1, 2, 5, 6, 3, 4])
    requests = requests_to_chance(s)
    assert s.game.throw(s.game.prepare("morale", s.attacker), 2) == (5, 6)
    assert s.game.d6("location", s.attacker) == 4
    assert granted == [True, False] * 2
    assert [request.why for request in requests[1::2]] == ["morale again (Abe)", "location again (Abe)"]


def test_a_card_may_be_turned_again_once_if_a_reviewer_asks(hooked):
    def review_roll(game, roll):
        if not roll.passed:
            game.reroll(roll, "X-1", "for luck")

    s = hooked(review_roll)
    roll = s.game.prepare("morale", s.attacker)
    assert [s.game.review(roll, passed) for passed in (True, False, False)] == [False, True, False]
