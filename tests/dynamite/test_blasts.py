import pytest

from sixgun.core import DAZED, KNOCKED_DOWN, Blast, HitsTaken, Severity
from sixgun.plugins.dynamite import Exploded

rule = pytest.mark.rule
GRAZE, FLESH = [2, 1], [2, 2]
HOLDS, FALLS = 4, 3
NO_NERVE = {"drop": ["no-name-nerve"]}


def hits(s):
    return [hit for event in s.events if isinstance(event, HitsTaken) for hit in event.hits]


def kinds(s):
    return [marker.kind for marker in s.game.state.markers.values()]


def next_round(s):
    s.game.end_round()
    s.game.state.round += 1


@rule("DY-9")
@pytest.mark.parametrize(("east", "count"), [(17.5, 3), (17.4, 0)])
def test_a_figure_within_the_blast_takes_three_hits_of_power_0(keg, boom, east, count):
    s = keg(**NO_NERVE)
    boom(s, *FLESH * count, at=(east, 18))
    expected = ("blast", 0, ("template",), s.attacker)
    assert [(hit.kind, hit.power, hit.tags, hit.source) for hit in hits(s)] == [expected] * count
    (event,) = [event for event in s.events if isinstance(event, Blast)]
    assert (event.type, event.marker.at, event.placed) == ("blast", (east, 18), False)


@rule("DY-9")
@pytest.mark.parametrize(
    ("piece", "count"),
    [
        ({"kind": "fence", "line": [[19, 15], [19, 21]]}, 2),
        ({"kind": "wall", "line": [[19, 15], [19, 21]]}, 2),
        ({"kind": "barrels", "rect": [18.5, 17, 0.5, 2]}, 2),
        ({"kind": "tree", "circle": [19, 18, 0.4]}, 2),
        ({"kind": "rocks", "circle": [19, 18, 0.4]}, 2),
        ({"kind": "fence", "line": [[20.5, 15], [20.5, 21]]}, 3),
        ({"kind": "brush", "rect": [19, 15, 4, 6]}, 3),
    ],
)
def test_light_cover_between_stick_and_figure_stops_one_hit(keg, boom, piece, count):
    s = keg(terrain=[piece], **NO_NERVE)
    boom(s, *GRAZE * count, at=(18, 18))
    assert len(hits(s)) == count


@rule("DY-9")
@pytest.mark.parametrize(("east", "count"), [(21.5, 1), (25, 3)])
def test_a_building_stops_two_hits_unless_the_stick_is_in_it(keg, boom, shack, east, count):
    s = keg(terrain=[shack], range=13)
    boom(s, *GRAZE * count, FALLS, at=(east, 18))
    assert len(hits(s)) == count


@rule("DY-9")
def test_even_a_graze_floors_a_figure_and_one_recover_gets_it_up(keg, boom):
    s = keg()
    boom(s, *GRAZE * 3, at=(20, 17))
    assert (s.target.wounds, s.target.conditions) == ([], [KNOCKED_DOWN, DAZED])
    s.game.restore(s.game.save())
    s.do("recover", s["Bart"])
    assert s["Bart"].conditions == []
    for condition in (KNOCKED_DOWN, DAZED):
        s.game.impose(s["Bart"], condition, because=None)
    s.do("recover", s["Bart"])
    assert s["Bart"].conditions == [KNOCKED_DOWN]


@rule("DY-9")
def test_a_figure_that_takes_no_damage_stays_on_its_feet(keg, boom):
    s = keg(add=["grit"], target="grit")
    boom(s, 10, 10, 10, at=(20, 17))
    assert s.target.conditions == []


@rule("DY-10")
@pytest.mark.parametrize(
    ("east", "material", "dice", "markers"),
    [
        (19.5, "wood", [FALLS], ["fire", "smoke"]),
        (19.5, "adobe", [FALLS], ["smoke"]),
        (19.5, "wood", [HOLDS], []),
        (19.4, "wood", [], []),
    ],
)
def test_a_wall_in_the_blast_falls_on_1_to_3(keg, boom, shack, east, material, dice, markers):
    s = keg(terrain=[shack | {"material": material}], range=30)
    boom(s, *dice, at=(east, 18))
    assert kinds(s) == markers
    assert s.game.space.clear((15, 20), (25, 20)) == bool(markers)


@rule("DY-10")
def test_by_option_any_blast_sets_a_wooden_building_alight(keg, boom, shack):
    s = keg(terrain=[shack], range=30, burns="blast")
    boom(s, HOLDS, at=(21, 18))
    assert kinds(s) == ["fire", "smoke"]
    assert not s.game.state.breaches


@rule("DY-10")
@pytest.mark.parametrize(("material", "left"), [("adobe", []), ("wood", ["fire", "smoke"])])
def test_smoke_clears_after_three_rounds_unless_the_building_burns(keg, boom, shack, material, left):
    s = keg(terrain=[shack | {"material": material}], range=30)
    boom(s, FALLS, at=(21, 18))
    for _ in range(3):
        assert "smoke" in kinds(s)
        next_round(s)
    assert kinds(s) == left


@rule("DY-10")
@pytest.mark.parametrize(("east", "steps"), [(18.5, [-2]), (18.4, [])])
def test_a_shot_through_smoke_loses_two_steps(keg, boom, shack, east, steps):
    s = keg(terrain=[shack], attacker={"words": "pistol", "at": [east, 13]}, target={"at": [east, 23]})
    boom(s, FALLS, at=(21, 18))
    attack = next(offer.attack for offer in s.game.offers(s.attacker) if offer.attack)
    roll = s.game.prepare("shoot", s.attacker, attack=attack)
    assert [modifier.steps for modifier in roll.modifiers if modifier.rule == "DY-10"] == steps


@rule("DY-10")
def test_a_figure_that_starts_a_turn_in_a_burning_building_is_hit_on_a_1(keg, boom, shack):
    s = keg(terrain=[shack], range=16, **NO_NERVE)
    boom(s, FALLS, 2, 1, *FLESH, at=(21, 18))
    s.game.restore(s.game.save())
    assert s.game.start_turn(s["Abe"])
    assert s.game.start_turn(s["Bart"])
    assert not hits(s)
    s.game.start_turn(s["Bart"])
    assert [(hit.kind, hit.tags) for hit in hits(s)] == [("fire", ("template",))]
    assert KNOCKED_DOWN not in s["Bart"].conditions


@rule("DY-12")
@pytest.mark.parametrize(
    ("cell", "east", "tags", "count"),
    [
        ([22, 15, 6, 6], 21.5, ["prisoner"], 0),
        ([22, 15, 6, 6], 21.5, [], 1),
        ([22, 17, 2, 2], 21.5, ["prisoner"], 1),
        ([22, 17, 2, 2], 22.5, ["prisoner"], 2),
    ],
)
def test_a_prisoner_is_as_far_off_as_the_cell_allows_behind_light_cover(keg, boom, cell, east, tags, count):
    jail = {"kind": "building", "rect": cell, "windows": [[22, 18]]}
    s = keg(terrain=[jail], target={"tags": tags}, range=13)
    boom(s, *GRAZE * count, HOLDS, at=(east, 18))
    assert len(hits(s)) == count


@rule("DY-12")
def test_a_prisoner_in_the_street_is_like_anyone_else(keg, boom):
    s = keg(target={"tags": ["prisoner"]})
    boom(s, *GRAZE * 3, at=(19, 18))
    assert len(hits(s)) == 3


# Throwing it back. Abe's stick lands at (19, 18), an inch from Bart.

LANDS = [5, 1]
CAL = {"name": "Cal", "side": "Outlaws", "at": [19, 19.5]}


@rule("DY-8")
@pytest.mark.parametrize(
    ("dice", "lands"),
    [
        ([3, 5, 1, 2, 3], (13, 18)),
        ([1, 1, 6, 2, 3], (19, 7)),
        ([1, 6, 6, 1, 1, 2, 3, 4, 2], (13, 21)),
    ],
    ids=["a bullseye is toward the thrower", "an arrow", "a first die of 6 bounces"],
)
def test_on_1_to_3_the_stick_is_thrown_3d6(keg, stick, dice, lands):
    s = keg(scatter="d6-table", dice=LANDS + dice, choices=["throw-back"])
    s.do("lob", at=(19, 18))
    assert stick(s) == lands
    assert s.target.acted
    assert s.view().fuses == ["the first stick"]


@rule("DY-8")
def test_on_4_to_6_it_explodes_in_the_hand(keg):
    s = keg(
        others=[CAL | {"at": [22.4, 18]}], dice=[*LANDS, 4, *GRAZE * 6], choices=["throw-back"], **NO_NERVE
    )
    s.do("lob", at=(19, 18))
    assert [hit.target.name for hit in hits(s)] == ["Bart"] * 4 + ["Cal"] * 3
    assert [(wound.severity, wound.location) for wound in s.target.wounds] == [
        (Severity.SERIOUS, "right arm")
    ]
    assert s.target.arms == ["left arm"]
    assert KNOCKED_DOWN in s.target.conditions
    assert not s.game.state.markers
    assert not s.game.state.fuses


@rule("DY-8")
def test_the_arm_is_ruined_under_damage_rules_without_locations(keg):
    s = keg(
        "liberty-2013", options={"liberty-hits": {"hit_points": 9}}, dice=[*LANDS, 6], choices=["throw-back"]
    )
    s.do("lob", at=(19, 18), free=True)
    assert s.target.cannot == {"right arm": "DY-8"}
    assert KNOCKED_DOWN in s.target.conditions


@rule("DY-8")
def test_the_try_goes_nearest_first_to_those_within_2_inches_who_have_not_acted(keg):
    others = [
        CAL | {"at": [19, 20]},
        {"name": "Dan", "side": "Outlaws", "at": [19, 15.9]},
        {"name": "Eli", "side": "Outlaws", "at": [18.5, 18.5]},
        {"name": "Fay", "side": "Law", "at": [17.6, 17.4]},
    ]
    s = keg(others=others, dice=LANDS)
    s["Eli"].acted = True
    s.do("lob", at=(19, 18))
    asked = [(decision.side, decision.options[1].figure.name) for decision in s.script.asked]
    assert asked == [("Outlaws", "Bart"), ("Law", "Fay"), ("Outlaws", "Cal")]
    assert not s.target.acted


@rule("DY-8")
def test_nobody_picks_a_stick_up_through_a_wall(keg, shack):
    s = keg(terrain=[shack], target={"at": [22.6, 20]}, dice=LANDS)
    s.do("lob", at=(21.5, 20))
    assert not s.script.asked


# Placing.


@rule("DY-11", "DY-8")
def test_a_placed_stick_takes_a_die_to_reach_one_to_light_and_one_to_run(keg, stick):
    s = keg(range=5.5, dice=[4, 2, 6])
    s.do("place-dynamite", at=(14, 18))
    assert stick(s) == (14, 18)
    assert s.attacker.at == (8, 18)
    assert s.view().fuses == ["the first stick"]
    assert [decision.side for decision in s.script.asked] == ["Law"]


@rule("DY-11")
def test_the_run_may_go_anywhere(keg):
    s = keg(dice=[4, 2, 3], choices=[("run-clear", (14, 30))])
    s.do("place-dynamite", at=(14, 18))
    assert s.attacker.at == (14, 21)


@rule("DY-11")
def test_a_figure_that_falls_short_keeps_its_stick(keg):
    s = keg(dice=[3, 6, 6])
    s.do("place-dynamite", at=(14, 18))
    assert (s.attacker.at, s.game.state.markers) == ((13, 18), {})
    assert "Abe has 2 sticks of dynamite." in s.view().describe()


@rule("DY-11")
def test_a_placed_stick_breaches_a_wall_without_a_roll(keg, boom, shack):
    s = keg(attacker={"at": [19, 20]}, terrain=[shack], range=30, dice=[3, 2, 6])
    s.do("place-dynamite", at=(21.9, 20))
    boom(s)
    assert s.game.space.clear((15, 20), (25, 20))
    assert [event.placed for event in s.events if isinstance(event, Exploded)] == [True]


@rule("DY-11")
@pytest.mark.parametrize(("inches", "fuses"), [(4, ["the first stick"]), (4.5, [])])
def test_at_a_real_table_the_spot_is_measured(keg, inches, fuses):
    s = keg(scenario={"table": None}, dice=[4, 2, 6], choices=[inches])
    s.do("place-dynamite")
    assert s.view().fuses == fuses
    assert ('runs up to 6"' in s.text) == bool(fuses)


@rule("DY-8", "DY-9")
def test_a_concealed_figure_is_caught_but_never_named_to_the_enemy(keg, boom, plugin):
    source = "@hookimpl\ndef conceals(figure):\n    return figure.name == 'Bart'"
    s = keg(plugins=[plugin("unseen", source)])
    boom(s, *GRAZE * 3, at=(19, 18))
    assert len(hits(s)) == 3
    assert [decision.side for decision in s.script.asked] == ["Outlaws"]
    assert "Bart" not in s.seen_by("Law")
