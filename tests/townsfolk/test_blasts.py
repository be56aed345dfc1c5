"""Bystanders and blasts, in the cards style."""

import pytest

from sixgun.core import DAZED, Attacked, Blast, Marker

pytestmark = pytest.mark.rule("TF-2")


def explode(s, at=(14, 22), by=None):
    """Set off a keg, by default 4" east of Pans."""
    s.game.emit(Blast(Marker("the keg", "keg", at), by))


@pytest.mark.parametrize("variant", ["no-name", "liberty", "liberty-2013", "exodus"])
@pytest.mark.parametrize(("card", "east"), [("3H", 10), ("3C", 7), ("3S", 13)])
def test_one_runs_from_the_blast_or_toward_it_and_not_by_who_set_it_off(town, variant, card, east):
    s = town("", variant)
    s.script.cards.append(card)
    explode(s, by=s.attacker)
    assert s["Pans"].at == (east, 22)
    assert "Pans jumps at the blast, and draws the three of" in s.text


@pytest.mark.parametrize(("east", "draws"), [(22, True), (22.1, False)])
def test_only_those_within_twelve_inches_draw(town, east, draws):
    s = town()
    explode(s, (east, 22))
    assert ("Pans jumps" in s.text) is draws


@pytest.mark.parametrize(("by", "targets"), [("Abe", ["Abe"]), (None, [])])
def test_on_a_spade_an_armed_one_shoots_at_whoever_set_it_off(town, by, targets):
    s = town("pistol", cards=["3S"], dice=[2, 2, 2] * len(targets))
    explode(s, by=by and s[by])
    assert [event.attack.target.name for event in s.events if isinstance(event, Attacked)] == targets


def test_one_that_has_drawn_for_a_shot_this_round_draws_again_for_a_blast(town):
    s = town(dice=[2, 2, 2], cards=["3H", "3C"])
    s.do("deliberate")
    explode(s)
    assert s["Pans"].at == (7, 22)


def test_a_dazed_one_draws_no_card(town):
    s = town()
    s["Pans"].conditions.append(DAZED)
    explode(s)
    assert "Pans" not in s.text


def test_at_a_real_table_a_person_says_who_is_near_the_blast(town):
    s = town(scenario={"table": None}, cards=["7C"], choices=["Pans"])
    explode(s, None)
    assert s.script.asked[0].prompt == 'Who is within 12" of the keg?'
    assert 'runs off up to 7"' in s.text


@pytest.mark.parametrize("variant", ["liberty", "liberty-2013"])
@pytest.mark.parametrize("add", [[], ["townsfolk"]])
def test_liberty_has_townsfolk_whether_or_not_a_file_adds_them(scene, variant, add):
    s = scene(variant, add=add, others=[{"name": "Pans", "side": "Town", "bystanders": True, "at": [10, 22]}])
    explode(s)
    assert s.text.count("Pans jumps") == 1
