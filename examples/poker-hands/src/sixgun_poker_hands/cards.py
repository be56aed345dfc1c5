"""Playing cards, and how poker hands rank. Nothing here knows about Sixgun."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

FACES = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
PACK = {f"{face}{suit} green": (rank, suit) for rank, face in enumerate(FACES, 2) for suit in SUITS}
"""Each card's rank and suit, keyed by the name that a player types at a real table.

The colour of the back, `green`, tells these cards from those of any other pack in the game.
"""

KINDS = (
    "a pair",
    "two pair",
    "three of a kind",
    "a straight",
    "a flush",
    "a full house",
    "four of a kind",
    "a straight flush",
)
_SETS = {(2,): 0, (2, 2): 1, (3,): 2, (3, 2): 5, (4,): 6}
_RUNS = {(True, False): 3, (False, True): 4, (True, True): 7}  # by whether it is straight, and flush


class Hand(NamedTuple):
    """A poker hand, holding only the cards that make it: a pair is two cards."""

    cards: tuple[str, ...]
    strength: tuple[int, ...]
    """The hand's index in `KINDS`, followed by the ranks that settle a tie."""

    def __str__(self) -> str:
        return f"{KINDS[self.strength[0]]} ({shown(self.cards)})"


def rank(card: str) -> int:
    return PACK[card][0]


def shown(cards: Iterable[str]) -> str:
    """Return cards as players see them: `K♠ 10♥`."""
    return " ".join(FACES[rank(card) - 2] + SUITS[PACK[card][1]] for card in cards)


def hands_in(cards: Sequence[str], most: int = 5) -> list[Hand]:
    """Return one hand of each strength that up to `most` of these cards can make, the weakest first."""
    found: dict[tuple[int, ...], Hand] = {}
    for size in range(2, most + 1):
        for some in combinations(sorted(cards, key=rank), size):
            if strength := _strength(some):
                found.setdefault(strength, Hand(some, strength))
    return [found[strength] for strength in sorted(found)]


def _strength(cards: Sequence[str]) -> tuple[int, ...] | None:
    counts = Counter(map(rank, cards))
    ranks = sorted(counts, key=lambda each: (counts[each], each), reverse=True)
    if len(ranks) < 5:
        kind = _SETS.get(tuple(counts[each] for each in ranks))
    else:
        ranks = [5, 4, 3, 2, 1] if ranks == [14, 5, 4, 3, 2] else ranks
        kind = _RUNS.get((ranks[0] - ranks[4] == 4, len({PACK[card][1] for card in cards}) == 1))
    return None if kind is None else (kind, *ranks)
