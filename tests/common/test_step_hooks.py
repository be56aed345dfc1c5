"""What other rules' steps count as under each attack provider, and shots that cannot hit."""

import pytest

from sixgun.bots import Tactician
from sixgun.core import DUCKED, Decision, Kind, Modifier
from sixgun.core._model.state import Favour

pytestmark = pytest.mark.rule("CO-20")

PROVIDER = """
    MANIFEST = Manifest(name="d20", summary="A shot hits on 11 or more on a d20.", slot=Slot.ATTACK)

    @hookimpl
    def offers(turn):
        for target, situation in turn.targets:
            attack = Attack(turn.figure, target, turn.figure.weapons[0], Kind.SHOOT, situation)
            yield Offer("shoot", "Shoot", figure=turn.figure, kind=Kind.SHOOT, attack=attack)

    @hookimpl
    def resolve_attack(game, attack):
        game.throw(game.prepare("shoot", attack.attacker, Modifier("range", -5), attack=attack), 1, 20)
        return []
"""
WALL = {"kind": "wall", "line": [[14.2, 10], [14.2, 26]]}


@pytest.fixture
def glare(plugin):
    """Makes an add-on that puts so many steps on every roll."""
    return lambda steps: plugin(
        "glare", f"@hookimpl\ndef adjust_roll(roll): roll.add('glare', {steps}, None)"
    )


@pytest.fixture
def d20(plugin):
    return lambda more="": plugin("d20", PROVIDER + more)


def steps(s, name="shoot", *own):
    shot = s.game.offers(s.attacker, free=True, only=Kind.SHOOT)[0].attack
    return s.game.prepare(name, s.attacker, *own, attack=shot).steps


def test_count_steps__converts_the_steps_of_other_rules_and_is_narrated(scene, d20, glare):
    doubles = """
    @hookimpl
    def count_steps(steps):
        return 2 * max(steps, -4)
    """
    s = scene("no-name", plugins=[d20(doubles), glare(-6)], dice=[20])
    s.do("shoot")
    assert "(range -5, glare -6, steps count as -8 so -2): 20." in s.text


@pytest.mark.parametrize(("given", "counted"), [(5, 5), (-3, -3), (-4, -3), (-9, -3)])
def test_penalties_stop_at_three_under_a_provider_that_does_not_say(scene, d20, glare, given, counted):
    s = scene("no-name", plugins=[d20(), glare(given)])
    assert [steps(s, name) for name in ("shoot", "fight", "defend", "save")] == [counted] * 4
    assert steps(s, "morale") == s.game.prepare("shoot", s.attacker).steps == given


def test_the_provider_s_own_modifiers_a_house_rule_s_and_a_game_master_s_count_in_full(scene, d20, glare):
    rain = {"house_rules": [{"name": "Rain", "roll": "shoot", "modifier": -20}]}
    s = scene("no-name", plugins=[d20(), glare(-9)], scenario=rain)
    s.game.state.favours.append(Favour(figure="Abe", roll="shoot", steps=-10, label="dust"))
    assert steps(s, "shoot", Modifier("range", -5)) == -5 - 20 - 10 - 3


@pytest.mark.parametrize(
    ("variant", "worst"), [("no-name", -9), ("liberty", -6), ("liberty-2013", -6), ("exodus", -6)]
)
def test_a_step_is_one_die_or_point_and_on_a_card_or_a_d10_steps_stop_at_six(scene, glare, variant, worst):
    assert [steps(scene(variant, plugins=[glare(n)])) for n in (4, -5, -9)] == [4, -5, worst]


def test_can_hit__forbids_a_shot_unless_it_is_covering_fire(scene, d20):
    never = """
    @hookimpl
    def can_hit(offer):
        return False
    """
    s = scene("no-name", plugins=[d20(never)], terrain=[WALL])
    assert "shoot" not in s.offered()
    s.target.conditions.append(DUCKED)
    assert "shoot" in s.offered()


@pytest.mark.parametrize("variant", ["no-name", "exodus"])
def test_a_lucky_shot_or_a_natural_ten_keeps_the_worst_shot_on_offer(scene, glare, variant):
    s = scene(variant, plugins=[glare(-20)])
    assert s.game.offers(s.attacker, only=Kind.SHOOT)


def test_where_no_shot_is_lucky_only_a_pool_with_dice_left_is_offered(scene, glare):
    s = scene("no-name", plugins=[glare(-3)], options={"no-name-shooting": {"lucky_sixes": 4}})
    assert [offer.name for offer in s.game.offers(s.attacker, only=Kind.SHOOT)] == ["blaze"]


@pytest.mark.parametrize(
    ("estimates", "taken"), [("", "shoot"), ("float(isinstance(option, Threat))", "pass")]
)
def test_a_bot_takes_no_shot_that_its_provider_estimates_at_nothing(scene, d20, estimates, taken):
    s = scene("no-name", plugins=[d20(f"\n    @hookimpl\n    def appraise(option): return {estimates}\n")])
    options = [s.offer("pass"), s.offer("shoot")]
    assert options[Tactician(1).decide(s.view(), Decision("Law", "?", options)).option].name == taken
