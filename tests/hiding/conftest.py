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
