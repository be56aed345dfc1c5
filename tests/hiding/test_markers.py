"""Where direction and position markers lie, whose they are, and shots at them."""

import math

import pytest

from sixgun.core import DUCKED, Attacked, GunState, HitsTaken, Kind, Route
from sixgun.plugins.hiding.markers import mark_direction, mark_position
from sixgun.plugins.liberty.deck import Hands

rule = pytest.mark.rule
REAL = {"scenario": {"table": None, "terrain": []}}
DUTCH = {"name": "Dutch", "side": "Outlaws", "at": [25, 17], "hidden": True}
BANDIT = {"name": "Cole", "side": "Bandits", "at": [40, 18], "words": "rifle"}


def kinds(s, side="Law"):
    return [marker.kind for marker in s.view(side).markers]


def mark(s, figure=None, side="Law", way="12 o'clock", far="a good way"):
    s.script.cards += [way, far]
    mark_position(s.game, side, figure or s.target)
    return s.view(side).markers[-1]


def marker_shots(s, figure=None, **keys):
    return [offer for offer in s.game.offers(figure or s.attacker, **keys) if offer.name == "shoot-at-marker"]


def attacks(s):
    return [event.attack for event in s.events if isinstance(event, Attacked)]


@rule("HI-4", "HI-5")
@pytest.mark.parametrize(
    ("degrees", "point", "way"),
    [(22, 0, "north"), (23, 45, "north-east"), (337, 315, "north-west"), (338, 0, "north")],
)
def test_a_direction_is_the_nearest_of_eight_points(ambush, degrees, point, way):
    s = ambush()
    s.attacker.at = east, north = (
        25 - 12 * math.sin(math.radians(degrees)),
        18 - 12 * math.cos(math.radians(degrees)),
    )
    mark_direction(s.game, s.attacker, s.target)
    expected = east + 6 * math.sin(math.radians(point)), north + 6 * math.cos(math.radians(point))
    assert s.view().markers[0].at == pytest.approx(expected, abs=0.011)
    assert f"has given something away, and is somewhere {way} of Abe." in s.seen_by("Law")


@rule("HI-5")
@pytest.mark.parametrize(
    ("way", "far", "within", "at"),
    [("3 o'clock", "a little way", 1, (25.35, 18)), ("6 o'clock", "some way", 2, (25, 16.7))],
)
def test_a_position_marker_is_out_by_a_share_of_the_limit(ambush, way, far, within, at):
    assert mark(ambush(options={"hiding": {"marker_within": within}}), way=way, far=far).at == at


@rule("HI-5")
def test_a_position_marker_is_as_likely_to_be_out_one_way_as_another(ambush):
    s, draws = ambush(), []
    s.script.draw = lambda request: draws.append(request.cards) or request.cards[0]
    mark_position(s.game, "Law", s.target)
    assert list(draws[0]) == [f"{hour} o'clock" for hour in range(1, 13)]


@rule("HI-4")
def test_a_position_replaces_a_direction_but_not_the_other_way_round(ambush):
    s = ambush()
    mark_direction(s.game, s.attacker, s.target)
    s.attacker.at = (25, 5)
    mark_direction(s.game, s.attacker, s.target)
    assert [marker.at for marker in s.view().markers] == [(25, 11)]
    mark(s)
    mark_direction(s.game, s.attacker, s.target)
    assert kinds(s) == ["position"]


@rule("HI-4")
def test_each_side_has_its_own_marker_for_each_figure(ambush):
    s = ambush(others=[DUTCH, BANDIT])
    mark(s)
    mark_direction(s.game, s.attacker, s["Dutch"])
    mark_direction(s.game, s["Cole"], s.target)
    assert (kinds(s), kinds(s, "Bandits")) == (["position", "direction"], ["direction"])


@rule("HI-5")
def test_a_move_takes_up_his_markers_alone_and_a_turn_on_the_spot_none(ambush, walk):
    s = ambush(others=[DUTCH])
    mark(s)
    mark_direction(s.game, s.attacker, s["Dutch"])
    walk(s, s.target, s.target.at)
    assert kinds(s) == ["position", "direction"]
    walk(s, s.target, (25, 19))
    assert kinds(s) == ["direction"]
    assert "An unseen figure has slipped away, and the marker is taken up." in s.seen_by("Law")


@rule("HI-5")
def test_at_a_real_table_even_an_unmeasured_move_takes_up_the_marker(ambush):
    s = ambush(**REAL)
    mark_position(s.game, "Law", s.target)
    s.game.move(s.target, Route(0))
    assert kinds(s) == []


@rule("HI-5")
def test_only_a_position_marker_of_ones_own_side_can_be_shot_at(ambush):
    s = ambush(others=[DUTCH, BANDIT])
    mark_direction(s.game, s.attacker, s["Dutch"])
    mark(s, side="Bandits")
    assert not marker_shots(s)
    mark(s)
    assert {(offer.clue.figure, offer.clue.side) for offer in marker_shots(s)} == {("Bart", "Law")}


@rule("HI-5")
def test_an_ally_shares_the_markers_but_does_not_shoot_at_his_own_friends(ambush):
    def side(name, figure, at, allies=(), **keys):
        return {"name": name, "allies": list(allies), "figures": [{"name": figure, "at": at, **keys}]}

    sides = [
        side("Law", "Abe", [10, 18]),
        side("Outlaws", "Bart", [25, 18], hidden=True),
        side("Bandits", "Cole", [25, 17], hidden=True),
        side("Kin", "Dutch", [15, 22], ["Law", "Outlaws"], weapons=["rifle"]),
    ]
    s = ambush(scenario={"sides": sides})
    mark(s)
    mark(s, s["Cole"])
    assert {offer.clue.figure for offer in marker_shots(s, s["Dutch"])} == {"Cole"}


@rule("HI-5")
def test_a_marker_is_offered_among_shots_but_not_among_those_at_a_given_target(ambush):
    s = ambush(others=[BANDIT])
    mark(s)
    assert marker_shots(s, only=Kind.SHOOT)
    assert not marker_shots(s, targets=[s["Cole"]])
    assert len({offer.key for offer in marker_shots(s)}) == len(marker_shots(s)) > 1


@rule("HI-5")
def test_the_marker_of_a_figure_on_a_roof_is_on_the_roof(scene):
    barn = {"kind": "building", "rect": [20, 15, 4, 6], "height": 3, "stairs": [[22, 15]]}
    for roof in (True, False):
        bart = {"at": [20.5, 18], "hidden": True, "roof": roof}
        s = scene(add=["hiding"], attacker="rifle", target=bart, terrain=[barn])
        mark(s)
        assert bool(marker_shots(s)) is roof


@rule("HI-5")
def test_at_a_real_table_a_shot_at_a_marker_needs_a_loaded_gun(ambush):
    s = ambush(**REAL)
    mark_position(s.game, "Law", s.target)
    assert len(marker_shots(s)) == 1
    s.attacker.weapons[0].state = GunState.EMPTY
    assert not marker_shots(s)


@rule("HI-5")
def test_at_a_real_table_a_shot_with_no_line_of_fire_gives_no_sign(ambush):
    s = ambush(**REAL)
    mark_position(s.game, "Law", s.target)
    shot = s.offer("shoot-at-marker")
    s.script.choices += [15.0, "Not at all"]
    s.game.act(shot)
    assert s.seen_by("Law").endswith("There is no sign of a hit.")
    assert not attacks(s)


@rule("HI-5")
def test_the_shot_fired_is_of_the_kind_and_gun_chosen(ambush):
    def armed():
        s = ambush(attacker={"weapons": ["pistol", "rifle"]}, range=5)
        s.script.throw = lambda request: (2,) * request.dice
        mark(s)
        return s

    choices = [(o.dummy_shot.attack.tags, o.dummy_shot.attack.weapon.name) for o in marker_shots(armed())]
    assert len(set(choices)) == 4
    for index, choice in enumerate(choices):
        s = armed()
        s.game.act(marker_shots(s)[index])
        assert [(a.tags, a.weapon.name, a.situation.range) for a in attacks(s)] == [(*choice, 5)]


@rule("HI-5")
@pytest.mark.parametrize(("free", "left"), [(True, 1), (False, 0)])
def test_a_shot_at_a_marker_takes_a_liberty_card_unless_the_turn_is_free(ambush, goes_wide, free, left):
    s = ambush("liberty", **goes_wide)
    mark(s)
    hands = s.game.part(Hands)
    hands.hands.update(Law=[next(card for card in hands.deck.cards if card.startswith("2S"))], Outlaws=[])
    s.do("shoot-at-marker", free=free)
    assert len(hands.hands["Law"]) == left
    assert [(attack.free, "hopeless" in attack.tags) for attack in attacks(s)] == [(free, False)]


@rule("HI-5")
def test_the_shooter_faces_the_marker_that_he_shot_at(ambush):
    s = ambush(others=[DUTCH, BANDIT], dice=[2, 2, 2])
    marker = mark(s)
    mark(s, s["Dutch"], way="6 o'clock")
    mark(s, side="Bandits", way="6 o'clock")
    s.do("shoot-at-marker")
    assert s.attacker.facing == pytest.approx(s.game.space.bearing(s.attacker, marker), abs=0.01)


@rule("HI-5")
def test_a_shooter_who_cannot_turn_keeps_his_facing(ambush):
    s = ambush(dice=[2, 2, 2])
    mark(s)
    s.attacker.cannot["turn"] = "NN-42"
    s.do("shoot-at-marker")
    assert s.attacker.facing == 90


@rule("HI-5")
def test_a_shot_that_cannot_reach_him_may_still_hit_a_bystander(ambush, plugin):
    source = """
        @hookimpl(tryfirst=True)
        def resolve_attack(game, attack):
            return [Hit(game.figures[name], severity=Severity.GRAZE) for name in ("Bart", "Cole")]
    """
    s = ambush(others=[BANDIT], plugins=[plugin("spray", source)])
    mark(s)
    s.target.conditions.append(DUCKED)
    s.do("shoot-at-marker")
    assert [hit.target.name for e in s.events if isinstance(e, HitsTaken) for hit in e.hits] == ["Cole"]
