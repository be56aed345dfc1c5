"""`nox` runs what CI runs. `nox --list` shows the rest."""

import tempfile
from pathlib import Path

import nox

nox.options.sessions = ["lint", "tests", "package"]
nox.options.reuse_venv = "yes"

ROOT = Path(__file__).parent


@nox.session
def lint(session: nox.Session) -> None:
    """ruff on all the code, and strict mypy on the source."""
    session.install("-e", ".[dev]")
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")
    session.run("mypy")


@nox.session
def tests(session: nox.Session) -> None:
    """The test suite. Arguments after -- go to pytest."""
    session.install("-e", ".[test]")
    session.run("pytest", *(session.posargs or ["-q", "-n", "auto"]))


@nox.session(reuse_venv=False)
def package(session: nox.Session) -> None:
    """Build the wheel, install it, and play a game from outside the checkout."""
    with tempfile.TemporaryDirectory() as folder:
        session.run("python", "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", folder, ".")
        session.install(*map(str, Path(folder).glob("*.whl")))
        with session.chdir(folder):
            for variant in sorted(ROOT.glob("variants/**/variants/*.toml")):
                session.run(
                    "sixgun", "play", "main-street", "--variant", variant.stem, "--seed=1", silent=True
                )


@nox.session
def bench(session: nox.Session) -> None:
    """Games and actions for each second of CPU."""
    session.install("-e", ".")
    session.run("python", "benchmarks/speed.py", *session.posargs)
