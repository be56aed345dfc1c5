from types import ModuleType

import pytest
from attrs import evolve

from sixgun.core import (
    DAZED,
    DUCKED,
    KNOCKED_DOWN,
    Cover,
    GunState,
    HitsTaken,
    InputError,
    Kind,
    Modifier,
    Offer,
    Plugin,
    Rolled,
    Severity,
    Sight,
    Situation,
    Threat,
    Tone,
    When,
    hookimpl,
)

rule = pytest.mark.rule

GRAZE = [1, 1]
"""The wound dice for a hit that changes nothing, whatever its power up to +1."""
FENCE = {"kind": "fence", "line": [[14.4, 15], [14.4, 21]]}
WALL = FENCE | {"kind": "wall"}


@pytest.fixture
def duel(scene):
    return lambda **keys: scene("no-name", drop=["no-name-nerve"], **keys)


def add_on(*functions):
    module = ModuleType(__name__)
    vars(module).update({function.__name__: function for function in functions})
    return Plugin.of(module, "add-on")


def cal(x, y, side="Law", **keys):
    return {"name": "Cal", "side": side, "at": [x, y], "facing": "west", **keys}


def rolls(s):
    return [event.roll for event in s.events if isinstance(event, Rolled) and event.roll.name == "shoot"]


def hits(s):
    return [hit for event in s.events if isinstance(event, HitsTaken) for hit in event.hits]


def miss(s, words):
    """Take a shot at which every die is a 2, and give the steps of its first pool."""
    before = len(rolls(s))
    s.script.dice = [2] * 50
    s.do(words)
    s.script.dice = []
    return rolls(s)[before].steps


def move(s, figure, to):
    s.game.move(figure, s.game.space.route(figure, to, 10))


def gun(s, index=0):
    return s.attacker.weapons[index].state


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


@rule("NN-22")
@pytest.mark.parametrize(
    ("weapon", "dice"),
    [("pistol", 3 + 4), ("rifle", 2 + 6), ("breech-loader", 2 + 6), ("shotgun", 4 + 4), ("bow", 2 + 4)],
)
def test_aiming_adds_dice_to_one_deliberate_shot(duel, weapon, dice):
    s = duel(attacker=weapon)
    s.do("aim")
    assert miss(s, "aimed") == dice
    s.attacker.weapons[0].state = GunState.READY
    assert "aimed" not in s.offered()


@rule("NN-22")
def test_an_aim_serves_only_its_own_target_and_never_a_blaze(duel):
    s = duel(others=[cal(10, 23, "Outlaws", facing="south")])
    s.do("Aim at Cal")
    assert s.attacker.facing == 0
    assert [o.attack.target.name for o in s.game.offers(s.attacker) if o.name == "aimed"] == ["Cal"]
    assert s.view("Outlaws").describe()[-1] == "Abe is aiming at Cal."
    assert miss(s, "Blaze away at Cal") == 6


SPOILERS = {
    "the target moves": lambda s: move(s, s.target, (15, 19)),
    "the target ducks": lambda s: (s.do("duck-back", s.target), s.do("recover", s.target)),
    "the shooter moves": lambda s: move(s, s.attacker, (10, 19)),
    "the shooter ducks": lambda s: (
        s.game.impose(s.attacker, DUCKED, because=None),
        s.game.clear(s.attacker, DUCKED, because=None),
    ),
    "the shooter reloads": lambda s: s.do("reload"),
    "the shooter is wounded": lambda s: (
        s.hit(s.attacker, severity=Severity.LIGHT, location="chest"),
        s.game.clear(s.attacker, DAZED, because=None),
    ),
}


@rule("NN-22")
@pytest.mark.parametrize("spoiler", SPOILERS)
def test_what_spoils_an_aim(duel, spoiler):
    s = duel(attacker="pistol rifle", terrain=[FENCE])
    s.attacker.weapons[1].state = GunState.EMPTY
    s.do("aim")
    SPOILERS[spoiler](s)
    assert {"aimed", "deliberate"} & set(s.offered()) == {"deliberate"}


@rule("NN-22")
def test_an_aim_outlasts_a_graze_a_pass_a_save_and_the_round(duel):
    s = duel(cards=["Joker"])
    s.do("aim")
    s.hit(s.attacker, severity=Severity.GRAZE)
    s.do("pass")
    s.step()
    assert not s.game.state.in_round
    s.game.restore(s.game.save())
    assert "aimed" in s.offered(s["Abe"])


@rule("NN-22")
def test_a_target_that_moves_as_the_shot_is_declared_spoils_the_aim(duel):
    @hookimpl
    def reactions(game, window):
        if window.when is When.ATTACK_DECLARED and s.target.at == (15, 18):
            return [Offer("dodge", "Dodge", figure=s.target, perform=lambda *_: move(s, s.target, (14, 18)))]
        return None

    s = duel(plugins=[add_on(reactions)], add=["add-on"], choices=["dodge"])
    s.do("aim")
    assert miss(s, "aimed") == 3


@rule("NN-22")
def test_nobody_aims_a_shot_that_he_could_not_take(duel):
    assert "aim" not in duel(attacker="rifle", range=1).offered()
    s = duel(attacker="rifle")
    s.attacker.cannot["left arm"] = "NN-42"
    assert "aim" not in s.offered()
    s = duel(attacker={"words": "pistol", "facing": "north"})
    s.attacker.cannot["turn"] = "NN-42"
    assert "aim" not in s.offered()


@rule("NN-23")
@pytest.mark.parametrize(("dice", "scored"), [([6, 5, 5], 0), ([6, 6, 1], 1), ([6, 6, 6], 1), ([1, 1, 1], 0)])
def test_a_lucky_shot_needs_two_sixes_and_ignores_ones(duel, dice, scored):
    brush = {"kind": "brush", "circle": [30, 18, 1]}
    s = duel(attacker="citizen pistol", range=20, terrain=[brush], dice=dice + GRAZE * scored)
    s.do("blaze")
    assert rolls(s)[0].steps == 0
    assert (len(hits(s)), gun(s)) == (scored, GunState.READY)


THICKET = [{"kind": "scrub", "rect": [11, 17, 1, 2]}, {"kind": "woods", "rect": [12.5, 17, 1, 2]}]


@rule("NN-24")
@pytest.mark.parametrize(("dice", "fired"), [([3], 0), ([4, 2, 2, 2, 2], 1)])
def test_a_shot_through_thickets_must_beat_their_density(duel, dice, fired):
    s = duel(attacker="shotgun", terrain=THICKET, dice=dice)
    s.do("deliberate")
    assert len(rolls(s)) == fired
    assert gun(s) is (GunState.EMPTY if fired else GunState.READY)


@rule("NN-24")
def test_the_woods_that_hold_either_figure_do_not_count(duel):
    woods = [{"kind": "woods", "circle": [x, 18, 1.5]} for x in (10, 15)]
    s = duel(terrain=woods, dice=[2, 2])
    s.do("deliberate")
    assert rolls(s)[0].faces == (2, 2)


@rule("NN-24")
def test_no_shot_is_offered_that_no_die_could_allow(duel):
    s = duel(terrain=[{"kind": "woods", "circle": [x, 18, 0.4]} for x in (11, 12, 13)])
    assert not {"deliberate", "blaze", "aim"} & set(s.offered())


@rule("NN-25")
@pytest.mark.parametrize(
    ("dice", "scored", "state"),
    [
        ([6, 6, 1, 2, 2, 2], 2, "ready"),
        ([6, 6, 1, 1, 2, 2], 2, "empty"),
        ([6, 1, 1, 2, 2, 2], 0, "empty"),
        ([1, 2, 2, 2, 2, 2], 0, "empty"),
        ([6, 1, 1, 1, 2, 2], 0, "jammed"),
        ([2, 3, 4, 5, 2, 2], 0, "ready"),
    ],
)
def test_blazing_counts_the_ones_against_the_sixes(duel, dice, scored, state):
    s = duel(dice=dice + GRAZE * scored)
    s.do("blaze")
    assert (len(hits(s)), gun(s)) == (scored, state)
    assert ("blaze" in s.offered()) == (state == "ready")


@rule("NN-25")
@pytest.mark.parametrize(("die", "state"), [(2, "ruined"), (3, "jammed"), (4, "jammed"), (5, "ready")])
def test_fixing_a_jam(duel, die, state):
    s = duel(dice=[1, 1, 2, 2, 2, 2, die])
    s.do("blaze")
    s.do("fix-gun")
    assert gun(s) == state


@rule("NN-25")
@pytest.mark.parametrize("dice", [[6, 1, 1], [1, 1, 1]])
def test_a_bow_misses_on_ones_but_never_empties_or_jams(duel, dice):
    s = duel(attacker="bow", dice=dice)
    s.do("blaze")
    assert (hits(s), gun(s)) == ([], GunState.READY)


@rule("NN-25")
@pytest.mark.parametrize(("ammo", "scored", "state"), [("blaze", 1, "ready"), ("all", 0, "empty")])
def test_deliberate_fire_counts_ones_only_by_option(duel, ammo, scored, state):
    s = duel(options={"no-name-shooting": {"ammo": ammo}}, dice=[6, 1, 1] + GRAZE * scored)
    s.do("deliberate")
    assert (len(hits(s)), gun(s)) == (scored, state)


@pytest.mark.parametrize("weapon", ["pistol", "shotgun"])
def test_a_roll_that_another_rule_has_settled_scores_nothing_and_spares_the_gun(duel, weapon):
    @hookimpl
    def review_roll(roll):
        roll.tags += ("settled",)

    s = duel(attacker=weapon, plugins=[add_on(review_roll)], add=["add-on"], dice=[6, 6, 6, 1, 1, 1])
    s.do("blaze")
    assert (hits(s), gun(s)) == ([], GunState.READY)


@rule("NN-26")
@pytest.mark.parametrize(("inches", "dice", "power"), [(3, 4, 1), (3.1, 4, 0), (6, 4, 0), (6.1, 2, -1)])
def test_a_shotgun_is_stronger_close_up_and_always_empties(duel, inches, dice, power):
    s = duel(attacker="shotgun", range=inches, dice=[6] * dice + GRAZE)
    s.do("deliberate")
    assert (hits(s)[0].power, gun(s)) == (power, GunState.EMPTY)


@rule("NN-26")
def test_a_shotgun_catches_those_within_an_inch_with_a_die_fewer(duel):
    others = [cal(15, 19, "Outlaws"), cal(15, 16.9, "Outlaws", name="Dan")]
    s = duel(attacker="shotgun", others=others, dice=[6, 2, 2, 2, 2, 2, 6, 1, 1, 1, 2, *GRAZE, *GRAZE])
    s.do("Blaze away at Bart")
    assert [roll.steps for roll in rolls(s)] == [6, 5]
    tags = {hit.attack.target.name: set(hit.attack.tags) - {"blazing"} for hit in hits(s)}
    assert tags == {"Bart": {"template"}, "Cal": {"template", "further"}}
    assert gun(s) is GunState.EMPTY


@rule("NN-25", "NN-26")
def test_a_jammed_shotgun_catches_nobody(duel):
    s = duel(attacker="shotgun", others=[cal(15, 19, "Outlaws")], dice=[1, 1, 2, 2, 2, 2])
    s.do("Blaze away at Bart")
    assert (len(rolls(s)), gun(s)) == (1, GunState.JAMMED)


@rule("NN-27")
def test_a_figure_in_the_way_gives_cover_and_takes_each_hit_on_a_one_or_two(duel):
    s = duel(others=[cal(12, 18.5)], dice=[6, 6, 2, 2, 2, 2, 3, *GRAZE, *GRAZE])
    s.do("blaze")
    assert [hit.target.name for hit in hits(s)] == ["Cal", "Bart"]


@rule("NN-27")
def test_a_figure_farther_from_the_line_is_not_in_the_way_and_cover_counts_once(duel):
    assert miss(duel(others=[cal(12, 18.6)]), "deliberate") == 3
    assert miss(duel(others=[cal(12, 18)], terrain=[FENCE]), "deliberate") == 2


def ducked(duel, cover=WALL, **keys):
    s = duel(terrain=[cover], **keys)
    s.do("duck-back", s.target)
    return s


@rule("NN-28")
def test_a_ducked_figure_draws_only_covering_fire(duel):
    assert "covering" not in duel(terrain=[WALL]).offered()
    s = ducked(duel)
    assert {"covering", "deliberate", "blaze", "aim"} & set(s.offered()) == {"covering"}
    assert (miss(s, "covering"), miss(s, "blazing")) == (2, 5)
    s.do("recover", s.target)
    assert s.target.able


@rule("NN-28")
def test_covering_fire_spoils_one_recover_but_never_two_running(duel):
    s = ducked(duel, dice=[6, 2] * 3)
    for still_down in (True, False):
        s.do("covering")
        s.do("recover", s.target)
        assert (DUCKED in s.target.conditions) is still_down
    s.do("duck-back", s.target)
    s.do("covering")
    s.do("recover", s.target)
    assert (s.target.conditions, s.target.wounds) == ([DUCKED], [])


@rule("NN-28", "NN-45")
@pytest.mark.parametrize(("dice", "wounds"), [([2, 5, 3], ["belly"]), ([2, 5, 2], []), ([3], [])])
def test_covering_fire_goes_through_wood_on_a_one_or_two_at_less_effect(duel, dice, wounds):
    s = ducked(duel, FENCE, dice=[6, 2, *dice])
    s.do("covering")
    assert [wound.location for wound in s.target.wounds] == wounds
    assert "is pinned down" in s.text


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


def test_a_shot_is_worth_its_chance_of_hitting_and_aim_under_half_of_the_aimed_shot(duel):
    s = duel()
    assert s.view().worth(s.offer("deliberate")) == pytest.approx(1 - (5 / 6) ** 3)
    aim = s.view().worth(s.offer("aim"))
    s.do("aim")
    assert 0.4 < aim / s.view().worth(s.offer("aimed")) < 0.5


def test_a_bot_is_warned_off_shots_that_endanger_friends(duel):
    def worth(s):
        return s.view().worth(s.offer("blaze"))

    assert worth(duel(others=[cal(15, 18.9)])) < 0 < worth(duel(others=[cal(12, 18)])) < worth(duel()) / 2
    s = duel(others=[cal(10, 23)])
    assert s.view().worth(s.game.offers(s.attacker, only=Kind.SHOOT, targets=[s["Cal"]])[0]) < 0


def test_a_threat_is_the_best_way_to_attack(duel):
    def threat(weapon, *where, class_="gunman", **keys):
        return view.worth(
            Threat(class_=class_, weapon=weapon, kind=Kind.SHOOT, situation=Situation(*where, **keys))
        )

    view = duel().view()
    assert threat("pistol", 25) == threat("knife", 1) == threat("pistol", 5, Sight.BLOCKED) == 0
    assert threat("pistol", 5, class_="legend") > threat("pistol", 5) > threat("pistol", 5, cover=Cover.SOFT)
    assert threat("pistol", 5) > 1 - (5 / 6) ** 3
