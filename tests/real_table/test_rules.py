"""House rules that need a position, and the add-ons that whole games seldom reach, at a real table."""

import pytest

from sixgun.core import DAZED, Severity, Wound

CAL = {"name": "Cal", "side": "Outlaws", "words": "pistol"}
ELI = {"name": "Eli", "side": "Law", "words": "pistol"}
PLAIN = ["Bart", 5, "In the open"]


def roll_for(s, words="deliberate"):
    return s.game.prepare("shoot", s.attacker, attack=s.offer(words).attack)


@pytest.mark.parametrize(
    ("when", "fits", "does_not"),
    [
        ({"range": {"over": 6}}, ["Bart", 7, "In the open"], ["Bart", 6, "In the open"]),
        ({"cover": "solid"}, ["Bart", 5, "Solid: low"], ["Bart", 5, "Wooden: low"]),
        ({"from": "rear"}, ["Bart", 5, "From the rear", "In the open"], PLAIN),
        ({"zone": "Yard"}, [*PLAIN, "Yes"], [*PLAIN, "No"]),
        ({"target": {"zone": "Yard"}}, [*PLAIN, "Yes"], [*PLAIN, "No"]),
    ],
)
def test_a_house_rule_goes_by_the_answers(table, when, fits, does_not):
    rule = {"name": "Ours", "roll": "shoot", "modifier": 2, "when": when}
    scenario = {"zones": [{"name": "Yard"}], "house_rules": [rule]}
    assert [roll_for(table(scenario=scenario, choices=each)).steps for each in (fits, does_not)] == [2, 0]


def test_a_house_rule_asks_who_is_within_reach_of_those_whom_it_could_affect(table):
    then = {"who": "target", "within": 2.5, "only": {"side": "Outlaws"}, "impose": "dazed"}
    rule = {"name": "Ours", "on": "harm", "then": then}
    others = [CAL, CAL | {"name": "Dan"}, ELI]
    s = table(scenario={"house_rules": [rule]}, others=others, drop=["no-name-nerve"], choices=["Cal"])
    s.hit(severity=Severity.LIGHT, location="chest")
    assert s.questions()[0] == 'Who is within 2.5" of Bart?'
    assert [option.label for option in s.script.asked[0].options] == ["Nobody", "Cal", "Dan"]
    assert [DAZED in s[name].conditions for name in ("Cal", "Dan", "Eli")] == [True, False, False]


@pytest.mark.parametrize(
    ("rule", "staging", "roll", "answer", "near", "far"),
    [
        (
            "UN-15",
            {"add": ["deputy"], "attacker": "deputy", "others": [ELI | {"tags": ["marshal"]}]},
            "grit",
            "Eli",
            1,
            0,
        ),
        ("LE-2", {"add": ["leaders"], "others": [ELI | {"words": "bossman"}]}, "morale", "Eli", 3, 1),
        ("SK-1", {"add": ["skills"], "target": "terrifying"}, "morale", "Bart", -1, 0),
    ],
)
def test_a_roll_depends_on_who_is_near(table, rule, staging, roll, answer, near, far):
    for choice, steps in ((answer, near), ("Nobody", far)):
        s = table(**staging, choices=[choice])
        assert sum(m.steps for m in s.game.prepare(roll, s.attacker).modifiers if m.rule == rule) == steps


@pytest.mark.rule("UN-13")
@pytest.mark.parametrize(("nearer", "may"), [(["Cal", 9, "In the open"], False), (["Nobody"], True)])
def test_target_priority(table, nearer, may):
    choices = ["Bart", 13, "In the open", *nearer]
    s = table(
        add=["target-priority"], attacker="rifle", target="target-priority", others=[CAL], choices=choices
    )
    assert ("deliberate" in s.offered()) is may


@pytest.mark.rule("UN-16")
def test_a_finisher(table):
    s = table("exodus", attacker="finisher sabre", choices=["Bart"], dice=[6, 10, 2])
    s.target.conditions.append(DAZED)
    s.do("fight")
    assert s.game.tally["UN-16"]


@pytest.mark.rule("UN-17")
def test_a_gambler(table):
    s = table("exodus", attacker="gambler", cards=["5", "1", "2", "5"], choices=["gamble"])
    s.step(2)
    assert s.script.asked[-1].prompt == "What does Abe do, with 5 points?"


@pytest.mark.rule("FU-1")
def test_a_fumble_hits_whoever_is_said_to_be_nearest(table):
    choices = [*PLAIN, "Eli"]
    s = table(add=["fumbles"], others=[ELI], choices=choices, dice=[1, 1, 1, 1, 2, 2, 2, 1, 1])
    s.do("blaze")
    assert "straight at Eli" in s.text


@pytest.mark.rule("CA-7")
def test_a_doctor(table):
    doc = {"name": "Doc", "side": "Outlaws", "tags": ["doctor"]}
    s = table(add=["campaign"], drop=["no-name-nerve"], others=[doc], dice=[5])
    s.hit(severity=Severity.SERIOUS, location="right arm")
    s.do("treat", s["Doc"])
    assert s.target.wounds == [Wound(Severity.LIGHT, "right arm")]


@pytest.mark.rule("LU-2")
def test_a_figure_that_starts_anywhere(table):
    s = table(add=["line-up"], attacker={"anywhere": True})
    assert "Place Abe at random." in s.text


@pytest.mark.rule("SK-1")
@pytest.mark.parametrize(("inches", "action"), [(5, "close-in"), (1, "fight")])
def test_a_wildman_closes_and_then_fights(table, inches, action):
    s = table(add=["skills"], attacker="wildman knife", choices=["Bart", inches])
    assert {"close-in", "fight"} & set(s.offered()) == {action}


@pytest.mark.rule("HI-5")
@pytest.mark.parametrize(("answers", "found"), [(["Nobody"], False), (["Bart"], True)])
def test_a_hidden_figure_is_found_by_contact(table, answers, found):
    s = table(add=["hiding"], target={"words": "pistol", "hidden": True}, choices=answers)
    s.game.move(s.attacker, s.game.space.route(s.attacker, None, 5))
    assert s.game.concealed(s.target, "Law") is not found


@pytest.mark.rule("HI-5")
def test_one_who_hides_in_the_open_is_seen_by_an_enemy_who_comes_into_sight(table):
    s = table(add=["hiding"], target={"words": "pistol", "hidden": True}, choices=["unseen", "Yes"])
    for figure, hidden in ((s.target, True), (s.attacker, False)):
        s.game.move(figure, s.game.space.route(figure, None, 5))
        assert s.game.concealed(s.target, "Law") is hidden
