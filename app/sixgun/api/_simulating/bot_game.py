"""Plays one game between bots, and collects its statistics in a `Played`."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from attrs import Factory, frozen

from sixgun.bots._internal import DEFAULT_BOT, Trail, make_bot
from sixgun.core import (
    DEAD,
    ESCAPED,
    FLED,
    KNOCKED_OUT,
    SURRENDERED,
    WAITING,
    Acted,
    Answer,
    Downed,
    Figure,
    Game,
    Player,
    Point,
    TurnStarted,
)

from .._loading.setup import Setup
from .._playing.keyed import Keyed
from .._playing.match import Bots, seat
from .._playing.seeded import Seeded
from .luck import LuckMeter

STANDING = "standing"
"""The `Fate.end` of a figure that is still in the fight when the game ends."""
DOWN = (DEAD, SURRENDERED, FLED, KNOCKED_OUT)
"""The conditions in which a figure counts as lost to its side."""
_END_CONDITIONS = (*DOWN, ESCAPED, WAITING)
"""The conditions that can be a `Fate.end`. The first that a figure has is used."""


class Fate(NamedTuple):
    """How one figure ended a game."""

    name: str
    side: str
    end: str
    """`dead`, `surrendered`, `fled`, `knocked-out`, `escaped`, `waiting`, or else `standing`."""
    wounds: int
    acted: bool
    """Whether the figure took an action, or passed, at least once."""
    fell_at: Point | None
    """Where the figure fell, if it ended dead or knocked out."""

    @property
    def down(self) -> bool:
        """Whether the figure ended dead, surrendered, fled or knocked out."""
        return self.end in DOWN


@frozen
class Played:
    """The statistics of one game between bots. `play` repeats it, given the same `seed` and `keyed`."""

    seed: int
    winners: tuple[str, ...]
    why: str
    """The reason that the game ended."""
    unfinished: bool
    """Whether the game was stopped at the round limit."""
    rounds: int
    turns: int
    """The number of turns that figures took, including free turns."""
    actions: int
    dead: int
    """The number of figures that ended dead."""
    wounds: int
    """The total wounds on all figures at the end, living or dead."""
    first_shot: int | None
    """The number of the turn with the first shot, blow or blast, or None if there was none."""
    waits: dict[str, Counter[int]]
    """For each player or side, how often each wait occurred. A wait is a count of others' turns."""
    rules: dict[str, int]
    """How many times each rule took effect. Rules that never took effect are left out."""
    fates: tuple[Fate, ...]
    """How each figure ended the game."""
    luck: dict[tuple[str, str], float] = Factory(dict)
    """Internal. The totals of a `LuckMeter`, which only a game with keyed chance has."""

    @property
    def longest_wait(self) -> int:
        """The most turns that any player or side waited between two turns of their own."""
        return max(map(max, self.waits.values()), default=0)


def bot_game(setup: Setup, seed: int, bots: Bots = DEFAULT_BOT, keyed: bool = False) -> Game:
    """Return a new game between bots, not yet run, that keeps no log and makes no narration."""
    players = {side: make_bot(name, seed) for side, name in seat(setup, bots).items()}
    return game_between(setup, seed, players, keyed)


def game_between(
    setup: Setup,
    seed: int,
    players: Mapping[str, Player],
    keyed: bool = False,
    saved: Mapping[str, Any] | None = None,
) -> Game:
    """Return a game as `bot_game` does, for `players` that are already made, by side.

    It starts from the `saved` state, if one is given.
    """

    def new_game() -> Game:
        return setup.game(Seeded(seed), lambda game, decision: Answer(), seed)

    game = new_game()
    if saved:
        game.restore(saved)
    if streams := Keyed(game, seed) if keyed else None:
        game.chance = streams
    Trail(game, players, lambda: saved or new_game().save())
    if streams:
        game.decide = streams.renumbering(game.decide)
    return game


def measure(setup: Setup, seed: int, bots: Bots, keyed: bool = False) -> Played:
    """Play one game between bots to the end, and return its statistics."""
    game = bot_game(setup, seed, bots, keyed)
    meter = LuckMeter(game, game.chance)
    if keyed:
        game.chance = meter
    observer = _GameObserver(game)
    outcome = game.run()
    observer.note_first_shot(game)
    fates = tuple(map(observer.fate, game.figures.values()))
    return Played(
        seed=seed,
        winners=outcome.winners,
        why=outcome.why,
        unfinished=outcome.unfinished,
        rounds=game.state.round,
        turns=observer.turns,
        actions=game.state.actions,
        dead=sum(fate.end == DEAD for fate in fates),
        wounds=sum(fate.wounds for fate in fates),
        first_shot=observer.first_shot,
        waits=observer.waits,
        rules=dict(+game.tally),
        fates=fates,
        luck=meter.totals,
    )


class _GameObserver:
    """Watches a game's events to count turns and waits, and to note who acted and where they fell."""

    def __init__(self, game: Game) -> None:
        self.turns = 0
        self.first_shot: int | None = None
        self.waits: dict[str, Counter[int]] = {}
        self._last_turn: dict[str, int] = {}
        self._acted: set[str] = set()
        self._fell_at: dict[str, Point | None] = {}
        game.watch(TurnStarted, self._on_turn_started)
        game.watch(Acted, self._on_acted)
        game.watch(Downed, self._on_downed)

    def note_first_shot(self, game: Game) -> None:
        """Record the current turn as `first_shot`, if the game's first shot has just been made."""
        if self.first_shot is None and game.state.first_shot:
            self.first_shot = self.turns

    def fate(self, figure: Figure) -> Fate:
        """Return how `figure` ended the game."""
        end = next((each for each in _END_CONDITIONS if each in figure.conditions), STANDING)
        at = self._fell_at.get(figure.name) if end in (DEAD, KNOCKED_OUT) else None
        return Fate(figure.name, figure.side, end, len(figure.wounds), figure.name in self._acted, at)

    def _on_turn_started(self, game: Game, event: TurnStarted) -> None:
        self.note_first_shot(game)
        figure = event.figure
        if not game.sides[figure.side].unplayed:
            player = figure.player or figure.side
            if player not in self.waits:
                self.waits[player] = Counter()
            self.waits[player][self.turns - self._last_turn.get(player, 0)] += 1
            self._last_turn[player] = self.turns + 1
        self.turns += 1

    def _on_acted(self, game: Game, event: Acted) -> None:
        self._acted.add(event.figure.name)

    def _on_downed(self, game: Game, event: Downed) -> None:
        self._fell_at[event.figure.name] = event.figure.at
