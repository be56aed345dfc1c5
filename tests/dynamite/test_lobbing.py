import pytest

from sixgun.core import InputError, Kind, Severity, Wound

rule = pytest.mark.rule
BULLSEYE = [5, 1]
BOUNCE = [6, 6]
FAR = {"range": 30}


@rule("DY-1")
def test_a_figure_has_only_so_many_sticks(keg):
    s = keg(dice=BULLSEYE * 2, **FAR)
    s.do("lob", at=(20, 18))
    assert "Abe has 1 stick of dynamite." in s.view("Law").describe()
    assert not any("Abe" in line for line in s.view("Outlaws").describe())
    s.do("lob", at=(20, 10))
    assert not {"lob", "place-dynamite"} & {*s.offered(), *s.offered(s.target)}
    assert list(s.game.state.markers) == ["the first stick", "the second stick"]


@rule("DY-1")
@pytest.mark.parametrize(("inches", "offered"), [(1, set()), (1.1, {"lob", "place-dynamite"})])
def test_an_engaged_figure_cannot_use_a_stick(keg, inches, offered):
    assert {"lob", "place-dynamite"} & set(keg(range=inches).offered()) == offered


@rule("DY-1")
def test_a_figure_with_no_good_arm_cannot_use_a_stick(keg):
    s = keg()
    s.attacker.cannot.update({"right arm": "NN-42", "left arm": "NN-42"})
    assert not {"lob", "place-dynamite"} & set(s.offered())


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"attacker": {"dynamite": -1}}, "dynamite must be from 0 to 99"),
        ({"blast_radius": 0}, "blast_radius must be from"),
        ({"collapses": 7}, "collapses must be from 0 to 6"),
        ({"scatter": "coin"}, "coin"),
    ],
)
def test_nonsense_numbers_are_refused(keg, keys, cause):
    with pytest.raises(InputError, match=cause):
        keg(**keys)


@rule("DY-2")
def test_a_lob_is_a_shoot_action_that_needs_no_sight(keg, stick, shack):
    s = keg(attacker={"at": [20, 16]}, terrain=[shack], dice=BULLSEYE, **FAR)
    offer = s.offer("lob")
    assert (offer.kind, offer.attack, offer.tags[:2]) == (Kind.SHOOT, None, ("fires", "blast"))
    s.do("lob", at=(31, 16))
    assert stick(s) == (31, 16)


@rule("DY-2")
@pytest.mark.parametrize(
    ("aim", "dice", "lands"), [(20, [5, 2], 23), (20, [1, 5], 16), (27, [6, 1], 28), (13, [1, 6], 11)]
)
def test_the_stick_goes_as_far_as_the_estimate_from_1_to_18_inches(keg, stick, aim, dice, lands):
    s = keg(estimate="dice", dice=dice + BULLSEYE, **FAR)
    s.do("lob", at=(aim, 18))
    assert stick(s) == (lands, 18)


@rule("DY-2", "DY-4")
@pytest.mark.parametrize(("dice", "marker", "scatter"), [([4, 3], 21, 2), ([3, 4], 19, 2), ([5, 3], 22, 4)])
def test_an_estimate_within_an_inch_halves_the_scatter(keg, stick, dice, marker, scatter):
    s = keg(estimate="dice", scatter="d6-table", dice=[*dice, 1, 4], **FAR)
    s.do("lob", at=(20, 18))
    assert stick(s) == (marker, 18 + scatter)


@rule("DY-2")
def test_the_player_may_be_asked_for_the_estimate(keg, stick):
    s = keg(estimate="ask", choices=['14"'], dice=BULLSEYE, **FAR)
    s.do("lob", at=(20, 18))
    assert stick(s) == (24, 18)
    (asked,) = s.script.asked
    assert max(asked.options, key=s.view().worth).label == '10"'


@rule("DY-2")
@pytest.mark.parametrize(("north", "lands"), [(18, 25), (20, 21.9)])
def test_a_lob_enters_a_building_only_by_an_opening(keg, stick, shack, north, lands):
    s = keg(attacker={"at": [10, north]}, terrain=[shack], dice=BULLSEYE, **FAR)
    s.do("lob", at=(25, north))
    assert stick(s) == (lands, north)


@rule("DY-2")
def test_a_lob_leaves_a_building_only_by_an_opening(keg, stick, shack):
    s = keg(attacker={"at": [26, 20]}, terrain=[shack], dice=BULLSEYE, **FAR)
    s.do("lob", at=(15, 20))
    assert stick(s) == (22.1, 20)


@rule("DY-2")
def test_a_lob_from_a_roof_clears_the_walls_below(keg, stick, shack):
    roofed = shack | {"height": 3, "stairs": [[28, 18]]}
    s = keg(attacker={"at": [26, 20], "roof": True}, terrain=[roofed], dice=BULLSEYE, **FAR)
    assert not s.offer("lob").where.allows((24, 20))
    s.do("lob", at=(15, 20))
    assert stick(s) == (15, 20)


@rule("DY-3")
@pytest.mark.parametrize(
    ("keys", "wound", "inches"),
    [
        ({}, Wound(Severity.SERIOUS, "right arm"), 9),
        ({}, Wound(Severity.SERIOUS), 9),
        ({}, Wound(Severity.SERIOUS, "left arm"), 18),
        ({"hand": "left"}, Wound(Severity.SERIOUS, "left arm"), 9),
        ({}, Wound(Severity.LIGHT, "right arm"), 18),
        ({"tags": ["drunk"]}, None, 9),
        ({"tags": ["deranged"]}, None, 9),
        ({"tags": ["drunk", "deranged"]}, None, 9),
        ({"tags": ["drunk"]}, Wound(Severity.SERIOUS, "right arm"), 4.5),
    ],
)
def test_a_bad_arm_and_drink_each_halve_a_throw_after_the_cap(keg, stick, keys, wound, inches):
    s = keg(attacker=keys, dice=BULLSEYE, **FAR)
    s.attacker.wounds += [wound] if wound else []
    s.do("lob", at=(34, 18))
    assert stick(s) == (10 + inches, 18)


@rule("DY-4")
def test_an_arrow_sends_the_stick_a_d6_that_way(keg, stick):
    s = keg(accurate_scatter=1, dice=[4, 4, 3, 4], **FAR)  # three o'clock and 2.5 degrees, from due east
    s.do("lob", at=(20, 18))
    assert stick(s) == (19.83, 14.0)


@rule("DY-4")
def test_a_scatter_stops_at_a_wall_and_at_the_tables_edge(keg, stick, shack):
    s = keg(attacker={"at": [10, 20]}, terrain=[shack], scatter="d6-table", dice=[3, 6], **FAR)
    s.do("lob", at=(21, 20))
    assert stick(s) == (21.9, 20)
    s = keg(scatter="d6-table", dice=[3, 6], **FAR)
    s.do("lob", at=(1, 18))
    assert stick(s) == (0.4, 18)


@rule("DY-5")
@pytest.mark.parametrize(
    ("then", "lands"),
    [
        ([1, 4, 3, 2], (21, 20)),
        ([*BULLSEYE, 3, 2], (21, 18)),
        (BOUNCE, (20, 18)),
        ([1, 4, *BOUNCE], (20, 20)),
    ],
)
def test_a_bullseye_with_a_6_bounces_twice_unless_it_comes_again(keg, stick, then, lands):
    s = keg(scatter="d6-table", dice=BOUNCE + then, **FAR)
    s.do("lob", at=(20, 18))
    assert stick(s) == lands


@rule("DY-6")
@pytest.mark.parametrize(
    ("keys", "dice", "inches"),
    [
        ({}, [4, 3, 12, 1], 3),
        ({}, [5, 3], 0),
        ({"scatter": "home-made"}, [5, 3, 12, 1], 3),
        ({"scatter": "home-made"}, [6, 3], 0),
        ({"scatter": "two-dice"}, [2, 6, 7, 1], 4),
        ({"scatter": "two-dice"}, [3, 3], 0),
        ({"scatter": "two-dice", "two_dice": "sum"}, [2, 6, 7, 1], 8),
        ({"scatter": "two-dice"}, [6, 6, 1, 2, 7, 1, 1, 3, 7, 1], 3),
    ],
)
def test_each_method_of_scatter_has_its_own_dice(keg, keys, dice, inches):
    s = keg(accurate_scatter=1, dice=dice, **keys, **FAR)
    s.do("lob", at=(20, 18))
    marker = s.game.state.markers["the first stick"]
    assert s.game.space.distance(marker, (20, 18)) == pytest.approx(inches, abs=0.02)


@rule("DY-6")
@pytest.mark.parametrize(
    ("face", "lands"), [(1, (12, 8)), (2, (8, 8)), (3, (10, 6)), (4, (10, 10)), (5, (10, 8)), (6, (10, 8))]
)
def test_the_d6_table_goes_by_the_throwers_left_and_right(keg, stick, face, lands):
    s = keg(scatter="d6-table", dice=[face, 4])
    s.do("lob", at=(10, 8))
    assert stick(s) == lands


@rule("DY-7")
def test_the_boom_card_comes_after_three_more_cards_at_the_latest(keg):
    s = keg(dice=BULLSEYE, cards=["burns on"] * 3, **FAR)
    s.game.state.turn_deck.cards += ["a card"] * 3
    s.do("lob", at=(20, 18))
    for _ in range(3):
        s.game.burn_fuses()
    assert s.game.state.markers
    assert not s.game.state.first_shot
    s.game.burn_fuses()
    assert not s.game.state.markers
    assert s.game.state.first_shot
    assert "The deck turns up BOOM, and the first stick explodes!" in s.text


@rule("DY-7")
def test_each_stick_has_its_own_card(keg):
    s = keg(dice=BULLSEYE * 2, cards=["burns on", "ends"], **FAR)
    s.do("lob", at=(20, 18))
    s.do("lob", at=(20, 10))
    s.game.burn_fuses()
    assert list(s.game.state.markers) == ["the first stick"]


@rule("DY-7")
def test_without_a_deck_the_fuse_burns_down(keg, boom):
    s = keg("liberty", dice=BULLSEYE, **FAR)
    s.do("lob", at=(20, 18), free=True)
    boom(s)
    assert "The fuse of the first stick burns down." in s.text


@rule("DY-2", "DY-4", "DY-9", "DY-10")
def test_at_a_real_table_people_estimate_measure_and_say_who_is_caught(scene, boom):
    s = scene(
        add=["dynamite"],
        drop=["no-name-nerve"],
        attacker="dynamite=1",
        scenario={"table": None},
        dice=[1, 4, 2],
        choices=[11, 10.5, "Nobody", "Bart", "Nobody", "fence", "of wood"],
    )
    s.do("lob")
    assert "dead accurate" in s.text
    assert """It skitters 2" toward 2 o'clock, as Abe sees it.""" in s.text
    boom(s, 2, 2, 2, 2, 1)
    assert len(s.target.wounds) == 2
    assert "catch fire" in s.text
    assert 'Who is within 2.5" of the first stick?' in [decision.prompt for decision in s.script.asked]
    s.script.choices, s.script.dice = ["Yes"], [1, 2, 2]
    s.game.start_turn(s.attacker)
    assert len(s.attacker.wounds) == 1
