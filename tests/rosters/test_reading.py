"""Rosters, as people save them."""

import csv
import io
import subprocess
import sys

import pytest

from sixgun import api
from sixgun.core import InputError

from .sheets import ROWS, SHEET, figures, read, repacked, text, workbook

SAVED = {
    "commas": text().encode(),
    "semicolons, Windows-1252": text(between=";", end="\r\n").encode("cp1252"),
    "tabs, UTF-16": text(between="\t").encode("utf-16"),
    "a byte-order mark and sep=": ("sep=;\n" + text(between=";")).encode("utf-8-sig"),
    "a title and empty rows": text([["Name:", "Our posse"], [], ROWS[0], [""] * 7, *ROWS[1:], []]).encode(),
    "columns in another order": text([row[::-1] for row in ROWS]).encode(),
    "other headings": text(
        [["NAME ", "gang", "class", "Weapon(s)", "traits", "Hand:", "dynamite"], *ROWS[1:]]
    ).encode(),
    "headings again on page 2": text([*ROWS[:2], ROWS[0], ROWS[2]]).encode(),
    "a workbook": workbook(ROWS),
    "a workbook's second sheet": workbook([["Read me"]], [["Our posse"], [], *[["", *row] for row in ROWS]]),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_roster_reads_the_same_however_it_was_saved(write, way):
    webb, pacifico = figures(write("posse.xlsx" if "workbook" in way else "posse.csv", SAVED[way])).values()
    assert (webb.name, webb.side, webb.class_, webb.hand) == ("Deputy Webb", "Law", "gunman", "left")
    assert ([weapon.name for weapon in webb.weapons], webb.traits) == (["shotgun", "knife"], ["tough"])
    assert (pacifico.name, pacifico.side, pacifico.class_) == ("Pacífico", "Outlaws", "shootist")
    assert (pacifico.traits, pacifico.keys) == (["quick-shot", "lucky"], {"dynamite": 2})


def test_with_no_side_column_it_is_one_side_named_for_the_file(write):
    setup = api.load_roster(write("Daltons.csv", "Name\nBob\nGrat\n"))
    assert (setup.sides, setup.scenario.table) == (["Daltons"], None)
    assert [figure.name for *_, figure in setup.scenario.figures()] == ["Bob", "Grat"]


def test_a_file_whose_name_cannot_be_a_side_s_is_refused(write):
    with pytest.raises(InputError, match="the file's name will not do for a side"):
        api.check(write("posse\u200e.csv", "Name\nAda\n"))


def test_a_title_in_braces_does_not_make_a_roster_a_record(write):
    assert api.check(write("posse.csv", "{Draft}\nName\nAda\n")).kind == "roster"


def test_a_column_of_the_user_s_own_is_set_aside_with_a_note(write):
    setup = api.load_roster(write("posse.csv", "Name,Painted by\nBob,Ann\n"))
    assert "the column 'Painted by' is set aside" in setup.notes[0]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("Name,Class\n\nBob,Gunmen", "row 3, column Class: unknown class 'gunmen'; did you mean 'gunman'?"),
        ("Name,SKILLS\nBob,Tuogh", "row 2, column SKILLS: unknown trait 'tuogh'; did you mean 'tough'?"),
        ("Name,Dynamite\nBob,2.5", "row 2, column Dynamite: expected a whole number"),
        ("Name,Hand\nBob,both", "row 2, column Hand: unknown value 'both'"),
        ("Name,Wepons\nBob,Pistol", "row 1, column Wepons: unknown column 'Wepons'; did you mean 'Weapons'?"),
        ("Name,Skills,Traits\nBob,,", "row 1, column Traits: another column means the same"),
        ("Name,Side\nBob,Law\nbob,Law", "row 3, column Name: row 2 has this name too"),
        ("Name,Side\nBob,", "row 2, column Side: it is empty"),
        ("Name,Weapons\nBob,Pistol,Knife", "row 2: 'Knife' has no heading"),
        ('Name,Side,Class\n"Bob,A,B\nTom,A,B\nSam,A,B\n', "row 2: a quotation mark"),
        ("Name,Side", "row 1: there are no figures"),
        ("", "no row of headings has a Name column"),
        ("Name\n" + "\n".join(f"Man {n}" for n in range(501)), "row 502: too many figures; the limit is 500"),
        ("Name\n" + "x" * 5 * 2**20, "the file is over 5 MB"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_named_with_its_file_row_and_column(sixgun, write, rows, message):
    write("posse.csv", rows.encode())
    result = sixgun("check", "posse.csv")
    assert result.status == 2
    assert f"error: posse.csv: {message}" in result.err


def test_reading_csv_does_not_import_openpyxl(write):
    code = "import sys, sixgun.api; sixgun.api.load_roster(sys.argv[1]); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code, write("a.csv", "Name\nBob")], text=True)
    assert "csv" in loaded.split()
    assert "openpyxl" not in loaded.split()


@pytest.mark.parametrize("between", ",;\t")
@pytest.mark.parametrize("below", ["", "\n", "\nBo,slow\n", '\nBo,"slow"\n', "\nBo,slow" * 60])
def test_a_quote_that_is_never_closed_is_refused_at_its_row(write, between, below):
    with pytest.raises(InputError, match=r"row 3: a quotation mark \(\"\) is never closed"):
        read(write, f'Name,Notes\nCy,\nAda,"fast{below}'.replace(",", between))


@pytest.mark.parametrize("between", ",;\t")
@pytest.mark.parametrize(
    "note", ['"a, b, c\nd, e\nf, g"', '6" a turn', '"Doc" to friends', '"a, b" ', '"a\nb" ', '"a\nb" ,']
)
def test_quotes_that_swallow_no_row_are_read(write, between, note):
    found, _ = read(write, f'"Name","Notes"\n"Ada",{note}\nBo,slow\n'.replace(",", between))
    assert list(found) == ["Ada", "Bo"]


@pytest.mark.parametrize("between", ",;\t")
@pytest.mark.parametrize(
    "rows",
    [
        'Name,Notes\n"Doc" Holliday,"fast\nand ill"\nBo,slow\n',
        'Notes,Name\n"fast\n""Doc"" to all", "Doc" Holliday\nslow,Bo\n',
    ],
)
def test_a_nickname_is_read_beside_a_cell_of_several_lines(write, between, rows):
    assert list(read(write, rows.replace(",", between))[0]) == ["Doc Holliday", "Bo"]


@pytest.mark.parametrize("below", ['"Doc" Holliday,slow', 'Bo,"Doc" to friends'])
def test_a_nickname_does_not_close_an_open_quote(write, below):
    with pytest.raises(InputError, match="row 2: a quotation mark"):
        read(write, f'Name,Notes\nAda,"fast\n{below}\n')


@pytest.mark.parametrize("end", ["\n", "\r\n", ",\n", " \n\n"])
@pytest.mark.parametrize("name", ["posse.csv", "posse.xlsx"])
def test_a_line_break_divides_a_list_and_is_a_space_elsewhere(write, name, end):
    rows = [["Name", "Weapons\n(all)", "Tags"], ["Ada\nLee", f"Pistol{end}Knife", f"marshal{end}woman"]]
    data = io.StringIO()
    csv.writer(data).writerows(rows)
    ada = read(write, workbook(rows) if "xlsx" in name else data.getvalue().encode(), name)[0]["Ada Lee"]
    assert (ada.weapons, ada.tags) == (("pistol", "knife"), ("marshal", "woman"))


@pytest.mark.parametrize(
    ("row", "what"),
    [
        ("#REF!,#REF!,", "a spreadsheet's error values"),
        ("#N/A,#DIV/0!,#BEZUG!", "a spreadsheet's error values"),
        ("Err:502,,", "a spreadsheet's error values"),
        ("Total,2,", "a total"),
        ("TOTAL:,,4", "a total"),
        ("**Grand total**,2 sides,", "a total"),
        (",Law Total,4", "a total"),
        ("Law Total,,4", "a total"),
        ("Total (2),,4", "a total"),
        ("Subtotal,,=SUM(C2:C3)", "a total"),
    ],
)
def test_a_spreadsheet_s_leftovers_are_set_aside_with_a_note(write, row, what):
    found, (note,) = read(write, f"Name,Side,Dynamite\nAda,Law,4\n{row}\nBo,Law,\n")
    assert list(found) == ["Ada", "Bo"]
    assert note.endswith(f"row 3 is set aside as {what}")


def test_figures_that_only_look_like_leftovers_are_kept(write):
    found, notes = read(write, "Name,Side\nTotal,Law\nTotal Recall,1\n#1,Law\n")
    assert (list(found), notes) == (["Total", "Total Recall", "#1"], ())


@pytest.mark.parametrize(("row", "column"), [("#REF!,Law,", "Name"), ("Ada,Law,#N/A", "Tags")])
def test_an_error_value_in_a_figure_is_refused(write, row, column):
    with pytest.raises(InputError, match=f"row 2, column {column}: #.* is a spreadsheet's error value"):
        read(write, f"Name,Side,Tags\n{row}\n")


@pytest.mark.parametrize("rule", ["|---|---|", "| :-- | --: |", "|-|-|", "|====+====|"])
def test_a_markdown_table_is_a_roster(write, rule):
    found, _ = read(write, f"```\n| Name | Side |\n{rule}\n| Ada | Law |\n```\n", "posse.txt")
    assert list(found) == ["Ada"]


def test_a_roster_that_is_not_unicode_gets_a_note_if_it_has_accents(write):
    found, (note,) = read(write, "Name\nJosé\n".encode("cp1252"))
    assert list(found) == ["José"]
    assert "Windows-1252 (Western European), which gives 'José' in line 2" in note


def with_rows(xml):
    return repacked(workbook(ROWS), SHEET, lambda old: old.replace(b"</sheetData>", xml + b"</sheetData>"))


HUGE = {
    "row 2: too many cells in a row": lambda: "Name,Side\nAda,Law" + "," * 5_000_000,
    "row 1: too many cells in a row": lambda: "Name" + ",a" * 2_000_000,
    "row 1: too many headings": lambda: "Name" + ",a" * 16_000,
    "too many filled cells": lambda: "Name,Notes\n" + ",abc\n" * 200_000,
    "over 1,048,576 lines": lambda: "Name" + "\n" * 5_000_000,
    "row 2: a cell is over 131,072 characters": lambda: "Name\n" + "a" * 5_000_000,
    "row 2, column Tags: it lists too many": lambda: "Name,Tags\nAda," + "a;" * 60_000,
    "it has too many cells": lambda: with_rows(b"<row>" + b"<c/>" * 4_000_000 + b"</row>"),
    "row 4: too many characters": lambda: with_rows(b'<row><c t="str"><v>%s</v></c></row>' % (b"a " * 2**22)),
}


def test_huge_rosters_are_refused_within_a_cap_on_time_and_memory(write):
    resource = pytest.importorskip("resource", reason="Windows has no such cap")

    def cap():
        resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
        if sys.platform == "linux":  # macOS does not enforce it
            resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))

    paths = [write(f"{number}.csv", make()) for number, make in enumerate(HUGE.values())]
    command = [sys.executable, "-c", "from sixgun.cli import main; main()", "check", *paths]
    result = subprocess.run(command, capture_output=True, text=True, preexec_fn=cap, check=False)
    assert result.returncode == 2
    for message, line in zip(HUGE, result.stderr.splitlines(), strict=True):
        assert message in line
