"""Liberty's providers beside those of other games, and whole games."""

import itertools

import pytest

from sixgun.api import Rules, load
from sixgun.api._internal import Seeded
from sixgun.bots import Tactician
from sixgun.core import Acted, Attacked, Rolled, View
from sixgun.plugins.liberty.deck import DeckOptions, Hands


def loaded_dice(s):
    """Every die shows 3, however many are thrown."""
    s.script.throw = lambda request: (3,) * request.dice


def shot_modifiers(s):
    (roll,) = [e.roll for e in s.events if isinstance(e, Rolled) and e.roll.name == "shoot"]
    return roll.modifiers


@pytest.mark.rule("LI-15")
def test_under_another_attack_provider_the_card_only_buys_the_attack(dealt):
    s = dealt("2S", "AH", add=["no-name-shooting"])
    loaded_dice(s)
    s.do("blaze")
    assert (s.held("Law"), s.held("Outlaws")) == ([], ["AH"])
    assert "blaze" not in s.offered()
    assert not s.game.part(Hands).payments


@pytest.mark.rule("LI-14")
def test_overwatch_has_the_other_providers_range(dealt):
    s = dealt("10C", "9S", add=["no-name-shooting"], range=17, choices=["Blaze away at Abe (overwatch"])
    loaded_dice(s)
    s.do("move", at=(12, 18))
    assert [e.attack.situation.range for e in s.events if isinstance(e, Attacked)] == [17]
    assert ("LI-14", -2) in [(modifier.rule, modifier.steps) for modifier in shot_modifiers(s)]


@pytest.mark.rule("LI-13")
def test_a_paused_shot_is_not_penalised_again_for_moving(dealt):
    cliff = [{"kind": "cliff", "rect": [12, 16, 1, 4]}]
    choices = ["ten", "No more", "Blaze away at Bart (pausing"]
    s = dealt("10C 9S", add=["no-name-shooting"], terrain=cliff, choices=choices)
    loaded_dice(s)
    s.do("move", at=(10, 28))
    assert ("LI-13", -2) in [(modifier.rule, modifier.steps) for modifier in shot_modifiers(s)]
    assert not any("moving" in modifier.tags for modifier in shot_modifiers(s))


@pytest.mark.rule("LI-4")
@pytest.mark.parametrize("variant", ["liberty", "liberty-2013"])
@pytest.mark.parametrize(
    "add", [[], ["fate-deck"], ["no-name-shooting"], ["no-name-wounds", "no-name-nerve"]]
)
def test_bots_finish_a_game_and_no_card_is_ever_lost(variant, add):
    sides = [
        {
            "name": side,
            "figures": [{"name": f"{side} {y}", "at": [x, y], "weapons": "pistol"} for y in (8, 11)],
        }
        for side, x in (("Law", 2), ("Outlaws", 28))
    ]
    setup = load({"table": {"width": 30, "depth": 20}, "sides": sides}, Rules(variant, add=add))
    bot = Tactician(1)
    game = setup.game(Seeded(1), lambda game, decision: bot.decide(View(game, decision.side), decision))

    def count_the_cards(event=None):
        if event is None or isinstance(event, Acted):
            part = game.part(Hands)
            cards = itertools.chain(part.deck.cards, part.deck.discards, *part.hands.values())
            assert sorted(cards) == sorted(game.options(DeckOptions).pack)

    game.listener = count_the_cards
    while game.state.outcome is None:
        game.step()
        game.restore(game.save())
        count_the_cards()
    assert game.state.outcome.winner
