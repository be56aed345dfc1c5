"""Covering fire at a figure that has ducked."""

import pytest

from sixgun.core import (
    DAZED,
    DUCKED,
    FLED,
    Cover,
    GunState,
    Hit,
    Stage,
    hookimpl,
)

from .staging import FENCE, WALL, add_on, cal, gun, miss

rule = pytest.mark.rule


def ducked(duel, cover=WALL, **keys):
    s = duel(terrain=[cover], **keys)
    s.do("duck-back", s.target)
    return s


@rule("NN-28")
def test_a_ducked_figure_draws_only_covering_fire(duel):
    assert "covering" not in duel(terrain=[WALL]).offered()
    s = ducked(duel)
    assert {"covering", "deliberate", "blaze", "aim"} & set(s.offered()) == {"covering"}
    assert (miss(s, "covering"), miss(s, "blazing")) == (2, 5)


@rule("NN-28")
@pytest.mark.parametrize("activation", ["fate-deck", "liberty-cards", "action-deck"])
@pytest.mark.parametrize("damage", ["no-name-wounds", "liberty-hits", "one-wound"])
def test_covering_fire_needs_no_six_to_keep_a_figure_down(scene, activation, damage):
    s = scene(add=[activation, damage], terrain=[WALL], dice=[2, 2])
    s.game.impose(s.target, DUCKED, because=None)
    s.game.attack(s.offer("covering", free=True).attack)
    s.do("recover", s.target, free=True)
    assert (s.target.conditions, s.target.wounds) == ([DUCKED], [])


@rule("NN-28", "NN-25")
def test_covering_fire_that_empties_the_gun_still_pins(duel):
    s = ducked(duel, dice=[1, 2, 2, 2, 2])
    s.do("blazing")
    assert (gun(s), pinned(s)) == (GunState.EMPTY, ["Bart"])


@rule("NN-28", "NN-24")
def test_a_shot_that_is_never_fired_does_not_pin(duel):
    s = duel(terrain=[WALL, {"kind": "scrub", "rect": [12, 15, 1, 6]}], dice=[1])
    s.do("duck-back", s.target)
    s.do("covering")
    assert pinned(s) == []


@rule("NN-28")
@pytest.mark.parametrize(("dice", "pins"), [([2, 2], []), ([6, 2], ["Bart"])])
def test_an_option_makes_covering_fire_pin_only_on_a_hit(scene, dice, pins):
    s = ducked(scene, options={"no-name-shooting": {"pins_only_on_a_hit": True}}, dice=dice)
    s.do("covering")
    assert pinned(s) == pins


@rule("NN-28")
def test_an_option_lets_covering_fire_spoil_one_recover_after_another(scene):
    s = ducked(scene, options={"no-name-shooting": {"never_pins_twice_running": False}}, dice=[2, 2] * 3)
    for _ in range(3):
        s.do("covering")
        s.do("recover", s.target)
        assert not s.target.able
    s.do("recover", s.target)
    assert s.target.able


@rule("NN-28")
def test_covering_fire_spoils_one_recover_but_never_two_running(duel):
    s = ducked(duel, dice=[6, 2] * 3)
    for still_down in (True, False):
        s.do("covering")
        s.do("recover", s.target)
        assert (DUCKED in s.target.conditions) is still_down
    s.do("duck-back", s.target)
    s.do("covering")
    s.do("recover", s.target)
    assert (s.target.conditions, s.target.wounds) == ([DUCKED], [])


@rule("NN-28", "NN-45")
@pytest.mark.parametrize(("dice", "wounds"), [([2, 5, 3], ["belly"]), ([2, 5, 2], []), ([3], [])])
def test_covering_fire_goes_through_wood_on_a_one_or_two_at_less_effect(duel, dice, wounds):
    s = ducked(duel, FENCE, dice=[6, 2, *dice])
    s.do("covering")
    assert [wound.location for wound in s.target.wounds] == wounds
    assert "is pinned down" in s.text


def pinned(s):
    return [line.split()[0] for line in s.view().describe() if "is pinned down" in line]


@rule("NN-28")
def test_a_class_without_deliberate_fire_gives_covering_fire_only_by_blazing(duel):
    s = ducked(duel, attacker="citizen pistol")
    assert [o.label for o in s.game.offers(s.attacker) if o.attack] == ["Covering fire, blazing, at Bart"]


@rule("NN-28")
def test_a_record_tells_the_two_ways_of_giving_covering_fire_apart(duel):
    s = ducked(duel)
    assert [offer.key for offer in s.game.offers(s.attacker) if offer.attack] == [
        "covering|Abe|Bart|pistol|covering",
        "covering|Abe|blazing|Bart|pistol|covering",
    ]


@rule("NN-28", "NN-45")
def test_a_shot_that_makes_a_figure_duck_does_not_pin_it(duel):
    s = duel(terrain=[WALL], dice=[6, 2, 6])
    s.do("deliberate")
    assert (s.target.conditions, pinned(s)) == ([DUCKED], [])


@rule("NN-28")
@pytest.mark.parametrize(("change", "condition"), [("clear", DUCKED), ("impose", FLED)])
def test_a_figure_stays_pinned_until_it_comes_up_or_leaves_the_game(duel, change, condition):
    s = ducked(duel, dice=[6, 2])
    s.do("covering")
    s.game.impose(s.target, DAZED, because=None)
    s.game.clear(s.target, DAZED, because=None)
    assert pinned(s) == ["Bart"]
    getattr(s.game, change)(s.target, condition, because=None)
    assert pinned(s) == []


@rule("NN-28")
def test_a_lost_recover_unpins_only_its_own_figure(duel):
    s = ducked(duel, others=[cal(15, 20, "Outlaws")], dice=[6, 2, 6, 2])
    s.do("duck-back", s["Cal"])
    s.do("Covering fire at Bart")
    s.do("Covering fire at Cal")
    s.do("recover", s.target)
    assert pinned(s) == ["Cal"]


@rule("NN-28")
@pytest.mark.parametrize(("stopped", "pins"), [(["X-1"], []), (["X-1", None], ["Bart"])])
def test_a_hit_that_another_rule_stops_short_of_the_cover_does_not_pin(duel, stopped, pins):
    s = ducked(duel)
    attack = s.offer("covering").attack
    s.game.inflict(
        [Hit(s.target, attack=attack, cover=Cover.SOLID, on_cover=True, stopped=by) for by in stopped]
    )
    assert pinned(s) == pins


@rule("NN-28", "NN-45")
def test_covering_fire_is_rolled_through_wood_only_after_it_could_be_turned_aside(duel):
    @hookimpl(trylast=True)
    def adjust_hit(hit, stage):
        if stage is Stage.REDIRECT:
            hit.stopped = "X-1"

    s = ducked(duel, FENCE, plugins=[add_on(adjust_hit)], add=["add-on"])
    s.hit(cover=Cover.WOODEN, on_cover=True)
    assert "the cover" not in s.text
