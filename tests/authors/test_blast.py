"""A plugin outside the tree emits `Blast`, and the shipped plugins react to it without dynamite."""

import pytest

from sixgun.core import Marker
from sixgun.plugins.dynamite import Exploded

POWDER_KEG = """
    @on(TurnEnded)
    def explode(game, event):
        at = (30, 10) if game.space.mapped else None
        game.emit(Blast(Marker("the keg", "keg", at), {by}))
"""
STEER = {"name": "Blue", "side": "Cattle", "critter": "longhorn", "herd": "Trail", "at": [30, 16]}
PANS = {"name": "Pans", "side": "Town", "bystanders": True, "at": [36, 10]}
SAFE = {
    "locks": [{"name": "Safe", "at": [31, 10], "blast": 2, "holds": "Gold"}],
    "tokens": [{"name": "Gold"}],
}
PRIZE = {"house_rules": [{"name": "Prize", "on": "blast", "then": {"who": "Abe", "points": 1}}]}
RUNS = [2, 2]
"""A bystander's reaction roll of 4."""

blasts = pytest.mark.parametrize(("by", "blamed"), [("event.figure", "Abe"), (None, "the blast")])


@pytest.fixture
def town(scene, plugin):
    """A scene with a loose herd, a bystander and a safe, near a keg that explodes when a turn ends."""

    def make(by, scenario=SAFE, **more):
        play = scene(
            plugins=[plugin("keg", POWDER_KEG.format(by=by))],
            add=["critters", "townsfolk"],
            options={"townsfolk": {"style": "crowds"}},
            others=[STEER, PANS],
            scenario=scenario,
            **more,
        )
        play.game.sides["Cattle"].neutral = True
        assert "dynamite" not in [each.name for each in play.game.rules.plugins]
        return play

    return make


def assert_all_three_react(play, blamed):
    described = play.view().describe()
    assert "Stampeding: the Trail herd." in described
    assert f"Pans is running, because of {blamed}." in described
    assert [marker.name for marker in play.view().markers] == ["Gold"]


@blasts
def test_a_blast_stampedes_a_herd_rouses_a_crowd_and_opens_a_safe(town, by, blamed):
    play = town(by, dice=RUNS)
    assert [marker.name for marker in play.view().markers] == ["Safe"]
    play.do("pass")
    assert_all_three_react(play, blamed)


@blasts
def test_at_a_real_table_the_players_say_what_is_near_the_blast(town, by, blamed):
    play = town(by, SAFE | {"table": None}, dice=RUNS, choices=["Any of the Trail herd", 1.0, "Pans"])
    play.do("pass")
    assert_all_three_react(play, blamed)
    assert [decision.prompt for decision in play.script.asked if "keg" in decision.prompt] == [
        'Who is within 12" of the keg?',
        "How far is Safe from the keg, in inches?",
        'Who is within 12" of the keg, and in sight?',
    ]


@pytest.mark.parametrize("by", ["event.figure", None])
def test_a_house_rule_fires_once_for_a_blast(scene, plugin, by):
    play = scene(plugins=[plugin("keg", POWDER_KEG.format(by=by))], scenario=PRIZE)
    play.do("pass")
    assert play.game.state.points == {"Law": 1}


def test_a_house_rule_fires_once_for_dynamite(scene):
    play = scene(add=["dynamite"], scenario=PRIZE)
    play.game.emit(Exploded(Marker("a stick", "stick", (30, 10)), False, play.target))
    assert play.game.state.points == {"Law": 1}


FOR_RELEASE_0_1_0 = """
    import abc, attrs

    HEARD = []

    @attrs.frozen
    class Boom(Event):
        type = "blast"
        marker: Marker

    class AnyBlast(abc.ABC):
        @classmethod
        def __subclasshook__(cls, other):
            return getattr(other, "type", None) == "blast"

    @on(AnyBlast)
    def by_type(game, event):
        HEARD.append(("by type", type(event).__name__))

    @on(Blast)
    def by_class(game, event):
        HEARD.append((event.marker.name, event.by))
"""


def test_a_plugin_for_release_0_1_0_still_makes_and_hears_blasts_by_their_type(scene, plugin):
    old = plugin("old", FOR_RELEASE_0_1_0)
    scene(plugins=[old]).game.emit(old.module.Boom(Marker("the keg", "keg", (5, 5))))
    assert old.module.HEARD == [("by type", "Boom"), ("the keg", None)]
