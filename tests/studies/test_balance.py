import json
import runpy
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from sixgun import api, studies
from sixgun.files._internal import flatten
from sixgun.studies._plan_generator import PlanGenerator
from sixgun.studies._plans import Plan

KnownOdds = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "known_odds.py"))["KnownOdds"]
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


def offered(generator):
    return [change.text for plan in generator.neighbours(Plan()) for change in plan.changes]


@pytest.mark.full_only
def test_a_legend_and_a_shootist_are_evened_with_a_gunman_and_a_citizen(sixgun, write):
    sixgun("balance", write("long-odds.toml", LONG_ODDS), "--output", "even.toml", *QUICK)
    wins = api.simulate(api.load("even.toml"), 2000, seed=10**6, jobs=1).wins
    assert wins["Law"] / sum(wins.values()) == pytest.approx(0.5, abs=0.05 + 0.03)  # the bounds, and 3 errors


def test_a_fair_scenario_is_left_alone(sixgun, write):
    result = sixgun(
        "balance", write("duel.toml", DUEL), "--games", 300, "--within", 25, "--output", "x.toml", *QUICK
    )
    assert "It is even already (25% to 75% each)" in result.out
    assert not Path("x.toml").exists()


def test_it_says_so_when_nothing_helps(sixgun, write):
    result = sixgun("balance", write("rigged.toml", DUEL + RIGGED), "--games", 200, *QUICK)
    assert (result.status, "Nothing was found that makes it even (45% to 55% each).\n" in result.out) == (
        0,
        True,
    )


def test_the_printed_commands_show_the_games_that_were_counted(sixgun, write, monkeypatch):
    played = {}

    def recording(*arguments, **options):
        for game in api.play_many(*arguments, **options):
            played[game.seed, str(options["bots"])] = game
            yield game

    monkeypatch.setattr("sixgun.studies._team_games.play_many", recording)
    source = write("rout.toml", LONG_ODDS.replace('{ name = "Red"', '# { name = "Red"'))
    flags = ("--games", 300, "--within", 20, "--set", "fate-deck.jokers=2", "--output", "even.toml")
    found = json.loads(sixgun("balance", source, *flags, "--json", *QUICK).out)
    assert (len(played), "even.toml" in found["after"]["command"]) == (found["games"], True)
    for stage in (found["before"], found["after"]):
        words = [word.strip("'\"") for word in shlex.split(stage["command"], posix=False)]
        shown, counted = json.loads(sixgun(*words[1:], "--json").out), played[stage["seed"], "{}"]
        assert (tuple(shown["winners"]), shown["rounds"]) == (counted.winners, counted.rounds)


@pytest.mark.full_only
def test_the_result_does_not_depend_on_the_jobs(write):
    source = write("duel.toml", DUEL)
    one, two = (
        studies.balance(source, games=300, within=0.25, worth="legend", seed=1, jobs=jobs) for jobs in (1, 2)
    )
    assert one.summary() == two.summary()


@pytest.mark.full_only
def test_importing_the_studies_does_not_import_numpy():
    script = "import sys, sixgun.cli, sixgun.studies; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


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
    texts = offered(generator)
    assert "Miners man (Miners) is a Citizen, not a Gunman." in texts
    assert not [text for text in texts if "Town" in text or "man (Miners) is left" in text]


def test_a_figure_that_an_objective_picks_out_stays_as_it_is_picked(write):
    aims = "".join(
        f"[[objectives]]\nput_down = {who}\npoints = 1\n" for who in ('"Cole"', '{ class = "legend" }')
    )
    texts = offered(PlanGenerator(api.load(write("aims.toml", LONG_ODDS + aims))))
    assert "Cole (Law) is a Gunman, not a Shootist." in texts
    assert not [text for text in texts if "(Law) is left out" in text or "Legend" in text]


def test_a_refused_change_is_not_offered_again_alone_or_with_another(write):
    twins = LONG_ODDS.replace("shootist", "legend")
    setup = api.load(write("twins.toml", twins))
    changes = {plan.changes[0].text: plan.changes[0] for plan in PlanGenerator(setup).neighbours(Plan())}
    refused = ["Cole (Law) is left out.", "Sam (Outlaws) is a Gunman, not a Citizen."]
    generator = PlanGenerator(setup, [changes[text] for text in refused])
    assert {text for text in changes.keys() - offered(generator) if changes[text].was} == set(refused)
    assert "Thorne (Law) is left out." in set(offered(generator)) - set(changes)
    armed = Plan((changes["Sam (Outlaws) has a rifle, not a pistol."],))
    further = [change.text for plan in generator.neighbours(armed) for change in plan.changes]
    assert not [text for text in further if text.startswith("Sam (Outlaws) is a Gunman")]


def test_a_recruit_is_no_better_than_his_side_s_best(write):
    generator = PlanGenerator(api.load(write("duel.toml", DUEL)))
    plans = [
        further
        for plan in generator.neighbours(Plan())
        if plan.size == 2
        for further in generator.neighbours(plan)
    ]
    recruits = [change.now for plan in plans for change in plan.changes if not change.was]
    assert {(figure.class_, *figure.weapons) for figure in recruits} == {
        ("citizen", "pistol"),
        ("gunman", "pistol"),
    }


def test_critters_are_not_changed():
    setup = api.load("bear-hunt")
    generator = PlanGenerator(setup)
    beasts = [figure.name for figure in generator.figures.values() if not figure.human]
    texts = offered(generator)
    assert beasts
    assert texts
    assert not [text for text in texts if text.startswith(tuple(beasts))]


def test_a_recruit_stands_on_his_friend_s_side_of_a_wall(write):
    hut = '[[terrain]]\nkind = "building"\nrect = [4.4, 1.4, 3.4, 1.2]\ndoors = [[4.4, 2]]\n'
    generator = PlanGenerator(api.load(write("hut.toml", DUEL + hut)))
    changes = [plan.changes[0] for plan in generator.neighbours(Plan())]
    x, y = next(change.now.at for change in changes if not change.was and change.side == "Outlaws")
    assert (4.8 <= x <= 7.4, 1.8 <= y <= 2.2) == (True, True)


def test_the_new_file_holds_the_roster_the_variant_and_the_flags(sixgun, write):
    write("club/gang.csv", "Name,Class,Weapons\nRed,legend,pistol\n")
    write("club/ours.toml", 'extends = "no-name"\n[options.fate-deck]\njokers = 2\n')
    text = DUEL.partition('figures = [{ name = "Red"')[0] + 'roster = "gang.csv"\ndeploy = [4, 0, 4, 4]\n'
    source = write("club/fight.toml", f'variant = "ours.toml"\nwith = ["no-name-wounds"]\n{text}')
    rules = api.Rules(add="liberty-hits", options={"liberty-hits": {"hit_points": 1}})
    with KnownOdds(ground=(-1, 0)).in_play():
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
        (["--precision", "6"], "--precision: expected no more than --within"),
        (["--worth", "fists"], "no figure can be given 'fists'"),
        (["--precision", "nan"], "--precision: expected 0.1 to 50 points"),
        (["--worth", "rifel"], "rifle"),
        (["--worth", "pistol"], "--worth: no figure can be given 'pistol'"),
        (["--worth", "legend", "--worth", "rifle", "--games", 200], "--games: expected 300 or more"),
    ],
)
def test_bad_input_is_refused_before_any_game(sixgun, write, flags, message):
    write("taken.toml", "")
    result = sixgun("balance", write("duel.toml", DUEL), *flags)
    assert (result.status, result.out) == (2, "")
    assert message in result.err
