"""Reaction points are drawn each round, held up to six, and spent to react."""

from sixgun.core import RoundStarted
from sixgun.plugins.house_rules.play.counters import count_of

from .shipped import rules_of

RULES = rules_of("reaction-points")


def points(play):
    return [count_of(play.game, "reaction-points", side) for side in play.game.sides]


def walk(play):
    play.game.move(play.attacker, play.game.space.route(play.attacker, (11, 18), 1))


def test_each_side_draws_one_to_three_points_a_round_and_holds_at_most_six(house):
    play = house(RULES, cards=["Three", "One", "Three", "Two", "Two", "One"])
    assert points(play) == [3, 1]
    for _ in range(2):
        play.game.emit(RoundStarted(2))
    assert points(play) == [6, 4]


def test_two_points_buy_a_shot_at_an_enemy_who_moves(house):
    play = house(RULES, cards=["One", "Three"], choices=["Snap shot", "deliberate"], dice=[2] * 3)
    walk(play)
    assert "Bart reacts with Snap shot, against Abe." in play.text
    assert points(play) == [1, 1]


def test_one_point_buys_nothing(house):
    play = house(RULES, cards=["Three", "One"])
    walk(play)
    assert (play.script.asked, points(play)) == ([], [3, 1])
