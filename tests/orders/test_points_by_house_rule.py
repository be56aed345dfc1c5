"""With no orders, a bot plays for the points and wins that house rules award."""

import pytest

from sixgun import api
from sixgun.core import Kind

WELL = 'zones = [{ name = "Well", circle = [10, 30, 2] }, { name = "Yard", circle = [30, 5, 2] }]\n'
RULE = "[[house_rules]]\nname = 'Ours'\n"
IN_THE_WELL = "on = 'turn-ended'\nwhen.zone = 'Well'\n"
DAN = {"name": "Dan", "side": "Outlaws", "at": [10, 23], "facing": "south", "tags": ["boss"]}


@pytest.mark.parametrize(
    "text",
    [
        f"{RULE}{IN_THE_WELL}then.points = 1",
        f"{RULE}{IN_THE_WELL}then.win = 'Law'",
        f"{RULE}{IN_THE_WELL}then = {{ who = 'Bart', points = -1 }}",
        f"{RULE}on = 'turn-ended'\nunless.zone = 'Well'\nthen.points = -1",
        f"{RULE}on = 'round-ended'\nthen = {{ who = {{ zone = 'Well' }}, points = 1 }}",
        f"{RULE}on = 'round-ended'\nwhen.standing = {{ side = 'Law', zone = 'Well' }}\nthen.win = 'Law'",
        f"{RULE}on = 'round-ended'\nthen = {{ who.zone = 'Well', pick = 'random', points = 1 }}",
        "[[cards]]\nname = 'Rain'\nthen = { who.zone = 'Well', points = 1 }",
        f"""{RULE}{IN_THE_WELL}then.add.water = 1
        [counters.water]
        [[house_rules]]
        name = 'The most water'
        on = 'round-ended'
        then = {{ who = 'all', pick.highest = 'water', points = 1 }}""",
        "[[actions]]\nname = 'Draw'\nwhen.zone = 'Well'\nthen.points = 1",
        f"""{RULE}{IN_THE_WELL}then.table = 'luck'
        [tables.luck]
        die = '2d6'
        rows = [{{ roll = '2-3', then.points = -1 }}, {{ roll = '4+', then.points = 1 }}]""",
        f"""{RULE}{IN_THE_WELL}then.add.water = 1
        [counters.water]
        on = 'side'
        [[house_rules]]
        name = 'Enough'
        on = 'turn-ended'
        when = {{ side = 'Law', counter.water.at_least = 5 }}
        then.win = 'Law'""",
        f"""{RULE}{IN_THE_WELL}then.impose = 'wet'
        [conditions.wet]
        [[house_rules]]
        name = 'Home'
        on = 'turn-ended'
        when = {{ zone = 'Yard', conditions = 'wet' }}
        then.points = 1""",
    ],
)
def test_a_zone_that_leads_to_a_score_is_a_goal(field, text):
    s = field(WELL + text, range=36)
    assert s.goals() == ["the Well"]
    assert s.plan().point[1] > 22


@pytest.mark.parametrize(
    "text",
    [
        "then.points = -1",
        "then.win = 'Outlaws'",
        "then = { who = 'Bart', points = 1 }",
        "when.side = 'Outlaws'\nthen.points = 1",
        "secret = 'Outlaws'\nthen.points = 1",
        "then.end = true",
    ],
)
def test_one_that_scores_for_the_enemy_or_in_secret_is_not(field, text):
    assert field(WELL + RULE + IN_THE_WELL + text).goals() == []


def test_a_rule_that_is_spent_or_switched_off_draws_nobody(field):
    text = f"{WELL}{RULE}{IN_THE_WELL}once_per = 'game'\nthen.points = 1"
    s = field(text, others=[{"name": "Cal", "side": "Law", "at": [10, 30]}])
    s.game.state.switched_off.append("Ours")
    assert s.goals() == []
    s.game.state.switched_off.clear()
    assert s.goals() == ["the Well"]
    s.do("pass", s["Cal"])
    assert s.goals() == []


def test_an_action_that_cannot_be_paid_for_draws_nobody(field):
    action = "[[actions]]\nname = 'Draw'\nwhen.zone = 'Well'\ncosts.pails = 1\nthen.points = 1"
    assert field(f"{WELL}[counters.pails]\nstart = 1\n{action}").goals() == ["the Well"]
    assert field(f"{WELL}[counters.pails]\nstart = 0\n{action}").goals() == []


def test_an_action_that_gives_a_token_is_worth_what_the_token_scores(field):
    dig = "[[actions]]\nname = 'Dig'\nworth = 0\nwhen.zone = 'Yard'\nthen.give = 'Gold'\n"
    gold = "tokens = [{ name = 'Gold', at = [1, 1] }]\n"
    s = field(f"{gold}{WELL}{dig}{RULE}{IN_THE_WELL}when.token = 'Gold'\nthen.points = 1")
    before = s.game.save()
    assert "the Yard" in s.goals()
    assert s.game.save() == before


def test_a_bot_leaves_a_zone_that_costs_points(field):
    s = field(f"zones = [{{ name = 'Well', circle = [10, 18, 3] }}]\n{RULE}{IN_THE_WELL}then.win = 'Outlaws'")
    x, y = s.plan().point
    assert (x - 10) ** 2 + (y - 18) ** 2 > 9


@pytest.mark.parametrize(("points", "target"), [(3, "Dan"), (-3, "Bart")])
@pytest.mark.parametrize("event", ["attack", "attack-ended", "harm", "down"])
def test_a_bounty_or_a_fine_picks_the_target(field, event, points, target):
    text = (
        f"{RULE}on = '{event}'\nwhen.target.tags = 'boss'\nthen = {{ who = 'attacker', points = {points} }}"
    )
    s = field(text, attacker={"words": "pistol", "facing": "north-east"}, others=[DAN | {"words": "pistol"}])
    assert s.plan().attack.target.name == target


@pytest.mark.parametrize(("then", "taken"), [("win = 'Law'", True), ("win = 'Outlaws'", False)])
def test_an_action_is_worth_what_it_scores(field, then, taken):
    s = field(f"[[actions]]\nname = 'Ring'\nworth = {0.1 if taken else 1.5}\nthen.{then}")
    assert (s.plan().name == "ring") is taken


def test_a_token_is_fetched_and_then_taken_to_where_it_scores(field):
    gold = "tokens = [{ name = 'Gold', at = [10, 19] }]\n"
    s = field(f"{gold}{WELL}{RULE}{IN_THE_WELL}when.token = 'Gold'\nthen.points = 1")
    assert (s.goals(), s.plan().name) == (["the Gold"], "pick-up")
    s.do("pick-up")
    assert s.goals() == ["the Well"]


@pytest.mark.parametrize(("event", "leaves"), [("escape", True), ("turn-ended", False)])
def test_a_bot_leaves_by_an_exit_only_if_leaving_scores(field, event, leaves):
    gate = "zones = [{ name = 'Gate', circle = [10, 18, 2], exit = true }]\n"
    when = "" if leaves else "when.zone = 'Gate'\n"
    s = field(f"{gate}{RULE}on = '{event}'\n{when}then.points = 1")
    assert s.plan().name == "escape" if leaves else s.plan().kind is Kind.SHOOT


def test_weighing_changes_nothing(field):
    then = "then = { points = 1, add.water = 'd6', impose = 'dazed' }"
    s = field(f"{WELL}[counters.water]\n{RULE}{IN_THE_WELL}{then}")
    before = s.game.save(), dict(s.game.tally), s.text
    s.plan()
    assert (s.game.save(), dict(s.game.tally), s.text) == before


@pytest.mark.parametrize("variant", ["no-name", "liberty"])
def test_bots_make_for_the_well_and_score(variant):
    def side(name, x):
        return {"name": name, "figures": [{"name": f"{name} hand", "weapons": "pistol", "at": [x, 3]}]}

    rule = {"name": "Draw water", "on": "turn-ended", "when": {"zone": "Well"}, "then": {"points": 1}}
    scenario = {
        "victory": "points",
        "max_rounds": 8,
        "table": {"width": 24, "depth": 24},
        "zones": [{"name": "Well", "circle": [12, 21, 2]}],
        "house_rules": [rule],
        "sides": [side("Drovers", 2), side("Farmers", 22)],
    }
    setup = api.load(scenario, api.Rules(variant))
    assert sum(bool(api.play(setup, seed=seed).game.state.points) for seed in range(4)) >= 3
