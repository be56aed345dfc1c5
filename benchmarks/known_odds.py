"""Made-up games whose true chances are known, on which `balance` can be tried at no cost.

The formula is not the one that `balance` fits: figures' powers are summed, each figure has quirks of its own,
and with three teams or more each presses hardest on the next.
"""

import contextlib
import math
import random
from collections.abc import Iterator, Sequence
from statistics import NormalDist
from types import SimpleNamespace
from typing import Any
from unittest import mock

from attrs import frozen

from sixgun import api
from sixgun.core import FigureSpec

_LUCK = 0.8
"""The correlation between the measured luck and the normal deviate that decides a game."""
_NORMAL = NormalDist()


def scenario(*sides: str) -> str:
    """Return a scenario with a side for each string, such as "lsg", of its figures' classes' initials."""
    classes = {"c": "citizen", "g": "gunman", "s": "shootist", "l": "legend"}
    text = "table = { width = 40, depth = 40 }\n"
    for row, (name, letters) in enumerate(zip("ABCD", sides, strict=False)):
        text += f'[[sides]]\nname = "{name}"\ndeploy = [0, {10 * row}, 40, 6]\n'
        for n, letter in enumerate(letters):
            text += (
                f'[[sides.figures]]\nname = "{name}{n}"\nclass = "{classes[letter]}"\nweapons = ["pistol"]\n'
            )
    return text


@frozen
class KnownOdds:
    """One made-up game. `world` seeds what its classes and weapons are worth."""

    world: int = 0
    ground: Sequence[float] = (0, 0, 0, 0)
    """What each side's place adds to the logarithm of its strength."""
    quirks: float = 0.08
    """How much figures that are equipped alike differ."""
    rifle: float | None = None
    """The logarithm of a rifle's power against a pistol's. By default, `world` decides."""
    draws: float = 0.0

    def shares(self, setup: api.Setup) -> list[float]:
        """Return each side's true share of the decided games."""
        sides, steep = setup.scenario.sides, random.Random(self.world).uniform(1.3, 2.6)
        powers = [math.log(sum(self._power(f, setup) for f in side.figures)) for side in sides]
        pressure = 0.3 if len(sides) > 2 else 0.0
        strengths = [
            math.exp(steep * (power - pressure * powers[n - 1]) + self.ground[n])
            for n, power in enumerate(powers)
        ]
        return [strength / sum(strengths) for strength in strengths]

    def gap(self, setup: api.Setup) -> float:
        """Return the largest true difference between a share and an equal share."""
        shares = self.shares(setup)
        return max(abs(share - 1 / len(shares)) for share in shares)

    @contextlib.contextmanager
    def in_play(self) -> Iterator[None]:
        """Have `balance` play these games in place of real ones."""
        with mock.patch("sixgun.studies._team_games.play_many", self.play_many):
            yield

    def play_many(self, setup: api.Setup, seeds: Sequence[int], **_: Any) -> Iterator[SimpleNamespace]:
        """Yield a game for each seed. The best score wins, and luck tells part of each score."""
        names, logs = [side.name for side in setup.scenario.sides], list(map(math.log, self.shares(setup)))
        for seed in seeds:
            dice = random.Random(seed)
            luck = [dice.gauss() for _ in names]
            deviates = [_LUCK * each + math.sqrt(1 - _LUCK**2) * dice.gauss() for each in luck]
            scores = [
                log - math.log(-math.log(_NORMAL.cdf(z))) for log, z in zip(logs, deviates, strict=True)
            ]
            winners = () if dice.random() < self.draws else (names[scores.index(max(scores))],)
            yield SimpleNamespace(
                winners=winners, luck={(n, "dice"): x for n, x in zip(names, luck, strict=True)}
            )

    def _power(self, figure: FigureSpec, setup: api.Setup) -> float:
        def drawn(what: object, spread: float) -> float:
            return random.Random(f"{self.world} {what}").gauss(0, spread)

        step, [weapon] = random.Random(f"{self.world} step").uniform(0.15, 0.45), figure.weapons
        power = step * setup.ruleset.classes[figure.class_].rank + drawn(figure.class_, 0.08)
        if weapon != "pistol":
            power += self.rifle if weapon == "rifle" and self.rifle is not None else drawn(weapon, 0.25)
        return math.exp(power + drawn((figure.name, figure.class_, weapon), self.quirks))
