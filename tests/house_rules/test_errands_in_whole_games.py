"""Two clubs' rules that send figures about: the passenger, and the photograph."""

import tomllib

import pytest

from sixgun.api import Rules, load, play, verify

PASSENGER = tomllib.loads("""
zones = [
  { name = "Jail", rect = [12, 17, 6, 3] },
  { name = "Hotel", rect = [0, 0, 5, 8] },
  { name = "Hideout", rect = [25, 0, 5, 8] },
]
objectives = [
  { side = "Law", reach = "Hotel", who = "Lily", wins = true },
  { side = "Outlaws", reach = "Hideout", who = "Lily", wins = true },
]

[[house_rules]]
name = "Come with me"
on = "moved"
when = { side = ["Law", "Outlaws"] }
then = { within = 3, only = { name = "Lily", following = false }, follow = "figure" }

[[house_rules]]
name = "Left alone"
on = "round-started"
unless = { standing = { name = "Lily", zone = "Jail" } }
then = { who = "Lily", only = { following = false }, send = "Jail" }

[[orders]]
name = "Find her"
who = "all"
when = { side = ["Law", "Outlaws"], standing = { name = "Lily", following = false } }
go_to = "Lily"

[[orders]]
name = "To the Hotel"
who = "Law"
go_to = "Hotel"

[[orders]]
name = "To the Hideout"
who = "Outlaws"
go_to = "Hideout"
""")
PHOTOGRAPH = tomllib.loads("""
zones = [{ name = "Studio", circle = [15, 15, 2] }]

[decks.fortune]
deal = 1

[[cards]]
name = "The photograph"
deck = "fortune"
copies = 2
worth = 0.6
then = { pick = "player", except = { tags = "leader" }, send = "Studio" }

[[house_rules]]
name = "Hold still"
on = "reached"
then = { impose = "posing" }

[conditions.posing]
forbid = ["move", "shoot", "fight", "other"]
lasts = { turns = 2 }

[[house_rules]]
name = "Not in the picture"
forbid = "shoot"
when = { target = { conditions = "posing" } }

[[house_rules]]
name = "Mind the camera"
forbid = "shoot"
when = { target = { near = { within = 3, conditions = "posing" } } }
""")
TRUCE = {"name": "Truce", "forbid": ["shoot", "fight"]}
PROVIDERS = ["no-name", "liberty", "exodus"]


def street(rules, *more_sides):
    def side(name, x, leader, hand):
        figures = [{"name": leader, "tags": "leader", "at": [x, 2]}, {"name": hand, "at": [x, 6]}]
        return {"name": name, "figures": [figure | {"weapons": "pistol"} for figure in figures]}

    sides = [side("Law", 2, "Crane", "Webb"), side("Outlaws", 28, "Red", "Sam"), *more_sides]
    peaceful = rules | {"house_rules": [*rules["house_rules"], TRUCE]}
    return peaceful | {"table": {"width": 30, "depth": 20}, "sides": sides}


@pytest.mark.parametrize("variant", PROVIDERS)
def test_the_passenger_follows_whoever_reaches_her_first_and_is_brought_home(variant, tmp_path):
    lily = {"name": "Passenger", "neutral": True, "figures": [{"name": "Lily", "at": [15, 4]}]}
    setup = load(street(PASSENGER, lily) | {"max_rounds": 40}, Rules(variant))
    match = play(setup, seed=1, record=tmp_path / "game.jsonl")
    story, game = [line.text for line in match.lines()], match.game
    (leader,) = [figure for figure in game.figures.values() if f"Lily follows {figure}." in story]
    assert story.index("Lily sets out for the Jail.") < story.index(f"Lily follows {leader}.")
    assert match.outcome.winners == (leader.side,)
    assert game.space.inside(
        game.figures["Lily"], game.state.markers[{"Law": "Hotel"}.get(leader.side, "Hideout")]
    )
    assert verify(match.record).difference is None


def test_a_real_table_is_told_where_the_passenger_goes(scene):
    rules = {"zones": [{"name": "Jail"}], "house_rules": PASSENGER["house_rules"], "table": None}
    play = scene(scenario=rules, others=[{"name": "Lily", "side": "Law"}], dice=[2, 2, 2] * 3)
    play.game.take_turn(play["Lily"])
    assert "toward the Jail" in play.text
    play.script.choices = ["Nobody", "Lily"]
    play.do("move", play.target)
    play.game.take_turn(play["Lily"])
    assert "Lily follows Bart." in play.view().describe()
    assert "toward Bart" in play.text


@pytest.mark.parametrize("variant", PROVIDERS)
def test_bots_send_each_other_s_hands_to_pose_but_never_a_leader(variant):
    match = play(load(street(PHOTOGRAPH) | {"max_rounds": 24}, Rules(variant)), seed=2)
    story = " ".join(line.text for line in match.lines())
    sent = [name for name in match.game.figures if f"{name} sets out for the Studio" in story]
    assert (sent, story.count("is no longer posing")) == (["Webb", "Sam"], 2)


def test_nobody_near_the_camera_is_shot_for_two_turns(scene):
    others = [
        {"name": "Cal", "side": "Outlaws", "at": [15, 20]},
        {"name": "Dan", "side": "Outlaws", "at": [12, 25]},
    ]
    play = scene(scenario=PHOTOGRAPH, others=others, choices=["Bart"], dice=[1, 1, 2])

    def targets():
        return {offer.attack.target.name for offer in play.game.offers(play.attacker) if offer.attack}

    play.do("The photograph")
    play.game.take_turn(play.target)
    play["Cal"].at = (17, 16)
    for _ in range(2):
        assert targets() == {"Dan"}
        play.game.take_turn(play.target)
    assert targets() == {"Bart", "Cal", "Dan"}
