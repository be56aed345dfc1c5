"""The `reach` hook, and the default that `common` gives for an attack provider that lacks it."""

import math

import pytest

from sixgun.core import DAZED, GunState, hookspecs

PROVIDER = """
    MANIFEST = Manifest(name="plain-shots", summary="Every shot misses.", slot=Slot.ATTACK)

    @hookimpl({marker})
    def {function}(turn):
        for gun in turn.game.rules.ready_guns(turn.figure) if turn.figure.able else ():
            for target, situation in turn.targets:
                attack = Attack(turn.figure, target, gun, Kind.SHOOT, situation)
                inches = situation.range
                if {offered}:
                    yield Offer(
                        "shoot", "Shoot", figure=turn.figure, kind=Kind.SHOOT, attack=attack, forbidden={rule}
                    )

    @hookimpl
    def resolve_attack():
        return []

    @hookimpl
    def appraise():
        raise AssertionError("a rule asked for a bot's estimate")
"""


@pytest.fixture
def provider_scene(scene, plugin):
    """Makes a scene whose attack provider offers a shot where the expression `offered` is true."""

    def make(offered, *, rule="None", function="offers", marker="", add=(), plugins=(), **staging):
        source = PROVIDER.format(offered=offered, rule=rule, function=function, marker=marker)
        plugins = [plugin("plain_shots", source), *plugins]
        return scene("no-name", add=["plain-shots", *add], plugins=plugins, **staging)

    return make


def reach_of(s, index=0):
    return s.game.hooks.first(hookspecs.reach, s.game, s.attacker, s.attacker.weapons[index])


def test_reach__is_taken_from_a_plugin_that_answers(provider_scene, plugin):
    scopes = plugin(
        "scopes",
        """
        @hookimpl
        def reach(figure, weapon):
            return 60.0 if (figure.name, weapon.name) == ("Abe", "rifle") else None
        """,
    )
    s = provider_scene("inches <= 12", plugins=[scopes], attacker="rifle pistol")
    assert (reach_of(s, 0), reach_of(s, 1)) == (60, 12)


@pytest.mark.parametrize(
    ("offered", "inches"),
    [
        ("inches <= 12", 12),
        ("inches <= 7.5", 7.5),
        ("inches < 18", 17.99),
        ("inches <= 10.24", 10.24),
        ("inches <= 300", 300),
        ("15 <= inches <= 40", 40),
        ("True", math.inf),
        ("False", 0),
    ],
)
def test_the_default_is_the_longest_range_at_which_a_shot_is_offered(provider_scene, offered, inches):
    assert reach_of(provider_scene(offered)) == inches


def test_the_default_answers_for_the_weapon_that_is_named(provider_scene):
    s = provider_scene("inches <= {'pistol': 9, 'rifle': 30}[gun.name]", attacker="pistol rifle knife")
    assert [reach_of(s, index) for index in range(3)] == [9, 30, 0]


def test_the_default_finds_offers_that_are_marked_with_a_specname(provider_scene):
    assert reach_of(provider_scene("inches <= 12", function="shots", marker="specname='offers'")) == 12


def test_the_default_ignores_an_empty_gun_and_a_dazed_figure_and_changes_neither(provider_scene):
    s = provider_scene("inches <= 12")
    s.attacker.weapons[0].state = GunState.EMPTY
    s.attacker.conditions.append(DAZED)
    before = s.game.save()
    assert reach_of(s) == 12
    assert s.game.save() == before


def test_the_default_leaves_out_forbidden_shots_and_does_not_tally_them(provider_scene):
    s = provider_scene("True", rule="'CO-1' if inches > 20 else None")
    before = s.game.tally.copy()
    assert reach_of(s) == 20
    assert s.game.tally == before


def test_the_default_asks_a_real_table_nothing_even_beside_an_add_on_that_would(provider_scene, plugin):
    lassos = plugin(
        "lassos",
        """
        @hookimpl
        def offers(game, turn):
            game.space.within(turn.figure, 6, game.enemies(turn.figure))
        """,
    )
    s = provider_scene("inches <= 12", plugins=[lassos], scenario={"table": None})
    assert reach_of(s) == 12
    assert s.script.asked == []
