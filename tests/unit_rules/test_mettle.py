import pytest

from sixgun.core import Severity
from sixgun.plugins.unit_rules.checks import DISORDERED, SHAKE_OFF

pytestmark = pytest.mark.rule("UN-11")


def test_mettle_gives_the_grit_check(scene, variant):
    s = scene(variant, add=["mettle"], target="mettle", dice=[7])
    s.hit()
    assert (s.target.wounds, s.target.conditions) == ([], [])


def test_a_failed_check_disorders_instead_of_wounding(scene, variant):
    s = scene(variant, add=["mettle"], target="mettle", dice=[6])
    s.hit()
    assert (s.target.wounds, s.target.conditions) == ([], [DISORDERED])
    assert "The shot hits Bart, but his mettle holds.\nHe is Disordered." in s.text


def test_mettle_holds_against_a_deadly_hit(scene, variant):
    s = scene(variant, add=["mettle"], target="mettle", dice=[10, 2])
    s.hit(severity=Severity.DEAD, tags=("lethal",))
    assert s.target.conditions == [DISORDERED]


def test_a_disordered_figure_is_wounded_as_usual(scene, variant, wound):
    s = scene(variant, add=["mettle"], target="mettle", dice=[2, *wound])
    s.target.conditions.append(DISORDERED)
    s.hit()
    assert s.target.count(Severity.LIGHT) == 1


@pytest.mark.rule("UN-3")
def test_a_second_failure_in_one_attack_wounds(scene, variant, wound):
    s = scene(variant, add=["mettle"], target="mettle", dice=[6, 7, *wound])  # 7 fails only when Disordered
    s.hit(times=2)
    assert DISORDERED in s.target.conditions
    assert s.target.count(Severity.LIGHT) == 1


def test_mettle_holds_again_once_the_figure_has_collected_itself(scene, variant):
    s = scene(variant, add=["mettle"], target="mettle", dice=[2, 2])
    s.hit()
    s.do(SHAKE_OFF, s.target, free=True)
    s.hit()
    assert (s.target.wounds, s.target.conditions) == ([], [DISORDERED])


def test_grit_alone_is_not_mettle(scene, variant, wound):
    s = scene(variant, add=["mettle"], attacker="pistol mettle", target="grit", dice=[2, *wound])
    s.hit()
    assert DISORDERED not in s.target.conditions
    assert len(s.target.wounds) == 1


def test_a_bot_is_keener_to_collect_a_figure_with_mettle(scene, variant):
    s = scene(variant, add=["mettle"], target="mettle")
    worth = []
    for figure in (s.attacker, s.target):
        figure.conditions.append(DISORDERED)
        worth.append(s.view(figure.side).worth(s.offer(SHAKE_OFF, figure, free=True)))
    assert 0 < worth[0] < worth[1] < 1


def test_a_wrapper_of_grit_s_hooks_gets_mettle_s_one_answer(scene, plugin):
    source = """
        MANIFEST = Manifest(name="echo", summary="Tells the answers.", needs=("grit",))

        @hookimpl(wrapper=True)
        def gives_grit(game):
            answer = yield
            game.say("Given: {answer}.", answer=answer)
            return answer

        @hookimpl(wrapper=True)
        def grit_failed(game):
            answer = yield
            game.say("Stopped: {answer}.", answer=answer)
            return answer
        """
    s = scene(add=["mettle", "echo"], plugins=[plugin("echo", source)], target="mettle", dice=[6])
    s.hit()
    assert "Given: True." in s.text
    assert "Stopped: UN-11." in s.text
