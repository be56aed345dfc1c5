"""What a bot is told about its hand: which card to bid, and what a move would leave."""

import pytest

from sixgun.bots import Tactician


@pytest.mark.parametrize(("inches", "kept"), [(20, True), (5, False)])
def test_a_bot_keeps_its_only_club_from_the_bid_if_it_must_move_to_shoot(dealt, inches, kept):
    s, played = (dealt("9C 8S 9S 10S 10D", "2C", range=inches) for _ in range(2))
    played.game.state.first_shot = True
    played.step()
    bid = played.script.asked[0]
    assert (bid.options[Tactician(0).decide(s.view(), bid).option].value != "9C blue") is kept


@pytest.mark.parametrize(("left", "shots"), [("9C 8S 9D 2H", 2), ("9C 2H", 0), ("8S 9S", 1)])
def test_a_move_is_tagged_once_for_each_shot_that_it_leaves(dealt, left, shots):
    s = dealt(f"AC {left}", "2C", choices=["ace"])
    s.step()
    assert s.offer("move").tags.count("shot-to-spare") == shots


@pytest.mark.parametrize(
    ("left", "their_bid", "tagged"), [("9H", "2C", True), ("9H 5C", "2C", False), ("9H", "AH", False)]
)
def test_a_move_spends_a_save_if_a_heart_pays_and_the_enemy_has_yet_to_go(dealt, left, their_bid, tagged):
    s = dealt(f"KC {left}", their_bid, choices=["king"])
    s.step()
    assert ("spends-a-save" in s.offer("move").tags) is tagged
