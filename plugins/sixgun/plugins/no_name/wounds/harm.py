"""Turns a hit into harm, by looking up the hit's cell in the wound chart or the table of blows."""

from sixgun.core import DAZED, DUCKED, Game, Harm, Hit, Severity, hookimpl

from . import cover
from .chart import given_location, given_or_rolled_location, locate, read_cell
from .numbers import CellEffect, Options, WeaponRow, look_up_cell, parse_cell


@hookimpl
def resolve_damage(game: Game, hit: Hit) -> Harm | None:
    if hit.severity is not None:
        return _make_harm(game, hit, CellEffect(hit.severity), "NN-40")
    if hit.kind == "blow":
        return _make_harm(game, hit, parse_cell(_roll_blow_cell(game, hit)), "NN-46")
    found = _roll_chart_cell(game, hit)
    return found and _make_harm(game, hit, parse_cell(found[1]), "NN-40", found[0])


def _roll_chart_cell(game: Game, hit: Hit) -> tuple[str, str] | None:
    """Return a hit's location and its cell of the wound chart, or None if cover stops the hit."""
    if hit.cover.hard or cover.LOCATED_TAG in hit.tags:
        cover.locate_and_settle_cover(game, hit)
        location = given_or_rolled_location(game, hit)
    else:
        location = locate(game, hit)
    return None if hit.stopped else (location, read_cell(game, hit, location))


def _roll_blow_cell(game: Game, hit: Hit) -> str:
    """Roll on the weapon's row of the table of blows, and return the cell. An unknown weapon is a club.

    The row already allows for the weapon's own power, so only power from other rules shifts the roll.
    """
    row, own_power = WeaponRow(), 0
    if hit.weapon and (kind := game.rules.weapons.get(hit.weapon)):
        row, own_power = game.row(WeaponRow, hit.weapon), kind.blow_power
    column = game.d6("effect of the blow", hit.target, "NN-46") + hit.power - own_power
    return look_up_cell(game.options(Options).blows, row.blow_row, column)


def _make_harm(game: Game, hit: Hit, effect: CellEffect, rule: str, location: str | None = None) -> Harm:
    severity, conditions = effect.severity, list(effect.conditions)
    if severity.wounds:
        location = location or given_or_rolled_location(game, hit)
        conditions.append(DAZED)
    if hit.cover.hard and (severity.wounds or severity is Severity.GRAZE):
        conditions.append(DUCKED)
    because = {DAZED: "NN-44", DUCKED: "NN-45"}
    return Harm(hit, severity, rule, location or given_location(hit), conditions=conditions, because=because)
