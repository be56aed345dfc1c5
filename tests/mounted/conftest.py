import pytest


@pytest.fixture
def ride(scene):
    """A scene in which Abe is mounted, facing east. Unless `range` is given, Bart is well out of the way."""

    def make(variant="no-name", *, rider="", add=(), **more):
        more.setdefault("attacker", f"mounted=true {rider}")
        if "range" not in more:
            more.setdefault("target", {"words": "pistol", "at": [46, 34]})
        return scene(variant, add=["mounted", *add], **more)

    return make


@pytest.fixture
def two_up(ride):
    """A scene in which Abe has taken Cal up behind him, and has ridden on to (19, 18)."""

    def make(variant="no-name", *, others=(), **more):
        cal = {"name": "Cal", "side": "Law", "at": [14, 19.5], "words": "pistol"}
        game = ride(variant, others=[cal, *others], choices=["rescue"], dice=[3, 3, 3, 4], **more)
        game.do("ride")
        assert game["Cal"].carried_by == "Abe"
        game.script.asked.clear()
        return game

    return make


@pytest.fixture
def misses(plugin):
    """A plugin under which every attack misses, with no dice rolled."""
    return plugin("misses", "@hookimpl(tryfirst=True)\ndef resolve_attack(): return []")
