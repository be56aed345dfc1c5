"""Abe stands at (10, 18) and judges every range exactly. Bart is due east of him."""

import pytest

from sixgun.bots import Tactician
from sixgun.core import Decision, HitsTaken
from sixgun.testing import Scene

BULLSEYE, GRAZE = [5, 1], [2, 1]
ARCHER, BOMBER = "bow dynamite=1", "firebombs=1"
SHACK = {"name": "shack", "kind": "building", "material": "wood", "rect": [20, 15, 6, 6], "doors": [[23, 15]]}


def scene_with(attacker, variant=None, **keys):
    options = {"dynamite": {"estimate": "exact"}}
    return Scene(variant, add=["pyrotechnics"], attacker=attacker, options=options, **keys)


def markers(scene):
    return {marker.kind: marker.at for marker in scene.view().markers}


def hits(scene):
    return [hit.kind for event in scene.events if isinstance(event, HitsTaken) for hit in event.hits]


@pytest.mark.parametrize(("east", "lands"), [(35, 35), (45, 40)])
def test_an_arrow_carries_a_stick_up_to_thirty_inches(east, lands):
    scene = scene_with(ARCHER, dice=[*BULLSEYE, 2])
    scene.do("dynamite-arrow", at=(east, 18))
    assert (markers(scene), scene.view().fuses) == ({"dynamite": (lands, 18)}, ["the first stick"])
    assert not {"dynamite-arrow", "lob"} & set(scene.offered())


def test_a_short_fuse_goes_off_as_the_arrow_lands():
    scene = scene_with(ARCHER, range=25, dice=[*BULLSEYE, 1, *GRAZE * 3])
    scene.do("dynamite-arrow", at=(34, 18))
    assert (hits(scene), markers(scene), scene.view().fuses) == (["blast"] * 3, {}, [])


@pytest.mark.parametrize(
    ("attacker", "lost"), [("bow", {}), ("pistol dynamite=1", {}), (ARCHER, {"left arm": "NN-42"})]
)
def test_the_arrow_takes_a_bow_a_stick_and_two_arms(attacker, lost):
    scene = scene_with(attacker)
    scene.attacker.cannot.update(lost)
    assert "dynamite-arrow" not in scene.offered()


@pytest.mark.parametrize(("east", "taken"), [(18.5, ["fire"]), (18.4, [])])
def test_a_firebomb_hits_those_within_its_splash_and_is_used_up(east, taken):
    scene = scene_with(BOMBER, range=10, dice=[*BULLSEYE, *GRAZE])
    scene.do("firebomb", at=(east, 18))
    assert hits(scene) == taken
    assert "firebomb" not in scene.offered()


@pytest.mark.parametrize(("material", "left"), [("wood", {"fire", "smoke"}), ("adobe", set())])
def test_a_wall_keeps_the_oil_off_but_a_wooden_one_burns(material, left):
    scene = scene_with(BOMBER, range=10.6, terrain=[SHACK | {"material": material}], dice=BULLSEYE)
    scene.do("firebomb", at=(19.5, 18))
    assert (hits(scene), set(markers(scene))) == ([], left)


def test_cards_buy_one_arrow_or_bottle_a_round():
    scene = scene_with(f"{ARCHER} {BOMBER}", "liberty", range=30, dice=BULLSEYE)
    assert {"dynamite-arrow", "firebomb"} <= set(scene.offered())
    scene.do("firebomb", at=(20, 18))
    assert "dynamite-arrow" not in scene.offered()


@pytest.mark.parametrize(
    ("attacker", "inches", "action"), [(ARCHER, 28, "dynamite-arrow"), (BOMBER, 11, "firebomb")]
)
def test_the_tactician_uses_them_on_a_group_but_not_beside_a_friend(attacker, inches, action):
    def choice(side):
        others = [{"name": "Clem", "side": side, "at": [10 + inches, 19]}]
        scene = scene_with(attacker, range=inches, others=others)
        offers = scene.game.offers(scene.attacker)
        return offers[Tactician(0).decide(scene.view(), Decision("Law", "", offers)).option].name

    assert choice("Outlaws") == action != choice("Law")
