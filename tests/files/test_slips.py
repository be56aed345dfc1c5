"""A game master's slips that would otherwise pass unnoticed, or get a message that misleads."""

import json

import pytest

TOWN = """
    table = { width = 10, depth = 20 }
    sides = [
      { name = "Law", roster = "posse.csv", deploy = [0, 0, 4, 4] },
      { name = "Gang", roster = "posse.csv", deploy = [0, 9, 4, 4] },
    ]
"""


@pytest.fixture(autouse=True)
def files(write):
    write("posse.csv", "Name,Side\nAbe,Law\nOld Tom,Lawmen\nMa O\u2019Leary,Gang\n")
    write("town.toml", TOWN)


def test_a_figure_whose_side_is_misspelt_is_not_lost_in_silence(sixgun):
    assert "takes those of 'Lawmen': Old Tom (row 3)" in sixgun("check", "town.toml").err


def test_a_club_that_plays_in_centimetres_is_told_how_big_its_table_is(sixgun, write):
    write("club.toml", "extends = 'no-name'\nunits = 'cm'")
    assert "25.4 cm by 50.8 cm" in sixgun("check", "town.toml", "--variant", "club.toml").err
    assert "inches" not in sixgun("check", "town.toml").err


def test_either_apostrophe_names_a_figure(sixgun, write):
    write("town.toml", TOWN + """objectives = [{ side = "Law", put_down = "Ma O'Leary", wins = true }]""")
    result = sixgun("check", "town.toml")
    assert (result.status, "Leary" in result.err) == (0, False)


@pytest.mark.parametrize(
    ("command", "text", "advice"),
    [
        ("rules", "extends = 'no-name'", "give it with --variant"),
        ("check", "name = 'Thursday'\nwinner = 'Law'", "`sixgun campaign enter` checks"),
        ("check", "[weapons.buffalo gun]", "write - for a space"),
        ("check", "[house_rules]\n[house_rules]", "double brackets"),
        ("check", "[options.mine]\nfast = yes", "write true or false"),
    ],
)
def test_the_message_says_what_to_do(sixgun, write, command, text, advice):
    result = sixgun(command, write("mine.toml", text))
    assert result.status == 2
    assert advice in result.err


def test_a_rule_s_id_finds_its_plugin_and_its_file(sixgun):
    about = json.loads(sixgun("show", "nn-25", "--json").out)
    assert about["name"] == "no-name-shooting"
    with open(about["file"], encoding="utf-8") as file:
        assert "[rules.NN-25]" in file.read()


def test_odds_say_what_they_suppose(sixgun, plugin):
    wind = plugin("wind", "@on(RoundStarted)\ndef blow(game, event): game.d6('the wind')")
    flags = ("odds", "--target", "gunman", "--range", "6", "--attacker")
    assert "the wind" in sixgun(*flags, "gunman pistol", "--plugin-file", wind.file).err
    assert "only his fists" in sixgun(*flags, "gunman").err
    assert sixgun(*flags, "gunman pistol").err == ""


def test_a_roster_with_a_club_s_own_weapon_asks_for_its_variant(sixgun, write):
    write("posse.csv", "Name,Weapons\nAbe,Buffalo gun\n")
    assert "give the --variant" in sixgun("campaign", "new", "ours.toml", "--roster", "posse.csv").err


def test_parts_to_print_can_be_listed_with_commas(sixgun):
    result = sixgun("print", "town.toml", "--only", "map,reference", "--output", "kit.html", "--json")
    assert set(json.loads(result.out)["parts"]) == {"map", "reference"}
