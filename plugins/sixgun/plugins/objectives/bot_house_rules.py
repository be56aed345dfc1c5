"""Bots' goals at the tokens, locks and exits for which a house rule gives points or a win."""

from collections.abc import Iterator

from attrs import evolve

from sixgun.core import Figure, Goal, View
from sixgun.plugins.house_rules import scoring_worth

from . import bot_goals
from .definitions import Definitions
from .locks import Unlocked
from .state import ObjectivesState, Options
from .tokens import Taken, has_a_free_hand
from .zones import Escaped, exits

_LEAVE_WORTH = 0.8


def goals(view: View, figure: Figure) -> Iterator[Goal]:
    state = view.part(ObjectivesState)
    if scoring_worth(view, figure, Escaped.type) > 0:
        for zone in exits(view, figure.side):
            yield from bot_goals.toward(view, zone, _LEAVE_WORTH)
    if state.locked and scoring_worth(view, figure, Unlocked.type) > 0:
        for lock in state.locked:
            yield from bot_goals.to_open(view, figure, lock)
    if has_a_free_hand(state, view.options(Options), figure):
        wanted: dict[str, bool] = {}
        for name, token in view.options(Definitions).tokens.items():
            if name not in state.bearers and name not in state.delivered:
                if token.sort not in wanted:
                    wanted[token.sort] = _worth_of_carrying(view, figure, name) > 0
                yield from bot_goals.to_fetch(view, figure, name) if wanted[token.sort] else ()


def _worth_of_carrying(view: View, figure: Figure, token: str) -> float:
    """Return what a figure gains by picking up a token, and then taking it to the best place or away."""
    state = view.part(ObjectivesState)
    carrying = evolve(state, bearers=state.bearers | {token: figure.name})
    ends = (None, Escaped.type) if exits(view, figure.side) else (None,)
    gains = (scoring_worth(view, figure, end, carrying) - scoring_worth(view, figure, end) for end in ends)
    return scoring_worth(view, figure, Taken.type, carrying) + sum(gains)
