import json
import re

import pytest

from sixgun.api import Rules, describe, installed, rulebook
from sixgun.core import Catalog

CLUB = """
    name = "Club"
    extends = "no-name"
    with = ["liberty-hits", "dynamite"]
    without = "no-name-nerve"
    options.fate-deck.move_dice = 1
    options.dynamite.blast_radius = 4
    options.liberty-hits.hit_points = 9
    weapons.pistol.ranges = [1, 5, 10, 15, 20]
    weapons.derringer = { like = "pistol", aim_dice = 1 }
"""
SECRETS = """
    extends = "no-name"
    [[house_rules]]
    name = "<b>Kid</b> [bold]"
    skip = "morale"
    [[house_rules]]
    name = "Ace up the sleeve"
    secret = "law"
    roll = "shoot"
    modifier = 1
"""
SHIPPED = {n: p for n, p in Catalog.installed().plugins.items() if p.module.__name__.startswith("sixgun.")}


def texts(book):
    return {rule["id"]: rule["text"] for plugin in book["plugins"] for rule in plugin["rules"]}


def cell(book, plugin, row, column):
    tables = next(each for each in book["plugins"] if each["name"] == plugin)["tables"]
    return next(r[t["columns"].index(column)] for t in tables for r in t["rows"] if r[0] == row)


def test_rules_state_the_mix_s_own_numbers(write):
    book = rulebook(rules=Rules(write("club.toml", CLUB)))
    assert "roll 1 die for inches" in texts(book)["NN-10"]
    assert 'within 4" 3 hits' in texts(book)["DY-9"]
    assert "a figure can take 9" in texts(book)["LI-30"]
    assert '1", 5", 10", 15" and 20"' in texts(book)["NN-20"]
    assert cell(book, "no-name-shooting", "Derringer", "Ranges") == '1", 5", 10", 15", 20"'
    assert "NN-50" not in texts(book)


def test_what_differs_is_against_the_shipped_ancestor(write):
    write("club.toml", CLUB)
    book = rulebook(rules=Rules(write("child.toml", "extends = 'club.toml'")))
    assert book["base"] == "No Name"
    assert {tuple(each.values()) for each in book["differences"]} == {
        ("added", "Add-on", "-", "dynamite"),
        ("swapped", "Damage rules", "no-name-wounds", "liberty-hits"),
        ("dropped", "Morale rules", "no-name-nerve", "-"),
        ("added", "Weapon derringer", "-", "like pistol"),
        ("changed", "fate-deck: move dice", "3", "1"),
        ("changed", "dynamite: blast radius", '2.5"', '4"'),
        ("changed", "liberty-hits: hit points", "5 (scale 2017) or 4 (scale 2013)", "9"),
        ("changed", "Weapon pistol: ranges", '2", 6", 9", 12", 24"', '1", 5", 10", 15", 20"'),
        ("changed", "Weapon derringer: aim dice", "4", "1"),
    }


@pytest.mark.parametrize("variant", [row["name"] for row in installed("variants")])
def test_a_shipped_variant_is_its_own_base(variant):
    book = rulebook(rules=Rules(variant))
    assert (book["base"], book["differences"]) == (book["name"], [])


def test_distances_are_in_the_mix_s_units(write):
    book = rulebook(rules=Rules(write("metric.toml", "extends = 'everything'\nunits = 'cm'\nscale = 2")))
    assert "36 cm at most" in texts(book)["DY-2"]
    assert "Bases are 1.6 cm across" in texts(book)["CO-1"]
    assert cell(book, "no-name-shooting", "Rifle", "Ranges") == "4 cm, 12 cm, 24 cm, 48 cm"
    assert cell(book, "critters", "Puma", "Also").startswith("run 8 cm")
    assert "each is 2 cm" in book["about"][0]
    assert not [text for text in texts(book).values() if re.search(r'\d"', text)]


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_plugin_s_rules_name_its_options_and_all_are_filled(name):
    data = SHIPPED[name].data
    written = " ".join(rule.text for rule in data.rules.values())
    numbers = [key for key, value in data.options.items() if isinstance(value, int | float)]
    assert [key for key in numbers if not re.search(rf"\{{{key}[:}}]", written)] == []
    assert [rule["text"] for rule in describe(name)["rules"] if "{" in rule["text"]] == []


def test_the_wound_chart_has_a_key():
    text = texts(rulebook())["NN-40"]
    assert "F is a flesh wound, S a serious wound, KD knocked down and KO knocked out" in text


def test_a_house_rule_s_table_is_shown_as_one_in_order(sixgun, write, tmp_path):
    chart = """
        extends = "no-name"
        [tables.chart]
        replaces = "wounds"
        die = "d100"
        columns = ["roll", "severity", "location"]
        rows = [["61-00", "dead", "head"], ["01-60", "graze", ""]]
    """
    command = ("rules", "--variant", write("club.toml", chart))
    assert re.search(
        r"Roll +Location +Result\n +1-60 +- +graze\n +61-100 +head +dead\n", sixgun(*command).out
    )
    sixgun(*command, "--output", "rules.html")
    assert '<th scope="row">61-100</th>' in (tmp_path / "rules.html").read_text("utf-8")


def test_a_plugin_s_rule_may_have_a_table_with_even_rows(sixgun, plugin):
    source = "MANIFEST = Manifest(name='dust', data={'rules': {'DU-1': {'text': 'Roll.', 'table': %s}}})"
    even = plugin("even", source % [["d6", "Sky"], ["1-6", "clear"]]).file
    assert re.search(r"DU-1\n +d6 +Sky\n +1-6 +clear", sixgun("rules", "--plugin-file", even).out)
    ragged = plugin("ragged", source % [["d6", "Sky"], ["1-6"]]).file
    assert "a cell for each heading" in sixgun("rules", "--plugin-file", ragged).err


def test_show_fills_the_rules_too(sixgun):
    assert 'within 9"' in sixgun("show", "yeller", "--with", "yeller", "--set", "yeller.within=9").out


def test_an_add_on_s_rules_are_filled_and_credited(plugin):
    source = """
        import attrs
        Options = attrs.make_class("Options", {"reach": attrs.field(type=float)})
        data = {"source": "A. Author", "options": {"reach": 3}}
        data["rules"] = {"LA-1": {"text": 'Rope {him} within {reach}".'}}
        MANIFEST = Manifest(name="lasso", options=Options, data=data)
    """
    book = rulebook(rules=Rules(plugins=[plugin("lasso", source)], options={"lasso": {"reach": 5}}))
    assert texts(book)["LA-1"] == 'Rope {him} within 5".'
    assert {"source": "A. Author", "plugins": ["lasso"]} in book["credits"]


def test_the_terminal_says_whose_each_rule_is(sixgun):
    out = sixgun("rules").out
    assert "NN-12 (published)" in out
    assert "NN-31 (our ruling)" in out
    assert "Bryan Ansell" in out


def test_a_scenario_leaves_out_what_it_does_not_call_on():
    assert "DY-1" in texts(rulebook("powder-keg", Rules("everything")))
    book = rulebook("main-street", Rules("everything"))
    assert "DY-1" not in texts(book)
    assert "dynamite" in book["asleep"]


@pytest.mark.parametrize(
    ("side", "told"), [((), True), (("--as", "LAW"), True), (("--as", "Outlaws"), False)]
)
def test_a_secret_rule_is_for_its_side_and_the_game_master(sixgun, write, tmp_path, side, told):
    command = ("rules", "main-street", "--variant", write("club.toml", SECRETS), *side)
    as_json = sixgun(*command, "--json", "--output", "rules.html").out
    assert json.loads(as_json)["house_rules"]
    for text in (sixgun(*command).out, as_json, (tmp_path / "rules.html").read_text("utf-8")):
        assert ("Ace up the sleeve" in text) is told


def test_a_misspelt_side_is_refused(sixgun):
    result = sixgun("rules", "main-street", "--as", "Lwa")
    assert (result.status, result.out) == (2, "")
    assert "did you mean 'Law'" in result.err


def test_the_page_stands_alone_and_shows_names_as_typed(sixgun, write, tmp_path):
    command = ("rules", "--variant", write("club.toml", SECRETS))
    assert "<b>Kid</b> [bold]" in sixgun(*command).out
    assert sixgun(*command, "--output", "rules.html").status == 0
    page = (tmp_path / "rules.html").read_text("utf-8")
    assert "&lt;b&gt;Kid&lt;/b&gt;" in page
    assert not re.search(r"<b>Kid|<script|href=|src=|url\(", page)
    assert "add --force" in sixgun(*command, "--output", "rules.html").err
    assert "FILE.html" in sixgun(*command, "--output", "rules.pdf").err
