import pytest

from sixgun.api import Rules, load, simulate
from sixgun.core import InputError, Kind, RoundStarted

pytestmark = pytest.mark.rule("DA-1")

PUMA_EYED = {"words": "rifle", "tags": ["night-eyes"]}


def shots(s):
    return [offer.attack for offer in s.game.offers(s.attacker, free=True, only=Kind.SHOOT)]


def darkness(s):
    roll = s.game.prepare("shoot", s.attacker, attack=shots(s)[0])
    return sum(modifier.steps for modifier in roll.modifiers if modifier.rule == "DA-1")


@pytest.mark.parametrize("variant", ["no-name", "liberty", "exodus"])
@pytest.mark.parametrize(("inches", "seen"), [(12, True), (12.1, False)])
def test_sight_ends_at_twelve_inches(scene, variant, inches, seen):
    assert bool(shots(scene(variant, add=["darkness"], attacker="rifle", range=inches))) is seen


@pytest.mark.parametrize(("inches", "steps"), [(6, 0), (6.1, -1), (12, -1)])
def test_a_shot_beyond_six_inches_is_at_minus_one(scene, inches, steps):
    assert darkness(scene(add=["darkness"], attacker="rifle", range=inches)) == steps


def test_one_who_fired_is_seen_at_any_range_until_the_round_ends(scene):
    # A rifle's two dice at long range; Bart has night eyes, so he loses none.
    s = scene(add=["darkness"], attacker="rifle", target=PUMA_EYED, range=20, dice=[2, 2])
    assert not shots(s)
    s.do("deliberate", s.target)
    assert darkness(s) == -1
    assert "Seen at any range this round: Bart." in s.view().describe()
    s.game.emit(RoundStarted(2))
    assert not shots(s)


def test_a_flash_does_not_show_through_a_cliff(scene):
    cliff = {"kind": "cliff", "rect": [19, 16, 2, 4]}
    cole = {"name": "Cole", "side": "Law", "at": [30, 30]}
    s = scene(add=["darkness"], attacker="rifle", range=20, terrain=[cliff], others=[cole], dice=[2, 2, 2])
    s.do("Blaze away at Cole", s.target)
    assert not shots(s)


def test_throwing_something_that_fires_shows_a_figure_too(scene, plugin):
    flare = plugin(
        "flare",
        "@hookimpl\ndef offers(turn): return [Offer('flare', 'Flare', figure=turn.figure, tags=('fires',))]",
    )
    s = scene(add=["darkness"], plugins=[flare], attacker="rifle", range=20)
    s.do("flare", s.target)
    assert shots(s)


def test_night_eyes_ignore_the_dark(scene):
    assert darkness(scene(add=["darkness"], attacker=PUMA_EYED, range=20)) == 0


def test_sight_cannot_be_shorter_than_contact(scene):
    with pytest.raises(InputError, match="sight"):
        scene(add=["darkness"], options={"darkness": {"sight": 0}})


@pytest.mark.parametrize("variant", ["no-name", "liberty"])
def test_bots_finish_a_night_fight(variant):
    results = simulate(load("main-street", Rules(variant, add=["darkness"])), 4, seed=1, jobs=1)
    assert sum(results.wins.values()) >= 3
