"""`read_style`: reads a club's style of play for a bot."""

from pathlib import Path

from sixgun.bots._internal import Style, name_for_style
from sixgun.core import structure
from sixgun.files._internal import read_toml


def read_style(path: str | Path) -> str:
    """Read a style file, and return the name of a bot that plays in that style, for any `bots` argument.

    The name holds the style's numbers, so a record or a worker needs no copy of the file.

    Args:
        path: The file's path.
    """
    return name_for_style(structure(Style, read_toml(Path(path)), str(path)))
