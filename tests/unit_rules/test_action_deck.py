from collections import Counter

import pytest

from sixgun.api import Rules, load
from sixgun.core import BROKEN, KNOCKED_OUT, Acted, FuseEnded, InputError, RoundEnded, TurnStarted
from sixgun.plugins.unit_rules.action_deck import Cards

pytestmark = pytest.mark.rule("UN-20")

LAW_FIRST = ["5", "1"]
NORTH, FAR_NORTH = ("move", (10, 20)), ("move", (10, 36))
CAL = {"name": "Cal", "side": "Law", "at": [10, 10]}
DAN = {"name": "Dan", "side": "Law", "at": [10, 6]}


def turns(s):
    return [event.figure.name for event in s.events if isinstance(event, TurnStarted)]


def actions(s):
    return [event.offer.name for event in s.events if isinstance(event, Acted)]


def last_options(s):
    return [option.name for option in s.script.asked[-1].options]


def test_the_deck_has_54_cards_from_1_to_5(scene):
    cards = scene("exodus").game.part(Cards).deck.cards
    assert Counter(cards) == {"1": 6, "2": 12, "3": 18, "4": 12, "5": 6}


def test_the_highest_draw_goes_first_and_ties_draw_again(scene):
    s = scene("exodus", cards=["3", "3", "2", "4"])
    s.step(2)
    assert turns(s) == ["Bart"]


def test_sides_alternate_until_nobody_is_left_to_activate(scene):
    s = scene("exodus", others=[CAL, DAN], cards=LAW_FIRST, choices=["Cal"])
    s.step(4)
    assert not any(isinstance(event, RoundEnded) for event in s.events)
    s.step()
    assert turns(s) == ["Cal", "Bart", "Abe", "Dan"]
    assert isinstance(s.events[-1], RoundEnded)


def test_each_round_has_its_own_draw(scene):
    s = scene("exodus", cards=[*LAW_FIRST, "3", "3", "1", "2"])
    s.step(5)
    assert turns(s) == ["Abe", "Bart", "Bart"]


@pytest.mark.parametrize(("who", "card", "taken"), [("gunman", 1, 1), ("gunman", 5, 2), ("shootist", 5, 3)])
def test_a_figure_spends_the_card_up_to_its_limit(scene, who, card, taken):
    choices = [NORTH, "shoot", "shake-off"][:taken]
    s = scene("exodus", attacker=f"{who} pistol", cards=[*LAW_FIRST, str(card)], choices=choices)
    s.script.dice += [1] * (taken > 1)
    s.attacker.conditions.append("disordered")
    s.step(2)
    assert len(actions(s)) == len(s.script.asked) == taken


def test_a_second_shot_of_any_sort_costs_two(scene):
    s = scene("exodus", cards=[*LAW_FIRST, "2"], choices=["shoot"], dice=[1])
    s.step(2)
    assert last_options(s) == ["pass", "move"]
    s = scene("exodus", attacker="pistol limit=4", cards=[*LAW_FIRST, "4"], dice=[1, 1, 1])
    s.script.choices += ["shoot", "fan"]
    s.step(2)
    assert "with 1 point?" in s.script.asked[-1].prompt


def test_another_action_costs_two_only_if_it_is_the_very_same(scene, plugin):
    source = """
    @hookimpl
    def offers(turn):
        return [Offer(n, n, figure=turn.figure, perform=lambda game, offer: None) for n in ("sing", "spit")]
    """
    s = scene("exodus", plugins=[plugin("habits", source)], cards=[*LAW_FIRST, "2"], choices=["sing"])
    s.step(2)
    assert "spit" in last_options(s)
    assert "sing" not in last_options(s)


@pytest.mark.parametrize(("who", "inches"), [("citizen", 4), ("gunman", 5), ("gunman quick=7", 7)])
def test_a_move_is_its_quick_in_inches(scene, who, inches):
    s = scene("exodus", attacker=who)
    s.do("move", at=FAR_NORTH[1])
    assert s.attacker.at == (10, 18 + inches)


def test_pass_ends_the_activation(scene):
    s = scene("exodus", cards=[*LAW_FIRST, "2"], choices=["pass"])
    s.step(2)
    assert len(s.script.asked) == 1


@pytest.mark.parametrize(
    ("keys", "prompt"), [("unpaid=True", "Abe do, with 3 points"), ("tags=('whole-turn',)", "Bart do")]
)
def test_an_unpaid_action_costs_nothing_and_a_whole_turn_everything(scene, plugin, keys, prompt):
    source = f"""
    @hookimpl
    def offers(turn):
        return [Offer("sing", "Sing", figure=turn.figure, perform=lambda game, offer: None, {keys})]
    """
    s = scene("exodus", plugins=[plugin("song", source)], attacker="shootist", cards=[*LAW_FIRST, "3"])
    s.script.choices.append("sing")
    s.step(3)
    assert prompt in s.script.asked[1].prompt


def test_a_free_turn_or_a_reaction_within_an_activation_is_not_charged(scene, plugin):
    source = """
    @hookimpl
    def reactions(game, window):
        if window.when is When.AFTER_MOVE and not game.state.first_shot:
            return game.offers(window.figure, only=Kind.SHOOT)
    @on(Attacked)
    def again(game, event):
        if game.depth == 1:
            game.free_turn(event.attack.attacker)
    """
    s = scene("exodus", plugins=[plugin("hasty", source)], cards=[*LAW_FIRST, "2"], dice=[1, 1, 1])
    s.script.choices += [NORTH, "shoot", "shoot", "shoot"]
    s.step(2)
    assert actions(s) == ["shoot", "shoot", "move", "shoot"]


def test_a_broken_figure_need_not_surrender_to_use_up_its_last_point(scene):
    s = scene("exodus", others=[CAL], cards=[*LAW_FIRST, "2"], choices=["Abe", "run"])
    s.attacker.conditions.append(BROKEN)
    s.step(2)
    assert last_options(s) == ["pass", "surrender"]
    stop, surrender = map(s.view().worth, s.script.asked[-1].options)
    assert stop > surrender


def test_a_knocked_out_figure_spends_its_activation_trying_to_come_round(scene):
    s = scene("exodus", others=[CAL], cards=LAW_FIRST, choices=["Abe"], dice=[6])
    s.attacker.conditions.append(KNOCKED_OUT)
    s.step(2)
    assert (s.attacker.awake, s.attacker.acted, actions(s)) == (True, True, [])


def test_an_empty_deck_is_reshuffled(scene):
    s = scene("exodus", options={"action-deck": {"cards": [1, 1]}}, cards=["2", "1", "2"])
    s.step(2)
    cards = s.game.part(Cards)
    assert (cards.deck.cards, cards.deck.discards, cards.faults(s.game)) == (["1"], ["2"], [])
    cards.deck.cards.clear()
    assert cards.faults(s.game)


def test_a_fuse_burns_after_each_activation(scene):
    s = scene("exodus", cards=[*LAW_FIRST, "3", "burns on", "3", "ends"])
    s.game.light_fuse("stick")
    s.step(2)
    assert s.game.state.fuses
    s.step()
    assert any(isinstance(event, FuseEnded) for event in s.events)


@pytest.mark.parametrize("cards", [[], [54], [0, 9], [-1, 2, 2], [1] * 21, [10**6, 1]])
def test_a_deck_that_could_not_be_played_is_refused(cards):
    with pytest.raises(InputError, match="cards"):
        load("main-street", Rules("exodus", options={"action-deck": {"cards": cards}}))
