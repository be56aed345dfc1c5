"""The Sides and Aims tabs, and the forms that they are made of, in a browser."""

import math

import pytest
from playwright.sync_api import expect

from sixgun.api import Rules, check
from sixgun.web import make_app

MULES = '''
from typing import Literal
from attrs import field, frozen, validators
from sixgun.core import Manifest, between

@frozen
class Keys:
    packs: int = field(default=1, validator=between(0, 4))
    """How many packs it leads."""

@frozen
class Mule:
    led_by: str
    load: tuple[Literal["ore", "flour"], int] | None = None
    moods: tuple[Literal["mild", "foul"], ...] = field(
        default=("mild",) * 3, validator=[validators.min_len(3), validators.max_len(3)]
    )

MANIFEST = Manifest(
    name="mules", figure_keys=Keys, sections=("mules",), written={"mules": Mule, "mules.led_by": "figure"}
)
'''
MISSPELT = """\
max_round = 5
colour = "red"
table = { width = 24, depth = 12 }

[zone.Bank]
rect = [10, 4, 4, 4]

[[sides]]
name = "Law"
deploy = [0, 0, 4, 12]
roster = "posse.csv"

[[sides]]
name = "Outlaws"
deploy = [20, 0, 4, 12]
figures = [{ name = "Bo", weapons = "pistle" }, { name = "Cy", weapons = ["knife", "pistle"] }]
"""


@pytest.fixture
def app(tmp_path):
    (tmp_path / "mules.py").write_text(MULES)
    return make_app(tmp_path / "games", Rules(plugins=[tmp_path / "mules.py"]))


def upload(tab, name, text):
    tab.get_by_label("Upload a roster").set_input_files(
        {"name": name, "mimeType": "text/csv", "buffer": text.encode()}
    )


def click(within, name):
    within.get_by_role("button", name=name).click()


def type_in(box, text):
    box.fill(text)
    box.press("Enter")


def names(data):
    return {side["name"]: [figure["name"] for figure in side.get("figures", ())] for side in data["sides"]}


def test_gangs_come_from_sheets_and_are_given_reserves_and_a_token_to_carry_off(draft, edit, page, folder):
    drafting = draft()
    drafting.change(objectives=[{"side": ["Outlaws"], "survive": {"round": 9}, "wins": True}])
    editor = edit(drafting)
    blank, tab = editor.data, editor.tab("Sides")
    gangs = "Name,Side,Class,Weapons,Skills\nAda,Earps,Veteran,Pistol,Tough\nBo,Clantons,,Rifle,\n"
    upload(tab, "gangs.csv", gangs)
    expect(tab).to_contain_text("Clantons, in place of Outlaws: 1 figure.")
    data = editor.data
    assert names(data) == {"Earps": ["Ada"], "Clantons": ["Bo"]}
    assert [side["deploy"] for side in data["sides"]] == [side["deploy"] for side in blank["sides"]]
    assert data["objectives"][0]["side"] == ["Clantons"]
    click(page, "Undo")
    assert editor.data == blank
    click(page, "Redo")

    click(tab, "Add Skills to the rules")
    click(tab, "Ada Veteran")
    tab.get_by_label("Make Veteran a new class").select_option("shootist")
    upload(tab, "more.csv", "Name,Weapons\nBo,Knife\nAda,Shotgun\n")
    click(tab.get_by_role("group", name="Figures from more.csv"), "Earps")
    expect(tab).to_contain_text("The name Bo was taken, so the newcomer is Bo 2.")
    data = editor.data
    assert names(data) == {"Earps": ["Ada", "Bo 2"], "Clantons": ["Bo"]}
    ada = {"name": "Ada", "class": "veteran", "weapons": ["shotgun"], "traits": ["tough"]}
    assert data["sides"][0]["figures"][0] == ada
    assert (data["with"], data["classes"]) == (["skills"], {"veteran": {"like": "shootist"}})

    click(tab, "Bo 2 Gunman")
    tab.get_by_label("Move to another side").select_option(label="Clantons")
    tab.get_by_label("Reserve", exact=True).check()
    tab.get_by_label("Reserves arrive").select_option("round")
    type_in(tab.get_by_label("Round", exact=True), "2")
    rule = {"on": ["round-started"], "when": {"round": 2}, "then": {"who": "Clantons", "arrive": True}}
    assert editor.data["house_rules"] == [{"name": "Reserves arrive", **rule}]

    tab = editor.tab("Aims")
    tab.get_by_label("Add an objective").select_option(label="Carry off a token")
    expect(tab).to_contain_text("Any side: carry the Gold off the table, to win")
    data = editor.data
    assert data["tokens"] == [{"name": "Gold", "at": [18, 12]}]  # the middle of a table of 36 by 24
    assert [zone["exit"] for zone in data["zones"]] == [True]
    page.keyboard.press("Control+s")
    expect(page.get_by_label("Mistakes and notes")).to_contain_text("Saved as")
    [saved] = folder.glob("*.toml")
    assert check(saved).notes == ()


def test_a_hand_written_file_is_mended_and_a_stranger_s_keys_are_set(draft, edit, page, folder):
    (folder / "posse.csv").write_text("Name,Weapons\nAda,Rifle\n")
    (folder / "bank.toml").write_text(MISSPELT)
    editor = edit(draft(open="bank.toml"))
    tab = editor.tab("Aims")
    click(tab, "Change it to “max rounds”")
    click(tab, "Change it to “zones”")
    click(tab, "Remove Colour")
    editor.settle()
    page.get_by_role("button", name="Change it to “pistol”").first.click()
    data = editor.data
    assert (data["max_rounds"], data["zones"]) == (5, [{"name": "Bank", "rect": [10, 4, 4, 4]}])
    assert [figure["weapons"] for figure in data["sides"][1]["figures"]] == [["pistol"], ["knife", "pistol"]]
    expect(page.get_by_text("Ready to play")).to_be_visible()

    tab = editor.tab("Sides")
    click(tab, "Bring them in")
    click(tab, "Ada Gunman")
    type_in(tab.get_by_label("Name", exact=True), "")
    expect(page.get_by_text("Name cannot be left empty")).to_be_visible()
    tab.locator(".sides-row.open").get_by_label("More").select_option("packs")
    expect(tab.get_by_text("How many packs it leads.")).to_be_visible()
    type_in(tab.get_by_label("Packs", exact=True), "3")
    law = {
        "name": "Law",
        "deploy": [0, 0, 4, 12],
        "figures": [{"name": "Ada", "weapons": ["rifle"], "packs": 3}],
    }
    assert (editor.data["sides"][0], editor.data["with"]) == (law, ["mules"])

    tab = editor.tab("Aims")
    row = tab.locator(".sides-row.open")
    click(tab, "Add to Mules")
    row.get_by_label("Led by", exact=True).select_option("Cy")
    row.get_by_label("More").select_option("load")
    row.get_by_label("Load 1").select_option("flour")
    row.get_by_label("More").select_option("moods")
    row.get_by_label("Moods: 2").select_option("foul")
    mule = {"name": "Mule", "led_by": "Cy", "load": ["flour", 1], "moods": ["mild", "foul", "mild"]}
    assert editor.data["mules"] == [mule]

    tab.get_by_label("Add an objective").select_option("survive")
    type_in(row.get_by_label("Turns each", exact=True), "4")
    assert editor.data["objectives"][0]["survive"] == {"turns_each": 4}  # in a list, 4 would mean only 4
    click(row, "Remove Turns each")
    assert editor.data["objectives"][0]["survive"] == {}
    click(tab, "Remove Law: survive")
    for kind in ("hold", "reach", "leave", "open", "put_down", "protect", "carry"):
        tab.get_by_label("Add an objective").select_option(kind)
    for section in ("Wagons", "Orders"):
        click(tab, f"Add to {section}")
    assert (len(editor.data["objectives"]), editor.data["orders"]) == (
        7,
        [{"who": ["Outlaws"], "go_to": "enemy"}],
    )
    expect(page.get_by_text("Ready to play")).to_be_visible()


def test_replacing_figures_keeps_their_places_and_sides_can_be_added_allied_and_removed(draft, edit, page):
    drafting = draft()
    law = {"name": "Law", "figures": [{"name": "Ada", "at": [2, 2], "hand": "left"}]}
    drafting.change(sides=[law, {"name": "Outlaws", "figures": [{"name": "Bo", "at": [34, 12]}]}])
    editor = edit(drafting)
    tab = editor.tab("Sides")
    upload(tab, "earps.csv", "Name,Side,Weapons\nWyatt,Earps,Pistol\n")
    click(tab, "Replace them")
    earps = {"name": "Earps", "figures": [{"name": "Wyatt", "weapons": ["pistol"], "at": [2, 2]}]}
    assert editor.data["sides"][0] == earps

    click(tab, "Wyatt Gunman")
    click(tab, "Duplicate")
    copy = editor.data["sides"][0]["figures"][1]
    assert 1 <= math.dist(copy.pop("at"), [2, 2]) <= 3  # beside him, and not on his base
    assert copy == {"name": "Wyatt 2", "weapons": ["pistol"]}
    click(tab, "Add a side")
    expect(tab.get_by_label("Side's name").last).to_be_focused()
    assert (
        page.evaluate("() => document.activeElement.selectionEnd - document.activeElement.selectionStart")
        == 9
    )
    outlaws = tab.get_by_role("region", name="Outlaws")
    click(outlaws, "Add a figure")
    outlaws.get_by_text("Briefing, allies and more").click()
    outlaws.get_by_label("Allied with Strangers").check()
    type_in(tab.get_by_role("region", name="Strangers").get_by_label("Side's name"), "Miners")
    expect(tab.get_by_role("region", name="Miners")).to_contain_text("allied with Outlaws")
    data = editor.data
    assert data["sides"][1]["allies"] == ["Miners"]
    assert len({name for side in names(data).values() for name in side}) == 5
    click(tab, "Remove the side Miners")
    assert [side.get("allies") for side in editor.data["sides"]] == [None, None]


def test_a_lock_is_filled_by_keyboard_and_no_renaming_takes_another_s_references(draft, edit, page):
    drafting = draft()
    drafting.data["sides"][0]["figures"] = [{"name": "Ada"}, {"name": "Ada"}]
    gold, safe = {"name": "Gold", "at": [9, 9]}, {"name": "Safe", "at": [18, 12], "opens_on": 4}
    drafting.change(tokens=[gold], locks=[safe], objectives=[{"protect": ["Ada"], "points": 1}])
    editor = edit(drafting)
    tab = editor.tab("Sides")
    row, add = tab.locator(".sides-row.open"), tab.get_by_role("button", name="Add a figure").last
    add.press("Enter")
    editor.settle()
    expect(add).to_be_focused()
    tab.get_by_role("button", name="Ada Gunman").last.click()
    type_in(row.get_by_label("Name", exact=True), "Bo")
    type_in(row.get_by_label("Name", exact=True), "gold")
    expect(page.get_by_text("The name gold is taken")).to_be_visible()
    data = editor.data
    assert (names(data)["Law"], data["objectives"][0]["protect"]) == (["Ada", "Bo"], ["Ada"])

    tab = editor.tab("Table")
    tab.get_by_label("Selected").select_option(label="Safe (lock)")
    for key in ("ArrowDown", "ArrowDown", "Enter", "ArrowDown", "Enter"):
        tab.get_by_label("Holds", exact=True).press(key)
    data = editor.data
    assert (data["locks"][0]["holds"], data["tokens"]) == (["Ada", "Gold"], [{"name": "Gold"}])
    click(tab, "Remove Gold")
    assert "at" in editor.data["tokens"][0]
    expect(page.get_by_text("Ready to play")).to_be_visible()
