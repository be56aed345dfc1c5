"""Whole games with the unit rules."""

import random

import pytest

from sixgun.api import Answer, Rules, load, simulate, start

ADD_ONS = ["grit", "mettle", "quick-and-dead", "target-priority", "teamwork", "deputy", "finisher"]


def test_every_unit_rule_has_something_to_do_in_the_last_hand():
    setup = load("last-hand")
    results = simulate(setup, 40, seed=1, jobs=1)
    assert [rule for rule in setup.ruleset.rule_ids if rule[:2] == "UN" and not results.rules[rule]] == []
    assert sum(results.wins.values()) == 40


@pytest.mark.parametrize("variant", ["no-name", "liberty"])
def test_the_last_hand_is_fought_to_a_finish_under_the_other_games(variant):
    results = simulate(load("last-hand", Rules(variant, add=ADD_ONS)), 6, seed=1, jobs=1)
    assert sum(results.wins.values()) == 6


def test_the_tactician_beats_the_random_bot():
    results = simulate(load("main-street", Rules("exodus")), 20, seed=1, jobs=1, bots={"Outlaws": "random"})
    assert results.wins["Law"] >= 15


@pytest.mark.parametrize("humans", [[], ["Law", "Outlaws"]])
def test_a_game_is_played_at_a_real_table(humans):
    traits = [*ADD_ONS[1:], "gambler"]
    figure = {"weapons": ["rifle", "pistol", "knife"], "traits": traits, "tags": ["boss", "marshal"]}
    sides = [
        {"name": side, "figures": [{"name": f"{side} {n}", **figure} for n in (1, 2, 3)]}
        for side in ("Law", "Outlaws")
    ]
    person = random.Random(1)
    match = start(load({"sides": sides, "max_rounds": 8}, Rules("exodus")), seed=1, humans=humans)
    while question := match.advance():
        count = len(question.options)
        first = question.prompt.startswith("How does") and person.random() < 0.7
        inches = Answer(inches=person.choice([1, 5, 14]))
        match.answer(Answer(0 if first else person.randrange(count)) if count else inches)
    assert any(line.type == "attack" for line in match.lines())
