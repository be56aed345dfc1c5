"""Records, resuming and undo."""

import json
import os
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sixgun.api import Answer, InputError, Rules, load, play, replay, resume, start, verify
from sixgun.bots import Tactician

VARIANTS = ["no-name", "liberty", "liberty-2013"]
LUCKY = "@hookimpl\ndef adjust_roll(roll):\n    roll.add('luck', %d, 'luck')"


def recorded(tmp_path, variant="no-name", seed=2, **rules):
    path = tmp_path / "game.jsonl"
    return play(load("ok-corral", Rules(variant, **rules)), seed=seed, record=path), path


@pytest.mark.parametrize("variant", VARIANTS)
def test_one_seed_gives_one_record_in_any_process(tmp_path, variant):
    for hashing in ("1", "2"):
        command = ["play", "main-street", "--variant", variant, "--seed", "5", "--record", tmp_path / hashing]
        environment = os.environ | {"PYTHONHASHSEED": hashing}
        subprocess.run(
            [sys.executable, "-m", "sixgun.cli", *command], env=environment, check=True, capture_output=True
        )
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_game_cut_off_at_any_decision_ends_as_the_uncut_game_did(tmp_path, variant, full):
    _, path = recorded(tmp_path, variant)
    whole = path.read_bytes()
    lines = whole.splitlines(keepends=True)
    decisions = [number for number, line in enumerate(lines) if line.startswith(b'{"decision"')]
    assert len(decisions) > 10
    for number in decisions[:: len(decisions) // (25 if full else 8) + 1]:
        path.write_bytes(b"".join(lines[:number]) + lines[number][:15])
        resume(path).advance()
        assert path.read_bytes() == whole


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_person_who_answers_as_the_bot_did_gets_the_same_game_whatever_is_undone(tmp_path, variant):
    setup, bot = load("ok-corral", Rules(variant)), Tactician(4)
    match = start(setup, seed=4, humans=["earps"], record=tmp_path / "game.jsonl")
    while question := match.advance():
        if not any(option.where for option in question.options[:1]):
            match.answer(Answer())
            match.advance()
            assert match.undo()
        question = match.advance()
        match.answer(bot.decide(match.view("Earps"), question))
    assert match.lines() == play(setup, seed=4).lines() == replay(match.record)
    assert verify(match.record).difference is None


def test_a_wrong_answer_changes_nothing():
    match = start(load("main-street"), seed=1, humans=["Law"])
    question, log = match.advance(), list(match.log)
    move = next(index for index, option in enumerate(question.options) if option.where)
    for wrong in (Answer(99), Answer(-1), Answer(move), "1"):
        with pytest.raises(InputError):
            match.answer(wrong)
    assert (match.pending, match.log) == (question, log)
    assert not match.undo()


def test_a_side_is_retold_only_what_it_saw(tmp_path):
    match, path = recorded(tmp_path, "liberty")
    secrets = [line for line in match.lines() if line.seen_by == ("Cowboys",)]
    assert secrets
    assert replay(path, "earps") == [line for line in match.lines() if line not in secrets]


def test_a_record_is_retold_without_its_plugin_but_not_played_on(tmp_path, plugin):
    match, path = recorded(tmp_path, plugins=[plugin("lucky", LUCKY % 1)])
    assert replay(path) == match.lines()
    with pytest.raises(InputError, match="played with lucky; install it, or give its --plugin-file"):
        resume(path)


def test_verify_finds_a_changed_rule_and_a_changed_die(tmp_path, plugin):
    _, path = recorded(tmp_path, plugins=[plugin("lucky", LUCKY % 1)])
    same = Rules(plugins=[plugin("lucky", LUCKY % 1)])
    assert verify(path, same).difference is None
    assert "the rules roll" in verify(path, Rules(plugins=[plugin("lucky", LUCKY % 10)])).difference
    lines = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    faces = next(line["roll"]["faces"] for line in lines if "roll" in line)
    faces[0] = faces[0] % 6 + 1
    path.write_text("".join(f"{json.dumps(line)}\n" for line in lines))
    assert "which its seed does not give" in verify(path, same).difference


def test_where_rules_have_changed_play_goes_on_from_the_last_checkpoint(tmp_path, plugin):
    _, path = recorded(tmp_path, plugins=[plugin("lucky", LUCKY % 1)])
    lines = path.read_bytes().splitlines(keepends=True)
    shot = next(number for number, line in enumerate(lines) if line.startswith(b'{"roll":{"why":"shoot'))
    path.write_bytes(b"".join(lines[: shot + 1]))
    match = resume(path, Rules(plugins=[plugin("lucky", LUCKY % 10)]))
    match.advance()
    assert match.diverged
    assert match.outcome
    assert replay(path) == match.lines()


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=40)
@given(st.randoms(use_true_random=False))
def test_a_damaged_record_is_read_or_gives_a_clear_error(tmp_path, random):
    path = tmp_path / "game.jsonl"
    if not path.exists():
        recorded(tmp_path)
    lines = path.read_text("utf-8").splitlines()[:60]
    number = random.randrange(len(lines))
    parts = lines[number].split('"')
    parts[random.randrange(len(parts))] = random.choice(["", "x", ":null,", ":[],", "Earps", ":-1,"])
    lines[number] = '"'.join(parts)
    damaged = tmp_path / "damaged.jsonl"
    damaged.write_text("\n".join(lines), "utf-8")
    for read in (replay, verify, lambda path: resume(path).advance()):
        blamed = str(damaged)
        try:
            read(damaged)
        except InputError as error:
            blamed = error.source
        assert blamed == str(damaged)
