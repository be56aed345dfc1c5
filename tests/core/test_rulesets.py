"""Mixing: slots, needs, layers of numbers, and variants that extend others."""

import re

import pytest

from sixgun.api import Rules, describe, load
from sixgun.core import InputError

TWO_SIDES = """
    [[sides]]
    name = "Law"
    figures = [{ name = "Abe", %s }]
    [[sides]]
    name = "Outlaws"
    figures = [{ name = "Bart" }]
"""


def names(rules):
    return {plugin.name for plugin in rules.ruleset().plugins}


def refused(rules, *words):
    with pytest.raises(InputError, match=".*".join(map(re.escape, words))):
        rules.ruleset()


def test_a_provider_replaces_the_one_in_its_slot():
    assert names(Rules(add="Liberty Hits")) == names(Rules()) - {"no-name-wounds"} | {"liberty-hits"}


def test_a_needed_add_on_comes_and_goes_with_what_needs_it():
    assert {"mettle", "grit", "checks"} <= names(Rules(add="mettle"))
    assert "liberty-deck" not in names(Rules("liberty", add=["fate-deck", "no-name-shooting"]))


def test_morale_may_be_left_out_but_no_other_slot():
    assert "no-name-nerve" not in names(Rules(drop="no-name-nerve"))
    refused(Rules(drop="no-name-wounds"), "nothing provides damage", "liberty-hits")


def test_impossible_mixes_name_the_cause(plugin):
    refused(Rules(add=["fate-deck", "liberty-cards"]), "fate-deck and liberty-cards both provide activation")
    refused(Rules(add="mettle", drop="grit"), "mettle needs grit")
    refused(Rules(add="grit", drop="grit"), "grit is both added and dropped")
    picky = plugin("picky", "MANIFEST = Manifest(name='picky', needs=('liberty-cards',))")
    refused(Rules(plugins=[picky]), "picky needs liberty-cards", "has fate-deck", "--with liberty-cards")
    rival = plugin("rival", "MANIFEST = Manifest(name='rival', conflicts=('fate-deck',))")
    refused(Rules(plugins=[rival]), "rival cannot be played with fate-deck")


def test_flags_beat_the_scenario_which_beats_the_variant(write, plugin):
    source = """
        import attrs

        @attrs.frozen
        class Options:
            a: int = 0
            b: int = 0
            c: int = 0
            d: int = 0

        MANIFEST = Manifest(name="abc", options=Options)
    """
    abc = plugin("abc", source)
    write("club.toml", "extends = 'no-name'\n[options.abc]\nb = 1\nc = 1\nd = 1")
    scenario = write(
        "s.toml", "variant = 'club.toml'\noptions.abc = { c = 2, D = 2 }\n" + TWO_SIDES % "hand = 'left'"
    )
    ruleset = load(scenario, Rules(plugins=[abc], options={"abc": {"d": 3}})).ruleset
    assert ruleset.options(abc.module.Options) == abc.module.Options(0, 1, 2, 3)


def test_parents_add_up_and_may_disagree_only_about_what_the_child_settles(write):
    write("tough.toml", "extends = 'no-name'\nwith = 'grit'")
    write("quick.toml", "extends = 'no-name'\nwith = 'liberty-hits'")
    refused(
        Rules(write("both.toml", "extends = ['tough.toml', 'quick.toml']")),
        "both.toml: extends: tough.toml and quick.toml disagree about the damage provider",
    )
    settled = write("settled.toml", "extends = ['tough.toml', 'quick.toml']\nwith = 'liberty-hits'")
    assert {"grit", "liberty-hits"} <= names(Rules(settled))
    refused(
        Rules(write("editions.toml", "extends = ['liberty', 'liberty-2013']")), "disagree about", "edition"
    )


def test_extends_may_not_go_round_or_too_deep(write):
    write("a.toml", "extends = 'b.toml'")
    refused(Rules(write("b.toml", "extends = 'a.toml'")), "b.toml extends a.toml extends b.toml")
    write("0.toml", "extends = 'no-name'")
    chain = [write(f"{n}.toml", f"extends = '{n - 1}.toml'") for n in range(1, 21)]
    assert names(Rules(chain[18])) == names(Rules())
    refused(Rules(chain[19]), "more than 20 deep")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("with = ['fate-dek']", "with: unknown plugin 'fate-dek'; did you mean 'fate-deck'?"),
        ("without = ['no-name-nerv']", "without: unknown plugin 'no-name-nerv'; did you mean"),
        ("wiht = []", "unknown key 'wiht'; did you mean 'with'?"),
        ("options.fate-deck.joker = 2", "options.fate-deck: unknown key 'joker'; did you mean 'jokers'?"),
        ("options.fate-deck.jokers = 1.5", "options.fate-deck.jokers: expected a whole number, found 1.5"),
        ("options.fate-deck.jokers = true", "options.fate-deck.jokers: expected a whole number, found true"),
        ("options.liberty-hits.edition = 2015", "options.liberty-hits.edition: unknown value '2015'"),
        ("weapons.pistol.dise = [1]", "weapons.pistol: unknown key 'dise'; did you mean 'dice'?"),
        ("weapons.pistle.dice = [1]", "weapons.pistle: unknown weapon 'pistle'; did you mean 'pistol'"),
        ("weapons.colt.like = 'pistle'", "weapons.colt: unknown weapon 'pistle'; did you mean 'pistol'?"),
        ("weapons.rifle.like = 'breech-loader'", "weapons.rifle: it goes round in a circle"),
        ("format = 2", "the file is format 2, and this Sixgun reads format 1"),
    ],
)
def test_a_mistake_names_the_file_the_place_and_the_cause(write, text, message):
    refused(Rules(write("club.toml", f"extends = 'no-name'\n{text}")), f"club.toml: {message}")


def test_an_option_for_a_plugin_out_of_play_is_never_ignored_in_silence(write):
    refused(Rules(options={"liberty-hits": {"hit_points": 6}}), "liberty-hits is not in play")
    club = write("club.toml", "extends = 'no-name'\noptions.liberty-hits.hit_points = 6")
    assert "liberty-hits are set aside" in Rules(club).ruleset().notes[0]
    assert Rules("liberty", add="no-name-wounds").ruleset().notes == []


def test_a_new_class_or_weapon_takes_what_it_does_not_give(write):
    text = """
        extends = 'no-name'
        classes.veteran = { like = 'gunman', above = 'gunman' }
        weapons.Carbine.like = 'rifle'
    """
    ruleset = Rules(write("club.toml", text)).ruleset()
    assert ruleset.classes["gunman"].rank < ruleset.classes["veteran"].rank < ruleset.classes["shootist"].rank
    assert ruleset.weapons["carbine"].long
    assert ruleset.weapons["carbine"].is_a("rifle")


def test_a_plugin_is_described_with_this_mix_s_numbers():
    assert describe("fate-deck", Rules(options={"fate-deck": {"jokers": 2}}))["options"]["jokers"] == 2


def test_what_belongs_to_a_plugin_out_of_play_is_set_aside_with_a_note(write):
    scenario = write("s.toml", TWO_SIDES % "skills = ['Mettle'], grit = 6")
    assert load(scenario).notes == [
        f"{scenario}: set aside, since grit is not in play: grit; --with grit adds it",
        f"{scenario}: set aside, since mettle is not in play: mettle; --with mettle adds it",
    ]
    assert load(scenario, Rules(add="mettle")).notes == []
