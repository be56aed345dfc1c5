import pytest

from sixgun.core import BROKEN, DEAD, KNOCKED_OUT
from sixgun.plugins.unit_rules.checks import DISORDERED

pytestmark = pytest.mark.rule("UN-23")


@pytest.fixture
def gang(scene):
    """Bart and four friends. Cal is `gap` from him, and the rest are far from everyone."""

    def make(gap=20, dice=(), **cal):
        far = [
            {"name": name, "side": "Outlaws", "at": [46, y]}
            for name, y in (("Dan", 2), ("Eli", 18), ("Fay", 34))
        ]
        others = [{"name": "Cal", "side": "Outlaws", "at": [15 + gap, 18], **cal}, *far]
        return scene("exodus", others=others, dice=dice)

    return make


def fell(s, name, how=DEAD):
    s.game.impose(s[name], how, because=None)


@pytest.mark.parametrize(("gap", "dice", "left"), [(6, [5], [DISORDERED]), (6, [6], []), (6.1, [], [])])
def test_a_friend_down_within_six_inches_calls_for_a_mind_check(gang, gap, dice, left):
    s = gang(gap, dice)
    fell(s, "Bart")
    assert s["Cal"].conditions == left


def test_a_disordered_figure_that_fails_is_broken(gang):
    s = gang(6, [6])
    s["Cal"].conditions.append(DISORDERED)
    fell(s, "Bart")
    assert BROKEN in s["Cal"].conditions


def test_half_its_friends_down_calls_for_one_check_at_any_distance(gang):
    s = gang(6, [5, 6, 5])
    fell(s, "Fay")
    fell(s, "Bart")  # Cal is near him as well
    assert [s[name].conditions for name in ("Cal", "Dan", "Eli")] == [[DISORDERED], [], [DISORDERED]]


def test_a_friend_who_falls_twice_calls_for_one_check(gang):
    s = gang(6, [5])
    fell(s, "Bart", KNOCKED_OUT)
    s.game.clear(s.target, KNOCKED_OUT, because=None)
    fell(s, "Bart")
    assert s["Cal"].conditions == [DISORDERED]


@pytest.mark.parametrize(("tags", "conditions"), [(["no-morale"], []), ([], [BROKEN]), ([], [KNOCKED_OUT])])
def test_some_figures_never_check(gang, tags, conditions):
    s = gang(6, tags=tags)
    s["Cal"].conditions += conditions
    assert s.game.test_morale(s["Cal"], "a fright") is (BROKEN not in conditions)
    assert s["Cal"].conditions == conditions


def test_another_rule_can_call_the_check_with_another_figure_s_mind(scene):
    s = scene("exodus", attacker="legend", target="citizen", dice=[4, 4])
    assert s.game.test_morale(s.target, "a fright", like=s.attacker)
    assert not s.game.test_morale(s.target, "a fright")
