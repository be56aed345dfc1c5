"""A game master's rulings: what each does, and that it is in the record like any other move."""

import pytest

from sixgun.api import Answer, InputError, Rules, load, resume, start, verify
from sixgun.core import BROKEN, Ruling, Severity, Wound

pytestmark = pytest.mark.rule("CO-32")

SCENARIO = {
    "table": {"width": 24, "depth": 12},
    "terrain": [{"kind": "tree", "circle": [12, 2, 1]}],
    "house_rules": [{"name": "Steady", "roll": "shoot", "modifier": 1}],
    "sides": [
        {
            "name": "Law",
            "figures": [
                {"name": "Abe", "weapons": "pistol", "at": [4, 6]},
                {"name": "Cal", "weapons": "rifle", "at": [2, 2], "reserve": True},
            ],
        },
        {
            "name": "Outlaws",
            "figures": [{"name": n, "weapons": "pistol", "at": [20, y]} for n, y in ("B4", "D8")],
        },
    ],
}


@pytest.fixture(params=["no-name", "liberty", "exodus"])
def match(request, tmp_path):
    setup = load(SCENARIO, Rules(request.param))
    made = start(setup, seed=3, humans=["Law", "Outlaws"], record=tmp_path / "game.jsonl")
    made.advance()
    return made


def rule(match, do, **fields):
    match.overrule(Ruling(do=do, **fields))
    match.advance()
    return match.game.figures.get(fields.get("figure"))


def shot_steps(match):
    game = match.game
    return {m.label: m.steps for m in game.prepare("shoot", game.figures["Abe"]).modifiers}


def test_a_figure_is_moved_and_turned_but_not_into_a_tree(match):
    abe = rule(match, "move", figure="Abe", at=(9, 9), facing=180)
    assert (abe.at, abe.facing) == ((9, 9), 180)
    assert match.game.space.distance(rule(match, "move", figure="Abe", at=(12, 2)), (12, 2)) >= 1.3


def test_wounds_conditions_and_guns_are_changed(match):
    assert rule(match, "wound", figure="Abe", name="serious", location="legs").wounds == [
        Wound(Severity.SERIOUS, "legs")
    ]
    assert rule(match, "heal", figure="Abe").wounds == []
    assert rule(match, "impose", figure="B", name="Knocked down").conditions == ["knocked-down"]
    assert rule(match, "clear", figure="B", name="knocked-down").conditions == []
    assert rule(match, "gun", figure="Abe", name="jammed").weapons[0].state == "jammed"


def test_a_house_rule_is_switched_off_and_on(match):
    rule(match, "switch-off", rule="steady")
    assert "Steady" not in shot_steps(match)
    rule(match, "switch-on", rule="Steady")
    assert shot_steps(match)["Steady"] == 1


def test_a_modifier_is_for_the_next_roll_only(match):
    rule(match, "modifier", figure="Abe", name="shoot", number=-2, label="sun in his eyes")
    assert shot_steps(match)["sun in his eyes"] == -2
    match.game.listener = None
    match.game.report(match.game.prepare("shoot", match.game.figures["Abe"]), "a shot")
    assert "sun in his eyes" not in shot_steps(match)


def test_points_and_calling_time(match):
    rule(match, "points", side="Outlaws", number=2)
    rule(match, "end")
    assert (match.outcome.winners, match.outcome.unfinished) == (("Outlaws",), False)
    assert verify(match.record).difference is None


def test_latecomers_and_a_turncoat_play_on_and_the_record_holds_it_all(match):
    assert rule(match, "arrive", figure="Cal").at == (2, 2)
    rule(match, "arrive", figure="Eve", side="Outlaws", name="legend", weapons=("rifle",), at=(22, 11))
    rule(match, "side", figure="D", side="Law")
    assert [figure.name for figure in match.game.actors("Law")] == ["Abe", "Cal", "D"]
    for _ in range(25):
        if match.advance():
            where = match.pending.options[0].where
            match.answer(Answer(0, where and (12, 8)))
    assert match.game.figures["Eve"].class_ == "legend"
    assert verify(match.record).difference is None
    assert resume(match.record).game.figures["D"].side == "Law"


def test_a_morale_test_is_called():
    match = start(load(SCENARIO, Rules(options={"no-name-nerve": {"winning": 0}})), seed=3, humans=["Law"])
    match.advance()
    for _ in range(3):
        rule(match, "wound", figure="Abe", name="serious")
    assert BROKEN in rule(match, "morale", figure="Abe").conditions


def test_undo_takes_a_ruling_back(match):
    rule(match, "move", figure="Abe", at=(9, 9))
    assert match.undo()
    match.advance()
    assert match.game.figures["Abe"].at == (4, 6)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"do": "move", "figure": "Abee", "at": (1, 1)}, "did you mean 'Abe'"),
        ({"do": "move", "figure": "Cal", "at": (1, 1)}, "Cal is not on the table"),
        ({"do": "heal", "figure": "Abe"}, "no such wound"),
        ({"do": "arrive", "figure": "Eve", "side": "Law"}, "say where Eve is to stand"),
        ({"do": "points", "number": 1}, "say which side"),
    ],
)
def test_one_that_cannot_be_done_changes_nothing(match, fields, message):
    before = list(match.log), match.pending.prompt
    with pytest.raises(InputError, match=message):
        match.overrule(Ruling(**fields))
    assert (match.log, match.advance().prompt) == before
    assert resume(match.record).log == before[0]


def test_it_waits_for_an_action_to_be_over():
    match = start(load(SCENARIO), seed=3, humans=["Law", "Outlaws"])
    while not any(option.name == "reposition" for option in match.advance().options):
        match.answer(Answer())
    index = [option.name for option in match.pending.options].index("reposition")
    match.answer(Answer(index, (12, 8)))
    match.advance()
    with pytest.raises(InputError, match="between actions"):
        match.overrule(Ruling(do="end"))


@pytest.mark.parametrize("seed", range(6))
def test_the_card_that_had_come_up_comes_up_again(seed, tmp_path):
    match = start(load(SCENARIO), seed=seed, humans=["Law", "Outlaws"], record=tmp_path / "game.jsonl")
    asked = match.advance().prompt
    rule(match, "arrive", figure="Cal")
    assert match.pending.prompt == asked
    assert verify(match.record).difference is None


def test_neither_a_ruling_nor_a_house_rule_puts_a_figure_on_no_horse():
    match = start(load(SCENARIO, Rules(add=["mounted"])), seed=3, humans=["Law"])
    match.advance()
    with pytest.raises(InputError, match="only its own rules"):
        match.overrule(Ruling(do="impose", figure="Abe", name="mounted"))
    with pytest.raises(InputError, match="only its own rules"):
        load(SCENARIO | {"actions": [{"name": "Up", "then": {"impose": "mounted"}}]}, Rules(add=["mounted"]))


def test_a_wound_s_place_is_read_in_any_case_and_it_can_cost_an_arm(match):
    abe = rule(match, "wound", figure="Abe", name="serious", location=" Right  Arm", loses="right arm")
    assert (abe.wounds, abe.arms) == ([Wound(Severity.SERIOUS, "right arm")], ["left arm"])
    assert rule(match, "heal", figure="Abe").arms == ["right arm", "left arm"]


PAWS = """
    @hookimpl
    def wound_locations(): return {"snout": [], "hind paw": ["move"]}
"""


def test_healing_a_wound_gives_back_only_what_the_damage_provider_says_it_could_cost(plugin):
    match = start(load(SCENARIO, Rules(plugins=[plugin("paws", PAWS)])), seed=3, humans=["Law", "Outlaws"])
    rule(match, "wound", figure="Abe", name="light", location="snout")
    rule(match, "wound", figure="Abe", name="serious", location="hind paw", loses="move")
    rule(match, "wound", figure="Abe", name="light", location="snout")
    assert "move" in rule(match, "heal", figure="Abe", number=0).cannot
    abe = rule(match, "heal", figure="Abe", number=0)
    assert (abe.cannot, abe.wounds) == ({}, [Wound(Severity.LIGHT, "snout")])


@pytest.mark.parametrize("location", ["legs", "left shin", "chest", None])
def test_a_lame_figure_walks_again_when_that_wound_is_healed_and_not_another(match, location):
    for where, severity, loses in [("head", "light", None), (location, "serious", "move")] * 2:
        rule(match, "wound", figure="Abe", name=severity, location=where, loses=loses)
    rule(match, "heal", figure="Abe", number=3)
    assert "move" in rule(match, "heal", figure="Abe", number=0).cannot
    abe = rule(match, "heal", figure="Abe", number=0)
    assert (abe.cannot, abe.wounds) == ({}, [Wound(Severity.LIGHT, "head")])


def test_a_limb_comes_back_with_the_last_wound_that_could_have_cost_it():
    match = start(load(SCENARIO), seed=3, humans=["Law", "Outlaws"])
    for _ in range(2):
        rule(match, "wound", figure="Abe", name="serious", location="right arm", loses="right arm")
    assert rule(match, "heal", figure="Abe").arms == ["left arm"]
    assert rule(match, "heal", figure="Abe").arms == ["right arm", "left arm"]


def test_undo_after_two_rulings_keeps_the_card_that_had_come_up(tmp_path):
    match = start(load("main-street"), seed=1, humans=["Law"], record=tmp_path / "game.jsonl")
    while "Deputy Webb" not in match.advance().prompt:
        match.answer(Answer())
    logs = [list(match.log)]
    rule(match, "morale", figure="The Clerk")
    logs.append(list(match.log))
    rule(match, "gun", figure="Old Tom", name="empty")
    match = resume(match.record)
    for before in reversed(logs):
        assert match.undo()
        assert ("Deputy Webb" in match.advance().prompt, match.log) == (True, before)


def test_any_effect_can_be_ruled_and_is_recorded_and_undone(match):
    assert rule(match, "effect", figure="Abe", name="place", value="[9, 9]").at == (9, 9)
    rule(match, "effect", figure="Abe", name="Modifier", value="{ shoot = 2 }", label="a rest")
    assert shot_steps(match)["a rest"] == 2
    assert rule(match, "effect", figure="Cal", name="arrive").present
    rule(match, "effect", figure="B", name="controller", value="law")
    assert "B is run by Law." in resume(match.record).view("Law").describe()
    assert verify(match.record).difference is None
    assert match.undo()
    assert "B is run by Law." not in match.view("Law").describe()


BRANDS = """
    def brand(game, figure, value: int): figure.tags.append(f"brand {value}")
    MANIFEST = Manifest(name="brands", effects=(brand,))
"""


def test_a_stranger_s_effect_and_a_secret_counter_can_be_ruled(plugin):
    scenario = SCENARIO | {"counters": {"loyalty": {"secret": True}}}
    match = start(
        load(scenario, Rules(plugins=[plugin("brands", BRANDS)])), seed=3, humans=["Law", "Outlaws"]
    )
    assert rule(match, "effect", figure="Abe", name="brand", value="7").tags == ["brand 7"]
    rule(match, "effect", figure="Abe", name="add", value="{ loyalty = 4 }")
    told = {side: " ".join(line.text for line in match.lines(side)).lower() for side in ("Law", "Outlaws")}
    assert ("loyalty" in told["Law"], "loyalty" in told["Outlaws"]) == (True, False)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"name": "plaice"}, "did you mean 'place'"),
        ({"name": "give", "figure": "Abe", "value": "Gold"}, "unknown effect 'give'"),
        ({"name": "dies", "figure": "Abe"}, "only between a campaign"),
        ({"name": "place", "value": "[1, 1]"}, "say which figure"),
        ({"name": "place", "figure": "Abe", "value": "Jail"}, "place: unknown zone 'Jail'"),
        ({"name": "place", "figure": "Abe", "value": "[1,"}, "is no value"),
        ({"name": "place", "figure": "Abe", "value": "[nan, 1]"}, "sensible size"),
        ({"name": "follow", "figure": "Abe", "value": "attacker"}, "there is no attacker"),
        ({"name": "arrive", "figure": "Abe"}, "Abe is in the game already"),
        ({"name": "hit", "figure": "Abe", "value": "false"}, "does nothing"),
        ({"name": "end", "figure": "Abe"}, "about no one figure"),
    ],
)
def test_an_effect_that_cannot_be_ruled_says_why(fields, message):
    match = start(load(SCENARIO), seed=3, humans=["Law", "Outlaws"])
    before = match.advance().prompt, list(match.log)
    with pytest.raises(InputError, match=message):
        match.overrule(Ruling(do="effect", **fields))
    assert (match.advance().prompt, match.log) == before
