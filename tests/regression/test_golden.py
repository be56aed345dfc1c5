"""Each shipped variant still has the numbers, odds and games that are kept for it, whatever the bots do."""

from pathlib import Path

import pytest

from sixgun.api import installed
from sixgun.files._internal import Pack
from sixgun.testing._internal import PackCheck

PACK = Pack.at(Path(__file__).parents[2] / "variants/sixgun/variants/standard")
VARIANTS = [row["name"] for row in installed("variants") if row["name"] in PACK.files("variants")]


@pytest.fixture(scope="module")
def check():
    made = PackCheck(PACK)
    made.read_files()
    return made


@pytest.mark.parametrize("name", [pytest.param(name, marks=pytest.mark.variant(name)) for name in VARIANTS])
def test_no_rule_has_changed(check, name, request):
    check.errors.clear()
    accept = request.config.getoption("--accept")
    (report,) = check.reports(accept, only=name)
    assert (list(check.errors), report.notes) == ([], [])
    assert len(report.games) >= 3
    if report.changed and not accept:
        pytest.fail("\n".join([*report.lines(), "If that was meant, run `nox -s accept`."]), pytrace=False)


def test_every_variant_and_every_scenario_has_a_game(check):
    assert (check.variants_without_games, check.scenarios_without_games) == ([], [])
