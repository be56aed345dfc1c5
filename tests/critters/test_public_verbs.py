"""Add-ons that build on critters, written as a stranger would, with public names only."""

import pytest

from sixgun.core import InputError, Severity
from sixgun.plugins.critters import add_critter, endurance, slow_down

HEAD = """
        from sixgun.plugins.critters import add_critter, critter_kind, endurance, slow_down, stampede

        MANIFEST = Manifest(name="mine", summary="Mine.", needs=("critters",))
"""


@pytest.fixture
def addon(plugin):
    return lambda source: [plugin("mine", HEAD + source)]


@pytest.mark.parametrize(("target", "steps"), [("buffalo", [2]), ("grizzly", []), ("pistol", [])])
def test_a_buffalo_hunter_knows_his_quarry(scene, addon, target, steps):
    hunter = addon("""
        @hookimpl
        def adjust_roll(game, roll):
            if roll.attack and critter_kind(game, roll.attack.target) == "buffalo":
                roll.add("old hand", 2, "mine")
    """)
    game = scene(plugins=hunter, target=target if target == "pistol" else {"critter": target})
    roll = game.game.prepare("shoot", game.attacker, attack=game.offer("deliberate").attack)
    assert [modifier.steps for modifier in roll.modifiers if modifier.rule == "mine"] == steps


def test_a_critter_slinks_off_at_half_its_endurance(scene, addon):
    slinking = addon("""
        @on(Harmed)
        def slink(game, event):
            if critter_kind(game, event.figure) and endurance(game, event.figure) <= 20:
                game.impose(event.figure, FLED, because="mine")
    """)
    game = scene(plugins=slinking, target={"critter": "grizzly"}, dice=[4] * 6)
    game.hit()
    assert game.target.present
    game.hit()
    assert game.target.conditions == ["fled"]


@pytest.mark.parametrize("variant", ["no-name", "liberty", "exodus"])
@pytest.mark.parametrize("scenario", [{}, {"table": None}], ids=["a map", "a real table"])
def test_blood_brings_pumas_that_can_take_turns(scene, addon, variant, scenario):
    scent = addon("""
        @on(Harmed)
        def scent(game, event):
            add_critter(game, "puma", "Law", event.figure)
    """)
    game = scene(
        variant,
        plugins=scent,
        scenario=scenario,
        options={"grit": {"everyone": False}} if variant == "exodus" else {},
    )
    game.hit(times=2, severity=Severity.GRAZE, location="chest")
    game.game.restore(game.game.save())
    assert [figure.name for figure in game.game.actors("Law")] == ["Abe", "Puma", "Puma 2"]
    assert game.offer("critter-turn", game["Puma 2"], free=True).figure.side == "Law"


def test_a_lasso_takes_a_point_of_speed_and_an_action(scene, addon):
    lasso = addon("""
        @hookimpl
        def offers(game, turn):
            for steer in game.enemies(turn.figure):
                if critter_kind(game, steer):
                    yield Offer("lasso", f"Lasso {steer}", figure=turn.figure, value=steer, perform=rope)

        def rope(game, offer):
            game.say("Its speed is {speed}.", speed=slow_down(game, offer.value, 1, delays=1))
    """)
    game = scene(plugins=lasso, target={"critter": "longhorn"}, range=30, choices=["critter-faster"] * 2)
    game.do("critter-turn", game.target)
    game.do("lasso")
    game.do("critter-turn", game.target)
    assert "Its speed is 0." in game.text
    assert "loses an action" in game.text
    assert game.target.at == (30, 18)


@pytest.mark.parametrize(("north", "told", "ends"), [(12, "['trail']", 24), (13, "[]", 15)])
def test_a_yell_stampedes_a_herd_within_twelve_inches(scene, addon, north, told, ends):
    yell = addon("""
        @hookimpl
        def offers(turn):
            yield Offer("yell", "Yell", figure=turn.figure, perform=yell)

        def yell(game, offer):
            game.say("Off go {herds}.", herds=str(stampede(game, offer.figure)))
    """)
    steer = {"name": "Blue", "critter": "longhorn", "herd": "trail", "at": [10, 2 + north]}
    sides = [
        {"name": "Law", "figures": [{"name": "Abe", "at": [10, 2]}]},
        {"name": "Outlaws", "figures": [{"name": "Bart", "at": [30, 2]}]},
        {"name": "Cattle", "neutral": True, "figures": [steer]},
    ]
    game = scene(plugins=yell, scenario={"sides": sides})
    game.do("yell")
    game.game.end_round()
    assert (f"Off go {told}." in game.text, game["Blue"].at) == (True, (10, ends))


def test_no_critter_is_added_indoors(wild):
    game = wild(terrain=[{"kind": "building", "rect": [20, 2, 8, 8]}])
    assert (add_critter(game.game, "puma", "Law", (24, 6)), len(game.game.figures)) == (None, 2)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda s: add_critter(s.game, "pumma", "Law", s.target), InputError, "did you mean 'puma'"),
        (lambda s: add_critter(s.game, "puma", "Lew", s.target), InputError, "unknown side"),
        (lambda s: endurance(s.game, s.target), ValueError, "Bart is no critter"),
        (lambda s: slow_down(s.game, s.target, 1), ValueError, "Bart is no critter"),
        (lambda s: slow_down(s.game, s.attacker, -1), ValueError, "neither may be negative"),
        (lambda s: slow_down(s.game, s.attacker, 1, -1), ValueError, "neither may be negative"),
    ],
)
def test_a_wrong_argument_is_refused_with_its_cause(wild, call, error, cause):
    with pytest.raises(error, match=cause):
        call(wild())
