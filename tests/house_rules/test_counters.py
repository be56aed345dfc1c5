"""Counters on figures, sides and the game."""

import json
from fractions import Fraction

import pytest

from sixgun.api._playing.rulings import apply_ruling
from sixgun.core import InputError, Ruling
from sixgun.plugins.house_rules.play.counters import count_of, set_count
from sixgun.studies import odds_of

DEPUTY = {"name": "Cal", "side": "Law", "at": [10, 22], "words": "pistol"}
AMMO = "[counters.ammo]\nstart = 2\nmost = 6\n"
GRIT = "[counters.grit]\non = 'side'\nstart = 1\n"
ALARM = "[counters.alarm]\non = 'game'\n"


def action(keys):
    return f"[[actions]]\nname = 'Try'\n{keys}\n"


def counts(play, name, *owners):
    return [count_of(play.game, name, play.game.figures.get(owner, owner)) for owner in owners]


def test_an_add_falls_on_each_figure_and_once_on_each_side_and_the_game(house):
    then = "then = { who = 'all', add = { ammo = 1, grit = 1, alarm = 1 } }"
    play = house(AMMO + GRIT + ALARM + action(then), others=[DEPUTY])
    play.do("try")
    assert counts(play, "ammo", "Abe", "Cal", "Bart") == [3, 3, 3]
    assert counts(play, "grit", "Law", "Outlaws") == [2, 2]
    assert counts(play, "alarm", None) == [1]
    assert "Grit for Law: up 1, making 2." in play.text


@pytest.mark.parametrize(
    ("change", "dice", "left"),
    [
        ("add = { ammo = 9 }", [], 6),
        ("add = { ammo = -9 }", [], 0),
        ("set = { ammo = 5 }", [], 5),
        ("add = { ammo = 'd6' }", [3], 5),
        ("add = { ammo = '-d6' }", [1], 1),
        ("set = { ammo = '2d6' }", [1, 3], 4),
    ],
)
def test_a_count_changes_within_its_bounds(house, change, dice, left):
    play = house(AMMO + action(f"then = {{ {change} }}"), dice=dice)
    play.do("try")
    assert counts(play, "ammo", "Abe", "Bart") == [left, 2]


def test_the_games_counter_needs_no_figure(house):
    rule = "[[house_rules]]\nname = 'Alarm'\non = 'round-started'\nthen = { add = { alarm = 2 } }"
    assert house(ALARM + rule).view().describe()[-1] == "Alarm: 2."


def test_an_action_is_offered_only_while_its_cost_can_be_paid(house):
    play = house(AMMO + GRIT + action("costs = { ammo = 1, grit = 1 }\nthen = { say = 'Done' }"))
    assert play.offer("try").label == "Try (Ammo -1, Grit -1)"
    play.do("try")
    assert counts(play, "ammo", "Abe") + counts(play, "grit", "Law") == [1, 0]
    assert "try" not in play.offered()
    assert "try" in play.offered(play.target)


@pytest.mark.parametrize(
    ("wanted", "offered"), [("ammo = 2", True), ("grit = '2+'", False), ("alarm = 0", True)]
)
def test_a_when_tests_a_counter(house, wanted, offered):
    play = house(
        AMMO + GRIT + ALARM + action(f"when = {{ counter = {{ {wanted} }} }}\nthen = {{ say = 'x' }}")
    )
    assert ("try" in play.offered()) is offered


def test_a_game_master_sets_a_counter(house):
    play = house(GRIT)
    apply_ruling(play.game, Ruling(do="effect", name="set", value="{ grit = 5 }", figure="Bart"))
    assert counts(play, "grit", "Law", "Outlaws") == [1, 5]


def test_a_counter_that_is_switched_off_stays_as_it_is_and_costs_nothing(house):
    play = house(AMMO + action("costs = { ammo = 3 }\nthen = { add = { ammo = 1 } }"))
    play.game.state.switched_off.append("Ammo (counter)")
    play.do("try")
    assert counts(play, "ammo", "Abe") == [2]


def test_a_description_does_not_hide_the_cost(house):
    play = house(GRIT + action("description = 'Dig deep.'\ncosts = { grit = 1 }\nthen = { say = 'Done' }"))
    assert play.game.rules.house_rules["Try"].text == "Dig deep. The figure pays 1 of its side's grit."


def sides(law=None, abe=None):
    figures = [{"name": "Abe", "at": [5, 5], "counters": abe or {}}, {"name": "Cal", "at": [5, 9]}]
    return {
        "sides": [
            {"name": "Law", "counters": law or {}, "figures": figures},
            {"name": "Outlaws", "figures": [{"name": "Bart", "at": [9, 5]}]},
        ]
    }


def test_a_scenario_gives_a_figure_or_a_side_its_own_start(house):
    play = house(AMMO + GRIT, scenario=sides({"Grit": 4, "ammo": 3}, {"ammo": 6}))
    assert counts(play, "ammo", "Abe", "Cal", "Bart") == [6, 3, 2]
    assert counts(play, "grit", "Law", "Outlaws") == [4, 1]


@pytest.mark.parametrize(
    ("starts", "error"),
    [
        (sides(abe={"amo": 1}), r"figures\['Abe'\].counters: .*'amo'.*ammo"),
        (sides(abe={"ammo": 7}), "counters.ammo: Ammo goes from 0 to 6, so it cannot be 7"),
        (sides(abe={"grit": 1}), "it is a counter on the side; give it on the side"),
        (sides({"alarm": 1}), r"sides\['Law'\].counters.alarm: it is a counter on the game"),
    ],
)
def test_a_wrong_start_is_refused(house, starts, error):
    with pytest.raises(InputError, match=error):
        house(AMMO + GRIT + ALARM, scenario=starts)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("[counters.x]\nmost = 0", "counters.x.most: it must be more than `least`"),
        ("[counters.x]\nmost = 3\nstart = 4", "counters.x.start: X goes from 0 to 3"),
        (action("then = { add = { ammo = 1 } }"), r"there is no counter 'ammo'; a \[counters.NAME\]"),
        (AMMO + action("then = { add = 1 }"), "then.add: expected counters"),
        (AMMO + action("then = { add = { ammo = 0 } }"), "adding 0 does nothing"),
        (AMMO + action("then = { add = { ammo = 'dx' } }"), "then.add.ammo: expected dice"),
        (AMMO + action("then = { set = { ammo = 7 } }"), "cannot be 7"),
        (AMMO + action("costs = { ammo = 7 }\nthen = { say = 'x' }"), "costs.ammo: expected 1 to 6"),
        (GRIT + "[[cards]]\nname = 'C'\nwhen.counter.grit = 1\nthen = { end = true }", "when.counter"),
        (AMMO + action("when.counter.amo = 1\nthen = { end = true }"), "'amo'.*ammo"),
        (AMMO + "[[cards]]\nname = 'C'\nthen = { add = { ammo = 1 } }", "there is no one figure here"),
    ],
)
def test_a_mistake_is_named(house, text, error):
    with pytest.raises(InputError, match=error):
        house(text)


@pytest.fixture
def secret(house):
    text = f"{AMMO}secret = true\n{GRIT}secret = true\n{ALARM}secret = true\n"
    then = "then = { add = { ammo = 'd4', grit = 76, alarm = 88 } }"
    play = house(text + action(then), scenario=sides(abe={"ammo": 1}), cards=["4"])
    play.do("try")
    return play


def test_a_secret_count_is_told_and_shown_only_to_its_own_side(secret):
    assert "Ammo for Abe: up 4, making 5.\nGrit for Law: up 76, making 77." in secret.seen_by("Law")
    assert secret.seen_by("Outlaws").endswith("Abe chooses Try.")
    assert "Alarm" in secret.text
    assert "Alarm" not in secret.seen_by("Law")
    assert secret.view("Law").describe() == ["Grit for Law: 77."]
    theirs = secret.view("Outlaws").snapshot()
    counters = theirs["plugins"]["house-rules"]["counters"]
    assert [list(each.get("counts", ())) for each in counters.values()] == [["Bart"], ["Outlaws"], []]
    assert "ammo" not in json.dumps(theirs["figures"])


@pytest.mark.parametrize(("secrecy", "dice"), [("false", 1), ("true", 3)])
def test_odds_take_a_count_that_the_side_does_not_know_to_be_at_its_start(house, secrecy, dice):
    rule = "[[house_rules]]\nname = 'Wily'\nroll = 'shoot'\nmodifier = -2\nwhen.target.counter.ammo = 5"
    play = house(f"{AMMO}secret = {secrecy}\n{rule}")
    set_count(play.game, "ammo", play.target, 5)
    assert odds_of(play.game, play.offer("deliberate")).to_hit == 1 - Fraction(5, 6) ** dice
    assert counts(play, "ammo", "Bart") == [5]


def test_counts_are_saved_with_their_secrecy(secret):
    saved = json.loads(json.dumps(secret.game.save()))
    secret.game.restore(saved)
    assert counts(secret, "ammo", "Abe") + counts(secret, "alarm", None) == [5, 88]
    assert secret.view("Outlaws").describe() == ["Grit for Outlaws: 1."]


def test_a_hidden_figures_count_is_hidden_with_it(house):
    text = AMMO + action("then = { who = 'all', add = { ammo = 1 } }")
    bushes = [{"kind": "building", "rect": [30, 10, 8, 8], "doors": [[30, 14]]}]
    play = house(text, add=["hiding"], target={"hidden": True, "at": [34, 12]}, terrain=bushes)
    play.do("try")
    assert "Ammo for Bart" in play.seen_by("Outlaws")
    assert "Ammo for Bart" not in play.seen_by("Law")
    assert list(play.view().snapshot()["plugins"]["house-rules"]["counters"]["ammo"]["counts"]) == ["Abe"]


def test_a_secret_count_stays_with_its_own_side_when_another_runs_the_figure(house):
    play = house(f"{AMMO}secret = true\n" + action("then = { who = 'Bart', controller = 'figure' }"))
    play.do("try")
    assert not play.game.start_turn(play.target)
    known = {
        side: list(play.view(side).snapshot()["plugins"]["house-rules"]["counters"]["ammo"]["counts"])
        for side in play.game.sides
    }
    assert known == {"Law": ["Abe"], "Outlaws": ["Bart"]}
