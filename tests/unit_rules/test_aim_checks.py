import pytest

from sixgun.core import DUCKED, Cover, GunState, HitsTaken, Kind, Situation, Threat

pytestmark = pytest.mark.rule("UN-21")

CAL = {"name": "Cal", "side": "Law", "at": [15, 18.9]}


@pytest.fixture
def fight(scene):
    return lambda **keys: scene("exodus", options={"grit": {"everyone": False}}, **keys)


def hits(s):
    return [hit for event in s.events if isinstance(event, HitsTaken) for hit in event.hits]


def screen(kind):
    if kind == "brush":
        return [{"kind": kind, "rect": [14, 17, 2, 2]}]
    return [{"kind": kind, "line": [[14.3, 10], [14.3, 26]]}]


@pytest.mark.parametrize(
    ("keys", "needs"),
    [
        ({}, 6),
        ({"attacker": "shootist pistol"}, 4),
        ({"attacker": "pistol aim=2"}, 8),
        ({"attacker": "shotgun"}, 4),
        ({"terrain": screen("brush")}, 7),
        ({"terrain": screen("fence")}, 7),
        ({"terrain": screen("wall")}, 8),
        ({"others": [CAL], "attacker": "shootist pistol"}, 8),
        ({"range": 0.9}, 6),
    ],
)
def test_a_shot_is_an_aim_check(fight, keys, needs):
    s = fight(dice=[needs - 1, needs], **keys)
    s.do("shoot")
    assert hits(s) == []
    s.do("shoot")
    assert [(hit.target, hit.kind, hit.power, hit.cover) for hit in hits(s)] == [
        (s.target, "shot", 0, "none")
    ]


@pytest.mark.parametrize(
    ("gun", "reach"), [("pistol", 10), ("rifle", 18), ("breech-loader", 18), ("shotgun", 8), ("bow", 15)]
)
def test_each_gun_has_its_reach(fight, gun, reach):
    assert "shoot" in fight(attacker=gun, range=reach).offered()
    assert "shoot" not in fight(attacker=gun, range=reach + 0.1).offered()


def test_paired_pistols_make_two_checks(fight):
    s = fight(attacker="pistol pistol", dice=[6, 6])
    s.do("both-pistols")
    assert len(hits(s)) == 2


def test_a_pair_takes_two_ready_pistols_and_two_arms(fight):
    assert "both-pistols" not in fight(attacker="pistol rifle").offered()
    s = fight(attacker="pistol pistol")
    s.attacker.cannot["left arm"] = "NN-42"
    assert "both-pistols" not in s.offered()
    s.attacker.cannot.clear()
    s.attacker.weapons[0].state = GunState.EMPTY
    assert "both-pistols" not in s.offered()


def test_fanning_a_pistol_makes_two_checks_at_minus_two_and_does_not_empty_it(fight):
    s = fight(dice=[7, 8])
    s.do("fan")
    (hit,) = hits(s)
    assert {"blazing", "fanning"} <= set(hit.attack.tags)
    assert s.attacker.weapons[0].state is GunState.READY
    assert "fan" not in fight(attacker="rifle").offered()


def test_no_shot_is_offered_with_an_empty_gun_or_at_one_who_has_ducked(fight):
    s = fight()
    s.attacker.weapons[0].state = GunState.EMPTY
    assert "shoot" not in s.offered()
    s = fight(terrain=screen("wall"))
    s.target.conditions.append(DUCKED)
    assert "shoot" not in s.offered()


def test_a_natural_one_into_a_fight_hits_the_friend(fight):
    s = fight(others=[CAL], dice=[1, 10])
    s.do("shoot")
    assert [hit.target.name for hit in hits(s)] == ["Cal"]


@pytest.mark.parametrize(("weapon", "power"), [("fists", -2), ("pistol", -1), ("sabre", 0)])
def test_a_blow_is_a_fight_check_with_its_weapon_s_power(fight, weapon, power):
    s = fight(attacker="pistol sabre fight=6", range=0.9, dice=[3, 4])
    s.do(f"Fight Bart with {'bare' if weapon == 'fists' else 'the'} {weapon}")
    assert hits(s) == []
    s.do(f"Fight Bart with {'bare' if weapon == 'fists' else 'the'} {weapon}")
    assert [(hit.kind, hit.power) for hit in hits(s)] == [("blow", power)]


def test_a_blow_needs_contact(fight):
    assert "fight" not in fight(attacker="knife", range=1.1).offered()


def test_a_knife_makes_two_checks_and_is_lethal_on_a_natural_ten(fight):
    s = fight(attacker="knife", range=0.9, dice=[9, 10])
    s.do("fight")
    assert [hit.tags for hit in hits(s)] == [(), ("lethal",)]
    s = fight(attacker="sabre", range=0.9, dice=[10])
    s.do("fight")
    assert [hit.tags for hit in hits(s)] == [()]


def test_a_new_weapon_works_like_the_one_that_it_is_like(fight):
    s = fight(
        attacker={"weapons": ["claws"]},
        scenario={"weapons": {"claws": {"like": "knife"}}},
        range=0.9,
        dice=[6, 6],
    )
    s.do("claws")
    assert len(hits(s)) == 2


def test_an_attack_is_worth_its_likely_hits(fight):
    s = fight(attacker="shootist pistol")
    assert [s.view().worth(s.offer(way)) for way in ("shoot", "fan")] == pytest.approx([0.7, 1.0])

    def threat(weapon, inches, kind=Kind.SHOOT, **keys):
        return s.view().worth(
            Threat(class_="gunman", weapon=weapon, kind=kind, situation=Situation(inches, **keys))
        )

    assert threat("rifle", 18, cover=Cover.SOLID) == pytest.approx(0.3)
    assert threat("rifle", 19) == 0
    assert threat("knife", 1, Kind.FIGHT, contact=True) == pytest.approx(1.0)
