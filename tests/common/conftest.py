import pytest


@pytest.fixture(params=["no-name", "liberty", "liberty-2013"])
def variant(request):
    return request.param


@pytest.fixture
def open_to():
    """The names of the actions open to a figure in a free turn, which no hand of cards limits."""
    return lambda s, figure=None: {offer.name for offer in s.game.offers(figure or s.attacker, free=True)}
