"""What `simulate` measures, and what it writes."""

import csv
import json
import pickle
import re
import shlex
import sys
from xml.etree.ElementTree import fromstring

import pytest
from attrs import evolve

from sixgun.api import Fate, Results, Rules, load, play_many

SCENARIO = """
name = "Clockwork <b>"
max_rounds = 2
table = { width = 24, depth = 12 }
[[sides]]
name = "=Law"
figures = [
  { name = "Abe", at = [2.5, 3.5], player = "Ann" },
  { name = "@Cal<script>", at = [4.5, 9.5], player = "Cy" },
]
[[sides]]
name = "Outlaws"
figures = [{ name = "Bart", at = [20, 6] }]
"""
CLOCKWORK = '''
"""Abe has one turn a round, and then Bart has three. His second kills Cal, who never has one."""
from sixgun.core import *

@hookimpl
def activate(game):
    abe, cal, bart = game.figures.values()
    def kill():
        game.state.first_shot = True
        game.impose(cal, DEAD, because="CW-1")
    def wait(figure):
        return lambda: game.act(game.offers(figure)[0])
    for figure, body in ((abe, wait(abe)), (bart, wait(bart)), (bart, kill), (bart, wait(bart))):
        game.turn(figure, body)
    game.end_round()
    return True

@hookimpl
def test_morale():
    return True
'''
CAL = "@Cal<script>"


@pytest.fixture
def clockwork(write):
    return write("clock.toml", SCENARIO), "--plugin-file", write("clockwork.py", CLOCKWORK)


@pytest.fixture
def played(clockwork):
    return next(play_many(load(clockwork[0], Rules(plugins=clockwork[2])), [7]))


def test_a_game_s_turns_waits_first_shot_and_fates_are_measured(played):
    assert (played.seed, played.rounds, played.turns, played.first_shot) == (7, 2, 8, 3)
    assert (played.winners, played.unfinished, played.dead, played.rules["CW-1"]) == ((), True, 1, 1)
    assert played.waits == {"Ann": {0: 1, 3: 1}, "Outlaws": {1: 2, 0: 4}}
    assert played.fates[:2] == (
        Fate("Abe", "=Law", "standing", 0, True, None),
        Fate(CAL, "=Law", "dead", 0, False, (4.5, 9.5)),
    )


def test_json_gives_minutes_survival_waits_and_rules(sixgun, clockwork):
    study = json.loads(sixgun("simulate", *clockwork, "--games=3", "--seconds-a-turn=45", "--json").out)
    assert study["spreads"]["minutes"]["histogram"] == [[6, 3]]
    assert study["spreads"]["first_shot_minutes"]["mean"] == 2.25
    assert study["waits"]["Ann"]["turns"]["histogram"] == [[0, 3], [3, 3]]
    assert study["waits"]["Ann"]["longest_turns"]["mean"] == 3
    fates = [(f["survives"]["share"], f["down_before_acting"]["share"]) for f in study["figures"]]
    assert fates == [(1, 0), (0, 1), (1, 0)]
    assert study["falls"] == {"=Law": [[4, 9, 3]], "Outlaws": []}
    assert study["rule_games"]["CW-1"]["count"] == study["outcomes"][0]["count"] == study["unfinished"] == 3


def test_spreads_and_examples_are_those_of_the_games_counted(played):
    results = Results(0, {})
    for seed, turns in enumerate([4, 2, 4, 4, 5, 9, 5, 7]):
        results.add(evolve(played, seed=seed, turns=turns))
    study = results.summary()
    turns = study["spreads"]["turns"]
    assert [turns[key] for key in ("mean", "least", "p10", "median", "p90", "most")] == [5, 2, 2, 4, 9, 9]
    error = 2.365 * (32 / 7 / 8) ** 0.5  # Student's t for 7 degrees of freedom, from tables
    assert turns["interval"] == pytest.approx([5 - error, 5 + error], abs=0.002)
    seeds = {each["what"]: each["seed"] for each in study["examples"]}
    assert (seeds["A typical draw"], seeds["The shortest"], seeds["The longest"]) == (0, 1, 5)


def test_the_totals_keep_nothing_for_each_game(played):
    results, sizes = Results(0, {}), []
    for seed in range(3000):
        results.add(evolve(played, seed=seed, turns=seed % 50))
        if seed in (299, 2999):
            sizes.append(len(pickle.dumps(results)))
    assert sizes[1] < 1.1 * sizes[0]


def test_the_spreadsheet_has_a_row_a_game_and_no_formulas(sixgun, clockwork, tmp_path):
    assert sixgun("simulate", *clockwork, "--games=2", "--seed=5", "--output=a.csv").status == 0
    rows = list(csv.DictReader((tmp_path / "a.csv").read_text("utf-8-sig").splitlines()))
    seen = [(r["seed"], r["turns"], r["minutes"], r["longest_wait"], r[f"'{CAL} (end)"]) for r in rows]
    assert seen == [("5", "8", "4.0", "3", "dead"), ("6", "8", "4.0", "3", "dead")]


def test_the_page_stands_alone_keeps_names_as_text_and_marks_where_a_figure_fell(sixgun, clockwork, tmp_path):
    assert sixgun("simulate", *clockwork, "--games=1", "--output=a.html").status == 0
    page = (tmp_path / "a.html").read_text("utf-8")
    assert "@Cal&lt;script&gt;" in page
    assert not re.search(r"<script|Clockwork <b>|src=|href=|url\(", page)
    [table] = [fromstring(svg) for svg in re.findall("<svg.*?</svg>", page) if 'class="falls"' in svg]
    [disc] = table.find("g[@class='falls']")
    base = table.find(f"g[title='{CAL}']/circle")
    assert (disc.get("cx"), disc.get("cy")) == (base.get("cx"), base.get("cy"))


def test_each_example_s_command_replays_its_game(sixgun, write, tmp_path):
    write("our club.toml", 'extends = "no-name"')
    flags = (
        "--variant",
        "our club.toml",
        "--set",
        "fate-deck.jokers=2",
        "--bot",
        "Law=random",
        "--with=grit",
    )
    result = sixgun("simulate", "main-street", *flags, "--games=3", "--seed=1", "--json", "--output=a.html")
    for example in json.loads(result.out)["examples"][:3]:
        game = json.loads(sixgun(*shlex.split(example["command"])[1:], "--json").out)
        assert (game["winners"], game["rounds"]) == (example["winners"], example["rounds"])
    page = (tmp_path / "a.html").read_text("utf-8").partition("<body>")[2]
    assert "--variant &#39;our club.toml&#39;" in page
    assert "{" not in page


@pytest.mark.parametrize("name", ["a.html", "a.csv"])
def test_an_existing_file_is_refused_before_any_game_is_played(sixgun, write, name):
    old = write(name, "precious")
    write("clumsy.py", "from sixgun.core import *\n@hookimpl\ndef activate(): 1 / 0")
    command = ("simulate", "main-street", "--games=1", "--output", name)
    result = sixgun(*command, "--plugin-file=clumsy.py")
    assert (result.status, "--force" in result.err) == (2, True)
    assert sixgun(*command, "--plugin-file=clumsy.py", "--force").status == 1
    assert old.read_text() == "precious"
    assert sixgun(*command, "--force").status == 0
    assert "precious" not in old.read_text("utf-8")


def test_a_cluster_needs_the_extra(sixgun, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    result = sixgun("simulate", "main-street", "--scheduler", "tcp://127.0.0.1:0")
    assert (result.status, ".[dask]" in result.err) == (2, True)
