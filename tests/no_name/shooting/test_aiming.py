"""Taking aim, and what spoils an aim."""

import pytest

from sixgun.core import (
    DAZED,
    DUCKED,
    GunState,
    Offer,
    Severity,
    When,
    hookimpl,
)

from .staging import FENCE, add_on, cal, miss, move

rule = pytest.mark.rule


@rule("NN-22")
@pytest.mark.parametrize(
    ("weapon", "dice"),
    [("pistol", 3 + 4), ("rifle", 2 + 6), ("breech-loader", 2 + 6), ("shotgun", 4 + 4), ("bow", 2 + 4)],
)
def test_aiming_adds_dice_to_one_deliberate_shot(duel, weapon, dice):
    s = duel(attacker=weapon)
    s.do("aim")
    assert miss(s, "aimed") == dice
    s.attacker.weapons[0].state = GunState.READY
    assert "aimed" not in s.offered()


@rule("NN-22")
def test_an_aim_serves_only_its_own_target_and_never_a_blaze(duel):
    s = duel(others=[cal(10, 23, "Outlaws", facing="south")])
    s.do("Aim at Cal")
    assert s.attacker.facing == 0
    assert [o.attack.target.name for o in s.game.offers(s.attacker) if o.name == "aimed"] == ["Cal"]
    assert s.view("Outlaws").describe()[-1] == "Abe is aiming at Cal."
    assert miss(s, "Blaze away at Cal") == 6


SPOILERS = {
    "the target moves": lambda s: move(s, s.target, (15, 19)),
    "the target ducks": lambda s: (s.do("duck-back", s.target), s.do("recover", s.target)),
    "the shooter moves": lambda s: move(s, s.attacker, (10, 19)),
    "the shooter ducks": lambda s: (
        s.game.impose(s.attacker, DUCKED, because=None),
        s.game.clear(s.attacker, DUCKED, because=None),
    ),
    "the shooter reloads": lambda s: s.do("reload"),
    "the shooter is wounded": lambda s: (
        s.hit(s.attacker, severity=Severity.LIGHT, location="chest"),
        s.game.clear(s.attacker, DAZED, because=None),
    ),
}


@rule("NN-22")
@pytest.mark.parametrize("spoiler", SPOILERS)
def test_what_spoils_an_aim(duel, spoiler):
    s = duel(attacker="pistol rifle", terrain=[FENCE])
    s.attacker.weapons[1].state = GunState.EMPTY
    s.do("aim")
    SPOILERS[spoiler](s)
    assert {"aimed", "deliberate"} & set(s.offered()) == {"deliberate"}


@rule("NN-22")
def test_an_aim_outlasts_a_graze_a_pass_a_save_and_the_round(duel):
    s = duel(cards=["Joker"])
    s.do("aim")
    s.hit(s.attacker, severity=Severity.GRAZE)
    s.do("pass")
    s.step()
    assert not s.game.state.in_round
    s.game.restore(s.game.save())
    assert "aimed" in s.offered(s["Abe"])


@rule("NN-22")
def test_a_target_that_moves_as_the_shot_is_declared_spoils_the_aim(duel):
    @hookimpl
    def reactions(game, window):
        if window.when is When.ATTACK_DECLARED and s.target.at == (15, 18):
            return [Offer("dodge", "Dodge", figure=s.target, perform=lambda *_: move(s, s.target, (14, 18)))]
        return None

    s = duel(plugins=[add_on(reactions)], add=["add-on"], choices=["dodge"])
    s.do("aim")
    assert miss(s, "aimed") == 3


@rule("NN-22")
def test_nobody_aims_a_shot_that_he_could_not_take(duel):
    assert "aim" not in duel(attacker="rifle", range=1).offered()
    s = duel(attacker="rifle")
    s.attacker.cannot["left arm"] = "NN-42"
    assert "aim" not in s.offered()
    s = duel(attacker={"words": "pistol", "facing": "north"})
    s.attacker.cannot["turn"] = "NN-42"
    assert "aim" not in s.offered()
