import pytest

from sixgun.core import Aspect, Figure


@pytest.mark.rule("CO-1")
def test_figures_are_measured_centre_to_centre_and_a_limit_includes_its_end(board, space, abe, bart):
    bart.at = (13.6, 22.8)
    table = space(board(), abe, bart)
    assert table.distance(abe, bart) == table.situation(abe, bart).range == 6
    assert table.within(abe, 6, [abe, bart]) == [bart]
    assert table.within(abe, 5.99, [abe, bart]) == []


@pytest.mark.rule("CO-1")
@pytest.mark.parametrize(
    ("point", "bearing"), [((10, 30), 0), ((30, 18), 90), ((10, 2), 180), ((2, 18), 270)]
)
def test_x_runs_east_and_y_north(board, space, abe, point, bearing):
    abe.facing = 1
    space(board(), abe).face(abe, point)
    assert abe.facing == bearing


@pytest.mark.rule("CO-1")
@pytest.mark.parametrize(("at", "touching"), [((11, 18), True), ((10.6, 18.8), True), ((11.01, 18), False)])
def test_a_gap_of_a_fifth_of_an_inch_is_contact(board, space, abe, bart, at, touching):
    bart.at = at
    table = space(board(), abe, bart)
    assert table.situation(abe, bart).contact is touching
    assert table.contacts(abe) == [bart] * touching


@pytest.mark.rule("CO-1")
def test_there_is_no_contact_through_a_wall_or_a_roof(board, space, abe, bart):
    table = space(board({"kind": "building", "rect": [10.5, 15, 6, 6], "height": 3}), abe, bart)
    bart.at = (11, 18)
    assert table.contacts(abe) == []
    bart.height = 3
    assert table.contacts(abe) == []


def test_contact_does_not_give_away_a_concealed_figure(board, space, abe, bart):
    bart.at = (11, 18)
    table = space(board(), abe, bart, hidden=[bart])
    assert (table.contacts(abe), table.contacts(bart)) == ([], [abe])


def test_those_between_stand_within_half_an_inch_of_the_line(board, space, abe, bart):
    places = [(17, 18.5), (13, 17.8), (15, 18.6), (21, 18)]
    crowd = [Figure(str(at), "Town", at=at) for at in places]
    assert space(board(), abe, bart, *crowd).between(abe, bart) == [crowd[1], crowd[0]]


@pytest.mark.rule("CO-2")
@pytest.mark.parametrize("way", [1, -1])
@pytest.mark.parametrize(
    ("turned", "aspect"),
    [(0, "front"), (45, "front"), (46, "side"), (135, "side"), (136, "rear"), (180, "rear")],
)
def test_a_boundary_belongs_to_the_front_and_then_the_side(board, space, abe, bart, way, turned, aspect):
    bart.facing = (270 + way * turned) % 360
    table = space(board(), abe, bart)
    assert table.situation(abe, bart).aspect is Aspect(aspect)
    assert table.situation(bart, abe).ahead is (aspect == "front")
