"""Each kind of objective, what it is worth, and bots that play for it."""

import pytest

from sixgun.api import Rules, load
from sixgun.api._internal import bot_game
from sixgun.core import Severity, hookspecs

pytestmark = pytest.mark.rule("CO-31")

YARD = "zones = [{ name = 'Yard', rect = [6, 19, 12, 4] }]\n"
CAL = {"name": "Cal", "side": "Outlaws", "at": [30, 30], "tags": "boss"}
ELI = {"name": "Eli", "side": "Rustlers", "at": [40, 5]}


def step_to(play, figure, point):
    play.do("reposition", figure, at=point)


def points(play):
    return [line for line in play.view().describe() if line.startswith("Points")]


def test_putting_down_all_the_named_wins(staged, outcome):
    aim = "objectives = [{ side = 'Law', put_down = ['Bart', 'Cal'], wins = true }]"
    play = staged(aim, others=[CAL, ELI])
    play.hit(severity=Severity.DEAD)
    assert outcome(play) is None
    play.hit(play["Cal"], severity=Severity.DEAD)
    assert (outcome(play).winners, play.game.state.outcome.why) == (("Law",), "they put down Bart and Cal")


def test_a_bounty_that_is_open_to_all_goes_to_whoever_earns_it(staged):
    play = staged("objectives = [{ put_down.tags = 'boss', points = 3 }]", others=[CAL, ELI])
    play.hit(severity=Severity.DEAD)
    play.hit(play["Cal"], severity=Severity.DEAD, source=play["Eli"])
    assert points(play) == ["Points for Rustlers: 3."]


@pytest.mark.parametrize(("killed", "winners"), [(False, ("Outlaws",)), (True, ())])
def test_protecting_a_figure_is_judged_at_the_end(staged, outcome, killed, winners):
    play = staged(
        "max_rounds = 1\nobjectives = [{ side = 'Outlaws', protect = 'Cal', wins = true }]", others=[CAL]
    )
    play.hit(play["Cal"], severity=Severity.DEAD if killed else Severity.GRAZE)
    assert outcome(play).winners == winners


def test_reaching_a_zone_scores_once_for_each_figure(staged):
    play = staged(f"{YARD}objectives = [{{ reach = 'Yard', points = 2 }}]")
    for point in ((10, 18.9), (10, 20), (10, 21)):
        step_to(play, play.attacker, point)
    assert points(play) == ["Points for Law: 2."]


def test_leaving_is_only_for_the_side_that_is_sent_that_way(staged, outcome):
    play = staged(f"{YARD}objectives = [{{ side = 'Law', leave = 'Yard', who = 'Abe', wins = true }}]")
    step_to(play, play.attacker, (10, 20))
    step_to(play, play.target, (15, 20))
    assert "escape" not in play.offered(play.target)
    play.do("escape")
    assert outcome(play).winners == ("Law",)


def test_a_zone_is_held_only_with_no_enemy_in_it(staged, outcome):
    play = staged(f"{YARD}objectives = [{{ hold = 'Yard', count = 2, wins = true }}]")
    step_to(play, play.attacker, (10, 20))
    assert outcome(play) is None
    step_to(play, play.target, (15, 20))
    assert outcome(play) is None
    step_to(play, play.target, (15, 18))
    assert outcome(play).winners == ("Law",)


def test_a_token_counts_when_its_zone_opens(staged, outcome):
    text = """
        zones = [{ name = "Train", rect = [8, 16, 4, 4], opens = { round = 2 } }]
        tokens = [{ name = "Gold", at = [11, 18] }]
        objectives = [{ carry = "Gold", to = "Train", wins = true }]
    """
    play = staged(text)
    play.do("pick-up")
    assert outcome(play) is None
    assert outcome(play).winners == ("Law",)


LOOT = """
    zones = [{ name = "Trail", rect = [8, 16, 4, 4], exit = true }]
    tokens = [{ name = "Gold", count = 2, carried_by = "Abe" }]
    objectives = [{ carry = "Gold", points = 1 }]
"""


@pytest.mark.rule("CO-30")
@pytest.mark.parametrize(("victory", "winner"), [("points", "Law"), ("last side", "Outlaws")])
def test_points_win_even_for_a_side_that_has_gone_only_if_the_scenario_says(staged, outcome, victory, winner):
    play = staged(LOOT, scenario={"victory": victory})
    play.do("escape")
    assert outcome(play).winners == (winner,)


def test_the_side_that_holds_the_field_has_what_is_left_on_it(staged, outcome):
    play = staged(LOOT, scenario={"victory": "points"})
    play.hit(play.attacker, severity=Severity.DEAD)
    assert outcome(play).winners == ("Outlaws",)
    assert points(play) == ["Points for Outlaws: 2."]


def test_opening_a_lock_wins_for_a_side_and_its_allies(staged, outcome):
    text = """
        locks = [{ name = "Safe", at = [11, 18], opens_on = 2 }]
        objectives = [{ open = "Safe", wins = true }]
    """
    play = staged(text, dice=[2], others=[ELI])
    play.game.sides["Rustlers"].allies.append("Law")
    play.do("unlock")
    assert outcome(play).winners == ("Law", "Rustlers")


def test_allies_add_their_points_together(staged, outcome):
    then = "[{ who = 'all', points = 2 }, { who = 'Bart', points = 1 }]"
    rule = f"{{ name = 'Pay', on = 'round-ended', then = {then} }}"
    play = staged(f"max_rounds = 1\nhouse_rules = [{rule}]", others=[ELI])
    play.game.sides["Law"].allies.append("Rustlers")
    play.game.sides["Rustlers"].allies.append("Law")
    assert outcome(play).winners == ("Law", "Rustlers")
    assert "The points are Law 2, Outlaws 3 and Rustlers 2." in play.text


def test_tokens_and_points_are_a_campaign_s_loot(staged):
    play = staged(LOOT)
    play.do("escape")
    loot = [play.game.hooks.each(hookspecs.count_loot, play.game, side) for side in ("Law", "Outlaws")]
    assert loot == [[{"points": 2}, {"Gold": 2}], [{}, {}]]


def test_a_rider_gets_down_to_fetch_a_token():
    sides = [
        {"name": "Thief", "figures": [{"name": "Abe", "at": [4, 9], "mounted": True}]},
        {"name": "Owner", "figures": [{"name": "Bart", "at": [56, 4]}]},
    ]
    scenario = {
        "table": {"width": 60, "depth": 20},
        "terrain": [{"kind": "building", "rect": [54, 2, 4, 4]}],
        "zones": [{"name": "Road", "rect": [0, 0, 2, 20]}],
        "tokens": [{"name": "Cash", "at": [24, 9]}],
        "objectives": [{"side": "Thief", "carry": "Cash", "to": "Road", "wins": True}],
        "sides": sides,
    }
    setup = load(scenario, Rules("wilderness"))
    assert {bot_game(setup, seed).run().winners for seed in range(4)} == {("Thief",)}


def test_surviving(staged, outcome):
    play = staged("objectives = [{ side = 'Outlaws', survive.round = 3, wins = true }]")
    assert [outcome(play), outcome(play)] == [None, None]
    assert outcome(play).winners == ("Outlaws",)


def test_a_secret_objective_is_told_only_to_its_side(staged):
    aim = "objectives = [{ side = 'Law', put_down = ['Bart', 'Cal'], wins = true, secret = true }]"
    play = staged(aim, others=[CAL])
    play.hit(severity=Severity.DEAD)
    assert "1 of 2" in play.seen_by("Law")
    known = play.seen_by("Outlaws") + repr(play.view("Outlaws").snapshot())
    assert "put down" not in known.lower()


def test_only_step_until_the_first_shot():
    game = bot_game(load("high-noon"), 1)
    kane = game.figures["Marshal Kane"]
    assert {offer.name for offer in game.offers(kane) if offer.kind != "shoot"} == {"pass", "step"}
    game.state.first_shot = True
    assert {"move", "aim"} <= {offer.name for offer in game.offers(kane)} - {"step"}


def test_a_step_goes_no_farther_than_it_may(staged):
    play = staged("actions = [{ name = 'Edge', then.step = 2 }]", choices=[("step", (10, 30))])
    play.do("edge")
    assert play.attacker.at == (10, 20)


@pytest.mark.parametrize("variant", ["no-name", "liberty", "liberty-2013", "exodus"])
def test_a_bot_finds_its_way_into_a_building_and_out_with_the_loot(variant):
    scenario = {
        "max_rounds": 30,
        "table": {"width": 60, "depth": 20},
        "terrain": [
            {"kind": "building", "rect": [10, 6, 6, 6], "doors": [[16, 9]]},
            {"kind": "building", "rect": [54, 2, 4, 4]},
        ],
        "zones": [{"name": "Road", "rect": [0, 0, 2, 20]}],
        "tokens": [{"name": "Cash"}],
        "locks": [{"name": "Safe", "at": [11, 9], "opens_on": 3, "holds": "Cash"}],
        "objectives": [{"side": "Thief", "carry": "Cash", "to": "Road", "wins": True}],
        "sides": [
            {"name": "Thief", "figures": [{"name": "Abe", "at": [4, 9]}]},
            {"name": "Owner", "figures": [{"name": "Bart", "at": [56, 4]}]},
        ],
    }
    assert bot_game(load(scenario, Rules(variant)), 1).run().winners == ("Thief",)
