SHACK = {"kind": "building", "material": "wooden", "rect": [12, 16, 2, 4]}
CAL = {"name": "Cal", "side": "Outlaws", "at": [10, 25]}


def targets(scene, **staging):
    s = scene(range=8, terrain=[SHACK], others=[CAL], **staging)
    return [figure.name for figure, _ in s.game.targets(s.attacker)]


def test_an_enemy_behind_a_building_is_no_target(scene):
    assert targets(scene) == ["Cal"]


def test_a_rule_may_make_a_target_of_an_enemy_behind_a_building(scene, plugin):
    mirror = plugin("mirror", "@hookimpl\ndef adjust_situation(situation): situation.sight = Sight.CLEAR")
    assert targets(scene, plugins=[mirror]) == ["Bart", "Cal"]
