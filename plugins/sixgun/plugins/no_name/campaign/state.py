"""The campaign's numbers, and what it notes down during a fight."""

from typing import Self

from attrs import Factory, define, field, frozen, validators

from sixgun.core import Name, Part, Severity


@frozen(kw_only=True)
class Options:
    ladder: dict[Name, Name]
    armed_men_for_legend: int = field(validator=[validators.ge(1), validators.le(100)])
    fights_missed: int = field(validator=[validators.ge(0), validators.le(100)])
    stars: bool
    stars_per_skill: int = field(validator=[validators.ge(1), validators.le(1000)])
    doctor_needs: int = field(validator=[validators.ge(1), validators.le(7)])


@frozen
class Keys:
    stars: int = field(default=0, validator=[validators.ge(0), validators.le(10_000)])


@define
class Tally(Part):
    shot: list[str] = Factory(list)
    backshot: list[str] = Factory(list)
    refused: list[str] = Factory(list)
    harmed: dict[str, dict[str, Severity]] = Factory(dict)
    """For each figure, the worst that it has done to each opponent."""
    treated: dict[str, dict[str, list[int]]] = Factory(dict)
    """For each side and patient, the wounds that have had their try: by index, or -1 for a knock-out."""

    def seen_by(self, side: str) -> Self:
        return type(self)(treated={side: self.treated.get(side, {})})
