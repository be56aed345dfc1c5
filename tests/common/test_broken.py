import pytest

from sixgun.core import BROKEN, DAZED, DEAD, DUCKED, FLED, KNOCKED_DOWN, SURRENDERED, Sight

pytestmark = pytest.mark.rule("CO-25")

WALL = {"kind": "wall", "line": [[7, 16], [7, 20]]}


@pytest.fixture
def broken(scene):
    def make(*args, **details):
        s = scene(*args, **details)
        s.attacker.conditions.append(BROKEN)
        return s

    return make


def test_a_broken_figure_may_only_hide_run_or_surrender(broken, variant, open_to):
    assert open_to(broken(variant, range=1)) == {"hide", "run", "surrender"}


@pytest.mark.parametrize(
    ("condition", "actions"),
    [(DAZED, {"recover"}), (KNOCKED_DOWN, {"get-up"}), (DUCKED, {"recover", "pass"})],
)
def test_conditions_come_before_being_broken(broken, variant, open_to, condition, actions):
    s = broken(variant)
    s.attacker.conditions.append(condition)
    assert open_to(s) == actions


def test_a_broken_figure_that_cannot_move_may_pass(broken, variant, open_to):
    s = broken(variant)
    s.attacker.cannot["move"] = "X-1"
    assert open_to(s) == {"pass", "surrender"}


def test_hiding_is_a_move_to_the_safe_side_of_cover_and_a_duck(broken):
    s = broken(terrain=[WALL], dice=[3, 3, 3])
    s.do("hide")
    assert 6 <= s.attacker.at[0] < 7
    assert s.game.situation(s.target, s.attacker).sight is Sight.DUCKED


def test_a_figure_that_falls_short_of_cover_does_not_duck(broken):
    s = broken(attacker={"at": [20, 30]}, terrain=[WALL], dice=[2, 2, 2])
    s.do("hide")
    assert s.game.space.distance(s.attacker, (20, 30)) == pytest.approx(6, abs=0.02)
    assert DUCKED not in s.attacker.conditions


def test_a_figure_in_cover_hides_where_it_is(broken):
    s = broken(attacker={"at": [6.5, 18]}, terrain=[WALL], dice=[3, 3, 3])
    s.do("hide")
    assert (s.attacker.at, s.attacker.conditions) == ((6.5, 18), [BROKEN, DUCKED])


def test_there_is_nowhere_to_hide_on_a_bare_table(broken):
    s = broken(dice=[3, 3, 3])
    s.do("hide")
    assert "finds nowhere to hide" in s.text
    assert DUCKED not in s.attacker.conditions


def test_a_figure_runs_for_the_nearest_edge_and_leaves(broken):
    s = broken(dice=[2, 2, 2, 2, 2, 2])
    s.do("run")
    assert (s.attacker.at, s.attacker.present) == ((4, 18), True)
    s.do("run")
    assert FLED in s.attacker.conditions


def test_a_friend_at_the_edge_does_not_keep_a_figure_from_leaving(broken):
    s = broken(
        others=[{"name": "Cal", "side": "Law", "at": [0.5, 18]}], dice=[6, 6, 6], drop=["no-name-nerve"]
    )
    s.do("run")
    assert FLED in s.attacker.conditions


@pytest.mark.rule("CO-5")
def test_a_broken_figure_leaves_a_roof_by_the_stairs_and_does_not_go_back_up(broken, open_to):
    hotel = {"kind": "building", "rect": [6, 14, 7, 8], "height": 3, "stairs": [[13, 16]]}
    s = broken(attacker={"roof": True}, terrain=[hotel], dice=[3, 3, 3])
    s.do("run")
    s.do("climb")
    assert (s.attacker.height, s.attacker.present) == (0, True)
    assert "climb" not in open_to(s)


def test_a_figure_that_surrenders_is_down(broken, variant):
    s = broken(variant)
    s.do("surrender", free=True)
    assert (SURRENDERED in s.attacker.conditions, s.attacker.down) == (True, True)


def test_at_a_real_table_the_player_says_whether_it_reaches_the_edge(broken):
    s = broken(scenario={"table": None}, dice=[3, 3, 3], choices=["Yes"])
    s.do("run")
    assert FLED in s.attacker.conditions


def test_under_liberty_a_broken_figure_acts_once_a_round_without_a_card(broken):
    s = broken("liberty", others=[{"name": "Cal", "side": "Law", "at": [30, 30]}], attacker={"at": [24, 18]})
    while s.game.state.in_round:
        s.step()
    assert sum(any(o.name == "surrender" for o in asked.options) for asked in s.script.asked) == 1


@pytest.mark.parametrize(
    ("friends", "down", "half"),
    [(0, 0, False), (1, 0, False), (1, 1, True), (2, 1, True), (3, 1, False), (3, 2, True)],
)
def test_half_its_friends_is_at_least_half_and_at_least_one(scene, friends, down, half):
    s = scene(others=[{"name": f"Pal {n}", "side": "Law", "at": [5, 5 + n]} for n in range(friends)])
    for number in range(down):
        s[f"Pal {number}"].conditions.append(DEAD)
    assert s.game.half_down(s.attacker) is half
