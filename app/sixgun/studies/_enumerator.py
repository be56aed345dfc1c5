"""A source of chance that enumerates every outcome of the dice and cards.

The code that asks for chance is run once for each outcome, in a depth-first search: each run repeats the
previous answers up to the last fork that has an untried branch.
"""

import itertools
import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from fractions import Fraction
from typing import Any, TypeVar, cast

from sixgun.core import Draw, Throw

T = TypeVar("T")

_MOST_DICE_THROWN_IN_FULL = 2
"""A throw of more dice than this is decided lazily, by `_LazyDice`."""


class NotExact(BaseException):
    """The outcomes are too many, or depend on cards that `deal` did not track.

    This is a `BaseException` so that a plugin's `except Exception` does not catch it.
    """


class Enumerator:
    """A source of chance that tries every outcome. `budget` limits the total number of runs."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self._taken: list[int] = []
        self._widths: list[int] = []
        self._depth = 0
        self._ways, self._out_of = 1, 1
        self._dealt_cards: set[str] = set()
        self._dealt = False

    def each_outcome(self, run: Callable[[], T]) -> Iterator[tuple[T, Fraction]]:
        """Yield the result and probability of `run` for each outcome. `run` must reset its own state."""
        self._taken, self._widths = [], []
        taken, widths = self._taken, self._widths
        dealt_before = bool(self._dealt_cards)
        while True:
            self.budget -= 1
            if self.budget < 0:
                raise NotExact
            self._depth, self._ways, self._out_of, self._dealt = 0, 1, 1, dealt_before
            yield run(), Fraction(self._ways, self._out_of)
            while taken and taken[-1] + 1 == widths[-1]:
                del taken[-1], widths[-1]
            if not taken:
                return
            taken[-1] += 1

    @property
    def breadth(self) -> int:
        """How many outcomes there would be if every run forked as the last one did."""
        return math.prod(self._widths)

    def fork(self, weights: Sequence[int]) -> int:
        """Return the index of the branch that this run takes, given each branch's positive weight."""
        if len(weights) == 1:
            return 0
        if self._depth == len(self._taken):
            self._taken.append(0)
            self._widths.append(len(weights))
        branch = self._taken[self._depth]
        self._depth += 1
        self._ways *= weights[branch]
        self._out_of *= sum(weights)
        return branch

    def expect(self, outcomes: int) -> None:
        """Raise `NotExact` at once if the next forks are new, and have more `outcomes` than the budget."""
        if self._depth == len(self._taken) and outcomes - 1 > self.budget:
            raise NotExact

    def throw(self, request: Throw) -> tuple[int, ...]:
        """Return this run's faces for a throw of dice."""
        if request.dice > _MOST_DICE_THROWN_IN_FULL:
            return cast("tuple[int, ...]", _LazyDice(self, request.dice, request.sides))
        self.expect(request.sides**request.dice)
        even = (1,) * request.sides
        return tuple([self.fork(even) + 1 for _ in range(request.dice)])

    def draw(self, request: Draw) -> str:
        """Return this run's card for a draw. Raise `NotExact` if `deal` has taken from the same deck."""
        if self._dealt and not self._dealt_cards.isdisjoint(request.cards):
            raise NotExact
        counts = Counter(request.cards)
        return list(counts)[self.fork(list(counts.values()))]

    def deal(self, cards: Sequence[str], count: int, sort: Callable[[str], Hashable]) -> list[str]:
        """Deal a representative hand, forking once for each set of `sort` values that a hand could contain.

        The exact cards dealt are not tracked, so a later draw from the same deck raises `NotExact`.
        """
        sorts: dict[Hashable, list[str]] = {}
        for card in cards:
            sorts.setdefault(sort(card), []).append(card)
        piles = list(sorts.values())
        hands = [(held, ways) for held in _subsets(piles) if (ways := _count_hands_using_all(held, count))]
        held = hands[self.fork([ways for _, ways in hands])][0]
        self._dealt_cards, self._dealt = self._dealt_cards.union(cards), True
        return ([pile[0] for pile in held] + [card for pile in held for card in pile[1:]])[:count]


def _subsets(piles: Sequence[T]) -> Iterator[tuple[T, ...]]:
    return (some for size in range(len(piles) + 1) for some in itertools.combinations(piles, size))


def _count_hands_using_all(piles: Sequence[list[str]], count: int) -> int:
    """Count the hands of `count` cards from `piles` that use every pile, by inclusion-exclusion."""
    return sum(
        (-1 if (len(piles) - len(some)) % 2 else 1) * math.comb(sum(map(len, some)), count)
        for some in _subsets(piles)
    )


class _LazyDice(Sequence[int]):
    """A throw of many dice whose faces are decided only when a rule reads them.

    Counting the 6s of twelve dice forks 13 ways, where deciding all their faces would fork 6,188 ways. So no
    rule has to declare which faces matter. Iteration gives the dice sorted by face.
    """

    def __init__(self, enumerator: Enumerator, dice: int, sides: int) -> None:
        self._fork, self._expect = enumerator.fork, enumerator.expect
        self._dice = self._unknown = dice
        self._uncounted_faces = list(range(1, sides + 1))
        self._counts: dict[int, int] = {}
        self._placed: dict[int, int] = {}

    def __len__(self) -> int:
        return self._dice

    def count(self, value: Any) -> int:
        """Return how many dice show the face `value`, forking on that number the first time."""
        if value in self._uncounted_faces:
            self._uncounted_faces.remove(value)
            left, others = self._unknown, len(self._uncounted_faces)
            ways = [math.comb(left, k) * others ** (left - k) for k in range(left + 1)] if others else [1]
            self._counts[value] = self._fork(ways) if others else left
            self._unknown -= self._counts[value]
        return self._counts.get(value, 0)

    def __contains__(self, value: object) -> bool:
        return self.count(value) > 0

    def __iter__(self) -> Iterator[int]:
        rest = self._unassigned_faces()
        loose = iter(sorted(rest.elements()))
        self._placed = {index: self._placed.get(index) or next(loose) for index in range(self._dice)}
        return iter(self._placed.values())

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return tuple(self[each] for each in range(self._dice)[index])
        index = range(self._dice)[index]
        if index not in self._placed:
            rest = self._unassigned_faces()
            self._placed[index] = list(rest)[self._fork(list(rest.values()))]
        return self._placed[index]

    def _unassigned_faces(self) -> Counter[int]:
        """Decide how many dice show each face, and return the faces not yet assigned to a particular die."""
        if faces := len(self._uncounted_faces):
            self._expect(math.comb(self._unknown + faces - 1, faces - 1))
        for face in list(self._uncounted_faces):
            self.count(face)
        return Counter(self._counts) - Counter(self._placed.values())
