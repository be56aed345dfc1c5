"""Uses each direct dependency through Sixgun, at the lowest version that pyproject.toml allows.

It is a script for `nox -s lowest`, since a test tool's own requirements could raise those versions.
"""

import contextlib
import importlib.metadata
import io
import json
import os
import re
import subprocess
import sys
import tempfile
import tomllib
import urllib.request
from pathlib import Path

import openpyxl

from sixgun import api
from sixgun.api._simulating.many_games import _MOST_GAMES_IN_PROCESS
from sixgun.cli import main
from sixgun.cli._lan_addresses import lan_addresses

PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))["project"]
SIXGUN = [sys.executable, "-m", "sixgun.cli"]
ROSTER = [
    ("Name", "Side", "Class", "Weapons"),
    ("Pacífico", "Law", "Shootist", "Pistol"),
    ("Red", "Outlaws", "Gunman", "Rifle"),
]


def sixgun(command, status=0):
    """Run a command in this process, and return what it wrote."""
    sys.argv, sys.stdin, said = ["sixgun", *command.split()], io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(said), contextlib.redirect_stderr(said):
        try:
            main()
        except SystemExit as stop:
            ended = stop.code or 0
    assert ended == status, f"sixgun {command}\n{said.getvalue()}"
    return said.getvalue()


def check_the_bounds_are_installed():
    for requirement in PROJECT["dependencies"]:
        name, bound = requirement.split(">=")
        installed = importlib.metadata.version(name)
        assert re.fullmatch(rf"{re.escape(bound)}(\.0)*", installed), f"{requirement} gave {installed}"


def check_help_and_mistakes():
    assert "campaign" in sixgun("--help")
    assert "--seed N" in sixgun("play --help")
    assert "FILE" in sixgun("campaign new --help")
    assert "Missing argument" in sixgun("campaign show", status=2)
    assert "--port" in sixgun("serve --port 70000", status=2)
    assert "jokers" in sixgun("play main-street --set fate-deck.jokers=lots", status=2)


def check_games_and_records():
    for variant in ("everything", "liberty"):
        sixgun(f"play main-street --variant {variant} --seed 1 --record {variant}.jsonl")
        sixgun(f"replay {variant}.jsonl --verify")
    assert "Stopped" in sixgun("play main-street --human Law --seed 1 --record open.jsonl")
    for _ in range(2):
        assert "Stopped" in sixgun("resume open.jsonl")
    matches = [api.resume("open.jsonl") for _ in range(2)]
    assert [match.seed for match in matches] == [1, 1]
    other_process = subprocess.run([*SIXGUN, "resume", "open.jsonl"], input=b"", capture_output=True)
    assert other_process.returncode == 2, other_process


def check_rosters_and_campaigns():
    workbook = openpyxl.Workbook()
    for row in ROSTER:
        workbook.active.append(row)
    workbook.save("posse.xlsx")
    Path("posse.csv").write_text("\n".join(map(",".join, ROSTER)), "cp1252")
    for kind in ("xlsx", "csv"):
        sixgun(f"campaign new {kind}.toml --roster posse.{kind}")
        assert "Pacífico" in sixgun(f"campaign export {kind}.toml")
    sixgun("campaign play xlsx.toml main-street --seed 1")
    assert len(tomllib.loads(Path("xlsx.toml").read_text("utf-8"))["fights"]) == 1


def check_printing():
    sixgun("print bank-job --output kit.html")
    assert "<svg" in Path("kit.html").read_text("utf-8")
    assert "Shootist" in sixgun("rules")
    sixgun("mix --with darkness --output dark.toml")
    sixgun("check dark.toml")


def check_two_jobs():
    games = _MOST_GAMES_IN_PROCESS + 1
    said = sixgun(f"simulate main-street --games {games} --seed 1 --jobs 2 --json")
    assert json.loads(said)["games"] == games


def check_fitting():
    said = sixgun("balance duel --games 240 --within 20 --worth rifle --seed 1 --jobs 1 --json")
    assert json.loads(said)["worths"][0]["interval"]


def check_serving():
    with contextlib.suppress(api.InputError):  # this computer may be on no private network
        assert lan_addresses("")
    command = [*SIXGUN, "serve", "--lan", "--address", "127.0.0.1", "--port", "0"]
    env = os.environ | {"PYTHONUTF8": "1"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", env=env) as server:
        try:
            said = ""
            while "Ctrl-C" not in said and (line := server.stdout.readline()):
                said += line
            assert "█" in said, f"no QR code in: {said}"
            check_the_site(re.search(r"http://[^#]+", said)[0])
        finally:
            server.kill()


def check_the_site(site):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def fetch(path, body=None):
        data = body and json.dumps(body).encode()
        request = urllib.request.Request(site + path, data, {"content-type": "application/json"})
        with opener.open(request, timeout=60) as response:
            return response.read().decode()

    assert fetch("").startswith("<!doctype html>")
    assert "import" in fetch("app.js")
    game = json.loads(fetch("api/lobby/start", {"choice": {"scenario": "main-street"}}))["id"]
    assert "Marshal Crane" in fetch(f"api/games/{game}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, contextlib.chdir(folder):
        check_the_bounds_are_installed()
        check_help_and_mistakes()
        check_games_and_records()
        check_rosters_and_campaigns()
        check_printing()
        check_two_jobs()
        check_fitting()
        check_serving()
