"""What screens are told of the objectives, and that a game which is won asks nothing more."""

import tomllib

from sixgun.api import Answer, Rules, load, start
from sixgun.api._internal import figure_labels
from sixgun.core import Severity
from sixgun.web._map.stakes import stakes_of

SECRET = """
objectives = [
  { name = "Clean up", side = "Law", put_down = { side = "Outlaws" }, count = 2, wins = true, secret = true },
  { name = "Bounty", put_down = "Bart", points = 3 },
]
"""
TRAIN = """
table = { width = 12, depth = 12 }
zones = [{ name = "Train", rect = [0, 0, 4, 4], opens = { round = 2 } }]
tokens = [{ name = "Gold", carried_by = "Abe" }]
objectives = [{ carry = "Gold", to = "Train", wins = true }]
sides = [
  { name = "Law", figures = [{ name = "Abe", at = [2, 2] }, { name = "Cal", at = [2, 9] }] },
  { name = "Outlaws", figures = [{ name = "Bart", at = [10, 10] }] },
]
"""


def aims(game, *onlookers):
    return [(aim["name"], aim["status"]) for aim in stakes_of(game, onlookers)["aims"]]


def test_stakes__reach_only_the_sides_that_may_know(staged, plugin):
    source = "@hookimpl\ndef stakes():\n    yield Stake('Dawn', 'It ends at dawn.', 'soon', seen_by=('Law',))"
    game = staged("", plugins=[plugin("dawn", source)]).game
    assert (aims(game, "Law"), aims(game, "Outlaws")) == ([("Dawn", "soon")], [])


def test_label_figure__is_shown_where_all_who_look_are_given_it(staged, plugin):
    source = "@hookimpl\ndef label_figure(view, figure):\n    return ['Wanted', f'Seen by {view.side}']"
    play = staged("", plugins=[plugin("posters", source)])
    views, abe = [play.view("Law"), play.view("Outlaws")], play.game.figures["Abe"]
    assert (figure_labels(abe, views[:1]), figure_labels(abe, views)) == (
        ["Wanted", "Seen by Law"],
        ["Wanted"],
    )


def test_a_secret_objective_is_for_its_side_alone_and_the_score_is_for_all(staged):
    play = staged(SECRET)
    assert stakes_of(play.game, ["Law"])["score"] == []
    play.hit(severity=Severity.DEAD)
    bounty = ("Bounty", "+3 for Law")
    assert aims(play.game, "Law") == aims(play.game) == [("Clean up", "1 of 2"), bounty]
    assert aims(play.game, "Outlaws") == aims(play.game, "Law", "Outlaws") == [bounty]
    score = stakes_of(play.game, ["Outlaws"])["score"]
    assert score == [{"side": "Law", "points": 3}, {"side": "Outlaws", "points": 0}]
    play.game.state.switched_off.append("Bounty")
    assert aims(play.game, "Outlaws") == []


def test_a_tokens_bearer_is_named_only_to_the_sides_that_see_him(staged, plugin):
    source = "@hookimpl\ndef conceals(figure):\n    return figure.name == 'Abe'"
    game = staged("tokens = [{ name = 'Gold', carried_by = 'Abe' }]", plugins=[plugin("fog", source)]).game
    assert [aim["bearer"] for aim in stakes_of(game, ["Law"])["aims"]] == ["Abe"]
    assert aims(game, "Outlaws") == []


def test_nobody_is_asked_once_the_start_of_a_round_has_won_the_game():
    match = start(load(tomllib.loads(TRAIN), Rules("liberty-2013")), seed=1, humans=["Law", "Outlaws"])
    while match.advance():
        assert match.game.state.round == 1
        match.answer(Answer())
    assert match.outcome.winners == ("Law",)
    assert "Over to" not in " ".join(line.text for line in match.lines()).partition("Round 2.")[2]


def test_nobody_is_asked_once_a_move_has_won_the_game():
    scenario = tomllib.loads(TRAIN.replace(", opens = { round = 2 }", "").replace("[2, 2]", "[4.5, 2]"))
    match = start(load(scenario, Rules("liberty-2013")), seed=1, humans=["Law", "Outlaws"])
    while decision := match.advance():
        assert not match.game.state.declared
        keys = [option.key for option in decision.options]
        match.answer(Answer(keys.index("move|Abe"), (3, 2)) if "move|Abe" in keys else Answer())
    assert match.outcome.winners == ("Law",)
