"""The Fate Deck: its cards, action cards, and the Joker."""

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
from sixgun.plugins.no_name.fate_deck.cards import Cards

from .staging import CAL, DAN, all_cards, deck, holding, reactions, turn_up, turns

rule = pytest.mark.rule

ACTION_CARDS = [f"the {name} action card" for name in ("Citizen", "Gunman", "Shootist", "Legend")]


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


@rule("NN-5")
def test_the_last_of_the_jokers_may_be_the_one_that_ends_the_round(scene):
    s = scene(options=deck(jokers=2, reshuffle_on_joker=2))
    turn_up(s, "Joker", "Joker")
    assert s.text.endswith("The round is over, and the cards are shuffled.")


@rule("NN-2")
def test_a_figure_that_is_activated_early_has_an_ordinary_turn_in_place_of_its_cards(scene):
    s = scene()
    s.game.activate_early(s.attacker)
    turn_up(s, "Abe")
    assert turns(s) == ["Abe"]
    assert s.text.endswith("He has had that turn already.")


@rule("NN-1")
def test_an_add_on_finds_the_deck_made_as_the_game_starts_and_can_keep_a_figure_out_of_it(scene, plugin):
    source = """
        @on(GameStarted)
        def swap_a_card(game, event):
            game.state.turn_deck.cards.append("the preacher's card")
            game.figures["Bart"].actor = False
        """
    s = scene(plugins=[plugin("preacher", source)], add=["preacher"])
    assert all_cards(s) == Counter(["Abe's card", "the preacher's card", *ACTION_CARDS, "the Joker"])


@rule("NN-1")
def test_inspection_counts_the_decks_own_cards_wherever_they_are(scene):
    options = deck(cards_per_figure=2, action_card_sets=2, jokers=3)
    s = holding(scene, "Gunman", "Abe", "Legend", options=options)
    cards, pile = s.game.part(Cards), s.game.state.turn_deck.cards
    pile.append("a sandstorm")
    assert cards.faults(s.game) == []
    pile.remove("the Joker")
    pile.append("Zeke's card")
    assert cards.faults(s.game) == ["2 of the Joker, not 3", "1 of Zeke's card, not 0"]


@rule("NN-2")
def test_a_figure_that_leaves_as_its_card_is_turned_has_no_turn(scene, plugin):
    source = """
        @on(CardTurned)
        def bolt(game, event):
            game.impose(game.figures["Bart"], FLED, because=None)

        @hookimpl
        def each_turn(game, figure):
            game.say("{name} stirs.", figure)
        """
    s = scene(plugins=[plugin("bolting", source)], add=["bolting"])
    turn_up(s, "Bart")
    assert turns(s) == []
    assert "stirs" not in s.text
