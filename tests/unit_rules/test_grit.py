import pytest

from sixgun.core import Cover, Hit, Rolled, Severity

pytestmark = pytest.mark.rule("UN-10")


def grit_rolls(s):
    return [event.roll for event in s.events if isinstance(event, Rolled) and event.roll.name == "grit"]


def test_a_passed_check_stops_the_hit(scene, variant):
    s = scene(variant, add=["grit"], target="grit", dice=[7])
    s.hit()
    assert (s.target.wounds, s.target.conditions) == ([], [])
    assert "Bart shrugs off the shot." in s.text


def test_a_failed_check_wounds_as_usual(scene, variant, wound):
    s = scene(variant, add=["grit"], target="grit", dice=[6, *wound])
    s.hit()
    assert s.target.count(Severity.LIGHT) == 1


def test_each_hit_has_its_own_check(scene, variant, wound):
    s = scene(variant, add=["grit"], target="grit", dice=[7, 8, 6, *wound])
    s.hit(times=3)
    assert len(grit_rolls(s)) == 3
    assert len(s.target.wounds) == 1


@pytest.mark.parametrize(
    ("hit", "piercing"),
    [
        ({"weapon": "pistol"}, 1),
        ({"weapon": "shotgun", "power": 1}, 2),
        ({"weapon": "shotgun", "power": -1}, 1),
        ({"weapon": "bow"}, 0),
        ({"weapon": "knife", "kind": "blow"}, 1),
        ({"weapon": "rifle", "kind": "blow", "power": -1}, 0),
        ({"weapon": "fists", "kind": "blow", "power": -2}, 0),
        ({"weapon": None, "kind": "blast", "power": 2}, 2),
    ],
)
def test_piercing_is_power_above_nothing_and_one_for_a_bullet_or_blade(scene, variant, hit, piercing):
    s = scene(variant, add=["grit"], target="grit", dice=[10])
    s.hit(**hit)
    assert [roll.steps for roll in grit_rolls(s)] == [4 - piercing]


def test_a_pass_against_a_lethal_hit_is_rolled_again(scene, variant, wound):
    s = scene(variant, add=["grit"], target="grit", dice=[10, 7, 10, 6, *wound])
    s.hit(tags=("lethal",))
    assert not s.target.wounds
    s.hit(tags=("lethal",))
    assert len(s.target.wounds) == 1


def test_a_failure_against_a_lethal_hit_stands(scene, variant, wound):
    s = scene(variant, add=["grit"], target="grit", dice=[6, *wound])
    s.hit(tags=("lethal",))
    assert len(s.target.wounds) == 1


@pytest.mark.rule("UN-2")
@pytest.mark.parametrize(("target", "grit"), [("legend grit", 6), ("citizen grit=7", 7), ("grit=0", 0)])
def test_a_value_or_the_trait_gives_the_check(scene, variant, target, grit):
    s = scene(variant, add=["grit"], target=target, dice=[10])
    s.hit(weapon="bow")
    assert [roll.steps for roll in grit_rolls(s)] == [grit]


def test_other_figures_make_no_check(scene, variant, wound):
    s = scene(variant, add=["grit"], attacker="pistol grit", dice=wound)
    s.hit()
    assert not grit_rolls(s)
    assert len(s.target.wounds) == 1


def test_an_option_gives_everyone_the_check(scene, variant):
    s = scene(variant, add=["grit"], options={"grit": {"everyone": True}}, dice=[7])
    s.hit()
    assert [roll.passed for roll in grit_rolls(s)] == [True]


@pytest.mark.parametrize("hit", [{"stopped": "X-1"}, {"on_cover": True, "cover": Cover.SOLID}])
def test_a_hit_that_never_arrives_needs_no_check(scene, variant, hit):
    s = scene(variant, add=["grit"], target="grit")
    s.hit(**hit)
    assert not grit_rolls(s)


def test_grit_asks_nothing_at_a_real_table(scene, variant):
    s = scene(variant, add=["grit"], target="grit", scenario={"table": None}, dice=[7])
    s.hit()
    assert [roll.passed for roll in grit_rolls(s)] == [True]
    assert not s.script.asked


def test_only_the_grit_check_is_rolled_again_for_a_lethal_hit(scene):
    s = scene(add=["grit"], dice=[10])
    roll = s.game.prepare("save", s.target, hit=Hit(s.target, tags=("lethal",)))
    assert s.game.throw(roll, 1, 10, passes=lambda faces: True) == (10,)


def test_a_hit_that_an_earlier_save_has_stopped_needs_no_check(scene, plugin):
    source = """
        @hookimpl(tryfirst=True)
        def adjust_hit(hit, stage):
            if stage is Stage.SAVE:
                hit.stopped = "X-1"
        """
    s = scene(add=["grit", "charm"], plugins=[plugin("charm", source)], target="grit")
    s.hit()
    assert (grit_rolls(s), s.target.wounds) == ([], [])
