"""A file may say `wood` for `wooden`, unless something is named `wood` itself."""

from sixgun.api import Rules
from sixgun.core import Cover, TerrainSpec, look_up, normalise, structure
from sixgun.plugins.unit_rules.aim_checks import MANIFEST


def test_cover_and_a_material_may_be_wood():
    assert structure(Cover, "Wood") is Cover.WOODEN
    assert structure(TerrainSpec, {"kind": "building", "material": "wood"}).material == "wooden"


def test_an_option_s_key_may_be_wood():
    rules = Rules("exodus", options={"aim-checks": {"cover": {"wood": -7}}}).ruleset()
    assert rules.options(MANIFEST.options).cover[Cover.WOODEN] == -7


def test_a_house_rule_may_ask_for_wood(scene):
    rule = {"name": "Splinters", "roll": "shoot", "when": {"cover": "wood"}, "modifier": 1}
    s = scene(terrain=[{"kind": "fence", "line": [[14, 10], [14, 26]]}], scenario={"house_rules": [rule]})
    attack = next(offer.attack for offer in s.game.offers(s.attacker) if offer.attack)
    assert "Splinters" in [m.label for m in s.game.prepare("shoot", s.attacker, attack=attack).modifiers]


def test_a_man_named_wood_is_not_one_named_wooden():
    assert normalise("Wood") == "wood"
    assert look_up("figure", "wood", ["Wooden", "Wood"]) == "Wood"


def test_a_kind_of_terrain_that_release_0_1_0_recorded_as_wooden_is_still_found(scene):
    kinds = {"wooden": {"like": "tree"}, "copse": {"like": "wood"}}
    assert scene(scenario={"terrain_kinds": kinds}).game.rules.terrain_kinds["copse"].is_a("tree")
