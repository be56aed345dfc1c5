"""What house rules remember, and the moment that one is about."""

from typing import Any

from attrs import Factory, define, frozen

from sixgun.core import Attack, Deck, Figure, Game, Hit, Part, Tone

WHOLE_TURN = 720_720


@frozen
class Keys:
    reserve: bool = False
    """The figure waits off the table until a rule says `arrive`."""


@define
class Ledger(Part):
    used: dict[str, list[str]] = Factory(dict)
    """For each of turn, round and game, the rules that have had their once."""
    lasting: dict[str, dict[str, int]] = Factory(dict)
    """For each figure, how many more turns or rounds each of its made-up conditions lasts."""
    unknown: list[str] = Factory(list)
    """For odds: the secret rules of other sides."""
    decks: dict[str, Deck] = Factory(dict)
    turns_each: int = 0
    """In parts of `WHOLE_TURN`: each ordinary turn adds its share among the figures then in play."""


@define
class Moment:
    """A roll, an offer or an event, as facts and effects see it. Whatever it lacks is None."""

    game: Game
    figure: Figure | None = None
    attacker: Figure | None = None
    target: Figure | None = None
    attack: Attack | None = None
    hit: Hit | None = None
    details: dict[str, Any] = Factory(dict)
    rule: str | None = None
    told: tuple[str, ...] | None = None
    """The house rule that is being carried out, and the sides that may hear its words."""

    def tell(self, text: str, figure: Figure | None = None) -> None:
        """Narrate a user's own words."""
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
        attack = attack or (hit.attack if hit else None)
        attacker = attack.attacker if attack else hit.source if hit else None
        target = hit.target if hit else attack.target if attack else None
        return cls(game, figure, attacker, target, attack, hit, details)
