"""The saved state of a game's bystanders."""

from typing import Self

from attrs import Factory, define, evolve

from sixgun.core import Deck, Figure, Game, Marker, Part, Point

from .numbers import Behaviour

CARD_RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUIT_NAMES = {"H": "hearts", "C": "clubs", "D": "diamonds", "S": "spades"}
FULL_PACK = tuple(face + suit for suit in SUIT_NAMES for face in CARD_RANKS)

_UNSEEN_NAME = "an unseen figure"
_BLAST_NAME = "the blast"

_BEHAVIOUR_WORDS = {
    Behaviour.STANDS: "watching",
    Behaviour.RUNS: "running",
    Behaviour.APPROACHES: "coming closer",
    Behaviour.SHOOTS: "shooting",
    Behaviour.TAKES_COVER: "taking cover",
    Behaviour.PANICS: "panicking",
    Behaviour.ATTACKS: "out for blood",
}


def blast_marker(at: Point | None) -> Marker:
    """Return the provoker that stands for the spot of a blast."""
    return Marker(_BLAST_NAME, "blast", at)


@define
class Mood:
    """Why a bystander is roused in the `crowds` style, and what it does on its turns."""

    provoker: str
    """The name of the provoking figure. It is empty for a blast that no figure set off."""
    deed: Behaviour
    """What the bystander does on each of its turns."""
    seen: bool = True
    """Whether the bystander has seen the provoker this round."""
    blast_at: Point | None = None
    """Where on the map the blast was, if a blast that no figure set off provoked the bystander."""

    def cause(self, game: Game) -> Figure | Marker:
        """Return the figure or the blast that provoked the bystander."""
        return game.figures[self.provoker] if self.provoker else blast_marker(self.blast_at)


@define
class TownsfolkState(Part):
    """The bystanders' pack of cards, and three mappings that are keyed by a bystander's name."""

    pack: Deck = Factory(lambda: Deck(list(FULL_PACK)))
    startled: dict[str, str] = Factory(dict)
    """The shooter that each bystander will draw a card for, when the current action is over."""
    roused: dict[str, Mood] = Factory(dict)
    """The mood of each bystander that is provoked and has not calmed down, in the `crowds` style."""
    attacking: dict[str, str] = Factory(dict)
    """The side that each bystander is attacking."""

    def seen_by(self, side: str) -> Self:
        roused = {name: evolve(mood) for name, mood in self.roused.items()}
        return type(self)(Deck(), {}, roused, dict(self.attacking))

    def without(self, concealed: list[str]) -> Self:
        roused = {
            name: evolve(mood, provoker=_UNSEEN_NAME) if mood.provoker in concealed else mood
            for name, mood in self.roused.items()
            if name not in concealed
        }
        return evolve(self, roused=roused)

    def describe(self) -> list[str]:
        return [
            f"{name} is {_BEHAVIOUR_WORDS[m.deed]}, because of {m.provoker or _BLAST_NAME}."
            for name, m in self.roused.items()
        ]

    def faults(self, game: Game) -> list[str]:
        whole = sorted(self.pack.cards + self.pack.discards) == sorted(FULL_PACK)
        return [] if whole else ["the townsfolk's pack is not whole"]
