"""The roll to spot a hidden figure: who makes it, how it is read, and what each side is told."""

import pytest

from sixgun.core import GunState, Rolled
from sixgun.plugins.hiding.state import HidingState

rule = pytest.mark.rule
MISS = [2, 2]
REAL = {"scenario": {"table": None, "terrain": []}}
COLE = {"name": "Cole", "side": "Law", "at": [10, 25]}
BANDIT = {"name": "Cole", "side": "Bandits", "at": [45, 18]}
STIRS, UNSEEN_SHOT = "Something stirs, but nobody can tell where.", "Nobody saw where that came from."


def reload(s):
    s.target.weapons[0].state = GunState.EMPTY
    s.do("reload", s.target, free=True)


def detect_rolls(s):
    return [event.roll for event in s.events if isinstance(event, Rolled) and event.roll.name == "detect"]


@rule("HI-2")
def test_only_a_side_that_learns_nothing_is_told_that_something_stirs(ambush):
    s = ambush(others=[BANDIT], dice=[3, 6])
    reload(s)
    assert [STIRS in s.seen_by(side) for side in ("Law", "Bandits", "Outlaws")] == [False, True, False]


@rule("HI-2")
def test_only_a_hidden_figures_pass_is_told_as_stillness(ambush):
    s = ambush()
    s.do("pass")
    assert "Nothing stirs." not in s.text
    s.do("pass", s.target)
    assert s.seen_by("Law").endswith("Nothing stirs.")


@rule("HI-2")
def test_once_one_side_finds_him_the_next_does_not_roll(ambush):
    s = ambush(others=[BANDIT], dice=[1])
    reload(s)
    assert [roll.figure for roll in detect_rolls(s)] == [s.attacker]
    assert STIRS not in s.text


@rule("HI-2")
def test_a_hidden_spotter_is_not_named(ambush):
    s = ambush(attacker={"hidden": True}, terrain=[{"kind": "brush", "circle": [10, 18, 1]}], dice=[1])
    reload(s)
    assert "Somebody spots Bart in the brush!" in s.seen_by("Outlaws")


@rule("HI-2")
def test_a_real_table_says_who_is_best_placed(ambush):
    s = ambush(others=[COLE], dice=[6], **REAL)
    s.script.choices += ["Nobody", "Cole", 15.0]
    reload(s)
    assert [roll.figure.name for roll in detect_rolls(s)] == ["Cole"]


@rule("HI-2")
def test_on_a_map_nobody_is_asked_who_spots(ambush):
    s = ambush(others=[COLE], dice=[6])
    reload(s)
    assert not s.script.asked


@rule("HI-4")
@pytest.mark.parametrize(
    ("inches", "die", "kinds"),
    [(5, 1, ["position"]), (5, 2, ["position"]), (5, 3, ["position"]), (5, 4, ["direction"])],
)
def test_a_total_under_1_counts_as_1(ambush, inches, die, kinds):
    column = ["position", "direction", *["nothing"] * 4]
    s = ambush(range=inches, options={"hiding": {"did_not_fire": column}}, dice=[die])
    reload(s)
    assert [marker.kind for marker in s.view().markers] == kinds


@rule("HI-4")
@pytest.mark.parametrize(("die", "passed"), [(2, True), (3, False)])
def test_the_roll_counts_as_passed_only_if_it_finds_him(ambush, die, passed):
    s = ambush(dice=[die])
    reload(s)
    assert [roll.passed for roll in detect_rolls(s)] == [passed]


@rule("HI-4")
def test_a_roll_that_another_rule_skips_spots_nothing(ambush, hidden, plugin):
    s = ambush(plugins=[plugin("blind", "@hookimpl\ndef adjust_roll(roll): roll.skipped = True")])
    reload(s)
    assert (hidden(s), s.view().markers) == (["Bart"], [])


@rule("HI-3", "HI-4")
def test_a_quiet_shot_is_firing_but_not_blazing(ambush):
    s = ambush(dice=[*MISS, 6])
    s.do("deliberate", s.target)
    assert [roll.steps for roll in detect_rolls(s)] == [0]
    assert s.seen_by("Law").endswith(UNSEEN_SHOT)


@rule("HI-4")
def test_a_shot_in_plain_view_leaves_nothing_to_spot(ambush):
    s = ambush(others=[BANDIT | {"at": [25, 25]}])
    s.script.throw = lambda request: (2,) * request.dice
    s.do("deliberate")
    assert (detect_rolls(s), s.game.part(HidingState).firing) == ([], {})
    assert "No harm done." not in s.text


@rule("HI-5")
def test_a_hit_from_hiding_is_not_told_as_harmless(ambush):
    s = ambush(dice=[6, 2, 2, 2], drop=["no-name-nerve"])
    s.attacker.acted = True
    s.do("deliberate", s.target)
    assert len(s.attacker.wounds) == 1
    assert "No harm done." not in s.seen_by("Law")


@rule("HI-6")
@pytest.mark.parametrize(("die", "nothing"), [(3, False), (5, False), (6, True)])
def test_a_search_says_so_when_it_finds_nothing(ambush, die, nothing):
    s = ambush(range=12, dice=[die])
    s.do("search")
    assert ("finds nothing." in s.seen_by("Law")) is nothing


@rule("HI-6")
@pytest.mark.parametrize(("inches", "tags"), [(13.5, ("cover-in-reach",)), (13.6, ())])
def test_a_search_is_tagged_when_cover_is_within_its_range(ambush, inches, tags):
    assert ambush(range=inches).offer("search").tags == tags


@rule("HI-6")
def test_a_search_at_a_real_table_rolls_only_for_those_in_range(ambush, hidden):
    s = ambush(**REAL)
    assert s.offer("search").tags == ("cover-in-reach",)
    s.do("search")
    assert (hidden(s), detect_rolls(s)) == (["Bart"], [])
    assert not any(asked.prompt.startswith("What is") for asked in s.script.asked)


@rule("HI-6")
def test_a_side_sees_how_often_a_figure_has_searched_from_where_it_stands(ambush, walk):
    def searches():
        return s.view().part(HidingState).searches["Law"]

    s = ambush(dice=[6, 6])
    for count in (1, 2):
        s.do("search")
        assert searches() == {"Abe": count}
    walk(s, s.attacker, (10, 20))
    assert searches() == {}
