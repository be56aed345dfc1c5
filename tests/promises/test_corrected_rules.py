"""Games that release 0.1.0 recorded under rules that have since been corrected still retell and resume.

Each has a rider, a grizzly, dynamite, a dodger and a bystander. They are never made again.
"""

import json
from pathlib import Path

import pytest

from sixgun.api import replay, resume, verify

RECORDS = sorted(Path(__file__).with_name("corrected").glob("*.jsonl"))
each_record = pytest.mark.parametrize("record", RECORDS, ids=lambda path: path.stem)


def told(lines):
    return [entry["event"]["text"] for entry in map(json.loads, lines) if "event" in entry]


def retold(path):
    return [line.text for line in replay(path)]


@each_record
def test_a_whole_game_keeps_its_words_and_its_outcome(record):
    lines = record.read_text("utf-8").splitlines()
    assert verify(record).difference, "today's rules would play it otherwise"
    assert retold(record) == told(lines)
    assert resume(record).game.save()["outcome"] == json.loads(lines[-1])["checkpoint"]["outcome"]


@each_record
@pytest.mark.parametrize("fifths", [1, 2, 3, 4])
def test_a_half_played_game_is_finished_and_keeps_all_up_to_its_last_checkpoint(record, fifths, tmp_path):
    lines = record.read_text("utf-8").splitlines(keepends=True)
    lines = lines[: len(lines) * fifths // 5]
    (path := tmp_path / record.name).write_text("".join(lines), "utf-8")
    assert retold(path) == told(lines)
    match = resume(path)
    assert match.advance() is None
    assert match.outcome
    checkpoint = max(number for number, line in enumerate(lines) if "checkpoint" in json.loads(line))
    kept = told(lines[:checkpoint] if match.diverged else lines)
    assert retold(path)[: len(kept)] == kept
    assert retold(path) == [line.text for line in match.lines()]
