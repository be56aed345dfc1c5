"""Points, declared winners, and which of them decides a game."""

import pytest

from sixgun.core import DEAD, FuseEnded, Reckoning

pytestmark = pytest.mark.rule("CO-30")


def activate(game):
    game.end_round()
    return True


def sides(**keys):
    """A scenario's sides, of one figure each. Abe is of the first and Bart of the second."""
    names = ("Abe", "Bart", "Cal", "Dan")
    return [
        {"name": side, "figures": [{"name": names[index], "at": [5 + 5 * index, 18]}], **more}
        for index, (side, more) in enumerate(keys.items())
    ]


def ending(s):
    s.step()
    outcome = s.game.state.outcome
    return outcome and (outcome.winners, outcome.why, outcome.unfinished)


def test_points_add_up_and_do_not_end_a_game(hooked):
    s = hooked(activate)
    s.game.award("Law", 2)
    s.game.award("Law", 3)
    assert (s.game.state.points, ending(s)) == ({"Law": 5}, None)


@pytest.mark.parametrize(
    ("points", "winners"),
    [({"Law": 1}, ("Law",)), ({"Law": -1}, ("Outlaws",)), ({"Law": 2, "Outlaws": 2}, ()), ({"Law": 0}, ())],
)
def test_the_most_points_win_at_the_round_limit(hooked, heard, points, winners):
    s = hooked(activate, scenario={"max_rounds": 1})
    s.game.state.points |= points
    assert ending(s) == (winners, "on points (round 1 was the last)", True)
    assert [event.holding for event in heard(s, Reckoning)] == [()]
    assert f"Law {points['Law']} and Outlaws {points.get('Outlaws', 0)}." in s.text


def test_allies_add_their_points_and_a_neutral_side_s_do_not_count(hooked):
    four = sides(Law={}, Outlaws={}, Army={"allies": ["Law"]}, Town={"neutral": True})
    s = hooked(activate, scenario={"max_rounds": 1, "sides": four})
    s.game.state.points |= {"Law": 2, "Army": 2, "Outlaws": 3, "Town": 9}
    assert ending(s)[0] == ("Law", "Army")


@pytest.mark.parametrize(
    ("points", "winners", "why"), [({}, (), "rain"), ({"Law": 1}, ("Law",), "on points (rain)")]
)
def test_a_game_that_is_called_off_is_finished(hooked, points, winners, why):
    s = hooked(activate)
    s.game.state.points |= points
    s.game.state.called_off = "rain"
    assert ending(s) == (winners, why, False)


@pytest.mark.parametrize(
    ("scenario", "dead", "points", "winners", "holding"),
    [
        ({}, ["Bart"], 1, ("Law",), []),
        ({}, ["Abe", "Bart"], 1, ("Outlaws",), [()]),
        ({"victory": "points"}, ["Bart"], 1, ("Outlaws",), [("Law",)]),
        ({"victory": "points"}, ["Bart"], 0, ("Law",), [("Law",)]),
    ],
)
def test_points_beat_the_last_side_standing_only_if_the_scenario_says_so(
    hooked, heard, scenario, dead, points, winners, holding
):
    s = hooked(activate, scenario=scenario)
    if points:
        s.game.award("Outlaws", points)
    for name in dead:
        s[name].conditions.append(DEAD)
    assert ending(s)[::2] == (winners, False)
    assert [event.holding for event in heard(s, Reckoning)] == holding


def test_the_first_declared_winner_beats_points_and_the_last_side_standing(hooked, heard):
    s = hooked(activate, scenario={"victory": "points"})
    s.game.award("Law", 5)
    s.target.conditions.append(DEAD)
    s.game.declare_winner(["Outlaws"], "the gold is gone")
    s.game.declare_winner(["Law"], "too late")
    assert (ending(s), heard(s, Reckoning)) == ((("Outlaws",), "the gold is gone", False), [])


@pytest.mark.parametrize(
    ("declared", "winners"),
    [(["Law"], ("Law", "Army")), (["Law", "Outlaws"], ("Law", "Outlaws")), ([], ())],
)
def test_a_side_shares_a_declared_win_if_it_is_allied_to_every_winner(hooked, declared, winners):
    s = hooked(activate, scenario={"sides": sides(Law={}, Outlaws={}, Army={"allies": ["Law"]})})
    s.game.declare_winner(declared, "it is over")
    assert ending(s)[0] == winners


def test_a_winner_may_still_be_declared_at_the_reckoning(hooked):
    def on_event(game, event):
        if isinstance(event, Reckoning):
            game.declare_winner(["Outlaws"], "they held out")

    s = hooked(activate, on_event, scenario={"max_rounds": 1})
    s.game.award("Law", 5)
    assert ending(s) == (("Outlaws",), "they held out", False)


@pytest.mark.rule("CO-12")
def test_points_are_counted_once_after_the_last_fuse(hooked, heard):
    def on_event(game, event):
        if isinstance(event, FuseEnded):
            game.award("Outlaws", 2)

    s = hooked(activate, on_event, scenario={"max_rounds": 1})
    s.game.award("Law", 3)
    s.game.light_fuse("one")
    s.game.light_fuse("two")
    assert ending(s)[0] == ("Outlaws",)
    assert [type(event) for event in heard(s, FuseEnded | Reckoning)] == [FuseEnded, FuseEnded, Reckoning]
    assert s.text.count("The points are") == 1
