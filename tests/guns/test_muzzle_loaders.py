import pytest

from sixgun.core import AttackEnded, GunState, Harmed, hookspecs

pytestmark = pytest.mark.rule("ML-1")

MISS = [2, 2]


@pytest.fixture
def musket(scene):
    def make(variant=None, *, add=(), **more):
        return scene(variant, add=["muzzle-loaders", *add], attacker="muzzle-loader", **more)

    return make


def test_its_ball_has_power_two(musket):
    s = musket(dice=[6, 2, 1, 1])
    s.do("deliberate")
    assert [e.harm.hit.power for e in s.events if isinstance(e, Harmed)] == [2]


@pytest.mark.parametrize(
    ("attack", "action", "dice"),
    [("no-name-shooting", "deliberate", MISS), ("liberty-combat", "shoot", []), ("aim-checks", "shoot", [2])],
)
def test_one_shot_empties_it_under_any_attack_rules(musket, attack, action, dice):
    s = musket(add=[attack, "one-wound"], dice=dice)
    s.do(action, free=True)
    assert [e for e in s.events if isinstance(e, AttackEnded)]
    assert s.attacker.weapons[0].state is GunState.EMPTY
    assert not {action, "reload"} & {*s.offered()}


def test_a_shot_that_is_never_taken_burns_no_powder(musket):
    s = musket(terrain=[{"kind": "scrub", "rect": [12, 16, 1, 4]}], dice=[1])
    s.do("deliberate")
    assert s.attacker.weapons[0].state is GunState.READY


def test_the_reload_card_stays_up_until_the_joker(musket):
    s = musket(dice=MISS, cards=["Reload", "Joker", "action card"])
    s.do("deliberate")
    s.step()
    assert "reload" in s.offered()
    s.step(2)
    assert "reload" not in s.offered()
    assert s.game.state.turn_deck.cards.count("the Reload card") == 1


@pytest.mark.parametrize(("die", "up"), [(3, False), (4, True)])
def test_with_no_turn_deck_it_is_up_on_four_or_more(musket, die, up):
    s = musket(add=["action-deck"], dice=[die, *MISS])
    s.do("deliberate")
    assert ("reload" in s.offered()) is up


def test_other_guns_need_no_card(musket):
    s = musket()
    s.target.weapons[0].state = GunState.EMPTY
    assert "reload" in s.offered(s.target)


def test_clearing_a_jam_does_not_load_it(musket):
    s = musket(dice=[1, 1, 2, 6])
    s.do("blaze")
    s.do("fix-gun")
    assert s.attacker.weapons[0].state is GunState.EMPTY


def test_its_cards_are_printed(musket):
    game = musket(target="muzzle-loader").game
    found = {c.title: c.copies for each in game.hooks.each(hookspecs.components, game) for c in each}
    assert (found["Reload"], found["Fired"]) == (1, 2)
