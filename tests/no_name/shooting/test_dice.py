"""The dice of a shot: range, class, modifiers and lucky shots, and how a shot is told."""

import pytest
from attrs import evolve

from sixgun.core import (
    BROKEN,
    DAZED,
    DUCKED,
    KNOCKED_DOWN,
    GunState,
    InputError,
    Kind,
    Modifier,
    Tone,
    hookimpl,
)

from .staging import FENCE, GRAZE, WALL, add_on, cal, gun, hits, miss, rolls

rule = pytest.mark.rule


BANDS = [(1.5, 2), (2.01, 6), (6.01, 9), (9.01, 12), (12.01, 24), (24.01, 37)]
CHART = {
    "pistol": [2, 3, 2, 1, -1, None],
    "rifle": [1, 2, 3, 3, 2, 0],
    "breech-loader": [1, 2, 3, 3, 2, 0],
    "shotgun": [3, 4, 2, 1, None, None],
    "bow": [1, 2, 2, 1, 0, None],
}


@rule("NN-20")
@pytest.mark.parametrize("weapon", CHART)
@pytest.mark.parametrize(("column", "ends"), list(enumerate(BANDS)))
def test_dice_by_range(duel, weapon, column, ends):
    for inches in ends:
        s = duel(attacker=weapon, range=inches)
        found = miss(s, "deliberate") if "deliberate" in s.offered() else None
        assert found == CHART[weapon][column]


@rule("NN-20", "NN-22")
@pytest.mark.parametrize(
    ("weapon", "dice", "most"),
    [("pistol", 6, 3), ("rifle", 4, 2), ("breech-loader", 3, 1), ("shotgun", 6, 2), ("bow", 3, 1)],
)
def test_blazing_adds_dice_and_each_six_hits_up_to_the_most(duel, weapon, dice, most):
    s = duel(attacker=weapon, dice=[6] * dice + GRAZE * most)
    s.do("blaze")
    assert len(hits(s)) == most


@rule("NN-20")
def test_a_variant_can_type_in_its_own_ranges(duel):
    weapons = {"pistol": {"ranges": [2, 6, 12, 18, 24], "dice": [3, 3, 2, 1, 0]}}
    assert miss(duel(range=15, scenario={"weapons": weapons}), "deliberate") == 1


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"ranges": [2, 6]}, "2 ranges and 5 numbers of dice"),
        ({"ranges": [2, 6, 9]}, "3 ranges and 5 numbers of dice"),
        ({"dice": [2, 3, 2, 1]}, "5 ranges and 4 numbers of dice"),
        ({"ranges": [0, 6, 9, 12, 24]}, "must start above 0"),
        ({"ranges": [2, 6, 6, 12, 24]}, "longer than the one before"),
        ({"dice": [2, 3, 2, 1, 999]}, "dice must be from -30 to 30"),
        ({"most_hits": 0}, "most_hits must be from 1"),
        ({"shot_power": []}, "shot_power needs a number"),
    ],
)
def test_a_nonsensical_weapon_is_refused(duel, row, cause):
    with pytest.raises(InputError, match=cause):
        duel(scenario={"weapons": {"pistol": row}})


@rule("NN-21")
@pytest.mark.parametrize(("class_", "dice"), [("citizen", 5), ("gunman", 6), ("shootist", 7), ("legend", 8)])
def test_class_adds_dice(duel, class_, dice):
    assert miss(duel(attacker=f"{class_} pistol"), "blaze") == dice


@rule("NN-21")
@pytest.mark.parametrize("cover", [FENCE, WALL, {"kind": "brush", "circle": [15, 18, 1]}])
def test_any_cover_costs_a_die(duel, cover):
    assert miss(duel(terrain=[cover]), "deliberate") == 2


@rule("NN-21")
@pytest.mark.parametrize(("weapon", "dice"), [("pistol", 3 - 1), ("shotgun", 4 - 2)])
def test_moving_costs_a_pistol_one_die_and_a_long_gun_two(duel, weapon, dice):
    s = duel(attacker=weapon, dice=[2] * dice)
    s.attacker.moved = True
    s.game.act(s.offer("deliberate"))
    assert rolls(s)[0].steps == dice


@rule("NN-21")
@pytest.mark.parametrize(("hand", "dice"), [("right", 3), ("left", 6)])
def test_the_off_hand_costs_three(duel, hand, dice):
    s = duel(attacker={"words": "pistol", "hand": hand})
    s.attacker.cannot["right arm"] = "NN-42"
    assert miss(s, "blaze") == dice


@rule("NN-21")
@pytest.mark.parametrize(("facing", "dice"), [("east", 6), ("north", 3)])
def test_backshooting_adds_three(duel, facing, dice):
    assert miss(duel(target={"facing": facing}), "deliberate") == dice


@rule("NN-21")
def test_a_target_on_the_ground_adds_two(duel):
    s = duel()
    s.target.conditions.append(KNOCKED_DOWN)
    assert miss(s, "deliberate") == 5


@rule("NN-21", "NN-25")
def test_two_pistols_roll_a_pool_each_and_empty_separately(duel):
    s = duel(attacker="pistol pistol", dice=[6, 2, 2, 6, 1, 2, *GRAZE, *GRAZE])
    s.do("both-blaze")
    assert [roll.steps for roll in rolls(s)] == [3, 3]
    assert len(hits(s)) == 2
    assert (gun(s, 0), gun(s, 1)) == (GunState.READY, GunState.EMPTY)
    assert "both-blaze" not in s.offered()


@rule("NN-21")
def test_two_pistols_need_two_arms(duel):
    s = duel(attacker="pistol pistol")
    s.attacker.cannot["left arm"] = "NN-42"
    assert [o.name for o in s.game.offers(s.attacker, only=Kind.SHOOT)] == ["deliberate", "blaze"]


def test_offers_have_distinct_keys_and_name_the_gun_only_if_there_is_a_choice(duel):
    s = duel(attacker="pistol pistol rifle", others=[cal(10, 25, "Outlaws")])
    offers = s.game.offers(s.attacker)
    assert len({o.key for o in offers}) == len({o.label for o in offers}) == len(offers)
    assert [o.label for o in offers if o.name == "blaze"][:2] == [
        "Blaze away at Bart with the pistol",
        "Blaze away at Bart with the rifle",
    ]
    assert duel(attacker="pistol pistol").offer("blaze").label == "Blaze away at Bart"


@rule("NN-21")
@pytest.mark.parametrize(("die", "struck"), [(3, "Cal"), (4, "Bart")])
def test_shooting_into_a_fight_costs_a_die_and_may_strike_the_friend(duel, die, struck):
    s = duel(others=[cal(15, 18.9)], dice=[6, 2, die, *GRAZE])
    s.do("deliberate")
    assert [hit.target.name for hit in hits(s)] == [struck]


@rule("NN-21")
def test_ones_own_fight_is_not_a_fight_to_shoot_into(duel):
    assert miss(duel(range=1), "deliberate") == 2


def test_other_rules_can_add_modifiers_and_cancel_these(duel):
    @hookimpl
    def adjust_roll(roll):
        roll.cancel("cover")

    s = duel(plugins=[add_on(adjust_roll)], add=["add-on"], terrain=[FENCE], dice=[2] * 5)
    attack = s.offer("deliberate").attack
    s.game.attack(evolve(attack, modifiers=(Modifier("hatred", 2),)))
    assert rolls(s)[0].steps == 5


@rule("NN-22")
def test_deliberate_fire_hits_once_however_many_sixes(duel):
    s = duel(dice=[6, 6, 6, *GRAZE])
    s.do("deliberate")
    [hit] = hits(s)
    assert (hit.kind, hit.source, hit.weapon, hit.power) == ("shot", s.attacker, "pistol", 0)


@rule("NN-22")
def test_a_citizen_can_only_blaze(duel):
    assert {"blaze", "deliberate", "aim"} & set(duel(attacker="citizen pistol").offered()) == {"blaze"}


@rule("NN-23")
@pytest.mark.parametrize(("dice", "scored"), [([6, 5, 5], 0), ([6, 6, 1], 1), ([6, 6, 6], 1), ([1, 1, 1], 0)])
def test_a_lucky_shot_needs_two_sixes_and_ignores_ones(duel, dice, scored):
    brush = {"kind": "brush", "circle": [30, 18, 1]}
    s = duel(attacker="citizen pistol", range=20, terrain=[brush], dice=dice + GRAZE * scored)
    s.do("blaze")
    assert rolls(s)[0].steps == 0
    assert (len(hits(s)), gun(s)) == (scored, GunState.READY)


def test_the_narration_of_a_blaze(duel):
    fence = {"kind": "fence", "line": [[15.2, 15], [15.2, 21]]}
    s = duel(attacker="shootist pistol", range=5.8, terrain=[fence], dice=[6, 6, 4, 3, 1, 1, 6, 5, 3, 2])
    s.do("blaze")
    assert [(line.tone, line.text) for line in s.lines if line.tone is not Tone.DETAIL][-6:] == [
        (Tone.STORY, 'Abe blazes away at Bart, 5.8" off behind a fence.'),
        (Tone.DICE, "6 dice (close 3, blazing +3, Shootist +1, cover -1): 6 6 4 3 1 1."),
        (Tone.VERDICT, "Two hits, and the gun is empty."),
        (Tone.SEQUEL, "One splinters the fence."),
        (Tone.SEQUEL, "The other takes Bart in the right arm: a flesh wound."),
        (Tone.SEQUEL, "He ducks back."),
    ]


def test_a_shot_at_a_real_table(duel):
    choices = ["Bart", 5, "From the rear", "Wooden: low"]
    s = duel(scenario={"table": None}, choices=choices, dice=[6, 2, 2, 2, 2, 2, 2])
    offer = s.offer("deliberate")
    asked = len(s.script.asked)
    assert s.view().worth(offer) == pytest.approx(1 - (5 / 6) ** 5)
    s.game.act(offer)
    assert s.target.conditions == [DAZED, DUCKED]
    assert len(s.script.asked) == asked


@rule("NN-20")
@pytest.mark.parametrize(("inches", "seems", "dice"), [(10, 5, 3), (5, 1, 3), (10, 1, 2)])
def test_a_big_target_is_shot_at_the_better_of_its_range_and_the_range_that_it_seems(
    duel, inches, seems, dice
):
    @hookimpl
    def adjust_situation(situation):
        situation.seems = seems

    assert miss(duel(range=inches, plugins=[add_on(adjust_situation)], add=["add-on"]), "deliberate") == dice


@rule("NN-20")
@pytest.mark.parametrize(("inches", "called"), [(2, "near"), (5, "far"), (10, "far")])
def test_the_last_name_for_a_range_serves_for_all_beyond_it(duel, inches, called):
    s = duel(range=inches, options={"no-name-shooting": {"range_names": ["near", "far"]}})
    miss(s, "deliberate")
    assert rolls(s)[0].modifiers[0].label == called


@rule("NN-23")
@pytest.mark.parametrize(
    ("class_", "told"), [("gunman", "1 die ("), ("citizen", "A lucky shot with 3 dice (")]
)
def test_a_shot_is_lucky_only_once_its_last_die_is_gone(duel, class_, told):
    s = duel(attacker=f"{class_} bow", range=20)
    miss(s, "blaze")
    assert s.text.splitlines()[-2].startswith(told)


@rule("NN-22", "NN-30")
@pytest.mark.parametrize("condition", [DAZED, KNOCKED_DOWN, BROKEN])
@pytest.mark.parametrize("kind", [Kind.SHOOT, Kind.FIGHT])
def test_a_dazed_fallen_or_broken_figure_has_no_attack_and_a_real_table_is_not_asked(duel, condition, kind):
    s = duel(scenario={"table": None})
    s.attacker.conditions.append(condition)
    assert (s.game.offers(s.attacker, only=kind), s.script.asked) == ([], [])


@rule("NN-22")
@pytest.mark.parametrize(("attacker", "only"), [("knife", Kind.SHOOT), ("citizen pistol", Kind.OTHER)])
def test_a_real_table_is_not_asked_for_targets_that_a_figure_could_not_use(duel, attacker, only):
    s = duel(attacker=attacker, scenario={"table": None})
    s.game.offers(s.attacker, only=only)
    assert not [decision for decision in s.script.asked if "Bart" in (o.label for o in decision.options)]
