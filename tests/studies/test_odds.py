"""Odds, against models that share nothing with the rules' code, and against games."""

import json
import math
import runpy
from collections import Counter
from fractions import Fraction
from pathlib import Path
from types import SimpleNamespace

import pytest

from sixgun.api import Rules, load
from sixgun.api._internal import bot_game
from sixgun.core import Answer, Aspect, AttackEnded, Cover, Harmed, Offer, Severity
from sixgun.studies import Shot, odds, odds_by_range, odds_of

model = SimpleNamespace(**runpy.run_path(str(Path(__file__).with_name("icepool_model.py"))))


def of(action, inches=5, rules=None, budget=40_000, **shot):
    found = odds(Shot(**{"attacker": "pistol", **shot}), inches, rules, budget=budget, samples=1_000)
    return next(each for each in found if each.action == action)


def possible(chances):
    return {key: chance for key, chance in chances.items() if chance}


@pytest.mark.parametrize("provider", model.DAMAGE)
@pytest.mark.parametrize(
    ("target", "grit", "mettle"), [("", None, False), ("grit=4", 4, False), ("mettle grit=6", 6, True)]
)
def test_no_name_shooting_equals_an_icepool_model(provider, target, grit, mettle):
    name, _, edition = provider.partition(" ")
    rules = Rules(add=[name, "mettle"], options={name: {"edition": edition}} if edition else {})
    found = {each.action: each for each in odds(Shot(attacker="shootist pistol", target=target), 5, rules)}
    # Close range is 3 dice, and a Shootist has 1 more. Aiming adds 4, and blazing 3.
    for action, dice in {"deliberate": 4, "aimed": 8, "blaze": 7}.items():
        hits, gun = (model.shot(dice, action == "blaze").marginals[each] for each in (0, 1))
        assert found[action].exact
        assert possible(found[action].hits) == model.chances(hits)
        assert possible(found[action].gun) == model.chances(gun)
        assert possible(found[action].harm) == model.chances(model.harm(hits, provider, grit, mettle))


def test_liberty_2013_agrees_with_a_count_of_the_deck(sixgun):
    """A card off the deck hits unless the target's hand, dealt from the rest, has a heart as high."""
    options = json.loads(sixgun("show", "liberty-deck", "--json").out)["options"]
    values = [options["values"]["ace"], *range(2, 11), *[options["values"]["court"]] * 3]
    pack = [(value, suit) for value in values for suit in "CDHS" * 2]
    hand, hit = options["hand_size"], Fraction()
    for value, suit in pack:
        savers = sum(other >= value and kind == "H" for other, kind in pack) - (suit == "H")
        hit += Fraction(math.comb(103 - savers, hand), math.comb(103, hand)) / 104
    found = of("shoot", 4, Rules("liberty-2013"))
    assert (found.exact, found.to_hit) == (True, hit)


def test_in_a_game_the_other_side_s_hand_is_unknown_and_the_game_is_left_as_it_was(scene):
    play = scene("liberty")
    before, offer = play.game.save(), play.offer("Bart", free=True)
    first = odds_of(play.game, offer)
    assert play.game.save() == before
    swapped = play.game.save()
    cards = swapped["plugins"]["liberty-deck"]["state"]
    size = len(cards["hands"]["Outlaws"])
    cards["hands"]["Outlaws"], cards["deck"]["cards"][:size] = (
        cards["deck"]["cards"][:size],
        cards["hands"]["Outlaws"],
    )
    play.game.restore(swapped)
    assert odds_of(play.game, play.offer("Bart", play["Abe"], free=True)) == first


def test_another_side_s_secret_rule_is_no_part_of_them(scene):
    rules = [{"name": side, "roll": "shoot", "modifier": 1, "secret": side} for side in ("Law", "Outlaws")]
    play = scene(scenario={"house_rules": rules})
    assert odds_of(play.game, play.offer("deliberate")).to_hit == 1 - Fraction(5, 6) ** 4


def test_house_rules_count(write):
    text = """
        extends = "no-name"
        house_rules = [
          { name = "Again", roll = "shoot", reroll = [1] },
          { name = "Out", on = "harm", when.severity = "light", then = { who = "target", remove = true } },
        ]
    """
    found = of("deliberate", 8, Rules(write("club.toml", text)), budget=300)
    assert found.to_hit == 1 - (1 - Fraction(1, 6) - Fraction(1, 36)) ** 2
    assert found.harm[Severity.DEAD] == found.to_hit * Fraction(5 + 16, 36)


def test_a_rule_may_look_at_any_die_of_a_pool(plugin):
    source = """
        @hookimpl
        def resolve_attack(game, attack):
            dice = game.dice("odd", 4)
            return [Hit(attack.target, severity=Severity.GRAZE)] * (dice[0] > dice[3] and max(dice) < 6)
    """
    assert of("blaze", rules=Rules(plugins=[plugin("odd", source)])).to_hit == Fraction(10 * 25, 6**4)


@pytest.mark.parametrize(
    ("shot", "dice"), [({"cover": "soft"}, 2), ({"aspect": "rear"}, 6), ({"moved": True}, 2), ({}, 3)]
)
def test_the_situation_is_as_it_is_stated(shot, dice):
    shot = {key: {"cover": Cover, "aspect": Aspect, "moved": bool}[key](value) for key, value in shot.items()}
    found = of("deliberate", rules=Rules(add=["one-wound"]), **shot)  # the quickest harm to work out
    assert sum(modifier.steps for modifier in found.modifiers) == dice
    assert found.to_hit == 1 - Fraction(5, 6) ** dice


def test_a_knock_out_is_counted_though_it_is_no_wound():
    """A fist knocks out on a 6, and from the rear there is no defence."""
    found = of("fight", 0, attacker="fists", aspect=Aspect.REAR)
    assert found.harm[Severity.DEAD] == 0
    assert found.down == sum(chance * (1 - Fraction(5, 6) ** hits) for hits, chance in found.hits.items())


def test_a_large_target_can_be_in_contact():
    assert of("fight", 0, Rules(add=["critters"]), attacker="knife", target="critter=buffalo").to_hit > 0


def test_paying_with_a_card_does_not_make_dice_inexact():
    assert of("deliberate", 8, Rules(add=["liberty-cards"]), budget=100).exact


def test_past_its_budget_it_samples_and_says_how_well():
    exact, sampled = of("blaze", 8), of("blaze", 8, budget=10)
    assert (sampled.exact, sampled.samples, round(sampled.error, 3)) == (False, 1_000, 0.031)
    assert all(abs(exact.harm[each] - sampled.harm[each]) < 1.5 * sampled.error for each in Severity)


def test_by_range_has_a_row_for_each_of_the_weapon_s_bands():
    bands = odds_by_range(Shot(attacker="pistol"), Rules(add=["one-wound"]), farthest=26)
    assert [(first, last) for first, last, _ in bands] == [(1, 1), (2, 2), (3, 6), (7, 9), (10, 12), (13, 24)]


@pytest.mark.parametrize("variant", ["no-name", "liberty", "exodus"])
def test_they_agree_with_what_happens_in_games(variant, full):
    """Over many attacks, the hits and wounds that were foretold are those that came, to within chance."""
    setup, foretold, variance, came = load("main-street", Rules(variant)), Counter(), Counter(), Counter()

    def watch(game):
        decide, open_ = game.decide, {}

        def deciding(game, decision):
            if decision.window or all(option.name in ("card", "decline") for option in decision.options):
                return Answer()  # as the odds suppose
            answer = decide(game, decision)
            offer = decision.options[answer.option]
            if isinstance(offer, Offer) and offer.attack and offer.name != "fan":
                open_[offer.attack] = [odds_of(game, offer, budget=100, samples=25), False]
            return answer

        def hear(event):
            if isinstance(event, Harmed) and (entry := open_.get(event.harm.hit.attack)):
                entry[1] |= event.harm.severity not in ("none", "graze")
            if isinstance(event, AttackEnded) and (entry := open_.pop(event.attack, None)):
                told, hit = entry[0], any(each.target is event.attack.target for each in event.hits)
                for what, chance, so in (
                    ("hit", told.to_hit, hit),
                    ("wound", told.at_least("light"), entry[1]),
                ):
                    foretold[what] += chance
                    variance[what] += chance * (1 - chance)
                    came[what] += so

        game.decide, game.listener = deciding, hear
        game.run()

    for seed in range(8 if full or variant != "no-name" else 4):
        watch(bot_game(setup, seed))
    for what in ("hit", "wound"):
        assert came[what] > 15
        assert abs(came[what] - foretold[what]) < 3 * math.sqrt(variance[what]), (what, came, foretold)


def test_the_command_gives_fractions_with_each_modifier_and_its_source(sixgun):
    result = sixgun(
        "odds", "--attacker=Shootist Pistol", "--target=gunman", "--range=8", "--cover=wood", "--json"
    )
    first = json.loads(result.out)["attacks"][0]
    assert (first["action"], first["exact"], first["hits"]) == (
        "deliberate",
        True,
        {"0": "25/36", "1": "11/36"},
    )
    assert first["gun"] == {"ready": "1", "empty": "0", "jammed": "0"}
    assert list(first["harm"]) == ["none", "graze", "light", "serious", "dead"]
    assert {"label": "cover", "modifier": -1, "rule": "NN-21"} in first["modifiers"]


@pytest.mark.parametrize(
    ("flag", "message"),
    [
        (
            "--attacker=pistle",
            "--attacker: unknown class, weapon, trait or state 'pistle'; did you mean 'pistol'?",
        ),
        ("--target=grit=lots", "--target: expected a whole number"),
        ("--range=far", "--range: expected a distance"),
        ("--range=5000", "--range: expected 0 to 900"),
        ("--cover=steel", "--cover: unknown value 'steel'"),
    ],
)
def test_the_command_names_a_mistake(sixgun, flag, message):
    result = sixgun("odds", "--attacker=pistol", "--range=5", flag)
    assert (result.status, message in result.err) == (2, True), result.err


def test_a_person_is_shown_them_beside_each_attack(sixgun, write):
    figure = "figures = [{{ name = '{}', weapons = 'pistol', at = [{}, 5] }}]"
    sides = "".join(f"[[sides]]\nname = '{n}'\n{figure.format(n, x)}\n" for n, x in (("A", 6), ("B", 14)))
    path = write("two.toml", f"table = {{ width = 20, depth = 10 }}\n{sides}")
    result = sixgun("play", path, "--human=A", "--human=B", "--seed=1", typed="\n" * 3)
    assert '(8")  [31% to hit, 25% to wound]' in result.out
