"""Measures Sixgun against its speed and memory targets.

Run `nox -s bench`, or choose rows: `nox -s bench -- odds start`. Times are CPU times, except in the `jobs`
and `wait` rows. The two sides of a ratio run alternately, so that load on the machine slows both.
The `release` row needs `SIXGUN_RELEASE` to name a Python that has Sixgun 0.1.0 installed.
"""

import contextlib
import itertools
import os
import platform
import resource
import runpy
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from sixgun.api import Rules, Setup, load, simulate
from sixgun.api._internal import bot_game, wilson
from sixgun.core import Answer, Aspect, Catalog, Decision, Game, Modifier
from sixgun.files._internal import Library, read_toml
from sixgun.studies import odds_of
from sixgun.testing import Scene
from sixgun.testing._internal import add_ons

HERE = Path(__file__).parent
SLICES, SECONDS_A_SLICE = 8, 0.75
VARIANTS = ("no-name", "liberty", "exodus")
GAMES_FOR_3_POINTS = 1_070
"""Enough games for the 95% interval of any win share to reach at most 3 points each way."""
SIXGUN = [sys.executable, "-m", "sixgun.cli"]
A_QUICK_GAME = """
variant = "exodus"
table = { width = 12, depth = 6 }
sides = [
  { name = "A", figures = [{ name = "Abe", weapons = "pistol", at = [3, 3] }] },
  { name = "B", figures = [{ name = "Bart", weapons = "pistol", at = [9, 3] }] },
]
"""

Work = Callable[[], int]
"""A function that does a little more work, and returns how many units of work it did."""
Row = tuple[str, str, str]


def rates(*works: Work) -> list[float]:
    """Return each function's units of work per CPU second, leaving out a first run that warms caches."""
    done, used = [0] * len(works), [0.0] * len(works)
    for time_slice, (index, work) in itertools.product(range(SLICES + 1), enumerate(works)):
        began, units = time.process_time(), 0
        while time.process_time() - began < SECONDS_A_SLICE:
            units += work()
        if time_slice:
            done[index] += units
            used[index] += time.process_time() - began
    return [units / seconds for units, seconds in zip(done, used, strict=True)]


def cpu(command: list[str]) -> float:
    """Run a command, and return the CPU seconds that it and its workers took."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def games(setup: Setup, bot: str) -> Work:
    """Return work that plays a game on a new seed and counts its actions, less passes and declines."""
    seeds = itertools.count()

    def play() -> int:
        game = bot_game(setup, next(seeds), bot)
        game.run()
        return game.state.actions

    return play


def actions() -> Iterator[Row]:
    """Compare the actions per second of each bot with those of catanatron, another game engine."""
    import catanatron

    seeds = itertools.count(1)

    def catan() -> int:
        game = catanatron.Game(
            [catanatron.RandomPlayer(color) for color in catanatron.Color], seed=next(seeds)
        )
        game.play()
        return len(game.state.actions)

    bots = ("random", "tactician")
    theirs, *ours = rates(catan, *(games(load("main-street", Rules("no-name")), bot) for bot in bots))
    for bot, rate in zip(bots, ours, strict=True):
        found = f"{rate / theirs:.2f} times ({rate:,.0f} against {theirs:,.0f})"
        yield f"actions a second, `{bot}`, against catanatron's", "none", found


def wait() -> Iterator[Row]:
    """Time the command that gives a win share within 3 points, from its start to its answer, on all cores."""
    assert wilson(GAMES_FOR_3_POINTS / 2, GAMES_FOR_3_POINTS)[1] <= 0.53
    command = [*SIXGUN, "simulate", "main-street", f"--games={GAMES_FOR_3_POINTS}", "--seed=1"]
    began = time.perf_counter()
    used = cpu(command)
    found = f"{time.perf_counter() - began:.0f} s on {os.cpu_count()} cores ({used:.0f} s of CPU)"
    yield f"a win share within 3 points on `main-street` ({GAMES_FOR_3_POINTS:,} games)", "none", found


def release() -> Iterator[Row]:
    """Compare the CPU for each action with that of release 0.1.0, each with its own default bot."""
    if not (python := os.environ.get("SIXGUN_RELEASE")):
        yield "CPU for each action, against 0.1.0", "none", "not measured: `SIXGUN_RELEASE` is not set"
        return
    script, pipe = str(HERE / "action_cost.py"), subprocess.PIPE
    with (
        subprocess.Popen([sys.executable, script], stdin=pipe, stdout=pipe, text=True) as ours,
        subprocess.Popen([python, "-I", script], stdin=pipe, stdout=pipe, text=True) as theirs,
    ):

        def play(process: "subprocess.Popen[str]", variant: str) -> list[float]:
            assert process.stdout
            print(variant, file=process.stdin, flush=True)
            return [float(number) for number in process.stdout.readline().split()]

        for variant in VARIANTS:
            batches = [[*play(ours, variant), *play(theirs, variant)] for _ in range(31)]
            seconds, done, old_seconds, old_done = map(sum, zip(*batches[1:], strict=True))
            now, then = 1e6 * seconds / done, 1e6 * old_seconds / old_done
            found = f"{now / then:.2f} times ({now:,.0f} µs against {then:,.0f})"
            yield f"CPU for each action under `{variant}`, against 0.1.0", "none", found


def idle() -> Iterator[Row]:
    """Measure the cost of ten add-ons that the scenario does not use."""
    catalog = Catalog.installed()
    unused = [name for name in add_ons(catalog) if (m := catalog.get(name).manifest).wakes and not m.needs]
    unused += [name for name in ("grit", "mettle", "deputy") if name not in unused]
    setups = (load("main-street", Rules(add=add)) for add in ([], unused[:10]))
    plain, with_add_ons = rates(*(games(setup, "random") for setup in setups))
    yield "ten add-ons that nothing uses", "at most 15% slower", f"{plain / with_add_ons - 1:+.0%}"


def town() -> Iterator[Row]:
    """Compare the time of an action in a large scenario with the time in a small one."""
    big = runpy.run_path(str(HERE / "big_town.py"))["scenario"]()
    for bot in ("random", "tactician"):
        small, large = rates(games(load("main-street"), bot), games(load(big), bot))
        yield (
            f"an action with 80 figures and 70 pieces, `{bot}`",
            "at most 4 times",
            f"{small / large:.1f} times",
        )


def decisions(setup: Setup, seed: int) -> tuple[float, int]:
    """Play until 100 decisions are made, and return the CPU seconds, the engine's too, and the count."""

    class Enough(BaseException):
        """Stops the game from within a step."""

    game, made = bot_game(setup, seed), 0
    bots = game.decide

    def decide(game: Game, decision: Decision) -> Answer:
        nonlocal made
        answer = bots(game, decision)
        if (made := made + 1) == 100:
            raise Enough
        return answer

    game.decide = decide
    began = time.process_time()
    with contextlib.suppress(Enough):
        game.run()
    return time.process_time() - began, made


def crowds() -> Iterator[Row]:
    """Compare the mean time of a decision with ten times the figures, on one table and on a larger one."""
    make = runpy.run_path(str(HERE / "big_town.py"))
    pairs: dict[str, list[dict[str, Any]]] = {
        "500 figures against 50, on one table": [make["crowd"](50), make["crowd"](500)],
        "480 figures against 48, in ten times the town": [make["scenario"](2, 3), make["scenario"](6, 10)],
    }
    for (name, pair), variant in itertools.product(pairs.items(), VARIANTS):
        setups = [load(scenario, Rules(variant)) for scenario in pair]
        runs = [[*decisions(setups[0], seed), *decisions(setups[1], seed)] for seed in range(4)]
        seconds, made, large_seconds, large_made = map(sum, zip(*runs, strict=True))
        small, large = 1000 * seconds / made, 1000 * large_seconds / large_made
        found = f"{large / small:.1f} times ({large:.1f} ms against {small:.1f})"
        yield f"a decision under `{variant}`, {name}", "at most about 10 times", found


def jobs() -> Iterator[Row]:
    def clock(count: int) -> float:
        began = time.perf_counter()
        simulate(load("main-street"), 1_000, seed=1, jobs=count)
        return time.perf_counter() - began

    one, two = clock(1), clock(2)
    yield "two jobs against one, 1,000 games", "at least 1.7 times", f"{one / two:.2f} times"


def memory() -> Iterator[Row]:
    """Measure peak memory. Each run has a new parent process, so that earlier peaks do not count."""
    watcher = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True, capture_output=True); "
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )

    def peak(scenario: object, count: int) -> float:
        command = [*SIXGUN, "simulate", str(scenario), f"--games={count}", "--seed=1", "--jobs=1"]
        found = subprocess.run([sys.executable, "-c", watcher, *command], check=True, capture_output=True)
        return int(found.stdout) / (2**20 if sys.platform == "darwin" else 2**10)

    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder) / "quick.toml").write_text(A_QUICK_GAME)
        few, many = peak(path, 10_000), peak(path, 100_000)
    found = f"{many / few:.2f} times ({many:.0f} MB against {few:.0f})"
    yield "peak memory, 100,000 games of one a side against 10,000", "at most 1.2 times", found
    yield "peak memory, 1,000 games of `main-street`", "under 150 MB", f"{peak('main-street', 1_000):.0f} MB"


def odds() -> Iterator[Row]:
    """Compare the time to work out exact odds with that of the icepool library."""
    model = runpy.run_path(str(HERE.parent / "tests/studies/icepool_model.py"))
    target = {"words": "mettle grit=5", "facing": "east"}
    scene = Scene(add=["mettle"], attacker="legend pistol", target=target)
    offer = scene.offer("blaze")
    assert offer.attack
    assert offer.attack.situation.aspect is Aspect.REAR
    offer.attack.modifiers += (Modifier("one more", 1),)

    def theirs() -> object:
        return model["chances"](
            model["harm"](model["shot"](12, True).marginals[0], "no-name-wounds", 5, True)
        )

    def ours() -> object:
        return {harm: chance for harm, chance in odds_of(scene.game, offer).harm.items() if chance}

    assert ours() == theirs(), "they must answer the same question"
    icepool, sixgun = rates(lambda: bool(theirs()), lambda: bool(ours()))
    found = f"{icepool / sixgun:.1f} times ({1000 / sixgun:.0f} ms against {1000 / icepool:.0f})"
    yield "exact odds of 12 dice with wounds, Grit and Mettle", "at most 5 times icepool's time", found


def start() -> Iterator[Row]:
    """Measure how long the command line takes to start."""
    pairs = [(cpu([sys.executable, "-c", "import typer, rich"]), cpu([*SIXGUN, "--help"])) for _ in range(20)]
    bare, ours = (min(times) for times in zip(*pairs, strict=True))
    found = f"{ours / bare:.2f} times ({1000 * ours:.0f} ms against {1000 * bare:.0f})"
    yield "`sixgun --help`", "at most 1.5 times importing typer and rich", found


def server() -> Iterator[Row]:
    """Compare the server's response time late and early in a game in which 30 figures only move."""
    from starlette.testclient import TestClient

    from sixgun.web import make_app

    scenario = read_toml(Library().scenario("main-street").path)
    for side, x in zip(scenario["sides"], (0, 31), strict=True):
        figures = [{"name": f"{side['name']} {n}", "weapons": "pistol"} for n in range(15)]
        side |= {"deploy": [x, 6, 5, 12], "figures": figures}
    early: list[float] = []
    late: list[float] = []
    with tempfile.TemporaryDirectory() as folder:
        app = make_app(Path(folder))
        client = TestClient(app, base_url="http://localhost")
        for seed in range(5):
            setup = load(scenario | {"max_rounds": 1_000})
            path = f"/api/games/{app.state.club.new_game(setup, setup.sides, {}, seed)}"
            state = client.get(path).json()["state"]
            times: list[float] = []
            for _ in range(505):
                names = [option["name"] for option in state["decision"]["options"]]
                option = names.index("reposition") if "reposition" in names else 0
                click = {"token": state["token"], "option": option, "point": [18, 12 + len(times) % 3]}
                began = time.process_time()
                state = client.post(f"{path}/answer", json=click).json()
                times.append(time.process_time() - began)
            early += times[:9] if seed else []
            late += times[-9:] if seed else []
    first, last = statistics.median(early), statistics.median(late)
    found = f"{last / first:.2f} times ({1000 * last:.1f} ms against {1000 * first:.1f})"
    yield "the server's answer at the 500th decision, against the 5th", "at most 2 times", found


ROWS = {
    row.__name__: row
    for row in (wait, actions, release, idle, town, crowds, jobs, memory, odds, start, server)
}


def main() -> None:
    if unknown := set(sys.argv[1:]) - set(ROWS):
        sys.exit(f"unknown: {', '.join(unknown)}; choose from {', '.join(ROWS)}")
    print(f"CPython {platform.python_version()} on {platform.machine()}\n")
    print("| measure | target | measured |\n|---|---|---|")
    for name in sys.argv[1:] or ROWS:
        for row in ROWS[name]():
            print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
