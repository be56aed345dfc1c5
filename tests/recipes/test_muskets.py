"""Acting as a charge begins, and the club's rules for muskets that need it."""

import pytest

from sixgun.core import DUCKED, GunState

from .shipped import rules_of

MUSKETS = rules_of("muskets")
NO_SAVES = "[[house_rules]]\nname = 'No saves'\nskip = 'save'"
CONTACT = (14.1, 18)
"""A point at which Abe touches Bart."""


@pytest.fixture
def charge(house):
    """Abe moves to a point, under the rules for muskets. Dice and cards are high; a shot's show `shot`."""

    def play(at=CONTACT, shot=6, prepare=None, add=(), **keys):
        s = house(MUSKETS + NO_SAVES, add=["one-wound", *add], drop=["no-name-nerve"], **keys)

        def throw(request):
            return (
                min(shot, request.sides) if request.why.startswith("shoot") else request.sides,
            ) * request.dice

        s.game.chance.throw = throw
        s.game.chance.draw = lambda request: max(request.cards, key=lambda card: card.startswith("KS"))
        if prepare:
            prepare(s)
        s.do("move", at=at, free=True)
        s.shots = [e.attack.situation.range for e in s.events if e.type == "attack"]
        return s

    return play


@pytest.mark.parametrize("activation", ["fate-deck", "liberty-cards", "action-deck"])
@pytest.mark.parametrize("attack", ["no-name-shooting", "liberty-combat", "aim-checks"])
def test_a_shot_that_puts_the_charger_down_stops_him_where_he_stands(charge, activation, attack):
    s = charge((12.1, 18), shot=10, add=[activation, attack], range=3, choices=["at Abe"])
    assert (s.shots, s.attacker.down, s.attacker.at) == ([3], True, (10, 18))


def test_a_charger_who_is_missed_comes_on_and_the_gun_is_empty(charge):
    s = charge(shot=2, choices=["deliberate"])
    assert (s.shots, s.attacker.at, s.target.weapons[0].state) == ([5], CONTACT, GunState.EMPTY)
    assert "House rule: Closing fire." in s.text


def test_an_empty_gun_does_not_fire(charge):
    s = charge(prepare=lambda s: setattr(s.target.weapons[0], "state", GunState.EMPTY))
    assert (s.shots, s.attacker.at, s.game.tally["Closing fire"]) == ([], CONTACT, 0)


def test_a_move_that_ends_short_of_contact_is_no_charge(charge):
    assert "charge" not in [event.type for event in charge((13.9, 18)).events]


def test_a_charger_from_out_of_sight_is_shot_as_he_comes_into_view(charge):
    s = charge(terrain=[{"kind": "tree", "circle": [12, 18, 0.6]}], choices=["deliberate"])
    assert s.attacker.down
    assert 1 < s.shots[0] < 5


def test_a_rider_charges_too(house):
    s = house(
        MUSKETS,
        add=["mounted", "one-wound"],
        drop=["no-name-nerve"],
        attacker="pistol mounted=true",
        choices=["Trample", "deliberate"],
        range=8,
    )
    s.game.chance.throw = lambda request: (6,) * request.dice
    s.do("ride", at=(30, 18))
    assert [event.target for event in s.events if event.type == "charge"] == [s.target]
    assert not s.target.conditions


def test_a_real_table_is_asked_whom_a_move_reaches(charge):
    s = charge(None, scenario={"table": None}, choices=["Nobody", "Bart", 5, "In the open", "deliberate"])
    assert (s.shots, s.attacker.down) == ([5], True)


def test_a_real_table_is_not_asked_unless_a_rule_waits_for_a_charge(rule):
    s = rule("forbid = 'aim'", scenario={"table": None}, dice=[1, 1, 1])
    s.do("move")
    assert not [each for each in s.script.asked if "move into contact" in each.prompt]


def test_shaken_in_place_of_ducked(house):
    s = house(MUSKETS)
    s.game.impose(s.target, DUCKED, because=None)
    assert s.target.conditions == ["shaken"]


def test_a_gun_has_one_shot_and_must_then_be_reloaded(house):
    s = house(MUSKETS, dice=[2, 2, 2])
    assert "blaze" not in s.offered()
    s.do("deliberate")
    assert ("deliberate" in s.offered(), "reload" in s.offered()) == (False, True)
