"""Large scenarios for benchmarks, made from Main Street, as data that `sixgun.api.load` accepts."""

import itertools
import tomllib
from importlib.resources import files
from typing import Any


def scenario(across: int = 2, up: int = 5) -> dict[str, Any]:
    """Return a town of copies of Main Street, each with its 8 figures and 7 terrain pieces."""
    street = _main_street()
    width, depth = street["table"]["width"], street["table"]["depth"]
    corners = list(itertools.product(range(0, across * width, width), range(0, up * depth, depth)))

    def repeated(things: list[dict[str, Any]]) -> list[dict[str, Any]]:
        return [_copy(thing, number, *corner) for number, corner in enumerate(corners, 1) for thing in things]

    return {
        "name": "Big Town",
        "table": {"width": across * width, "depth": up * depth},
        "terrain": repeated(street["terrain"]),
        "sides": [side | {"figures": repeated(side["figures"])} for side in street["sides"]],
    }


def crowd(figures: int) -> dict[str, Any]:
    """Return Main Street's terrain on a table of 48" by 36", with up to 500 figures in two facing crowds."""
    street = _main_street()
    sides = []
    for side, west in zip(street["sides"], (0, 26), strict=True):
        gang = itertools.islice(itertools.cycle(side["figures"]), figures // 2)
        crowded = [
            {"name": f"{figure['name']} {number}", "class": figure["class"], "weapons": figure["weapons"]}
            for number, figure in enumerate(gang, 1)
        ]
        sides.append({"name": side["name"], "deploy": [west, 0, 22, 36], "figures": crowded})
    return {
        "name": "Crowd",
        "table": {"width": 48, "depth": 36},
        "terrain": street["terrain"],
        "sides": sides,
    }


def _main_street() -> dict[str, Any]:
    return tomllib.loads(
        (files("sixgun.variants.standard") / "scenarios/main-street.toml").read_text("utf-8")
    )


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
