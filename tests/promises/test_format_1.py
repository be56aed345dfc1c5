"""Files of format 1 open whole. What is expected of each is read from it as plain TOML or JSON."""

import hashlib
import json
import shutil
import tomllib
from pathlib import Path

import pytest

from sixgun import campaign
from sixgun.api import Answer, Rules, check, load, play, replay, resume
from sixgun.core import Throw

KEPT = Path(__file__).with_name("format-1")
DIGEST = "3c9ebb7b30ca6b90"
WAITING = {
    "club-night": "Law",
    "cow-town": "Hanlon gang",
    "exodus": "Posse",
    "liberty": "Outlaws",
    "liberty-2013": "Outlaws",
    "no-name-complete": "Surveyors",
    "townsfolk": "Rebels",
}
"""Each of these records was left in mid-action, after a ruling and an undo, with this side to answer."""

each_record = pytest.mark.parametrize("name", [*WAITING, "real-table"])


@pytest.fixture(autouse=True)
def copies(tmp_path, monkeypatch):
    shutil.copytree(KEPT, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)


def toml(name):
    return tomllib.loads((KEPT / name).read_text("utf-8"))


def entries(name, kind):
    """Of those that no undo took back."""
    log = []
    for line in (KEPT / "records" / f"{name}.jsonl").read_text("utf-8").splitlines()[1:]:
        entry = json.loads(line)
        log = log[: entry["undo"]] if "undo" in entry else [*log, entry]
    return [entry[kind] for entry in log if kind in entry]


def lost(then, now, path=""):
    """The places in `then` that `now` lacks, or has otherwise."""
    if isinstance(then, dict) and isinstance(now, dict):
        return [place for key in then for place in lost(then[key], now.get(key), f"{path}.{key}")]
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return [place for pair in zip(then, now, strict=True) for place in lost(*pair, f"{path}[]")]
    return [] if then == now else [path]


def test_the_files_are_as_they_were_written():
    digest = hashlib.sha256()
    for name in sorted(path.relative_to(KEPT).as_posix() for path in KEPT.rglob("[!.]*.*")):
        digest.update(name.encode() + (KEPT / name).read_bytes())
    assert digest.hexdigest()[:16] == DIGEST, "these are never made again: restore them, and mend the reader"


def test_the_variant():
    rules, written = Rules("variant.toml").ruleset(), toml("variant.toml")
    assert {"fate-deck", "dynamite", "house-rules"} <= {plugin.name for plugin in rules.plugins}
    assert "derringer" in rules.weapons
    assert "veteran" in rules.classes
    assert "hedge" in rules.terrain_kinds
    text = play(load("scenario.toml", Rules("variant.toml")), seed=1, record="game.jsonl").record.read_text()
    held = json.loads(text.splitlines()[0])["variant"]
    for key in ("name", "options", "weapons", "classes", "terrain_kinds", "units", "scale"):
        assert lost(written[key], held[key]) == []
    for key in ("house_rules", "actions", "cards"):
        assert {each["name"] for each in written[key]} <= {each["name"] for each in held[key]}
    for key in ("tables", "conditions"):
        assert [each["name"] for each in held[key]] == list(written[key])


@pytest.mark.parametrize("name", ["scenario.toml", "objectives.toml", "pack/scenarios/water-hole.toml"])
def test_a_scenario(name):
    setup, written = load(name, Rules(packs="pack")), toml(name)
    assert setup.notes == []
    assert setup.sides == [side["name"] for side in written["sides"]]
    assert [piece.kind for piece in setup.scenario.terrain] == [t["kind"] for t in written.get("terrain", [])]
    game = play(setup, seed=1).game
    assert game.state.outcome
    for side in written["sides"]:
        for figure in side["figures"]:
            assert game.figures[figure["name"]].side == side["name"]
            assert game.figures[figure["name"]].class_ == figure.get("class", "gunman")


def test_the_pack_and_the_roster(sixgun):
    tested = json.loads(sixgun("test-pack", "pack", "--json").out)
    assert (tested["errors"], len(tested["games"])) == ([], 3)
    assert check("roster.csv").kind == "roster"


@each_record
def test_a_record_is_retold_word_for_word(name):
    told = [event["text"] for event in entries(name, "event") if not event.get("veiled")]
    assert told
    assert [line.text for line in replay(f"records/{name}.jsonl")] == told


@each_record
def test_every_checkpoint_comes_back_whole(name):
    """A plugin whose `state_version` has risen since has only to read its old state."""
    game, state = resume(f"records/{name}.jsonl").game, {"figures": {}, "plugins": {}}
    for change in entries(name, "checkpoint"):
        state = change | {
            key: {name: value for name, value in (state[key] | change[key]).items() if value is not None}
            for key in ("figures", "plugins")
        }
        game.restore(state)
        now = json.loads(json.dumps(game.save()))
        same = {
            n: part for n, part in state["plugins"].items() if part["version"] == now["plugins"][n]["version"]
        }
        assert lost(state | {"plugins": same}, now) == []


@pytest.mark.parametrize("name", WAITING)
def test_a_game_goes_on_from_the_middle_of_an_action(name):
    match, told = resume(f"records/{name}.jsonl"), replay(f"records/{name}.jsonl")
    assert (match.advance().side, match.diverged) == (WAITING[name], False)
    assert not match.can_overrule, "the action is still under way"
    for _ in range(20):
        if asked := match.advance():
            match.answer(Answer(next(n for n, option in enumerate(asked.options) if not option.where)))
    assert len(replay(f"records/{name}.jsonl")) > len(told)


def test_a_fight_at_a_real_table_goes_on_from_the_middle_of_a_shot():
    """A Legend fires a pistol at 9 inches: two dice for the range, and two for her class."""
    match = resume("records/real-table.jsonl")
    asked = match.advance()
    assert isinstance(asked, Throw)
    assert (asked.dice, asked.why) == (4, "shoot (Sonora Kate)")
    match.answer((2, 3, 4, 5))
    assert match.advance()
    assert "2 3 4 5" in "".join(line.text for line in match.lines())


def test_the_campaign():
    written, town = toml("campaign.toml"), campaign.read("campaign.toml")
    assert [fight.news for fight in town.fights] == [tuple(fight["news"]) for fight in written["fights"]]
    assert town.loot("Outlaws") == written["fights"][0]["loot"]["Outlaws"]
    Path("more.csv").write_text("Name,Side\nNewcomer,Law\n")
    campaign.recruit("campaign.toml", "more.csv")
    saved = tomllib.loads(Path("campaign.toml").read_text("utf-8"))
    assert saved["figures"].pop()["name"] == "Newcomer"
    assert lost(written | {"format": saved["format"]}, saved) == []


def test_the_campaign_s_last_fight_is_undone_and_results_are_entered():
    campaign.undo("campaign.toml")
    assert [career.name for career in campaign.read("campaign.toml").figures if career.dead] == [
        "Marshal Crane"
    ]
    assert "Deputy Webb killed The Gambler." in campaign.enter("campaign.toml", "results.toml").news
    assert campaign.enter("campaign.toml", "campaign-2.jsonl").name == "The Duel"
