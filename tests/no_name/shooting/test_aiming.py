"""Taking aim, and what spoils an aim."""

import pytest

from sixgun.core import (
    DAZED,
    DUCKED,
    KNOCKED_DOWN,
    KNOCKED_OUT,
    GunState,
    Kind,
    Offer,
    Route,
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


@rule("NN-22", "NN-42")
@pytest.mark.parametrize(
    ("gun", "lost", "may"),
    [
        ("pistol", ["left arm"], True),
        ("pistol", ["left arm", "right arm"], False),
        ("rifle", ["move", "turn"], True),
    ],
)
def test_a_wounded_figure_aims_any_gun_that_he_can_still_fire(duel, gun, lost, may):
    s = duel(attacker=gun)
    s.attacker.cannot.update(dict.fromkeys(lost, "NN-42"))
    assert ("aim" in s.offered()) is may


@rule("NN-22", "NN-42")
@pytest.mark.parametrize(("lost", "facing", "after"), [("turn", 80, 80), ("left arm", 270, 90)])
def test_a_figure_turns_to_aim_unless_he_cannot(duel, lost, facing, after):
    s = duel()
    s.attacker.facing, s.attacker.cannot[lost] = facing, "NN-42"
    s.do("aim")
    assert s.attacker.facing == after


@rule("NN-22")
def test_in_a_fight_a_pistol_is_aimed_only_at_the_opponent(duel):
    s = duel(range=1, others=[cal(10, 23, "Outlaws")])
    assert [offer.label for offer in s.game.offers(s.attacker) if offer.name == "aim"] == ["Aim at Bart"]


@rule("NN-22")
def test_an_aim_serves_only_the_gun_that_was_aimed(duel):
    s = duel(attacker="pistol rifle")
    s.do("Aim at Bart with the rifle")
    assert [o.label for o in s.game.offers(s.attacker) if o.name in ("aim", "aimed")] == [
        "Aim at Bart with the pistol",
        "Take the aimed shot at Bart with the rifle",
    ]


@rule("NN-22")
def test_aiming_is_not_shooting_to_a_rule_that_asks_for_one_kind_of_action(duel):
    s = duel()
    kinds = {kind: {offer.name for offer in s.game.offers(s.attacker, only=kind)} for kind in Kind}
    assert [kind for kind, names in kinds.items() if "aim" in names] == [Kind.OTHER]


@rule("NN-22")
def test_an_aim_outlasts_the_targets_turning_or_falling_and_anyone_elses_move(duel):
    s = duel(others=[cal(20, 25, "Outlaws")])
    s.do("Aim at Bart")
    s.game.move(s.target, Route(0, (s.target.at, s.target.at)))
    move(s, s["Cal"], (20, 28))
    s.game.impose(s.target, KNOCKED_DOWN, because=None)
    assert "aimed" in s.offered()


@rule("NN-22")
def test_at_a_real_table_any_move_of_the_target_spoils_the_aim(duel):
    s = duel(scenario={"table": None}, choices=["Bart", 5])
    s.do("aim")
    s.game.move(s.target, Route(0))
    assert s.text.endswith("Abe loses his aim.")


@rule("NN-22")
def test_a_wound_spoils_the_aim_even_if_it_does_not_daze(duel):
    @hookimpl
    def adjust_harm(harm):
        harm.conditions.clear()

    s = duel(plugins=[add_on(adjust_harm)], add=["add-on"])
    s.do("aim")
    s.hit(s.attacker, severity=Severity.LIGHT, location="chest")
    assert s.text.endswith("loses his aim.")
    assert {"aimed", "deliberate"} & set(s.offered()) == {"deliberate"}


@rule("NN-22")
@pytest.mark.parametrize("name", ["Abe", "Bart"])
def test_an_aim_ends_without_a_word_when_either_figure_is_knocked_out(duel, name):
    s = duel()
    s.do("aim")
    s.game.impose(s[name], KNOCKED_OUT, because=None)
    assert s.view().describe() == []
    assert "loses his aim" not in s.text


@rule("NN-22")
def test_a_concealed_figures_aim_is_known_only_to_his_own_side(duel, unseen):
    s = duel(attacker={"words": "pistol", "tags": ["unseen"]}, **unseen)
    s.do("aim")
    assert [s.view(side).describe() for side in ("Law", "Outlaws")] == [["Abe is aiming at Bart."], []]


@rule("NN-22")
def test_the_aim_dice_are_told_straight_after_those_for_the_range(duel):
    s = duel(attacker="shootist pistol")
    s.do("aim")
    miss(s, "aimed")
    assert "8 dice (close 3, aimed +4, Shootist +1)" in s.text
