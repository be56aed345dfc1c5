import pytest

from sixgun.api import Rules, load
from sixgun.api._internal import bot_game
from sixgun.bots import Tactician
from sixgun.core import Option, Severity, Wound


def played(scenario, rules, games):
    setup = load(scenario, rules)
    for seed in range(games):
        game, events = bot_game(setup, seed), []
        game.listener = events.append
        yield game.run(), events


@pytest.mark.parametrize(
    ("abe", "bart", "keen"), [("shootist", "gunman", True), ("gunman", "shootist", False)]
)
def test_a_challenge_is_worth_making_only_with_the_edge(scene, abe, bart, keen):
    s = scene(add=["duels"], attacker=f"{abe} pistol", target=f"{bart} pistol")
    assert (s.view().worth(s.offer("challenge")) > 0) is keen


def test_a_bot_refuses_when_it_is_suicide(scene):
    s = scene(add=["duels"], attacker="legend pistol", target="citizen pistol")
    s.target.wounds.append(Wound(Severity.SERIOUS, "chest"))
    s.game.decide = lambda game, decision: Tactician(1).decide(s.view(decision.side), decision)
    s.do("challenge")
    assert "backs down" in s.text
    assert s.view().worth(Option("challenge", "Challenge", s.attacker, s.target)) < 0


def test_a_duel_decides_most_games_of_the_duel_and_each_side_wins_some():
    games = list(played("duel", Rules(), 40))
    decided = [
        [e.figure.side for e in events if e.type == "duel-won"][-1:] == [o.winner] for o, events in games
    ]
    assert sum(decided) > 20
    assert {"Law", "Outlaws"} <= {outcome.winner for outcome, _ in games}


def test_a_gunfight_has_some_duels_but_is_not_made_of_them():
    events = [e for _, told in played("main-street", Rules(add=["duels"]), 8) for e in told]
    draws = sum(e.type == "roll" and e.roll.name == "draw" for e in events)
    assert 0 < draws < sum(e.type == "attack" for e in events) / 3
