"""The options of gatling.toml, with their checks."""

from attrs import field, frozen, validators

RULE = "GA-1"
GATLING = "gatling"

_INCHES = [validators.ge(0), validators.le(1000)]


@frozen(kw_only=True)
class Options:
    bonus: int = field(validator=[validators.ge(-10), validators.le(10)])
    sweep: float = field(validator=_INCHES)
    long_sweep: float = field(validator=_INCHES)
    long_range: float = field(validator=_INCHES)
    catches_within: float = field(validator=_INCHES)
    jams_on: int = field(validator=[validators.ge(0), validators.le(6)])

    def span(self, inches: float) -> float:
        """Return how far from its first target a sweep may end, when that target is `inches` away."""
        return self.long_sweep if inches > self.long_range else self.sweep
