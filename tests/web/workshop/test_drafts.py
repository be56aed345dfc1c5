"""Drafts: they are checked as they change, outlast the server, and are saved without harm to a file."""

import os
import shutil
import tomllib

import pytest
from starlette.testclient import TestClient

from sixgun.api import Rules, check, load
from sixgun.web import make_app

LIBRARY = Rules().library
SHIPPED = [
    (kind[:-1], path) for kind in ("scenarios", "variants") for path in LIBRARY.every_name(kind).values()
]
BY_HAND = """\
# Written on the train.
Name = "The Well"
Max-Rounds = "12"  # short
With = "Mettle"

[Table]
width = 24"
depth = 18

[zones.Ford]  # the only crossing
circle = [12, 9, 2]

[[sides]]
name = "Law"
deploy = [0, 0, 4, 18]
figures = [{ name = "Cole", Class = "Shootist", weapons = "Breech Loader", skills = "mettle" }]

# They come from the east.
[[sides]]
name = "Outlaws"
deploy = [20, 0, 4, 18]
figures = [{ name = "Red", weapons = ["pistol"] }]
"""


@pytest.fixture
def well(folder):
    (folder / "well.toml").write_text(BY_HAND)
    return folder / "well.toml"


def test_opening_and_saving_a_shipped_file_changes_nothing(draft, folder):
    for number, (kind, shipped) in enumerate(SHIPPED):
        path = shutil.copy(shipped, folder / f"{number}.toml")
        drafting = draft(kind, open=path.name)
        assert drafting.save()["report"]["saved"], shipped
        assert path.read_bytes() == shipped.read_bytes()
        shutil.rmtree(folder / ".drafts")


@pytest.mark.parametrize("name", ["bank-job", "everything", "gold-train"])
def test_a_saved_copy_is_the_same_game(draft, folder, name):
    drafting = draft(copy=name)
    drafting.change(name=load(name).scenario.name)
    saved, original = load(folder / drafting.save()["report"]["file"]), load(name)
    assert saved.starting_sides == original.starting_sides
    assert saved.scenario.terrain == original.scenario.terrain
    assert [r.text for r in saved.ruleset.house_rules.values()] == [
        r.text for r in original.ruleset.house_rules.values()
    ]


def test_the_page_is_given_one_spelling(draft, well):
    data = draft(open=well.name).data
    assert (data["max_rounds"], data["with"], data["table"]["width"]) == (12, ["mettle"], 24)
    assert data["zones"] == [{"name": "Ford", "circle": [12, 9, 2]}]
    cole = {"name": "Cole", "class": "shootist", "weapons": ["breech-loader"], "skills": ["mettle"]}
    assert data["sides"][0]["figures"] == [cole]


def test_saving_changes_only_what_was_changed(draft, well):
    drafting = draft(open=well.name)
    drafting.data["zones"][0]["circle"][2] = 3
    drafting.data["table"]["width"] = 30
    drafting.data["sides"][1]["figures"][0]["name"] = "Rojo"
    assert not drafting.change()["saved"]
    assert well.read_text() == BY_HAND
    drafting.save()
    assert well.read_text() == BY_HAND.replace("9, 2]", "9, 3]").replace('24"', '30"').replace("Red", "Rojo")


def test_a_key_that_nothing_knows_is_a_mistake_and_is_kept(draft, well):
    well.write_text(f'weather = "dry"\n{BY_HAND}')
    drafting = draft(open=well.name)
    assert [each["path"] for each in drafting.change(max_rounds=20)["mistakes"]] == [["weather"]]
    drafting.save()
    assert well.read_text() == f'weather = "dry"\n{BY_HAND}'.replace('"12"', "20")


def test_each_mistake_has_its_place_and_a_player_s_words(draft, well):
    drafting = draft(open=well.name)
    law, outlaws = drafting.data["sides"]
    law["figures"][0]["weapons"].append("pistle")
    outlaws["figures"][0]["at"] = [90, 5]
    first, second = drafting.change()["mistakes"]
    assert first["path"] == ["sides", 0, "figures", 0, "weapons", 1]
    assert first["words"] == "unknown weapon 'pistle'; did you mean 'pistol'?"
    assert second["path"] == ["sides", 1, "figures", 0, "at"]
    assert second["full"].startswith("Red (Outlaws), at: ")
    assert "pistol" in drafting.report["names"]["weapon"]


def test_a_mistake_in_a_number_is_placed_in_words(draft):
    (mistake,) = draft("variant").change(options={"fate-deck": {"cards_per_figure": "many"}})["mistakes"]
    assert mistake["path"] == ["options", "fate-deck", "cards_per_figure"]
    assert mistake["full"] == "options, fate deck, cards per figure: expected a whole number, found 'many'"


def test_a_blank_table_has_rules_before_it_has_figures(draft):
    report = draft().change(classes={"veteran": {"like": "gunman"}})
    assert [each["path"] for each in report["mistakes"]] == [["sides", 0], ["sides", 1]]
    assert "veteran" in report["names"]["class"]


def test_a_draft_outlasts_the_server_and_is_no_file_of_the_club_s(draft, folder):
    drafting = draft()
    drafting.change(name="Dry Gulch")
    again = TestClient(make_app(folder), base_url="http://localhost")
    assert [each["name"] for each in again.get("/api/workshop/drafts").json()["drafts"]] == ["Dry Gulch"]
    assert again.get(drafting.route).json()["data"] == drafting.data
    assert [path.name for path in folder.iterdir()] == [".drafts"]
    drafting.post("discard")
    assert again.get(drafting.route).status_code == 404


def test_a_file_that_has_changed_is_replaced_only_when_asked(draft, well):
    drafting = draft(open=well.name)
    drafting.change(max_rounds=20)
    well.write_text(theirs := BY_HAND.replace("Cole", "Kit"))
    asked = drafting.save()["in_the_way"]
    assert (asked["file"], asked["own"], well.read_text()) == ("well.toml", True, theirs)

    well.write_text(theirs := BY_HAND.replace("Cole", "Doc"))
    asked = drafting.save(over=asked["version"])["in_the_way"]
    assert well.read_text() == theirs

    drafting.save(over=asked["version"])
    assert well.read_text() == BY_HAND.replace('"12"', "20")


def test_a_draft_with_no_changes_follows_its_file(draft, well):
    first = draft(open=well.name)
    well.write_text(BY_HAND.replace('"12"', "15"))
    second = draft(open=well.name)
    assert (second.id, second.data["max_rounds"], second.report["saved"]) == (first.id, 15, True)


def test_a_new_draft_does_not_take_another_file_s_place(draft, well, folder):
    drafting = draft(copy="main-street")
    drafting.change(name="Well")
    assert drafting.save()["in_the_way"]["own"] is False
    assert "is not a variant" in draft("variant").save(name="Well")["error"]
    assert well.read_text() == BY_HAND
    assert drafting.save(name="Bob\u2019s café 1.5")["report"]["file"] == "bobs-café-1-5.toml"
    assert check(folder / "bobs-café-1-5.toml").kind == "scenario"
    assert "doors = [[" in (folder / "bobs-café-1-5.toml").read_text("utf-8")


def test_new_rules_extend_what_they_start_from(draft, folder):
    drafting = draft("variant", copy="liberty")
    drafting.change(name="Friday night", **{"with": ["mettle"]})
    drafting.save()
    written = tomllib.loads((folder / "friday-night.toml").read_text())
    assert written == {"format": 1, "name": "Friday night", "extends": ["liberty"], "with": ["mettle"]}


def test_a_window_that_is_behind_cannot_undo_another_s_change(draft, client):
    drafting = draft()
    behind = {"data": drafting.data | {"name": "Mine"}, "revision": drafting.report["revision"]}
    drafting.change(name="Theirs")
    assert client.post(drafting.route, json=behind).status_code == 409
    assert client.post(drafting.route, json=behind | {"data": drafting.data}).status_code == 200


@pytest.mark.parametrize("data", ['{"name": null}', '{"scale": NaN}', '{"name": 1, "Name": 2}', "[]"])
def test_what_no_file_can_hold_is_refused(draft, client, data):
    drafting = draft()
    body, headers = f'{{"revision": 0, "data": {data}}}', {"content-type": "application/json"}
    assert client.post(drafting.route, content=body, headers=headers).status_code == 400
    assert client.get(drafting.route).json()["data"] == drafting.data


def test_a_file_that_is_not_toml_is_refused_with_its_line(client, well):
    well.write_text(BY_HAND.replace('"Law"', '"Law'))
    refused = client.post("/api/workshop/drafts", json={"kind": "scenario", "open": well.name})
    assert refused.json()["error"] == "well.toml: line 14: not valid TOML: a closing quote is missing"


@pytest.mark.parametrize("mishap", ["deleted", "broken", "left for another name"])
def test_comments_outlast_the_file_that_had_them(draft, well, folder, mishap):
    drafting = draft(open=well.name)
    if mishap == "deleted":
        well.unlink()
        assert not drafting.change()["saved"]
    drafting.change(max_rounds=20)
    if mishap == "broken":
        well.write_text(BY_HAND + "[[")
        drafting.save(over=drafting.save()["in_the_way"]["version"])
    else:
        drafting.save(name="" if mishap == "deleted" else "The Well")
    assert (folder / drafting.report["file"]).read_text() == BY_HAND.replace('"12"', "20")


def test_saving_under_the_file_s_own_name_is_saving(draft, well):
    assert draft(open=well.name).save(name="Well")["report"]["file"] == well.name
    assert well.read_text() == BY_HAND.replace("The Well", "Well")


def test_a_read_only_file_is_not_written(draft, well):
    drafting = draft(open=well.name)
    drafting.change(max_rounds=20)
    well.chmod(0o444)
    assert "well.toml is read-only" in drafting.save()["error"]
    assert well.read_text() == BY_HAND


def test_1_in_place_of_true_is_a_change(draft, well):
    well.write_text(BY_HAND.replace('"12"', "true"))
    report = draft(open=well.name).change(max_rounds=1)
    assert (report["mistakes"], report["saved"]) == ([], False)


def test_rules_neither_replace_what_they_start_from_nor_start_from_themselves(draft, folder):
    (folder / "club.toml").write_text(text := 'extends = "no-name"\nwith = "mettle"\n')
    assert "start from club.toml" in draft("variant", copy="club.toml").save(name="Club")["error"]
    assert (folder / "club.toml").read_text() == text
    (mistake,) = draft("variant", open="club.toml").change(extends=["club.toml"])["mistakes"]
    assert (mistake["path"], mistake["words"]) == (["extends"], "rules cannot start from themselves")


def test_a_damaged_draft_is_refused_and_hides_no_other(draft, client, folder):
    draft().change(name="Dry Gulch")
    for data in '{}, "file": 3', '{"a": null}', '{"name": "\\ud800"}', "[" * 99_999:
        (folder / ".drafts" / "bad.json").write_text(f'{{"kind": "scenario", "data": {data}}}')
        assert client.get("/api/workshop/drafts/bad").json() == {"error": "bad.json: this draft is damaged"}
        assert [each["name"] for each in client.get("/api/workshop/drafts").json()["drafts"]] == ["Dry Gulch"]


def test_what_is_old_and_holds_no_work_is_cleared_away(draft, well, folder):
    changed = draft()
    changed.change(name="Dry Gulch")
    draft(), draft(open=well.name)
    (left := folder / ".draft-0123456789ab.toml").write_text(BY_HAND)
    for path in [well, left, *folder.glob(".drafts/*")]:
        os.utime(path, (0, 0))
    young = [draft().id, draft().id]
    assert {path.stem for path in folder.glob(".drafts/*")} == {changed.id, *young}
    assert list(folder.glob("*.toml")) == [well]


def test_no_change_is_lost_to_a_lost_reply_a_slow_save_a_reload_or_another_window(draft, edit, well, page):
    def rename(name):
        box.fill(name)
        box.press("Enter")

    drafting = draft(open=well.name)
    editor = edit(drafting)
    box, save = (
        page.get_by_role("banner").get_by_label("Name"),
        page.get_by_role("button", name="Save", exact=True),
    )
    page.route("**/drafts/*", lambda route: (route.fetch(), route.abort()), times=1)
    rename("One")
    page.get_by_text("not kept yet").wait_for()
    rename("Two")
    assert editor.data["name"] == "Two"

    page.route("**/save", lambda route: (rename("Three"), route.continue_()), times=1)
    save.click()
    page.get_by_text("Saved as well.toml.").wait_for()
    assert (editor.data["name"], well.read_text()) == ("Three", BY_HAND.replace("The Well", "Two"))

    drafting.report = drafting.client.get(drafting.route).json()["report"]
    drafting.change(name="Theirs")
    save.click()
    page.get_by_text("Nothing was saved").wait_for()
    assert box.input_value() == "Theirs"

    box.fill("Half typed")
    page.on("dialog", lambda dialog: dialog.dismiss())
    with page.expect_event("dialog"):
        page.evaluate("location.reload()")
    assert editor.data["name"] == "Half typed"
