"""Steps, rounds and fuses, and whom an exception in a step is blamed on."""

import pytest

from sixgun.core import (
    Deck,
    FuseEnded,
    Game,
    GameEnded,
    GameStarted,
    InputError,
    PluginFault,
    RoundStarted,
)
from sixgun.core._engine import flow


def one_step_a_round():
    def activate(game):
        game.end_round()
        return True

    return activate


def test_a_game_starts_once_and_each_round_starts_afresh(hooked):
    game, events = hooked(one_step_a_round()).setup.game(None, None), []
    game.listener = events.append
    abe = game.figures["Abe"]
    game.step()
    abe.acted, abe.moved, abe.used = True, True, ["spit"]
    game.step()
    assert [e for e in events if isinstance(e, GameStarted | RoundStarted)] == [
        GameStarted(),
        RoundStarted(1),
        RoundStarted(2),
    ]
    assert (abe.acted, abe.moved, abe.used, game.steps) == (False, False, [], 2)


@pytest.mark.rule("CO-30")
def test_a_game_is_given_100_rounds_by_default(scene):
    s = scene()
    game = Game(s.game.rules, s.game.state, space=lambda game: s.game.space, chance=None, decide=None)
    assert game.max_rounds == 100


@pytest.mark.rule("CO-30")
def test_the_last_round_is_played_to_its_end(hooked):
    def activate(game):
        if game.steps % 2 == 0:
            game.end_round()
        return True

    s = hooked(activate, scenario={"max_rounds": 2})
    assert (s.game.run().unfinished, s.game.state.round, s.game.steps) == (True, 2, 4)


def test_an_activation_provider_must_answer_true(hooked):
    def activate():
        return False

    with pytest.raises(PluginFault, match="activate must return True"):
        hooked(activate).step()


@pytest.mark.parametrize("new_round", [False, True])
def test_a_round_that_never_ends_is_a_fault(hooked, monkeypatch, new_round):
    def activate():
        return True

    monkeypatch.setattr(flow, "_MOST_STEPS_A_ROUND", 3)
    s = hooked(activate)
    if new_round:
        s.step()
        s.game.end_round()
    s.step(3)
    with pytest.raises(PluginFault, match="must end the round in time"):
        s.step()


@pytest.mark.parametrize(
    ("error", "blamed"),
    [
        (KeyError("gun"), True),
        (SystemExit(1), True),
        (InputError("a typo"), False),
        (PluginFault("other", "broken"), False),
        (BrokenPipeError(), False),
        (KeyboardInterrupt(), False),
    ],
)
def test_a_plugin_is_blamed_for_its_own_exceptions_only(hooked, error, blamed):
    def activate():
        raise error

    with pytest.raises(PluginFault if blamed else type(error)) as caught:
        hooked(activate).step()
    assert (caught.value.__cause__ if blamed else caught.value) is error


def test_an_exception_outside_any_plugin_is_left_as_it_is(scene):
    with pytest.raises(ZeroDivisionError):
        scene().game.guard(lambda: 1 / 0)


@pytest.mark.rule("CO-12")
@pytest.mark.parametrize(("cards_left", "delay"), [(None, 3), (4, 3), (2, 2), (0, 0)])
def test_a_fuse_burns_for_three_more_activations_at_most_and_never_outlasts_the_deck(
    hooked, heard, cards_left, delay
):
    s = hooked(cards=["burns on"] * delay)
    s.game.state.turn_deck = None if cards_left is None else Deck(["card"] * cards_left)
    s.game.light_fuse("the stick")
    for _ in range(delay):
        s.game.burn_fuses()
    assert s.view().fuses == ["the stick"]
    before = s.game.state.rolled
    s.game.burn_fuses()
    assert ([event.name for event in heard(s, FuseEnded)], s.game.state.rolled) == (["the stick"], before)


@pytest.mark.rule("CO-12")
def test_fuses_left_at_the_end_go_off_in_the_order_in_which_they_were_lit(hooked, heard):
    s = hooked(one_step_a_round(), scenario={"max_rounds": 1})
    for name in "abc":
        s.game.light_fuse(name)
    s.step()
    assert [event.name for event in heard(s, FuseEnded)] == ["a", "b", "c"]
    assert isinstance(s.events[-1], GameEnded)


def test_a_saved_game_may_have_drawn_a_hundred_million_dice_and_no_more(scene):
    game = scene().game
    game.restore(game.save() | {"rolled": 10**8})
    with pytest.raises(InputError, match="rolled"):
        game.restore(game.save() | {"rolled": 10**8 + 1})
