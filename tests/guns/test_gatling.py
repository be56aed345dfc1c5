import pytest

from sixgun.bots import Tactician
from sixgun.core import Attacked, GunState, Rolled

pytestmark = pytest.mark.rule("GA-1")

BURST = [2] * 6  # a rifle's 3 dice at 10", 2 for blazing, and 1


def outlaw(name, x, y):
    return {"name": name, "side": "Outlaws", "at": [x, y], "facing": "west"}


@pytest.fixture
def gun(scene):
    def make(variant=None, *, add=(), range=10, **more):
        return scene(variant, add=["gatling", *add], attacker="gatling", range=range, **more)

    return make


def attacked(s):
    return [e.attack.target.name for e in s.events if isinstance(e, Attacked)]


def test_it_only_blazes_and_never_on_the_move(gun):
    offered = gun().offered()
    assert "blaze" in offered
    assert not {"aim", "deliberate", "move-and-fire"} & {*offered}


def test_a_gunner_may_still_aim_his_pistol_and_fire_it_on_the_move(scene):
    s = scene(add=["gatling"], attacker="gatling pistol")
    offers = s.game.offers(s.attacker)
    assert [offer.label for offer in offers if offer.name == "aim"] == ["Aim at Bart with the pistol"]
    assert [offer.attack.weapon.name for offer in offers if offer.name == "deliberate"] == ["pistol"]
    assert "move-and-fire" in s.offered()


def test_it_reads_the_tags_of_an_outsiders_actions_and_not_their_names(gun, plugin):
    tricks = plugin(
        "tricks",
        """
        @hookimpl
        def offers(turn):
            figure, (target, situation) = turn.figure, turn.targets[0]
            for name, tags in (("snipe", ("careful",)), ("spray", ())):
                attack = Attack(figure, target, figure.weapons[0], Kind.SHOOT, situation, name, tags=tags)
                yield Offer(name, name, figure=figure, kind=Kind.SHOOT, attack=attack)
            yield Offer("squint", "squint", value="Bart|gatling", figure=figure, tags=("aims",))
            yield Offer("rush", "rush", figure=figure, kind=Kind.MOVE, tags=("then-shoot",))
            yield Offer("roll", "roll", figure=figure, kind=Kind.MOVE, tags=("may-fire",))
        """,
    )
    offered = gun(plugins=[tricks]).offered()
    assert {"snipe", "spray", "squint", "rush", "roll"} & {*offered} == {"spray", "roll"}


def test_it_cannot_fire_after_moving(gun):
    s = gun("exodus")
    assert "shoot" in s.offered()
    s.do("move", at=(11, 18))
    assert "shoot" not in s.offered()


def test_a_sweep_catches_friend_and_foe_along_its_line(gun):
    cal = {"name": "Cal", "side": "Law", "at": [20.5, 20], "facing": "west"}
    others = [cal, outlaw("Dan", 20, 23), outlaw("Eli", 23, 20.5)]
    s = gun(others=others, dice=[*BURST * 3, 2], choices=["Sweep to Dan"])
    s.do("at Bart")
    assert attacked(s) == ["Bart", "Cal", "Dan"]


@pytest.mark.parametrize(("far", "apart", "reaches"), [(12, 6, 1), (12, 6.1, 0), (13, 8, 1), (13, 8.1, 0)])
def test_it_sweeps_six_inches_or_eight_at_long_range(gun, far, apart, reaches):
    s = gun(range=far, others=[outlaw("Dan", 10 + far, 18 + apart)], dice=[2] * (7 if far == 12 else 6))
    s.do("at Bart")
    assert sum("Dan" in option.label for asked in s.script.asked for option in asked.options) == reaches


@pytest.mark.parametrize(("die", "state"), [(1, GunState.JAMMED), (2, GunState.READY)])
def test_only_the_die_after_the_sweep_jams_it(gun, die, state):
    s = gun(add=["fumbles"], dice=[1] * 6 + [die])
    s.do("blaze")
    assert s.attacker.weapons[0].state is state


@pytest.mark.parametrize(("attack", "dice"), [("liberty-combat", [2]), ("aim-checks", [2, 2, 2])])
def test_it_sweeps_at_plus_one_under_other_attack_rules(gun, attack, dice):
    rules = {"add": [attack, "one-wound"], "drop": ["no-name-nerve"]}
    s = gun(**rules, others=[outlaw("Dan", 20, 22)], dice=dice, choices=["Sweep to Dan"])
    s.do("at Bart", free=True)
    rolls = [e.roll for e in s.events if isinstance(e, Rolled) and e.roll.name == "shoot"]
    assert [[m.steps for m in roll.modifiers if m.rule == "GA-1"] for roll in rolls] == [[1], [1]]


def test_at_a_real_table_a_person_says_who_is_in_the_line(gun):
    answers = ["Bart", 10, "Cal", "Dan", "Sweep to Dan", "Yes", 10, 10]
    others = [outlaw("Cal", 20, 20), outlaw("Dan", 20, 22)]
    s = gun(others=others, scenario={"table": None}, dice=[*BURST * 3, 2], choices=answers)
    s.do("blaze")
    assert attacked(s) == ["Bart", "Cal", "Dan"]


def test_the_tactician_sweeps_over_enemies_and_not_friends(gun):
    cal = {"name": "Cal", "side": "Law", "at": [20, 16]}
    s = gun(others=[cal, outlaw("Dan", 20, 14), outlaw("Eli", 20, 21)], dice=[*BURST, 2])
    s.do("at Bart")
    (asked,) = s.script.asked
    assert asked.options[Tactician(1).decide(s.view(), asked).option].label == "Sweep to Eli"
