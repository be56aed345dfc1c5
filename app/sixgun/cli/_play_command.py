"""Writes the `sixgun play` command that shows one game of `compare` or `balance`."""

from pathlib import Path
from typing import TYPE_CHECKING

from . import _flags as flags

if TYPE_CHECKING:
    from sixgun.api import Rules


def play_command(scenario: str | Path, rules: "Rules", bots: list[str], seed: int) -> str:
    """Return the command that shows the keyed game with this seed. `bots` are the values of `--bot`."""
    from sixgun.api._internal import command_line

    words = [*flags.of_rules(rules), *(word for bot in bots for word in ("--bot", bot))]
    return command_line("sixgun", "play", str(scenario), *words, "--seed", str(seed), "--keyed")
