"""The effects `give` and `take`, by which a house rule or a game master hands out tokens."""

from collections.abc import Iterator

from sixgun.core import (
    Effect,
    Figure,
    Game,
    InputError,
    Tone,
    Vocabulary,
    look_up,
    normalise,
    structure,
    with_article,
)

from . import tokens
from .definitions import Definitions
from .state import ObjectivesState, Options


def _read_token(value: object, words: Vocabulary) -> str:
    """Read the name of a token or of its sort: `Gold 2`, or `Gold` for any."""
    name = structure(str, value)
    sort, _, number = name.rpartition(" ")
    numbered = number.isdigit() and normalise(name) not in (
        normalise(i.name) for i in words.rules.items("tokens")
    )
    words.one("token", sort if numbered else name)
    return name


def _tokens_called(game: Game, name: str) -> list[str]:
    defined = game.options(Definitions).tokens.values()
    known = look_up("token", name, [*(token.sort for token in defined), *(token.name for token in defined)])
    return [token.name for token in defined if known in (token.name, token.sort)]


@Effect(lambda token: f"is given {with_article(token)}", _read_token)
def give(game: Game, figure: Figure, value: str) -> Iterator[None]:
    """Give the figure a token, wherever it is; if its hands are full, at its feet."""
    state, named = game.part(ObjectivesState), _tokens_called(game, value)
    if figure.down or not figure.present:
        raise InputError(f"{figure} is in no state to take anything")
    lost = [token for token, name in state.bearers.items() if name == figure.name or game.figures[name].gone]
    if not (left := [token for token in named if token not in (*lost, *state.delivered)]):
        raise InputError(f"there is no {value} left to give to {figure}")
    yield
    token = min(left, key=lambda each: (each in state.bearers, each in game.state.markers))
    for inside in state.locked.values():
        inside[:] = [each for each in inside if each != token]
    if tokens.has_a_free_hand(state, game.options(Options), figure):
        tokens.take(game, figure, token)
    else:
        tokens.put_on_table(game, token, figure)
        game.say("At {name}'s feet lies {token}.", figure, tone=Tone.SEQUEL, token=with_article(token))


@Effect(lambda token: f"loses {with_article(token)}", _read_token)
def take(game: Game, figure: Figure, value: str) -> Iterator[None]:
    """Take a token from the figure. It is then off the table, until an effect gives it to someone."""
    state, named = game.part(ObjectivesState), _tokens_called(game, value)
    if figure.gone or not (held := [token for token in state.carried_by(figure.name) if token in named]):
        raise InputError(f"{figure} has no {value}")
    yield
    del state.bearers[held[0]]
    game.say("{who} loses {token}.", figure, tone=Tone.SEQUEL, token=with_article(held[0]))


ALL = (give, take)
"""Every effect of this module, for the manifest."""
