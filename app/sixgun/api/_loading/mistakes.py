"""Finds every independent mistake in a file, by setting each aside and reading the file again."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from attrs import evolve

from sixgun.core import Catalog, InputError, PluginFault
from sixgun.files._internal import Roster, read_roster, read_toml

from .file_data import FileData, unknown_name
from .setup import Rules

T = TypeVar("T")

_MOST_MISTAKES = 20
_MOST_READINGS = 200
_MOST_BYTES_READ = 4 * 2**20
"""The limit on a file's size times the number of readings, so that a huge file is read only a few times."""
_NAMES_THAT_RULES_DEFINE = (
    *("class", "weapon", "terrain kind", "condition", "table", "action", "zone", "token", "lock"),
    *("plugin", "plugin or house rule"),
)
"""The sorts of name that a variant can define, as errors call them."""


class Mistakes(InputError):
    """A file's first mistake. The others are its notes."""

    errors: tuple[InputError, ...] = ()
    """Every mistake that was found, starting with this one."""
    cut_short = False
    """The search stopped at a limit, so the file may have more mistakes."""


class MistakeFinder:
    """Reads a file, and the files that it uses, with the mistakes found so far set aside."""

    def __init__(self) -> None:
        self._files: dict[str, FileData] = {}
        self._skipped: dict[str, set[str]] = {}
        """The rows and cells to leave out of each roster, by its path, named as errors name them."""
        self.tolerated: list[InputError] = []
        """The mistakes in spite of which the file loaded. The function given to `run` sets this."""

    def file(self, path: Path) -> FileData:
        """Return the `FileData` of a TOML file, which is parsed only once."""
        if str(path) not in self._files:
            self._files[str(path)] = FileData(read_toml(path))
        return self._files[str(path)]

    def read_toml(self, path: Path) -> dict[str, Any]:
        """Return a TOML file's data, without the mistakes found so far."""
        data: dict[str, Any] = self.file(path).data()
        return data

    def read_roster(self, path: Path, catalog: Catalog | None) -> Roster:
        """Return a roster, without the mistakes found so far."""
        return read_roster(path, catalog, self._skipped.setdefault(str(path), set()))

    def copy_of(self, rules: Rules) -> Rules:
        """Return a copy of `rules` that reads its files through this finder."""
        copy = evolve(rules)
        copy.library.read_toml, copy.library.read_roster = self.read_toml, self.read_roster
        return copy

    def run(self, load: Callable[[], T]) -> T:
        """Return the result of `load`, which reads through this finder, or raise all its `Mistakes`."""
        errors: list[InputError] = []
        readings, go_on = 0, True
        while go_on and len(errors) <= _MOST_MISTAKES and readings < self._most_readings():
            readings += 1
            try:
                loaded = load()
            except InputError as error:
                caused = self._follows_from_other_entry(error)
                report, go_on = self._set_aside(error)
                if report and not caused and str(report) not in map(str, errors):
                    errors.append(report)
            except PluginFault:
                if not errors:
                    raise
                go_on = False
            else:
                errors += self.tolerated
                if not errors:
                    return loaded
                go_on = False
        first = Mistakes(errors[0].cause, errors[0].source, errors[0].place)
        first.errors, first.cut_short = tuple(errors[:_MOST_MISTAKES]), go_on or len(errors) > _MOST_MISTAKES
        for other in first.errors[1:]:
            first.add_note(str(other))
        raise first

    def _most_readings(self) -> int:
        size = sum(os.path.getsize(path) for path in (*self._files, *self._skipped) if os.path.isfile(path))
        return max(1, min(_MOST_READINGS, _MOST_BYTES_READ // max(1, size)))

    def _set_aside(self, error: InputError) -> tuple[InputError | None, bool]:
        """Set aside what `error` is about. Return the error to report, if any, and whether to read again."""
        if file := self._files.get(error.source):
            return file.take_out(error)
        row = re.match(r"row \d+", error.place)
        if not (row and error.source in self._skipped) or "the limit" in error.cause:
            return error, False
        skipped = self._skipped[error.source]
        if row[0] in skipped:
            return None, False
        about_whole_row = error.place == row[0] and any(cell.startswith(f"{row[0]},") for cell in skipped)
        follows = error.place in skipped or about_whole_row
        skipped.add(row[0] if follows else error.place)
        return None if follows else error, True

    def _follows_from_other_entry(self, error: InputError) -> bool:
        """Return whether `error` may only be about the lack of something that has been set aside."""
        what, name, _ = unknown_name(error)
        files = self._files.values()
        if what not in ("", "key") and any(name in file.lost_names for file in files):
            return True
        if any(file.rules_unknown for file in files) and not error.cause.startswith("expected "):
            about_rules = not (what or error.place) or " needs " in error.cause
            if about_rules or (what in _NAMES_THAT_RULES_DEFINE and error.place != "with"):
                return True
        row_lost = any("," not in place for places in self._skipped.values() for place in places)
        return row_lost and (what == "figure" or what.startswith("side of") or "no figures" in error.cause)
