import pytest

from sixgun.core import DUCKED, KNOCKED_OUT, Kind

pytestmark = pytest.mark.rule("UN-13")


@pytest.fixture
def standoff(scene, any_variant):
    def make(bart, cal, variant=any_variant, target="target-priority", **keys):
        others = [{"name": "Cal", "side": "Outlaws", "at": [10, 18 + cal]}]
        add = ["target-priority"]
        return scene(variant, add=add, attacker="rifle", target=target, range=bart, others=others, **keys)

    return make


def can_be_shot(s):
    return any(o.attack.target is s.target for o in s.game.offers(s.attacker, free=True, only=Kind.SHOOT))


@pytest.mark.parametrize(
    ("bart", "cal", "allowed"),
    [(12, 5, True), (12.1, 5, False), (14, 13.9, False), (14, 14, True), (14, 15, True)],
)
def test_beyond_twelve_inches_it_must_be_the_closest_enemy(standoff, bart, cal, allowed):
    assert can_be_shot(standoff(bart, cal)) is allowed


def test_a_figure_without_the_rule_is_a_target_as_usual(standoff):
    assert can_be_shot(standoff(14, 5, target="pistol"))


def test_a_closer_enemy_counts_only_if_he_is_in_sight_and_a_target(standoff):
    assert can_be_shot(standoff(14, 5, terrain=[{"kind": "cliff", "rect": [9, 20, 2, 1]}]))
    s = standoff(14, 5)
    s["Cal"].conditions.append(KNOCKED_OUT)
    assert can_be_shot(s)


def test_a_concealed_enemy_is_not_the_closest(standoff, plugin):
    cloak = plugin("cloak", "@hookimpl\ndef conceals(figure): return figure.name == 'Cal'")
    assert can_be_shot(standoff(14, 5, plugins=[cloak]))


@pytest.mark.parametrize(("target", "allowed"), [("target-priority", False), ("pistol", True)])
def test_it_draws_no_covering_fire_while_it_is_out_of_sight(scene, target, allowed):
    wall = {"kind": "wall", "line": [[14.3, 10], [14.3, 26]]}
    s = scene("no-name", add=["target-priority"], target=target, terrain=[wall])
    s.target.conditions.append(DUCKED)
    assert can_be_shot(s) is allowed


@pytest.mark.parametrize(("actor", "counts"), [(True, False), (False, True), (False, False)])
def test_a_figure_that_neither_acts_nor_counts_is_no_shield(standoff, actor, counts):
    s = standoff(14, 5, variant="no-name")
    s["Cal"].actor, s["Cal"].counts = actor, counts
    assert can_be_shot(s) is not (actor or counts)
