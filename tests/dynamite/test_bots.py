import pytest

from sixgun.bots import Tactician
from sixgun.core import Decision, Marker, Severity, Wound
from sixgun.plugins.dynamite import set_alight

LANDS = [5, 1]
UNARMED = {"attacker": "dynamite=2"}


def plan(s, figure):
    """The name of the action that the tactician takes, and its point."""
    options = s.game.offers(figure)
    answer = Tactician(0).decide(s.view(figure.side), Decision(figure.side, "", options))
    return options[answer.option].name, answer.point


def beside(side, name="Cal", at=(20, 19.5)):
    return {"name": name, "side": side, "at": list(at)}


def test_a_group_or_a_figure_in_cover_is_a_better_mark_than_one_in_the_open(keg):
    def worth(**keys):
        s = keg(**keys)
        return s.view().worth(s.offer("lob"), (20, 18))

    fence = {"kind": "fence", "line": [[19.4, 15], [19.4, 21]]}
    assert worth(others=[beside("Outlaws")]) > worth(terrain=[fence]) > worth() > 0


def test_the_tactician_lobs_at_a_group(keg):
    s = keg(others=[beside("Outlaws")])
    name, point = plan(s, s.attacker)
    assert name == "lob"
    assert point in [(20, 18), (20, 19.5)]


@pytest.mark.parametrize(
    "keys", [{"range": 3}, {"others": [beside("Outlaws"), beside("Law", "Dan", (17, 18))]}]
)
def test_it_never_lobs_near_itself_or_a_friend(keg, keys):
    s = keg(**keys)
    assert s.view().worth(s.offer("lob"), s.target.at) < 0


def test_it_does_not_lob_at_the_inside_of_its_own_wall(keg, shack):
    s = keg(attacker={"at": [23, 20]}, target={"at": [12, 20]}, terrain=[shack])
    assert s.view().worth(s.offer("lob"), s.target.at) < 0


@pytest.mark.parametrize(("others", "throws"), [([], True), ([beside("Law", at=(17, 18))], False)])
def test_it_throws_a_stick_back_unless_it_would_take_an_enemy_too(keg, others, throws):
    s = keg(others=others, dice=LANDS)
    s.do("lob", at=(19, 18))
    assert Tactician(0).decide(s.view("Outlaws"), s.script.asked[0]).option == throws


def test_it_runs_from_a_lit_stick_rather_than_shoot(keg):
    s = keg(dice=LANDS)
    s.do("lob", at=(19, 18))
    _, point = plan(s, s.target)
    assert s.game.space.distance(point, (19, 18)) > 2.5


def test_it_marks_down_a_move_that_ends_by_a_lit_stick(keg):
    s = keg(dice=LANDS)
    s.do("lob", at=(15, 10))
    move, view = s.offer("move", s.target), s.view("Outlaws")
    assert view.worth(move, (15, 11)) < -0.5 < view.worth(move, (15, 20))


def test_it_leaves_a_burning_building(keg, boom, shack):
    s = keg(terrain=[shack], target={"at": [26, 16]}, **UNARMED)
    boom(s, 1, at=(21, 18))
    _, point = plan(s, s.target)
    assert not s.game.space.terrain(point, 0, "building")


def test_it_places_a_stick_against_a_building_with_an_enemy_in_it(keg, shack):
    s = keg(attacker={"at": [24, 24]}, target={"at": [24, 20]}, terrain=[shack | {"windows": []}])
    assert plan(s, s.attacker) == ("place-dynamite", (24, 21))


def test_a_hurt_leg_does_not_put_it_off_placing_a_stick(keg, shack):
    s = keg(attacker={"at": [24, 24]}, target={"at": [24, 20]}, terrain=[shack | {"windows": []}])
    s.attacker.wounds.append(Wound(Severity.LIGHT, "legs"))
    assert s.view().worth(s.offer("place-dynamite"), (24, 21)) > 0


def test_it_does_not_walk_into_the_wall_of_a_burning_room_with_no_way_out(keg, shack):
    s = keg(terrain=[shack | {"doors": [], "windows": []}], target={"at": [27.59, 18]}, **UNARMED)
    set_alight(s.game, s.game.space.terrain(s.target, 0)[0], Marker("a lamp", "lamp", (22, 18)))
    assert s.view("Outlaws").worth(s.offer("move", s.target), (35, 18)) == 0


def test_a_neutral_figure_does_not_go_looking_for_enemies(keg, shack):
    sides = [
        {"name": "Law", "figures": [{"name": "Abe", "at": [10, 18], "dynamite": 1}]},
        {"name": "Outlaws", "figures": [{"name": "Bart", "at": [40, 18]}]},
        {"name": "Lock-up", "neutral": True, "figures": [{"name": "Cal", "at": [10, 30]}]},
    ]
    s = keg(terrain=[shack], scenario={"sides": sides})
    assert plan(s, s["Cal"]) == ("pass", None)
