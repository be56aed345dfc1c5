"""Scenarios whose sides name rosters."""

import json

import pytest

from sixgun import api

from .sheets import text

STREET = """
    table = { width = 24, depth = 24 }
    [[sides]]
    name = "law"
    roster = "gangs/posse.csv"
    deploy = [0, 0, 4, 4]
    [[sides]]
    name = "Outlaws"
    roster = "gangs/posse.csv"
    deploy = [8, 8, 4, 4]
    figures = [{ name = "Ox", portrait = "ox.png" }]
"""


def test_a_side_takes_its_own_rows_and_sets_them_in_its_deploy(write):
    write("club/gangs/posse.csv", text())
    found = api.start(api.load(write("club/street.toml", STREET)), seed=1).game.figures
    assert {f.name: f.side for f in found.values()} == {
        "Deputy Webb": "law",
        "Pacífico": "Outlaws",
        "Ox": "Outlaws",
    }
    assert all(0 < inches < 4 for inches in found["Deputy Webb"].at)
    assert all(8 < inches < 12 for inches in found["Pacífico"].at)


def test_a_portrait_is_taken_from_the_folder_of_the_file_that_names_it(write, tmp_path):
    write("club/gangs/posse.csv", "Name,Side,Portrait\nA,Law,a.png\nB,Outlaws,\n")
    scenario = api.load(write("club/street.toml", STREET)).scenario
    assert [figure.portrait for *_, figure in scenario.figures()] == [
        str(tmp_path / "club/gangs/a.png"),
        None,
        str(tmp_path / "club/ox.png"),
    ]


def test_a_record_does_not_need_the_roster(sixgun, write):
    roster = write("gangs/posse.csv", text())
    write("street.toml", STREET)
    assert sixgun("play", "street.toml", "--seed", 1, "--record", "game.jsonl").status == 0
    roster.unlink()
    assert json.loads(sixgun("replay", "game.jsonl", "--verify", "--json").out)["verified"]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (None, "street.toml: sides['law'].roster: there is no file gangs/posse.csv"),
        ("Name,Side\nA,Lwa", "street.toml: sides['law'].roster: unknown side of posse.csv 'law'"),
        (
            "Name,Side,Weapons\nA,Law,\nB,Outlaws,Pistl",
            "gangs/posse.csv: row 3, column Weapons: unknown weapon",
        ),
    ],
)
def test_a_scenario_s_roster_is_blamed_for_its_own_mistakes(sixgun, write, rows, message):
    write("street.toml", STREET)
    if rows:
        write("gangs/posse.csv", rows)
    assert message in sixgun("check", "street.toml").err.replace("\\", "/")
