"""Styles of play: the shipped ones, a club's own file, and how each shows in a game."""

import json

import pytest

from sixgun.api import InputError, Rules, load, play, read_style, resume, simulate, start
from sixgun.bots._internal import make_bot
from sixgun.core import Decision

FIELD = {
    "table": {"width": 40, "depth": 12},
    "max_rounds": 3,
    "sides": [
        {"name": "Law", "figures": [{"name": "Abe", "weapons": "rifle", "at": [2, 6], "facing": "east"}]},
        {"name": "Gang", "figures": [{"name": "Bart", "weapons": "rifle", "at": [22, 6], "facing": "west"}]},
    ],
}


def first_action(bot):
    match = start(load(FIELD, Rules("no-name")))
    offers = match.game.offers(match.game.figures["Abe"])
    return offers[make_bot(bot, 1).decide(match.view("Law"), Decision("Law", "", offers)).option]


def test_a_careful_rifleman_aims_where_a_bold_one_does_not():
    assert first_action("careful").name == "aim"
    assert first_action("bold").name != "aim"


@pytest.mark.parametrize(
    ("numbers", "action"),
    [
        ("aim = 10", "aim"),
        ("rapid_fire = 10", "blaze"),
        ("aim = 0\nrapid_fire = 0\nadvance = 0", "deliberate"),
    ],
)
def test_a_clubs_numbers_change_the_choice(write, numbers, action):
    assert first_action(read_style(write("ours.toml", numbers))).name == action


def test_a_style_that_changes_nothing_is_the_tactician(write):
    setup, plain = load(FIELD), read_style(write("plain.toml", "caution = 1"))
    assert play(setup, seed=2, bots=plain).lines() == play(setup, seed=2).lines()


def test_a_record_and_a_study_need_no_copy_of_the_file(write, tmp_path):
    path = write("ours.toml", "advance = 4")
    setup, bot = load(FIELD), read_style(path)
    path.unlink()
    whole = play(setup, seed=3, bots=bot)
    begun = start(setup, seed=3, bots=bot, record=tmp_path / "game.jsonl")
    begun.step()
    del begun
    resumed = resume(tmp_path / "game.jsonl")
    resumed.advance()
    assert resumed.lines() == whole.lines()
    assert simulate(setup, 1, seed=3, bots=bot).actions == whole.game.state.actions


def test_a_style_file_is_checked_and_played_from_the_command_line(sixgun, write):
    path = write("Ours.TOML", "format = 1\nCaution = 3\nrapid-fire = 0")
    assert "style" in sixgun("check", path).out
    played = sixgun("play", "duel", "--seed", 1, "--bot", f"Law={path}", "--record", "game.jsonl")
    assert played.status == 0
    header = json.loads(path.with_name("game.jsonl").read_text("utf-8").splitlines()[0])
    assert header["players"]["Law"] == 'style {"caution": 3.0, "rapid_fire": 0.0}'


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("aim = 1\ncation = 2", "caution"),
        ("caution = 11", "caution"),
        ("caution = 'high'", "expected a number"),
        ("caution = nan", "caution"),
        ("caution = ", "line 1"),
    ],
)
def test_a_bad_style_names_the_file_and_the_cause(sixgun, write, text, words):
    path = write("ours.toml", text + "\n")
    for result in (sixgun("play", "duel", "--bot", path), sixgun("check", path)):
        assert result.status == 2
        assert "ours.toml" in result.err + result.out
        assert words in result.err + result.out


@pytest.mark.parametrize("name", ["style {", 'style {"caution": -1}', 'style {"nerve": 1}'])
def test_a_damaged_name_is_refused(name):
    with pytest.raises(InputError):
        play(load("duel"), bots=name)
