"""Every skill except Drunk and Deranged, and rolling for skills."""

import pytest

from sixgun.core import (
    BROKEN,
    DAZED,
    DEAD,
    KNOCKED_DOWN,
    KNOCKED_OUT,
    Draw,
    InputError,
    Kind,
    Modifier,
    Severity,
    Wound,
)
from sixgun.plugins.no_name.skills import roll_skill

pytestmark = pytest.mark.rule("SK-1")

FENCE = [{"kind": "fence", "line": [[14.4, 14], [14.4, 22]]}]


@pytest.fixture
def skilled(scene):
    return lambda *variant, add=(), **staging: scene(*variant, add=["skills", *add], **staging)


@pytest.mark.parametrize(
    ("skills", "roll", "steps"),
    [
        ("agile", "move", 1),
        ("agile agile", "move", 2),
        ("brawler", "fight", 2),
        ("brawler brawler", "defend", 4),
        ("brawler", "shoot", 0),
        ("crack-shot", "shoot", 1),
        ("nerves-of-steel", "morale", 2),
        ("quick-shot quick-shot", "draw", 4),
        ("wildman", "fight", 1),
        ("wildman", "defend", 0),
        ("yellow", "morale", -2),
        ("evil fearless", "morale", 0),
    ],
)
def test_a_skill_modifies_its_roll(skilled, skills, roll, steps):
    s = skilled(attacker=skills)
    assert s.game.prepare(roll, s.attacker).steps == steps
    assert s.game.prepare(roll, s.target).steps == 0


def test_the_agile_never_fall_over(skilled):
    s = skilled(attacker="agile", dice=[1, 1, 1, 1])
    s.do("move", at=(10, 30))
    assert (s.attacker.conditions, s.attacker.at) == ([], (10, 22))


def test_two_pistols_cost_the_ambidextrous_one_die(skilled):
    s = skilled(attacker="pistol pistol ambidextrous", dice=[2, 2, 3, 3])  # close 3, less 1, for each
    s.do("both-deliberate")
    assert s.text.count("two pistols -3, Ambidextrous +2") == 2


def test_the_ambidextrous_have_no_off_hand(skilled):
    s = skilled(attacker="pistol ambidextrous", dice=[2, 2, 2])
    s.attacker.cannot["right arm"] = "NN-42"
    s.do("deliberate")
    assert "off hand -3, Ambidextrous +3" in s.text


@pytest.mark.parametrize(
    ("damage", "dice"), [("no-name-wounds", [1, 6]), ("liberty-hits", [6]), ("one-wound", [])]
)
def test_a_charmed_life_survives_one_killing_hit(skilled, damage, dice):
    s = skilled(add=[damage], target="charmed", dice=dice * 2)
    s.hit()
    assert (s.target.conditions, s.target.wounds) == ([], [])
    s.hit()
    assert s.target.conditions == [DEAD]


@pytest.mark.parametrize(
    ("attacker", "target", "effect", "wounds"),
    [
        ("deadeye", "", 1, 1),
        ("strong", "", 1, 0),
        ("", "tough", 2, 0),
        ("deadeye", "tough", 1, 0),
        ("", "tough tough", 3, 0),
    ],
)
def test_deadeye_and_tough_shift_a_bullet_along_the_chart(skilled, attacker, target, effect, wounds):
    s = skilled(attacker=attacker, target=target, dice=[2, effect])  # in the chest, 1 grazes and 2 wounds
    s.hit()
    assert len(s.target.wounds) == wounds


@pytest.mark.parametrize(("skills", "damage"), [("strong", 3), ("strong strong", 4), ("deadeye", 2)])
def test_strong_adds_to_a_blow(skilled, skills, damage):
    s = skilled("liberty", attacker=skills, dice=[2])
    s.hit(kind="blow", weapon="knife")
    assert s.target.wounds[0].points == damage


def test_hard_as_nails_feels_only_serious_wounds(skilled):
    s = skilled(attacker="hard-as-nails")
    s.attacker.wounds += [Wound(Severity.LIGHT, "head"), Wound(Severity.SERIOUS, "chest")]
    assert s.game.prepare("shoot", s.attacker).steps == -2
    assert s.game.prepare("morale", s.attacker, Modifier("", -1, None, ("light-wound",))).steps == 0


def test_luck_makes_one_failed_roll_again(skilled):
    s = skilled(attacker="lucky", dice=[1] * 4 + [6, 1, 1, 1] + [1] * 4, choices=["lucky"])
    assert s.game.test_morale(s.attacker, "a fright")
    assert not s.game.test_morale(s.attacker, "another")
    assert len(s.script.asked) == 1
    assert "Used up by Abe: Lucky." in s.view().describe()
    assert "Lucky" not in str(s.view("Outlaws").describe())


def test_luck_held_twice_works_twice(skilled):
    s = skilled(attacker="lucky lucky", dice=([1] * 4 + [6] * 4) * 2, choices=["lucky"] * 2)
    assert s.game.test_morale(s.attacker, "a fright")
    assert s.game.test_morale(s.attacker, "another")


def test_luck_is_not_offered_for_a_pass_or_for_the_wound_chart(skilled):
    s = skilled(target="lucky", dice=[6, 1, 1, 1, 2, 1])
    s.game.test_morale(s.target, "a fright")
    s.hit()
    assert s.script.asked == []


def test_a_bot_spends_luck_on_its_nerve_and_not_on_a_move(skilled):
    s = skilled(attacker="lucky", dice=[2, 2, 2, 1, 1, 1, 1])
    s.game.stride(s.attacker, s.offer("move").pace)
    s.game.test_morale(s.attacker, "a fright")
    assert [s.view().worth(asked.options[1]) > 0 for asked in s.script.asked] == [False, True]


@pytest.mark.parametrize(("terrain", "steps"), [(FENCE, -1), ([], 0)])
def test_the_stealthy_are_hard_to_hit_in_cover(skilled, terrain, steps):
    s = skilled(target="stealthy", terrain=terrain)
    assert s.game.prepare("shoot", s.attacker, attack=s.offer("blaze").attack).steps == steps


def test_the_stealthy_are_hard_to_detect(skilled):
    def found(skills, face):
        s = skilled(add=["hiding"], target=f"hidden=true {skills}", terrain=FENCE, dice=[face])
        s.do("search")
        return not s.game.concealed(s.target, "Law")

    plain = [face for face in range(1, 7) if found("evil", face)]
    assert plain
    assert [face for face in range(1, 7) if found("stealthy", face)] == plain[:-1]


@pytest.mark.parametrize(
    ("attacker", "target", "inches", "steps"),
    [
        ("", "terrifying", 6, -1),
        ("", "terrifying terrifying", 6, -2),
        ("", "terrifying", 6.1, 0),
        ("fearless", "terrifying", 6, 0),
    ],
)
def test_the_terrifying_shake_enemies_who_are_near(skilled, attacker, target, inches, steps):
    s = skilled(attacker=attacker, target=target, range=inches)
    assert s.game.prepare("morale", s.attacker).steps == steps


def test_true_grit_is_knocked_down_by_a_wound_but_not_dazed(skilled):
    s = skilled(target="true-grit", dice=[2, 3])
    s.hit()
    assert s.target.conditions == [KNOCKED_DOWN]


@pytest.mark.parametrize(
    ("skill", "face", "wakes"), [("true-grit", 4, 1), ("true-grit", 3, 0), ("evil", 5, 0)]
)
def test_true_grit_comes_round_on_a_four(skilled, skill, face, wakes):
    s = skilled(attacker=skill, dice=[face])
    s.attacker.conditions.append(KNOCKED_OUT)
    s.game.start_turn(s.attacker)
    assert s.attacker.awake == wakes


@pytest.mark.parametrize("variant", ["no-name", "exodus"])
def test_a_wildman_must_close_within_nine_inches(skilled, variant):
    assert skilled(variant, attacker="pistol wildman", range=9).offered() == ["pass", "close-in"]


def test_farther_off_a_wildman_shoots_but_never_aims(skilled):
    offered = skilled(attacker="pistol wildman", range=9.1).offered()
    assert "blaze" in offered
    assert not {"aim", "close-in"} & set(offered)


def test_a_wildman_ends_his_charge_with_a_blow_and_stays(skilled):
    s = skilled(attacker="wildman", dice=[3] * 3 + [2] * 4 + [2] * 2, choices=["fight"])
    s.do("close-in")
    assert s.game.engaged(s.attacker) == [s.target]
    assert s.offered() == ["pass", "fight"]


def test_conditions_and_broken_nerve_come_before_wildness(skilled):
    s = skilled(attacker="wildman")
    s.attacker.conditions[:] = [DAZED]
    assert s.offered() == ["pass", "recover"]
    s.attacker.conditions[:] = [BROKEN]
    assert s.offered() == ["hide", "run", "surrender"]


def test_a_wildman_who_may_not_move_may_shoot(skilled):
    still = {"house_rules": [{"name": "Stand still", "forbid": "move"}]}
    assert "blaze" in skilled(attacker="pistol wildman", scenario=still).offered()


def test_a_wildman_still_takes_a_shot_that_a_rule_grants(skilled):
    s = skilled(attacker="pistol wildman")
    assert s.game.offers(s.attacker, free=True, only=Kind.SHOOT)


def test_skills_are_rolled_as_the_game_starts(skilled):
    s = skilled(attacker="tough roll_skills=2", cards=["tough", "charmed"])
    assert s.attacker.traits == ["tough", "tough", "charmed"]
    assert "Abe rolls for skills: Tough and Charmed." in s.text


def test_the_roll_is_even_over_the_skills_that_are_left(skilled, monkeypatch):
    s = skilled(add=["leaders"], attacker="charmed tough tough strong")
    asked: list[Draw] = []
    monkeypatch.setattr(s.script, "draw", lambda request: asked.append(request) or "lucky")
    assert roll_skill(s.game, s.target) == roll_skill(s.game, s.attacker) == "lucky"
    everything, left = (request.cards for request in asked)
    assert len(everything) == len(set(everything)) == 21
    assert set(everything) - set(left) == {"charmed", "tough"}
    assert "lucky" not in s.attacker.traits


def test_a_skill_whose_plugin_is_out_of_play_is_not_rolled(skilled):
    s = skilled(attacker="roll_skills=3", options={"skills": {"table": ["bossman", "evil"]}})
    assert s.attacker.traits == ["evil"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("charmed charmed", "charmed is listed 2 times, but can be held only once"),
        ("bossman bossman", "only once"),
        ("tough tough tough", "only twice"),
    ],
)
def test_a_repeat_that_is_not_allowed_is_refused(skilled, words, cause):
    with pytest.raises(InputError, match=cause):
        skilled(add=["leaders"], attacker=words)


def test_a_misspelt_skill_on_the_table_is_refused(skilled):
    with pytest.raises(InputError, match=r"tuogh.*tough"):
        skilled(options={"skills": {"table": ["tuogh"]}})
