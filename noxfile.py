# /// script
# dependencies = ["nox[uv]>=2025.2.9"]
# ///
"""`nox` runs what CI runs. `nox --list` shows the rest."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import nox

nox.options.sessions = ["ci"]
nox.options.reuse_venv = "yes"
nox.options.default_venv_backend = "uv"
# uv installs no bytecode. Unless Python may cache it, each process that a test starts compiles every import.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

VARIANTS = sorted(path.stem for path in Path(__file__).parent.glob("variants/**/standard/variants/*.toml"))
EXAMPLES = sorted(path.parent for path in Path(__file__).parent.glob("examples/*/pyproject.toml"))
REGRESSION = "tests/regression"
BESIDE_THE_TESTS = ["lint", "javascript", "package", "lowest", "examples"]
CI_PYTHON = os.environ.get("SIXGUN_TEST_PYTHON")


def _can_start(python: str) -> bool:
    """Whether the command starts Python. A version manager may leave shims on the PATH that do not."""
    found = shutil.which(python)
    return bool(found and subprocess.run([found, "-c", ""], capture_output=True).returncode == 0)


PYTHONS = [f"3.{minor}" for minor in range(11, 20) if _can_start(f"python3.{minor}")]


def _pytest(session: nox.Session, *arguments: str) -> None:
    session.install("-e", ".[test]")
    session.run("pytest", "-q", "-n", "auto", "--dist", "worksteal", *arguments, *session.posargs)


@nox.session(python=False)
def ci(session: nox.Session) -> None:
    """`tests`, and meanwhile the other checks, whose output follows. Arguments after -- go to pytest."""
    run = [sys.executable, "-m", "nox", "--sessions"]
    with tempfile.TemporaryFile() as output:
        with subprocess.Popen([*run, *BESIDE_THE_TESTS], stdout=output, stderr=output) as others:
            tested = subprocess.run([*run, "tests", "--", *session.posargs])
        output.seek(0)
        sys.stdout.buffer.write(output.read())
        sys.stdout.flush()
    statuses = {"the tests": tested.returncode, "the other checks": others.returncode}
    if failed := [name for name, status in statuses.items() if status]:
        session.error(f"see the output of {' and '.join(failed)} above")


@nox.session
def lint(session: nox.Session) -> None:
    """ruff on all the code, strict mypy on the source, and import-linter on the core's layers."""
    session.install("-e", ".[dev]")
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")
    session.run("mypy", "--platform=linux")  # the benchmarks use `resource`, which Windows lacks
    session.run("lint-imports")


@nox.session(python=False)
def javascript(session: nox.Session) -> None:
    """Biome and tsc on the page's typed modules. Arguments after -- go to Biome: `--write` formats."""
    if not shutil.which("npx"):
        session.skip("no npx on the PATH, so the page's modules are not checked")
    session.run("npx", "--yes", "@biomejs/biome@2.6.12", "check", "--error-on-warnings", *session.posargs)
    session.run("npx", "--yes", "--package=typescript@7.1.2", "tsc")


@nox.session
def quick(session: nox.Session) -> None:
    """Lint, and the tests that are marked with a rule's ID. Arguments after -- go to pytest."""
    lint(session)
    _pytest(session, "-m", "rule")


@nox.session(python=CI_PYTHON)
def tests(session: nox.Session) -> None:
    """Every test but drift, with a quick sample of the matrix. Arguments after -- go to pytest."""
    _pytest(session)


@nox.session(python=CI_PYTHON, reuse_venv=False)
def package(session: nox.Session) -> None:
    """Build the wheel, install it, and play a game under each variant from outside the checkout."""
    with tempfile.TemporaryDirectory() as folder:
        session.run("uv", "build", "--quiet", "--wheel", "--out-dir", folder)
        session.install(*map(str, Path(folder).glob("*.whl")))
        with session.chdir(folder):
            for name in VARIANTS:
                session.run("sixgun", "play", "everything", "--variant", name, "--seed=1", silent=True)


@nox.session(python=CI_PYTHON, reuse_venv=False)
def lowest(session: nox.Session) -> None:
    """Play, serve and print with the lowest version of each dependency that pyproject.toml allows."""
    session.install("--resolution=lowest-direct", "-e", ".")
    session.run("python", "tests/lowest_versions.py")


@nox.session(python=CI_PYTHON)
def examples(session: nox.Session) -> None:
    """The example add-ons, installed: mypy, their scenes, and test-plugin on each and on all together."""
    session.install("-e", ".", "mypy", "pytest", *map(str, EXAMPLES))
    session.run("mypy", *(str(package) for example in EXAMPLES for package in example.glob("src/sixgun_*")))
    session.run("pytest", "-q", "examples")
    names = [example.name for example in EXAMPLES]
    for tested in (*([name] for name in names), names):
        quick = ["--games", "1", *(["--scenario", "line-shack"] if tested == ["pyrotechnics"] else [])]
        # Alone, they are played with one provider each of damage and morale. Together, with every one.
        quick += ["--no-effects"] if tested is names else ["--with=no-name-wounds", "--with=no-name-nerve"]
        session.run("sixgun", "test-plugin", *tested, *(session.posargs or quick))


@nox.session
def journey(session: nox.Session) -> None:
    """In clean environments: an author's first hour, and the manual's commands that install or serve."""
    session.install("-e", ".[test]")
    session.run("pytest", "-q", "tests/authors/journey.py", "tests/authors/shell_blocks.py")


@nox.session
@nox.parametrize("name", [nox.param(name, id=name) for name in VARIANTS])
def variant(session: nox.Session, name: str) -> None:
    """One shipped variant's golden games, inspected games and drift."""
    _pytest(session, REGRESSION, "--full", f"--variant={name}")


@nox.session
def golden(session: nox.Session) -> None:
    """Each variant's numbers, odds and golden games. A change is reported under each variant it touches."""
    _pytest(session, f"{REGRESSION}/test_golden.py")


@nox.session
def accept(session: nox.Session) -> None:
    """Keep today's numbers, odds and golden games, and then today's wording and table of effects."""
    _pytest(session, f"{REGRESSION}/test_golden.py", "--accept")
    session.run("pytest", "-q", f"{REGRESSION}/test_narration.py", "tests/effects/test_table.py", "--accept")


@nox.session
def promise(session: nox.Session) -> None:
    """Add new public names to the lists of what is promised, and to the reference pages."""
    session.install("-e", ".[test]")
    pages = ("tests/authors/test_reference.py", "tests/authors/test_hook_reference.py")
    session.run("pytest", "-q", "tests/promises", *pages, "--accept")


@nox.session
def matrix(session: nox.Session) -> None:
    """Over 10,000 inspected games: all base games with all add-ons, and every pair of plugins."""
    _pytest(session, f"{REGRESSION}/test_matrix.py", "--full")


@nox.session
def laws(session: nox.Session) -> None:
    """Check that neither the order of plugins nor a sleeping add-on changes a game."""
    _pytest(session, f"{REGRESSION}/test_laws.py", "--full")


@nox.session
def drift(session: nox.Session) -> None:
    """Each variant's win rates, length and lethality, against its baseline."""
    _pytest(session, f"{REGRESSION}/test_drift.py", "--full")


@nox.session
def rebase(session: nox.Session) -> None:
    """Measure the drift baselines anew."""
    _pytest(session, f"{REGRESSION}/test_drift.py::test_drift", "--full", "--accept")


@nox.session(python=PYTHONS)
def full(session: nox.Session) -> None:
    """Every test and the whole matrix, on each Python from 3.11 up that is on the PATH."""
    _pytest(session, "--full")


@nox.session
def bench(session: nox.Session) -> None:
    """Speed and memory against their targets, beside catanatron and icepool. Run it on an idle machine."""
    session.install("--compile-bytecode", ".", "catanatron==3.2.1", "httpx", "icepool")
    session.run("python", "benchmarks/targets.py", *session.posargs)


@nox.session
def league(session: nox.Session) -> None:
    """The default bot's share of wins against four fixed opponents. `-- --help` lists options."""
    session.install("--compile-bytecode", ".")
    session.run("python", "-m", "benchmarks.league", *session.posargs)


@nox.session
def tune(session: nox.Session) -> None:
    """Tune the tactician's weights for one variant, and rewrite them. `-- --help` lists options."""
    session.install("-e", ".", "cma>=4")
    session.run("python", "-m", "benchmarks.tuning", *session.posargs)


@nox.session
def mutants(session: nox.Session) -> None:
    """The share of 300 small changes to the rules' code that the tests notice. `-- --help` lists options."""
    session.install("--compile-bytecode", "-e", ".[test]", "cosmic-ray==8.9.0", "coverage>=7.6")
    session.run("python", "-m", "benchmarks.mutants", *session.posargs)
