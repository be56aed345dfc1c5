"""Which attacks are offered, and how other rules bear on an attack's card and its answer."""

from collections import Counter
from fractions import Fraction
from math import comb

import pytest

from sixgun.core import Attacked, Cover, HitsTaken, Kind, Modifier, Rolled, Weapon, hookspecs
from sixgun.plugins.liberty.deck import Hands
from sixgun.studies import odds_of

OLD = "liberty-2013"
COLE = {"name": "Cole", "side": "Outlaws", "at": [15, 22]}


def attacks(s):
    return [event.attack for event in s.events if isinstance(event, Attacked)]


def totals(s):
    """Each card's roll, with its value and modifiers added up."""
    return [(e.roll.name, *e.result) for e in s.events if isinstance(e, Rolled)]


@pytest.mark.rule("LI-20")
@pytest.mark.parametrize(("weapon", "inches"), [("rifle", 18), ("knife", 0)])
def test_other_rules_are_told_each_weapons_reach(dealt, weapon, inches):
    s = dealt()
    assert s.game.hooks.first(hookspecs.reach, s.game, s.attacker, Weapon(weapon)) == inches


@pytest.mark.rule("LI-21")
@pytest.mark.parametrize(
    ("inches", "only", "names"),
    [
        (1, None, {"shoot", "fight"}),
        (1, Kind.SHOOT, {"shoot"}),
        (1, Kind.FIGHT, {"fight"}),
        (2, None, {"shoot"}),
    ],
)
def test_a_blow_needs_contact_and_a_rule_may_ask_for_one_kind_of_attack(dealt, inches, only, names):
    s = dealt("5S", range=inches)
    assert {offer.name for offer in s.game.offers(s.attacker, only=only) if offer.attack} == names


@pytest.mark.rule("LI-21")
@pytest.mark.parametrize(
    ("carried", "used"), [("", ["fists"]), ("pistol knife", ["knife"]), ("pistol rifle", ["pistol", "rifle"])]
)
def test_a_figure_fights_with_whatever_strikes_hardest(dealt, carried, used):
    s = dealt("5S", attacker=carried, range=1)
    assert [offer.attack.weapon.name for offer in s.game.offers(s.attacker, only=Kind.FIGHT)] == used


@pytest.mark.rule("LI-20", "LI-23")
@pytest.mark.parametrize(
    ("action", "rolls"), [("shoot", [("shoot", 7), ("save", 11)]), ("fight", [("fight", 5), ("defend", 9)])]
)
def test_a_shotgun_and_cover_count_for_a_shot_and_not_for_a_blow(dealt, action, rolls):
    s = dealt("5S", "9H", attacker="shotgun", range=1 if action == "fight" else 5)
    offer = s.offer(action)
    offer.attack.situation.cover = Cover.SOLID
    s.game.act(offer)
    assert totals(s) == rolls


@pytest.mark.rule("LI-21", "LI-22")
@pytest.mark.parametrize(("variant", "rule"), [("liberty", "LI-21"), (OLD, "LI-22")])
def test_a_plain_card_is_told_with_no_working_under_its_editions_rule(dealt, variant, rule):
    s = dealt("5S", "9H", variant)
    s.do("shoot")
    assert totals(s) == [("shoot", 5), ("save", 9)]
    assert [(e.rule, e.roll.modifiers) for e in s.events if isinstance(e, Rolled)] == [(rule, [])] * 2


@pytest.mark.rule("LI-21", "LI-22", "LI-3")
@pytest.mark.parametrize(
    ("variant", "attack", "save", "verdicts"),
    [
        ("liberty", "9S", "9H", ["Level, but the save ranks higher.", "Saved."]),
        ("liberty", "KS", "QH", ["Level, but the attack ranks higher.", "Not enough."]),
        ("liberty", "9S", "10H", ["Saved."]),
        (OLD, "KS", "QH", ["Saved."]),
        (OLD, "9S", "8H", ["Not enough."]),
        (OLD, "9S", "KC", ["No save."]),
    ],
)
def test_the_verdict_says_how_the_answer_fared(dealt, variant, attack, save, verdicts):
    s = dealt(attack, save, variant)
    s.script.throw = lambda request: (1,)
    s.do("shoot")
    told = [
        line.text for line in s.lines if line.text.startswith(("Level", "Saved", "Not enough", "No save"))
    ]
    assert told == verdicts


@pytest.mark.rule("LI-22")
def test_2013_the_target_cannot_refuse_to_answer(dealt):
    s = dealt("KS", "2C 3D", OLD)
    s.do("shoot")
    assert {option.value for option in s.script.asked[-1].options} == {"2C blue", "3D blue"}


@pytest.mark.rule("LI-23", "LI-22")
@pytest.mark.parametrize(("variant", "wide"), [("liberty", True), (OLD, False)])
def test_only_in_2017_does_a_feeble_attack_go_wide_and_need_no_answer(dealt, variant, wide):
    s = dealt("2S", "5H", variant)
    offer = s.offer("shoot")
    offer.attack.modifiers += (Modifier("dust", -1),)
    s.game.act(offer)
    assert s.held("Outlaws") == ["5H"] * wide
    assert not s.target.wounds


@pytest.mark.rule("LI-21")
@pytest.mark.parametrize(("name", "hit"), [("shoot", False), ("save", True)])
def test_a_skipped_attack_misses_and_a_skipped_save_fails_and_neither_costs_an_answer(
    dealt, plugin, name, hit
):
    source = f"@hookimpl\ndef adjust_roll(roll):\n    if roll.name == {name!r}: roll.skipped = 'LI-21'"
    s = dealt("9S", "KH", plugins=[plugin("skips", source)], dice=[1] * hit)
    s.do("shoot")
    assert bool(s.target.wounds) is hit
    assert s.held("Outlaws") == ["KH"]


@pytest.mark.rule("LI-21", "LI-25")
@pytest.mark.parametrize(
    ("name", "hand", "top", "hit"),
    [
        ("shoot", "KH 10H", ["AC"], True),
        ("save", "2H", ["KH"], False),
        ("save", "2H", ["3H"], True),
        ("save", "KH", [], False),
        ("save", "", [], True),
    ],
)
def test_a_card_that_failed_is_tried_again_with_the_top_card(dealt, plugin, name, hand, top, hit):
    source = f"""
        @hookimpl
        def review_roll(game, roll):
            if roll.name == {name!r} and not roll.passed:
                game.reroll(roll, None, "for luck")
    """
    s = dealt("9S", hand, plugins=[plugin("lucky", source)], cards=top, dice=[1] * hit)
    s.do("shoot")
    assert bool(s.target.wounds) is hit
    assert ("Again, for luck." in s.text) is bool(top)


@pytest.mark.rule("LI-21")
@pytest.mark.parametrize(
    ("concealed", "worth"),
    [
        (False, "worth 7. Which card answers it, at +2?"),
        (True, "on the face of it worth 5. Which card answers it?"),
    ],
)
def test_the_target_is_told_the_modifiers_unless_the_attacker_is_concealed(dealt, plugin, concealed, worth):
    fog = [plugin("fog", "@hookimpl\ndef conceals(figure): return figure.name == 'Abe'")] * concealed
    wall = [{"kind": "wall", "rect": [14.2, 16, 0.2, 4]}]
    s = dealt("5S", "9H KH", attacker="shotgun", terrain=wall, plugins=fog)
    s.do("shoot")
    assert s.script.asked[-1].prompt == f"Bart faces the five of spades, {worth}"


@pytest.mark.rule("LI-25")
def test_a_shot_has_no_power_of_its_own(dealt):
    s = dealt("9S", dice=[2])
    s.do("shoot")
    hits = [hit for event in s.events if isinstance(event, HitsTaken) for hit in event.hits]
    assert [(hit.kind, hit.power) for hit in hits] == [("shot", 0)]


@pytest.mark.rule("LI-25")
def test_under_other_turns_a_free_attack_and_a_side_with_no_hand_need_no_card(dealt):
    s = dealt("4C", add=["fate-deck"], cards=["2C", "3C"], dice=[1, 1])
    assert "shoot" not in s.offered()
    s.do("shoot", free=True)
    del s.game.part(Hands).hands["Law"]
    s.do("shoot")
    assert len(s.target.wounds) == 2


@pytest.mark.rule("LI-24")
def test_a_free_turn_cannot_fan(dealt):
    s = dealt("Joker")
    assert "fan" not in [offer.name for offer in s.game.offers(s.attacker, free=True)]


@pytest.mark.rule("LI-24")
@pytest.mark.parametrize("add", [[], ["fate-deck"]])
def test_a_fan_costs_one_joker_and_keeps_to_its_pistol(dealt, add):
    s = dealt("Joker Joker/red", add=add, attacker="rifle pistol", others=[COLE], dice=[1, 1, 1])
    s.script.choices += ["at Cole", "at Bart"]
    s.do("Fan the pistol, first at Bart")
    assert [(each.weapon.name, "further" in each.tags) for each in attacks(s)] == [
        ("pistol", False),
        ("pistol", True),
        ("pistol", False),
    ]
    assert s.held("Law") == ["Joker red"]


@pytest.mark.rule("LI-24")
@pytest.mark.parametrize(
    ("options", "dice"), [({"fan_shots": 1}, [1]), ({"fan_shots": 4}, [1] * 4), ({}, [1, 4])]
)
def test_a_fan_goes_on_for_its_number_of_shots_or_until_no_target_is_left(dealt, options, dice):
    s = dealt("Joker", options={"liberty-combat": options}, dice=dice)
    s.do("fan")
    assert len(attacks(s)) == len(dice)


@pytest.mark.rule("LI-21", "LI-4")
def test_the_odds_of_a_shot_count_every_hand_that_the_target_might_hold(dealt):
    """Of the 107 other cards, only the 4 Jokers and the 4 red aces save against the ace of spades."""
    s = dealt("AS", "2C 3C")
    assert odds_of(s.game, s.offer("shoot")).to_hit == Fraction(comb(107 - 8, 2), comb(107, 2))


@pytest.mark.rule("LI-21")
def test_odds_tell_apart_the_cards_that_save_the_hearts_that_must_be_played_and_the_rest(dealt):
    s = dealt("AS", "2C", dice=[1])
    sorts = Counter()

    def deal(cards, count, sort):
        sorts.update(map(sort, cards))
        return ["2C blue"]

    s.script.deal = deal
    s.game.hooks.each(hookspecs.forget, s.game, "Law")
    s.do("shoot")
    assert sorted(sorts.values()) == [8, 24, 75]
