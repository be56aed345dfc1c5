"""The page's main paths in Firefox, driven by Mozilla's Marionette. Without Firefox, they are skipped."""

import os
import shutil
import time

import pytest

from sixgun import api
from sixgun.core import Ruling

from .served_game import ServedGame
from .waiting import SPACE_OUT_TAPS

FIREFOXES = (
    "firefox-esr",
    "firefox",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    r"C:\Program Files\Mozilla Firefox\firefox.exe",
)
OFFLINE = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,  # stops whatever the rest miss; the tests' servers have numeric addresses
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}
TAKE_SCRIPT_ERRORS = """
    const messages = Services.console.getMessageArray();
    Services.console.reset();
    return messages
        .filter((each) => each instanceof Ci.nsIScriptError && !(each.flags & each.warningFlag))
        .filter((each) => each.sourceName.startsWith("http:"))
        .map(String);
"""
PATIENCE_SECONDS = 20
YARD = """
name = "The yard"
table = { width = 16, depth = 12 }
sides = [
  { name = "Law", figures = [{ name = "Ann", weapons = ["pistol"], at = [5, 4], facing = "east" }] },
  { name = "Gang", figures = [{ name = "Bob", weapons = ["pistol"], at = [11, 4], facing = "west" }] },
]
"""


class Window:
    """Drives Firefox with real clicks and keys. Each waits until the page has drawn the server's answer."""

    def __init__(self, driver):
        self.driver = driver

    def open(self, address, width, height):
        self.driver.set_window_rect(width=width, height=height)
        self.driver.navigate(address)

    def find(self, selector, words=""):
        """Wait until the page is idle, and return the first match of `selector` that has the words."""
        script = """
            const [selector, words] = arguments;
            if (document.querySelector("[aria-busy=true]")) return null;
            return [...document.querySelectorAll(selector)].find((each) => each.textContent.includes(words));
        """
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (found := self.driver.execute_script(script, [selector, words])):
            assert time.monotonic() < deadline, f"no {selector} says {words!r} in:\n{self.text}"
            time.sleep(0.03)
        return found

    def click(self, selector, words=""):
        self.find(selector, words).click()
        self.find("body")

    def point_at(self, selector):
        """Click whatever is on top at the middle of an element, as one does on the map."""
        mouse = self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.click(self.find(selector)).perform()

    def type(self, selector, keys):
        self.find(selector).send_keys(keys)
        self.find("body")

    @property
    def text(self):
        return self.driver.find_element("css selector", "body").text


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    path = os.environ.get("SIXGUN_FIREFOX") or next(filter(None, map(shutil.which, FIREFOXES)), None)
    if not path:
        pytest.skip("no Firefox on the PATH or in SIXGUN_FIREFOX, so the page is not tested in it")
    from marionette_driver.marionette import Marionette

    folder = str(tmp_path_factory.mktemp("firefox"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MOZ_REMOTE_SETTINGS_DEVTOOLS", "1")  # or Firefox ignores `services.settings.server`
        driver = Marionette(
            bin=path,
            app="fxdesktop",
            port=0,
            headless=True,
            prefs=OFFLINE,
            workspace=folder,
            gecko_log=folder,
        )
    try:
        driver.start_session()
        yield driver
    finally:
        driver.cleanup()


@pytest.fixture
def window(firefox, serve):
    """The test fails if the page's scripts raise an error. The page is left before the server stops."""
    yield Window(firefox)
    firefox.navigate("about:blank")
    with firefox.using_context("chrome"):
        assert firefox.execute_script(TAKE_SCRIPT_ERRORS) == []


@pytest.fixture
def yard(club_folder):
    (path := club_folder / "yard.toml").write_text(YARD)
    return path


def test_a_game_is_set_up_and_played_to_a_ruling_a_shot_and_their_undoing(window, yard, app, serve):
    window.open(serve(app), 1440, 900)
    window.click(".lobby-scenarios label", "The yard")
    window.click("#lobby-seat-1 option")  # a person takes the second side too
    window.type("#lobby-seed", "2")
    window.click("button", "Start the game")
    window.find(".play .map [data-figure=Ann]")
    (record,) = yard.parent.glob("*.jsonl")

    window.click("button", "Game master")
    window.click("[aria-label=Ruling] option", "Change a gun")
    window.click("[aria-label=Figure] option", "Bob")
    window.click("[aria-label=State] option", "jammed")
    window.click(".master .primary")
    window.find("[data-fighter=Bob]", "pistol: jammed")
    assert sum(isinstance(entry, Ruling) for entry in ServedGame(app, record.stem).log) == 1
    window.click("button", "Undo")
    assert "jammed" not in window.find("[data-fighter=Bob]").text
    window.type(".prompt", "g")

    window.point_at(".map [data-figure=Ann] .map-grip")
    window.click(".attack", "hit 42%")  # any 6 on the three dice of close range: 91 in 216
    window.find(".story .fresh .die")
    assert "fires at Ann" in window.text
    window.type(".prompt", "u")
    window.find(".prompt", "What does Bob do?")
    assert "fires at Ann" not in window.text


def test_a_replay_is_stepped_through(window, yard, app, serve):
    match = api.start(api.load(yard), seed=1, record=yard.with_suffix(".jsonl"))
    match.advance()
    window.open(f"{serve(app)}#/replay/yard", 1440, 900)
    window.find(".map [data-figure=Ann]")
    window.click("[aria-label='Next step']")
    assert window.find("[aria-label=Step]").get_property("value") == "1"
    assert match.outcome.why not in window.find("[aria-label=Narration]").text
    window.type("[aria-label=Step]", "\ue010")  # the End key
    window.find("[aria-label=Narration]", match.outcome.why)


def test_a_fight_at_a_real_table_is_run_to_its_end(window, club_folder, app, serve):
    site = serve(app)
    window.open(f"{site}#/companion", 500, 800)
    window.driver.execute_script(SPACE_OUT_TAPS, sandbox=None)
    window.click("summary", "Type in names")
    window.type("[aria-label='Figures of side 1']", "Abe, shootist")
    window.type("[aria-label='Figures of side 2']", "Bart")
    window.click("label", "We draw them")
    window.click("button", "Start the fight")
    for selector, words in [
        (".answers button", "Abe"),
        (".answers button", "Bart"),
        ("[data-distance='5\"']", ""),
        (".answers button", "In the open"),
        (".answers button", "Fire deliberately"),
    ]:
        window.click(selector, words)
    window.find(".prompt", "4 dice: shoot, for Abe")  # 3 for close range, and 1 as a Shootist
    for face in (1, 6, 2, 3, 2, 2):  # a hit; the chest; a flesh wound
        window.click(f"[data-face='{face}']")
    window.find(".story", "takes Bart in the chest: a flesh wound")
    for words in ("Rule", "End now and score", "So ruled", "End it"):
        window.click("button", words)
    window.find(".asking[data-kind=ending]")

    window.open(f"{site}screen.html", 1440, 900)
    window.find(".screen", "takes Bart in the chest")


def test_a_scenario_is_edited_in_the_workshop_and_saved(window, yard, app, serve):
    window.open(serve(app), 1440, 900)
    window.click(".lobby-yours label", "The yard")
    window.click("button", "Edit this scenario")
    window.click("[aria-label='Add Shack']")
    window.find(".table-editor [role=status]", "Shack")
    mouse = window.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
    mouse.pointer_move(0, 0, origin=window.find(".table-editor [aria-label^='Ann']")).pointer_down()
    mouse.pointer_move(-40, 0, origin="pointer").pointer_move(-40, 0, origin="pointer").pointer_up().perform()
    for tab, words in (("Sides", "Bob"), ("Aims", "Objectives"), ("Try it", "Simulate"), ("Rules", "%")):
        window.click("[role=tab]", tab)
        window.find("[role=tabpanel]", words)
    window.click(".workshop-bar .primary")
    window.find(".findings", "Saved as yard.toml")
    scenario = api.load(yard).scenario
    assert [piece.name for piece in scenario.terrain] == ["Shack"]
    x, y = scenario.sides[0].figures[0].at
    assert (x < 5, y) == (True, 4)
