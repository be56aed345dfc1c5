"""Offers and performs the custom actions of a file's `[[actions]]`."""

from collections.abc import Iterator

from sixgun.core import Figure, Game, Offer, Sight, Turn, hookimpl

from .definitions import Definitions
from .execution import announce, applies, carry_out
from .state import Moment


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    figure = turn.figure
    for key, action in game.options(Definitions).actions.items():
        if not turn.wants(action.kind) or not (figure.able and figure.human):
            continue
        seen = (
            [(t, where.range) for t, where in turn.targets if where.sight is Sight.CLEAR]
            if action.target
            else [(None, 0.0)]
        )
        for target, inches in seen:
            if applies(action, _action_moment(game, figure, target, inches)):
                label = f"{action.name}: {target}" if target else action.name
                yield Offer(
                    key,
                    label,
                    figure=figure,
                    value=target,
                    kind=action.kind,
                    perform=_perform_action,
                    tags=("idle",),
                )


def _action_moment(game: Game, figure: Figure, target: Figure | None, inches: float | None = None) -> Moment:
    """Return the moment of `figure` taking a custom action, against a `target` that is `inches` away."""
    return Moment(game, figure, target and figure, target, details={"range": inches if target else None})


def _perform_action(game: Game, offer: Offer) -> None:
    action, moment = (
        game.options(Definitions).actions[offer.name],
        _action_moment(game, offer.figure, offer.value),
    )
    words = "{name} chooses {title}, against {target}." if offer.value else "{name} chooses {title}."
    announce(action, moment, words)
    carry_out(action, moment)
