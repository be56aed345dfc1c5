import pytest

from sixgun.core import DAZED, GunState, Harmed, HitsTaken, Kind, Rolled
from sixgun.plugins.liberty.deck import Hands
from sixgun.plugins.unit_rules.checks import HUNKERED

pytestmark = pytest.mark.rule("UN-12")

PASSES, FAILS = 5, 4
# What makes a free shot hit, under each game: its dice, and its cards.
A_HIT = {"no-name": ([6, 2, 2], []), "liberty": ([], ["9"]), "exodus": ([6], [])}


@pytest.fixture
def quick(scene):
    def make(variant="exodus", **keys):
        options = {"grit": {"everyone": False}}
        return scene(
            variant, add=["grit", "quick-and-dead"], target="quick-and-dead", options=options, **keys
        )

    return make


def shoot(s, **changes):
    offer = s.game.offers(s.attacker, free=True, only=Kind.SHOOT)[0]
    for key, value in changes.items():
        setattr(offer.attack, key, value)
    s.game.act(offer)


def of_type(s, kind):
    return [event for event in s.events if isinstance(event, kind)]


def test_a_figure_that_cannot_move_does_not_dive_aside(quick):
    s = quick(dice=[1])
    s.target.cannot["move"] = "NN-42"
    shoot(s)
    assert not s.script.asked


def test_a_passed_check_ignores_the_hits_and_hunkers(quick, any_variant):
    dice, cards = A_HIT[any_variant]
    s = quick(any_variant, dice=[PASSES, *dice])
    s.script.cards += cards
    if any_variant == "liberty":
        s.game.part(Hands).hands["Outlaws"].clear()
    shoot(s)
    assert [hit.stopped for hit in of_type(s, HitsTaken)[0].hits] == ["UN-12"]
    assert (s.target.conditions, of_type(s, Harmed)) == ([HUNKERED], [])
    assert of_type(s, Rolled)[0].roll.name == "quick"
    assert "Hunkered" not in s.text
    assert (s.game.state.actions, s.target.acted) == (1, False)


def test_a_failed_check_leaves_it_to_be_hit(quick):
    s = quick(dice=[FAILS, 6])
    shoot(s)
    assert s.target.down


def test_the_next_action_hits_it_though_it_is_hunkered(quick):
    s = quick(dice=[PASSES, 10, 6, 7])
    shoot(s)
    shoot(s)
    assert not s.target.down
    shoot(s)
    assert s.target.down


def test_it_covers_every_attack_of_one_action(quick):
    s = quick(dice=[PASSES, 10, 10])
    offer = s.offer("shoot")
    offer.perform = lambda game, offer: [game.attack(offer.attack) for _ in range(2)]
    s.game.act(offer)
    assert not s.target.down


def test_it_works_against_a_blow(quick):
    s = quick(attacker="knife", range=0.9, dice=[PASSES, 10, 10])
    s.do("fight")
    assert not s.target.down


def test_a_failed_try_uses_up_the_round_s_chance(quick):
    s = quick(dice=[FAILS, 2, 2, PASSES, 2])
    shoot(s)
    shoot(s)
    s.game.end_round()
    s.step()
    shoot(s)
    assert s.target.conditions == [HUNKERED]


def test_it_may_save_its_chance_for_a_later_attack(quick):
    s = quick(choices=["decline"], dice=[2, PASSES, 2])
    shoot(s)
    shoot(s)
    assert s.target.conditions == [HUNKERED]


@pytest.mark.parametrize(
    ("conditions", "tags"), [([HUNKERED], ()), ([DAZED], ()), ([], ("template",)), ([], ("further",))]
)
def test_there_are_attacks_that_it_cannot_dodge(quick, conditions, tags):
    s = quick(dice=[9])
    s.target.conditions += conditions
    shoot(s, tags=tags)
    assert s.target.down


@pytest.mark.parametrize("gun", ["shotgun", "sawn-off"])
def test_a_shotgun_cannot_be_dodged(quick, any_variant, gun):
    s = quick(
        any_variant, attacker={"weapons": [gun]}, scenario={"weapons": {"sawn-off": {"like": "shotgun"}}}
    )
    s.script.dice += [2] * 20
    shoot(s)
    s.script.dice.clear()
    rolled = [event.roll.name for event in of_type(s, Rolled)]
    assert (rolled[0], "quick" in rolled) == ("shoot", False)


def test_a_shotgun_s_butt_can_be_dodged(quick):
    s = quick(attacker="shotgun", range=0.9, dice=[PASSES, 10])
    s.do("with the shotgun")
    assert s.target.conditions == [HUNKERED]


@pytest.mark.rule("LI-21", "LI-22")
@pytest.mark.parametrize("variant", ["liberty", "liberty-2013"])
@pytest.mark.parametrize(("kind", "inches"), [(Kind.SHOOT, 5), (Kind.FIGHT, 0.9)])
def test_a_figure_that_has_dodged_gives_up_no_card(quick, variant, kind, inches):
    s = quick(variant, range=inches, dice=[PASSES])
    hands = s.game.part(Hands)
    hands.hands["Outlaws"][:] = ["2H red"]
    s.script.cards.append("9")
    s.game.act(s.game.offers(s.attacker, free=True, only=kind)[0])
    assert (hands.hands["Outlaws"], s.target.wounds) == (["2H red"], [])


@pytest.mark.rule("NN-30")
def test_a_figure_that_has_dodged_a_blow_does_not_fight_back(quick):
    s = quick("no-name", attacker="knife", range=0.9, dice=[PASSES, 2, 2, 2])
    s.game.act(s.game.offers(s.attacker, only=Kind.FIGHT)[0])
    assert (s.game.state.rolled, s.attacker.conditions) == (4, [])


@pytest.mark.rule("MO-7")
def test_a_shot_that_a_rider_has_dodged_does_not_strike_his_horse(scene):
    s = scene(add=["mounted", "quick-and-dead"], target="quick-and-dead mounted=true", dice=[PASSES, 6, 2, 2])
    shoot(s)
    assert [hit.stopped for hit in of_type(s, HitsTaken)[0].hits] == ["UN-12"]


def test_the_attacker_still_spends_his_shot(quick):
    s = quick("no-name", dice=[PASSES, 6, 6, 2, 2, 1, 1])
    s.do("blaze")
    assert (s.attacker.weapons[0].state, s.target.wounds) == (GunState.EMPTY, [])
    assert s.text.count("finds only the place") == 1


def test_a_dodge_stops_a_hit_that_is_held_until_the_action_is_over(quick):
    s = quick(dice=[PASSES, 6])
    with s.game.together():
        shoot(s)
    assert "finds only the place where Bart stood" in s.text
    assert not of_type(s, Harmed)


def test_a_friend_s_attack_cannot_be_dodged(quick):
    s = quick(others=[{"name": "Cal", "side": "Outlaws", "at": [15, 23], "words": "pistol"}], dice=[9, 10])
    s.game.act(s.game.offers(s["Cal"], free=True, only=Kind.SHOOT, targets=[s.target])[0])
    assert s.target.down


def test_a_figure_without_the_trait_is_not_asked(quick):
    s = quick(dice=[2])
    s.target.traits.clear()
    shoot(s)
    assert s.script.asked == []


def test_a_dodge_outlasts_a_reaction_in_the_middle_of_the_action(quick):
    s = quick(dice=[PASSES, 10, 10])

    def shoot_twice(game, offer):
        game.attack(offer.attack)
        game.free_turn(s.target)
        game.attack(offer.attack)

    offer = s.offer("shoot")
    offer.perform = shoot_twice
    s.game.act(offer)
    assert [event.hits[0].stopped for event in of_type(s, HitsTaken)] == ["UN-12", "UN-12"]


def test_a_dodge_is_no_help_against_a_hit_from_no_attack(quick):
    s = quick(dice=[PASSES, 2])
    s.game.attack(s.offer("shoot").attack)
    s.hit()
    assert s.target.down


def test_the_dodge_is_offered_after_other_rules_have_changed_the_attack(scene, plugin):
    source = """
        @hookimpl
        def adjust_attack(attack):
            attack.tags += ("template",)
        """
    add = ["quick-and-dead", "buckshot"]
    s = scene(add=add, plugins=[plugin("buckshot", source)], target="quick-and-dead", dice=[2, 2, 2])
    shoot(s)
    assert s.script.asked == []
