"""What each action costs, and how far a card moves a figure or a group."""

from statistics import mean

import pytest

from sixgun.core import DAZED
from sixgun.plugins.liberty.deck import DeckOptions, Hands, spend

OLD = "liberty-2013"
SOUTH = (10, 1)


def deputy(name, x):
    return {"name": name, "side": "Law", "at": [x, 18], "words": "pistol"}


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


@pytest.fixture
def errand(dealt, plugin):
    """A scene in which another plugin offers an `errand`, made with these arguments of `Offer`."""

    def make(arguments, *hands, **keys):
        source = f"""
            @hookimpl
            def offers(turn):
                return [Offer("errand", "Run an errand", figure=turn.figure, perform=run, {arguments})]

            def run(game, offer):
                game.say("An errand of {{far:length}}.", far=offer.pace.inches if offer.pace else 0)
        """
        return dealt(*hands, plugins=[plugin("errands", source)], **keys)

    return make


@pytest.mark.rule("LI-12")
def test_a_move_is_offered_as_far_as_the_best_card_goes(dealt):
    assert dealt("3C 6C KH").offer("move").pace.inches == 6


@pytest.mark.rule("LI-15")
def test_a_free_move_is_offered_as_far_as_the_average_card_goes(dealt):
    s = dealt("2C")
    deck = s.game.options(DeckOptions)
    assert s.offer("move", free=True).pace.inches == round(mean(map(deck.value, deck.pack)))
    assert s.offer("shoot", free=True).pace is None


@pytest.mark.rule("LI-12")
def test_an_attack_card_is_for_one_figure_and_not_its_group(dealt):
    s = dealt("5S 9C", "", OLD, others=[deputy("Cy", 8)], cards=["Law"], choices=["shoot"])
    s.step()
    assert [each.prompt for each in s.script.asked] == ["What next for Law?"]


@pytest.mark.rule("LI-12")
def test_each_of_a_group_that_can_move_is_asked_once(dealt):
    others = [deputy("Cy", 5), deputy("Dan", 2)]
    s = dealt("6C", "", OLD, others=others, cards=["Law"], choices=[("move", SOUTH)])
    s["Cy"].conditions.append(DAZED)
    s.step()
    assert [each.prompt for each in s.script.asked[1:]] == ['Does Dan move too, up to 6"?']
    assert not s["Dan"].acted


@pytest.mark.rule("LI-12")
def test_a_figure_limited_to_one_attack_may_still_move_and_attacks_again_next_round(dealt):
    s = dealt("5S 6S 2C", "", OLD, options={"liberty-cards": {"one_attack_a_round": True}})
    s.do("shoot")
    assert "move" in s.offered()
    s.game.end_round()
    s.script.cards += ["7S"]
    s.step()
    assert "shoot" in s.offered()


@pytest.mark.rule("LI-13", "LI-12")
def test_each_card_of_a_move_is_told_with_what_it_gives(dealt):
    s = dealt("4C 3C 7H", choices=["four", "three", "seven"])
    s.do("move", at=SOUTH)
    assert [(line.text, line.rule) for line in s.lines if " for Abe" in line.text] == [
        ("The four of clubs for Abe.", "LI-12"),
        ("The three of clubs for Abe as well.", "LI-13"),
        ('The seven of hearts for Abe as well, good for 3.5".', "LI-13"),
    ]
    assert [each.prompt for each in s.script.asked] == [
        "Which card moves Abe?",
        'That is 4". Add another card?',
        'That is 7". Add another card?',
    ]
    assert [len(each.options) for each in s.script.asked] == [3, 3, 2]


@pytest.mark.rule("LI-13")
@pytest.mark.parametrize("allowed", [0, 1, 3])
def test_an_option_sets_how_many_other_cards_move_after_the_first_shot(dealt, allowed):
    s = dealt("2H 3H 4H 5H", options={"liberty-cards": {"off_suit_moves": allowed}})
    s.game.state.first_shot = True
    for _ in range(allowed):
        s.do("move", at=(10, s.attacker.at[1] - 1))
    assert len(s.held("Law")) == 4 - allowed
    assert "move" not in s.offered()


@pytest.mark.rule("LI-13")
def test_other_cards_spent_before_the_first_shot_do_not_count_against_the_two(dealt):
    s = dealt("2H 3H 4H 5H 6H", choices=["two", "three", "No more", "four", "five"])
    s.do("move", at=SOUTH)
    s.game.state.first_shot = True
    s.do("move", at=SOUTH)
    assert s.held("Law") == ["6H"]
    assert "move" not in s.offered()


@pytest.mark.rule("LI-15")
@pytest.mark.parametrize(
    ("kind", "card", "pays"),
    [
        ("MOVE", "5C", True),
        ("MOVE", "5S", False),
        ("SHOOT", "5S", True),
        ("SHOOT", "5D", False),
        ("FIGHT", "5D", True),
        ("FIGHT", "5S", False),
        ("OTHER", "5H", True),
    ],
)
def test_another_rules_action_costs_a_card_of_the_suit_for_its_kind(errand, kind, card, pays):
    s = errand(f"kind=Kind.{kind}", card, variant=OLD)
    assert ("errand" in s.offered()) is pays
    if pays:
        s.do("errand")
        assert s.held("Law") == []


@pytest.mark.rule("LI-15", "LI-13")
def test_another_rules_move_takes_a_single_card(errand):
    s = errand("kind=Kind.MOVE", "4C 9C", choices=["four"])
    s.do("errand")
    assert 'An errand of 4".' in s.text
    assert len(s.script.asked) == 1


@pytest.mark.rule("LI-15")
@pytest.mark.parametrize(
    ("arguments", "top", "inches"),
    [("", [], 0), ("kind=Kind.MOVE, pace=Pace(inches=3)", [], 3), ("kind=Kind.MOVE", ["8H"], 8)],
)
def test_an_unpaid_action_takes_no_card_but_the_top_one_for_a_distance(errand, arguments, top, inches):
    s = errand(f"unpaid=True, {arguments}", "2C", cards=top)
    s.do("errand")
    assert f'An errand of {inches}".' in s.text
    assert s.held("Law") == ["2C"]
    assert len(s.game.part(Hands).deck.discards) == len(top)


@pytest.mark.rule("LI-15")
def test_cards_buy_one_rationed_action_a_round_but_a_free_turn_is_apart(errand):
    s = errand("kind=Kind.MOVE, tags=('rationed',)", "KH 2H")
    s.do("errand", free=True)
    s.do("errand")
    assert s.held("Law") == ["KH"]
    assert "good for" not in s.text
    assert "errand" not in s.offered()
    assert "move" in s.offered()
    assert s.offer("errand", free=True)


@pytest.mark.rule("LI-15")
@pytest.mark.parametrize("kind", ["MOVE", "SHOOT", "OTHER"])
def test_the_top_card_pays_if_the_hand_has_emptied_since_the_action_was_chosen(errand, kind):
    s = errand(f"kind=Kind.{kind}", "5S", cards=["8H"])
    offer = s.offer("errand")
    spend(s.game, "Law", "5S blue")
    s.game.act(offer)
    assert "The deck turns up the eight of hearts for Abe." in s.text
    assert f'An errand of {8 if kind == "MOVE" else 0}".' in s.text
