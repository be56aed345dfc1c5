"""The club's folder in the lobby and the companion: files with mistakes, saving a mix, and removing games."""

import pytest
from starlette.testclient import TestClient

from sixgun import campaign
from sixgun.api import InputError, Rules, check, load, load_roster, play
from sixgun.web import make_app
from sixgun.web._server.keys import Keys

SIDES = """
[[sides]]
name = "Law"
figures = [{ name = "Ann", weapons = ["pistol"], at = [2, 6] }]
[[sides]]
name = "Gang"
figures = [{ name = "Bob", weapons = ["pistol"], at = [8, 6] }]
"""
YARD = "table = { width = 12, depth = 12 }\n" + SIDES
OURS = """\
# Agreed in March.
name = "Ours"
summary = "How we play."
extends = "base.toml"  # the county's rules
with = [
  "Duels",  # for Tom
  "darkness",
]

[options.fate_deck]
jokers = 2  # we lost one

# Nobody liked missing.
[house_rules.Steady]
roll = "shoot"
modifier = 1  # was 2
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "games").mkdir()
    (tmp_path / "games/yard.toml").write_text(YARD)
    return tmp_path / "games"


def ask(client, what, choice=None, **rest):
    return client.post(
        f"/api/lobby/{what}", json={"choice": {"scenario": "yard.toml", **(choice or {})}, **rest}
    )


def files(client):
    return {row["id"]: row for row in client.get("/api/lobby/files").json()["files"]}


def test_every_file_is_listed_as_what_it_is_meant_to_be_with_what_check_says(client, folder):
    written = {
        "typo.toml": ('extend = "no-name"', "variant", "did you mean 'extends'"),
        "orphan.toml": ("[options.fate-deck]\njokers = 2", "variant", "extend a variant"),
        "quote.toml": ('extends = "no-name', "variant", "a closing quote is missing"),
        "ground.toml": ('extends = "no-name"\n[terrain.bog]\ncover = "none"', "variant", "unknown key"),
        "side.toml": (SIDES.replace("sides", "side"), "scenario", "did you mean 'sides'"),
        "torn.toml": (SIDES + "[", "scenario", "not valid TOML"),
        "gang.toml": ('[[figure]]\nname = "Ann"\nside = "Law"', "campaign", "did you mean 'figures'"),
        "loud.TOML": ('extends = "no-name"', "variant", ""),
        "notepad.toml.txt": (YARD, "scenario", ""),
    }
    for name, (text, _, _) in written.items():
        (folder / name).write_text(text)
    listed, shelves = files(client), client.get("/api/lobby/shelves").json()
    for name, (_, kind, words) in written.items():
        assert listed[name]["kind"] == kind
        assert kind == "campaign" or name in [row["id"] for row in shelves[f"{kind}s"]]
        if words:
            with pytest.raises(InputError) as error:
                check(folder / name)
            assert words in error.value.cause
            assert words in listed[name]["mistakes"][0]
        else:
            assert (check(folder / name).kind, listed[name]["mistakes"]) == (kind, [])


def test_a_mark_goes_when_the_file_that_is_to_blame_is_mended(client, folder):
    (folder / "yard.toml").write_text('variant = "../far.toml"\n' + YARD)
    assert files(client)["yard.toml"]["mistakes"]
    (folder.parent / "far.toml").write_text('extends = "no-name"')
    assert not files(client)["yard.toml"]["mistakes"]


def test_a_mix_is_saved_under_any_name_with_the_scenarios_add_ons_and_is_found_by_that_name(client, folder):
    (folder / "yard.toml").write_text('with = ["duels", "liberty-hits"]\n' + YARD)
    for name, file in [
        ("Café night", "café-night"),
        ("Club 1.5", "club-1-5"),
        ("Bob\u2019s mix", "bobs-mix"),
    ]:
        assert ask(client, "save", name=name).json()["choice"]["variant"] == f"{file}.toml"
        (folder / "next.toml").write_text(f'variant = "{name}"\n{YARD}', "utf-8")
        mix = load(folder / "next.toml").ruleset.mix
        assert (mix.name, {"duels", "liberty-hits"} - set(mix.chosen)) == (name, set())
    (folder / "club.toml").write_text('name = "Friday night"\nextends = "no-name"')
    (folder / "gang.toml").write_text('variant = "Friday night"\n[[figures]]\nname = "Ann"\nside = "Law"')
    assert load_roster(folder / "gang.toml").ruleset.mix.name.startswith("Friday night")


def test_replace_changes_only_what_was_edited_and_never_a_file_that_has_changed(client, folder):
    (folder / "base.toml").write_text('extends = "no-name"')
    (path := folder / "Ours.toml").write_text(OURS)
    options = {"fate-deck": {"jokers": 3}}
    choice = {"variant": path.name, "add": ["grudges"], "drop": ["darkness"], "options": options}
    versions = {path.name: files(client)[path.name]["version"]}
    path.write_text(theirs := OURS.replace("March", "April"))
    assert ask(client, "save", choice, name="Ours", replace=True, versions=versions).status_code == 409
    assert path.read_text() == theirs
    ask(client, "save", choice, name="Ours", replace=True)
    wanted = theirs.replace('"darkness"', '"grudges"').replace("jokers = 2", "jokers = 3")
    assert path.read_text() == wanted
    (folder / "copy.toml").write_text(wanted.replace("modifier = 1", "modifier = 3"))
    ask(client, "save", {"variant": "copy.toml"}, name="Ours", replace=True)
    assert path.read_text() == wanted.replace("modifier = 1", "modifier = 3").replace("base.toml", "no-name")


@pytest.mark.parametrize(
    ("options", "boxes"),
    [
        ("scale_2013.hit_points = 6", {"scale_2017.hit_points": 5, "scale_2013.hit_points": 6}),
        ("hit_points = 7", {"hit_points": 7}),
    ],
)
def test_no_box_of_hit_points_overrules_another(client, folder, options, boxes):
    (folder / "tough.toml").write_text(f'extends = "liberty"\n[options.liberty-hits]\n{options}')
    fields = ask(client, "options", {"variant": "tough.toml"}, plugin="liberty-hits").json()["fields"]
    assert {".".join(f["path"]): f["usual"] for f in fields if f["path"][-1] == "hit_points"} == boxes


def test_a_clash_and_its_note_call_plugins_as_the_controls_do(client, folder):
    (note,) = ask(client, "check", {"scenario": "duel", "drop": ["duels"]}).json()["notes"]
    assert note.endswith("since Duels is not in play: holstered")
    (folder / "yard.toml").write_text('with = ["gambler"]\n' + YARD)
    found = client.post("/api/companion/muster", json={"muster": {"scenario": "yard.toml"}}).json()
    assert "Gambler needs Action deck to provide activation, but this mix has Fate deck" in found["problem"]


def test_a_removed_game_keeps_its_record_and_loses_its_links(folder):
    keys = Keys("master-key")
    client = TestClient(make_app(folder, Rules(), keys), base_url=f"http://localhost/{keys.master}/")
    started = {"choice": {"scenario": "yard.toml"}}
    id_ = client.post("api/lobby/start", json=started).json()["id"]
    link = client.post(f"api/players/{id_}", json={"origin": "http://localhost"}).json()["sides"][0]["link"]
    record, remove = (folder / f"{id_}.jsonl").read_bytes(), f"api/lobby/games/{id_}/remove"
    assert client.post(link + remove, json={}).status_code == 403
    assert (folder / client.post(remove, json={}).json()["kept"]).read_bytes() == record
    assert not (folder / f".{id_}.seats").exists()
    assert client.post(f"{link}api/join", json={}).status_code == 403
    assert client.get(f"api/games/{id_}").status_code == 404
    assert client.post("api/lobby/start", json=started).json()["id"] != id_


def test_a_campaigns_fight_is_not_removed(client, folder):
    (folder / "gang.csv").write_text("name,side,weapons\nAnn,Law,pistol\nBob,Gang,pistol\n")
    campaign.new(folder / "feud.toml", folder / "gang.csv")
    campaign.enter(
        folder / "feud.toml", play(load(folder / "yard.toml"), seed=1, record=folder / "one.jsonl")
    )
    assert "fight 1 of the campaign feud.toml" in client.post("/api/lobby/games/one/remove", json={}).text
    assert (folder / "one.jsonl").exists()


def test_the_pages_mark_files_until_they_are_mended_and_remove_games(page, serve, app, client, folder):
    (typo := folder / "typo.toml").write_text('# Ours.\nextend = "no-name"\n')
    for _ in range(2):
        ask(client, "start")
    client.post("/api/companion/start", json={"muster": {"scenario": "yard.toml"}})
    page.set_viewport_size({"width": 1366, "height": 657})
    page.clock.install()
    page.goto(serve(app))
    page.get_by_role("button", name="1 mistake in typo.toml").wait_for()
    in_sight = """each => {
        const { x, y } = each.getBoundingClientRect();
        return each === document.elementFromPoint(x + 5, y + 5);
    }"""
    assert page.get_by_label("yard", exact=True).evaluate(in_sight)
    page.get_by_role("button", name="1 mistake in typo.toml").click()
    assert "did you mean 'extends'" in page.get_by_role("dialog").inner_text()
    page.keyboard.press("Escape")
    typo.write_text('# Ours.\nextends = "no-name"\n')
    page.clock.fast_forward(2000)
    page.locator(".mistakes").wait_for(state="detached")

    assert sorted(page.locator(".lobby-games b").all_inner_texts()) == ["yard #1", "yard #2", "yard #3"]
    for answer in ("Cancel", "Remove it"):
        page.get_by_role("button", name="Remove: yard-1").click()
        page.get_by_role("button", name=answer).click()
    page.get_by_text("yard #1").first.wait_for(state="detached")

    typo.write_text("extend = 1")
    page.get_by_role("link", name="At a real table").click()
    page.get_by_role("button", name="in typo.toml").wait_for()
    page.get_by_role("button", name="Remove: yard-3").click()
    page.get_by_role("button", name="Remove it").click()
    page.get_by_text("yard #3").first.wait_for(state="detached")
    assert [path.name for path in folder.glob("*.jsonl")] == ["yard-2.jsonl"]
