from types import ModuleType

import pytest

from sixgun.core import Plugin, hookimpl


@pytest.fixture(params=["no-name", "liberty", "liberty-2013"])
def variant(request):
    return request.param


@pytest.fixture
def house_rule():
    """Makes `plugins` for a scene from functions that are named for hooks."""

    def make(*functions):
        module = ModuleType(functions[0].__module__)
        for function in functions:
            setattr(module, function.__name__, hookimpl(function))
        return [Plugin.of(module, "house-rule")]

    return make


@pytest.fixture
def open_to():
    """The names of the actions open to a figure in a free turn, which no hand of cards limits."""
    return lambda s, figure=None: {offer.name for offer in s.game.offers(figure or s.attacker, free=True)}
