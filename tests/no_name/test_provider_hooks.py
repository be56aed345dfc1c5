"""What the No Name providers answer to the `reach` and `wound_locations` hooks."""

import math

import pytest

from sixgun.core import hookspecs

COSTS = {
    "head": [],
    "chest": [],
    "right arm": ["right arm"],
    "left arm": ["left arm"],
    "belly": ["move", "turn"],
    "legs": ["move", "turn"],
}
NO_SERIOUS_BLOWS = {"club": ["KD"] * 6, "blade": ["F"] * 6}


def reach_of(s):
    return s.game.hooks.first(hookspecs.reach, s.game, s.attacker, s.attacker.weapons[0])


def locations(s):
    return s.game.hooks.first(hookspecs.wound_locations, s.game)


@pytest.mark.rule("NN-20")
@pytest.mark.parametrize(
    ("weapon", "inches"), [("pistol", 24), ("shotgun", 12), ("bow", 24), ("rifle", math.inf), ("knife", 0)]
)
def test_a_weapon_reaches_to_the_end_of_its_last_range_band(scene, weapon, inches):
    assert reach_of(scene("no-name", attacker=weapon)) == inches


@pytest.mark.rule("NN-20")
@pytest.mark.parametrize(("dice", "inches"), [([3, 2], 15), ([3, 2, 1], math.inf)])
def test_reach_follows_a_scenarios_own_range_bands(scene, dice, inches):
    weapons = {"pistol": {"ranges": [5, 15], "dice": dice}}
    assert reach_of(scene("no-name", scenario={"weapons": weapons})) == inches


@pytest.mark.rule("NN-20")
def test_a_gun_with_no_range_bands_has_no_reach(scene):
    assert reach_of(scene("no-name", scenario={"weapons": {"pistol": {"ranges": [], "dice": []}}})) == 0


def test_wound_locations__are_taken_from_the_damage_provider(scene, plugin):
    birds = plugin(
        "birds",
        """
        MANIFEST = Manifest(name="birds", summary="Wounds for birds.", slot=Slot.DAMAGE)

        @hookimpl
        def resolve_damage(hit):
            return Harm(hit, Severity.LIGHT, location="wing")

        @hookimpl
        def wound_locations():
            return {"beak": [], "wing": ["move"]}
        """,
    )
    assert locations(scene("no-name", add=["birds"], plugins=[birds])) == {"beak": [], "wing": ["move"]}


@pytest.mark.rule("NN-40", "NN-42")
def test_the_locations_are_in_the_order_of_the_die_each_with_what_it_can_cost(scene):
    assert list(locations(scene("no-name")).items()) == list(COSTS.items())


@pytest.mark.rule("NN-42")
def test_a_location_costs_nothing_if_no_result_there_is_bad_enough(scene):
    chart = {"left_arm": ["F"] * 6, "legs": ["F KD"] * 6, "belly": ["F"] * 6}
    s = scene("no-name", options={"no-name-wounds": {"chart": chart, "blows": NO_SERIOUS_BLOWS}})
    assert locations(s) == COSTS | {"left arm": [], "legs": []}


@pytest.mark.rule("NN-42", "NN-46")
def test_a_serious_blow_can_cost_a_limb_that_the_chart_spares(scene):
    s = scene("no-name", options={"no-name-wounds": {"chart": {"left_arm": ["F"] * 6}}})
    assert locations(s)["left arm"] == ["left arm"]
