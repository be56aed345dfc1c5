"""Props in whole games: undone, resumed and inspected, and drawn on every map."""

import pytest

from sixgun import api
from sixgun.cli._text_map import text_map
from sixgun.core import View
from sixgun.printing import map_svg
from sixgun.testing import inspect_game
from sixgun.web._lobby.preview import preview

DRIVES = """
from pathlib import Path

MANIFEST = Manifest(name="coach", summary="It drives round.", data=Path(__file__).with_name("coach.toml"))

@on(GameStarted)
def hitch(game, event):
    game.space.put(coach := Prop("Coach", "coach", size=(2, 4), facing=90), (4, 6))
    game.figures["Abe"].carried_by = "Coach"
    game.space.set_down(game.figures["Abe"], coach)

@on(Acted)
def drive(game, event):
    coach = game.state.props["Coach"]
    game.space.face(coach, coach.facing - 20)
    game.space.put(coach, game.space.run(coach, 3).points[-1])
"""
SCENARIO = {
    "name": "Road",
    "table": {"width": 24, "depth": 16},
    "terrain": [{"name": "Bank", "kind": "building", "rect": [16, 11, 6, 4], "doors": [[19, 11]]}],
    "sides": [
        {"name": "Law", "figures": [{"name": "Abe", "weapons": ["rifle"], "at": [2, 2]}]},
        {"name": "Gang", "figures": [{"name": "Bart", "weapons": ["pistol"], "at": [12, 8]}]},
    ],
}


@pytest.fixture
def rules(plugin, write):
    write("coach.toml", '[terrain_kinds]\ncoach = { like = "wagon" }')
    return api.Rules("no-name", plugins=[plugin("coach", DRIVES)])


@pytest.fixture
def setup(rules):
    return api.load(SCENARIO, rules)


@pytest.fixture
def recorded(setup, app):
    """A finished game, in the folder of a server that lacks its plugin."""
    (folder := app.state.club.folder).mkdir(exist_ok=True)
    match = api.start(setup, seed=1, record=folder / "road.jsonl")
    match.advance()
    return match


@pytest.mark.parametrize("bots", ["tactician", "random"])
def test_a_game_with_a_moving_prop_passes_inspection(setup, bots):
    assert inspect_game(setup, 2, bots, restore=True).why


def test_undo_takes_a_props_move_back(setup):
    match = api.start(setup, seed=1, humans=["Law", "Gang"])
    match.advance()
    while match.game.state.props["Coach"].at == (4, 6):
        names = [option.name for option in match.pending.options]
        match.answer(api.Answer(next((n for n, name in enumerate(names) if name == "pass"), 0)))
        match.advance()
    match.undo()
    match.advance()
    assert match.game.state.props["Coach"].at == (4, 6)
    assert [piece.called for piece in match.game.space.terrain((2.1, 6), 0)] == ["the Coach"]


def test_the_lobby_and_the_maps_on_paper_and_in_text_show_it(setup):
    assert [(prop["name"], prop["at"], prop["facing"]) for prop in preview(setup)["props"]] == [
        ("Coach", (4, 6), 90)
    ]
    match = api.start(setup, seed=1, humans=["Law", "Gang"])
    match.advance()
    assert ">2 Coach<" in map_svg(View(match.game, "Law"))
    assert "  = Coach, at 4, 6 facing east" in text_map(View(match.game, "Law"))


def test_the_report_draws_it_at_the_end_and_with_its_plugin_at_the_start_too(recorded, app, client, rules):
    assert client.get("/api/replays/road/report").text.count(">Coach<") == 1
    app.state.club.rules = rules
    assert client.get("/api/replays/road/report").text.count(">Coach<") == 2


def test_the_page_draws_it_where_it_is_at_each_step(recorded, app, rules, serve, page):
    app.state.club.rules = rules
    page.emulate_media(reduced_motion="reduce")
    page.goto(f"{serve(app)}#/replay/road")
    page.wait_for_selector(".map-prop")

    def drawn(selector):
        matrix = "(g) => ['e', 'f', 'a', 'b'].map((part) => new DOMMatrix(g.style.transform)[part])"
        return page.locator(selector).evaluate(matrix)

    assert drawn(".map-prop") == pytest.approx([4, -6, 1, 0])
    assert drawn("[data-figure=Abe]")[:2] == pytest.approx([5.35, -5.55])
    page.keyboard.press("End")
    x, y = recorded.game.state.props["Coach"].at
    assert drawn(".map-prop")[:2] == pytest.approx([x, -y])
    assert (x, y) != (4, 6)
