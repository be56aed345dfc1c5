"""Which tests are run against a mutant, and in what order."""

import ast
from bisect import bisect_left
from collections import defaultdict
from itertools import accumulate
from pathlib import Path

import pytest
from attrs import Factory, define

from .sampling import Mutant
from .scope import AREAS, area_of, span_of

GOLDEN_GAMES = "tests/regression/test_golden.py"
DECLARATIONS = ("tests/promises/test_limits.py", "tests/promises/test_saved.py")
"""The tests of the promised limits and defaults, which are declared at import."""
AT_IMPORT = "import"
"""Stands in for a test's ID, for the lines that run when modules are imported and tests collected."""

QUICK_CPU_SECONDS = 0.2
FIRST_BATCH_SIZE = 8

_OTHER_KINDS_OF_TEST = ("app", "authors", "printing", "promises", "regression", "web")
_OWN_TESTS = tuple(start for area in AREAS for start in area.tests)


@define
class Baseline:
    """What tests did on the unmutated code."""

    cpu_seconds: dict[str, float] = Factory(dict)
    """By each test's ID."""
    tests_by_line: dict[tuple[str, int], set[str]] = Factory(lambda: defaultdict(set))
    """The IDs of the tests that ran each line, by its file and number."""
    arcs: dict[str, set[tuple[int, int]]] = Factory(lambda: defaultdict(set))
    """The jumps from line to line that were taken in each file."""

    def add(self, other: "Baseline") -> None:
        self.cpu_seconds |= other.cpu_seconds
        for line, tests in other.tests_by_line.items():
            self.tests_by_line[line] |= tests
        for path, arcs in other.arcs.items():
            self.arcs[path] |= arcs


def scene_files(root: Path) -> list[str]:
    """Return the test files that may hold tests of the suite."""
    files = (file.relative_to(root) for file in root.glob("tests/*/**/test_*.py"))
    return sorted([*(f.as_posix() for f in files if f.parts[1] not in _OTHER_KINDS_OF_TEST), *DECLARATIONS])


def is_in_suite(item: pytest.Item) -> bool:
    """Return whether a test is a scene, an area's own or a golden game, and does not run the command."""
    is_chosen = item.nodeid.startswith((*_OWN_TESTS, *DECLARATIONS, GOLDEN_GAMES)) or item.get_closest_marker(
        "rule"
    )
    return bool(is_chosen) and "sixgun" not in getattr(item, "fixturenames", ())


def tests_for(mutant: Mutant, baseline: Baseline) -> list[str]:
    """Return the tests that reach a mutant: its area's own quick ones, then the rest, the quickest first.

    Every test counts as reaching code that runs at import, or whose result is cached. For a mutant outside
    any function, the `DECLARATIONS` come first.
    """
    path, around = mutant.module.path, _statements_around(mutant)
    statement = around[-1]
    body = getattr(statement, "body", None)
    last = max(mutant.line, body[0].lineno - 1) if body else span_of(statement)[1][0]
    lines = range(span_of(statement)[0][0], last + 1)
    tests = {test for line in lines for test in baseline.tests_by_line.get((path, line), ())}
    decorators = [ast.unparse(each) for node in around for each in getattr(node, "decorator_list", ())]
    if AT_IMPORT in tests or (tests and any(each.startswith("functools.") for each in decorators)):
        tests = set(baseline.cpu_seconds)
    own, seconds = area_of(path).tests, baseline.cpu_seconds
    nearest_first = sorted(
        tests, key=lambda t: (not t.startswith(own) or seconds[t] > QUICK_CPU_SECONDS, seconds[t], t)
    )
    in_a_function = any(isinstance(node, ast.FunctionDef) for node in around[:-1])
    return (
        nearest_first
        if in_a_function
        else sorted(nearest_first, key=lambda t: not t.startswith(DECLARATIONS))
    )


def _statements_around(mutant: Mutant) -> list[ast.stmt]:
    """Return the statements that hold the mutant's line, the outermost first."""
    statements = (node for node in ast.walk(mutant.module.tree) if isinstance(node, ast.stmt))
    return [node for node in statements if span_of(node)[0][0] <= mutant.line <= span_of(node)[1][0]]


def batches(tests: list[str], baseline: Baseline, most_seconds: float) -> list[dict[str, float]]:
    """Return the CPU seconds of each of the first `tests`, up to the one that passes `most_seconds` in all.

    The first few, which kill most mutants, are a batch of their own, so that few files are collected.
    """
    seconds = [baseline.cpu_seconds[test] for test in tests]
    count = bisect_left(list(accumulate(seconds)), most_seconds) + 1
    timed = list(zip(tests, seconds, strict=True))[:count]
    return [dict(part) for part in (timed[:FIRST_BATCH_SIZE], timed[FIRST_BATCH_SIZE:]) if part]
