"""Liberty's damage: hits add to a figure's total, and a total that reaches its hit points kills."""

from pathlib import Path
from typing import Literal

from attrs import field, frozen, validators

from sixgun.core import (
    Component,
    Figure,
    Game,
    Harm,
    Hit,
    Manifest,
    Roll,
    Severity,
    Slot,
    View,
    Wound,
    hookimpl,
)

_ROLLS_PENALISED_BY_WOUNDS = ("shoot", "fight", "defend", "save", "draw", "move")
_WOUND_NAMES = {Severity.LIGHT: "a flesh wound", Severity.SERIOUS: "a serious wound"}


@frozen
class DamageScale:
    """An edition's hit points, and the damage done by a hit that is fixed as light or as serious."""

    hit_points: int = field(validator=validators.ge(1))
    light: int = field(validator=validators.ge(1))
    serious: int = field(validator=validators.ge(1))

    def points_for(self, severity: Severity) -> int:
        return self.serious if severity is Severity.SERIOUS else self.light


@frozen(kw_only=True)
class Options:
    edition: Literal[2017, 2013]
    hit_points: int | None = field(default=None, validator=validators.optional(validators.ge(1)))
    """The total damage that kills a figure, or None for the edition's usual number."""
    serious_damage: int = field(validator=validators.ge(1))
    """The least damage from one hit that makes a serious wound, in the 2017 edition."""
    double_power: int
    """The least power at which a hit counts as two hits, in the 2013 edition."""
    scale_2017: DamageScale
    scale_2013: DamageScale

    @property
    def scale(self) -> DamageScale:
        """The damage scale of the edition that is being played."""
        return self.scale_2017 if self.edition == 2017 else self.scale_2013

    @property
    def fatal_damage(self) -> int:
        return self.hit_points or self.scale.hit_points

    def points(self, wound: Wound) -> int:
        """Return a wound's damage. A wound from another rule has no points, and counts by severity."""
        return wound.points or self.scale.points_for(wound.severity)

    def damage_taken(self, figure: Figure) -> int:
        """Return the total damage of a figure's wounds."""
        return sum([self.points(wound) for wound in figure.wounds])


MANIFEST = Manifest(
    name="liberty-hits",
    summary="Liberty's damage: a d6 against hit points (2017), or a few hits that each hamper (2013).",
    slot=Slot.DAMAGE,
    needs=("common",),
    data=Path(__file__).with_name("hits.toml"),
    options=Options,
)

__all__ = ["MANIFEST"]


@hookimpl
def resolve_damage(game: Game, hit: Hit) -> Harm:
    options = game.options(Options)
    taken = options.damage_taken(hit.target)
    if hit.severity is not None:
        if not hit.severity.wounds:
            return Harm(hit, hit.severity, "LI-32")
        rule, points, severity = "LI-32", options.scale.points_for(hit.severity), hit.severity
    elif options.edition == 2017:
        rule, points = "LI-30", game.d6("damage", hit.target) + _effective_power(game, hit)
        if points <= 0:
            return Harm(hit, Severity.GRAZE, rule)
        severity = Severity.SERIOUS if points >= options.serious_damage else Severity.LIGHT
    else:
        rule, points = "LI-31", 2 if _effective_power(game, hit) >= options.double_power else 1
        severity = Severity.SERIOUS if 2 * (taken + points) > options.fatal_damage else Severity.LIGHT
    if taken + points >= options.fatal_damage:
        severity = Severity.DEAD
    return Harm(
        hit, severity, rule, points=points, words=_describe_damage(options, severity, points, taken + points)
    )


def _effective_power(game: Game, hit: Hit) -> int:
    """Return the hit's power, leaving out the weapon's share if it is a blow struck with a card (LI-25)."""
    if hit.kind == "blow" and "card" in hit.tags and hit.weapon:
        return hit.power - game.rules.weapons[hit.weapon].blow_power
    return hit.power


def _describe_damage(options: Options, severity: Severity, points: int, total: int) -> str:
    wound = f", {_WOUND_NAMES[severity]}" if severity.wounds else ""
    if options.edition == 2017:
        return f"{points} damage{f', making {total}' if total > points else ''}{wound}"
    double = f"it counts as {points}, making " if points > 1 else ""
    most = options.fatal_damage
    return f"{double}{min(total, most)} of {most} hit{'s' * (most != 1)}{wound}"


@hookimpl
def adjust_roll(game: Game, roll: Roll) -> None:
    wounds = roll.figure.wounds
    if (
        wounds
        and roll.name in _ROLLS_PENALISED_BY_WOUNDS
        and (options := game.options(Options)).edition == 2013
    ):
        for severity, label in ((Severity.LIGHT, "flesh wound"), (Severity.SERIOUS, "serious wound")):
            hits = [options.points(wound) for wound in wounds if wound.severity is severity]
            roll.add(label + "s" * (len(hits) > 1), -sum(hits), "LI-31", f"{severity}-wound")


@hookimpl
def label_figure(view: View, figure: Figure) -> list[str] | None:
    options = view.options(Options)
    taken = options.damage_taken(figure)
    return [f"Damage: {taken} of {options.fatal_damage}"] if taken and not figure.gone else None


@hookimpl
def components(game: Game) -> list[Component]:
    return [Component("track", "Hit points", copies=game.options(Options).fatal_damage)]
