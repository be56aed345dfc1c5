"""Critters at a real table, where a person says what they meet."""

import pytest

from sixgun.core import DAZED, ESCAPED, KNOCKED_DOWN, Blast, Marker, Route, SetOff
from sixgun.plugins.critters.state import CritterState

rule = pytest.mark.rule

STEER = {"critter": "longhorn", "herd": "red"}
MATES = [STEER | {"name": name, "side": "Law"} for name in ("Blue", "Dun")]


@pytest.fixture
def table(wild):
    return lambda *args, **more: wild(*args, scenario={"table": None}, **more)


def part(game):
    return game.game.part(CritterState)


def questions(game):
    return [decision.prompt for decision in game.script.asked if decision.side is None]


def moves(game):
    return [
        (event.figure.name, event.move.route.length) for event in game.events if isinstance(event, SetOff)
    ]


@rule("CR-2")
@pytest.mark.parametrize(
    ("action", "inches", "way"),
    [
        ("step", 2, "straight ahead"),
        ("back", 1, "straight back"),
        ("sidle-left", 1, "to its left"),
        ("sidle-right", 1, "to its right"),
    ],
)
def test_the_player_is_told_how_far_to_step_and_which_way(table, turn, action, inches, way):
    game = table()
    turn(game, action)
    assert (moves(game), way in game.text) == ([("Abe", inches)], True)
    assert [event.move.turns for event in game.events if isinstance(event, SetOff)] == [False]


@rule("CR-2")
def test_the_player_spins_the_miniature(table, turn):
    game = table("puma")
    turn(game, "spin")
    assert game.text.endswith("spins round.")


@rule("CR-3", "CR-10")
def test_only_those_that_the_player_names_are_delayed_by_a_step(table):
    game = table(STEER, others=MATES, choices=["critter-step", "Blue"])
    game.do("critter-turn")
    assert (moves(game), part(game).delays) == ([("Abe", 2), ("Blue", 2), ("Dun", 2)], {"Blue": 1})


@rule("CR-2")
def test_a_lone_gallop_is_one_question(table, turn):
    game = table()
    turn(game, "faster")
    assert (questions(game), moves(game)) == (['What does Abe come to first, in the next 5"?'], [("Abe", 5)])


@rule("CR-10")
@pytest.mark.parametrize("has_turn", [True, False])
def test_of_a_galloping_herd_only_those_that_the_player_names_are_asked_about(table, has_turn):
    game = table(STEER, others=MATES, choices=["Blue"])
    part(game).speed |= {"Abe": 2, "Blue": 1}
    game.do("critter-turn") if has_turn else game.game.end_round()
    first, _, last = questions(game)
    assert first == "Who has a figure, terrain or the table's edge within 10\" ahead?"
    assert (last, moves(game)) == (
        'What does Blue come to first, in the next 5"?',
        [("Abe", 10), ("Blue", 5)],
    )


@rule("CR-2")
def test_lone_critters_with_no_turn_are_asked_about_one_by_one(table):
    game = table(target="grizzly")
    part(game).speed |= {"Abe": 1, "Bart": 1}
    game.game.end_round()
    assert questions(game) == [f'What does {name} come to first, in the next 5"?' for name in ("Abe", "Bart")]


@rule("CR-3")
def test_every_obstacle_that_the_player_reports_is_paid_for(table):
    game = table(choices=["An obstacle", 2, "An obstacle", 1])
    part(game).speed["Abe"] = 2
    game.do("critter-turn")
    assert part(game).delays == {"Abe": 2}
    assert sum(inches for _, inches in moves(game)) == pytest.approx(3, abs=0.25)


@rule("CR-3")
def test_a_gallop_goes_on_over_a_snake_to_what_lies_beyond(table):
    game = table(
        target="rattlesnake", choices=["critter-faster", "A figure in the way", 2, "The table's edge"]
    )
    game.do("critter-turn")
    assert moves(game) == [("Abe", 2), ("Abe", 3)]
    assert "straight ahead, to the table's edge" in game.text
    assert "pulls up at the table's edge" in game.text


@rule("CR-6")
def test_the_player_is_told_how_far_a_trampled_man_is_thrown(table):
    game = table(choices=["critter-faster", "A figure in the way", 2])
    game.do("critter-turn")
    assert game.target.conditions == [KNOCKED_DOWN, DAZED]
    assert moves(game)[:2] == [("Abe", 2), ("Bart", pytest.approx(1.2))]


@rule("CR-7")
def test_an_attack_on_nobody_is_lost(table):
    game = table(choices=["critter-attack", "Nobody"])
    game.do("critter-turn")
    assert game.text.endswith("has nobody within reach.")


@rule("CR-3")
def test_there_is_no_siege_without_a_map(table):
    game = table(numbers={"siege_rounds": 1})
    game.game.end_round()
    assert (part(game).siege, questions(game)) == (0, [])


@rule("CR-11")
def test_the_players_keep_track_of_which_rocks_are_empty(table):
    game = table("pistol", numbers={"snakes": True}, choices=["Some rocks"] * 2, cards=["snake"] * 2)
    game.game.move(game.attacker, Route(3))
    game.game.move(game.attacker, Route(3))
    assert list(game.game.figures)[2:] == ["Rattlesnake", "Rattlesnake 2"]
    assert questions(game) == ['What is within 1" of Abe, or was crossed on the way?'] * 2


@rule("CR-12")
def test_a_stampeding_animal_is_gone_when_the_player_says_that_it_reaches_the_edge(wild):
    sides = [
        {"name": "Law", "figures": [{"name": "Abe"}]},
        {"name": "Outlaws", "figures": [{"name": "Bart"}]},
        {"name": "Cattle", "neutral": True, "figures": [STEER | {"name": name} for name in ("Blue", "Dun")]},
    ]
    game = wild(scenario={"table": None, "sides": sides}, choices=["Any of", "Dun", "Nobody", "edge"])
    game.game.emit(Blast(Marker("a keg", "keg")))
    game.game.end_round()
    assert "away from the noise" in game.text
    assert (moves(game)[0], game["Blue"].conditions, game["Dun"].conditions) == (("Blue", 10), [], [ESCAPED])
