"""Chance that a seed decides."""

import random

from .._model.chance import Draw, Throw


class Seeded:
    """The same seed gives the same game everywhere: `random()` is all that Python keeps stable."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._random = random.Random(seed).random
        self._used = 0

    def _seek(self, serial: int, needed: int) -> None:
        """An undone or resumed game picks the stream up where it left it."""
        if serial != self._used:
            if serial < self._used:
                self._random, self._used = random.Random(self._seed).random, 0
            for _ in range(serial - self._used):
                self._random()
        self._used = serial + needed

    def throw(self, request: Throw) -> tuple[int, ...]:
        self._seek(request.serial, request.dice)
        return tuple([int(self._random() * request.sides) + 1 for _ in range(request.dice)])

    def draw(self, request: Draw) -> str:
        self._seek(request.serial, 1)
        return request.cards[int(self._random() * len(request.cards))]
