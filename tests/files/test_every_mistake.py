"""`check` reports each independent mistake once, and nothing that only follows from one."""

import itertools
import json

import pytest

from sixgun.api import InputError, check

VARIANT = """
extends = "no-name"
with = ["mettle"]
units = "inches"

[weapons.heirloom]
like = "long-gun"

[weapons.long-gun]
like = "rifle"
shot_power = 1

[[house_rules]]
name = "Dust"
on = "round-started"
once_per = "game"
then = [{ who = "all", impose = "dusty" }, { who = "all", table = "Luck" }]

[[house_rules]]
name = "Steady"
roll = "shoot"
modifier = 1
when = { weapon = "heirloom" }

[[conditions]]
name = "dusty"
lasts = "round"

[[tables]]
name = "Luck"
die = "d6"
rows = [{ roll = "1-3", say = "Bad" }, { roll = "4-6", say = "Good" }]
"""
SCENARIO = """
variant = "no-name"
max_rounds = 9
table = { width = 30, depth = 20 }
terrain = [
  { kind = "building", rect = [10, 10, 6, 6], height = 3 },
  { kind = "wagon", rect = [20, 2, 2, 3] },
  { kind = "barrels", circle = [25, 15, 1] },
]
weapons.heirloom = { like = "rifle" }

[[sides]]
name = "Law"
figures = [
  { name = "Abe", class = "shootist", weapons = ["pistol", "heirloom"], at = [2, 2] },
  { name = "Cal", at = [12, 12], roof = true },
]

[[sides]]
name = "Gang"
figures = [{ name = "Bart", hand = "left", at = [28, 2] }, { name = "Dan", at = [28, 6] }]
"""
CAMPAIGN = """
variant = "no-name"
figures = [
  { name = "Abe", side = "Law", class = "shootist", kills = 1 },
  { name = "Bart", side = "Gang", weapons = ["pistol"] },
  { name = "Cal", side = "Gang", hand = "left" },
]
"""
ROSTER = """Name,Side,Class,Weapons,Hand
Abe,Law,shootist,pistol,left
Bart,Gang,gunman,rifle,
Cal,Gang,citizen,,right
"""

# For each file, its slips: the right text, the wrong text, and what the error must say.
SLIPS = {
    ("club.toml", VARIANT): [
        ('"no-name"', '"no-nam"', "extends: unknown variant 'no-nam'"),
        ('"mettle"', '"mettel"', "with: unknown plugin 'mettel'"),
        ('"inches"', '"feet"', "units: unknown value 'feet'"),
        ('"rifle"', '"rifel"', "weapons.long-gun: unknown weapon 'rifel'"),
        ('"game"', '"week"', "['Dust'].once_per: unknown value 'week'"),
        ('"all", table', '"all", tabel', "['Dust'].then[2]: unknown effect 'tabel'"),
        ("modifier = 1", "modifier = 500", "['Steady'].modifier: expected at most 100"),
        ("[[conditions]]", "[[condtions]]", "unknown key 'condtions'"),
        ('"4-6"', '"5-6"', "['Luck'].rows: no row has 4"),
    ],
    ("yard.toml", SCENARIO): [
        ("= 9", "= 0", "max_rounds: expected at least 1"),
        ("height = 3", 'height = "tall"', "terrain[1].height: expected a number"),
        ("[20, 2, 2, 3]", "[20, 2, 2]", "terrain[2].rect: expected a list of 4"),
        ('"barrels"', '"barels"', "terrain[3].kind: unknown"),
        ('"rifle"', '"rifel"', "weapons.heirloom: unknown weapon 'rifel'"),
        ('"shootist"', '"shootst"', "['Abe'].class: unknown class"),
        ('"pistol"', '"pistl"', "['Abe'].weapons: unknown weapon 'pistl'"),
        ("[2, 2] }", "[99, 2] }", "['Abe'].at: [99.0, 2.0] is off the table"),
        ("hand =", "hnad =", "['Bart']: unknown key 'hnad'"),
        ('"Dan"', '"Cal"', "sides['Gang'].figures['Cal']: another figure has this name"),
    ],
    ("saga.toml", CAMPAIGN): [
        ('"no-name"', '"no-nam"', "unknown variant 'no-nam'"),
        ('"shootist"', '"shootst"', "figures['Abe'].class: unknown class"),
        ("kills = 1", "kills = -1", "figures['Abe'].kills: expected at least 0"),
        ('"pistol"', '"pistl"', "figures['Bart'].weapons: unknown weapon"),
        ('"Cal", side = "Gang"', '"Cal"', "figures['Cal']: 'side' is missing"),
    ],
    ("posse.csv", ROSTER): [
        ("Side", "Sides", "row 1, column Sides: unknown column"),
        ("shootist", "shootst", "row 2, column Class: unknown class"),
        ("pistol", "pistl", "row 2, column Weapons: unknown weapon"),
        ("Bart,Gang", "Bart,", "row 3, column Side"),
        ("right", "both", "row 4, column Hand: unknown value"),
    ],
}


def mistakes(path):
    with pytest.raises(InputError) as caught:
        check(path)
    return [str(caught.value), *getattr(caught.value, "__notes__", ())]


def assert_says(found, wanted):
    assert len(found) == len(wanted), found
    assert all(any(words in error for error in found) for words in wanted), found


@pytest.mark.parametrize(("name", "text"), SLIPS, ids=[name for name, _ in SLIPS])
def test_each_slip_is_one_error_alone_in_pairs_and_all_together(write, name, text):
    check(write(name, text))
    slips = SLIPS[name, text]
    for chosen in (*itertools.combinations(slips, 1), *itertools.pairwise(slips), slips):
        wrong = text
        for right, typed, _ in chosen:
            wrong = wrong.replace(right, typed)
        assert_says(mistakes(write(name, wrong)), [words for _, _, words in chosen])


def test_names_that_a_missing_parent_might_define_are_not_mistakes(write):
    text = SCENARIO.replace('"no-name"', '"gone.toml"').replace('"pistol"', '"zapper"')
    assert_says(mistakes(write("yard.toml", text.replace("= 9", "= 0"))), ["gone.toml", "max_rounds"])


def test_a_wrong_column_of_a_table_is_one_mistake_and_not_one_in_each_row(write):
    table = "die = 'd2'\ncolumns = ['roll', 'sya']\nrows = [[1, 'Bad'], [2, 'Good']]"
    assert_says(mistakes(write("club.toml", f"extends = 'no-name'\n[tables.Luck]\n{table}")), ["'sya'"])


def test_a_scenario_is_checked_with_its_variant_and_its_roster(write):
    write("club.toml", "extends = 'no-name'\nunits = 'feet'\nscale = 0")
    write("posse.csv", ROSTER.replace("pistol", "pistl").replace("right", "both"))
    sides = "sides = [{ name = 'Law', roster = 'posse.csv' }, { name = 'Gang', roster = 'posse.csv' }]"
    assert_says(
        mistakes(write("yard.toml", f"variant = 'club.toml'\nmax_rounds = 0\n{sides}")),
        ["yard.toml: max_rounds", "club.toml: units", "club.toml: scale", "csv: row 2", "csv: row 4"],
    )


@pytest.mark.parametrize(("count", "shown", "cut_short"), [(2, 2, False), (20, 20, False), (30, 20, True)])
def test_the_command_lists_up_to_twenty(sixgun, write, count, shown, cut_short):
    rules = "".join(f"[[house_rules]]\nname = 'R{n}'\nroll = 'shot'\nmodifier = 1\n" for n in range(count))
    write("club.toml", f"extends = 'no-name'\n{rules}")
    done = sixgun("check", "club.toml", "--json")
    (report,) = json.loads(done.out)
    assert (done.status, done.err.count("error: "), "may have more" in done.err) == (2, shown, cut_short)
    assert [error.split(": ")[1] for error in report["errors"]] == [
        f"house_rules['R{n}'].roll" for n in range(shown)
    ]
    assert (report["error"], report["cut_short"]) == (report["errors"][0], cut_short)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[[sides]]\nname = 'A'\n" + "[[sides.figures]]\n" * 501, "501 figures; the limit is 500"),
        ("[[sides]]\n" * 501, "501 sides; the limit is 500"),
        ("[[terrain]]\n" * 2001, "2,001 pieces of terrain; the limit is 2,000"),
        ("[[figures]]\n" * 501, "there are 501; it takes 1 to 500"),
    ],
    ids=["figures", "sides", "terrain", "campaign"],
)
def test_too_many_are_refused_before_any_is_read(write, text, words):
    """Each entry lacks a key, which would be the error if it were read."""
    assert_says(mistakes(write("crowd.toml", text)), [words])
