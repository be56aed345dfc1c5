"""What the tactician does under each order. Abe is at (10, 18), with a good shot at Bart, 5" to the east."""

import pytest

from sixgun.bots import Tactician
from sixgun.core import BROKEN, DEAD, Decision, Kind, Option, Where

PROVIDERS = pytest.mark.parametrize("variant", ["no-name", "liberty"])
CAL = {"name": "Cal", "side": "Law", "at": [10, 4]}


def test_with_no_orders_he_shoots(field):
    assert field("").plan().kind is Kind.SHOOT


@pytest.mark.rule("OR-2")
@PROVIDERS
@pytest.mark.parametrize(("place", "north"), [('"Well"', True), ("[10, 33]", True), ('"Cal"', False)])
def test_go_to_comes_before_a_good_shot(order, variant, place, north):
    point = order(f"go_to = {place}", variant, others=[CAL]).plan().point
    assert point[1] > 22 if north else point[1] < 14


@pytest.mark.rule("OR-2")
def test_one_who_has_arrived_stays_and_shoots(order):
    assert order("go_to = [10, 18]").plan().kind is Kind.SHOOT


@pytest.mark.rule("OR-2")
@pytest.mark.parametrize(
    ("thing", "action"),
    [
        ('tokens = [{ name = "It", at = [10, 19], count = 2 }]', "pick-up"),
        ('zones = [{ name = "It", circle = [10, 18, 2], exit = true }]', "escape"),
    ],
)
def test_go_to_uses_what_is_there(field, thing, action):
    assert field(f"{thing}\n[[orders]]\nwho = 'Abe'\ngo_to = 'It'").plan().name == action


@pytest.mark.rule("OR-2")
def test_go_to_the_enemy_gives_up_a_poor_shot_but_not_a_good_one(order):
    keys = {"attacker": "shootist rifle"}
    assert order('go_to = "enemy"', range=35, **keys).plan().point[0] > 15
    assert order('go_to = "enemy"', range=3, **keys).plan().kind is Kind.SHOOT


@pytest.mark.rule("OR-3")
@PROVIDERS
def test_hold_forgoes_the_advance(field, order, variant):
    assert field("", variant, range=36).plan().kind is Kind.MOVE
    assert order("hold = true", variant, range=36).plan().kind is not Kind.MOVE


@pytest.mark.rule("OR-3")
def test_hold_goes_to_its_zone_and_does_not_leave_even_by_an_exit(field, order):
    assert order('hold = "Well"', range=36).plan().point[1] > 24
    gate = "zones = [{ name = 'Gate', circle = [10, 18, 2], exit = true }]"
    offer = field(f"{gate}\n[[orders]]\nwho = 'Abe'\nhold = 'Gate'", range=36).plan()
    assert offer.name != "escape"
    assert offer.point is None or (offer.point[0] - 10) ** 2 + (offer.point[1] - 18) ** 2 <= 4.1


@pytest.mark.rule("OR-4")
def test_escort_follows_until_its_charge_falls_and_then_the_next_order_applies(field):
    text = "[[orders]]\nwho = 'Law'\ngo_to = [10, 33]\n[[orders]]\nwho = 'Abe'\nescort = 'Cal'"
    s = field(text, others=[CAL])
    assert s.plan().point[1] < 14
    s["Cal"].conditions.append(DEAD)
    assert s.plan().point[1] > 22


@pytest.mark.rule("OR-5")
@PROVIDERS
def test_flee_opens_the_range(order, variant):
    x, y = order("flee = true", variant).plan().point
    assert (x - 15) ** 2 + (y - 18) ** 2 > 10**2


@pytest.mark.rule("OR-6")
@PROVIDERS
def test_shoot_takes_the_nearest_in_sight_over_an_easier_target(field, order, variant):
    keys = {
        "terrain": [{"kind": "wall", "line": [[14.4, 17], [14.4, 19]]}],
        "others": [
            {"name": "Dan", "side": "Outlaws", "at": [14.5, 21.5], "facing": "north", "words": "pistol"}
        ],
    }
    assert field("[[orders]]\nwho = 'Law'\nhold = true", variant, **keys).plan().attack.target.name == "Dan"
    assert order('hold = true\nshoot = "nearest"', variant, **keys).plan().attack.target.name == "Bart"


@pytest.mark.rule("OR-7")
@PROVIDERS
def test_hold_fire_neither_shoots_nor_throws_but_fights(order, variant):
    s = order("hold_fire = true", variant, attacker="pistol dynamite=2", range=8, add=["dynamite"])
    assert s.plan().name in ("move", "reposition", "pass")
    assert order("hold_fire = true", variant, range=0.9).plan().kind is Kind.FIGHT


@pytest.mark.rule("OR-1")
def test_an_order_with_a_when_comes_first_while_it_holds(order):
    s = order("go_to = 'Well'\n[[orders]]\nwho = 'all'\nwhen = { round = '2+' }\nflee = true")
    assert s.goals() == ["the Well"]
    s.game.state.round = 2
    assert s.goals() == ["safety"]


@pytest.mark.rule("OR-1")
def test_a_broken_figure_and_an_order_that_is_switched_off_are_free(order):
    s = order("name = 'Ours'\ngo_to = 'Well'")
    s.game.state.switched_off.append("Ours")
    assert s.goals() == []
    s.game.state.switched_off.clear()
    s.attacker.conditions.append(BROKEN)
    assert s.goals() == []


@pytest.mark.rule("OR-1")
def test_a_person_is_offered_everything(field, order):
    assert order("hold = true\nhold_fire = true").offered() == field("").offered()


@pytest.mark.rule("OR-1")
@pytest.mark.parametrize("hidden", [True, False])
def test_a_when_does_not_count_hidden_figures(order, hidden):
    dan = {"name": "Dan", "side": "Outlaws", "at": [40, 30], "hidden": hidden}
    keys = {"others": [dan], "add": ["hiding"], "terrain": [{"kind": "woods", "rect": [37, 27, 6, 6]}]}
    s = order("go_to = 'Well'\nwhen = { standing = { side = 'Outlaws', at_least = 2 } }", **keys)
    assert s.game.concealed(s["Dan"], "Law") is hidden
    assert s.goals() == ["the Well"] * (not hidden)


@pytest.mark.rule("OR-1")
@pytest.mark.parametrize("secret", [True, False])
def test_a_when_does_not_read_another_sides_secret_counter(order, secret):
    s = order(f"""go_to = 'Well'
        when = {{ standing = {{ side = 'Outlaws', counter = {{ plot = 1 }} }} }}
        [counters.plot]
        on = 'side'
        secret = {str(secret).lower()}
        [[house_rules]]
        name = 'Plotting'
        on = 'round-started'
        then = {{ who = 'Bart', add = {{ plot = 1 }} }}""")
    assert s.goals() == ["the Well"] * (not secret)


@pytest.mark.parametrize("key", ["when", "unless"])
def test_a_real_table_is_not_asked_while_a_bot_thinks(order, key):
    s = order(f"hold = true\n{key} = {{ zone = 'Well' }}", scenario={"table": None})
    (move,) = [o for o in s.game.offers(s.attacker, only=Kind.MOVE) if o.name == "move"]
    asked = len(s.script.asked)
    assert s.view().worth(move) == 0
    assert len(s.script.asked) == asked
    assert "does not know where figures stand" in s.setup.notes[0]


def test_an_order_is_counted_when_a_figure_acts_under_it(order):
    s = order("hold = true")
    s.do("pass", s.target)
    s.do("pass")
    assert [s.game.tally[rule] for rule in ("Orders for Law", "OR-1", "OR-2", "OR-3")] == [1, 1, 0, 1]


def led(field, orders):
    """A scene in which Cal follows Abe, far from Bart."""
    cal = {"name": "Cal", "side": "Law", "at": [8, 18], "leader": "Abe"}
    well = 'zones = [{ name = "Well", circle = [10, 30, 2] }]'
    return field(f"{well}\norders = [{orders}]", others=[cal], add=["leaders"], range=36)


@pytest.mark.rule("OR-1")
@pytest.mark.parametrize(
    ("orders", "together"),
    [
        ("{ who = 'Cal', hold = true }", False),
        ("{ who = 'Cal', go_to = 'Well' }, { who = 'Abe', go_to = [10, 2] }", False),
        ("{ who = 'Cal', escort = 'Abe' }, { who = 'Abe', go_to = 'Well' }", True),
        ("{ who = 'Law', go_to = 'Well' }", True),
    ],
)
def test_a_leader_does_not_move_his_group_against_a_followers_order(field, orders, together):
    assert (led(field, orders).plan().name == "lead") is together


@pytest.mark.rule("OR-1")
def test_a_leader_with_no_order_takes_a_follower_toward_the_followers_place(field):
    offer = led(field, "{ who = 'Cal', go_to = 'Well' }").plan()
    assert offer.name == "lead"
    assert offer.point[1] > 22


@pytest.mark.rule("OR-2")
def test_a_rider_who_faces_away_from_his_place_does_not_gallop_on(order):
    rider = {"words": "pistol", "mounted": True, "facing": "south"}
    assert order("go_to = 'Well'", attacker=rider, add=["mounted"], range=36).plan().name == "wheel"


def test_a_bot_that_must_step_and_has_nowhere_useful_to_go_gives_a_point(field):
    s = field("")
    step = Option("step", "Step", figure=s.attacker, where=Where(reach=0.01, allows=lambda _: False))
    assert Tactician(0).decide(s.view(), Decision("Law", "", [step])).point == s.attacker.at
