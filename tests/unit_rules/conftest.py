import pytest


@pytest.fixture(params=["no-name", "liberty"])
def variant(request):
    return request.param


@pytest.fixture
def wound(variant):
    """The dice on which this variant's damage rules give an ordinary bullet's hit a light wound."""
    return {"no-name": [2, 2], "liberty": [2]}[variant]


@pytest.fixture(params=["no-name", "liberty", "exodus"])
def any_variant(request):
    return request.param
