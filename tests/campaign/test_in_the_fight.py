"""The tally that the plugin keeps, and its doctor."""

import pytest

from sixgun import api
from sixgun.core import (
    DAZED,
    KNOCKED_DOWN,
    KNOCKED_OUT,
    Deeds,
    FigureEvent,
    Severity,
    Victim,
    Wound,
    hookspecs,
)
from sixgun.core._internal import Decided, Drawn, Thrown

rule = pytest.mark.rule
DOC = {"name": "Doc", "side": "Outlaws", "tags": ["doctor"], "at": [15.85, 18]}
MISSES = "@hookimpl\ndef resolve_attack(): return []"


def deeds_of(s, figure):
    deeds = Deeds()
    s.game.hooks.each(hookspecs.count_deeds, s.game, figure, deeds)
    return deeds


@rule("CA-3")
@pytest.mark.parametrize(("facing", "backshot"), [("west", False), ("north", False), ("east", True)])
def test_a_shot_from_the_rear_is_a_backshooting_even_if_it_misses(scene, plugin, facing, backshot):
    s = scene(add=["campaign"], plugins=[plugin("misses", MISSES)], target={"facing": facing})
    s.do("blaze")
    assert deeds_of(s, s.attacker) == Deeds(shot=True, backshot=backshot)
    assert deeds_of(s, s.target) == Deeds()


@rule("CA-3")
def test_a_refused_challenge_is_noted(scene):
    s = scene(add=["campaign", "duels"])
    refused = s.game.rules.catalog.events["challenge-refused"]
    assert issubclass(refused, FigureEvent)
    s.game.emit(refused(s.target, s.attacker))
    assert (deeds_of(s, s.target).refused, deeds_of(s, s.attacker).refused) == (True, False)


@rule("CA-1")
def test_the_worst_done_to_each_opponent_counts_and_nothing_done_to_a_friend(scene):
    others = [
        {"name": "Cook", "side": "Outlaws", "at": [30, 5]},
        {"name": "Pal", "side": "Law", "at": [5, 5]},
    ]
    s = scene(add=["campaign"], drop=["no-name-nerve"], target="legend pistol", others=others)
    for severity in (Severity.SERIOUS, Severity.LIGHT):
        s.hit(severity=severity, location="chest")
    s.hit(s["Cook"], severity=Severity.DEAD)
    s.hit(s["Pal"], severity=Severity.DEAD)
    assert deeds_of(s, s.attacker).victims == [
        Victim("Bart", Severity.SERIOUS, "legend", armed=True),
        Victim("Cook", Severity.DEAD, "gunman", armed=False),
    ]


@pytest.mark.parametrize("variant", ["no-name", "liberty", "exodus"])
def test_keeping_the_tally_changes_no_die_card_choice_or_word(variant):
    def told(*add):
        match = api.play(api.load("main-street", api.Rules(variant, add=add)), seed=3)
        return [entry for entry in match.log if isinstance(entry, Thrown | Drawn | Decided)], match.lines()

    assert told("campaign") == told()


def surgery(scene, dice, location="right arm", **more):
    s = scene(add=["campaign"], drop=["no-name-nerve"], others=[DOC | more], dice=dice)
    s.hit(severity=Severity.SERIOUS, location=location)
    return s


@rule("CA-7")
@pytest.mark.parametrize(("location", "lost"), [("right arm", []), ("legs", []), ("belly", ["move", "turn"])])
def test_on_a_five_a_serious_wound_becomes_light(scene, location, lost):
    s = surgery(scene, [5], location)
    s.do("treat", s["Doc"])
    assert (s.target.wounds, list(s.target.cannot)) == ([Wound(Severity.LIGHT, location)], lost)
    assert deeds_of(s, s.attacker).victims == [Victim("Bart", Severity.LIGHT)]


@rule("CA-7")
def test_each_wound_gets_one_try(scene):
    s = surgery(scene, [4, 6])
    s.do("treat", s["Doc"])
    assert "treat" not in s.offered(s["Doc"])
    s.hit(severity=Severity.SERIOUS, location="chest")
    s.do("treat", s["Doc"])
    assert s.target.wounds == [Wound(Severity.SERIOUS, "right arm"), Wound(Severity.LIGHT, "chest")]


@rule("CA-7")
@pytest.mark.parametrize("unfit", [{"at": [18, 18]}, {"tags": []}, {"side": "Law"}])
def test_it_takes_a_doctor_who_is_a_friend_and_in_contact(scene, unfit):
    s = surgery(scene, [], **unfit)
    assert "treat" not in s.offered(s["Doc"])


@rule("CA-7")
def test_a_doctor_brings_a_patient_round(scene):
    s = scene(add=["campaign"], drop=["no-name-nerve"], others=[DOC], dice=[5])
    s.game.impose(s.target, KNOCKED_OUT, because=None)
    s.do("rouse", s["Doc"])
    assert set(s.target.conditions) == {KNOCKED_DOWN, DAZED}


@rule("CA-7")
def test_a_bot_s_doctor_makes_for_the_wounded_and_would_treat_them(scene):
    s = surgery(scene, [])
    view = s.view("Outlaws")
    assert [goal.name for goal in view.goals(s["Doc"])] == ["Bart"]
    assert view.worth(s.offer("treat", s["Doc"])) > view.worth(s.offer("pass", s["Doc"]))
