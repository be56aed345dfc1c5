"""The figures, the survivors and the code that no test reaches, as text."""

import json
import math
from collections.abc import Iterator
from pathlib import Path

import coverage
from attrs import frozen

from .sampling import Mutant
from .scope import AREAS, Module, area_of
from .suite import Baseline

Z_95 = 1.96


@frozen
class Result:
    """What became of a mutant in one stage. `killer` is what failed first, or None if nothing did."""

    mutant: Mutant
    killer: str | None
    tests_reaching: int
    tests_chosen: int


def figures(scenes: list[Result], golden: list[Result] | None) -> Iterator[str]:
    """Yield a Markdown table of the share killed in each area. `golden` is None if that stage was skipped."""
    killed_later = {result.mutant.name for result in golden or () if result.killer}
    yield "| area | mutants | killed by the scenes | killed in all |\n|---|---|---|---|"
    for name, group in [*_by_area(scenes), ("all", scenes)]:
        first = sum(bool(result.killer) for result in group)
        second = sum(result.mutant.name in killed_later for result in group)
        in_all = "not run" if golden is None else _share(first + second, len(group))
        yield f"| {name} | {len(group)} | {_share(first, len(group))} | {in_all} |"
    cut = sum(not result.killer and result.tests_chosen < result.tests_reaching for result in scenes)
    yield f"\nSurvivors that --seconds spared some of the scenes that reach them: {cut}."


def _share(killed: int, count: int) -> str:
    """Format a count, its share, and the share's 95% Wilson interval."""
    middle = (killed + Z_95**2 / 2) / (count + Z_95**2)
    reach = Z_95 * math.sqrt(killed * (count - killed) / count + Z_95**2 / 4) / (count + Z_95**2)
    return f"{killed}: {killed / count:.1%} ({abs(middle - reach):.0%} to {middle + reach:.0%})"


def _by_area(results: list[Result]) -> list[tuple[str, list[Result]]]:
    groups = ((a.name, [r for r in results if area_of(r.mutant.module.path) is a]) for a in AREAS)
    return [(name, group) for name, group in groups if group]


def survivors(scenes: list[Result], golden: list[Result] | None) -> Iterator[str]:
    """Yield the name and diff of each mutant that the scenes miss. Only the names start their lines."""
    killers = {result.mutant.name: result.killer for result in golden or ()}
    for name, group in _by_area([result for result in scenes if not result.killer]):
        yield f"# {name}: {len(group)}\n"
        for result in sorted(group, key=lambda each: (each.mutant.module.path, each.mutant.line)):
            yield result.mutant.name
            yield from (f"    {line}" for line in result.mutant.diff())
            later = f"; killed by {killer}" if (killer := killers.get(result.mutant.name)) else ""
            passed = f"passed {result.tests_chosen} of the {result.tests_reaching} tests that reach it"
            yield f"    {passed}{later}\n"


def uncovered(modules: dict[str, Module], baseline: Baseline, copy: Path) -> Iterator[str]:
    """Yield the lines in scope that no test runs, and the branches that none takes, by area."""
    tracer, report = coverage.Coverage(None, branch=True), copy / "coverage.json"
    tracer.get_data().add_arcs({str(copy / path): arcs for path, arcs in baseline.arcs.items()})
    tracer.json_report(outfile=str(report))
    files = json.loads(report.read_text("utf-8"))["files"]
    for area in AREAS:
        yield f"\n# {area.name}"
        for module in (module for path, module in modules.items() if area_of(path) is area):
            found, lines = files[str(copy / module.path)], module.text.splitlines()
            gaps = [(line, "never runs") for line in found["missing_lines"]]
            gaps += [
                (line, f"never goes to line {to}" if to > 0 else "never leaves the function")
                for line, to in found["missing_branches"]
                if not {line, to} & set(found["missing_lines"])
            ]
            for line, gap in sorted(gaps):
                code = lines[line - 1].lstrip()
                if not module.leaves_out((line, len(lines[line - 1]) - len(code))):
                    yield f"{module.path}:{line} {gap}: {code}"
