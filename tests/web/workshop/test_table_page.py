"""The table editor in a browser, by mouse, keyboard and touch."""

import itertools

import pytest
from playwright.sync_api import expect
from shapely import box

from sixgun.api import Rules
from sixgun.web import make_app

STRANGER = """
import attrs
from sixgun.core import Manifest, Point

@attrs.frozen
class Well:
    at: Point

MANIFEST = Manifest(name="water", summary="Wells.", sections=("wells",), written={"wells": Well})
"""
CLUB = """
extends = "no-name"
zones.Road = { rect = [10, 0, 4, 2], exit = true }
tokens.Deed = { at = [12, 8] }
house_rules.Late = { on = "round-started", when = { round = 2 }, then = { who = "all", arrive = true } }
"""
SHACK = {"name": "Shack", "kind": "building", "rect": [4, 4, 4, 2], "doors": [[5, 4]], "windows": [[8, 5]]}
SIDES = [
    {"name": "Law", "deploy": [0, 8, 4, 4], "figures": [{"name": "Ann"}]},
    {"name": "Gang", "figures": [{"name": "Bob", "at": [22, 2]}]},
]


class Table:
    """The table editor, with places in the table's own inches."""

    def __init__(self, editor):
        self.editor, self.page = editor, editor.page
        self.settle()

    def settle(self):
        self.page.locator(".table-editor[aria-busy=false]").wait_for()

    @property
    def data(self):
        return self.editor.data

    def pixel(self, x, y):
        return self.page.evaluate(
            """([x, y]) => {
                const toScreen = document.querySelector(".table-sheet").getScreenCTM();
                const at = new DOMPoint(x, -y).matrixTransform(toScreen);
                return [at.x, at.y];
            }""",
            [x, y],
        )

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def click(self, *points):
        for point in points:
            self.page.mouse.click(*self.pixel(*point))

    def hold(self, start, end):
        self.page.mouse.move(*self.pixel(*start))
        self.page.mouse.down()
        self.page.mouse.move(*self.pixel(*end), steps=2)

    def drag(self, start, end):
        self.hold(start, end)
        self.page.mouse.up()

    def keys(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)


@pytest.fixture
def app(tmp_path):
    (plugin := tmp_path / "water.py").write_text(STRANGER)
    return make_app(tmp_path / "games", Rules(plugins=[plugin]))


@pytest.fixture
def table(draft, edit, page):
    page.set_viewport_size({"width": 1000, "height": 560})

    def opened(**keys):
        scenario = draft()
        scenario.change(**{"table": {"width": 24, "depth": 16}, "sides": SIDES} | keys)
        return Table(edit(scenario))

    return opened


def test_a_mouse_builds_and_each_gesture_is_one_step(table, page):
    table = table(terrain=[SHACK, {"kind": "tree", "circle": [20, 13, 1]}])
    sent = []
    page.on("request", lambda request: sent.append(request.url))
    tree = page.query_selector('[data-piece="1"]')
    table.hold((6, 5), (8.1, 5.9))
    assert sent == []
    page.mouse.up()
    moved = SHACK | {"rect": [6, 5, 4, 2], "doors": [[7, 5]], "windows": [[10, 6]]}
    assert table.data["terrain"][0] == moved
    assert tree.evaluate("drawing => drawing.isConnected")

    table.drag((10, 7), (14, 9))
    table.press("Turn")
    assert table.data["terrain"][0] == SHACK | {"rect": [8, 3, 4, 8], "doors": [[8, 9]], "windows": [[10, 3]]}
    table.keys("Control+z Control+z")
    table.hold((8, 6), (15, 12))
    table.keys("Escape")
    page.mouse.up()
    assert table.data["terrain"][0] == moved

    table.press("Doors")
    table.click((7, 5), (9, 7.1))
    table.press("Stairs")
    table.click((6, 6))
    table.press("Draw fence")
    table.click((12, 2), (16, 2), (16, 5), (16, 5))
    table.drag((16, 5), (18, 6))
    table.press("Place zone")
    table.press("Circle")
    table.drag((14, 11), (16, 11))
    table.press("Place token")
    table.click((14, 11))
    table.drag((2, 10), (10, 14))
    table.drag((2, 8), (3, 9))
    table.press("Place lock")
    table.click((20, 8))
    table.press("Ruler")
    table.drag((10, 14), (13, 10))
    expect(page.locator(".table-note")).to_have_text('5"')
    table.press("Add Jail")
    data = table.data
    assert data["terrain"][0] == moved | {"doors": [[9, 7]], "stairs": [[6, 6]], "height": 3}
    assert data["terrain"][2] == {"kind": "fence", "line": [[12, 2], [16, 2], [18, 6]]}
    assert data["terrain"][3]["name"] == "Jail"
    assert data["zones"] == [{"name": "Crossroads", "circle": [14, 11, 2]}]
    assert data["tokens"] == [{"name": "Gold", "at": [14, 11]}]
    expect(page.get_by_text("Ready to play")).to_be_visible()
    assert data["sides"][0] == {
        "name": "Law",
        "deploy": [1, 9, 4, 4],
        "figures": [{"name": "Ann", "at": [10, 14]}],
    }


def test_the_keyboard_alone_builds(table, page):
    table = table(terrain=[SHACK])
    page.get_by_role("application").focus()
    table.keys("n ArrowRight Shift+ArrowUp t t")
    turned = table.data["terrain"][0]
    assert "rect" not in turned
    # The south-west corner is 2" west and 1.25" south of the middle at (6.5, 5.25), and turns by 30 degrees.
    assert turned["polygon"][0] == pytest.approx([4.14, 5.17], abs=0.02)

    table.keys("Shift+T Shift+T d")
    shack, copy = table.data["terrain"]
    assert shack == SHACK | {"rect": [4.5, 4, 4, 2.5], "doors": [[5.5, 4]], "windows": [[8.5, 5.25]]}
    assert (copy["name"], copy["rect"], copy["doors"]) == ("Shack 2", [9.5, 4, 4, 2.5], [[10.5, 4]])

    table.keys("Delete a")
    expect(page.get_by_role("button", name="Add Saloon")).to_be_focused()
    page.get_by_role("button", name="Draw wall").press("Enter")
    table.keys("Enter Shift+ArrowRight Enter ArrowUp Enter Enter p ArrowDown p Delete Escape Escape")
    page.get_by_role("button", name="Place a figure of Gang").press("Enter")
    table.keys("ArrowUp Enter r g ArrowLeft g Escape")
    page.get_by_role("button", name="Place well").press("Enter")
    table.keys("Enter ArrowDown")
    data = table.data
    assert data["wells"] == [{"name": "Well", "at": [12, 7.5]}]
    assert data["terrain"][1:] == [{"kind": "wall", "line": [[12, 7.5], [15, 8.5]]}]
    new = {"name": "Tex", "weapons": ["pistol"], "at": [11.95, 8.5], "facing": "south-west"}
    assert data["sides"][1]["figures"][1] == new


def test_fingers_drag_and_pinch_and_a_rosters_figure_stays(table, page, folder):
    (folder / "gang.csv").write_text("name\nCy\n")
    gang = {"name": "Gang", "roster": "gang.csv", "deploy": [18, 2, 4, 4]}
    table = table(terrain=[SHACK], sides=[SIDES[0], gang])
    session = page.context.new_cdp_session(page)

    def swipe(*fingers):
        starts, ends = ([table.pixel(*point) for point in each] for each in zip(*fingers, strict=True))
        for kind, pixels in (("touchStart", starts), ("touchMove", ends), ("touchEnd", [])):
            points = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(pixels)]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    swipe([(20, 4), (14, 8)])
    expect(page.get_by_role("tabpanel")).to_contain_text("Cy comes from the spreadsheet gang.csv")
    table.press("Sight")
    expect(page.locator("path.table-shade.unseen")).to_be_visible()
    swipe([(6, 5), (10, 9)])
    swipe([(12.3, 10.3), (14.3, 11.3)])
    width = table.pixel(24, 0)[0] - table.pixel(0, 0)[0]
    swipe([(10, 9), (8, 9)], [(12, 9), (14, 9)])
    assert table.pixel(24, 0)[0] - table.pixel(0, 0)[0] > 2 * width
    before = table.pixel(12, 8)[0]
    swipe([(11, 7.2), (10, 7.2)])
    assert table.pixel(12, 8)[0] < before
    data = table.data
    assert (data["terrain"][0]["rect"], data["sides"][1]) == ([8, 8, 6, 3], gang)


def test_what_the_page_places_is_on_clear_ground_and_fair_to_both_sides(draft, edit, page):
    scenario = draft()
    scenario.change(table={"width": 40, "depth": 24})
    scenario.change(
        sides=[{"name": "Law", "deploy": [0, 4, 4, 16]}, {"name": "Gang", "deploy": [36, 4, 4, 16]}]
    )
    editor = edit(scenario)
    table = Table(editor)
    page.get_by_label("Width", exact=True).fill("36")
    for name in ("Saloon", "Bank", "Jail", "Store", "Barn"):
        table.press(f"Add {name}")
    aims = editor.tab("Aims")
    for kind in ("carry", "hold", "leave"):
        aims.get_by_label("Add an objective").select_option(kind)
    editor.tab("Sides")
    table.press("Add a side")
    data = table.data
    starts = [side["deploy"] for side in data["sides"]]
    assert starts[:2] == [[0, 4, 4, 16], [32, 4, 4, 16]]

    def ground(x, y, wide, deep):
        return box(x, y, x + wide, y + deep)

    town = [ground(*piece["rect"]) for piece in data["terrain"]]
    way_out, held, far = (ground(*zone["rect"]) for zone in data["zones"])
    everything = [*town, way_out, held, *(ground(*start) for start in starts)]
    assert not any(one.intersection(other).area for one, other in itertools.combinations(everything, 2))
    assert (way_out.centroid.x, held.centroid.x, data["tokens"][0]["at"][0], far.bounds[2]) == (
        18,
        18,
        18,
        36,
    )
    assert sum(building.centroid.x for building in town) / 5 == pytest.approx(18, abs=2)


def test_a_variants_things_are_shown_and_used_and_its_arrivals_are_seen(table, page, folder):
    (folder / "club.toml").write_text(CLUB)
    law = {"name": "Law", "figures": [{"name": "Ann", "at": [2, 2], "reserve": True}]}
    table = table(variant="club.toml", sides=[law, SIDES[1]])
    table.click((12, 8))
    table.keys("ArrowUp d Delete")
    expect(page.get_by_role("tabpanel")).to_contain_text("Deed comes with the rules")
    expect(table.editor.tab("Sides")).to_contain_text("Reserves arrive by “Late”")
    table.editor.tab("Aims").get_by_label("Add an objective").select_option("carry")
    data = table.data
    assert (data["objectives"], {"zones", "tokens"} & {*data}) == ([{"carry": "Deed", "wins": True}], set())


def test_a_file_full_of_mistakes_is_drawn_marked_and_kept(draft, edit, page):
    terrain = [
        SHACK | {"doors": [[6, 5], "front"], "material": 3, "colour": "red"},
        {"kind": "constructor", "rect": [1, 2]},
        {"kind": "fence", "line": [[40, 30], [40, 30]]},
        "a rock",
    ]
    sides = [{"name": "Law", "deploy": "west", "figures": [{"name": "Ann"}, {"name": "Ann", "at": 3}, 7]}, 5]
    scenario = draft()
    del scenario.data["table"]
    scenario.change(terrain=terrain, sides=sides, tokens=[{"at": [1, 1], "name": ["x"]}])
    table = Table(edit(scenario))
    table.press("Give it a table")
    expect(page.locator('[data-wrong="Shack"]')).to_be_visible()
    expect(page.locator(".map-figure")).to_have_count(2)
    page.get_by_role("application").focus()
    table.keys("n ArrowUp n n n n n n")
    data = table.data
    assert data["table"] == {"width": 40, "depth": 30}
    moved = {"rect": [4, 4.5, 4, 2], "doors": [[6, 5.5], "front"], "windows": [[8, 5.5]]}
    assert (data["terrain"], data["sides"]) == ([terrain[0] | moved, *terrain[1:]], sides)
