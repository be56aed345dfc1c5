"""The hooks of a campaign, implemented by an outsider's plugin."""

import textwrap

import pytest

from sixgun import api, campaign
from sixgun.api import Rules
from sixgun.core import Catalog

OVER_AT_ONCE = "@hookimpl\ndef outcome(): return Outcome(('Law',), 'they say so')\n"


@pytest.fixture
def fight_under(town, plugin):
    def fight(source):
        t = town()
        rules = api.Rules(
            plugins=[plugin("odd", f"{OVER_AT_ONCE}@hookimpl\n{textwrap.dedent(source).strip()}")]
        )
        match = campaign.start(t.path, "main-street", rules, seed=1)
        match.advance()
        return t, campaign.enter(t.path, match, rules)

    return fight


def test_count_deeds__carries_a_key_and_a_trait_over(fight_under):
    t, _ = fight_under("def count_deeds(deeds): deeds.keys['dynamite'] = 1; deeds.traits.append('tough')")
    assert (t["Cook"].keys, t["Cook"].traits) == ({"dynamite": 1}, ["tough"])


def test_count_loot__is_kept_for_the_side(fight_under):
    t, fight = fight_under("def count_loot(side): return {'Gold': 2} if side == 'Law' else None")
    assert fight.loot == {"Law": {"Gold": 2}}
    campaign.enter(t.path, t.results(loot={"law": {"gold": 1, "horses": 3}}))
    assert campaign.read(t.path).loot("Law") == {"Gold": 3, "horses": 3}


def test_update_career__changes_it_and_makes_news(fight_under):
    t, fight = fight_under("""
        def update_career(game, career):
            career.weapons.append('knife')
            game.say('{name} buys a knife.', game.figures[career.name])
    """)
    assert t["Cook"].weapons == ["knife"]
    assert "Cook buys a knife." in fight.news


def test_promote__takes_the_place_of_the_usual_promotions(fight_under):
    t, fight = fight_under("def promote(career): return 'legend' if career.name == 'Cook' else None")
    assert (t["Cook"].class_, t["The Clerk"].class_) == ("legend", "citizen")
    assert (
        "campaign"
        not in api.resume(
            t.path.parent / fight.record, api.Rules(plugins=[t.path.with_name("odd.py")])
        ).setup.ruleset.mix.chosen
    )


def test_an_outsider_s_plugin_can_be_the_default_for_promotions(write, plugin, monkeypatch):
    source = """
        MANIFEST = Manifest(name="medals", data={"campaign_default": True})
        @hookimpl
        def promote(career): return None
    """
    installed = Rules(plugins=[plugin("medals", source)]).catalog
    monkeypatch.setattr(Catalog, "installed", lambda: installed)
    roster = write("posse.csv", "Name,Side\nAbe,Law\n")
    with pytest.raises(api.InputError, match="add campaign or medals"):
        campaign.new(roster.with_name("both.toml"), roster)
    campaign.new(path := roster.with_name("town.toml"), roster, api.Rules(drop=["campaign"]))
    assert "medals" in api.load_roster(path).ruleset.mix.chosen


def test_count_counters__are_kept_for_the_next_fight(fight_under):
    _, fight = fight_under("def count_counters(): return {'fame': {'Law': 2, 'game': 1}}")
    assert fight.counters == {"fame": {"Law": 2, "game": 1}}


def test_between_fights__is_called_before_and_after_the_careers_are_updated(fight_under):
    t, _ = fight_under("""
        def between_fights(careers, deeds, updated):
            if updated:
                cook = next(each for each in careers if each.name == 'Cook')
                cook.weapons += ['knife'] * ('tough' in cook.traits)
            else:
                deeds['Cook'].traits.append('tough')
    """)
    assert (t["Cook"].traits, t["Cook"].weapons) == (["tough"], ["knife"])


def test_buy__sells_to_a_figure(town, plugin):
    source = """
        @hookimpl
        def buy(careers, item, name):
            next(each for each in careers if each.name == name).weapons.append(item)
            return item.title()
    """
    t = town()
    purchase = campaign.buy(t.path, "knife", Rules(plugins=[plugin("store", source)]), name="Cook")
    assert (purchase.item, t["Cook"].weapons) == ("Knife", ["knife"])
