"""The `components` hook: an outsider's, and those of the shipped plugins."""

from collections import Counter

import pytest

from sixgun.api import Answer, PluginFault, Rules, load
from sixgun.api._internal import Seeded
from sixgun.core import GameStarted, hookspecs
from sixgun.printing import print_kit


def components(shape, rules=None, abe=(), bart=(), **scenario):
    sides = [
        {"name": "Law", "figures": [{"name": "Abe", **dict(abe)}]},
        {"name": "Outlaws", "figures": [{"name": "Bart", **dict(bart)}]},
    ]
    game = load({"sides": sides, **scenario}, rules).game(Seeded(0), lambda *_: Answer())
    game.emit(GameStarted())
    found = [each for some in game.hooks.each(hookspecs.components, game) for each in some]
    return [each for each in found if each.shape == shape and each.copies]


def counts(found):
    return Counter(each.title for each in found for _ in range(each.copies))


def test_components__are_printed_as_the_plugin_describes_them(plugin):
    storm = plugin(
        "storm",
        """
        @hookimpl
        def components():
            yield Component("card", "Twister", "Everyone ducks.", copies=2)
            yield Component("chit", "Debris", copies=3)
            yield Component("template", "Funnel", radius=1)
            yield Component("track", "Hat lost")
        """,
    )
    kit = print_kit("main-street", Rules(plugins=[storm]))
    assert (kit.cards["Twister"], kit.parts["chits"], kit.parts["templates"]) == (2, 36 + 3, 1)
    assert "Everyone ducks." in kit.html
    assert "Hat lost" in kit.html


def test_components__leave_the_count_to_the_deck_which_may_hold_cards_that_nobody_describes(plugin):
    stacker = plugin(
        "stacker",
        """
        @on(GameStarted)
        def stack(game, event):
            game.state.turn_deck.cards += ["the ace"] * 3 + ["the deuce"] * 2

        @hookimpl
        def components():
            yield Component("card", "Ace of spades", card="the ace")
        """,
    )
    cards = print_kit("main-street", Rules(plugins=[stacker]), only=["cards"]).cards
    assert (cards["Ace of spades"], cards["the deuce"], "the ace" in cards) == (3, 2, False)


def test_components__that_fail_name_their_plugin(plugin):
    clumsy = plugin("clumsy", "@hookimpl\ndef components():\n    yield 1 / 0")
    with pytest.raises(PluginFault, match="clumsy"):
        print_kit("main-street", Rules(plugins=[clumsy]))


def test_the_fate_deck_has_the_cards_that_its_options_say():
    rules = Rules(options={"fate-deck": {"cards_per_figure": 2, "jokers": 3, "action_cards": ["legend"]}})
    assert counts(components("card", rules)) == {"Abe": 2, "Bart": 2, "Legend action": 1, "Joker": 3}


def test_the_wound_chits_are_this_mix_s_chart():
    rules = Rules(options={"no-name-wounds": {"chart": {"legs": ["none", "KO", "F", "F", "S KD", "dead"]}}})
    chits = components("chit", rules)
    assert len(chits) == 36
    assert [chit.text for chit in chits if chit.title == "Legs"] == [
        *("No harm", "Knocked out", "Flesh wound", "Flesh wound", "Serious wound, knocked down", "Dead")
    ]


def test_each_stick_has_a_boom_card_but_only_where_there_is_a_turn_deck():
    armed = {"abe": {"dynamite": 2}, "bart": {"dynamite": 1}}
    assert counts(components("card", Rules(add="dynamite"), **armed))["BOOM"] == 3
    assert counts(components("card", Rules("exodus", add="dynamite"), **armed))["BOOM"] == 0


def test_smoke_of_another_size_than_the_blast_has_its_own_template():
    rules = Rules(add="dynamite", options={"dynamite": {"smoke_radius": 1}})
    found = components("template", rules, abe={"dynamite": 1})
    assert [(each.title, each.radius) for each in found] == [("Blast", 2.5), ("Smoke", 1)]


@pytest.mark.parametrize(
    ("variant", "line", "jokers"),
    [("liberty", "Move: clubs\n", "2 Jokers"), ("liberty-2013", "Move: clubs or diamonds\n", "no Jokers")],
)
def test_liberty_gives_each_side_a_crib_of_its_edition(variant, line, jokers):
    (crib,) = components("card", Rules(variant))
    assert crib.copies == 2
    assert line in crib.text
    assert jokers in crib.text


def test_the_action_deck_has_so_many_cards_of_each_value():
    rules = Rules("exodus", options={"action-deck": {"cards": [2, 0, 5]}})
    assert counts(components("card", rules)) == {"1 point": 2, "3 points": 5}


def test_a_hidden_figure_needs_a_marker_of_each_sort():
    chits = counts(components("chit", Rules(add="hiding"), bart={"hidden": True}))
    assert (chits["Direction"], chits["Position"]) == (1, 1)


def test_made_up_cards_and_the_cards_of_a_table_are_printed():
    cards = [{"name": "Dust", "copies": 2, "then": {"who": "Law", "impose": "dazed"}}]
    luck = {"cards": 3, "rows": [{"roll": "1-2", "say": "quiet"}, {"roll": 3, "say": "a dog barks"}]}
    found = components("card", cards=cards, tables={"Luck": luck})
    assert counts(found)["Dust"] == 2
    assert [each.text for each in found if each.group == "Luck"] == ["Quiet", "Quiet", "A dog barks"]


def test_each_token_and_lock_has_a_chit():
    locks = [{"name": "Safe", "holds": "Gold", "opens_on": 5}]
    found = components("chit", tokens=[{"name": "Gold", "count": 2}], locks=locks)
    assert [(each.title, each.text) for each in found if each.group == "Tokens"] == [
        *(("Gold 1", ""), ("Gold 2", ""), ("Safe", "Open on 5+"))
    ]
