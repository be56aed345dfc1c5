import pytest

from sixgun.core import BROKEN, DEAD, ESCAPED, KNOCKED_OUT, WAITING, GunState, hookspecs

pytestmark = pytest.mark.rule("CO-30")


def winners(s):
    """Return the winning sides: None while the game goes on, and no sides for a draw."""
    outcome = s.game.hooks.first(hookspecs.outcome, s.game)
    return outcome and outcome.winners


def three_sides(scene, **town):
    sides = [("Law", "Abe", 10, {}), ("Outlaws", "Bart", 15, {}), ("Town", "Cal", 20, town)]
    laid = [
        {"name": side, "figures": [{"name": name, "at": [x, 18]}], **more} for side, name, x, more in sides
    ]
    return scene(scenario={"sides": laid})


@pytest.mark.parametrize("condition", ["dead", "knocked-out", "surrendered", "fled", "broken"])
def test_the_last_side_neither_down_nor_broken_wins(scene, variant, condition):
    s = scene(variant)
    s.target.conditions.append(condition)
    assert winners(s) == ("Law",)


@pytest.mark.parametrize("condition", ["dazed", "ducked", "knocked-down", WAITING])
def test_a_figure_that_is_only_shaken_or_still_to_arrive_counts(scene, condition):
    s = scene()
    s.target.conditions.append(condition)
    assert winners(s) is None


def test_a_third_side_fights_on(scene):
    s = three_sides(scene)
    s.target.conditions.append(DEAD)
    assert winners(s) is None


def test_a_neutral_side_neither_wins_nor_is_waited_for(scene):
    s = three_sides(scene, neutral=True)
    s.target.conditions.append(DEAD)
    assert winners(s) == ("Law",)


@pytest.mark.parametrize("ally", [[], [DEAD]])
def test_allies_win_together(scene, ally):
    s = three_sides(scene, allies=["Law"])
    s["Cal"].conditions += ally
    assert winners(s) is None
    s.target.conditions.append(DEAD)
    assert winners(s) == ("Law", "Town")


def test_it_is_a_draw_if_no_side_is_left(scene):
    s = scene()
    s.attacker.conditions.append(BROKEN)
    s.target.conditions.append(KNOCKED_OUT)
    assert winners(s) == ()


def test_it_is_a_draw_if_nobody_can_move_or_attack(scene, variant):
    s = scene(variant, target="knife")
    s.attacker.cannot["move"] = s.target.cannot["move"] = "X-1"
    assert winners(s) is None
    s.attacker.weapons[0].state = GunState.EMPTY
    assert winners(s) is None
    s.attacker.weapons[0].state = GunState.RUINED
    assert winners(s) == ()
    del s.target.cannot["move"]
    assert winners(s) is None


def test_a_gun_with_nothing_in_range_does_not_keep_the_game_going(scene, variant):
    s = scene(variant, range=37, attacker={"words": "pistol", "at": [1, 1]})
    s.attacker.cannot["move"] = s.target.cannot["move"] = "X-1"
    assert winners(s) == ()


@pytest.mark.parametrize(("scenario", "rounds"), [({"max_rounds": 3}, 3), ({}, 100)])
def test_a_game_that_reaches_its_round_limit_is_drawn(scene, variant, scenario, rounds):
    s = scene(variant, attacker="", target="", range=30, scenario=scenario)
    outcome = s.game.run()
    assert (outcome.winners, outcome.unfinished, s.game.state.round) == ((), True, rounds)


def test_a_figure_that_has_escaped_is_not_down_and_shakes_nobody(scene):
    s = scene(others=[{"name": "Cal", "side": "Law", "at": [10, 20]}])
    s.game.impose(s["Cal"], ESCAPED, because=None)
    assert (s["Cal"].down, s["Cal"].present, s.game.half_down(s.attacker)) == (False, False, False)
    assert s.attacker.conditions == []
