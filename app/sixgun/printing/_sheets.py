"""Status sheets, briefings and templates, as the page's templates want them."""

from collections.abc import Mapping
from typing import Any

from sixgun.core import Component, Figure, Ruleset, normalise, title

from ._cards import hands, particulars
from ._fit import lines
from ._map import draw
from ._opening import Opening
from ._plan import Plan

_ROOM = 7.2
"""Inches that a template may take, on either paper."""


def own_sides(opening: Opening) -> list[str]:
    return [opening.side] if opening.side else list(opening.views)


def status_sheets(opening: Opening) -> dict[str, list[dict[str, Any]]]:
    return {
        side: [_status(opening, figure) for figure in opening.figures if figure.side == side]
        for side in own_sides(opening)
    }


def _status(opening: Opening, figure: Figure) -> dict[str, Any]:
    tracks = [c for c in opening.components if c.shape == "track" and c.figure in (None, figure)]
    tracks = [track for track in tracks if track.figure or figure.human]
    return {
        "figure": figure,
        "class": title(figure.class_) if figure.human else "",
        "guns": [title(w.name) for w in figure.weapons if opening.rules.weapons[w.name].firearm],
        "lines": [track.title for track in tracks if not track.copies],
        "tracks": [track for track in tracks if track.copies],
    }


def briefings(opening: Opening, book: Mapping[str, Any], width: float, height: float) -> list[dict[str, Any]]:
    """Bystanders, whom the game master runs, need one only if they have something to hide."""
    made = [_briefing(opening, book, side, width, height) for side in own_sides(opening)]
    return [
        each for each in made if opening.side or each["secrets"] or each["unseen"] or not each["side"].neutral
    ]


def _briefing(
    opening: Opening, book: Mapping[str, Any], name: str, width: float, height: float
) -> dict[str, Any]:
    game, view = opening.game, opening.views[name]
    side, plan = game.sides[name], Plan(view) if view.mapped else None
    own = [figure for figure in view.figures if figure.side == name]
    places = {row["figure"]: row for row in plan.roll()} if plan else {}
    rules = [rule for rule in book["house_rules"] if normalise(rule["secret"] or name) == normalise(name)]
    gang = [
        {
            "figure": figure,
            "class": title(figure.class_) if figure.human else "",
            "about": "; ".join([*hands(figure, game.rules), *particulars(figure, figure.keys)]),
            "place": places.get(figure),
        }
        for figure in own
    ]
    unseen = [figure.name for figure in own if len(game.onlookers([figure])) < len(game.sides)]
    story = " ".join([game.rules.scenario.summary if game.rules.scenario else "", *game.sides, *unseen])
    spare = height - _height(story, rules, gang) / 72
    return {
        "side": side,
        "enemies": [other.name for other in game.sides.values() if side.opposes(other)],
        "secrets": [rule for rule in rules if rule["secret"]],
        "known": [rule for rule in rules if not rule["secret"]],
        "gang": gang,
        "fielded": opening.fielded[name],
        "unseen": unseen,
        "map": draw(plan, width, min(5.0, spare if spare >= 2.25 else 5.0)) if plan else "",
    }


def _height(story: str, rules: list[dict[str, Any]], gang: list[dict[str, Any]]) -> float:
    """About how many points a briefing's words take, so that its map can have the rest of the page."""
    told = sum(3 + 13.5 * lines(f"{rule['name']}. {rule['text']}", 55) for rule in rules)
    tables = sum(30 + 14 * len(rule["table"]["rows"]) for rule in rules if rule["table"])
    rows = sum(3 + 11 * max(lines(each["figure"].name, 12), lines(each["about"], 30)) for each in gang)
    return 125 + 16 * lines(story, 46) + told + tables + rows


def templates(opening: Opening) -> list[dict[str, Any]]:
    """One that is too big for the paper is a quarter circle. With no `size`, even that is too big."""
    found = [each for each in opening.components if each.shape == "template" and each.radius > 0]
    return [_template(each, opening.rules) for each in found for _ in range(each.copies)]


def _template(template: Component, rules: Ruleset) -> dict[str, Any]:
    radius = template.radius * rules.scale * _points_in(rules.units)
    whole = 2 * radius <= 72 * _ROOM
    return {
        "component": template,
        "length": rules.length(template.radius),
        "radius": radius,
        "whole": whole,
        "size": 2 * radius if whole else radius if radius <= 72 * _ROOM else None,
    }


def ruler(rules: Ruleset) -> dict[str, Any]:
    marks, parts = (6, 4) if rules.units == "inches" else (15, 2)
    return {"units": rules.units, "marks": marks, "parts": parts, "step": _points_in(rules.units)}


def _points_in(units: str) -> float:
    return 72.0 if units == "inches" else 72 / 2.54
