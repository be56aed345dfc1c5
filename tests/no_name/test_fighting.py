import pytest

from sixgun.core import DAZED, KNOCKED_DOWN, GunState, HitsTaken, Kind, Rolled, Situation, Threat

rule = pytest.mark.rule


@pytest.fixture
def brawl(scene):
    def make(attacker="", target="", range=1, **keys):
        return scene("no-name", drop=["no-name-nerve"], attacker=attacker, target=target, range=range, **keys)

    return make


def thrown(s):
    """Fight with dice that are all 2s, and count the attacker's and the defender's."""
    s.script.dice = [2] * 30
    s.do("fight")
    s.script.dice = []
    dice = {event.roll.name: len(event.roll.faces) for event in s.events if isinstance(event, Rolled)}
    return dice["fight"], dice["defend"]


def hits(s):
    return [hit for event in s.events if isinstance(event, HitsTaken) for hit in event.hits]


@rule("NN-30")
def test_a_fight_needs_contact(brawl):
    assert "fight" in brawl().offered()
    assert "fight" not in brawl(range=1.01).offered()


@rule("NN-30")
@pytest.mark.parametrize(
    ("dice", "scored", "verdict"),
    [
        ([6, 6, 6, 6, 2], 2, "Two hits."),
        ([6, 2, 2, 2, 2], 1, "One hit."),
        ([6, 2, 2, 6, 2], 0, "Warded off."),
        ([2, 2, 2, 2, 2], 0, "A miss."),
    ],
)
def test_each_defending_six_cancels_an_attacking_one(brawl, dice, scored, verdict):
    s = brawl(dice=dice + [1] * scored)
    s.do("fight")
    assert len(hits(s)) == scored
    assert verdict in s.text
    assert s.attacker.able


@rule("NN-30")
def test_a_defender_with_more_sixes_knocks_the_attacker_down(brawl):
    s = brawl(dice=[6, 2, 2, 6, 6])
    s.do("fight")
    assert (s.attacker.conditions, hits(s)) == ([KNOCKED_DOWN], [])


@rule("NN-30")
def test_class_modifies_both(brawl):
    assert thrown(brawl("legend", "citizen")) == (5, 1)
    assert thrown(brawl("citizen", "shootist")) == (2, 3)


@rule("NN-30")
@pytest.mark.parametrize(
    ("class_", "facing", "dice"), [("legend", "north", 3), ("legend", "east", 1), ("gunman", "east", 0)]
)
def test_the_side_and_the_rear_take_dice_from_the_defender(brawl, class_, facing, dice):
    assert thrown(brawl(target={"words": f"{class_} knife", "facing": facing})) == (3, dice)


@rule("NN-30")
@pytest.mark.parametrize("facing", ["north", "east"])
def test_against_a_defender_with_no_dice_every_six_is_a_hit(brawl, facing):
    s = brawl(target={"facing": facing}, dice=[6, 2, 2, 1])
    s.do("fight")
    assert "Bart has no dice to defend with" in s.text
    assert len(hits(s)) == 1


@rule("NN-30")
@pytest.mark.parametrize(
    ("dice", "passed"),
    [([6, 2, 2, 6, 2], [True, True]), ([6, 2, 2, 5, 5, 1], [True, False]), ([5, 5, 5, 6, 2], [False, True])],
)
def test_an_attack_passes_with_a_six_and_a_defence_with_as_many(brawl, dice, passed):
    s = brawl(dice=dice)
    s.do("fight")
    assert [event.roll.passed for event in s.events if isinstance(event, Rolled)] == passed


@rule("NN-30")
def test_an_enemy_out_of_contact_does_not_stop_a_fight_with_another(brawl):
    s = brawl(range=5, others=[{"name": "Cal", "side": "Outlaws", "at": [10, 19]}])
    offers = s.game.offers(s.attacker, only=Kind.FIGHT, targets=[s.target, s["Cal"]])
    assert [offer.label for offer in offers] == ["Fight Cal"]


@rule("NN-30")
def test_the_attacker_rolls_at_least_one_die(brawl):
    assert thrown(brawl("citizen", scenario={"classes": {"citizen": {"fighting_dice": -5}}})) == (1, 2)


@rule("NN-30")
def test_a_dazed_figure_still_defends(brawl):
    s = brawl()
    s.target.conditions.append(DAZED)
    assert thrown(s) == (3, 2)


@rule("NN-31")
@pytest.mark.parametrize(
    ("weapon", "attack", "defence", "power"),
    [
        ("fists", 3, 2, -2),
        ("pistol", 3, 2, -1),
        ("rifle", 2, 3, -1),
        ("breech-loader", 2, 3, -1),
        ("shotgun", 2, 3, -1),
        ("bow", 2, 3, -1),
        ("knife", 3, 3, 0),
        ("tomahawk", 4, 2, 0),
        ("spear", 3, 3, 0),
        ("sabre", 4, 3, 0),
    ],
)
def test_the_fighting_chart(brawl, weapon, attack, defence, power):
    assert thrown(brawl(weapon, weapon)) == (attack, defence)
    s = brawl(weapon, dice=[6] + [2] * (attack - 1) + [2, 2, 1])
    s.do("fight")
    [hit] = hits(s)
    assert (hit.kind, hit.source, hit.weapon, hit.power) == ("blow", s.attacker, weapon, power)


@rule("NN-31")
def test_the_defender_uses_his_best_weapon(brawl):
    assert thrown(brawl(target="pistol knife")) == (3, 3)


@rule("NN-31")
def test_every_weapon_is_offered_once_and_an_empty_gun_still_clubs(brawl):
    s = brawl("pistol pistol knife")
    for weapon in s.attacker.weapons[:2]:
        weapon.state = GunState.EMPTY
    assert [offer.label for offer in s.game.offers(s.attacker, only=Kind.FIGHT)] == [
        "Fight Bart with the pistol",
        "Fight Bart with the knife",
        "Fight Bart with fists",
    ]


def test_a_fight_is_worth_its_expected_hits_and_less_with_a_weak_weapon(brawl):
    s = brawl("knife", {"facing": "east"})
    knife, fists = (s.view().worth(offer) for offer in s.game.offers(s.attacker, only=Kind.FIGHT))
    assert knife == pytest.approx(3 / 6)
    assert 0 < fists < knife


def test_a_blade_is_a_threat_only_in_contact(brawl):
    view = brawl().view()
    near, far = (
        view.worth(Threat(class_="gunman", weapon="knife", kind=Kind.FIGHT, situation=where))
        for where in (Situation(1, contact=True), Situation(2))
    )
    assert near > far == 0
