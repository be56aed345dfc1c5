"""Wording alone: a few golden games, replayed from their scripts, are told as they were."""

from pathlib import Path

import pytest

from sixgun.api import Rules, load, narrate
from sixgun.testing._internal import GameScript

GOLDEN = Path(__file__).parents[2] / "variants/sixgun/variants/standard/golden"
SNAPSHOTS = Path(__file__).with_name("narration")


@pytest.mark.parametrize("variant", ["no-name", "liberty", "exodus", "everything"])
def test_the_longest_golden_game_is_told_in_the_same_words(variant, request):
    path = max(sorted((GOLDEN / variant).glob("*-*.toml")), key=lambda each: each.stat().st_size)
    lines = []
    if parting := GameScript.read(path).parting(load(path.stem.rpartition("-")[0], Rules(variant)), lines):
        pytest.skip(f"a rule has changed, which test_golden.py reports: {path.stem} {parting}")
    snapshot = SNAPSHOTS / f"{variant}.txt"
    if request.config.getoption("--accept"):
        snapshot.write_text(narrate(lines), "utf-8", newline="\n")
    assert narrate(lines) == snapshot.read_text("utf-8"), "if the new wording is meant, run `nox -s accept`"
