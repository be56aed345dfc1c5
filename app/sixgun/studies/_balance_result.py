"""`Balance`: what `balance` has found."""

from pathlib import Path
from typing import Any

import attrs
from attrs import define

from sixgun.api import Setup

from ._across_styles import AcrossStyles
from ._plans import Plan
from ._win_shares import Standing
from ._worth import Worth


@define
class Balance:
    """The progress or the final result of `balance`."""

    setup: Setup
    """The scenario with the `changes` made."""
    within: float
    """The largest difference from an equal share of the wins that counts as even."""
    before: Standing
    """The results of the unchanged scenario."""
    changes: tuple[str, ...] = ()
    """A sentence for each proposed change."""
    after: Standing | None = None
    """The results of `setup` on seeds that the search did not use. None until the search is over."""
    games: int = 0
    """The number of games played so far."""
    plans: int = 0
    """The number of sets of changes that were tried."""
    written: Path | None = None
    """The path of the new scenario file, if one was written."""
    precision: float = 0.025
    """The half-width that is wanted of the intervals in `after`."""
    worths: tuple[Worth, ...] = ()
    """What each class or weapon that was asked about is worth to each team."""
    advice: str | None = None
    """If the final result is not both `even` and `precise`, a sentence on what that would need."""
    games_needed: int | None = None
    """About how many games `advice` asks for. None if it asks for something else, or there is none."""
    styles: AcrossStyles | None = None
    """Internal. The results of `setup` when the bots are bold, and when they are careful."""
    forecast: tuple[tuple[float, float], ...] = ()
    """Internal. Each team's share under `changes` and its margin, as the search's surface last gave them."""
    games_expected: int = 0
    """Internal. Roughly how many games will be played in all."""
    plan: Plan = attrs.Factory(Plan)
    """Internal. The `changes`, as edits to the scenario's figures."""
    need: str | None = None
    """Internal. The `advice` without its flags."""

    @property
    def even(self) -> bool:
        """Whether every team's share in `after` differs from an equal share by at most `within`."""
        return bool(self.after and self.after.decided and self.after.gap <= self.within + 1e-9)

    @property
    def precise(self) -> bool:
        """Whether every team's share in `after` is known to within `precision`."""
        return bool(self.after and self.after.stopping_margin() <= self.precision)

    def summary(self) -> dict[str, Any]:
        """Return the object that `sixgun balance --json` prints."""
        plain = ("even", "within", "changes", "games", "plans", "precise", "advice", "games_needed")
        return {
            **{name: getattr(self, name) for name in plain},
            "keyed": True,
            "before": self.before.summary(),
            "after": self.after and self.after.summary(),
            "styles": self.styles and self.styles.summary(),
            "worths": [attrs.asdict(worth) for worth in self.worths],
            "written": self.written and str(self.written),
        }
