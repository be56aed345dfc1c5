import pytest

from sixgun.core import FuseEnded


@pytest.fixture
def keg(scene):
    """A scene in which Abe has two sticks, and judges a range exactly unless the options say otherwise."""

    def make(variant=None, *, attacker="pistol dynamite=2", range=10, add=(), options=None, **rest):
        keys = {k: rest.pop(k) for k in list(rest) if k not in _SCENE}
        options = {"dynamite": {"estimate": "exact", **keys}, **(options or {})}
        if isinstance(attacker, dict):
            attacker = {"dynamite": 2, **attacker}
        return scene(variant, add=["dynamite", *add], attacker=attacker, range=range, options=options, **rest)

    return make


_SCENE = ("target", "others", "terrain", "scenario", "dice", "cards", "choices", "drop", "plugins")


@pytest.fixture
def stick():
    """Where a scene's only lit stick lies."""

    def find(s):
        (marker,) = [marker for marker in s.game.state.markers.values() if marker.kind == "dynamite"]
        return pytest.approx(marker.at, abs=0.011)

    return find


@pytest.fixture
def boom():
    """Ends the oldest fuse, with these dice to follow. With `at`, Abe first lobs a stick right there."""

    def end(s, *dice, at=None):
        if at:
            s.script.dice += [5, 1]
            s.do("lob", at=at)
        s.script.dice += dice
        s.game.emit(FuseEnded(s.game.state.fuses.pop(0).name))

    return end


@pytest.fixture
def shack():
    """From 22 to 28 east and 15 to 21 north, with a window due east of Abe and a door to the south."""
    return {
        "name": "shack",
        "kind": "building",
        "material": "wood",
        "rect": [22, 15, 6, 6],
        "doors": [[25, 15]],
        "windows": [[22, 18]],
    }
