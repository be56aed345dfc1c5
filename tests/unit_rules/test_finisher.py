import pytest

from sixgun.core import DAZED, HitsTaken, Kind
from sixgun.plugins.liberty.deck import Hands
from sixgun.plugins.unit_rules.checks import DISORDERED, STUNNED

pytestmark = pytest.mark.rule("UN-16")


def attack(s, kind=Kind.FIGHT):
    s.game.act(s.game.offers(s.attacker, free=True, only=kind, targets=[s.target])[0])
    return [(hit.power, "lethal" in hit.tags) for e in s.events if isinstance(e, HitsTaken) for hit in e.hits]


@pytest.mark.parametrize("condition", [STUNNED, DISORDERED, DAZED])
def test_its_blows_are_lethal_against_a_shaken_enemy(scene, condition):
    s = scene("exodus", attacker="finisher sabre", range=0.9, dice=[6, 10, 2])
    s.target.conditions.append(condition)
    assert attack(s) == [(0, True)]
    assert s.target.down


def test_any_enemy_with_whom_it_is_engaged_will_do_but_no_other(scene):
    for y, lethal in ((18.9, True), (20, False)):
        cal = {"name": "Cal", "side": "Outlaws", "at": [10, y], "tags": ["no-morale"]}
        s = scene("exodus", attacker="finisher sabre", range=0.9, others=[cal], dice=[6, 2])
        s["Cal"].conditions.append(STUNNED)
        assert attack(s) == [(0, lethal)]


@pytest.mark.parametrize(("who", "kind"), [("finisher pistol", Kind.SHOOT), ("sabre", Kind.FIGHT)])
def test_its_shots_and_other_figures_blows_are_not(scene, who, kind):
    s = scene("exodus", attacker=who, target="finisher", range=0.9, dice=[6, 2])
    s.target.conditions.append(STUNNED)
    assert attack(s, kind) == [(0, False)]


@pytest.mark.parametrize("attacks", ["no-name-shooting", "liberty-combat", "aim-checks"])
def test_it_has_more_power_against_a_figure_with_no_grit_check(scene, attacks):
    s = scene("no-name", add=["finisher", "liberty-hits", attacks], attacker="finisher sabre", range=0.9)
    s.target.conditions.append(DAZED)
    s.script.dice += [6, *[2] * 20]
    if attacks == "liberty-combat":
        s.game.part(Hands).hands["Outlaws"].clear()
        s.script.cards.append("9")
    assert attack(s) == [(1, True)]
    s.script.dice.clear()


def test_a_bot_goes_for_a_shaken_enemy(scene):
    s = scene("exodus", attacker="finisher sabre")
    move = s.offer("move")
    assert s.view().worth(move, (14.1, 18)) == 0
    s.target.conditions.append(DISORDERED)
    assert s.view().worth(move, (14.1, 18)) > s.view().worth(move, (13, 18))
