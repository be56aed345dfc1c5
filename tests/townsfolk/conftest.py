import pytest


@pytest.fixture
def town(scene):
    """Abe and Bart, with Pans, a bystander, 4" north of Abe."""

    def make(words="", variant=None, *, add=(), folk=None, also=(), pans=None, options=None, **more):
        first = {"name": "Pans", "at": [10, 22], "facing": "south", "words": words, **(pans or {})}
        others = [{"side": "Town", "bystanders": True, **keys} for keys in (first, *also)]
        options = {"townsfolk": folk or {}, **(options or {})}
        return scene(variant, add=["townsfolk", *add], others=others, options=options, **more)

    return make
