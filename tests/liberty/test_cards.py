import pytest

from sixgun.core import BROKEN, DAZED, KNOCKED_OUT, Attacked, FuseEnded, Kind, Rolled
from sixgun.plugins.liberty.deck import Hands

OLD = "liberty-2013"
SOUTH = (10, 1)
DRIFTER = {"name": "Cole", "side": "Drifters", "at": [40, 30]}


def deputy(name, x):
    return {"name": name, "side": "Law", "at": [x, 18], "words": "pistol"}


def goes(s):
    return [line.text[8:-1] for line in s.lines if line.text.startswith("Over to ")]


def shots(s):
    return [(e.attack.attacker.name, e.attack.situation.range) for e in s.events if isinstance(e, Attacked)]


def steps(s, name):
    rolls = [e.roll for e in s.events if isinstance(e, Rolled) and e.roll.name == name]
    return [(m.rule, m.steps) for roll in rolls for m in roll.modifiers if m.rule in ("LI-13", "LI-14")]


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


@pytest.mark.rule("LI-12")
@pytest.mark.parametrize(("card", "variant", "y"), [("7C", "liberty", 11), ("AC", OLD, 7), ("4D", OLD, 14)])
def test_a_move_card_moves_up_to_its_value(dealt, card, variant, y):
    s = dealt(card, variant=variant)
    s.do("move", at=SOUTH)
    assert s.attacker.at == (10, y)
    assert "move" not in s.offered()


@pytest.mark.rule("LI-12")
def test_2017_one_card_moves_a_chain_of_figures_five_inches_apart(dealt):
    others = [deputy("Cy", 15), deputy("Dan", 20), deputy("Eli", 25.1)]
    moves = [("move", SOUTH), ("move", (15, 30)), ("move", (20, 16))]
    s = dealt("AH 6C", "2C", range=30, others=others, choices=["ace", *moves])
    s.step(2)
    assert [s[name].at for name in ("Abe", "Cy", "Dan")] == [(10, 12), (15, 24), (20, 16)]
    assert [figure.name for figure in s.game.present() if figure.acted] == ["Abe", "Cy", "Dan"]
    assert not any("Eli" in decision.prompt for decision in s.script.asked)
    assert len(s.game.part(Hands).deck.discards) == 3


@pytest.mark.rule("LI-12")
def test_2013_one_card_moves_any_of_the_side(dealt):
    moves = [("move", SOUTH), "Stay put", ("move", (40, 1))]
    s = dealt("6C", "", OLD, others=[deputy("Cy", 5), deputy("Dan", 40)], cards=["Law"], choices=moves)
    s.step()
    assert [s[name].at for name in ("Abe", "Cy", "Dan")] == [(10, 12), (5, 18), (40, 12)]


@pytest.mark.rule("LI-12")
@pytest.mark.parametrize("limited", [False, True])
def test_an_option_limits_each_figure_to_one_attack_a_round(dealt, limited):
    options = {"liberty-cards": {"one_attack_a_round": limited}}
    s = dealt("5S 6S", "", OLD, others=[deputy("Cy", 5)], options=options)
    s.do("shoot")
    assert ("shoot" in s.offered()) is not limited
    assert "shoot" in s.offered(s["Cy"])


@pytest.mark.rule("LI-13")
def test_cards_add_up_and_before_the_first_shot_any_suit_moves_at_exactly_half(dealt):
    s = dealt("4C 7H 3H 9H", choices=["four", "seven", "three", "No more"])
    s.do("move", at=SOUTH)
    assert s.attacker.at == (10, 18 - 4 - 3.5 - 1.5)


@pytest.mark.rule("LI-13")
def test_after_the_first_shot_clubs_come_first_and_then_two_other_cards(dealt):
    s = dealt("2C 4H 6H 8H", choices=["No more", "four", "No more", "six"])
    s.game.state.first_shot = True
    for y in (16, 14, 11):
        s.do("move", at=SOUTH)
        assert s.attacker.at == (10, y)
    assert s.held("Law") == ["8H"]
    assert "move" not in s.offered()


@pytest.mark.rule("LI-13")
def test_2013_neither_adds_cards_nor_moves_on_other_suits(dealt):
    s = dealt("2C 3C 9H 9S", variant=OLD)
    s.do("move", at=SOUTH)
    s.do("move", at=SOUTH)
    assert s.attacker.at == (10, 13)
    assert "move" not in s.offered()


@pytest.mark.rule("LI-13")
def test_a_one_card_move_can_pause_for_a_shot(dealt):
    s = dealt("10C 9S", "8H", range=9, choices=["ten", "No more", "pausing"])
    s.do("move", at=(1, 18))
    assert shots(s) == [("Abe", 12)]
    assert steps(s, "shoot") == [("LI-13", -2)]
    assert not s.target.wounds
    assert s.attacker.at == (1, 18)


@pytest.mark.rule("LI-13")
def test_a_move_on_two_cards_cannot_pause(dealt):
    s = dealt("5C 4C 9S", range=9, choices=["five", "four", "No more"])
    s.do("move", at=(1, 18))
    assert not any(decision.window for decision in s.script.asked)


@pytest.mark.rule("LI-13")
def test_a_joker_takes_a_go_early_and_not_twice(dealt):
    s = dealt("AC", "KC", hands={"Drifters": "2C Joker"}, others=[DRIFTER], choices=["two", "Joker"])
    s.step(3)
    assert s.held("Drifters") == []
    s.step()
    assert goes(s) == ["Law", "Drifters", "Outlaws"]
    assert not s.game.state.in_round


@pytest.mark.rule("LI-14")
@pytest.mark.parametrize(("choices", "inches"), [(["overwatch"], 12), (["Let it go", "last chance"], 6)])
def test_overwatch_fires_once_at_the_first_or_last_point_and_the_move_goes_on(dealt, choices, inches):
    s = dealt("10C", "9S 8S", range=16, choices=choices, dice=[1])
    s.do("move", at=(20, 18))
    assert shots(s) == [("Bart", inches)]
    assert steps(s, "shoot") == [("LI-14", -2)]
    assert s.attacker.at == (20, 18)
    assert s.held("Outlaws") == ["8S"]
    assert sum(bool(decision.window) for decision in s.script.asked) == len(choices)


@pytest.mark.rule("LI-14")
def test_a_figure_killed_by_overwatch_falls_where_it_was_shot(dealt):
    s = dealt("10C", "9S", range=16, choices=["overwatch"], dice=[6])
    s.do("move", at=(20, 18))
    assert s.attacker.at == (14, 18)


@pytest.mark.rule("LI-14")
def test_overwatch_works_after_a_sides_own_go_and_on_each_of_a_group(dealt):
    moves = [("move", (12, 18)), "overwatch", ("move", (10, 18)), "overwatch"]
    s = dealt(
        "2H 9C", "AC 9S 8S", others=[deputy("Cy", 8)], choices=["two", "ace", "End", *moves], dice=[1, 1]
    )
    s.step(3)
    assert goes(s) == ["Outlaws", "Law"]
    assert s.attacker.wounds
    assert s["Cy"].wounds


@pytest.mark.rule("LI-14")
@pytest.mark.parametrize(
    ("hand", "variant", "inches"), [("9H Joker", "liberty", 5), ("9S", OLD, 5), ("9S", "liberty", 14.5)]
)
def test_no_overwatch_without_a_shooting_card_in_2013_or_out_of_range(dealt, hand, variant, inches):
    s = dealt("2C", hand, variant, range=inches)
    s.do("move", at=(12, 18))
    assert not any(decision.window for decision in s.script.asked)


@pytest.mark.rule("LI-14")
@pytest.mark.parametrize(("provider", "inches"), [("liberty-combat", 12), ("aim-checks", 10)])
def test_overwatch_begins_at_a_pistols_range_whatever_an_add_on_appraises(dealt, plugin, provider, inches):
    keen = plugin("keen", "@hookimpl\ndef appraise(): return 0.01")
    s = dealt("10C", "9S", add=[provider], plugins=[keen], range=16, choices=["overwatch"], dice=[1])
    s.do("move", at=(20, 18))
    assert shots(s) == [("Bart", inches)]


@pytest.mark.rule("LI-15")
def test_other_actions_cost_any_card(dealt):
    s = dealt("2H")
    s.attacker.conditions.append(DAZED)
    s.do("recover")
    assert s.attacker.able
    s.attacker.conditions.append(DAZED)
    assert s.offered() == ["pass"]


@pytest.mark.rule("LI-15")
def test_a_free_turn_is_paid_by_the_top_card_at_full_value(dealt):
    s = dealt("2C", cards=["8H"])
    s.do("move", at=SOUTH, free=True)
    assert s.attacker.at == (10, 10)
    assert s.held("Law") == ["2C"]


@pytest.mark.rule("LI-15")
def test_an_attack_that_is_lost_keeps_no_card_for_a_later_one(dealt):
    s = dealt("AS", "9H", cards=["2C"])
    lost = s.offer("shoot")
    lost.perform = lambda game, offer: None
    s.game.act(lost)
    s.game.attack(s.offer("shoot", free=True).attack)
    assert not s.target.wounds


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
def test_2017_fuses_burn_at_the_ends_of_goes(dealt):
    s = dealt("AC 5S", "2C", choices=["ace", "shoot"], dice=[1], cards=["ends"])
    s.game.light_fuse("a stick")
    s.step(2)
    assert s.game.state.fuses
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


def test_at_a_real_table_only_the_chosen_figure_costs_questions(dealt):
    choices = ["ace", "Abe", "Bart", 5, "In the open", "shoot"]
    s = dealt("AC 9S", "2C", others=[deputy("Cy", 8)], scenario={"table": None}, choices=choices, dice=[1])
    s.step(2)
    assert s.target.wounds
    assert not any("Cy" in decision.prompt for decision in s.script.asked)


@pytest.mark.rule("LI-14")
def test_overwatch_at_a_real_table(dealt):
    choices = ["overwatch", 5, "In the open"]
    s = dealt("9C", "9S", scenario={"table": None}, choices=choices, dice=[1])
    s.do("move")
    assert s.held("Outlaws") == []
    assert s.attacker.wounds
