import itertools
import math

import pytest

from sixgun.api import load
from sixgun.core import InputError

SHED = {"kind": "building", "name": "shed", "rect": [14, 15, 4, 6]}


def set_up(*figures, terrain=(), **side):
    """The figures of the Law as they are set out, and the notes. Bart stands at (40, 18)."""
    law = {
        "name": "Law",
        "figures": [{"name": f"No. {n}", **keys} for n, keys in enumerate(figures, 1)],
        **side,
    }
    outlaws = {"name": "Outlaws", "figures": [{"name": "Bart", "at": [40, 18]}]}
    setup = load({"table": {"width": 48, "depth": 36}, "terrain": list(terrain), "sides": [law, outlaws]})
    return setup.game(None, None).actors("Law"), setup.notes


@pytest.mark.rule("CO-1")
@pytest.mark.parametrize(("facing", "bearing"), [("north", 0), ("south-west", 225), ("SE", 135), (-90, 270)])
def test_a_facing_is_a_bearing_or_a_compass_word(facing, bearing):
    (figure,), _ = set_up({"at": [5, 5], "facing": facing})
    assert figure.facing == bearing


def test_a_figure_with_no_facing_faces_the_middle():
    (figure,), _ = set_up({"at": [24, 30]})
    assert figure.facing == 180


@pytest.mark.rule("CO-1")
def test_figures_are_set_out_in_their_zone_clear_of_walls_and_of_each_other():
    figures, notes = set_up({"at": [13, 18]}, *[{}] * 20, terrain=[SHED], deploy=[10, 14, 8, 8])
    assert not notes
    for x, y in (figure.at for figure in figures):
        assert 10.4 <= x <= 17.6
        assert 14.4 <= y <= 21.6
        assert not (x > 13.61 and 15 <= y <= 21)
    assert min(math.dist(a.at, b.at) for a, b in itertools.combinations(figures, 2)) >= 0.8


def test_figures_with_no_place_start_at_an_edge_and_the_user_is_told():
    figures, notes = set_up({}, {})
    assert all(figure.at[0] < 4 for figure in figures)
    assert "set out at a table edge: No. 1 and No. 2" in notes[0]


@pytest.mark.rule("CO-5")
def test_a_figure_may_start_on_a_roof_over_another():
    figures, _ = set_up({"at": [16, 18]}, {"at": [16, 18], "roof": True}, terrain=[SHED | {"height": 3}])
    assert [figure.height for figure in figures] == [0, 3]


@pytest.mark.rule("CO-1")
@pytest.mark.parametrize(
    ("figure", "cause"),
    [
        ({"at": [49, 5]}, "off the table, which is 48 by 36"),
        ({"at": [13.7, 18]}, "overlaps the shed"),
        ({"at": [30, 30]}, "overlaps a tree"),
        ({"at": [5.7, 5]}, "overlaps that of No. 1"),
        ({"at": [16, 18], "roof": True}, "there is no roof"),
        ({"roof": True}, "a figure on a roof needs this"),
    ],
)
def test_a_bad_place_is_refused_by_name(figure, cause):
    with pytest.raises(InputError, match=rf"figures\['No. 2'\].at: .*{cause}"):
        set_up({"at": [5, 5]}, figure, terrain=[SHED, {"kind": "tree", "circle": [30, 30, 2]}])


@pytest.mark.parametrize("zone", [[1, 1, 1, 1], [60, 60, 5, 5], [5, 5, -9, -9], [14, 15, 4, 6]])
def test_a_zone_without_room_is_refused(zone):
    with pytest.raises(InputError, match=r"sides\['Law'\].deploy: there is no room for No"):
        set_up({}, {}, terrain=[SHED], deploy=zone)


@pytest.mark.rule("CO-3")
@pytest.mark.parametrize(
    ("piece", "cause"),
    [
        ({"kind": "fense", "rect": [1, 1, 2, 2]}, "kind: .*fence"),
        ({"kind": "fence"}, "exactly one of"),
        ({"kind": "fence", "rect": [1, 1, 2, 2], "circle": [1, 1, 1]}, "exactly one of"),
        ({"kind": "wagon", "rect": [1, 1, 0, 2]}, "rect: .*above 0"),
        ({"kind": "tree", "circle": [1, 1, -1]}, "circle: .*above 0"),
        ({"kind": "fence", "line": []}, "line: a line needs 2"),
        ({"kind": "fence", "line": [[1, 1], [1, 1]]}, "line: a line needs 2"),
        ({"kind": "rocks", "polygon": [[1, 1], [2, 2], [1, 1]]}, "polygon: a polygon needs 3"),
        ({"kind": "rocks", "polygon": [[1, 1], [2, 2], [3, 3]]}, "encloses nothing"),
        ({"kind": "rocks", "polygon": [[1, 1], [9, 1], [2, 5], [5, 5]]}, "crosses itself"),
        ({"kind": "building", "line": [[1, 1], [5, 1]]}, "covers ground"),
        ({"kind": "woods", "line": [[1, 1], [5, 1]]}, "covers ground"),
        ({"kind": "wagon", "rect": [1, 1, 2, 2], "doors": [[1, 2]]}, "only a building has doors"),
        (
            {"kind": "building", "rect": [1, 1, 4, 4], "doors": [[3, 3]]},
            r'doors\[1\]: .* 2.0" from the nearest',
        ),
        ({"kind": "building", "rect": [1, 1, 4, 4], "stairs": [[1, 3]]}, "stairs need a roof"),
        ({"kind": "rocks", "rect": [50, 1, 2, 2]}, "lies off the table"),
    ],
)
def test_bad_terrain_is_refused_with_its_place(board, piece, cause):
    with pytest.raises(InputError, match=rf"terrain\[2\].*{cause}"):
        board(SHED, piece)
