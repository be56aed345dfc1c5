"""Tables that read a figure's own roll."""

import pytest

from sixgun.core import Attacked, GunState, InputError, Kind, Severity, Wound

BEST = [(face, face) for face in range(1, 7)]
HITS = [(0, 0), (1, 1), ('"2+"', 2)]
TOTAL = [(total, total) for total in range(1, 25)]
ROWS = {"best": BEST, "hits": HITS, "total": TOTAL}


def table(read="best", keys='roll = "shoot"\nrange = 5', name="score"):
    """A table whose every row scores as many points as its result, plus 100."""
    cells = ", ".join(f"{{ roll = {roll}, then = {{ points = {100 + n} }} }}" for roll, n in ROWS[read])
    return f'[tables.{name}]\n{keys}\nread = "{read}"\nrows = [{cells}]\n'


def action(tables='"score"', keys=""):
    return f'[[actions]]\nname = "Try"\n{keys}\nthen = {{ table = {tables} }}\n'


def result(s):
    """Take the action, and return what was looked up, or None."""
    s.do("try", free=True)
    points = s.game.state.points.get("Law")
    return points and points - 100


def test_the_best_die_of_the_provider_s_own_pool_is_looked_up(house):
    s = house(action() + table(), attacker="shootist pistol", dice=[2, 5, 1, 3])
    assert result(s) == 5
    assert "4 dice (close 3, Shootist +1): 2 5 1 3." in s.text
    assert "A miss" not in s.text


def test_wounds_add_ons_and_house_rules_all_count(house):
    ours = '[[house_rules]]\nname = "Steady"\nroll = "shoot"\nmodifier = 4\nwhen = { range = { over = 6 } }\n'
    s = house(ours + action() + table(keys='roll = "shoot"\nrange = 9'), add=["darkness"], dice=[1, 2, 3, 4])
    s.attacker.wounds.append(Wound(Severity.LIGHT, "right arm"))
    assert result(s) == 4  # 2 at medium range, -1 for the wound, -1 in the dark, +4


def test_an_aimed_reading_has_the_aim_dice(house):
    s = house(action() + table(keys='roll = "shoot"\nrange = 5\nfire = "aimed"'), dice=[1] * 6 + [4])
    assert result(s) == 4


def test_rapid_fire_can_score_several_hits(house):
    rapid = table("hits", 'roll = "shoot"\nrange = 5\nfire = "rapid"')
    s = house(action() + rapid, dice=[6, 6, 1, 1, 1, 2])
    assert result(s) == 2
    assert s.attacker.weapons[0].state is GunState.READY


def test_a_class_that_can_only_blaze_away_makes_a_plain_shot_like_any_other(house):
    assert result(house(action() + table("hits"), attacker="citizen pistol", dice=[6, 6])) == 1


def test_with_no_range_it_is_as_if_at_the_target_and_has_the_aim_taken_at_him(house):
    s = house(action(keys="target = true") + table("hits", 'roll = "shoot"'), range=8, dice=[6] * 6)
    s.do("aim")
    assert result(s) == 1
    assert (s.target.wounds, s.target.conditions) == ([], [])


def test_a_lucky_shot_is_read_by_its_worst_die(house):
    assert result(house(action() + table(keys='roll = "shoot"\nrange = 20'), dice=[6, 2, 5])) == 2


def test_the_dice_are_read_after_a_reroll(house):
    again = '[[house_rules]]\nname = "Again"\nroll = "shoot"\nreroll = "failed"\n'
    assert result(house(again + action() + table(), dice=[5, 5, 5, 1, 3, 2])) == 3


@pytest.mark.parametrize("gun", ["shotgun", "muzzle-loader"])
def test_it_uses_no_ammunition_and_never_fumbles(house, gun):
    keys = {"add": ["fumbles", "muzzle-loaders"], "options": {"no-name-shooting": {"ammo": "all"}}}
    s = house(action() + table(), attacker=gun, dice=[1] * 9, **keys)
    assert result(s) == 1
    assert s.attacker.weapons[0].state is GunState.READY
    assert "fumble" not in s.text
    s.script.dice = []


def test_an_empty_gun_makes_no_roll(house):
    s = house(action().replace("{ table", '{ who = "Abe", table') + table())
    s.attacker.weapons[0].state = GunState.EMPTY
    assert result(s) is None
    assert "But Abe cannot make the roll." in s.text


@pytest.mark.parametrize(
    ("then", "offered"),
    [
        ('{ table = "score" }', False),
        ('[{ points = 1 }, { table = "score" }]', False),
        ('[{ gun = "ready" }, { table = "score" }]', True),
        ('{ table = ["score", "luck"] }', True),
    ],
)
def test_an_action_is_not_offered_if_its_reading_cannot_be_made(house, then, offered):
    luck = '[tables.luck]\ndie = "d6"\nrows = [{ roll = "1-6", say = "Lucky" }]\n'
    s = house(f'[[actions]]\nname = "Try"\nkind = "shoot"\nthen = {then}\n' + table() + luck)
    assert "try" in [offer.name for offer in s.game.offers(s.attacker)]
    s.attacker.weapons[0].state = GunState.EMPTY
    assert ("try" in [offer.name for offer in s.game.offers(s.attacker)]) is offered


def test_an_action_is_not_offered_if_no_table_takes_the_figure_s_gun(house):
    s = house(action() + table(keys='roll = "shoot"\nrange = 5\nwhen = { weapon = "rifle" }'))
    assert "try" not in [offer.name for offer in s.game.offers(s.attacker)]


def test_nobody_is_struck_or_alarmed_and_a_truce_is_no_bar(house):
    truce = '[[house_rules]]\nname = "Truce"\nforbid = "shoot"\n'
    s = house(truce + action() + table("hits"), attacker="shotgun", range=2, dice=[6] * 4)
    assert result(s) == 1
    assert not s.game.state.first_shot
    assert not any(isinstance(event, Attacked) for event in s.events)
    assert (s.target.wounds, s.target.conditions) == ([], [])


def test_a_figure_with_two_guns_chooses(house):
    s = house(action() + table(), attacker="pistol rifle", dice=[3, 2], choices=["rifle"])
    assert result(s) == 3


@pytest.mark.parametrize(
    ("variant", "read", "roll", "chance", "expected"),
    [
        ("no-name", "hits", "fight", {"dice": [6, 6, 1]}, 2),
        ("no-name", "best", "fight", {"dice": [4, 2, 1]}, 4),
        ("exodus", "hits", "shoot", {"dice": [10]}, 1),
        ("exodus", "hits", "fight", {"dice": [1]}, 0),
        ("no-name", "total", "move", {"dice": [1, 1, 1]}, 3),
    ],
)
def test_each_roll_is_read_and_has_no_consequences(house, variant, read, roll, chance, expected):
    keys = f'roll = "{roll}"' + "\nrange = 5" * (roll == "shoot")
    s = house(action() + table(read, keys), variant, **chance)
    assert result(s) == expected
    assert (s.attacker.conditions, s.attacker.at) == ([], (10, 18))
    assert "mark" not in s.text


def test_under_checks_the_total_is_the_die_with_its_modifiers(house):
    s = house(action() + table("total"), "exodus", attacker="pistol aim=4", dice=[7])
    assert result(s) == 11


@pytest.mark.parametrize(("read", "expected"), [("total", 11), ("hits", 1)])
def test_under_liberty_a_card_off_the_deck_is_read_and_nobody_saves(house, read, expected):
    ours = '[[house_rules]]\nname = "Steady"\nroll = "shoot"\nmodifier = 2\n'
    s = house(ours + action() + table(read), "liberty")
    s.script.cards = ["2", "9"]  # the first pays for the action
    assert result(s) == expected
    assert "mark" not in s.text


@pytest.mark.parametrize("variant", ["liberty", "liberty-2013"])
@pytest.mark.parametrize(("card", "hits"), [("7", 0), ("8", 1)])
def test_under_liberty_a_shot_that_nobody_answers_hits_on_an_eight(house, variant, card, hits):
    s = house(action() + table("hits"), variant)
    s.script.cards = ["2", card]
    assert result(s) == hits


def test_a_hopeless_shot_is_read_all_the_same(house):
    lucky = {"no-name-shooting": {"lucky_sixes": 4}}
    s = house(action() + table("hits", 'roll = "shoot"\nrange = 20'), options=lucky, dice=[6, 6, 6])
    assert result(s) == 0


def test_a_class_that_cannot_aim_gains_nothing_by_an_aimed_reading(house):
    aimed = table(keys='roll = "shoot"\nrange = 5\nfire = "aimed"')
    assert result(house(action() + aimed, attacker="citizen pistol", dice=[2, 4])) == 4


def test_a_quiet_rule_s_dice_are_not_narrated(house):
    s = house(action(keys="quiet = true") + table(), dice=[2, 5, 1])
    assert result(s) == 5
    assert "2 5 1" not in s.text


def test_a_real_table_is_asked_nothing_about_the_mark(house):
    s = house(action() + table(), attacker="shotgun", scenario={"table": None}, dice=[1, 2, 3, 6])
    offer = s.game.offers(s.attacker, only=Kind.OTHER, targets=[])
    s.script.asked.clear()
    s.game.perform(next(each for each in offer if each.name == "try"))
    assert (s.game.state.points, s.script.asked) == ({"Law": 106}, [])


def test_a_secret_rule_s_dice_are_kept_from_the_other_side(house):
    s = house(action(keys='secret = "Law"') + table(), dice=[2, 5, 1])
    assert result(s) == 5
    assert "2 5 1" in s.seen_by("Law")
    assert "2 5 1" not in s.seen_by("Outlaws")


D20 = """
MANIFEST = Manifest(name="d20", summary="A d20.", slot=Slot.ATTACK, needs=("common",))

@hookimpl
def offers(game, turn):
    for target, where in turn.targets:
        attack = Attack(turn.figure, target, turn.figure.weapons[0], Kind.SHOOT, where)
        yield Offer("shoot", "Shoot", figure=turn.figure, kind=Kind.SHOOT, attack=attack)

@hookimpl
def resolve_attack(game, attack):
    far = Modifier("range", -int(game.space.distance(attack.attacker, attack.target)))
    roll = game.prepare("shoot", attack.attacker, far, attack=attack)
    return [Hit(attack.target)] * (game.throw(roll, 1, 20)[0] + roll.steps > 10)
"""


@pytest.mark.parametrize(("read", "expected"), [("total", 12), ("hits", 1)])
def test_a_stranger_s_provider_is_read_too(house, plugin, read, expected):
    s = house(action() + table(read), plugins=[plugin("d20", D20)], add=["d20"], dice=[17])
    assert result(s) == expected


def test_a_table_with_no_meaning_under_these_rules_gives_way_to_the_next(house):
    text = action('["score", "sum"]') + table() + table("total", name="sum")
    assert result(house(text, "exodus", attacker="pistol aim=4", dice=[7])) == 11


@pytest.mark.parametrize(
    ("text", "variant", "cause"),
    [
        (action() + table(), "liberty", "score cannot be read: liberty-combat rolls no handful of dice"),
        (action() + table("total"), "no-name", "no-name-shooting does not add up its dice"),
        (action() + table("hits", 'roll = "morale"'), "no-name", "a table reads shoot, fight or move"),
        (action() + table("hits", 'roll = "shoot"\nrange = 5\nfire = "aimed"'), "exodus", "no way to aim"),
        (action() + table("best", 'roll = "shoot"'), "no-name", "nobody to shoot at; give score a `range`"),
        (table("best", 'roll = "save"'), "no-name", "a save roll cannot be made on its own"),
        (table("best", 'roll = "move"'), "no-name", "a move has only its inches"),
        (table("best", 'roll = "fight"\nrange = 2'), "no-name", "`range` and `fire` are for"),
        (table("best", 'die = "d6"'), "no-name", "go with a `roll`"),
        (table("hits").replace("roll = 0,", "roll = 3,"), "no-name", "no row has 0"),
        (action().replace("actions", "cards") + table(), "no-name", "a figure must make the roll"),
    ],
    ids=lambda value: value[:12],
)
def test_a_reading_with_no_meaning_is_refused_at_load(house, text, variant, cause):
    with pytest.raises(InputError, match=cause):
        house(text, variant)


def test_the_rulebook_says_how_to_roll(house):
    rule = house(action() + table("hits")).game.rules.house_rules["score"]
    assert rule.text == (
        'Make a shot at 5", with all its modifiers, which harms nobody and uses no ammunition. '
        "Look up the hits."
    )
    assert [row[0] for row in rule.table] == ["Hits", "0", "1", "2+"]
