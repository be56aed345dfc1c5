"""The set-up screen: its routes, and the page in Chromium."""

import os
import re
import sys
import time

import pytest
from starlette.testclient import TestClient

from sixgun.api import Rules, installed, load, play, simulate
from sixgun.files._internal import flatten, read_record
from sixgun.web import make_app

YARD = """
name = "<b>The yard</b>"
table = { width = 12, depth = 12 }
%s
[[sides]]
name = "Law"
figures = [{ name = "Ann", weapons = ["pistol"], at = [2, 6] }]
[[sides]]
name = "Gang"
figures = [{ name = "Bob", weapons = ["pistol"], at = [8, 6] }]
"""
RULE = "[[house_rules]]\nname = '%s'\nroll = 'shoot'\nmodifier = 1\n"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "games").mkdir()
    (tmp_path / "games/yard.toml").write_text(YARD % "")
    return tmp_path / "games"


@pytest.fixture
def lobby(page, serve, app, folder):
    page.goto(serve(app))
    return settled(page)


def settled(page):
    page.locator(".lobby[aria-busy=false]").wait_for()
    return page


def ask(client, what, scenario="yard.toml", choice=None, **rest):
    return client.post(
        f"/api/lobby/{what}", json={"choice": {"scenario": scenario, **(choice or {})}, **rest}
    )


def finished(client):
    while (study := client.get("/api/lobby/study").json()["study"])["running"]:
        time.sleep(0.02)
    return study


def test_every_installed_scenario_is_ready_to_start(client):
    for row in installed("scenarios"):
        found = ask(client, "check", row["name"]).json()
        assert found["problem"] is None
        assert found["preview"]["setting"]["sides"]


def test_every_option_is_offered_with_a_value_that_is_taken_back(client, folder):
    for plugin in client.get("/api/lobby/shelves").json()["plugins"]:
        options = {}
        for field in ask(client, "options", plugin=plugin["name"]).json()["fields"]:
            table = options
            for key in field["path"][:-1]:
                table = table.setdefault(key, {})
            if field["usual"] is not None:
                table[field["path"][-1]] = field["usual"]
        assert bool(options) == plugin["options"]
        if options:
            choice = {"add": [plugin["name"]], "options": {plugin["name"]: options}}
            problem = ask(client, "check", choice=choice).json()["problem"]
            assert problem is None or not problem["place"]


def test_a_preview_leaves_out_hidden_figures(client):
    figures = [figure for _, _, figure in load("ambush").scenario.figures()]
    sent = ask(client, "check", "ambush").text
    assert {f.name for f in figures if f.name not in sent} == {
        f.name for f in figures if f.keys.get("hidden")
    }
    assert any(f.keys.get("hidden") for f in figures)


def test_a_secret_rule_is_neither_shown_nor_hinted_at(client, folder):
    secret = RULE % "Loaded dice" + "secret = 'Gang'\nwhen.tags = 'nobody'\n"
    (folder / "yard.toml").write_text(YARD % (RULE % "Steady" + secret))
    assert "Loaded dice" in "".join(load(folder / "yard.toml").notes)
    assert [name for name, _ in ask(client, "check").json()["house_rules"]] == ["Steady"]
    for choice in ({}, {"drop": ["loaded-dic"]}, {"off": ["Loaded dic"]}):
        assert "Loaded dice" not in ask(client, "check", choice=choice).text


def test_a_clash_is_explained_with_no_flags(client, folder):
    choice = {"add": ["gambler"]}
    words = ask(client, "check", choice=choice).json()["problem"]["words"]
    assert "Gambler needs Action deck" in words
    assert "--" not in words
    assert "command line" not in words
    assert ask(client, "start", choice=choice).json() == {"error": words}


@pytest.mark.parametrize("what", ["start", "save", "simulate", "options"])
def test_only_listed_files_are_read(client, folder, what):
    (folder.parent / "far.toml").write_text(YARD % "")
    (folder.parent / "mine.toml").write_text("extends = 'no-name'")
    rest = {"name": "Ours", "games": 1, "plugin": "darkness"}
    for start in ("../", f"{folder.parent}/"):
        assert ask(client, what, f"{start}far.toml", **rest).json() == {"error": "there is no such scenario"}
        refused = ask(client, what, choice={"variant": f"{start}mine.toml"}, **rest)
        assert refused.json() == {"error": "there is no such variant"}
        assert client.get("/api/lobby/download", params={"variant": f"{start}mine.toml"}).status_code == 404


@pytest.mark.parametrize("name", ["../out", "a/b", ".hidden", "", "?!", "nul", "yard"])
def test_a_mix_is_saved_only_under_a_plain_name_and_never_over_a_scenario(client, folder, name):
    assert ask(client, "save", name=name, replace=True).status_code == 400
    assert list(folder.parent.rglob("*.*")) == [folder / "yard.toml"]
    assert (folder / "yard.toml").read_text() == YARD % ""


@pytest.mark.parametrize(
    "text", ["sides = [", YARD % "variant = '../gone.toml'", YARD % "" + "roster = 'no.csv'"]
)
def test_an_error_names_its_file_but_not_its_folder(tmp_path, text):
    (folder := tmp_path / "club house" / "our games").mkdir(parents=True)
    (folder / "yard.toml").write_text(text)
    client = TestClient(make_app(folder), base_url="http://localhost")
    for words in (ask(client, "check").json()["problem"]["words"], ask(client, "start").json()["error"]):
        assert re.match(r"(yard|gone)\.toml: |no\.csv: ", words)
        assert tmp_path.name not in words
        assert "house" not in words


def test_a_plugin_file_is_off_until_it_is_ticked_and_a_saved_mix_keeps_it(folder):
    (file := folder.parent / "rain.py").write_text('"""It rains."""')
    client = TestClient(make_app(folder, Rules(plugins=file)), base_url="http://localhost")
    assert "rain" not in ask(client, "check").json()["plugins"]
    assert ask(client, "start", choice={"add": [str(file)]}).json() == {"error": "there is no such plugin"}
    ask(client, "save", choice={"add": ["rain"]}, name="Wet")
    assert "rain" in ask(client, "check", choice={"variant": "wet.toml"}).json()["plugins"]


def test_a_saved_mix_is_downloaded_and_reads_back_the_same(client, folder):
    options = {"fate-deck": {"jokers": 2, "action_cards": ["gunman", "legend"]}}
    ask(client, "save", choice={"add": ["yeller"], "options": options}, name="Friday night")
    path = folder / "friday-night.toml"
    assert client.get("/api/lobby/download", params={"variant": path.name}).content == path.read_bytes()
    assert flatten(Rules(path).ruleset().mix) == flatten(Rules(add="yeller", options=options).ruleset().mix)


def test_a_mix_is_replaced_only_when_asked(client, folder):
    ask(client, "save", choice={"add": ["darkness"]}, name="Ours")
    first, more = (folder / "ours.toml").read_text(), {"variant": "ours.toml", "add": ["duels"]}
    assert ask(client, "save", choice=more, name="Ours").status_code == 409
    assert (folder / "ours.toml").read_text() == first
    ask(client, "save", choice=more, name="Ours", replace=True)
    assert {"darkness", "duels"} <= set(Rules(folder / "ours.toml").ruleset().mix.chosen)


def test_what_a_variant_cannot_say_stays_in_the_choice(client, folder):
    (folder / "club.toml").write_text("extends = 'no-name'\n" + RULE % "Club")
    (folder / "yard.toml").write_text(YARD % (RULE % "Yard"))
    choice = {"variant": "club.toml", "off": ["Club", "Yard"]}
    left = ask(client, "save", choice=choice, name="Ours").json()["choice"]
    assert (left["variant"], left["off"]) == ("ours.toml", ["Yard"])
    assert not Rules(folder / "ours.toml").ruleset().house_rules


def test_games_are_listed_newest_first_damaged_or_not_and_with_no_seed(client, folder):
    won = play(load(folder / "yard.toml"), seed=1, record=folder / "old.jsonl")
    (folder / "torn.jsonl").write_text("{")
    for age, name in enumerate(["old", "torn"]):
        os.utime(folder / f"{name}.jsonl", (age, age))
    id_ = ask(client, "start", seed="987654321987654321").json()["id"]
    assert read_record(folder / f"{id_}.jsonl").header.seed == 987654321987654321
    sent = client.get("/api/lobby/games")
    new, torn, old = sent.json()["games"]
    assert (new["id"], new["over"], old["standing"]) == (id_, False, f"Won by {won.outcome.winner}")
    assert torn["damaged"].startswith("torn.jsonl: ")
    assert "987654321" not in sent.text


def test_a_study_gives_what_simulate_gives(client, folder):
    assert client.get("/api/lobby/report").status_code == 404
    ask(client, "simulate", games=5)
    study, report = finished(client), client.get("/api/lobby/report").text
    seed = int(re.search(r"from seed (\d+)", report)[1])
    assert dict(study["wins"]) == simulate(load(folder / "yard.toml"), 5, seed=seed).wins
    assert "<b>The yard" not in report


def test_one_study_runs_at_a_time_up_to_a_cap_while_games_go_on(client, folder):
    assert [ask(client, "simulate", games=games).status_code for games in (0, 2_001)] == [400, 400]
    ask(client, "simulate", "main-street", games=2_000)
    codes = [ask(client, "simulate", games=1).status_code, ask(client, "start").status_code]
    client.post("/api/lobby/stop", json={})
    study = finished(client)
    assert codes == [409, 200]
    assert study["played"] < 2_000
    assert study["report"]


def test_two_clicks_start_a_game_against_a_bot(lobby, folder, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda limit: 1)  # with some seeds, Bob wins before Ann's turn
    lobby.get_by_label("<b>The yard</b>").click()
    lobby.get_by_role("button", name="Start the game").click()
    lobby.wait_for_url("**/#/play/*")
    (record,) = folder.glob("*.jsonl")
    assert read_record(record).header.players == {"Gang": "tactician"}
    lobby.get_by_role("link", name="Sixgun").click()
    assert lobby.get_by_role("link", name="Play on").get_attribute("href") == f"#/play/{record.stem}"


@pytest.mark.skipif(sys.platform == "darwin", reason="on macOS, Home and End do not change a closed menu")
def test_a_game_is_set_up_by_keyboard(lobby, folder):
    for label, key in [("Law", "End"), ("Outlaws", "Home"), ("Seed", "7")]:
        lobby.get_by_label(label, exact=True).press(key)
    lobby.get_by_label("Variant").press("End")
    assert settled(lobby).evaluate("document.activeElement.id") == "lobby-variant"
    variant = lobby.get_by_label("Variant").input_value()
    lobby.get_by_role("button", name="Start the game").press("Enter")
    lobby.wait_for_url("**/#/play/*")
    header = read_record(folder / "main-street-1.jsonl").header
    assert (header.seed, header.players) == (7, {"Law": "random"})
    assert header.variant["name"] == Rules(variant).ruleset().mix.name != Rules().ruleset().mix.name


def test_the_lobby_leads_into_the_workshop_with_what_is_chosen(page, serve, app, client, folder):
    def edited(button):
        settled(page).get_by_role("button", name=button).click()
        page.wait_for_url("**/#/draft/*")
        whole = client.get(f"/api/workshop/drafts/{page.url.rpartition('/')[2]}").json()
        page.get_by_role("link", name="Sixgun").click()
        return whole["report"]["file"], whole["data"]

    (folder / "ours.toml").write_text("name = 'Liberty'\nextends = 'liberty'")
    (folder / "yard.toml").write_text(YARD % "variant = 'liberty'")
    page.goto(serve(app))
    page.get_by_label("<b>The yard</b>").click()
    file, data = edited("Change these rules")
    assert (file, data["extends"]) == ("", ["liberty"])
    settled(page).get_by_label("Variant").select_option("ours.toml")
    file, data = edited("Edit this scenario")
    assert (file, data["variant"]) == ("yard.toml", "ours.toml")
    assert (folder / "yard.toml").read_text() == YARD % "variant = 'liberty'"


def test_a_pack_that_the_server_is_given_is_offered(tmp_path):
    (pack := tmp_path / "pack" / "scenarios").mkdir(parents=True)
    (pack.parent / "pack.toml").write_text("name = 'ours'")
    (pack / "yard.toml").write_text(YARD % "")
    client = TestClient(make_app(tmp_path / "games", Rules(packs=pack.parent)), base_url="http://localhost")
    assert "yard" in [row["id"] for row in client.get("/api/lobby/shelves").json()["scenarios"]]
    assert client.get(f"/api/games/{ask(client, 'start', 'yard').json()['id']}").status_code == 200
