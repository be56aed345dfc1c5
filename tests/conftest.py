import contextlib
import gc
import io
import sys
import textwrap
from types import ModuleType, SimpleNamespace

import pytest
from hypothesis import settings

from sixgun.cli import main
from sixgun.core import Plugin, hookimpl, load_plugin_file
from sixgun.testing import Scene

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="play the whole regression matrix, not a sample")
    parser.addoption("--accept", action="store_true", help="rewrite golden games and drift baselines")
    parser.addoption("--variant", help="of the regression tests, run only this shipped variant's")
    parser.addoption("--rule", help="run only the scenes of the rule with this ID")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if not config.getoption("--full"):
        items[:] = [item for item in items if not item.get_closest_marker("full_only")]
    if wanted := config.getoption("--variant"):
        items[:] = [item for item in items if pytest.mark.variant(wanted).mark in item.own_markers]
    if rule := config.getoption("--rule"):
        items[:] = [item for item in items if any(rule in mark.args for mark in item.iter_markers("rule"))]
    # The tests in Chromium come together, to share one browser, and first, as they leave a core half idle.
    items.sort(key=lambda item: "browser" not in item.fixturenames)


def pytest_collection_finish():
    """Spare the garbage collector from walking the imported modules and collected tests again and again."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(100_000)


@pytest.fixture
def full(request):
    """Whether a wide test is to play all of its cases, and not a sample."""
    return request.config.getoption("--full")


@pytest.fixture
def scene():
    """Makes `Scene`s, and fails a test that leaves scripted dice, cards or choices unused."""
    made = []

    def make(*args, **kwargs):
        made.append(Scene(*args, **kwargs))
        return made[-1]

    yield make
    for each in made:
        script = each.script
        assert not [*script.dice, *script.cards, *script.choices], (
            f"unused: dice {script.dice}, cards {script.cards}, choices {script.choices}\n{each.text}"
        )


@pytest.fixture
def sixgun(tmp_path, monkeypatch, capsys):
    """Runs the command, in an empty folder, and gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, typed=""):
        monkeypatch.setattr(sys, "argv", ["sixgun", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as stop:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(status=stop.value.code or 0, out=out, err=err)

    return run


@pytest.fixture
def write(tmp_path):
    """Writes a file in the test's folder, and gives its path."""

    def put(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).encode())
        return path

    return put


@pytest.fixture
def plugin(write):
    """Makes a one-file plugin from its source, which can use any name of `sixgun.core`."""
    return lambda name, source="": load_plugin_file(
        write(f"{name}.py", f"from sixgun.core import *\n{textwrap.dedent(source)}")
    )


@pytest.fixture
def house_rule():
    """Makes `plugins` for a scene from functions that are named for hooks."""

    def make(*functions):
        module = ModuleType(functions[0].__module__)
        for function in functions:
            function.__module__ = module.__name__
            setattr(module, function.__name__, hookimpl(function))
        return [Plugin.of(module, "house-rule")]

    return make


@pytest.fixture
def disk_full():
    """Within `with disk_full(path, room):`, the system lets the file grow by only `room` more bytes."""
    resource = pytest.importorskip("resource", reason="Windows has no limit on a file's size")

    @contextlib.contextmanager
    def limit(path, room):
        before = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (path.stat().st_size + room, before[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, before)

    return limit
