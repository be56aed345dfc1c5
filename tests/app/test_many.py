"""Games in other processes: on this machine's cores, and on a cluster."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import time

import pytest

from sixgun.api import InputError, Rules, load, play_many

DUEL = """
table = { width = 12, depth = 12 }
[[sides]]
name = "Law"
figures = [{ name = "Abe", weapons = "pistol", at = [4, 6], facing = 90 }]
[[sides]]
name = "Outlaws"
figures = [{ name = "Bart", weapons = "pistol", at = [8, 6], facing = 270 }]
"""
LUCKY = "from sixgun.core import *\n@hookimpl\ndef adjust_roll(roll): roll.add('luck', 1, 'L')\n"
SIXGUN = [sys.executable, "-m", "sixgun.cli", "simulate"]


@pytest.fixture
def duel(write):
    return write("duel.toml", DUEL)


@pytest.fixture(scope="module")
def scheduler():
    from distributed import LocalCluster

    quiet = {"dashboard_address": None, "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"}}
    with LocalCluster(n_workers=1, threads_per_worker=2, host="127.0.0.1", **quiet) as cluster:
        yield cluster.scheduler_address


def test_games_come_in_the_order_of_their_seeds_whatever_the_jobs(duel):
    setup, seeds = load(duel), [*range(40, 10, -1), 3, 3]
    games = list(play_many(setup, seeds, jobs=2))
    assert [game.seed for game in games] == seeds
    assert games == list(play_many(setup, seeds, jobs=1))


def test_workers_do_not_run_on_ahead_of_a_slow_reader(duel, write, monkeypatch):
    monkeypatch.setattr("sixgun.api._simulating.many_games._BATCHES_QUEUED_PER_WORKER", 2)
    begun = write("begun.txt", "")
    source = f"""
        from sixgun.core import *
        @hookimpl
        def outcome(game):
            with open({str(begun)!r}, "a") as file:
                file.write(".")
            return Outcome((), "called off")
    """
    games = play_many(load(duel, Rules(plugins=write("brief.py", source))), range(400), jobs=2)
    ahead = []
    for game in games:
        time.sleep(0.002)
        ahead.append(begun.stat().st_size - game.seed)
    assert len(ahead) == 400
    assert max(ahead) <= 2 * 2 * 10  # workers, batches for each, games in each


def test_workers_take_up_a_plugin_file_that_has_been_edited(duel, write):
    for rule in ("L", "LATER"):
        setup = load(duel, Rules(plugins=write("lucky.py", LUCKY.replace("'L'", repr(rule)))))
        assert all(rule in game.rules for game in play_many(setup, range(24), jobs=2))


def test_a_fault_in_a_worker_names_the_plugin(sixgun, duel, write):
    write("clumsy.py", "from sixgun.core import *\n@hookimpl\ndef adjust_attack(): 1 / 0")
    result = sixgun("simulate", duel, "--plugin-file=clumsy.py", "--games=30", "--jobs=2")
    assert (result.status, "plugin clumsy: ZeroDivisionError" in result.err) == (1, True)


@pytest.mark.skipif(os.name != "posix", reason="it signals a process group")
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_gives_the_results_so_far(duel, write, tmp_path, jobs):
    chatty = write("chatty.py", "from sixgun.core import *\n@hookimpl\ndef adjust_attack(): print('bang')")
    sheet, page = tmp_path / "a.csv", tmp_path / "a.html"
    flags = ["--games=1000000000", f"--jobs={jobs}", "--json", f"--output={sheet}", f"--output={page}"]
    with (tmp_path / "errors").open("w") as errors:
        process = subprocess.Popen(
            [*SIXGUN, duel, "--plugin-file", chatty, *flags],
            stdout=subprocess.PIPE,
            stderr=errors,
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
    try:
        while process.poll() is None and not (sheet.exists() and sheet.read_bytes().count(b"\n") > 3):
            time.sleep(0.05)
        os.killpg(process.pid, signal.SIGINT)  # as a terminal does: to the workers too
        study = json.loads(process.communicate(timeout=120)[0])
    finally:
        process.kill()
    assert process.returncode == 130
    assert study["games"] == sheet.read_bytes().count(b"\n") - 1 == sum(study["endings"].values())
    assert re.sub("bang|\n", "", (tmp_path / "errors").read_text()) == (
        f"Stopped after {study['games']:,} of 1,000,000,000 games.Wrote {page}.Wrote {sheet}."
    )


def test_a_cluster_gives_the_same_study(sixgun, duel, scheduler):
    command = ("simulate", duel, "--games=30", "--seed=1", "--json")
    there, here = sixgun(*command, "--scheduler", scheduler), sixgun(*command, "--jobs=1")
    assert (there.status, there.out) == (0, here.out)


def test_a_plugin_file_is_sent_to_workers_that_lack_it(duel, write, scheduler):
    lucky = write(
        "lucky.py", LUCKY + "import os\n@hookimpl\ndef on_event(game): game.tally[str(os.getpid())] = 1"
    )
    games = play_many(load(duel, Rules(plugins=lucky)), range(4), scheduler=scheduler)
    lucky.unlink()
    assert [("L" in game.rules, str(os.getpid()) in game.rules) for game in games] == [(True, False)] * 4


def test_a_plugin_with_no_file_cannot_go_to_a_cluster(duel, write, scheduler):
    lucky = write("lucky.py", LUCKY)
    setup = load(duel, Rules(plugins=lucky))
    lucky.unlink()
    with pytest.raises(InputError, match="has no file"):
        play_many(setup, range(4), scheduler=scheduler)


@pytest.mark.parametrize("listens", [False, True], ids=["refused", "silent"])
def test_an_address_that_does_not_answer_is_one_clear_error(sixgun, duel, listens, monkeypatch):
    monkeypatch.setattr("sixgun.api._simulating.cluster._TIMEOUT_SECONDS", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        if listens:
            ours.listen()
        result = sixgun("simulate", duel, "--scheduler", f"127.0.0.1:{ours.getsockname()[1]}")
    assert (result.status, result.err.count("\n")) == (2, 1)
    assert "no Dask scheduler answered" in result.err
