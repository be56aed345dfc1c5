"""From an attack to its hits, their harm and the conditions that follow."""

import pytest

from sixgun.core import (
    DAZED,
    DEAD,
    KNOCKED_DOWN,
    KNOCKED_OUT,
    Attack,
    AttackEnded,
    Cleared,
    Cover,
    Downed,
    Harmed,
    Hit,
    HitsTaken,
    Imposed,
    Kind,
    Severity,
    Situation,
    Stage,
)
from sixgun.core._internal import Volley


@pytest.mark.parametrize(("lost", "facing"), [({}, 90), ({"turn": "X-1"}, 0)])
def test_an_attacker_turns_if_it_can_and_its_power_joins_each_hit(hooked, heard, plain_damage, lost, facing):
    def adjust_attack(attack):
        attack.power = 2

    def resolve_attack(attack):
        return [Hit(attack.target), Hit(attack.target, power=1)]

    s = hooked(adjust_attack, resolve_attack, plain_damage)
    s.attacker.facing, s.attacker.cannot = 0, lost
    s.game.attack(Attack(s.attacker, s.target, s.attacker.weapons[0], Kind.SHOOT, Situation(5)))
    assert [hit.power for hit in heard(s, AttackEnded)[0].hits] == [2, 3]
    assert (s.attacker.facing, len(heard(s, Harmed))) == (facing, 2)


@pytest.mark.rule("CO-21")
@pytest.mark.parametrize(
    ("stopped_at", "on_cover", "stages", "harms"),
    [
        (None, False, 3, 1),
        (Stage.REDIRECT, False, 1, 0),
        (Stage.SAVE, False, 3, 0),
        (None, True, 2, 0),
    ],
)
def test_a_hit_ends_when_it_is_stopped_or_before_the_save_if_it_struck_cover(
    hooked, heard, plain_damage, stopped_at, on_cover, stages, harms
):
    seen = []

    def adjust_hit(hit, stage):
        seen.append(stage)
        if stage is stopped_at:
            hit.stopped = "X-1"

    s = hooked(adjust_hit, plain_damage)
    s.hit(on_cover=on_cover, cover=Cover.SOLID if on_cover else Cover.NONE)
    assert seen == ["redirect", "modify", "save"][:stages]
    assert [(len(event.hits), len(event.harms)) for event in heard(s, HitsTaken)] == [(1, harms)]


def test_a_miss_is_not_announced_as_hits_taken(scene, heard):
    s = scene()
    with s.game.together():
        s.game.inflict([])
    assert not heard(s, HitsTaken)


def test_a_volley_has_two_steps_for_each_hit_and_one_to_close(hooked, plain_damage):
    s, left = hooked(plain_damage), []
    volley = Volley([Hit(s.target) for _ in range(3)])
    for _ in range(7):
        left.append(volley.steps_left)
        volley.step(s.game)
    assert [*left, volley.steps_left] == [7, 6, 5, 4, 3, 2, 1, 0]


@pytest.mark.parametrize(
    "phrases",
    [
        ["The blow"],
        ["One", "The other"],
        ["The first", "The second", "The third"],
        ["The first", "The second", "The third", "The fourth", "The fifth", "The sixth", "Another"],
    ],
)
def test_hits_are_told_apart_by_their_number(hooked, heard, plain_damage, phrases):
    s = hooked(plain_damage)
    s.hit(times=len(phrases), kind="blow")
    assert [event.harm.hit.called for event in heard(s, Harmed)] == phrases


@pytest.mark.parametrize(("hidden", "second"), [("", "The other"), ("Abe", "A shot")])
def test_a_hit_keeps_its_own_phrase_and_a_concealed_figure_s_are_not_counted(
    hooked, hide, plain_damage, hidden, second
):
    s = hooked(plain_damage, hide(hidden))
    hits = [Hit(s.target, source=s.attacker, called="A ricochet"), Hit(s.target, source=s.attacker)]
    with s.game.together():
        s.game.inflict(hits)
    assert [hit.called for hit in hits] == ["A ricochet", second]


def test_the_first_of_several_held_hits_says_whose_it_is(hooked, plain_damage):
    s = hooked(plain_damage)
    hits = [Hit(s.target, source=s.attacker), Hit(s.target, called="A splinter")]
    with s.game.together():
        s.game.inflict(hits)
    assert [hit.called for hit in hits] == ["One from Abe", "A splinter"]


@pytest.mark.rule("CO-22")
@pytest.mark.parametrize(
    ("before", "severity", "imposed", "after", "felled_by"),
    [
        ([], Severity.LIGHT, (KNOCKED_DOWN, DAZED), [KNOCKED_DOWN, DAZED], None),
        ([], Severity.LIGHT, (DAZED, KNOCKED_OUT), [KNOCKED_OUT], "Abe"),
        ([KNOCKED_OUT], Severity.LIGHT, (DAZED,), [KNOCKED_OUT], None),
        ([KNOCKED_OUT], Severity.DEAD, (DAZED,), [DEAD], "Abe"),
    ],
)
def test_death_or_a_knock_out_replaces_lesser_conditions_and_is_credited_to_the_hit_that_did_it(
    hooked, plain_damage, before, severity, imposed, after, felled_by
):
    s = hooked(plain_damage)
    s.target.conditions += before
    s.hit(severity=severity, tags=imposed)
    assert (s.target.conditions, s.target.felled_by) == (after, felled_by)


def test_a_hit_from_nobody_is_credited_to_nobody(hooked, plain_damage):
    s = hooked(plain_damage)
    s.hit(severity=Severity.DEAD, source=None)
    assert (s.target.conditions, s.target.felled_by) == ([DEAD], None)


def test_the_conditions_of_one_harm_are_told_in_one_sentence(hooked, heard, plain_damage):
    s = hooked(plain_damage)
    s.hit(tags=(KNOCKED_DOWN, DAZED))
    assert [event.words for event in heard(s, Imposed)] == ["is knocked down and dazed", ""]


def test_a_figure_goes_down_once_after_the_last_hit_or_at_once_if_no_hit_did_it(hooked, heard, plain_damage):
    s = hooked(plain_damage)
    s.game.inflict([Hit(s.target, tags=(KNOCKED_OUT,)), Hit(s.target, severity=Severity.DEAD)])
    s.game.impose(s.attacker, DAZED, because=None)
    assert [type(e) for e in heard(s, Harmed | HitsTaken | Downed)] == [Harmed, Harmed, HitsTaken, Downed]
    s.game.impose(s.attacker, KNOCKED_OUT, because=None)
    assert [event.figure for event in heard(s, Downed)] == [s.target, s.attacker]


def test_a_condition_is_gained_and_lost_once_and_the_dead_gain_none(hooked, heard):
    s = hooked()
    for change in (s.game.impose, s.game.impose, s.game.clear, s.game.clear):
        change(s.target, DAZED, because=None, words="blinks")
    assert [(type(e), e.words) for e in heard(s, Imposed | Cleared)] == [
        (Imposed, "blinks"),
        (Cleared, "blinks"),
    ]
    for condition in (KNOCKED_DOWN, DEAD, DAZED):
        s.game.impose(s.target, condition, because=None)
    assert s.target.conditions == [DEAD]


def test_a_morale_test_uses_the_figure_s_own_class_unless_it_is_given_another_s(hooked):
    def test_morale(like):
        return like.name == "Abe"

    s = hooked(test_morale)
    assert s.game.test_morale(s.target, "a fright") is False
    assert s.game.test_morale(s.target, "a fright", like=s.attacker) is True
    s.game.supposed = True
    assert s.game.test_morale(s.target, "a fright") is True


def test_with_no_morale_provider_every_test_is_passed(hooked):
    s = hooked()
    assert s.game.test_morale(s.target, "a fright") is True
