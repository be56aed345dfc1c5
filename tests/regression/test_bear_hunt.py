"""The bears of `bear-hunt` win 20% to 80% of their games under every shipped variant."""

import pytest

from sixgun.api import Rules, installed, load
from sixgun.api._internal import bot_game

VARIANTS = [row["name"] for row in installed("variants")]
OTHER_PROVIDERS = ["liberty", "exodus"]


def bears_share(variant, games):
    setup = load("bear-hunt", Rules(variant))
    return sum("Bears" in bot_game(setup, seed).run().winners for seed in range(games)) / games


@pytest.mark.parametrize("variant", ["wilderness", *OTHER_PROVIDERS])
def test_the_bears_have_a_fair_chance_under_each_game_s_providers(variant):
    """So small a sample can miss by chance, a few times in a hundred. The test below settles it."""
    assert 0.2 <= bears_share(variant, 40) <= 0.8


@pytest.mark.full_only
@pytest.mark.parametrize(
    "variant", [pytest.param(name, marks=pytest.mark.variant(name)) for name in VARIANTS]
)
def test_the_bears_have_a_fair_chance_under_every_variant(variant):
    assert 0.2 <= bears_share(variant, 250) <= 0.8
