"""No rule calls `appraise` or `goals`. Only a player may, while it makes a decision."""

from collections import Counter

from attrs import evolve

from sixgun.api import Rules, Setup
from sixgun.api._internal import bot_game
from sixgun.core import Catalog
from sixgun.files._internal import Library
from sixgun.testing._internal import with_all_add_ons

CATALOG = Catalog.installed()
BASES = [
    ("fate-deck", "no-name-shooting", "no-name-wounds", "no-name-nerve"),
    ("liberty-cards", "liberty-combat", "liberty-hits", "yeller"),
    ("liberty-cards", "no-name-shooting", "one-wound", "no-name-nerve"),
    ("action-deck", "aim-checks", "one-wound", "yeller"),
]
SCENARIOS = ["everything", "gold-train", "old-mission", "stagecoach", "war-party"]
ROUNDS = 3

WATCHDOG = """
    deciding = False

    @hookimpl
    def appraise(option):
        assert deciding, f"a rule called appraise for {option.name}"

    @hookimpl
    def goals(figure):
        assert deciding, f"a rule called goals for {figure}"
"""


def scenario_for(name):
    """One figure is given what wakes the plugins `gambler` and `line-up`, and orders."""
    scenario = Library().scenario(name).value
    side, *others = scenario.sides
    last = side.figures[-1]
    last = evolve(last, traits=(*last.traits, "gambler"), keys=last.keys | {"draw": 1})
    sides = (evolve(side, figures=(*side.figures[:-1], last)), *others)
    sections = scenario.sections | {"orders": [{"who": last.name, "go_to": "enemy"}]}
    return evolve(scenario, with_=(), sides=sides, sections=sections, max_rounds=ROUNDS)


def play_watched(setup, watchdog):
    """Play a game between random bots. They may ask for `goals`, to find a point to move to."""
    game = bot_game(setup, 1, "random")
    decide = game.decide

    def decide_and_tell_the_watchdog(game, decision):
        watchdog.module.deciding = True
        answer = decide(game, decision)
        watchdog.module.deciding = False
        return answer

    game.decide = decide_and_tell_the_watchdog
    game.run()
    return game


def test_no_rule_of_a_shipped_plugin_calls_appraise_or_goals(plugin):
    watchdog = plugin("watchdog", WATCHDOG)
    scenarios = [scenario_for(name) for name in SCENARIOS]
    awake, cited = set(), Counter()
    for base in BASES:
        rules = Rules("no-name", add=with_all_add_ons(CATALOG, base), plugins=[watchdog])
        for scenario in scenarios:
            game = play_watched(Setup(scenario, rules.ruleset(scenario)), watchdog)
            awake |= {each.name for each in game.rules.awake}
            cited += game.tally
    shipped = {name for name, each in CATALOG.plugins.items() if each.module.__name__.startswith("sixgun.")}
    assert shipped - awake == set(), "add a base game or a scenario that wakes these"
    assert cited["LI-14"], "nobody fired on overwatch"
