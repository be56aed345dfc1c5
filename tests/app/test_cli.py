"""The commands, as a user types them."""

import json
import signal
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from sixgun.api import replay

HUMAN = ("play", "main-street", "--seed", 1, "--human", "law")


def test_version_is_the_project_s(sixgun):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))["project"]
    result = sixgun("--version")
    assert (result.status, result.out, result.err) == (0, f"sixgun {project['version']}\n", "")


def test_play_narrates_and_json_tells_the_same_game(sixgun):
    told = sixgun("play", "main-street", "--seed", 1)
    game = json.loads(sixgun("play", "main-street", "--seed", 1, "--json").out)
    assert (told.status, told.err) == (0, "")
    assert f"Victory for {game['winner']}" in told.out
    assert f"Round {game['rounds']}." in told.out
    assert {"seed", "winner", "rounds", "actions", "figures", "events"} <= set(game)
    assert set(game["figures"][0]) == {"name", "side", "down", "conditions"}
    assert set(game["events"][0]) == {"type", "text", "rule"}


def test_simulate_counts_every_game_and_gives_intervals(sixgun):
    command = ("simulate", "ok-corral", "--games", 10, "--seed", 1, "--bot", "Cowboys=random")
    totals = json.loads(sixgun(*command, "--json").out)
    assert sum(totals["wins"].values()) + totals["draws"] == totals["games"] == 10
    assert totals["rules"]["NN-2"] > 0
    assert "95% interval" in sixgun(*command).out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("play main-stret", "unknown scenario 'main-stret'; did you mean 'main-street'?"),
        ("play gone.toml", "gone.toml: cannot be read: No such file or directory"),
        ("play main-street --variant librety", "did you mean 'liberty'?"),
        ("play main-street --with liberty-hit", "did you mean 'liberty-hits'?"),
        ("play main-street --human Outlaw", "--human: unknown side 'Outlaw'; did you mean 'Outlaws'?"),
        ("play main-street --set jokers=2", "--set jokers=2: expected PLUGIN.OPTION=VALUE"),
        ("play main-street --set fate-deck.jokers=two", "jokers: expected a whole number, found 'two'"),
        ("play main-street --plugin-file gone.py", "gone.py: no such file"),
        ("play main-street --record no/such/folder.jsonl", "cannot be written"),
        ("play main-street --seed -1", "--seed: a seed is a whole number from 0"),
        ("simulate main-street --bot tactitian", "--bot: unknown bot 'tactitian'; did you mean 'tactician'?"),
        ("simulate main-street --games 0", "--games: expected 1 or more"),
        ("simulate main-street --jobs 0", "--jobs: expected 1 or more"),
        ("simulate main-street --seconds-a-turn nan", "--seconds-a-turn: expected more than 0"),
        ("simulate main-street --output a.pdf", "a.pdf: name it FILE.html"),
        ("simulate main-street --output no/a.html", "a.html: cannot be written"),
        ("simulate main-street --output a.csv --output b.csv", "one page and one spreadsheet at most"),
        ("simulate main-street --scheduler=", "expected an address"),
        ("simulate main-street --scheduler tcp://127.0.0.1:port", "expected an address"),
        ("show gritt", "did you mean 'grit'?"),
        ("list plugin", "did you mean 'plugins'?"),
        ("resume gone.jsonl", "gone.jsonl: cannot be read"),
    ],
)
def test_bad_input_gives_one_message_and_status_2(sixgun, arguments, message):
    result = sixgun(*arguments.split())
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert message in result.err


def test_a_fault_in_a_plugin_gives_its_name_the_seed_and_status_1(sixgun, write):
    write("clumsy.py", "from sixgun.core import *\n@hookimpl\ndef adjust_attack(): 1 / 0")
    result = sixgun("simulate", "main-street", "--plugin-file", "clumsy.py", "--seed", 40, "--games", 3)
    assert result.status == 1
    assert "plugin clumsy: ZeroDivisionError" in result.err
    assert "--seed 40 repeats it" in result.err


def test_mix_writes_a_variant_that_plays_the_same(sixgun, tmp_path):
    flags = ("--variant", "liberty", "--with", "fate-deck", "--set", "liberty-hits.hit_points=3")
    assert sixgun("mix", *flags, "--output", "club.toml").status == 0
    assert tomllib.loads((tmp_path / "club.toml").read_text()) == {
        "format": 1,
        "name": "club",
        "extends": "liberty",
        "with": ["fate-deck"],
        "options": {"liberty-hits": {"hit_points": 3}},
    }
    game = ("play", "main-street", "--seed", 1, "--json")
    assert sixgun(*game, "--variant", "club.toml").out == sixgun(*game, *flags).out


def test_nothing_is_overwritten_without_force(sixgun, write):
    kept = write("kept", "precious")
    for command in (("mix", "--output"), ("play", "ok-corral", "--record")):
        assert "add --force" in sixgun(*command, kept).err
        assert kept.read_text() == "precious"
    assert sixgun("mix", "--output", kept, "--force").status == 0
    assert "extends" in kept.read_text()


def test_check_reports_every_file(sixgun, write):
    write("good.toml", "extends = 'liberty'")
    write("bad.toml", "extends = 'librety'")
    result = sixgun("check", "bad.toml", "good.toml", "main-street")
    assert result.status == 2
    assert result.out == "good.toml: a good variant.\nmain-street: a good scenario.\n"
    assert "bad.toml: extends: unknown variant 'librety'" in result.err


def test_list_and_show(sixgun):
    slots = {row["name"]: row["slot"] for row in json.loads(sixgun("list", "plugins", "--json").out)}
    assert (slots["fate-deck"], slots["grit"]) == ("activation", None)
    assert "ok-corral" in sixgun("list", "scenarios").out
    shown = sixgun("show", "No Name Shooting").out
    assert "NN-21 (published, with rulings)" in shown
    assert "dice = [2, 3, 2, 1, -1]" in shown


def test_a_file_s_text_cannot_drive_the_terminal(sixgun, write):
    write("pack/pack.toml", 'name = "odd"\nsummary = "\\u001b[2J[bold]gone"')
    assert "\ufffd[2J[bold]gone" in sixgun("list", "packs", "--pack", "pack").out


def test_a_wrong_answer_is_asked_again_and_undo_takes_one_back(sixgun, tmp_path):
    result = sixgun(*HUMAN, typed="99\nhowdy\nu\n1\nu\nm\nq\n")
    assert result.out.count("Type a number from 1 to") == 2
    assert "There is nothing to take back." in result.out
    assert "Taken back." in result.out
    assert "sixgun resume main-street-1.jsonl" in result.err
    assert not any("waits" in line.text for line in replay(tmp_path / "main-street-1.jsonl"))


@pytest.mark.parametrize("variant", ["no-name", "liberty"])
def test_a_person_stops_and_resumes_and_plays_to_the_end(sixgun, variant):
    sixgun(*HUMAN, "--variant", variant, "--record", "g.jsonl", typed="2\n1\n" * 3)
    assert "Victory for" in sixgun("resume", "g.jsonl", typed="\n" * 3000).out
    assert sixgun("replay", "g.jsonl", "--verify").status == 0
    assert "Victory for" in sixgun("replay", "g.jsonl", "--as", "Law").out


def test_real_cards_and_dice_are_typed_in(sixgun):
    typed = "nobody\nwyatt\n7\n" + "".join(f"{'6' * count}\n" for count in range(1, 12))
    result = sixgun("play", "ok-corral", "--seed", 1, "--dice", "manual", typed=typed)
    assert "No such card is left." in result.out
    assert "The deck turns up Wyatt Earp." in result.out
    assert "of the numbers from 1 to 6." in result.out
    assert "): 6 6" in result.out


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGKILL"])
def test_an_interrupted_or_killed_game_resumes(sixgun, stop, monkeypatch):
    # Rough odds beside each prompt save most of the time.
    for limit in ("_MOST_OUTCOMES_FOR_EXACT_ODDS", "_TRIALS_FOR_SAMPLED_ODDS"):
        monkeypatch.setattr(f"sixgun.cli._prompts.{limit}", 5)
    command = [sys.executable, "-m", "sixgun.cli", *map(str, HUMAN), "--record", "g.jsonl"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        command, **pipes, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ) as game:
        game.stdin.write(b"1\n")
        game.stdin.flush()
        assert any(b"waits" in line for line in game.stdout)
        game.send_signal(getattr(signal, stop))
        game.wait()
        assert b"Traceback" not in game.stderr.read()
    assert sixgun("resume", "g.jsonl", typed="\n" * 3000).status == 0
    sixgun(*HUMAN, "--record", "whole.jsonl", typed="\n" * 3000)
    assert replay("g.jsonl") == replay("whole.jsonl")


def test_a_plugin_s_prints_stay_out_of_the_json(sixgun, write):
    write("chatty.py", "from sixgun.core import *\n@hookimpl\ndef adjust_attack(): print('hi')")
    result = sixgun("play", "ok-corral", "--plugin-file", "chatty.py", "--json")
    assert json.loads(result.out)["finished"]
    assert "hi" in result.err


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe as EINVAL, not EPIPE")
def test_a_reader_that_stops_reading_is_nobody_s_fault():
    command = [sys.executable, "-m", "sixgun.cli", "play", "main-street", "--bot", "random"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as game:
        game.stdout.readline()
        game.stdout.close()
        assert game.stderr.read() == b""


def test_the_command_starts_without_importing_the_engine():
    """That keeps --help quick."""
    script = "import sys, sixgun.cli; print('sixgun.core' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "False\n"
