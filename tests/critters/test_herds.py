"""How a herd shares a turn, changes its leader, and is divided. Abe leads it from (10, 18), facing east."""

import pytest

from sixgun.core import DAZED, DEAD, DUCKED, KNOCKED_DOWN, KNOCKED_OUT, InputError, SetOff
from sixgun.plugins.critters.state import CritterState, herd_of

pytestmark = pytest.mark.rule("CR-10")

LEADER = {"critter": "longhorn", "herd": "red"}


def steer(name, x, y, herd="red", **keys):
    return LEADER | {"name": name, "side": "Law", "herd": herd, "at": [x, y], "facing": "east", **keys}


def actors(game):
    return [figure.name for figure in game.game.actors("Law")]


def part(game):
    return game.game.part(CritterState)


@pytest.fixture
def pair(wild):
    """Abe's herd is himself and Blue, who is 3 inches to his left."""
    return wild(LEADER, others=[steer("Blue", 10, 21)])


@pytest.mark.parametrize(
    ("action", "blue", "east", "north"),
    [("back", (8.5, 18), -1, 0), ("sidle-left", (10, 19.5), 0, 1), ("sidle-right", (10, 16.5), 0, -1)],
)
def test_the_foremost_is_the_one_ahead_in_the_way_that_they_go(wild, turn, action, blue, east, north):
    game = wild(LEADER, others=[steer("Blue", *blue)])
    turn(game, action)
    assert (game.attacker.at, game["Blue"].at) == ((10 + east, 18 + north), (blue[0] + east, blue[1] + north))


def test_the_order_of_a_herd_goes_by_how_far_ahead_each_is_and_the_leader_is_asked(wild, turn):
    game = wild(LEADER, others=[steer("Blue", 11, 24), steer("Dun", 12, 18)])
    turn(game, "step")
    assert [event.figure.name for event in game.events if isinstance(event, SetOff)] == ["Dun", "Blue", "Abe"]
    assert game.script.asked[0].prompt == "What does Abe do with action 1 of 2?"


def test_one_that_steps_up_behind_a_fallen_mate_goes_as_far_as_it_can(wild, turn):
    game = wild(LEADER, others=[steer("Blue", 13, 18)])
    game["Blue"].conditions.append(KNOCKED_DOWN)
    turn(game, "step")
    assert game.attacker.at[0] == pytest.approx(11.5, abs=0.05)
    assert "waits" not in game.text
    turn(game, "step")
    assert game["Blue"].at == (15, 18)


def test_one_that_is_already_close_behind_a_mate_waits(wild, turn):
    game = wild(LEADER, others=[steer("Blue", 11.5, 18)])
    game["Blue"].conditions.append(KNOCKED_DOWN)
    turn(game, "step")
    assert (game.attacker.at, "waits behind Blue" in game.text) == ((10, 18), True)


def test_an_animal_of_another_herd_is_crashed_into(wild, turn):
    game = wild(LEADER, others=[steer("Odd", 14, 18, "grey")])
    turn(game, "faster")
    assert "runs into Odd" in game.text


@pytest.mark.parametrize(
    ("before", "after"),
    [([DAZED], []), ([DUCKED], []), ([KNOCKED_DOWN, DAZED], [KNOCKED_DOWN])],
)
def test_one_that_cannot_act_recovers_instead_and_gets_up_later(pair, turn, before, after):
    pair["Blue"].conditions += before
    turn(pair, "step")
    assert (pair["Blue"].at, pair["Blue"].conditions) == ((10, 21), after)


def test_one_that_is_knocked_out_does_not_recover(pair, turn):
    pair["Blue"].conditions += [KNOCKED_OUT, DAZED]
    pair.script.dice += [1]  # to come round
    turn(pair, "step")
    assert pair["Blue"].conditions == [KNOCKED_OUT, DAZED]


def test_every_animal_has_acted_when_the_herd_has(pair, turn):
    turn(pair)
    assert pair["Blue"].acted
    assert "stays where it is" in pair.text


def test_a_herd_s_turn_is_one_use_of_the_rule_and_a_lone_critter_s_is_none(wild, pair, turn):
    bear = wild()
    turn(pair)
    turn(bear)
    assert (pair.game.tally["CR-10"], bear.game.tally["CR-10"]) == (1, 0)


def test_a_delayed_animal_misses_the_herd_s_first_action(pair, turn):
    part(pair).delays["Blue"] = 1
    turn(pair, "step", "sidle-left")
    assert (pair.attacker.at, pair["Blue"].at) == ((12, 19), (10, 22))


def test_the_herd_can_wait_an_action_for_a_delayed_animal(pair, turn):
    part(pair).delays["Blue"] = 1
    turn(pair, "nothing", "step")
    assert (pair.attacker.at, pair["Blue"].at) == ((12, 18), (12, 21))


@pytest.mark.parametrize(("action", "ends"), [("faster", [20, 15]), ("slower", [15, 10])])
def test_each_animal_changes_its_own_speed_within_its_limits(pair, turn, action, ends):
    part(pair).speed["Abe"] = 2
    turn(pair, action)
    assert [pair[name].at[0] for name in ("Abe", "Blue")] == ends


def test_an_attack_turns_a_lone_critter_but_not_a_herd_animal(wild, turn):
    games = [wild(keys, range=-1.2, dice=[2] * 12) for keys in ("longhorn", LEADER)]
    for game in games:
        turn(game, "attack")
        game.script.dice.clear()
    assert [game.attacker.facing for game in games] == [270, 90]
    assert not any("nobody within reach" in game.text for game in games)


def test_only_an_animal_with_endurance_to_spare_joins_in_a_leap(wild, turn):
    game = wild(LEADER | {"critter": "mustang"}, others=[steer("Blue", 10, 21, critter="mustang")])
    part(game).tired |= {"Abe": 38, "Blue": 39}
    turn(game, "faster", "leap")
    assert [game[name].at[0] for name in ("Abe", "Blue")] == [16, 15]


def test_a_herd_with_no_turn_gallops_on_foremost_first(wild):
    game = wild(LEADER, others=[steer("Blue", 12, 18)])
    part(game).speed |= {"Abe": 1, "Blue": 1}
    game.game.end_round()
    assert [game[name].at[0] for name in ("Abe", "Blue")] == [15, 17]


def test_the_lead_passes_over_an_animal_that_cannot_act(wild):
    game = wild(LEADER, others=[steer("Blue", 10, 21), steer("Dun", 10, 24)])
    game.game.impose(game["Blue"], DAZED, because=None)
    game.game.impose(game.attacker, DAZED, because=None)
    assert actors(game) == ["Dun"]
    assert game.text.count("takes the lead") == 1
    assert "Dun takes the lead" in game.text


def test_a_new_leader_keeps_the_lead_when_the_old_one_is_fit_again(pair):
    pair.game.impose(pair.attacker, DAZED, because=None)
    pair.game.clear(pair.attacker, DAZED, because=None)
    pair.game.end_round()
    assert (actors(pair), pair.text.count("takes the lead")) == (["Blue"], 1)


def test_the_last_of_a_herd_leaves_no_leader(wild):
    game = wild(LEADER)
    game.game.impose(game.attacker, DEAD, because=None)
    assert actors(game) == []


def test_the_test_kit_is_told_of_a_herd_with_two_leaders(pair):
    assert part(pair).faults(pair.game) == []
    pair["Blue"].actor = True
    assert part(pair).faults(pair.game) == ["the red herd has two leaders"]


@pytest.mark.parametrize("name", [" ", "red\n", "r" * 81])
def test_a_herd_s_name_is_short_and_printable(wild, name):
    with pytest.raises(InputError, match="1 to 80 printable"):
        wild(LEADER | {"herd": name})


def test_a_herd_s_name_may_have_80_characters(wild):
    game = wild(LEADER | {"herd": "r" * 80})
    assert herd_of(game.game, game.attacker) == "r" * 80


def end_round(wild, others, *, number=5, dead=(), choices=()):
    game = wild(LEADER, others=others, choices=choices)
    for name in dead:
        game.game.impose(game[name], DEAD, because=None)
    game.game.state.round = number
    game.game.end_round()
    return game


def members(game):
    return {figure.name: herd_of(game.game, figure) for figure in game.game.present() if not figure.human}


@pytest.mark.parametrize(("number", "asked"), [(1, 0), (6, 0), (10, 1)])
def test_a_side_may_keep_its_herds_and_is_asked_only_every_fifth_round(wild, number, asked):
    others = [steer("Blue", 10, 21), steer("Dun", 10, 24), steer("Odd", 10, 5, "grey")]
    game = end_round(wild, others, number=number)
    assert len(game.script.asked) == asked
    assert list(members(game).values()) == ["red", "red", "red", "grey"]


@pytest.mark.parametrize(
    ("other", "dead"),
    [
        (steer("Odd", 10, 5), []),
        (steer("Odd", 10, 5, "grey", critter="buffalo"), []),
        (steer("Odd", 10, 5, "grey", side="Outlaws"), []),
        (steer("Odd", 10, 5, "grey"), ["Odd"]),
    ],
    ids=["one herd", "two kinds", "two sides", "one animal left"],
)
def test_nobody_is_asked_when_there_is_nothing_to_share(wild, other, dead):
    assert end_round(wild, [other], dead=dead).script.asked == []


def test_an_odd_animal_goes_to_the_first_herd_and_the_last_herd_takes_the_rest_unasked(wild):
    others = [steer(name, 10, y) for name, y in (("Blue", 21), ("Dun", 24), ("Ed", 27))]
    game = end_round(
        wild, [*others, steer("Odd", 10, 5, "grey")], choices=["divide-herds", "Odd", "Ed", "Dun"]
    )
    assert members(game) == {"Abe": "grey", "Blue": "grey", "Dun": "red", "Ed": "red", "Odd": "red"}
    offer, *picks = game.script.asked
    assert offer.options[1].value == 4 - 1  # for bots: how uneven the herds are, and then whom a pick joins
    assert [pick.options[0].value for pick in picks] == [None, game["Odd"], game["Odd"]]


def test_two_animals_left_of_three_herds_make_two_herds(wild):
    others = [steer("Blue", 10, 21), steer("Odd", 10, 5, "grey"), steer("Ink", 10, 9, "black")]
    game = end_round(wild, others, dead=["Odd", "Ink"], choices=["divide-herds", "Blue"])
    assert (members(game), actors(game)) == ({"Abe": "grey", "Blue": "red"}, ["Abe", "Blue"])
