"""A critter's turn: what is on offer, and its actions one by one."""

from collections.abc import Sequence

from attrs import Factory, define

from sixgun.core import (
    COMPASS,
    DAZED,
    DUCKED,
    KNOCKED_DOWN,
    PASS,
    Figure,
    Game,
    Kind,
    Offer,
    Option,
    Turn,
    hookimpl,
)

from . import going
from .deeds import ATTACKING_TURN, QUIET_TURN, Deed, Do
from .herds import company, tell
from .numbers import Options, species, species_of
from .stalking import quarry, stalk
from .state import endurance, herd_of, under_way, wild

RULE = "CR-2"

_ALSO_ALLOWED = (PASS, "recover", "get-up")
_TAGS = ("rationed", "whole-turn")
_TURNS = (
    (ATTACKING_TURN, "Take a turn that may include an attack", Kind.FIGHT),
    (QUIET_TURN, "Take a turn without attacking, paid for as a move", Kind.MOVE),
)
_TURNS_TOWARD = 3
_SIDESTEPS = {Do.BACK: (180, "backs"), Do.SIDLE_LEFT: (-90, "sidles"), Do.SIDLE_RIGHT: (90, "sidles")}


@hookimpl
def offers(game: Game, turn: Turn) -> list[Offer] | None:
    critter = turn.figure
    if not species(game, critter):
        return None
    if not _asks_for_blows(turn):
        turn.among = ()  # so that nobody measures for attacks that would only be forbidden
    if critter.name in wild(game).busy:
        return None
    return [
        Offer(name, label, figure=critter, kind=kind, perform=_take_turn, rule=RULE, tags=_TAGS)
        for name, label, kind in _TURNS
    ]


def _asks_for_blows(turn: Turn) -> bool:
    """As the attack within a critter's turn does."""
    return turn.free and turn.only is Kind.FIGHT


@hookimpl(tryfirst=True)
def adjust_offer(game: Game, turn: Turn, offer: Offer) -> None:
    if offer.figure.human or offer.perform is _take_turn or not (kind := species(game, offer.figure)):
        return
    attack = offer.attack
    if attack and _asks_for_blows(turn) and attack.weapon.name == kind.weapon:
        attack.verb = "strikes at" if kind.snake else "goes for"
    elif offer.name not in _ALSO_ALLOWED:
        offer.forbidden = offer.forbidden or "CR-1"
    elif offer.name == "get-up":
        offer.tags += _TAGS


def pick_itself_up(game: Game, animal: Figure) -> None:
    """One of a herd has no actions of its own, so it spends the herd's turn on Recover or Get up."""
    if not animal.awake:
        return
    if DAZED in animal.conditions or DUCKED in animal.conditions:
        game.clear(animal, DUCKED, because="CR-10")
        game.clear(animal, DAZED, because="CR-10", words="gathers its wits")
    else:
        game.clear(animal, KNOCKED_DOWN, because="CR-5", words="gets to its feet")


def _take_turn(game: Game, offer: Offer) -> None:
    leader, *followers = company(game, offer.figure, game.present())
    animals = [leader]
    for animal in followers:
        if game.start_turn(animal) and animal.able:
            animals.append(animal)
        else:
            pick_itself_up(game, animal)
        animal.acted = True
    if followers:
        game.tally["CR-10"] += 1
    wild(game).had_turn += [a.name for a in (leader, *followers) if a.name not in wild(game).had_turn]
    with under_way(game, [leader, *followers]):
        _Turn(game, animals, may_attack=offer.kind is Kind.FIGHT).play()


@define
class _Turn:
    """The turn of a critter, or of a herd behind its leader."""

    game: Game
    animals: list[Figure]
    may_attack: bool
    strong: list[Figure] = Factory(list)
    leaping: list[Figure] = Factory(list)

    def play(self) -> None:
        game, leader, actions = self.game, self.animals[0], self.game.options(Options).actions
        lost = {animal: self._serve_delays(animal, actions) for animal in self.animals}
        idle = not any(lost.values())
        for action in range(actions):
            if acting := [animal for animal in self.animals if animal.able and lost[animal] <= action]:
                prompt = f"What does {leader} do with action {action + 1} of {actions}?"
                deed = game.choose(leader.side, prompt, self._deeds(acting, actions - action - 1))
                if deed.name == Do.NOTHING and max(lost.values()) <= action:
                    break
                idle = False
                self._do(deed, acting)
        if idle and not any(wild(game).speed.get(animal.name) for animal in self.animals):
            tell(game, leader, "stays where it is.", RULE)
        standing = [animal for animal in self.animals if animal.standing]
        clear = going.unhindered(game, standing, self.leaping)
        for animal in going.front_first(game, standing):
            going.gallop(game, animal, leaps=animal in self.leaping and animal.able, clear=animal in clear)

    def _serve_delays(self, animal: Figure, actions: int) -> int:
        delays = wild(self.game).delays
        owed = delays.pop(animal.name, 0)
        if owed > actions:
            delays[animal.name] = owed - actions
        if lost := min(owed, actions):
            words = "an action" if lost == 1 else f"{lost} actions"
            self.game.say("{who} loses {words} finding its feet.", animal, rule="CR-3", words=words)
        return lost

    def _deeds(self, acting: Sequence[Figure], left: int) -> list[Deed]:
        game, first = self.game, acting[0]
        kind, options, length = species_of(game, first), game.options(Options), game.rules.length
        speeds = [wild(game).speed.get(animal.name, 0) for animal in acting]
        # At a real table, nobody is asked who is in contact until an attack is chosen.
        fights = self.may_attack and (not game.space.mapped or any(map(self._blows, acting)))
        leaps = kind.leaps and not self.leaping and any(map(self._can_leap, acting))
        sideways = length(options.back_or_sidle)
        possible = [
            (Do.NOTHING, "Nothing", True),
            (Do.ATTACK, "Attack", fights),
            (Do.STRENGTH, "Strength, for the attack", fights and left and not (kind.snake or self.strong)),
            (Do.STEP, f"Step {length(kind.step)} forward", True),
            (Do.RUN, f"Run {length(kind.run)}", kind.run),
            (Do.FASTER, f"Speed up, to {min(speeds) + 1}", min(speeds) < kind.top_speed),
            (Do.SLOWER, f"Slow down, to {max(speeds) - 1}", max(speeds)),
            (Do.LEAP, "Leap, during the gallop", leaps),
            (Do.LEFT, f"Turn {options.turn:g} degrees left", kind.large),
            (Do.RIGHT, f"Turn {options.turn:g} degrees right", kind.large),
            (Do.SPIN, "Spin to any facing", not kind.large),
            (Do.BACK, f"Back up {sideways}", True),
            (Do.SIDLE_LEFT, f"Sidle {sideways} left", True),
            (Do.SIDLE_RIGHT, f"Sidle {sideways} right", True),
        ]
        hunted = quarry(game, acting)
        hunt = stalk(game, acting, hunted[0], left, self.may_attack, bool(self.leaping)) if hunted else None
        deeds = [Deed(name, label, first, hunt=hunt) for name, label, allowed in possible if allowed]
        for pilot, enemy in hunted[:_TURNS_TOWARD]:
            bearing = hunt.bearing if hunt and enemy is hunt.prey else game.space.bearing(pilot, enemy)
            if any(abs(animal.facing - bearing) >= 1 for animal in acting):
                label = f"{'Turn' if kind.large else 'Spin'} to head for {enemy}"
                deeds.append(Deed(Do.HEAD_FOR, label, first, enemy, hunt=hunt, bearing=bearing))
        return deeds

    def _can_leap(self, animal: Figure) -> bool:
        return endurance(self.game, animal) > self.game.options(Options).leap_endurance

    def _do(self, deed: Deed, acting: Sequence[Figure]) -> None:
        game, first, options = self.game, acting[0], self.game.options(Options)
        kind = species_of(game, first)
        match deed.name:
            case Do.ATTACK:
                self.may_attack = False
                if not [animal for animal in acting if self._attack(animal)]:
                    tell(game, first, "has nobody within reach.", "CR-7")
            case Do.STRENGTH:
                self.strong += acting
                tell(game, first, "gathers all its strength.", "CR-7")
            case Do.LEAP:
                self.leaping += filter(self._can_leap, acting)
                tell(game, first, "gathers itself to leap.", "CR-4")
            case Do.FASTER | Do.SLOWER:
                self._change_speed(acting, 1 if deed.name == Do.FASTER else -1)
            case Do.STEP:
                going.step(game, acting, kind.step, 0, "slithers" if kind.snake else "steps")
            case Do.RUN:
                going.step(game, acting, kind.run, 0, "runs")
            case Do.BACK | Do.SIDLE_LEFT | Do.SIDLE_RIGHT:
                going.step(game, acting, options.back_or_sidle, *_SIDESTEPS[Do(deed.name)])
            case Do.LEFT | Do.RIGHT:
                veer, way = (-options.turn, "left") if deed.name == Do.LEFT else (options.turn, "right")
                for animal in acting:
                    game.space.face(animal, animal.facing + veer)
                tell(game, first, f"wheels {way}.", RULE)
            case Do.HEAD_FOR:
                for animal in acting:
                    game.space.face(animal, deed.bearing, options.turn if kind.large else 180)
                tell(game, first, "turns after {enemy}.", RULE, enemy=deed.value)
            case Do.SPIN:
                self._spin(acting)

    def _change_speed(self, acting: Sequence[Figure], by: int) -> None:
        game, speed = self.game, wild(self.game).speed
        for animal in acting:
            speed[animal.name] = max(
                0, min(species_of(game, animal).top_speed, speed.get(animal.name, 0) + by)
            )
        now = max(speed[animal.name] for animal in acting)
        tell(game, acting[0], f"{'speeds up' if by > 0 else 'slows'}, to {now}.", RULE)

    def _spin(self, acting: Sequence[Figure]) -> None:
        """At a real table, the player turns the miniature without being asked."""
        game, first, way = self.game, acting[0], "round"
        if game.space.mapped:
            ways = [Option("critter-facing", f"Face {word}", first, word) for word in COMPASS]
            word = game.choose(first.side, f"Which way does {first} face?", ways).value
            way = f"to face {word}"
            for animal in acting:
                game.space.face(animal, 45.0 * COMPASS.index(word))
        tell(game, first, f"spins {way}.", RULE)

    def _blows(self, animal: Figure) -> list[Offer]:
        game = self.game
        if not animal.able or (game.space.mapped and not game.space.contacts(animal)):
            return []
        return [offer for offer in game.offers(animal, only=Kind.FIGHT, free=True) if offer.attack]

    def _attack(self, animal: Figure) -> bool:
        """The turn has been paid for, so the blow's own costs are left unpaid."""
        game = self.game
        if not (blows := self._blows(animal)):
            return False
        blow = game.choose(animal.side, f"Whom does {animal} attack?", blows)
        if blow.attack and animal in self.strong:
            blow.attack.power += game.options(Options).strength
        game.tally["CR-7"] += 1
        facing = animal.facing
        blow.perform(game, blow)
        if herd_of(game, animal):  # so that a herd keeps its line
            game.space.face(animal, facing)
        return True
