"""The players' links: what each opens, what it is sent, and what it may change."""

import json
import random
import re
from urllib.parse import urlsplit

import pytest
from starlette.testclient import TestClient

from sixgun.api import Rules, load
from sixgun.web import Keys, make_app

from .test_lan import KEYS, every_route
from .test_server import AMBUSH, SEED

SITE = "http://laptop.test"
BRIEFED = AMBUSH | {
    "briefing": "Dawn at the ford.",
    "sides": [side | {"briefing": f"For the eyes of {side['name']}."} for side in AMBUSH["sides"]],
}


class Club:
    """A server on a network with one game, and requests by the game master (None) or by a side's link."""

    def __init__(self, folder, mapped, variant="liberty", scenario=BRIEFED):
        self.folder, self.kind = folder, "games" if mapped else "fights"
        self.restart()
        setup = load(scenario, Rules(variant))
        self.id = self.store.new_game(setup if mapped else setup.without_map(), setup.sides, {}, SEED)
        self.keys = {None: KEYS.master}
        self.seat()
        for side in setup.sides:
            assert self.send(side, "POST", "/api/join").json() == {"game": self.id, "mapped": mapped}
        if not mapped:
            self.store.fight(self.id).begin(self.store.fight(self.id).seats.habits)

    def restart(self):
        self.client = TestClient(make_app(self.folder, keys=KEYS), base_url=SITE)
        self.store = self.client.app.state.club

    @property
    def match(self):
        return self.store.hosted(self.id).match

    def send(self, side, method, path, /, **body):
        return self.client.request(method, f"/{self.keys[side]}{path}", json=body)

    def seat(self, route="", **body):
        found = self.send(None, "POST", f"/api/players/{self.id}{route}", origin=SITE, **body).json()
        self.keys |= {each["name"]: urlsplit(each["link"]).path.strip("/") for each in found.get("sides", ())}
        return found

    def get(self, side, route=""):
        return self.send(side, "GET", f"/api/{self.kind}/{self.id}{route}")

    def state(self, side):
        found = self.get(side).json()
        return found.get("state", found)

    def post(self, side, route, /, **body):
        path = f"/api/{self.kind}/{self.id}/{route}"
        return self.send(side, "POST", path, token=self.state(None)["token"], **body)

    def question(self, side):
        state = self.state(side)
        return state.get("decision") or state.get("question")

    def asked(self):
        """Return the side that has the question on its phone, or None if only the game master has it."""
        return next((side for side in self.keys if side and self.question(side)), None)

    def answer_anyhow(self, side, lot):
        question = self.question(side)
        if question.get("kind") in ("dice", "card"):
            return self.post(side, "answer")
        if question.get("kind") == "distance":
            return self.post(side, "answer", distance="9")
        options = list(enumerate(question["options"]))
        index, _ = lot.choice([each for each in options if each[1]["attack"]] or options)
        where = {"point": [lot.randint(5, 15), 10]} if self.kind == "games" else {}
        return self.post(side, "answer", option=index, **where)


@pytest.fixture(params=[True, False], ids=["map", "table"])
def club(request, club_folder):
    return Club(club_folder, request.param)


def test_a_link_opens_its_own_game_s_play_and_nothing_else(club):
    other = club.store.new_game(load("duel"), ["Law"], {}, 1)

    def allowed(game):
        asked = [(method, path.replace("/x", f"/{game}", 1)) for method, path in every_route(club.client)]
        return {
            path.replace(game, "ID")
            for method, path in asked
            if club.send("Law", method, path).status_code != 403
        }

    looks = {"games": ["/narration", "/sight", "/places", "/way"], "fights": ["/react"]}
    shared = ["", "/rules", "/odds", "/answer", "/undo", "/quiet"]
    assert allowed(club.id) == {"/api/join", *(f"/api/{k}/ID{r}" for k in looks for r in shared + looks[k])}
    assert allowed(other) == {"/api/join"}
    assert club.send("Law", "GET", "/").url.path == f"/{club.keys['Law']}/player.html"


def test_nothing_sent_to_a_side_holds_another_s_secret(club):
    lot, checked = random.Random(1), 0
    for _ in range(18):
        game = club.match.game
        hands = game.save()["plugins"]["liberty-deck"]["state"].get("hands", {})
        for side, other in (("Law", "Outlaws"), ("Outlaws", "Law")):
            sent = club.get(side).text + club.get(side, "/narration").text
            secrets = [str(SEED), f"Dealt to {other}", f"eyes of {other}", f"Held by {other}: the"]
            secrets += [*map(json.dumps, hands.get(other, ())), club.keys[None], club.keys[other]]
            secrets += ["Signal mirror"] * (side == "Law")
            assert [secret for secret in secrets if secret in sent] == []
            assert f"eyes of {side}" in sent
        if game.concealed(game.figures["Fox"], "Law") and hands.get("Outlaws"):
            assert not re.search(r"\bFox\b", club.get("Law").text)
            checked += 1
        if club.match.outcome:
            break
        club.answer_anyhow(club.asked(), lot)
    assert checked > 5
    assert ["Signal mirror" in club.get(side, "/rules").text for side in ("Law", "Outlaws")] == [False, True]


def test_an_ending_shows_a_player_no_secret_since_it_can_be_undone(club):
    club.post(None, "overrule", ruling={"do": "end"})
    assert club.state("Law")["outcome"]
    assert [word for word in (str(SEED), "Dealt to Outlaws", '"Fox"') if word in club.get("Law").text] == []


def test_a_player_answers_and_undoes_only_his_own_choice(club):
    assert (club.asked(), club.state("Outlaws")["waiting"]) == ("Law", "Law")
    log = list(club.match.log)
    assert club.post("Outlaws", "answer", option=1).status_code == 400
    assert club.post("Outlaws", "answer", option=1, player="Law").status_code == 400
    assert club.post("Law", "answer", option=1).status_code == 200
    assert club.post("Outlaws", "undo").status_code == 400
    assert club.post("Law", "undo").status_code == 200
    assert club.match.log == log
    club.post("Law", "answer", option=1)
    club.post("Outlaws", "answer", option=1)
    assert (club.state("Law")["can_undo"], club.post("Law", "undo").status_code) == (False, 400)


def test_the_game_master_answers_for_anyone(club):
    club.post(None, "curtain", side="Law")
    assert club.post(None, "answer", option=1).status_code == 200
    assert club.asked() == "Outlaws"


def test_a_side_is_handed_to_a_bot_and_back_across_a_restart(club):
    club.seat("/bot", side="Law", bot="tactician")
    club.restart()
    assert (club.match.bots, club.asked()) == ({"Law": "tactician"}, "Outlaws")
    assert "bot" in club.seat("/bot", side="Law", bot="../style.toml")["error"]
    club.seat("/bot", side="Law", bot="")
    assert club.match.bots == {}


def test_a_revoked_link_is_shut_out_and_the_others_outlast_a_restart(club):
    old = dict(club.keys)
    joined = [each["joined"] for each in club.seat("/revoke", side="Law")["sides"]]
    club.restart()
    club.keys["old"] = old["Law"]
    assert [club.get(side).status_code for side in ("old", "Law", "Outlaws")] == [403, 200, 200]
    assert (joined, club.keys["Outlaws"]) == ([False, True], old["Outlaws"])


def test_the_links_of_a_deleted_game_do_not_open_the_next_of_its_name(club):
    setup = club.match.setup
    club.store.record(club.id).unlink()
    assert club.store.new_game(setup, setup.sides, {}, 1) == club.id
    assert club.get("Law").status_code == 403


def test_damaged_seats_are_named(club):
    (club.folder / f".{club.id}.seats").write_text("{")
    club.restart()
    assert f".{club.id}.seats: this file is damaged" in club.get(None).json()["error"]


def test_at_a_table_a_player_describes_his_shot_and_the_game_master_keeps_the_dice(club_folder):
    club = Club(club_folder, False, "no-name", "main-street")
    side, prompts = club.asked(), []
    for tap in ({"option": 1}, {"distance": "5"}, {"option": 0}):
        prompts.append(club.question(side)["prompt"].split()[:2])
        assert club.post(side, "answer", **tap).status_code == 200
    assert prompts == [["Whom", "might"], ["How", "far"], ["How", "does"]]
    assert club.post(side, "undo").status_code == club.post(side, "answer", option=0).status_code == 200
    shot = [option["name"] for option in club.question(side)["options"]].index("deliberate")
    club.post(side, "answer", option=shot)
    assert (club.question(None)["kind"], club.state(side)["waiting"]) == ("dice", "the game master")
    assert club.post(side, "answer", dice=[6]).status_code == 400


def test_a_player_cannot_undo_a_move_while_someone_is_hidden_from_him(club_folder):
    club, undoable = Club(club_folder, True, "exodus"), {}
    while len(undoable) < 2:
        side = club.asked()
        moves = [n for n, option in enumerate(club.question(side)["options"]) if option["kind"] == "move"]
        club.post(side, "answer", option=moves[0] if moves else 0, point=[14, 1])
        if moves:
            undoable.setdefault(side, club.state(side)["can_undo"])
    assert undoable == {"Law": False, "Outlaws": True}


def test_the_shared_screen_keeps_the_secrets_of_the_one_player_who_has_a_phone(club_folder):
    club = Club(club_folder, True)
    club.seat("/bot", side="Law", bot="tactician")
    assert (club.state(None)["curtain"], "eyes of" in club.get(None).text) == ("Outlaws", False)
    assert "eyes of Outlaws" in club.post(None, "curtain", side="Outlaws").text
    club.post("Outlaws", "answer", option=0)
    assert "Dealt to" not in club.get(None).text


def test_a_bot_s_play_is_no_reaction_for_the_player_who_takes_over(club_folder):
    club = Club(club_folder, False)
    club.seat("/bot", side="Law", bot="tactician")
    club.seat("/bot", side="Law", bot="")
    assert (club.asked(), club.state("Law")["reactions"]) == ("Outlaws", [])


def test_nobody_has_joined_under_another_key_or_none(club):
    for keys in (Keys("f" * 32), None):
        assert make_app(club.folder, keys=keys).state.club.hosted(club.id).seats.joined == set()
    club.restart()
    assert club.store.hosted(club.id).seats.joined == {"Law", "Outlaws"}
