"""The play screen, in Chromium."""

import importlib
import sys
from pathlib import Path

import pytest

from sixgun.api import Rules, load
from sixgun.core import Plugin, Ruling

from .served_game import ServedGame
from .waiting import wait_until_idle

expect = pytest.importorskip("playwright.sync_api").expect

KID = "<b>Kid</b>"
ZOMBIES = Path(__file__).parents[2] / "examples" / "zombies" / "src"
FAULTY = """
from sixgun.core import Manifest, Offer, hookimpl

MANIFEST = Manifest(name="spittoon", summary="It goes wrong.")

@hookimpl
def offers(game, turn):
    yield Offer("spit", "Spit", figure=turn.figure, perform=lambda *_: 1 / 0)
"""


def street(law=({}, {}), outlaws=({}, {}), **more):
    """A scenario with two figures a side, six inches apart. `law` and `outlaws` add keys to each figure."""

    def side(name, names, x, facing, extras):
        figures = [
            {"name": who, "weapons": ["pistol"], "at": [x, y], "facing": facing} | extra
            for who, y, extra in zip(names, (4, 8), extras, strict=True)
        ]
        return {"name": name, "figures": figures}

    sides = [
        side("Law", ("Crane", "Webb"), 5, "east", law),
        side("Outlaws", ("Red", KID), 11, "west", outlaws),
    ]
    return {"name": "Street", "table": {"width": 16, "depth": 12}, "sides": sides, **more}


class Screen(ServedGame):
    """Drives the play screen. Each click or key press waits until the page has drawn the server's answer."""

    def __init__(self, page, app, id_):
        super().__init__(app, id_)
        self.page = page
        self.prompt, self.story = page.locator(".prompt"), page.locator(".story .scroll")
        self.settle()

    def settle(self):
        wait_until_idle(self.page, ".play")

    def click(self, selector):
        self.page.locator(selector).first.click()
        self.settle()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def has(self, selector):
        return self.page.locator(selector).count() > 0

    def click_figure(self, name):
        self.click_point(*self.state.figures[name].at)

    def click_point(self, x, y):
        sheet = self.page.locator(".map-action").first
        east, south = sheet.evaluate(
            "(svg, [x, y]) => { const p = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());"
            " return [p.x, p.y]; }",
            [x, -y],
        )
        self.page.mouse.click(east, south)
        self.settle()

    def play_until(self, selector, *liked):
        """Click options until `selector` appears, preferring the `liked` selectors and then attacks."""
        for _ in range(300):
            if self.has(selector):
                return
            self.click(next(filter(self.has, (".curtain button", *liked, ".attack", ".place", ".option"))))
            if self.has(".pointing"):
                self.click(".place")
        pytest.fail(f"{selector} never came")

    def rule(self, title, **fields):
        self.page.get_by_label("Ruling", exact=True).select_option(label=title)
        for label, value in fields.items():
            field = self.page.locator(".master").get_by_label(label.replace("_", " "), exact=True)
            if field.evaluate("field => field.tagName") == "SELECT":
                field.select_option(label=value)
            else:
                field.fill(value)
        self.click(".master .primary")

    def fighter(self, name):
        return self.page.locator(f'[data-fighter="{name}"]')


@pytest.fixture
def open_game(app, serve, page):
    """Starts a game, opens it in the browser, and gives its `Screen`."""

    def start(scenario=None, rules="no-name", humans=("Law",), seed=1):
        setup = load(scenario or street(), Rules(rules) if isinstance(rules, str) else rules)
        id_ = app.state.club.new_game(setup, humans, {}, seed)
        page.goto(f"{serve(app)}#/play/{id_}")
        return Screen(page, app, id_)

    return start


@pytest.fixture
def at_a_turn(open_game):
    """Two people play, and one of them has a figure's whole turn to take."""
    screen = open_game(humans=("Law", "Outlaws"), seed=2)
    assert screen.has("[data-option=reposition]")
    return screen


@pytest.mark.parametrize("variant", ["no-name", "liberty"])
def test_a_whole_game_is_played_by_clicking(open_game, variant):
    screen = open_game(rules=variant)
    screen.play_until(".ending")
    assert len(screen.answers) > 2
    expect(screen.prompt).to_contain_text(f"Victory for {screen.state.outcome.winners[0]}")
    expect(screen.page.get_by_role("link", name="Watch the replay")).to_have_attribute(
        "href", "#/replay/street-1"
    )


def test_a_whole_game_is_played_with_dynamite_a_rider_and_a_hidden_figure(open_game):
    scenario = street(law=({"dynamite": 1}, {"mounted": True}), outlaws=({}, {"hidden": True, "at": [14, 8]}))
    scenario["terrain"] = [{"kind": "barrels", "rect": [12.5, 7, 1, 2]}]
    screen = open_game(scenario, "everything", seed=3)
    expect(screen.fighter("Webb")).to_contain_text("mounted")
    expect(screen.fighter(KID)).to_have_count(0)
    red = screen.state.figures["Red"].at
    screen.click("[data-option=lob]")
    screen.click_figure("Red")
    assert screen.answers[0].label == "Crane lobs a stick of dynamite"
    assert screen.answers[0].point == pytest.approx(red, abs=0.01)
    screen.play_until(".ending")
    assert screen.state.outcome
    expect(screen.fighter(KID)).to_have_count(1)


def test_an_add_ons_action_is_offered_and_played(open_game, monkeypatch):
    monkeypatch.syspath_prepend(ZOMBIES)
    rules = Rules(plugins=[Plugin.of(importlib.import_module("sixgun_zombies"), "zombies")])
    horde = {"horde": "miners", "weapons": []}
    screen = open_game(street(outlaws=(horde, horde)), rules, humans=["Outlaws"], seed=3)
    screen.click(".option:has-text('Shamble after Webb')")
    assert screen.answers[0].label == "Shamble after Webb"
    assert min(screen.state.figures[name].at[0] for name in ("Red", KID)) < 11


def test_a_click_on_a_target_shows_the_odds_of_attacking_it(at_a_turn):
    screen = at_a_turn
    with screen.locked() as table:
        target = "Webb" if table.side == "Outlaws" else KID
    screen.click_figure(target)
    attack = screen.page.locator(".attack").first
    expect(attack).to_be_focused()
    expect(attack).to_contain_text(f"Fire deliberately at {target}")
    expect(attack).to_contain_text("hit 42%")  # any 6 on the three dice of close range: 91 in 216
    screen.press("Enter")
    assert screen.answers[-1].label == f"Fire deliberately at {target}"
    expect(screen.story.locator(".fresh .die").first).to_be_attached()


def test_a_figure_is_moved_by_clicking_it_and_then_a_point(open_game):
    screen = open_game(rules="liberty")
    screen.play_until("[data-option=move]")
    screen.click_figure("Webb")
    screen.click("[data-option=move]")
    screen.click_point(3, 10)
    expect(screen.prompt).to_contain_text("Which card moves Webb?")
    assert screen.answers[-1].point == pytest.approx((3, 10), abs=0.1)


def test_turns_are_taken_and_taken_back_by_keyboard_alone(at_a_turn):
    screen = at_a_turn
    with screen.locked() as table:
        figure = table.match.pending.options[0].figure
        (x, y), name = figure.at, figure.name
    key = screen.page.locator("[data-option=reposition]").get_attribute("aria-keyshortcuts")
    screen.press(key, "Escape")
    expect(screen.prompt).to_contain_text(f"What does {name} do?")
    screen.press(key, "ArrowUp", "Shift+ArrowLeft", "Enter")
    assert screen.state.figures[name].at == pytest.approx((x - 0.25, y + 1))
    expect(screen.prompt).to_be_focused()
    screen.press("u")
    assert screen.state.figures[name].at == (x, y)

    nearest = screen.page.locator(".attack").first.get_attribute("data-target")
    screen.press("t", "1")
    assert screen.answers[0].label.startswith("Fire deliberately at")
    assert nearest not in screen.answers[0].label


@pytest.mark.skipif(sys.platform == "darwin", reason="on macOS, Home and End do not change a closed menu")
def test_a_ruling_is_made_by_keyboard_alone(at_a_turn):
    at_a_turn.press("g", "End", "Tab", "Tab", "Enter", "Tab", "Enter")
    expect(at_a_turn.story).to_contain_text("The game master calls time.")


def test_the_curtain_leaves_nothing_of_the_last_hand_in_the_page(open_game):
    screen = open_game(rules="liberty", humans=("Law", "Outlaws"))
    screen.click(".curtain button")
    hand = screen.page.locator(".hand [role=img]").evaluate_all("cards => cards.map((card) => card.title)")
    assert len(hand) == 5
    assert all(card in screen.page.content() for card in hand)
    screen.click(".option")
    expect(screen.prompt).to_contain_text("Pass the screen to Outlaws")
    assert [card for card in hand if card in screen.page.content()] == []
    screen.press("Tab", "Enter")
    expect(screen.page.locator(".hand", has_text="Outlaws").get_by_role("img")).to_have_count(5)


def test_reactions_are_not_asked_about_until_the_player_says_so(open_game):
    screen = open_game(seed=4)
    screen.play_until(".hush", "[data-option=pass]")
    screen.click(".hush")
    with screen.locked() as table:
        assert table.seats.quiet == {"Law"}
    expect(screen.page.locator(".hush")).to_have_count(0)
    screen.click("text=Ask me about reactions again")
    with screen.locked() as table:
        assert not table.seats.quiet


def test_the_game_master_changes_the_game_and_it_goes_in_the_record(open_game):
    rule = {"name": "Steady hands", "roll": "shoot", "modifier": 1}
    screen = open_game(street(house_rules=[rule]), humans=("Law", "Outlaws"))
    screen.click("text=Game master")
    screen.click_figure("Webb")
    screen.click_point(3, 10)
    screen.rule("Turn a figure")
    screen.click_point(3, 2)
    webb = screen.state.figures["Webb"]
    assert (*webb.at, webb.facing) == pytest.approx((3, 10, 180), abs=0.1)

    screen.rule("Give a wound", Figure="Red", Severity="serious", Where="legs")
    expect(screen.fighter("Red")).to_contain_text("serious wound (legs)")
    screen.rule("Take a wound off")
    expect(screen.fighter("Red")).not_to_contain_text("wound")
    screen.rule("Change a gun", State="jammed")
    expect(screen.fighter("Red")).to_contain_text("pistol: jammed")
    screen.rule("Impose a condition", Condition="dazed")
    expect(screen.fighter("Red")).to_contain_text("dazed")
    screen.rule("Modify the next roll", Figure="Crane", Roll="shoot", Modifier="-2", Reason="sun in his eyes")
    expect(screen.story).to_contain_text("puts -2 on Crane's next shoot roll (sun in his eyes)")
    screen.rule("Bring on a newcomer", Name="Doc", Side="Outlaws")
    screen.click_point(14, 2)
    screen.rule("Change a figure's side", Figure="Doc", Side="Law")
    assert screen.state.figures["Doc"].side == "Law"
    screen.rule("Any effect on a figure", Figure="Red", Effect="gun", Value="state = \u201cempty\u201d")
    expect(screen.page.locator(".effect-help")).to_contain_text("Make the figure's guns ready, empty")
    assert "recruit" not in screen.page.get_by_label("Effect", exact=True).inner_text()
    expect(screen.fighter("Red")).to_contain_text("pistol: empty")
    screen.rule("Switch a house rule off")
    assert screen.state.switched_off == ["Steady hands"]
    screen.rule("Award points", Side="Outlaws", Points="3")
    screen.rule("End now and score")
    screen.click("dialog .primary")
    expect(screen.prompt).to_contain_text("Victory for Outlaws")
    assert sum(isinstance(entry, Ruling) for entry in screen.log) == 13


def test_the_game_master_ticks_what_a_piece_of_cover_protects(open_game):
    trough = {"name": "Trough", "kind": "wall", "line": [[10.3, 3], [10.3, 5]]}
    screen = open_game(street(terrain=[trough]), humans=("Law", "Outlaws"))
    screen.click("text=Game master")
    screen.page.get_by_label("Ruling", exact=True).select_option(label="Say what cover protects")
    for location in ("belly", "legs"):
        screen.page.get_by_label(location).check()
    screen.click_point(10, 3.2)
    expect(screen.story).to_contain_text("rules that the Trough protects the belly and legs")
    screen.rule("Lift a ruling on cover", Piece="1. the Trough: belly, legs")
    expect(screen.story).to_contain_text("rules that the Trough covers as usual")


def test_the_game_master_is_told_to_wait_for_the_end_of_an_action(open_game):
    screen = open_game(rules="liberty", humans=("Law", "Outlaws"))
    for selector in (".curtain button", ".option", ".curtain button", "text=Game master"):
        screen.click(selector)
    expect(screen.page.locator(".master")).to_contain_text("An action is under way")


def test_a_double_click_is_played_once(at_a_turn):
    screen = at_a_turn
    screen.page.locator("[data-option=pass]").hover()
    for count in (1, 2):  # the second half comes after the next question is drawn
        screen.page.mouse.down(click_count=count)
        screen.page.mouse.up(click_count=count)
        screen.settle()
    assert len(screen.answers) == 1


def test_a_stale_click_is_refused_and_the_page_catches_up(open_game):
    screen = open_game()
    with screen.locked() as table:
        table.overrule(Ruling(do="points", side="Law", number=1))
    screen.click(".attack")
    expect(screen.page.get_by_role("alert")).to_contain_text("The game has moved on")
    assert not screen.answers
    screen.click(".attack")
    assert len(screen.answers) == 1


def test_a_reload_or_a_lost_server_loses_nothing(at_a_turn):
    screen = at_a_turn
    screen.click(".attack")
    before = screen.story.inner_text(), screen.prompt.inner_text()
    screen.page.reload()
    screen.settle()
    assert (screen.story.inner_text(), screen.prompt.inner_text()) == before
    screen.page.route("**/api/**", lambda route: route.abort())
    screen.click(".option")
    expect(screen.page.locator(".question")).to_contain_text("The server is not answering")
    screen.page.unroute("**/api/**")
    screen.click("text=Try again")
    assert (screen.story.inner_text(), screen.prompt.inner_text()) == before


def test_a_plugins_fault_is_shown_and_can_be_taken_back(open_game, tmp_path):
    (path := tmp_path / "spittoon.py").write_text(FAULTY)
    screen = open_game(rules=Rules(plugins=[path]))
    screen.click("[data-option=spit]")
    expect(screen.page.locator(".fault")).to_contain_text("division by zero")
    screen.click("text=Take it back")
    screen.click("[data-option=pass]")
    assert [answer.label for answer in screen.answers] == ["Pass"]


def test_a_name_is_shown_as_it_was_typed(open_game):
    screen = open_game()
    screen.click_figure(KID)
    screen.click(".attack")
    expect(screen.fighter(KID)).to_contain_text(KID)
    expect(screen.story).to_contain_text(f"at {KID}")
    expect(screen.page.locator("b").get_by_text("Kid", exact=True)).to_have_count(0)


def test_the_screen_fits_a_small_laptop(open_game, page):
    page.set_viewport_size({"width": 1280, "height": 720})
    open_game("main-street")
    size = page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]")
    assert size == [1280, 720]
