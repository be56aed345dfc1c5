"""Finding the tags and events that a plugin uses without declaring them in its data.

A scan of the source finds both giving and reading. Watching a game finds what is given in ways that the
scan cannot follow.
"""

import functools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from attrs import frozen

import sixgun.core
from sixgun.core import (
    Acted,
    AttackEnded,
    Blast,
    CardTurned,
    Event,
    Game,
    HitsTaken,
    Offer,
    Option,
    Plugin,
    Rolled,
    Scenario,
    listing,
    normalise,
    with_a,
)
from sixgun.core._internal import vocabulary
from sixgun.files._internal import flatten, toml_text

from ._source_scan import Source, Usage, Verb, is_event_class, modules_of

_CORE_EVENT_CLASS_BY_TYPE = {
    kind.type: kind for kind in vars(sixgun.core).values() if is_event_class(kind) and kind.type != Event.type
}
_EXEMPT_EVENTS = {Event.type, *_CORE_EVENT_CLASS_BY_TYPE} - {Blast.type, CardTurned.type}
"""The event types that need no declaration: those that the engine emits, and the default `Event.type`."""


@frozen
class Undeclared:
    """A plugin's use of a tag or an event that its data does not declare. The fields are as in `Usage`."""

    plugin: str
    verb: Verb
    carrier: str | None
    name: str
    file: str | None = None
    line: int | None = None

    def __str__(self) -> str:
        if self.carrier == "event":
            what = f"{'emits' if self.verb == 'gives' else 'hears'} the event"
        else:
            what = f"{self.verb} the {self.carrier} tag" if self.carrier else f"{self.verb} the tag"
        where = f" ({self.file}, line {self.line})" if self.file else ""
        return f"{self.plugin} {what} {self.name!r}, but does not declare that{where}."


def declared(plugin: Plugin | None) -> set[Usage]:
    """Return every use of a tag or an event that a plugin declares or, given None, that the core does."""
    data = plugin.data if plugin else vocabulary()
    verbs: tuple[Verb, ...] = ("gives", "reads")
    return {
        Usage(verb, carrier, name)
        for carrier, uses in (*data.tags.items(), ("event", data.events))
        for name, use in uses.items()
        for verb in verbs
        if getattr(use, verb)
    }


@functools.cache
def used_in_source(plugin: Plugin) -> list[Usage]:
    """Return the uses in a plugin's source that need a declaration, with their names normalised."""
    return [
        usage._replace(name=normalise(usage.name))
        for usage in Source(plugin).usages()
        if usage.carrier != "event" or usage.name not in _EXEMPT_EVENTS
    ]


def covers(declaration: Usage, usage: Usage) -> bool:
    """Tell whether `declaration` declares `usage`. If the tag's carrier is unknown, any carrier will do."""
    same_carrier = declaration.carrier == usage.carrier if usage.carrier else declaration.carrier != "event"
    return same_carrier and (declaration.verb, declaration.name) == (usage.verb, usage.name)


def undeclared_in_source(plugin: Plugin) -> list[Undeclared]:
    """Return the first place in a plugin's source of each use that the plugin does not declare."""
    declarations = declared(plugin)
    missing = [use for use in used_in_source(plugin) if not any(covers(d, use) for d in declarations)]
    return without_repeats(Undeclared(plugin.name, *usage) for usage in missing)


def without_repeats(found: Iterable[Undeclared]) -> list[Undeclared]:
    """Keep the first report of each use. Drop a report with no carrier if another report names one."""
    first: dict[tuple[str, str, str, str | None], Undeclared] = {}
    for each in found:
        first.setdefault((each.plugin, each.verb, each.name, each.carrier), each)
    with_carrier = {key[:3] for key in first if key[3] not in (None, "event")}
    return [each for key, each in first.items() if each.carrier or key[:3] not in with_carrier]


def toml_to_add(found: Sequence[Undeclared]) -> dict[str, str]:
    """Return, for each plugin, the TOML that would declare these uses. An unknown carrier is `figure`."""
    tables: dict[str, dict[str, Any]] = {}
    for each in found:
        table = tables.setdefault(each.plugin, {})
        for key in ("events",) if each.carrier == "event" else ("tags", each.carrier or "figure"):
            table = table.setdefault(key, {})
        sentence = "Say what it means." if each.verb == "gives" else "Say what this plugin does about it."
        table.setdefault(each.name, {})[each.verb] = sentence
    return {plugin: toml_text(table) for plugin, table in tables.items()}


def false_core_events(plugin: Plugin) -> list[str]:
    """Return a warning for each event class that takes a core event's `type` without subclassing it."""
    modules = modules_of(plugin)
    own = {module.__name__ for module in modules}
    classes = dict.fromkeys(v for module in modules for v in vars(module).values() if is_event_class(v))
    return [
        f"{plugin.name}'s {kind.__name__} has the type {kind.type!r} but is not {with_a(core.__name__)}. "
        f"Subclass sixgun.core.{core.__name__}, or choose another type."
        for kind in classes
        if kind.__module__ in own
        and (core := _CORE_EVENT_CLASS_BY_TYPE.get(kind.type))
        and not issubclass(kind, core)
    ]


class TagWatcher:
    """Collects the tags and the types of event that turn up in one game."""

    def __init__(self) -> None:
        self._seen: set[tuple[str, tuple[str, ...]]] = set()

    def see_event(self, event: Event) -> None:
        """Record the event's type, or the tags on the offer, attack, hits or roll that the event holds."""
        see = self._seen.add
        if event.type not in _EXEMPT_EVENTS:
            see(("event", (event.type,)))
        elif isinstance(event, Acted):
            self.see_options([event.offer])
        elif isinstance(event, AttackEnded):
            see(("attack", tuple(event.attack.tags)))
        elif isinstance(event, HitsTaken):
            self._seen.update(("hit", tuple(hit.tags)) for hit in event.hits)
        elif isinstance(event, Rolled):
            see(("roll", tuple(event.roll.tags)))
            self._seen.update(("modifier", tuple(modifier.tags)) for modifier in event.roll.modifiers)

    def see_options(self, options: Iterable[Option]) -> None:
        """Record the tags on each offer among `options`, and on the offer's attack and pace."""
        for option in options:
            if isinstance(option, Offer):
                self._seen.add(("offer", tuple(option.tags)))
                if option.attack:
                    self._seen.add(("attack", tuple(option.attack.tags)))
                if option.pace:
                    self._seen.add(("roll", tuple(option.pace.tags)))

    def undeclared(self, game: Game, scenario: Scenario, suspects: Sequence[Plugin]) -> list[Undeclared]:
        """Return the tags and events seen that neither the core nor an awake plugin declares as given.

        Each is blamed on one of the `suspects`, or left out if another plugin's source gives it. The tags
        that the scenario or the variant puts on figures are the user's, and need no declaration.
        """
        seen = {Usage("gives", carrier, normalise(name)) for carrier, names in self._seen for name in names}
        seen |= {Usage("gives", "figure", normalise(t)) for f in game.figures.values() for t in f.tags}
        seen.difference_update(*map(declared, (None, *game.rules.awake)))
        written: list[str] = [tag for _, _, figure in scenario.figures() for tag in figure.tags]
        written += _strings_in(flatten(game.rules.mix).options)
        seen -= {Usage("gives", "figure", normalise(tag)) for tag in written}
        others = [plugin for plugin in game.rules.awake if plugin not in suspects]
        return [
            _blame_suspect(usage, suspects)
            for usage in sorted(seen)
            if not any(covers(usage, theirs) for plugin in others for theirs in used_in_source(plugin))
        ]


def _strings_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Iterable):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _strings_in(item)


@functools.cache
def _find_string(plugin: Plugin, text: str) -> tuple[str | None, int] | None:
    """Return the file and line at which a plugin's source has the string `text`, or None."""
    return Source(plugin).find(text)


def _blame_suspect(usage: Usage, suspects: Sequence[Plugin]) -> Undeclared:
    """Report `usage` against the suspect whose source has its name as a string, or else against them all.

    A suspect that declares that it reads the name is tried last, since reading also needs that string.
    """
    reading = usage._replace(verb="reads")
    for plugin in sorted(suspects, key=lambda plugin: reading in declared(plugin)):
        if place := _find_string(plugin, usage.name):
            return Undeclared(plugin.name, usage.verb, usage.carrier, usage.name, *place)
    return Undeclared(listing([plugin.name for plugin in suspects], "or"), *usage)
