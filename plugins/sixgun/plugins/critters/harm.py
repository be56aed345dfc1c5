"""Modifiers for shots at critters, the damage that critters take, and the damage that they do."""

from sixgun.core import (
    KNOCKED_DOWN,
    KNOCKED_OUT,
    Attack,
    Cover,
    Figure,
    Game,
    Harm,
    Hit,
    Imposed,
    Roll,
    Severity,
    Situation,
    Stage,
    Tone,
    hookimpl,
    on,
)

from .movement import TRAMPLED_TAG
from .numbers import Options, species
from .state import critter_state, endurance, endurance_cost

HARM_RULE, TARGET_SIZE_RULE = "CR-8", "CR-9"

_SEVERITY_WORDS = {Severity.LIGHT: "a flesh wound", Severity.SERIOUS: "a serious wound"}


@hookimpl
def adjust_situation(game: Game, target: Figure, situation: Situation) -> None:
    """Make a large critter seem nearer to its attacker than it is."""
    if target.large and species(game, target):
        situation.seems = situation.range / game.options(Options).seems_nearer


@hookimpl
def adjust_roll(game: Game, roll: Roll) -> None:
    """Cancel a critter's wound penalties, and modify a shot at a critter for its size and speed."""
    if roll.figure.wounds and species(game, roll.figure):
        roll.cancel("light-wound")
        roll.cancel("serious-wound")
    if roll.name != "shoot" or not roll.attack or not (kind := species(game, roll.attack.target)):
        return
    options = game.options(Options)
    if kind.snake:
        roll.add("flat on the ground", options.flat_target, TARGET_SIZE_RULE)
    elif kind.large:
        if not any("range" in modifier.tags for modifier in roll.modifiers):
            roll.add("big target", options.big_target, TARGET_SIZE_RULE)
        speed = critter_state(game).galloped.get(roll.attack.target.name)
        if speed == 1:
            roll.add("moving target", options.moving_target, TARGET_SIZE_RULE)
        elif speed:
            roll.add("running target", options.running_target, TARGET_SIZE_RULE)


@hookimpl
def adjust_attack(game: Game, attack: Attack) -> None:
    """Add the power of a critter's species to the critter's attack."""
    if kind := species(game, attack.attacker):
        attack.power += kind.power


@hookimpl
def adjust_hit(game: Game, hit: Hit, stage: Stage) -> None:
    """Treat a snake's bite as a shot."""
    if stage is not Stage.MODIFY or hit.stopped:
        return
    if hit.kind == "blow" and hit.source and (kind := species(game, hit.source)) and kind.snake:
        hit.kind, hit.cover = "shot", Cover.NONE
        hit.called = hit.called.replace("blow", "bite")


@hookimpl
def resolve_cover(game: Game, hit: Hit) -> bool | None:
    if not species(game, hit.target):
        return None
    options = game.options(Options)
    stops = options.solid_cover if hit.cover is Cover.SOLID else options.wooden_cover
    if game.d6("cover", hit.target) <= stops:
        hit.stopped = HARM_RULE
        game.say("{hit} strikes the cover.", hit.target, rule=HARM_RULE, tone=Tone.SEQUEL, hit=hit.called)
    return True


@hookimpl
def resolve_damage(game: Game, hit: Hit) -> Harm | None:
    """Turn a hit on a critter into lost endurance. A hit on any other figure is left to the provider."""
    critter = hit.target
    if not (kind := species(game, critter)):
        return None
    options = game.options(Options)
    if hit.severity is None:
        dice = options.blunt_harm_dice if _is_punch_or_club(game, hit) else options.harm_dice
        points = sum(game.dice("harm", dice, figure=critter)) + hit.power + kind.hide
    else:
        points = endurance_cost(options, hit.severity)
    if points <= 0:
        return Harm(hit, hit.severity or Severity.GRAZE, HARM_RULE)
    left = endurance(game, critter) - points
    if points >= options.deadly_harm or left <= 0 or (kind.snake and points >= options.snake_deadly_harm):
        return Harm(hit, Severity.DEAD, HARM_RULE, points=points, words=f"{points} off its endurance")
    severity = Severity.SERIOUS if points >= options.serious_harm else Severity.LIGHT
    words = f"{_SEVERITY_WORDS[severity]}, and {points} off its endurance leaves {left}"
    conditions = [KNOCKED_DOWN] if severity is Severity.SERIOUS else []
    return Harm(hit, severity, HARM_RULE, points=points, conditions=conditions, words=words)


def _is_punch_or_club(game: Game, hit: Hit) -> bool:
    weapon = game.rules.weapons.get(hit.weapon or "")
    return bool(hit.kind == "blow" and hit.source and hit.source.human and weapon and not weapon.blade)


@hookimpl(trylast=True)
def adjust_harm(game: Game, harm: Harm) -> None:
    """Knock out a trampled person. Spare a snake, or a critter that lost no endurance, a knock-down."""
    if TRAMPLED_TAG in harm.hit.tags:
        harm.conditions.append(KNOCKED_OUT)
        harm.because[KNOCKED_OUT] = "CR-6"
    elif (kind := species(game, harm.hit.target)) and (kind.snake or not harm.points):
        harm.conditions = [condition for condition in harm.conditions if condition != KNOCKED_DOWN]


@on(Imposed)
def stop_when_fallen(game: Game, event: Imposed) -> None:
    """Take away a disabled critter's defence, and a fallen one's speed. A snake is never knocked down."""
    critter = event.figure
    if not critter.able:
        critter_state(game).defences.pop(critter.name, None)
    if critter.standing or not (kind := species(game, critter)):
        return
    for counts in (critter_state(game).speed, critter_state(game).galloped):
        counts.pop(critter.name, None)
    if not critter.present:
        critter_state(game).delays.pop(critter.name, None)
        critter_state(game).tired.pop(critter.name, None)
    elif event.condition == KNOCKED_DOWN and kind.snake:
        game.clear(critter, KNOCKED_DOWN, because="CR-5", words="has no feet to lose, and coils again")
    elif event.condition == KNOCKED_DOWN:
        game.tally["CR-5"] += 1
