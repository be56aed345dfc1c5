import pytest

from sixgun.core import Cover

EYE, MARK = (10, 18), (20, 18)
BANK = {"kind": "building", "rect": [19.4, 14, 8, 8], "windows": [[19.4, 18]], "doors": [[23, 14]]}


def across(kind, x, south=15, north=21):
    return {"kind": kind, "line": [[x, south], [x, north]]}


@pytest.mark.rule("CO-3")
@pytest.mark.parametrize("kind", ["building", "tree", "cliff"])
def test_tall_things_block_sight(board, kind):
    assert not board({"kind": kind, "rect": [14, 17, 2, 2]}).outlook(EYE, MARK).clear


@pytest.mark.rule("CO-3")
@pytest.mark.parametrize(
    "shape",
    [
        {"rect": [14, 17, 2, 2]},
        {"circle": [15, 18.9, 1]},
        {"polygon": [[14, 20], [15, 17.9], [16, 20]]},
        {"line": [[14, 17], [15, 19]]},
    ],
)
def test_terrain_has_four_shapes(board, shape):
    ground = board({"kind": "cliff", **shape})
    assert not ground.outlook(EYE, MARK).clear
    assert ground.outlook((10, 16.9), (20, 16.9)).clear


@pytest.mark.rule("CO-3", "CO-4")
@pytest.mark.parametrize(
    ("kind", "cover"),
    {
        "wall": "solid",
        "fence": "wooden",
        "barrels": "wooden",
        "wagon": "wooden",
        "rocks": "solid",
        "bank": "none",
        "slope": "none",
    }.items(),
)
def test_an_obstacle_is_seen_over_and_gives_its_cover(board, kind, cover):
    seen = board(across(kind, 19)).outlook(EYE, MARK)
    assert (seen.clear, seen.cover, seen.corner) == (True, cover, False)


@pytest.mark.rule("CO-3", "CO-4")
@pytest.mark.parametrize(
    ("kind", "density", "going"), [("brush", 0, "loose"), ("scrub", 1, "loose"), ("woods", 2, "dense")]
)
def test_undergrowth_covers_those_in_it(board, kind, density, going):
    ground = board({"kind": kind, "rect": [18, 15, 4, 6]})
    assert (ground.outlook(EYE, MARK).cover, ground.going(MARK)) == (Cover.SOFT, going)
    beyond = ground.outlook(EYE, (22.5, 18))
    assert (beyond.clear, beyond.cover, beyond.density) == (True, Cover.NONE, density)


@pytest.mark.rule("CO-3")
@pytest.mark.parametrize(
    ("material", "cover"), [(None, "wooden"), ("wooden", "wooden"), ("adobe", "solid"), ("stone", "solid")]
)
def test_a_building_covers_by_its_material(board, material, cover):
    assert board(BANK | {"material": material}).outlook(EYE, MARK).cover == cover


@pytest.mark.rule("CO-3")
def test_a_scenario_adds_its_own_kind(scene):
    kinds = {"hedge": {"like": "fence", "cover": "soft"}}
    s = scene(range=10, terrain=[across("hedge", 19)], scenario={"terrain_kinds": kinds})
    assert s.game.situation(s.attacker, s.target).cover is Cover.SOFT


@pytest.mark.rule("CO-4")
@pytest.mark.parametrize(
    ("fence", "covered"),
    [
        (across("fence", 19), True),
        (across("fence", 18.99), False),
        (across("fence", 20.5), False),
        (across("fence", 19.5, south=18.5), True),
        (across("fence", 19.5, south=18.51), False),
    ],
    ids=["an inch before him", "farther", "behind him", "missed by half an inch", "missed by more"],
)
def test_cover_is_within_an_inch_and_on_the_line_of_fire(board, fence, covered):
    assert board(fence).outlook(EYE, MARK).cover.hard is covered


@pytest.mark.rule("CO-4")
@pytest.mark.parametrize("order", [1, -1])
def test_the_best_cover_counts(board, order):
    pieces = [{"kind": "brush", "circle": [20, 18, 2]}, across("wall", 19.2), across("fence", 19.5)]
    assert board(*pieces[::order]).outlook(EYE, MARK).cover is Cover.SOLID


@pytest.mark.rule("CO-4")
@pytest.mark.parametrize("piece", [across("wall", 19), {"kind": "rocks", "rect": [19, 17, 0.5, 2]}])
def test_cover_within_an_inch_of_the_shooter_does_not_count(board, piece):
    assert board(piece).outlook((18, 18), MARK).cover is Cover.NONE
    assert board(piece).outlook((17.9, 18), MARK).cover is Cover.SOLID


@pytest.mark.rule("CO-4")
def test_each_side_of_a_corral_is_cover_by_itself(board):
    ground = board({"kind": "fence", "line": [[10.5, 14], [10.5, 22], [19.5, 22], [19.5, 14]]})
    assert ground.outlook(EYE, MARK).cover is Cover.WOODEN
    assert ground.outlook((5, 18), (19, 18)).cover is Cover.NONE


@pytest.mark.rule("CO-3", "CO-4")
@pytest.mark.parametrize(
    ("piece", "cover"),
    [
        ({"kind": "building", "rect": [15, 18.3, 4.5, 4]}, "wooden"),
        ({"kind": "building", "rect": [15, 18.6, 4.5, 4]}, "none"),
        ({"kind": "building", "rect": [15, 18.3, 3.5, 4]}, "none"),
        ({"kind": "cliff", "rect": [15, 18.3, 4.5, 4]}, "solid"),
        ({"kind": "tree", "circle": [19.4, 18.8, 0.5]}, "solid"),
    ],
)
def test_a_corner_covers_a_figure_just_behind_it(board, piece, cover):
    seen = board(piece).outlook(EYE, MARK)
    assert (seen.clear, seen.cover, seen.corner) == (True, cover, cover != "none")


@pytest.mark.rule("CO-3", "CO-4")
@pytest.mark.parametrize(
    ("outside", "inside", "clear", "covered"),
    [
        (EYE, (20.4, 18), True, True),
        (EYE, (20.5, 18), False, False),
        ((18.4, 18), (25, 20), True, False),
        ((18.3, 18), (25, 20), False, False),
        ((18.8, 18), MARK, True, False),
        ((23, 5), (23, 14.6), True, True),
        ((35, 18), MARK, False, False),
    ],
)
def test_a_building_is_seen_into_only_at_an_opening_with_a_figure_by_it(
    board, outside, inside, clear, covered
):
    seen = board(BANK).outlook(outside, inside)
    assert (seen.clear, seen.cover.hard) == (clear, covered)
    assert board(BANK).outlook(inside, outside).clear is clear


@pytest.mark.rule("CO-4")
def test_a_figure_outside_a_window_has_cover_from_those_within(board):
    assert board(BANK).outlook((25, 18), (18.8, 18)).cover is Cover.WOODEN


@pytest.mark.rule("CO-4")
def test_figures_in_one_room_see_each_other(board):
    seen = board(BANK).outlook((26, 21), MARK)
    assert (seen.clear, seen.cover, board(BANK).going(MARK)) == (True, Cover.NONE, "indoors")
