"""One game between bots, and what is measured of it."""

from collections import Counter
from typing import NamedTuple

from attrs import frozen

from sixgun.bots._internal import DEFAULT_BOT, make_bot
from sixgun.core import (
    DEAD,
    ESCAPED,
    FLED,
    KNOCKED_OUT,
    SURRENDERED,
    WAITING,
    Acted,
    Answer,
    Decision,
    Downed,
    Figure,
    Game,
    Point,
    TurnStarted,
    View,
)
from sixgun.core._internal import Seeded

from .._loading.setup import Setup
from .._playing.match import Bots, seat

STANDING = "standing"
DOWN = (DEAD, SURRENDERED, FLED, KNOCKED_OUT)
_ENDS = (*DOWN, ESCAPED, WAITING)


class Fate(NamedTuple):
    """What became of one figure."""

    name: str
    side: str
    end: str
    """`dead`, `surrendered`, `fled`, `knocked-out`, `escaped`, `waiting`, or else `standing`."""
    wounds: int
    acted: bool
    """It took an action, or passed, at least once."""
    fell_at: Point | None
    """Where it went down, if it ended dead or knocked out."""

    @property
    def down(self) -> bool:
        return self.end in DOWN


@frozen
class Played:
    """The measures of the game that `play` gives with this seed."""

    seed: int
    winners: tuple[str, ...]
    why: str
    unfinished: bool
    rounds: int
    turns: int
    """Figures' turns, the free ones among them."""
    actions: int
    dead: int
    wounds: int
    """Those that figures bore at the end, living or dead."""
    first_shot: int | None
    """The number of the turn that brought the first shot, blow or blast, if any did."""
    waits: dict[str, Counter[int]]
    """For each player, or side: how often he sat through so many turns of others before one of his own."""
    rules: dict[str, int]
    """How often each rule took effect. Those that never did are left out."""
    fates: tuple[Fate, ...]

    @property
    def longest_wait(self) -> int:
        return max(map(max, self.waits.values()), default=0)


def bot_game(setup: Setup, seed: int, bots: Bots = DEFAULT_BOT) -> Game:
    """A game between bots that keeps no log and makes no text."""
    players = {side: make_bot(name, seed) for side, name in seat(setup, bots).items()}

    def decide(game: Game, decision: Decision) -> Answer:
        side = decision.side  # with no game master there, his rulings are the defaults
        return players[side].decide(View(game, side), decision) if side else Answer()

    return setup.game(Seeded(seed), decide, seed)


def measure(setup: Setup, seed: int, bots: Bots) -> Played:
    game = bot_game(setup, seed, bots)
    seen = _Onlooker(game)
    outcome = game.run()
    seen.listen_for_shots(game)
    fates = tuple(map(seen.fate, game.figures.values()))
    return Played(
        seed=seed,
        winners=outcome.winners,
        why=outcome.why,
        unfinished=outcome.unfinished,
        rounds=game.state.round,
        turns=seen.turns,
        actions=game.state.actions,
        dead=sum(fate.end == DEAD for fate in fates),
        wounds=sum(fate.wounds for fate in fates),
        first_shot=seen.first_shot,
        waits=seen.waits,
        rules=dict(+game.tally),
        fates=fates,
    )


class _Onlooker:
    def __init__(self, game: Game) -> None:
        self.turns = 0
        self.first_shot: int | None = None
        self.waits: dict[str, Counter[int]] = {}
        self._last_turn: dict[str, int] = {}
        self._acted: set[str] = set()
        self._fell_at: dict[str, Point | None] = {}
        game.watch(TurnStarted, self._turn_started)
        game.watch(Acted, self._has_acted)
        game.watch(Downed, self._downed)

    def listen_for_shots(self, game: Game) -> None:
        if self.first_shot is None and game.state.first_shot:
            self.first_shot = self.turns

    def fate(self, figure: Figure) -> Fate:
        end = next((each for each in _ENDS if each in figure.conditions), STANDING)
        at = self._fell_at.get(figure.name) if end in (DEAD, KNOCKED_OUT) else None
        return Fate(figure.name, figure.side, end, len(figure.wounds), figure.name in self._acted, at)

    def _turn_started(self, game: Game, event: TurnStarted) -> None:
        self.listen_for_shots(game)
        figure = event.figure
        if not game.sides[figure.side].unplayed:
            player = figure.player or figure.side
            if player not in self.waits:
                self.waits[player] = Counter()
            self.waits[player][self.turns - self._last_turn.get(player, 0)] += 1
            self._last_turn[player] = self.turns + 1
        self.turns += 1

    def _has_acted(self, game: Game, event: Acted) -> None:
        self._acted.add(event.figure.name)

    def _downed(self, game: Game, event: Downed) -> None:
        self._fell_at[event.figure.name] = event.figure.at
