"""Finds variants and scenarios, by path or by their name in a pack."""

import contextlib
import functools
import importlib.metadata
import importlib.resources
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar

from attrs import evolve, frozen

from sixgun.core import Catalog, InputError, Name, Plugin, Scenario, listing, normalise, structure, unknown
from sixgun.core._internal import STANDARD, Changes, Variant

from ._clashes.notes import clash_note
from ._clashes.respelling import respelt
from ._clashes.words import is_recent
from ._file_names import is_toml, stem_for, toml_files, toml_stem
from ._rosters import Roster, read_roster
from ._scenario_rosters import RosterReader, with_rosters
from ._text import check_spelling, read_toml

T = TypeVar("T")
ChangesT = TypeVar("ChangesT", bound=Changes)
FileKind = Literal["variants", "scenarios"]
"""The two sorts of file that a pack holds, which are also the names of their folders."""


@frozen
class Sourced(Generic[T]):
    """A value, and the file that it came from."""

    value: T
    path: Path
    rosters: tuple[Roster, ...] = ()
    """For a scenario, the rosters that its figures came from."""


@frozen
class _PackFile:
    """The contents of a pack's `pack.toml`. `needs` names the plugins that the pack requires."""

    name: Name
    version: str = ""
    summary: str = ""
    needs: tuple[Name, ...] = ()


@frozen
class Pack:
    """A folder with `pack.toml`, `variants/`, `scenarios/` and `golden/`."""

    name: str
    version: str
    summary: str
    needs: tuple[str, ...]
    folder: Path

    @classmethod
    def at(cls, folder: Path) -> "Pack":
        """Load the pack in `folder`, or raise `InputError` if the folder is not a pack."""
        path = folder / "pack.toml"
        if not os.path.isfile(path):
            cause = "it has no pack.toml" if os.path.isdir(folder) else "there is no such folder"
            raise InputError(f"not a pack: {cause}", str(folder))
        about = structure(_PackFile, read_toml(path), str(path))
        return cls(about.name, about.version, about.summary, about.needs, folder)

    @property
    def shipped(self) -> bool:
        """Whether this is one of Sixgun's own packs, or a copy that stands in for the standard one."""
        return f"{self.name}/" == STANDARD or self == recipes()

    def files(self, kind: FileKind) -> dict[str, Path]:
        """Return the pack's variants or scenarios by name, skipping hidden files."""
        found: dict[str, Path] = {}
        for path in sorted((self.folder / kind).glob("[!.]*.[tT][oO][mM][lL]")):
            if (first := found.setdefault(normalise(path.stem), path)) != path:
                raise InputError(f"its name reads the same as {first.name}; rename one of them", str(path))
        return found

    def check_needs(self, catalog: Catalog) -> None:
        """Raise `InputError` if a plugin that the pack needs is missing from `catalog`, or is broken."""
        for name in self.needs:
            if name in catalog.plugins:
                continue
            cause = "is not installed; install its package, or give its --plugin-file"
            if name in catalog.broken:
                cause = f"is broken: {catalog.broken[name]}"
            elif (hint := unknown("plugin", name, catalog.plugins).cause).endswith("?"):
                cause = f"is not installed;{hint.rpartition(';')[2]}"
            source = str(self.folder / "pack.toml")
            raise InputError(f"the pack {self.name} needs the plugin {name}, which {cause}", source, "needs")


@functools.cache
def recipes() -> Pack:
    """Return Sixgun's pack of examples. It is in no library's `packs`, so it takes a name from nobody."""
    return Pack.at(Path(str(importlib.resources.files("sixgun.variants") / "recipes")))


@functools.cache
def _installed_packs() -> tuple[dict[str, Pack], dict[str, str]]:
    """Return the installed packs, and the error of each broken pack, both by name."""
    packs: dict[str, Pack] = {}
    broken: dict[str, str] = {}
    for entry in sorted(importlib.metadata.entry_points(group="sixgun.packs"), key=lambda e: e.name):
        try:
            with Plugin.importing():
                folder = Path(str(importlib.resources.files(entry.module) / "pack.toml")).parent
            pack = Pack.at(folder)
            pack.files("variants"), pack.files("scenarios")
            if not _same_path(packs.setdefault(pack.name, pack).folder, pack.folder):
                raise InputError(f"another installed pack is named {pack.name}", str(pack.folder))
        except InputError as error:
            broken[normalise(entry.name)] = str(error)
        except (ImportError, OSError) as error:
            broken[normalise(entry.name)] = f"it cannot be loaded: {error}"
    return packs, broken


def _same_path(one: Path, other: Path) -> bool:
    return one == other or os.path.realpath(one) == os.path.realpath(other)


class Library:
    """The installed packs and the packs in `folders`, which replace installed packs of the same name."""

    def __init__(self, folders: Iterable[Path] = ()) -> None:
        installed, broken = _installed_packs()
        """The error of each installed pack that cannot be loaded, by the pack's name."""
        given: dict[str, Pack] = {}
        """The packs in `folders`."""
        for pack in map(Pack.at, folders):
            if not _same_path(other := given.setdefault(pack.name, pack).folder, pack.folder):
                raise InputError(f"{other} and {pack.folder} are both named {pack.name}; rename one of them")
        self.given: Sequence[Pack] = list(given.values())
        self.packs: Sequence[Pack] = list((installed | given).values())
        self.broken: Mapping[str, str] = {name: why for name, why in broken.items() if name not in given}
        self.read_toml: Callable[[Path], dict[str, Any]] = read_toml
        """Returns the data of a variant or scenario file. `check` replaces it, to read past mistakes."""
        self.read_roster: RosterReader = read_roster
        """Returns a roster. `check` replaces this too."""
        self.clash_notes: dict[str, str] = {}
        """A note for each file that has been found in place of one of Sixgun's own, by its path."""

    def pack_of(self, path: Path) -> Pack | None:
        """Return the pack that holds a variant or scenario file, even a pack outside this library."""
        folder = Path(os.path.realpath(path.parent))
        if folder.name not in ("variants", "scenarios") or not os.path.isfile(folder.parent / "pack.toml"):
            return None
        known = (pack for pack in (*self.packs, recipes()) if _same_path(pack.folder, folder.parent))
        return next(known, None) or Pack.at(folder.parent)

    def names(self, kind: FileKind) -> dict[str, Path]:
        """Return every variant or scenario by name.

        A name that two packs use becomes `pack/name`, but Sixgun's own pack takes a name from no other.
        """
        found = [(pack, name, path) for pack in self.packs for name, path in pack.files(kind).items()]

        def has_rival(pack: Pack, name: str) -> bool:
            return any(name == same and other is not pack and not other.shipped for other, same, _ in found)

        return {f"{pack.name}/{name}" if has_rival(pack, name) else name: path for pack, name, path in found}

    def recipes(self, kind: FileKind) -> dict[str, Path]:
        """Return the variants or scenarios of Sixgun's examples, by their only names: `recipes/NAME`."""
        return {f"{recipes().name}/{name}": path for name, path in recipes().files(kind).items()}

    def every_name(self, kind: FileKind) -> dict[str, Path]:
        """Return the `names` and the `recipes` together."""
        return self.recipes(kind) | self.names(kind)

    def as_meant(self, file: Sourced[ChangesT], catalog: Catalog | None) -> Sourced[ChangesT]:
        """Return a file with the prefix on each name that an add-on has taken, if the file is Sixgun's."""
        if catalog and (pack := self.pack_of(file.path)) and pack.shipped:
            return evolve(file, value=respelt(file.value, catalog, shipped=True))
        return file

    def variant(self, wanted: str | Path, beside: Path | None = None) -> Sourced[Variant]:
        """Load a variant by name or path.

        `beside` is the file that refers to the variant. That file's pack is searched first, and a relative
        path starts from that file's folder.
        """
        path = self.find("variants", wanted, beside)
        variant = structure(Variant, self.read_toml(path), str(path))
        return Sourced(evolve(variant, name=variant.name or toml_stem(path)), path)

    def scenario(self, wanted: str | Path, catalog: Catalog | None = None) -> Sourced[Scenario]:
        """Load a scenario by name or path, with the figures of its rosters filled in.

        `catalog` has the plugins that define roster columns. By default, the installed plugins.
        """
        path = self.find("scenarios", wanted)
        data = self.read_toml(path)
        if {"extends", "sides"} & set(map(normalise, data)) == {"extends"}:
            raise InputError("this is a variant, not a scenario; give it with --variant", str(path))
        check_spelling("sides", data, path)
        scenario = structure(Scenario, data, str(path))
        try:
            scenario, rosters = with_rosters(scenario, path.parent, catalog, self.read_roster)
        except InputError as error:
            raise error.under(source=str(path)) from None
        return self.as_meant(
            Sourced(evolve(scenario, name=scenario.name or toml_stem(path)), path, rosters), catalog
        )

    def find(self, kind: FileKind, wanted: str | Path, beside: Path | None = None) -> Path:
        """Return the path of the file that `wanted` names. `beside` is the file that refers to it, if any."""
        path = (beside.parent if beside else Path()) / wanted
        if isinstance(wanted, Path) or wanted.lower().endswith(".toml"):
            return path
        own = self.pack_of(beside) if beside else None
        loose = next((file for file in (path, Path(f"{path}.toml")) if os.path.isfile(file)), None)
        for packs in ([own] if own else [], self.packs):
            matches = {
                f"{pack.name}/{name}": file
                for pack in packs
                for name, file in pack.files(kind).items()
                if normalise(wanted) in (name, f"{pack.name}/{name}")
                and not (beside and _same_path(file, beside))
            }
            ours = matches.pop(STANDARD + normalise(wanted), None) if packs is self.packs else None
            if len(matches) > 1:
                raise InputError(f"{wanted!r} could be {listing(matches, 'or')}; say which")
            found = next(iter(matches.values()), None)
            if (
                ours
                and not found
                and loose
                and is_recent(kind, wanted)
                and self._is_of_kind(loose, kind, beside)
            ):
                found = loose
            if ours and found:
                self.clash_notes[str(found)] = clash_note(str(found), [(kind, normalise(wanted))])
            if found := found or ours:
                return found
        examples = self.recipes(kind)
        if found := loose or examples.get(normalise(wanted)) or self._called(kind, wanted, beside):
            return found
        near = [name for name in examples if "/" in wanted or name.endswith(f"/{normalise(wanted)}")]
        known = [*self.names(kind), *(own.files(kind) if own else ()), *near]
        cause = unknown(kind[:-1], wanted, known).cause
        if self.broken:
            cause += f" (`sixgun list packs` says what is wrong with {listing(self.broken)})"
        raise InputError(cause)

    def _called(self, kind: FileKind, name: str, beside: Path | None) -> Path | None:
        """Return the file that a person would call `name`, if there is one.

        Its file name has the same words; or else it is in the folder of `beside`, and has that `name`.
        """
        words = "" if "/" in name or is_toml(name) else stem_for(name)
        loose = toml_files(beside.parent if beside else Path()) if words else []
        others = [
            file for file in (*loose, *self.names(kind).values()) if not (beside and _same_path(file, beside))
        ]
        found = [file for file in others if words and stem_for(toml_stem(file)) == words]
        for file in loose if not found else ():
            with contextlib.suppress(InputError):
                own = next((v for key, v in read_toml(file).items() if normalise(key) == "name"), None)
                if isinstance(own, str) and stem_for(own) == words and self._is_of_kind(file, kind, beside):
                    found.append(file)
        found = [file for file in loose if file in found] or found
        if len(found) > 1:
            raise InputError(f"{name!r} could be {listing((file.name for file in found), 'or')}; say which")
        return next(iter(found), None)

    def _is_of_kind(self, file: Path, kind: FileKind, beside: Path | None) -> bool:
        """Return whether a file outside the packs can be the variant or scenario that `beside` means."""
        if beside and _same_path(file, beside):
            return False
        return any(normalise(key) == "sides" for key in self.read_toml(file)) == (kind == "scenarios")
