"""The values that all rules share, with no game in play."""

import pytest

from sixgun.core import (
    Attack,
    Career,
    Figure,
    Hit,
    InputError,
    Kind,
    Marker,
    Move,
    Offer,
    Option,
    Outcome,
    Pace,
    Roll,
    Route,
    Severity,
    Side,
    Situation,
    Turn,
    Weapon,
    WeaponKind,
    Wound,
    listing,
)

ABE, BART, CAL, DAN = (Figure(name, "Law") for name in ("Abe", "Bart", "Cal", "Dan"))
SHOT = Attack(ABE, BART, Weapon("pistol"), Kind.SHOOT, Situation(5), "blaze")
STATES = ("gone", "present", "down", "fighting", "prone", "awake", "standing", "able")


@pytest.mark.parametrize(
    ("conditions", "states"),
    [
        ("", "present fighting awake standing able"),
        ("dazed", "present fighting awake standing"),
        ("ducked", "present fighting awake standing"),
        ("knocked-down", "present fighting prone awake"),
        ("knocked-out", "present down prone"),
        ("broken", "present awake standing able"),
        ("waiting", "fighting"),
        ("escaped", "gone"),
        ("surrendered", "gone down"),
        ("fled", "gone down"),
        ("dead", "gone down"),
    ],
)
def test_a_figure_s_state_follows_from_its_conditions(conditions, states):
    figure = Figure("Abe", "Law", conditions=conditions.split())
    assert [state for state in STATES if getattr(figure, state)] == states.split()


def test_a_figure_that_does_not_count_keeps_no_side_in_the_game():
    assert not Figure("Snake", "Critters", counts=False).fighting


def test_wounds_are_counted_by_severity():
    figure = Figure("Abe", "Law", wounds=[Wound(Severity.LIGHT), Wound(Severity.SERIOUS)] * 2)
    figure.wounds.append(Wound(Severity.LIGHT))
    assert (figure.count(Severity.LIGHT), figure.count(Severity.SERIOUS)) == (3, 2)


def test_a_base_is_0_8_inches_across_and_a_horse_s_is_the_mean_of_2_and_1():
    assert [2 * Figure("Abe", "Law", large=large).radius for large in (False, True)] == [0.8, 1.5]


@pytest.mark.parametrize(
    ("hand", "lost", "arms"),
    [
        ("right", [], ["right arm", "left arm"]),
        ("left", [], ["left arm", "right arm"]),
        ("right", ["right arm"], ["left arm"]),
        ("left", ["move"], ["left arm", "right arm"]),
    ],
)
def test_the_usable_arms_start_with_the_better_one(hand, lost, arms):
    assert Figure("Abe", "Law", hand=hand, cannot=dict.fromkeys(lost, "X-1")).arms == arms


def test_a_side_opposes_all_but_itself_its_allies_and_neutrals():
    law, town = Side("Law", allies=["Army"]), Side("Town", neutral=True)
    assert law.opposes(Side("Outlaws"))
    assert not any([law.opposes(law), law.opposes(Side("Army")), law.opposes(town), town.opposes(law)])


def test_a_career_is_fit_unless_it_is_dead_or_must_miss_a_fight():
    careers = [Career(name="Abe", side="Law", **keys) for keys in ({}, {"dead": True}, {"misses": 1})]
    assert [career.fit for career in careers] == [True, False, False]


def test_a_row_of_data_is_named_for_itself_and_not_for_what_it_is_like():
    assert WeaponKind(lineage=("carbine", "rifle")).name == "carbine"


def test_the_winner_is_the_first_of_the_winners_and_a_draw_has_none():
    assert (Outcome(("Law", "Town"), "").winner, Outcome((), "").winner) == ("Law", None)


def test_a_likely_move_is_its_inches_and_three_and_a_half_for_each_die():
    assert Pace(dice=2, inches=1).likely == 8


def test_a_move_is_over_when_the_whole_route_is_covered():
    assert [Move(ABE, Route(4), gone=gone).over for gone in (3.9, 4)] == [False, True]


@pytest.mark.parametrize(
    ("option", "key"),
    [
        (Option("bid", "Bid"), "bid"),
        (Option("bid", "Bid", ABE, "ace"), "bid|Abe|ace"),
        (Option("bid", "Bid", value=0), "bid|0"),
        (Option("bid", "Bid", value=1.5), "bid|1.5"),
        (Option("bid", "Bid", value=BART), "bid|Bart"),
        (Option("bid", "Bid", value=object()), "bid"),
        (Offer("aim", "Aim", figure=ABE), "aim|Abe"),
        (Offer("fire", "Fire", figure=ABE, attack=SHOT), "fire|Abe|Bart|pistol|blaze"),
    ],
)
def test_an_option_s_key_holds_what_is_the_same_in_every_run(option, key):
    assert option.key == key


def test_a_turn_wants_every_kind_of_action_unless_it_names_one():
    assert all(map(Turn(None, ABE).wants, Kind))
    assert list(filter(Turn(None, ABE, only=Kind.MOVE).wants, Kind)) == [Kind.MOVE]


def test_a_modifier_is_a_whole_number_of_steps_other_than_0():
    roll = Roll("shoot", ABE)
    roll.add("calm", 0, None)
    roll.add("smoke", -2, None)
    assert [modifier.label for modifier in roll.modifiers] == ["smoke"]
    with pytest.raises(TypeError, match=r"whole number of steps, not 0\.5"):
        roll.add("breeze", 0.5, None)


def test_a_roll_concerns_everybody_whom_it_could_reveal():
    assert Roll("save", ABE).concerns == [ABE]
    assert set(Roll("save", BART, SHOT, Hit(BART, source=CAL), about=DAN).concerns) == {ABE, BART, CAL, DAN}


@pytest.mark.parametrize(
    ("passes", "faces", "skipped", "passed"),
    [(any, (6,), None, True), (any, (), None, False), (any, (6,), "X-1", False), (None, (6,), None, None)],
)
def test_a_roll_passes_by_its_own_test_unless_it_is_skipped(passes, faces, skipped, passed):
    assert Roll("morale", ABE, passes=passes, faces=faces, skipped=skipped).passed is passed


@pytest.mark.parametrize(
    ("point", "inside", "nearest"),
    [
        ((16, 28), 0, (13, 24)),
        ((4, 12), 2.5, (8.5, 18)),
        ((16, 28), 9, (10, 20)),
        ((11, 22), 0, (11, 22)),
        ((10, 20), 0, (10, 20)),
    ],
)
def test_the_nearest_point_of_a_circle(point, inside, nearest):
    assert Marker("pond", "zone", (10, 20), 5).nearest(point, inside) == pytest.approx(nearest)


@pytest.mark.parametrize(
    ("point", "inside", "nearest"),
    [
        ((30, 30), 0, (14, 23)),
        ((0, 0), 1, (7, 18)),
        ((30, 30), 3.5, (10.5, 20)),
        ((11, 18), 0, (11, 18)),
    ],
)
def test_the_nearest_point_of_a_rectangle(point, inside, nearest):
    assert Marker("yard", "zone", (10, 20), size=(8, 6)).nearest(point, inside) == nearest


def test_a_marker_with_no_place_is_wherever_it_is_looked_for():
    assert Marker("pond", "zone", radius=5).nearest((1, 2)) == (1, 2)


@pytest.mark.parametrize(
    ("outer", "inner", "whole"),
    [("sides", "name", "sides.name"), ("sides", "[1]", "sides[1]"), ("sides", "", "sides"), ("", "at", "at")],
)
def test_an_error_s_place_grows_outwards_until_it_has_a_source(outer, inner, whole):
    error = InputError("wrong", place=inner).under(outer, "town.toml")
    assert str(error) == str(error.under("more", "other.toml")) == f"town.toml: {whole}: wrong"


def test_a_listing_joins_any_number_of_words():
    assert [listing("abc"[:count]) for count in range(4)] == ["", "a", "a and b", "a, b and c"]
