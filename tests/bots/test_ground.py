"""What a bot can measure: paths, spots, and the situation from a point where a figure does not stand."""

import pytest

from sixgun.api import Rules, load, start
from sixgun.bots import Ground
from sixgun.core import Cover, Option, Sight, Where

SHED = {
    "table": {"width": 24, "depth": 16},
    "terrain": [
        {"kind": "building", "material": "wood", "rect": [10, 6, 4, 4]},
        {"kind": "wall", "material": "stone", "line": [[6, 1], [6, 3]]},
    ],
    "sides": [
        {"name": "Law", "figures": [{"name": "Abe", "weapons": "pistol", "at": [4, 8]}]},
        {"name": "Gang", "figures": [{"name": "Bart", "weapons": "pistol", "at": [17, 8]}]},
    ],
}


@pytest.fixture(scope="module")
def setup():
    return load(SHED, Rules("no-name"))


def test_a_path_goes_round_a_building(setup):
    first, *corners, last = Ground(start(setup).view("Law")).path((4, 8), (17, 8))
    assert (first, last) == ((4, 8), (17, 8))
    assert corners
    assert all(not 6 < north < 10 for _, north in corners)


def test_the_situation_from_another_point_moves_nobody(setup):
    view = start(setup).view("Law")
    (abe, bart), ground = view.figures, Ground(view)
    assert view.situation(abe, bart).sight is Sight.BLOCKED
    for one, other in ((abe, bart), (bart, abe)):
        there = ground.situation(one, other, abe, (17, 13))
        assert (there.sight, there.range) == (Sight.CLEAR, 5)
    assert abe.at == (4, 8)


def test_cover_is_that_of_the_far_end(setup):
    ground = Ground(start(setup).view("Law"))
    assert ground.cover((12, 2), (5.4, 2)) is Cover.SOLID
    assert ground.cover((5.4, 2), (12, 2)) is Cover.NONE
    assert ground.cover((4, 8), (17, 8)) is None


def test_spots_are_in_reach_and_some_close_on_the_enemy(setup):
    view = start(setup).view("Law")
    spots = Ground(view).spots(Option("move", "Move", view.figures[0], where=Where(reach=5)))
    assert max(spot.inches for spot in spots) <= 5.01
    assert {spot.about for spot in spots if spot.closing} == {"Bart"}


def test_a_real_table_has_nothing_to_measure(setup):
    with pytest.raises(ValueError, match="no map"):
        Ground(start(setup.without_map()).view("Law")).path((0, 0), (1, 1))
