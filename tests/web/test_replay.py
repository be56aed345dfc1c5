"""The replay viewer, its battle report, and the map that it shares with the game."""

import html
import json

import pytest

from sixgun import api

SEED = 918273645
SNIPER, MARKUP = "Sly Sniper", "<img src=x>Kid"


def scenario(**more):
    return {
        "name": "Gulch",
        "table": {"width": 30, "depth": 20},
        "terrain": [
            {"name": "Bank", "kind": "building", "rect": [12, 14, 6, 5], "doors": [[15, 14]]},
            {"kind": "rocks", "rect": [26, 16, 3, 3]},
        ],
        "sides": [
            {"name": "Law", "figures": [{"name": "Marshal", "weapons": ["pistol"], "at": [10, 5]}]},
            {"name": "Gang", "figures": [{"name": MARKUP, "weapons": ["pistol"], "at": [16, 5]}]},
        ],
        **more,
    }


def with_a_sniper():
    data = scenario(**{"with": ["hiding"]})
    data["sides"][1]["figures"].append({"name": SNIPER, "weapons": ["rifle"], "at": [27, 17], "hidden": True})
    return data


@pytest.fixture
def record_game(app):
    """Records a game as `gulch`. It is played to its end, or until a person is asked."""

    def play(data, rules=None, humans=()):
        (folder := app.state.club.folder).mkdir(exist_ok=True)
        match = api.start(api.load(data, rules), seed=SEED, humans=humans, record=folder / "gulch.jsonl")
        match.advance()
        return match

    return play


def narration(found):
    return [line["text"] for step in found["steps"] for line in step["lines"]]


def test_a_finished_game_is_told_whole_and_ends_where_its_figures_did(record_game, client):
    match = record_game(scenario())
    found = client.get("/api/replays/gulch").json()
    assert narration(found) == [line.text for line in api.replay(match.record)]
    assert [f["at"] for f in found["steps"][0]["changed"]] == [[10, 5], [16, 5]]
    last = {f["name"]: f["conditions"] for step in found["steps"] for f in step["changed"]}
    assert last == {name: figure.conditions for name, figure in match.game.figures.items()}
    assert found["outcome"]["seed"] == SEED


def test_a_side_is_shown_only_what_it_saw(record_game, client):
    match = record_game(with_a_sniper())
    law, gang = (client.get("/api/replays/gulch", params={"side": side}).json() for side in ("Law", "Gang"))
    assert [f["name"] for f in law["steps"][0]["changed"]] == ["Marshal", MARKUP]
    assert SNIPER in [f["name"] for f in gang["steps"][0]["changed"]]
    assert narration(law) == [line.text for line in api.replay(match.record, "Law")] != narration(gang)


@pytest.mark.parametrize("humans", [["Law"], ["Law", "Gang"]])
def test_a_game_that_is_not_over_gives_nothing_away(record_game, client, humans):
    match = record_game(with_a_sniper(), api.Rules("liberty"), humans)
    answers = [client.get(f"/api/replays/gulch{end}") for end in ("", "?side=Gang", "/report")]
    assert [each.status_code for each in answers] == [200, 400, 400]
    sent, found = "".join(each.text for each in answers), answers[0].json()
    hand = [line.text for line in api.replay(match.record) if line.text.startswith("Dealt to Gang:")]
    assert hand
    assert not any(secret in sent for secret in (str(SEED), "rifle", *hand))
    assert {key for step in found["steps"] for key in step} == {"lines"}
    stand_ins = {line.text for line in api.replay(match.record, "Law") if line.veiled}
    for side in humans:
        assert set(narration(found)) - stand_ins <= {line.text for line in api.replay(match.record, side)}


def test_a_record_outlives_its_plugin(record_game, client, plugin):
    gone = plugin("gone", 'manifest = Manifest(name="gone", summary="It is not installed.")')
    hedge = {
        "terrain_kinds": {"hedge": {"like": "fence"}},
        "terrain": [{"kind": "hedge", "rect": [1, 1, 5, 1]}],
    }
    record_game(scenario(units="cm", **hedge), api.Rules(plugins=[gone]))
    found = client.get("/api/replays/gulch").json()
    assert (found["setting"]["scale"], found["by_side"]) == (2.54, False)
    assert found["setting"]["board"]["pieces"][0]["kinds"] == ["hedge"]
    assert client.get("/api/replays/gulch/report").text.count("<figure>") == 2
    assert "plugins" in client.get("/api/replays/gulch?side=Law").json()["error"]


def test_a_game_at_a_real_table_is_told_with_no_map(record_game, client):
    data = scenario()
    del data["table"], data["terrain"]
    for side in data["sides"]:
        del side["figures"][0]["at"]
    match = record_game(data, humans=["Law", "Gang"])
    found = client.get("/api/replays/gulch").json()
    assert found["setting"]["board"] is None
    assert narration(found) == [line.text for line in api.replay(match.record)]


def test_the_report_is_one_page_in_which_names_stay_text(record_game, client):
    match = record_game(scenario())
    answer = client.get("/api/replays/gulch/report")
    assert answer.headers["content-disposition"] == 'attachment; filename="gulch-report.html"'
    assert f"Victory for {match.outcome.winner}" in answer.text
    assert html.escape(MARKUP) in answer.text
    assert not any(tag in answer.text for tag in ("<img", "<script", "<link"))


def test_what_is_no_record_is_refused(record_game, client):
    record = record_game(scenario()).record
    assert client.get("/api/replays/other").status_code == 404
    assert "Law" in client.get("/api/replays/gulch?side=Lwa").json()["error"]
    with record.open("a") as file:
        file.write(json.dumps({"checkpoint": {"sides": 3}}) + "\n")
    assert client.get("/api/replays/gulch").status_code == 400


def test_the_viewer_steps_by_keys_buttons_and_slider(record_game, app, serve, page):
    match = record_game(with_a_sniper())
    page.goto(f"{serve(app)}#/replay/gulch")
    sniper, slider = page.locator(f'[data-figure="{SNIPER}"]'), page.get_by_role("slider")
    sniper.wait_for()
    page.keyboard.press("ArrowRight")
    page.get_by_label("Next step").click()
    assert slider.input_value() == "2"
    page.keyboard.press("End")
    assert match.outcome.why in page.get_by_label("Narration").inner_text()
    slider.fill("0")
    assert match.outcome.why not in page.get_by_label("Narration").inner_text()
    page.get_by_label("Seen by").select_option("Law")
    sniper.wait_for(state="detached")
    assert page.locator(".map-name", has_text=MARKUP).count() == 1
    with page.expect_download() as download:
        page.get_by_text("Battle report").click()
    assert download.value.suggested_filename == "gulch-report.html"


def test_the_map_is_to_scale_and_draws_what_it_does_not_know(record_game, app, serve, page):
    record_game(scenario(units="cm"))
    page.emulate_media(reduced_motion="reduce")
    page.goto(f"{serve(app)}#/replay/gulch")
    page.wait_for_selector("[data-figure]")
    page.evaluate("""async () => {
        const { setting, steps } = await (await fetch("/api/replays/gulch")).json();
        const { createMap } = await import("/map.js");
        const note = (what) => window.chosen.push(what);
        const map = createMap(setting, { onFigure: note, onPoint: note });
        window.chosen = [];
        document.querySelector(".map").replaceWith(map.element);
        const figures = steps[0].changed;
        map.update({ figures, markers: [{ name: "the well", kind: "constructor", at: [3, 3] }] });
        const to = [{ name: figures[1].name, clear: true, range: 6 }];
        map.highlight({ sights: { from: "Marshal", to } });
        for (const _ of [1, 2]) await new Promise(requestAnimationFrame);  // the map is fitted in the first
    }""")
    west, east = (each.bounding_box() for each in page.locator(".map-grip").all())
    inch = (east["x"] - west["x"]) / 6
    page.mouse.click(west["x"] + west["width"] / 2 + 2 * inch, west["y"] + west["height"] / 2 - 4 * inch)
    page.locator('[data-figure="Marshal"]').click()
    page.locator("[data-figure]").last.press("Enter")
    assert page.evaluate("chosen") == [pytest.approx([12, 9], abs=0.1), "Marshal", MARKUP]
    assert page.locator(".map-tag").text_content() == "15.2 cm"
    assert page.locator("[data-marker] text").text_content() == "the well"
