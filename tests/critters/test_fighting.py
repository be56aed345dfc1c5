import pytest

from sixgun.core import (
    DEAD,
    KNOCKED_DOWN,
    Attacked,
    Cover,
    Harmed,
    HitsTaken,
    InputError,
    Kind,
    Rolled,
    Severity,
    Wound,
)
from sixgun.plugins.critters.state import CritterState, endurance

rule = pytest.mark.rule


def hits(game):
    return [hit for event in game.events if isinstance(event, HitsTaken) for hit in event.hits]


def shot_modifiers(game):
    attack = next(offer.attack for offer in game.game.offers(game.attacker, free=True, only=Kind.SHOOT))
    return [m.steps for m in game.game.prepare("shoot", game.attacker, attack=attack).modifiers]


@rule("CR-1")
@pytest.mark.parametrize(
    ("kind", "large", "extra"),
    [
        ("buffalo", True, {"faster"}),
        ("longhorn", True, {"faster"}),
        ("grizzly", True, {"faster"}),
        ("mustang", True, {"faster", "leap"}),
        ("puma", False, {"faster", "leap", "run"}),
        ("rattlesnake", False, set()),
    ],
)
def test_what_each_kind_is_and_can_do(wild, turn, kind, large, extra):
    game = wild(kind)
    assert (game.attacker.large, game.attacker.human) == (large, False)
    assert set(turn(game)) & {"faster", "leap", "run"} == extra


@rule("CR-1")
@pytest.mark.parametrize("variant", ["no-name", "exodus"])
def test_a_critter_is_offered_only_its_turn(wild, variant):
    game = wild(range=1.2, variant=variant, terrain=[{"kind": "rocks", "circle": [9, 17, 1]}])
    offered = [offer.name for offer in game.game.offers(game.attacker, free=True)]
    assert offered == ["pass", "critter-turn", "critter-quiet-turn"]


@rule("CR-1")
@pytest.mark.parametrize("variant", ["no-name", "exodus"])
def test_it_never_tests_morale(wild, variant):
    game = wild(variant=variant, drop=[])
    assert game.game.test_morale(game.attacker, "a fright")
    assert not [event for event in game.events if isinstance(event, Rolled)]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"critter": "grisly"}, "did you mean 'grizzly'"),
        ({"critter": "puma", "weapons": ["pistol"]}, "carries no weapons"),
        ({"critter": "puma", "herd": "cats"}, "does not go in herds"),
        ({"herd": "men"}, "only a critter"),
        ({"critter": "puma", "at": [3, 3]}, "cannot be in a building"),
    ],
)
def test_keys_that_make_no_sense_are_refused(wild, keys, cause):
    with pytest.raises(InputError, match=cause):
        wild(keys, terrain=[{"kind": "building", "rect": [1, 1, 4, 4]}])


@pytest.mark.parametrize(
    ("numbers", "cause"),
    [
        ({"kinds": {"puma": {"weapon": "paws"}}}, "unknown weapon"),
        ({"kinds": {"puma": {"weapon": "rifle"}}}, "must not shoot"),
        ({"kinds": {"rattlesnake": {"leaps": True}}}, "neither gallops nor leaps"),
        ({"snake_kind": "adder"}, "unknown critter"),
        ({"snake_cards": 200}, "more snake_cards"),
        ({"deadly_harm": 3}, "more than the one before"),
        ({"divide_every": 0}, "from 1 to"),
        ({"kinds": {"rattlesnake": {"top_speed": 1}}}, "neither gallops nor leaps"),
        ({"light_harm": 12}, "more than the one before"),
        ({"serious_harm": 15}, "more than the one before"),
        ({"snake_terrain": "stones"}, "unknown terrain kind"),
    ],
)
def test_numbers_that_make_no_sense_are_refused(wild, numbers, cause):
    with pytest.raises(InputError, match=cause):
        wild(numbers=numbers)


@rule("CR-1")
def test_a_variant_can_add_a_kind(wild, turn):
    game = wild({"critter": "wolf"}, numbers={"kinds": {"wolf": {"weapon": "fangs", "run": 6}}})
    turn(game, "run")
    assert game.attacker.at == (16, 18)


@rule("CR-1", "CR-7")
@pytest.mark.parametrize(
    ("kind", "weapon", "dice", "power"),
    [
        ("buffalo", "horns", 3, 1),
        ("longhorn", "horns", 3, 2),
        ("grizzly", "claws", 4, 2),
        ("mustang", "hooves", 3, -1),
        ("puma", "claws", 4, 1),
        ("rattlesnake", "fangs", 3, 0),
    ],
)
def test_each_kind_fights_with_its_weapon_and_power(wild, turn, kind, weapon, dice, power):
    inches = 1 if kind in ("puma", "rattlesnake") else 1.2
    game = wild(kind, range=inches, add=["one-wound"], dice=[6] + [1] * (dice - 1) + [1, 1])
    turn(game, "attack")
    assert [hit.power for hit in hits(game)] == [power]
    assert f"Bart with its {weapon}." in game.text


@rule("CR-7")
@pytest.mark.parametrize("provider", ["no-name-shooting", "liberty-combat", "aim-checks"])
@pytest.mark.parametrize(("kind", "weapon"), [("puma", "claws"), ("rattlesnake", "fangs")])
def test_it_has_one_blow_under_every_attack_provider(wild, provider, kind, weapon):
    game = wild(kind, range=1, add=[provider])
    offered = game.game.offers(game.attacker, free=True, only=Kind.FIGHT)
    assert [offer.attack.weapon.name for offer in offered if offer.attack] == [weapon]


@rule("CR-2", "CR-7")
def test_strength_adds_one_power(wild, turn):
    game = wild(range=1.2, add=["one-wound"], dice=[6, 1, 1, 1, 1, 1])
    turn(game, "strength", "attack")
    assert [hit.power for hit in hits(game)] == [3]


@rule("CR-2")
def test_only_one_action_may_be_an_attack_and_none_in_a_quiet_turn(wild, turn):
    game = wild(range=1.2, dice=[1] * 6)
    turn(game, "attack")
    game.do("critter-quiet-turn")
    names = [[option.name for option in decision.options] for decision in game.script.asked]
    assert ["critter-attack" in each for each in names] == [True, False, False]


@rule("CR-7")
def test_a_snake_has_no_strength_and_its_bite_harms_like_a_shot(wild, turn):
    game = wild("rattlesnake", range=1, dice=[6, 1, 1, 1, 1, 3, 1])
    assert "strength" not in turn(game, "attack")
    assert [(hit.kind, hit.cover) for hit in hits(game)] == [("shot", Cover.NONE)]
    assert "The bite takes Bart in the" in game.text


@rule("CR-2")
def test_no_reaction_gives_it_a_turn_within_its_own(wild, turn, plugin):
    meddler = plugin(
        "meddler",
        """
        @on(Moved)
        def again(game, event):
            game.free_turn(event.figure)
        """,
    )
    game = wild(plugins=[meddler])
    turn(game, "step")
    assert [decision.prompt for decision in game.script.asked] == [
        "What does Abe do with action 1 of 2?",
        "What does Abe do with action 2 of 2?",
    ]


@rule("CR-8")
@pytest.mark.parametrize(
    ("kind", "cost"),
    [("buffalo", 7), ("longhorn", 8), ("grizzly", 8), ("mustang", 8), ("puma", 9)],
)
@pytest.mark.parametrize("provider", ["no-name-wounds", "liberty-hits", "one-wound"])
def test_a_hit_costs_three_dice_plus_its_power_plus_the_kinds_modifier(wild, kind, cost, provider):
    game = wild("pistol", kind, add=[provider], dice=[3, 3, 3])
    game.hit(power=1)
    assert (endurance(game.game, game.target), game.target.conditions) == (40 - cost, [])


@rule("CR-8")
@pytest.mark.parametrize(
    ("dice", "wounds", "conditions"),
    [
        ([1, 1, 1], [], []),
        ([1, 1, 2], [Severity.LIGHT], []),
        ([6, 6, 2], [Severity.LIGHT], []),
        ([6, 6, 3], [Severity.SERIOUS], [KNOCKED_DOWN]),
        ([6, 6, 5], [Severity.SERIOUS], [KNOCKED_DOWN]),
        ([6, 6, 6], [], [DEAD]),
    ],
)
def test_the_cost_gives_the_severity(wild, dice, wounds, conditions):
    game = wild("pistol", "buffalo", dice=dice)
    game.hit()
    assert ([wound.severity for wound in game.target.wounds], game.target.conditions) == (wounds, conditions)


@rule("CR-8")
def test_fixed_harm_costs_five_or_twelve_and_the_last_endurance_kills(wild):
    game = wild("pistol", "buffalo")
    game.hit(severity=Severity.SERIOUS, times=2)
    game.hit(severity=Severity.LIGHT, times=3)
    assert (endurance(game.game, game.target), game.target.present) == (1, True)
    game.hit(severity=Severity.LIGHT)
    assert game.target.conditions == [DEAD]


@rule("CR-8")
@pytest.mark.parametrize(("has", "conditions"), [(5, [DEAD]), (6, [])])
def test_a_hit_that_takes_exactly_its_last_endurance_kills(wild, has, conditions):
    game = wild("pistol", "buffalo", numbers={"endurance": has})
    game.hit(severity=Severity.LIGHT)
    assert game.target.conditions == conditions


@rule("CR-8")
def test_a_fixed_graze_costs_nothing_and_fixed_death_kills(wild):
    game = wild("pistol", "buffalo")
    game.hit(severity=Severity.NONE)
    game.hit(severity=Severity.GRAZE)
    harms = [event.harm.severity for event in game.events if isinstance(event, Harmed)]
    assert (harms, endurance(game.game, game.target)) == ([Severity.NONE, Severity.GRAZE], 40)
    game.hit(severity=Severity.DEAD)
    assert game.target.conditions == [DEAD]


@rule("CR-8")
@pytest.mark.parametrize(
    ("target", "hit"),
    [
        ("grizzly", {"cover": Cover.SOFT}),
        ("grizzly", {"cover": Cover.SOLID, "on_cover": True}),
        ("pistol", {"cover": Cover.SOLID}),
    ],
    ids=["soft cover", "cover that the attack has judged", "a man"],
)
def test_there_is_no_other_roll_for_cover(wild, target, hit):
    game = wild("puma", target, add=["one-wound"])
    game.hit(severity=Severity.GRAZE, **hit)
    assert game.game.state.rolled == 0


@rule("CR-7")
@pytest.mark.parametrize(
    ("source", "kind"), [("puma", "blow"), ("rattlesnake", "trample"), ("knife", "blow")]
)
def test_only_a_snake_s_bite_harms_like_a_shot(wild, source, kind):
    game = wild(source, "grizzly", add=["one-wound"])
    game.hit(kind=kind, severity=Severity.GRAZE)
    assert [hit.kind for hit in hits(game)] == [kind]


@rule("CR-9")
def test_size_and_speed_make_no_odds_to_a_blow(wild):
    game = wild("knife", "grizzly", range=1.2, add=["aim-checks"])
    attack = next(offer.attack for offer in game.game.offers(game.attacker, free=True, only=Kind.FIGHT))
    assert game.game.prepare("fight", game.attacker, attack=attack).steps == 0


@rule("CR-8")
def test_a_blast_reduced_to_nothing_does_not_knock_it_down(wild):
    game = wild("pistol dynamite=1", "buffalo", add=["dynamite"], dice=[1, 1, 1, 1, 1, 2])
    game.hit(kind="blast")
    assert game.target.standing
    game.hit(kind="blast")
    assert game.target.prone


@rule("CR-8")
def test_its_wounds_bring_no_penalties(wild):
    game = wild(variant="liberty-2013")
    for figure in (game.attacker, game.target):
        figure.wounds += [Wound(Severity.LIGHT, points=1), Wound(Severity.SERIOUS, points=1)]
    assert [game.game.prepare("fight", figure).steps for figure in (game.attacker, game.target)] == [0, -2]


@rule("CR-8")
@pytest.mark.parametrize(("cover", "stops"), [(Cover.WOODEN, 2), (Cover.SOLID, 3)])
def test_cover_that_a_hit_carries_may_stop_it(wild, cover, stops):
    game = wild("pistol", "grizzly", dice=[stops, stops + 1, 2, 2, 2])
    game.hit(cover=cover, times=2)
    assert endurance(game.game, game.target) == 36


@rule("CR-9")
@pytest.mark.parametrize(
    ("kind", "inches", "dice"),
    [("grizzly", 18, 3), ("grizzly", 5, 3), ("puma", 11, 1), ("rattlesnake", 5, 1)],
)
def test_range_to_a_large_critter_is_a_third_where_that_helps(wild, kind, inches, dice):
    game = wild("pistol", kind, range=inches, dice=[2] * dice)
    game.do("deliberate")
    assert f"{dice} di" in game.text


@rule("CR-9")
def test_a_gun_carries_no_farther_for_a_large_critter(wild):
    game = wild("shotgun", "buffalo", range=13)
    assert game.game.offers(game.attacker, only=Kind.SHOOT) == []


@rule("CR-9")
@pytest.mark.parametrize("provider", ["liberty-combat", "aim-checks"])
@pytest.mark.parametrize(("kind", "steps"), [("grizzly", [1]), ("puma", []), ("rattlesnake", [-2])])
def test_with_no_range_bands_a_large_critter_is_one_easier(wild, provider, kind, steps):
    assert shot_modifiers(wild("pistol", kind, range=5, add=[provider])) == steps


@rule("CR-9")
@pytest.mark.parametrize(
    ("kind", "actions", "steps"),
    [("grizzly", ["faster"], [1, -1]), ("grizzly", ["faster", "faster"], [1, -2]), ("puma", ["faster"], [])],
)
def test_a_large_critter_is_harder_to_hit_for_its_last_gallop(wild, turn, kind, actions, steps):
    game = wild("rifle", kind, range=14, add=["aim-checks"])
    turn(game, *actions, figure=game.target)
    assert shot_modifiers(game) == steps
    game.game.part(CritterState).speed.clear()
    turn(game, figure=game.target)
    assert shot_modifiers(game) == steps[:1]


@rule("CR-7")
def test_at_a_real_table_nobody_measures_until_it_attacks(wild):
    game = wild(scenario={"table": None}, choices=["critter-attack", "Bart"], dice=[1] * 6)
    game.do("critter-turn")
    assert game.script.asked[0].side == "Law"
    assert len([event for event in game.events if isinstance(event, Attacked)]) == 1
