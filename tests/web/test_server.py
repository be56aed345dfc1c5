"""The server: what it refuses, what it keeps secret, and that it loses nothing."""

import json
import re

import pytest
from starlette.testclient import TestClient

from sixgun.api import Rules, load
from sixgun.web import make_app

SEED = 987_654_321_987
AMBUSH = {
    "name": "Ambush",
    "with": ["hiding"],
    "max_rounds": 6,
    "table": {"width": 40, "depth": 20},
    "terrain": [{"kind": "building", "rect": [33, 14, 6, 5]}],
    "house_rules": [{"name": "Signal mirror", "roll": "shoot", "modifier": 1, "secret": "Outlaws"}],
    "sides": [
        {"name": "Law", "figures": [{"name": n, "weapons": "rifle", "at": [3, y]} for n, y in ("A4", "C6")]},
        {
            "name": "Outlaws",
            "figures": [
                {"name": "Bart", "weapons": "pistol", "at": [22, 5]},
                {"name": "Fox", "weapons": "knife", "at": [36.37, 16.73], "hidden": True, "dynamite": 0},
            ],
        },
    ],
}


class Seat:
    """One player's requests to a game. `received` keeps every response."""

    def __init__(self, client, game):
        self.client, self.path, self.received = client, f"/api/games/{game}", []
        self.state = self.get("").json()["state"]

    def get(self, route, **query):
        self.received.append(self.client.get(self.path + route, params=query))
        return self.received[-1]

    def post(self, route, **body):
        response = self.client.post(f"{self.path}/{route}", json={"token": self.state["token"], **body})
        self.received.append(response)
        self.state = response.json() if "token" in response.json() else self.state
        return response


@pytest.fixture
def open_game(app, client):
    def start(scenario="main-street", variant="no-name", humans=("Law",)):
        return Seat(client, app.state.club.new_game(load(scenario, Rules(variant)), humans, {}, SEED))

    return start


@pytest.mark.parametrize(("side", "told"), [("Law", False), ("Outlaws", True)])
def test_a_game_s_rulebook_has_marks_and_only_the_secrets_of_the_side_at_the_screen(open_game, side, told):
    page = open_game(AMBUSH, humans=[side]).get("/rules").text
    assert ("Signal mirror" in page) is told
    assert "R</span>&nbsp;Its 1s are never counted." in page


def test_no_byte_sent_to_a_player_holds_a_secret(app, client, open_game):
    """At each decision, request everything that the page could, and look for secrets in the responses."""
    seat = open_game(AMBUSH, "liberty")
    match, checked = app.state.club.table("ambush-1").match, 0
    while not seat.state["outcome"]:
        options = seat.state["decision"]["options"]
        for index in range(len(options)):
            for route in ("odds", "places", "way"):
                seat.post(route, option=index, point=[36, 16])
        for route in ("", "/narration"):
            seat.get(route)
        for name in match.game.figures:
            seat.get("/sight", figure=name)
            seat.post("overrule", ruling={"do": "heal", "figure": name, "number": 9})
        for path in ("/api/lobby/games", "/api/replays/ambush-1", "/api/replays/ambush-1/report"):
            seat.received.append(client.get(path))
        sent = b"".join(r.content + repr(r.headers.raw).encode() for r in seat.received).decode()
        cards = match.game.save()["plugins"]["liberty-deck"]["state"]
        fox, theirs = match.game.figures["Fox"], cards["hands"]["Outlaws"]
        secrets = [str(SEED), "Signal mirror", "Dealt to Outlaws", *(json.dumps(card) for card in theirs)]
        secrets += [line for line in match.view("Outlaws").describe() if "Held by Outlaws: the" in line]
        assert [secret for secret in secrets if secret in sent] == []
        if match.game.concealed(fox, "Law"):  # as whole numbers, since a file's time may hold the same digits
            assert set(map(str, fox.at)).isdisjoint(re.findall(r"\d+\.\d+", sent))
        checked += bool(theirs and match.game.concealed(fox, "Law"))
        seat.received.clear()
        shots = [index for index, option in enumerate(options) if option["attack"]]
        assert seat.post("answer", option=shots[0] if shots else 0, point=[10, 10]).status_code == 200
    assert checked > 3
    assert seat.state["outcome"]["seed"] == SEED


def test_a_hidden_figure_cannot_be_ruled_on_by_any_spelling(open_game):
    refusal = open_game(AMBUSH, "liberty").post(
        "overrule", ruling={"do": "impose", "figure": "fOX", "name": "dead"}
    )
    assert (refusal.status_code, "hidden" in refusal.text) == (400, True)


def test_a_game_that_was_ended_can_be_taken_up_again_with_its_secrets_put_away(open_game):
    seat = open_game(variant="liberty")
    before = seat.state
    assert seat.post("overrule", ruling={"do": "end"}).json()["outcome"]["seed"] == SEED
    assert seat.post("undo").json() == before | {"can_redo": True}


def test_a_curtain_falls_between_two_hands(open_game):
    seat = open_game(variant="liberty", humans=("Law", "Outlaws"))
    for side, other in (("Law", "Outlaws"), ("Outlaws", "Law")):
        assert (seat.state["curtain"], seat.state["decision"]) == (side, None)
        assert not re.search("Dealt to|Held by [A-z]+: the", json.dumps(seat.state))
        assert seat.post("answer", option=0).status_code == 400
        assert seat.post("curtain", side=other).status_code == 400
        shown = seat.post("curtain", side=side).text
        assert (f"Dealt to {side}" in shown, f"Dealt to {other}" in shown) == (True, False)
        seat.post("answer", option=0)


def test_with_nothing_to_hide_there_is_no_curtain(open_game):
    seat = open_game(humans=("Law", "Outlaws"))
    for _ in range(12):
        assert seat.state["side"] == seat.state["decision"]["side"]
        seat.post("answer", option=0)


def test_a_side_that_asks_for_quiet_is_offered_no_reactions(open_game):
    def reactions(seat):
        return [seat.post("answer", option=0).json()["decision"] for _ in range(15)]

    assert any(asked and asked["reaction"] for asked in reactions(open_game(humans=("Law", "Outlaws"))))
    seat = open_game("ok-corral", humans=("Earps",))
    seat.post("quiet", quiet=True)
    while seat.state["decision"]:
        assert not seat.state["decision"]["reaction"]
        seat.post("answer", option=0)


def test_a_doubled_click_is_played_once(app, open_game):
    seat = open_game()
    token, log = seat.state["token"], app.state.club.table("main-street-1").match.log
    assert seat.post("answer", option=0).status_code == 200
    length = len(log)
    assert [seat.post(route, option=0, token=token).status_code for route in ("answer", "undo")] == [409, 409]
    assert len(log) == length


def test_a_new_server_takes_up_the_game_where_it_was_with_the_same_side_and_token(app, open_game):
    seat = open_game(variant="liberty", humans=("Law", "Outlaws"))
    for _ in range(5):
        if seat.state["curtain"]:
            seat.post("curtain", side=seat.state["curtain"])
            seat.post("quiet", quiet=True)
        seat.post("answer", option=0)
    seat.post("curtain", side=seat.state["curtain"])
    assert (seat.state["quiet"], bool(seat.state["decision"])) == (True, True)
    again = Seat(TestClient(make_app(app.state.club.folder), base_url="http://localhost"), "main-street-1")
    assert again.state == seat.state
    assert again.post("answer", option=0, token=seat.state["token"]).status_code == 200


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "sixgun.example"},
        {"host": "localhost.example"},
        {"origin": "http://sixgun.example"},
        {"origin": "http://localhost:9"},
        {"origin": "null"},
        {"sec-fetch-site": "cross-site"},
        {"content-type": "text/plain"},
    ],
)
def test_another_site_is_refused(client, open_game, headers):
    seat = open_game()
    body = json.dumps({"token": seat.state["token"], "option": 0})
    own = {"origin": "http://localhost", "content-type": "application/json"}
    assert client.post(f"{seat.path}/answer", content=body, headers=own | headers).status_code == 403
    assert client.post(f"{seat.path}/answer", content=body, headers=own).status_code == 200


def test_only_the_folder_s_own_records_are_opened(app, client, open_game, tmp_path):
    open_game()
    (tmp_path / "outside.jsonl").write_bytes(app.state.club.record("main-street-1").read_bytes())
    for path in (
        "/api/games/..%2Foutside",
        "/api/games/outside",
        "/..%2F_app.py",
        "/games/main-street-1.jsonl",
    ):
        assert client.get(path).status_code == 404


@pytest.mark.parametrize(
    "body",
    [
        {"option": 99},
        {"option": -1},
        {"option": "x"},
        {},
        {"option": 0, "point": [1]},
        {"option": 0, "odd": 1},
    ],
)
def test_a_click_that_makes_no_sense_changes_nothing(app, open_game, body):
    seat = open_game()
    log = list(app.state.club.table("main-street-1").match.log)
    assert seat.post("answer", **body).status_code == 400
    assert app.state.club.table("main-street-1").match.log == log
    assert seat.post("answer", option=0).status_code == 200


def test_a_fault_names_its_plugin_but_not_the_seed_and_can_be_undone(app, client, plugin):
    faulty = plugin("faulty", "@on(Acted)\ndef spoil(game, event):\n    assert event.figure.side != 'Law'")
    setup = load("main-street", Rules(plugins=[faulty]))
    seat = Seat(client, app.state.club.new_game(setup, ["Law"], {}, SEED))
    while not seat.state["fault"]:
        seat.post("answer", option=0)
    assert seat.state["fault"].startswith("faulty: AssertionError")
    assert not any(str(SEED) in response.text for response in seat.received)
    assert seat.post("undo").json()["decision"]


def test_a_port_that_is_taken_is_named(sixgun, serve, app):
    port = serve(app).rstrip("/").rpartition(":")[2]
    result = sixgun("serve", "--port", port)
    assert (result.status, f"--port {port}: cannot listen there" in result.err) == (2, True)
