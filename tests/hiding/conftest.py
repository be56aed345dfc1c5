import pytest


@pytest.fixture
def ambush(scene):
    """Bart lies hidden with a rifle in a patch of brush, `range` inches east of Abe."""

    def make(variant=None, *, range=15, terrain=(), add=(), target="rifle", **more):
        brush = {"kind": "brush", "circle": [10 + range, 18, 1.5]}
        more.setdefault("attacker", "rifle")
        bart = {"words": target, "hidden": True}
        return scene(
            variant, add=["hiding", *add], range=range, terrain=[brush, *terrain], target=bart, **more
        )

    return make


@pytest.fixture
def walk():
    """Moves a figure to a point, with no action and so no roll to spot it. A real table needs no point."""
    return lambda s, figure, goal=None: s.game.move(figure, s.game.space.route(figure, goal, 30))


@pytest.fixture
def hidden():
    """The names of the figures in a scene that some side cannot see."""

    def names(s):
        game = s.game
        return [
            name for name, f in game.figures.items() if any(game.concealed(f, side) for side in game.sides)
        ]

    return names


@pytest.fixture
def goes_wide(plugin):
    """Keys for a Liberty scene in which every shot may be taken, and none hits."""
    hopeful = plugin("hopeful", "@hookimpl\ndef can_hit(): return True")
    return {"plugins": [hopeful], "options": {"liberty-combat": {"least_attack": 99}}}
