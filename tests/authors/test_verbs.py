"""Add-ons from outside the tree, built on the verbs of dynamite, hiding, the Fate Deck and Liberty."""

import ast
import importlib
import json
import textwrap
from pathlib import Path

import pytest

from sixgun.core import DEAD, FuseEnded, HitsTaken, InputError, Marker, Severity, Wound
from sixgun.plugins.dynamite import Exploded, explode, land, light
from sixgun.plugins.hiding import is_hidden
from sixgun.plugins.liberty.deck import Hands, hand_of, spend
from sixgun.plugins.no_name.fate_deck import action_cards_held

ROOT = Path(__file__).parents[2]
PACKAGES = {
    "dynamite": "dynamite",
    "hiding": "hiding",
    "fate-deck": "no_name.fate_deck",
    "liberty-deck": "liberty.deck",
}
ADD_ON = """
from sixgun.plugins.{package} import *

MANIFEST = Manifest(name="stunt", needs=("{needs}",))

@hookimpl
def offers(turn):
    return [Offer("stunt", "Stunt", figure=turn.figure, where=Where("aim"), perform=perform, unpaid=True)]

def perform(game, offer):
    me, bart = offer.figure, game.figures["Bart"]
    {body}

{more}
"""
BULLSEYE, GRAZE = [5, 1], [2, 1]
EXACT = {"dynamite": {"estimate": "exact"}}
SHACK = {"kind": "building", "material": "adobe", "rect": [22, 15, 6, 6], "doors": [[25, 15]]}
ROCKS = {"kind": "rocks", "circle": [15, 19.6, 1]}


@pytest.fixture
def stunt(scene, plugin):
    """A scene with an add-on that sees only the `__all__` of what it `needs`. Its action runs `body`."""

    def make(needs, body="pass", more="", variant=None, **keys):
        source = ADD_ON.format(package=PACKAGES[needs], needs=needs, body=body, more=textwrap.dedent(more))
        return scene(variant, plugins=[plugin("stunt", source)], **keys)

    return make


def markers(s):
    return {marker.kind: marker.at for marker in s.game.state.markers.values()}


def faults(s):
    kinds = [p.manifest.state for p in s.game.rules.awake if p.manifest.state]
    return [fault for kind in kinds for fault in s.game.part(kind).faults(s.game)]


def sixgun_imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from ((alias.name, None) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield from ((node.module, alias.name) for alias in node.names)


def test_the_examples_import_only_public_names():
    found = {each for path in ROOT.glob("examples/*/src/**/*.py") for each in sixgun_imports(path)}
    assert ("sixgun.plugins.dynamite", "light") in found
    for module, name in (each for each in found if each[0].partition(".")[0] == "sixgun"):
        assert "._" not in module, module
        assert name in getattr(importlib.import_module(module), "__all__", ()), (module, name)


# Dynamite.


@pytest.mark.rule("DY-1", "DY-7")
def test_an_add_on_lights_and_lands_sticks_until_none_is_left(stunt):
    s = stunt("dynamite", "while can_light(game, me): land(game, light(game, me))", attacker="dynamite=2")
    s.do("stunt")
    assert (s.view().fuses, markers(s)) == (["the first stick", "the second stick"], {"dynamite": (10, 18)})
    assert faults(s) == []


@pytest.mark.rule("DY-7", "DY-9")
def test_an_add_on_sets_off_a_landed_stick_early_and_its_fuse_goes(stunt):
    body = "s = light(game, me); game.space.put(s, (17.5, 18)); land(game, s); land(game, s)"
    s = stunt(
        "dynamite", f"{body}; assert len(game.state.fuses) == 1; explode(game, s)", attacker="dynamite=1"
    )
    s.script.dice += GRAZE * 3
    s.do("stunt")
    assert [len(event.hits) for event in s.events if isinstance(event, HitsTaken)] == [3]
    assert [event.by for event in s.events if isinstance(event, Exploded | FuseEnded)] == [s.attacker]
    assert (s.view().fuses, markers(s), faults(s)) == ([], {}, [])


@pytest.mark.rule("DY-2", "DY-3")
@pytest.mark.parametrize(("wounds", "east"), [([], 34), ([Wound(Severity.SERIOUS, "right arm")], 22)])
def test_an_add_on_throws_a_marker_of_its_own_as_far_as_it_likes(stunt, wounds, east):
    body = "throw(game, offer, game.state.markers.setdefault('hat', Marker('hat', 'hat')), longest=24)"
    s = stunt("dynamite", body, options=EXACT, dice=BULLSEYE)
    s.attacker.wounds += wounds
    s.do("stunt", at=(40, 18))
    assert markers(s) == {"hat": (east, 18)}


@pytest.mark.rule("DY-2")
def test_a_throw_from_a_roof_does_not_drop_into_the_room_below(stunt):
    roofed = SHACK | {"height": 3, "stairs": [[28, 18]]}
    keys = {"attacker": {"at": [23, 20], "roof": True, "dynamite": 1}, "terrain": [roofed], "options": EXACT}
    s = stunt("dynamite", "throw(game, offer, light(game, me))", dice=BULLSEYE, **keys)
    s.do("stunt", at=(26.5, 20))
    assert markers(s) == {"dynamite": (28.5, 20)}


@pytest.mark.rule("DY-10")
def test_an_add_on_sets_a_building_alight(stunt):
    body = "set_alight(game, game.space.terrain(bart, 0)[0], Marker('the lamp', 'lamp', (22, 18)))"
    s = stunt("dynamite", body, terrain=[SHACK], range=14, dice=[1, *GRAZE])
    s.do("stunt")
    s.game.start_turn(s.target)
    assert markers(s) == {"fire": (25, 18), "smoke": (22, 18)}
    assert [event.hits[0].kind for event in s.events if isinstance(event, HitsTaken)] == ["fire"]


def test_an_add_on_tells_bots_what_its_blast_is_worth(stunt):
    def worth(keys, inches=10):
        appraise = f"""
            @hookimpl
            def appraise(view, option, point):
                return blast_worth(view, option, point, {keys}) if option.name == "stunt" else None
        """
        s = stunt("dynamite", more=appraise, attacker="dynamite=1", range=inches)
        return [s.view().worth(s.offer(name), s.target.at) for name in ("stunt", "lob")]

    same, lob = worth("")
    assert same == lob > worth("hits=1")[0]
    assert worth("longest=30", 30)[0] == lob > 0 > worth("", 30)[0]
    assert worth("radius=8")[0] < 0  # the thrower is too near its edge


def test_a_verb_that_is_given_no_stick_says_so(scene):
    s = scene(add=["dynamite"], target="dynamite=1")
    with pytest.raises(ValueError, match="Abe has no dynamite to light"):
        light(s.game, s.attacker)
    for verb in (land, explode):
        with pytest.raises(ValueError, match="the hat is not a lit stick"):
            verb(s.game, Marker("the hat", "hat"))


# Hiding.


@pytest.mark.rule("HI-1")
@pytest.mark.parametrize(("terrain", "known"), [([ROCKS], ["Abe"]), ([], ["Abe", "Bart"])])
def test_an_add_on_hides_a_figure_that_has_cover_and_a_save_keeps_it(stunt, terrain, known):
    s = stunt("hiding", "can_hide(game, bart) and hide(game, bart)", terrain=terrain)
    s.do("stunt")
    s.game.restore(json.loads(json.dumps(s.game.save())))
    assert [figure.name for figure in s.view().figures] == known


@pytest.mark.rule("HI-5")
@pytest.mark.parametrize("target", ["pistol", "hidden=true"])
def test_a_figure_can_be_revealed_and_hidden_again_and_again(stunt, target):
    body = "(reveal if is_hidden(game, bart) else hide)(game, bart); reveal(game, me)"
    s = stunt("hiding", body, terrain=[ROCKS], target=target)
    for _ in range(4):
        was = is_hidden(s.game, s.target)
        s.do("stunt")
        assert s.game.concealed(s.target, "Law") is not was
    assert (s.text.count(" is found"), s.text.count("Bart is found by some rocks.")) == (2, 2)


@pytest.mark.rule("HI-5")
def test_a_figure_that_an_add_on_hid_is_found_when_it_falls(stunt):
    s = stunt("hiding", "hide(game, bart)", terrain=[ROCKS])
    s.do("stunt")
    s.game.impose(s.target, DEAD, because=None)
    assert s.target in s.view().figures


@pytest.mark.rule("HI-3", "HI-4")
@pytest.mark.parametrize(("die", "learnt", "hidden"), [(2, True, False), (4, True, True), (5, False, True)])
def test_an_add_on_has_a_figure_look_beyond_the_range_of_a_search(stunt, die, learnt, hidden):
    body = "me.tags.append(str(look_for(game, me, bart))); assert not look_for(game, bart, me)"
    rocks = ROCKS | {"circle": [30, 19.6, 1]}
    s = stunt("hiding", body, terrain=[rocks], target="hidden=true", range=20, dice=[die])
    s.do("stunt")
    assert (s.attacker.tags, is_hidden(s.game, s.target)) == ([str(learnt)], hidden)


# The Fate Deck.


@pytest.mark.rule("NN-4")
def test_an_add_on_gives_a_side_an_action_card_that_it_can_play(stunt):
    body = "assert [give_action_card(game, 'Outlaws', 'gunman') for _ in 'ab'] == [True, False]"
    s = stunt("fate-deck", body)
    s.do("stunt")
    assert (action_cards_held(s.game, "Outlaws"), faults(s)) == (["gunman"], [])
    assert "Play the Gunman action card for Bart" in [o.label for o in s.script.asked[0].options]


@pytest.mark.rule("NN-3")
def test_an_add_on_steals_an_action_card(stunt):
    body = (
        "for card in action_cards_held(game, 'Outlaws') * 2: "
        "discard_action_card(game, 'Outlaws', card) and give_action_card(game, 'Law', card)"
    )
    s = stunt("fate-deck", body, cards=["Gunman action", "Bart"])
    s.step(2)
    s.do("stunt")
    assert [action_cards_held(s.game, side) for side in ("Law", "Outlaws")] == [["gunman"], []]
    assert faults(s) == []


@pytest.mark.rule("NN-1")
def test_an_add_on_knows_the_cards_that_are_turned(stunt):
    listener = """
        @on(CardTurned)
        def note(game, event):
            wanted = [action_card_name("legend"), figure_card_name("Bart")]
            game.figures["Abe"].tags.append(str(event.card in wanted))
    """
    s = stunt("fate-deck", more=listener, cards=["Legend action", "Abe", "Bart"])
    s.step(3)
    assert s.attacker.tags == ["True", "False", "True"]


MORE_CARDS = "@hookimpl(optionalhook=True)\ndef add_action_cards(): return [{!r}]"


@pytest.mark.rule("NN-3")
def test_an_add_on_adds_an_action_card_without_needing_the_fate_deck(scene, plugin):
    extra = plugin("extra", MORE_CARDS.format("gunman"))
    s = scene(plugins=[extra], cards=["Gunman action", "Gunman action", "Bart"])
    s.step(3)
    assert (action_cards_held(s.game, "Outlaws"), faults(s)) == (["gunman"] * 2, [])
    assert scene("exodus", plugins=[extra]).game.state.turn_deck is None


def test_an_action_card_for_no_class_is_refused(scene, plugin):
    with pytest.raises(InputError, match=r"add_action_cards.*gunmen"):
        scene(plugins=[plugin("extra", MORE_CARDS.format("gunmen"))])


# Liberty's hands.


@pytest.mark.rule("LI-4")
def test_an_add_on_swaps_a_card_and_only_that_side_sees_the_new_one(stunt):
    body = (
        "spend(game, 'Law', choose_card(game, 'Law', 'Which?', dict.fromkeys(hand_of(game, 'Law'), 0))); "
        "me.tags += deal_cards(game, 'Law', 1)"
    )
    s = stunt("liberty-deck", body, variant="liberty")
    first, *kept = hand_of(s.game, "Law")
    s.script.cards.append("Joker")
    s.do("stunt")
    assert sorted(hand_of(s.game, "Law")) == sorted(kept + s.attacker.tags)
    assert (s.game.part(Hands).deck.discards, faults(s)) == ([first], [])
    assert ["Dealt to Law: a Joker." in s.seen_by(side) for side in ("Law", "Outlaws")] == [True, False]


@pytest.mark.rule("LI-4")
def test_a_greedy_add_on_leaves_cards_to_turn_up(stunt):
    body = (
        "assert deal_cards(game, 'Nobody', 1) == []; deal_cards(game, 'Law', 200); "
        "game.say('Up comes {card}.', card=spoken(top_card(game, 'luck')))"
    )
    s = stunt("liberty-deck", body, variant="liberty")
    s.do("stunt")
    assert 5 < len(hand_of(s.game, "Law")) < 108 - 5
    assert ("Up comes " in s.text, faults(s)) == (True, [])


def test_spending_a_card_that_is_not_held_says_so(scene):
    with pytest.raises(ValueError, match="Law does not hold 'KX'"):
        spend(scene("liberty").game, "Law", "KX")
