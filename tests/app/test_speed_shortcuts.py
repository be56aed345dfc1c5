"""What is remembered or left out for speed changes no answer, and a crowd's work grows only as it does."""

import gc

import pytest

from sixgun.api import load, play_many
from sixgun.bots import Tactician
from sixgun.core import Decision, Option, View
from sixgun.table._internal import MapSpace

NERVES = """
    import attrs

    @attrs.define
    class Nerves(Part):
        steps: int = 0

    MANIFEST = Manifest(name="nerves", state=Nerves)

    @hookimpl
    def adjust_roll(game, roll):
        if roll.name == "shoot":
            roll.add("nerves", game.part(Nerves).steps, None)
"""
VARIANTS = ("no-name", "liberty", "exodus")


def shots(s, figure=None):
    return [offer for offer in s.game.offers(figure or s.attacker, free=True) if offer.attack]


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_shots_worth_follows_an_add_ons_own_state(scene, plugin, variant):
    nerves = plugin("nerves", NERVES)
    s = scene(variant, plugins=[nerves])
    view, shot, worths = s.view(), shots(s)[0], []
    for steps in (0, -1, 2, 0):  # with no event and no new view, nothing tells of the change
        s.game.part(nerves.manifest.state).steps = steps
        worths.append(view.worth(shot))
    assert worths[1] < worths[0] == worths[3] < worths[2]


def test_a_shots_worth_is_the_chance_of_a_six_on_the_dice_that_an_add_on_leaves(scene, plugin):
    nerves = plugin("nerves", NERVES)
    s = scene("no-name", plugins=[nerves])
    for steps, dice in ((0, 3), (-2, 1), (1, 4), (0, 3)):
        s.game.part(nerves.manifest.state).steps = steps
        assert s.view().worth(s.offer("deliberate")) == pytest.approx(1 - (5 / 6) ** dice)


@pytest.mark.parametrize(("variant", "reach"), [("liberty", 12), ("exodus", 10)])
def test_a_target_at_the_very_end_of_a_guns_reach_can_be_shot(scene, variant, reach):
    assert shots(scene(variant, range=reach))
    assert not shots(scene(variant, range=reach + 0.01))


@pytest.mark.parametrize("variant", ["liberty", "exodus"])
def test_a_far_target_can_be_shot_if_an_add_on_shortens_the_range(scene, house_rule, variant):
    def adjust_situation(situation):
        situation.range /= 4

    assert shots(scene(variant, plugins=house_rule(adjust_situation), range=30))


def ranks(count):
    """Two blocks of figures, `count` in all, that face each other across 4 inches."""
    return [
        {"name": f"{side} {n}", "side": side, "words": "pistol", "at": [x + way * (n // 10), 2 + n % 10]}
        for side, x, way in (("Law", 20, -1), ("Outlaws", 24, 1))
        for n in range(count // 2)
    ]


def counted(monkeypatch, owner, name):
    calls, method = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *args: calls.append(1) or method(*args))
    return calls


@pytest.mark.parametrize("variant", ["liberty", "exodus"])
def test_no_line_of_fire_is_measured_to_an_enemy_out_of_reach(scene, monkeypatch, variant):
    s = scene(variant, others=[figure for figure in ranks(40) if figure["side"] == "Outlaws"])
    measured = counted(monkeypatch, MapSpace, "situation")
    assert {offer.attack.target for offer in shots(s)} == {s.target}
    assert len(measured) == 1


def test_a_bot_weighs_no_more_shots_in_a_larger_crowd(scene, monkeypatch):
    weighed, counts = counted(monkeypatch, View, "worth"), []
    for figures in (40, 120):
        s = scene("exodus", others=ranks(figures))
        options = [Option("go", f.name, f, grants_turn=True) for f in s.game.actors("Law")]
        weighed.clear()
        Tactician(0).decide(s.view(), Decision("Law", "Who acts?", options))
        counts.append(len(weighed))
    assert counts[1] <= 1.2 * counts[0]


def test_simulating_leaves_the_callers_collector_as_it_was():
    before = gc.get_threshold()
    assert [gc.get_threshold() for _ in play_many(load("duel"), [1, 2], jobs=1)] == [before, before]
