"""What each moment knows: the action under way, a figure's own cover, who is near, and add-ons' moments."""

import pytest

from sixgun.core import GunState, InputError, Severity, load_plugin_file

FENCE = {"kind": "fence", "line": [[14.3, 16], [14.3, 20]]}
"""It covers Bart from Abe."""
STEADY = "roll = 'morale'\nmodifier = 1\n"


def has_ours(s, roll, figure):
    return "Ours" in [modifier.rule for modifier in s.game.prepare(roll, figure).modifiers]


@pytest.mark.parametrize(("action", "dice"), [("move-and-fire", [2]), ("move", [2, 3, 2])])
def test_a_move_knows_its_action(rule, action, dice):
    s = rule("roll = 'move'\nmodifier = -1\nwhen = { action = 'move-and-fire' }", dice=dice)
    s.do(action, at=(10, 2))
    assert s.attacker.at == (10, 18 - sum(dice))


def test_the_shot_of_a_move_and_fire_knows_it_too(rule):
    keys = "on = 'attack'\nwhen = { action = 'move-and-fire' }\nthen = { who = 'attacker', remove = true }"
    s = rule(keys, range=8, dice=[1, 1], choices=["deliberate"])
    s.do("move-and-fire", at=(12, 18))
    assert s.attacker.gone


def test_an_action_is_forgotten_when_it_is_over(rule):
    s = rule("roll = 'move'\nmodifier = -1\nwhen = { action = 'move' }", dice=[1, 1])
    s.do("move", at=(10, 2))
    assert not has_ours(s, "move", s.attacker)


@pytest.mark.parametrize(
    ("keys", "cover"),
    [
        ({}, "none"),
        ({"terrain": [FENCE]}, "wooden"),
        (
            {
                "terrain": [FENCE],
                "others": [{"name": "Cal", "side": "Law", "words": "rifle", "at": [25, 18]}],
            },
            "none",
        ),
        (
            {
                "terrain": [FENCE],
                "others": [{"name": "Cal", "side": "Law", "words": "knife", "at": [25, 18]}],
            },
            "wooden",
        ),
        ({"terrain": [{"kind": "cliff", "rect": [12, 10, 1, 16]}]}, "solid"),
        ({"terrain": [FENCE], "attacker": "knife"}, "none"),
    ],
)
def test_a_nerve_test_has_the_least_cover_from_enemies_with_guns(house, keys, cover):
    grades = ("none", "soft", "wooden", "solid")
    s = house("".join(f"[[house_rules]]\nname = '{c}'\n{STEADY}when.cover = '{c}'\n" for c in grades), **keys)
    assert [m.rule for m in s.game.prepare("morale", s.target).modifiers if m.rule in grades] == [cover]


def test_a_real_table_is_asked_once_who_has_the_clearest_shot(rule):
    s = rule(
        STEADY + "when = { cover = 'wooden' }",
        others=[{"name": "Cal", "side": "Law", "words": "rifle"}],
        scenario={"table": None},
        choices=["Cal", 9, "Wooden: low"],
    )
    assert [has_ours(s, "morale", s.target) for _ in range(2)] == [True, True]
    assert len(s.script.asked) == 3


@pytest.mark.parametrize(("inches", "points"), [(5, {}), (7, {"Law": 1})])
def test_going_down_has_the_facts_of_the_shot_that_did_it(rule, inches, points):
    when = "when = { range = { over = 6 }, severity = 'dead' }"
    s = rule(f"on = 'down'\n{when}\nthen = {{ who = 'attacker', points = 1 }}", range=inches)
    s.hit(severity=Severity.DEAD, attack=s.offer("deliberate").attack)
    assert s.game.state.points == points


def test_the_dead_are_still_in_the_zone_and_have_the_token_as_they_go_down(rule):
    things = {
        "zones": [{"name": "Yard", "circle": [15, 18, 1]}],
        "tokens": [{"name": "Gold", "carried_by": "Bart"}],
    }
    s = rule(
        "on = 'down'\nwhen = { zone = 'Yard', token = 'Gold' }\nthen = { say = 'Got him' }", scenario=things
    )
    s.hit(severity=Severity.DEAD)
    assert "Got him." in s.text


def test_aiming_can_be_forbidden_by_its_target(rule):
    s = rule(
        "forbid = 'aim'\nwhen = { target = { name = 'Bart' } }",
        others=[{"name": "Doc", "side": "Outlaws", "at": [15, 20]}],
    )
    assert [offer.value for offer in s.game.offers(s.attacker) if offer.name == "aim"] == ["Doc|pistol"]


@pytest.mark.parametrize(
    ("state", "held"), [(GunState.READY, True), (GunState.EMPTY, False), (GunState.JAMMED, False)]
)
def test_loaded(rule, state, held):
    s = rule(STEADY + "when = { loaded = true }", attacker="pistol knife")
    s.attacker.weapons[0].state = state
    assert has_ours(s, "morale", s.attacker) is held


NO_SHOOTING_NEAR = "forbid = 'shoot'\nwhen = { target = { near = { within = 3, tags = 'posing' } } }"


@pytest.mark.parametrize(
    ("y", "tag", "shot"), [(21, "posing", False), (21.1, "posing", True), (21, "idle", True)]
)
def test_nobody_near_a_figure_can_be_shot(rule, y, tag, shot):
    s = rule(NO_SHOOTING_NEAR, others=[{"name": "Cal", "side": "Law", "tags": [tag], "at": [15, y]}])
    assert ("deliberate" in s.offered()) is shot
    assert 'is within 3" of the target' in s.game.rules.house_rules["Ours"].text


def test_a_real_table_is_asked_only_about_those_who_fit(rule):
    others = [{"name": "Cal", "side": "Law", "tags": ["posing"]}, {"name": "Dan", "side": "Law"}]
    s = rule(
        NO_SHOOTING_NEAR, others=others, scenario={"table": None}, choices=["Bart", 5, "In the open", "Cal"]
    )
    assert "deliberate" not in s.offered()
    assert [option.label for option in s.script.asked[-1].options] == ["Nobody", "Cal"]


STRANGER = """
from pathlib import Path
from attrs import frozen
from sixgun.core import *

MANIFEST = Manifest(name="rodeo", summary="Ropes.", data=Path(__file__).with_name("rodeo.toml"))

@frozen
class Lassoed(Event):
    "A rope has caught someone."
    type = "lassoed"
    attacker: Figure
    target: Figure
    hits: int

@frozen
class Gossip(Event):
    "There is talk of someone."
    type = "gossip"
    figure: str
"""


@pytest.fixture
def rodeo(write):
    write("rodeo.toml", "[rolls]\nrope = 'To rope a steer.'")
    return load_plugin_file(write("rodeo.py", STRANGER))


def test_an_add_ons_event_has_the_facts_of_its_fields(rule, rodeo):
    when = "when = { hits = 2, range = 5, cover = 'wooden', target = { name = 'Bart' } }"
    s = rule(
        f"on = 'lassoed'\n{when}\nthen = {{ who = 'target', points = 1 }}", plugins=[rodeo], terrain=[FENCE]
    )
    for hits in (1, 2):
        s.game.emit(rodeo.module.Lassoed(s.attacker, s.target, hits))
    assert s.game.state.points == {"Outlaws": 1}


def test_a_field_of_another_type_gives_no_fact(rule, rodeo):
    s = rule("on = 'gossip'\nwhen = { side = 'Law' }\nthen = { say = 'Psst' }", plugins=[rodeo])
    s.game.emit(rodeo.module.Gossip("Abe"))
    assert "gossip has none" in str(s.game.rules.mistakes[0])
    assert "Psst" not in s.text


def test_an_add_ons_roll_has_its_figures_cover_and_a_note_for_the_facts_of_an_attack(rule, rodeo):
    s = rule("roll = 'rope'\nmodifier = 1\nwhen = { cover = 'wooden' }", plugins=[rodeo], terrain=[FENCE])
    assert (has_ours(s, "rope", s.target), has_ours(s, "rope", s.attacker), s.setup.notes) == (
        True,
        False,
        [],
    )
    s = rule("roll = 'rope'\nmodifier = 1\nwhen = { range = 5 }", plugins=[rodeo])
    assert s.game.prepare("rope", s.attacker, about=s.target).steps == 1
    assert "only its plugin can say whether the rope roll has the range" in s.setup.notes[0]
    assert not s.game.rules.mistakes


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        (STEADY + "when = { range = 5 }", "its `when` asks for the range, and the morale roll has none"),
        (STEADY + "unless = { target = { side = 'Law' } }", "its `unless` asks for the target"),
        ("roll = ['shoot', 'morale']\nmodifier = 1\nwhen = { from = 'rear' }", "the morale roll has none"),
        ("roll = 'fight'\nmodifier = 1\nwhen = { cover = 'wooden' }", "the fight roll has none"),
        ("skip = 'shoot'\nwhen = { hit = 'shot' }", "the shoot roll has none"),
        ("forbid = 'reload'\nwhen = { range = 5 }", "the action reload has none"),
        ("roll = 'move'\nreroll = 'failed'", "the move roll neither passes nor fails"),
        (
            "on = 'acted'\nwhen = { action = 'move', range = 5 }\nthen = { points = 1 }",
            "the action move has none",
        ),
        ("on = 'round-ended'\nonce_per = 'game'\neach = true\nthen = { say = 'Hm' }", "is about no figure"),
        ("on = 'down'\nthen = { free_turn = true }", "the figure of down is out of the fight"),
        ("on = 'moved'\nthen = { arrive = true }", "is on the table already"),
    ],
)
def test_a_rule_that_can_never_fire_plays_with_a_warning_and_fails_check(sixgun, write, keys, cause):
    write("club.toml", f"extends = 'no-name'\n[[house_rules]]\nname = 'Ours'\n{keys}")
    checked, listed = sixgun("check", "club.toml"), sixgun("rules", "--variant", "club.toml", "--json")
    message = " ".join(checked.err.split())
    assert (checked.status, listed.status) == (2, 0)
    assert "club.toml: house_rules['Ours']: this can never take effect: " in message
    assert cause in message
    assert cause in listed.out


@pytest.mark.parametrize(
    "keys",
    [
        "roll = ['shoot', 'morale']\nmodifier = 1\nunless = { range = { over = 12 } }",
        "roll = ['shoot', 'fight']\nmodifier = 1\nwhen = { cover = 'none' }",
        "on = 'down'\nthen = [{ clear = 'knocked-out' }, { free_turn = true }]",
    ],
)
def test_a_rule_that_can_fire_is_no_mistake(rule, keys):
    assert rule(keys).setup.notes == []


@pytest.mark.parametrize(
    ("when", "error"),
    [
        ("near = { side = 'Law' }", "when.near: say how near"),
        ("near = { within = 0 }", "when.near.within: it must be more than 0"),
        ("behind = 'hedge'", "when.behind: unknown terrain kind 'hedge'"),
        ("counter = { ammo = 1 }", "when.counter.ammo: unknown counter 'ammo'"),
    ],
)
def test_mistakes_in_facts(rule, when, error):
    with pytest.raises(InputError, match=error):
        rule(f"{STEADY}when = {{ {when} }}")
