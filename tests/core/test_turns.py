"""Decisions, offers, actions and turns."""

import pytest

from sixgun.core import (
    DAZED,
    KNOCKED_OUT,
    PASS,
    Acted,
    Decision,
    Kind,
    Offer,
    Option,
    Turn,
    TurnEnded,
    TurnStarted,
    When,
    Where,
)

LEFT_OR_RIGHT = [Option("left", "Left"), Option("right", "Right")]


def fidget(figure, name="fidget", **keys):
    return Offer(name, name, figure=figure, **keys)


def test_each_side_s_decisions_are_numbered_apart(scene):
    s = scene()
    for side in ("Law", "Law", "Outlaws", None, "Law"):
        s.game.ask(Decision(side, "Which way?", LEFT_OR_RIGHT))
    assert [decision.serial for decision in s.script.asked] == [0, 1, 0, 0, 2]
    assert s.game.state.asked == {"Law": 3, "Outlaws": 1, "": 1}


@pytest.mark.parametrize(
    ("count", "unplayed", "needs_a_point", "asked"),
    [
        (2, False, False, True),
        (1, False, False, False),
        (2, True, False, False),
        (1, False, True, True),
        (2, True, True, True),
    ],
)
def test_a_side_is_asked_only_if_it_has_a_choice(scene, count, unplayed, needs_a_point, asked):
    s = scene()
    s.game.sides["Law"].unplayed = unplayed
    options = [Option("go", "Go", where=Where() if needs_a_point else None), Option("stay", "Stay")][:count]
    assert s.game.choose("Law", "Well?", options) is options[0]
    assert bool(s.script.asked) is asked


@pytest.mark.parametrize(
    ("where", "scenario", "point"),
    [(Where(), {}, (3, 4)), (None, {}, None), (Where(), {"table": None}, None)],
)
def test_a_point_is_kept_for_an_option_that_needs_one_on_a_map(scene, where, scenario, point):
    s = scene(scenario=scenario, choices=[("go", (3, 4))])
    chosen = s.game.choose("Law", "Well?", [Option("stay", "Stay"), Option("go", "Go", where=where)])
    assert (chosen.name, chosen.point) == ("go", point)


def test_the_table_is_asked_to_pick_among_words_and_figures(scene):
    s = scene(choices=["Bart"])
    assert s.game.ask_table("Who?", ["Nobody", s.target]) is s.target
    (asked,) = s.script.asked
    assert (asked.side, [option.figure for option in asked.options]) == (None, [None, s.target])


def test_pass_comes_first_and_a_forbidden_offer_is_tallied_and_left_out(hooked):
    def offers(turn):
        return [fidget(turn.figure, name) for name in ("spit", "whistle")]

    def adjust_offer(offer):
        if offer.name == "spit":
            offer.forbidden = "X-1"

    s = hooked(offers, adjust_offer)
    offered = s.offered()
    assert (offered[0], "whistle" in offered, "spit" in offered) == (PASS, True, False)
    assert s.game.tally["X-1"] == 1


def test_only_an_offer_that_is_once_a_round_is_used_up(hooked):
    def offers(turn):
        yield fidget(turn.figure, "spit", once_a_round=True)
        yield fidget(turn.figure, "whistle")

    s = hooked(offers)
    s.do("spit")
    s.do("whistle")
    assert s.attacker.used == ["spit"]
    assert {"spit", "whistle"} & set(s.offered()) == {"whistle"}


@pytest.mark.parametrize("free", [False, True])
def test_an_attack_is_free_in_a_free_turn(scene, free):
    s = scene()
    assert {o.attack.free for o in s.game.offers(s.attacker, free=free, only=Kind.SHOOT)} == {free}


def test_a_turn_measures_its_targets_and_contacts_once(scene):
    s = scene(range=1)
    turn = Turn(s.game, s.attacker)
    for _ in range(2):
        assert [figure for figure, _ in turn.targets] == turn.engaged == [s.target]
        s.target.at = (30, 18)
        s.target.conditions.append(KNOCKED_OUT)


def test_at_a_real_table_a_turn_learns_of_contacts_as_they_are_told(scene):
    s = scene(scenario={"table": None}, choices=["Bart"])
    turn = Turn(s.game, s.attacker)
    assert turn.engaged == []
    s.game.space.within(s.attacker, 0, [s.target])
    assert turn.engaged == [s.target]


@pytest.mark.parametrize(
    ("keys", "actions", "announced", "windows"),
    [({}, 1, 1, [When.AFTER_ACTION]), ({"name": PASS}, 0, 1, []), ({"grants_turn": True}, 0, 0, [])],
)
def test_a_pass_is_no_action_and_a_granted_turn_is_only_performed(
    hooked, heard, keys, actions, announced, windows
):
    opened, done = [], []

    def reactions(window):
        opened.append(window.when)

    s = hooked(reactions)
    pay, perform = (lambda game, offer, word=word: done.append(word) for word in ("paid", "performed"))
    s.game.act(fidget(s.attacker, costs=(pay,), perform=perform, **keys))
    assert done == ["paid", "performed"]
    assert (s.game.state.actions, len(heard(s, Acted)), opened) == (actions, announced, windows)


@pytest.mark.rule("CO-10")
def test_a_move_counts_through_a_pass_and_until_the_end_of_the_next_action(scene):
    s, during, after = scene("liberty"), [], []
    for keys in ({"name": PASS}, {}, {"kind": Kind.MOVE}, {"name": PASS}, {}):
        s.game.act(fidget(s.attacker, perform=lambda game, offer: during.append(offer.figure.moved), **keys))
        after.append(s.attacker.moved)
    assert during == [False, False, True, True, True]
    assert after == [False, False, True, True, False]


@pytest.mark.parametrize(
    ("decline", "choices", "taken"), [("No", [], False), ("No", ["fidget"], True), (None, [], True)]
)
def test_a_follow_up_is_part_of_the_action_and_may_be_declined(scene, heard, decline, choices, taken):
    s, done = scene(choices=choices), []
    offer = fidget(s.target, perform=lambda game, offer: done.append(offer))
    assert s.game.follow_up("And then?", [], decline) is None
    assert s.game.follow_up("And then?", [offer], decline) is (offer if taken else None)
    assert (done, heard(s, Acted)) == ([offer] * taken, [])
    assert [decision.side for decision in s.script.asked] == (["Outlaws"] if decline else [])


@pytest.mark.parametrize(
    ("used_up", "conditions", "goes_on"),
    [(False, [], True), (True, [], False), (False, [KNOCKED_OUT], False)],
)
def test_a_turn_goes_on_unless_an_effect_uses_it_up_or_fells_the_figure(hooked, used_up, conditions, goes_on):
    def each_turn(figure):
        figure.conditions += conditions
        return used_up

    s = hooked(each_turn)
    assert (s.game.start_turn(s.attacker), s.attacker.acted) == (goes_on, used_up)


@pytest.mark.parametrize(("give", "free"), [("take_turn", False), ("free_turn", True)])
def test_a_turn_s_offers_and_events_say_whether_it_is_free(hooked, heard, give, free):
    s = hooked()
    getattr(s.game, give)(s.attacker)
    assert [event.free for event in heard(s, TurnStarted | TurnEnded)] == [free, free]
    assert [event.offer.turn.free for event in heard(s, Acted)] == [free]


def test_a_figure_knocked_out_before_its_turn_has_had_it(hooked):
    def reactions(window):
        window.figure.conditions.append(KNOCKED_OUT)

    s = hooked(reactions)
    s.game.turn(s.attacker, pytest.fail)
    assert s.attacker.acted


@pytest.mark.parametrize(("condition", "depths"), [(DAZED, [1]), (KNOCKED_OUT, [])])
def test_a_figure_that_is_awake_is_activated_early_by_the_hook(hooked, heard, condition, depths):
    seen = []

    def activate_early(game):
        seen.append(game.depth)
        return True

    s = hooked(activate_early)
    s.attacker.conditions.append(condition)
    s.game.activate_early(s.attacker)
    assert (seen, s.game.depth, heard(s, TurnStarted)) == (depths, 0, [])


def test_with_no_such_hook_an_early_activation_is_a_free_turn(scene, heard):
    s = scene("liberty")
    s.game.activate_early(s.attacker)
    assert [event.free for event in heard(s, TurnStarted)] == [True]
