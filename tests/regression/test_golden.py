"""Each shipped variant's golden games are still played, and told, as they were."""

from pathlib import Path

import pytest

from sixgun.api import installed
from sixgun.testing._internal import golden_games

PACK = Path(__file__).parents[2] / "variants/sixgun/variants/standard"
GAMES = golden_games(PACK, installed=True)


@pytest.mark.parametrize(
    "game", [pytest.param(g, id=str(g), marks=pytest.mark.variant(g.variant)) for g in GAMES]
)
def test_golden_game(game, request):
    if request.config.getoption("--accept"):
        game.accept()
    if difference := game.difference():
        pytest.fail(
            f"{game.variant} has changed; `nox -s accept` if it was meant to\n{difference}", pytrace=False
        )


def test_every_variant_has_a_few_and_every_scenario_one():
    for variant in installed("variants"):
        assert sum(game.variant == variant["name"] for game in GAMES) >= 3, variant
    assert {game.path.stem.rpartition("-")[0] for game in GAMES} == {
        row["name"] for row in installed("scenarios")
    }
