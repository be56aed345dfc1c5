"""Golden games: the stored narration of seeded games, so that any change in the rules shows as a diff."""

import difflib
import itertools
from pathlib import Path

from attrs import frozen

from sixgun.api import InputError, Rules, load, narrate, play
from sixgun.core import normalise
from sixgun.files._internal import Pack, write_file

_MOST_DIFF_LINES = 30
_MOST_DIFF_LINES_OF_ONE_KIND = 8
"""The most added, removed or unchanged lines that a diff shows in a row."""


@frozen
class Golden:
    """One golden game: the file `golden/VARIANT/SCENARIO-SEED.txt` of a pack.

    The variant and the scenario are looked for in that pack first. To add a golden game, create an empty file
    and accept it.
    """

    path: Path
    packs: tuple[Path, ...] = ()
    """The folders of the packs that the game needs and that are not installed."""

    @property
    def variant(self) -> str:
        return self.path.parent.name

    @property
    def scenario(self) -> str:
        return self.path.stem.rpartition("-")[0]

    def __str__(self) -> str:
        return f"{self.variant}/{self.path.stem}"

    def today(self) -> str:
        """Play the game under the current rules, and return its narration."""
        seed = self.path.stem.rpartition("-")[2]
        if not self.scenario or not seed.isdecimal():
            raise InputError("a golden game is named SCENARIO-SEED.txt", str(self.path))
        pack = Pack.at(self.path.parents[2])
        variant = pack.files("variants").get(normalise(self.variant), self.variant)
        scenario = pack.files("scenarios").get(normalise(self.scenario), self.scenario)
        try:
            setup = load(scenario, Rules(variant, packs=self.packs))
            setup.require_map()
            return narrate(play(setup, seed=int(seed)).lines())
        except InputError as error:
            raise error.under(source=str(self.path)) from None

    def difference(self) -> str:
        """Return the start of the diff from the stored narration to the current one, or an empty string."""
        try:
            kept = self.path.read_text("utf-8-sig", errors="replace").splitlines()
        except OSError as error:
            raise InputError(f"cannot be read: {error.strerror}", str(self.path)) from None
        today = self.today().splitlines()
        diff = difflib.unified_diff(kept, today, f"{self} as kept", f"{self} today", lineterm="")
        lines = []
        for _, alike in itertools.groupby(diff, key=lambda line: line[0]):
            run = list(alike)  # a long run is cut short, so that lines of both games fit
            lines += run[:_MOST_DIFF_LINES_OF_ONE_KIND] + ["..."] * (len(run) > _MOST_DIFF_LINES_OF_ONE_KIND)
        return "\n".join(lines[:_MOST_DIFF_LINES] + ["..."] * (len(lines) > _MOST_DIFF_LINES))

    def accept(self) -> None:
        """Overwrite the stored narration with the current one."""
        text = self.today()
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"cannot be made: {error.strerror}", str(self.path.parent)) from None
        write_file(self.path, text, force=True)


def golden_games(pack: Path, *, installed: bool = False) -> list[Golden]:
    """Return the golden games in a pack's folder. `installed` says that the pack needs no `--pack` flag."""
    paths = sorted(pack.glob("golden/[!.]*/[!.]*.txt"))
    return [Golden(path, () if installed else (pack,)) for path in paths]
