"""A campaign's page and its routes."""

import base64
import json

import pytest

from sixgun import campaign
from sixgun.api import Rules
from sixgun.core import Ruling

POSSE = "Name,Side,Class,Weapons\nAnn,Law,Shootist,Pistol\nAl,Law,Gunman,Rifle\nBob,Gang,Gunman,Pistol\n"
PRICES = """
extends = "no-name"
[prices]
rifle = { costs = { dollars = 20 } }
gunman = { costs = { dollars = 30 } }
crack-shot = { costs = { dollars = 80 }, when = { class = { at_least = "shootist" } } }
doctor = { costs = { dollars = 10 }, then = { recovers = true } }
"""
YARD = """
name = "Yard"
table = { width = 12, depth = 12 }
sides = [
  { name = "North", figures = [{ name = "X", weapons = ["pistol"], at = [2, 6] }] },
  { name = "South", figures = [{ name = "Y", weapons = ["pistol"], at = [8, 6] }] },
]
"""
THURSDAY = """
name = "Thursday"
winner = "Law"
loot.Law = { dollars = 100 }
figures = [{ name = "Al", serious_wounds = 1 }]
"""
ROUTE = "/api/workshop/campaigns/feud.toml"


@pytest.fixture
def files(folder, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda limit: 5)
    for name, text in {"prices.toml": PRICES, "yard.toml": YARD, "thursday.toml": THURSDAY}.items():
        (folder / name).write_text(text)
    return folder


@pytest.fixture
def feud(files):
    (files / "posse.csv").write_text(POSSE)
    campaign.new(files / "feud.toml", files / "posse.csv", Rules(files / "prices.toml"))
    return files / "feud.toml"


def change(client, action, version=None, **body):
    version = version or client.get(ROUTE).json()["version"]
    return client.post(f"{ROUTE}/{action}", json={"version": version, **body})


def test_only_what_fits_is_offered_and_looking_changes_nothing(client, feud):
    state = change(client, "enter", results="thursday.toml").json()
    written, (law, gang) = feud.read_text(), state["sides"]
    assert (law["loot"], law["wins"], law["figures"][1]["misses"], state["results"]) == (
        "100 dollars",
        1,
        1,
        [],
    )
    assert not any(price["refusal"] for price in law["prices"])
    assert gang["prices"][0]["refusal"] == "rifle costs 20 dollars, and Gang has 0 dollars"
    assert all("costs" in price["refusal"] for price in gang["prices"])
    buyers = [
        client.get(f"{ROUTE}/buyers", params={"side": "Law", "item": p["item"]}).json() for p in law["prices"]
    ]
    assert [(each["figures"], each["recruit"]) for each in buyers][1:] == [
        ([], True),
        (["Ann"], False),
        (["Al"], False),
    ]
    assert "Al cannot have crack-shot" in change(client, "buy", item="crack-shot", side="Law", name="Al").text
    assert change(client, "buy", item="rifle", side="Law").json() == {
        "error": "feud.toml: rifle is for one figure"
    }
    assert feud.read_text() == written


def test_a_request_counts_once_and_not_at_all_if_the_file_has_changed(client, feud):
    change(client, "enter", results="thursday.toml")
    version = client.get(ROUTE).json()["version"]
    codes = [change(client, "buy", version, item="gunman", side="Law").status_code for _ in range(2)]
    assert (codes, campaign.read(feud).loot("Law")) == ([200, 409], {"dollars": 70})
    version = client.get(ROUTE).json()["version"]
    feud.write_text(theirs := "# Mine.\n" + feud.read_text())
    assert (change(client, "take-back", version).status_code, feud.read_text()) == (409, theirs)
    assert [change(client, "take-back").json().get("take_back", "no") for _ in range(3)] == [
        "fight",
        None,
        "no",
    ]
    assert [career.name for career in campaign.read(feud).figures if career.fit] == ["Ann", "Al", "Bob"]


@pytest.mark.parametrize("where", [{}, {"habits": {}}])
def test_the_next_fight_is_cast_played_and_entered_once(app, client, feud, where):
    fight = {"scenario": "yard.toml", "sides": {"Law": "South"}, "resting": ["Al"]}
    asked = {"fight": json.dumps(fight)}
    cast = client.get(f"{ROUTE}/next", params=asked).json()
    assert [(s["name"], [f["name"] for f in s["figures"]]) for s in cast["sides"]] == [
        ("North", ["Bob"]),
        ("South", ["Ann"]),
    ]
    assert "Gang plays as North" in cast["notes"]
    assert "Yard, fight 1" in client.get(f"{ROUTE}/kit", params=asked).text
    id_ = client.post(f"{ROUTE}/next", json={"fight": fight, **where}).json()["id"]
    (game,) = client.get(ROUTE).json()["games"]
    assert (game["id"], game["cast"], game["over"], game["mapless"]) == (id_, True, False, bool(where))
    assert change(client, "enter", record=id_).json()["error"].endswith("this fight is not over")
    app.state.club.hosted(id_).match.overrule(Ruling(do="impose", figure="Bob", name="dead", by="Ann"))
    state = change(client, "enter", record=id_).json()
    assert (state["games"], state["fights"][0]["game"], state["fights"][0]["winners"]) == ([], id_, ["Law"])
    assert (state["sides"][0]["figures"][0]["counts"], state["sides"][1]["figures"][0]["dead"]) == (
        {"Stars": 1},
        True,
    )
    assert "already" in change(client, "enter", record=id_).json()["error"]

    route, written = (
        f"/api/{'fights' if where else 'games'}/{id_}",
        (feud.parent / f"{id_}.jsonl").read_text(),
    )
    token = {"token": app.state.club.hosted(id_).token}
    for action, body in ("undo", {}), ("overrule", {"ruling": {"do": "mend"}}):
        assert (
            "is in the campaign feud" in client.post(f"{route}/{action}", json=token | body).json()["error"]
        )
    assert (feud.parent / f"{id_}.jsonl").read_text() == written
    change(client, "take-back")
    assert client.post(f"{route}/undo", json=token).status_code == 200


def test_a_new_campaign_s_notes_name_no_file(client, files):
    (files / "posse.csv").write_text("Name,Side,Weapons,Dynamite\nAnn,Law,Pistol,2\n")
    begun = client.post(
        "/api/workshop/campaigns", json={"name": "Feud", "roster": "posse.csv", "variant": "no-name"}
    )
    assert begun.json()["notes"] == ["set aside, since Dynamite is not in play: Dynamite"]


def test_rosters_and_campaigns_overwrite_nothing_and_mistakes_are_in_words(client, feud, files):
    def upload(name, text):
        contents = base64.b64encode(text.encode()).decode()
        return client.post("/api/workshop/files", json={"name": name, "contents": contents}).json()

    assert [upload("../posse.csv", "Name\nTex")["id"] for _ in range(2)] == ["posse-2.csv"] * 2
    assert upload("run.py", POSSE) == {"error": "run.py: a roster is a spreadsheet: CSV or xlsx"}
    assert upload("empty.csv", "Name")["error"].startswith("empty.csv: ")
    assert (
        "there already"
        in client.post("/api/workshop/campaigns", json={"name": "Yard", "roster": "posse.csv"}).text
    )
    assert ((files / "yard.toml").read_text(), (files / "posse.csv").read_text()) == (YARD, POSSE)
    assert change(client, "recruit", roster="posse-2.csv", side="Gang").json()["news"][0] == "Recruited Tex."
    assert client.get("/api/workshop/campaigns/yard.toml").status_code == 404
    (files / "prices.toml").write_text("extend = 1")
    state = client.get(ROUTE).json()
    assert state["problem"].startswith("prices.toml: ")
    assert [figure["name"] for figure in state["sides"][1]["figures"]] == ["Bob", "Tex"]


def test_a_campaign_is_begun_fought_and_shopped_for_in_the_page(page, app, serve, files):
    def press(name):
        page.get_by_role("button", name=name).click()

    page.goto(f"{serve(app)}#/workshop")
    press("Begin a campaign")
    page.get_by_label("Name").fill("The <i>feud")
    page.get_by_label("Upload a roster").set_input_files(
        {"name": "posse.csv", "mimeType": "text/csv", "buffer": POSSE.encode()}
    )
    page.get_by_label("Upload another roster").wait_for()
    page.get_by_role("dialog").get_by_label("Rules").select_option("prices.toml")
    press("Begin it")
    page.get_by_role("heading", name="The <i>feud").wait_for()
    press("Enter thursday.toml")
    press("Enter it")
    page.get_by_text("Laid up for 1 fight").wait_for()

    press("Buy gunman for Law")
    page.get_by_label("Name").fill("Tex")
    page.route("**/buy", lambda route: (route.fetch(), route.abort()), times=1)  # the reply is lost
    press("Buy it")
    page.get_by_text("not answering").wait_for()
    page.get_by_role("button", name="Buy it").dblclick()
    page.get_by_text("Loot: 70 dollars").wait_for()
    path = files / "the-i-feud.toml"
    assert [purchase.item for purchase in campaign.read(path).purchases] == ["gunman"]

    page.get_by_label("Scenario").select_option("yard.toml")
    for side in ("North", "South"):
        page.get_by_label(side, exact=True).select_option("tactician")
    press("Play on the map")
    page.get_by_role("link", name="Back to The <i>feud").click()
    press("Enter yard-fight-2-1")
    press("Enter it")
    assert (
        page.get_by_role("link", name="Replay of fight 2").get_attribute("href") == "#/replay/yard-fight-2-1"
    )
    assert [career.fights for career in campaign.read(path).figures if career.name == "Tex"] == [1]
