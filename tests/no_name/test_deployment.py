"""Setting figures down as their cards come up."""

import math

import pytest

from sixgun.core import DEAD, WAITING, Answer

from .staging import CAL, DAN, all_cards, deck, turn_up, turns

rule = pytest.mark.rule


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


def placing(s):
    """Return the `Where` of the last figure to be placed."""
    return [d.options[0].where for d in s.script.asked if d.options[0].where][-1]


@rule("NN-6")
def test_a_figure_that_the_scenario_put_on_a_roof_starts_on_the_ground(scene):
    wagon = {"kind": "wagon", "rect": [8, 16, 4, 4], "height": 3}
    s = scene(options=deck(deploy=True), terrain=[wagon], attacker={"roof": True})
    turn_up(s, "Abe", choices=[("deploy", (30, 30))])
    assert (s.attacker.at, s.attacker.height) == ((30, 30), 0)


@rule("NN-6")
def test_a_place_is_kept_to_a_hundredth_of_an_inch_and_judged_as_it_is_kept(scene):
    s = scene(options=deck(deploy=True))
    turn_up(s, "Abe", "Bart", choices=[("deploy", (10, 18)), ("deploy", (30.1234, 20.5678))])
    assert s.target.at == (30.12, 20.57)
    assert [placing(s).allows((x, 18)) for x in (15.994, 15.996)] == [False, True]


@rule("NN-6")
def test_twenty_places_are_suggested_each_in_the_middle_of_a_twentieth_of_the_legal_ones(scene):
    s = scene(options=deck(deploy=True))
    sites = s.game.space.sites(s.attacker)
    turn_up(s, "Abe")
    share = len(sites) / 20
    assert placing(s).points == [sites[int((n + 0.5) * share)] for n in range(20)]


@rule("NN-6")
def test_an_answer_with_no_point_takes_the_first_suggestion(scene):
    s = scene(options=deck(deploy=True))
    s.game.decide = lambda game, decision: Answer(s.script.decide(game, decision).option)
    turn_up(s, "Abe")
    assert s.attacker.at == pytest.approx(placing(s).points[0], abs=0.01)


@rule("NN-6")
def test_with_no_enemy_in_sight_a_figure_faces_across_the_table(scene):
    s = scene(options=deck(deploy=True))
    turn_up(s, "Abe", choices=[("deploy", (46, 34))])
    assert s.text.endswith("He takes his place.")
    assert 180 < s.attacker.facing < 270


@rule("NN-6", "NN-42")
def test_a_figure_that_cannot_turn_is_not_asked_which_way_it_faces(scene):
    s = scene(options=deck(deploy=True))
    s.attacker.cannot["turn"] = "NN-42"
    turn_up(s, "Abe")
    assert [decision.prompt for decision in s.script.asked] == ["Where does Abe start?"]


@rule("NN-6")
def test_a_concealed_enemys_spot_may_be_chosen_and_the_figure_is_set_down_beside_it(scene, unseen):
    s = scene(options=deck(deploy=True), target={"tags": ["unseen"]}, **unseen)
    turn_up(s, "Bart", "Abe", choices=[("deploy", (30, 18)), ("deploy", (30, 18))])
    assert placing(s).allows((30, 18))
    assert 0.79 < math.dist(s.attacker.at, s.target.at) < 2


@rule("NN-6")
def test_a_figure_that_finds_no_room_goes_on_waiting(scene):
    s = scene(options=deck(deploy=True))
    s.game.space.sites = lambda figure: []
    turn_up(s, "Abe")
    assert s.text.endswith("He finds no room on the table.")
    assert s.view().describe() == ["Still to be placed: Abe and Bart."]


@rule("NN-6")
def test_a_figure_that_another_rule_has_placed_or_removed_is_not_placed(scene):
    s = scene(options=deck(deploy=True), others=[CAL, DAN], drop=["no-name-nerve"])
    s.game.impose(s["Dan"], DEAD, because=None)
    s["Cal"].at = (10, 24)
    s.game.clear(s["Cal"], WAITING, because=None)
    turn_up(s, "Cal")
    assert s.view().describe() == ["Still to be placed: Abe and Bart."]
    assert "Dan's card" not in all_cards(s)


@rule("NN-6")
def test_everyone_is_told_that_a_concealed_figures_second_card_does_nothing(scene, unseen):
    s = scene(options=deck(deploy=True, cards_per_figure=2), target={"tags": ["unseen"]}, **unseen)
    turn_up(s, "Bart", "Bart", "Joker")
    assert "waits for play to start." in s.seen_by("Law")
    assert s.text.endswith("The cards are shuffled, and play starts.")


@rule("NN-6")
def test_at_a_real_table_a_sides_second_figure_is_told_to_stand_near_a_friend(scene):
    s = scene(options=deck(deploy=True), scenario={"table": None}, others=[CAL])
    turn_up(s, "Abe")
    assert "friend" not in s.text
    turn_up(s, "Cal")
    assert s.text.endswith("from every enemy, and nearer to a friend than to any of them.")
