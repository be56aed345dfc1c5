import pytest

from sixgun.core import DUCKED, Cover, GunState, HitsTaken, Kind, Modifier, Situation, Threat
from sixgun.plugins.liberty.deck import Hands

OLD = "liberty-2013"


def hits(s):
    return [hit for event in s.events if isinstance(event, HitsTaken) for hit in event.hits]


def behind(kind):
    return [{"kind": kind, "rect": [14.2, 16, 1.6 if kind == "brush" else 0.2, 4]}]


@pytest.mark.rule("LI-20")
@pytest.mark.parametrize(
    ("gun", "reach"), [("pistol", 12), ("rifle", 18), ("breech-loader", 18), ("shotgun", 6), ("bow", 12)]
)
def test_how_far_each_weapon_reaches(dealt, gun, reach):
    assert "shoot" in dealt("5S", attacker=gun, range=reach).offered()
    assert "shoot" not in dealt("5S", attacker=gun, range=reach + 0.1).offered()


@pytest.mark.rule("LI-20")
def test_a_shotgun_adds_two_and_is_not_emptied(dealt):
    s = dealt("5S", "6H", attacker="shotgun", dice=[1])
    s.do("shoot")
    assert "The five of spades (card 5, shotgun +2): 7." in s.text
    assert s.target.wounds
    assert s.attacker.weapons[0].state is GunState.READY


def test_no_shot_with_an_empty_gun_or_at_a_ducked_target(dealt):
    s = dealt("5S", terrain=behind("wall"))
    s.attacker.weapons[0].state = GunState.EMPTY
    assert "shoot" not in s.offered()
    s.attacker.weapons[0].state = GunState.READY
    s.target.conditions.append(DUCKED)
    assert "shoot" not in s.offered()


@pytest.mark.rule("LI-21", "LI-3")
@pytest.mark.parametrize(
    ("attack", "save", "hit"),
    [
        ("9S", "8H", True),
        ("9D", "10H", False),
        ("9S", "9H", False),
        ("KS", "QH", True),
        ("9S", "9D", False),
        ("9D", "9D/red", True),
        ("9D/red", "9D", False),
        ("AD", "Joker", False),
        ("2S", "AC AS", True),
    ],
)
def test_2017_the_higher_card_wins(dealt, attack, save, hit):
    s = dealt(attack, save, dice=[1] * hit)
    s.do("shoot")
    assert bool(s.target.wounds) is hit


@pytest.mark.rule("LI-21")
@pytest.mark.parametrize(
    ("hand", "answers"),
    [("2H 3D Joker 4C", {"2H blue", "3D blue", "Joker blue"}), ("3D 4C", {"3D blue", None})],
)
def test_2017_only_a_side_with_no_heart_may_refuse_to_save(dealt, hand, answers):
    s = dealt("KS", hand, dice=[1] * ("Joker" not in hand))
    s.do("shoot")
    assert {option.value for option in s.script.asked[-1].options} == answers


@pytest.mark.rule("LI-21")
@pytest.mark.parametrize(("attack", "left", "dice"), [("7S", ["3H", "KH"], []), ("AS", ["8H", "KH"], [1])])
def test_the_usual_save_is_the_cheapest_that_works_or_else_the_least(dealt, attack, left, dice):
    s = dealt(attack, "3H 8H KH", dice=dice)
    s.do("shoot")
    assert s.held("Outlaws") == left


@pytest.mark.rule("LI-22")
@pytest.mark.parametrize(("card", "attacks"), [("5S", ["shoot"]), ("5D", ["fight"]), ("5H", [])])
def test_2013_a_spade_shoots_and_a_diamond_brawls(dealt, card, attacks):
    offered = dealt(card, variant=OLD, range=1).offered()
    assert [name for name in offered if name in ("shoot", "fight")] == attacks


@pytest.mark.rule("LI-22")
@pytest.mark.parametrize(
    ("reply", "hit"), [("10H", False), ("9H", True), ("AD", True), ("AC", True), ("", True)]
)
def test_2013_any_card_must_answer_but_only_a_heart_as_high_saves(dealt, reply, hit):
    s = dealt("KS", reply, OLD)
    s.do("shoot")
    assert bool(s.target.wounds) is hit
    assert s.held("Outlaws") == []


@pytest.mark.rule("LI-23", "LI-2")
@pytest.mark.parametrize(("kind", "least"), [("brush", 8), ("fence", 8), ("wall", 7)])
def test_2017_cover_adds_to_the_save(dealt, kind, least):
    for save, hit in ((least + 1, False), (least - 1, True)):
        s = dealt("9S", f"{save}H", terrain=behind(kind), dice=[1] * hit)
        s.do("shoot")
        assert f"(card {save}, cover +{9 - least})" in s.text
        assert [each.cover for each in hits(s)] == [Cover.NONE] * hit


@pytest.mark.rule("LI-23", "LI-21")
def test_totals_made_level_by_cover_go_to_the_higher_card(dealt):
    s = dealt("9S", "8H", terrain=behind("fence"), dice=[1])
    s.do("shoot")
    assert s.target.wounds


@pytest.mark.rule("LI-23")
@pytest.mark.parametrize(("variant", "hit"), [("liberty", True), (OLD, False)])
def test_height_adds_to_the_attack_only_in_2017(dealt, variant, hit):
    s = dealt("9S", "9H", variant, dice=[1] * hit)
    s.attacker.height = 3
    s.do("shoot")
    assert bool(s.target.wounds) is hit


@pytest.mark.rule("LI-23")
def test_2013_gives_nothing_for_cover(dealt):
    s = dealt("9S", "8H", OLD, terrain=behind("wall"))
    s.do("shoot")
    assert s.target.wounds


@pytest.mark.rule("LI-23")
@pytest.mark.parametrize(("card", "hit"), [("3S", False), ("4S", True)])
def test_an_attack_reduced_below_two_misses(dealt, card, hit):
    s = dealt(card, dice=[1] * hit)
    offer = s.offer("shoot")
    offer.attack.modifiers += (Modifier("dust", -2),)
    s.game.act(offer)
    assert bool(s.target.wounds) is hit


@pytest.mark.rule("LI-24")
@pytest.mark.parametrize("add", [[], ["fate-deck"]])
def test_a_joker_fans_three_shots_off_the_deck_each_saved_separately(dealt, add):
    cole = {"name": "Cole", "side": "Outlaws", "at": [15, 22]}
    s = dealt("Joker AS", "5H 6H", add=add, others=[cole], cards=["4C", "KH", "2C"], dice=[1, 2])
    s.script.choices += ["at Cole", "at Bart"]
    s.do("Fan the pistol, first at Bart")
    assert [hit.target.name for hit in hits(s)] == ["Cole", "Bart"]
    assert (s.held("Law"), s.held("Outlaws")) == (["AS"], [])


@pytest.mark.rule("LI-24")
def test_only_a_joker_fans_and_only_a_pistol(dealt):
    assert "fan" not in dealt("AS AD").offered()
    assert "fan" not in dealt("Joker", attacker="rifle").offered()
    assert [name for name in dealt("Joker").offered() if name in ("shoot", "fan")] == ["fan"]


@pytest.mark.rule("LI-25")
def test_under_other_turns_an_attack_needs_and_spends_a_card(dealt):
    s = dealt("9S 4C", add=["fate-deck"], dice=[1])
    s.do("shoot")
    assert s.held("Law") == ["4C"]
    assert "shoot" not in s.offered()


@pytest.mark.rule("LI-25")
@pytest.mark.parametrize("add", [[], ["fate-deck"]])
def test_a_free_attack_uses_the_top_card(dealt, add):
    s = dealt("2S", "9H", add=add, cards=["KC"], dice=[1])
    s.do("shoot", free=True)
    assert s.held("Law") == ["2S"]
    assert s.target.wounds


@pytest.mark.rule("LI-25")
def test_a_further_target_is_attacked_with_the_top_card(dealt):
    s = dealt("2S", "9H", cards=["KC"], dice=[1])
    attack = s.offer("shoot").attack
    attack.tags += ("further",)
    s.game.attack(attack)
    assert s.held("Law") == ["2S"]
    assert s.target.wounds


@pytest.mark.rule("LI-25")
@pytest.mark.parametrize(("top", "hit"), [("KH", False), ("KD", True), ("2H", True)])
def test_a_side_with_no_hand_saves_with_the_top_card_if_it_is_a_heart(dealt, top, hit):
    s = dealt("9S", cards=[top], dice=[1] * hit)
    del s.game.part(Hands).hands["Outlaws"]
    s.do("shoot")
    assert bool(s.target.wounds) is hit


@pytest.mark.rule("LI-25")
def test_a_blow_carries_its_weapons_power_but_liberty_damage_ignores_it(dealt):
    s = dealt("9D", attacker="", range=1, dice=[2])
    s.do("fight")
    assert [(hit.kind, hit.weapon, hit.power) for hit in hits(s)] == [("blow", "fists", -2)]
    assert [wound.points for wound in s.target.wounds] == [2]


def test_a_bot_rates_an_attack_by_its_own_card_and_the_size_of_the_other_hand(dealt):
    def worth(law, outlaws):
        s = dealt(law, outlaws)
        return s.view().worth(s.offer("shoot"))

    assert worth("2S", "") == 1
    assert worth("2S", "2C 3C") < worth("KS", "2C 3C") < worth("KS", "2C") == worth("KS", "AH")


def test_a_threat_is_nothing_out_of_range_and_less_in_cover(dealt):
    def worth(kind, situation):
        return dealt().view().worth(Threat(class_="gunman", weapon="pistol", kind=kind, situation=situation))

    in_the_open = worth(Kind.SHOOT, Situation(12))
    assert (
        worth(Kind.SHOOT, Situation(13))
        == 0
        < worth(Kind.SHOOT, Situation(12, cover=Cover.SOLID))
        < in_the_open
    )
    assert worth(Kind.FIGHT, Situation(1, contact=True)) == in_the_open
