"""Golden games: seeded games kept as narration, so that any change in the rules shows as a diff."""

import difflib
from pathlib import Path

from attrs import frozen

from sixgun.api import InputError, Rules, load, narrate, play

_MOST_LINES = 40


@frozen
class Golden:
    """The file `golden/VARIANT/SCENARIO-SEED.txt` of a pack. To add one, accept an empty file."""

    path: Path
    packs: tuple[Path, ...] = ()

    @property
    def variant(self) -> str:
        return self.path.parent.name

    def __str__(self) -> str:
        return f"{self.variant}/{self.path.stem}"

    def today(self) -> str:
        scenario, _, seed = self.path.stem.rpartition("-")
        if not seed.isdecimal():
            raise InputError("a golden game is named SCENARIO-SEED.txt", str(self.path))
        setup = load(scenario, Rules(self.variant, packs=self.packs))
        return narrate(play(setup, seed=int(seed)).lines())

    def difference(self) -> str:
        """The start of the diff from the kept game to today's: empty if they are the same."""
        kept, today = self.path.read_text("utf-8").splitlines(), self.today().splitlines()
        diff = difflib.unified_diff(kept, today, f"{self} as kept", f"{self} today", lineterm="")
        return "\n".join(list(diff)[:_MOST_LINES])

    def accept(self) -> None:
        self.path.write_text(self.today(), "utf-8", newline="\n")


def golden_games(pack: Path, *, installed: bool = False) -> list[Golden]:
    return [Golden(path, () if installed else (pack,)) for path in sorted(pack.glob("golden/*/*.txt"))]
