import pytest


@pytest.fixture
def duel(scene):
    """Makes a No Name scene without nerve tests, so that only shots and wounds roll dice."""
    return lambda **keys: scene("no-name", drop=["no-name-nerve"], **keys)
