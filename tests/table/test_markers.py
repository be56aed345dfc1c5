import pytest

from sixgun.core import Cover, Marker

SHACK = {
    "name": "shack",
    "kind": "building",
    "material": "wood",
    "rect": [22, 15, 6, 6],
    "doors": [[25, 15]],
    "windows": [[22, 18]],
}
FENCE = {"kind": "fence", "line": [[15, 10], [15, 26]]}
TREE = {"kind": "tree", "circle": [18, 30, 1]}


@pytest.fixture
def ground(board, space):
    return space(board(SHACK, FENCE, TREE))


def called(pieces):
    return [piece.called for piece in pieces]


def test_a_marker_is_put_at_a_point_a_figure_or_another_marker(ground, abe):
    marker, other = Marker("one", "smoke"), Marker("other", "smoke")
    for place, at in [((3.14159, 5), (3.14, 5)), ((-9, 99), (0.4, 35.6)), (abe, (10, 18))]:
        ground.put(marker, place)
        ground.put(other, marker)
        assert marker.at == other.at == at


@pytest.mark.parametrize(
    ("start", "bearing", "end", "whole_way"),
    [
        ((10, 18), 90, (16, 18), True),
        ((15, 30), 90, (21, 30), True),
        ((20, 18), 90, (26, 18), True),
        ((25, 12), 0, (25, 18), True),
        ((20, 20), 90, (21.9, 20), False),
        ((25, 18), 90, (27.9, 18), False),
        ((3, 18), 270, (0.4, 18), False),
    ],
    ids=[
        "over a fence",
        "past a tree",
        "in at a window",
        "in at a door",
        "a wall",
        "a wall within",
        "the edge",
    ],
)
def test_only_a_wall_or_the_edge_stops_a_slide(ground, start, bearing, end, whole_way):
    marker = Marker("stick", "dynamite", start)
    assert ground.slide(marker, bearing, 6) is whole_way
    assert marker.at == end


def test_terrain_is_what_a_place_is_in_or_near(ground):
    assert called(ground.terrain((25, 18), 0)) == ["the shack"]
    assert called(ground.terrain((18.5, 18), 3.5)) == ["the shack", "a fence"]
    assert called(ground.terrain((18.5, 18), 3.5, "fence")) == ["a fence"]
    assert ground.terrain((18.5, 18), 3.4) == []


def test_terrain_between_is_what_the_line_crosses(ground):
    assert called(ground.terrain_between((10, 20), (25, 20))) == ["the shack", "a fence"]
    assert called(ground.terrain_between((16, 30), (20, 30))) == ["a tree"]
    assert ground.terrain_between((23, 20), (27, 16)) == []
    assert ground.terrain_between((16, 20), (21, 20)) == []


@pytest.mark.parametrize(("at", "crosses"), [((15, 20.5), True), ((15, 20.6), False), ((22.6, 18), False)])
def test_a_line_crosses_a_marker_if_it_passes_within_its_radius(ground, abe, bart, at, crosses):
    assert ground.crosses(abe, bart, Marker("cloud", "smoke", at, 2.5)) is crosses


def test_walls_and_trees_block_sight_but_fences_and_windows_do_not(ground):
    assert ground.clear((10, 18), (20, 18))
    assert ground.clear((10, 18), (22.6, 18))
    assert not ground.clear((10, 20), (25, 20))
    assert not ground.clear((16, 30), (20, 30))


@pytest.fixture
def siege(scene):
    return scene(terrain=[SHACK], attacker={"at": [18, 20]}, target={"at": [22.8, 20]})


def breach(s, place=(21, 20), inches=2.5):
    (shack,) = s.game.space.terrain((25, 18), 0, "building")
    return s.game.space.breach(shack, place, inches)


@pytest.mark.parametrize("restored", [False, True])
def test_a_fallen_wall_is_seen_over_climbed_and_sheltered_behind(siege, restored):
    game = siege.game
    assert not game.sees(siege["Abe"], siege["Bart"])
    assert not game.space.route(siege["Abe"], (24, 19), 8.5).arrives
    assert breach(siege)
    if restored:
        game.restore(game.save())
    abe, space = siege["Abe"], game.space
    seen = game.situation(abe, siege["Bart"])
    assert (seen.sight, seen.cover, seen.cover_name) == ("clear", Cover.WOODEN, "the fallen wall")
    assert space.route(abe, (24, 19), 8.5).arrives
    assert not space.route(abe, (24, 19), 7.5).arrives  # 6.1" and 2" for the obstacle
    assert called(space.terrain_between(abe, (24, 20))) == ["the fallen wall"]
    assert space.slide(Marker("stick", "dynamite", (20, 20)), 90, 6)
    assert not space.clear((25, 25), (25, 19))


def test_only_a_standing_wall_that_is_near_enough_falls(siege):
    assert not breach(siege, (19.4, 18))
    assert breach(siege, (21, 18))
    assert not breach(siege, (21, 18))
    assert breach(siege, (21, 20))
    assert siege.game.space.clear((25, 25), (25, 19))


def test_going_back_to_an_earlier_save_puts_the_wall_up_again(siege):
    saved = siege.game.save()
    breach(siege)
    siege.game.restore(saved)
    assert not siege.game.sees(siege["Abe"], siege["Bart"])


def test_a_breach_in_one_game_leaves_the_next_games_walls_standing(siege):
    breach(siege)
    fresh = siege.setup.game(siege.script, siege.script.decide)
    assert not fresh.sees(fresh.figures["Abe"], fresh.figures["Bart"])


def test_at_a_real_table_a_line_through_a_marker_is_asked_about_once(scene):
    s = scene(scenario={"table": None}, choices=["Yes"])
    cloud = Marker("the smoke", "smoke", radius=2.5)
    assert [s.game.space.crosses(s.attacker, s.target, cloud) for _ in range(2)] == [True, True]
    assert [d.prompt for d in s.script.asked] == ["Does the line from Abe to Bart pass through the smoke?"]
