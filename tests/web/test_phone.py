"""The companion, in Chromium at a phone's size."""

import random

import pytest

from sixgun import campaign
from sixgun.api import verify
from sixgun.core import DEAD
from sixgun.core._internal import Thrown
from sixgun.files._internal import read_record

from .waiting import SPACE_OUT_TAPS, wait_until_idle

expect = pytest.importorskip("playwright.sync_api").expect

WIDTH, HEIGHT = 375, 667
MOST_TAPS = 5
TWO_MEN = ("Abe, shootist", "<b>Bart</b>")
LAYOUT_PROBLEMS = """() => [...document.querySelectorAll('.companion *')].flatMap((each) => {
  if (!each.checkVisibility()) return [];
  const box = each.getBoundingClientRect(), words = each.textContent.slice(0, 30);
  const speaks = [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  const tapped = each.matches('button, .button, select, label.tick');
  return [
    tapped && Math.min(box.width, box.height) < 44 && `small: ${words}`,
    speaks && parseFloat(getComputedStyle(each).fontSize) < 16 && `fine print: ${words}`,
    box.right > innerWidth + 1 && `too wide: ${words}`,
  ].filter(Boolean);
})"""


class Phone:
    """Drives the companion, counts taps, and checks each screen for small buttons or text and overflow."""

    def __init__(self, page):
        self.page, self.taps, self.typed = page, 0, []
        self.prompt, self.story = page.locator(".prompt"), page.locator(".story")

    def settle(self):
        wait_until_idle(self.page, ".companion")
        assert self.page.evaluate(LAYOUT_PROBLEMS) == []

    def tap(self, selector, settle=True):
        self.page.locator(selector).first.tap()
        self.taps += 1
        if settle:
            self.settle()

    def press(self, *labels):
        for label in labels:
            self.tap(f"button:has-text({label!r})")

    def has(self, selector):
        return self.page.locator(selector).count() > 0

    @property
    def kind(self):
        return self.page.locator(".asking").get_attribute("data-kind")

    def start(self, site, *typed, habits=(), **chosen):
        self.page.goto(f"{site.partition('#')[0]}#/companion")
        self.settle()
        for label, value in chosen.items():
            self.page.get_by_label(label.capitalize()).first.select_option(value)
        if typed:
            self.tap("summary:has-text('Type in names')")
        for number, names in enumerate(typed, 1):
            self.page.get_by_label(f"Figures of side {number}").fill(names)
        self.settle()
        for habit in habits:
            self.tap(f"label:has-text({habit!r})")
        self.tap("text=Start the fight", settle=False)
        self.page.locator(".asking").wait_for()

    def take_aim(self, site):
        """Play until Abe is about to roll 4 dice: 3 for close range, and 1 as a Shootist."""
        self.start(site, *TWO_MEN, habits=["We draw them"])
        self.press("Abe", "Bart")
        self.tap("[data-distance='5\"']")
        self.press("In the open", "Fire deliberately")
        expect(self.prompt).to_have_text("4 dice: shoot, for Abe")

    def roll(self, *faces):
        self.typed += faces
        for face in faces:
            self.tap(f"[data-face='{face}']")

    def fight(self):
        """Play to the end, shooting whenever possible with lucky dice. Return each shot's count of taps."""
        dice, shots, since = random.Random(1), [], self.taps
        for _ in range(600):
            if (kind := self.kind) == "ending":
                return shots
            prompt = self.prompt.inner_text()
            if kind == "dice":
                self.roll(dice.choice([1, 2] if "location" in prompt else [3, 5, 6, 6]))
                since += 1
            elif kind == "distance":
                self.tap("[data-distance='4\"']")
            elif self.has(shot := "[data-option=deliberate], [data-option=blaze], [data-option=shoot]"):
                self.tap(shot)
                shots.append(self.taps - since)
            elif prompt.startswith(("Whom might", "Who acts next")):
                first_tap = prompt.startswith("Who acts") or not self.has(".card")
                since = self.taps if first_tap else since
                figures = ".answers button:has(.side-badge)"
                self.tap(figures if self.has(figures) else ".answers button")
            else:
                upkeep = "[data-option=recover], [data-option=reload], [data-option=fix]"
                self.tap(upkeep if self.has(upkeep) else ".answers button")
        pytest.fail("the fight did not end")


@pytest.fixture
def phone(browser):
    size = {"width": WIDTH, "height": HEIGHT}
    context, errors = browser.new_context(viewport=size, has_touch=True, is_mobile=True), []
    context.add_init_script(SPACE_OUT_TAPS)
    page = context.new_page()
    page.on("pageerror", errors.append)
    yield Phone(page)
    context.close()
    assert not errors


@pytest.fixture
def site(club_folder, app, serve):
    return serve(app)


def last_state(folder):
    (record,) = folder.glob("*.jsonl")
    assert verify(record).difference is None
    return read_record(record).log[-1].state


def test_a_cow_town_fight_is_run_with_typed_dice_and_entered_in_a_campaign(phone, site, club_folder):
    campaign.new(club_folder / "town.toml", club_folder / "posse.csv")
    phone.start(site, roster="posse.csv", rules="cow-town")
    shots = phone.fight()
    assert len(shots) >= 4
    assert max(shots) <= MOST_TAPS

    phone.press("Enter it in town")
    state, town = last_state(club_folder), campaign.read(club_folder / "town.toml")
    dead = {name for name, figure in state["figures"].items() if DEAD in figure.get("conditions", ())}
    assert {career.name for career in town.figures if career.dead} == dead != set()
    assert [list(fight.winners) for fight in town.fights] == [state["outcome"]["winners"]]
    expect(phone.page.locator(".news")).to_contain_text(f"{min(dead)} is dead.")
    rolls = [e for e in read_record(club_folder / "posse-1.jsonl").log if isinstance(e, Thrown)]
    assert [face for roll in rolls for face in roll.faces] == phone.typed


def test_a_hopeless_fight_is_warned_of_beside_the_button_that_starts_it(phone, site, club_folder):
    town, results = club_folder / "town.toml", club_folder.parent / "last-week.toml"
    campaign.new(town, club_folder / "posse.csv")
    killed = '["The Kid", "Long Sam", "Red Hanlon"]'
    results.write_text(f'name = "Last week"\n[[figures]]\nname = "Old Tom"\nkilled = {killed}\n')
    campaign.enter(town, results)
    phone.page.goto(f"{site.partition('#')[0]}#/companion")
    phone.page.get_by_label("Roster or campaign").select_option("town.toml")
    expect(phone.page.locator("footer .problem")).to_contain_text("Outlaws has 1 figure against 4 for Law")
    expect(phone.page.get_by_role("button", name="Start the fight")).to_be_enabled()


def test_a_liberty_fight_is_run_to_its_end(phone, site, club_folder, full):
    if not full:  # two figures a side
        lines = (club_folder / "posse.csv").read_bytes().splitlines(keepends=True)
        (club_folder / "posse.csv").write_bytes(b"".join(lines[:3] + lines[5:7]))
    phone.start(site, roster="posse.csv", rules="liberty")
    expect(phone.page.locator(".hand .card")).to_have_count(10)
    shots = phone.fight()
    assert len(shots) >= 4
    assert max(shots) <= MOST_TAPS
    (winner,) = last_state(club_folder)["outcome"]["winners"]
    expect(phone.page.locator("h1")).to_have_text(f"Victory for {winner}")


def test_the_dice_are_explained_before_they_are_rolled_and_can_be_changed(phone, site):
    phone.take_aim(site)
    assert phone.page.locator(".working .chip").all_inner_texts() == ["close 3", "Shootist +1"]
    phone.tap("[aria-label='Modifier of minus 1']")
    expect(phone.prompt).to_have_text("3 dice: shoot, for Abe")
    phone.press("Undo")
    phone.roll(1, 1)
    phone.tap("[aria-label='Take back a die']")
    phone.roll(6, 2, 3, 2, 2)  # a hit; the chest; a flesh wound
    expect(phone.story).to_contain_text("takes <b>Bart</b> in the chest: a flesh wound")
    phone.press("Figures")
    expect(phone.page.locator(".fighter", has_text="Bart")).to_contain_text("light wound (chest)")
    phone.press("Bart", "Take a wound off", "So ruled", "Figures")
    expect(phone.page.locator(".wound")).to_have_count(0)
    phone.press("Bart", "Any effect on a figure")
    phone.page.get_by_label("Effect").select_option("wound")
    expect(phone.page.locator(".effect-help")).to_contain_text("a light or serious wound")
    phone.page.get_by_label("Value").fill("serious")
    phone.press("So ruled", "Figures")
    expect(phone.page.locator(".fighter", has_text="Bart")).to_contain_text("serious wound")


def test_a_piece_of_cover_is_named_and_becomes_an_answer(phone, site):
    phone.start(site, *TWO_MEN, habits=["We draw them"])
    phone.press("Rule", "Name a piece of cover")
    phone.page.get_by_label("Name").fill("Trough")
    phone.tap("label:has-text('legs')")
    phone.press("So ruled")
    expect(phone.story).to_contain_text("the Trough protects the legs")
    phone.press("Abe", "Bart")
    phone.tap("[data-distance='5\"']")
    phone.press("Behind the Trough", "Fire deliberately")


def test_an_action_card_waits_until_somebody_wants_it(phone, site):
    phone.start(site, *TWO_MEN, habits=["We draw them"])
    phone.press("Gunman action card", "Bart")
    expect(phone.page.locator(".holdings")).to_contain_text("Held by Outlaws: the Gunman action card")
    phone.press("Nobody", "Pass", "Abe")
    expect(phone.prompt).to_have_text("Whom might Abe attack?")
    phone.press("React", "Play the Gunman action card")
    expect(phone.page.locator("h1")).to_have_text("<b>Bart</b>")


def test_playing_cards_are_told_by_face_and_then_by_back(phone, site):
    phone.start(site, *TWO_MEN, rules="liberty", habits=["We draw them"])
    phone.tap("[data-face=KS]")
    phone.press("blue back")
    phone.tap("[data-face=KS]")  # only the red one is left
    expect(phone.page.locator("[data-face=KS]")).to_be_disabled()
    phone.press(*["Draw for me"] * 8)
    expect(phone.page.locator(".hand", has_text="Law").get_by_label("king of spades")).to_have_count(2)


def test_an_objective_is_scored_by_a_tap_and_the_table_sees_it(phone, site, page):
    phone.start(site, scenario="spilled-gold")
    page.goto(f"{site}screen.html")
    phone.press("Rule")
    side = phone.page.locator(".sheet .primary").first.inner_text().removeprefix("Score for ")
    phone.press("Score for")
    expect(page.locator(".holdings")).to_contain_text(f"Points: {side} 1")
    phone.press("Rule", "End now and score", "So ruled", "End it")
    expect(page.locator("h1")).to_have_text(f"Victory for {side}")


def test_a_thumb_that_bounces_answers_one_question(phone, site):
    phone.start(site, *TWO_MEN, habits=["We draw them"])
    phone.page.evaluate("""async () => {
        const click = () => new MouseEvent("click", { bubbles: true, detail: 1, clientX: 99, clientY: 500 });
        const [first, second] = [click(), click()];
        document.querySelector("[data-card^=Abe]").dispatchEvent(first);
        while (document.querySelector("[data-card]")) await new Promise(requestAnimationFrame);
        document.querySelector(".answers button").dispatchEvent(second);
    }""")
    phone.settle()
    expect(phone.prompt).to_have_text("Whom might Abe attack?")


def test_a_modifier_keeps_the_dice_that_are_half_typed(phone, site):
    phone.take_aim(site)
    phone.roll(6, 2)
    phone.tap("[aria-label='Modifier of plus 1']")
    expect(phone.prompt).to_contain_text("5 dice")  # close 3, and one each for a Shootist and the ruling
    expect(phone.page.locator(".tray .blank")).to_have_count(3)


def test_a_tap_whose_reply_is_lost_counts_once(phone, site):
    phone.take_aim(site)
    phone.roll(6, 2, 2)
    phone.page.route("**/answer", lambda route: (route.fetch(), route.abort()), times=1)
    phone.roll(2)
    expect(phone.prompt).to_have_text("1 die: hit location, for <b>Bart</b>")
    expect(phone.page.locator("#notice")).to_be_empty()


def test_a_server_that_is_killed_in_mid_shot_loses_nothing(phone, lan_server):
    server = lan_server()
    phone.take_aim(server.master)
    phone.roll(6, 2)
    phone.page.reload()  # as a phone does that has slept
    phone.roll(2)
    server.process.kill()
    server.process.wait()
    phone.tap("[data-face='2']", settle=False)
    expect(phone.page.locator(".lost")).to_be_visible()

    assert lan_server().master == server.master
    expect(phone.prompt).to_have_text("1 die: hit location, for <b>Bart</b>")
    expect(phone.page.locator(".lost")).to_be_hidden()
    phone.roll(2, 2)
    expect(phone.story).to_contain_text("in the chest: a flesh wound")


def test_a_side_is_left_to_a_bot(phone, site):
    phone.start(site, *TWO_MEN, habits=["We draw them", "A bot plays Outlaws"])
    phone.press("Bart")
    expect(phone.prompt).to_have_text("Who is the nearest enemy that <b>Bart</b> can see?")
