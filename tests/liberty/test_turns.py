"""The order of play, and what happens to a figure with no card played."""

import pytest

from sixgun.core import BROKEN, DEAD, KNOCKED_OUT, WAITING, Attacked, FuseEnded, Kind
from sixgun.plugins.liberty.deck import Hands

OLD = "liberty-2013"
DRIFTER = {"name": "Cole", "side": "Drifters", "at": [40, 30]}


def deputy(name, x):
    return {"name": name, "side": "Law", "at": [x, 18], "words": "pistol"}


def goes(s):
    return [line.text[8:-1] for line in s.lines if line.text.startswith("Over to ")]


def shots(s):
    return [(e.attack.attacker.name, e.attack.situation.range) for e in s.events if isinstance(e, Attacked)]


@pytest.mark.rule("LI-10", "LI-3")
def test_the_higher_bid_goes_first_and_both_are_spent(dealt):
    s = dealt("KS 2C", "KH 3C", choices=["king", "king"])
    s.step()
    assert (s.held("Law"), s.held("Outlaws")) == (["2C"], ["3C"])
    s.step(2)
    assert goes(s) == ["Outlaws", "Law"]
    assert not s.game.state.in_round


@pytest.mark.rule("LI-10")
def test_a_bid_is_secret_until_all_are_in(dealt):
    s = dealt("KS 2C", "KH 3C")
    seen = []

    def decide(game, decision):
        seen.append((s.view(decision.side).part(Hands).deck.discards, "bids" in s.text))
        return s.script.decide(game, decision)

    s.game.decide = decide
    s.step()
    assert seen == [([], False), ([], False)]


@pytest.mark.rule("LI-10", "LI-3")
def test_equal_jokers_cut_for_the_initiative(dealt):
    s = dealt("Joker", "Joker", cards=["3C", "9C"])
    s.step()
    assert goes(s) == ["Outlaws"]


@pytest.mark.rule("LI-10")
def test_a_side_plays_as_many_cards_as_it_likes_and_keeps_the_rest(dealt):
    s = dealt("AC 5S 6S 7S 9H", "2C", choices=["ace", "shoot", "shoot", "End the go"], dice=[1, 1])
    s.step(4)
    assert len(s.target.wounds) == 2
    assert s.held("Law") == ["5S", "9H"]


@pytest.mark.rule("LI-11")
def test_2013_sides_alternate_until_all_pass_in_a_row_and_the_lead_rotates(dealt):
    s = dealt("5S 6S", "7S 2C", OLD, cards=["Outlaws"], choices=["Pass", "shoot", "two of clubs", "shoot"])
    s.step(4)
    assert [name for name, _ in shots(s)] == ["Abe", "Bart"]
    assert s.game.state.in_round
    s.step()
    assert not s.game.state.in_round
    s.step()
    assert goes(s) == ["Outlaws", "Law", "Outlaws", "Law", "Outlaws", "Law"]
    s.step(2)
    assert goes(s)[6:] == ["Outlaws", "Outlaws"]


@pytest.mark.rule("LI-13")
def test_a_joker_takes_a_go_early_and_not_twice(dealt):
    s = dealt("AC", "KC", hands={"Drifters": "2C Joker"}, others=[DRIFTER], choices=["two", "Joker"])
    s.step(3)
    assert s.held("Drifters") == []
    s.step()
    assert goes(s) == ["Law", "Drifters", "Outlaws"]
    assert not s.game.state.in_round


@pytest.mark.rule("CO-10")
def test_each_turn_effects_come_once_a_round_and_bar_the_figure_that_they_take(dealt):
    s = dealt("AC 2H 3H", "2C", others=[deputy("Cy", 2)], dice=[6], choices=["ace"])
    s.attacker.conditions.append(KNOCKED_OUT)
    s.script.choices += [("move", (2, 17)), "two", "No more", "End"]
    s.step(3)
    assert s.attacker.awake
    assert s.held("Law") == ["3H"]
    assert s.offered() == ["pass"]


@pytest.mark.rule("CO-25")
def test_a_broken_figure_acts_once_a_round_without_a_card(dealt):
    s = dealt("AC 2C 3C", "2H", others=[deputy("Cy", 30)], cards=["4H"], choices=["ace", "run"])
    s.attacker.conditions.append(BROKEN)
    s.script.choices += [("move", (30, 17)), "two", "No more"]
    s.step(3)
    assert s.attacker.at == (6, 18)
    assert s.held("Law") == ["3C"]
    assert not s.game.offers(s.attacker, only=Kind.MOVE)


@pytest.mark.rule("CO-12")
def test_2017_fuses_burn_at_each_action_and_at_the_end_of_a_go(dealt):
    s = dealt("AC 5S", "2C", choices=["ace", "shoot"], dice=[1], cards=["burns on", "ends"])
    s.game.light_fuse("a stick")
    s.step(2)
    assert [fuse.most for fuse in s.game.state.fuses] == [2]
    s.step()
    assert any(isinstance(event, FuseEnded) for event in s.events)


@pytest.mark.rule("CO-12")
def test_2013_fuses_burn_at_each_play_and_pass(dealt):
    s = dealt("5S", "", OLD, choices=["shoot"], cards=["Law", "burns on", "ends"])
    s.game.light_fuse("a stick")
    s.step()
    assert s.game.state.fuses
    s.step()
    assert not s.game.state.fuses


@pytest.mark.rule("LI-10")
@pytest.mark.parametrize(
    ("law", "outlaws", "drifters", "order"),
    [
        ("2C", "3C", "4C", ["Drifters", "Outlaws", "Law"]),
        ("4C", "2C", "3C", ["Law", "Drifters", "Outlaws"]),
        ("", "2C", "3C", ["Drifters", "Outlaws", "Law"]),
        ("", "", "", ["Law", "Outlaws", "Drifters"]),
    ],
)
def test_sides_go_from_the_highest_bid_down_and_then_those_with_no_card(dealt, law, outlaws, drifters, order):
    s = dealt(law, outlaws, hands={"Drifters": drifters}, others=[DRIFTER])
    s.step(4)
    assert goes(s) == order
    assert ("The bids are" in s.text) is bool(drifters)
    assert not s.game.state.in_round


@pytest.mark.rule("LI-10", "LI-3")
@pytest.mark.parametrize(
    ("cuts", "rest"), [(["9C", "3C"], ["Outlaws", "Drifters"]), (["3C", "9C"], ["Drifters", "Outlaws"])]
)
def test_equal_jokers_cut_for_second_place_too(dealt, cuts, rest):
    s = dealt("Joker", "Joker/red", hands={"Drifters": "Joker/red"}, others=[DRIFTER], cards=cuts)
    s.step(4)
    assert goes(s) == ["Law", *rest]


@pytest.mark.rule("LI-10")
def test_a_side_that_is_wiped_out_loses_its_go(dealt):
    s = dealt("AC", "KC", hands={"Drifters": "2C"}, others=[DRIFTER])
    s.step()
    s.game.impose(s.target, DEAD, because=None)
    s.step(2)
    assert goes(s) == ["Law", "Drifters"]


@pytest.mark.rule("LI-13")
def test_a_joker_is_offered_between_goes_only_to_a_side_that_is_not_next(dealt):
    s = dealt("AC", "KC Joker", hands={"Drifters": "2C Joker 3H"}, others=[DRIFTER], choices=["king", "two"])
    s.step(3)
    assert s.held("Drifters") == ["Joker", "3H"]
    s.step()
    asked = [(each.side, each.prompt) for each in s.script.asked if each.prompt.startswith("Cut in")]
    assert asked == [("Drifters", "Cut in ahead of Outlaws?")]
    assert goes(s) == ["Law", "Outlaws", "Drifters"]


@pytest.mark.rule("LI-13")
def test_only_a_joker_cuts_in(dealt):
    s = dealt("AC", "KC", hands={"Drifters": "2C AH"}, others=[DRIFTER], choices=["two"])
    s.step(3)
    assert not any(each.prompt.startswith("Cut in") for each in s.script.asked)


@pytest.mark.rule("LI-11")
def test_2013_the_lead_moves_on_by_one_side_and_a_round_of_passes_is_one_pass_each(dealt):
    s = dealt(variant=OLD, others=[DRIFTER], cards=["Outlaws"])
    s.step(9)
    rounds = ["Outlaws Drifters Law", "Drifters Law Outlaws", "Law Outlaws Drifters"]
    assert goes(s) == " ".join(rounds).split()
    assert (s.game.state.round, s.game.state.in_round) == (3, False)


@pytest.mark.rule("LI-11")
def test_2013_a_play_is_not_a_pass_and_everyone_must_pass_after_it(dealt):
    s = dealt("5C", variant=OLD, cards=["Law"], choices=[("move", (10, 1))])
    s.step()
    assert "A pass." not in s.text
    s.step()
    assert s.game.state.in_round
    s.step()
    assert s.text.count("A pass.") == 2
    assert not s.game.state.in_round


@pytest.mark.rule("LI-11")
def test_2013_a_side_that_is_wiped_out_does_not_keep_the_round_going(dealt):
    s = dealt(variant=OLD, others=[DRIFTER], cards=["Law"])
    s.step()
    s.game.impose(s.target, DEAD, because=None)
    s.step(2)
    assert goes(s) == ["Law", "Drifters"]
    assert not s.game.state.in_round


@pytest.mark.rule("CO-12")
@pytest.mark.parametrize("variant", ["liberty", OLD])
def test_with_nobody_on_the_table_a_round_is_one_step_and_fuses_still_burn(dealt, variant):
    s = dealt(variant=variant, cards=["ends"])
    for figure in (s.attacker, s.target):
        figure.conditions.append(WAITING)
    s.game.light_fuse("a stick")
    s.step()
    assert (goes(s), s.game.state.fuses, s.game.state.in_round) == ([], [], False)


@pytest.mark.rule("CO-10")
def test_a_figure_has_one_try_to_come_round_in_each_round(dealt):
    moves = [("move", (2, 17)), ("move", (2, 16))]
    s = dealt("2C 3C", "", OLD, others=[deputy("Cy", 2)], cards=["Law"], dice=[1, 6], choices=moves)
    s.attacker.conditions.append(KNOCKED_OUT)
    s.step(5)
    assert (s.attacker.awake, s.game.state.in_round) == (False, False)
    s.step(2)
    assert s.attacker.awake


@pytest.mark.rule("CO-25", "CO-10")
def test_a_broken_figure_whose_turn_is_used_up_does_not_run_as_well(dealt, plugin):
    frozen = plugin("frozen", "@hookimpl\ndef each_turn(figure): return figure.name == 'Abe'")
    s = dealt("", "", OLD, plugins=[frozen], others=[deputy("Cy", 30)], cards=["Law"])
    s.attacker.conditions.append(BROKEN)
    s.step()
    assert s.attacker.at == (10, 18)
    assert not s.script.asked
