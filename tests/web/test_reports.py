"""What a replay keeps from a side, and the battle report."""

import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from sixgun import api
from sixgun.core import Ruling
from sixgun.plugins.hiding.unaware import Unseen
from sixgun.web._map import payloads

OLD_RECORD = Path(__file__).parents[1] / "promises/format-1/campaign-1.jsonl"
OPTIONS = {"no-name-shooting": {"hits_on": 2}}


def yard(**more):
    gang = [
        {"name": "Jim", "at": [16, 5], "class": "citizen"},
        {"name": "Sniper", "at": [27, 17], "hidden": True},
    ]
    return {
        "name": "Yard",
        "with": ["hiding"],
        "table": {"width": 30, "depth": 20},
        "terrain": [{"kind": "rocks", "rect": [26, 16, 3, 3]}],
        "zones": [{"name": "Ford", "rect": [0, 0, 3, 20]}],
        "tokens": [{"name": "Strongbox", "at": [20, 10]}],
        "objectives": [{"side": "Law", "put_down": "Jim", "secret": True, "wins": True}],
        "sides": [
            {
                "name": "Law",
                "figures": [{"name": "Abe", "class": "legend", "weapons": ["pistol"], "at": [10, 5]}],
            },
            {"name": "Robbers", "figures": gang},
            {"name": "Folk", "neutral": True, "figures": [{"name": "Pop", "at": [2, 18]}]},
        ],
        **more,
    }


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "games").mkdir(exist_ok=True)
    return tmp_path / "games"


@pytest.fixture
def won(folder):
    """A record of a game that the Law wins by its secret objective."""
    setup = api.load(yard(), api.Rules(add="one-wound", options=OPTIONS))
    match = api.start(setup, seed=1, record=folder / "yard.jsonl")
    match.advance()
    assert match.outcome.why == "they put down Jim"


def test_a_side_s_replay_keeps_to_that_side_through_keys_and_a_reload(won, app, serve, page):
    page.goto(f"{serve(app)}#/replay/yard")
    seen_by, body, slider = page.get_by_label("Seen by"), page.locator("body"), page.get_by_role("slider")
    seen_by.focus()
    seen_by.select_option("Law")
    expect(body).not_to_contain_text("Sniper", use_inner_text=True)
    page.keyboard.press("ArrowRight")
    seen_by.press("ArrowRight")
    assert (seen_by.input_value(), slider.input_value()) == ("Law", "2")
    page.reload()
    expect(seen_by).to_have_value("Law")
    assert page.locator('[data-figure="Sniper"]').count() == 0
    seen_by.select_option("Robbers")
    expect(body).to_contain_text("As Robbers saw it.")
    assert "put down" not in body.inner_text().lower()
    page.keyboard.press("End")
    expect(page.locator(".replay-heading")).to_contain_text("Victory for Law: they put down Jim.")


def test_a_page_tells_only_the_unaware_of_a_shot_at_a_marker(scene):
    play = scene(add=["hiding"], target="hidden=true", terrain=[{"kind": "brush", "circle": [15, 18, 1]}])
    for words in ("Abe fires at the place.", "There is no sign of a hit."):
        play.game.emit(Unseen(play.target, words))
    told = [
        len(payloads.lines(play.lines, sides)) for sides in (["Law"], ["Outlaws"], ["Law", "Outlaws"], [])
    ]
    assert [count - told[-1] for count in told] == [2, 0, 0, 0]


def account_in(page):
    return " ".join(
        re.findall("<p>(.*)</p>", page.partition('class="account"')[2].partition("</section>")[0])
    )


def test_the_report_opens_with_an_account_and_folds_the_log_away(won, client):
    page = client.get("/api/replays/yard/report").text
    assert "First blood came in round" in account_in(page)
    assert "Victory went to the Law: they put down Jim." in account_in(page)
    first_map, folded = page.split("<figure>")[1], page.partition("<details>")[2]
    assert all(f">{name}</text>" in first_map for name in ("Ford", "Strongbox"))
    assert "Round 1." in folded
    assert "no-name-shooting.hits_on = 2" in folded


def test_the_report_says_that_options_were_changed(won, client):
    name = "No Name, with one-wound, with no-name-shooting.hits_on = 2"
    assert f"rules: {name}" in client.get("/api/replays/yard/report").text
    many = {"no-name-shooting": {"hits_on": 5, "cover": -2, "off_hand": -1}}
    assert api.Rules(options=many).ruleset().mix.name == "No Name, with 3 options changed"


def test_a_record_of_the_first_release_and_a_real_table_have_accounts(folder, client):
    shutil.copy(OLD_RECORD, folder / "old.jsonl")
    page = client.get("/api/replays/old/report").text
    assert "Red Hanlon finished off Marshal Crane." in account_in(page)
    assert ">Safe</text>" in page.split("<figure>")[1]
    setup = api.load(yard()).without_map()
    match = api.start(setup, seed=1, humans=setup.sides, record=folder / "table.jsonl")
    match.advance()
    match.overrule(Ruling(do="impose", figure="Jim", name="dead"))
    assert "when Jim was killed." in account_in(client.get("/api/replays/table/report").text)
