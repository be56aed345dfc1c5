"""The rows of the table of effects, the thresholds by which a cell is odd, and their wording."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import attrs
from attrs import frozen

from sixgun.core import listing

HOME = "home"
"""The name of the home game's cell."""

LEAST_CHANGE = 0.01
"""An add-on that changes a chance by less than this does nothing."""
HOPELESS = 0.02
"""A chance below this is hopeless, and one that is as near to 1 is certain."""
MOST_TIMES = 2
"""A strength is far out of line if it is more than so many times that at home, or so many times less."""
LEAST_GAP = 0.1
"""Strengths that differ by no more than this are in line, whatever their ratio."""


@frozen
class Cell:
    """A scene's chance without an add-on and with it, under one provider."""

    without: float | None
    """None where the thing cannot happen without the add-on."""
    with_: float
    trials: int
    """The number of seeded trials behind a chance, or 0 if both are exact."""
    odd: str = ""
    """What is odd about the effect, if anything is."""
    ruling: str = ""
    """The ID of the rule that says why."""

    def strength(self, home: "Cell") -> float:
        """Return the change as a share of the greater chance; or all of it, for what is new at `home`."""
        before = self.without or 0.0
        change, new = self.with_ - before, (home.without or 0.0) < HOPELESS
        return change if new or not change else change / max(before, self.with_)

    def oddity(self, home: "Cell", *, of_a_rule: bool) -> str:
        """Return what is odd about the effect. `of_a_rule` says that the measure is a rule taking effect."""
        before = self.without or 0.0
        if abs(self.with_ - before) < LEAST_CHANGE:
            return "does nothing"
        if self.with_ < HOPELESS <= before:
            return "hopeless"
        if self.with_ > 1 - HOPELESS >= before and not of_a_rule:
            return "certain"
        here, at_home = self.strength(home), home.strength(home)
        weaker, stronger = sorted([abs(here), abs(at_home)])
        apart = stronger > MOST_TIMES * weaker and stronger - weaker > LEAST_GAP
        return "out of line" if apart or here * at_home < 0 else ""

    def figures(self, arrow: str = "->") -> str:
        """Return the chances in per cent, such as `42 -> 31`, with a `~` if they are sampled."""
        chances = [
            f"{100 * chance:.0f}" for chance in (self.without or None, self.with_) if chance is not None
        ]
        return "~" * bool(self.trials) + f" {arrow} ".join(chances)


@frozen
class Row:
    """One reference scene of an add-on, measured at home and under other providers."""

    add_on: str
    scene: str
    """The scene's title, which says what the chance is of."""
    home: Mapping[str, str]
    """The home game's provider for each slot."""
    cells: Mapping[str, Cell]
    """By `HOME`, and then by the name of each provider or variant that was measured."""
    same: Sequence[str]
    """The providers that were not measured, since the scene never calls on their slot."""
    needless: Sequence[str]
    """The keys of the scene's rulings that no odd cell calls for."""
    guessed: bool = False

    def problems(self) -> Iterator[str]:
        """Yield a sentence for each odd cell that has no ruling, and for each ruling that is not needed.

        A guessed scene has none, since it can have no rulings.
        """
        for name, cell in self.cells.items():
            if cell.odd and not (cell.ruling or self.guessed):
                where = "at home" if name == HOME else f"under {name}"
                yield f"{self.add_on} {where}, the chance that {self.scene}: {cell.odd}"
        for key in self.needless:
            yield f"{self.add_on}, the chance that {self.scene}: the ruling for {key} is not needed"

    def summary(self) -> dict[str, Any]:
        """Return one of the `effects` of `sixgun test-plugin --json`."""
        cells = [
            {"under": name, **{key.rstrip("_"): value for key, value in attrs.asdict(cell).items()}}
            for name, cell in self.cells.items()
        ]
        about = {"add_on": self.add_on, "scene": self.scene, "guessed": self.guessed}
        return {**about, "cells": cells, "same": list(self.same), "problems": list(self.problems())}

    def lines(self) -> Iterator[str]:
        """Yield the row as `sixgun test-plugin` prints it."""
        yield f"  {self.add_on}: {self.scene}"
        for name, cell in self.cells.items():
            verdict = f"{cell.odd}, by {cell.ruling}" if cell.ruling else cell.odd.upper()
            if name == HOME and self.same:
                verdict += f"{'; ' * bool(verdict)}the same under {listing(self.same)}"
            yield f"    {name:<18} {cell.figures():<11} {verdict}".rstrip()
