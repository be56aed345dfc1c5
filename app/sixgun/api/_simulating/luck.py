"""`LuckMeter`: measures how well a game's dice and cards fell for each side, without knowing the rules."""

import functools
import math
import re
from collections.abc import Iterator, Sequence

from sixgun.core import Draw, Figure, Game, Throw
from sixgun.core._internal import Chance

from .._playing.keyed import figure_named_in

_STRENGTH_LOST_TO_A_WOUND = 0.5


class LuckMeter:
    """A source of chance that passes on what `chance` gives, and keeps totals of how it fell.

    Each amount is a score of the result, less that score's mean over all the possible results, times a weight
    that does not depend on the result. So its mean is zero, whatever the rules and the bots do. Whether a
    high score is good is left for a study to find out.
    """

    def __init__(self, game: Game, chance: Chance) -> None:
        self.totals: dict[tuple[str, str], float] = {}
        """By side and kind, such as `shoot (): top faces`."""
        self._game, self._chance = game, chance
        self._figures: dict[str, Figure | None] = {}

    def throw(self, request: Throw) -> tuple[int, ...]:
        faces, dice, sides = self._chance.throw(request), request.dice, request.sides
        if owner := self._owner(request.why):
            scores = {
                "total": (sum(faces) - dice * (sides + 1) / 2) / sides,
                "top faces": faces.count(sides) - dice / sides,
            }
            if dice > 1:
                scores["any top face"] = (sides in faces) - (1 - (1 - 1 / sides) ** dice)
                scores["ones"] = faces.count(1) - dice / sides
            self._add(*owner, scores)
        return faces

    def draw(self, request: Draw) -> str:
        card, cards = self._chance.draw(request), request.cards
        if owner := self._owner(request.why):
            self._add(*owner, dict(_card_scores(card, cards)))
        else:
            sides = [f.side if (f := self._figure(each)) and f.awake else None for each in cards]
            drawn = sides[cards.index(card)]
            for side in filter(None, dict.fromkeys(sides)):
                self._add(side, request.why, {"own cards": (side == drawn) - sides.count(side) / len(sides)})
        return card

    def _figure(self, words: str) -> Figure | None:
        if words not in self._figures:
            self._figures[words] = figure_named_in(words, self._game)
        return self._figures[words]

    def _owner(self, why: str) -> tuple[str, str] | None:
        """Return the side that a purpose concerns, and the purpose without the figure's or side's name."""
        if figure := self._figure(why):
            return figure.side, why.replace(figure.name, "")
        side = next((side for side in self._game.sides if why.endswith(f" {side}")), None)
        return (side, why.removesuffix(side)) if side else None

    def _add(self, side: str, purpose: str, scores: dict[str, float]) -> None:
        weight = self._stakes(side)
        for name, score in scores.items():
            key = side, f"{purpose}: {name}"
            self.totals[key] = self.totals.get(key, 0.0) + weight * score

    def _stakes(self, side: str) -> float:
        """Guess how much luck matters to `side` now: most when the fight is close and few are left in it."""
        sides, ours, theirs = self._game.sides, 0.0, 0.0
        for figure in self._game.figures.values():
            if figure.awake:
                strength = 1 / (1 + _STRENGTH_LOST_TO_A_WOUND * len(figure.wounds))
                if figure.side == side:
                    ours += strength
                elif sides[side].opposes(sides[figure.side]):
                    theirs += strength
        if not (ours and theirs):
            return 0.0
        chance = ours**3 / (ours**3 + theirs**3)
        return 4 * chance * (1 - chance) / math.sqrt(ours + theirs)


def _card_scores(card: str, cards: Sequence[str]) -> Iterator[tuple[str, float]]:
    """Yield scores of `card`, each less its mean over `cards`. A court card, say, has no number."""
    numbers, drawn = [_number_on(each) for each in cards], _number_on(card)
    if highest := max(numbers):
        yield "number", (drawn - sum(numbers) / len(cards)) / highest
        yield "no number", (not drawn) - numbers.count(0) / len(cards)


@functools.lru_cache(maxsize=1024)
def _number_on(card: str) -> int:
    found = re.search("[0-9]{1,6}", card)
    return int(found[0]) if found else 0
