"""The schemas of the kinds of name that can be listed, such as weapons and rolls."""

from collections.abc import Iterable, Iterator

from sixgun.core import Catalog, normalise, title
from sixgun.core._internal import vocabulary
from sixgun.files._internal import Library

from .limits import Schema

_Choice = tuple[str, str, str]
"""A name, its help, and the plugin that declares it. Either of the last two may be empty."""

_CLOSED_KINDS = ("plugin", "trait", "roll", "event")
"""The kinds of name to which a file cannot add."""


def name_schemas(catalog: Catalog, library: Library) -> dict[str, Schema]:
    """Return the schema of each kind of name, by its kind."""
    plugins = catalog.plugins.values()

    def declared(section: str) -> Iterator[_Choice]:
        for owner, data in (("", vocabulary()), *((plugin.name, plugin.data) for plugin in plugins)):
            for name, row in getattr(data, section).items():
                yield name, row if isinstance(row, str) else "", owner

    installed = [(plugin.name, plugin.manifest.summary, "") for plugin in plugins]
    choices: dict[str, Iterable[_Choice]] = {
        "plugin": [*installed, *((name, f"Broken: {cause}", "") for name, cause in catalog.broken.items())],
        "plugin or rule": installed,
        "variant": ((name, "", "") for name in library.names("variants")),
        "class": declared("classes"),
        "weapon": declared("weapons"),
        "terrain kind": declared("terrain_kinds"),
        "condition": declared("conditions"),
        "roll": declared("rolls"),
        "action": declared("actions"),
        "trait": ((normalise(trait), "", p.name) for p in plugins for trait in p.manifest.traits),
        "event": ((name, text, "") for name, text in catalog.words("events").items()),
    }
    return {kind: _name_schema(kind, each) for kind, each in choices.items()}


def _name_schema(kind: str, choices: Iterable[_Choice]) -> Schema:
    about: dict[str, Schema] = {}
    for name, text, plugin in choices:
        told = {"title": title(name), "description": text, "x-plugin": plugin}
        about.setdefault(name, {keyword: value for keyword, value in told.items() if value})
    known: Schema = {"enum": list(about)}
    allowed = known if kind in _CLOSED_KINDS else {"anyOf": [known, {"type": "string"}]}
    return {"type": "string", **(allowed if about else {}), "x-names": kind, "x-choices": about}
