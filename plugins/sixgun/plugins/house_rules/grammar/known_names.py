"""Checks the names that a house rule uses, such as weapons and conditions, against the names that exist."""

import contextlib
import inspect
from collections.abc import Callable, Iterable, Iterator
from typing import Any, get_args

from sixgun.core import (
    Aspect,
    Cover,
    HitKind,
    InputError,
    Item,
    Ruleset,
    Severity,
    look_up,
    name_of,
    normalise,
    structure,
    unknown,
    with_a,
)

Function = Callable[..., Any]

ANY_COVER = "anything"
"""The value of `behind` that every kind of terrain matches."""
_USUAL_WOUND_LOCATIONS = ("head", "chest", "right arm", "left arm", "belly", "legs")
NAME_KIND_BY_FACT = {
    "name": "figure",
    "traits": "trait",
    "conditions": "condition",
    "tags": "tag",
    "behind": "terrain kind",
}
"""The kind of name that a fact takes, where that is not simply the fact's own name."""


def _plain(function: Function) -> Function:
    """Return a fact or an effect itself, if an add-on has taken its name and it goes by `standard/NAME`."""
    plain: Function = inspect.unwrap(function, stop=lambda each: "/" not in name_of(each))
    return plain


class Words:
    """The names that house rules can use in the ruleset `rules`, with methods that check a name.

    The names of every installed plugin count, in play or not, so that one house rule suits any variant.
    """

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.rule_ids = set(map(normalise, rules.rule_ids))
        """Internal. The normalised IDs of the rules that have been read so far."""
        self._pending_notes: list[str] = []
        self._mistakes: list[str] = []
        self._source = ""
        cast = [figure for _, _, figure in rules.scenario.figures()] if rules.scenario else []
        self.figures = [figure.name for figure in cast]
        self.sides = [side.name for side in rules.scenario.sides] if rules.scenario else []
        self._in_the_scenario: dict[str, Iterable[str]] = {
            **{name[:-1]: [item.name for item in rules.items(name)] for name in rules.catalog.sections},
            "figure": self.figures,
            "side": self.sides,
            "tag": [tag for figure in cast for tag in figure.tags],
        }
        plugins = rules.catalog.plugins.values()
        self.facts = {str(normalise(name_of(f))): _plain(f) for p in plugins for f in p.manifest.facts}
        self.effects = {str(normalise(name_of(f))): _plain(f) for p in plugins for f in p.manifest.effects}
        self._plugin_not_in_play = {
            _plain(f): p.name
            for p in plugins
            if p not in rules.plugins
            for f in (*p.manifest.facts, *p.manifest.effects)
        }
        self._known: dict[str, Iterable[str]] = {
            "class": rules.classes,
            "weapon": [*rules.weapons, *(name for p in plugins for name in p.data.weapons)],
            "trait": [trait for p in plugins for trait in p.manifest.traits],
            "condition": [
                *rules.catalog.words("conditions"),
                *(item.name for item in rules.items("conditions")),
            ],
            "action": [*rules.catalog.words("actions"), *(item.name for item in rules.items("actions"))],
            "roll": rules.catalog.words("rolls"),
            "event": rules.catalog.events,
            "table": [item.name for item in rules.items("tables")],
            "counter": [item.name for item in rules.items("counters")],
            "deck": [item.name for item in rules.items("decks")],
            "terrain kind": [
                *rules.terrain_kinds,
                *(k for p in plugins for k in p.data.terrain_kinds),
                ANY_COVER,
            ],
            "cover": list(Cover),
            "from": list(Aspect),
            "severity": list(Severity),
            "hit": get_args(HitKind),
        }
        self._normalised = {what: set(map(normalise, names)) for what, names in self._known.items()}

    @contextlib.contextmanager
    def reading(self, item: Item, named: bool = True) -> Iterator[None]:
        """Wrap the parsing of a file's `item`, so that errors and notes name the item and its file.

        With `named`, an item that has no name is refused.
        """
        self._source = item.source
        try:
            if named and not item.name:
                hint = ", as in rifle = { costs = { dollars = 20 } }" * (item.section == "prices")
                raise InputError(f"it needs a `name`{hint}")
            yield
        except InputError as error:
            raise error.under(item.place, item.source) from None
        self.rules.notes += [
            f"{item.source}: {item.place}: {note}" for note in dict.fromkeys(self._pending_notes)
        ]
        self.rules.mistakes += [InputError(c, item.source, item.place) for c in dict.fromkeys(self._mistakes)]
        self._pending_notes.clear()
        self._mistakes.clear()

    def never(self, cause: str) -> None:
        """Warn that the item being read, or a part of it, can never take effect. `cause` says why.

        The file still loads and plays, but `sixgun check` fails it. So this is for a mistake that an earlier
        release accepted; any other raises `InputError`.
        """
        self._mistakes.append(text := f"this can never take effect: {cause}")
        self.note(text)

    def note(self, text: str) -> None:
        """Internal. Warn of something in the item being read, without making `sixgun check` fail."""
        self._pending_notes.append(text)

    def claim(self, kind: str, name: str) -> bool:
        """Internal. Return `Ruleset.claim` for a name that the item being read defines."""
        return self.rules.claim(kind, name, self._source)

    def one(self, what: str, text: object) -> str:
        """Check the name `text`, and return it normalised. `what` is its kind, such as `weapon` or `side`.

        An unknown name raises `InputError`. A name that depends on the scenario, or a wound location, only
        adds a note to the ruleset.
        """
        what, name = NAME_KIND_BY_FACT.get(what, what), structure(str, text)
        if what in self._known:
            if normalise(name) not in self._normalised[what]:
                name = look_up(what, name, self._known[what])
        elif what == "location":
            self._note_if_missing("the usual rules have no", what, name, _USUAL_WOUND_LOCATIONS)
        elif what in self._in_the_scenario and self.rules.scenario:
            self._note_if_missing("this scenario has no", what, name, self._in_the_scenario[what])
        return normalise(name)

    def _note_if_missing(self, opening: str, what: str, name: str, there: Iterable[str]) -> None:
        """Keep a note for the user, beginning with `opening`, if `name` is not among the names `there`."""
        if normalise(name) not in map(normalise, there):
            self._pending_notes.append(
                f"{opening} {what} {name!r}; {unknown(what, name, there).cause.rpartition('; ')[2]}"
            )

    def no_such_fact(self, key: str, known: Iterable[str]) -> InputError:
        """Return the error for `key`, which is not among the `known` facts, with a hint if there is any."""
        for what in ("condition", "trait"):
            if normalise(key) in map(normalise, self._known[what]):
                return InputError(f"{key!r} is {with_a(what)}; write {what}s = {key!r}")
        if self.is_a_counter(key):
            return InputError(f"{key!r} is a counter; write counter = {{ {key} = ... }}")
        return unknown("fact", key, known)

    def is_a_counter(self, name: str) -> bool:
        """Internal. Return whether a file defines a counter of this name."""
        return normalise(name) in self._normalised["counter"]

    def several(self, what: str, value: object) -> tuple[str, ...]:
        """Check `value`, a name or a list of names of the kind `what`, and return the names normalised."""
        if not (names := structure(tuple[str, ...], value)):
            raise InputError("the list is empty")
        return tuple(self.one(what, name) for name in names)

    def asleep(self, function: Function) -> bool:
        """Return whether the fact or effect `function` is from a plugin that is not in play, and note that.

        Such a fact never holds, and such an effect does nothing.
        """
        if plugin := self._plugin_not_in_play.get(function):
            self._pending_notes.append(f"`{name_of(function)}` is set aside, since {plugin} is not in play")
        return bool(plugin)
