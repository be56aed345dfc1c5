"""The matrix's checks can fail: each catches a plugin that is written to break it."""

import pytest

from sixgun.api import Rules, load
from sixgun.testing import CheckFailed, inspect_game

VANDALS = {
    "of the Joker, not 1": "game.state.turn_deck.discards.append('the Joker')",
    "in a wall or off the table": "event.figure.at = (7.1, 20.0)",
    "overlap": "event.figure.at = game.friends(event.figure)[0].at",
    "is dead, and yet": "game.impose(event.figure, DEAD, because=None); game.turn(event.figure, list)",
}


@pytest.mark.parametrize("fault", VANDALS)
def test_a_broken_invariant_is_named_with_the_seed_and_the_mix(plugin, fault):
    vandal = plugin("vandal", f"@on(TurnEnded)\ndef spoil(game, event):\n    {VANDALS[fault]}")
    with pytest.raises(CheckFailed, match=f"{fault}.*seed 5.*vandal"):
        inspect_game(load("main-street", Rules(plugins=[vandal])), 5)


def test_a_secret_in_a_view_is_caught(plugin):
    source = """
        from sixgun.plugins.liberty.deck import hand_of

        @on(TurnStarted)
        def blab(game, event):
            game.state.markers["m"] = Marker(" ".join(hand_of(game, "Law")), "note")
    """
    with pytest.raises(CheckFailed, match="Outlaws can see"):
        inspect_game(load("main-street", Rules("liberty", plugins=[plugin("blab", source)])), 5)


def test_state_that_is_kept_outside_the_game_is_caught(plugin):
    source = """
        @hookimpl
        def adjust_roll(game, roll):
            roll.add("stowaway", 2 * hasattr(game, "stowaway"), None)

        @on(GameStarted)
        def stow(game, event):
            game.stowaway = True
    """
    setup = load("main-street", Rules(plugins=[plugin("stowaway", source)]))
    inspect_game(setup, 5)
    with pytest.raises(CheckFailed, match="it ends differently"):
        inspect_game(setup, 5, restore=True)
