"""Hints can be pasted into the system's shell, and a closed pipe on Windows ends a command quietly."""

import subprocess
import sys
from types import SimpleNamespace

import pytest

from sixgun.api._internal import command_line

CLOSED_AS_ON_WINDOWS = """
import errno, io, os, sys
from sixgun.cli import main

class Pipe(io.FileIO):
    def write(self, data):
        try:
            return super().write(data)
        except BrokenPipeError:
            raise OSError(errno.EINVAL, "Invalid argument") from None

reading, writing = os.pipe()
os.close(reading)
sys.stdout = io.TextIOWrapper(io.BufferedWriter(Pipe(writing, "w")), "utf-8")
main()
"""


@pytest.fixture
def on(monkeypatch):
    module = sys.modules[command_line.__module__]
    return lambda platform: monkeypatch.setattr(module, "sys", SimpleNamespace(platform=platform))


@pytest.mark.parametrize(
    ("word", "posix", "windows"),
    [
        ("fate-deck.jokers=2", "fate-deck.jokers=2", "fate-deck.jokers=2"),
        (r"C:\My games\a.jsonl", r"'C:\My games\a.jsonl'", r'"C:\My games\a.jsonl"'),
        ("my pack\\", "'my pack\\'", r'"my pack\\"'),
        ("Tom's", "'Tom'\"'\"'s'", '"Tom\'s"'),
        ("Tom's $5", "'Tom'\"'\"'s $5'", "'Tom''s $5'"),
        ("a,b", "a,b", '"a,b"'),
        ("", "''", '""'),
    ],
)
def test_a_word_is_quoted_for_the_system_s_shell(on, word, posix, windows):
    for platform, quoted in {"linux": posix, "win32": windows}.items():
        on(platform)
        assert command_line("sixgun", word) == f"sixgun {quoted}"


def test_hints_on_windows_have_its_quotes(on, sixgun, write):
    on("win32")
    write("my rule.py", "")
    stopped = sixgun("play", "main-street", "--seed", 1, "--human", "Law", "--record", "my game.jsonl")
    assert 'sixgun resume "my game.jsonl"' in stopped.err
    assert 'sixgun test-pack "our club"' in sixgun("new-pack", "our club").out
    assert '--plugin-file "my rule.py"' in sixgun("mix", "--plugin-file", "my rule.py").err


def test_a_pipe_that_windows_reports_closed_is_nobody_s_fault():
    command = [sys.executable, "-c", CLOSED_AS_ON_WINDOWS, "play", "main-street", "--seed", "1"]
    ended = subprocess.run(command, capture_output=True, text=True)
    assert (ended.returncode, ended.stderr) == (1, "")
