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
