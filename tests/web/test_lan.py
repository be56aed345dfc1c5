"""`serve --lan`: the links that it prints, and that no route answers without a link's key."""

import io
import re
import sys
from types import SimpleNamespace

import httpx
import pytest
import segno
from starlette.testclient import TestClient

from sixgun.web import Keys, make_app

KEYS = Keys("0123456789abcdef" * 2)


@pytest.fixture
def lan(club_folder):
    return TestClient(make_app(club_folder, keys=KEYS), base_url="http://laptop.test")


def every_route(client):
    found = [(method, route.path) for route in client.app.routes for method in getattr(route, "methods", ())]
    return [(method, re.sub(r"\{\w+\}", "x", path)) for method, path in found if method != "HEAD"]


@pytest.mark.parametrize(
    "key", ["", "/", f"/{KEYS.master[:-1]}", f"/{KEYS.master}0", "/é", f"/x/{KEYS.master}"]
)
def test_nothing_answers_without_the_key(lan, key):
    asked = [*every_route(lan), ("GET", "/"), ("GET", "/app.js")]
    assert len(asked) > 30
    answers = {
        lan.request(method, f"http://laptop.test{key}{path}", json={}).status_code for method, path in asked
    }
    assert answers == {403}


def test_the_game_master_s_key_opens_everything_to_its_own_page(lan):
    assert lan.get(f"/{KEYS.master}").text.startswith("<!doctype html>")
    assert lan.get(f"/{KEYS.master}/fight.js").status_code == 200
    start, body = f"/{KEYS.master}/api/companion/start", {"muster": {"figures": "posse.csv"}}
    assert lan.post(start, json=body, headers={"origin": "http://other.test"}).status_code == 403
    assert lan.post(start, json=body, headers={"origin": "http://laptop.test"}).json() == {"id": "posse-1"}
    assert lan.get(f"/{KEYS.master}/api/fights/posse-1").json()["screen"] == f"../{KEYS.screen}/screen.html"


def test_the_screen_s_key_opens_only_the_screen(lan):
    lan.post(f"/{KEYS.master}/api/companion/start", json={"muster": {"figures": "posse.csv"}})
    answers = {p: lan.request(method, f"/{KEYS.screen}{p}", json={}) for method, p in every_route(lan)}
    assert [path for path, answer in answers.items() if answer.status_code != 403] == ["/api/screen"]
    assert "Old Tom" in answers["/api/screen"].text
    assert KEYS.master not in answers["/api/screen"].text
    assert lan.get(f"/{KEYS.screen}/screen.html").status_code == 200


def test_the_code_is_of_the_link_and_a_new_link_shuts_out_the_old(lan_server, club_folder):
    first, code = lan_server(), io.StringIO()
    segno.make(first.master, error="l").terminal(code, compact=True, border=2)
    assert code.getvalue() in first.said
    with httpx.Client(trust_env=False) as phone:
        assert [phone.get(link).status_code for link in (first.master, first.screen)] == [200, 200]
        first.process.kill()
        first.process.wait()
        second = lan_server("--new-link")
        links = (first.master, first.screen, second.master)
        assert [phone.get(link).status_code for link in links] == [403, 403, 200]
    if sys.platform != "win32":  # Windows has no permission bits for group and others
        assert (club_folder / ".lan-key").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--lan"], "no private network"),
        (["--lan", "--address", "laptop"], "such as 192.168"),
        (["--address", "127.0.0.1"], "goes with --lan"),
    ],
)
def test_a_network_that_cannot_be_had_is_explained(sixgun, monkeypatch, flags, words):
    loopback = SimpleNamespace(ips=[SimpleNamespace(ip="127.0.0.1"), SimpleNamespace(ip=("::1", 0, 0))])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [loopback])
    result = sixgun("serve", *flags)
    assert (result.status, words in result.err) == (2, True)
