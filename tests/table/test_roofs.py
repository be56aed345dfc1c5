import pytest

from sixgun.core import Cover, Figure

pytestmark = pytest.mark.rule("CO-5")

HOTEL = {"kind": "building", "rect": [6, 14, 8, 8], "height": 3, "stairs": [[14, 16]], "doors": [[14, 20]]}


def test_stairs_lead_up_to_the_roof_and_down_again(board, space, abe):
    abe.at = (15, 16)
    ground = board(HOTEL)
    table = space(ground, abe)
    table.climb(abe)
    assert (abe.height, bool(ground.roof(abe.at)), table.going(abe)) == (3, True, "open")
    table.climb(abe)
    assert (abe.height, ground.roof(abe.at)) == (0, None)


@pytest.mark.parametrize(
    ("at", "height", "usable"),
    [((15, 16), 0, True), ((15.1, 16), 0, False), ((13.4, 16), 3, True), ((13.4, 16), 0, False)],
    ids=["at the foot", "too far", "at the head", "indoors"],
)
def test_stairs_are_taken_from_within_an_inch(board, space, abe, at, height, usable):
    abe.at, abe.height = at, height
    assert space(board(HOTEL), abe).by_stairs(abe) is usable


def test_a_figure_at_the_head_of_the_stairs_bars_them(board, space, abe):
    abe.at = (15, 16)
    assert not space(board(HOTEL), abe, Figure("Cal", "Outlaws", at=(13.4, 16), height=3)).by_stairs(abe)


@pytest.mark.parametrize("roof", [HOTEL, {"kind": "wagon", "rect": [6, 14, 8, 8], "height": 3}])
def test_nobody_walks_off_a_roof(board, space, abe, roof):
    abe.height = 3
    table = space(board(roof), abe)
    route = table.route(abe, (30, 18), 20)
    assert 13.5 < route.points[-1][0] < 14
    assert route.blocked
    assert not table.fits(abe, (20, 18))


def test_a_tower_on_a_roof_is_in_the_way(board, space, abe):
    abe.height = 3
    table = space(board(HOTEL, {"kind": "building", "rect": [11, 17, 1.5, 2], "height": 6}), abe)
    assert table.route(abe, (13.4, 18), 20).points[-1] == pytest.approx((10.6, 18), abs=0.06)


@pytest.mark.parametrize(("height", "higher", "cover"), [(2, True, Cover.NONE), (1.9, False, Cover.SOLID)])
def test_two_inches_up_is_higher_and_ignores_low_cover(board, space, abe, bart, height, higher, cover):
    abe.height = height
    table = space(
        board(HOTEL | {"height": height}, {"kind": "wall", "line": [[19, 15], [19, 21]]}), abe, bart
    )
    found = table.situation(abe, bart)
    assert (found.sight, found.higher, found.cover) == ("clear", higher, cover)
    assert not table.situation(bart, abe).higher


def test_a_corner_is_cover_even_from_above(board):
    ground = board(HOTEL, {"kind": "building", "rect": [16, 18.3, 3.5, 4]})
    assert ground.outlook((10, 18), (20, 18), 3).cover is Cover.WOODEN


@pytest.mark.parametrize(("height", "clear"), [(1, True), (3, False), (0, False)])
def test_a_figure_on_a_roof_sees_over_a_low_building(board, height, clear):
    ground = board(HOTEL, {"kind": "building", "rect": [15, 16, 2, 4], "height": height})
    assert ground.outlook((10, 18), (30, 18), 3).clear is clear


def test_nobody_sees_through_the_roof_that_he_stands_on(board):
    assert not board(HOTEL).outlook((10, 18), (13.4, 20), 3).clear
    assert not board(HOTEL).outlook((13.4, 20), (10, 18), 0, 3).clear


@pytest.mark.rule("CO-10")
def test_climbing_is_a_move_action(scene):
    s = scene(terrain=[HOTEL], attacker={"at": [15, 16]}, range=10)
    assert s.offer("climb").kind == "move"
    s.do("climb")
    assert s.attacker.height == 3
    assert "Abe climbs to the roof." in s.text
