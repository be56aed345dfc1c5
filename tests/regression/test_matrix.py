"""Whole games under every mix, inspected after each action. `--full` plays over 10,000."""

import itertools
import zlib

import pytest
from attrs import evolve

from sixgun.api import Rules, Setup, installed
from sixgun.core import Catalog
from sixgun.files._internal import Library
from sixgun.testing import base_games
from sixgun.testing._internal import (
    add_ons,
    pair_mixes,
    play_inspected,
    undeclared_in_source,
    with_all_add_ons,
)

CATALOG = Catalog.installed()
BASES = base_games(CATALOG)
PAIR_MIXES = pair_mixes(CATALOG)
SCENARIOS = {row["name"]: Library().scenario(row["name"]).value for row in installed("scenarios")}
ROUNDS = {"tactician": 25, "random": 4}  # random bots seldom finish, and have tried everything by then
FEW_ROUNDS = {"tactician": 5, "random": 3}


def scenario_for(name, rounds):
    """Return the scenario without its own choice of plugins, and with one figure made a gambler."""
    scenario = SCENARIOS[name]
    side, *others = scenario.sides
    last = evolve(side.figures[-1], traits=(*side.figures[-1].traits, "gambler"))
    sides = (evolve(side, figures=(*side.figures[:-1], last)), *others)
    return evolve(scenario, with_=(), sides=sides, max_rounds=rounds)


def inspect(rules, scenarios, numbers, rounds=ROUNDS):
    """Play the inspected games that have these numbers. Each scenario has two in turn, one for each bot.

    A tenth of the games, or a third of a small sample, are also restored from a checkpoint.
    """
    first = zlib.crc32(repr((rules.variant, rules.add)).encode()) % 1_000_000
    setups = {}
    for number in numbers:
        name, bot = scenarios[number // 2 % len(scenarios)], list(ROUNDS)[number % 2]
        if (name, bot) not in setups:
            scenario = scenario_for(name, rounds[bot])
            setups[name, bot] = Setup(scenario, rules.ruleset(scenario))
        restore = number % 20 < 2 if len(numbers) > 20 else (first + number) % 3 == 0
        game, undeclared = play_inspected(setups[name, bot], first + number, bot, restore=restore)
        assert game.state.outcome.why
        assert [str(each) for each in undeclared] == [], f"{name}, seed {first + number}"


def rules_of(mix):
    return Rules("no-name", add=mix, drop=[] if "no-name-nerve" in mix else ["no-name-nerve"])


def in_the_sample(base):
    """A third of the base games, among which any three providers of different slots meet."""
    choices = [list(dict.fromkeys(each[slot : slot + 1] for each in BASES)) for slot in range(4)]
    return sum(each.index(base[slot : slot + 1]) for slot, each in enumerate(choices)) % 3 == 0


@pytest.mark.parametrize(
    "base",
    [pytest.param(base, marks=[] if in_the_sample(base) else pytest.mark.full_only) for base in BASES],
    ids="+".join,
)
def test_base_game_with_all_add_ons(base, request):
    scenarios = ["everything", *(name for other in SCENARIOS for name in (other, "everything"))]
    full = request.config.option.full
    numbers, rounds = (range(100), ROUNDS) if full else ([BASES.index(base) % 2], FEW_ROUNDS)
    inspect(rules_of(with_all_add_ons(CATALOG, base)), scenarios, numbers, rounds)


@pytest.mark.parametrize("mix", PAIR_MIXES, ids="+".join)
def test_small_mix(mix, request):
    full = request.config.option.full
    numbers = range(2_000 // len(PAIR_MIXES) + 1) if full else [PAIR_MIXES.index(mix) % 2]
    inspect(rules_of(mix), ["everything"], numbers)


@pytest.mark.parametrize(
    "variant",
    [pytest.param(row["name"], marks=pytest.mark.variant(row["name"])) for row in installed("variants")],
)
def test_shipped_variant(variant, request):
    numbers = range(30) if request.config.option.full else [0, 1, 2, 5]
    inspect(Rules(variant), ["everything", "main-street", "ok-corral"], numbers)


@pytest.mark.parametrize("name", CATALOG.plugins)
def test_a_plugin_declares_every_tag_and_event_in_its_source(name):
    assert [str(each) for each in undeclared_in_source(CATALOG.get(name))] == []


def test_the_matrix_is_whole():
    assert len(BASES) == 3 * 3 * 3 * 3
    threes = [set(itertools.combinations(base, 3)) for base in BASES]
    assert set().union(*itertools.compress(threes, map(in_the_sample, BASES))) == set().union(*threes)
    met = {pair for mix in PAIR_MIXES for pair in itertools.combinations(sorted(mix), 2)}
    providers = sorted({name for base in BASES for name in base})
    slot = {name: plugin.manifest.slot for name, plugin in CATALOG.plugins.items()}
    pairs = itertools.combinations(sorted([*providers, *add_ons(CATALOG)]), 2)
    unmet = {(a, b) for a, b in pairs if (a, b) not in met and not (slot[a] and slot[a] == slot[b])}
    assert unmet == {("fate-deck", "gambler"), ("gambler", "liberty-cards")}
