"""Finding variants and scenarios, by path or by their name in a pack."""

import functools
import importlib.metadata
import importlib.resources
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Generic, Literal, TypeVar

from attrs import evolve, frozen

from sixgun.core import InputError, Name, Scenario, Variant, listing, normalise, structure, unknown

from ._text import read_toml

T = TypeVar("T")
Shelf = Literal["variants", "scenarios"]


@frozen
class Sourced(Generic[T]):
    """A value, and the file that it came from."""

    value: T
    path: Path


@frozen
class _PackFile:
    name: Name
    version: str = ""
    summary: str = ""
    needs: tuple[Name, ...] = ()


@frozen
class Pack:
    """A folder with `pack.toml`, `variants/` and `scenarios/`."""

    name: str
    version: str
    summary: str
    needs: tuple[str, ...]
    folder: Path

    @classmethod
    def at(cls, folder: Path) -> "Pack":
        path = folder / "pack.toml"
        about = structure(_PackFile, read_toml(path), str(path))
        return cls(about.name, about.version, about.summary, about.needs, folder)


@functools.cache
def _installed() -> tuple[Pack, ...]:
    """A pack that cannot be loaded is left out, so that it stops no game that does not use it."""
    packs = []
    for entry in sorted(importlib.metadata.entry_points(group="sixgun.packs"), key=lambda e: e.name):
        try:
            packs.append(Pack.at(Path(str(importlib.resources.files(entry.module)))))
        except (ImportError, InputError):
            continue
    return tuple(packs)


class Library:
    """The installed packs, and those in `folders`."""

    def __init__(self, folders: Iterable[Path] = ()) -> None:
        self.packs: Sequence[Pack] = [*_installed(), *map(Pack.at, folders)]

    def names(self, shelf: Shelf) -> dict[str, Path]:
        """Each by its own name, or as `pack/name` where two packs use that name."""
        found = self._shelf(shelf)
        return {
            name if sum(name == other for _, other in found) == 1 else f"{pack}/{name}": path
            for (pack, name), path in found.items()
        }

    def variant(self, wanted: str | Path, beside: Path | None = None) -> Sourced[Variant]:
        """`beside` is the file that names it: a path is taken from that file's folder."""
        path = self._find("variants", wanted, beside)
        variant = structure(Variant, read_toml(path), str(path))
        return Sourced(evolve(variant, name=variant.name or path.stem), path)

    def scenario(self, wanted: str | Path) -> Sourced[Scenario]:
        path = self._find("scenarios", wanted, None)
        scenario = structure(Scenario, read_toml(path), str(path))
        return Sourced(evolve(scenario, name=scenario.name or path.stem), path)

    def _shelf(self, shelf: Shelf) -> dict[tuple[str, str], Path]:
        return {
            (pack.name, normalise(path.stem)): path
            for pack in self.packs
            for path in sorted((pack.folder / shelf).glob("*.toml"))
        }

    def _find(self, shelf: Shelf, wanted: str | Path, beside: Path | None) -> Path:
        path = (beside.parent if beside else Path()) / wanted
        if isinstance(wanted, Path) or wanted.lower().endswith(".toml"):
            return path
        found = self._shelf(shelf)
        matches = {k: p for k, p in found.items() if normalise(wanted) in (k[1], "/".join(k)) and p != beside}
        own = [p for p in matches.values() if beside and p.parent.parent == beside.parent.parent]
        if len(own or matches) == 1:
            return (own or [*matches.values()])[0]
        if matches:
            raise InputError(f"{wanted!r} could be {listing(map('/'.join, matches), 'or')}; say which")
        for candidate in (path, Path(f"{path}.toml")):
            if os.path.isfile(candidate):
                return candidate
        raise unknown(shelf[:-1], wanted, self.names(shelf))
