"""The notes that tell a user whose a name is."""

from collections.abc import Iterable, Iterator

from sixgun.core import (
    Plugin,
    Ruleset,
    listing,
)
from sixgun.core._internal import STANDARD, vocabulary

from .words import Word, is_recent, movable_words, our_hooks

_KINDS_IN_PLAY = ("classes", "weapons", "terrain_kinds", "conditions", "actions", "rolls", "rules", "events")
"""The kinds of name that cannot move, which are also fields of a plugin's data."""


def clash_note(theirs: str, words: Iterable[Word]) -> str:
    """Return the note that `theirs`, a plugin or a file, has taken these names, which have moved."""
    kinds: dict[str, list[str]] = {}
    for kind, name in sorted(words):
        kinds.setdefault(name, []).append(kind.removesuffix("s").replace("top_", "top-").replace("_", " "))
    named = listing(f"{listing(each)} {name!r}" for name, each in kinds.items())
    ours = listing(STANDARD + name for name in kinds)
    return f"{theirs} takes the place of Sixgun's own {named}; for Sixgun's, say {ours}"


def clash_notes(rules: Ruleset) -> Iterator[str]:
    """Yield a note for each add-on whose names bear on these rules."""
    add_ons = [plugin for plugin in rules.catalog.plugins.values() if not plugin.shipped]
    in_play = [plugin.name for plugin in rules.plugins]
    for name in rules.catalog.broken:
        if STANDARD + name in in_play:
            yield clash_note(f"the broken add-on {name}", [("plugins", name)])
    for plugin in add_ons:
        taken = rules.catalog.moved and movable_words(plugin) & rules.catalog.moved
        if taken and (plugin.name in in_play or STANDARD + plugin.name in in_play):
            yield clash_note(f"the add-on {plugin.name}", taken)
        if plugin.name in in_play:
            yield from _notes_on_names_in_play(plugin, rules)


def _notes_on_names_in_play(plugin: Plugin, rules: Ruleset) -> Iterator[str]:
    ours = [("the core", vocabulary()), *((p.name, p.data) for p in rules.plugins if p.shipped)]
    for kind in _KINDS_IN_PLAY:
        for name, value in getattr(plugin.data, kind).items():
            owners = [owner for owner, data in ours if name in getattr(data, kind)]
            defines = "like" in value if isinstance(value, dict) else getattr(value, "gives", True)
            if owners and defines and is_recent(kind, name):
                also = f"is also among Sixgun's own {kind.replace('_', ' ')}, in {listing(owners)}"
                yield f"the add-on {plugin.name}: {name!r} {also}; the add-on's is used"
    hooks = {f.__name__ for f in plugin.functions if f not in plugin.implementations}
    hooks |= {name for _, name in plugin.moved}
    for name in sorted(hooks and hooks & our_hooks()):
        yield f"the add-on {plugin.name}: {name} is its own, and is not called as Sixgun's hook of that name"
