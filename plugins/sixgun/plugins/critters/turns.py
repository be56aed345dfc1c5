"""Offers a critter its turn, forbids it people's actions, and plays the turn action by action."""

from collections.abc import Sequence
from typing import Any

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
    RoundStarted,
    Turn,
    hookimpl,
    on,
)

from . import movement
from .actions import ATTACKING_TURN, QUIET_TURN, Action, ActionOption, Pursuit
from .fighting import FIGHT_RULE, defence_label, strike_label, with_strike
from .herds import narrate_action, with_herd_mates
from .numbers import Options, species, species_of
from .prey import plan_pursuit, rank_prey
from .state import critter_state, endurance, herd_of, marked_busy

TURN_RULE = "CR-2"

_MOST_ENEMIES_TO_HEAD_FOR = 3
_SIDESTEPS = {
    Action.BACK: (180, "backs"),
    Action.SIDLE_LEFT: (-90, "sidles"),
    Action.SIDLE_RIGHT: (90, "sidles"),
}
"""For each action that moves a critter without turning it: the degrees from its facing, and the verb."""


@hookimpl
def offers(game: Game, turn: Turn) -> list[Offer] | None:
    """Offer a critter its turn, with and without an attack, unless it is in the middle of one."""
    critter = turn.figure
    if not species(game, critter):
        return None
    if not _is_attack_within_turn(turn):
        turn.among = ()  # its attacks would be forbidden, so list no targets and ask a real table nothing
    if critter.name in critter_state(game).busy:
        return None
    common: dict[str, Any] = {"figure": critter, "perform": _take_turn, "rule": TURN_RULE}
    attacking, quiet = (
        "Take a turn that may include an attack",
        "Take a turn without attacking, paid for as a move",
    )
    return [
        Offer(ATTACKING_TURN, attacking, kind=Kind.FIGHT, tags=("any-attack",), **common),
        Offer(QUIET_TURN, quiet, kind=Kind.MOVE, tags=("own-distance",), **common),
    ]


def _is_attack_within_turn(turn: Turn) -> bool:
    """Return whether offers are being listed for a free blow, as `_Turn._attack_offers` lists them."""
    return turn.free and turn.only is Kind.FIGHT


@hookimpl(tryfirst=True)
def adjust_offer(game: Game, turn: Turn, offer: Offer) -> None:
    """Forbid a critter people's actions. It keeps Pass, Recover, Get up, and a blow within its own turn."""
    if offer.figure.human or not (kind := species(game, offer.figure)):
        return
    own_blow = offer.attack and _is_attack_within_turn(turn) and offer.attack.weapon.name == kind.weapon
    if offer.perform is _take_turn or offer.name == "get-up":
        if not turn.free:
            _ration_turn(game, offer)
    elif not own_blow and offer.name not in (PASS, "recover"):
        offer.forbidden = offer.forbidden or "CR-1"


def _ration_turn(game: Game, offer: Offer) -> None:
    """Count a paid turn against the round's limit. The last that is allowed ends the critter's activation."""
    left = game.options(Options).turns_a_round - critter_state(game).paid_turns.get(offer.figure.name, 0)
    if left <= 0:
        offer.forbidden = offer.forbidden or TURN_RULE
    elif left == 1:
        offer.tags += ("whole-turn",)
    offer.costs += (_count_paid_turn,)


def _count_paid_turn(game: Game, offer: Offer) -> None:
    paid, name = critter_state(game).paid_turns, offer.figure.name
    paid[name] = paid.get(name, 0) + 1


@on(RoundStarted)
def reset_paid_turns(game: Game, event: RoundStarted) -> None:
    critter_state(game).paid_turns.clear()


def recover_or_get_up(game: Game, animal: Figure) -> None:
    """Have a herd animal recover, or else get up. This takes the place of its part in the herd's turn."""
    if not animal.awake:
        return
    if DAZED in animal.conditions or DUCKED in animal.conditions:
        game.clear(animal, DUCKED, because="CR-10")
        game.clear(animal, DAZED, because="CR-10", words="gathers its wits")
    else:
        game.clear(animal, KNOCKED_DOWN, because="CR-5", words="gets to its feet")


def _take_turn(game: Game, offer: Offer) -> None:
    """Play the turn of the offer's critter, together with the herd mates that are able to act."""
    leader, *followers = with_herd_mates(game, offer.figure, game.present())
    animals, had_turn = [leader], critter_state(game).had_turn
    for animal in followers:
        if (animal.name in had_turn or game.start_turn(animal)) and animal.able:
            animals.append(animal)
        else:
            recover_or_get_up(game, animal)
        animal.acted = True
    if followers:
        game.tally["CR-10"] += 1
    had_turn += [animal.name for animal in (leader, *followers) if animal.name not in had_turn]
    with marked_busy(game, [leader, *followers]):
        _Turn(game, animals, may_attack=offer.kind is Kind.FIGHT).play()


@define
class _Turn:
    """A turn in progress, of one critter or of a herd. The leader is the first of `animals`."""

    game: Game
    animals: list[Figure]
    may_attack: bool
    strong: list[Figure] = Factory(list)
    """The animals that have spent an action to strengthen this turn's attack."""
    leaping: list[Figure] = Factory(list)
    """The animals that will leap during this turn's gallop."""
    struck: Figure | None = None
    """The enemy that has been attacked in this turn, if any."""
    defended: bool = False

    def play(self) -> None:
        """Have the side choose each action of the turn, and then make the gallop that ends the turn."""
        game, leader, actions = self.game, self.animals[0], self.game.options(Options).actions
        lost = {animal: self._spend_delays(animal, actions) for animal in self.animals}
        idle = not any(lost.values())
        for action in range(actions):
            if acting := [animal for animal in self.animals if animal.able and lost[animal] <= action]:
                prompt = f"What does {leader} do with action {action + 1} of {actions}?"
                option = game.choose(leader.side, prompt, self._action_options(acting, actions - action - 1))
                if option.name == Action.NOTHING and max(lost.values()) <= action:
                    break
                idle = False
                self._perform_action(option, acting)
        if idle and not any(critter_state(game).speed.get(animal.name) for animal in self.animals):
            narrate_action(game, leader, "stays where it is.", TURN_RULE)
        standing = [animal for animal in self.animals if animal.standing]
        clear = movement.ask_which_have_clear_path(game, standing, self.leaping)
        for animal in movement.sort_front_first(game, standing):
            movement.gallop(game, animal, leaps=animal in self.leaping and animal.able, clear=animal in clear)

    def _spend_delays(self, animal: Figure, actions: int) -> int:
        """Remove up to `actions` delays from an animal, and return how many actions it loses."""
        delays = critter_state(self.game).delays
        owed = delays.pop(animal.name, 0)
        if owed > actions:
            delays[animal.name] = owed - actions
        if lost := min(owed, actions):
            words = "an action" if lost == 1 else f"{lost} actions"
            self.game.say("{who} loses {words} steadying itself.", animal, rule="CR-3", words=words)
        return lost

    def _action_options(self, acting: Sequence[Figure], left: int) -> list[ActionOption]:
        """Return the options for one action, after which `left` actions remain."""
        game, first = self.game, acting[0]
        kind, options, length = species_of(game, first), game.options(Options), game.rules.length
        speeds = [critter_state(game).speed.get(animal.name, 0) for animal in acting]
        # At a real table, nobody is asked who is in contact until an attack is chosen.
        blows = (blow for animal in acting for blow in self._attack_offers(animal))
        blow = next(blows, None) if self.may_attack and game.space.mapped else None
        fights = self.may_attack and (not game.space.mapped or blow is not None)
        leaps = kind.leaps and not self.leaping and any(map(self._can_leap, acting))
        sideways = length(options.back_or_sidle)
        possible = [
            (
                Action.STRENGTH,
                "Strength, for the attack",
                fights and left and not (kind.snake or self.strong),
            ),
            (Action.STEP, f"Step {length(kind.step)} forward", True),
            (Action.RUN, f"Run {length(kind.run)}", kind.run),
            (Action.FASTER, f"Speed up, to {min(speeds) + 1}", min(speeds) < kind.top_speed),
            (Action.SLOWER, f"Slow down, to {max(speeds) - 1}", max(speeds)),
            (Action.LEAP, "Leap, during the gallop", leaps),
            (Action.LEFT, f"Turn {options.turn:g} degrees left", kind.large),
            (Action.RIGHT, f"Turn {options.turn:g} degrees right", kind.large),
            (Action.SPIN, "Spin to any facing", not kind.large),
            (Action.BACK, f"Back up {sideways}", True),
            (Action.SIDLE_LEFT, f"Sidle {sideways} left", True),
            (Action.SIDLE_RIGHT, f"Sidle {sideways} right", True),
        ]
        ranked = rank_prey(game, acting)
        pursuit = (
            plan_pursuit(game, acting, ranked[0], left, self.may_attack, bool(self.leaping))
            if ranked
            else None
        )
        choices = [ActionOption(Action.NOTHING, "Nothing", first, pursuit=pursuit)]
        if fights:
            choices += self._attack_options(first, pursuit, blow)
        choices += [
            ActionOption(name, label, first, pursuit=pursuit) for name, label, allowed in possible if allowed
        ]
        for nearest, enemy in ranked[:_MOST_ENEMIES_TO_HEAD_FOR]:
            bearing = (
                pursuit.bearing if pursuit and enemy is pursuit.prey else game.space.bearing(nearest, enemy)
            )
            if any(abs(animal.facing - bearing) >= 1 for animal in acting):
                label = f"{'Turn' if kind.large else 'Spin'} to head for {enemy}"
                choices.append(
                    ActionOption(Action.HEAD_FOR, label, first, enemy, pursuit=pursuit, bearing=bearing)
                )
        return choices if self.defended else choices + self._defence_options(first, pursuit, last=not left)

    def _attack_options(
        self, first: Figure, pursuit: Pursuit | None, blow: Offer | None
    ) -> list[ActionOption]:
        """Return an option for each named attack. A plain blow comes first, and its key has no name in it."""
        attacks = self.game.options(Options).attacks_of(species_of(self.game, first))
        return [
            ActionOption(
                Action.ATTACK,
                strike_label(name, strike),
                first,
                None if strike.plain else name,
                pursuit=pursuit,
                technique=name,
                blow=blow,
            )
            for name, strike in sorted(attacks.items(), key=lambda each: not each[1].plain)
        ]

    def _defence_options(self, first: Figure, pursuit: Pursuit | None, last: bool) -> list[ActionOption]:
        defences = self.game.options(Options).defences_of(species_of(self.game, first))
        return [
            ActionOption(
                Action.DEFEND,
                defence_label(name, defence),
                first,
                name,
                pursuit=pursuit,
                technique=name,
                last=last,
                struck=self.struck,
            )
            for name, defence in defences.items()
        ]

    def _can_leap(self, animal: Figure) -> bool:
        return endurance(self.game, animal) > self.game.options(Options).leap_endurance

    def _perform_action(self, option: ActionOption, acting: Sequence[Figure]) -> None:
        game, first, options = self.game, acting[0], self.game.options(Options)
        kind = species_of(game, first)
        match option.name:
            case Action.ATTACK:
                self.may_attack = False
                if not [animal for animal in acting if self._attack(animal, option.technique)]:
                    narrate_action(game, first, "has nobody within reach.", FIGHT_RULE)
            case Action.DEFEND:
                self.defended = True
                critter_state(game).defences |= {animal.name: option.technique for animal in acting}
                words = options.defences_of(kind)[option.technique].words
                narrate_action(game, first, words.replace("{", "{{").replace("}", "}}") + ".", FIGHT_RULE)
            case Action.STRENGTH:
                self.strong += acting
                narrate_action(game, first, "gathers all its strength.", FIGHT_RULE)
            case Action.LEAP:
                self.leaping += filter(self._can_leap, acting)
                narrate_action(game, first, "gathers itself to leap.", "CR-4")
            case Action.FASTER | Action.SLOWER:
                self._change_speed(acting, 1 if option.name == Action.FASTER else -1)
            case Action.STEP:
                movement.move_without_galloping(
                    game, acting, kind.step, 0, "slithers" if kind.snake else "steps"
                )
            case Action.RUN:
                movement.move_without_galloping(game, acting, kind.run, 0, "runs")
            case Action.BACK | Action.SIDLE_LEFT | Action.SIDLE_RIGHT:
                movement.move_without_galloping(
                    game, acting, options.back_or_sidle, *_SIDESTEPS[Action(option.name)]
                )
            case Action.LEFT | Action.RIGHT:
                veer, way = (-options.turn, "left") if option.name == Action.LEFT else (options.turn, "right")
                for animal in acting:
                    game.space.face(animal, animal.facing + veer)
                narrate_action(game, first, f"wheels {way}.", TURN_RULE)
            case Action.HEAD_FOR:
                for animal in acting:
                    game.space.face(animal, option.bearing, options.turn if kind.large else 180)
                narrate_action(game, first, "turns after {enemy}.", TURN_RULE, enemy=option.value)
            case Action.SPIN:
                self._spin(acting)

    def _change_speed(self, acting: Sequence[Figure], by: int) -> None:
        game, speed = self.game, critter_state(self.game).speed
        before = max(speed.get(animal.name, 0) for animal in acting)
        for animal in acting:
            speed[animal.name] = max(
                0, min(species_of(game, animal).top_speed, speed.get(animal.name, 0) + by)
            )
        now = max(speed[animal.name] for animal in acting)
        change = f"from {before} to {now}" if now != before else f"to {now}"  # a herd's stragglers catch up
        narrate_action(game, acting[0], f"{'speeds up' if by > 0 else 'slows'}, {change}.", TURN_RULE)

    def _spin(self, acting: Sequence[Figure]) -> None:
        """Face the animals in a chosen direction. At a real table, the player just turns the miniature."""
        game, first, way = self.game, acting[0], "round"
        if game.space.mapped:
            ways = [Option("critter-facing", f"Face {word}", first, word) for word in COMPASS]
            word = game.choose(first.side, f"Which way does {first} face?", ways).value
            way = f"to face {word}"
            for animal in acting:
                game.space.face(animal, 45.0 * COMPASS.index(word))
        narrate_action(game, first, f"spins {way}.", TURN_RULE)

    def _attack_offers(self, animal: Figure) -> list[Offer]:
        """Return the blows that an animal could strike now."""
        game = self.game
        if not animal.able or (game.space.mapped and not game.space.contacts(animal)):
            return []
        return [offer for offer in game.offers(animal, only=Kind.FIGHT, free=True) if offer.attack]

    def _attack(self, animal: Figure, name: str) -> bool:
        """Have an animal make the named attack, at no further cost. Return whether it had a target."""
        game, options = self.game, self.game.options(Options)
        if not (blows := self._attack_offers(animal)):
            return False
        blow = game.choose(animal.side, f"Whom does {animal} attack?", blows)
        assert blow.attack
        blow.attack = with_strike(blow.attack, name, options.attacks_of(species_of(game, animal))[name])
        if animal in self.strong:
            blow.attack.power += options.strength
        self.struck = blow.attack.target
        game.tally[FIGHT_RULE] += 1
        facing = animal.facing
        blow.perform(game, blow)
        if herd_of(game, animal):  # so that the whole herd still faces one way
            game.space.face(animal, facing)
        return True
