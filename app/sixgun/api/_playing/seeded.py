"""`Seeded`, the source of dice and cards for a game that has a seed."""

import random

from sixgun.core import Draw, Throw


class Seeded:
    """Rolls dice and draws cards from a seed, with the same results in every version of Python.

    It calls only `Random.random`, the one method whose sequence Python promises to keep.
    """

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._random = random.Random(seed).random
        self._used = 0

    def _seek(self, serial: int, needed: int) -> None:
        """Move the random stream to position `serial`, as after an undo, and count `needed` more as used."""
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
