"""An author's first hour, in a clean environment outside the checkout.

It installs packages, so pytest collects it only by name: `pytest tests/authors/journey.py`.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
NAME = "lucky-flask"
SOURCE = f"{NAME}/src/sixgun_lucky_flask/__init__.py"

MISUSES = {
    "game.inflcit([hit])": '"Game" has no attribute "inflcit"',
    "hit.victim": '"Hit" has no attribute "victim"',
    'hit.power = "great"': "Incompatible types in assignment",
    'game.impose(hit, "dazed", because=None)': 'Argument 1 to "impose" of "Game" has incompatible type "Hit"',
    'game.impose(hit.target, "dazed")': 'Missing named argument "because"',
    "game.d6(6)": 'has incompatible type "int"; expected "str"',
    "game.options(Options).stop_on": '"Options" has no attribute "stop_on"',
}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("author")


@pytest.fixture(scope="module")
def run(home):
    """Runs a program of a new environment, which has Sixgun and the package that it wrote."""
    programs = home / "venv" / ("Scripts" if os.name == "nt" else "bin")
    clean = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "MYPYPATH", "SIXGUN_SOURCE")}

    def run(program, *arguments, cwd=".", status=0, **env):
        done = subprocess.run(
            [programs / program, *arguments], cwd=home / cwd, env=clean | env, capture_output=True, text=True
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done

    subprocess.run([sys.executable, "-m", "venv", home / "venv"], check=True)
    run("pip", "install", "-q", ROOT, "mypy", "nox")
    run("sixgun", "new-plugin", NAME)
    run("pip", "install", "-q", f"./{NAME}")
    return run


def test_the_plugin_and_its_pack_are_listed(run):
    for what in ("plugins", "packs", "variants"):
        assert NAME in [row["name"] for row in json.loads(run("sixgun", "list", what, "--json").stdout)]


def test_it_passes_under_every_base_game(run):
    trial = json.loads(run("sixgun", "test-plugin", NAME, "--games", "1", "--json").stdout)
    assert (trial["base_games"], trial["failures"]) == (81, [])
    assert trial["rules"][NAME] > 0


def test_it_plays(run):
    played = run("sixgun", "play", "main-street", "--with", NAME, "--set", f"{NAME}.stops_on=1", "--seed=1")
    assert "pocket stops it" in played.stdout


def test_its_noxfile_passes(run):
    assert run("nox", "--list", cwd=NAME).stdout.count("* variant(") >= 6
    run("nox", "-s", "tests", "types", "variant(liberty)", cwd=NAME)


def test_its_noxfile_never_asks_for_sixgun_by_name(run):
    refused = run("nox", "-s", "tests", cwd=NAME, status=1, SIXGUN_SOURCE="sixgun")
    assert "set SIXGUN_SOURCE" in refused.stderr
    assert "pip install" not in refused.stderr


def test_mypy_finds_planted_misuses(run, home):
    text = (home / SOURCE).read_text()
    planted = "".join(f"    {line}\n" for line in MISUSES)
    (home / "planted.py").write_text(f"{text}\n\ndef planted(game: Game, hit: Hit) -> None:\n{planted}")
    errors = [line for line in run("mypy", "planted.py", status=1).stdout.splitlines() if ": error:" in line]
    assert len(errors) == len(MISUSES), errors
    for error, expected in zip(errors, MISUSES.values(), strict=True):
        assert expected in error
