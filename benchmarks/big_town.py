"""A large scenario for benchmarks: ten copies of Main Street, with 80 figures and 70 terrain pieces."""

import itertools
import tomllib
from importlib.resources import files
from typing import Any

ACROSS, UP = 2, 5


def scenario() -> dict[str, Any]:
    """Return the scenario as data that `sixgun.api.load` accepts."""
    street = tomllib.loads(
        (files("sixgun.variants.standard") / "scenarios/main-street.toml").read_text("utf-8")
    )
    width, depth = street["table"]["width"], street["table"]["depth"]
    corners = list(itertools.product(range(0, ACROSS * width, width), range(0, UP * depth, depth)))

    def repeated(things: list[dict[str, Any]]) -> list[dict[str, Any]]:
        return [_copy(thing, number, *corner) for number, corner in enumerate(corners, 1) for thing in things]

    return {
        "name": "Big Town",
        "table": {"width": ACROSS * width, "depth": UP * depth},
        "terrain": repeated(street["terrain"]),
        "sides": [side | {"figures": repeated(side["figures"])} for side in street["sides"]],
    }


def _copy(thing: dict[str, Any], number: int, east: int, north: int) -> dict[str, Any]:
    """Return a copy of a figure or terrain piece, with `number` after its name, moved by these inches."""

    def moved(place: list[float]) -> list[float]:
        x, y, *size = place
        return [x + east, y + north, *size]

    copy = dict(thing)
    for key, value in thing.items():
        if key == "name":
            copy[key] = f"{value} {number}"
        elif key in ("at", "rect"):
            copy[key] = moved(value)
        elif key in ("doors", "windows"):
            copy[key] = [moved(point) for point in value]
    return copy
