"""Two things that hold of any mix."""

from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from sixgun.api import Setup, play
from sixgun.api._internal import make_ruleset
from sixgun.core import Catalog
from sixgun.core._internal import Changes, Mix
from sixgun.files._internal import Library, with_changes
from sixgun.testing import base_games
from sixgun.testing._internal import with_all_add_ons

CATALOG = Catalog.installed()

bases = st.sampled_from(base_games(CATALOG))
seeds = st.integers(0, 10**6)
bots = st.sampled_from(["random", "tactician"])


def log_of(name, plugins, seed, bot, catalog=CATALOG):
    """Every die, decision, sentence and checkpoint of the first rounds."""
    scenario = evolve(Library().scenario(name).value, max_rounds=3)
    mix = with_changes(Mix(), Changes(with_=tuple(plugins)), "the test", catalog)
    return play(Setup(scenario, make_ruleset(catalog, mix, scenario)), seed=seed, bots=bot).log


def test_the_order_in_which_plugins_are_listed_or_found_changes_nothing(request):
    @settings(max_examples=15 if request.config.option.full else 6)
    @given(bases, seeds, bots, st.data())
    def check(base, seed, bot, data):
        mix = with_all_add_ons(CATALOG, base)
        listed = data.draw(st.permutations(mix))
        found = Catalog(dict(data.draw(st.permutations(list(CATALOG.plugins.items())))))
        assert log_of("everything", listed, seed, bot, found) == log_of("everything", mix, seed, bot)

    check()


@settings(max_examples=25)
@given(bases, seeds, bots, st.sampled_from(["main-street", "ok-corral"]), st.data())
def test_an_add_on_that_nothing_wakes_changes_nothing(base, seed, bot, name, data):
    sleepers = [each for each in with_all_add_ons(CATALOG, base) if CATALOG.get(each).manifest.wakes]
    added = data.draw(st.lists(st.sampled_from(sleepers), min_size=1, unique=True))
    assert log_of(name, (*base, *added), seed, bot) == log_of(name, base, seed, bot)
