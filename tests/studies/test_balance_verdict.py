"""When `balance` says that it cannot tell."""

from types import SimpleNamespace

import pytest

from sixgun.cli._balance import _is_inconclusive


@pytest.mark.parametrize(("last", "inconclusive"), [((0.17, 0.23), True), ((0.10, 0.17), False)])
def test_one_side_that_is_plainly_out_of_bounds_settles_that_it_is_uneven(last, inconclusive):
    intervals = {"A": (0.25, 0.34), "B": (0.25, 0.34), "C": (0.22, 0.29), "D": last}
    assert _is_inconclusive(SimpleNamespace(teams=intervals, interval=intervals.get), 0.05) is inconclusive
