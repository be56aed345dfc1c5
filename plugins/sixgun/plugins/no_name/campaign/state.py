"""The options of campaign.toml, the `stars` figure key, and the record that is kept during a fight."""

from typing import Self

from attrs import Factory, define, field, frozen, validators

from sixgun.core import Name, Part, Severity


@frozen(kw_only=True)
class Options:
    ladder: dict[Name, Name]
    """The class to which each class is promoted."""
    armed_men_for_legend: int = field(validator=[validators.ge(1), validators.le(100)])
    """How many armed enemies a figure must kill or seriously wound in one fight to become a Legend."""
    fights_missed: int = field(validator=[validators.ge(0), validators.le(100)])
    """How many fights a figure misses for each serious wound."""
    stars: bool
    """True if each kill earns a star, which counts toward a new skill."""
    stars_per_skill: int = field(validator=[validators.ge(1), validators.le(1000)])
    doctor_needs: int = field(validator=[validators.ge(1), validators.le(7)])
    """The lowest d6 on which a doctor's treatment works."""


@frozen
class Keys:
    stars: int = field(default=0, validator=[validators.ge(0), validators.le(10_000)])
    """The stars that the figure has earned, one for each kill."""


@define
class FightRecord(Part):
    """What each figure has done in this fight, for updating careers afterwards."""

    shot: list[str] = Factory(list)
    """The figures that have shot at an enemy."""
    backshot: list[str] = Factory(list)
    """The figures that have shot a person in the back."""
    refused: list[str] = Factory(list)
    """The figures that have refused a challenge."""
    harmed: dict[str, dict[str, Severity]] = Factory(dict)
    """The worst wound given, or `dead` for a kill without one, by attacker's name and then victim's."""
    treated: dict[str, dict[str, list[int]]] = Factory(dict)
    """The injuries already treated or tried, by side and patient: wound indexes, or -1 for a knock-out."""
    shamed: dict[str, list[str]] = Factory(dict)
    """In a campaign, each side's figures that have forfeited what the fight could earn them."""

    def seen_by(self, side: str) -> Self:
        return type(self)(
            treated={side: self.treated.get(side, {})},
            shamed={s: v for s, v in self.shamed.items() if s == side},
        )
