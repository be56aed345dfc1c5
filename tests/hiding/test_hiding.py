import pytest

from sixgun.api import load, simulate
from sixgun.bots._internal import make_bot
from sixgun.core import (
    DAZED,
    DUCKED,
    SURRENDERED,
    Attacked,
    Decision,
    GunState,
    InputError,
    Kind,
    Rolled,
    Severity,
)
from sixgun.plugins.hiding.markers import mark_position
from sixgun.plugins.liberty.deck import Hands

rule = pytest.mark.rule

SCREEN = {"kind": "cliff", "rect": [11.5, 15, 1, 6]}
MISS = [2, 2]  # a rifle's deliberate shot at long range
COLE = {"name": "Cole", "side": "Law", "at": [25, 23], "words": "pistol"}


def outcome(s):
    if s.target in s.view().figures:
        return "found"
    return next((marker.kind for marker in s.view().markers), "nothing")


def reload(s):
    s.target.weapons[0].state = GunState.EMPTY
    s.do("reload", s.target, free=True)


def modifiers(s, name):
    (roll,) = [event.roll for event in s.events if isinstance(event, Rolled) and event.roll.name == name]
    return {modifier.label: modifier.steps for modifier in roll.modifiers}


def mark(s, way="12 o'clock"):
    """Bart fires and misses, and Abe rolls the 5 that lays a marker 0.95" from him."""
    s.script.dice[:0], s.script.cards[:0] = [*MISS, 5], [way, "a good way"]
    s.do("deliberate", s.target)
    return s.view().markers[0]


@rule("HI-1")
def test_a_hidden_figure_is_known_only_to_its_side_and_allies(ambush):
    sides = [
        {"name": "Law", "figures": [{"name": "Abe", "at": [10, 18]}]},
        {"name": "Outlaws", "figures": [{"name": "Bart", "at": [25, 18], "hidden": True}]},
        {"name": "Kin", "allies": ["Outlaws"], "figures": [{"name": "Cole", "at": [2, 2]}]},
    ]
    s = ambush(scenario={"sides": sides})
    assert [s.target in s.view(name).figures for name in ("Law", "Outlaws", "Kin")] == [False, True, True]


@rule("HI-1")
def test_it_may_take_any_action(ambush):
    s = ambush()
    assert {"move", "deliberate", "blaze", "aim"} <= set(s.offered(s.target))


@rule("HI-1")
@pytest.mark.parametrize(
    ("kind", "west_edge"), [("rocks", 16), ("bank", 16), ("woods", 14), ("building", 13)]
)
def test_it_starts_in_or_by_cover(scene, kind, west_edge):
    s = scene(
        add=["hiding"], target={"hidden": True}, terrain=[{"kind": kind, "rect": [west_edge, 15, 4, 6]}]
    )
    assert outcome(s) == "nothing"


@rule("HI-1")
@pytest.mark.parametrize(("kind", "west_edge"), [("rocks", 16.1), ("slope", 16)])
def test_starting_hidden_in_the_open_is_an_error(scene, kind, west_edge):
    with pytest.raises(InputError, match=r"Bart.*hidden.*in the open"):
        scene(
            add=["hiding"], target={"hidden": True}, terrain=[{"kind": kind, "rect": [west_edge, 15, 4, 6]}]
        )


@rule("HI-1")
def test_so_is_starting_hidden_in_the_saddle(ambush):
    with pytest.raises(InputError, match="in the saddle"):
        ambush(add=["mounted"], target="rifle mounted=true")


@rule("HI-2")
def test_passing_gives_no_roll(ambush):
    s = ambush(range=5)
    s.do("pass", s.target)
    assert outcome(s) == "nothing"


@rule("HI-2")
def test_a_figure_that_has_acted_cannot_spot_nor_one_that_is_dazed(ambush):
    s = ambush(others=[COLE])
    s.do("pass")
    s["Cole"].conditions.append(DAZED)
    reload(s)
    assert outcome(s) == "nothing"


@rule("HI-2")
def test_a_side_rolls_once_with_its_best_spotter_who_does_not_lose_his_turn(ambush):
    s = ambush(others=[COLE], dice=[4])
    reload(s)
    assert "Cole spots Bart in the brush!" in s.seen_by("Law")
    assert not s["Cole"].acted


@rule("HI-2")
def test_each_enemy_side_rolls_and_a_find_is_for_all(ambush):
    s = ambush(others=[{"name": "Cole", "side": "Bandits", "at": [45, 18]}], dice=[3, 6, 6, 1])
    reload(s)
    assert (outcome(s), s.view("Bandits").markers) == ("direction", [])
    reload(s)
    assert (outcome(s), s.view().markers) == ("found", [])


@rule("HI-3")
@pytest.mark.parametrize(
    ("inches", "terrain", "steps"),
    [(6, [], -2), (6.1, [], -1), (12, [], -1), (12.1, [], 0), (15, [SCREEN], 3), (6, [SCREEN], 1)],
)
def test_range_and_sight_modify_the_roll(ambush, inches, terrain, steps):
    s = ambush(range=inches, terrain=terrain, dice=[6])
    reload(s)
    assert sum(modifiers(s, "detect").values()) == steps


@rule("HI-3")
def test_blazing_away_is_minus_three(ambush):
    s = ambush(dice=[2, 2, 2, 2, 6])
    s.do("blaze", s.target)
    assert (modifiers(s, "detect"), outcome(s)) == ({"blazing": -3}, "found")


@rule("HI-3")
def test_fanning_is_blazing(ambush, goes_wide):
    s = ambush("liberty", range=5, target="pistol", dice=[6], **goes_wide)
    hands = s.game.part(Hands)
    hands.hands["Outlaws"] = [next(card for card in hands.deck.cards if "joker" in card.lower())]
    s.do("fan", s.target)
    assert modifiers(s, "detect") == {'within 6"': -2, "blazing": -3}


@rule("HI-3")
def test_other_rules_may_modify_the_roll(ambush, plugin):
    keen = plugin("keen", "@hookimpl\ndef adjust_roll(roll): roll.add('keen', -4, None)")
    s = ambush(plugins=[keen], dice=[6])
    reload(s)
    assert outcome(s) == "found"


@rule("HI-4")
@pytest.mark.parametrize(
    ("die", "quiet", "fired"),
    [
        (1, "found", "found"),
        (2, "found", "found"),
        (3, "direction", "found"),
        (4, "direction", "found"),
        (5, "nothing", "position"),
        (6, "nothing", "nothing"),
    ],
)
def test_the_table(ambush, die, quiet, fired):
    one, other = ambush(dice=[die]), ambush(dice=[*MISS, die])
    reload(one)
    other.do("deliberate", other.target)
    assert (outcome(one), outcome(other)) == (quiet, fired)


@rule("HI-4")
def test_a_throw_counts_as_firing_and_only_for_that_action(ambush, plugin):
    source = "@hookimpl\ndef offers(turn): return [Offer('lob', 'Lob', figure=turn.figure, tags=('fires',))]"
    s = ambush(plugins=[plugin("lob", source)], dice=[*MISS, 6, 5, 4])
    s.do("deliberate", s.target)
    reload(s)
    assert outcome(s) == "nothing"
    s.do("lob", s.target)
    assert outcome(s) == "found"


@rule("HI-4", "HI-5")
def test_a_direction_is_a_point_of_the_compass(ambush):
    s = ambush(attacker={"at": [10, 14]}, dice=[3])
    reload(s)
    assert "An unseen figure is hiding somewhere east of where Abe stood." in s.view().describe()
    assert (s.view().markers[0].at, s.view("Outlaws").markers) == ((16, 14), [])


@rule("HI-5")
def test_a_position_marker_is_near_but_not_true(ambush):
    assert mark(ambush()).at == (25, 18.95)


@rule("HI-5")
def test_a_hidden_figure_is_no_target(ambush):
    s = ambush(range=5)
    assert not s.game.offers(s.attacker, only=Kind.SHOOT)


@rule("HI-5")
def test_harm_finds_it_before_the_harm_is_told(ambush):
    s = ambush()
    s.hit(kind="blast", severity=Severity.GRAZE)
    assert s.seen_by("Law").endswith("A cry gives Bart away in the brush.\nThe blast hits Bart: a graze.")


@rule("HI-5")
def test_a_hit_that_does_no_harm_does_not(ambush):
    s = ambush()
    s.hit(kind="blast", severity=Severity.NONE)
    assert s.seen_by("Law") == "An unseen figure lies hidden.\nRound 1."


@rule("HI-5")
def test_one_who_surrenders_is_seen_to(ambush):
    s = ambush()
    s.game.impose(s.target, SURRENDERED, because=None)
    assert s.seen_by("Law").endswith(" surrenders.")


@rule("HI-5")
def test_a_move_that_runs_into_it_stops_in_contact_and_finds_it(ambush):
    s = ambush("liberty", range=5)
    s.game.move(s.attacker, s.game.space.route(s.attacker, (20, 18), 10))
    assert s.game.engaged(s.attacker) == [s.target]
    assert s.attacker.at[0] < 15


@rule("HI-5")
@pytest.mark.parametrize(
    ("goal", "terrain", "result"),
    [((25, 19), [], "nothing"), ((28, 18), [], "found"), ((28, 18), [SCREEN], "nothing")],
)
def test_it_is_found_if_it_ends_a_move_in_the_open_in_sight(ambush, goal, terrain, result):
    s = ambush(terrain=terrain)
    s.game.move(s.target, s.game.space.route(s.target, goal, 10))
    assert outcome(s) == result


@rule("HI-5")
def test_or_if_an_enemy_comes_in_sight_of_it_there(ambush):
    s = ambush(terrain=[SCREEN])
    for figure, goal in ((s.target, (28, 18)), (s.attacker, (10, 25))):
        s.game.move(figure, s.game.space.route(figure, goal, 10))
    assert outcome(s) == "found"


@rule("HI-5")
def test_markers_are_taken_up_when_it_moves(ambush):
    s = ambush()
    mark(s)
    s.game.move(s.target, s.game.space.route(s.target, (25, 17), 10))
    assert outcome(s) == "nothing"


@rule("HI-5")
def test_a_marker_is_shot_at_at_minus_three_and_a_hit_finds_the_figure(ambush):
    # Long range 2, blazing +2, cover -1 and the marker -3 leave a lucky shot: three dice for two 6s.
    s = ambush(dice=[6, 6, 2, 3, 3])
    mark(s)
    s.events.clear()
    s.do("Blaze away at the position marker")
    assert modifiers(s, "shoot")["at a marker"] == -3
    assert outcome(s) == "found"


@rule("HI-5")
def test_a_miss_tells_the_shooter_nothing_and_he_faces_the_marker(ambush):
    s = ambush(dice=[2, 2, 2])
    marker = mark(s)
    s.lines.clear()
    assert s.offer("shoot-at-marker").attack is None
    s.do("shoot-at-marker")
    assert (
        s.seen_by("Law")
        == "Abe fires at the place where an unseen figure seems to be.\nThere is no sign of a hit."
    )
    assert s.attacker.facing == pytest.approx(s.game.space.bearing(s.attacker, marker), abs=0.01)


@rule("HI-5")
def test_a_shot_that_cannot_reach_the_figure_is_offered_and_fired_but_cannot_hit(ambush):
    s = ambush(attacker="shotgun", range=15, dice=[6, 6, 6])
    mark(s)
    s.attacker.at = (14, 18)
    s.target.conditions.append(DUCKED)
    s.do("shoot-at-marker")
    assert (outcome(s), s.attacker.weapons[0].state) == ("position", GunState.EMPTY)


@rule("HI-5")
@pytest.mark.parametrize(("tag", "offered"), [("fanning", False), ("blazing", True)])
def test_any_plugins_attack_can_be_made_at_a_marker_unless_it_is_fanning(ambush, plugin, tag, offered):
    source = f"@hookimpl\ndef adjust_offer(offer):\n    if offer.attack: offer.attack.tags += ({tag!r},)"
    s = ambush(plugins=[plugin("tagger", source)])
    mark_position(s.game, "Law", s.target)
    assert ("shoot-at-marker" in s.offered()) == offered


@rule("HI-5")
def test_no_shot_is_offered_at_a_marker_that_is_out_of_sight(ambush):
    s = ambush(terrain=[{"kind": "cliff", "rect": [20, 18.3, 1, 3]}])
    mark(s)
    assert "shoot-at-marker" not in s.offered()


@rule("HI-5")
@pytest.mark.parametrize("add", [[], ["fate-deck"], ["no-name-shooting"]])
def test_a_shot_at_a_marker_takes_one_liberty_card(ambush, plugin, add):
    source = "@hookimpl\ndef offers(turn): return [Offer('lob', 'Lob', figure=turn.figure, tags=('fires',))]"
    s = ambush("liberty", add=add, plugins=[plugin("lob", source)], dice=[5])
    s.do("lob", s.target, free=True)
    hands = s.game.part(Hands)
    cards = [card for card in hands.deck.cards if card.startswith("2S")][:1] * 2
    hands.hands.update(Law=list(cards), Outlaws=[])
    discards = len(hands.deck.discards)
    s.script.dice += [2, 2, 2] * (add == ["no-name-shooting"])
    s.do("shoot-at-marker")
    assert (len(hands.hands["Law"]), len(hands.deck.discards) - discards) == (1, 1)
    assert sum(isinstance(event, Attacked) for event in s.events) == 1


@rule("HI-6")
@pytest.mark.parametrize(
    ("inches", "die", "result"),
    [(12, 3, "found"), (12, 4, "direction"), (12, 6, "nothing"), (6, 4, "found"), (12.1, 1, "nothing")],
)
def test_a_search_rolls_as_if_it_had_not_fired_within_twelve_inches(ambush, inches, die, result):
    s = ambush(range=inches, dice=[die])
    s.do("search")
    assert outcome(s) == result


@rule("HI-6")
def test_a_search_rolls_for_each_and_is_offered_while_any_is_hidden(ambush):
    dutch = {"name": "Dutch", "side": "Outlaws", "at": [15, 19], "hidden": True}
    s = ambush(range=5, others=[dutch], dice=[1, 1])
    assert "search" not in s.offered(s.target)
    s.do("search")
    assert (len(s.view().figures), "search" in s.offered()) == (3, False)


@rule("HI-2", "HI-4")
def test_at_a_real_table_the_place_is_trusted_and_the_range_is_asked(ambush):
    s = ambush(scenario={"table": None, "terrain": []}, dice=[5])
    s.script.choices += ["Nobody", 8.0, "In soft cover"]
    reload(s)
    assert "somewhere in the marker's direction from Abe" in s.seen_by("Law")


@rule("HI-5")
def test_at_a_real_table_a_marker_can_be_shot_at(ambush):
    s = ambush(scenario={"table": None, "terrain": []}, dice=[*MISS, 5, 2, 2, 2])
    s.script.choices += ["Abe", 15.0, "In the open", "In soft cover"]
    s.do("deliberate", s.target)
    s.do("shoot-at-marker")
    assert s.seen_by("Law").endswith("There is no sign of a hit.")


def chosen(s, figure):
    options = s.game.offers(figure, free=True)
    answer = make_bot("tactician", 0).decide(s.view(figure.side), Decision(figure.side, "", options))
    return options[answer.option].name, answer.point


def test_a_bot_holds_a_poor_shot_but_not_a_good_one_nor_for_ever(ambush):
    far, near = ambush(range=30), ambush(range=5, target="pistol")
    assert chosen(far, far.target)[0] == "pass"
    assert chosen(near, near.target)[0] in ("deliberate", "blaze", "move-and-fire")
    far.game.state.round = 20
    assert chosen(far, far.target)[0] != "pass"


def test_a_bot_searches_near_cover_and_then_moves_on(ambush):
    s = ambush(range=10, dice=[6])
    assert chosen(s, s.attacker)[0] == "search"
    s.do("search")
    assert chosen(s, s.attacker)[1] is not None


def test_a_bot_makes_for_a_marker_and_shoots_at_one_that_is_near(ambush):
    s = ambush(attacker="shootist pistol")
    marker = mark(s)
    assert s.game.space.distance(chosen(s, s.attacker)[1], marker) < 10
    s.attacker.at = (21, 18)
    assert chosen(s, s.attacker)[0] == "shoot-at-marker"


def test_the_ambush_is_fought_to_a_finish_with_every_rule():
    results = simulate(load("ambush"), 20, seed=1, jobs=1)
    assert sum(results.wins.values()) >= 19
    assert all(results.rules[f"HI-{number}"] for number in range(1, 7))
