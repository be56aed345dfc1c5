"""`Game`: the state of one game, and every method that a rule may call on it."""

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
from .protocols import Chance

if TYPE_CHECKING:
    from .._plugins.ruleset import Ruleset

T = TypeVar("T")
EventT = TypeVar("EventT", bound=Event)


class Game:
    """One game in progress. Hooks receive it as `game`, and `sixgun.api` creates it.

    - `rules`: the plugins in play and their numbers.
    - `state`: the state to start from.
    - `space`: given the game, makes its `Space`. It is called again whenever a saved state is restored.
    - `chance`: the source of dice and cards.
    - `decide`: given the game and a decision, returns the answer.
    - `max_rounds`: the round after which the game ends, finished or not.
    - `seed`: the seed of `chance`, if it has one, for error messages to quote.
    """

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
        self.hooks = rules.hooks
        self.options = rules.options
        self.row = rules.row
        self.chance = chance
        """Internal. The source of dice and cards."""
        self.decide = decide
        self.max_rounds = max_rounds
        self.seed = seed
        self.listener: Callable[[Event], None] | None = None
        """Internal. The narrator's callback, which gets every event first. It is None if nobody reads."""
        self.tally: Counter[str] = Counter()
        """How often each rule has taken effect: in an event, as a modifier, or by forbidding."""
        self._watchers: list[tuple[type[Event], Callable[[Game, Any], None]]] = []
        self._handlers: dict[type, tuple[Callable[[Game, Any], None], ...]] = {}
        self.steps = 0
        """How many steps have been played. It can key what a plugin keeps, unsaved, for just one step."""
        self.supposed = False
        """True while an attack is only tried out for its odds. Nobody then reacts or tests morale."""
        self._make_space = space
        self._reset(state)

    def _reset(self, state: State) -> None:
        """Replace the game's state with `state`, and put every plugin's part back to its defaults."""
        self.state = state
        self.figures: dict[str, Figure] = state.figures
        self.sides: Mapping[str, Side] = state.sides
        self._parts = self.rules.host.new_parts()
        self.space = self._make_space(self)
        self.depth = 0
        """How many reactions, interruptions and free turns are under way, one inside another."""
        self._reactions_taken = self._steps_this_round = 0
        self.held_hits: list[Sequence[Hit]] | None = None
        """Inside `together`, the hits that are held back, in a group for each attack. Otherwise None."""
        self._fallen: list[Figure] | None = None
        """While a hit is resolved, the figures whose `Downed` events are held back. Otherwise None."""
        self._keys: dict[tuple[type, str], Any] = {}

    # Looking up state and figures.

    def part(self, kind: type[PartT]) -> PartT:
        """Return a plugin's state in this game. `kind` is the `state` class of the plugin's manifest."""
        part: PartT = self._parts[kind]
        return part

    def keys(self, kind: type[T], figure: Figure) -> T:
        """Return the keys that the scenario gives a figure for one plugin, as an instance of `kind`.

        `kind` is the `figure_keys` class of the plugin's manifest. The result is cached for each figure.
        """
        if (kind, figure.name) not in self._keys:
            self._keys[kind, figure.name] = self.rules.host.figure_keys(kind, figure)
        keys: T = self._keys[kind, figure.name]
        return keys

    def present(self) -> list[Figure]:
        """Return every figure on the table, concealed or not."""
        return [figure for figure in self.figures.values() if figure.present]

    def actors(self, side: str | None = None) -> list[Figure]:
        """Return the figures on the table that get turns of their own: those of `side`, or of all sides."""
        return [f for f in self.figures.values() if side in (None, f.side) and f.actor and f.present]

    def friends(self, figure: Figure) -> list[Figure]:
        """Return the other figures of this figure's side whose `counts` is true, even if down or gone."""
        return [f for f in self.figures.values() if f.side == figure.side and f is not figure and f.counts]

    def hostile(self, one: Figure, other: Figure) -> bool:
        """Return whether two figures' sides are enemies: different, not allied, and neither neutral."""
        return one.side != other.side and self.sides[one.side].opposes(self.sides[other.side])

    def enemies(self, figure: Figure) -> list[Figure]:
        """Return the figure's enemies that are awake and not concealed from its side."""
        side = self.sides[figure.side]
        opposed = [name for name, other in self.sides.items() if side.opposes(other)]
        found = [f for f in self.figures.values() if f.side in opposed and (not f.conditions or f.awake)]
        return self._unconcealed(found, figure.side)

    def _unconcealed(self, figures: list[Figure], side: str) -> list[Figure]:
        """Return those of `figures` that are not concealed from `side`."""
        if not self.hooks.bound(hookspecs.conceals):
            return figures
        return [figure for figure in figures if not self.concealed(figure, side)]

    def engaged(self, figure: Figure) -> list[Figure]:
        """Return the standing enemies in contact with the figure, less any that neither act nor count."""
        touching = self.space.contacts(figure)
        return [f for f in touching if f.standing and (f.actor or f.counts) and self.hostile(figure, f)]

    def half_down(self, figure: Figure) -> bool:
        """Return whether at least half of the figure's friends are down. It is False if it has none."""
        friends = self.friends(figure)
        return bool(friends) and 2 * sum(friend.down for friend in friends) >= len(friends)

    def concealed(self, figure: Figure, side: str) -> bool:
        """Return whether a plugin hides `figure` from `side`. No figure is hidden from its own side."""
        if figure.side == side or not self.hooks.bound(hookspecs.conceals):
            return False
        return any(self.hooks.each(hookspecs.conceals, self, figure, side))

    def onlookers(self, figures: Sequence[Figure]) -> tuple[str, ...]:
        """Return the sides from which none of `figures` is concealed, for use as an event's `seen_by`."""
        return tuple(side for side in self.sides if not any(self.concealed(f, side) for f in figures))

    # Events, narration and conditions.

    @property
    def narrated(self) -> bool:
        """Whether anybody reads the narration. If not, as in a simulation, a rule can skip making text."""
        return self.listener is not None

    def emit(self, event: Event) -> None:
        """Announce an event: tally its rule, narrate it, and pass it to watchers and then to plugins."""
        if event.rule:
            self.tally[event.rule] += 1
        if self.listener:
            self.listener(event)
        handlers = self._handlers.get(kind := type(event))
        if handlers is None:
            watching = [watcher for watched, watcher in self._watchers if issubclass(kind, watched)]
            handlers = self._handlers[kind] = (*watching, *self.hooks.listeners(kind))
        for handler in handlers:
            handler(self, event)

    def watch(self, kind: type[EventT], watcher: Callable[[Game, EventT], None]) -> None:
        """Call `watcher(game, event)` for each event of the class `kind`, before the plugins get it.

        This is for code that observes a game, such as statistics. A plugin uses `@on`.
        """
        self._watchers.append((kind, watcher))
        self._handlers.clear()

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
        """Narrate a sentence: `say("{who} reloads {his} {gun}.", figure, gun=weapon, rule="CO-24")`.

        - `template`: a format string. `{who}` is the figure's name or `He`, to begin a sentence. `{name}` is
          always its name, and `{he}`, `{his}` and `{him}` are its pronouns. `{far:length}` shows the value
          `far` as a distance.
        - `figure`: the figure that the sentence is about.
        - `rule`: the ID of the rule that took effect.
        - `tone`: where the sentence goes on the page.
        - `seen_by`: the only sides that are told. By default all are.
        - `public`: tell even a side from which `figure`, or a figure in `values`, is concealed. It is told of
          `an unseen figure`, and not the name.
        - `values`: the template's other fields. Pass names here, and never put them in the template.
        """
        if self.listener or self.hooks.listeners(Remark):
            self.emit(Remark(template, figure, values, tone, public, rule=rule, seen_by=seen_by))
        elif rule:
            self.tally[rule] += 1

    def impose(
        self, figure: Figure, condition: str, *, because: str | None, words: str | None = None
    ) -> None:
        """Give a figure a condition, and emit `Imposed`. Nothing happens if it has the condition or is dead.

        - `condition`: a name that the core or a plugin's data declares, such as `DAZED`.
        - `because`: the ID of the rule that imposes it.
        - `words`: the narration after the figure's name, in place of the condition's own. `""` says nothing.
        """
        known = self.rules.host.condition(condition)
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
        """Remove a condition, if the figure has it, and emit `Cleared`. Arguments are as for `impose`."""
        if condition in figure.conditions:
            figure.conditions.remove(condition)
            usual = self.rules.host.condition(condition).lost
            self.emit(Cleared(figure, condition, usual if words is None else words, rule=because))

    # Saving.

    def save(self) -> dict[str, Any]:
        """Return the whole state as data fit for JSON. Call it only between steps."""
        return self.rules.host.save(self)

    def restore(self, saved: Mapping[str, Any]) -> None:
        """Replace the state with `saved`, which `save` returned in this release or an earlier one."""
        self.rules.host.restore(self, saved)

    # The other methods are defined and documented in one module for each subject.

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
