"""A setup as plain text, from which another process, perhaps on another machine, makes the same one."""

import contextlib
import functools
import json
import sys
import tempfile
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path

from .._loading.setup import Rules, Setup
from .bot_game import Played, measure

_KITCHEN = threading.Lock()
"""A cluster's worker has several threads, and they must not import one plugin at once."""


def recipe_of(setup: Setup) -> str | None:
    """There is none if a plugin exists only in memory, or its file has gone."""
    installed = Rules().catalog.plugins
    files = [plugin.file for name, plugin in setup.ruleset.catalog.plugins.items() if name not in installed]
    sources = [(str(file.resolve()), _source(file)) for file in files if file and file.is_file()]
    return json.dumps([*setup.to_data(), sources]) if len(sources) == len(files) else None


def play_batch(recipe: str, seats: Mapping[str, str], seeds: Sequence[int]) -> list[Played]:
    """A worker on this machine shares the command's standard output, so what plugins print is kept off it."""
    alone = threading.current_thread() is threading.main_thread()
    with contextlib.redirect_stdout(sys.stderr) if alone else contextlib.nullcontext():
        with _KITCHEN:
            setup = _cook(recipe)
        return [measure(setup, seed, seats) for seed in seeds]


@functools.lru_cache(maxsize=2)
def _cook(recipe: str) -> Setup:
    variant, scenario, sources = json.loads(recipe)
    with tempfile.TemporaryDirectory() as folder:
        files = [_at_hand(Path(path), source, Path(folder)) for path, source in sources]
        return Setup.from_data(variant, scenario, Rules(plugins=files).catalog, "the scenario")


def _at_hand(file: Path, source: str, folder: Path) -> Path:
    """The plugin's own file, so that it finds what lies beside it, or a copy on a machine that lacks it."""
    if not (file.is_file() and _source(file) == source):
        file = folder / file.name
        file.write_bytes(source.encode("latin-1"))
    return file


def _source(file: Path) -> str:
    return file.read_bytes().decode("latin-1")
