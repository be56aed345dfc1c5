"""Histograms and 95% confidence intervals for the results of simulations."""

import math
from collections import Counter
from typing import Any

from attrs import Factory, define

_Z_95 = 1.959964
"""The two-sided 95% critical value of the normal distribution."""
_SMALL_SAMPLE_T_95 = (12.706, 4.303, 3.182, 2.776)
"""Student's t at 95% for one to four degrees of freedom, where the series in `_student_t` is poor."""


def wilson(count: float, out_of: int) -> tuple[float, float]:
    """Return the 95% Wilson score interval for the share `count / out_of`."""
    if not out_of:
        return (0.0, 1.0)
    share, extra = count / out_of, _Z_95 * _Z_95 / out_of
    spread = _Z_95 * math.sqrt(share * (1 - share) / out_of + extra / (4 * out_of))
    return (
        max(0.0, (share + extra / 2 - spread) / (1 + extra)),
        min(1.0, (share + extra / 2 + spread) / (1 + extra)),
    )


def share(count: int, out_of: int) -> dict[str, Any]:
    """Return a count, its share of `out_of` and that share's 95% interval, ready for JSON."""
    ends = [round(end, 6) for end in wilson(count, out_of)]
    return {"count": count, "share": round(count / out_of, 6) if out_of else None, "interval": ends}


@define
class Histogram:
    """Counts how many times each whole number occurred."""

    counts: Counter[int] = Factory(Counter)

    def add(self, value: int) -> None:
        self.counts[value] += 1

    @property
    def total(self) -> int:
        """The sum of all the values that were counted."""
        return sum(value * times for value, times in self.counts.items())

    def percentile(self, percent: int) -> int:
        """Return the smallest value that at least `percent` percent of the values do not exceed."""
        seen, wanted = 0, percent * self.counts.total()
        for value in sorted(self.counts):
            seen += self.counts[value]
            if 100 * seen >= wanted:
                return value
        raise ValueError("nothing was counted")

    def summary(self, scale: float = 1, *, independent: bool = True) -> dict[str, Any] | None:
        """Return statistics of the values multiplied by `scale`, or None if there are no values.

        The mean is given a 95% Student's interval only if the values are `independent`.
        """
        if not (count := self.counts.total()):
            return None
        mean, interval = self.total / count, None
        squares = sum(times * (value - mean) ** 2 for value, times in sorted(self.counts.items()))
        deviation = math.sqrt(squares / max(1, count - 1))
        if independent and count > 1:
            error = _student_t(count - 1) * deviation / math.sqrt(count)
            interval = [round(end * scale, 3) for end in (max(0.0, mean - error), mean + error)]
        marks = {"least": 0, "p10": 10, "median": 50, "p90": 90, "most": 100}
        return {
            "count": count,
            "mean": round(mean * scale, 3),
            "interval": interval,
            "deviation": round(deviation * scale, 3),
            **{name: round(self.percentile(percent) * scale, 3) for name, percent in marks.items()},
            "histogram": [[round(value * scale, 3), times] for value, times in sorted(self.counts.items())],
        }


def _student_t(freedom: int) -> float:
    """Return the two-sided 95% critical value of Student's t for these degrees of freedom."""
    if freedom <= len(_SMALL_SAMPLE_T_95):
        return _SMALL_SAMPLE_T_95[freedom - 1]
    return _Z_95 + 2.37227 / freedom + 2.8225 / freedom**2 + 2.55585 / freedom**3 + 1.58953 / freedom**4
