"""Which dice plugins may review, and hits that wait for `together` to end."""

from sixgun.core import DEAD, Severity

SECOND_CHANCE = """
@hookimpl
def review_roll(game, roll):
    if roll.why == "luck" or not roll.faces:
        game.reroll(roll, None, "to be sure", only=[1] if roll.faces else [])
"""
UNSEEN = """
@hookimpl
def conceals(figure):
    return figure.name == "Abe"
"""


def test_a_plain_die_rolled_for_a_figure_can_be_rolled_again(scene, plugin):
    s = scene(plugins=[plugin("second_chance", SECOND_CHANCE)], dice=[1, 2, 9])
    assert s.game.dice("luck", 2, 10, figure=s.attacker) == (1, 9)


def test_plain_dice_rolled_for_nobody_stand(scene, plugin):
    s = scene(plugins=[plugin("second_chance", SECOND_CHANCE)], dice=[1, 2])
    assert s.game.dice("luck", 2) == (1, 2)


def test_an_empty_pool_is_not_reviewed(scene, plugin):
    s = scene(plugins=[plugin("second_chance", SECOND_CHANCE)])
    roll = s.game.prepare("morale", s.attacker)
    s.game.throw(roll, 0)
    assert not roll.rerolled


def test_held_hits_land_at_the_end_and_say_whose_they_are(scene):
    s = scene()
    with s.game.together():
        s.hit(severity=Severity.DEAD, location="head")
        s.hit(s.attacker, source=s.target, severity=Severity.DEAD, location="head")
        assert s.attacker.conditions == s.target.conditions == []
    assert s.attacker.conditions == s.target.conditions == [DEAD]
    assert "The shot from Abe takes Bart" in s.text
    assert "The shot from Bart takes Abe" in s.text


def test_a_held_hit_does_not_name_a_concealed_shooter(scene, plugin):
    s = scene(plugins=[plugin("unseen", UNSEEN)])
    with s.game.together():
        s.hit(severity=Severity.DEAD, location="head")
    assert "A shot takes Bart" in s.seen_by("Outlaws")
    assert "Abe" not in s.seen_by("Outlaws")
