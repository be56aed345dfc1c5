"""A game master, or a scenario, says which locations a piece of cover protects."""

import pytest

from sixgun.api import InputError, Rules, load, resume, start, verify
from sixgun.api._playing.rulings import apply_ruling
from sixgun.core import Prop, Ruling

pytestmark = pytest.mark.rule("CO-32")

TROUGH = {"name": "Trough", "kind": "wall", "line": [[14.3, 16], [14.3, 20]]}
BRUSH = {"kind": "brush", "rect": [30, 2, 4, 4]}
HUT = {"kind": "building", "rect": [14.3, 15, 6, 6], "windows": [[14.3, 18]]}
LOCATIONS = ["head", "chest", "right arm", "left arm", "belly", "legs"]


def rule(s, **fields):
    apply_ruling(s.game, Ruling(do="cover", **fields))


def seen(s):
    return s.game.situation(s["Abe"], s["Bart"])


def begun(record):
    sides = [
        {"name": side, "figures": [{"name": name, "weapons": "pistol", "at": [x, 18]}]}
        for side, name, x in [("Law", "Abe", 10), ("Outlaws", "Bart", 15)]
    ]
    setup = load({"table": {"width": 48, "depth": 36}, "terrain": [TROUGH], "sides": sides}, Rules("no-name"))
    match = start(setup, seed=3, humans=["Law", "Outlaws"], record=record)
    match.advance()
    return match


@pytest.mark.rule("NN-45")
@pytest.mark.parametrize("location", LOCATIONS)
def test_solid_cover_stops_a_hit_on_just_the_locations_ruled(scene, location):
    stopped = location in ("head", "left arm")
    s = scene("no-name", terrain=[TROUGH], dice=[] if stopped else [1])
    rule(s, piece="trough", locations=("Left arm", "head"))
    attack = s.offer("deliberate").attack
    s.hit(attack=attack, cover=attack.situation.cover, location=location)
    assert ("glances off the Trough" in s.text) is stopped
    assert "The game master rules that the Trough protects the head and left arm." in s.text


@pytest.mark.parametrize("which", [{"piece": "2"}, {"at": (14, 16)}, {"at": (17, 18)}])
def test_a_piece_is_picked_by_its_number_or_a_point_and_a_buildings_windows_count(scene, which):
    s = scene("no-name", terrain=[BRUSH, HUT])
    rule(s, locations=(), **which)
    assert seen(s).protects == ()
    rule(s, **which)
    assert seen(s).protects is None


def test_it_holds_for_that_piece_alone_and_goes_with_a_prop(scene):
    s = scene("no-name", terrain=[TROUGH])
    s.game.space.put(cart := Prop("Cart", "wagon", size=(2, 2)), (30, 30))
    rule(s, piece="Cart", locations=("legs",))
    assert seen(s).protects is None
    s.game.space.put(cart, (25, 30))
    s.target.at = (25, 30)
    assert seen(s).protects == ("legs",)


def test_it_is_in_the_record_and_can_be_undone(tmp_path):
    match = begun(tmp_path / "game.jsonl")
    match.overrule(Ruling(do="cover", piece="Trough", locations=("legs",)))
    match.advance()
    assert verify(match.record).difference is None
    again = resume(match.record).game
    assert again.situation(*again.figures.values()).protects == ("legs",)
    assert match.undo()
    match.advance()
    assert match.game.situation(*match.game.figures.values()).protects is None


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"piece": "Trouhg", "locations": ()}, "did you mean 'Trough'"),
        ({"piece": "Trough", "locations": ("leggs",)}, "did you mean 'legs'"),
        ({"piece": "2", "locations": ("legs",)}, "the brush stops no bullet"),
        ({"piece": "Fence", "locations": ()}, "2 pieces are named Fence"),
        ({"at": (32, 4), "locations": ()}, "no wooden or solid cover there"),
        ({"locations": ()}, "say which piece"),
        ({"piece": "Trough"}, "no ruling on the Trough to lift"),
        ({"piece": "Bar", "name": "fence", "locations": ()}, "at a real table"),
    ],
)
def test_one_that_makes_no_sense_is_refused(scene, fields, message):
    fences = [{"name": "Fence", "kind": "fence", "line": [[2, y], [5, y]]} for y in (2, 5)]
    s = scene("no-name", terrain=[TROUGH, BRUSH, *fences])
    with pytest.raises(InputError, match=message):
        rule(s, **fields)
    assert not s.game.state.protects


def test_rules_without_locations_refuse_the_ruling_and_note_the_scenarios(scene):
    s = scene("liberty", terrain=[TROUGH | {"protects": ["legs"]}])
    assert [note for note in s.setup.notes if "`protects` has no effect" in note]
    with pytest.raises(InputError, match="do not find where a hit lands"):
        rule(s, piece="Trough", locations=("legs",))


def test_a_scenario_says_it_of_a_piece(scene):
    assert seen(scene("no-name", terrain=[TROUGH | {"protects": ["Legs"]}])).protects == ("legs",)
    with pytest.raises(InputError, match=r"terrain\['Trough'\]\.protects.*did you mean 'legs'"):
        scene("no-name", terrain=[TROUGH | {"protects": ["leggs"]}])


def test_at_a_real_table_each_piece_with_a_ruling_is_one_more_answer(scene):
    s = scene("no-name", terrain=[TROUGH | {"protects": ["legs"]}, HUT], scenario={"table": None})
    rule(s, piece="Bar", name="barrels", locations=("belly", "legs"))
    s.script.choices += [5, "Behind the Bar"]
    assert (seen(s).cover, seen(s).cover_name, seen(s).protects) == ("wooden", "the Bar", ("belly", "legs"))
    labels = [option.label for option in s.script.asked[-1].options]
    assert [label for label in labels if "Behind" in label] == ["Behind the Trough", "Behind the Bar"]
    assert len(s.script.asked) == 2
    with pytest.raises(InputError, match="the name bart is taken"):
        rule(s, piece="bart", name="barrels", locations=())
