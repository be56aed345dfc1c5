"""The facts about zones, tokens and locks that a house rule's `when` can test."""

from sixgun.core import Downed, Figure, Game, Imposed, hookimpl, normalise, on
from sixgun.plugins.house_rules import Moment

from .definitions import Definitions
from .state import ObjectivesState
from .zones import Escaped, is_in

Names = tuple[str, ...]


def zone(moment: Moment, figure: Figure, value: Names) -> bool:
    """Of a figure: an open zone that it is in, or has just fallen in or left by."""
    game, event = moment.game, moment.details.get("event")
    if isinstance(event, Escaped) and event.figure is figure and normalise(event.zone) in value:
        return True
    names = [name for name in game.options(Definitions).zones if normalise(name) in value]
    return any(is_in(game, figure, name, fallen=_has_just_fallen(moment, figure)) for name in names)


def token(moment: Moment, figure: Figure) -> list[str]:
    """Of a figure: a token that it carries, or has just dropped in going down."""
    state = moment.game.part(ObjectivesState)
    dropped = state.last_carried.get(figure.name, []) if _has_just_fallen(moment, figure) else []
    tokens = moment.game.options(Definitions).tokens
    return [tokens[name].sort for name in (*state.carried_by(figure.name), *dropped)]


def _has_just_fallen(moment: Moment, figure: Figure) -> bool:
    return isinstance(event := moment.details.get("event"), Downed) and event.figure is figure


@hookimpl(specname="on_event", tryfirst=True)
@on(Imposed)
def note_tokens_of_the_fallen(game: Game, event: Imposed) -> None:
    if event.figure.down:
        state = game.part(ObjectivesState)
        state.last_carried[event.figure.name] = state.carried_by(event.figure.name)


def tokens_left(game: Game) -> int:
    """How many tokens have yet to be delivered or carried off."""
    state = game.part(ObjectivesState)
    gone = sum(game.figures[bearer].gone for bearer in state.bearers.values())
    return len(game.options(Definitions).tokens) - len(state.delivered) - gone


def lock(game: Game) -> list[str]:
    """A lock that is still shut."""
    return list(game.part(ObjectivesState).locked)


ALL = (zone, token, tokens_left, lock)
"""Every fact of this module, for the manifest."""
