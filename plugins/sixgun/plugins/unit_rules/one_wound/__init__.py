"""One wound: a hit that is not stopped kills, except that a first light hit only dazes."""

from pathlib import Path

from attrs import frozen

from sixgun.core import DAZED, Game, Harm, Hit, Manifest, Severity, Slot, hookimpl

RULE = "UN-22"


@frozen
class WeaponRow:
    """One weapon's numbers, from the `[weapons]` of one_wound.toml."""

    one_wound_dazes: bool = False
    """Whether a blow with the weapon is a light hit, which dazes a figure and kills a dazed figure."""


MANIFEST = Manifest(
    name="one-wound",
    summary="Any hit that gets through kills. A fist dazes first.",
    slot=Slot.DAMAGE,
    needs=("common",),
    data=Path(__file__).with_name("one_wound.toml"),
    weapon_row=WeaponRow,
)


@hookimpl
def resolve_damage(game: Game, hit: Hit) -> Harm:
    if hit.severity in (Severity.NONE, Severity.GRAZE):
        return Harm(hit, hit.severity, RULE)
    if _is_light_hit(game, hit) and DAZED not in hit.target.conditions:
        return Harm(hit, Severity.GRAZE, RULE, conditions=[DAZED], words="a hard knock")
    return Harm(hit, Severity.DEAD, RULE)


def _is_light_hit(game: Game, hit: Hit) -> bool:
    if hit.severity is not None:
        return hit.severity is Severity.LIGHT
    if hit.kind == "fall":
        return True
    weapon = hit.weapon or ""
    return hit.kind == "blow" and weapon in game.rules.weapons and game.row(WeaponRow, weapon).one_wound_dazes


__all__ = ["MANIFEST"]
