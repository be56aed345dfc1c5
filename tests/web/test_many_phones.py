"""Several phones in one game, in Chromium: links, turns, a restart, Redo and mending."""

import re

import httpx
import pytest
import tomli_w

from sixgun.api import load, resume

from .served_game import ServedGame
from .test_phone import HEIGHT, WIDTH, Phone
from .waiting import SPACE_OUT_TAPS, wait_until_idle

expect = pytest.importorskip("playwright.sync_api").expect

SIDES = {"Law": [4, 3], "Outlaws": [8, 3], "Strangers": [6, 7]}
STANDOFF = {
    "name": "Standoff",
    "variant": "liberty",
    "table": {"width": 12, "depth": 10},
    "sides": [
        {
            "name": side,
            "briefing": f"For the eyes of {side}.",
            "figures": [{"name": f"{side[0]} Smith", "weapons": "pistol", "at": at}],
        }
        for side, at in SIDES.items()
    ],
    "options": {"liberty-hits": {"hit_points": 1}},
    "max_rounds": 3,
}
SLEEP = """(asleep) => {
  Object.defineProperty(document, 'hidden', { value: asleep, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}"""
WAKE = "() => document.dispatchEvent(new Event('visibilitychange'))"


@pytest.fixture
def phones(browser):
    """Opens a link on a new phone. Each phone's `heard` has the text of every reply from the API."""
    contexts, errors = [], []

    def open_link(link):
        size = {"width": WIDTH, "height": HEIGHT}
        contexts.append(browser.new_context(viewport=size, is_mobile=True, has_touch=True))
        page = contexts[-1].new_page()
        page.add_init_script(SPACE_OUT_TAPS)
        page.add_init_script(
            "{ const plain = fetch; window.heard = []; window.fetch = async (...given) => {"
            " const reply = await plain(...given); heard.push(await reply.clone().text()); return reply; }; }"
        )
        page.on("pageerror", errors.append)
        page.goto(link)
        return page

    yield open_link
    for context in contexts:
        context.close()
    assert not errors


def link_of(master, side):
    row = master.locator(f".seat[data-side={side}]")
    row.get_by_text("Show link").tap()
    expect(row.get_by_alt_text(f"QR code of the link for {side}")).to_be_visible()
    return row.locator("figure a").text_content()


def test_three_phones_play_liberty_to_its_end_across_a_restart(phones, lan_server, club_folder):
    (club_folder / "standoff.toml").write_text(tomli_w.dumps(STANDOFF))
    server = lan_server()
    wanted = {"choice": {"scenario": "standoff.toml"}, "seed": "4"}
    httpx.post(server.master.replace("#/companion", "api/lobby/start"), json=wanted, trust_env=False)
    master = phones(server.master.replace("#/companion", "#/play/standoff-1"))
    master.get_by_text("Give each player a link").tap()
    pages = {side: phones(link_of(master, side)) for side in SIDES}
    expect(master.locator(".seat small")).to_have_text(["Joined"] * 3)
    master.get_by_text("Close").tap()
    expect(master.locator(".prompt")).to_contain_text("Waiting for Law")
    expect(pages["Law"]).to_have_title("Your turn, Law")
    expect(pages["Outlaws"]).to_have_title("Outlaws: Sixgun")
    pages["Outlaws"].get_by_role("button", name="Briefing").tap()
    expect(pages["Outlaws"].locator("dialog p")).to_have_text("For the eyes of Outlaws.")
    pages["Outlaws"].get_by_text("Close").tap()

    page, taps = pages["Law"], 0
    while not page.locator(".ending").count():
        (page,) = [each for each in pages.values() if each.locator(".your-turn").count()]
        shots = page.locator(".option.attack")
        (shots if shots.count() else page.locator(".option").filter(has_not_text="…")).first.tap()
        wait_until_idle(page, ".play")
        if (taps := taps + 1) == 4:
            server.process.kill()
            server.process.wait()
            expect(page.locator(".prompt")).to_have_text("The table is out of reach")
            lan_server()
            page.locator(".play:not(:has(.fault))").wait_for()
        token = page.locator(".play").get_attribute("data-token")
        for other in pages.values():
            other.evaluate(WAKE)
            other.locator(f".play[data-token='{token}']:not(:has(.fault))").wait_for()

    assert taps > 4
    assert resume(club_folder / "standoff-1.jsonl").outcome
    for side, page in pages.items():
        heard = " ".join(page.evaluate("heard"))
        told = set(re.findall(r"(?:Dealt to|eyes of) (\w+)", heard)) | set(
            re.findall(r"Held by (\w+): the", heard)
        )
        assert told == {side}
        assert page.get_by_role("button", name=re.compile("Game master|Redo|Players")).count() == 0
    expect(master.locator(".ending")).to_be_visible()


def test_at_a_table_a_sleeping_phone_catches_up_and_a_revoked_one_is_told(phones, lan_server):
    master = Phone(phones("about:blank"))
    master.start(lan_server().master, "Abe", "Bart", habits=["We draw them"])
    master.press("More", "Players and their links")
    law = Phone(phones(link_of(master.page, "Law")))
    expect(law.prompt).to_have_text("Waiting for the game master")
    law.page.evaluate(SLEEP, True)
    master.press("Close")
    master.tap("nav button:has-text('Play')")
    master.press("Abe")
    expect(master.page.locator(".asking")).to_contain_text("Law is being asked this too")
    assert law.kind == "waiting"
    law.page.evaluate(SLEEP, False)
    expect(law.page.locator(".your-turn")).to_have_text("Your turn, Law")
    law.press("Bart")
    law.tap("[data-distance='5\"']")
    law.press("In the open")
    # Three dice at close range, and any 6 hits: 1 - (5/6)**3.
    expect(law.page.locator("[data-option=deliberate] .shot-odds")).to_contain_text("hit 42%")
    law.press("Fire deliberately")
    expect(master.prompt).to_have_text("3 dice: shoot, for Abe")
    master.press("More", "Players and their links", "Show link", "Revoke this link", "Revoke it")
    expect(law.page.locator(".lost")).to_contain_text("This link does not open that")


def test_the_phone_redoes_mends_and_forgets_the_dice_that_were_undone(phones, serve, app, club_folder):
    phone = Phone(phones("about:blank"))
    phone.start(serve(app), "Abe", "Bart\nDan", habits=["We draw them"])
    phone.press("Abe", "Bart")
    phone.tap("[data-distance='5\"']")
    phone.press("In the open", "Fire deliberately")
    for face in (2, 3, 4):
        phone.tap(f"[data-face='{face}']")
    phone.press("Undo")
    expect(phone.page.locator(".tray .blank")).to_have_count(3)
    phone.press("Redo", "Rule", "Change an earlier answer", "Whom might Abe attack?")
    expect(phone.page.locator(".mending")).to_contain_text("The answer was: Bart. 4 later answers are kept")
    phone.press("Dan")
    phone.tap("[data-distance='5\"']")
    phone.press("In the open", "Fire deliberately")
    expect(phone.story).to_contain_text("at Dan")
    expect(phone.page.locator(".mending")).to_contain_text('How far is Bart from Abe, in inches? 5"')
    assert phone.kind == "card"


def test_a_deal_is_counted_and_a_lucky_shot_is_explained_before_it_is_rolled(phones, serve, app, club_folder):
    phone, site = Phone(phones("about:blank")), serve(app)
    phone.start(site, "Abe", "Bart", habits=["We draw them"])
    phone.press("Abe", "Bart")
    phone.tap("[data-distance='20\"']")
    phone.press("In the open", "Fire deliberately")
    expect(phone.page.locator(".hint")).to_have_text(re.compile("a lucky shot. It hits if 2 of these show 6"))
    phone.start(site, "Abe", "Bart", rules="liberty")
    phone.press("Draw for me")
    expect(phone.prompt).to_have_text(re.compile(r"Card 2 of \d, for the hand of Law"))


def test_ending_a_game_on_the_map_is_confirmed_and_can_be_undone(page, serve, app):
    id_ = app.state.club.new_game(load("main-street"), ["Law"], {}, 1)
    game = ServedGame(app, id_)
    page.goto(f"{serve(app)}#/play/{id_}")
    page.get_by_role("button", name="Game master").click()
    page.get_by_label("Ruling").select_option("end")
    for answer in ("Cancel", "End it"):
        page.get_by_text("So ruled").click()
        assert game.state.outcome is None
        page.get_by_text(answer).click()
    expect(page.locator(".ending")).to_be_visible()
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".choosing")).to_be_visible()
    assert game.state.outcome is None
