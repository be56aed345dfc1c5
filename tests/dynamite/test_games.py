import pytest

from sixgun.api import Rules, load
from sixgun.testing import inspect_game


@pytest.mark.parametrize("variant", ["no-name", "liberty", "liberty-2013", "exodus"])
@pytest.mark.parametrize("bot", ["tactician", "random"])
def test_powder_keg_keeps_its_sticks_and_survives_a_save(variant, bot):
    outcome = inspect_game(load("powder-keg", Rules(variant)), 1, bot, restore=True)
    assert bot == "random" or not outcome.unfinished
