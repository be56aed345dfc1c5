"""A whole evening from the phone alone: printed cards, dynamite, a hidden figure, rulings and a campaign."""

import datetime

import pytest

from sixgun import campaign
from sixgun.api import verify

from .test_phone import phone, site  # noqa: F401

expect = pytest.importorskip("playwright.sync_api").expect

ROSTER = "Name,Side,Weapons,Dynamite\nAbe,Law,Pistol,1\nCal,Law,,\nBart,Outlaws,Pistol,\nFox,Outlaws,Rifle,\n"


def test_a_cow_town_fight_runs_to_its_end_and_on_to_the_next(phone, site, club_folder):  # noqa: F811
    page = phone.page
    (club_folder / "posse.csv").write_text(ROSTER)
    (club_folder / "ours.toml").write_text('name = "Cow town"\nextends = "cow-town"\nwithout = "grudges"')
    page.goto(f"{site}#/companion")
    page.get_by_label("Roster or campaign").select_option("posse.csv")
    page.get_by_label("Rules").select_option("ours.toml")
    phone.tap("summary:has-text('Type in names')")
    page.get_by_label("Figures of side 1").fill("Fox")
    expect(page.get_by_role("status").first).to_contain_text("Fox (Outlaws): another figure has this name")
    page.get_by_label("Figures of side 1").fill("")
    phone.settle()
    expect(page.locator("label:has-text('Cal')")).to_contain_text("Unarmed")
    phone.tap("[aria-label='Hide Fox']")
    phone.tap("label:has-text('We draw them')")
    phone.tap("text=Start the fight", settle=False)

    phone.press("Figures")
    expect(page.locator(".fighter:has(.chip:text-is('Hidden')) b")).to_have_text("Fox")
    phone.press("Play", "Fox", "Abe")
    phone.tap("[data-distance='15\"']")
    phone.press("In the open", "Fire deliberately")
    phone.roll(2, 2)
    phone.press("Abe", "In the open")
    phone.roll(5)
    assert "Fox" not in page.request.get(f"{site}api/screen").text()

    phone.press("Abe", "Nobody", "lobs a stick")
    for _ in ("judged", "measured"):
        phone.tap("[data-distance='15\"']")
    phone.roll(5, 1)
    phone.press("Nobody")
    expect(phone.story).to_contain_text("shuffle a BOOM card in with the next three cards")
    phone.press("Citizen action card", "BOOM", "Fox", "Nobody", "None of these")
    phone.roll(1, 6)
    expect(phone.story).to_contain_text("A cry gives Fox away")
    phone.roll(6, 6, 6, 6)
    while phone.kind == "choice":  # no building is near
        phone.tap(".answers button")

    phone.press("Figures", "Bart", "Kill or knock out")
    page.get_by_label("Who did it").select_option("Cal")
    phone.press("So ruled")
    expect(page.locator("header h1").last).to_have_text("Victory for Law")

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    page.route("**/enter", lose_the_reply, times=1)
    phone.press("Begin a campaign from posse.csv")
    expect(page.locator(".news")).to_contain_text("Abe killed Fox.")
    expect(page.locator(".news")).to_contain_text("Cal killed Bart.")
    assert sorted(file.name for file in club_folder.glob("*.toml")) == ["ours.toml", "posse.toml"]
    assert campaign.read(club_folder / "posse.toml").variant == "ours.toml"
    assert verify(club_folder / "posse-1.jsonl").difference is None

    phone.tap("text=Another fight", settle=False)
    expect(page.get_by_label("Roster or campaign")).to_have_value("posse.toml")
    expect(page.get_by_label("Rules").locator("option:checked")).to_have_text("The campaign's own")
    expect(page.locator("section:has-text('Not in this fight') p")).to_have_text(["BartDead", "FoxDead"])
    expect(page.locator("a:has-text('Won by Law')")).to_contain_text(str(datetime.date.today().year))
    phone.settle()
