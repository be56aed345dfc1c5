import pytest

from sixgun.core import BROKEN, DEAD, Attack, Deeds, InputError, Kind, Severity, hookspecs

GRAZE = {"severity": Severity.GRAZE, "location": "chest"}
CAL = {"name": "Cal", "side": "Outlaws", "at": [15, 21], "facing": "west", "words": "pistol"}


@pytest.fixture
def feud(scene):
    """Makes a scene with grudges, in which `abe` and `bart` give those two figures' keys."""

    def make(*variant, abe=(), bart=(), add=(), **staging):
        abe, bart = ({"words": "pistol", **dict(keys)} for keys in (abe, bart))
        return scene(*variant, add=["grudges", *add], attacker=abe, target=bart, **staging)

    return make


def deeds(s, figure):
    done = Deeds()
    s.game.hooks.each(hookspecs.count_deeds, s.game, figure, done)
    return done


def steps(s, name, figure, attacker, target):
    attack = Attack(attacker, target, attacker.weapons[0], Kind.SHOOT, s.game.situation(attacker, target))
    return s.game.prepare(name, figure, attack=attack).steps


def targets(s):
    return {offer.attack.target.name for offer in s.game.offers(s.attacker) if offer.attack}


@pytest.mark.rule("GR-1")
@pytest.mark.parametrize(
    ("die", "keys"), [(1, {"fears": ["Abe"]}), (2, {}), (5, {}), (6, {"hates": ["Abe"]})]
)
def test_a_graze_may_bring_fear_or_hatred(feud, die, keys):
    s = feud(dice=[die])
    s.hit(**GRAZE)
    assert deeds(s, s.target).keys == keys


@pytest.mark.rule("GR-1")
def test_the_wounds_of_one_attack_are_one_roll(feud):
    s = feud(drop=["no-name-nerve"], dice=[6])
    s.hit(times=2, severity=Severity.LIGHT, location="chest")
    assert s.view("Law").describe()[0] == "Bart hates Abe."


@pytest.mark.rule("GR-1")
def test_the_dead_the_unhurt_and_those_hit_by_a_friend_roll_nothing(feud):
    s = feud(drop=["no-name-nerve"], others=[CAL])
    s.hit(severity=Severity.NONE, location="chest")
    s.hit(source=s["Cal"], **GRAZE)
    s.hit(severity=Severity.DEAD, location="chest")
    assert s.game.tally["GR-1"] == 0


@pytest.mark.rule("GR-1")
def test_nobody_hates_a_man_whom_he_has_not_seen(feud, plugin):
    s = feud(plugins=[plugin("fog", "@hookimpl\ndef conceals(figure): return figure.name == 'Abe'")])
    s.hit(**GRAZE)
    assert deeds(s, s.target).keys == {}


@pytest.mark.rule("GR-1")
@pytest.mark.parametrize(("facing", "dice", "keys"), [("east", 6, {"hates": ["Abe"]}), ("north", 3, {})])
def test_a_backshooter_is_hated_even_if_he_misses(feud, facing, dice, keys):
    s = feud(bart={"facing": facing}, dice=[2] * dice)
    s.do("deliberate")
    assert deeds(s, s.target).keys == keys


@pytest.mark.rule("GR-1", "DU-1")
def test_the_challenger_hates_one_who_refuses(feud):
    s = feud(add=["duels"], choices=["Refuse"])
    s.do("challenge")
    assert (deeds(s, s.attacker).keys, deeds(s, s.target).keys) == ({"hates": ["Bart"]}, {})


@pytest.mark.rule("GR-2", "GR-3", "GR-4")
@pytest.mark.parametrize(("key", "worth"), [("hates", 1), ("fears", -1), ("loathes", 2), ("dreads", -2)])
def test_a_grudge_counts_against_that_foe_alone(feud, key, worth):
    s = feud(abe={key: ["bart"]}, others=[CAL])
    abe, bart = s.attacker, s.target
    assert [steps(s, name, abe, abe, bart) for name in ("shoot", "fight", "draw")] == [worth] * 3
    assert steps(s, "defend", abe, bart, abe) == worth
    assert (steps(s, "shoot", abe, abe, s["Cal"]), steps(s, "shoot", bart, bart, abe)) == (0, 0)


@pytest.mark.rule("GR-2")
def test_he_must_shoot_at_the_man_he_hates_if_he_can(feud):
    staging = {"abe": {"hates": ["Bart"]}, "others": [CAL]}
    assert targets(feud(**staging)) == {"Bart"}
    assert targets(feud(**staging, terrain=[{"kind": "tree", "circle": [13.5, 18, 0.5]}])) == {"Cal"}
    s = feud(**staging)
    s.target.conditions.append(DEAD)
    assert targets(s) == {"Cal"}


@pytest.mark.rule("GR-2")
def test_he_must_accept_and_draws_the_faster(feud):
    killed = [6, 2, 2, 1, 6]  # a hit, in the head, dead
    s = feud(add=["duels"], bart={"hates": ["Abe"]}, dice=[6, 2, 2, 2, 2, 2, 2, 2, 2, 2, *killed])
    s.do("challenge")
    assert not any(o.label == "Refuse" for d in s.script.asked for o in d.options)
    assert "5 dice (Gunman 4, hatred +1)" in s.text


@pytest.mark.rule("GR-3")
def test_one_who_fails_his_nerve_at_the_challenge_does_not_fight(feud):
    s = feud(add=["duels"], bart={"fears": ["Abe"]}, dice=[2, 2, 2, 2])
    s.do("challenge")
    assert (s.target.conditions, s.target.traits, s.game.tally["DU-2"]) == ([BROKEN], [], 0)


@pytest.mark.rule("GR-3")
def test_refusing_does_not_make_him_fearless(feud):
    s = feud(add=["duels"], bart={"fears": ["Abe"]}, choices=["Refuse"], dice=[6, 2, 2, 2])
    s.do("challenge")
    assert s.target.traits == []


@pytest.mark.rule("GR-3")
@pytest.mark.parametrize(
    ("wound", "traits", "fears"), [([2, 3, 3], ["fearless"], []), ([1, 6], [], ["Zeke", "Abe"])]
)
def test_living_through_the_duel_makes_him_fearless_for_good(feud, wound, traits, fears):
    nerve, draws, shot = [6, 2, 2, 2], [2, 2, 2, 6, 2, 2, 2], [6, 2, 2]
    s = feud(add=["duels"], bart={"fears": ["Abe", "Zeke"]}, dice=[*nerve, *draws, *shot, *wound])
    s.do("challenge")
    done = deeds(s, s.target)
    assert (s.target.traits, done.traits, done.keys) == (traits, traits, {"fears": fears})


@pytest.mark.rule("GR-3")
def test_the_fearless_never_fear(feud):
    s = feud(bart={"traits": ["fearless"], "dreads": ["Abe"]}, dice=[1])
    s.hit(**GRAZE)
    assert steps(s, "shoot", s.target, s.target, s.attacker) == 0


@pytest.mark.rule("GR-4")
@pytest.mark.parametrize(("die", "key"), [(3, "dreads"), (4, "loathes")])
def test_hate_and_fear_together_are_settled_once(feud, die, key):
    s = feud(bart={"hates": ["Abe"]}, dice=[1, die, 1, 6])
    for _ in range(3):
        s.hit(**GRAZE)
    assert deeds(s, s.target).keys == {"hates": [], key: ["Abe"]}


@pytest.mark.rule("GR-4")
def test_one_who_starts_with_both_settles_it_at_once(feud):
    s = feud(bart={"hates": ["Abe"], "fears": ["Abe"]}, dice=[6])
    assert steps(s, "shoot", s.target, s.target, s.attacker) == 2


def test_grudges_against_the_absent_are_kept(feud):
    s = feud(bart={"hates": ["Zeke"], "dreads": ["Old Man Clay"]}, dice=[6])
    s.hit(**GRAZE)
    assert deeds(s, s.target).keys == {"hates": ["Zeke", "Abe"], "dreads": ["Old Man Clay"]}


def test_nobody_both_loathes_and_dreads_one_man(feud):
    with pytest.raises(InputError, match="'Abe' is under both `loathes` and `dreads`"):
        feud(bart={"loathes": ["Abe"], "dreads": ["Abe"]})
