import pytest

from sixgun.core import Harm, Severity


@pytest.fixture
def hooked(scene, house_rule):
    """A scene with no morale, and with an add-on of these functions, which are named for hooks."""
    return lambda *functions, **keys: scene(
        plugins=house_rule(*functions) if functions else (), drop=["no-name-nerve"], **keys
    )


@pytest.fixture
def hide():
    """Makes a `conceals` hook that hides the figures with these names from every other side."""

    def make(*names):
        def conceals(figure):
            return figure.name in names

        return conceals

    return make


@pytest.fixture
def plain_damage():
    """A `resolve_damage` hook with no dice: a hit is a graze, and its tags are the harm's conditions."""

    def resolve_damage(hit):
        return Harm(hit, hit.severity or Severity.GRAZE, "X-1", conditions=list(hit.tags))

    return resolve_damage


@pytest.fixture
def heard():
    """The events of one class that a scene has had."""
    return lambda s, kind: [event for event in s.events if isinstance(event, kind)]
