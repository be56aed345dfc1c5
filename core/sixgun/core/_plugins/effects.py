"""Effects: the changes that a house rule's `then` and a game master's ruling can make to a game."""

import contextlib
import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Protocol, TypeVar, get_type_hints

from attrs import Factory, define, evolve, frozen

from .._config.convert import structure
from .._engine.game import Game
from .._model.combat import Attack, Hit
from .._model.events import Event, Tone
from .._model.figures import Figure
from .._model.names import listing
from .catalog import Function, name_of
from .ruleset import Ruleset

F = TypeVar("F", bound=Callable[..., object])


@define
class Moment:
    """A roll, an offer, an event or a ruling in `game`, as facts and effects see it. What it lacks is None.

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
    """The name of the house rule that is being carried out, or the reason for a ruling."""
    told: tuple[str, ...] | None = None
    """The sides that may hear the rule's narration. None means every side."""
    ruled: bool = False
    """A game master is making the change, and the narration has said what it is."""
    quiet: bool = False
    """The rule is kept out of the story, so `say` narrates nothing."""

    def say(self, template: str, figure: Figure | None = None, /, **values: Any) -> None:
        """Narrate what an effect did to the sides in `told`, unless `quiet`; see `Game.say`."""
        if not self.quiet:
            self.game.say(template, figure, seen_by=self.told, **{"tone": Tone.SEQUEL, **values})

    def tell(self, text: str, figure: Figure | None = None) -> None:
        """Narrate `text` as a sentence to the sides in `told`. `figure` is the figure that it is about."""
        if text := text.strip():
            sentence = text if text[-1] in ".!?'\"" else f"{text}."
            self.game.say("{text}", figure, tone=Tone.SEQUEL, seen_by=self.told, text=sentence)

    @contextlib.contextmanager
    def narrating(self, omit: Callable[[Event], bool] = lambda event: False) -> Iterator[None]:
        """In a `with` block, narrate other rules' events as `say` would: only to `told`, and not if `quiet`.

        `omit` picks further events to leave out. Plugins still get every event.
        """

        def narrate(event: Event) -> None:
            if listener and not (self.quiet or omit(event)):
                told = self.told and tuple(
                    s for s in self.told if event.seen_by is None or s in event.seen_by
                )
                listener(event if told is None else evolve(event, seen_by=told))

        listener = self.game.listener
        self.game.listener = listener and narrate
        try:
            yield
        finally:
            self.game.listener = listener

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


class Vocabulary(Protocol):
    """The names that an effect's value may use: those of a ruleset, or those of a game in play."""

    rules: Ruleset

    def one(self, what: str, text: object) -> str:
        """Check the name `text`, and return it normalised. `what` is its kind, such as `side`."""

    def several(self, what: str, value: object) -> tuple[str, ...]:
        """Check `value`, a name or a list of names of the kind `what`, and return the names normalised."""


@frozen
class Effect:
    """A decorator that says how an effect's value is read and worded. An effect need not have one.

    An effect that is a generator makes its checks, yields once, and only then changes the game. An
    `InputError` from the checks says why it cannot apply: a ruling is refused, and a house rule does nothing.
    """

    phrase: str | Callable[[Any], str] = ""
    """The rulebook's words: `is {}`, with `{}` for the value as written; or a function of the value read."""
    read: Callable[[Any, Vocabulary], Any] | None = None
    """Checks the value as written, and returns the effect's `value`. By default its annotation does that."""
    personal: Callable[[Any], bool] | None = None
    """For an effect that takes `figures`: given the value read, returns whether it needs any."""
    between_fights: bool = False
    """The effect is only for the time between a campaign's fights, so a game master is not offered it."""

    def __call__(self, function: F) -> F:
        """Mark `function` as an effect that is read and worded in this way, and return it."""
        vars(function)["sixgun_effect"] = self
        return function


class Change:
    """The effect `function` with its value, as `written` in a file or a ruling and checked by `words`."""

    def __init__(self, function: Function, written: object, words: Vocabulary) -> None:
        effect: Effect = getattr(function, "sixgun_effect", Effect())
        self._function, self._wants = function, tuple(inspect.signature(function).parameters)
        self.name = name_of(function)
        """The effect's name."""
        read = effect.read or (lambda *_: structure(get_type_hints(function).get("value", bool), written))
        self.value = read(written, words)
        """The value, as the effect takes it. False means that the effect is not wanted."""
        self.each = "figure" in self._wants
        """The change is made to each figure in turn, and not once."""
        self.together = "figures" in self._wants
        """The change is made once, to all the figures."""
        self.personal = self.each or bool(effect.personal and effect.personal(self.value))
        """The change needs a figure."""
        phrase = effect.phrase or f"has {self.name.replace('_', ' ')} {{}}"
        self.words = phrase(self.value) if callable(phrase) else phrase.format(_spelt_out(written)).strip()
        """The rulebook's words. If the change is `personal`, they follow the figure's name."""

    def check(self, moment: Moment, figures: Sequence[Figure]) -> Callable[[], object]:
        """Return a function that makes the change to `figures` at `moment`, or raise `InputError`."""
        given = {"moment": moment, "game": moment.game, "figures": figures, "value": self.value}
        arguments = [figures[0] if name == "figure" else given[name] for name in self._wants]
        if not inspect.isgeneratorfunction(inspect.unwrap(self._function)):
            return lambda: self._function(*arguments)
        next(steps := self._function(*arguments), None)
        return lambda: next(steps, None)


def _spelt_out(value: object) -> str:
    if isinstance(value, Mapping):
        return f"({', '.join(f'{key} {each}' for key, each in value.items())})"
    return "" if value is True else listing(map(str, value)) if isinstance(value, list) else str(value)
