"""A card sends a figure to a spot for two turns; nobody near it can be shot; leaders are immune."""

import pytest

from .shipped import rules_of

OTHERS = [
    {"name": "Cal", "side": "Outlaws", "at": [18, 13]},
    {"name": "Dan", "side": "Outlaws", "at": [12, 25], "tags": "leader"},
]
"""Cal is 3" from the camera, and Dan far from it."""


@pytest.fixture
def sent(house):
    """Abe has played the card on Bart."""
    play = house(rules_of("the-photograph"), others=OTHERS, choices=["Bart"])
    play.do("The photograph")
    return play


def targets(play):
    return {offer.attack.target.name for offer in play.game.offers(play.attacker) if offer.attack}


def test_anyone_but_a_leader_may_be_sent(sent):
    assert [option.label for option in sent.script.asked[-1].options] == ["Abe", "Bart", "Cal"]


def test_he_walks_to_the_camera_and_for_two_turns_he_poses_and_nobody_near_is_shot(sent):
    assert targets(sent) == {"Bart", "Cal", "Dan"}
    sent.script.dice = [2, 2, 2]
    sent.game.take_turn(sent.target)
    assert sent.game.space.inside(sent.target, sent.game.state.markers["Camera"])
    for _ in range(2):
        assert (targets(sent), sent.offered(sent.target)) == ({"Dan"}, ["pass"])
        sent.game.take_turn(sent.target)
    assert targets(sent) == {"Bart", "Cal", "Dan"}
