"""Each hook, implemented by an outsider's plugin. A test is named `test_HOOK__what_it_does`."""

import textwrap

import pytest

from sixgun.api import Rules, load, start
from sixgun.api._playing.rulings import apply_ruling
from sixgun.core import DAZED, DEAD, Cover, InputError, Moved, Option, Ruling, Severity, Stage, Wound


@pytest.fixture
def under(scene, plugin):
    """A scene under a plugin that is one hook implementation."""

    def make(source, *variant, **staging):
        odd = plugin("odd", f"@hookimpl\n{textwrap.dedent(source).strip()}")
        return scene(*variant, plugins=[odd], **staging)

    return make


def test_activate__runs_the_step_in_place_of_the_provider(under):
    s = under("def activate(game): game.end_round(); return True")
    s.step(3)
    assert (s.game.state.round, s.game.state.actions) == (3, 0)


def test_resolve_attack__gives_the_hits(under):
    s = under("def resolve_attack(attack): return [Hit(attack.target)]", dice=[2, 2])
    s.do("blaze")
    assert s.target.wounds == [Wound(Severity.LIGHT, "chest")]


def test_resolve_damage__says_what_a_hit_does(under):
    s = under("def resolve_damage(hit): return Harm(hit, Severity.DEAD)")
    s.hit()
    assert s.target.conditions == [DEAD]


def test_apply_wound__says_what_a_wound_without_a_hit_costs(under):
    s = under("def apply_wound(figure, wound): figure.cannot['turn'] = wound.location; return True")
    apply_ruling(s.game, Ruling(do="wound", figure="Bart", name="serious", location="right arm"))
    assert s.target.cannot == {"turn": "right arm"}


def test_resolve_cover__stops_a_hit_in_hard_cover_before_any_save(under):
    s = under("def resolve_cover(hit): hit.stopped = 'X-1'; return True", add=["grit"], target="grit")
    s.hit(cover=Cover.WOODEN)
    assert (s.target.wounds, s.game.state.rolled) == ([], 0)


def test_test_morale__decides_with_no_dice(under):
    s = under("def test_morale(figure, why, like): return like.name == 'Abe'")
    assert not s.game.test_morale(s.target, "a fright")
    assert s.game.test_morale(s.target, "a fright", like=s.attacker)


def test_activate_early__stands_in_for_the_free_turn(under):
    s = under("def activate_early(game, figure): game.say('{who} jumps the queue.', figure); return True")
    s.game.activate_early(s.target)
    assert "Bart jumps the queue." in s.text
    assert s.script.asked == []


def test_calls__are_for_a_game_master_to_make(plugin):
    source = "@hookimpl\ndef calls():\n    yield Call('Bounty', 'Law', 'Pay', lambda g: g.award('Law', 7))"
    setup = load("main-street", Rules(plugins=[plugin("bounty", source)]))
    match = start(setup, seed=1, humans=setup.sides)
    with pytest.raises(InputError, match="no such call"):
        match.overrule(Ruling(do="call", rule="Bounty", side="Outlaws"))
    match.overrule(Ruling(do="call", rule="Bounty", side="Law"))
    assert match.game.state.points == {"Law": 7}


def test_outcome__ends_the_game_after_a_step(under):
    s = under("def outcome(): return Outcome(('Outlaws',), 'the train has left')")
    s.step()
    assert s.game.state.outcome.winner == "Outlaws"


def test_adjust_situation__changes_what_was_measured(under):
    s = under(
        "def adjust_situation(target, situation):\n  if target.name == 'Bart': situation.cover = Cover.SOLID"
    )
    assert s.game.situation(s.attacker, s.target).cover is Cover.SOLID
    assert s.game.situation(s.target, s.attacker).cover is Cover.NONE


def test_adjust_offer__forbids_an_action(under):
    s = under("def adjust_offer(offer):\n  if offer.name == 'blaze': offer.forbidden = 'thrift'")
    offered = s.offered()
    assert "deliberate" in offered
    assert "blaze" not in offered
    assert s.game.tally["thrift"] == 1


def test_adjust_roll__adds_a_modifier(under):
    s = under("def adjust_roll(roll): roll.add('whisky', -2, 'whisky')")
    assert s.game.prepare("draw", s.attacker).steps == -2


def test_adjust_figure__makes_a_figure_what_it_is(under):
    s = under("def adjust_figure(figure): figure.large = figure.name == 'Bart'")
    assert (s.attacker.large, s.target.large) == (False, True)


def test_review_roll__rolls_a_die_again(under):
    s = under("def review_roll(game, roll): game.reroll(roll, 'luck', 'for luck', only=[1])", dice=[3, 1, 6])
    assert s.game.throw(s.game.prepare("draw", s.attacker), 2) == (3, 6)


def test_adjust_move__adds_a_pause(under):
    s = under("def adjust_move(move): move.pauses.append(1.0)")
    places = []
    s.game.listener = lambda event: isinstance(event, Moved) and places.append(event.figure.at)
    s.game.move(s.attacker, s.game.space.run(s.attacker, 3, 0))
    assert places == [(10, 19), (10, 21)]


def test_adjust_attack__adds_power_to_its_hits(under):
    source = """
        def adjust_attack(attack): attack.power += 2
        @hookimpl
        def resolve_attack(attack): return [Hit(attack.target, power=1, stopped="a test")]
    """
    s = under(source)
    s.do("blaze")
    assert [hit.power for e in s.events if e.type == "attack-ended" for hit in e.hits] == [3]


def test_adjust_hit__is_asked_at_each_stage_and_can_stop_it(under):
    source = """
        def adjust_hit(game, hit, stage):
            game.say("<{stage}>", stage=stage)
            if stage is Stage.SAVE:
                hit.stopped = "a badge"
    """
    s = under(source)
    s.hit()
    assert s.text.endswith(f"<{Stage.REDIRECT}>\n<{Stage.MODIFY}>\n<{Stage.SAVE}>")
    assert s.target.wounds == []


def test_adjust_harm__changes_it_before_it_is_applied(under):
    s = under("def adjust_harm(harm): harm.location = 'legs'", dice=[2, 2])
    s.hit()
    assert s.target.wounds == [Wound(Severity.LIGHT, "legs")]


def test_offers__adds_an_action(under):
    source = """
        def offers(turn):
            yield Offer("spit", "Spit", figure=turn.figure, perform=lambda game, offer: game.say("Ping."))
    """
    s = under(source)
    s.do("spit")
    assert "Ping." in s.text


def test_reactions__lets_the_other_side_act_in_a_window(under):
    source = """
        def reactions(game, window):
            if window.when is When.BEFORE_TURN:
                jeer = lambda game, offer: game.say("{who} jeers.", offer.figure)
                return [Offer("jeer", "Jeer", figure=game.figures["Bart"], perform=jeer)]
    """
    s = under(source, choices=["jeer"])
    s.do("pass")
    assert s.text.count("Bart jeers.") == 1


def test_appraise__is_added_up(under):
    source = """
        def appraise(option): return 0.25 if option.name == "spit" else None
        @hookimpl(specname="appraise")
        def and_more(option): return 0.5 if option.name == "spit" else None
    """
    assert under(source).view().worth(Option("spit", "Spit")) == 0.75


def test_each_turn__can_take_the_turn(under):
    s = under("def each_turn(figure): return figure.name == 'Bart'")
    assert s.game.start_turn(s.attacker)
    assert not s.game.start_turn(s.target)


def test_conceals__keeps_a_figure_from_the_other_side(under):
    s = under("def conceals(figure): return figure.name == 'Bart'")
    assert s.view("Law").figures == [s.attacker]
    assert s.view("Outlaws").figures == [s.attacker, s.target]
    assert "blaze" not in s.offered()


def test_check_figure__refuses_a_scenario_and_names_the_figure(under):
    source = "def check_figure(figure):\n  if not figure.weapons: raise InputError('he needs a gun')"
    assert under(source).target.weapons
    with pytest.raises(InputError, match=r"figures\['Bart'\]: he needs a gun"):
        under(source, target="gunman")


def test_on_event__hears_what_happens(under):
    s = under("def on_event(game, event):\n  if isinstance(event, Imposed): game.say('The crowd gasps.')")
    s.game.impose(s.target, DAZED, because=None)
    assert s.text.endswith("is dazed.\nThe crowd gasps.")


def test_gives_grit__lets_a_figure_make_the_check(under):
    s = under("def gives_grit(): return True", add=["grit"], attacker="pistol grit", dice=[10])
    s.hit()
    assert (s.script.dice, s.target.wounds) == ([], [])


def test_grit_failed__stops_the_hit_all_the_same(under):
    s = under("def grit_failed(): return 'a badge'", add=["grit"], target="pistol grit", dice=[2])
    s.hit()
    assert (s.script.dice, s.target.wounds) == ([], [])


def test_add_action_cards__puts_them_in_the_fate_deck(under):
    s = under("def add_action_cards(): return ['legend', 'legend']")
    assert s.game.state.turn_deck.cards.count("the Legend action card") == 3


def test_adjust_activation__can_leave_a_figure_nothing_to_spend(under):
    source = """
        def adjust_activation(game, figure, activation):
            activation.points = 0
            game.say("{who} dozes.", figure)
    """
    s = under(source, add=["action-deck"])
    s.step(3)
    assert "dozes." in s.text
    assert not [event for event in s.events if event.type == "acted"]
