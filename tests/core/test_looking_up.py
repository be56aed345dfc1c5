"""What a rule can ask a game about its figures."""

import pytest
from attrs import frozen

from sixgun.core import DEAD, KNOCKED_DOWN, KNOCKED_OUT, WAITING, Sight


def company(side, *names):
    return [{"name": name, "side": side, "at": [3 + 3 * index, 5]} for index, name in enumerate(names)]


def names(figures):
    return [figure.name for figure in figures]


def test_actors_are_on_the_table_and_friends_are_the_others_who_count(scene):
    s = scene(others=company("Law", "Cal", "Dan", "Eli"))
    s["Cal"].actor = s["Dan"].counts = False
    s["Eli"].conditions.append(WAITING)
    assert names(s.game.actors()) == ["Abe", "Dan", "Bart"]
    assert names(s.game.actors("Law")) == ["Abe", "Dan"]
    assert names(s.game.friends(s.attacker)) == ["Cal", "Eli"]


@pytest.mark.rule("CO-25")
@pytest.mark.parametrize(
    ("friends", "down", "half"), [(0, 0, False), (1, 0, False), (1, 1, True), (2, 1, True), (3, 1, False)]
)
def test_half_its_friends_is_at_least_half_and_at_least_one(scene, friends, down, half):
    s = scene(others=company("Law", *["Cal", "Dan", "Eli"][:friends]))
    for friend in s.game.friends(s.attacker)[:down]:
        friend.conditions.append(DEAD)
    assert s.game.half_down(s.attacker) is half


def test_enemies_are_awake_unconcealed_and_of_an_opposed_side(hooked, hide):
    s = hooked(hide("Cal"), others=company("Outlaws", "Cal", "Dan", "Eli"))
    s["Dan"].conditions.append(KNOCKED_OUT)
    s["Eli"].conditions.append(KNOCKED_DOWN)
    assert names(s.game.enemies(s.attacker)) == ["Bart", "Eli"]
    assert (s.game.hostile(s.attacker, s.target), s.game.hostile(s["Cal"], s.target)) == (True, False)
    s.game.sides["Outlaws"].neutral = True
    assert (s.game.enemies(s.attacker), s.game.hostile(s.attacker, s.target)) == ([], False)


def test_a_figure_is_engaged_by_standing_enemies_only(scene):
    s = scene(range=1, others=[{"name": "Cal", "side": "Law", "at": [9, 18]}])
    assert s.game.engaged(s.attacker) == [s.target]
    s.target.conditions.append(KNOCKED_DOWN)
    assert s.game.engaged(s.attacker) == []


def test_no_figure_is_concealed_from_its_own_side(hooked, hide):
    s = hooked(hide("Bart"))
    assert [s.game.concealed(s.target, side) for side in ("Law", "Outlaws")] == [True, False]
    assert s.game.onlookers([s.attacker]) == ("Law", "Outlaws")
    assert s.game.onlookers([s.attacker, s.target]) == ("Outlaws",)
    assert (s.game.sees(s.attacker, s.target), s.game.sees(s.target, s.attacker)) == (False, True)


@pytest.mark.parametrize(
    ("sight", "seen", "target"),
    [(Sight.CLEAR, True, True), (Sight.DUCKED, False, True), (Sight.BLOCKED, False, False)],
)
def test_a_ducked_figure_is_a_target_but_is_not_seen(hooked, sight, seen, target):
    def adjust_situation(situation):
        situation.sight = sight

    s = hooked(adjust_situation)
    assert (s.game.sees(s.attacker, s.target), bool(s.game.targets(s.attacker))) == (seen, target)


def test_targets_may_be_sought_among_any_figures_that_are_awake(scene):
    s = scene(others=company("Law", "Cal", "Dan"))
    s["Dan"].conditions.append(KNOCKED_OUT)
    assert [figure for figure, _ in s.game.targets(s.attacker, [s["Cal"], s["Dan"]])] == [s["Cal"]]


def test_a_plugin_s_keys_are_read_once_for_each_figure(scene):
    @frozen
    class Purse:
        dollars: int = 0

    s = scene()
    s.attacker.keys["dollars"] = 5
    assert (s.game.keys(Purse, s.attacker), s.game.keys(Purse, s.target)) == (Purse(5), Purse(0))
    assert s.game.keys(Purse, s.attacker) is s.game.keys(Purse, s.attacker)


@pytest.mark.rule("CO-1")
@pytest.mark.parametrize(("actor", "counts"), [(True, False), (False, True), (False, False)])
def test_a_figure_that_neither_acts_nor_counts_engages_nobody(scene, actor, counts):
    s = scene(range=1)
    s.target.actor, s.target.counts = actor, counts
    assert s.game.engaged(s.attacker) == [s.target] * (actor or counts)
