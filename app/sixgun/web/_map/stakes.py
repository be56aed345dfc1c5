"""The JSON of what a game is played for: its objectives, the score and the round limit."""

from collections.abc import Sequence
from typing import Any

from sixgun.core import Game, hookspecs


def stakes_of(game: Game, onlookers: Sequence[str]) -> dict[str, Any]:
    """Return what all of `onlookers` may know of the stakes. With no onlookers, nothing is secret.

    The game need have no map. Other sides' `aims` come last. `score` is empty unless a side has scored,
    or points always decide.
    """
    state, scenario = game.state, game.rules.scenario
    known = [
        stake
        for found in game.hooks.each(hookspecs.stakes, game)
        for stake in found
        if stake.seen_by is None or all(side in stake.seen_by for side in onlookers)
    ]
    known.sort(key=lambda stake: bool(stake.sides and onlookers) and set(onlookers).isdisjoint(stake.sides))
    by_points = bool(scenario and scenario.victory == "points")
    scoring = [name for name, side in game.sides.items() if not side.neutral or name in state.points]
    return {
        "round": state.round,
        "last_round": game.max_rounds,
        "by_points": by_points,
        "score": [
            {"side": side, "points": state.points.get(side, 0)}
            for side in (scoring if by_points or state.points else ())
        ],
        "aims": [
            {
                **{key: getattr(stake, key) for key in ("name", "text", "status", "sides", "bearer")},
                "secret": stake.seen_by is not None and any(side not in stake.seen_by for side in game.sides),
            }
            for stake in known
        ],
    }
