"""The saved state of a game's critters, and functions that read it."""

import contextlib
from collections.abc import Iterator, Sequence
from typing import Self

from attrs import Factory, define, field, validators

from sixgun.core import Figure, Game, Part, Severity, View, listing, with_article

from .numbers import Keys, Options, species, species_of

_COUNTS_BY_NAME_VALIDATOR = validators.deep_mapping(validators.instance_of(str), validators.ge(0))


@define
class CritterState(Part):
    """The critters' speeds, delays and herds. The counts are keyed by the figure's name."""

    speed: dict[str, int] = field(factory=dict, validator=_COUNTS_BY_NAME_VALIDATOR)
    """Each critter's points of speed. A gallop covers `Options.gallop` inches for each point."""
    galloped: dict[str, int] = field(factory=dict, validator=_COUNTS_BY_NAME_VALIDATOR)
    """The speed of each critter's last gallop."""
    delays: dict[str, int] = field(factory=dict, validator=_COUNTS_BY_NAME_VALIDATOR)
    """How many actions each critter will lose from its coming turns."""
    tired: dict[str, int] = field(factory=dict, validator=_COUNTS_BY_NAME_VALIDATOR)
    """The endurance that each critter has spent on leaps."""
    herds: dict[str, str] = Factory(dict)
    """The new herd of each animal whose herd has been redivided since the game began."""
    stampedes: list[str] = Factory(list)
    """The names of the herds that are stampeding."""
    had_turn: list[str] = Factory(list)
    """The critters that have had a turn this round."""
    busy: list[str] = Factory(list)
    """The critters that are in the middle of a turn or a gallop. They are offered no other turn."""
    startled: dict[str, float] = Factory(dict)
    """The herds that have heard a shot in the action under way, each with the bearing away from it."""
    emptied: list[int] = Factory(list)
    """The terrain IDs of the rock piles that have already produced a snake."""
    siege: int = 0
    """How many rounds in a row have passed with no attack, and no enemy in the critters' reach."""
    defences: dict[str, str] = Factory(dict)
    """The name of the defence that each critter keeps up until its next turn."""
    paid_turns: dict[str, int] = field(factory=dict, validator=_COUNTS_BY_NAME_VALIDATOR)
    """How many turns, other than free ones, each critter has had this round."""

    def seen_by(self, side: str) -> Self:
        counts = (self.speed, self.galloped, self.delays, self.tired)
        speed, galloped, delays, tired = map(dict, counts)
        seen = type(self)(speed, galloped, delays, tired, dict(self.herds), list(self.stampedes))
        seen.defences, seen.paid_turns = dict(self.defences), dict(self.paid_turns)
        return seen

    def without(self, concealed: list[str]) -> Self:
        seen = self.seen_by("")
        for by_name in (seen.speed, seen.galloped, seen.delays, seen.tired, seen.defences, seen.paid_turns):
            for name in concealed:
                by_name.pop(name, None)
        return seen

    def describe(self) -> list[str]:
        lines = []
        for heading, counts in (("Speed", self.speed), ("Delays", self.delays), ("Tired by", self.tired)):
            if told := [f"{name} {count}" for name, count in counts.items() if count]:
                lines.append(f"{heading}: {listing(told)}.")
        if self.defences:
            kept = [f"{name} ({name_in_words(defence)})" for name, defence in self.defences.items()]
            lines.append(f"Defending: {listing(kept)}.")
        if self.stampedes:
            lines.append(f"Stampeding: {listing(map(herd_phrase, self.stampedes))}.")
        return lines

    def faults(self, game: Game) -> list[str]:
        found, led = [], []
        for figure in game.present():
            if kind := species(game, figure):
                if self.speed.get(figure.name, 0) > (kind.top_speed if figure.standing else 0):
                    found.append(f"{figure} is going too fast")
                if figure.actor and (herd := herd_of(game, figure)):
                    found += [f"{herd_phrase(herd)} has two leaders"] * (herd in led)
                    led.append(herd)
        return found


def critter_state(game: Game | View) -> CritterState:
    return game.part(CritterState)


@contextlib.contextmanager
def marked_busy(game: Game, animals: Sequence[Figure]) -> Iterator[None]:
    """List the animals in `CritterState.busy` for the length of a `with` block."""
    busy = critter_state(game).busy
    before = len(busy)
    busy += [animal.name for animal in animals]
    yield
    del busy[before:]


def herd_of(game: Game | View, figure: Figure) -> str | None:
    """Return the name of the herd that a figure is in, or None."""
    return None if figure.human else critter_state(game).herds.get(figure.name, game.keys(Keys, figure).herd)


def herd_phrase(herd: str) -> str:
    """Return a herd's name as narration gives it: `the Trail herd`."""
    return herd if "herd" in herd.lower() else with_article(f"{herd} herd")


def name_in_words(name: str) -> str:
    """Return the name of an attack or a defence as a player reads it: `Cover up`."""
    return name.replace("-", " ").replace("_", " ").capitalize()


def endurance(game: Game | View, critter: Figure) -> int:
    """Return the endurance that `critter` has left, after its wounds and leaps (CR-8).

    `game` may be a `View`. A wound that has no points counts by its severity. Raise `ValueError` if the
    figure is no critter.
    """
    species_of(game, critter)
    options = game.options(Options)
    lost = sum(wound.points or endurance_cost(options, wound.severity) for wound in critter.wounds)
    return options.endurance - lost - critter_state(game).tired.get(critter.name, 0)


def endurance_cost(options: Options, severity: Severity) -> int:
    """Return the endurance that a wound of this severity costs when no dice are rolled for it."""
    costs = {
        Severity.LIGHT: options.light_harm,
        Severity.SERIOUS: options.serious_harm,
        Severity.DEAD: options.deadly_harm,
    }
    return costs.get(severity, 0)
