"""Tests a seeded sample of mutants. Run `nox -s mutants`; docs/testing.md gives the method."""

import argparse
import math
import os
from concurrent.futures import Executor
from itertools import repeat
from pathlib import Path

from . import reports, running, sampling, suite
from .reports import Result
from .sampling import Mutant
from .scope import Module, modules_in_scope

ROOT = Path(__file__).resolve().parents[2]


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("nox -s mutants --", description=__doc__)
    add = parser.add_argument
    add("--seed", type=int, default=1, help="picks the sample (default: 1)")
    add("--count", type=int, default=300, help="the size of the sample (default: 300)")
    add("--only", nargs="+", metavar="FILE:LINE", help="no sample, but these lines, or files of survivors")
    add("--tests", nargs="+", metavar="PATH", help="only the suite's tests in these files or folders")
    add("--seconds", type=float, default=10, help="of scenes for each mutant, or inf (default: 10)")
    add("--no-golden", action="store_true", help="skip the second stage, the golden games")
    add("--jobs", type=int, default=os.cpu_count(), help="how many copies to test in (default: one a core)")
    add("--survivors", type=Path, default=Path("survivors.txt"), help="where to write the survivors")
    add("--uncovered", type=Path, help="where to write the lines and branches that no test reaches")
    return parser


def _sample(modules: dict[str, Module], seed: int, count: int) -> list[Mutant]:
    sites = sampling.sites_of(modules.values())
    if not 0 < count <= len(sites):
        raise SystemExit(f"--count must be from 1 to {len(sites)}, the number of sites")
    print(f"Seed {seed}: {count} of {len(sites)} sites in {len(modules)} files.")
    return sampling.sample(sites, seed, count)


def _chosen(modules: dict[str, Module], wanted: str) -> list[Mutant]:
    """Return the mutants of a `FILE:LINE`, or those in a file of survivors."""
    lines = Path(wanted).read_text("utf-8").splitlines() if Path(wanted).is_file() else [wanted]
    mutants = []
    for name in (line for line in lines if line and not line.startswith((" ", "#"))):
        if not (found := sampling.named(modules, name)):
            raise SystemExit(f"--only: there is no mutant in scope at {name}. Has the file changed?")
        mutants += found
    return mutants


def _scene_files(starts: list[str]) -> list[str]:
    files = suite.scene_files(ROOT)
    for start in starts:
        if not any(file.startswith(start) for file in files):
            raise SystemExit(f"--tests: {start} holds none of the suite's files")
    return [file for file in files if file.startswith(tuple(starts))]


def _measure(pool: Executor, jobs: int, files: list[str], sources: list[str]) -> suite.Baseline:
    """Run the suite's tests in `files` on the unmutated code, shared among the jobs."""
    baseline, shares = suite.Baseline(), [files[first::jobs] for first in range(min(jobs, len(files)))]
    for part in pool.map(running.measure, shares, repeat(sources)):
        baseline.add(part)
    seconds = baseline.cpu_seconds.values()
    print(f"{len(seconds)} tests pass in the unmutated copy, in {sum(seconds):.0f} CPU seconds.", flush=True)
    return baseline


def _run(pool: Executor, mutants: list[Mutant], baseline: suite.Baseline, seconds: float) -> list[Result]:
    """Test each mutant, once the longest list of tests has passed in the same way with no mutant."""
    tests = [suite.tests_for(mutant, baseline) for mutant in mutants]
    batches = [suite.batches(each, baseline, seconds) for each in tests]
    longest, module = max(batches, key=lambda each: sum(map(len, each))), mutants[0].module
    if failure := pool.submit(running.first_failure, module.path, module.text, longest).result():
        raise SystemExit(f"This fails with no mutant: {failure}")
    paths = (mutant.module.path for mutant in mutants)
    failures = pool.map(running.first_failure, paths, map(Mutant.text, mutants), batches)
    results = []
    for mutant, failure, reaching, chosen in zip(mutants, failures, tests, batches, strict=True):
        results.append(Result(mutant, failure, len(reaching), sum(map(len, chosen))))
        print(f"{len(results)}/{len(mutants)} {mutant.name}: {failure or 'SURVIVED'}", flush=True)
    return results


def main() -> None:
    options, modules = _parser().parse_args(), modules_in_scope(ROOT)
    files = _scene_files(options.tests or ["tests"])
    if options.only:
        mutants = [mutant for wanted in options.only for mutant in _chosen(modules, wanted)]
    else:
        mutants = _sample(modules, options.seed, options.count)
    if not mutants:
        raise SystemExit("--only names no mutants")
    with running.workers(ROOT, options.jobs) as (pool, copy):
        baseline = _measure(pool, options.jobs, files, list(modules))
        if options.uncovered:
            options.uncovered.write_text(
                "\n".join(reports.uncovered(modules, baseline, copy)) + "\n", "utf-8"
            )
        scenes = _run(pool, mutants, baseline, options.seconds)
        golden: list[Result] | None = None if options.no_golden else []
        if not options.no_golden and (left := [result.mutant for result in scenes if not result.killer]):
            golden = _run(pool, left, _measure(pool, 1, [suite.GOLDEN_GAMES], list(modules)), math.inf)
    options.survivors.write_text("\n".join(reports.survivors(scenes, golden)), "utf-8")
    print("", *reports.figures(scenes, golden), sep="\n")
    print(f"\nCPU time: {sum(os.times()[:4]) / 60:.1f} minutes. The survivors are in {options.survivors}.")


if __name__ == "__main__":
    main()
