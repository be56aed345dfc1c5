"""`serve --lan`: the links that it prints, and that no route answers without a link's key."""

import io
import re
import socket
import sys
from types import SimpleNamespace

import httpx
import pytest
import segno
from starlette.testclient import TestClient

from sixgun.cli import _lan_addresses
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


def linux_routes(*rows):
    def as_hex(address):
        return f"{int.from_bytes(socket.inet_aton(address), sys.byteorder):08X}"

    heading = "Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT\n"
    return heading + "".join(
        f"{name}\t00000000\t{as_hex(gateway)}\t0003\t0\t0\t{metric}\t{as_hex(mask)}\t0\t0\t0\n"
        for name, gateway, metric, mask in rows
    )


VIRTUALBOX, VPN, WIFI, TETHER = "192.168.56.1", "10.8.0.6", "172.20.1.7", "10.42.0.9"
ROUTING_TABLES = {
    "linux": linux_routes(
        ("tun0", "10.8.0.1", 0, "128.0.0.0"),
        ("ppp0", "0.0.0.0", 50, "0.0.0.0"),
        ("usb0", "10.42.0.1", 1000, "0.0.0.0"),
        ("wlan0", "172.20.1.1", 600, "0.0.0.0"),
    ),
    "win32": """
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik
          0.0.0.0        128.0.0.0         10.8.0.1         10.8.0.6      3
          0.0.0.0          0.0.0.0   Auf Verbindung         10.8.0.6      5
          0.0.0.0          0.0.0.0        10.42.0.1        10.42.0.9    281
          0.0.0.0          0.0.0.0       172.20.1.1       172.20.1.7     35
""",
    "darwin": """
Destination        Gateway            Flags               Netif Expire
0/1                10.8.0.1           UGScg               utun3
default            link#19            UCSg                utun4
default            172.20.1.1         UGScg                 en0
default            10.42.0.1          UGScIg                en5
""",
}


@pytest.fixture
def addresses_on(monkeypatch, tmp_path):
    """Gives the addresses that `--lan` finds on a made-up computer, whose routing table may be missing."""

    def find(platform, table):
        def run(command, **_):
            return SimpleNamespace(stdout=routes.read_text())

        routes = tmp_path / "routes"
        if table:
            routes.write_text(table)
        ips = [
            SimpleNamespace(ip=ip, network_prefix=24) for ip in ("127.0.0.1", VPN, TETHER, WIFI, VIRTUALBOX)
        ]
        monkeypatch.setattr("ifaddr.get_adapters", lambda: [SimpleNamespace(ips=ips)])
        monkeypatch.setattr(
            _lan_addresses, "sys", SimpleNamespace(platform=platform, byteorder=sys.byteorder)
        )
        monkeypatch.setattr(_lan_addresses, "_LINUX_ROUTES", routes)
        monkeypatch.setattr("subprocess.run", run)
        return _lan_addresses.lan_addresses("")

    return find


@pytest.mark.parametrize("platform", ROUTING_TABLES)
def test_the_default_route_s_address_comes_first(addresses_on, platform):
    assert addresses_on(platform, ROUTING_TABLES[platform]) == [WIFI, TETHER, VIRTUALBOX, VPN]


@pytest.mark.parametrize("platform", ROUTING_TABLES)
def test_without_a_routing_table_a_home_network_s_address_comes_first(addresses_on, platform):
    assert addresses_on(platform, None) == [VIRTUALBOX, VPN, TETHER, WIFI]


def test_the_other_addresses_are_listed(sixgun, monkeypatch):
    monkeypatch.setattr(_lan_addresses, "lan_addresses", lambda address: ["127.0.0.1", VIRTUALBOX, VPN])
    monkeypatch.setattr("uvicorn.Server.run", lambda server, sockets: None)
    said = sixgun("serve", "--lan", "--port", "0").out
    assert "http://127.0.0.1:" in said
    assert f"try --address {VIRTUALBOX} or {VPN}." in said


def test_a_reply_is_not_held_back_to_fill_a_packet(sixgun, monkeypatch):
    undelayed = []

    def accept_one(server, sockets):
        with socket.create_connection(sockets[0].getsockname()), sockets[0].accept()[0] as accepted:
            undelayed.append(bool(accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)))

    monkeypatch.setattr("uvicorn.Server.run", accept_one)
    sixgun("serve", "--port", "0")
    assert undelayed == [True]
