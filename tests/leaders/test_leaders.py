"""Groups that follow a leader, and a boss's effect on morale."""

import pytest

from sixgun.core import BROKEN, DEAD, FLED, KNOCKED_DOWN, KNOCKED_OUT, InputError

CAL = {"name": "Cal", "side": "Law", "at": [8, 20], "leader": "Abe"}
DAN = {"name": "Dan", "side": "Law", "at": [8, 16], "leader": "abe"}


@pytest.fixture
def group(scene):
    return lambda *variant, others=(CAL, DAN), **more: scene(*variant, add=["leaders"], others=others, **more)


def actors(s):
    return [figure.name for figure in s.game.actors("Law")]


@pytest.mark.rule("LE-1")
class TestGroups:
    def test_only_the_leader_has_a_card_until_the_first_shot(self, group):
        s = group(dice=[2, 2, 2], cards=["Citizen"])
        deck = s.game.state.turn_deck
        assert "Abe's card" in deck.cards
        assert "Cal's card" not in deck.cards
        s.do("deliberate", s.target)
        s.step()
        assert {"Cal's card", "Dan's card"} <= set(deck.cards)
        assert "lead" not in s.offered()

    @pytest.mark.parametrize(("variant", "dice"), [("no-name", [1, 2, 2]), ("exodus", [])])
    def test_the_group_moves_one_way_as_a_body(self, group, variant, dice):
        s = group(variant, dice=dice, range=20)
        s.do("lead", at=(20, 18))
        assert [s[name].at for name in ("Abe", "Cal", "Dan")] == [(15, 18), (13, 20), (13, 16)]

    def test_the_leader_may_act_alone(self, group):
        s = group(dice=[1, 2, 2], range=20)
        s.do("move", at=(20, 18))
        assert (s["Cal"].at, actors(s)) == ((8, 20), ["Abe"])

    def test_nobody_moves_if_the_leader_trips(self, group):
        s = group(dice=[1, 1, 1])
        s.do("lead", at=(10, 30))
        assert s["Cal"].at == (8, 20)

    @pytest.mark.parametrize("condition", [DEAD, KNOCKED_OUT, BROKEN])
    def test_it_dissolves_when_the_leader_is_down_or_broken(self, group, condition):
        s = group(drop=["no-name-nerve"])
        s.game.impose(s.attacker, condition, because=None)
        assert s["Cal"].actor
        assert s["Dan"].actor

    def test_a_follower_who_is_knocked_down_drops_out(self, group):
        s = group()
        s.game.impose(s["Cal"], KNOCKED_DOWN, because=None)
        assert actors(s) == ["Abe", "Cal"]
        assert "Following Abe: Dan." in s.view().describe()

    def test_a_rider_keeps_his_own_turns(self, scene):
        assert actors(scene(add=["leaders", "mounted"], others=[CAL | {"mounted": True}])) == ["Abe", "Cal"]

    def test_under_deployment_by_the_deck_the_group_is_placed_with_its_leader(self, group):
        s = group(options={"fate-deck": {"deploy": True}}, cards=["Abe"])
        assert not s["Cal"].present
        s.step()
        assert s.game.space.distance(s["Cal"], s.attacker) < 3

    def test_at_a_real_table_each_is_told_how_far_to_go(self, group):
        s = group(scenario={"table": None}, dice=[1, 2, 2])
        s.do("lead")
        assert 'Cal follows up to 5".' in s.text

    def test_a_bot_would_rather_bring_the_group(self, group):
        s = group(range=30)
        assert s.view().worth(s.offer("lead")) > s.view().worth(s.offer("move"))

    @pytest.mark.parametrize(
        ("leader", "cause"), [("Abee", "Abee.*Abe"), ("Bart", "Bart"), ("Cal", "Cal follows Abe, so cannot")]
    )
    def test_a_leader_must_be_of_the_side_and_follow_nobody(self, group, leader, cause):
        with pytest.raises(InputError, match=cause):
            group(others=[CAL, DAN | {"leader": leader}])


@pytest.mark.rule("LE-2")
@pytest.mark.parametrize(
    ("boss", "inches", "conditions", "steps"),
    [
        ("bossman", 6, [], 3),
        ("warleader", 6, [], 3),
        ("bossman", 6.1, [], 1),
        ("bossman", 6, [BROKEN], -3),
        ("bossman", 6, [BROKEN, FLED], -3),
        ("bossman", 6, [KNOCKED_OUT], 0),
        ("bossman", 6, [DEAD], 0),
    ],
)
def test_a_boss_sways_the_morale_of_his_friends(group, boss, inches, conditions, steps):
    s = group(attacker=boss, others=[{"name": "Cal", "side": "Law", "at": [10, 18 + inches]}])
    s.attacker.conditions += conditions
    assert [s.game.prepare("morale", s[name]).steps for name in ("Cal", "Abe", "Bart")] == [steps, 0, 0]


@pytest.mark.rule("LE-2")
def test_a_bossman_who_is_rolled_counts(scene):
    cal = {"name": "Cal", "side": "Law", "at": [10, 20]}
    s = scene(add=["leaders", "skills"], attacker="roll_skills=1", others=[cal], cards=["bossman"])
    assert s.game.prepare("morale", s["Cal"]).steps == 3
