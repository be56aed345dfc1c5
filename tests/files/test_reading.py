"""Scenario files, as people really save them and as they get them wrong."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixgun.api import Rules, check, load, play
from sixgun.core import InputError
from sixgun.files._internal import Library, read_toml

CLEAN = """\
name = "Peñasco"
max_rounds = 20

[table]
width = 24
depth = 12

[[terrain]]
kind = "building"
material = "wooden"
rect = [10, 7, 4, 4]

[[sides]]
name = "Law"
figures = [{ name = "Abe", class = "legend", weapons = ["breech-loader"], at = [2, 6], facing = "east" }]

[[sides]]
name = "Outlaws"
figures = [{ name = "Pacífico", weapons = ["pistol"], at = [20, 6] }]
"""

SAVED_AS = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "keys in capitals": CLEAN.replace("max_rounds", "Max-Rounds").replace("[table]", "[TABLE]").encode(),
    "names as spoken": CLEAN.replace("breech-loader", "Breech Loader").replace("wooden", "Wood").encode(),
    "numbers in quotes": CLEAN.replace("width = 24", "width = '24\"'").replace("= 20", '= "20"').encode(),
    "a word for a list": CLEAN.replace('["pistol"]', '"pistol"').encode(),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_an_ordinary_file_reads_like_a_clean_one(write, way):
    assert load(write("saved.toml", SAVED_AS[way])).scenario == load(write("clean.toml", CLEAN)).scenario


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            '"legend"',
            '"legnd"',
            "sides['Law'].figures['Abe'].class: unknown class 'legnd'; did you mean 'legend'?",
        ),
        ('["pistol"]', '["pistle"]', "sides['Outlaws'].figures['Pacífico'].weapons: unknown weapon 'pistle'"),
        (
            "facing =",
            "faceing =",
            "sides['Law'].figures['Abe']: unknown key 'faceing'; did you mean 'facing'?",
        ),
        (
            '"east"',
            '"eats"',
            "sides['Law'].figures['Abe'].facing: unknown direction 'eats'; did you mean 'east'?",
        ),
        (
            'facing = "east"',
            'traits = "metle"',
            "sides['Law'].figures['Abe'].traits: unknown trait 'metle'; did",
        ),
        ("[2, 6]", "[2]", "sides['Law'].figures['Abe'].at: expected a list of 2, found 1"),
        ("[2, 6]", "[2, nan]", "sides['Law'].figures['Abe'].at[2]: expected a number"),
        ('"Pacífico"', '"Abe"', "sides['Outlaws'].figures['Abe']: another figure has this name"),
        ('"Abe"', '"A\\u001b[31m"', "sides['Law'].figures['A\\x1b[31m']: a name needs 1 to 80 printable"),
        ('"Outlaws"', '"Outlaws"\nallies = "Law"', "sides: a game needs two sides that are neither allied"),
        ("max_rounds = 20", "max_rounds = 10001", "max_rounds: expected at most 10000, found 10001"),
        ("depth = 12", "depth = 12\nvariant = 'liberty'", "table: unknown key 'variant'; it belongs above"),
        (
            "max_rounds = 20",
            "variant = 'librety'",
            "variant: unknown variant 'librety'; did you mean 'liberty'?",
        ),
        ('"Law"', "\u201cLaw\u201d", "line 14: not valid TOML: Invalid value (it has curly quotes"),
        (
            '"Abe", ',
            '"Abe",\n',
            "line 15: not valid TOML: Invalid initial character for a key part (a { ... }",
        ),
    ],
)
def test_a_mistake_names_the_file_the_place_and_the_cause(write, old, new, message):
    with pytest.raises(InputError, match=re.escape(f"bad.toml: {message}")):
        load(write("bad.toml", CLEAN.replace(old, new)))


def test_the_limits_hold(write):
    figures = ", ".join(f"{{ name = 'F{n}' }}" for n in range(499))
    with pytest.raises(InputError, match="501 figures; the limit is 500"):
        load(write("crowd.toml", f"{CLEAN}[[sides]]\nname = 'Mob'\nfigures = [{figures}]"))
    with pytest.raises(InputError, match="2,001 pieces of terrain; the limit is 2,000"):
        load(write("forest.toml", CLEAN + "[[terrain]]\nkind = 'tree'\ncircle = [5, 1, 1]\n" * 2000))
    with pytest.raises(InputError, match="over 5 MB"):
        load(write("long.toml", CLEAN + "#" * 5 * 2**20))


def places(data, path=()):
    yield path
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield from places(data[key], (*path, key))


ODD = st.sampled_from(
    [0, -1, 1e300, 2**70, 0.001, True, "", " ", "x", [], [[]], [1, 1], {}, {"x": 1}, "pistol"]
)


@given(st.data())
def test_a_damaged_scenario_plays_or_gives_a_clear_error(data):
    scenario = read_toml(Library().scenario("ok-corral").path)
    *path, last = data.draw(st.sampled_from(list(places(scenario))[1:]))
    holder = scenario
    for key in path:
        holder = holder[key]
    holder[last] = data.draw(ODD)
    try:
        result = play(load(scenario | {"max_rounds": 2}), seed=1).outcome
    except InputError as error:
        result = error.source and error.cause
    assert result


def test_a_pack_s_files_are_found_by_name_and_told_apart(write, tmp_path):
    write("club/pack.toml", "name = 'club'")
    write("club/variants/thursday.toml", "extends = 'liberty'")
    write("club/variants/liberty.toml", "extends = 'liberty'\nwith = 'grit'")
    write("club/scenarios/penasco.toml", f"variant = 'thursday'\n{CLEAN}")
    setup = load("Penasco", Rules(packs=tmp_path / "club"))
    assert {"grit", "liberty-cards"} <= {plugin.name for plugin in setup.ruleset.plugins}
    write("rival/pack.toml", "name = 'rival'")
    write("rival/variants/liberty.toml", "extends = 'standard/liberty'")
    with pytest.raises(InputError, match="could be club/liberty or rival/liberty"):
        Rules("liberty", packs=[tmp_path / "club", tmp_path / "rival"]).ruleset()


@pytest.mark.parametrize("shelf", ["variants", "scenarios"])
def test_the_shipped_files_are_good(shelf):
    checked = [check(path) for path in Library().names(shelf).values()]
    assert {(each.kind, each.notes) for each in checked} == {(shelf[:-1], ())}
