"""Stampedes: a herd on a neutral side bolts at gunfire or a blast, and gallops as each round ends."""

from collections.abc import Iterator, Sequence

from sixgun.core import COMPASS, Acted, Attacked, Blast, Figure, Game, Kind, Place, RoundEnded, Tone, on

from .herds import herds, narrate_action
from .movement import ask_which_have_clear_path, gallop, sort_front_first
from .numbers import Options, species_of
from .state import critter_state, herd_phrase
from .turns import recover_or_get_up

STAMPEDE_RULE = "CR-12"


def _neutral_herds(game: Game) -> dict[str, list[Figure]]:
    """Return the animals of each herd on a neutral side, keyed by the herd's name."""
    if not any(side.neutral for side in game.sides.values()):
        return {}
    return {herd: animals for herd, animals in herds(game).items() if game.sides[animals[0].side].neutral}


def _herds_in_earshot(game: Game, noise: Place) -> Iterator[tuple[str, float]]:
    """Yield each grazing herd within earshot of `noise`, with the bearing away from the noise."""
    for herd, animals in _neutral_herds(game).items():
        hearers = animals if game.space.mapped else [Figure(f"Any of {herd_phrase(herd)}", animals[0].side)]
        if herd not in critter_state(game).stampedes and (
            near := game.space.within(noise, game.options(Options).earshot, hearers)
        ):
            yield herd, game.space.bearing(noise, near[len(near) // 2])


@on(Attacked)
def startle_herds_at_gunshot(game: Game, event: Attacked) -> None:
    attack = event.attack
    if attack.kind is Kind.SHOOT and game.rules.weapons[attack.weapon.name].firearm:
        critter_state(game).startled.update(_herds_in_earshot(game, attack.attacker))


@on(Blast)
def stampede_herds_at_blast(game: Game, event: Blast) -> None:
    stampede(game, event.marker)


def stampede(game: Game, noise: Place) -> list[str]:
    """Stampede each grazing herd within earshot of `noise`, with no roll, and return the herds' names.

    `noise` is a figure, a marker or a point. Only a herd on a neutral side grazes. It turns away from the
    noise at once, and gallops as each round ends (CR-12).
    """
    heard = dict(_herds_in_earshot(game, noise))
    for herd, bearing in heard.items():
        _start_stampede(game, herd, herds(game)[herd], bearing)
    return list(heard)


@on(Acted)
def roll_for_stampede(game: Game, event: Acted) -> None:
    """Roll for each herd that heard gunfire, once for all the shots of the action just finished."""
    part = critter_state(game)
    while part.startled:
        herd, bearing = part.startled.popitem()
        if herd in part.stampedes or not (animals := herds(game).get(herd)):
            continue
        if game.d6("the herd's nerve", rule=STAMPEDE_RULE) <= game.options(Options).bolts_on:
            _start_stampede(game, herd, animals, bearing)
        else:
            narrate_action(
                game, animals[0], "stirs at the noise, and goes on grazing.", STAMPEDE_RULE, Tone.DICE
            )


def _start_stampede(game: Game, herd: str, animals: Sequence[Figure], bearing: float) -> None:
    critter_state(game).stampedes.append(herd)
    for animal in animals:
        game.space.face(animal, bearing)
    way = COMPASS[round(bearing / 45) % 8] if game.space.mapped else "away from the noise"
    narrate_action(game, animals[0], f"takes fright, and wheels {way}: a stampede!", STAMPEDE_RULE)


@on(RoundEnded)
def move_neutral_herds(game: Game, event: RoundEnded) -> None:
    """Let each neutral herd's animals recover or get up, and move the herds that are stampeding."""
    part = critter_state(game)
    for herd, animals in _neutral_herds(game).items():
        running = [animal for animal in animals if animal.able]
        for animal in animals:
            recover_or_get_up(game, animal)
        if herd in part.stampedes:
            _calm_or_gallop(game, herd, animals, running)
        for animal in animals:
            part.delays.pop(animal.name, None)  # a neutral animal has no actions to lose
    part.stampedes = [herd for herd in part.stampedes if herd in herds(game)]


def _calm_or_gallop(game: Game, herd: str, animals: Sequence[Figure], running: Sequence[Figure]) -> None:
    """Roll for a stampeding herd to calm down. If it does not, gallop the `running` animals at top speed."""
    part = critter_state(game)
    has_run = any(part.galloped.get(animal.name) for animal in animals)
    if has_run and game.d6("the stampede", rule=STAMPEDE_RULE) >= game.options(Options).calms_on:
        narrate_action(game, animals[0], "slows, and settles to graze.", STAMPEDE_RULE, Tone.HEADING)
        part.stampedes.remove(herd)
        for animal in animals:
            part.speed.pop(animal.name, None)
            part.galloped.pop(animal.name, None)
        return
    narrate_action(game, animals[0], "stampedes.", STAMPEDE_RULE, Tone.HEADING)
    if not game.space.mapped:
        part.speed |= {animal.name: species_of(game, animal).top_speed for animal in running}
    clear = ask_which_have_clear_path(game, running)
    for animal in sort_front_first(game, running):
        if animal.standing:
            part.speed[animal.name] = species_of(game, animal).top_speed
            gallop(game, animal, leaves=True, clear=animal in clear)
