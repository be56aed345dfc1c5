import pytest

from sixgun.api._internal import figure_labels
from sixgun.core import DEAD, Severity, Wound

LIGHT, SERIOUS = Severity.LIGHT, Severity.SERIOUS


def wounds(figure):
    return [(wound.severity, wound.points) for wound in figure.wounds]


@pytest.mark.rule("LI-30")
@pytest.mark.parametrize(
    ("die", "power", "expected"),
    [(1, 0, [(LIGHT, 1)]), (2, 0, [(LIGHT, 2)]), (3, 0, [(SERIOUS, 3)]), (2, 2, [(SERIOUS, 4)]), (1, -1, [])],
)
def test_a_hit_does_a_die_of_damage_plus_its_power(scene, die, power, expected):
    s = scene("liberty", dice=[die])
    s.hit(power=power)
    assert wounds(s.target) == expected
    assert ("a graze" in s.text) == (not expected)


@pytest.mark.rule("LI-30")
@pytest.mark.parametrize(("options", "dice"), [({}, [2, 2, 1]), ({}, [5]), ({"hit_points": 6}, [5, 1])])
def test_a_figure_dies_when_its_damage_reaches_its_hit_points(scene, options, dice):
    s = scene("liberty", dice=dice, options={"liberty-hits": options})
    s.hit(times=len(dice) - 1)
    assert s.target.able
    s.hit()
    assert s.target.conditions == [DEAD]


@pytest.mark.rule("LI-31")
@pytest.mark.parametrize(
    ("options", "expected"),
    [({}, [LIGHT, LIGHT, SERIOUS]), ({"hit_points": 6}, [LIGHT, LIGHT, LIGHT, SERIOUS, SERIOUS])],
)
def test_2013_counts_hits_and_the_last_kills(scene, options, expected):
    s = scene("liberty-2013", options={"liberty-hits": options})
    s.hit(times=len(expected))
    assert wounds(s.target) == [(severity, 1) for severity in expected]
    s.hit()
    assert s.target.conditions == [DEAD]


@pytest.mark.rule("LI-31")
@pytest.mark.parametrize(("power", "points"), [(-2, 1), (1, 1), (2, 2)])
def test_2013_counts_a_powerful_hit_double(scene, power, points):
    s = scene("liberty-2013")
    s.hit(power=power)
    assert wounds(s.target) == [(LIGHT, points)]


@pytest.mark.rule("LI-31")
def test_2013_takes_a_step_off_for_each_hit(scene):
    s = scene("liberty-2013")
    s.hit(times=3)
    for name in ("shoot", "fight", "defend", "save", "move"):
        modifiers = s.game.prepare(name, s.target).modifiers
        assert [(m.steps, m.tags) for m in modifiers] == [(-2, ("light-wound",)), (-1, ("serious-wound",))]
    assert s.game.prepare("morale", s.target).steps == 0


@pytest.mark.rule("LI-31")
def test_2013_hits_shorten_a_move(dealt):
    s = dealt("9C", variant="liberty-2013")
    s.hit(s.attacker, times=2)
    s.do("move", at=(10, 2))
    assert s.attacker.at == (10, 11)


@pytest.mark.rule("LI-30")
def test_2017_wounds_do_not_hamper(scene):
    s = scene("liberty", dice=[4])
    s.hit()
    assert s.game.prepare("shoot", s.target).steps == 0


@pytest.mark.rule("LI-32")
@pytest.mark.parametrize(
    ("variant", "severity", "points"),
    [
        ("liberty", LIGHT, 1),
        ("liberty", SERIOUS, 3),
        ("liberty-2013", LIGHT, 1),
        ("liberty-2013", SERIOUS, 2),
    ],
)
def test_a_hit_of_fixed_severity_rolls_nothing(scene, variant, severity, points):
    s = scene(variant)
    s.hit(severity=severity, kind="blast", power=3, source=None, weapon=None)
    assert wounds(s.target) == [(severity, points)]


@pytest.mark.rule("LI-32")
def test_a_fixed_graze_does_nothing_and_a_fixed_death_kills(scene):
    s = scene("liberty")
    s.hit(severity=Severity.GRAZE)
    assert s.target.able
    assert not s.target.wounds
    s.hit(severity=Severity.DEAD)
    assert s.target.conditions == [DEAD]


@pytest.mark.rule("LI-30", "LI-32")
@pytest.mark.parametrize(
    ("severity", "die", "dead"),
    [(LIGHT, 3, False), (LIGHT, 4, True), (SERIOUS, 1, False), (SERIOUS, 2, True)],
)
def test_a_wound_from_another_rule_counts_by_its_severity(scene, severity, die, dead):
    s = scene("liberty", dice=[die])
    s.target.wounds.append(Wound(severity))
    s.hit()
    assert (DEAD in s.target.conditions) is dead


@pytest.mark.rule("LI-30", "LI-25")
@pytest.mark.parametrize(
    ("details", "points"),
    [
        ({"kind": "blow", "tags": ("card",)}, 3),
        ({"kind": "blow"}, 2),
        ({"kind": "shot", "tags": ("card",)}, 2),
        ({"kind": "blow", "tags": ("card",), "weapon": None}, 2),
    ],
)
def test_only_a_blow_struck_with_a_card_leaves_out_its_weapons_power(scene, details, points):
    s = scene("liberty", dice=[3])
    s.hit(power=-1, **details)
    assert [wound.points for wound in s.target.wounds] == [points]


@pytest.mark.rule("LI-31")
@pytest.mark.parametrize(("powers", "severity"), [([0, 2], SERIOUS), ([2, 0], SERIOUS), ([0, 0], LIGHT)])
def test_2013_a_double_hit_counts_twice_toward_a_serious_wound(scene, powers, severity):
    s = scene("liberty-2013")
    for power in powers:
        s.hit(power=power)
    assert [wound.severity for wound in s.target.wounds] == [LIGHT, severity]


@pytest.mark.rule("LI-31")
@pytest.mark.parametrize(
    ("powers", "label", "steps"),
    [([0], "flesh wound", -1), ([2], "flesh wound", -2), ([0, 0], "flesh wounds", -2)],
)
def test_2013_the_penalty_names_the_wounds_and_counts_the_hits_on_a_draw_too(scene, powers, label, steps):
    s = scene("liberty-2013")
    for power in powers:
        s.hit(power=power)
    assert [(m.label, m.steps) for m in s.game.prepare("draw", s.target).modifiers] == [(label, steps)]


@pytest.mark.rule("LI-30")
def test_a_figure_is_labelled_with_its_damage_so_far(scene):
    s = scene("liberty", dice=[1, 3])
    assert figure_labels(s.target, [s.game]) == []
    s.hit()
    s.hit()
    assert figure_labels(s.target, [s.game]) == ["Damage: 4 of 5"]
