"""The hooks by which an outsider's plugin adds an objective, and sends a bot somewhere."""

from sixgun.api import Rules, load
from sixgun.api._internal import bot_game
from sixgun.core import Severity


def test_objective_kinds__adds_one_that_scenarios_can_ask_for(staged, plugin):
    source = """
        from sixgun.plugins.objectives import Aim

        class FirstBlood(Aim):
            key, words = "first_blood", "draw first blood"

            @classmethod
            def read(cls, keys, words):
                return cls()

            def marks(self, game, objective, side, event):
                if isinstance(event, Harmed) and event.harm.hit.source.side == side:
                    yield "blood"

        @hookimpl
        def objective_kinds():
            return [FirstBlood]
    """
    play = staged("objectives = [{ first_blood = true, points = 5 }]", plugins=[plugin("blood", source)])
    play.hit(severity=Severity.GRAZE, times=2)
    assert "Points for Law: 5." in play.view().describe()


def test_goals__take_a_bot_there(plugin):
    source = "@hookimpl\ndef goals(figure):\n    return [Goal.near('the corner', (1, 19), 2, 3)]"
    sides = [
        {"name": "Law", "figures": [{"name": "Abe", "at": [10, 2]}]},
        {"name": "Outlaws", "figures": [{"name": "Bart", "at": [56, 4]}]},
    ]
    cell = {"kind": "building", "rect": [54, 2, 4, 4]}
    scenario = {"max_rounds": 8, "table": {"width": 60, "depth": 20}, "terrain": [cell], "sides": sides}
    game = bot_game(load(scenario, Rules("exodus", plugins=[plugin("lure", source)])), 1)
    game.run()
    assert game.space.distance(game.figures["Abe"], (1, 19)) <= 2
