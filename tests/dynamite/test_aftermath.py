"""What a blast leaves behind: figures on the ground, prisoners, smoke and fire."""

import pytest

from sixgun.core import DAZED, KNOCKED_DOWN, KNOCKED_OUT, FuseEnded, HitsTaken, Severity
from sixgun.plugins.dynamite.blast import predicted_hits
from sixgun.plugins.dynamite.lobbing import predicted_landing

rule = pytest.mark.rule
GRAZE = [2, 1]
HOLDS, FALLS = 4, 3
LANDS = [5, 1]
PRISONER = {"tags": ["prisoner"]}
REAL = {"scenario": {"table": None}}


def hits(s):
    return [hit for event in s.events if isinstance(event, HitsTaken) for hit in event.hits]


def fires(s):
    return [marker for marker in s.game.state.markers.values() if marker.kind == "fire"]


def rule_cited(s, words):
    (line,) = [line for line in s.lines if words in line.text]
    return line.rule


def lob_at_a_real_table(s, boom, answers, dice):
    s.script.dice += LANDS
    s.script.choices += [9]
    s.do("lob")
    s.script.choices += answers
    boom(s, *dice)


@rule("DY-7")
def test_another_rules_fuse_sets_off_no_stick(keg):
    s = keg(dice=LANDS, range=30)
    s.do("lob", at=(20, 18))
    s.game.emit(FuseEnded("the noon train"))
    assert list(s.game.state.markers) == ["the first stick"]


@rule("DY-9")
@pytest.mark.parametrize(("east", "dice", "told"), [(15, [], True), (19, [2, 2] * 3, False)])
def test_a_blast_that_wounds_nobody_says_so(keg, boom, east, dice, told):
    s = keg(drop=["no-name-nerve"])
    boom(s, *dice, at=(east, 18))
    assert ("Nobody is wounded." in s.text) is told


@rule("DY-9")
def test_the_hits_of_a_blast_are_told_apart(keg, boom):
    s = keg()
    boom(s, *GRAZE * 3, at=(19, 18))
    assert len({hit.called for hit in hits(s)}) == 3


@rule("DY-9")
def test_only_the_best_of_several_covers_counts(keg, boom, shack):
    fence = {"kind": "fence", "line": [[21.5, 15], [21.5, 21]]}
    s = keg(terrain=[fence, shack], range=13)
    boom(s, *GRAZE, HOLDS, at=(21, 18))
    assert len(hits(s)) == 1
    assert "Bart is caught behind the wall of the shack: 1 hit." in s.text


@rule("DY-9")
@pytest.mark.parametrize("name", ["armour", "zeal"])
def test_a_hit_that_another_rule_makes_harmless_floors_nobody(keg, plugin, name):
    s = keg(plugins=[plugin(name, "@hookimpl\ndef adjust_harm(harm): harm.severity = Severity.NONE")])
    s.hit(kind="blast", severity=Severity.GRAZE)
    assert s.target.conditions == []


@rule("DY-9")
def test_a_recover_does_not_raise_a_figure_that_a_bullet_knocked_down(keg):
    s = keg()
    s.hit(severity=Severity.GRAZE)
    s.target.conditions[:] = [KNOCKED_DOWN, DAZED]
    s.do("recover", s.target)
    assert s.target.conditions == [KNOCKED_DOWN]


@rule("DY-9")
def test_a_floored_figure_that_passes_stays_down(keg):
    s = keg()
    s.hit(kind="blast", severity=Severity.GRAZE)
    s.do("pass", s.target)
    assert s.target.conditions == [KNOCKED_DOWN, DAZED]


@rule("DY-9")
def test_a_floored_figure_that_is_knocked_out_and_comes_round_gets_up_in_the_usual_way(keg):
    s = keg(drop=["no-name-nerve"])
    s.hit(kind="blast", severity=Severity.GRAZE)
    s.target.conditions.append(KNOCKED_OUT)
    s.game.clear(s.target, KNOCKED_OUT, because=None)
    s.do("recover", s.target)
    assert s.target.conditions == [KNOCKED_DOWN]


@rule("DY-9", "DY-12")
@pytest.mark.parametrize(
    ("cell", "east", "tags", "count", "cited"),
    [
        ([22, 17, 2, 2], 22.5, [], 3, "DY-9"),
        ([22, 17, 2, 2], 22.5, ["prisoner"], 2, "DY-12"),
        ([22, 17, 2, 2], 21.5, ["prisoner"], 1, "DY-9"),
        ([22, 17.25, 6, 1.5], 24, ["prisoner"], 0, "DY-12"),
    ],
)
def test_the_hits_foretold_are_those_taken(keg, boom, cell, east, tags, count, cited):
    jail = {"kind": "building", "rect": cell, "windows": [[22, 18]]}
    s = keg(terrain=[jail], target={"tags": tags}, range=13)
    lob = s.offer("lob")
    assert predicted_hits(s.game, predicted_landing(s.game, lob, (east, 18), None), s.target) == count
    boom(s, *GRAZE * count, HOLDS, at=(east, 18))
    assert (len(hits(s)), rule_cited(s, "Bart is caught" if count else "Bart is safe")) == (count, cited)


@rule("DY-12")
def test_the_street_beyond_a_fallen_wall_is_no_refuge(keg, boom):
    jail = {"kind": "building", "rect": [22, 17.25, 4.5, 1.5], "windows": [[22, 18]]}
    s = keg(terrain=[jail], target=PRISONER, range=12.45)
    (cell,) = s.game.space.terrain(s.target, 0)
    assert s.game.space.breach(cell, (27, 18), 1)
    boom(s, *GRAZE * 2, HOLDS, at=(24.25, 18))
    assert len(hits(s)) == 2


@rule("DY-12")
@pytest.mark.parametrize(
    ("answers", "count", "told"),
    [
        (["Yes"], 0, "safe in the far corner"),
        (["No"], 2, "under his mattress"),
        (["No", "fence"], 2, "behind a fence"),
        (["That is no cell"], 3, "nothing to shield him"),
    ],
)
def test_a_real_table_is_asked_whether_the_cell_reaches_out_of_the_blast(keg, boom, answers, count, told):
    s = keg(target=PRISONER, **REAL)
    lob_at_a_real_table(s, boom, ["Bart", "Nobody", *answers], GRAZE * count)
    assert len(hits(s)) == count
    assert told in s.text


@rule("DY-10")
def test_a_building_burns_once_with_its_fire_in_the_middle(keg, boom, shack):
    s = keg(terrain=[shack], range=30)
    boom(s, FALLS, at=(21, 18))
    assert rule_cited(s, "crashing down") == "DY-10"
    s.attacker.at = (25, 5)
    boom(s, FALLS, at=(25, 14))
    assert [fire.at for fire in fires(s)] == [(25, 18)]


@rule("DY-10")
def test_at_a_real_table_each_fire_is_a_new_one(keg, boom):
    s = keg(**REAL)
    for _ in range(2):
        lob_at_a_real_table(s, boom, ["Nobody", "of wood"], [FALLS])
    assert len(fires(s)) == 2


@rule("DY-10")
def test_at_a_real_table_one_who_is_not_in_the_fire_does_not_roll(keg, boom):
    s = keg(**REAL)
    lob_at_a_real_table(s, boom, ["Nobody", "of wood"], [FALLS])
    s.script.choices += ["No"]
    assert s.game.start_turn(s.target)
    assert not hits(s)


@rule("DY-10")
def test_a_real_table_is_not_asked_about_fire_until_there_is_one(keg):
    s = keg(**REAL)
    s.game.start_turn(s.target)
    assert not s.script.asked


@rule("DY-10")
@pytest.mark.parametrize("at", [[28.5, 18], [33, 18]], ids=["against the wall", "in the next building"])
def test_fire_does_not_reach_outside_its_building(keg, boom, shack, at):
    s = keg(terrain=[shack, {"kind": "building", "rect": [31, 15, 4, 6]}], target={"at": at})
    boom(s, FALLS, at=(21, 18))
    assert s.game.start_turn(s.target)
    assert not hits(s)


@rule("DY-10")
def test_smoke_hinders_a_shot_once_however_many_clouds_and_no_other_roll(keg, boom, shack):
    s = keg(terrain=[shack], attacker={"words": "pistol", "at": [20, 11]}, target={"at": [20, 24]})
    boom(s, FALLS, at=(21, 18))
    boom(s, FALLS, at=(21.5, 14.5))
    attack = next(offer.attack for offer in s.game.offers(s.attacker) if offer.attack)

    def smoke(name, **about):
        return [m.steps for m in s.game.prepare(name, s.attacker, **about).modifiers if m.rule == "DY-10"]

    assert (smoke("shoot", attack=attack), smoke("save", attack=attack)) == ([-2], [])
