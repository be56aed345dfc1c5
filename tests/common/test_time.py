from collections import Counter

import pytest

from sixgun.api._internal import Seeded
from sixgun.core import (
    DAZED,
    KNOCKED_OUT,
    PASS,
    Attacked,
    FuseEnded,
    GameEnded,
    Kind,
    Offer,
    Rolled,
    RoundStarted,
    Severity,
    TurnStarted,
    When,
)


def shot(s):
    return s.game.offers(s.attacker, free=True, only=Kind.SHOOT)[0]


def of_type(s, kind):
    return [event for event in s.events if isinstance(event, kind)]


def reaction(figure, perform):
    return Offer("react", "React", figure=figure, perform=perform, once_a_round=True)


@pytest.mark.rule("CO-10")
def test_each_action_has_a_kind(scene, variant):
    s = scene(variant, range=1)
    assert {offer.kind for offer in s.game.offers(s.attacker, free=True)} == set(Kind)


@pytest.mark.rule("CO-10", "CO-11")
def test_a_figure_has_acted_after_a_free_turn_until_the_next_round(scene, house_rule, variant):
    acted = []

    def on_event(game, event):
        if isinstance(event, RoundStarted):
            acted.append(game.figures["Abe"].acted)

    s = scene(variant, plugins=house_rule(on_event))
    s.game.free_turn(s.attacker)
    assert (s.attacker.acted, s.target.acted) == (True, False)
    s.game.end_round()
    s.step()
    assert acted == [False, False]


@pytest.mark.rule("CO-10")
def test_each_turn_effects_come_with_an_ordinary_turn_and_not_a_free_one(scene, house_rule):
    started = []

    def each_turn(figure):
        started.append(figure.name)

    s = scene(plugins=house_rule(each_turn))
    s.game.free_turn(s.target)
    s.game.take_turn(s.attacker)
    assert started == ["Abe"]


@pytest.mark.rule("CO-10")
def test_under_liberty_each_turn_effects_come_once_a_round_and_may_bar_a_figure(scene, house_rule):
    started = []

    def each_turn(figure):
        started.append(figure.name)
        return figure.name == "Abe"

    s = scene("liberty", plugins=house_rule(each_turn))
    while s.game.state.in_round:
        s.step()
    assert sorted(started) == ["Abe", "Bart"]
    labels = [o.label for asked in s.script.asked for o in asked.options if o.figure is s.attacker]
    assert not labels


@pytest.mark.rule("CO-10")
@pytest.mark.parametrize(("variant", "after_moving"), [("liberty", True), ("no-name", False)])
def test_a_shot_is_after_moving_if_the_last_action_was_a_move(scene, variant, after_moving):
    s = scene(variant)
    s.game.chance = Seeded(1)

    def do(kind):
        offer = Offer("fidget", "Fidget", figure=s.attacker, kind=kind)
        s.game.turn(s.attacker, lambda: s.game.act(offer))

    do(Kind.MOVE)
    assert s.attacker.moved is after_moving
    do(Kind.OTHER)
    assert not s.attacker.moved


@pytest.mark.rule("CO-10")
@pytest.mark.parametrize("kind", [Kind.SHOOT, Kind.FIGHT])
def test_a_shot_or_a_blow_is_the_first_shot(scene, variant, kind):
    s = scene(variant, range=1)
    s.game.chance = Seeded(1)
    s.do(PASS, free=True)
    assert not s.game.state.first_shot
    s.game.act(s.game.offers(s.attacker, free=True, only=kind)[0])
    assert s.game.state.first_shot


@pytest.mark.rule("CO-11")
def test_a_free_turn_is_one_action_at_once(scene, variant):
    s = scene(variant, choices=["recover"])
    s.attacker.conditions.append(DAZED)
    s.game.free_turn(s.attacker)
    assert (s.attacker.conditions, s.game.state.actions) == ([], 1)
    assert [event.free for event in of_type(s, TurnStarted)] == [True]


@pytest.mark.rule("CO-11", "CO-24")
def test_a_figure_that_is_out_cold_gets_no_free_turn(scene):
    s = scene()
    s.attacker.conditions.append(KNOCKED_OUT)
    s.game.free_turn(s.attacker)
    assert not of_type(s, TurnStarted)


@pytest.mark.rule("CO-12")
def test_a_fuse_ends_after_up_to_three_further_activations_each_as_likely(scene):
    s = scene("liberty")
    further = Counter()
    for _ in range(800):
        s.game.light_fuse("the stick")
        s.game.burn_fuses()  # the activation in which it is lit
        count = 0
        while s.game.state.fuses:
            s.game.burn_fuses()
            count += 1
        further[count] += 1
    assert sorted(further) == [0, 1, 2, 3]
    assert all(160 < times < 240 for times in further.values())
    assert len(of_type(s, FuseEnded)) == 800


@pytest.mark.rule("CO-12")
def test_a_fuse_burns_down_in_play_and_no_side_is_told_when(scene, variant):
    s = scene(variant, scenario={"max_rounds": 50})
    s.game.light_fuse("the stick")
    assert s.view().snapshot()["fuses"] == ["the stick"]
    while not of_type(s, FuseEnded):
        s.step()
    assert s.game.state.round <= 4
    assert s.game.state.outcome is None


@pytest.mark.rule("CO-12", "CO-30")
def test_every_fuse_ends_before_the_game_does(scene, house_rule):
    def activate(game):
        return True

    def on_event(game, event):
        if isinstance(event, FuseEnded) and event.name == "second":
            s.hit(s.attacker, severity=Severity.DEAD, location="head")

    s = scene(plugins=house_rule(activate, on_event))
    s.game.light_fuse("first")
    s.game.light_fuse("second")
    s.target.conditions.append("dead")
    s.step()
    assert [type(event) for event in of_type(s, FuseEnded | GameEnded)] == [FuseEnded, FuseEnded, GameEnded]
    assert s.game.state.outcome.winners == ()


@pytest.mark.rule("CO-13")
def test_the_windows_open_in_order(scene, house_rule):
    opened = []

    def reactions(window):
        opened.append(window.when)

    def adjust_move(move):
        move.pauses.append(1)

    def move_and_fire(game, offer):
        game.move(s.attacker, game.space.route(s.attacker, (12, 18), 2))
        game.attack(shot(s).attack)

    s = scene(plugins=house_rule(reactions, adjust_move), drop=["no-name-nerve"])
    s.game.chance = Seeded(1)
    s.game.play_turn(Offer("go", "Go", figure=s.attacker, perform=move_and_fire))
    assert opened == [
        "before-turn",
        "along-move",
        "after-move",
        "attack-declared",
        "after-action",
        "after-turn",
    ]


@pytest.mark.rule("CO-13")
def test_reactions_nest(scene, house_rule):
    done = []

    def reactions(window):
        other = s.target if window.figure is s.attacker else s.attacker
        if window.when is When.BEFORE_TURN and not other.used:
            yield reaction(other, lambda game, _: game.turn(other, lambda: done.append(other.name)))

    s = scene(plugins=house_rule(reactions), choices=["react", "react"])
    s.game.turn(s.attacker, lambda: done.append("the turn itself"))
    assert done == ["Abe", "Bart", "the turn itself"]


@pytest.mark.rule("CO-13")
@pytest.mark.parametrize("when", [When.BEFORE_TURN, When.ATTACK_DECLARED])
def test_a_figure_that_can_no_longer_shoot_loses_its_shot(scene, house_rule, variant, when):
    def reactions(window):
        if window.when is when and not s.target.used:
            yield reaction(s.target, lambda game, _: game.impose(s.attacker, DAZED, because=None))

    s = scene(variant, plugins=house_rule(reactions), choices=["react"])
    s.game.play_turn(shot(s))
    assert not of_type(s, Rolled)
    assert len(of_type(s, Attacked)) == (when is When.ATTACK_DECLARED)
    assert "lost his chance" in s.text


@pytest.mark.rule("CO-13")
def test_a_figure_that_is_stopped_along_its_move_gets_no_farther(scene, house_rule):
    def adjust_move(move):
        move.pauses.append(2)

    def reactions(window):
        if window.when is When.ALONG_MOVE and not s.target.used:
            yield reaction(s.target, lambda game, _: game.impose(s.attacker, DAZED, because=None))

    s = scene(plugins=house_rule(adjust_move, reactions), choices=["react"])
    assert not s.game.move(s.attacker, s.game.space.route(s.attacker, (10, 30), 8))
    assert s.attacker.at == (10, 20)


@pytest.mark.rule("CO-13", "CO-24")
@pytest.mark.parametrize("condition", [None, "dazed", "ducked", "knocked-down", "knocked-out"])
def test_only_an_able_figure_is_offered_a_reaction(scene, house_rule, condition):
    def reactions(window):
        yield reaction(s.target, lambda game, offer: None)

    s = scene(plugins=house_rule(reactions))
    s.target.conditions += [condition] if condition else []
    s.game.window(When.AFTER_ACTION, s.attacker)
    assert len(s.script.asked) == (condition is None)
