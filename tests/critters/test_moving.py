"""How critters move. Abe starts at (10, 18), facing east."""

import pytest

from sixgun.core import DAZED, DEAD, KNOCKED_DOWN, KNOCKED_OUT, Severity
from sixgun.plugins.critters.state import CritterState, endurance

rule = pytest.mark.rule


def fence(x):
    return {"kind": "fence", "line": [[x, 10], [x, 26]]}


def speed_and_delays(game, name="Abe"):
    part = game.game.part(CritterState)
    return part.speed.get(name, 0), part.delays.get(name, 0)


def beast(kind, x, name="Bruin"):
    return {"name": name, "side": "Law", "critter": kind, "at": [x, 18]}


@rule("CR-2")
def test_it_gallops_five_inches_for_each_point_of_speed_and_then_loses_one(wild, turn):
    game = wild()
    turn(game, "faster", "faster")
    assert (game.attacker.at, speed_and_delays(game)) == ((20, 18), (1, 0))
    turn(game, "nothing")
    assert (game.attacker.at, speed_and_delays(game)) == ((25, 18), (0, 0))


@rule("CR-1", "CR-2")
@pytest.mark.parametrize(("kind", "top"), [("buffalo", 2), ("longhorn", 2), ("mustang", 2), ("puma", 1)])
def test_it_cannot_pass_its_top_speed(wild, turn, kind, top):
    game = wild(kind)
    game.game.part(CritterState).speed["Abe"] = top
    assert "faster" not in turn(game, "slower")
    assert game.attacker.at == (10 + 5 * (top - 1), 18)


@rule("CR-2")
@pytest.mark.parametrize(
    ("kind", "action", "end"),
    [
        ("grizzly", "step", (12, 18)),
        ("rattlesnake", "step", (11, 18)),
        ("puma", "run", (14, 18)),
        ("grizzly", "back", (9, 18)),
        ("grizzly", "sidle-left", (10, 19)),
        ("grizzly", "sidle-right", (10, 17)),
    ],
)
def test_the_length_of_each_step(wild, turn, kind, action, end):
    game = wild(kind)
    turn(game, action)
    assert (game.attacker.at, game.attacker.facing) == (end, 90)


@rule("CR-2")
def test_it_may_back_and_sidle_at_speed(wild, turn):
    game = wild()
    game.game.part(CritterState).speed["Abe"] = 1
    turn(game, "back", "sidle-left")
    assert game.attacker.at == (14, 19)


@rule("CR-2")
def test_a_large_critter_turns_sixty_degrees_and_a_small_one_spins(wild, turn):
    bear, puma = wild(), wild("puma")
    assert "spin" not in turn(bear, "left", "left")
    turn(puma, "spin", "Face west")
    assert (bear.attacker.facing, puma.attacker.facing) == (330, 270)


@rule("CR-2")
@pytest.mark.parametrize(("kind", "facing"), [("grizzly", 340), ("puma", 90)])
def test_turning_after_an_enemy(wild, turn, kind, facing):
    game = wild({"critter": kind, "facing": 280})
    turn(game, "head-for")
    assert game.attacker.facing == facing


@rule("CR-2")
def test_a_step_halts_in_contact_and_tramples_nobody(wild, turn):
    game = wild(range=2.5)
    turn(game, "step")
    assert game.game.engaged(game.target) == [game.attacker]
    assert (game.target.conditions, speed_and_delays(game)) == ([], (0, 0))


@rule("CR-2")
def test_one_with_speed_and_no_turn_gallops_as_the_round_ends(wild, turn):
    game = wild()
    turn(game, "faster", "faster")
    game.game.end_round()
    assert game.attacker.at == (20, 18)
    game.game.end_round()
    assert (game.attacker.at, speed_and_delays(game)) == ((25, 18), (0, 0))


@rule("CR-2")
def test_it_pulls_up_at_the_edge_of_the_table(wild, turn):
    game = wild({"critter": "grizzly", "facing": "west"})
    turn(game, "faster", "faster")
    assert game.attacker.present
    assert (game.attacker.at[0] < 1, speed_and_delays(game)) == (True, (0, 0))


@rule("CR-3")
@pytest.mark.parametrize("kind", ["fence", "bank", "slope", "wall"])
def test_an_obstacle_costs_a_point_of_speed_and_a_delay(wild, turn, kind):
    game = wild(terrain=[fence(14) | {"kind": kind}])
    turn(game, "faster", "faster")
    assert game.attacker.at[0] == pytest.approx(14 + 6 / 2, abs=0.1)
    assert speed_and_delays(game) == (0, 1)


@rule("CR-3")
def test_a_delay_costs_an_action_of_a_later_turn(wild, turn):
    game = wild(terrain=[fence(11)])
    turn(game, "step", "step")
    assert game.attacker.at == (14, 18)
    turn(game, "step")
    assert (game.attacker.at, len(game.script.asked)) == ((16, 18), 3)


@rule("CR-3")
def test_delays_carry_over_to_the_turns_after(wild, turn):
    game = wild()
    game.game.part(CritterState).delays["Abe"] = 3
    assert turn(game) == []
    assert speed_and_delays(game) == (0, 1)


@rule("CR-3")
@pytest.mark.parametrize(
    "block",
    [
        {"terrain": [{"kind": "building", "rect": [15, 15, 6, 6], "doors": [[15, 18]]}]},
        {"terrain": [{"kind": "tree", "circle": [16, 18, 1]}]},
        {"others": [beast("puma", 16)]},
    ],
    ids=["the door of a building", "a tree", "a critter"],
)
@pytest.mark.parametrize(("speed", "delays"), [(1, 2), (2, 4)])
def test_it_stops_dead_with_two_delays_for_each_point_of_speed(wild, turn, block, speed, delays):
    game = wild(**block)
    turn(game, *["faster"] * speed)
    assert 14 < game.attacker.at[0] < 15
    assert speed_and_delays(game) == (0, delays)


@rule("CR-3")
def test_a_leap_into_a_tree_from_a_standstill_costs_two_delays(wild, turn):
    game = wild("puma", terrain=[{"kind": "tree", "circle": [12, 18, 1]}])
    turn(game, "leap")
    assert speed_and_delays(game) == (0, 2)


@rule("CR-3")
@pytest.mark.parametrize(
    ("kind", "condition", "delays"),
    [("puma", DEAD, 1), ("puma", KNOCKED_DOWN, 1), ("rattlesnake", DEAD, 0), ("rattlesnake", DAZED, 0)],
)
def test_fallen_critters_are_obstacles_but_snakes_are_not(wild, turn, kind, condition, delays):
    game = wild(others=[beast(kind, 13)])
    game["Bruin"].conditions.append(condition)
    turn(game, "faster", "faster")
    assert game.attacker.at[0] > 14
    assert speed_and_delays(game)[1] == delays


@rule("CR-3")
def test_a_siege_is_drawn_after_ten_quiet_rounds(wild):
    game = wild(terrain=[{"kind": "building", "rect": [37, 15, 6, 6], "doors": [[43, 18]]}])
    outcome = game.game.run()
    assert (outcome.winners, outcome.rule, game.game.state.round) == ((), "CR-3", 10)


@rule("CR-3")
def test_there_is_no_siege_of_a_man_in_the_open(wild):
    assert wild(scenario={"max_rounds": 12}).game.run().unfinished


@rule("CR-4")
def test_a_leap_clears_a_fence_adds_an_inch_and_tires(wild, turn):
    game = wild("mustang", terrain=[fence(12)])
    turn(game, "faster", "leap")
    assert (game.attacker.at, speed_and_delays(game)) == (pytest.approx((16, 18)), (0, 0))
    assert endurance(game.game, game.attacker) == 39


@rule("CR-4")
@pytest.mark.parametrize(("speed", "delays"), [(2, 0), (1, 1)])
def test_a_mustang_leaps_three_inches_only_at_top_speed(wild, turn, speed, delays):
    game = wild("mustang", terrain=[fence(11), fence(13.8)])
    game.game.part(CritterState).speed["Abe"] = speed
    turn(game, "leap")
    assert speed_and_delays(game)[1] == delays


@rule("CR-4")
def test_it_does_not_leap_with_its_last_endurance(wild, turn):
    game = wild("puma")
    game.game.part(CritterState).tired["Abe"] = 39
    assert "leap" not in turn(game)


@rule("CR-4", "CR-6")
def test_a_leaping_puma_stops_on_a_standing_man_and_tramples_him(wild, turn):
    game = wild("puma", range=3)
    turn(game, "faster", "leap")
    assert game.attacker.at[0] == pytest.approx(13, abs=0.05)
    assert game.target.conditions == [KNOCKED_DOWN, DAZED]


@rule("CR-4")
def test_a_leaping_puma_passes_over_a_prone_man(wild, turn):
    game = wild("puma", range=3)
    game.target.conditions.append(KNOCKED_DOWN)
    turn(game, "faster", "leap")
    assert (game.attacker.at, game.target.wounds) == (pytest.approx((16, 18)), [])


@rule("CR-4")
def test_a_puma_tramples_a_prone_man_if_it_lands_on_him(wild, turn):
    game = wild("puma", range=6, add=["liberty-hits"])
    game.target.conditions.append(KNOCKED_DOWN)
    turn(game, "faster", "leap")
    assert KNOCKED_OUT in game.target.conditions
    assert game.game.space.distance(game.attacker, game.target) >= 0.8


@rule("CR-5")
def test_a_fallen_critter_loses_its_speed_and_must_get_up(wild):
    game = wild(terrain=[fence(11)])
    game.game.part(CritterState).speed["Abe"] = 2
    assert not {"get-up", "duck-back"} & set(game.offered())
    game.game.impose(game.attacker, KNOCKED_DOWN, because=None)
    assert (game.offered(), speed_and_delays(game)) == (["pass", "get-up"], (0, 0))
    game.do("get-up")
    assert "critter-turn" in game.offered()


@rule("CR-5")
def test_a_snake_is_never_knocked_down(wild):
    game = wild("rattlesnake", numbers={"snake_deadly_harm": 15})
    game.hit(game.attacker, severity=Severity.SERIOUS)
    assert "knocked down" not in game.text
    game.game.impose(game.attacker, KNOCKED_DOWN, because=None)
    assert game.attacker.conditions == []


@rule("CR-6")
@pytest.mark.parametrize(("y", "thrown_to"), [(18.3, 19.2), (17.7, 16.8)])
def test_a_standing_man_is_thrown_aside_knocked_down_and_dazed(wild, turn, y, thrown_to):
    game = wild(target={"at": [15, y]})
    turn(game, "faster", "faster")
    assert game.target.at == pytest.approx((15, thrown_to), abs=0.05)
    assert (game.target.conditions, game.target.wounds) == ([KNOCKED_DOWN, DAZED], [])
    assert game.attacker.at[0] == pytest.approx(13.9 + 6.1 / 2, abs=0.1)
    assert speed_and_delays(game) == (0, 1)


@rule("CR-6")
def test_he_is_thrown_to_the_side_where_there_is_room(wild, turn):
    game = wild(target={"at": [15, 18.1]}, terrain=[{"kind": "cliff", "rect": [12, 19, 6, 2]}])
    turn(game, "faster", "faster")
    assert game.target.at[1] == pytest.approx(16.8, abs=0.05)


@rule("CR-6")
def test_a_prone_man_is_seriously_wounded_and_knocked_out_once_a_turn(wild, turn):
    game = wild(range=3, add=["liberty-hits"])
    game.target.conditions.append(KNOCKED_DOWN)
    turn(game, "faster", "faster")
    assert [wound.severity for wound in game.target.wounds] == [Severity.SERIOUS]
    assert KNOCKED_OUT in game.target.conditions
    assert game.attacker.at[0] > 14


@rule("CR-6")
def test_a_small_critter_dazes_him_and_has_two_delays(wild, turn):
    game = wild("puma", range=3)
    turn(game, "faster")
    assert (game.target.conditions, game.target.at) == ([DAZED], (13, 18))
    assert speed_and_delays(game) == (0, 2)


@rule("CR-3", "CR-6")
def test_at_a_real_table_the_players_say_what_a_gallop_meets(wild):
    choices = ["critter-faster", "critter-faster", "A figure in the way", 4, "Nothing"]
    game = wild(scenario={"table": None}, choices=choices)
    game.do("critter-turn")
    assert game.target.conditions == [KNOCKED_DOWN, DAZED]
    assert game.script.asked[-1].prompt == 'What does Abe come to first, in the next 3"?'
