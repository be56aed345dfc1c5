"""What a game remembers of its critters."""

import contextlib
from collections.abc import Iterator, Sequence
from typing import Self

from attrs import Factory, define, field, validators

from sixgun.core import Figure, Game, Part, Severity, View, listing

from .numbers import Keys, Options, species

_COUNTS = validators.deep_mapping(validators.instance_of(str), validators.ge(0))


@define
class Wild(Part):
    speed: dict[str, int] = field(factory=dict, validator=_COUNTS)
    galloped: dict[str, int] = field(factory=dict, validator=_COUNTS)
    """The speed of each one's last gallop."""
    delays: dict[str, int] = field(factory=dict, validator=_COUNTS)
    tired: dict[str, int] = field(factory=dict, validator=_COUNTS)
    """The endurance that each has spent on leaps."""
    herds: dict[str, str] = Factory(dict)
    """The herd of each animal that has been dealt into one since the start."""
    stampedes: list[str] = Factory(list)
    had_turn: list[str] = Factory(list)
    busy: list[str] = Factory(list)
    """Those in the middle of a turn or a gallop, whom no reaction can give another turn."""
    startled: dict[str, float] = Factory(dict)
    """The herds that have heard a shot in the action under way, each with the bearing away from it."""
    emptied: list[int] = Factory(list)
    """The rock piles whose snake is out."""
    siege: int = 0
    """The quiet rounds, one after another, in which the critters could get at nobody."""

    def seen_by(self, side: str) -> Self:
        counts = (self.speed, self.galloped, self.delays, self.tired)
        speed, galloped, delays, tired = map(dict, counts)
        return type(self)(speed, galloped, delays, tired, dict(self.herds), list(self.stampedes))

    def describe(self) -> list[str]:
        lines = []
        for heading, counts in (("Speed", self.speed), ("Delays", self.delays), ("Tired by", self.tired)):
            if told := [f"{name} {count}" for name, count in counts.items() if count]:
                lines.append(f"{heading}: {listing(told)}.")
        if self.stampedes:
            lines.append(f"Stampeding: {listing(map(herd_called, self.stampedes))}.")
        return lines

    def faults(self, game: Game) -> list[str]:
        found, led = [], []
        for figure in game.present():
            if kind := species(game, figure):
                if self.speed.get(figure.name, 0) > (kind.top_speed if figure.standing else 0):
                    found.append(f"{figure} is going too fast")
                if figure.actor and (herd := herd_of(game, figure)):
                    found += [f"{herd_called(herd)} has two leaders"] * (herd in led)
                    led.append(herd)
        return found


def wild(game: Game | View) -> Wild:
    return game.part(Wild)


@contextlib.contextmanager
def under_way(game: Game, animals: Sequence[Figure]) -> Iterator[None]:
    busy = wild(game).busy
    before = len(busy)
    busy += [animal.name for animal in animals]
    yield
    del busy[before:]


def herd_of(game: Game | View, figure: Figure) -> str | None:
    return None if figure.human else wild(game).herds.get(figure.name, game.keys(Keys, figure).herd)


def herd_called(herd: str) -> str:
    return herd if "herd" in herd.lower() else f"the {herd} herd"


def endurance(game: Game | View, critter: Figure) -> int:
    """What it has left. A wound that another rule gave has no points, and counts by its severity."""
    options = game.options(Options)
    lost = sum(wound.points or fixed_cost(options, wound.severity) for wound in critter.wounds)
    return options.endurance - lost - wild(game).tired.get(critter.name, 0)


def fixed_cost(options: Options, severity: Severity) -> int:
    costs = {
        Severity.LIGHT: options.light_harm,
        Severity.SERIOUS: options.serious_harm,
        Severity.DEAD: options.deadly_harm,
    }
    return costs.get(severity, 0)
