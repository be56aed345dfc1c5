"""Where critters meet other rules."""

import pytest

from sixgun.core import KNOCKED_DOWN, InputError


@pytest.mark.rule("CR-5")
def test_getting_up_is_a_critter_s_turn_for_the_round_under_liberty(scene):
    game = scene("liberty", add=["critters"], attacker={"critter": "grizzly"})
    game.game.impose(game.attacker, KNOCKED_DOWN, because=None)
    game.do("get-up")
    assert game.attacker.standing
    assert game.offered() == ["pass"]


def test_a_critter_cannot_carry_dynamite(scene):
    with pytest.raises(InputError, match="dynamite: only a human"):
        scene(add=["critters", "dynamite"], attacker={"critter": "grizzly", "dynamite": 2})
