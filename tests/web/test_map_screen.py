"""The map and what surrounds it, in Chromium: with a mouse in a low window, and by touch on a phone."""

import itertools
import tomllib

import pytest

from sixgun.api import Rules, load
from sixgun.core import Answer
from sixgun.core._internal import Decided

from .served_game import ServedGame
from .waiting import wait_until_idle

expect = pytest.importorskip("playwright.sync_api").expect

YARD = """
with = ["dynamite"]
max_rounds = 12
table = { width = 40, depth = 36 }
terrain = [{ name = "cell", kind = "building", material = "wood", rect = [19, 14, 3, 3] }]
zones = [{ name = "Train", rect = [4, 32, 16, 2], opens = { round = 6 } }]
tokens = [{ name = "Gold", carried_by = "Joe" }]
objectives = [
  { carry = "Gold", to = "Train", wins = true },
  { side = "Gang", put_down = "Crane", points = 3, secret = true },
  { name = "Hang Joe", side = "Law", put_down = "Joe", points = 3, secret = true },
]

[[sides]]
name = "Gang"
figures = [{ name = "Joe", weapons = ["pistol"], tags = ["drunk"], dynamite = 2, at = [6.9, 14.8] }]

[[sides]]
name = "Law"
figures = [
  { name = "Crane", weapons = ["rifle"], at = [16, 4] },
  { name = "Deputy Webb", at = [16.85, 4] },
  { name = "Deputy Ruiz", at = [16, 4.85] },
  { name = "Old Tom", at = [16.85, 4.85] },
  { name = "Prisoner", at = [19.8, 14.8] },
]
"""
BOXES = "all => all.map((each) => each.getBoundingClientRect().toJSON())"


class Screen(ServedGame):
    """A game of two people in the yard, where it is the Gang's go."""

    def __init__(self, page, app, address, **more):
        setup = load(tomllib.loads(YARD) | more, Rules("liberty"))
        super().__init__(app, app.state.club.new_game(setup, setup.sides, {}, 1))
        self.page = page
        self.play_until(lambda option: option.name == "lob")
        page.emulate_media(reduced_motion="reduce")
        page.goto(f"{address}#/play/{self.id}")
        self.settle()

    def play_until(self, wanted):
        with self.locked() as table:
            for _ in range(30):
                if table.curtain:
                    table.hand_over(table.curtain)
                if any(map(wanted, table.match.pending.options)):
                    return
                table.answer(Answer())
        pytest.fail("the option never came")

    def settle(self):
        wait_until_idle(self.page, ".play")

    def pixel(self, x, y):
        script = (
            "(svg, [x, y]) => { const p = new DOMPoint(x, -y).matrixTransform(svg.getScreenCTM());"
            " return [p.x, p.y]; }"
        )
        return self.page.locator(".map-action").evaluate(script, [x, y])

    def boxes(self, selector):
        return [box for box in self.page.locator(selector).evaluate_all(BOXES) if box["width"]]

    def circle(self, selector):
        script = "(c) => [c.cx.baseVal.value, -c.cy.baseVal.value, c.r.baseVal.value]"
        return self.page.locator(selector).evaluate(script)

    @property
    def points(self):
        return [entry.point for entry in self.log if isinstance(entry, Decided) and entry.point]


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    return across > 1 and min(one["bottom"], other["bottom"]) - max(one["top"], other["top"]) > 1


def within(box, frame):
    return all(box[edge] >= frame[edge] - 1 for edge in ("left", "top")) and all(
        box[edge] <= frame[edge] + 1 for edge in ("right", "bottom")
    )


def test_a_mouse_in_a_low_window(app, serve, page):
    page.set_viewport_size({"width": 1366, "height": 657})
    screen = Screen(page, app, serve(app))

    # The stakes are on show, without the other side's secret.
    summary = page.locator(".stakes summary")
    for words in ("of 12", "Carry the Gold to the Train", "Secret: Put down Crane", "round is at least 6"):
        expect(summary).to_contain_text(words)
    assert "Hang Joe" not in page.content()
    expect(page.locator(".map-figure:has(.map-borne)")).to_have_attribute("data-figure", "Joe")
    expect(page.locator('[data-fighter="Joe"]')).to_contain_text("Has the Gold")

    # In a huddle, no label covers a figure, and each centre and each label means its own figure.
    labels = screen.boxes(".map-name rect")
    assert len(labels) == 6
    assert not any(itertools.starmap(overlap, itertools.product(labels, screen.boxes(".map-grip"))))
    for name in ("Crane", "Deputy Webb", "Deputy Ruiz", "Old Tom"):
        page.mouse.move(*screen.pixel(*screen.state.figures[name].at))
        expect(page.locator(".map-figure.hovered")).to_have_attribute("data-figure", name)
    page.mouse.click(*screen.pixel(6.9, 14.8))
    expect(page.locator(".fighter[aria-pressed=true]")).to_have_attribute("data-fighter", "Joe")
    page.locator('[data-label="Prisoner"] rect').click(force=True)
    expect(page.locator(".fighter[aria-pressed=true]")).to_have_attribute("data-fighter", "Prisoner")

    # A drunk's lob at the cell's wall, 12" off, reaches half of 18" and comes down half way (DY-3).
    page.click("[data-option=lob]")
    page.mouse.move(*screen.pixel(18.9, 14.8))
    expect(page.locator(".readout")).to_contain_text('comes down 6" away')
    assert screen.circle(".map-reach") == pytest.approx([6.9, 14.8, 9])
    assert screen.circle(".map-blast") == pytest.approx([12.9, 14.8, 2.5], abs=0.1)
    page.mouse.click(*screen.pixel(18.9, 14.8))
    screen.settle()
    assert screen.points == [pytest.approx((18.9, 14.8), abs=0.1)]

    # The explosion flashes, and leaves a scorch.
    for _ in range(20):
        if screen.state.blasts:
            break
        page.locator(".curtain button, .option").first.click()
        screen.settle()
    expect(page.locator(".map-scorch")).to_have_count(1)
    expect(page.locator(".map-flash")).to_have_count(1)


def test_a_finger_on_a_phone(app, serve, browser):
    phone = {"left": 0, "top": 0, "right": 375, "bottom": 667}
    context = browser.new_context(viewport={"width": 375, "height": 667}, has_touch=True, is_mobile=True)
    page, errors = context.new_page(), []
    page.on("pageerror", errors.append)
    counters = {f"supplies-{n}": {"on": "side", "start": 3} for n in range(4)}
    screen = Screen(page, app, serve(app), counters=counters)

    # The hand, the map and the question are all in the window, and a finger can hit each button.
    cards = screen.boxes(".hands [role=img]")
    assert len(cards) == 4  # five, less the bid
    assert all(within(box, phone) for box in cards + screen.boxes(".map, .question, .stakes, #bar > *"))
    assert not any(overlap(card, box) for card in cards for box in screen.boxes(".map, .question"))
    buttons = screen.boxes("#bar > :is(button, a), .question button, .panes button, .map-zoom button")
    assert min(min(box["width"], box["height"]) for box in buttons) >= 44
    expect(page.locator(".keys")).to_be_hidden()

    # No line of the strip is cut off: those with no room are folded away.
    expect(page.locator(".notes .more")).to_be_visible()
    assert all(within(box, *screen.boxes(".notes")) for box in screen.boxes(".notes li"))
    page.tap(".notes .more button")
    expect(page.locator(".notes li[hidden]")).to_have_count(0)
    page.tap(".panes >> text=Figures")
    expect(page.locator('[data-fighter="Crane"]')).to_be_visible()

    # One tap shows a move, a tap elsewhere shows another, and a second tap near that makes it.
    page.touchscreen.tap(*screen.pixel(6.9, 24.8))
    expect(page.locator(".readout")).to_be_visible()
    page.touchscreen.tap(*screen.pixel(2, 8))
    expect(page.locator(".readout")).to_contain_text("away")
    assert not screen.points
    x, y = screen.pixel(2, 8)
    page.touchscreen.tap(x + 8, y)
    screen.settle()
    assert screen.points == [pytest.approx((2, 8), abs=0.25)]

    # A listed place takes two taps as well.
    page.tap("#bar >> text=Undo")
    screen.settle()
    page.tap("[data-option=move]")
    page.locator(".place").first.tap()
    expect(page.locator(".place.tried")).to_have_count(1)
    assert not screen.points
    page.tap(".place.tried")
    screen.settle()
    assert len(screen.points) == 1

    # Two fingers that spread to twice their gap halve what is on show, and choose nothing.
    def wide():
        return float(page.locator(".map-action").get_attribute("viewBox").split()[2])

    before, (x, y), fingers = wide(), screen.pixel(20, 18), context.new_cdp_session(page)
    for kind, gap in (("touchStart", 30), ("touchMove", 45), ("touchMove", 60), ("touchEnd", 0)):
        points = [{"x": x + way * gap, "y": y} for way in (-1, 1) if gap]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert wide() == pytest.approx(before / 2, rel=0.05)
    assert len(screen.points) == 1
    context.close()
    assert not errors


def test_a_shot_on_overwatch_names_the_only_figure_that_can_take_it(app, serve, page):
    screen = Screen(page, app, serve(app))
    with screen.locked() as table:
        move = [option.name for option in table.match.pending.options].index("move")
        table.answer(Answer(move, (8, 12)))
    screen.play_until(lambda option: "overwatch" in option.label)
    page.reload()
    expect(page.locator(".attack")).to_contain_text("Crane: Shoot at Joe")
