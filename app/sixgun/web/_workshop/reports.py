"""What the page is told of a draft after each change: its mistakes, and the names that its menus offer."""

import re
from pathlib import Path
from weakref import WeakKeyDictionary

from sixgun.api._internal import Inspection, Mistake, inspect
from sixgun.core import InputError, Ruleset
from sixgun.core._internal import Mix

from .._map.payloads import Json
from .._server.error_messages import explain, plain
from .._storage.game_store import GameStore
from .drafts import Draft, as_file
from .rules.wording import as_a_request

_DRAFTS_FILE = re.compile(r"\.draft-[0-9a-f]+\.toml(: )?")

_latest: WeakKeyDictionary[GameStore, tuple[Draft, Inspection]] = WeakKeyDictionary()


def inspection_of(store: GameStore, draft: Draft) -> Inspection:
    """Return what loads of a draft. It is the one that was last reported, unless the draft has changed."""
    inspected, found = _latest.get(store, (None, None))
    return found if found and inspected == draft else _inspect(store, draft)


def _inspect(store: GameStore, draft: Draft) -> Inspection:
    with as_file(store, draft) as path:
        found = inspect(path, draft.kind, store.rules_on_offer)
    if draft.file and draft.is_changed and builds_on(found, store.folder / draft.file):
        found.mistakes.append(Mistake(InputError("rules cannot start from themselves"), ("extends",)))
    _latest[store] = draft, found
    return found


def builds_on(found: Inspection, path: Path) -> bool:
    """Return whether the file `path` is among the variants that an inspected draft starts from."""
    return found.ruleset is not None and has_layer(found.ruleset.mix, path)


def has_layer(mix: Mix, path: Path) -> bool:
    return any(Path(layer.source).resolve() == path.resolve() for layer in mix.layers)


def in_words(store: GameStore, note: str) -> str:
    """Return a note about a draft as the page shows it."""
    return _DRAFTS_FILE.sub(lambda found: "" if found[1] else "this file", plain(store, note))


def report(store: GameStore, draft: Draft) -> Json:
    found = _inspect(store, draft)
    return {
        "revision": draft.revision,
        "file": draft.file,
        "saved": (store.folder / draft.file).is_file() and not draft.is_changed,
        "mistakes": [_mistake(store, mistake) for mistake in found.mistakes],
        "notes": [in_words(store, note) for note in found.notes],
        "plugins": found.ruleset and [plugin.name for plugin in found.ruleset.plugins],
        "names": found.ruleset and _names(found.ruleset),
    }


def _mistake(store: GameStore, mistake: Mistake) -> Json:
    """Return a mistake's `words` for beside its control, and in `full` with its place."""
    error, keys = mistake
    if keys and isinstance(error, InputError) and "[" not in error.place:
        error = InputError(error.cause, place=re.sub(r"[_-]", " ", error.place).replace(".", ", "))
    full = in_words(store, explain(store, error))
    words = in_words(store, error.cause) if keys and isinstance(error, InputError) else full
    return {"path": keys, "words": as_a_request(words), "full": as_a_request(full)}


def _names(rules: Ruleset) -> dict[str, list[str]]:
    """Return the names of each kind that the rules and the scenario have, as `x-names` calls the kinds."""
    names = {
        section.removesuffix("s").replace("-", " "): [item.name for item in rules.items(section) if item.name]
        for section in rules.catalog.sections
    }
    return names | {
        "class": list(rules.classes),
        "weapon": list(rules.weapons),
        "terrain kind": list(rules.terrain_kinds),
        "condition": list(rules.conditions),
        "rule": list(rules.house_rules),
        "figure": [figure.name for _, _, figure in rules.scenario.figures()] if rules.scenario else [],
    }
