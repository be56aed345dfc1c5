"""The CSV file that `sixgun simulate --output` writes, with a row for each game."""

import csv
import io
from collections.abc import Iterable
from pathlib import Path

from sixgun.api import InputError, Played, Setup
from sixgun.files._internal import as_text, write_file

_NUMBER_COLUMNS = ("rounds", "turns", "actions", "dead", "wounds", "first_shot", "longest_wait")
"""The fields of `Played` that each get a column."""


class GamesCsv:
    """Creates the file after the first game and appends each row at once, so a crash loses no row."""

    def __init__(self, path: Path, setup: Setup, seconds_a_turn: float, force: bool) -> None:
        self._path, self._force, self._seconds = path, force, seconds_a_turn
        self._figures = [spec.name for _, _, spec in setup.scenario.figures()]
        self._house_rules = list(setup.ruleset.house_rules)
        self._header_written = False

    def add(self, played: Played) -> None:
        if not self._header_written:
            own = ["seed", "winners", "why", "unfinished", "minutes", *_NUMBER_COLUMNS]
            named = [*(f"{n} (end)" for n in self._figures), *(f"{n} (times)" for n in self._house_rules)]
            write_file(self._path, "\ufeff" + _csv_line([*own, *named]), force=self._force)
            self._header_written = True
        ends = {fate.name: fate.end for fate in played.fates}
        row = [
            *(played.seed, " and ".join(played.winners), played.why, int(played.unfinished)),
            round(played.turns * self._seconds / 60, 2),
            *(getattr(played, name) for name in _NUMBER_COLUMNS),
            *(ends.get(name) for name in self._figures),
            *(played.rules.get(name, 0) for name in self._house_rules),
        ]
        try:
            with self._path.open("a", encoding="utf-8", newline="") as file:
                file.write(_csv_line(row))
        except OSError as error:
            raise InputError(f"cannot be written: {error.strerror}", str(self._path)) from None


def _csv_line(cells: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(as_text(c) if isinstance(c, str) else c for c in cells)
    return line.getvalue()
