import pytest

from sixgun.core import DEAD, KNOCKED_DOWN, KNOCKED_OUT, Attacked, Rolled, SetOff

EAST = (40, 18)
NINE = [3, 3, 3]
CAL = {"name": "Cal", "side": "Law", "at": [14, 19.5]}


def charge(ride, *dice, **more):
    """Bart stands 5 inches ahead, and the ride is of 9."""
    return ride(**{"range": 5, "add": ["liberty-hits"], "dice": [*NINE, *dice], **more})


@pytest.mark.rule("MO-3", "MO-6")
def test_a_trampled_figure_takes_a_hit_and_is_knocked_down_and_the_ride_goes_on(ride):
    game = charge(ride, 3, 2, 4)
    game.do("ride", at=EAST)
    assert game.target.conditions == [KNOCKED_DOWN]
    assert [wound.points for wound in game.target.wounds] == [2]
    assert game.attacker.at == (19, 18)


@pytest.mark.rule("MO-6")
def test_a_standing_figure_dodges_on_a_four(ride):
    game = charge(ride, 4, 4)
    game.do("ride", at=EAST)
    assert (game.target.conditions, game.target.wounds) == ([], [])


@pytest.mark.rule("MO-6")
def test_a_figure_on_the_ground_cannot_dodge(ride):
    game = charge(ride, 6, 4)
    game.target.conditions.append(KNOCKED_DOWN)
    game.do("ride", at=EAST)
    assert game.target.conditions == [DEAD]


@pytest.mark.rule("MO-6")
@pytest.mark.parametrize(
    ("conditions", "cannot"), [(["dazed"], {}), (["ducked"], {}), ([], {"move": "NN-42"})]
)
def test_a_figure_that_cannot_move_does_not_jump_clear(ride, conditions, cannot):
    game = charge(ride, 6, 4)
    game.target.conditions, game.target.cannot = list(conditions), cannot
    game.do("ride", at=EAST)
    assert game.target.conditions == [DEAD]


@pytest.mark.rule("MO-6")
def test_a_ride_never_ends_on_top_of_its_victim(ride):
    game = charge(ride, 4, 4, range=9)
    game.do("ride", at=EAST)
    assert 17.7 < game.attacker.at[0] <= 17.85
    told = sum(event.move.route.length for event in game.events if isinstance(event, SetOff))
    assert told == pytest.approx(game.attacker.at[0] - 10)


@pytest.mark.rule("MO-6")
def test_a_rider_may_pull_up_in_contact(ride):
    game = charge(ride, choices=["pull-up"])
    game.do("ride", at=EAST)
    assert game.game.engaged(game.attacker) == [game.target]


@pytest.mark.rule("MO-6")
def test_a_friend_makes_way(ride):
    game = ride(others=[CAL | {"at": [14, 18]}], dice=NINE)
    game.do("ride", at=EAST)
    assert (game.attacker.at, game["Cal"].conditions) == ((19, 18), [])
    assert [event.move.route.length for event in game.events if isinstance(event, SetOff)] == [9]


@pytest.mark.rule("MO-3", "MO-6")
def test_a_passing_blow_is_a_fight_at_plus_one_and_the_ride_goes_on_with_no_shot(ride):
    game = ride(
        rider="sabre pistol",
        target={"words": "knife", "at": [15, 19.7], "facing": "south"},
        choices=["passing-blow", "sabre"],
        dice=[*NINE, *[2] * (4 + 1 + 3), 4],
    )
    game.do("ride", at=EAST)
    assert "5 dice (sabre 4, passing blow +1)" in game.text
    assert (game.attacker.at, game.attacker.facing) == ((19, 18), 90)
    assert not any("fire" in decision.prompt for decision in game.script.asked)
    assert not game.game.situation(game.attacker, game.target).contact


@pytest.mark.rule("MO-6")
@pytest.mark.parametrize("attack", ["liberty-combat", "aim-checks"])
def test_a_passing_blow_is_struck_under_any_attack_rules(ride, attack):
    game = ride(
        rider="sabre",
        add=[attack],
        target={"at": [15, 19.7]},
        choices=["passing-blow"],
        dice=[*NINE, *[4] * 9],
    )
    game.do("ride", at=EAST)
    game.script.dice.clear()
    blow = next(e.roll for e in game.events if isinstance(e, Rolled) and e.roll.name == "fight")
    assert ("passing blow", 1) in [(modifier.label, modifier.steps) for modifier in blow.modifiers]


@pytest.mark.rule("MO-6")
def test_one_who_is_more_than_an_inch_off_is_out_of_reach(ride):
    game = ride(rider="sabre", target={"at": [15, 19.8]}, dice=NINE)
    game.do("ride", at=EAST)
    assert not any("Bart" in decision.prompt for decision in game.script.asked)


def choices_at_meetings(game):
    asked = [decision for decision in game.script.asked if "comes up with" in decision.prompt]
    return [[option.name for option in decision.options] for decision in asked]


@pytest.mark.rule("MO-6")
def test_there_is_one_passing_blow_a_ride_but_he_may_still_trample(ride, misses):
    outlaws = [{"name": n, "side": "Outlaws", "at": at} for n, at in (("Cy", [15, 16.5]), ("Dud", [17, 18]))]
    game = ride(rider="sabre", plugins=[misses], target={"at": [13, 19.5]}, others=outlaws)
    game.script.choices += ["passing-blow", "pull-up"]
    game.script.dice += [*NINE, 4]
    game.do("ride")
    assert choices_at_meetings(game) == [["ride-on", "passing-blow"], ["trample", "pull-up"]]


@pytest.mark.rule("MO-6")
def test_a_passing_blow_puts_the_rider_in_contact_with_its_target_alone(ride, plugin, misses):
    watch = """
    @on(Attacked)
    def watch(game, event):
        abe, bart, cal = (game.figures[name] for name in ("Abe", "Bart", "Cal"))
        pairs = [(abe, bart), (bart, abe), (abe, cal), (cal, abe)]
        game.say("Contact: {found}.", found=str([game.situation(*pair).contact for pair in pairs]))
    """
    game = ride(
        rider="sabre",
        plugins=[plugin("watch", watch), misses],
        target={"at": [15, 19.7]},
        others=[CAL | {"at": [15, 10]}],
        choices=["passing-blow"],
        dice=[*NINE, 4],
    )
    game.do("ride")
    assert "Contact: [True, True, False, False]." in game.text
    assert "cannot get at" not in game.text


@pytest.mark.rule("MO-6")
def test_a_passing_blow_costs_nothing_beyond_the_ride(ride, misses):
    game = ride(target={"at": [15, 19.7]}, plugins=[misses], choices=["passing-blow"], dice=[*NINE, 4])
    game.do("ride")
    assert [event.attack.free for event in game.events if isinstance(event, Attacked)] == [True]


@pytest.mark.rule("MO-6")
def test_no_passing_blow_goes_through_a_cliff(ride):
    cliff = {"kind": "cliff", "rect": [12, 18.9, 6, 0.3]}
    game = ride(
        rider="sabre", target={"at": [15, 19.7]}, terrain=[cliff], choices=["passing-blow"], dice=NINE
    )
    game.do("ride")
    assert "cannot get at Bart" in game.text


@pytest.mark.rule("MO-2", "MO-6")
def test_one_who_is_indoors_is_out_of_reach(ride):
    game = ride(target={"at": [15, 19.7]}, terrain=[{"kind": "building", "rect": [12, 19, 6, 6]}], dice=NINE)
    game.do("ride")
    assert choices_at_meetings(game) == []


@pytest.mark.rule("MO-6")
@pytest.mark.parametrize(("side", "fate"), [("Outlaws", KNOCKED_OUT), ("Outlaws", DEAD), ("Law", DEAD)])
def test_a_rider_passes_over_the_dead_and_a_senseless_enemy(ride, side, fate):
    game = ride(others=[{"name": "Cal", "side": side, "at": [14, 18]}], dice=NINE)
    game["Cal"].conditions.append(fate)
    game.do("ride")
    assert (game.attacker.at, choices_at_meetings(game)) == ((19, 18), [])


@pytest.mark.rule("MO-6", "MO-7")
@pytest.mark.parametrize(("side", "north"), [("Law", 18), ("Outlaws", 19.6)])
def test_neither_a_friend_s_horse_nor_an_enemy_s_to_one_side_is_a_collision(ride, side, north):
    game = ride(others=[{"name": "Cal", "side": side, "at": [14, north], "mounted": True}], dice=NINE)
    game.do("ride")
    assert game.attacker.at == (19, 18)


@pytest.mark.rule("MO-6")
def test_one_who_dodges_is_not_attacked_again_on_the_next_leg(ride):
    game = ride(rider="rider=good", range=9, dice=[*NINE, 4, 6, *NINE])
    game.do("ride")
    assert len(choices_at_meetings(game)) == 1


@pytest.mark.rule("MO-6")
def test_pulling_up_ends_the_ride_with_legs_to_spare(ride):
    game = charge(ride, rider="rider=expert", choices=["pull-up"])
    game.do("ride")
    assert game.attacker.at[0] == pytest.approx(15 - 0.4 - 0.75, abs=0.05)


@pytest.mark.rule("MO-6")
def test_one_who_is_gone_when_the_horse_gets_there_is_not_trampled(ride, plugin):
    gone = "@on(Moved)\ndef vanish(game, event): game.impose(game.figures['Bart'], FLED, because=None)"
    game = charge(ride, plugins=[plugin("gone", gone)])
    game.do("ride")
    assert (game.attacker.at, "bears down" in game.text) == ((19, 18), False)


@pytest.mark.rule("MO-6")
def test_trampling_starts_the_fight_even_if_it_misses(ride):
    game = charge(ride, 4, 4)
    game.do("ride")
    assert game.view().first_shot


@pytest.mark.rule("MO-6", "CR-8")
def test_a_trampled_animal_falls_only_if_it_is_badly_hurt(ride):
    game = charge(ride, 3, 1, 1, 1, 4, add=["critters"], target={"critter": "puma"})
    game.do("ride")
    assert (len(game.target.wounds), game.target.standing) == (1, True)


def rescue(ride, face):
    game = ride(others=[CAL], choices=["rescue"], dice=[*NINE, face])
    game["Cal"].conditions.append(KNOCKED_OUT)
    game.do("ride", at=EAST)
    return game


@pytest.mark.rule("MO-6")
def test_a_rescued_friend_is_carried_along_and_the_horse_rolls_a_die_fewer(ride):
    game = rescue(ride, 4)
    assert game["Cal"].at == game.attacker.at == (19, 18)
    assert game.offer("ride").label == "Ride (up to 5 dice)"


@pytest.mark.rule("MO-6")
def test_a_failed_rescue_only_misses(ride):
    game = rescue(ride, 3)
    assert (game["Cal"].at, game.attacker.at) == ((14, 19.5), (19, 18))


@pytest.mark.rule("MO-6")
def test_a_passenger_is_set_down_when_the_rider_falls(ride):
    game = rescue(ride, 4)
    game.game.impose(game.attacker, KNOCKED_DOWN, because=None)
    assert game["Cal"].carried_by is None
    assert 0.8 <= game.game.space.distance(game.attacker, game["Cal"]) < 1.5


@pytest.mark.rule("MO-6")
def test_a_passenger_must_get_down_to_walk(ride):
    game = ride(others=[CAL], choices=["rescue"], dice=[*NINE, 4])
    game.do("ride", at=EAST)
    assert "move" not in game.offered(game["Cal"])
    game.do("get-down", game["Cal"])
    assert "move" in game.offered(game["Cal"])
    assert game.offer("ride").label == "Ride (up to 6 dice)"


HIDDEN = "@hookimpl\ndef conceals(figure): return figure.name == 'Bart'"


@pytest.mark.rule("MO-7")
@pytest.mark.parametrize(("north", "dice", "east"), [(18, [4], 13.83), (19.5, [], 19)])
def test_a_hidden_figure_is_run_into_but_never_offered(ride, plugin, north, dice, east):
    game = ride(plugins=[plugin("unseen", HIDDEN)], target={"at": [15, north]}, dice=NINE + dice)
    game.do("ride", at=EAST)
    assert game.attacker.at == (east, 18)
    asked = [(d.prompt, [option.label for option in d.options]) for d in game.script.asked]
    assert "Bart" not in f"{asked} {game.seen_by('Law')}"
