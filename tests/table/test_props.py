"""Props as terrain: putting, turning and removing them, what they carry, and how they are saved."""

import itertools
import json
import random

import pytest

from sixgun.core import Cover, Figure, InputError, Prop, Sight
from sixgun.studies import odds_of
from sixgun.studies._snapshots import ObjectGraph

HUT = {"kind": "building", "rect": [30, 20, 6, 6], "doors": [[30, 23]], "windows": [[33, 20]]}
OUTLINE = [18, 9, 4, 2]


@pytest.mark.parametrize("kind", ["wagon", "cliff", "woods"])
def test_a_prop_blocks_hinders_and_covers_as_a_scenarios_piece_of_its_kind(stage, scene, kind):
    fence = {"kind": "fence", "line": [[16, 6], [16, 12]]}
    moved = stage(fence, kind=kind).game.space.board
    fixed = scene(terrain=[fence, {"name": "Stage", "kind": kind, "rect": OUTLINE}]).game.space.board
    dice = random.Random(1)
    points = [(round(dice.uniform(14, 26), 2), round(dice.uniform(6, 14), 2)) for _ in range(25)]
    assert [moved.has_room(p) for p in points] == [fixed.has_room(p) for p in points]
    assert [moved.going(p) for p in points] == [fixed.going(p) for p in points]
    for a, b in itertools.permutations(filter(fixed.has_room, points), 2):
        assert moved.outlook(a, b)[:5] == fixed.outlook(a, b)[:5]
        assert moved.path(a, b) == fixed.path(a, b)
    assert {p for p, _ in moved.shelters} == {p for p, _ in fixed.shelters}


def test_a_prop_hides_only_while_it_is_in_the_way(stage):
    s = stage(kind="cliff")

    def sight():
        return s.game.situation(s.attacker, s.target).sight

    s.space.face(s.stage, 0)
    assert sight() is Sight.CLEAR
    s.space.put(s.stage, (12.5, 18))
    assert sight() is Sight.BLOCKED
    s.stage.kind = "brush"
    assert sight() is Sight.CLEAR
    s.stage.kind = "tree"
    s.space.remove(s.stage)
    assert (sight(), s.game.state.props) == (Sight.CLEAR, {})


def test_a_props_area_turns_with_it(stage):
    s = stage()
    assert [s.space.inside(p, s.stage) for p in [(21.9, 10.9), (20, 11.1), (22.1, 10)]] == [
        True,
        False,
        False,
    ]
    s.space.face(s.stage, 45)
    assert [s.space.inside(p, s.stage) for p in [(21.4, 11.4), (21.4, 8.6)]] == [True, False]
    assert s.stage.nearest((30, 20)) == pytest.approx((20 + 2**0.5, 10 + 2**0.5))


def test_a_prop_is_kept_on_the_table(stage):
    s = stage()
    s.space.put(s.stage, (0, 36))
    assert s.stage.at == (2, 35)


def test_ids_outlast_breaches_and_other_props(stage):
    s = stage(HUT)

    def ids():
        return {piece.called: piece.id for piece in s.space.terrain((20, 10), 99)}

    s.space.put(crater := Prop("Crater", "bank", radius=1), (5, 5))
    s.space.put(Prop("Cart", "wagon", size=(1, 2)), (5, 30))
    before = ids()
    assert s.space.breach(s.space.terrain((33, 23), 0)[0], (30, 23), 1)
    fallen = ids()["the fallen wall"]
    s.space.remove(crater)
    s.space.put(s.stage, (10, 10))
    del before["the Crater"]
    assert ids() == {**before, "the fallen wall": fallen}
    assert len(set(ids().values())) == 4


def test_a_move_measures_neither_the_scenery_nor_the_other_props_again(stage):
    s = stage(HUT)
    s.space.put(Prop("Cart", "wagon", size=(1, 2)), (5, 30))
    before = s.space.board
    s.space.put(s.stage, (21, 10))
    after = s.space.board
    assert after.ground is before.ground is s.setup.board
    assert [one is other for one, other in zip(before.props, after.props, strict=True)] == [False, True]
    s.space.remove(s.stage)
    s.space.remove(s.game.state.props["Cart"])
    assert s.space.board is s.setup.board


@pytest.mark.parametrize("kind", ["wagon", "cliff"])
def test_figures_on_foot_make_way(stage, kind):
    s = stage(kind=kind, range=1)
    s.space.put(s.stage, (10.5, 18.5))
    for figure in (s.attacker, s.target):
        assert 0.4 <= s.space.distance(figure, s.stage.nearest(figure.at)) < 0.6
        assert s.space.fits(figure, figure.at)


def test_seats_fill_from_the_front_until_there_are_none(stage):
    s = stage(aboard=["Abe", "Bart"])
    assert (s.attacker.at, s.target.at, s.target.facing) == ((21.35, 9.55), (21.35, 10.45), 90)
    more = [Figure(str(n), "Law", carried_by="Stage") for n in range(7)]
    s.game.figures.update({figure.name: figure for figure in more})
    assert [s.space.set_down(figure, s.stage) for figure in more] == [True] * 6 + [False]


def test_those_aboard_move_and_turn_with_it_and_never_creep(stage):
    s = stage(aboard=["Abe"])
    for turn in range(1, 200):
        s.space.face(s.stage, turn * 37.3 % 360)
    s.space.face(s.stage, 180)
    s.space.put(s.stage, (30, 30))
    assert (s.attacker.at, s.attacker.facing) == ((29.55, 28.65), 180)


def test_those_aboard_have_its_cover_but_not_from_each_other(stage):
    s = stage(aboard=["Bart"])
    seen = s.game.situation(s.attacker, s.target)
    assert (seen.cover, seen.cover_name) == (Cover.WOODEN, "the Stage")
    assert s.game.situation(s.target, s.attacker).cover is Cover.NONE
    s = stage(aboard=["Abe", "Bart"])
    assert s.game.situation(s.attacker, s.target).cover is Cover.NONE


def test_a_figure_gets_off_at_the_nearest_side(stage):
    s = stage(aboard=["Abe"])
    s.attacker.carried_by = None
    assert s.space.set_down(s.attacker, s.stage)
    assert s.attacker.at == (21.35, 8.55)


@pytest.mark.parametrize(
    "leave",
    [
        lambda s: s.game.move(s.attacker, s.space.route(s.attacker, (21, 5), 6)),
        lambda s: s.space.set_down(s.attacker, (5, 5)),
        lambda s: s.space.remove(s.stage),
    ],
)
def test_a_figure_that_goes_its_own_way_is_carried_no_more(stage, leave):
    s = stage(aboard=["Abe"])
    leave(s)
    assert (s.attacker.carried_by, s.stage.at) == (None, (20, 10))


def test_props_are_saved_and_restored(stage):
    s = stage(aboard=["Bart"])
    saved = json.dumps(s.game.save())
    s.space.remove(s.stage)
    assert "props" not in s.game.save()
    s.game.restore(json.loads(saved))
    assert s.game.state.props == {"Stage": Prop("Stage", "wagon", (20, 10), size=(2, 4), facing=90)}
    assert s.game.situation(s["Abe"], s["Bart"]).cover is Cover.WOODEN


def test_the_exact_odds_against_a_passenger_are_those_in_a_scenarios_wagon(stage, scene):
    moved = stage(aboard=["Bart"], attacker={"at": (21.35, 15), "words": "pistol"})
    fixed = scene(
        "no-name",
        terrain=[{"kind": "wagon", "rect": OUTLINE}],
        attacker={"at": (21.35, 15), "words": "pistol"},
        target={"at": moved.target.at, "facing": "east", "words": "pistol"},
    )
    one, other = (odds_of(s.game, s.offer("deliberate")).summary() for s in (moved, fixed))
    assert one == other
    assert "cover" in str(one["modifiers"])


def test_the_map_follows_a_state_that_exact_odds_put_back_in_place(stage):
    s = stage(HUT, aboard=["Bart"])
    objects = ObjectGraph([s.game.state])
    s.space.remove(s.stage)
    s.space.breach(s.space.terrain((33, 23), 0)[0], (36, 23), 1)
    assert s.space.clear((40, 23), (33, 23))
    objects.restore()
    assert not s.space.clear((40, 23), (33, 23))
    assert s.game.situation(s.attacker, s.target).cover is Cover.WOODEN


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"kind": "barge"}, "barge"), ({"at": None}, "it is nowhere"), ({"name": "Cart"}, "it is named 'Cart'")],
)
def test_a_saved_prop_that_makes_no_sense_is_refused(stage, change, cause):
    s = stage()
    saved = s.game.save()
    saved["props"]["Stage"] |= change
    with pytest.raises(InputError, match=rf"props\.Stage.*{cause}"):
        s.game.restore(saved)


@pytest.mark.parametrize(
    ("prop", "cause"),
    [
        (Prop("Tent", "building", size=(2, 2)), "cannot be a building"),
        (Prop("Cart", "wagn", size=(2, 2)), "wagon"),
        (Prop("Cart", "wagon"), "either a size or a radius"),
        (Prop("Cart", "wagon", size=(2, 0)), "from 0.1 to 1,000 inches"),
        (Prop("Cart", "wagon", radius=1, seen_by=("Law",)), "no seen_by"),
        (Prop("Abe", "wagon", radius=1), "a figure has that name"),
        (Prop(" ", "wagon", radius=1), "a name needs"),
    ],
)
def test_a_prop_that_makes_no_sense_is_not_put(scene, prop, cause):
    game = scene().game
    with pytest.raises(ValueError, match=cause):
        game.space.put(prop, (5, 5))
    assert not game.state.props
