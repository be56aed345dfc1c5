"""`Paired`: how one measure differed between two arms, over games that were played in pairs."""

from collections import Counter

from ._luck import Luck, LuckModel
from ._statistics import margin, sign_flip_p_value, stopping_margin

_STEPS_IN_ONE = 16
"""A difference less its luck is rounded to this fraction for the test, which counts in whole numbers."""


class Paired:
    """The differences in one measure. If `lucky`, each is taken less the part that luck explains."""

    def __init__(self, *, lucky: bool) -> None:
        self._model = LuckModel() if lucky else None
        self._scale = _STEPS_IN_ONE if lucky else 1
        self._amounts: Counter[int] = Counter()
        self._total, self._luck = 0, 0.0

    def add(self, difference: int, luck: Luck) -> None:
        """Count a pair of games, given how they differed in the measure and in luck."""
        explained = self._model.explain(difference, luck) if self._model else 0.0
        self._amounts[round((difference - explained) * self._scale)] += 1
        self._total += difference
        self._luck += explained

    @property
    def luck(self) -> float:
        """The mean of what was subtracted."""
        return self._luck / self._amounts.total()

    @property
    def change(self) -> float:
        """The mean difference, less luck."""
        return (self._total - self._luck) / self._amounts.total()

    def p_value(self) -> float:
        return sign_flip_p_value(self._amounts)

    def margin(self, among: int) -> float:
        """Return the half-width of the interval for `change`, as one of `among` that hold together."""
        return margin(self._amounts, among, self._scale)

    def stopping_margin(self, among: int) -> float:
        """Return the half-width by which to decide whether to stop. It is never less than `margin`."""
        return stopping_margin(self._amounts, among, self._scale)
