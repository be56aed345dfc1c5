"""The play sheet, and the labels of options that it shares with the rulebook and the lobby."""

import html
import re

import pytest

from sixgun.api import Rules, describe, rulebook
from sixgun.api._internal import PluginText, check_sheet, play_sheet
from sixgun.core import Catalog, InputError, PluginFault
from sixgun.printing import print_kit

SHIPPED = {name: plugin for name, plugin in Catalog.installed().plugins.items() if plugin.shipped}

STRAWS = """
from attrs import frozen
from sixgun.core import Manifest, hookimpl

@frozen
class Options:
    straws: int = 4
    long_way: int = 9

DATA = {"rules": {"ST-1": {"text": "Draw from {straws} straws <unseen>: the short one breaks him."}}}
DATA |= %r
MANIFEST = Manifest(name="straws", slot="morale", needs=("common",), options=Options, data=DATA)

@hookimpl
def test_morale(game, figure):
    return True
"""
CLUB = """
extends = "no-name"
[weapons.coach-gun]
like = "shotgun"
ranges = [3, 8]
dice = [5, 2]
spread = 2
long = false
[conditions.rattled]
modifiers = { shoot = -1 }
[[house_rules]]
name = "Dust <devil>"
on = "round-started"
then = { who = "Law", table = "dust" }
[tables.dust]
die = "d6"
rows = [{ roll = "1-4", say = "It blows past." }, { roll = "5+", then = { impose = "rattled" } }]
"""


@pytest.fixture
def gang(write):
    return write("gang.csv", "Name,Side,Weapons\nAl,Law,Pistol\nBo,Outlaws,Rifle")


@pytest.fixture
def sheet(gang):
    def words(rules):
        page = print_kit(gang, rules, only=["reference"]).html.partition('class="page reference">')[2]
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", page)).split())

    return words


def in_play(name):
    return Rules(add=(*SHIPPED[name].manifest.needs, name))


@pytest.mark.parametrize(
    ("variant", "said"),
    [
        (
            "no-name",
            [
                "roll 3 dice for inches",
                "each 6+ scores",
                '≤2" ≤6" ≤9" ≤12" ≤24" more Aim dice Blaze dice Most hits Pistol 2 3 2 1 -1 - 4 3 3',
                "Rifle 1 2 3 3 2 0 6 2 2",
                "Shot in the back +3",
                "Head graze graze F F KO dead dead",
                "Gunman 2 0 4",
                "any 6+ passes",
            ],
        ),
        ("liberty", ["hand of 5", "Move with clubs;", 'Pistol, Bow 12"', "Overwatch", "dies at 5."]),
        ("liberty-2013", ["Move with clubs or diamonds", "dies at 4 hits"]),
        ("exodus", ["10 or more passes", "Gunman 5 4 4 4 4 2", "Fanning -2", "any person checks Grit"]),
    ],
)
def test_a_sheet_says_how_to_move_shoot_and_be_hurt(sheet, variant, said):
    text = sheet(Rules(variant))
    assert [each for each in said if each not in text] == []
    assert ("Overwatch" in text) == (variant == "liberty")
    assert "Also changed" not in text


def test_the_numbers_are_the_mix_s_and_a_change_that_no_entry_states_is_listed(sheet, write):
    options = {"no-name-shooting": {"hits_on": 5, "cover": 0}, "fate-deck": {"detour": 2}}
    text = sheet(Rules(write("metric.toml", 'extends = "no-name"\nunits = "cm"\nscale = 2'), options=options))
    assert "each 5+ scores" in text
    assert "Target in cover" not in text
    assert "Shift up to 4 cm" in text
    assert "≤48 cm" in text
    assert "fate-deck: longest detour. 2 times the straight line. How far out of its way" in text


def test_a_club_s_weapons_rules_tables_and_conditions_are_on_it(sheet, write):
    club = write("club.toml", CLUB)
    text = sheet(Rules(club))
    assert "Coach gun 5 5 2 2 - - - -" in text  # at 2, 3, 6, 8, 9, 12 and 24 inches, and beyond
    assert "Coach gun. Like shotgun; long no." in text
    assert 'spread (coach gun). 2"' in text
    for said in ("Dust <devil>", "1-4 It blows past", "A condition: -1 to shoot"):
        assert said in text.partition("House rules override")[2].partition(" House rules ")[2]


def test_a_club_s_conditions_and_a_plugin_s_get_boxes_and_chits(gang, write):
    club = write("club.toml", CLUB)
    for rules, name in ((Rules(club), "rattled"), (Rules("exodus"), "disordered")):
        page = print_kit(gang, rules, only=["sheets", "chits"]).html
        assert page.count(f'<i class="box"></i>{name}</span>') == 2
        assert page.count(f">{name.capitalize()}<") == 2
    assert "disordered" not in print_kit(gang, Rules("everything"), only=["sheets"]).html  # its plugin sleeps


def test_a_stranger_s_provider_gets_its_sentences_and_numbers_with_no_declarations(sheet, plugin):
    rules = Rules(add="straws", plugins=[plugin("straws", STRAWS % {})], options={"straws": {"straws": 7}})
    nerve = sheet(rules).partition(" Nerve ")[2].partition(" Conditions ")[0]
    assert "Draw from 7 straws <unseen>: the short one breaks him." in nerve
    assert "Long way 9" in nerve
    assert describe("straws", rules)["labels"]["options.long-way"] == {
        "label": "Long way",
        "unit": "",
        "help": "",
    }


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ({"txet": "Draw."}, "did you mean 'text'"),
        ({"rules": ["ST-2"]}, "no rule 'ST-2'"),
        ({"text": "Draw {straw}."}, "'straw' names none"),
        ({"modifiers": ["weapons"]}, "not a single number"),
        ({"columns": ["straws"]}, "not a column"),
        ({"bands": ["classes.*.rank", "classes.*.rank"]}, "not a column of lists"),
        ({"chart": "straws"}, "lists of one length"),
        ({"columns": ["classes.*.rank"], "rows_with": "hat"}, "no row has the key"),
    ],
)
def test_a_mistake_in_a_plugin_s_sheet_is_named(plugin, entry, said):
    rules = Rules(add="straws", plugins=[plugin("straws", STRAWS % {"sheet": [entry]})])
    with pytest.raises(PluginFault, match=rf"straws.*sheet\[1\].*{said}"):
        play_sheet(rules.ruleset())


def test_a_label_for_no_number_is_refused(plugin):
    straws = plugin("straws", STRAWS % {"labels": {"hay": {"label": "Hay"}}})
    with pytest.raises(InputError, match="'hay' names none"):
        check_sheet(straws, Rules(plugins=[straws]))


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_plugin_labels_every_number_and_has_every_rule_on_the_sheet(name):
    plugin, rules = SHIPPED[name], in_play(name)
    check_sheet(plugin, rules)
    text = PluginText(plugin, rules.ruleset())
    assert [key for key in text.numbers if not text.label(key).help.endswith(".")] == []
    assert all(each.get("label") for each in plugin.data.labels.values())
    assert [key for key in text.numbers if text.is_distance(key) and text.label(key).unit != "inches"] == []
    options = [
        key for key, value in text.numbers.items() if key[0] == "options" and type(value) in (int, float)
    ]
    assert [
        key for key in options if not text.label(key).unit and not re.search("power|edition", key[-1])
    ] == []
    assert {id_ for entry in plugin.data.sheet for id_ in entry["rules"]} == set(plugin.data.rules)
    for entries in play_sheet(rules.ruleset()).values():
        assert [entry for entry in entries if "{" in entry.name + entry.text] == []


def test_the_rulebook_and_show_use_the_labels(sixgun):
    book = rulebook(rules=Rules(options={"no-name-nerve": {"needs": 5}}))
    assert ["Passes on", "5 or more on a d6", "NN-51"] in book["plugins"][-1]["tables"][0]["rows"]
    assert [each["what"] for each in book["differences"]] == ["no-name-nerve: passes on"]
    assert "# Passes on (or more on a d6). A test of nerve is passed" in sixgun("show", "no-name-nerve").out
