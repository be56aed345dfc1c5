"""Plays a reference scene in a game, and finds the chance of what it measures."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any, cast

from attrs import frozen

from sixgun.api import Setup
from sixgun.api._internal import Seeded
from sixgun.core import (
    DEAD,
    Answer,
    Cover,
    Decision,
    Figure,
    FuseEnded,
    Game,
    GameStarted,
    Hit,
    HitsTaken,
    InputError,
    Kind,
    Offer,
    Option,
    Point,
    RoundStarted,
    Slot,
    hookspecs,
    unknown,
)
from sixgun.studies._internal import Attempt

from .scenes import BULLET, MORALE, Staging

_MOST_WAYS = 1_500
"""A scene that can go more ways than this is sampled."""
_MOST_ROUNDS_OF_WAITING = 8
"""How long a scene waits for Abe's first action."""
_MEASURED = "the measure"
_SLOT_BY_HOOK: Mapping[object, Slot] = {
    hookspecs.activate: Slot.ACTIVATION,
    hookspecs.resolve_attack: Slot.ATTACK,
    hookspecs.resolve_damage: Slot.DAMAGE,
    hookspecs.test_morale: Slot.MORALE,
}
_BEFORE_HARM = ("hit", "done", "moved", "hidden", "fails")
"""The measures for which hits do no harm, so that the damage provider cannot blur them."""
_OF_HARM = ("wounded", "down")
"""For these measures, as for those before harm, nobody tests morale unless that is one of the steps."""


@frozen
class Chance:
    """The chance of what a scene measures, with what the scene made use of."""

    value: float
    trials: int
    """The number of seeded trials behind the chance, or 0 if it is exact."""
    slots: frozenset[Slot] = frozenset()
    """The slots whose providers were called on."""
    used: frozenset[str] = frozenset()
    """The scene's steps and choices that were ever taken."""


def chance_in(scene: Staging, setup: Setup, rules: Collection[str], trials: int) -> Chance:
    """Return the chance of the scene's measure: exact if that is quick, and otherwise from `trials` trials.

    `rules` are the IDs of the add-on's rules.
    """
    play = _Play(scene, setup.game(Seeded(0), lambda *_: Answer()), rules)
    attempt = Attempt("", play.game, play.run)
    exact = None if scene.rounds else attempt.chances(_MOST_WAYS, hasty=True)
    chances = attempt.shares(trials) if exact is None else exact
    value = float(chances.get(_MEASURED, 0))
    return Chance(value, trials if exact is None else 0, frozenset(play.slots), frozenset(play.used))


class _WatchedHooks:
    """A game's hooks, which add to `slots` each slot that is called on. The `idle` slots are not called."""

    def __init__(self, game: Game, slots: set[Slot], idle: Collection[Slot]) -> None:
        hooks, self._slots, self._idle = game.hooks, slots, idle
        self.bound, self.listeners, self.trace = hooks.bound, hooks.listeners, hooks.trace
        self._first, self.each = hooks.first, hooks.each

    def first(self, spec: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        if slot := _SLOT_BY_HOOK.get(spec):
            if slot in self._idle:
                return None
            self._slots.add(slot)
        return self._first(spec, *args, **kwargs)


class _Play:
    """A scene in a game. `run` plays it once, and the caller puts the game back between runs."""

    def __init__(self, scene: Staging, game: Game, rules: Collection[str]) -> None:
        self.scene, self.game, self.rules = scene, game, rules
        self.slots: set[Slot] = set()
        self.used: set[str] = set()
        if not {"Abe", "Bart"} <= game.figures.keys():
            raise InputError("the scene needs figures named Abe and Bart")
        self.abe, self.bart = game.figures["Abe"], game.figures["Bart"]
        self.watched, self.what = self._read_measure()
        self.start = self.watched.at
        self.left: list[str] = []
        self.failed: list[Figure] = []
        self.struck: list[Figure] = []
        if not scene.rounds:
            game.guard(self._begin)
        idle = [Slot.DAMAGE] * (self.what in _BEFORE_HARM)
        idle += [Slot.MORALE] * (self.what in (*_BEFORE_HARM, *_OF_HARM) and MORALE not in scene.do)
        game.hooks = cast(Any, _WatchedHooks(game, self.slots, idle))
        game.watch(HitsTaken, self._note_hits)

    def _note_hits(self, game: Game, event: HitsTaken) -> None:
        self.struck += [hit.target for hit in event.hits if not (hit.stopped or hit.on_cover)]
        if any(hit.cover is not Cover.NONE for hit in event.hits):  # the damage provider may stop such a hit
            self.slots.add(Slot.DAMAGE)

    def _read_measure(self) -> tuple[Figure, str]:
        """Return the figure to watch and what to watch for, or Abe and a rule's ID."""
        measure, game = self.scene.measure, self.game
        if measure in self.rules:
            return self.abe, measure
        name, _, what = measure.rpartition(" ")
        if name not in game.figures:
            cause = (
                f"expected a figure and a word, such as 'Bart down', or one of its rules; found {measure!r}"
            )
            raise InputError(cause, place="measure")
        if what not in (known := [*_BEFORE_HARM, *_OF_HARM, *game.rules.catalog.words("conditions")]):
            raise unknown("word", what, known).under("measure")
        return game.figures[name], what

    def _begin(self) -> None:
        game = self.game
        game.emit(GameStarted())
        game.state.round, game.state.in_round = 1, True
        game.emit(RoundStarted(1))

    def run(self) -> list[str]:
        game = self.game
        game.supposed, game.decide = False, self._decide
        game.tally.clear()
        self.left, self.failed, self.struck = list(self.scene.do), [], []
        if self.scene.rounds:
            self._play_rounds()
        else:
            self._take_steps()
            if self.left:
                game.turn(self.abe, self._take_actions, free=True)
            while game.state.fuses:
                game.emit(FuseEnded(game.state.fuses.pop().name))
        return [_MEASURED] * self._happened()

    def _play_rounds(self) -> None:
        """Run the activation provider until the scene's rounds are over and its fuses have ended."""
        game, state = self.game, self.game.state
        last = _MOST_ROUNDS_OF_WAITING if self.left else self.scene.rounds
        lasts = self.what in ("hit", "done", *_OF_HARM, *self.rules)
        while state.outcome is None and not (lasts and self._happened()):
            if state.round >= last and not state.in_round and (self.what == "done" or not state.fuses):
                return
            waiting = self._waiting
            game.step()
            self._take_steps()
            if waiting and not self._waiting:
                last = state.round + self.scene.rounds - 1

    @property
    def _waiting(self) -> bool:
        """Whether the first step has yet to be taken."""
        return 0 < len(self.left) == len(self.scene.do)

    def _take_steps(self) -> None:
        """Take the next steps, as far as Abe's next action."""
        game, abe, bart = self.game, self.abe, self.bart
        while self.left and (self.left[0] in (BULLET, MORALE) or self.left[0] in game.rules.conditions):
            step = self._next_step()
            if step == BULLET:
                game.inflict([Hit(bart, "shot", abe, abe.weapons[0].name)])
            elif step == MORALE:
                self.failed += [] if game.test_morale(bart, "a test") else [bart]
            else:
                game.impose(bart, step, because=None)

    def _next_step(self) -> str:
        self.used.add(self.left[0])
        return self.left.pop(0)

    def _take_actions(self) -> None:
        """Have Abe take his actions in one turn that nobody pays for, until one is not offered."""
        while self.left and self.abe.awake:
            if not (offer := self._next_action(self.game.offers(self.abe, free=True))):
                return
            assert isinstance(offer, Offer)
            if offer.kind is Kind.MOVE:  # the activation provider says how far a move goes
                self.slots.add(Slot.ACTIVATION)
            offer.point = self._point(offer)
            self.game.act(offer)
            self._take_steps()

    def _next_action(self, options: Sequence[Option]) -> Option | None:
        """Return the option that is Abe's next step, and count that step as taken; or return None."""
        own = [o for o in options if o.figure is self.abe and _target_of(o) in (None, self.bart)]
        if not (self.left and (found := _matching(own, self.left[0]))):
            return None
        self._next_step()
        return next(self._chosen(found), found[0])

    def _chosen(self, options: Sequence[Option]) -> Iterator[Option]:
        for words in self.scene.choices:
            for option in _matching(options, words):
                self.used.add(words)
                yield option

    def _decide(self, game: Game, decision: Decision) -> Answer:
        options = decision.options
        if not options:
            return Answer(inches=0.0)
        chosen = None if decision.window else self._next_action(options)
        if chosen is None:
            allowed = [o for o in options if self._may_choose(o, decision)]
            chosen = next(self._chosen(allowed), options[0])
        return Answer(options.index(chosen), self._point(chosen))

    def _may_choose(self, option: Option, decision: Decision) -> bool:
        """Abe's actions are only his steps, and nobody else acts before the first of those."""
        is_action = isinstance(option, Offer) and not decision.window
        return not (is_action and (option.figure is self.abe or self._waiting))

    def _point(self, option: Option) -> Point | None:
        """Abe aims at Bart, moves toward him, and places a thing 1" ahead. Others make for the east edge."""
        where, figure = option.where, option.figure
        if not (where and figure and figure.at):
            return where.points[0] if where and where.points else None
        (x, y), table = figure.at, self.game.rules.scenario and self.game.rules.scenario.table
        point = self.bart.at if figure is self.abe else (table.width - 1 if table else x, y)
        point = (x + 1, y) if where.purpose == "place" else point
        if point and (where.allows is None or where.allows(point)):
            return point
        return where.points[0] if where.points else figure.at

    def _happened(self) -> bool:
        game, figure = self.game, self.watched
        match self.what:
            case "hit":
                return figure in self.struck
            case "done":
                return not self.left
            case "moved":
                return figure.at != self.start
            case "hidden":
                return any(game.concealed(figure, side) for side in game.sides)
            case "fails":
                return figure in self.failed
            case "wounded":
                return bool(figure.wounds) or DEAD in figure.conditions
            case "down":
                return figure.down
        return bool(game.tally[self.what]) if self.what in self.rules else self.what in figure.conditions


def _target_of(option: Option) -> Figure | None:
    return option.attack.target if isinstance(option, Offer) and option.attack else None


def _matching(options: Sequence[Option], words: str) -> list[Option]:
    """Return the options with `words` as their name; then as an attack's kind or tag; then in a label."""
    attacks = [(o, o.attack) for o in options if isinstance(o, Offer) and o.attack]
    return (
        [option for option in options if option.name == words]
        + [option for option, attack in attacks if words in (attack.kind, *attack.tags)]
        + [option for option in options if " " in words and words in option.label]
    )
