"""Who reacts first, what a reaction interrupts, and what a side learns from being asked."""

import pytest

from sixgun.core import (
    DAZED,
    DEAD,
    KNOCKED_OUT,
    Acted,
    Attack,
    AttackEnded,
    GunState,
    InputError,
    Kind,
    Offer,
    Sight,
    Situation,
    When,
    Window,
)

pytestmark = pytest.mark.rule("CO-13")


def reaction(figure, perform=lambda game, offer: None, **keys):
    return Offer("react", "React", figure=figure, perform=perform, **keys)


def shot(s):
    return s.game.offers(s.attacker, free=True, only=Kind.SHOOT)[0]


def resolve_attack():
    return []


@pytest.mark.parametrize(
    ("priority", "cards", "order"),
    [
        (1, [], ["Bart", "Abe"]),
        (-1, [], ["Abe", "Bart"]),
        (0, ["Law"], ["Abe", "Bart"]),
        (0, ["Outlaws"], ["Bart", "Abe"]),
    ],
)
def test_the_higher_priority_goes_first_and_only_a_tie_is_drawn_for(hooked, heard, priority, cards, order):
    s = hooked(choices=["react", "react"], cards=cards)
    before = s.game.state.rolled
    assert s.game.react([reaction(s.attacker), reaction(s.target, priority=priority)]) is True
    assert [event.figure.name for event in heard(s, Acted)] == order
    assert s.game.state.rolled - before == len(cards)


def test_a_side_is_offered_its_own_reactions_and_declines_by_default(hooked, heard):
    s = hooked()
    offer = reaction(s.target)
    assert s.game.react([offer], prompt="Draw?") is False
    (asked,) = s.script.asked
    assert (asked.side, asked.prompt, asked.options[1:], heard(s, Acted)) == ("Outlaws", "Draw?", [offer], [])


@pytest.mark.parametrize(
    ("condition", "in_a_window", "acts"),
    [("broken", True, True), (DAZED, True, False), (DAZED, False, True), (KNOCKED_OUT, False, False)],
)
def test_the_slower_figure_must_still_be_able_in_a_window_and_otherwise_awake(
    hooked, heard, condition, in_a_window, acts
):
    s = hooked(choices=["react", "react"])
    faster = reaction(s.attacker, lambda game, offer: s.target.conditions.append(condition), priority=1)
    s.game.react([faster, reaction(s.target)], Window(When.AFTER_TURN, s.attacker) if in_a_window else None)
    assert (s.target in [event.figure for event in heard(s, Acted)]) is acts


@pytest.fixture
def interrupted(hooked):
    """A scene in which every shot misses, and Bart reacts once, at `when`, with `deed(scene)`."""

    def make(when, deed, *hooks, **keys):
        def reactions(window):
            if window.when is when and not s.target.used:
                yield reaction(s.target, lambda game, offer: deed(s), once_a_round=True)

        s = hooked(reactions, resolve_attack, *hooks, choices=["react"], **keys)
        return s

    return make


def test_a_dazed_figure_keeps_an_action_that_was_not_offered_for_a_turn(interrupted, heard):
    s = interrupted(When.BEFORE_TURN, lambda s: s.attacker.conditions.append(DAZED))
    s.game.play_turn(Offer("groan", "Groan", figure=s.attacker))
    assert [event.offer.name for event in heard(s, Acted)] == ["react", "groan"]


@pytest.mark.parametrize("when", [When.BEFORE_TURN, When.ATTACK_DECLARED])
def test_a_shot_that_is_still_possible_is_measured_again(interrupted, heard, when):
    s = interrupted(when, lambda s: setattr(s.target, "at", (17, 18)))
    s.game.play_turn(shot(s))
    assert [event.attack.situation.range for event in heard(s, AttackEnded)] == [7]
    assert ("goes on with his attack" in s.text) is (when is When.ATTACK_DECLARED)


@pytest.mark.parametrize("when", [When.BEFORE_TURN, When.ATTACK_DECLARED])
def test_a_shot_is_lost_with_its_gun_though_another_is_ready(interrupted, heard, when):
    def jam(s):
        offer.attack.weapon.state = GunState.JAMMED

    s = interrupted(when, jam, attacker="pistol rifle")
    s.game.play_turn(offer := shot(s))
    assert (heard(s, AttackEnded), s.game.state.first_shot) == ([], False)


def test_a_declared_shot_is_lost_if_its_target_ducks_out_of_sight(interrupted, heard):
    def adjust_situation(target, situation):
        if target.used:
            situation.sight = Sight.DUCKED

    s = interrupted(When.ATTACK_DECLARED, lambda s: None, adjust_situation)
    s.game.attack(shot(s).attack)
    assert not heard(s, AttackEnded)


def test_a_declared_attack_need_not_be_paid_for_again(interrupted, heard):
    def adjust_offer(turn, offer):
        if not turn.free:
            offer.forbidden = "X-1"

    s = interrupted(When.ATTACK_DECLARED, lambda s: None, adjust_offer)
    s.game.attack(shot(s).attack)
    assert heard(s, AttackEnded)


def test_a_dead_attacker_is_not_said_to_have_lost_his_chance(interrupted, heard):
    s = interrupted(When.ATTACK_DECLARED, lambda s: s.attacker.conditions.append(DEAD))
    s.game.attack(shot(s).attack)
    assert not heard(s, AttackEnded)
    assert "chance" not in s.text


@pytest.mark.parametrize(
    ("hidden", "at", "shows_attack"), [("", (10, 18), True), ("Bart", (10, 18), False), ("Abe", None, False)]
)
def test_a_window_shows_a_side_no_concealed_figure(hooked, hide, hidden, at, shows_attack):
    def reactions():
        yield reaction(s["Cal"])

    s = hooked(reactions, hide(hidden), others=[{"name": "Cal", "side": "Town", "at": [20, 5]}])
    attack = Attack(s.attacker, s.target, s.attacker.weapons[0], Kind.SHOOT, Situation(5))
    s.game.window(When.ATTACK_DECLARED, s.attacker, attack)
    (asked,) = s.script.asked
    assert (asked.window.figure.at, asked.window.attack) == (at, attack if shows_attack else None)


def test_nobody_reacts_to_an_attack_that_is_only_supposed(hooked):
    def reactions():
        yield reaction(s.target)

    s = hooked(reactions)
    s.game.supposed = True
    s.game.window(When.AFTER_TURN, s.attacker)
    assert not s.script.asked


def test_a_window_stays_open_while_anybody_reacts_but_for_50_reactions_at_most(hooked, heard):
    def reactions(window):
        if window.when is When.AFTER_TURN:
            yield reaction(s.target)

    s = hooked(reactions, choices=["react"] * 50)
    s.game.window(When.AFTER_TURN, s.attacker)
    assert len(s.script.asked) == len(heard(s, Acted)) == 50


def test_interruptions_nest_50_deep_at_most(scene):
    s, depths = scene(), []

    def again():
        depths.append(s.game.depth)
        s.game.interrupt(again)

    with pytest.raises(InputError, match="50 deep"):
        again()
    assert depths == list(range(51))
