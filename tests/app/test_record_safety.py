"""A record loses nothing and misreads nothing: a full disk, a torn line, two writers, a file that is held."""

import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from starlette.testclient import TestClient

from sixgun import campaign
from sixgun.api import Answer, InputError, Rules, check, load, play, replay, resume, simulate, start, verify
from sixgun.bots import Tactician
from sixgun.core import Ruling
from sixgun.files._internal import write_file
from sixgun.web import make_app

DUEL = {
    "table": {"width": 24, "depth": 12},
    "sides": [
        {"name": "Law", "figures": [{"name": "Martín", "weapons": "pistol", "at": [8, 6], "facing": "east"}]},
        {
            "name": "Outlaws",
            "figures": [{"name": "Жюль", "weapons": "pistol", "at": [13, 6], "facing": "west"}],
        },
    ],
}
SIXGUN = [sys.executable, "-m", "sixgun.cli"]


def run(*arguments, **options):
    command = [*SIXGUN, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, input="", timeout=60, **options)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.jsonl"


@pytest.fixture
def match(path):
    made = start(load("main-street"), seed=1, humans=["Law"], record=path)
    made.advance()
    return made


def test_an_answer_that_cannot_be_written_changes_nothing_and_works_once_there_is_room(
    match, path, disk_full
):
    before = path.read_bytes(), list(match.log), match.pending.prompt
    with disk_full(path, 20), pytest.raises(InputError, match=r"game\.jsonl: cannot be written"):
        match.answer(Answer())
    assert (path.read_bytes(), match.log, match.pending.prompt) == before
    match.answer(Answer())
    match.advance()
    assert resume(path).log == match.log


def test_text_that_is_not_valid_unicode_is_refused_and_changes_nothing(match, path):
    before = path.read_bytes(), list(match.log)
    with pytest.raises(InputError, match=r"game\.jsonl: cannot be written: .* is not valid Unicode"):
        match.overrule(Ruling(do="points", side="Law", number=1, rule="caf\udce9"))
    with pytest.raises(InputError, match="is not valid Unicode"):
        write_file(path, "caf\udce9", force=True)
    assert (path.read_bytes(), match.log) == before


def test_bots_that_run_out_of_disk_go_on_to_the_same_ending(path, disk_full):
    match = start(load(DUEL), seed=2, record=path)
    with disk_full(path, 2_500), pytest.raises(InputError, match="cannot be written"):
        match.advance()
    assert replay(path) == match.lines()
    match.advance()
    assert replay(path) == play(load(DUEL), seed=2).lines()


def test_the_same_click_works_once_there_is_room(tmp_path, disk_full):
    app = make_app(tmp_path)
    game = app.state.club.new_game(load("main-street"), ["Law"], {}, 1)
    client, path = TestClient(app, base_url="http://localhost"), tmp_path / f"{game}.jsonl"
    state = client.get(f"/api/games/{game}").json()["state"]
    click = {"token": state["token"], "option": 0}
    with disk_full(path, 300):
        refused = client.post(f"/api/games/{game}/answer", json=click)
    assert (refused.status_code, "cannot be written" in refused.json()["error"]) == (400, True)
    assert client.get(f"/api/games/{game}").json()["state"] == state
    assert client.post(f"/api/games/{game}/answer", json=click).status_code == 200
    assert resume(path).log == app.state.club.table(game).match.log


@pytest.mark.parametrize("letter", "íЖ")
def test_a_record_cut_inside_a_letter_loses_only_that_line(path, letter):
    play(load(DUEL), seed=2, record=path)
    whole = path.read_bytes()
    path.write_bytes(whole[: whole.rindex(letter.encode()) + 1])
    match = resume(path)
    assert list(match.game.figures) == ["Martín", "Жюль"]
    match.advance()
    assert path.read_bytes() == whole


def test_a_last_line_that_lacks_only_its_ending_is_kept(match, path):
    path.write_bytes(path.read_bytes().rstrip())
    again = resume(path)
    assert again.log == match.log
    again.advance()
    again.answer(Answer())
    assert resume(path).log == again.log


def test_a_record_that_an_editor_saved_with_a_mark_and_crlf_reads_the_same(path):
    lines = play(load(DUEL), seed=2, record=path).lines()
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert replay(path) == lines


def test_a_damaged_line_that_is_not_the_last_is_refused_and_left_alone(path):
    play(load(DUEL), seed=2, record=path)
    lines = path.read_bytes().splitlines(keepends=True)[:-3]
    lines[1] = lines[1].replace("í".encode(), b"\xed")
    path.write_bytes(b"".join(lines))
    with pytest.raises(InputError, match="line 2: this line is not UTF-8"):
        resume(path)
    assert path.read_bytes() == b"".join(lines)


@pytest.mark.parametrize(
    ("start_of_it", "cause"),
    [(b"", "not a Sixgun record"), (b'{"sixgun": "', "line 1: this line is over 16 MB")],
)
def test_a_huge_file_that_is_no_record_is_refused_within_a_cap_on_memory(path, start_of_it, cause):
    resource = pytest.importorskip("resource", reason="Windows has no such cap")
    path.write_bytes(start_of_it)
    os.truncate(path, 700 * 2**20)

    def cap():
        if sys.platform == "linux":  # macOS does not enforce it
            resource.setrlimit(resource.RLIMIT_AS, (500 * 2**20, 500 * 2**20))

    result = run("replay", path, preexec_fn=cap)
    assert (result.returncode, cause in result.stderr) == (2, True)


def test_a_second_process_may_read_a_game_in_play_but_not_play_it(match, path):
    before = path.read_bytes()
    for command in (["resume", path], ["play", "duel", "--record", path, "--force"]):
        result = run(*command)
        assert (result.returncode, "another Sixgun is playing this game" in result.stderr) == (2, True)
    assert (run("replay", path).returncode, path.read_bytes()) == (0, before)


def test_a_finished_game_holds_no_lock_and_leaves_no_other_file(path):
    match = play(load(DUEL), seed=2, record=path)
    assert (match.outcome is not None, list(path.parent.iterdir())) == (True, [path])


def test_of_two_matches_on_one_record_in_one_process_the_one_that_falls_behind_is_refused(match, path):
    other = resume(path)
    other.advance()
    other.answer(Answer())
    with pytest.raises(InputError, match="played on somewhere else"):
        match.answer(Answer())
    assert resume(path).log == other.log


def test_a_second_server_on_one_folder_is_refused(tmp_path):
    serve = ["serve", "--port", "0", "--folder", str(tmp_path / "games")]
    with subprocess.Popen([*SIXGUN, *serve], stdout=subprocess.PIPE, text=True) as first:
        try:
            assert "Sixgun is at" in first.stdout.readline()
            second = run(*serve)
        finally:
            first.kill()
    assert (second.returncode, "another Sixgun is serving this folder" in second.stderr) == (2, True)


def test_a_game_that_is_stuck_holds_up_no_other_in_the_server(tmp_path, plugin):
    source = """
        import threading

        STUCK, FREED = threading.Event(), threading.Event()

        @on(Acted)
        def stick(game, event):
            if event.figure.side == "Law":
                STUCK.set()
                assert FREED.wait(30)
    """
    sticky, app = plugin("sticky", source), make_app(tmp_path / "games")
    stuck = app.state.club.new_game(load("main-street", Rules(plugins=[sticky])), ["Law"], {}, 1)
    other = app.state.club.new_game(load("duel"), ["Law"], {}, 1)
    client = TestClient(app, base_url="http://localhost")
    click = {"token": client.get(f"/api/games/{stuck}").json()["state"]["token"], "option": 0}
    thread = threading.Thread(target=lambda: client.post(f"/api/games/{stuck}/answer", json=click))
    thread.start()
    assert sticky.module.STUCK.wait(30)
    statuses = [client.get(route).status_code for route in (f"/api/games/{other}", "/api/lobby/games")]
    assert (statuses, thread.is_alive()) == ([200, 200], True)
    sticky.module.FREED.set()
    thread.join()


def test_a_game_with_a_hidden_figure_verifies_in_the_same_words(path):
    match = play(load("ambush"), seed=1, record=path)
    assert any(getattr(entry, "veiled", False) for entry in match.log)
    assert (verify(path).difference, verify(path).reworded) == (None, False)


@pytest.mark.parametrize("name", ["duel v1.2", "duel", "duel.txt", "duel.csv"])
def test_a_record_is_known_whatever_its_name(tmp_path, write, name):
    play(load(DUEL), seed=2, record=tmp_path / name)
    assert check(tmp_path / name).kind == "record"
    campaign.new(tmp_path / "town.toml", write("posse.csv", "Name,Side\nMartín,Law\nЖюль,Outlaws\n"))
    assert campaign.enter(tmp_path / "town.toml", tmp_path / name).record == name


def test_writing_a_file_removes_its_abandoned_drafts_and_nothing_else(tmp_path, write):
    kept = [write(name, "") for name in (".town[1].toml.2.old.tmp", ".other.toml.77.tmp")]
    write(".town[1].toml.77.tmp", "half")
    write_file(town := tmp_path / "town[1].toml", "whole")
    assert set(tmp_path.iterdir()) == {*kept, town}


@pytest.fixture
def held(monkeypatch):
    """Makes a method of `Path` fail twice, as it does on Windows while another program has the file open."""

    def hold(method):
        real, failures = getattr(Path, method), [PermissionError(13, "Access is denied")] * 2

        def sometimes(*arguments, **options):
            if failures:
                raise failures.pop()
            return real(*arguments, **options)

        monkeypatch.setattr(Path, method, sometimes)
        return failures

    return hold


def test_replacing_a_file_that_is_held_for_a_moment_is_retried(write, held):
    town, failures = write("town.toml", "old"), held("replace")
    write_file(town, "new", force=True)
    assert (town.read_text(), failures) == ("new", [])


def test_adding_to_a_record_that_is_held_for_a_moment_is_retried(match, path, held):
    failures = held("open")
    match.answer(Answer())
    assert (resume(path).log, failures) == (match.log, [])


class Pacifist:
    def decide(self, view, decision):
        return Answer()


def test_a_bot_object_plays_a_side():
    setup = load(DUEL)
    assert play(setup, seed=2, bots=Tactician(2)).lines() == play(setup, seed=2).lines()
    match = play(setup, seed=2, bots={"law": Pacifist()})
    assert match.bots == {"Law": "<Pacifist>", "Outlaws": "tactician"}
    assert {entry.key.partition("|")[0] for entry in match.log if getattr(entry, "side", "") == "Law"} <= {
        "pass",
        "decline",
    }


def test_a_record_of_a_bot_object_resumes_with_the_default_bot_and_says_so(path):
    start(load(DUEL), seed=2, bots={"Law": Pacifist()}, record=path)
    match = resume(path)
    assert "<Pacifist>, played Law; tactician takes over" in match.notes[-1]
    match.advance()
    assert verify(path).difference is None


def test_a_class_is_no_bot_and_many_games_need_a_name():
    with pytest.raises(InputError, match="an object with `decide"):
        play(load(DUEL), bots={"Law": Pacifist})
    with pytest.raises(InputError, match="only `play` and `start` take a bot object"):
        simulate(load(DUEL), 2, bots={"Law": Pacifist()})
