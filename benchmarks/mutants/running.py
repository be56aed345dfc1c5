"""Runs tests in a temporary copy of the checkout. Each run is a fork, with limits on CPU time and memory."""

import compileall
import contextlib
import gc
import importlib
import os
import pickle
import py_compile
import resource
import shutil
import signal
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import TypeVar

import coverage
import pytest
from attrs import Factory, define

from .scope import SOURCE_FOLDERS
from .suite import AT_IMPORT, Baseline, is_in_suite

MEMORY_BYTES = 3 << 30
COLLECTION_CPU_SECONDS = 60
SPARE_CPU_SECONDS, SLOWDOWN = 5, 5
"""A test may take `SLOWDOWN` times the CPU time that it took unmutated, and `SPARE_CPU_SECONDS` more."""

_LIBRARIES = ("cattrs.preconf.json", "filelock", "hypothesis.strategies", "jinja2", "rich.console", "typer")
_PYTEST_FLAGS = ("-x", "--assert=plain", "--disable-plugin-autoload", "-p", "no:cacheprovider")

T = TypeVar("T")


@contextlib.contextmanager
def workers(root: Path, count: int) -> Iterator[tuple[ProcessPoolExecutor, Path]]:
    """Give a pool of processes, each inside its own copy of `root`, and the folder that holds the copies.

    Libraries are imported once, here. Sixgun is imported anew by each run.
    """
    for library in _LIBRARIES:
        importlib.import_module(library)
    gc.freeze()
    with tempfile.TemporaryDirectory(prefix="mutants-") as name:
        original = Path(name).resolve() / "original"
        for folder in (*SOURCE_FOLDERS, "tests", "docs", "examples"):
            shutil.copytree(root / folder, original / folder, ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copy(root / "pyproject.toml", original)
        # Bytecode that is checked by time and size could hide a mutant.
        by_hash = py_compile.PycInvalidationMode.CHECKED_HASH
        compileall.compile_dir(original, quiet=1, invalidation_mode=by_hash)
        pool = ProcessPoolExecutor(count, get_context("fork"), _enter_own_copy, (original,))
        try:
            yield pool, original
        finally:
            pool.shutdown(cancel_futures=True)


def _enter_own_copy(original: Path) -> None:
    copy = shutil.copytree(original, original.with_name(str(os.getpid())))
    os.chdir(copy)
    folders = [str(copy / folder) for folder in SOURCE_FOLDERS]
    sys.path[:0] = folders
    os.environ["PYTHONPATH"] = os.pathsep.join(folders)
    sys.dont_write_bytecode = True


def _in_fork(job: Callable[[], T]) -> tuple[T | None, str]:
    """Return what `job` returns in a child process, or None if the child dies; and what the child prints."""
    with tempfile.TemporaryFile() as result, tempfile.TemporaryFile() as output:
        if not (child := os.fork()):
            try:
                os.dup2(output.fileno(), 1)
                os.dup2(output.fileno(), 2)
                resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
                result.write(pickle.dumps(job()))
            except BaseException:
                traceback.print_exc()
            finally:
                for stream in (result, sys.stdout, sys.stderr):
                    stream.flush()
                os._exit(0)
        os.waitpid(child, 0)
        result.seek(0)
        output.seek(0)
        returned = result.read()
        return pickle.loads(returned) if returned else None, output.read().decode(errors="replace")


@define(eq=False)
class _Recorder:
    """A pytest plugin that times each test, and tells coverage which one is running."""

    tracer: coverage.Coverage
    baseline: Baseline = Factory(Baseline)

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        items[:] = filter(is_in_suite, items)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, object, object]:
        self.tracer.switch_context(item.nodeid)
        start = time.process_time()
        result = yield
        self.baseline.cpu_seconds[item.nodeid] = time.process_time() - start
        return result


def measure(files: list[str], sources: list[str]) -> Baseline:
    """Run the suite's tests in `files`, and record which lines of `sources` each one runs.

    Raise `SystemExit` if one fails, or if any of Sixgun is imported from outside the copy.
    """

    def job() -> Baseline | None:
        copy = Path.cwd()
        tracer = coverage.Coverage(None, branch=True, include=[str(copy / path) for path in sources])
        recorder = _Recorder(tracer)
        with tracer.collect():
            tracer.switch_context(AT_IMPORT)
            for path in sources:
                importlib.import_module(".".join(Path(path).with_suffix("").parts[1:]).split(".__init__")[0])
            status = pytest.main([*_PYTEST_FLAGS, "-q", *files], [recorder])
        for name, module in sys.modules.items():
            if name.startswith("sixgun.") and module.__file__ and copy not in Path(module.__file__).parents:
                raise ImportError(f"{name} came from {module.__file__}, not from the copy")
        data = tracer.get_data()
        for path in sources:
            recorder.baseline.arcs[path].update(data.arcs(str(copy / path)) or ())
            for line, tests in data.contexts_by_lineno(str(copy / path)).items():
                recorder.baseline.tests_by_line[path, line].update(tests)
        return (
            recorder.baseline if status in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED) else None
        )

    baseline, output = _in_fork(job)
    if baseline is None:
        raise SystemExit(f"{output}\nThe tests fail with no mutant.")
    return baseline


@define(eq=False)
class _Runner:
    """A pytest plugin that runs the tests in `cpu_seconds`, in that order, each under its limit."""

    cpu_seconds: dict[str, float]
    last: str = "collection"

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        by_id = {item.nodeid: item for item in items}
        items[:] = [by_id[test] for test in self.cpu_seconds if test in by_id]

    def pytest_runtest_logstart(self, nodeid: str) -> None:
        self.last = nodeid
        signal.setitimer(signal.ITIMER_PROF, SPARE_CPU_SECONDS + SLOWDOWN * self.cpu_seconds[nodeid])


def first_failure(path: str, text: str, batches: list[dict[str, float]]) -> str | None:
    """Return what fails first while the file `path` holds `text`, or None if nothing does.

    A batch gives the CPU seconds of some tests by their IDs. It is collected only if those before it pass.
    """

    def job() -> str:
        for batch in batches:
            signal.setitimer(signal.ITIMER_PROF, COLLECTION_CPU_SECONDS)  # its signal ends the process
            runner, files = _Runner(batch), sorted({test.partition("::")[0] for test in batch})
            if pytest.main([*_PYTEST_FLAGS, "-q", "--tb=no", *files], [runner]) != pytest.ExitCode.OK:
                return runner.last
        return ""

    unmutated = Path(path).read_bytes()
    Path(path).write_text(text, "utf-8")
    try:
        failure, _ = _in_fork(job)
    finally:
        Path(path).write_bytes(unmutated)
    return "a limit on CPU time or memory" if failure is None else failure or None
