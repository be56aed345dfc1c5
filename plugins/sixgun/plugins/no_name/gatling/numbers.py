"""The options of gatling.toml, with their checks."""

from attrs import field, frozen, validators

RULE = "GA-1"
GATLING = "gatling"
"""The weapon's name."""

_INCHES_VALIDATORS = [validators.ge(0), validators.le(1000)]


@frozen(kw_only=True)
class Options:
    bonus: int = field(validator=[validators.ge(-10), validators.le(10)])
    """The modifier to each shot, in steps."""
    sweep: float = field(validator=_INCHES_VALIDATORS)
    """The most inches between the two ends of a sweep, up to `long_range`."""
    long_sweep: float = field(validator=_INCHES_VALIDATORS)
    """The most inches between the two ends of a sweep, beyond `long_range`."""
    long_range: float = field(validator=_INCHES_VALIDATORS)
    """The range to the first target, in inches, beyond which `long_sweep` applies."""
    catches_within: float = field(validator=_INCHES_VALIDATORS)
    """A figure within this many inches of the sweep's line is attacked."""
    jams_on: int = field(validator=[validators.ge(0), validators.le(6)])
    """The highest d6 on which the gun jams after a sweep."""

    def longest_sweep(self, inches: float) -> float:
        """Return how far from its first target a sweep may end, when that target is `inches` away."""
        return self.long_sweep if inches > self.long_range else self.sweep
