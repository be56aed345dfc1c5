import pytest

from sixgun.api._internal import Seeded
from sixgun.core import (
    DEAD,
    KNOCKED_DOWN,
    KNOCKED_OUT,
    Cover,
    GunState,
    Harm,
    Hit,
    InputError,
    Kind,
    Pace,
    Rolled,
    Severity,
    Stage,
    Wound,
)

FENCE = {"kind": "fence", "line": [[14.4, 15], [14.4, 21]]}


def attack(s, kind=Kind.SHOOT, seed=1):
    """Abe makes the first attack that he is offered. Returns the rolls."""
    s.game.chance = Seeded(seed)
    s.game.act(s.game.offers(s.attacker, free=True, only=kind)[0])
    return [event.roll for event in s.events if isinstance(event, Rolled)]


@pytest.mark.rule("CO-1")
def test_an_engaged_figure_shoots_only_a_pistol_at_that_enemy_and_may_leave(scene, variant):
    cal = {"name": "Cal", "side": "Outlaws", "at": [10, 22]}
    s = scene(variant, attacker="rifle pistol", range=1, others=[cal])

    def shots():
        offered = s.game.offers(s.attacker, free=True, only=Kind.SHOOT)
        return {(offer.attack.weapon.name, offer.attack.target.name) for offer in offered}

    assert shots() == {("pistol", "Bart")}
    assert s.game.offers(s.attacker, free=True, only=Kind.MOVE)
    s.target.conditions.append(KNOCKED_DOWN)
    assert ("rifle", "Cal") in shots()


@pytest.mark.rule("CO-1")
def test_an_attack_turns_the_figure_to_its_target(scene, variant):
    s = scene(variant, attacker={"words": "pistol", "facing": "north"})
    attack(s)
    assert s.attacker.facing == 90


@pytest.mark.rule("CO-2")
def test_a_shot_from_the_rear_is_told_as_one(scene, variant):
    s = scene(variant, target={"facing": "east"})
    attack(s)
    assert "Bart from behind" in s.text


@pytest.mark.rule("CO-20")
def test_a_step_is_a_die_in_a_pool_and_is_reported_by_label_and_rule(scene, house_rule):
    def adjust_roll(roll):
        if roll.name == "shoot":
            roll.add("steady hand", 2, "X-1")

    plain, steady = scene(), scene(plugins=house_rule(adjust_roll))
    assert len(attack(steady)[0].faces) == len(attack(plain)[0].faces) + 2
    assert "steady hand +2" in steady.text
    assert steady.game.tally["X-1"] == 1


@pytest.mark.rule("CO-20")
@pytest.mark.parametrize(
    ("steps", "pace", "dice", "inches"),
    [
        (-1, Pace(dice=3), [4, 5], 9),
        (-9, Pace(dice=3), [4], 4),
        (-1, Pace(inches=7), [], 6),
        (-9, Pace(inches=7), [], 1),
    ],
)
def test_a_step_on_a_move_is_a_die_or_an_inch_but_never_the_last(
    scene, house_rule, steps, pace, dice, inches
):
    def adjust_roll(roll):
        roll.add("mud", steps, "X-1")

    s = scene(plugins=house_rule(adjust_roll), dice=dice)
    assert s.game.stride(s.attacker, pace) == inches


@pytest.mark.rule("CO-20")
def test_a_plain_d6_table_takes_no_modifiers(scene, house_rule):
    def adjust_roll(roll):
        roll.add("luck", 3, "X-1")

    s = scene(plugins=house_rule(adjust_roll), dice=[4])
    s.attacker.weapons[0].state = GunState.JAMMED
    s.do("fix-gun")
    assert s.attacker.weapons[0].state is GunState.JAMMED


@pytest.mark.rule("CO-21")
@pytest.mark.parametrize(("variant", "cover"), [("no-name", Cover.WOODEN), ("liberty", Cover.NONE)])
def test_a_hit_says_what_struck_and_carries_cover_only_if_that_is_left_to_resolve(
    scene, house_rule, variant, cover
):
    hits = []

    def adjust_roll(roll):
        roll.add("sure thing", 30 if roll.name == "shoot" else 0, None)

    def adjust_hit(hit):
        hits.append(hit)
        hit.stopped = "X-1"

    s = scene(variant, terrain=[FENCE], plugins=house_rule(adjust_roll, adjust_hit))
    attack(s)
    hit = hits[0]
    assert (hit.source, hit.weapon, hit.kind, hit.power, hit.cover) == (
        s.attacker,
        "pistol",
        "shot",
        0,
        cover,
    )


@pytest.mark.rule("CO-21")
def test_hits_are_taken_one_at_a_time_and_add_ons_may_change_each_and_its_harm(scene, house_rule, variant):
    wounds_before = []

    def adjust_hit(hit, stage):
        if stage is Stage.SAVE:
            wounds_before.append(len(hit.target.wounds))
            hit.stopped = "X-1" if len(wounds_before) == 2 else None
            hit.severity, hit.location = Severity.LIGHT, "chest"

    def adjust_harm(harm):
        if harm.hit.target.wounds:
            harm.severity = Severity.SERIOUS

    s = scene(variant, plugins=house_rule(adjust_hit, adjust_harm))
    s.game.chance = Seeded(1)
    s.hit(times=3)
    assert wounds_before == [0, 1, 1]
    assert [wound.severity for wound in s.target.wounds] == [Severity.LIGHT, Severity.SERIOUS]


@pytest.mark.rule("CO-21")
def test_hits_on_a_dead_figure_are_lost(scene, variant):
    s = scene(variant)
    s.game.inflict([Hit(s.target, severity=Severity.DEAD, location="head"), Hit(s.target)])
    assert (s.target.conditions, s.target.wounds) == ([DEAD], [])


@pytest.mark.rule("CO-22")
@pytest.mark.parametrize("severity", Severity)
def test_a_fixed_severity_holds_under_every_provider_and_wounds_are_kept(scene, variant, severity):
    s = scene(variant)
    s.game.chance = Seeded(1)
    s.hit(severity=severity)
    kept = [severity] if severity in (Severity.LIGHT, Severity.SERIOUS) else []
    assert [wound.severity for wound in s.target.wounds] == kept
    assert (DEAD in s.target.conditions) is (severity is Severity.DEAD)


@pytest.mark.rule("CO-22")
@pytest.mark.parametrize("condition", [KNOCKED_DOWN, KNOCKED_OUT])
def test_harm_may_knock_down_or_out_and_a_wound_keeps_its_location(scene, house_rule, condition):
    def resolve_damage(hit):
        return Harm(hit, Severity.LIGHT, location="ear", conditions=[condition])

    s = scene(plugins=house_rule(resolve_damage))
    s.hit()
    assert (s.target.wounds, s.target.conditions) == ([Wound(Severity.LIGHT, "ear")], [condition])


@pytest.mark.rule("CO-23")
@pytest.mark.parametrize("attack_rules", ["no-name-shooting", "liberty-combat"])
@pytest.mark.parametrize(
    ("base", "rule", "steps"), [("no-name", "NN-43", -2), ("liberty-2013", "LI-31", -2), ("liberty", None, 0)]
)
def test_only_the_damage_rules_penalise_a_wound(scene, base, attack_rules, rule, steps):
    def shooting(wounded):
        s = scene(base, add=[attack_rules])
        s.game.chance = Seeded(1)
        if wounded:
            s.hit(s.attacker, severity=Severity.SERIOUS, location="chest")
            s.attacker.conditions.clear()
        roll = next(roll for roll in attack(s) if roll.name == "shoot")
        return [modifier for modifier in roll.modifiers if "base" not in modifier.tags]

    whole = [modifier.label for modifier in shooting(False)]
    added = [modifier for modifier in shooting(True) if modifier.label not in whole]
    assert sum(modifier.steps for modifier in added) == steps
    assert all(modifier.rule == rule for modifier in added)


@pytest.mark.rule("CO-23")
@pytest.mark.parametrize("damage_rules", ["no-name-wounds", "liberty-hits"])
def test_only_the_attack_rules_count_cover(scene, damage_rules):
    def steps(terrain):
        return attack(scene("no-name", add=[damage_rules], terrain=terrain))[0].steps

    assert steps([FENCE]) == steps([]) - 1


@pytest.mark.rule("CO-23")
@pytest.mark.parametrize("damage_rules", ["no-name-wounds", "liberty-hits"])
def test_morale_reads_the_wounds_of_any_damage_rules(scene, damage_rules):
    s = scene("no-name", add=[damage_rules], target="citizen")
    s.game.chance = Seeded(1)
    s.hit(severity=Severity.LIGHT, location="chest")
    assert "morale" in [event.roll.name for event in s.events if isinstance(event, Rolled)]


@pytest.mark.rule("CO-26")
def test_a_figure_is_a_gunman_unless_it_says_otherwise_and_may_have_tags(scene):
    s = scene(target={"class": "Legend", "tags": ["woman", "boss"]})
    assert (s.attacker.class_, s.target.class_, s.target.tags) == ("gunman", "legend", ["woman", "boss"])
    with pytest.raises(InputError, match="gunman"):
        scene(target={"class": "gunmen"})


@pytest.mark.rule("CO-26")
@pytest.mark.parametrize("class_", ["citizen", "gunman", "shootist", "legend", "ranger"])
def test_every_class_plays_in_every_variant(scene, variant, class_):
    added = {"classes": {"ranger": {"like": "shootist"}}}
    s = scene(variant, attacker={"class": class_, "weapons": ["pistol"]}, scenario=added)
    assert attack(s)[0].figure is s.attacker
    s.step(3)


@pytest.mark.rule("CO-27")
@pytest.mark.parametrize("weapon", ["pistol", "rifle", "breech-loader", "shotgun", "bow"])
def test_every_gun_shoots_in_every_variant(scene, variant, weapon):
    assert attack(scene(variant, attacker=weapon))[0].attack.weapon.name == weapon


@pytest.mark.rule("CO-27")
@pytest.mark.parametrize("weapon", ["knife", "tomahawk", "spear", "sabre", ""])
def test_every_blade_fights_in_every_variant_and_everyone_has_fists(scene, variant, weapon):
    s = scene(variant, attacker=weapon, range=1)
    offered = s.game.offers(s.attacker, free=True, only=Kind.FIGHT)
    assert (weapon or "fists") in [offer.attack.weapon.name for offer in offered]
    assert not s.game.offers(s.attacker, free=True, only=Kind.SHOOT)


@pytest.mark.rule("CO-27")
@pytest.mark.parametrize("weapon", ["breech-loader", "carbine"])
def test_a_weapon_takes_the_numbers_of_the_one_that_it_is_like(scene, variant, weapon):
    def steps(name):
        added = {"weapons": {"carbine": {"like": "rifle"}}}
        return attack(scene(variant, attacker={"weapons": [name]}, range=16, scenario=added))[0].steps

    assert steps(weapon) == steps("rifle")


@pytest.mark.rule("CO-27")
def test_a_new_weapon_must_say_which_it_is_like(scene):
    with pytest.raises(InputError, match="say which it is `like`"):
        scene(scenario={"weapons": {"carbine": {"shoots": True}}})
