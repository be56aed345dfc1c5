"""Copying scenarios and variants between a club's folder and a pack, with the files that they use."""

import csv
import io
import os
import re
import tempfile
from collections.abc import Callable
from pathlib import Path, PurePosixPath, PureWindowsPath

from attrs import evolve

from sixgun.api import Rules
from sixgun.api._internal import DEFAULT_VARIANT, Kind, kind_of
from sixgun.core import InputError, normalise
from sixgun.files._internal import (
    Library,
    is_roster,
    is_toml,
    read_bytes,
    read_roster,
    read_toml,
    roster_text,
    toml_stem,
    updated_toml,
)
from sixgun.printing._internal import data_uri

from .archives import IMAGE_SUFFIXES, why_not_data
from .folder_writing import numbered
from .references import with_references

MayBeAt = Callable[[str, Path, bytes], bool]
"""Takes a path for a copy, the file that it is of, and the copy's contents."""

_PLAIN_NAME = re.compile(r"\w[^/\\:]*(/\w[^/\\:]*)?")
"""Matches `name` and `pack/name`, which as paths lead to nothing hidden or outside a file's folder."""
_ROSTERS_WITHOUT_MACROS = (".csv", ".tsv", ".txt", ".xlsx")
_MOST_DEEP = 25


class Copier:
    """Makes `copies` of files in the folder `root`, which refer to each other where they are going.

    No file outside `root` is copied, and no copy has a path that leads out of the folder that it goes to.

    Args:
        rules: Has the installed packs, whose variants are referred to by name.
        into_pack: Whether the copies are laid out as a pack, and not as a club's folder. In a pack, rosters
            and portraits go beside the scenarios, so that their paths stay as they are.
        may_be_at: Says whether a copy may have a path. If not, its name gets a number.
    """

    def __init__(self, root: Path, rules: Rules, *, into_pack: bool, may_be_at: MayBeAt) -> None:
        self.copies: dict[str, bytes] = {}
        """The contents of each copy, by its path."""
        self.copied: dict[Path, str] = {}
        """The path of each copy, by the file that it is of."""
        self.left_out: dict[Path, str] = {}
        """Why each file that was asked for has no copy."""
        self.notes: list[str] = []
        self.root = Path(os.path.realpath(root))
        self._catalog, self._library = rules.catalog, Library(map(Path, rules.packs))
        self._into_pack, self._beside = into_pack, "scenarios/" * into_pack
        self._may_be_at, self._taken = may_be_at, set[str]()
        self._under_way: list[Path] = []

    def take(self, path: Path) -> None:
        """Copy a scenario, a variant or a roster, or else say in `left_out` why not."""
        try:
            self._copy(self._inside(self.root, str(path)), self._roster if is_roster(path) else self._toml)
        except InputError as error:
            self.left_out.setdefault(path, _why(error))

    def _copy(self, path: Path, make: Callable[[Path], tuple[str, bytes]]) -> str:
        """Return the path of a file's copy. `make` gives the path that it would like, and its contents."""
        if path in self.left_out:
            raise InputError(self.left_out[path])
        if path in self._under_way or len(self._under_way) > _MOST_DEEP:
            raise InputError("rules that build on each other in a circle, or too deep")
        if path not in self.copied:
            self._under_way.append(path)
            try:
                wanted, contents = make(path)
            except InputError as error:
                self.left_out[path] = _why(error)
                raise
            finally:
                self._under_way.pop()
            unused = (n for n in numbered(wanted) if normalise(n) not in self._taken)
            free = next(each for each in unused if self._may_be_at(each, path, contents))
            self._taken.add(normalise(free))
            self.copied[path], self.copies[free] = free, contents
        return self.copied[path]

    def _inside(self, folder: Path, written: str) -> Path:
        """Return the file that a path from `folder` leads to. Raise `InputError` unless it may be copied."""
        path = Path(os.path.normpath(folder / written.replace("\\", "/").replace("\0", "?")))
        if not (path.is_relative_to(self.root) and Path(os.path.realpath(path)).is_relative_to(self.root)):
            raise InputError("outside the club's folder" if self._into_pack else "outside the pack")
        if why := why_not_data(PurePosixPath(path.relative_to(self.root).as_posix())):
            raise InputError(why)
        if not os.path.isfile(path):
            raise InputError("missing")
        return path

    def _toml(self, path: Path) -> tuple[str, bytes]:
        data, kind = read_toml(path), kind_of(path)
        if not is_toml(path) or kind not in (Kind.SCENARIO, Kind.VARIANT):
            raise InputError("not a scenario or rules")
        pack = self._library.pack_of(path)
        has_default = pack and DEFAULT_VARIANT in pack.files("variants")
        if has_default and kind == Kind.SCENARIO and all(normalise(key) != "variant" for key in data):
            data["variant"] = DEFAULT_VARIANT
        data = with_references(
            data,
            variant=lambda written: self._variant_for(path, written),
            roster=lambda written: self._roster_for(path, written),
            portrait=lambda written: self._portrait_for(path, written),
        )
        contents = updated_toml(read_bytes(path), data, path)
        return f"{f'{kind}s/' * self._into_pack}{toml_stem(path)}.toml", contents

    def _used(self, user: Path, written: str, make: Callable[[Path], tuple[str, bytes]]) -> str:
        """Copy a file that `user` cannot do without, and return the path of the copy."""
        try:
            return self._copy(self._inside(user.parent, written), make)
        except InputError as error:
            why = "left out" if error.source or ":" in error.cause else error.cause
            raise InputError(f"needs {_last_part(written)} ({why})") from None

    def _roster_for(self, user: Path, written: str) -> str:
        """Return the path of a roster from the copy of `user`."""
        if not is_roster(written):
            raise InputError(f"needs {_last_part(written)} (not a spreadsheet)")
        return self._used(user, written, self._roster).removeprefix(self._beside)

    def _variant_for(self, user: Path, written: str) -> str:
        """Return what the copy of `user` is to call a variant."""
        if _PLAIN_NAME.fullmatch(written) and not is_toml(written):
            try:
                found = self._library.find("variants", written, beside=user)
            except InputError:
                return written  # a pack that is not installed here may have it
            if found in self._library.every_name("variants").values():
                if (pack := self._library.pack_of(found)) and not pack.shipped and self._into_pack:
                    self.notes.append(
                        f"{user.name} builds on the pack {pack.name}, which others will need too"
                    )
                return written
            written = str(found)
        elif not is_toml(written):
            written += ".toml"
        copy = PurePosixPath(self._used(user, written, self._toml))
        return copy.stem if self._into_pack else copy.name

    def _portrait_for(self, user: Path, written: str) -> str | None:
        """Return the path of a portrait from the copy of `user`, or None if it is left out."""

        def image(path: Path) -> tuple[str, bytes]:
            data_uri(path)
            is_below = path.is_relative_to(user.parent)
            wanted = path.relative_to(user.parent).as_posix() if is_below else f"portraits/{path.name}"
            return self._beside + wanted, read_bytes(path)

        try:
            if not written.lower().endswith(IMAGE_SUFFIXES):
                raise InputError("not an image")
            return self._copy(self._inside(user.parent, written), image).removeprefix(self._beside)
        except InputError as error:
            self.notes.append(f"{user.name} goes without the portrait {_last_part(written)} ({error.cause})")
            return None

    def _roster(self, path: Path) -> tuple[str, bytes]:
        """Copy a roster as it is; or as plain CSV, if it may have macros or its portraits' paths change."""
        contents = read_bytes(path)
        with tempfile.TemporaryDirectory() as elsewhere:  # only a path that stays below it can be kept
            (probe := Path(elsewhere) / path.name).write_bytes(contents)
            roster = read_roster(probe, self._catalog)
        rows, is_changed = [], path.suffix.lower() not in _ROSTERS_WITHOUT_MACROS
        for row, here in zip(roster.rows, read_roster(path, self._catalog).rows, strict=True):
            portrait = here.figure.portrait and self._portrait_for(path, here.figure.portrait)
            is_changed |= row.figure.portrait != (portrait and os.path.abspath(probe.parent / portrait))
            rows.append(evolve(row, figure=evolve(row.figure, portrait=portrait)))
        if not is_changed:
            return self._beside + path.name, contents
        self.notes.append(f"{path.name} is copied as plain CSV, with only the columns that Sixgun reads")
        text = roster_text(evolve(roster, rows=tuple(rows)).scenario().sides)
        return f"{self._beside}{path.stem}.csv", (
            text if "side" in roster.headings else _sideless(text)
        ).encode()


def _sideless(roster: str) -> str:
    """Return a CSV roster without its Side column, so that any side can take its figures."""
    rows, text = list(csv.reader(io.StringIO(roster))), io.StringIO()
    column = rows[0].index("Side")
    csv.writer(text, lineterminator="\n").writerows(row[:column] + row[column + 1 :] for row in rows)
    return text.getvalue()


def _last_part(written: str) -> str:
    return PureWindowsPath(written).name[:80] or written[:80]


def _why(error: InputError) -> str:
    return str(InputError(error.cause, place=error.place))
