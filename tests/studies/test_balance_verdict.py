"""When `balance` says that it cannot tell."""

from types import SimpleNamespace

import pytest

from sixgun.studies._internal import is_even


@pytest.mark.parametrize(("last", "even"), [((0.17, 0.23), None), ((0.10, 0.17), False)])
def test_one_side_that_is_plainly_out_of_bounds_settles_that_it_is_uneven(last, even):
    intervals = {"A": (0.25, 0.34), "B": (0.25, 0.34), "C": (0.22, 0.29), "D": last}
    assert is_even(SimpleNamespace(teams=intervals, interval=intervals.get), 0.05) is even
