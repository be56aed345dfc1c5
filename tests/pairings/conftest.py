"""For each event and roll that a house rule can name, a small game in which it really happens."""

import functools
from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import NamedTuple

import pytest

from sixgun.core import KNOCKED_OUT, InputError
from sixgun.plugins.common.state import CommonState, Errand
from sixgun.plugins.house_rules import Words
from sixgun.plugins.house_rules.parsing.parse_rules import read_rule
from sixgun.testing import Scene

CAL = {"name": "Cal", "side": "Law", "words": "pistol", "at": [10, 22], "facing": "east"}
DOC = {"name": "Doc", "side": "Outlaws", "words": "pistol", "at": [22, 22], "facing": "west"}
EVE = {"name": "Eve", "side": "Law", "words": "pistol", "at": [4, 4], "reserve": True}
GUS = {"name": "Gus", "side": "Law", "words": "pistol", "at": [4, 30]}
FAY = {"name": "Fay", "side": "Miners", "words": "pistol", "at": [40, 32]}
STEER = {"name": "Steer", "side": "Law", "critter": "longhorn", "herd": "red", "at": [16, 10]}
MOSS = {"moss": {"like": "brush", "movement": "open"}}
WALL = {"kind": "wall", "line": [[9.4, 16], [9.4, 20]]}
SAFE = {"locks": [{"name": "Safe", "at": [10, 18.5], "opens_on": 1}]}
STAGE = {"wagons": [{"name": "Stage", "at": [10, 10], "driver": "Abe"}]}


class Stage(NamedTuple):
    """`play` makes the moment happen, in a scene with these `keys`. Every die shows `face`."""

    play: Callable[[Scene], object]
    keys: Mapping = MappingProxyType({})
    scenario: Mapping = MappingProxyType({})
    wound: str = "light"
    """The severity of every hit."""
    face: int = 6
    conditions: tuple[str, ...] = ()
    """The conditions that come with every hit."""
    choices: tuple[str, ...] = ()


def does(action, at=None):
    return lambda s: s.do(action, at=at, free=True)


def shoots(s):
    s.do(next(o.label for o in s.game.offers(s.attacker, free=True) if o.attack), free=True)


def plays_until(event):
    def play(s):
        start = len(s.events)
        for _ in range(40):
            s.step()
            if any(each.type == event for each in s.events[start:]):
                return

    return play


def blows_up(s):
    s.do("lob", at=(14, 12), free=True)
    plays_until("blast")(s)


def comes_round(s):
    s.attacker.conditions.append(KNOCKED_OUT)
    s.game.start_turn(s.attacker)


def recovers(s):
    s.attacker.conditions.append("dazed")
    s.do("recover")


def wrecks_the_stage(s):
    faces = iter([2, 5])  # the shot strikes the team, and fells a horse
    s.game.chance.throw = lambda request: tuple(next(faces, 6) for _ in range(request.dice))
    s.hit(s.attacker, source=s.target)


def runs_an_errand(s):
    s.game.part(CommonState).errands["Abe"] = Errand(at=(10, 16))
    s.game.take_turn(s.attacker)


def opens_the_gate(s):
    s.game.state.first_shot = True
    s.do("pass")


SHOT = Stage(shoots)
WALK = Stage(does("move", (10, 14)))
BRAWL = Stage(does("fight"), {"range": 0.9})
DUEL = Stage(does("challenge"), {"add": ["duels"]}, wound="dead")
PICKING = Stage(does("unlock"), scenario=SAFE)

EVENTS = {
    "acted": SHOT,
    "attack": SHOT,
    "attack-ended": SHOT,
    "blast": Stage(blows_up, {"add": ["dynamite"], "attacker": "pistol dynamite=2"}, face=3),
    "card-turned": Stage(plays_until("card-turned")),
    "challenge-refused": DUEL._replace(choices=("Refuse",)),
    "charge": Stage(does("move", (14.1, 18))),
    "condition": Stage(does("spit"), scenario={"actions": [{"name": "Spit", "then": {"impose": "dry"}}]}),
    "condition-cleared": Stage(recovers),
    "down": Stage(shoots, conditions=(KNOCKED_OUT,)),
    "duel-won": DUEL._replace(keys={"add": ["duels"], "attacker": "legend pistol"}),
    "escape": Stage(does("escape")),
    "harm": SHOT,
    "herd": Stage(
        lambda s: s.do("critter-quiet-turn", s["Steer"], at=(20, 10), free=True),
        {"add": ["critters"], "others": [STEER]},
    ),
    "moved": WALK,
    "overturned": Stage(wrecks_the_stage, {"add": ["wagons"]}, STAGE, "none"),
    "reached": Stage(runs_an_errand),
    "round-ended": Stage(lambda s: s.game.end_round()),
    "round-started": Stage(plays_until("round-started")),
    "token-taken": Stage(does("pick-up"), scenario={"tokens": [{"name": "Cash", "at": [10, 18.5]}]}),
    "turn-ended": Stage(does("pass")),
    "turn-started": Stage(does("pass")),
    "unlocked": PICKING,
    "zone-changed": Stage(
        opens_the_gate,
        scenario={"zones": [{"name": "Gate", "circle": [2, 2, 1], "opens": {"first_shot": True}}]},
    ),
}

ROLLS = {
    "coming-round": Stage(comes_round),
    "control": Stage(does("ride", (30, 18)), {"add": ["mounted"], "attacker": "pistol mounted=true"}),
    "defend": BRAWL,
    "detect": Stage(
        does("search"),
        {
            "add": ["hiding"],
            "target": "pistol hidden=true",
            "terrain": [{"kind": "brush", "circle": [15, 18, 2]}],
        },
    ),
    "draw": DUEL,
    "drive": Stage(does("drive", (30, 10)), {"add": ["wagons"]}, STAGE, face=1),
    "fight": BRAWL,
    "grit": Stage(shoots, {"add": ["grit"], "target": "pistol grit=5"}),
    "morale": Stage(lambda s: s.game.test_morale(s.attacker, "a test")),
    "move": WALK,
    "quick": Stage(shoots, {"add": ["quick-and-dead"], "target": "pistol quick-and-dead"}),
    "ride": Stage(does("ride", (10, 4)), {"add": ["mounted"], "attacker": "pistol mounted=true"}, face=1),
    "save": Stage(shoots, {"variant": "liberty"}),
    "shoot": SHOT,
    "unlock": PICKING,
}

ACTIONS = {
    "aim": Stage(lambda s: s.offered()),
    "challenge": Stage(lambda s: s.offered(), {"add": ["duels"]}),
    "duck-back": Stage(lambda s: s.offered(), {"terrain": [WALL]}),
    "fight": Stage(lambda s: s.offered(), {"range": 0.9}),
    "lob": Stage(lambda s: s.offered(), {"add": ["dynamite"], "attacker": "pistol dynamite=2"}),
    "move": Stage(lambda s: s.offered()),
    "shoot": Stage(lambda s: s.offered()),
}
"""One action of each sort that a rule can forbid."""


STAGES = {"on": EVENTS, "roll": ROLLS, "forbid": ACTIONS}


class Loaded:
    """A source of chance in which every die shows one face. `cards` draws the cards."""

    def __init__(self, face, cards):
        self.face, self.draw = face, cards.draw

    def throw(self, request):
        return (min(self.face, request.sides),) * request.dice


def scenario_of(stage, rules, more):
    """Return a stage's scenario keys. Everyone is in the Town, and all but Eve, Fay and Gus have a token."""
    row = {"roll": "1+", "severity": stage.wound, "location": "chest", "conditions": list(stage.conditions)}
    bearers = ["Abe", "Bart", "Cal", "Doc", *(each["name"] for each in stage.keys.get("others", ()))]
    scenario = {
        "house_rules": rules,
        "conditions": {"marked": {}, "branded": {}, "dry": {}},
        "tables": {"harm": {"die": "d6", "replaces": "wounds", "rows": [row]}},
        "zones": [
            {"name": "Town", "rect": [0, 0, 48, 36], "exit": True},
            {"name": "Jail", "circle": [30, 4, 2]},
        ],
        "tokens": [{"name": f"Watch of {name}", "carried_by": name} for name in bearers],
        "locks": [{"name": "Vault", "at": [46, 2], "opens_on": 6}],
    }
    for key, value in (*stage.scenario.items(), *more.items()):
        before = scenario.get(key, type(value)())
        scenario[key] = before | value if isinstance(value, dict) else before + value
    return scenario


def play(s, stage, only=None):
    """Play a stage from the game's present state, with every house rule switched on, or `only` one."""
    off = s.game.state.switched_off
    off[:] = [name for name in off if name not in ([only] if only else s.house_rules)]
    s.attacker, s.target = s["Abe"], s["Bart"]
    s.game.chance, s.script.choices = Loaded(stage.face, s.script), list(stage.choices)
    stage.play(s)


@pytest.fixture
def staged():
    """Makes the scene for a rule's key and name, such as `on` and `harm`, with some house rules.

    The rules are off until the scene's `play()`. Every figure is `marked`, and has moss for cover.
    """

    def make(key, name, rules, more):
        assert name in STAGES[key], f"{name} needs a stage in {__file__}"
        stage = STAGES[key][name]
        keys = {"options": {"objectives": {"most_carried": 3}}, **stage.keys}
        keys["add"] = [*keys.get("add", ()), "objectives", "duels", "dynamite"]
        keys["others"] = [CAL, DOC, EVE, FAY, GUS, *keys.get("others", ())]
        keys["terrain"] = [*keys.get("terrain", ()), {"kind": "moss", "rect": [0, 0, 48, 36]}]
        scenario = scenario_of(stage, rules, more)
        scenario["terrain_kinds"] = MOSS
        s = Muted(**keys, scenario=scenario)
        for figure in s.game.figures.values():
            figure.conditions.append("marked")

        s.play = functools.partial(play, s, stage)
        return s

    return make


class Muted(Scene):
    """A scene whose house rules are switched off from the start."""

    def _record_event(self, event):
        if event.type == "game-started":
            self.house_rules = [item.name for item in self.game.rules.items("house_rules")]
            self.game.state.switched_off += self.house_rules
        super()._record_event(event)


@pytest.fixture(scope="session")
def accepts():
    """Says whether `check` would pass a house rule, given the definitions `more` that it may name.

    It uses the parser itself, since checking some thousands of files would take minutes.
    """
    known = {}

    def judge(rule, more):
        if id(more) not in known:
            scenario = scenario_of(EVENTS["herd"], [], more) | {"terrain_kinds": MOSS}
            keys = {"add": ["objectives", "critters"], "others": [CAL, DOC, EVE, FAY, GUS, STEER]}
            known[id(more)] = Words(Scene(**keys, scenario=scenario).game.rules)
        words = known[id(more)]
        words.rules.mistakes.clear()
        try:
            with words.reading(words.rules.items("zones")[0]):
                read_rule("Ours", rule, words)
        except InputError:
            return False
        return not words.rules.mistakes

    return judge
