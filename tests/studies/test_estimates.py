"""The attack providers' estimates for bots (`appraise`), against the exact odds of the same attacks.

An estimate restates the rules, as a number of hits to expect, and adds preferences, such as the cost of a
jam. Only the first can be right or wrong, so these tests set the preferences aside.
"""

from collections import Counter

import pytest
from attrs import evolve

from sixgun.api import Rules
from sixgun.core import DUCKED, KNOCKED_DOWN, Aspect, Cover, GunState, Kind, Severity, Threat, View
from sixgun.plugins.liberty.combat import bot as liberty
from sixgun.plugins.liberty.deck import Hands
from sixgun.plugins.no_name.shooting import bot as no_name
from sixgun.plugins.unit_rules.aim_checks import bot as aim_checks
from sixgun.studies import odds_of
from sixgun.studies._exact_cases import Attempt, Case, CaseRunner

TOLERANCE_HITS = 0.02
"""The tactician adds this much to every attack merely for being one, so it has no use for a finer figure."""
FAN_TOLERANCE_HITS = 0.15
"""For the three shots of Liberty's fan together, whose odds are sampled and depend on the target's play."""

BOTS = {"no-name": no_name, "liberty": liberty, "liberty-2013": liberty, "exodus": aim_checks}
OUTSIDE_A_THREAT = ("aimed", "both-deliberate", "both-blaze", "both-pistols")
"""A `Threat` is about one action with one weapon."""

DICE_CASES = [
    *(Case(attacker="gunman pistol", range=inches) for inches in (2, 9, 10, 24, 25)),
    Case(attacker="citizen pistol", range=11, cover=Cover.SOFT),
    Case(attacker="citizen rifle", range=18, cover=Cover.SOLID),
    Case(attacker="legend rifle", range=12, cover=Cover.WOODEN),
    Case(attacker="gunman rifle", range=30),
    Case(attacker="shootist shotgun", range=8),
    Case(attacker="shootist bow", range=9, aspect=Aspect.REAR),
    Case(attacker="gunman rifle", range=12, moved=True),
    Case(attacker="gunman pistol", range=9, wound=Severity.SERIOUS, condition=KNOCKED_DOWN),
    Case(attacker="gunman pistol pistol", range=9),
    Case(attacker="citizen knife", target="gunman", range=0),
    Case(attacker="legend sabre", target="gunman", range=0, aspect=Aspect.SIDE),
    Case(attacker="gunman", target="gunman", range=0, aspect=Aspect.REAR),
    Case(attacker="shootist tomahawk", target="legend sabre", range=0),
]
CARD_CASES = [
    Case(range=13),
    Case(attacker="legend shotgun", range=6, cover=Cover.SOLID),
    Case(attacker="gunman knife", target="gunman", range=0, cover=Cover.SOLID),
]


@pytest.fixture(autouse=True)
def no_preferences(monkeypatch):
    """Make every hit worth 1, whatever its power and whoever takes it, and everything else worth nothing."""
    for name in ("_EMPTY_GUN_COST", "_JAMMED_GUN_COST", "_WORTH_PER_POINT_OF_POWER"):
        monkeypatch.setattr(no_name, name, 0)
    monkeypatch.setattr(aim_checks, "_BLOW_BONUS_PER_POINT_OF_POWER", 0)
    for bot in (no_name, aim_checks):
        monkeypatch.setattr(bot, "_HIT_ON_A_FRIEND_WORTH", 1)


def exact(game, offer):
    """Return the expected number of an attack's `hits`, of `hits on friends`, and of guns in each state."""

    def run():
        game.held_hits = held = []
        game.perform(offer)
        struck = [hit.target for volley in held for hit in volley]
        found = ["hits"] * len(struck) + ["hits on friends" for f in struck if f.side == offer.figure.side]
        return enumerate(sorted(found + [gun.state for gun in offer.figure.weapons]))

    expected = Counter()
    for (_, name), chance in Attempt("", game, run, offer).chances(10_000).items():
        expected[name] += float(chance)
    return expected


def leave_in_hand(game, side, count):
    part = game.part(Hands)
    part.deck.cards += part.hands[side][count:]
    del part.hands[side][count:]


def compare(rules, cases, bot, cards_held=3):
    """Return `(estimate, exact hits)` for each offer in the cases, and for each `Threat` that they match.

    Under Liberty the target's side has `cards_held` cards. A `Threat` supposes half a hand, rounded up.
    """
    runner, found = CaseRunner(rules), {}
    for case in cases:
        best = {}
        for attempt in runner.attempts(case):
            game, offer, attack = attempt.game, attempt.offer, attempt.offer.attack
            if bot is liberty:
                leave_in_hand(game, offer.figure.side, 0)
                leave_in_hand(game, attack.target.side, cards_held)
            view, hits = View(game, offer.figure.side), exact(game, offer)["hits"]
            found[case, attempt.name] = bot.appraise(view, offer), hits
            if offer.name not in OUTSIDE_A_THREAT and is_all_in_a_threat(case):
                key = attack.weapon.name, attack.kind
                best[key] = max(best.get(key, 0), hits)
        if is_all_in_a_threat(case):
            game = next(runner.attempts(evolve(case, test="morale"))).game
            attacker, target = game.figures.values()
            where, view = game.situation(attacker, target), View(game, attacker.side)
            unoffered = {(w.name, kind): 0 for w in attacker.weapons for kind in (Kind.SHOOT, Kind.FIGHT)}
            for (weapon, kind), hits in (unoffered | best).items():
                threat = Threat(class_=attacker.class_, weapon=weapon, kind=kind, situation=where)
                found[case, f"{weapon}, threat to {kind}"] = bot.appraise(view, threat), hits
    return found


def is_all_in_a_threat(case):
    """Return whether a `Threat` can describe the case. In a fight, it supposes an unarmed Gunman."""
    return not (case.moved or case.condition or case.wound.wounds) and (case.range or case.target == "gunman")


def wrong(found):
    return {key: pair for key, pair in found.items() if abs(pair[0] - pair[1]) > TOLERANCE_HITS}


@pytest.mark.parametrize("variant", BOTS)
def test_offers_and_threats_are_worth_their_expected_hits(variant):
    bot = BOTS[variant]
    found = compare(Rules(variant), CARD_CASES if bot is liberty else DICE_CASES, bot)
    assert {hits > 0 for _, hits in found.values()} == {True, False}
    assert wrong(found) == {}


CHANGED_NUMBERS = {
    "no-name": """
        weapons.pistol = { ranges = [2, 4, 9, 12, 24], blaze_dice = 5, most_hits = 2, aim_dice = 1 }
        weapons.fists = { attack_dice = 5, defence_dice = 1 }
        classes.gunman.shooting_dice = -1
        options.no-name-shooting = { ammo = "all", cover = -2, lucky_dice = 5, defend_side = 1 }
    """,
    "exodus": """
        weapons.pistol.aim_check_bonus = 3
        weapons.fists.aim_check_blows = 3
        options.aim-checks = { fan_checks = 3, fanning = -1, cover = { soft = -2 } }
        options.checks.pass_on = 9
    """,
    "liberty": """
        weapons.pistol.card_bonus = -1
        options.liberty-deck = { hand_size = 2, jokers = 0, suits_2017 = { save = ["hearts"] } }
        options.liberty-combat = { least_attack = 4, cover = { soft = 3 } }
    """,
    "liberty-2013": """
        weapons.pistol.card_bonus = 3
        options.liberty-deck = { hand_size = 2, values = { court = 6 } }
    """,
}
SHOT = Case(cover=Cover.SOFT)
BLOW = Case(attacker="gunman", target="gunman", range=0, aspect=Aspect.SIDE)


@pytest.mark.parametrize("variant", BOTS)
def test_estimates_follow_a_variant_s_numbers_and_would_be_caught_if_they_did_not(variant, tmp_path):
    path, bot = tmp_path / "changed.toml", BOTS[variant]
    path.write_text(f'format = 1\nextends = "{variant}"\n{CHANGED_NUMBERS[variant]}')
    cases = [SHOT] if bot is liberty else [SHOT, BLOW]
    changed = compare(Rules(path), cases, bot, cards_held=1)
    assert wrong(changed) == {}
    usual = compare(Rules(variant), cases, bot)
    stale = {key: (usual[key][0], hits) for key, (_, hits) in changed.items() if hits}
    assert wrong(stale) == stale


def cal(x, y, side):
    return {"name": "Cal", "side": side, "at": [x, y], "facing": "west"}


CROWDS = {
    "a friend in the way": {"others": [cal(12, 18, "Law")]},
    "a friend fights the target": {"others": [cal(15, 19, "Law")]},
    "a friend in the spread": {"attacker": "citizen shotgun", "range": 8, "others": [cal(18, 19.5, "Law")]},
    "an enemy's back in the spread": {
        "attacker": "citizen shotgun",
        "range": 8,
        "others": [cal(18, 19, "Outlaws") | {"facing": "east"}],
    },
    "scrub": {"terrain": [{"kind": "scrub", "rect": [12, 15, 1, 6]}]},
}


@pytest.mark.parametrize(
    ("variant", "crowd"),
    [*(("no-name", crowd) for crowd in CROWDS), ("exodus", "a friend fights the target")],
)
def test_an_estimate_counts_the_hits_on_others(scene, monkeypatch, variant, crowd):
    s, bot = scene(variant, **CROWDS[crowd]), BOTS[variant]
    found = {}
    for offer in s.game.offers(s.attacker, free=True, only=Kind.SHOOT, targets=[s.target]):
        expected = exact(s.game, offer)
        for worth in (1, 0):
            monkeypatch.setattr(bot, "_HIT_ON_A_FRIEND_WORTH", worth)
            hits = expected["hits"] - (1 - worth) * expected["hits on friends"]
            found[offer.name, worth] = bot.appraise(s.view(), offer), hits
    assert found
    assert wrong(found) == {}


@pytest.mark.parametrize(
    ("cost", "state"), [("_JAMMED_GUN_COST", GunState.JAMMED), ("_EMPTY_GUN_COST", GunState.EMPTY)]
)
def test_no_name_weighs_a_spoilt_gun_by_its_true_chance(scene, monkeypatch, cost, state):
    monkeypatch.setattr(no_name, cost, 1)
    s = scene("no-name")
    offer = s.offer("blaze", free=True)
    expected = exact(s.game, offer)
    assert expected[state] > 2 * TOLERANCE_HITS
    assert wrong({cost: (no_name.appraise(s.view(), offer), expected["hits"] - expected[state])}) == {}


@pytest.mark.parametrize("only_on_a_hit", [False, True])
def test_no_name_weighs_covering_fire_by_its_chance_to_pin(scene, monkeypatch, only_on_a_hit):
    monkeypatch.setattr(no_name, "_PINNING_WORTH", 1)
    wall = {"kind": "wall", "line": [[14.4, 15], [14.4, 21]]}
    s = scene("no-name", terrain=[wall], options={"no-name-shooting": {"pins_only_on_a_hit": only_on_a_hit}})
    s.game.impose(s.target, DUCKED, because=None)
    offer = s.offer("covering")

    def run():
        s.game.perform(offer)
        return [("pins", any("pinned" in line for line in s.view().describe()))]

    chance = float(Attempt("", s.game, run, offer).chances(10_000)["pins", True])
    assert chance == pytest.approx(11 / 36 if only_on_a_hit else 1)  # two dice
    assert wrong({"": (no_name.appraise(s.view(), offer), chance)}) == {}


def deal(s, own, others):
    """Give the attacker's side just the cards `own`, and leave the target's side `others` cards."""
    leave_in_hand(s.game, "Law", 0)
    leave_in_hand(s.game, "Outlaws", 0)
    part = s.game.part(Hands)
    for card in own:
        part.deck.cards.remove(card)
    part.hands["Law"] += own
    part.hands["Outlaws"] += [part.deck.cards.pop() for _ in range(others)]


@pytest.mark.parametrize("variant", ["liberty", "liberty-2013"])
def test_liberty_rates_a_shot_by_the_card_in_hand(scene, variant):
    s, found = scene(variant), {}
    high_hearts = ("AH red", "AH blue", "KH red", "KH blue")
    for own in (("2S red",), ("7S red", "4S red"), ("QS blue",), ("AS red",), ("10S red", *high_hearts)):
        for others in (0, 1, 5):
            deal(s, own, others)
            offer = s.offer("shoot")
            odds = odds_of(s.game, offer)
            assert odds.exact
            found[own, others] = liberty.appraise(s.view(), offer), float(odds.to_hit)
    assert wrong(found) == {}


@pytest.mark.parametrize("others", [2, 5])
def test_liberty_s_fan_wears_down_the_target_s_hand(scene, others):
    s = scene("liberty")
    deal(s, ["Joker red"], others)
    offer = s.offer("fan")
    hits = sum(count * chance for count, chance in odds_of(s.game, offer, budget=0, samples=600).hits.items())
    assert liberty.appraise(s.view(), offer) == pytest.approx(float(hits), abs=FAN_TOLERANCE_HITS)


def test_liberty_knows_that_a_side_with_no_hand_saves_only_with_a_heart(scene):
    s = scene("liberty")
    deal(s, ["2S red"], 0)
    del s.game.part(Hands).hands["Outlaws"]
    offer = s.offer("shoot")
    assert wrong({"": (liberty.appraise(s.view(), offer), float(odds_of(s.game, offer).to_hit))}) == {}
