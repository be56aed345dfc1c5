"""The mark: what an attack provider is given as the target of an attack that has no victim.

It is a `Figure`, since providers and add-ons expect one, but it is never among the game's figures.
"""

import contextlib
import copy
from collections.abc import Callable, Iterator
from typing import Any, cast

from attrs import evolve

from sixgun.core import Figure, Game, Situation, Space

_CONTACT_INCHES = 0.8


@contextlib.contextmanager
def set_up_mark(game: Game, figure: Figure, at: Figure | float | None) -> Iterator[Figure]:
    """Make a mark for `figure`, about which the game's Space answers until the block ends.

    `at` is a figure that the mark is a copy of, or the inches to a mark in the open, or None for a mark that
    is in contact.
    """
    if isinstance(at, Figure):
        mark, situation = copy.deepcopy(at), game.space.situation(figure, at)
    else:
        mark = Figure("the mark", figure.side, figure.class_, actor=False, counts=False, at=figure.at)
        situation = Situation(_CONTACT_INCHES, contact=True) if at is None else Situation(at)
    mark.cannot["move"] = ""  # so it cannot dodge
    space = game.space
    game.space = cast(Space, _SpaceWithMark(space, mark, at if isinstance(at, Figure) else figure, situation))
    try:
        yield mark
    finally:
        game.space = space


class _SpaceWithMark:
    """A Space that answers for the mark, so that a real table is never asked about it.

    Nobody is near a mark, or in the way. Other questions about it are put about `model`: the figure that it
    copies, or else the attacker.
    """

    def __init__(self, space: Space, mark: Figure, model: Figure, situation: Situation) -> None:
        self._space, self._mark, self._model = space, mark, model
        self.mapped = space.mapped
        self._answers: dict[str, Callable[[], object]] = {
            "situation": lambda: evolve(situation),
            **dict.fromkeys(("contacts", "between", "within"), list),
        }
        if mark.name != model.name:
            self._answers |= {
                "distance": lambda: situation.range,
                "bearing": lambda: model.facing,
                "going": lambda: "open",
                "clear": lambda: True,
                "face": lambda: None,
                **dict.fromkeys(("terrain", "terrain_between"), list),
                **dict.fromkeys(("crosses", "inside", "by_cover"), bool),
            }

    def __getattr__(self, name: str) -> Any:
        method = getattr(self._space, name)

        def answer(*args: object, **keys: object) -> object:
            if name in self._answers and any(arg is self._mark for arg in args):
                return self._answers[name]()
            return method(*[self._model if arg is self._mark else arg for arg in args], **keys)

        return answer if callable(method) else method
