import json
import random
from pathlib import Path

import pytest

from sixgun import api, studies
from sixgun.files._internal import flatten
from sixgun.studies._plan_generator import PlanGenerator
from sixgun.studies._plans import Plan
from sixgun.studies._search import Search, Trial

LONG_ODDS = """
table = { width = 10, depth = 8 }

[[sides]]
name = "Law"
figures = [
  { name = "Thorne", class = "legend", weapons = ["pistol"], at = [2, 3] },
  { name = "Cole", class = "shootist", weapons = ["pistol"], at = [2, 5] },
]

[[sides]]
name = "Outlaws"
figures = [
  { name = "Red", class = "gunman", weapons = ["pistol"], at = [7, 3] },
  { name = "Sam", class = "citizen", weapons = ["pistol"], at = [7, 5] },
]
"""
DUEL = """
table = { width = 8, depth = 4 }

[[sides]]
name = "Law"
figures = [{ name = "Cole", weapons = ["pistol"], at = [3, 2] }]

[[sides]]
name = "Outlaws"
figures = [{ name = "Red", weapons = ["pistol"], at = [5, 2] }]
"""
RIGGED = """
[[house_rules]]
name = "Rigged"
on = "round-started"
then = { who = "Cole", win = "Law" }
"""
QUICK = ("--seed", 1, "--jobs", 1)


def offered(generator, weak, strong):
    return [change.text for plan in generator.neighbours(Plan(), weak, strong) for change in plan.changes]


def test_a_legend_and_a_shootist_are_evened_with_a_gunman_and_a_citizen(sixgun, write, request):
    full = request.config.getoption("--full")
    budget, within, fresh = (8000, 5, 2000) if full else (600, 15, 150)
    source = write("long-odds.toml", LONG_ODDS)
    flags = ("--games", budget, "--within", within, "--output", "even.toml", "--json", *QUICK)
    found = json.loads(sixgun("balance", source, *flags).out)
    assert (found["even"], found["after"]["games"]) == (True, budget // 5)
    assert found["games"] <= budget < found["after"]["seed"]
    assert (source.read_text(), sixgun("check", "even.toml").status) == (LONG_ODDS, 0)
    wins = api.simulate(api.load("even.toml"), fresh, seed=10**6, jobs=1).wins
    print(found, wins)
    assert wins["Law"] / sum(wins.values()) == pytest.approx(0.5, abs=within / 100)


def test_the_search_finds_the_smallest_plan_where_the_odds_are_known(write):
    """Strength is the sum of ranks, 7 against 3, so leaving out the Legend is the one even plan of size 2."""
    setup = api.load(write("long-odds.toml", LONG_ODDS))
    generator, found = PlanGenerator(setup), []

    def play(plan, standing, games):
        sides = plan.applied(setup.scenario).sides
        law, outlaws = (sum(setup.ruleset.classes[f.class_].rank for f in s.figures) ** 2 for s in sides)
        standing.results.update(dice.choices([(team,) for team in generator.teams], (law, outlaws), k=games))

    for seed in range(20):
        dice, start = random.Random(seed), Trial(Plan(), Plan(), studies.Standing(generator.teams, 0))
        found.append(Search(generator, start, 0.05, 6400, lambda plan: plan, play).run().plan.key)
    assert found.count(("Thorne (Law) is left out.",)) >= 17


def test_a_fair_scenario_is_left_alone(sixgun, write):
    result = sixgun(
        "balance", write("duel.toml", DUEL), "--games", 300, "--within", 20, "--output", "x.toml", *QUICK
    )
    assert "It is even already (30% to 70% each)" in result.out
    assert not Path("x.toml").exists()


def test_it_says_so_when_nothing_helps(sixgun, write):
    result = sixgun("balance", write("rigged.toml", DUEL + RIGGED), "--games", 200, *QUICK)
    assert (result.status, "Nothing was found that makes it even (45% to 55% each).\n" in result.out) == (
        0,
        True,
    )


def test_allies_are_one_team_and_neutrals_none(write):
    more = "".join(
        f'[[sides]]\nname = "{name}"\n{key}\nfigures = [{{ name = "{name} man", at = [{x}, 7] }}]\n'
        for name, key, x in (
            ("Miners", 'allies = ["Law"]', 1),
            ("Town", "neutral = true", 4),
            ("Army", "", 9),
        )
    )
    generator = PlanGenerator(api.load(write("many.toml", LONG_ODDS + more)))
    assert sorted(generator.teams) == [("Army",), ("Law", "Miners"), ("Outlaws",)]
    texts = offered(generator, ("Army",), ("Law", "Miners"))
    assert "Miners man (Miners) is a Citizen, not a Gunman." in texts
    assert not [
        text for text in texts if "Town" in text or "Outlaws" in text or "man (Miners) is left" in text
    ]


def test_a_figure_that_an_objective_picks_out_stays_as_it_is_picked(write):
    aims = "".join(
        f"[[objectives]]\nput_down = {who}\npoints = 1\n" for who in ('"Cole"', '{ class = "legend" }')
    )
    texts = offered(PlanGenerator(api.load(write("aims.toml", LONG_ODDS + aims))), ("Outlaws",), ("Law",))
    assert "Cole (Law) is a Gunman, not a Shootist." in texts
    assert not [text for text in texts if "left out" in text or "Legend" in text]


def test_critters_are_not_changed():
    setup = api.load("bear-hunt")
    generator = PlanGenerator(setup)
    beasts = [figure.name for figure in generator.figures.values() if not figure.human]
    texts = offered(generator, *generator.teams[:2]) + offered(generator, *generator.teams[1::-1])
    assert beasts
    assert texts
    assert not [text for text in texts if text.startswith(tuple(beasts))]


def test_a_recruit_stands_on_his_friend_s_side_of_a_wall(write):
    hut = '[[terrain]]\nkind = "building"\nrect = [4.4, 1.4, 3.4, 1.2]\ndoors = [[4.4, 2]]\n'
    generator = PlanGenerator(api.load(write("hut.toml", DUEL + hut)))
    changes = [plan.changes[0] for plan in generator.neighbours(Plan(), ("Outlaws",), ("Law",))]
    x, y = next(change.now.at for change in changes if not change.was)
    assert (4.8 <= x <= 7.4, 1.8 <= y <= 2.2) == (True, True)


def test_the_new_file_holds_the_roster_the_variant_and_the_flags(sixgun, write):
    write("club/gang.csv", "Name,Class,Weapons\nRed,legend,pistol\n")
    curse = '[[house_rules]]\nname = "Legends lose"\non = "turn-started"\nwhen = { class = "legend" }\n'
    write("club/ours.toml", f'extends = "no-name"\n{curse}then = {{ win = "Law" }}\n')
    text = DUEL.partition('figures = [{ name = "Red"')[0] + 'roster = "gang.csv"\ndeploy = [4, 0, 4, 4]\n'
    source = write("club/fight.toml", f'variant = "ours.toml"\nwith = ["no-name-wounds"]\n{text}')
    rules = api.Rules(add="liberty-hits", options={"liberty-hits": {"hit_points": 1}})
    result = studies.balance(source, rules, 400, within=0.15, output="even.toml", seed=1, jobs=1)
    written = api.load("even.toml")
    assert result.changes
    assert written.scenario.sides == result.setup.scenario.sides
    assert flatten(written.ruleset.mix) == flatten(result.setup.ruleset.mix)
    assert written.scenario.variant == "club/ours.toml"


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--output", "duel.toml", "--force"], "cannot be replaced"),
        (["--output", "taken.toml"], "add --force"),
        (["--output", "nowhere/even.toml"], "cannot be written"),
        (["--games", 10], "--games: expected 200"),
        (["--within", 0], "--within"),
    ],
)
def test_bad_input_is_refused_before_any_game(sixgun, write, flags, message):
    write("taken.toml", "")
    result = sixgun("balance", write("duel.toml", DUEL), *flags)
    assert (result.status, result.out) == (2, "")
    assert message in result.err
