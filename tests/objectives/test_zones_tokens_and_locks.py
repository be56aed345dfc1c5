"""Zones, tokens, locks and escorts."""

import pytest

from sixgun.api import InputError
from sixgun.core import BROKEN, ESCAPED, Severity

pytestmark = pytest.mark.rule("CO-31")

GOLD = "tokens = [{ name = 'Gold', at = [11, 18] }]\n"
CAL = {"name": "Cal", "side": "Law", "at": [10, 22]}


@pytest.mark.parametrize(
    ("shape", "inside"),
    [
        ("rect = [8, 16, 2, 2]", True),
        ("rect = [8, 16, 1.9, 2]", False),
        ("circle = [10, 15, 3]", True),
        ("circle = [8, 16, 2.8]", False),
        ("rect = [8, 16, 4, 4], opens = { round = 2 }", False),
    ],
)
def test_no_shooting_in_a_zone(staged, shape, inside):
    rule = "house_rules = [{ name = 'Peace', forbid = 'shoot', when.zone = 'church' }]"
    play = staged(f"zones = [{{ name = 'Church', {shape} }}]\n{rule}")
    assert ("blaze" not in play.offered()) is inside
    assert "blaze" in play.offered(play.target)


@pytest.mark.parametrize(
    ("opens", "cards"), [("round = 2", ["Joker", "Joker"]), ("turns_each = 1", ["Abe", "Bart"])]
)
def test_a_zone_opens_at_its_time_and_is_then_a_way_out(staged, opens, cards):
    zone = f"zones = [{{ name = 'Train', rect = [8, 16, 4, 4], exit = true, opens.{opens} }}]"
    play = staged(zone, cards=cards, others=[CAL | {"reserve": True}], add=["house-rules"])
    play.step()
    assert "escape" not in play.offered()
    play.step()
    play.do("Leave by the Train")
    assert (play.attacker.conditions, play.attacker.down) == ([ESCAPED], False)


def test_a_zone_moves(staged):
    moves = "moves = [{ when.round = 2, rect = [14, 16, 4, 4] }]"
    play = staged(f"zones = [{{ name = 'Train', rect = [8, 16, 4, 4], exit = true, {moves} }}]")
    assert ("escape" in play.offered(), "escape" in play.offered(play.target)) == (True, False)
    play.script.cards += ["Joker", "Joker"]
    play.step(2)
    assert ("escape" in play.offered(), "escape" in play.offered(play.target)) == (False, True)


def test_reserves_arrive_in_a_zone_after_a_loss(staged):
    text = """
        zones = [{ name = "Road", circle = [30, 30, 2] }]
        house_rules = [{ name = "Help", on = "down", then = { who = "Law", arrive = "Road" } }]
    """
    play = staged(text, others=[CAL | {"reserve": True}])
    play.hit(play.attacker, severity=Severity.DEAD)
    assert (play["Cal"].present, play["Cal"].at) == (True, (30, 30))


def test_a_token_is_picked_up_from_close_by_and_one_at_a_time(staged):
    play = staged(GOLD.replace("at =", "count = 2, at ="))
    assert "pick-up" not in play.offered(play.target)
    play.do("Pick up Gold 2")
    assert "Abe has Gold 2." in play.view("Outlaws").describe()
    assert "pick-up" not in play.offered()


@pytest.mark.parametrize("condition", ["dead", "knocked-out", BROKEN])
def test_a_token_drops_where_its_bearer_falls(staged, condition):
    play = staged("tokens = [{ name = 'Gold', carried_by = 'bart' }]")
    assert play.view().markers == []
    play.game.impose(play.target, condition, because=None)
    assert [(marker.name, marker.at) for marker in play.view().markers] == [("Gold", (15, 18))]


@pytest.mark.parametrize("scenario", [{}, {"table": None}])
def test_a_token_in_reserve_is_off_the_table_until_it_is_given(staged, scenario):
    rule = "house_rules = [{ name = 'Pay', on = 'turn-ended', then.give = 'Gold' }]"
    play = staged(f"tokens = [{{ name = 'Gold', reserve = true }}]\n{rule}", scenario=scenario)
    assert (play.view().markers, "pick-up" in play.offered()) == ([], False)
    play.do("pass")
    assert "Abe has the Gold." in play.view().describe()


def test_a_house_rule_can_make_a_token_heavy(staged):
    rule = "house_rules = [{ name = 'Heavy', roll = 'move', modifier = -1, when.token = 'Gold' }]"
    play = staged(GOLD + rule)
    assert play.game.prepare("move", play.attacker).steps == 0
    play.do("pick-up")
    assert play.game.prepare("move", play.attacker).steps == -1


SAFE = "tokens = [{ name = 'Cash', count = 2 }]\n[[locks]]\nname = 'Safe'\nat = [11, 18]\nholds = 'Cash'\n"


def test_a_safe_opens_on_its_roll(staged):
    play = staged(f"{SAFE}opens_on = 5", dice=[4, 5])
    play.do("unlock")
    assert [marker.name for marker in play.view().markers] == ["Safe"]
    play.do("unlock")
    assert "Abe has Cash 1." in play.view().describe()
    assert [marker.name for marker in play.view().markers] == ["Cash 2"]


def test_a_search_finds_one_thing_at_a_time(staged):
    play = staged(f"{SAFE}opens_on = 1\nsearch = true", dice=[1])
    play.do("Search the Safe")
    assert [marker.name for marker in play.view().markers] == ["Safe"]


def test_a_lock_is_only_for_its_side(staged):
    assert "unlock" not in staged(f"{SAFE}opens_on = 1\nside = 'Outlaws'").offered()


@pytest.mark.parametrize(("x", "freed"), [(32.5, True), (32.6, False)])
def test_a_blast_frees_a_prisoner(staged, plugin, x, freed):
    source = f"""
        @on(TurnEnded)
        def bang(game, event):
            game.emit(Blast(Marker("it", "charge", ({x}, 30))))
    """
    jail = "locks = [{ name = 'Jail', at = [30, 30], blast = 2.5, holds = 'Cal' }]"
    play = staged(jail, others=[CAL], plugins=[plugin("charge", source)])
    assert (play["Cal"].present, play["Cal"].counts) == (False, False)
    play.do("pass")
    assert (play["Cal"].present, play["Cal"].counts) == (freed, freed)


@pytest.mark.parametrize(("y", "moves"), [(21, True), (21.1, False)])
def test_an_escorted_figure_moves_only_with_a_friend_close_by(scene, y, moves):
    play = scene(add=["objectives"], others=[CAL | {"at": [10, y], "escorted": True}])
    assert ("move" in play.offered(play["Cal"])) is moves


def test_at_a_real_table_only_the_zone_that_matters_is_asked_about(staged):
    text = """
        zones = [{ name = "Church" }, { name = "Yard" }]
        house_rules = [{ name = "Calm", roll = "morale", modifier = 1, when.zone = "Church" }]
    """
    play = staged(text, scenario={"table": None}, choices=["Yes"])
    assert play.game.prepare("morale", play.attacker).steps == 1
    assert [decision.prompt for decision in play.script.asked] == ["Is Abe in the Church?"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("zones = [{ name = 'Z' }]", r"zones\['Z'\]: it needs a `rect` or a `circle`"),
        ("zones = [{ name = 'Z', circle = [90, 1, 1] }]", "it lies off the table"),
        ("zones = [{ name = 'Abe', circle = [9, 1, 1] }]", "has this name already"),
        ("zones = [{ name = 'Z', circle = [9, 1, 1], opens.rond = 3 }]", "opens: unknown fact 'rond'"),
        ("tokens = [{ name = 'T', carried_by = 'Brat' }]", "did you mean 'Bart'"),
        ("tokens = [{ name = 'T', at = [1, 1], reserve = true }]", "only one of"),
        ("locks = [{ name = 'L', at = [1, 1] }]", "nothing opens it"),
        (f"{GOLD}objectives = [{{ carry = 'Gould', wins = true }}]", r"objectives\[1\].carry: .*'Gold'"),
        (f"{GOLD}objectives = [{{ cary = 'Gold', wins = true }}]", "did you mean 'carry'"),
        (f"{GOLD}objectives = [{{ carry = 'Gold' }}]", "say what it is worth"),
        (f"{GOLD}objectives = [{{ carry = 'Gold', wins = true }}]", "no zone is a way off the table"),
        (f"{GOLD}objectives = [{{ carry = 'Gold', too = 'Z', wins = true }}]", "did you mean 'to'"),
        ("objectives = [{ put_down = 'Bart', wins = true, secret = true }]", "for one `side`"),
        ("victory = 'most'", "unknown value 'most'"),
    ],
)
def test_a_mistake_is_named(staged, text, message):
    with pytest.raises(InputError, match=message):
        staged(text)
