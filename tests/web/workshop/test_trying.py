"""Simulating, comparing, balancing, playing and printing a draft."""

import copy
import re
import threading
from multiprocessing.connection import Listener

import pytest
from attrs import evolve
from playwright.sync_api import expect

from sixgun import api, studies
from sixgun.studies._internal import fairness_verdict
from sixgun.studies._plans import Change, Plan
from sixgun.web import make_app
from sixgun.web._studying import balancing
from sixgun.web._studying.jobs import jobs_of
from sixgun.web._workshop.trying.accepting import sides_after


def figure(name, class_, at):
    return {"name": name, "class": class_, "weapons": ["pistol"], "at": at}


LOPSIDED = {
    "name": "Two to one",
    "table": {"width": 12, "depth": 8},
    "sides": [
        {"name": "Law", "figures": [figure("Ann", "shootist", [2, 2]), figure("Bo", "shootist", [2, 4])]},
        {"name": "Gang", "figures": [figure("Cal", "citizen", [6, 2])]},
    ],
}
IDLE = {"name": "Bells", "on": "round-started", "when": {"round": 999}, "then": {"say": "Bells ring."}}
GIFT = {"name": "Gift", "on": "round-started", "then": {"win": "Gang"}}


@pytest.fixture(autouse=True)
def one_core(monkeypatch):
    """Starting workers would cost more than the games."""
    monkeypatch.setattr("joblib.cpu_count", lambda: 1)


@pytest.fixture
def app(tmp_path, house_rule, on_roll):
    def adjust_roll(game, roll):
        on_roll["do"]()

    return make_app(tmp_path / "games", api.Rules(plugins=house_rule(adjust_roll)))


@pytest.fixture
def on_roll():
    """What the plugin `house-rule` does at each roll."""
    return {}


@pytest.fixture
def lopsided(draft):
    drafting = draft()
    drafting.change(**copy.deepcopy(LOPSIDED))
    return drafting


def following(drafting):
    return drafting.client.get(f"{drafting.route}/jobs").json()


def run(drafting, kind, games, **more):
    started = drafting.post("jobs", kind=kind, games=games, **more)
    assert started.status_code == 200, started.text
    if job := jobs_of(drafting.client.app.state.club).running:
        job._thread.join()
    return following(drafting)["jobs"][kind]


@pytest.mark.parametrize(
    ("law", "gang", "verdict"),
    [
        (2, 18, "Unfair: 90% (70 to 97) of the wins go to Gang."),
        (12, 8, "Too early to tell: 60% (39 to 78) of the wins go to Law."),
        (205, 195, "Fair: 51% (46 to 56) of the wins go to Law."),
        (600, 400, "On the edge of fair: 60% (57 to 63) of the wins go to Law."),
        (0, 0, "Nobody has won a game, so there is nothing to go by."),
    ],
)
def test_a_verdict_goes_by_wilson_s_interval_and_leaves_out_draws(law, gang, verdict):
    standing = studies.Standing([("Law",), ("Gang",)], 0)
    standing.results.update({(("Law",),): law, (("Gang",),): gang, (): 7})
    assert fairness_verdict(standing, 0.1) == verdict


def test_a_simulation_is_simulate_s_own_until_the_draft_changes(lopsided, client, folder):
    lopsided.change(house_rules=[IDLE])
    assert client.get(f"{lopsided.route}/pages/report").status_code == 404
    answer = run(lopsided, "simulate", 20)["answer"]
    results = api.simulate(api.load(lopsided.data), 20, seed=1)
    assert [bar["share"] for bar in answer["shares"]] == [wins / 20 for wins in results.wins.values()]
    assert dict(answer["falls"]) == results.summary()["falls"]
    assert (answer["fair"], answer["idle"]) == (False, ["Bells"])
    assert "20 games" in client.get(f"{lopsided.route}/pages/report").text
    assert [path.name for path in folder.iterdir()] == [".drafts"]

    def is_outdated_by(**keys):
        lopsided.change(**keys)
        return following(lopsided)["jobs"]["simulate"]["outdated"]

    changes = [{"name": "Renamed"}, {"house_rules": []}, {"house_rules": [IDLE]}]
    assert [is_outdated_by(**keys) for keys in changes] == [None, "the draft has changed", None]


def test_a_result_is_out_of_date_while_a_file_that_it_used_says_something_else(lopsided, draft, folder):
    club = folder / "club.toml"
    club.write_text('extends = "no-name"')
    lopsided.change(variant="club.toml")
    lopsided.save()
    rules = draft("variant")
    run(lopsided, "simulate", 1)
    run(rules, "simulate", 1, scenario="two-to-one.toml")

    def outdated(drafting, path, text):
        path.write_text(text)
        return following(drafting)["jobs"]["simulate"]["outdated"]

    why, scenario = "its files have changed", folder / "two-to-one.toml"
    texts = ['extends = "liberty"', "extends = ", 'extends = "no-name" # as it was']
    assert [outdated(lopsided, club, text) for text in texts] == [why, why, None]
    assert outdated(rules, scenario, scenario.read_text().replace("citizen", "legend")) == why


def test_rules_are_compared_on_a_scenario_with_a_rule_off_and_with_their_parent(lopsided, draft, client):
    lopsided.save()
    rules, on = draft("variant"), {"scenario": "two-to-one.toml"}
    rules.change(house_rules=[IDLE, GIFT], **{"with": ["fumbles"]})
    offered = client.get(f"{rules.route}/trying", params=on).json()["switches"]
    assert [each["label"] for each in offered] == ["Bells", "Gift", "All the changes to No Name", "Fumbles"]
    for switch in ("Gift", ""):
        answer = run(rules, "compare", 16, switch=switch, **on)["answer"]
        won = next(row for row in answer["differences"] if row["measure"] == "won by Gang")
        assert (won["after"], won["change"][0], won["clear"]) == ("100.0%", "+", True)
    assert "came out alike" in run(rules, "compare", 2, switch="Bells", **on)["answer"]["verdict"][0]
    assert "Bells ring" in client.get(f"{rules.route}/pages/rulebook").text


def test_a_scenario_without_its_changes_keeps_its_new_class(lopsided):
    lopsided.data["sides"][0]["figures"][0]["class"] = "ranger"
    lopsided.change(classes={"ranger": {"like": "shootist"}}, house_rules=[GIFT])
    assert run(lopsided, "compare", 2)["answer"]["remarks"][0] == "Gift took effect in 2 of 2 games (100%)."


def test_accepting_makes_balance_s_changes_and_only_while_they_fit(lopsided, folder, monkeypatch):
    header = "Name,Side,Class,Weapons\n"
    rows = "Ann,Law,shootist,pistol\nBo,Law,shootist,pistol\nCal,Gang,citizen,pistol\n"
    (folder / "posse.csv").write_text(header + rows)
    zones = {"Law": [1, 1, 2, 6], "Gang": [5, 1, 2, 6]}
    written = [{"name": name, "roster": "posse.csv", "deploy": zone} for name, zone in zones.items()]
    lopsided.change(sides=written)
    job = run(lopsided, "balance", 200)
    every = list(range(len(job["answer"]["changes"])))
    assert every
    assert job["rosters"] == ["posse.csv"]

    def accept(**how):
        return lopsided.post("accept", **{"job": job["id"]} | how)

    lopsided.change(sides=accept(accept=every).json()["sides"])
    measured = jobs_of(lopsided.client.app.state.club).get((lopsided.id, "balance")).study._result.setup
    assert api.load(lopsided.data).scenario == measured.scenario
    assert (lopsided.report["notes"], following(lopsided)["jobs"]["balance"]["accepted"]) == ([], every)
    assert accept(refuse=every).json()["sides"] == written
    assert (folder / "posse.csv").read_text() == header + rows
    assert [accept(accept=[99]).status_code, accept(job="older").status_code] == [400, 409]
    (folder / "posse.csv").write_text(header + rows.replace("citizen", "legend"))
    assert "its files have changed" in accept(accept=every).json()["error"]
    lopsided.change(max_rounds=5)
    assert "the draft has changed" in accept(accept=every).json()["error"]

    refused = job["answer"]["changes"]
    assert lopsided.post("jobs", kind="balance", games=200, allow=["Nope"]).status_code == 400
    searches = []
    monkeypatch.setattr(balancing, "balance_setup", lambda *_, refused, progress: searches.append(refused))
    assert run(lopsided, "balance", 200)["refused"] == refused
    assert run(lopsided, "balance", 200, allow=refused[:1])["refused"] == refused[1:]
    assert [[change.text for change in each] for each in searches] == [refused, refused[1:]]


def test_a_change_touches_only_its_own_keys_and_a_recruit_leaves_the_roster_in_use(write, tmp_path):
    roster = str(write("posse.csv", "Name,Weapons\nDee,rifle\n"))
    data = copy.deepcopy(LOPSIDED)
    data["sides"][0] |= {"roster": roster, "deploy": [1, 5, 2, 2]}
    scenario = api.load(data).scenario
    bo = scenario.sides[0].figures[-1]
    plan = Plan(
        (
            Change("Law", bo, evolve(bo, weapons=("shotgun",)), 1, ""),
            Change("Law", None, evolve(bo, name="Eve", class_="gunman", at=(3, 3)), 2, ""),
        )
    )
    wanted = copy.deepcopy(data["sides"])
    wanted[0]["figures"][1]["weapons"] = ["shotgun"]
    wanted[0]["figures"].append(figure("Eve", "gunman", [3, 3]))
    assert sides_after(plan, scenario, data, tmp_path) == wanted


def test_one_job_runs_at_a_time_and_a_plugin_s_fault_ends_it_in_words(lopsided, draft, client, on_roll):
    other, gate = draft(), threading.Event()
    lopsided.change(**{"with": ["house-rule"]})
    on_roll["do"] = lambda: gate.wait() and 1 / 0
    lopsided.post("jobs", kind="simulate", games=20)
    lobby = client.post("/api/lobby/simulate", json={"choice": {"scenario": "duel"}, "games": 1})
    seen = [lobby.status_code, following(other)["elsewhere"], lopsided.change(name="Edited")["mistakes"]]
    gate.set()
    assert seen == [409, "Two to one", []]
    jobs_of(client.app.state.club).get((lopsided.id, "simulate"))._thread.join()
    error = following(lopsided)["jobs"]["simulate"]["error"]
    assert re.match(r"fault in plugin house-rule: .*ZeroDivisionError", error)


def test_stop_ends_the_workers_in_the_middle_of_a_game(write, monkeypatch, client, lopsided):
    monkeypatch.setattr("joblib.cpu_count", lambda: 2)
    with Listener() as listener:
        source = f"""
            import multiprocessing.connection
            from sixgun.core import hookimpl

            @hookimpl
            def adjust_roll(game, roll):
                multiprocessing.connection.Client({listener.address!r}).recv()
            """
        client.app.state.club.rules = api.Rules(plugins=write("endless.py", source))
        lopsided.change(**{"with": ["endless"]})
        assert lopsided.post("jobs", kind="compare", games=21).status_code == 200
        with listener.accept() as worker:
            client.post("/api/workshop/stop", json={})
            with pytest.raises((EOFError, OSError)):
                worker.recv()
    jobs_of(client.app.state.club).get((lopsided.id, "compare"))._thread.join()
    job = following(lopsided)["jobs"]["compare"]
    assert (job["finished"], job["error"]) == (False, None)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"kind": "simulate", "games": 2001}, "choose from 1 to 2,000 games"),
        ({"kind": "balance", "games": 199}, "choose from 200 to 20,000 games"),
        ({"kind": "simulate", "games": 1, "within": 0}, "expected 1 to 25 points"),
        ({"kind": "compare", "games": 1, "switch": "Nope"}, "that rule is not in play"),
        ({"kind": "simulate", "games": 1, "scenario": "duel"}, "only rules are tried on another scenario"),
    ],
)
def test_a_job_that_cannot_be_done_is_refused(lopsided, body, words):
    refusal = lopsided.post("jobs", **body)
    assert refusal.status_code == 400
    assert words in refusal.json()["error"]


def test_a_draft_with_a_mistake_says_what_to_mend_first(lopsided, client):
    lopsided.data["sides"][0]["figures"][0]["class"] = "sheriff"
    lopsided.change()
    replies = [
        lopsided.post("jobs", kind="simulate", games=1),
        lopsided.post("play"),
        *(client.get(f"{lopsided.route}/{path}") for path in ("trying", "pages/kit", "pages/rulebook")),
    ]
    assert all("mend this first: Ann (Law), class: unknown class" in reply.text for reply in replies)


def test_a_draft_with_no_map_is_played_at_a_real_table_and_printed(lopsided, client):
    del lopsided.data["table"]
    lopsided.change(house_rules=[IDLE | {"secret": "Law"}])
    assert "has no map" in lopsided.post("jobs", kind="simulate", games=1).json()["error"]
    game = lopsided.post("play", bots={"Gang": "tactician"}).json()
    assert not game["mapped"]
    assert client.app.state.club.fight(game["id"]).match.bots == {"Gang": "tactician"}

    def page(name, **query):
        return client.get(f"{lopsided.route}/pages/{name}", params=query).text

    assert ["Bells ring" in page("rulebook", side=side) for side in ("Law", "Gang")] == [True, False]
    sheet = page("kit", paper="letter", only="reference,map")
    assert all(words in sheet for words in ("Print on Letter", "Play sheet", "has no map to print"))
    assert "Chits and markers" not in sheet


def test_a_lopsided_fight_is_found_unfair_balanced_printed_and_played(lopsided, edit, page):
    editor = edit(lopsided)
    tab = editor.tab("Try it")
    simulated, balanced = (tab.get_by_role("region", name=name) for name in ("Simulate it", "Balance it"))
    tab.get_by_label("Games to simulate").select_option("20")
    tab.get_by_role("button", name="Simulate").click()
    expect(simulated.get_by_role("link", name="Full report")).to_be_visible(timeout=60_000)
    expect(simulated.get_by_role("status")).to_contain_text(re.compile("Unfair: .* Law"))
    expect(page.locator(".map .trying-falls circle").first).to_be_attached()
    tab.get_by_label("Games to balance").select_option("200")
    tab.get_by_role("button", name="Balance").click()
    expect(balanced.get_by_role("progressbar").or_(balanced.get_by_role("status")).first).to_be_visible()
    page.reload()

    accepts = balanced.get_by_role("button", name="Accept:")
    accepts.first.click(timeout=60_000)
    expect(balanced).to_contain_text("no longer holds")
    expect(simulated).to_contain_text("Out of date")
    expect(page.locator(".trying-falls")).to_have_count(0)
    balanced.get_by_role("button", name="Refuse:").first.click()
    expect(simulated).not_to_contain_text("Out of date")
    kept_out = balanced.get_by_role("group", name="Kept out of the next search")
    expect(kept_out.get_by_role("checkbox")).to_be_checked()
    balanced.get_by_role("button", name="Accept all").click()
    expect(balanced).to_contain_text("Every change is in the draft")
    expect(kept_out).to_have_count(0)
    assert editor.data["sides"] != LOPSIDED["sides"]
    page.get_by_role("button", name="Undo").click()
    expect(accepts.last).to_have_attribute("aria-pressed", "false")
    assert editor.data["sides"] == LOPSIDED["sides"]

    with page.expect_popup() as kit:
        tab.get_by_role("link", name="Kit").click()
    expect(kit.value.locator("section.page").first).to_have_css("width", re.compile(r"^79\d"))  # A4
    kit.value.close()
    tab.get_by_role("button", name="Start the game").click()
    page.wait_for_url("**/#/play/two-to-one-1")
    page.go_back()
    expect(balanced.get_by_role("button", name="Accept all")).to_be_enabled()
