"""A critter's named attacks and defences."""

from attrs import evolve

from sixgun.core import (
    Attack,
    Figure,
    Game,
    Hit,
    Kind,
    Modifier,
    Offer,
    Roll,
    Stage,
    TurnStarted,
    View,
    hookimpl,
    on,
)

from .herds import with_herd_mates
from .numbers import Defence, Options, Strike, species
from .state import critter_state, name_in_words

FIGHT_RULE = "CR-7"


def strike_label(name: str, strike: Strike) -> str:
    effects = _effects_in_words((strike.steps, "to hit"), (strike.power, "power"))
    return f"Attack: {name_in_words(name)}{effects}"


def defence_label(name: str, defence: Defence) -> str:
    effects = _effects_in_words(
        (defence.shots, "to shoot it"),
        (defence.blows, "to strike it"),
        (defence.power, "power to hits on it"),
    )
    return f"Defend: {name_in_words(name)}{effects}"


def _effects_in_words(*effects: tuple[int, str]) -> str:
    told = ", ".join(f"{number:+} {what}" for number, what in effects if number)
    return f" ({told})" if told else ""


def with_strike(attack: Attack, name: str, strike: Strike) -> Attack:
    """Return a copy of a critter's plain `attack`, made as the named attack `strike`."""
    modifiers = (Modifier(name_in_words(name), strike.steps, FIGHT_RULE),) if strike.steps else ()
    return evolve(
        attack, verb=strike.verb, modifiers=attack.modifiers + modifiers, power=attack.power + strike.power
    )


@hookimpl
def attacks_for_odds(game: Game, figure: Figure) -> list[Offer] | None:
    """Return each of a critter's named attacks; and each again after Strength, if it can take that action."""
    if not (kind := species(game, figure)):
        return None
    options, found = game.options(Options), []
    for strong in (False, True) if options.actions > 1 and not kind.snake else (False,):
        for name, strike in options.attacks_of(kind).items():
            for blow in game.offers(figure, only=Kind.FIGHT, free=True):
                if blow.attack:
                    blow.attack = with_strike(blow.attack, name, strike)
                    blow.attack.power += options.strength * strong
                    blow.label = strike_label(name, strike) + ", after Strength" * strong
                    found.append(blow)
    return found


def _defence_of(game: Game | View, figure: Figure) -> tuple[str, Defence] | None:
    """Return the name and the numbers of the defence that a figure is keeping up, if any."""
    if not (kind := species(game, figure)):
        return None
    name = critter_state(game).defences.get(figure.name, "")
    defence = game.options(Options).defences_of(kind).get(name)
    return (name, defence) if defence else None


@hookimpl
def adjust_roll(game: Game, roll: Roll) -> None:
    """Hinder a shot or a blow at a critter that is defending itself.

    The attacker's roll takes the modifier, since not every attack provider has the target roll.
    """
    attack = roll.attack
    if attack and roll.name in ("shoot", "fight") and (kept := _defence_of(game, attack.target)):
        name, defence = kept
        steps = defence.shots if roll.name == "shoot" else defence.blows
        roll.add(f"its {name_in_words(name)}", steps, FIGHT_RULE)


@hookimpl
def adjust_hit(game: Game, hit: Hit, stage: Stage) -> None:
    """Weaken a hit on a critter that is defending itself."""
    if stage is Stage.MODIFY and not hit.stopped and (kept := _defence_of(game, hit.target)):
        hit.power += kept[1].power


@on(TurnStarted)
def drop_defences(game: Game, event: TurnStarted) -> None:
    """End the defence of a critter and of its herd mates as their next turn starts."""
    part = critter_state(game)
    if part.defences and event.figure.name not in part.busy:
        for animal in with_herd_mates(game, event.figure, game.present()):
            part.defences.pop(animal.name, None)
