"""Prepares the data for status sheets, briefings, area templates and the ruler."""

import re
from collections.abc import Mapping
from typing import Any

from sixgun.api._internal import figure_labels, key_label
from sixgun.core import (
    BROKEN,
    DAZED,
    DEAD,
    DUCKED,
    KNOCKED_DOWN,
    KNOCKED_OUT,
    Component,
    Figure,
    Ruleset,
    normalise,
    title,
)

from ._cards import detail_lines, weapon_lines
from ._game_start import GameStart
from ._map import draw
from ._map_contents import MapContents
from ._text_fitting import count_lines

_USUAL_CONDITIONS = (DAZED, DUCKED, KNOCKED_DOWN, KNOCKED_OUT, BROKEN, DEAD)
_LARGEST_TEMPLATE_INCHES = 7.2
"""The width of the widest area template that fits on both sizes of paper."""


def _sides_to_print(start: GameStart) -> list[str]:
    """Return the sides to print for: the one side that was asked for, or else all of them."""
    return [start.side] if start.side else list(start.views)


def status_sheets(start: GameStart) -> dict[str, dict[str, Any]]:
    """Return each side's status sheet: its own tracks, and a row for each figure's guns and tracks."""
    return {
        side: {
            "tracks": [c for c in start.components if c.shape == "track" and c.side == side],
            "conditions": [key_label((name,)) for name in (*_USUAL_CONDITIONS, *start.added_conditions)],
            "rows": [_status_row(start, figure) for figure in start.figures if figure.side == side],
        }
        for side in _sides_to_print(start)
    }


def _status_row(start: GameStart, figure: Figure) -> dict[str, Any]:
    tracks = [c for c in start.components if c.shape == "track" and c.figure in (None, figure)]
    tracks = [track for track in tracks if track.figure or (figure.human and not track.side)]
    return {
        "figure": figure,
        "class": title(figure.class_) if figure.human else "",
        "guns": [title(w.name) for w in figure.weapons if start.rules.weapons[w.name].firearm],
        "lines": [track.title for track in tracks if not track.copies],
        "tracks": [track for track in tracks if track.copies],
    }


def briefings(start: GameStart, book: Mapping[str, Any], width: float, height: float) -> list[dict[str, Any]]:
    """Return each side's briefing. The game master's kit skips a neutral side that has no secrets."""
    made = [_briefing(start, book, side, width, height) for side in _sides_to_print(start)]
    return [each for each in made if start.side or each["has_secrets"] or not each["side"].neutral]


def _briefing(
    start: GameStart, book: Mapping[str, Any], name: str, width: float, height: float
) -> dict[str, Any]:
    """Return the briefing of the side `name`: its figures, enemies, house rules and map. Sizes are inches."""
    game, view = start.game, start.views[name]
    side, contents = game.sides[name], MapContents(view) if view.mapped else None
    own = [figure for figure in view.figures if figure.side == name]
    places = {row["figure"]: row for row in contents.figure_rows()} if contents else {}
    rules = [rule for rule in book["house_rules"] if normalise(rule["secret"] or name) == normalise(name)]
    gang = [
        {
            "figure": figure,
            "class": title(figure.class_) if figure.human else "",
            "about": "; ".join(
                [
                    *weapon_lines(figure, game.rules),
                    *detail_lines(figure, figure.keys),
                    *figure_labels(figure, [view]),
                ]
            ),
            "place": places.get(figure),
        }
        for figure in own
    ]
    unseen = [figure.name for figure in own if len(game.onlookers([figure])) < len(game.sides)]
    secrets = [rule for rule in rules if rule["secret"]]
    public = _paragraphs(start.scenario.briefing)
    private = _paragraphs(next(spec.briefing for spec in start.scenario.sides if spec.name == name))
    story = " ".join([start.scenario.summary, *game.sides, *unseen])
    spare = height - _text_height(story, [*public, *private], rules, gang) / 72
    return {
        "side": side,
        "enemies": [other.name for other in game.sides.values() if side.opposes(other)],
        "public": public,
        "private": private,
        "has_secrets": bool(private or secrets or unseen),
        "secrets": secrets,
        "known": [rule for rule in rules if not rule["secret"]],
        "gang": gang,
        "fielded": start.fielded[name],
        "unseen": unseen,
        "map": draw(contents, width, min(5.0, spare if spare >= 2.25 else 5.0)) if contents else "",
    }


def _paragraphs(text: str) -> list[str]:
    """Split text at its blank lines. Other line breaks become spaces."""
    return [" ".join(part.split()) for part in re.split(r"\n\s*\n", text) if part.strip()]


def _text_height(
    story: str, paragraphs: list[str], rules: list[dict[str, Any]], gang: list[dict[str, Any]]
) -> float:
    """Estimate the height in points of a briefing's text, so that the map can fill the rest."""
    texts = [*paragraphs, *(f"{rule['name']}. {rule['text']}" for rule in rules)]
    told = sum(3 + 13.5 * count_lines(text, 55) for text in texts)
    tables = sum(30 + 14 * len(rule["table"]["rows"]) for rule in rules if rule["table"])
    rows = sum(
        3 + 11 * max(count_lines(each["figure"].name, 12), count_lines(each["about"], 30)) for each in gang
    )
    return 150 + 16 * count_lines(story, 46) + told + tables + rows


def templates(start: GameStart) -> list[dict[str, Any]]:
    """Return the area templates, each as a whole circle or, if that is too big, a quarter circle.

    `size` is None if even a quarter circle does not fit the paper.
    """
    found = [each for each in start.components if each.shape == "template" and each.radius > 0]
    return [_area_template(each, start.rules) for each in found for _ in range(each.copies)]


def _area_template(template: Component, rules: Ruleset) -> dict[str, Any]:
    radius = template.radius * rules.scale * _points_per_unit(rules.units)
    whole = 2 * radius <= 72 * _LARGEST_TEMPLATE_INCHES
    return {
        "component": template,
        "length": rules.length(template.radius),
        "radius": radius,
        "whole": whole,
        "size": 2 * radius if whole else radius if radius <= 72 * _LARGEST_TEMPLATE_INCHES else None,
    }


def ruler(rules: Ruleset) -> dict[str, Any]:
    """Return a printed ruler's length in units (`marks`), ticks per unit (`parts`) and points per unit."""
    marks, parts = (6, 4) if rules.units == "inches" else (15, 2)
    return {"units": rules.units, "marks": marks, "parts": parts, "step": _points_per_unit(rules.units)}


def _points_per_unit(units: str) -> float:
    return 72.0 if units == "inches" else 72 / 2.54
