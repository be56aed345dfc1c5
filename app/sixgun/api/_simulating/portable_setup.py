"""Serialises a setup as JSON, so that a worker process, perhaps on another machine, can rebuild it."""

import contextlib
import functools
import json
import sys
import tempfile
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path

from .._loading.setup import Rules, Setup, uninstalled_plugins
from .bot_game import Played, measure
from .collector import fewer_collections

_IMPORT_LOCK = threading.Lock()
"""Stops the threads of a cluster's worker from importing one plugin at the same time."""


def serialise_setup(setup: Setup) -> str | None:
    """Return the setup and its plugin files as JSON, or None if a plugin has no file to send."""
    files = [plugin.file for plugin in uninstalled_plugins(setup.ruleset.catalog)]
    sources = [(str(file.resolve()), _read_source(file)) for file in files if file and file.is_file()]
    return json.dumps([*setup.to_data(), sources]) if len(sources) == len(files) else None


def play_batch(
    setup_json: str, seats: Mapping[str, str], seeds: Sequence[int], keyed: bool = False
) -> list[Played]:
    """Play one game for each seed, in a worker.

    A local worker shares the command's standard output, so what plugins print goes to standard error.
    """
    in_main_thread = threading.current_thread() is threading.main_thread()
    with contextlib.redirect_stdout(sys.stderr) if in_main_thread else contextlib.nullcontext():
        with _IMPORT_LOCK:
            setup = _load_setup(setup_json)
        with fewer_collections():
            return [measure(setup, seed, seats, keyed) for seed in seeds]


@functools.lru_cache(maxsize=2)
def _load_setup(setup_json: str) -> Setup:
    variant, scenario, sources = json.loads(setup_json)
    with tempfile.TemporaryDirectory() as folder:
        files = [_local_plugin_file(Path(path), source, Path(folder)) for path, source in sources]
        return Setup.from_data(variant, scenario, Rules(plugins=files).catalog, "the scenario")


def _local_plugin_file(file: Path, source: str, folder: Path) -> Path:
    """Return `file` if this machine has it with the same source, or else a copy made in `folder`.

    The original is preferred because a plugin may read files that lie beside it.
    """
    if not (file.is_file() and _read_source(file) == source):
        file = folder / file.name
        file.write_bytes(source.encode("latin-1"))
    return file


def _read_source(file: Path) -> str:
    """Return a file's bytes as a Latin-1 string, which JSON can carry without changing any byte."""
    return file.read_bytes().decode("latin-1")
