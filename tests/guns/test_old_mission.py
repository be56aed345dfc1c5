import pytest

from sixgun.api import Rules, load
from sixgun.core import InputError
from sixgun.testing import inspect_game


@pytest.mark.parametrize(
    ("plugin", "weapon", "like"),
    [("gatling", "gatling", "rifle"), ("muzzle-loaders", "muzzle-loader", "breech-loader")],
)
def test_without_its_plugin_a_gun_counts_as_the_one_that_it_is_like(scene, plugin, weapon, like):
    s = scene(attacker={"weapons": [weapon]}, target={"weapons": [weapon]})
    assert [gun.name for gun in s.attacker.weapons] == [like]
    (note,) = s.setup.notes
    assert f"{plugin} is not in play: {weapon} (it counts as {like})" in note


def test_a_misspelt_gun_gets_the_nearest_spelling(scene):
    with pytest.raises(InputError, match="gatling"):
        scene(attacker={"weapons": ["gattling"]})


def test_each_plugin_sleeps_unless_its_gun_is_carried(scene):
    def awake(weapon):
        s = scene(add=["gatling", "muzzle-loaders"], attacker=weapon)
        return {"gatling", "muzzle-loaders"} & {plugin.name for plugin in s.game.rules.awake}

    assert [awake(w) for w in ("rifle", "gatling", "muzzle-loader")] == [
        set(),
        {"gatling"},
        {"muzzle-loaders"},
    ]


@pytest.mark.parametrize("variant", ["cow-town", "liberty", "exodus"])
def test_a_whole_game_passes_inspection(variant):
    assert not inspect_game(load("old-mission", Rules(variant)), 1, restore=True).unfinished
