"""The game: its state, and everything that a rule may ask of it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from .. import hookspecs
from .._model.choices import Answer, Decision
from .._model.combat import Hit
from .._model.events import Cleared, Downed, Event, Imposed, Remark, Tone
from .._model.figures import DEAD, Figure, Side
from .._model.space import Space
from .._model.state import State
from . import attacks, flow, moves, rolls, scoring, turns
from .part import PartT
from .protocols import Chance, HookCaller, PluginHost

if TYPE_CHECKING:
    from .._plugins.ruleset import Ruleset

T = TypeVar("T")
EventT = TypeVar("EventT", bound=Event)


class Game:
    """One game in progress. Hooks are given it; `sixgun.api` makes it."""

    def __init__(
        self,
        rules: Ruleset,
        state: State,
        *,
        space: Callable[[Game], Space],
        chance: Chance,
        decide: Callable[[Game, Decision], Answer],
        max_rounds: int = 100,
        seed: int | None = None,
    ) -> None:
        self.rules = rules
        self.hooks: HookCaller = rules.hooks
        self._host: PluginHost = rules.host
        self.options = rules.options
        self.row = rules.row
        self.chance = chance
        """Internal."""
        self.decide = decide
        self.max_rounds = max_rounds
        self.seed = seed
        self.listener: Callable[[Event], None] | None = None
        """Internal."""
        self.tally: Counter[str] = Counter()
        """How often each rule has taken effect: in an event, as a modifier, or by forbidding."""
        self._watchers: list[tuple[type[Event], Callable[[Game, Any], None]]] = []
        self._hearers: dict[type, tuple[Callable[[Game, Any], None], ...]] = {}
        self.steps = 0
        """Internal."""
        self.supposed = False
        """An attack is being tried for its odds, so nobody reacts, and nobody tests morale."""
        self._space = space
        self._reset(state)

    def _reset(self, state: State) -> None:
        """Start afresh from this state, with every plugin's part at its defaults."""
        self.state = state
        self.figures: dict[str, Figure] = state.figures
        self.sides: Mapping[str, Side] = state.sides
        self._parts = self._host.new_parts()
        self.space = self._space(self)
        self.depth = 0
        """How many reactions and interruptions are under way, one within another."""
        self._reactions_taken = self._steps_this_round = 0
        self.held_hits: list[Sequence[Hit]] | None = None
        """Within `together`, the hits that are still to land. Otherwise it is None."""
        self._fallen: list[Figure] | None = None
        self._keys: dict[tuple[type, str], Any] = {}

    # What there is.

    def part(self, kind: type[PartT]) -> PartT:
        """The state of the plugin whose manifest names this class."""
        part: PartT = self._parts[kind]
        return part

    def keys(self, kind: type[T], figure: Figure) -> T:
        """What the scenario says of a figure, to the plugin whose manifest names this class."""
        if (kind, figure.name) not in self._keys:
            self._keys[kind, figure.name] = self._host.figure_keys(kind, figure)
        keys: T = self._keys[kind, figure.name]
        return keys

    def present(self) -> list[Figure]:
        """Every figure on the table, concealed or not."""
        return [figure for figure in self.figures.values() if figure.present]

    def actors(self, side: str | None = None) -> list[Figure]:
        """The figures on the table to which an activation provider gives turns."""
        return [f for f in self.figures.values() if side in (None, f.side) and f.actor and f.present]

    def friends(self, figure: Figure) -> list[Figure]:
        """The other figures of its side, wherever and however they are."""
        return [f for f in self.figures.values() if f.side == figure.side and f is not figure and f.counts]

    def hostile(self, one: Figure, other: Figure) -> bool:
        return one.side != other.side and self.sides[one.side].opposes(self.sides[other.side])

    def enemies(self, figure: Figure) -> list[Figure]:
        """The enemies that are awake, and that its side knows of."""
        side = self.sides[figure.side]
        opposed = [name for name, other in self.sides.items() if side.opposes(other)]
        found = [f for f in self.figures.values() if f.side in opposed and (not f.conditions or f.awake)]
        if self.hooks.bound(hookspecs.conceals):
            return [enemy for enemy in found if not self.concealed(enemy, figure.side)]
        return found

    def engaged(self, figure: Figure) -> list[Figure]:
        """The standing enemies in contact with it."""
        return [f for f in self.space.contacts(figure) if f.standing and self.hostile(figure, f)]

    def half_down(self, figure: Figure) -> bool:
        """At least half its friends are down, and at least one."""
        friends = self.friends(figure)
        return 2 * sum(friend.down for friend in friends) >= max(1, len(friends))

    def concealed(self, figure: Figure, side: str) -> bool:
        if figure.side == side or not self.hooks.bound(hookspecs.conceals):
            return False
        return any(self.hooks.each(hookspecs.conceals, self, figure, side))

    def onlookers(self, figures: Sequence[Figure]) -> tuple[str, ...]:
        """The sides from which none of these is concealed, for an event's `seen_by`."""
        return tuple(side for side in self.sides if not any(self.concealed(f, side) for f in figures))

    # Telling what happens.

    @property
    def narrated(self) -> bool:
        """Somebody is reading. In a simulation nobody is, and words need not be made."""
        return self.listener is not None

    def emit(self, event: Event) -> None:
        if event.rule:
            self.tally[event.rule] += 1
        if self.listener:
            self.listener(event)
        hearers = self._hearers.get(kind := type(event))
        if hearers is None:
            watching = [watcher for watched, watcher in self._watchers if issubclass(kind, watched)]
            hearers = self._hearers[kind] = (*watching, *self.hooks.listeners(kind))
        for hear in hearers:
            hear(self, event)

    def watch(self, kind: type[EventT], watcher: Callable[[Game, EventT], None]) -> None:
        """Have an onlooker hear events of one kind, before plugins do."""
        self._watchers.append((kind, watcher))
        self._hearers.clear()

    def say(
        self,
        template: str,
        figure: Figure | None = None,
        /,
        *,
        rule: str | None = None,
        tone: Tone = Tone.STORY,
        seen_by: tuple[str, ...] | None = None,
        public: bool = False,
        **values: object,
    ) -> None:
        """Narrate: `say("{who} reloads {his} {gun}.", figure, gun=weapon, rule="CO-24")`.

        `{who}` is the figure's name or `He`, to begin a sentence; `{name}`, `{he}`, `{his}` and `{him}`
        are what they seem; `{far:length}` shows a distance. Pass names as values, never in the template.
        A side from which a figure in it is concealed is not told, unless it is `public`.
        """
        if self.listener or self.hooks.listeners(Remark):
            self.emit(Remark(template, figure, values, tone, public, rule=rule, seen_by=seen_by))
        elif rule:
            self.tally[rule] += 1

    def impose(
        self, figure: Figure, condition: str, *, because: str | None, words: str | None = None
    ) -> None:
        """Give a figure a condition, `because` of a rule's ID. `words` replace the usual narration."""
        known = self._host.condition(condition)
        if condition not in figure.conditions and DEAD not in figure.conditions:
            was_down = figure.down
            if condition == DEAD:
                figure.conditions.clear()
            figure.conditions.append(condition)
            self.emit(Imposed(figure, condition, known.gained if words is None else words, rule=because))
            if figure.down and not was_down:
                if self._fallen is None:
                    self.emit(Downed(figure))
                else:
                    self._fallen.append(figure)

    def clear(self, figure: Figure, condition: str, *, because: str | None, words: str | None = None) -> None:
        """Take a condition from a figure that has it."""
        if condition in figure.conditions:
            figure.conditions.remove(condition)
            usual = self._host.condition(condition).lost
            self.emit(Cleared(figure, condition, usual if words is None else words, rule=because))

    # Saving.

    def save(self) -> dict[str, Any]:
        """The whole state, fit for JSON. Call it between steps."""
        return self._host.save(self)

    def restore(self, saved: Mapping[str, Any]) -> None:
        """Go back to the state `saved`, which `save` gave in this release or an earlier one."""
        self._host.restore(self, saved)

    # The rest is written, and documented, in one module for each subject.

    dice = rolls.dice
    d6 = rolls.d6
    pick = rolls.pick
    deal = rolls.deal
    prepare = rolls.prepare
    throw = rolls.throw
    reroll = rolls.reroll
    review = rolls.review
    report = rolls.report

    ask = turns.ask
    choose = turns.choose
    ask_table = turns.ask_table
    offers = turns.offers
    act = turns.act
    perform = turns.perform
    follow_up = turns.follow_up
    turn = turns.turn
    start_turn = turns.start_turn
    take_turn = turns.take_turn
    free_turn = turns.free_turn
    activate_early = turns.activate_early
    play_turn = turns.play_turn
    window = turns.window
    interrupt = turns.interrupt
    react = turns.react

    stride = moves.stride
    move = moves.move

    situation = attacks.situation
    sees = attacks.sees
    targets = attacks.targets
    attack = attacks.attack
    inflict = attacks.inflict
    together = attacks.together
    test_morale = attacks.morale

    step = flow.step
    guard = flow.guard
    run = flow.run
    end_round = flow.end_round
    light_fuse = flow.light_fuse
    burn_fuses = flow.burn_fuses

    award = scoring.award
    declare_winner = scoring.declare_winner
