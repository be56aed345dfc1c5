"""Overwatch against a move that is made in several legs: a ride, a gallop, or an outsider's."""

import pytest

from sixgun.core import Attacked

pytestmark = pytest.mark.rule("LI-14")

ZIGZAG = """
    def zigzag(game, offer):
        for east in (1, 2, 3):
            game.move(offer.figure, game.space.route(offer.figure, (10 + east, 18), 1))

    @hookimpl
    def offers(turn):
        yield Offer("zigzag", "Zigzag", figure=turn.figure, kind=Kind.MOVE, perform=zigzag)
    """
ATTACK_PROVIDERS = ["liberty-combat", "no-name-shooting", "aim-checks"]


@pytest.fixture
def watched(dealt, plugin):
    """A scene in which Bart holds four shooting cards, misses, and fires whenever `fires` says so."""

    def make(fires=lambda s: True, **keys):
        misses = plugin("misses", "@hookimpl(tryfirst=True)\ndef resolve_attack(): return []")
        s = dealt("2C 3C", "9S 8S 7S 6S", plugins=[misses, plugin("zigzag", ZIGZAG)], **keys)

        def decide(game, decision):
            if decision.window and decision.side == "Outlaws" and fires(s):
                s.script.choices.insert(0, "overwatch")
            return s.script.decide(game, decision)

        s.game.decide = decide
        return s

    return make


def shots(s):
    return [event.attack.situation.range for event in s.events if isinstance(event, Attacked)]


@pytest.mark.parametrize("provider", ATTACK_PROVIDERS)
def test_an_outsider_s_move_of_three_legs_draws_one_shot(watched, provider):
    s = watched(add=[provider])
    s.do("zigzag")
    assert (shots(s), s.attacker.at) == ([5], (13, 18))


def test_the_shot_may_be_kept_for_a_later_leg_and_no_point_is_offered_twice(watched):
    s = watched(lambda s: s.attacker.at == (13, 18))
    s.do("zigzag")
    assert shots(s) == [2]
    assert sum(bool(decision.window) for decision in s.script.asked) == 4


def test_the_figure_s_next_move_draws_another_shot(watched):
    s = watched()
    s.do("zigzag")
    s.do("move", at=(12, 18))
    assert shots(s) == [5, 2]


def test_at_a_real_table_a_move_of_three_legs_draws_one_shot(watched):
    s = watched(scenario={"table": None})
    s.script.choices += ["two", 5]
    s.do("zigzag")
    assert len(shots(s)) == 1


@pytest.mark.parametrize("provider", ATTACK_PROVIDERS)
def test_an_expert_s_ride_draws_one_shot(watched, provider):
    bart = {"words": "pistol", "at": [14, 23]}
    s = watched(add=["mounted", provider], attacker="mounted=true rider=expert", target=bart, dice=[1] * 9)
    s.do("ride")
    assert (len(shots(s)), s.attacker.at) == (1, (19, 18))


@pytest.mark.parametrize("provider", ATTACK_PROVIDERS)
def test_a_critter_s_step_and_gallop_draw_one_shot(watched, provider):
    bart = {"words": "pistol", "at": [14, 23]}
    s = watched(add=["critters", provider], attacker={"critter": "grizzly"}, target=bart)
    s.script.choices += ["two", "critter-step", "critter-faster"]
    s.do("Take a turn")
    assert (len(shots(s)), s.attacker.at) == (1, (17, 18))
