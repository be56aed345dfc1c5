"""The `reach` hook, and the default that `common` gives for an attack provider that lacks it."""

import math

from sixgun.core import hookspecs

PROVIDER = """
    MANIFEST = Manifest(name="plain-shots", summary="Every shot misses.", slot=Slot.ATTACK)

    @hookimpl
    def resolve_attack():
        return []
"""


def reaches(s):
    return [s.game.hooks.first(hookspecs.reach, s.game, s.attacker, each) for each in s.attacker.weapons]


def test_reach__is_taken_from_a_plugin_that_answers(scene, plugin):
    scopes = """
        @hookimpl
        def reach(figure, weapon):
            return 60.0 if (figure.name, weapon.name) == ("Abe", "rifle") else None
    """
    assert reaches(scene("no-name", plugins=[plugin("scopes", scopes)], attacker="rifle pistol")) == [60, 24]


def test_by_default_a_gun_has_any_range_and_a_knife_none(scene, plugin):
    s = scene("no-name", plugins=[plugin("plain_shots", PROVIDER)], attacker="pistol knife")
    assert reaches(s) == [math.inf, 0]
