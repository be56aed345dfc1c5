"""The Fate Deck: its cards, action cards, the Joker, and deployment."""

import math
from collections import Counter

import pytest

from sixgun.core import (
    DAZED,
    DEAD,
    FLED,
    KNOCKED_DOWN,
    KNOCKED_OUT,
    SURRENDERED,
    WAITING,
    CardTurned,
    FuseEnded,
    InputError,
    RoundEnded,
    TurnStarted,
    When,
)

rule = pytest.mark.rule

CAL = {"name": "Cal", "side": "Law", "at": [10, 24], "words": "pistol"}
DAN = {"name": "Dan", "side": "Outlaws", "at": [20, 24], "words": "pistol"}
ACTION_CARDS = [f"the {name} action card" for name in ("Citizen", "Gunman", "Shootist", "Legend")]


def deck(**options):
    return {"fate-deck": options}


def all_cards(s):
    return Counter(s.game.state.turn_deck.cards + s.game.state.turn_deck.discards)


def turns(s):
    return [f"{e.figure}{' free' * e.free}" for e in s.events if isinstance(e, TurnStarted)]


def turn_up(s, *cards, choices=()):
    s.script.cards += cards
    s.script.choices += choices
    s.step(len(cards))


def holding(scene, *cards, **details):
    """A scene in which these cards have come up, and everyone has passed."""
    s = scene(**details)
    turn_up(s, *cards)
    s.events.clear()
    s.script.asked.clear()
    return s


def reactions(s, when=When.AFTER_TURN, figure=None):
    s.script.asked.clear()
    s.game.window(when, figure or s.target)
    return [option for decision in s.script.asked for option in decision.options[1:]]


@rule("NN-1")
def test_the_deck_has_a_card_a_figure_four_action_cards_and_a_joker(scene):
    assert all_cards(scene()) == Counter(["Abe's card", "Bart's card", *ACTION_CARDS, "the Joker"])


@rule("NN-1")
def test_options_add_cards_sets_and_jokers(scene):
    s = scene(options=deck(cards_per_figure=2, action_card_sets=3, jokers=4, action_cards=["Legend"]))
    assert all_cards(s) == {"Abe's card": 2, "Bart's card": 2, "the Legend action card": 3, "the Joker": 4}


@rule("NN-1")
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"cards_per_figure": 0}, "cards_per_figure"),
        ({"jokers": -1}, "jokers"),
        ({"action_card_sets": 10**6}, "action_card_sets"),
        ({"reshuffle_on_joker": 2}, "'jokers' is only 1"),
        ({"action_cards": ["gunmen"]}, "did you mean 'gunman'"),
        ({"move_dice": 0}, "move_dice"),
        ({"detour": 0.5}, "detour"),
    ],
)
def test_senseless_options_are_refused(scene, options, cause):
    with pytest.raises(InputError, match=cause):
        scene(options=deck(**options))


@rule("NN-2")
def test_a_figures_card_gives_one_action_and_is_discarded(scene):
    s = scene()
    turn_up(s, "Bart")
    assert s.text.endswith("The deck turns up Bart.\nHe waits.")
    assert turns(s) == ["Bart"]
    assert s.game.state.turn_deck.discards == ["Bart's card"]
    assert "Bart's card" not in s.game.state.turn_deck.cards


@rule("NN-2")
@pytest.mark.parametrize("fate", [DEAD, FLED, SURRENDERED])
def test_the_cards_of_those_who_have_left_leave_the_deck(scene, fate):
    s = holding(scene, "Dan", others=[DAN], options=deck(cards_per_figure=2), drop=["no-name-nerve"])
    s.game.impose(s["Dan"], fate, because=None)
    turn_up(s, "Abe")
    assert "Dan's card" not in all_cards(s)


@rule("NN-2")
def test_a_figure_that_arrives_gains_a_card(scene):
    s = scene(others=[DAN])
    s.game.impose(s["Dan"], WAITING, because=None)
    turn_up(s, "Abe")
    assert "Dan's card" not in all_cards(s)
    s.game.clear(s["Dan"], WAITING, because=None)
    turn_up(s, "Dan")
    assert turns(s) == ["Abe", "Dan"]


@rule("NN-2")
def test_a_turn_taken_early_skips_one_card(scene):
    s = scene(options=deck(cards_per_figure=2))
    s.attacker.used.append("turn")
    turn_up(s, "Abe", "Bart", "Abe")
    assert turns(s) == ["Bart", "Abe"]


@rule("NN-2")
def test_a_figure_named_the_joker_does_not_end_the_round(scene):
    s = scene(others=[{**CAL, "name": "the Joker"}])
    turn_up(s, "the Joker's card")
    assert turns(s) == ["the Joker"]
    assert s.game.state.in_round
    assert "the Joker's own card" in s.text


@rule("NN-1")
def test_another_plugins_card_is_announced_and_discarded(scene):
    s = scene()
    s.game.state.turn_deck.cards.append("the preacher's card")
    turn_up(s, "preacher")
    assert [e.card for e in s.events if isinstance(e, CardTurned)] == ["the preacher's card"]
    assert s.game.state.turn_deck.discards == ["the preacher's card"]


@rule("CO-12")
def test_fuses_burn_with_every_card(scene):
    s = scene(cards=["Abe", "burns on", "Legend", "ends"])
    s.game.light_fuse("a stick")
    s.step(2)
    assert isinstance(s.events[-1], FuseEnded)


@rule("NN-3")
def test_an_action_card_lies_face_up_until_its_class_or_better_comes_up(scene):
    s = holding(scene, "Shootist", "Abe", target="legend pistol")
    assert s.view().describe() == ["Face up: the Shootist action card."]
    turn_up(s, "Bart")
    assert s.view().describe() == ["Held by Outlaws: the Shootist action card."]


@rule("NN-3")
def test_one_figure_claims_several(scene):
    s = holding(scene, "Gunman", "Legend", "Citizen", "Abe")
    assert "He claims the Citizen and Gunman action cards." in s.text
    assert s.view().describe()[-1] == "Face up: the Legend action card."


@rule("NN-3", "CO-24")
def test_a_knocked_out_figure_claims_nothing(scene):
    s = scene(dice=[1], others=[CAL], drop=["no-name-nerve"])
    s.game.impose(s.attacker, KNOCKED_OUT, because=None)
    turn_up(s, "Gunman", "Abe")
    assert s.view().describe() == ["Face up: the Gunman action card."]


@rule("NN-4")
def test_a_card_buys_a_free_turn_for_any_figure_of_the_side_and_is_spent(scene):
    s = holding(scene, "Gunman", "Abe", others=[CAL])
    turn_up(s, "Bart", choices=["card for Cal"])
    assert turns(s) == ["Bart", "Cal free"]
    assert "the Gunman action card" in s.game.state.turn_deck.discards
    assert reactions(s) == []


@rule("NN-4")
def test_each_able_figure_is_offered_the_cheapest_card_if_its_class_will_do(scene):
    others = [{**CAL, "words": "citizen"}, {**CAL, "name": "Eli", "at": [10, 30], "words": "legend"}]
    s = holding(scene, "Legend", "Gunman", "Abe", attacker="legend", others=others)
    s.game.impose(s["Eli"], DAZED, because=None)
    assert [option.label for option in reactions(s)] == ["Play the Gunman action card for Abe"]


@rule("NN-4", "CO-13")
def test_a_card_can_be_played_in_every_window(scene):
    s = holding(scene, "Gunman", "Abe", dice=[2, 2, 2])  # two to move; one to shoot: 2 at 2", moving -1
    turn_up(s, "Bart", choices=[("move-and-fire", (12, 18)), "deliberate"])
    assert {decision.window.when for decision in s.script.asked if decision.window} == set(When)


@rule("NN-4")
def test_a_card_interrupts_a_move_halfway(scene):
    s = holding(scene, "Gunman", "Abe", dice=[4, 3, 3])
    seen = []
    s.game.listener = lambda e: isinstance(e, TurnStarted) and e.free and seen.append(s.target.at)
    turn_up(s, "Bart", choices=[("move", (23, 18)), "action-card"])
    assert seen == [(19, 18)]
    assert s.target.at == (23, 18)


@rule("NN-4")
def test_a_move_does_not_pause_for_the_movers_own_side(scene):
    s = holding(scene, "Gunman", "Abe", others=[CAL], dice=[4, 3, 3])
    s.do("move", at=(10, 10))
    windows = [decision.window.when for decision in s.script.asked if decision.window]
    assert When.AFTER_MOVE in windows
    assert When.ALONG_MOVE not in windows


@rule("NN-4")
def test_nobody_interrupts_his_own_action(scene):
    s = holding(scene, "Gunman", "Abe", others=[CAL])
    assert [option.figure.name for option in reactions(s, When.ATTACK_DECLARED, s.attacker)] == ["Cal"]


@rule("NN-4")
def test_of_cards_played_at_once_the_highest_has_its_whole_turn_first(scene):
    s = holding(scene, "Gunman", "Abe", "Legend", "Bart", target="legend pistol")
    s.script.choices += ["for Abe", "for Bart"]
    s.game.window(When.AFTER_TURN, s.target)
    assert turns(s) == ["Bart free", "Abe free"]
    assert [decision.side for decision in s.script.asked] == ["Law", "Outlaws", "Outlaws", "Law"]


@rule("NN-4")
def test_a_higher_card_breaks_into_the_turn_of_a_lower(scene):
    s = holding(scene, "Gunman", "Abe", "Legend", "Bart", target="legend pistol")
    s.script.choices += ["for Abe", "decline", "for Bart"]
    s.game.window(When.AFTER_TURN, s.target)
    assert s.text.endswith("Bart plays the Legend action card.\nHe waits.\nAbe waits.")


@rule("NN-4")
def test_one_card_never_buys_two_turns(scene):
    s = holding(scene, "Gunman", "Abe", "Gunman", "Bart", options=deck(action_card_sets=2))
    s.script.cards.append("Law")
    s.script.choices += ["for Abe", "for Bart", "for Bart"]
    s.game.window(When.AFTER_TURN, s.target)
    assert turns(s) == ["Abe free", "Bart free"]


@rule("NN-4")
def test_a_bot_keeps_a_card_for_when_it_is_attacked_and_spends_it_at_the_joker(scene):
    s = holding(scene, "Gunman", "Abe")
    (idle,) = reactions(s, When.BEFORE_TURN)
    attack = next(offer.attack for offer in s.game.offers(s.target) if offer.attack)
    s.game.window(When.ATTACK_DECLARED, s.target, attack)
    attacked = s.script.asked[-1].options[1]
    turn_up(s, "Joker")
    last = s.script.asked[-1].options[1]
    worth = s.view().worth
    assert worth(idle) <= -1 < worth(attacked) < 0 <= worth(last)


@rule("NN-5")
def test_the_joker_gathers_every_card_and_ends_the_round(scene):
    s = holding(scene, "Legend", "Gunman", "Abe")
    turn_up(s, "Joker")
    assert turns(s) == []
    assert "Nobody plays the Gunman action card." in s.text
    assert sorted(s.game.state.turn_deck.cards) == sorted(all_cards(scene()))
    assert s.view().describe() == []
    assert isinstance(s.events[-1], RoundEnded)


@rule("NN-5")
def test_at_the_joker_held_cards_are_played_from_the_highest_down_even_for_the_fallen(scene):
    s = holding(scene, "Gunman", "Abe", "Legend", "Bart", target="legend pistol")
    s.game.impose(s.attacker, KNOCKED_DOWN, because=None)
    turn_up(s, "Joker", choices=["for Bart", "for Abe", "get-up"])
    assert turns(s) == ["Bart free", "Abe free"]
    assert s.attacker.able
    assert "lost his chance" not in s.text


@rule("NN-5")
def test_only_the_second_joker_may_end_the_round(scene):
    s = holding(scene, "Gunman", "Abe", "Joker", options=deck(jokers=3, reshuffle_on_joker=2))
    assert s.game.state.in_round
    assert "Held by Law: the Gunman action card." in s.view().describe()
    turn_up(s, "Joker")
    assert not s.game.state.in_round
    turn_up(s, "Joker")
    assert s.game.state.in_round


@rule("NN-5")
def test_with_no_joker_the_round_ends_when_the_deck_runs_out(scene):
    s = scene(options=deck(jokers=0, action_card_sets=0))
    s.step(3)
    assert sorted(turns(s)) == ["Abe", "Bart"]
    assert not s.game.state.in_round


@rule("NN-3")
def test_held_and_face_up_cards_are_saved(scene):
    s = holding(scene, "Legend", "Gunman", "Abe")
    s.game.restore(s.game.save())
    assert s.view().describe() == ["Held by Law: the Gunman action card.", "Face up: the Legend action card."]


@rule("NN-6")
def test_figures_are_placed_as_their_cards_come_up_and_do_nothing_else(scene):
    s = scene(options=deck(deploy=True))
    assert (s.game.present(), s.attacker.at) == ([], None)
    turn_up(s, "Abe", "Bart", choices=[("deploy", (30, 30)), ("deploy", (30, 20))])
    assert (s.attacker.at, s.target.at, s.target.facing) == ((30, 30), (30, 20), 0)
    assert len(s.game.present()) == 2
    assert turns(s) == []


@rule("NN-6")
def test_a_place_is_six_inches_from_enemies_and_nearer_to_a_friend(scene):
    s = scene(options=deck(deploy=True), others=[CAL])
    turn_up(s, "Abe", "Bart", choices=[("deploy", (10, 18)), ("deploy", (30, 18))])
    turn_up(s, "Cal")
    _, first, second = (d.options[0].where for d in s.script.asked if d.options[0].where)
    assert [first.allows(p) for p in [(16, 18), (15.9, 18), (10, 24), (60, 18)]] == [True, False, True, False]
    assert [second.allows(p) for p in [(19.9, 18), (20, 18), (10.2, 18)]] == [True, False, False]
    assert 10 <= len(second.points) <= 20
    assert all(x < 20 for x, _ in second.points)


@rule("NN-6")
def test_with_no_legal_spot_a_figure_goes_as_far_from_the_enemy_as_it_can(scene):
    s = scene(
        options=deck(deploy=True),
        attacker={"at": [1, 1]},
        target={"at": [3, 3]},
        scenario={"table": {"width": 6, "depth": 6}},
    )
    turn_up(s, "Abe", "Bart", choices=[("deploy", (1, 1))])
    assert 5 < math.dist(s.target.at, (1, 1)) < 6


@rule("NN-6")
def test_play_starts_at_the_joker_and_latecomers_spend_a_card_to_arrive(scene):
    s = scene(options=deck(deploy=True, cards_per_figure=2))
    turn_up(s, "Gunman", "Abe", "Abe")
    assert s.view().describe() == ["Still to be placed: Bart."]
    turn_up(s, "Joker", "Bart")
    assert s.target.present
    assert turns(s) == []
    turn_up(s, "Abe", "Bart")
    assert turns(s) == ["Abe", "Bart"]


@rule("NN-6")
def test_at_a_real_table_the_players_place_their_own_figures(scene):
    s = scene(options=deck(deploy=True), scenario={"table": None})
    turn_up(s, "Abe")
    assert s.text.endswith('He takes his place, at least 6" from every enemy.')
    assert s.attacker.present
    assert s.script.asked == []
