"""What only an xlsx roster can have: damage, formulas, merged cells, styles and dates."""

import io
import zipfile

import openpyxl
import pytest

from sixgun.core import InputError
from sixgun.files._internal import read_roster

from .sheets import ROWS, SHEET, figures, read, repacked, workbook


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda xml: xml + b" " * 21 * 2**20, "it unpacks to over 20 MB"),
        (lambda xml: b'<!DOCTYPE x [<!ENTITY a "aaaa">]>' + xml, "it declares XML entities"),
        (lambda xml: xml[:-60], "is damaged"),
    ],
)
def test_a_workbook_that_is_a_bomb_or_damaged_is_refused(write, change, message):
    with pytest.raises(InputError, match=message):
        read_roster(write("posse.xlsx", repacked(workbook(ROWS), SHEET, change)))


def test_half_a_workbook_is_refused(write):
    with pytest.raises(InputError, match="not an xlsx workbook, or is damaged"):
        read_roster(write("posse.xlsx", workbook(ROWS)[:900]))


def test_a_formula_is_never_run(write):
    assert list(figures(write("posse.xlsx", workbook([["Name"], ["=1+1"]])))) == ["=1+1"]


def merged(rows, *ranges):
    cells = "".join(f'<mergeCell ref="{each}"/>' for each in ranges)
    added = f"</sheetData><mergeCells>{cells}</mergeCells>".encode()
    return repacked(workbook(rows), SHEET, lambda xml: xml.replace(b"</sheetData>", added))


def test_a_cell_merged_over_rows_is_given_to_each_of_their_figures(write):
    rows = [["Name", "Side", "Weapons"], ["Ada", "Law", "Rifle"], ["Bo"], ["Cy"]]
    roster = read_roster(write("posse.xlsx", merged(rows, "B2:B1048576", "C2:XFD3")))
    assert [(row.side, row.figure.weapons) for row in roster.rows] == [
        ("Law", ("rifle",)),
        ("Law", ("rifle",)),
        ("Law", ()),
    ]


def test_a_total_beside_a_merged_side_is_no_figure(write):
    rows = [["Name", "Side", "Cost"], ["Ada", "Law", "3"], ["Total", "", "3"]]
    assert list(read(write, merged(rows, "B2:B3"), "posse.xlsx")[0]) == ["Ada"]


def test_a_name_merged_over_rows_is_one_figure(write):
    rows = [["Name", "Weapons", "Notes"], ["Ada", "Rifle", "fast"], ["", "", "and tall"]]
    assert list(read(write, merged(rows, "A2:A3", "B2:B3"), "posse.xlsx")[0]) == ["Ada"]
    rows[2][1] = "Knife"
    with pytest.raises(InputError, match="row 3, column Name: it is merged with the row above"):
        read(write, merged(rows, "A2:A3"), "posse.xlsx")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"</fills>", b"<fill/></fills>"),
        (b'<family val="2"', b'<family val="34"'),
        (b"<xf ", b'<xf new="1" '),
    ],
)
def test_a_workbook_s_styles_do_not_matter(write, old, new):
    def change(xml):
        assert old in xml
        return xml.replace(old, new)

    found, _ = read(write, repacked(workbook(ROWS), "xl/styles.xml", change), "posse.xlsx")
    assert list(found) == ["Deputy Webb", "Pacífico"]


def test_a_date_in_a_workbook_is_not_taken_for_a_number(write, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Name", "Dynamite"])
    book.active.append(["Ada", 3])
    book.active["B2"].number_format = "dd/mm/yyyy"
    book.save(tmp_path / "posse.xlsx")
    with pytest.raises(InputError, match="row 2, column Dynamite: expected a whole number"):
        figures(tmp_path / "posse.xlsx")


def test_a_strict_open_xml_workbook_is_read(write):
    def strict(xml):
        for name in (b"spreadsheetml", b"officeDocument"):
            xml = xml.replace(b"schemas.openxmlformats.org/%s/2006" % name, b"purl.oclc.org/ooxml/%s" % name)
        return xml.replace(b"<workbook ", b'<workbook conformance="strict" ')

    data = merged([["Name", "Weapons"], ["Ada", "Rifle"], ["Bo"]], "B2:B3")
    for part in zipfile.ZipFile(io.BytesIO(data)).namelist():
        data = repacked(data, part, strict)
    assert read(write, data, "posse.xlsx")[0]["Bo"].weapons == ("rifle",)
