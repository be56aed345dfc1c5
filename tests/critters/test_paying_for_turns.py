"""What a critter's turn costs where cards or action points buy actions."""

import pytest

from sixgun.core import KNOCKED_DOWN, KNOCKED_OUT, Acted, RoundStarted

pytestmark = pytest.mark.rule("CR-2")

BOTH = ["critter-turn", "critter-quiet-turn"]


def test_under_liberty_one_card_buys_the_turn_and_strikes_the_blow(wild, turn, deal):
    game = wild(range=1.2, variant="liberty", dice=[1])
    part = deal(game, Law=["spades"], Outlaws=[])
    spade = part.hands["Law"][0]
    turn(game, "attack")
    assert (part.deck.discards, len(game.target.wounds)) == ([spade], 1)


@pytest.mark.parametrize("variant", ["liberty", "liberty-2013"])
@pytest.mark.parametrize(("suit", "attacks"), [("spades", 1), ("diamonds", 1), ("clubs", 0), ("hearts", 0)])
def test_a_card_for_shooting_or_for_fighting_buys_an_attack(wild, deal, variant, suit, attacks):
    game = wild(range=1.2, variant=variant)
    deal(game, Law=[suit])
    assert game.offered().count("critter-turn") == attacks


def test_a_man_still_cannot_brawl_with_a_spade_in_2013(wild, deal):
    game = wild("knife", "grizzly", range=1.2, variant="liberty-2013")
    deal(game, Law=["spades"])
    assert "fight" not in game.offered()


@pytest.mark.parametrize(("numbers", "turns"), [({}, 2), ({"turns_a_round": 1}, 1)])
def test_cards_buy_two_turns_a_round(wild, deal, numbers, turns):
    game = wild(variant="liberty", numbers=numbers)
    for _ in range(turns):
        deal(game, Law=["spades", "clubs"])
        assert game.offered() == ["pass", *BOTH]
        game.do("critter-quiet-turn")
    deal(game, Law=["spades", "clubs"])
    assert game.offered() == ["pass"]
    game.game.emit(RoundStarted(2))
    deal(game, Law=["spades", "clubs"])
    assert game.offered() == ["pass", *BOTH]


def test_a_free_turn_is_neither_counted_nor_refused(wild):
    game = wild(numbers={"turns_a_round": 1})
    game.do("critter-turn", free=True)
    game.do("critter-turn")
    assert game.offered() == ["pass"]
    assert [offer.name for offer in game.game.offers(game.attacker, free=True)] == ["pass", *BOTH]


@pytest.mark.rule("CR-5")
def test_getting_up_counts_as_a_turn(wild, deal):
    game = wild(variant="liberty")
    deal(game, Law=["clubs"] * 3)
    game.game.impose(game.attacker, KNOCKED_DOWN, because=None)
    game.do("get-up")
    game.do("critter-quiet-turn")
    assert game.offered() == ["pass"]


def test_a_card_s_inches_are_not_told_since_the_critter_goes_its_own_distance(wild, deal):
    game = wild(variant="liberty")
    deal(game, Law=["hearts"])
    game.do("critter-quiet-turn")
    assert "of hearts for Abe.\n" in game.text


@pytest.mark.parametrize(("points", "turns"), [("1", 1), ("2", 2), ("5", 2)])
def test_action_points_buy_a_turn_as_a_move_and_another_as_a_blow(wild, points, turns):
    choices = ["critter-quiet-turn", "critter-turn"][:turns]
    game = wild({"critter": "grizzly", "limit": 5}, variant="exodus", cards=[points], choices=choices)
    game.game.activate_early(game.attacker)
    assert [event.offer.name for event in game.events if isinstance(event, Acted)] == choices


@pytest.mark.rule("CR-10")
def test_a_herd_s_second_turn_gives_a_stunned_animal_no_second_roll_to_come_round(wild):
    steer = {"critter": "longhorn", "herd": "red"}
    game = wild(steer, others=[steer | {"name": "Blue", "side": "Law", "at": [10, 22]}], dice=[1])
    game.game.impose(game["Blue"], KNOCKED_OUT, because=None)
    game.do("critter-quiet-turn")
    game.do("critter-turn")
    assert game.text.count("still out cold") == 1


@pytest.mark.parametrize(("inches", "wanted"), [(1, ["critter-turn"]), (9, [])])
def test_a_bot_buys_a_snake_a_second_turn_only_to_bite(wild, inches, wanted):
    game = wild("rattlesnake", range=inches)
    game.do("critter-quiet-turn")
    assert [name for name in BOTH if game.view().worth(game.offer(name)) > 0] == wanted
