"""Props at a real table, where the players move the model and are asked as little as can be."""

import pytest

from sixgun.core import Cover, Prop


@pytest.fixture
def s(table):
    """Bart is aboard the Stage."""
    made = table("no-name")
    made.space, made.stage = made.game.space, Prop("Stage", "wagon", size=(2, 4))
    made.space.put(made.stage, made.target)
    made.target.carried_by = "Stage"
    assert made.space.set_down(made.target, made.stage)
    return made


def test_nothing_is_asked_that_being_aboard_answers(s):
    s.space.face(s.stage, 90)
    assert s.space.fits(s.stage, (0, 0))
    assert (s.space.going(s.target), s.space.distance(s.stage, s.target)) == ("open", 0)
    assert s.space.inside(s.target, s.stage)
    assert [piece.called for piece in s.space.terrain(s.target, 0)] == ["the Stage"]
    s.space.remove(s.stage)
    assert (s.target.carried_by, s.game.state.props, s.questions()) == (None, {}, [])


def test_its_cover_is_the_first_answer_for_a_shot_at_someone_aboard(s):
    s.script.choices += [8, "Aboard the Stage"]
    seen = s.game.situation(s.attacker, s.target)
    assert (seen.cover, seen.cover_name) == (Cover.WOODEN, "the Stage")
    assert s.script.asked[-1].options[0].label == "Aboard the Stage"


def test_it_is_among_the_answers_about_terrain(s):
    s.script.choices += ["The Stage"]
    assert s.space.terrain(s.attacker, 2) == s.space.terrain(s.target, 0)


@pytest.mark.parametrize(
    ("answer", "blocked", "met"),
    [("Nothing", False, []), ("An obstacle", True, ["an obstacle"]), ("The table's edge", True, [])],
)
def test_a_run_takes_one_answer(s, answer, blocked, met):
    s.script.choices += [answer]
    route = s.space.run(s.stage, 9)
    assert (route.blocked, [each.terrain.called for each in route.meets]) == (blocked, met)
    assert s.questions() == ['What does the Stage come to first, in the next 9"?']
    assert s.game.move(s.target, route)
    assert s.target.carried_by == "Stage"


def test_the_range_to_those_aboard_is_asked_again_once_it_moves(s):
    s.script.choices += [8, 12]
    assert s.space.distance(s.attacker, s.target) == s.space.distance(s.attacker, s.target) == 8
    s.space.put(s.stage, s.stage)
    assert s.space.distance(s.attacker, s.target) == 12


def test_a_figure_that_moves_by_itself_gets_off(s):
    s.game.move(s.target, s.space.route(s.target, None, 3))
    assert s.target.carried_by is None
