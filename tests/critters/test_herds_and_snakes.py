import pytest

from sixgun.core import DEAD, ESCAPED, KNOCKED_DOWN, Blast, InputError, Marker, Route
from sixgun.plugins.critters.state import CritterState, herd_of

rule = pytest.mark.rule

LEADER = {"critter": "longhorn", "herd": "red"}


def steer(name, x, y, herd="red", side="Law"):
    return {"name": name, "side": side, "critter": "longhorn", "herd": herd, "at": [x, y], "facing": "east"}


def actors(game):
    return [figure.name for figure in game.game.actors("Law")]


@rule("CR-10")
def test_a_herd_has_one_turn_and_the_front_animal_moves_first(wild, turn):
    game = wild(LEADER, others=[steer("Blue", 12, 18), steer("Dun", 10, 21), steer("Odd", 10, 5, "grey")])
    assert actors(game) == ["Abe", "Odd"]
    turn(game, "step", "faster")
    assert [game[name].at for name in ("Abe", "Blue", "Dun", "Odd")] == [
        (17, 18),
        (19, 18),
        (17, 21),
        (10, 5),
    ]
    assert len(game.script.asked) == 2


@rule("CR-10")
def test_a_blocked_animal_waits(wild, turn):
    game = wild(LEADER, others=[steer("Blue", 12, 18)], terrain=[{"kind": "tree", "circle": [16, 18, 1]}])
    turn(game, "faster", "faster")
    part = game.game.part(CritterState)
    assert (part.speed, part.delays) == ({"Abe": 1}, {"Blue": 4})
    assert "waits behind Blue" in game.text


@rule("CR-10")
def test_every_animal_in_contact_attacks(wild, turn):
    cole = {"name": "Cole", "side": "Outlaws", "at": [11.2, 22], "facing": "west"}
    game = wild(LEADER, range=1.2, others=[steer("Blue", 10, 22), cole], dice=[1] * 10)
    turn(game, "attack")
    assert "swings at Bart" in game.text
    assert "swings at Cole" in game.text


@rule("CR-10")
def test_another_leads_when_the_leader_falls_and_the_fallen_gets_up(wild, turn):
    game = wild(LEADER, others=[steer("Blue", 10, 21)])
    game.game.impose(game.attacker, KNOCKED_DOWN, because=None)
    assert actors(game) == ["Blue"]
    turn(game, "step", figure=game["Blue"])
    assert (game.attacker.standing, game.attacker.at, game["Blue"].at) == (True, (10, 18), (12, 21))


@rule("CR-10")
def test_a_new_leader_gives_the_herd_no_second_turn(wild, turn):
    game = wild(LEADER, others=[steer("Blue", 10, 21)])
    turn(game)
    game.game.impose(game.attacker, DEAD, because=None)
    assert actors(game) == []
    game.game.end_round()
    assert actors(game) == ["Blue"]


@rule("CR-10")
def test_herds_can_be_divided_equally_after_every_fifth_round(wild):
    others = [steer("Blue", 10, 21), steer("Dun", 10, 24), steer("Odd", 10, 5, "grey")]
    game = wild(LEADER, others=others, choices=["divide-herds", "Blue", "Dun"])
    game.game.state.round = 4
    game.game.end_round()
    assert not game.script.asked
    game.game.state.round = 5
    game.game.end_round()
    herds = [herd_of(game.game, game[name]) for name in ("Blue", "Dun", "Abe", "Odd")]
    assert (herds, actors(game)) == (["red", "red", "grey", "grey"], ["Abe", "Blue"])


@rule("CR-10")
@pytest.mark.parametrize("change", [{"side": "Outlaws"}, {"critter": "buffalo"}])
def test_a_herd_is_of_one_side_and_one_kind(wild, change):
    with pytest.raises(InputError, match="one side and one kind"):
        wild(LEADER, others=[steer("Blue", 10, 21) | change])


@pytest.fixture
def grazing(wild):
    """Two steers that nobody controls graze a given distance north of Abe, who can shoot at Bart."""

    def make(inches, weapon="pistol", **more):
        cattle = [{"name": name, "critter": "longhorn", "herd": "trail"} for name in ("Blue", "Dun")]
        cattle[0]["at"], cattle[1]["at"] = [10, 2 + inches], [12, 20]
        sides = [
            {"name": "Law", "figures": [{"name": "Abe", "weapons": weapon, "at": [10, 2]}]},
            {"name": "Outlaws", "figures": [{"name": "Bart", "at": [15, 2], "facing": "west"}]},
            {"name": "Cattle", "neutral": True, "figures": cattle},
        ]
        return wild(scenario={"sides": sides}, **more)

    return make


@rule("CR-12")
@pytest.mark.parametrize(("inches", "roll", "runs"), [(12, [3], True), (12, [4], False), (12.1, [], False)])
def test_a_shot_within_twelve_inches_stampedes_a_loose_herd_on_one_to_three(grazing, inches, roll, runs):
    game = grazing(inches, dice=[2, 2, 2, *roll])
    game.do("deliberate")
    game.game.end_round()
    assert (game["Blue"].at, game["Dun"].at) == ((10, 2 + inches + 10 * runs), (12, 20 + 10 * runs))
    assert (game.game.actors("Cattle"), game.script.asked) == ([], [])


@rule("CR-12")
def test_an_arrow_startles_nothing(grazing):
    game = grazing(5, "bow", dice=[2, 2])
    game.do("deliberate")
    assert not game.game.part(CritterState).stampedes


@rule("CR-12")
def test_a_blast_always_stampedes_it_and_it_runs_off_the_table(grazing):
    game = grazing(12, dice=[5, 5])
    game.game.emit(Blast(Marker("a keg", "keg", (10, 2))))
    for _ in range(3):
        game.game.end_round()
    assert game["Blue"].conditions == game["Dun"].conditions == [ESCAPED]


@rule("CR-12")
def test_it_settles_on_a_six(grazing):
    game = grazing(12, dice=[6])
    game.game.emit(Blast(Marker("a keg", "keg", (10, 2))))
    for _ in range(3):
        game.game.end_round()
    assert game["Blue"].at == (10, 24)


@rule("CR-12")
def test_a_herd_that_a_player_controls_does_not_stampede(wild):
    game = wild("pistol", LEADER, range=5, dice=[2, 2, 2])
    game.do("deliberate")
    game.game.emit(Blast(Marker("a keg", "keg", (10, 18))))
    game.game.end_round()
    assert game.target.at == (15, 18)


def pile(x, y):
    return {"kind": "rocks", "circle": [x, y, 1]}


def walk(game, figure, inches):
    game.game.move(figure, game.game.space.run(figure, inches))


def snakes(game):
    return [(figure.name, figure.side) for figure in game.game.figures.values() if not figure.counts]


@pytest.fixture
def rocky(wild):
    return lambda mover="pistol", **more: wild(mover, **{"numbers": {"snakes": True}, **more})


@rule("CR-11")
def test_each_pile_within_an_inch_is_drawn_for_and_holds_one_snake(rocky):
    game = rocky(terrain=[pile(12, 19.9), pile(12, 16.1), pile(14.2, 18)], cards=["snake", "nothing"])
    walk(game, game.attacker, 2)
    assert (snakes(game), game["Rattlesnake"].at) == ([("Rattlesnake", "Outlaws")], (12, 19.9))
    game.script.cards += ["snake"]
    walk(game, game.attacker, 0.1)
    assert game["Rattlesnake 2"].at == (12, 16.1)
    game.game.restore(game.game.save())
    assert "critter-turn" in game.offered(game["Rattlesnake 2"])


@rule("CR-11")
def test_eight_draws_in_108_raise_a_snake_from_a_pile_that_is_crossed(rocky):
    game = rocky(terrain=[pile(13, 18)])
    drawn = []
    game.script.draw = lambda request: drawn.extend(request.cards) or "nothing"
    walk(game, game.attacker, 8)
    assert (drawn.count("a snake"), len(drawn)) == (8, 108)


@rule("CR-11")
def test_a_snake_goes_to_the_next_enemy_in_the_list_and_keeps_no_side_in_the_game(rocky):
    cole = {"name": "Cole", "side": "Miners", "at": [30, 5]}
    game = rocky(terrain=[pile(38, 19.9)], others=[cole], cards=["snake"])
    walk(game, game.target, 2)
    assert snakes(game) == [("Rattlesnake", "Miners")]
    game.target.conditions = game["Cole"].conditions = [DEAD]
    assert game.game.run().winners == ("Law",)


@rule("CR-11")
@pytest.mark.parametrize(("mover", "on"), [("puma", True), ("pistol", False)])
def test_only_people_raise_snakes_and_only_if_snakes_are_on(rocky, mover, on):
    game = rocky(mover, target="grizzly", terrain=[pile(12, 19.9)], numbers={"snakes": on})
    walk(game, game.attacker, 2)
    assert game.game.state.rolled == 0


@rule("CR-11")
def test_after_the_last_side_in_the_list_comes_the_first(rocky):
    game = rocky(terrain=[pile(28, 6.9)], others=[{"name": "Cole", "side": "Miners", "at": [28, 3]}])
    game.script.cards += ["snake"]
    game["Cole"].facing = 0
    walk(game, game["Cole"], 2)
    assert (snakes(game), game["Rattlesnake"].facing) == ([("Rattlesnake", "Law")], 180)


@rule("CR-11")
def test_a_move_draws_once_at_its_end_and_standing_still_draws_nothing(rocky, plugin):
    pauses = plugin("pauses", "@hookimpl\ndef adjust_move(move): move.pauses.append(1)")
    game = rocky(terrain=[pile(11, 19.5)], plugins=[pauses])
    draws = []
    game.script.draw = lambda request: draws.append(game.attacker.at) or "nothing"
    walk(game, game.attacker, 2)
    walk(game, game.attacker, 0)
    assert draws == [(12, 18)]


@rule("CR-11")
def test_a_variant_can_put_a_snake_in_every_pile_and_only_in_rocks(rocky):
    barrels = {"kind": "barrels", "circle": [12, 18, 0.5]}
    game = rocky(terrain=[barrels, pile(15, 18)], numbers={"snakes": True, "snake_cards": 108})
    walk(game, game.attacker, 9)
    assert snakes(game) == [("Rattlesnake", "Outlaws")]


@rule("CR-11")
def test_no_snake_comes_out_for_one_who_has_no_enemy_to_run_it(rocky):
    game = rocky(terrain=[pile(12, 19.9)], cards=["snake"])
    game.game.sides["Law"].neutral = True
    walk(game, game.attacker, 2)
    assert snakes(game) == []


@rule("CR-11")
def test_at_a_real_table_the_players_say_who_is_by_the_rocks(rocky):
    game = rocky(scenario={"table": None}, choices=["Some rocks"], cards=["snake"])
    game.game.move(game.attacker, Route(3))
    assert snakes(game) == [("Rattlesnake", "Outlaws")]


@rule("CR-13")
def test_a_showdown_has_a_side_of_critters_or_snakes(wild, rocky):
    mixed = wild(others=[{"name": "Cole", "side": "Law", "at": [5, 5]}])
    assert [game.game.tally["CR-13"] for game in (wild(), rocky(), mixed)] == [1, 1, 0]
