"""The options and figure keys of grudges, and the saved state of what each figure feels about its enemies."""

from enum import StrEnum
from typing import Self

from attrs import Factory, define, field, frozen, validators

from sixgun.core import Figure, Game, Name, Part

FEARLESS_TRAIT = "fearless"

_MODIFIER_VALIDATORS = [validators.ge(-10), validators.le(10)]
_D6_THRESHOLD_VALIDATORS = [validators.ge(0), validators.le(7)]


class Feeling(StrEnum):
    """What a figure can feel about an enemy. Each value is also the name of a figure key."""

    HATES = "hates"
    FEARS = "fears"
    LOATHES = "loathes"
    DREADS = "dreads"

    @property
    def hatred(self) -> bool:
        """True for hating and loathing, and False for fearing and dreading."""
        return self in (Feeling.HATES, Feeling.LOATHES)

    @property
    def extreme(self) -> bool:
        """True for loathing and dreading, which never change."""
        return self in (Feeling.LOATHES, Feeling.DREADS)


@frozen(kw_only=True)
class Options:
    fears_up_to: int = field(validator=_D6_THRESHOLD_VALIDATORS)
    """The highest d6 on which a hurt figure comes to fear its attacker."""
    hates_from: int = field(validator=_D6_THRESHOLD_VALIDATORS)
    """The lowest d6 on which a hurt figure comes to hate its attacker."""
    dreads_up_to: int = field(validator=_D6_THRESHOLD_VALIDATORS)
    """The highest d6 on which hating and fearing one enemy becomes dread, and not loathing."""
    # The modifier, in steps, that each feeling gives to a roll against that enemy.
    hatred: int = field(validator=_MODIFIER_VALIDATORS)
    fear: int = field(validator=_MODIFIER_VALIDATORS)
    loathing: int = field(validator=_MODIFIER_VALIDATORS)
    dread: int = field(validator=_MODIFIER_VALIDATORS)
    rolls: tuple[Name, ...]
    """The names of the rolls that feelings modify."""


@frozen
class Keys:
    """The names of the enemies for which a figure has each feeling at the start of a game."""

    hates: tuple[str, ...] = ()
    fears: tuple[str, ...] = ()
    loathes: tuple[str, ...] = ()
    dreads: tuple[str, ...] = ()

    def enemies_named_under(self, feeling: Feeling) -> tuple[str, ...]:
        names: tuple[str, ...] = getattr(self, feeling)
        return names


@frozen
class Grudge:
    feeling: Feeling
    known_to: tuple[str, ...]
    """The sides that saw the grudge begin."""


@define
class Grudges(Part):
    held: dict[str, dict[str, Grudge]] = Factory(dict)
    """Each grudge, by the name of the figure that holds it and then the name of the enemy."""
    daunted: dict[str, str] = Factory(dict)
    """For each figure whose latest challenge came from an enemy that it fears, that enemy's name."""
    steeled: list[str] = Factory(list)
    """The figures that have become Fearless in this game."""

    def seen_by(self, side: str) -> Self:
        known = {
            name: {foe: Grudge(g.feeling, (side,)) for foe, g in held.items() if side in g.known_to}
            for name, held in self.held.items()
        }
        return type(self)({name: held for name, held in known.items() if held})

    def without(self, concealed: list[str]) -> Self:
        known = {
            name: {foe: grudge for foe, grudge in held.items() if foe not in concealed}
            for name, held in self.held.items()
            if name not in concealed
        }
        return type(self)({name: held for name, held in known.items() if held})

    def describe(self) -> list[str]:
        return [f"{name} {g.feeling} {foe}." for name, held in self.held.items() for foe, g in held.items()]


def feeling_toward(game: Game, figure: Figure, foe: Figure) -> Feeling | None:
    """Return what the figure feels about the foe, or None. A Fearless figure feels neither fear nor dread."""
    held = game.part(Grudges).held.get(figure.name)
    found = held[foe.name].feeling if held and foe.name in held else None
    return None if found and not found.hatred and figure.has(FEARLESS_TRAIT) else found


def hates(game: Game, figure: Figure, foe: Figure) -> bool:
    found = feeling_toward(game, figure, foe)
    return found is not None and found.hatred


def fears(game: Game, figure: Figure, foe: Figure) -> bool:
    found = feeling_toward(game, figure, foe)
    return found is not None and not found.hatred
