"""The named attacks and defences, as people and bots choose them."""

import pytest

from sixgun.bots import Tactician
from sixgun.core import DAZED, KNOCKED_DOWN, HitsTaken, InputError, Kind, Rolled, View
from sixgun.plugins.critters import endurance

pytestmark = pytest.mark.rule("CR-7")

PROVIDERS = ["no-name-shooting", "liberty-combat", "aim-checks"]
each_provider = pytest.mark.parametrize("provider", PROVIDERS)
each_table = pytest.mark.parametrize("scenario", [{}, {"table": None}], ids=["a map", "a real table"])


def ruled(roll):
    return [modifier.steps for modifier in roll.modifiers if modifier.rule == "CR-7"]


def steps_against(game, kind):
    """What the defence of Bart, the critter, does to Abe's shot or blow."""
    attack = next(o.attack for o in game.game.offers(game.attacker, free=True, only=kind) if o.attack)
    return ruled(game.game.prepare(kind.value, game.attacker, attack=attack))


def labels(decision, name):
    return [option.label for option in decision.options if option.name == name]


@each_table
@pytest.mark.parametrize(
    ("kind", "attacks", "defences"),
    [
        ("grizzly", ["Swing", "Jab", "Belt"], ["Duck", "Block", "Guard"]),
        ("puma", ["Swing", "Jab", "Belt"], ["Duck", "Block", "Guard"]),
        ("rattlesnake", ["Hook", "Jab", "Chop"], ["Duck", "Sidestep", "Cover up"]),
    ],
)
def test_each_kind_has_three_of_each(wild, turn, scenario, kind, attacks, defences):
    game = wild(kind, range=1 if kind != "grizzly" else 1.2, scenario=scenario)
    turn(game)
    offered = labels(game.script.asked[0], "critter-attack") + labels(game.script.asked[0], "critter-defend")
    assert [label.partition(": ")[2].partition(" (")[0] for label in offered] == attacks + defences


@each_provider
@pytest.mark.parametrize(
    ("kind", "attack", "steps", "power"),
    [
        ("puma", "Jab", [1], 0),
        ("puma", "Swing", [], 1),
        ("puma", "Belt", [-1], 3),
        ("rattlesnake", "Jab", [1], -1),
        ("rattlesnake", "Hook", [], 0),
        ("rattlesnake", "Chop", [-1], 2),
    ],
)
def test_attacks_run_from_sure_and_weak_to_wild_and_strong(wild, deal, provider, kind, attack, steps, power):
    dice = {
        "no-name-shooting": [6] + [1] * (3 + (kind == "puma") + sum(steps) + 1),
        "liberty-combat": [],
        "aim-checks": [10],
    }[provider]
    game = wild(kind, range=1, add=[provider, "one-wound"], dice=dice, choices=[attack])
    if provider == "liberty-combat":
        game.script.cards = ["AS"]
        deal(game, Law=[], Outlaws=[])
    game.do("critter-turn")
    roll = next(event.roll for event in game.events if isinstance(event, Rolled))
    powers = [hit.power for event in game.events if isinstance(event, HitsTaken) for hit in event.hits]
    assert (ruled(roll), powers) == (steps, [power])


def test_at_a_real_table_a_belt_with_strength_rolls_a_die_fewer_and_has_five_power(wild):
    choices = ["Strength", "Belt", "Bart"]
    game = wild(scenario={"table": None}, add=["one-wound"], choices=choices, dice=[6, 1, 1, 1, 1])
    game.do("critter-turn")
    powers = [hit.power for event in game.events if isinstance(event, HitsTaken) for hit in event.hits]
    assert (game.script.dice, powers) == ([], [2 + 1 + 2])


def test_the_plain_attack_keeps_the_key_that_records_hold(wild, turn):
    game = wild(range=1.2)
    turn(game)
    keys = [option.key for option in game.script.asked[0].options if option.name == "critter-attack"]
    assert keys == ["critter-attack|Abe", "critter-attack|Abe|jab", "critter-attack|Abe|belt"]


@each_provider
@pytest.mark.parametrize(
    ("kind", "defence", "shot", "blow", "cost"),
    [
        ("puma", "Duck", [-1], [], 5),
        ("puma", "Block", [], [-2], 5),
        ("puma", "Guard", [], [], 4),
        ("rattlesnake", "Duck", [-1], [], 7),
        ("rattlesnake", "Sidestep", [], [-2], 7),
        ("rattlesnake", "Cover up", [], [], 6),
    ],
)
def test_each_defence_is_best_against_something(wild, turn, provider, kind, defence, shot, blow, cost):
    game = wild("pistol", kind, range=1, add=[provider], dice=[2, 2, 2])
    turn(game, defence, figure=game.target)
    assert (steps_against(game, Kind.SHOOT), steps_against(game, Kind.FIGHT)) == (shot, blow)
    game.hit()
    assert endurance(game.game, game.target) == 40 - cost


def test_a_defence_costs_an_action_and_a_turn_has_one(wild, turn):
    game = wild()
    turn(game, "Duck")
    _, second = game.script.asked
    assert ("action 2 of 2" in second.prompt, labels(second, "critter-defend")) == (True, [])


def test_a_defence_lasts_into_the_next_round_and_ends_with_the_next_turn(wild, turn):
    game = wild("pistol", "grizzly", range=9)
    turn(game, "Duck", figure=game.target)
    game.game.end_round()
    game.game.restore(game.game.save())
    game.attacker, game.target = game["Abe"], game["Bart"]
    assert steps_against(game, Kind.SHOOT) == [-1]
    assert "Defending: Bart (Duck)." in game.view().describe()
    game.do("pass", game.target)
    assert steps_against(game, Kind.SHOOT) == []


@pytest.mark.parametrize("condition", [DAZED, KNOCKED_DOWN])
def test_a_critter_that_is_dazed_or_floored_drops_its_defence(wild, turn, condition):
    game = wild("pistol", "grizzly", range=9)
    turn(game, "Duck", figure=game.target)
    game.game.impose(game.target, condition, because=None)
    assert steps_against(game, Kind.SHOOT) == []


def test_a_herd_takes_up_and_drops_a_defence_together(wild, turn):
    steer = {"critter": "longhorn", "herd": "red"}
    game = wild(steer, others=[steer | {"name": "Blue", "side": "Law", "at": [10, 22]}])
    turn(game, "Guard")
    assert game.view().describe() == ["Defending: Abe (Guard) and Blue (Guard)."]
    turn(game)
    assert game.view().describe() == []


def test_a_variant_can_add_an_attack_and_a_defence(wild, turn):
    numbers = {"attacks": {"bear-hug": {"steps": -2}}, "defences": {"play-dead": {"words": "lies {still}"}}}
    game = wild(range=1.2, numbers=numbers, dice=[1] * 4)
    turn(game, "Bear hug", "Play dead")
    assert (game.script.dice, game.text.endswith("lies {still}.")) == ([], True)


def test_a_misspelt_number_is_refused(wild):
    with pytest.raises(InputError, match="did you mean 'shots'"):
        wild(numbers={"defences": {"duck": {"shot": -2}}})


def bot_turn(game):
    """Let the tactician play Abe's turn, and return the labels of the actions that it takes."""
    bot, taken, scripted = Tactician(1), [], game.game.decide

    def decide(live, decision):
        if decision.side is None:
            return scripted(live, decision)
        answer = bot.decide(View(live, decision.side), decision)
        taken.extend([decision.options[answer.option].label] * ("action" in decision.prompt))
        return answer

    game.game.decide, game.script.dice = decide, [1] * 20
    game.do("critter-turn", free=True)
    game.script.dice.clear()
    return taken


@each_provider
@pytest.mark.parametrize(
    ("better", "attack"), [({"jab": {"power": 3}}, "Jab"), ({"belt": {"steps": 3}}, "Belt")]
)
def test_a_bot_takes_an_attack_that_is_both_surer_and_stronger(wild, provider, better, attack):
    game = wild(range=1.2, add=[provider, "one-wound"], numbers={"attacks": better})
    assert any(label.startswith(f"Attack: {attack}") for label in bot_turn(game))


@pytest.mark.parametrize(("enemy", "defence"), [("pistol", "Duck"), ("knife", "Sidestep")])
@each_table
def test_a_bot_defends_against_what_its_enemy_can_do(wild, scenario, enemy, defence):
    game = wild("rattlesnake", enemy, range=1, scenario=scenario, choices=["Bart"] * bool(scenario))
    attack, then = bot_turn(game)
    assert (attack.startswith("Attack"), then.startswith(f"Defend: {defence}")) == (True, True)
