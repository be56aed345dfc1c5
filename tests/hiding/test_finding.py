"""Who may hide, and the ways of being found with no roll."""

import pytest

from sixgun.core import DAZED, DEAD, KNOCKED_OUT, SURRENDERED, WAITING, InputError, Severity
from sixgun.plugins.hiding.markers import mark_position
from sixgun.plugins.hiding.state import HidingState

rule = pytest.mark.rule
REAL = {"scenario": {"table": None, "terrain": []}}
SCREEN = {"kind": "cliff", "rect": [11.5, 15, 1, 6]}
DUTCH = {"name": "Dutch", "side": "Outlaws", "at": [40, 30]}
PAUSES = "@hookimpl\ndef adjust_move(move): move.pauses.append(4); move.halted = {halted}"


@rule("HI-1")
def test_a_large_animal_may_hide_since_it_is_not_in_the_saddle(scene, hidden):
    bear, woods = {"critter": "buffalo", "hidden": True}, {"kind": "woods", "rect": [13, 15, 6, 6]}
    s = scene(add=["hiding", "critters"], target=bear, terrain=[woods])
    assert (s.target.large, hidden(s)) == (True, ["Bart"])


@rule("HI-1")
def test_a_figure_that_mounts_is_in_plain_view(ambush, hidden):
    s = ambush(add=["mounted"], others=[DUTCH | {"at": [27, 18], "horse": True}])
    s.do("mount", s.target)
    assert hidden(s) == []
    assert "Bart is in plain view." in s.seen_by("Law")


@rule("HI-1")
def test_a_rider_who_never_hid_is_not_announced(ambush):
    s = ambush(add=["mounted"], attacker="pistol mounted=true")
    s.do("pass")
    assert "plain view" not in s.text


@rule("HI-1")
@pytest.mark.parametrize(("at", "left"), [((25, 18), ["Bart"]), ((30, 18), [])])
def test_a_latecomer_hides_only_if_he_arrives_by_cover(ambush, hidden, at, left):
    s = ambush(terrain=[SCREEN])
    s.target.conditions.append(WAITING)
    s.target.at = at
    s.game.clear(s.target, WAITING, because=None)
    assert hidden(s) == left


@rule("HI-1")
def test_a_latecomer_at_a_real_table_is_trusted(ambush, hidden):
    s = ambush(**REAL)
    s.target.conditions.append(WAITING)
    s.game.clear(s.target, WAITING, because=None)
    assert (hidden(s), s.script.asked) == (["Bart"], [])


@rule("HI-5")
@pytest.mark.parametrize(("condition", "left"), [(WAITING, []), (DAZED, ["Bart"])])
def test_a_latecomer_finds_one_who_hides_in_the_open(ambush, hidden, condition, left):
    s = ambush()
    s.target.at = (30, 25)
    s.attacker.conditions.append(condition)
    s.game.clear(s.attacker, condition, because=None)
    assert hidden(s) == left
    assert "nothing to hide behind" not in s.text


@rule("HI-5")
@pytest.mark.parametrize(
    ("bart", "where"),
    [
        ({"at": [18, 18]}, "in the barn"),
        ({"at": [15.5, 18]}, "by the barn"),
        ({"at": [18, 18], "roof": True}, "on top of the barn"),
        ({"at": [19.5, 18]}, "in the barn"),
    ],
)
def test_a_find_names_the_hiding_place(scene, bart, where):
    barn = {"name": "barn", "kind": "building", "rect": [16, 15, 4, 6], "height": 3, "stairs": [[18, 15]]}
    brush = {"kind": "brush", "rect": [20.2, 17, 2, 2]}
    s = scene(add=["hiding"], target={"hidden": True, **bart}, terrain=[barn, brush])
    s.hit(kind="blast", severity=Severity.GRAZE)
    assert f"A cry gives Bart away {where}." in s.seen_by("Law")


@rule("HI-5")
def test_a_find_at_a_real_table_asks_nothing_of_the_place(ambush):
    s = ambush(**REAL)
    s.hit(kind="blast", severity=Severity.GRAZE)
    assert "A cry gives Bart away." in s.seen_by("Law")
    assert not any(asked.prompt.startswith("What is") for asked in s.script.asked)


@rule("HI-5")
@pytest.mark.parametrize("name", ["armour", "zeal"])
@pytest.mark.parametrize(("conditions", "left"), [("[]", ["Bart"]), ("[DAZED]", [])])
def test_it_is_the_harm_that_other_rules_leave_which_counts(ambush, hidden, plugin, name, conditions, left):
    source = f"@hookimpl\ndef adjust_harm(harm): harm.severity, harm.conditions = Severity.NONE, {conditions}"
    s = ambush(plugins=[plugin(name, source)])
    s.hit(kind="blast", severity=Severity.GRAZE)
    assert hidden(s) == left


@rule("HI-5")
def test_one_who_goes_down_loses_his_marker_and_does_not_come_round_hidden(ambush, hidden):
    s = ambush()
    mark_position(s.game, "Law", s.target)
    s.game.impose(s.target, KNOCKED_OUT, because=None)
    s.game.clear(s.target, KNOCKED_OUT, because=None)
    assert (hidden(s), s.view().markers) == ([], [])


@rule("HI-5")
@pytest.mark.parametrize(("condition", "left"), [(DAZED, ["Bart"]), (KNOCKED_OUT, []), (SURRENDERED, [])])
def test_one_who_is_out_of_the_fight_is_not_hidden(ambush, hidden, condition, left):
    s = ambush()
    s.target.conditions.append(condition)
    assert hidden(s) == left


@rule("HI-5")
def test_only_those_who_hid_are_listed_as_found_and_only_once(ambush):
    s = ambush(drop=["no-name-nerve"])
    s.hit(severity=Severity.DEAD)
    s.game.impose(s.attacker, DEAD, because=None)
    assert s.view().part(HidingState).found == ["Bart"]


@rule("HI-5")
@pytest.mark.parametrize(("east", "left"), [(24, []), (23.9, ["Bart"])])
def test_contact_is_an_inch_between_centres(ambush, walk, hidden, east, left):
    s = ambush()
    walk(s, s.attacker, (east, 18))
    assert hidden(s) == left


@rule("HI-5")
def test_a_friend_who_touches_him_does_not_give_him_away(ambush, walk, hidden):
    s = ambush(others=[DUTCH | {"at": [27, 18]}])
    walk(s, s["Dutch"], (26, 18))
    walk(s, s.target, (25.1, 18))
    assert hidden(s) == ["Bart"]


@rule("HI-5")
@pytest.mark.parametrize(("conditions", "left"), [([], []), ([KNOCKED_OUT], ["Bart"])])
@pytest.mark.parametrize("goal", [(26, 18), (25, 25)], ids=["into contact", "into the open"])
def test_his_own_move_gives_him_away_only_to_an_enemy_who_is_awake(
    ambush, walk, hidden, conditions, left, goal
):
    s = ambush(attacker={"at": [27, 18]})
    s.attacker.conditions += conditions
    walk(s, s.target, goal)
    assert hidden(s) == left


@rule("HI-5")
def test_two_hidden_enemies_who_meet_are_both_found(ambush, walk, hidden):
    s = ambush(attacker={"at": [23, 18], "hidden": True})
    walk(s, s.attacker, (24, 18))
    assert hidden(s) == []
    for side in ("Law", "Outlaws"):
        assert s.seen_by(side).count("is face to face with") == 2


@rule("HI-5")
def test_one_who_is_dragged_along_unconscious_sees_nobody(ambush, walk, hidden):
    s = ambush()
    s.target.at = (30, 25)
    s.attacker.conditions.append(KNOCKED_OUT)
    walk(s, s.attacker, (10, 20))
    assert hidden(s) == ["Bart"]


@rule("HI-5")
@pytest.mark.parametrize(("halted", "left"), [(False, ["Bart"]), (True, [])])
def test_crossing_the_open_is_safe_unless_the_move_is_halted_there(ambush, hidden, plugin, halted, left):
    thicket = {"kind": "brush", "circle": [25, 26, 1.5]}
    s = ambush(terrain=[thicket], plugins=[plugin("pauses", PAUSES.format(halted=halted))], dice=[6, 6])
    s.attacker.acted = True
    s.do("move", s.target, at=(25, 26))
    assert hidden(s) == left


@rule("HI-5")
def test_an_action_that_is_no_move_does_not_show_one_who_is_in_the_open(ambush, hidden):
    s = ambush()
    s.target.at = (30, 25)
    s.do("pass")
    assert hidden(s) == ["Bart"]


@rule("HI-5")
@pytest.mark.parametrize(
    ("places", "sight", "left"),
    [
        (["of cover"], [], ["Bart"]),
        (["in an enemy's sight"], [], []),
        (["unseen"], ["Yes"], []),
        (["unseen"], ["No"], ["Bart"]),
        (["unseen", "of cover"], [], ["Bart"]),
    ],
)
def test_a_real_table_is_asked_where_he_ends_and_who_then_sees_him(ambush, walk, hidden, places, sight, left):
    s = ambush(choices=places + sight, **REAL)
    for _ in places:
        walk(s, s.target)
    walk(s, s.attacker)
    assert hidden(s) == left
    assert sum("line of sight" in asked.prompt for asked in s.script.asked) == len(sight)


@rule("HI-5")
def test_a_real_table_is_asked_once_for_a_move_and_only_about_enemies_awake(ambush, plugin):
    cole = {"name": "Cole", "side": "Law", "at": [5, 5]}
    pauses = plugin("pauses", PAUSES.format(halted=False))
    s = ambush(others=[cole, DUTCH], plugins=[pauses], dice=[6, 6, 6], **REAL)
    s.attacker.acted = True
    s["Cole"].conditions.append(KNOCKED_OUT)
    s.do("move", s.target)
    asked = [(each.prompt, [option.label for option in each.options]) for each in s.script.asked]
    assert [labels for prompt, labels in asked if "in contact" in prompt] == [["Nobody", "Abe"]]
    assert sum(prompt == "Where is Bart now?" for prompt, _ in asked) == 1


@rule("HI-5")
def test_at_a_real_table_a_move_may_touch_several(ambush, walk, hidden):
    s = ambush(others=[DUTCH | {"hidden": True}], choices=["Dutch", "Bart"], **REAL)
    walk(s, s.attacker)
    assert hidden(s) == []
    assert [asked.prompt for asked in s.script.asked] == ["Who is in contact with Abe?"] * 2


def test_a_clue_with_no_marker_or_to_a_figure_that_is_found_is_a_fault(ambush):
    sound, lost, stale = scenes = ambush(), ambush(), ambush()
    for s in scenes:
        mark_position(s.game, "Law", s.target)
    lost.game.state.markers.clear()
    stale.game.part(HidingState).found.append("Bart")
    assert [len(s.game.part(HidingState).faults(s.game)) for s in (sound, lost, stale)] == [0, 1, 1]


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("search_range", -0.5),
        ("search_range", 1000.5),
        ("near", -11),
        ("near", 11),
        ("marker_within", 0.4),
        ("marker_within", 12.5),
        ("fired", ["found"] * 5),
        ("fired", ["found"] * 7),
    ],
)
def test_an_option_out_of_its_range_is_refused(ambush, option, value):
    with pytest.raises(InputError, match=option):
        ambush(options={"hiding": {option: value}})
