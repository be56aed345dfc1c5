import pytest

from sixgun.core import BROKEN, DAZED, DEAD, KNOCKED_DOWN, GunState, Severity, Wound

QUICK, SLOW = [6, 1, 1], [5, 5, 5]
MISS, DAZE, FLOOR, BREAK, KILL = 1, 2, 3, 4, 6
ABE_FIRST, BART_FIRST, TIE = SLOW + QUICK, QUICK + SLOW, SLOW + SLOW  # the challenged rolls first
HOLSTERED = "citizen pistol holstered=true"
CAL = {"name": "Cal", "side": "Outlaws", "at": [15, 20], "facing": "west", "words": "citizen pistol"}


def draws(s):
    return [(e.figure.name, len(e.result)) for e in s.of("roll") if e.roll.name == "draw"]


@pytest.mark.rule("DU-1")
@pytest.mark.parametrize(("inches", "offered"), [(18, True), (18.1, False)])
def test_a_challenge_carries_18_inches(street, inches, offered):
    assert ("challenge" in street(range=inches).offered()) is offered


@pytest.mark.rule("DU-1")
@pytest.mark.parametrize("condition", [KNOCKED_DOWN, BROKEN])
def test_the_prone_and_the_broken_cannot_be_challenged(street, condition):
    s = street()
    s.target.conditions.append(condition)
    assert "challenge" not in s.offered()


@pytest.mark.rule("DU-1")
def test_both_need_a_gun_and_must_be_human_and_in_sight(street):
    assert "challenge" not in street(target="knife").offered()
    assert "challenge" not in street(attacker="knife").offered()
    assert "challenge" not in street(terrain=[{"kind": "tree", "circle": [12.5, 18, 1]}]).offered()
    s = street()
    s.target.human = False
    assert "challenge" not in s.offered()


@pytest.mark.rule("DU-1")
def test_a_refusal_is_told_and_nobody_is_challenged_twice_in_a_round(street):
    s = street(choices=["Refuse"])
    s.do("challenge")
    [refusal] = s.of("challenge-refused")
    assert (refusal.figure, refusal.challenger, s.shots()) == (s.target, s.attacker, [])
    assert "challenge" not in s.offered()


@pytest.mark.rule("DU-1", "DU-4")
def test_one_who_calls_out_two_must_fell_both(street):
    dice = [*SLOW, *SLOW, *QUICK, KILL, MISS, *SLOW, *QUICK, KILL]
    s = street(drop=["no-name-nerve"], others=[CAL], choices=["Cal too"], dice=dice)
    s.do("Challenge Bart")
    assert s.shots() == ["Abe", "Cal", "Abe"]
    assert [e.figure.name for e in s.of("duel-won")] == ["Abe"]


@pytest.mark.rule("DU-2")
def test_after_two_turns_each_with_the_challenged_first_both_draw(street):
    s = street(dice=[*ABE_FIRST, KILL])
    s.do("challenge")
    turns = [d for d in s.script.asked if "in a duel" in d.prompt]
    assert [d.side for d in turns] == ["Outlaws", "Law", "Outlaws", "Law"]
    assert {o.label.split()[0] for o in turns[0].options} == {"Pass", "Close", "Draw"}
    assert draws(s) == [("Bart", 3), ("Abe", 3)]


@pytest.mark.rule("DU-2")
def test_closing_walks_up_to_three_inches_and_one_draw_ends_the_stand_off(street):
    s = street(range=12, choices=['Close 3"', 'Close 1"', "Draw"], dice=[*ABE_FIRST, KILL])
    s.do("challenge")
    assert (s.attacker.at, s.target.at) == ((11, 18), (19, 18))
    assert sum("in a duel" in d.prompt for d in s.script.asked) == 3


@pytest.mark.rule("DU-2")
def test_a_cripple_cannot_close(street):
    s = street(choices=["Draw"], dice=[*ABE_FIRST, KILL])
    s.target.cannot["move"] = "NN-42"
    s.do("challenge")
    [turn] = [d for d in s.script.asked if "in a duel" in d.prompt]
    assert [o.label for o in turn.options] == ["Pass", "Draw"]


@pytest.mark.rule("DU-2")
def test_an_aim_does_not_carry_into_the_duel(street):
    s = street(target="gunman pistol", dice=[6, 1, 1, 1, *SLOW, KILL])
    s.do("aim", s.target)
    s.do("challenge")
    assert [e.attack.mode for e in s.of("attack")] == ["deliberate"]


@pytest.mark.rule("DU-2")
def test_nobody_cuts_in(street, plugin):
    heckler = """
        @hookimpl
        def reactions(game, window):
            if window.when is When.ATTACK_DECLARED:
                return [Offer("jeer", "Jeer", figure=game.figures["Bart"])]
    """
    s = street(plugins=[plugin("heckler", heckler)], dice=[*ABE_FIRST, MISS, FLOOR, MISS])
    s.do("challenge")
    assert not any(d.window for d in s.script.asked)
    s.do("blaze", s.target)
    assert any(d.window for d in s.script.asked)


@pytest.mark.rule("DU-3")
@pytest.mark.parametrize(
    ("class_", "facing", "wounds", "dice"),
    [
        ("gunman", "west", [], 4),
        ("shootist", "north", [], 4),
        ("legend", "east", [], 4),
        ("legend", "west", [Severity.LIGHT, Severity.SERIOUS], 3),
    ],
)
def test_the_draw_is_the_class_less_facing_and_wounds(street, class_, facing, wounds, dice):
    s = street(target={"words": f"{class_} pistol", "facing": facing}, dice=[*[5] * dice, *QUICK, KILL])
    s.target.wounds += [Wound(severity, "chest") for severity in wounds]
    s.do("challenge")
    assert draws(s)[0] == ("Bart", dice)


@pytest.mark.rule("DU-3")
def test_the_quicker_kills_before_the_other_can_fire(street):
    s = street(dice=[6, 6, 1, 6, 5, 5, KILL])
    s.do("challenge")
    assert (s.shots(), s.attacker.conditions) == (["Bart"], [DEAD])


@pytest.mark.rule("DU-3", "DU-4")
def test_on_equal_sixes_each_can_kill_the_other_and_nobody_wins(street):
    s = street(dice=[6, 5, 5, 6, 1, 1, KILL, KILL])
    s.do("challenge")
    assert (s.attacker.conditions, s.target.conditions, s.of("duel-won")) == ([DEAD], [DEAD], [])


@pytest.mark.rule("DU-3")
@pytest.mark.parametrize(("abe", "shots"), [([6, 5, 3], ["Abe"]), ([2, 5, 6], ["Bart", "Abe"])])
def test_counting_down_leaves_only_a_full_tie(street, abe, shots):
    s = street(options={"duels": {"ties": "count-down"}}, dice=[6, 5, 2, *abe, *[KILL] * len(shots)])
    s.do("challenge")
    assert s.shots() == shots


@pytest.mark.rule("DU-4")
def test_the_dazed_shoot_on_until_one_falls_and_the_winner_has_two_free_turns(street):
    s = street(dice=[*ABE_FIRST, DAZE, MISS, *BART_FIRST, FLOOR])
    s.do("challenge")
    assert s.shots() == ["Abe", "Bart", "Bart"]
    assert [e.figure.name for e in s.of("turn-started") if e.free] == ["Bart", "Bart"]


@pytest.mark.rule("DU-4")
def test_one_who_breaks_has_lost(street):
    s = street(dice=[*ABE_FIRST, BREAK])
    s.do("challenge")
    assert [e.figure.name for e in s.of("duel-won")] == ["Abe"]


@pytest.mark.rule("DU-4")
def test_ten_exchanges_end_it_undecided(street):
    s = street(dice=[*TIE, MISS, MISS] * 10)
    s.do("challenge")
    assert (len(s.shots()), s.of("duel-won")) == (20, [])


@pytest.mark.rule("DU-4")
def test_two_empty_guns_end_it_undecided(scene):
    dry = [1, 2, 2, 2, 2]  # close 3, blazing +3, Citizen -1
    s = scene(add=["duels"], attacker="citizen pistol", target="citizen pistol", dice=[*TIE, *dry, *dry])
    s.do("challenge")
    assert [f.weapons[0].state for f in (s.attacker, s.target)] == [GunState.EMPTY] * 2
    assert "The duel ends with no winner." in s.text


@pytest.mark.rule("DU-5")
@pytest.mark.parametrize(
    ("dice", "shots"),
    [
        ([*QUICK, *SLOW, MISS, MISS], ["Abe", "Bart"]),
        ([*QUICK, *SLOW, KILL], ["Abe"]),
        ([*SLOW, *QUICK, MISS, MISS], ["Bart", "Abe"]),
        ([*SLOW, *QUICK, DAZE], ["Bart"]),
        ([*TIE, KILL, KILL], ["Abe", "Bart"]),
    ],
)
def test_a_fast_draw_is_one_contest_and_one_shot_each(street, dice, shots):
    s = street(attacker=HOLSTERED, target=HOLSTERED, choices=["fast-draw"], dice=dice)
    s.do("blaze")
    assert (s.shots(), s.target.acted) == (shots, False)


@pytest.mark.rule("DU-5")
def test_only_the_first_shot_from_a_holster_can_be_drawn_against(street):
    s = street(attacker=HOLSTERED, dice=[MISS] * 3)
    s.do("blaze")
    s.do("blaze")
    s.do("blaze", s.target)
    assert [d.side for d in s.script.asked] == ["Outlaws"]


@pytest.mark.rule("DU-5")
def test_nobody_fast_draws_to_his_side_or_while_dazed(street):
    turned = street(attacker=HOLSTERED, target={"words": "pistol", "facing": "north"}, dice=[MISS])
    dazed = street(attacker=HOLSTERED, dice=[MISS])
    dazed.target.conditions.append(DAZED)
    for s in (turned, dazed):
        s.do("blaze")
        assert s.script.asked == []


@pytest.mark.rule("DU-5")
def test_the_slower_man_still_fires_the_card_that_he_paid(scene):
    s = scene("liberty", add=["duels"], attacker=HOLSTERED, target=HOLSTERED, dice=[*SLOW, *QUICK, 1])
    s.script.choices, s.script.cards = ["fast-draw"], ["K", "2"]
    s.do("shoot", free=True)
    assert [e.attack.attacker.name for e in s.events if e.type == "attack-ended"] == ["Bart", "Abe"]
    assert "off the deck" not in s.text


@pytest.mark.rule("DU-1", "DU-3")
def test_at_a_real_table_a_person_is_asked_the_range(street):
    unplaced = {"words": "citizen pistol", "at": None, "facing": None}
    staging = {"attacker": unplaced, "target": unplaced, "scenario": {"table": None}}
    s = street(**staging, choices=["Bart", 7, "Draw"], dice=[*ABE_FIRST, KILL])
    s.do("challenge")
    assert s.target.conditions == [DEAD]
    assert sum(not d.options for d in s.script.asked) == 1
