import textwrap
import tomllib

import pytest


@pytest.fixture
def staged(scene):
    """A scene, with no morale, whose scenario also holds this TOML."""

    def make(text, *args, scenario=None, drop=("no-name-nerve",), **kwargs):
        written = tomllib.loads(textwrap.dedent(text))
        return scene(*args, scenario=written | (scenario or {}), drop=drop, **kwargs)

    return make


@pytest.fixture
def outcome():
    """How a scene's game stands, once the Joker has ended its round."""

    def after_the_joker(play):
        play.script.cards.append("Joker")
        play.step()
        if play.game.state.declared:  # a game that is won as the round starts turns no card
            play.script.cards.clear()
        return play.game.state.outcome

    return after_the_joker
