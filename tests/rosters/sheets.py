"""A small roster, and helpers that save and read it."""

import io
import zipfile

import openpyxl

from sixgun import api
from sixgun.files._internal import read_roster

ROWS = [
    ["Name", "Side", "Class", "Weapons", "Skills", "Hand", "Dynamite"],
    ["Deputy Webb", "Law", "Gunman", "Shotgun, Knife", "Tough", "Left", ""],
    ["Pacífico", "Outlaws", "Shootist", "Pistol", "Quick shot, Lucky", "Right", "2"],
]
SKILLED = api.Rules(add=["skills", "dynamite"])


def text(rows=ROWS, between=",", end="\n"):
    return end.join(between.join(f'"{c}"' if between in c else c for c in row) for row in rows) + end


def workbook(*sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for index, rows in enumerate(sheets):
        sheet = book.create_sheet() if index else book.active
        for row in rows:
            sheet.append([int(cell) if cell.isdigit() else cell or None for cell in row])
    book.save(data)
    return data.getvalue()


def repacked(data, part, change):
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == part else old.read(name))
    return out.getvalue()


def figures(path, rules=SKILLED):
    return api.start(api.load_roster(path, rules), seed=1).game.figures


SHEET = "xl/worksheets/sheet1.xml"


def read(write, data, name="posse.csv"):
    roster = read_roster(write(name, data))
    return {row.figure.name: row.figure for row in roster.rows}, roster.notes
