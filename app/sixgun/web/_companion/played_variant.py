"""Finding the file of the variant that a fight was played under. A record has only its name and its rules."""

import contextlib
from collections.abc import Iterator, Mapping
from pathlib import Path

from sixgun.api import Setup
from sixgun.core import InputError
from sixgun.core._internal import Mix, unstructure
from sixgun.files._internal import flatten, mix_of

from .._storage.file_listing import own_files
from .._storage.game_store import GameStore


def variant_name(setup: Setup) -> str:
    """Return the name of a setup's variant, without the plugins that were added or dropped."""
    return setup.ruleset.mix.name.partition(", with")[0]


def variant_played(store: GameStore, setup: Setup) -> str | Path | None:
    """Return the name or the path of the setup's variant, if a pack or the server's folder has it.

    A club's copy of a variant often keeps the name. Of namesakes, the one nearest the rules played is taken.
    """
    library, name, played = store.rules.library, setup.ruleset.mix.name, _settings(setup.ruleset.mix)
    differences: dict[str | Path, int] = {}
    offered: list[str | Path] = [*library.names("variants"), *own_files(store, "variants").values()]
    for each in (*offered, *library.recipes("variants")):
        with contextlib.suppress(InputError):
            variant = library.variant(each)
            if f"{name}, with".startswith(f"{variant.value.name}, with"):
                differences[each] = len(played ^ _settings(mix_of(variant, library, store.rules.catalog)))
    return min(differences, key=differences.__getitem__, default=None)


def _settings(mix: Mix) -> set[str]:
    """Return each plugin, option and part of a house rule that a mix has, as text."""
    return set(_leaves(unstructure(flatten(mix)), ""))


def _leaves(data: object, place: str) -> Iterator[str]:
    if isinstance(data, Mapping):
        for key, value in data.items():
            yield from _leaves(value, f"{place}.{key}")
    elif isinstance(data, list | tuple):
        for item in data:
            yield from _leaves(item, place)
    else:
        yield f"{place}={data}"
