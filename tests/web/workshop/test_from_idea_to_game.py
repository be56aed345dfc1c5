"""A whole game is made, found unfair, balanced, saved, printed and played, with no TOML written by hand."""

import re

import openpyxl
from playwright.sync_api import expect

from sixgun.api import load

BUILDINGS = ["Saloon", "Bank", "Jail", "Store", "Barn"]
GANGS = [
    ("Name", "Gang", "Class", "Weapons"),
    ("Crane", "Marshals", "Legend", "Pistol"),
    ("Webb", "Marshals", "Shootist", "Pistol"),
    ("Red", "Hanlons", "Citizen", "Pistol"),
    ("The Kid", "Hanlons", "Citizen", "Pistol"),
]
LONG_ENOUGH = 120_000


def test_from_an_idea_to_a_fair_printed_game(page, app, serve, folder, tmp_path, sixgun, monkeypatch):
    monkeypatch.setattr("joblib.cpu_count", lambda: 1)
    workbook = openpyxl.Workbook()
    for row in GANGS:
        workbook.active.append(row)
    workbook.save(tmp_path / "gangs.xlsx")

    def press(name, role="button"):
        page.get_by_role(role, name=name, exact=True).click()

    def control(label):
        return page.get_by_label(label, exact=True)

    def type_in(label, text):
        control(label).first.fill(text)
        control(label).first.press("Enter")

    findings = page.get_by_label("Mistakes and notes")
    page.goto(serve(app))
    press("Workshop", "link")
    press("New scenario")
    type_in("Name", "Dry Gulch")
    for building in BUILDINGS:
        press(f"Add {building}")

    press("Sides", "tab")
    control("Upload a roster…").set_input_files(tmp_path / "gangs.xlsx")
    expect(page.get_by_role("region", name="Hanlons")).to_contain_text("The Kid")

    press("Aims", "tab")
    control("Add an objective").select_option("carry")

    press("Rules", "tab")
    press("Classes")
    control("Name of the new class").fill("Old hand")
    press("Add class")
    type_in("Old hand: Shooting dice", "1")
    press("House rules")
    press("New house rule")
    type_in("Name of the house rule", "Greenhorns drop")
    control("Kind of rule").select_option(label="Something happens")
    control("When").select_option(label="a shot hits")
    control("Add an if").select_option(label="The target's class")
    control("Add an effect").select_option(label="Remove")

    press("Sides", "tab")
    page.get_by_role("tabpanel").get_by_role("button", name="Webb Shootist").click()
    control("Class").select_option(label="Old hand")

    press("Save")
    expect(findings).to_contain_text("Saved as dry-gulch.toml")
    unbalanced = load(path := folder / "dry-gulch.toml")

    press("Try it", "tab")
    simulated, balanced = (page.get_by_role("region", name=name) for name in ("Simulate it", "Balance it"))
    control("Games to simulate").select_option("20")
    press("Simulate")
    expect(simulated.get_by_role("link", name="Full report")).to_be_visible(timeout=LONG_ENOUGH)
    expect(simulated.get_by_role("status")).to_contain_text(re.compile("Unfair: .* Marshals"))
    control("Games to balance").select_option("200")
    press("Balance")
    balanced.get_by_role("button", name="Accept all").click(timeout=LONG_ENOUGH)
    expect(balanced).to_contain_text("This brings the sides near even")
    expect(balanced).to_contain_text("Every change is in the draft")

    expect(findings).to_contain_text("Not yet saved")
    press("Save")
    expect(findings).to_contain_text("Saved as dry-gulch.toml")
    for link, words in (("Kit", "Webb"), ("Rulebook", "Greenhorns drop")):
        with page.expect_popup() as printed:
            press(link, "link")
        expect(printed.value.locator("body")).to_contain_text(words)
        printed.value.close()

    page.get_by_role("combobox", name="Marshals").select_option(label="Bot: tactician")
    press("Start the game")
    page.wait_for_url("**/#/play/dry-gulch-1")
    expect(page.get_by_text("Victory for").first).to_be_visible(timeout=LONG_ENOUGH)

    setup = load(path)
    assert [piece.name for piece in setup.scenario.terrain] == BUILDINGS
    assert setup.sides == ["Marshals", "Hanlons"]
    assert setup.scenario.sides != unbalanced.scenario.sides
    assert "old-hand" in [figure.class_ for _, _, figure in unbalanced.scenario.figures()]
    assert [item.data["carry"] for item in setup.ruleset.items("objectives")] == ["Gold"]
    assert "citizen" in setup.ruleset.house_rules["Greenhorns drop"].text
    assert sixgun("check", path).status == 0
    assert sixgun("play", path, "--seed", "1").status == 0
