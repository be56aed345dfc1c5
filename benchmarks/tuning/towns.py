"""The scenarios on which weights are tuned. Main Street is not among them, since the league judges on it."""

import random
from typing import Any

from sixgun.api import Rules, Setup, load
from sixgun.core import InputError

_SHIPPED = ("ok-corral", "jailbreak")
_STREETS = 10


def setups(variant: str) -> list[Setup]:
    """Return the made-up streets and the shipped scenarios, all under `variant`."""
    found: list[Setup] = []
    seed = 0
    while len(found) < _STREETS:
        seed += 1
        try:
            found.append(load(street(random.Random(seed)), Rules(variant)))
        except InputError:  # a figure stands in a wall
            continue
    return found + [load(name, Rules(variant)) for name in _SHIPPED]


def street(chance: random.Random) -> dict[str, Any]:
    """Return a scenario of two like gangs, on a table that is the same from either end."""
    width, depth = chance.choice([(30, 24), (36, 24), (36, 28), (40, 24)])

    def opposite(point: list[float]) -> list[float]:
        return [width - point[0], depth - point[1]]

    terrain: list[dict[str, Any]] = []
    for west in (chance.randint(5, 8), width // 2 + chance.randint(0, 3))[: chance.choice([1, 2, 2])]:
        wide, south = chance.randint(5, 7), depth - chance.randint(7, 9)
        house = {"kind": "building", "material": chance.choice(["wood", "adobe", "stone"])}
        door, window = [west + 2.0, south], [west + wide - 1.0, south]
        terrain.append(house | {"rect": [west, south, wide, 6], "doors": [door], "windows": [window]})
        across = [*opposite([west + wide, south + 6]), wide, 6]
        terrain.append(house | {"rect": across, "doors": [opposite(door)], "windows": [opposite(window)]})
    for west in chance.sample(range(7, width // 2 - 1, 3), 2):
        kind, south = chance.choice(["barrels", "wagon", "rocks"]), depth // 2 + chance.randint(-3, 1)
        terrain.append({"kind": kind, "rect": [west, south, 1, 2]})
        terrain.append({"kind": kind, "rect": [*opposite([west + 1, south + 2]), 1, 2]})

    classes = chance.sample(
        ["shootist", "gunman", "gunman", "gunman", "citizen"], chance.choice([3, 4, 4, 5])
    )
    guns = ["rifle", chance.choice(["pistol"] * 4 + ["rifle", "shotgun"]), "pistol", "pistol", "pistol"]
    rows = chance.sample(range(len(classes)), len(classes))
    places = [[chance.uniform(2, 4), depth / 2 + 2 * row - len(classes) + 1] for row in rows]
    sides = [
        {
            "name": side,
            "figures": [
                {"name": f"{side} {n}", "class": class_, "weapons": [gun], "at": turn(at), "facing": facing}
                for n, (class_, gun, at) in enumerate(zip(classes, guns, places, strict=False), 1)
            ],
        }
        for side, facing, turn in (("West", "east", list), ("East", "west", opposite))
    ]
    return {"name": "Street", "table": {"width": width, "depth": depth}, "terrain": terrain, "sides": sides}
