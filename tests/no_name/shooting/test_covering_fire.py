"""Covering fire at a figure that has ducked."""

import pytest

from sixgun.core import (
    DUCKED,
)

from .staging import FENCE, WALL, miss

rule = pytest.mark.rule


def ducked(duel, cover=WALL, **keys):
    s = duel(terrain=[cover], **keys)
    s.do("duck-back", s.target)
    return s


@rule("NN-28")
def test_a_ducked_figure_draws_only_covering_fire(duel):
    assert "covering" not in duel(terrain=[WALL]).offered()
    s = ducked(duel)
    assert {"covering", "deliberate", "blaze", "aim"} & set(s.offered()) == {"covering"}
    assert (miss(s, "covering"), miss(s, "blazing")) == (2, 5)
    s.do("recover", s.target)
    assert s.target.able


@rule("NN-28")
def test_covering_fire_spoils_one_recover_but_never_two_running(duel):
    s = ducked(duel, dice=[6, 2] * 3)
    for still_down in (True, False):
        s.do("covering")
        s.do("recover", s.target)
        assert (DUCKED in s.target.conditions) is still_down
    s.do("duck-back", s.target)
    s.do("covering")
    s.do("recover", s.target)
    assert (s.target.conditions, s.target.wounds) == ([DUCKED], [])


@rule("NN-28", "NN-45")
@pytest.mark.parametrize(("dice", "wounds"), [([2, 5, 3], ["belly"]), ([2, 5, 2], []), ([3], [])])
def test_covering_fire_goes_through_wood_on_a_one_or_two_at_less_effect(duel, dice, wounds):
    s = ducked(duel, FENCE, dice=[6, 2, *dice])
    s.do("covering")
    assert [wound.location for wound in s.target.wounds] == wounds
    assert "is pinned down" in s.text
