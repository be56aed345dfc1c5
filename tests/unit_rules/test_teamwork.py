import pytest

from sixgun.core import TurnStarted

pytestmark = pytest.mark.rule("UN-14")


@pytest.fixture
def team(scene):
    def make(variant, tag="boss", gap=8, cal=None, more=(), **keys):
        follower = {"name": "Cal", "side": "Law", "at": [10, 18 + gap], "traits": ["teamwork"], **(cal or {})}
        return scene(variant, add=["teamwork"], attacker={"tags": [tag]}, others=[follower, *more], **keys)

    return make


def turns(s):
    return [(event.figure.name, event.free) for event in s.events if isinstance(event, TurnStarted)]


@pytest.mark.parametrize("tag", ["boss", "face"])
def test_it_may_act_at_once_after_a_leader_and_once_a_round(team, any_variant, tag):
    s = team(any_variant, tag)
    s.do("pass")
    s.do("pass")
    assert turns(s) == [("Abe", False), ("Cal", any_variant == "liberty"), ("Abe", False)]


@pytest.mark.parametrize("keys", [{"gap": 8.1}, {"tag": "marshal"}, {"cal": {"side": "Outlaws"}}])
def test_it_follows_only_a_friendly_leader_within_eight_inches(team, any_variant, keys):
    s = team(any_variant, **keys)
    s.do("pass")
    assert turns(s) == [("Abe", False)]


def test_it_does_not_follow_a_free_turn_or_when_it_has_acted(team, any_variant):
    s = team(any_variant)
    s.do("pass", free=True)
    s.do("pass", s["Cal"])
    s.do("pass")
    assert turns(s) == [("Abe", True), ("Cal", False), ("Abe", False)]


def test_it_may_wait(team, any_variant):
    s = team(any_variant, choices=["Wait"])
    s.do("pass")
    assert not s["Cal"].acted


def test_its_fate_deck_card_is_skipped(team):
    s = team("no-name", cards=["Abe", "Cal"])
    s.step(2)
    assert turns(s) == [("Abe", False), ("Cal", False)]


def test_it_draws_its_own_action_card_and_is_not_activated_again(team):
    s = team("exodus", cards=["5", "1", "1", "2"], choices=["Abe"])
    s.step(3)
    assert any("Cal do, with 2 points" in decision.prompt for decision in s.script.asked)
    assert [name for name, _ in turns(s)] == ["Abe", "Cal", "Bart"]
    assert not s.game.state.in_round


def test_a_chain_of_leaders_gives_each_one_turn(team, any_variant):
    dan = {"name": "Dan", "side": "Law", "at": [12, 24], "traits": ["teamwork"], "tags": ["boss"]}
    s = team(any_variant, cal={"tags": ["boss"]}, more=[dan])
    s.attacker.traits.append("teamwork")
    s.do("pass")
    assert sorted(name for name, _ in turns(s)) == ["Abe", "Cal", "Dan"]
