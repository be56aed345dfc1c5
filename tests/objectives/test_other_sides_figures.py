"""Objectives of a neutral side, or about another side's figure; and tokens that several locks share."""

import pytest

from sixgun.core import InputError
from sixgun.plugins.objectives.state import ObjectivesState

CELL = {"name": "Cell", "rect": [20, 0, 10, 10]}
OUTSIDE, INSIDE = [19, 5], [22, 5]


@pytest.fixture
def town(scene):
    """Lily, of a neutral side, stands `at` a point. Abe, of the Law, is farther from her than Bart."""

    def make(objective, at=OUTSIDE, mapped=True, **keys):
        sides = [
            {"name": "Law", "figures": [{"name": "Abe", "at": [2, 5], "tags": ["boss"]}]},
            {"name": "Outlaws", "figures": [{"name": "Bart", "at": [15, 5], "tags": ["boss"]}]},
            {"name": "Folk", "neutral": True, "figures": [{"name": "Lily", "at": at, "tags": ["lady"]}]},
        ]
        scenario = {"sides": sides, "zones": [CELL], "objectives": [{"wins": True, **objective}]}
        s = scene(scenario=scenario | ({} if mapped else {"table": None}), **keys)
        s.game.chance.throw = lambda request: (3,) * request.dice
        return s

    return make


def winners(s):
    return s.game.state.declared and s.game.state.declared.winners


@pytest.mark.parametrize(
    ("keys", "who", "won"),
    [
        ({"side": "Law", "who": "Lily"}, "Lily", ("Law",)),
        ({"side": "Law", "who": {"tags": "lady"}}, "Lily", ("Law",)),
        ({"side": "Law", "who": "Bart"}, "Bart", ("Law",)),
        ({"side": "Law", "who": {"tags": "boss"}}, "Bart", None),
        ({"side": "Law"}, "Lily", None),
        ({"side": "Folk"}, "Lily", ("Folk",)),
        ({}, "Lily", None),
        ({"who": "Lily"}, "Lily", ("Outlaws",)),
        ({"who": "Bart"}, "Bart", ("Outlaws",)),
    ],
)
@pytest.mark.parametrize("kind", ["reach", "leave"])
def test_who_scores(town, kind, keys, who, won):
    s = town({kind: "Cell", **keys})
    s.do("move", s[who], at=(22, 5))
    if kind == "leave" and "escape" in s.offered(s[who]):
        assert not winners(s)
        s.do("escape", s[who])
    assert winners(s) == won


def test_a_figure_that_starts_in_the_zone_has_reached_it(town):
    assert winners(town({"reach": "Cell", "side": "Law", "who": "Lily"}, INSIDE)) == ("Law",)


def test_a_real_table_is_asked_whether_she_starts_there(town):
    s = town({"reach": "Cell", "side": "Law", "who": "Lily"}, mapped=False, choices=["Yes"])
    assert winners(s) == ("Law",)


@pytest.mark.parametrize("aim", [{"hold": "Cell"}, {"survive": {"round": 1}}])
def test_a_neutral_side_achieves_other_kinds_of_objective(town, aim):
    s = town({"side": "Folk", **aim}, INSIDE)
    s.game.end_round()
    assert winners(s) == ("Folk",)


def test_points_for_a_neutral_side_get_a_note(town):
    s = town({"side": "Folk", "hold": "Cell", "wins": False, "points": 1})
    assert "Folk is neutral, so it cannot win on points" in s.setup.notes[0]


def test_putting_down_only_ones_own_figures_is_a_mistake(town):
    assert (
        "counts only other sides' figures"
        in town({"side": "Law", "put_down": "Abe"}).game.rules.mistakes[0].cause
    )
    assert not town({"side": "Law", "put_down": ["Abe", "Bart"]}).game.rules.mistakes


def holes(scene, holds, **token):
    locks = [
        {"name": f"Hole {n}", "at": [n, 2], "opens_on": 1, "holds": each} for n, each in enumerate(holds, 1)
    ]
    return scene(scenario={"locks": locks, "tokens": [{"name": "Gold", **token}]})


@pytest.mark.parametrize(
    ("holds", "inside"),
    [
        (["Gold", "Gold"], [["Gold 1", "Gold 3"], ["Gold 2"]]),
        (["Gold", [], "Gold", "Gold"], [["Gold 1"], [], ["Gold 2"], ["Gold 3"]]),
        (["Gold", "Gold 1"], [["Gold 2", "Gold 3"], ["Gold 1"]]),
    ],
)
def test_a_tokens_count_is_dealt_out_to_the_locks_that_hold_it(scene, holds, inside):
    assert list(holes(scene, holds, count=3).game.part(ObjectivesState).locked.values()) == inside


def test_tokens_that_no_lock_holds_lie_at_their_place(scene):
    markers = holes(scene, ["Gold 2"], count=2, at=[5, 5]).game.state.markers
    assert (markers["Gold 1"].at, "Gold 2" in markers) == ((5, 5), False)


def test_there_must_be_enough_to_go_round(scene):
    with pytest.raises(InputError, match=r"Hole 3.*Gold is in another lock; give it a `count`"):
        holes(scene, ["Gold"] * 3, count=2)
