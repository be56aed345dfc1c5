"""The companion's server: choosing figures, automatic answers, corrections, and the shared screen."""

import os

import pytest
from starlette.testclient import TestClient

from sixgun import campaign
from sixgun.api import Answer, Rules, load, start, verify
from sixgun.api._internal import Seeded
from sixgun.core import Decision, Throw
from sixgun.web import make_app

pytestmark = pytest.mark.usefixtures("club_folder")

SHOTS, RESULTS = ("deliberate", "shoot"), ("roll", "harm", "condition")
TOLD = {"real_cards": True}


class Fight:
    def __init__(self, client, muster, habits=TOLD):
        self.client, self.habits = client, habits
        started = client.post("/api/companion/start", json={"muster": muster, "habits": habits}).json()
        self.id = started["id"]
        self.state = client.get(f"/api/fights/{self.id}").json()

    def send(self, route, **tap):
        """Send a tap to the server. Return the error message if the tap is refused."""
        tap = {"token": self.state["token"], "habits": self.habits, **tap}
        reply = self.client.post(f"/api/fights/{self.id}/{route}", json=tap).json()
        self.state = self.client.get(f"/api/fights/{self.id}").json()
        return reply.get("error")

    def say(self, *answers):
        """Answer questions in turn, with words from an option or a card, a distance, or a list of dice."""
        for answer in answers:
            asked = self.state["question"]
            if asked["kind"] == "choice":
                labels = [option["label"] for option in asked["options"]]
                tap = {"option": next(n for n, label in enumerate(labels) if answer in label)}
            elif asked["kind"] == "card":
                tap = {"card": next(card for card in asked["cards"] if answer in card)}
            else:
                tap = {asked["kind"]: answer}
            assert self.send("answer", **tap) is None
        return self

    def rule(self, do, **fields):
        return self.send("overrule", ruling={"do": do, **fields})

    def figure(self, name):
        return next(figure for figure in self.state["figures"] if figure["name"] == name)

    @property
    def prompt(self):
        return self.state["question"]["prompt"]

    @property
    def story(self):
        return [line["text"] for line in self.state["lines"]]


def typed(law="Abe", outlaws="Bart\nDan", **more):
    return {"typed": [{"name": "Law", "figures": law}, {"name": "Outlaws", "figures": outlaws}], **more}


def mustered(client, **muster):
    return client.post("/api/companion/muster", json={"muster": muster}).json()


def names(found):
    return {side["name"]: [figure["name"] for figure in side["figures"]] for side in found["sides"]}


@pytest.fixture
def shot(client):
    """Abe is about to roll 3 dice at Bart."""
    return Fight(client, typed()).say("Abe", "Bart", "5", "In the open", "Fire deliberately")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("Abe", ["Gunman", "Pistol"]),
        (" Abe ,  SHOOTIST crack shot; Rifle", ["Shootist", "Rifle", "Crack shot"]),
        ("Abe: citizen, unarmed", ["Citizen", "Unarmed"]),
    ],
)
def test_a_figure_is_typed_in_on_the_spot(client, line, words):
    found = mustered(client, **typed(f"\r\n{line}\r\n", variant="cow-town"))
    assert [[w.lower() for w in f["words"]] for f in found["sides"][0]["figures"]] == [
        list(map(str.lower, words))
    ]


@pytest.mark.parametrize(
    ("muster", "words"),
    [
        (typed("Abe\nCal, rifel"), ["Law: line 2", "rifle"]),
        (typed("Bart"), ["another figure has this name"]),
        (typed(outlaws=""), ["two sides"]),
        ({}, ["nobody is fighting"]),
        ({"figures": "../games/posse.csv"}, ["no such roster"]),
        ({"figures": "posse.csv", "resting": ["Old Tim"]}, ["Old Tom"]),
    ],
)
def test_a_muster_that_will_not_do_is_explained(client, muster, words):
    problem = mustered(client, **muster)["problem"]
    assert [word for word in words if word not in problem] == []
    assert client.post("/api/companion/start", json={"muster": muster}).status_code == 400


def test_a_roster_takes_over_a_scenario_less_those_at_home_and_with_a_guest(client):
    guest = [{"name": "law", "figures": "Doc"}]
    found = mustered(client, scenario="main-street", figures="posse.csv", resting=["Old Tom"], typed=guest)
    assert names(found)["Law"] == ["Marshal Crane", "Deputy Webb", "The Clerk", "Doc"]
    assert "Old Tom" in found["roll"]


def test_a_campaign_brings_its_rules_and_only_its_fit(client, club_folder):
    town, results = club_folder / "town.toml", club_folder.parent / "last-week.toml"
    campaign.new(town, club_folder / "posse.csv", Rules("liberty", add="skills"))
    results.write_text('name = "Last week"\n[[figures]]\nname = "Old Tom"\nkilled = ["The Kid"]\n')
    campaign.enter(town, results)
    found = mustered(client, figures="town.toml")
    assert names(found)["Outlaws"] == ["Red Hanlon", "Pacífico", "Long Sam"]
    assert found["variant"].startswith("Liberty")
    assert "town.toml" not in [row["id"] for row in client.get("/api/lobby/shelves").json()["variants"]]


@pytest.mark.parametrize("variant", ["no-name", "cow-town", "exodus", "liberty", "liberty-2013"])
@pytest.mark.parametrize(
    ("terrain", "facing", "seen"),
    [
        ([], "west", ["In the open"]),
        ([], "east", ["From the rear", "In the open"]),
        ([{"kind": "fence", "line": [[8.2, 1], [8.2, 9]]}], "west", ["Wooden: low"]),
    ],
)
def test_a_shot_has_the_same_result_as_on_the_map(client, variant, terrain, facing, seen):
    """Abe shoots until Bart is hurt. The phone is then told of the same dice and cards."""
    abe = {"name": "Abe", "class": "legend", "weapons": "pistol", "at": [4, 5], "facing": "east"}
    bart = {"name": "Bart", "weapons": "pistol", "at": [9, 5], "facing": facing}
    sides = [{"name": "Law", "figures": [abe]}, {"name": "Outlaws", "figures": [bart]}]
    setup = load({"table": {"width": 20, "depth": 10}, "terrain": terrain, "sides": sides}, Rules(variant))
    match, chance, luck = start(setup, humans=setup.sides, manual_dice=True), Seeded(5), []
    while (asked := match.advance()) and not match.log[match.step_began - 1].state["figures"]["Bart"].get(
        "wounds"
    ):
        if isinstance(asked, Decision):
            shots = [n for n, o in enumerate(asked.options) if asked.side == "Law" and o.name in SHOTS]
            match.answer(Answer(shots[0] if shots else 0))
        else:
            match.answer(reply := chance.throw(asked) if isinstance(asked, Throw) else chance.draw(asked))
            luck += [reply] * (isinstance(asked, Throw) or (asked.printed and len(set(asked.cards)) > 1))
    there = [line.text for line in match.lines() if line.type in RESULTS]

    fight = Fight(client, typed("Abe, legend", "Bart", variant=variant))
    while (asked := fight.state["question"]) and (luck or asked["kind"] in ("choice", "distance")):
        if asked["kind"] != "choice":
            fight.say("5" if asked["kind"] == "distance" else luck.pop(0))
        elif asked["prompt"].startswith("How does Abe see"):
            fight.say(*seen)
        elif asked["prompt"] == "Whom might Abe attack?":
            fight.say("Bart")
        else:
            shots = [n for n, o in enumerate(asked["options"]) if o["name"] in SHOTS or o["label"] == "Abe"]
            fight.send("answer", option=shots[0] if shots and asked["side"] == "Law" else 0)
    here = [line["text"] for line in fight.state["lines"] if line["type"] in RESULTS]
    assert here[: len(there)] == there
    assert any(line.type == "harm" for line in match.lines())


def test_a_move_gives_the_distance(client):
    fight = Fight(client, typed()).say("Abe", "Nobody", "Move (3 dice)", "In the open", [4, 5, 2])
    assert 'He moves up to 11".' in fight.story


def test_a_distance_is_read_as_it_is_typed(client):
    fight = Fight(client, typed()).say("Abe", "Bart")
    assert "type a distance in inches" in fight.send("answer", distance="far")
    fight.say('6,5"', "In the open", "Fire deliberately")
    assert fight.state["question"]["working"] == ["medium 2"]


def test_it_turns_the_cards_and_rolls_the_dice_if_that_is_the_habit(client, club_folder):
    fight = Fight(client, typed(), {"real_dice": False})
    for _ in range(40):
        if question := fight.state["question"]:
            assert question["kind"] in ("choice", "distance") or fight.state["reactions"]
            attacks = [n for n, o in enumerate(question.get("options", ())) if o["attack"] or o["figure"]]
            assert fight.send("answer", option=(attacks or [0])[-1], distance="3") is None
    assert any(line["type"] == "roll" for line in fight.state["lines"])
    assert verify(club_folder / f"{fight.id}.jsonl").difference is None


def test_dice_that_are_rolled_for_him_wait_while_somebody_could_react(client):
    fight = Fight(client, typed(), TOLD | {"real_dice": False})
    fight.say("Gunman action card", "Bart", "Nobody", "Pass", "Abe", "Bart", "5", "In the open", "Fire delib")
    assert fight.state["question"]["kind"] == "dice"
    (chance,) = fight.state["reactions"]
    assert fight.send("react", index=chance["index"]) is None
    fight.say("for Dan")
    assert fight.state["turn"] == {"figure": "Dan", "side": "Outlaws"}


def test_a_lit_fuse_is_shown_and_he_is_not_asked_when_it_ends(client):
    fight = Fight(client, typed("Abe, dynamite=1", variant="cow-town")).say("Abe", "Nobody", "lobs a stick")
    while fight.state["question"]["kind"] != "card":
        assert (
            fight.send("answer", option=0, distance="6", dice=[4] * fight.state["question"].get("dice", 0))
            is None
        )
    assert fight.state["fuses"] == ["the first stick"]
    assert fight.prompt == "the Fate Deck"


def test_a_stale_tap_or_bad_dice_change_nothing(shot):
    before = shot.state
    assert "moved on" in shot.send("answer", token="old", dice=[6, 6, 6])
    assert "from 1 to 6" in shot.send("answer", dice=[6, 7, 1])
    assert "from 1 to 6" in shot.send("answer", dice=[6, 6, 6, 6])
    assert shot.state == before


def test_undo_takes_back_one_tap_at_a_time_even_from_the_end(client, club_folder):
    fight, states = Fight(client, typed(outlaws="Bart")), []
    for answer in ("Abe", "Bart", "5", "In the open", "Fire deliberately", [6, 2, 2], [1], [6]):
        states.append(fight.state)
        fight.say(answer)
    assert fight.state["outcome"]["winners"] == ["Law"]
    for state in reversed(states):
        fight.client = TestClient(make_app(club_folder), base_url="http://localhost")
        assert fight.send("undo") is None
        assert fight.state == state | {"can_redo": True}
    assert fight.send("undo") == "there is nothing to take back"


@pytest.mark.rule("CO-32")
def test_a_ruling_in_mid_shot_changes_the_dice_and_keeps_the_answers(shot, club_folder):
    assert shot.rule("wound", figure="Abe", name="serious") is None
    assert shot.state["question"]["dice"] == 1  # close 3, and -2 for a serious wound
    shot.say([6], [2], [2])
    assert [wound["location"] for wound in shot.figure("Bart")["wounds"]] == ["chest"]
    assert verify(club_folder / f"{shot.id}.jsonl").difference is None


@pytest.mark.parametrize(
    "ruling", [{"do": "modifier", "figure": "Abe", "name": "shoot", "number": 1}, {"do": "end"}]
)
def test_a_ruling_never_costs_dice_that_were_rolled(shot, ruling):
    before = shot.say([6, 2, 2]).state
    assert "dice that have been rolled" in shot.send("overrule", ruling=ruling)
    assert shot.state == before


@pytest.mark.parametrize("restarted", [False, True])
def test_rulings_are_undone_in_the_order_of_the_taps(client, club_folder, restarted):
    fight, states = Fight(client, typed()), []
    for tap in ("Abe", "Bart", 1, "5", "In the open", "Fire deliberately", 1, -1, [6, 2, 2, 2]):
        states.append((fight.state["question"], fight.story))
        if isinstance(tap, int):
            assert fight.rule("modifier", figure="Abe", name="shoot", number=tap) is None
        else:
            fight.say(tap)
    for state in reversed(states):
        if restarted:
            fight.client = TestClient(make_app(club_folder), base_url="http://localhost")
        assert fight.send("undo") is None
        assert (fight.state["question"], fight.story) == state
    assert verify(club_folder / f"{fight.id}.jsonl").difference is None


def test_a_ruling_in_the_first_deal_is_done_or_refused_at_once(client):
    dealing = Fight(client, typed(variant="liberty")).say("2S red")
    before = dealing.state
    assert dealing.rule("points", side="Law", number=2) == "finish the deal first"
    assert dealing.state == before
    dealt = Fight(client, typed(variant="liberty"), {})
    before = dealt.state
    assert "Abe" in dealt.rule("arrive", figure="Abe", side="Law")
    assert dealt.state == before


def test_a_look_at_an_old_fight_does_not_put_it_on_the_table_s_screen(client, club_folder):
    old = Fight(client, typed())
    old.rule("end")
    os.utime(club_folder / f"{old.id}.jsonl", (1, 1))
    Fight(client, typed("Cal"))
    again = TestClient(make_app(club_folder), base_url="http://localhost")
    assert again.get(f"/api/fights/{old.id}").json()["outcome"]
    assert "Cal" in again.get("/api/screen").text


def test_a_gun_that_has_only_just_emptied_is_not_loaded_in_the_past(client):
    fight = Fight(client, typed()).say("Abe", "Bart", "5", "In the open", "Blaze", [6, 1, 2, 2, 2, 2])
    assert "only just changed" in fight.rule("gun", figure="Abe", name="ready")
    fight.say([2], [1])
    assert fight.rule("gun", figure="Abe", name="ready") is None
    assert fight.figure("Abe")["weapons"] == [{"name": "pistol", "state": "ready"}]


def test_a_morale_test_that_he_calls_is_rolled_and_then_the_shot_goes_on(shot):
    assert shot.rule("morale", figure="Dan") is None
    assert "Dan" in shot.prompt
    shot.say([6] * shot.state["question"]["dice"])
    assert (shot.prompt, shot.state["turn"]["figure"]) == ("shoot (Abe)", "Abe")


def test_cards_that_were_told_are_not_asked_for_again_after_a_ruling(client):
    fight = Fight(client, typed(variant="liberty")).say(
        *(f"{rank}{suit} red" for suit in "SH" for rank in "23456")
    )
    hands = fight.state["holdings"]
    assert fight.rule("points", side="Law", number=2) is None
    assert (fight.state["holdings"], fight.state["question"]["side"]) == (hands, "Law")


def test_a_newcomer_needs_no_coordinates(shot):
    assert shot.rule("arrive", figure="Doc", side="Law", weapons=["shotgun"]) is None
    assert "Doc's card" in shot.say([2, 2, 2]).state["question"]["cards"]


def test_a_fight_begins_a_campaign_counts_once_and_can_be_taken_out(client, club_folder):
    fight = Fight(client, {"figures": "posse.csv", "variant": "liberty"}, {})
    assert fight.send("enter", campaign="posse.csv") == "this fight is not over"
    fight.rule("impose", figure="The Kid", name="dead")
    fight.rule("end")
    assert fight.send("enter", campaign="posse.csv") is None
    town = campaign.read(club_folder / "posse.toml")
    assert (town.variant, [c.name for c in town.figures if c.dead]) == ("liberty", ["The Kid"])
    assert "already" in fight.send("enter", campaign="posse.toml")
    assert "take it out first" in fight.send("undo")
    assert fight.send("withdraw", campaign="posse.toml") is None
    assert campaign.read(club_folder / "posse.toml").fights == ()
    assert fight.send("undo") is None


def test_rules_chosen_for_a_campaign_s_fight_hold_after_it_too(client, club_folder):
    campaign.new(club_folder / "town.toml", club_folder / "posse.csv")
    (club_folder / "wages.toml").write_text("""
        extends = "no-name"
        house_rules = [{ name = "Wages", on = "after-fight", then = { loot = { dollars = 5 } } }]
    """)
    fight = Fight(client, {"figures": "town.toml", "variant": "wages.toml"}, {})
    fight.rule("end")
    assert fight.send("enter", campaign="town.toml") is None
    assert campaign.read(club_folder / "town.toml").loot("Law") == {"dollars": 5}


def test_the_screen_shows_no_hand_no_hidden_figure_and_no_secret_rule(client, club_folder):
    (club_folder / "trap.toml").write_text("""
        with = "hiding"
        house_rules = [{ name = "Signal mirror", roll = "shoot", modifier = 1, secret = "Outlaws" }]
        sides = [
          { name = "Law", figures = [{ name = "Abe" }] },
          { name = "Outlaws", figures = [{ name = "Bart" }, { name = "Fox", hidden = true }] },
        ]
    """)
    fight = Fight(client, {"scenario": "trap.toml", "variant": "liberty"}, {})
    master, table = client.get(f"/api/fights/{fight.id}").text, client.get("/api/screen").text
    secrets = ['"name":"Fox"', "Signal mirror", " of spades", " of hearts", "token"]
    assert [(secret in master, secret in table) for secret in secrets] == [(True, False)] * 5
    assert "Bart" in table


def test_a_fight_has_a_rulebook_with_marks(client):
    page = client.get(f"/api/fights/{Fight(client, typed()).id}/rules").text
    assert "R</span>&nbsp;Its 1s are never counted." in page


def test_a_bot_may_play_a_side_whose_miniatures_the_game_master_moves(client):
    sides = [{"name": "Law", "figures": "Abe"}, {"name": "Outlaws", "figures": "Bart"}]
    fight = Fight(client, {"typed": sides, "bots": ["Outlaws"]}, {"real_cards": True, "real_dice": False})
    fight.say("Bart")
    assert fight.prompt == "Who is the nearest enemy that Bart can see?"
    fight.say("Nobody", "In the open")
    assert "Move him toward the nearest enemy." in fight.story
    refused = client.post("/api/companion/start", json={"muster": {"typed": sides, "bots": ["Owls"]}})
    assert "Owls" in refused.json()["error"]
