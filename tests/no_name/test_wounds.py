import pytest

from sixgun.core import (
    DAZED,
    DEAD,
    DUCKED,
    KNOCKED_DOWN,
    KNOCKED_OUT,
    Attack,
    Cover,
    GunState,
    Harmed,
    InputError,
    Kind,
    Rolled,
    Severity,
    Situation,
    Weapon,
    Wound,
)

rule = pytest.mark.rule

LIGHT, SERIOUS = Severity.LIGHT, Severity.SERIOUS
PLACES = ["head", "chest", "right arm", "left arm", "belly", "legs"]
CHART = [
    "graze | graze | F    | F KO | dead | dead",
    "graze | F     | F KD | F KD | S KO | dead",
    "graze | F     | F    | F    | S    | S KD",
    "graze | F     | F    | F    | S    | S KD",
    "graze | F     | F KD | S KO | dead | dead",
    "graze | F     | F KD | F KD | S KD | S KO",
]
BLOWS = {
    "fist": "KD | KD | KD   | F    | F KD | KO",
    "club": "KD | KD | F    | F KD | F KO | S KO",
    "blade": "KD | F | F KD | S    | S KD | dead",
}


@pytest.fixture
def duel(scene):
    def make(options=None, **keys):
        return scene("no-name", drop=["no-name-nerve"], options={"no-name-wounds": options or {}}, **keys)

    return make


def cells(row):
    return [cell.strip() for cell in row.split("|")]


def result(s):
    """Return the target's harm, written as a cell of the wound chart."""
    figure = s.target
    if DEAD in figure.conditions:
        return "dead"
    words = ["F" if wound.severity is LIGHT else "S" for wound in figure.wounds]
    words += [word for word, c in (("KD", KNOCKED_DOWN), ("KO", KNOCKED_OUT)) if c in figure.conditions]
    grazed = any(isinstance(e, Harmed) and e.harm.severity is Severity.GRAZE for e in s.events)
    return " ".join(words) or ("graze" if grazed else "nothing")


def wound(s, *wounds):
    """Wound the attacker, and have him recover."""
    for severity, location in wounds:
        s.hit(s.attacker, source=s.target, severity=severity, location=location)
    s.do("recover")


def at_a_corner(s):
    where = Situation(5, cover=Cover.SOLID, corner=True)
    return Attack(s.attacker, s.target, Weapon("pistol"), Kind.SHOOT, where)


@rule("NN-40")
@pytest.mark.parametrize("place", range(1, 7))
def test_the_wound_chart(duel, place):
    for effect, cell in enumerate(cells(CHART[place - 1]), 1):
        s = duel(dice=[place, effect])
        s.hit()
        assert result(s) == cell
        assert f"in the {PLACES[place - 1]}" in s.text


@rule("NN-40")
@pytest.mark.parametrize(
    ("die", "power", "cell"), [(4, 1, "S"), (5, -1, "F"), (6, 3, "S KD"), (1, -1, "graze"), (2, -9, "graze")]
)
def test_power_shifts_the_effect_within_the_row(duel, die, power, cell):
    s = duel(dice=[3, die])
    s.hit(power=power)
    assert result(s) == cell


@rule("NN-40")
@pytest.mark.parametrize("kind", ["shot", "blast", "trample", "fire", "fall"])
def test_any_hit_but_a_blow_uses_the_chart_whatever_it_came_from(duel, kind):
    s = duel(dice=[2, 3])
    s.hit(kind=kind, source=None, weapon=None)
    assert result(s) == "F KD"


@rule("NN-40")
@pytest.mark.parametrize(
    ("fixed", "dice", "expected"),
    [
        ({"location": "Left-Arm"}, [5], Wound(SERIOUS, "left arm")),
        ({"location": "hat"}, [2, 2], Wound(LIGHT, "chest")),
        ({"severity": SERIOUS, "power": -3}, [1], Wound(SERIOUS, "head")),
        ({"severity": LIGHT, "kind": "blow"}, [6], Wound(LIGHT, "legs")),
        ({"severity": LIGHT, "location": "legs", "cover": Cover.SOLID}, [], Wound(LIGHT, "legs")),
    ],
)
def test_only_what_a_hit_leaves_open_is_rolled(duel, fixed, dice, expected):
    s = duel(dice=dice)
    s.hit(**fixed)
    assert s.target.wounds == [expected]


@rule("NN-40")
def test_a_fixed_graze_keeps_its_fixed_location(duel):
    s = duel()
    s.hit(severity=Severity.GRAZE, location="legs")
    assert s.text.endswith("takes Bart in the legs: a graze.")


@rule("NN-40")
def test_a_variant_can_type_in_its_own_row(duel):
    s = duel({"chart": {"right arm": ["s, ko", "F", "F", "F", "F", "none"]}}, dice=[3, 1])
    s.hit()
    assert result(s) == "S KO"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"chart": {"head": ["F"] * 5}}, "head row needs 6 results"),
        ({"chart": {"legs": ["F S"] * 6}}, "legs row, cannot read 'F S'"),
        ({"chart": {"legs": ["KD KO"] * 6}}, "cannot read 'KD KO'"),
        ({"chart": {"legs": ["F ouch"] * 6}}, "cannot read 'F ouch'"),
        ({"blows": {"fist": ["ouch"] * 6}}, "cannot read 'ouch'"),
        ({"blows": {"fist": [""] * 6}}, "cannot read ''"),
        ({"chart": {"hed": ["F"] * 6}}, "did you mean 'head'"),
        ({"shows_at_a_corner": ["nose"]}, "unknown value 'nose'"),
        ({"chits_stay_out": True}, "needs chits = true"),
    ],
)
def test_a_nonsensical_option_is_refused(duel, options, cause):
    with pytest.raises(InputError, match=cause):
        duel(options)


@rule("NN-41")
def test_a_chit_is_shifted_by_power_and_kept_and_the_box_is_full_again(duel):
    s = duel({"chits": True}, cards=["left arm 4", "left arm 4"])
    s.hit()
    s.hit(power=1)
    assert s.target.wounds == [Wound(LIGHT, "left arm"), Wound(SERIOUS, "left arm")]
    assert "Chits on the card of Bart: left arm, F; left arm, S." in s.view().describe()


@rule("NN-41")
def test_kept_chits_can_stay_out_until_the_box_is_empty(duel, monkeypatch):
    s = duel({"chits": True, "chits_stay_out": True})
    boxes = []
    monkeypatch.setattr(s.script, "draw", lambda request: boxes.append(request.cards) or request.cards[0])
    s.hit(times=37, power=-6)
    assert [len(set(box)) for box in boxes] == [*range(36, 0, -1), 36]


@rule("NN-41")
def test_a_hit_with_a_fixed_location_draws_among_that_rows_printed_chits_and_refills_only_those(duel):
    s = duel({"chits": True, "chits_stay_out": True})
    draws = []
    s.script.draw = lambda request: draws.append(request) or request.cards[0]
    s.hit(location="head", power=-6)
    s.hit(location="legs", times=7, power=-6)
    s.hit(power=-6)
    assert draws[1].cards == [f"legs {column}" for column in range(1, 7)]
    assert [len(draw.cards) for draw in draws] == [6, 6, 5, 4, 3, 2, 1, 6, 34]
    assert all(draw.printed for draw in draws)


@rule("NN-41", "NN-45")
def test_a_chit_that_cover_stops_is_not_kept(duel):
    s = duel({"chits": True, "chits_stay_out": True}, cards=["belly 6", "belly 6"])
    s.hit(cover=Cover.SOLID)
    assert result(s) == "nothing"
    s.hit()
    assert result(s) == "dead"


@rule("NN-42")
def test_a_serious_arm_wound_stops_that_arm_reloading_and_long_guns(duel):
    s = duel(attacker="pistol rifle shotgun")
    s.attacker.weapons[2].state = GunState.EMPTY
    wound(s, (LIGHT, "right arm"))
    assert "reload" in s.offered()
    wound(s, (SERIOUS, "right arm"))
    assert s.attacker.arms == ["left arm"]
    assert "reload" not in s.offered()
    assert {o.attack.weapon.name for o in s.game.offers(s.attacker, only=Kind.SHOOT)} == {"pistol"}
    wound(s, (SERIOUS, "left arm"))
    assert not s.game.offers(s.attacker, only=Kind.SHOOT)


@rule("NN-42")
@pytest.mark.parametrize(
    ("hurt", "crippled"),
    [
        ((LIGHT, "belly"), True),
        ((SERIOUS, "legs"), True),
        ((LIGHT, "legs"), False),
        ((SERIOUS, "chest"), False),
    ],
)
def test_the_belly_or_a_serious_leg_wound_stops_moving_and_turning(duel, hurt, crippled):
    s = duel(others=[{"name": "Cal", "side": "Outlaws", "at": [10, 25]}])
    wound(s, hurt)
    assert bool(s.game.offers(s.attacker, only=Kind.MOVE)) is not crippled
    targets = {o.attack.target.name for o in s.game.offers(s.attacker, only=Kind.SHOOT)}
    assert targets == ({"Bart"} if crippled else {"Bart", "Cal"})


@rule("NN-42")
@pytest.mark.parametrize(("location", "words"), [("left arm", "loses the use of"), ("legs", "is crippled")])
def test_the_loss_of_a_limb_is_told_once(duel, location, words):
    s = duel()
    s.hit(times=2, severity=SERIOUS, location=location)
    assert [words in line.text for line in s.lines if line.rule == "NN-42"] == [True]


@rule("NN-42", "NN-43")
@pytest.mark.parametrize(
    ("wounds", "move", "shoot", "fight"),
    [
        ([(LIGHT, "head")], 0, -1, -1),
        ([(LIGHT, "chest")], 0, 0, -1),
        ([(LIGHT, "right arm"), (LIGHT, "head")], 0, -2, -2),
        ([(LIGHT, "left arm")], 0, 0, -1),
        ([(LIGHT, "legs"), (LIGHT, "legs")], -2, 0, -2),
        ([(SERIOUS, "chest"), (SERIOUS, "left arm")], -2, -4, -4),
        ([(SERIOUS, "right arm"), (LIGHT, "left arm")], -1, -3, -3),
    ],
)
def test_what_wounds_cost(duel, wounds, move, shoot, fight):
    s = duel()
    wound(s, *wounds)
    names = ("move", "shoot", "fight", "defend", "draw", "morale")
    assert [s.game.prepare(name, s.attacker).steps for name in names] == [move, shoot, fight, fight, fight, 0]


@rule("NN-42", "NN-43")
def test_a_left_handed_figure_fires_with_the_left_arm(duel):
    s = duel(attacker={"hand": "left"})
    wound(s, (LIGHT, "left arm"), (LIGHT, "left arm"), (LIGHT, "right arm"), (SERIOUS, "chest"))
    modifiers = s.game.prepare("shoot", s.attacker).modifiers
    assert [(m.steps, m.tags) for m in modifiers] == [(-2, ("light-wound",)), (-2, ("serious-wound",))]


@rule("NN-43")
@pytest.mark.parametrize(("arm", "dice"), [("left arm", [3, 2]), ("right arm", [2, 3])])
def test_each_of_two_pistols_suffers_for_its_own_arm(duel, arm, dice):
    s = duel(attacker="pistol pistol", dice=[2] * 5)
    wound(s, (LIGHT, arm))
    s.do("both-blaze")
    assert [event.roll.steps for event in s.events if isinstance(event, Rolled)] == dice


@rule("NN-44")
def test_wounds_daze_and_one_recover_clears_them_all_and_the_ducking(duel):
    s = duel(dice=[2, 1, 2, 2, 3, 2])
    s.hit()
    assert s.target.able
    s.hit(times=2, cover=Cover.WOODEN)
    assert s.target.conditions == [DAZED, DUCKED]
    s.do("recover", s.target)
    assert s.target.able
    assert s.game.tally["NN-44"] == 1  # the second wound finds him dazed already


@rule("NN-45")
@pytest.mark.parametrize(
    ("target", "corner", "shows"),
    [
        ("pistol", False, ["head", "chest", "right arm", "left arm"]),
        ("pistol", True, ["head", "chest", "right arm"]),
        ({"words": "pistol", "hand": "left"}, True, ["head", "chest", "left arm"]),
        ("rifle", True, ["head", "chest", "right arm", "left arm"]),
    ],
)
def test_solid_cover_stops_hits_on_what_it_hides_and_either_way_the_figure_ducks(duel, target, corner, shows):
    for die, place in enumerate(PLACES, 1):
        s = duel(target=target, dice=[die, 1] if place in shows else [die])
        s.hit(cover=Cover.SOLID, attack=at_a_corner(s) if corner else None)
        assert result(s) == ("graze" if place in shows else "nothing")
        assert s.target.conditions == [DUCKED]


@rule("NN-45")
def test_the_head_shows_whatever_the_options_say(duel):
    s = duel({"shows_over_cover": []}, dice=[1, 3])
    s.hit(cover=Cover.SOLID)
    assert result(s) == "F"


@rule("NN-45")
def test_a_ruined_long_gun_does_not_show_the_other_arm_at_a_corner(duel):
    s = duel(target="rifle", dice=[4])
    s.target.weapons[0].state = GunState.RUINED
    s.hit(cover=Cover.SOLID, attack=at_a_corner(s))
    assert result(s) == "nothing"


@rule("NN-45")
def test_a_hit_is_told_through_the_cover_to_its_mark(duel):
    s = duel(dice=[6, 2, 2])
    s.hit(cover=Cover.WOODEN)
    assert "The shot goes through the cover." in s.text
    assert "It takes Bart in the legs: a graze." in s.text


@rule("NN-45", "NN-46")
def test_a_mere_knockdown_in_cover_is_no_reason_to_duck(duel):
    s = duel(dice=[1])
    s.hit(kind="blow", weapon=None, cover=Cover.SOLID)
    assert s.target.conditions == [KNOCKED_DOWN]


@rule("NN-45")
@pytest.mark.parametrize(("dice", "cell"), [([6, 2, 3], "F"), ([6, 3], "nothing"), ([2, 3], "F KD")])
def test_wood_lets_a_hit_through_on_a_one_or_two_at_less_effect(duel, dice, cell):
    s = duel(dice=dice)
    s.hit(cover=Cover.WOODEN)
    assert result(s) == cell
    assert DUCKED in s.target.conditions


@rule("NN-45")
@pytest.mark.parametrize("cover", [Cover.SOFT, Cover.NONE])
def test_other_cover_neither_protects_nor_makes_a_figure_duck(duel, cover):
    s = duel(dice=[6, 2])
    s.hit(cover=cover)
    assert (result(s), s.target.conditions) == ("F", [DAZED])


@rule("NN-45")
def test_a_figure_that_is_knocked_out_does_not_duck(duel):
    s = duel(dice=[6, 1, 4])
    s.hit(times=2, cover=Cover.SOLID)
    assert s.target.conditions == [KNOCKED_OUT]


@rule("NN-46")
@pytest.mark.parametrize(
    ("weapon", "power", "row"),
    [
        ("fists", -2, "fist"),
        *((gun, -1, "club") for gun in ("pistol", "rifle", "breech-loader", "shotgun", "bow")),
        *((blade, 0, "blade") for blade in ("knife", "tomahawk", "spear", "sabre")),
        (None, 0, "club"),
        ("hooves", 0, "club"),
    ],
)
def test_a_blow_rolls_on_its_row_and_only_a_wound_rolls_for_location(duel, weapon, power, row):
    for die, cell in enumerate(cells(BLOWS[row]), 1):
        wounds = cell[0] in "FS"
        s = duel(dice=[die, 2] if wounds else [die])
        s.hit(kind="blow", weapon=weapon, power=power)
        assert result(s) == cell
        assert [wound.location for wound in s.target.wounds] == ["chest"] * wounds


@rule("NN-44", "NN-46")
def test_a_mere_knockdown_does_not_daze(duel):
    s = duel(dice=[1])
    s.hit(kind="blow", weapon="fists", power=-2)
    assert s.target.conditions == [KNOCKED_DOWN]


@rule("NN-46")
@pytest.mark.parametrize(("weapon", "power", "cell"), [("fists", -1, "F"), ("tomahawk", 2, "S KD")])
def test_only_power_beyond_the_weapons_own_is_added(duel, weapon, power, cell):
    s = duel(dice=[3, 2])
    s.hit(kind="blow", weapon=weapon, power=power)
    assert result(s) == cell
