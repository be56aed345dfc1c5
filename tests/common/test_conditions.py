import pytest

from sixgun.api._internal import Seeded
from sixgun.core import DAZED, DUCKED, KNOCKED_DOWN, KNOCKED_OUT, Figure, GunState, Kind, Rolled, Sight

pytestmark = pytest.mark.rule("CO-24")


def before_abe(kind, x=11):
    return {"kind": kind, "rect": [x, 15, 0.3, 6]}


@pytest.mark.parametrize("conditions", [[DAZED], [DUCKED], [DAZED, DUCKED]])
def test_a_dazed_or_ducked_figure_may_only_recover_which_clears_both(scene, variant, open_to, conditions):
    s = scene(variant, terrain=[before_abe("fence")])
    s.attacker.conditions += conditions
    assert open_to(s) == {"pass", "recover"}
    s.do("recover", free=True)
    assert s.attacker.conditions == []


def test_a_knocked_down_figure_recovers_and_then_gets_up(scene, variant, open_to):
    s = scene(variant)
    s.attacker.conditions += [KNOCKED_DOWN, DAZED]
    assert open_to(s) == {"pass", "recover"}
    s.do("recover", free=True)
    assert open_to(s) == {"pass", "get-up"}
    s.do("get-up", free=True)
    assert s.attacker.conditions == []


@pytest.mark.parametrize("action", ["pass", "recover", "get-up", "duck-back"])
def test_none_of_these_is_a_move(scene, action):
    s = scene(terrain=[before_abe("fence")])
    s.attacker.conditions += {"recover": [DAZED], "get-up": [KNOCKED_DOWN]}.get(action, [])
    s.attacker.cannot["move"] = "X-1"
    assert s.offer(action).kind is Kind.OTHER


@pytest.mark.parametrize(
    ("variant", "kind", "roll"), [("no-name", "fight", "defend"), ("liberty", "shoot", "save")]
)
def test_a_dazed_figure_still_defends_and_saves(scene, variant, kind, roll):
    hands = ["S "] * 5 + ["H "] * 5 if variant == "liberty" else []
    s = scene(variant, range=1, cards=hands)
    s.game.chance = Seeded(1)
    s.target.conditions.append(DAZED)
    s.game.act(s.game.offers(s.attacker, only=Kind(kind))[0])
    assert (roll, s.target) in [(e.roll.name, e.figure) for e in s.events if isinstance(e, Rolled)]


@pytest.mark.parametrize(
    ("piece", "offered"),
    [
        (before_abe("fence"), True),
        (before_abe("wall"), True),
        (before_abe("building"), True),
        (before_abe("fence", 11.1), False),
        (before_abe("bank"), False),
        ({"kind": "woods", "circle": [10, 18, 3]}, False),
        ({"kind": "building", "rect": [7, 15, 6, 6]}, False),
    ],
)
def test_duck_back_needs_hard_cover_within_an_inch(scene, open_to, piece, offered):
    assert ("duck-back" in open_to(scene(terrain=[piece]))) is offered


def test_a_ducked_figure_is_hidden_only_from_those_against_whom_it_has_cover(scene, variant):
    s = scene(
        variant, terrain=[before_abe("fence")], others=[{"name": "Cal", "side": "Outlaws", "at": [4, 18]}]
    )
    s.do("duck-back", free=True)
    assert s.game.situation(s.target, s.attacker).sight is Sight.DUCKED
    assert s.game.sees(s["Cal"], s.attacker)


def test_a_knocked_out_figure_spends_its_turns_rolling_and_comes_round_on_a_six(scene, variant):
    s = scene(variant, dice=[5, 6])
    s.attacker.conditions.append(KNOCKED_OUT)
    s.game.take_turn(s.attacker)
    assert s.attacker.conditions == [KNOCKED_OUT]
    s.game.take_turn(s.attacker)
    assert sorted(s.attacker.conditions) == [DAZED, KNOCKED_DOWN]
    assert not s.script.asked


def test_a_knocked_out_figure_is_no_target(scene, variant):
    s = scene(variant, range=1)
    s.target.conditions.append(KNOCKED_OUT)
    assert not any(offer.attack for offer in s.game.offers(s.attacker, free=True))


@pytest.mark.parametrize(
    ("condition", "prone", "down"),
    [
        ("knocked-down", True, False),
        ("knocked-out", True, True),
        ("dead", False, True),
        ("surrendered", False, True),
        ("fled", False, True),
        ("dazed", False, False),
        ("ducked", False, False),
        ("broken", False, False),
        ("escaped", False, False),
    ],
)
def test_who_is_prone_and_who_is_down(condition, prone, down):
    figure = Figure("Abe", "Law", conditions=[condition])
    assert (figure.prone, figure.down) == (prone, down)


@pytest.mark.parametrize(
    ("state", "mending"),
    [("ready", set()), ("empty", {"reload"}), ("jammed", {"fix-gun"}), ("ruined", set())],
)
def test_only_a_ready_gun_shoots_and_each_fault_has_its_action(scene, variant, open_to, state, mending):
    s = scene(variant)
    s.attacker.weapons[0].state = GunState(state)
    assert open_to(s) & {"reload", "fix-gun"} == mending
    assert bool(s.game.offers(s.attacker, free=True, only=Kind.SHOOT)) is (state == "ready")


def test_reload_readies_one_gun(scene, variant):
    s = scene(variant, attacker="pistol rifle")
    for gun in s.attacker.weapons:
        gun.state = GunState.EMPTY
    s.do("Reload the rifle", free=True)
    assert [gun.state for gun in s.attacker.weapons] == ["empty", "ready"]


@pytest.mark.parametrize(
    ("die", "state"), [(1, "ruined"), (2, "ruined"), (3, "jammed"), (4, "jammed"), (5, "ready"), (6, "ready")]
)
def test_fixing_a_gun_may_clear_it_or_ruin_it(scene, die, state):
    s = scene(dice=[die])
    s.attacker.weapons[0].state = GunState.JAMMED
    s.do("fix-gun")
    assert s.attacker.weapons[0].state == state
