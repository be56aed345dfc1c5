"""`new-plugin`. journey.py goes on to install what it writes."""

import ast
import importlib.metadata
import json
import re
import runpy
import tomllib
from pathlib import Path

import pytest
from attrs import evolve

from sixgun.api import Rules, load
from sixgun.api._internal import Seeded
from sixgun.core import Catalog, View, load_plugin_file
from sixgun.files._internal import Library


@pytest.fixture
def package(sixgun):
    assert sixgun("new-plugin", "Lucky Flask").status == 0
    return Path("lucky-flask")


def test_its_own_scenes_pass(package, monkeypatch):
    source = package / "src" / "sixgun_lucky_flask"
    catalog = Rules(plugins=[evolve(load_plugin_file(source / "__init__.py"), file=None)]).catalog
    monkeypatch.setattr(Catalog, "installed", lambda: catalog)
    monkeypatch.setattr(Rules, "library", Library([source / "pack"]))
    scenes = [
        f for name, f in runpy.run_path(package / "tests/test_scenes.py").items() if name[:5] == "test_"
    ]
    assert len(scenes) == 4
    for scene in scenes:
        scene()


def test_its_rule_reads_with_the_mix_s_own_number(package, sixgun):
    flags = (
        "--plugin-file",
        package / "src/sixgun_lucky_flask/__init__.py",
        "--set",
        "lucky-flask.stops_on=3",
    )
    assert "on 3 or more" in " ".join(sixgun("rules", *flags).out.split())


def test_the_bot_in_its_readme_plays(package):
    names = {}
    exec(re.search(r"```python\n(.*?)```", (package / "README.md").read_text(), re.DOTALL)[1], names)
    bot = names["Stoic"](1)
    game = load("main-street").game(Seeded(1), lambda game, asked: bot.decide(View(game, asked.side), asked))
    game.run()
    assert game.state.actions > 0


def test_it_never_asks_pip_for_sixgun(package):
    project = tomllib.loads((package / "pyproject.toml").read_text())
    assert not [need for need in project["project"]["dependencies"] if "sixgun" in need]
    assert project["project"]["entry-points"]["sixgun"] == {"lucky-flask": "sixgun_lucky_flask"}


@pytest.mark.parametrize(
    ("record", "source"),
    [
        ({"url": "file:///home/ann/six%20gun", "dir_info": {}}, "file:///home/ann/six%20gun"),
        (
            {"url": "https://example.org/s.git", "vcs_info": {"vcs": "git", "commit_id": "abc"}},
            "git+https://example.org/s.git@abc",
        ),
        (None, ""),
    ],
)
def test_its_noxfile_names_the_sixgun_that_wrote_it(sixgun, monkeypatch, record, source):
    kind = type(importlib.metadata.distribution("sixgun"))  # once dask is imported, it is a backport's
    real = kind.read_text
    monkeypatch.setattr(
        kind,
        "read_text",
        lambda self, name: record and json.dumps(record) if name == "direct_url.json" else real(self, name),
    )
    assert "noxfile.py" in json.loads(sixgun("new-plugin", "flask", "--json").out)["files"]
    noxfile = Path("flask/noxfile.py").read_text()
    ast.parse(noxfile)
    assert f'SIXGUN = os.environ.get("SIXGUN_SOURCE") or "{source}"\n' in noxfile


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        *(
            (name, "will not do as a name")
            for name in ["", "../up", "a/b", "3-aces", "señor", "x" * 41, "a."]
        ),
        ("Dynamite", "an installed plugin has the name 'dynamite'"),
        ("exodus", "an installed variant has the name"),
        ("standard", "an installed pack has the name"),
    ],
)
def test_a_bad_or_taken_name_is_refused(sixgun, tmp_path, name, cause):
    result = sixgun("new-plugin", name)
    assert (result.status, list(tmp_path.iterdir())) == (2, [])
    assert cause in result.err


def test_a_folder_that_exists_is_left_alone(sixgun, write):
    mine = write("flask/README.md", "mine")
    result = sixgun("new-plugin", "flask")
    assert (result.status, mine.read_text(), list(mine.parent.iterdir())) == (2, "mine", [mine])
    assert "flask: this exists already" in result.err
