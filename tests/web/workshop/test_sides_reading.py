"""The figures that the workshop reads from rosters and campaigns."""

import base64
import io

import openpyxl
import pytest

GANGS = """\
Name,Side,Class,Weapons,Skills,Dynamite,Notes
Ada,Earps,Veteran,"Pistol, Knife",Crack shot,,old
Bo,Clantons,,Rifle,,2,
"""
READ = [
    {
        "name": "Earps",
        "figures": [
            {"name": "Ada", "class": "veteran", "weapons": ["pistol", "knife"], "traits": ["crack-shot"]}
        ],
    },
    {"name": "Clantons", "figures": [{"name": "Bo", "weapons": ["rifle"], "dynamite": 2}]},
]
CAMPAIGN = """\
figures = [
  { name = "Ada", side = "Law", class = "legend", weapons = ["rifle"], stars = 3, kills = 3, fights = 4 },
  { name = "Bo", side = "Law", dead = true },
  { name = "Cy", side = "Outlaws", misses = 2 },
]
"""


def upload(drafting, name, contents):
    contents = contents.encode() if isinstance(contents, str) else contents
    return drafting.post("figures", upload={"name": name, "contents": base64.b64encode(contents).decode()})


def workbook():
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Name", "Side", "Class", "Weapons", "Skills", "Dynamite", "Notes"])
    book.active.append(["Ada", "Earps", "Veteran", "Pistol, Knife", "Crack shot", None, "old"])
    book.active.append(["Bo", "Clantons", None, "Rifle", None, 2])
    book.save(file)
    return file.getvalue()


def test_an_upload_gives_its_gangs_as_a_draft_writes_them_and_leaves_no_file(draft, folder):
    drafting = draft()
    for name, contents in (("our gangs.csv", GANGS), ("../Our gangs.XLSX", workbook())):
        read = upload(drafting, name, contents).json()
        assert (read["sides"], read["names_its_sides"]) == (READ, True)
        assert read["keys"] == ["name", "class", "weapons", "traits", "dynamite"]
        shown = name.removeprefix("../")
        assert read["notes"] == [f"{shown}: the column 'Notes' is set aside, since no rule reads it"]
    assert [path.name for path in folder.iterdir()] == [".drafts"]


def test_a_portrait_keeps_the_path_that_the_sheet_gives(draft):
    read = upload(draft(), "posse.csv", "Name,Weapons,Portrait\nAda,Pistol,faces/ada.png\n").json()
    assert read["sides"][0]["figures"][0]["portrait"] == "faces/ada.png"
    assert read["names_its_sides"] is False


def test_every_mistake_of_a_sheet_is_told_with_its_row(draft):
    sheet = "Name,Side,Hand\nAda,Law,Both\nBo,,Left\nada,Law,Left\n"
    mistakes = upload(draft(), "my posse.csv", sheet).json()["mistakes"]
    assert [mistake.split(": ")[:2] for mistake in mistakes] == [
        ["my posse.csv", place]
        for place in ("row 2, column Hand", "row 3, column Side", "row 4, column Name")
    ]


@pytest.mark.parametrize(
    ("name", "contents", "words"),
    [
        ("posse.pdf", "%PDF", "posse.pdf: a roster is a spreadsheet"),
        ("posse.csv", "Name\n" + "".join(f"n{n}\n" for n in range(501)), "the limit is 500"),
        ("posse.csv", "x" * (5 * 2**20 + 1), "posse.csv: the file is over 5 MB"),
    ],
    ids=["kind", "figures", "bytes"],
)
def test_what_the_readers_refuse_is_refused(draft, name, contents, words):
    assert words in upload(draft(), name, contents).text


def test_a_campaign_gives_those_who_are_fit_and_explains_the_others(draft, folder):
    (folder / "town.toml").write_text(CAMPAIGN)
    drafting = draft()
    read = drafting.post("figures", file="town.toml").json()
    ada = {"name": "Ada", "class": "legend", "weapons": ["rifle"], "stars": 3}
    assert read["sides"] == [{"name": "Law", "figures": [ada]}]
    assert read["notes"] == ["left out, as dead: Bo", "Cy is left out, as laid up for the next 2 fights"]
    assert "there is no such" in drafting.post("figures", file="../town.toml").json()["error"]


def test_the_club_s_files_are_listed_with_what_each_side_takes_from_a_roster(draft, folder, client):
    (folder / "town.toml").write_text(CAMPAIGN)
    (folder / "gangs.csv").write_text(GANGS)
    drafting = draft()
    sides = [{"name": "Clantons", "roster": "gangs.csv"}, {"name": "Law", "roster": "gangs.csv"}, "Apaches"]
    drafting.change(sides=sides)
    assert client.get(f"{drafting.route}/figures").json() == {
        "files": [{"id": "gangs.csv", "is_roster": True}, {"id": "town.toml", "is_roster": False}],
        "rostered": [READ[1]["figures"], None, None],
    }
