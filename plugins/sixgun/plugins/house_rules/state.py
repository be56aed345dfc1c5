"""The saved state of house rules, the `reserve` figure key, and the `Moment` that rules are tested on."""

import functools
from typing import Any

from attrs import Factory, define, frozen

from sixgun.core import Attack, Deck, Figure, Game, Hit, Part, Tone

from .effect_limit import EffectCount

WHOLE_TURN = 720_720
"""The amount by which `HouseRulesState.turns_each` grows when every figure has had one turn.

It is divisible by every number of figures up to 16, so that one figure's share is a whole number.
"""


@frozen
class Keys:
    """The key that this plugin reads from a figure's entry in a scenario."""

    reserve: bool = False
    """The figure waits off the table until a rule says `arrive`."""


@define
class HouseRulesState(Part):
    """What house rules remember during a game."""

    used: dict[str, list[str]] = Factory(dict)
    """For each of "turn", "round" and "game", the `once_per` rules that have been used in it."""
    lasting: dict[str, dict[str, int]] = Factory(dict)
    """For each figure, how many more turns or rounds each of its custom conditions lasts."""
    unknown: list[str] = Factory(list)
    """The secret rules of other sides, which are ignored while odds are worked out for one side."""
    decks: dict[str, Deck] = Factory(dict)
    """The deck of each table that uses numbered cards, by the table's name."""
    turns_each: int = 0
    """The average number of turns that a figure has had, multiplied by `WHOLE_TURN`."""

    @functools.cached_property
    def effect_counts(self) -> dict[bool, EffectCount]:
        """The effects in this step, by `Game.supposed`. They are not saved, as no count outlasts a step."""
        return {False: EffectCount(), True: EffectCount()}


@define
class Moment:
    """A roll, an offer or an event in `game`, as facts and effects see it. A part that it lacks is None.

    `figure` is the figure that rolls, acts or is affected. `attacker` and `target` are the two figures of the
    `attack` or the `hit`. `details` holds the values of other facts, such as `severity`.
    """

    game: Game
    figure: Figure | None = None
    attacker: Figure | None = None
    target: Figure | None = None
    attack: Attack | None = None
    hit: Hit | None = None
    details: dict[str, Any] = Factory(dict)
    rule: str | None = None
    """The name of the house rule that is being carried out."""
    told: tuple[str, ...] | None = None
    """The sides that may hear the rule's narration. None means every side."""

    def tell(self, text: str, figure: Figure | None = None) -> None:
        """Narrate `text` as a sentence to the sides in `told`. `figure` is the figure that it is about."""
        if text := text.strip():
            sentence = text if text[-1] in ".!?'\"" else f"{text}."
            self.game.say("{text}", figure, tone=Tone.SEQUEL, seen_by=self.told, text=sentence)

    @classmethod
    def of(
        cls,
        game: Game,
        figure: Figure | None,
        attack: Attack | None = None,
        hit: Hit | None = None,
        **details: Any,
    ) -> "Moment":
        """Make a moment about `figure` in `game`, taking the attacker and target from `attack` or `hit`.

        Any other keyword arguments become the moment's `details`.
        """
        attack = attack or (hit.attack if hit else None)
        attacker = attack.attacker if attack else hit.source if hit else None
        target = hit.target if hit else attack.target if attack else None
        return cls(game, figure, attacker, target, attack, hit, details)
