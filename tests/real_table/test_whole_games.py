"""Every shipped scenario without its map, answered by a plausible person."""

import functools
import random
import re
import traceback
from collections import Counter

import pytest
from attrs import evolve

from sixgun.api import Rules, Setup, installed, load, start, verify
from sixgun.api._internal import Seeded
from sixgun.core import Catalog
from sixgun.testing._real_table import plausible_answer

SCENARIOS = [row["name"] for row in installed("scenarios")]
MIXES = [
    Rules("everything"),
    Rules("liberty"),
    Rules("exodus", add=["gambler"]),
    Rules("cow-town"),
    Rules("liberty-2013", add=["line-up", "orders"]),
    Rules("wilderness", add=["darkness"]),
    Rules("no-name", add=["liberty-hits", "dynamite"]),
]
GAMES = [(name, (place + shift) % len(MIXES)) for place, name in enumerate(SCENARIOS) for shift in (0, 3)]
PINNED = [("war-party", 0), ("war-party", 3), ("stagecoach", 2), ("stagecoach", 6)]
GAMES = list(dict.fromkeys([*GAMES, *PINNED, *(("everything", mix) for mix in range(len(MIXES)))]))
COORDINATES = re.compile(r"\(-?[\d.]+, -?[\d.]+\)")


@functools.cache
def set_up(name, mix, rounds):
    setup = load(name, MIXES[mix]).without_map()
    return Setup(evolve(setup.scenario, max_rounds=rounds), setup.ruleset)


@functools.cache
def played(name, mix):
    """The game, and the questions that were asked merely to gather reactions."""
    person, idle = random.Random(mix), []

    def decide(game, decision):
        callers = {frame.f_code.co_name for frame, _ in traceback.walk_stack(None)}
        if callers & {"reactions", "adjust_move"}:
            idle.append(decision.prompt)
        return plausible_answer(person, decision)

    game = set_up(name, mix, 6).game(Seeded(mix), decide)
    game.run()
    return game, idle


def test_the_games_have_every_shipped_plugin():
    in_play = {plugin.name for each in GAMES for plugin in set_up(*each, 6).ruleset.plugins}
    catalog = Catalog.installed()
    shipped = {name for name, p in catalog.plugins.items() if p.module.__name__.startswith("sixgun.plugins.")}
    assert shipped - in_play == set()


@pytest.mark.parametrize(("name", "mix"), GAMES[: 2 * len(SCENARIOS) : 2])
def test_a_game_needs_no_point_and_its_record_verifies(tmp_path, name, mix):
    setup, person = set_up(name, mix, 2), random.Random(1)
    match = start(setup, seed=1, humans=setup.sides, record=tmp_path / "game")
    while question := match.advance():
        assert not any(option.where for option in question.options)
        assert not COORDINATES.search(question.prompt)
        match.answer(plausible_answer(person, question))
    assert not [line.text for line in match.lines() if COORDINATES.search(line.text)]
    assert verify(match.record).difference is None


@pytest.mark.parametrize(("name", "mix"), GAMES)
def test_nothing_is_asked_to_find_out_who_could_react(name, mix):
    assert played(name, mix)[1] == []


@pytest.mark.parametrize(
    ("add_on", "rules"),
    [
        ("critters", "CR-2 CR-3 CR-7 CR-10 CR-12"),
        ("duels", "DU-1 DU-2 DU-3 DU-4"),
        ("dynamite", "DY-2 DY-4 DY-7 DY-9 DY-11"),
        ("gatling", "GA-1"),
        ("grit", "UN-10"),
        ("hiding", "HI-2 HI-4 HI-5 HI-6"),
        ("leaders", "LE-1"),
        ("mettle", "UN-11"),
        ("mounted", "MO-1 MO-6 MO-7"),
        ("muzzle-loaders", "ML-1"),
        ("objectives", "CO-31"),
        ("quick-and-dead", "UN-12"),
        ("darkness", "DA-1"),
        ("skills", "SK-1 SK-2"),
        ("teamwork", "UN-14"),
        ("yeller", "UN-23"),
        ("townsfolk", "TF-1 TF-2 TF-3"),
        ("wagons", "WG-1 WG-2"),
        ("warriors", "WA-1 WA-2"),
        ("grudges", "GR-2"),
    ],
)
def test_an_add_on_takes_effect_in_play(add_on, rules):
    """Those that these games seldom reach are in test_rules.py."""
    tally = sum((played(*each)[0].tally for each in GAMES), Counter())
    assert [rule for rule in rules.split() if not tally[rule]] == []
