"""Golden games as release 0.1.0 kept them: the narration of a game between bots, in a `.txt` file."""

import difflib
import importlib.resources
import itertools
import re
import tomllib
from collections.abc import Iterable
from pathlib import Path

from sixgun.api import Setup, narrate, play
from sixgun.files._internal import decode, read_bytes

from .._release_bot import ReleaseTactician
from .scripts import GameScript

_MOST_DIFF_LINES = 30
_MOST_DIFF_LINES_OF_ONE_KIND = 8
"""The most added, removed or unchanged lines that a diff shows in a row."""
_NUMBER = r"\d+(?!\d*s\b)"
"""A number that tells what happened. A plural, as in `more 1s than 6s`, only explains."""


def compare_narration(path: Path, setup: Setup, seed: int, name: str) -> tuple[str, str]:
    """Play the game again, and return `same`, `reworded` or `changed`, with the start of a diff.

    A game is only reworded if it has the same figures' names, rounds, distances and dice, in the same order.
    """
    kept = decode(read_bytes(path))[0]
    today = narrate(play(setup, seed=seed, bots=ReleaseTactician(seed)).lines())
    if kept.splitlines() == today.splitlines():
        return "same", ""
    facts = "|".join([*(re.escape(figure.name) for _, _, figure in setup.scenario.figures()), _NUMBER])
    if re.findall(facts, kept) == re.findall(facts, today):
        return "reworded", ""
    diff = difflib.unified_diff(
        kept.splitlines(), today.splitlines(), f"{name} as kept", f"{name} today", lineterm=""
    )
    lines = ["is told differently. Kept as narration, it cannot show whether the rules or the bots changed"]
    for _, alike in itertools.groupby(diff, key=lambda line: line[0]):
        run = list(alike)  # a long run is cut short, so that lines of both games fit
        lines += run[:_MOST_DIFF_LINES_OF_ONE_KIND] + ["..."] * (len(run) > _MOST_DIFF_LINES_OF_ONE_KIND)
    return "changed", "\n".join(lines[:_MOST_DIFF_LINES] + ["..."] * (len(lines) > _MOST_DIFF_LINES))


def script_of_narration(setup: Setup, seed: int) -> GameScript:
    """Return the script of the game that a narration file with this seed tells."""
    return GameScript.record(setup, seed, ReleaseTactician(seed))


def corrections(setups: Iterable[Setup]) -> list[str]:
    """Return a line for each of Sixgun's rules in these games that has been corrected since the release."""
    awake = (plugin for setup in setups for plugin in setup.ruleset.awake if plugin.shipped)
    in_play = {id_ for plugin in awake for id_ in plugin.data.rules}
    text = (importlib.resources.files("sixgun.variants.standard") / "corrections.toml").read_text("utf-8")
    return [f"{change}  ({id_})" for id_, change in tomllib.loads(text).items() if id_ in in_play]
