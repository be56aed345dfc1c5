"""What plugins say of a figure or a side, on the play screen, the phone and the table's screen."""

import pytest

from sixgun.api import load

expect = pytest.importorskip("playwright.sync_api").expect

STREET = """
table = { width = 16, depth = 12 }
counters.luck = { start = 2, most = 3 }
counters.sand = { start = 7, secret = true }
counters.reaction-points = { on = "side", start = 4, most = 6 }
decks.fortune = { deal = 1 }
cards = [{ name = "Second wind", deck = "fortune", copies = 2, then = { add = { luck = 1 } } }]
sides = [
  { name = "Law", figures = [{ name = "Abe", weapons = ["pistol"], at = [3, 4] }] },
  { name = "Outlaws", figures = [{ name = "Bart", weapons = ["pistol"], at = [13, 8] }] },
]
"""


@pytest.fixture
def street(club_folder):
    (club_folder / "street.toml").write_text(STREET)
    return club_folder / "street.toml"


def test_the_play_screen_shows_a_side_its_hand_and_the_counters_that_it_knows(street, app, serve, page):
    id_ = app.state.club.new_game(load(street), ("Law",), {}, 2)
    page.goto(f"{serve(app)}#/play/{id_}")
    expect(page.locator('[data-fighter="Abe"] .label')).to_have_text(["Luck: 2 of 3", "Sand: 7"])
    expect(page.locator('[data-fighter="Bart"] .label')).to_have_text(["Luck: 2 of 3"])
    expect(page.locator(".holdings")).to_contain_text("Reaction points for Outlaws: 4 of 6.")
    expect(page.locator(".holdings")).to_contain_text("Fortune cards held by Law: Second wind.")


def test_the_phone_shows_every_counter_and_hand_and_the_tables_screen_no_secret(street, client):
    started = client.post("/api/companion/start", json={"muster": {"scenario": "street.toml"}}).json()
    phone = client.get(f"/api/fights/{started['id']}").json()
    screen = client.get("/api/screen").json()["fight"]
    assert [each["labels"] for each in phone["figures"]] == [["Luck: 2 of 3", "Sand: 7"]] * 2
    assert "Fortune cards held by Outlaws: Second wind." in phone["holdings"]
    assert [each["labels"] for each in screen["figures"]] == [["Luck: 2 of 3"]] * 2
    assert "Reaction points for Law: 4 of 6." in screen["holdings"]
    assert "Second wind" not in str(screen)
