import pytest

from sixgun.api import Rules, load
from sixgun.bots import Tactician
from sixgun.core import BROKEN, DEAD, Attacked, Decision, InputError
from sixgun.testing import inspect_game

pytestmark = pytest.mark.rule("TF-1")

MISS = [2, 2, 2]


def shots(s):
    return [(e.attack.attacker.name, e.attack.target.name) for e in s.events if isinstance(e, Attacked)]


def tactician_takes(s):
    offers = s.game.offers(s.attacker)
    return offers[Tactician(1).decide(s.view(), Decision("Law", "", offers)).option]


def test_bystanders_do_not_hold_up_the_ending(town):
    s = town("rifle", cards=["Joker"])
    s.game.impose(s.target, DEAD, because=None)
    s.step()
    assert s.game.state.outcome.winners == ("Law",)


def test_they_have_no_card_and_no_hand(town):
    assert not [card for card in town().game.state.turn_deck.cards if "Pans" in card]
    dealt = town(variant="liberty").text
    assert "Dealt to Law" in dealt
    assert "Dealt to Town" not in dealt


def test_a_free_turn_asks_nobody(town):
    s = town("rifle")
    s.game.free_turn(s["Pans"])
    assert s.script.asked == []


def test_a_game_master_is_asked_and_the_card_is_his_default(town):
    s = town(folk={"game_master": True}, dice=MISS, cards=["5H"], choices=["Run away"])
    s.do("deliberate")
    (asked,) = s.script.asked
    assert (asked.side, asked.options[0].name) == (None, "stands")
    assert s["Pans"].at == (10, 27)


def test_a_player_may_shoot_at_one(town):
    s = town(dice=MISS, cards=["5H"], choices=["deliberate"])
    s.do("Shoot at Pans")
    assert shots(s) == [("Abe", "Pans")]


def test_one_out_of_reach_is_not_offered(town):
    assert "attack-bystander" not in town(pans={"at": [40, 30]}).offered()


def test_under_liberty_it_costs_one_card(town):
    s = town(variant="liberty")
    hand = next(part for part in s.game._parts.values() if hasattr(part, "hands")).hands["Law"]
    before = len(hand)
    s.script.dice = [1] * 20
    s.do("Shoot at Pans")
    s.script.dice = []
    assert (shots(s)[0], len(hand)) == (("Abe", "Pans"), before - 1)


def test_the_tactician_shoots_only_at_one_that_has_turned_on_its_side(town):
    s = town("pistol", range=30, dice=[*MISS, *MISS], cards=["5S"], choices=["deliberate"])
    assert tactician_takes(s).name != "attack-bystander"
    s.do("Shoot at Pans")
    assert shots(s)[-1] == ("Pans", "Abe")
    assert tactician_takes(s).label == "Shoot at Pans, a bystander"


def test_a_broken_one_runs_whatever_it_draws(town):
    s = town("pistol", dice=MISS, cards=["5S"])
    s.game.impose(s["Pans"], BROKEN, because=None)
    s.do("deliberate")
    assert s["Pans"].at == (10, 27)


def test_they_need_a_side_of_their_own(town):
    with pytest.raises(InputError, match="a side of their own"):
        town(pans={"side": "Law"})


def test_they_are_no_opponent(scene):
    with pytest.raises(InputError, match="two opposed sides"):
        scene(add=["townsfolk"], target={"bystanders": True})


def test_without_the_plugin_they_are_left_out_with_a_note():
    setup = load("gold-train", Rules(drop=["townsfolk"]))
    assert [note for note in setup.notes if "townsfolk is not in play: Pans, Sourdough" in note]


@pytest.mark.parametrize("style", ["cards", "crowds"])
@pytest.mark.parametrize("variant", ["no-name", "liberty", "exodus"])
def test_a_whole_game_passes_inspection(variant, style):
    setup = load("gold-train", Rules(variant, options={"townsfolk": {"style": style}}))
    assert "Miners" not in inspect_game(setup, 2, restore=True).winners
