"""Herds that nobody controls."""

from collections.abc import Iterator, Sequence

from sixgun.core import (
    COMPASS,
    Acted,
    Attacked,
    Blast,
    Figure,
    Game,
    Kind,
    Place,
    RoundEnded,
    Tone,
    on,
)

from .going import front_first, gallop, unhindered
from .herds import herds, tell
from .numbers import Options, species_of
from .state import herd_called, wild
from .turns import pick_itself_up

RULE = "CR-12"


def _loose(game: Game) -> dict[str, list[Figure]]:
    if not any(side.neutral for side in game.sides.values()):
        return {}
    return {herd: animals for herd, animals in herds(game).items() if game.sides[animals[0].side].neutral}


def _hearing(game: Game, noise: Place) -> Iterator[tuple[str, float]]:
    """Each grazing herd within earshot, and the bearing that leads it away."""
    for herd, animals in _loose(game).items():
        hearers = animals if game.space.mapped else [Figure(f"Any of {herd_called(herd)}", animals[0].side)]
        if herd not in wild(game).stampedes and (
            near := game.space.within(noise, game.options(Options).earshot, hearers)
        ):
            yield herd, game.space.bearing(noise, near[len(near) // 2])


@on(Attacked)
def hear_a_shot(game: Game, event: Attacked) -> None:
    attack = event.attack
    if attack.kind is Kind.SHOOT and game.rules.weapons[attack.weapon.name].firearm:
        wild(game).startled.update(_hearing(game, attack.attacker))


@on(Blast)
def hear_a_blast(game: Game, event: Blast) -> None:
    for herd, bearing in _hearing(game, event.marker):
        _bolt(game, herd, herds(game)[herd], bearing)


@on(Acted)
def take_fright(game: Game, event: Acted) -> None:
    """Once for all the shots of an action, when they have landed."""
    part = wild(game)
    while part.startled:
        herd, bearing = part.startled.popitem()
        if herd in part.stampedes or not (animals := herds(game).get(herd)):
            continue
        if game.d6("the herd's nerve", rule=RULE) <= game.options(Options).bolts_on:
            _bolt(game, herd, animals, bearing)
        else:
            tell(game, animals[0], "stirs at the noise, and goes on grazing.", RULE, Tone.DICE)


def _bolt(game: Game, herd: str, animals: Sequence[Figure], bearing: float) -> None:
    wild(game).stampedes.append(herd)
    for animal in animals:
        game.space.face(animal, bearing)
    way = COMPASS[round(bearing / 45) % 8] if game.space.mapped else "away from the noise"
    tell(game, animals[0], f"takes fright, and wheels {way}: a stampede!", RULE)


@on(RoundEnded)
def stampede(game: Game, event: RoundEnded) -> None:
    part = wild(game)
    for herd, animals in _loose(game).items():
        running = [animal for animal in animals if animal.able]
        for animal in animals:
            pick_itself_up(game, animal)
        if herd in part.stampedes:
            _run(game, herd, animals, running)
        for animal in animals:
            part.delays.pop(animal.name, None)  # it has no actions to lose
    part.stampedes = [herd for herd in part.stampedes if herd in herds(game)]


def _run(game: Game, herd: str, animals: Sequence[Figure], running: Sequence[Figure]) -> None:
    part = wild(game)
    has_run = any(part.galloped.get(animal.name) for animal in animals)
    if has_run and game.d6("the stampede", rule=RULE) >= game.options(Options).calms_on:
        tell(game, animals[0], "slows, and settles to graze.", RULE, Tone.HEADING)
        part.stampedes.remove(herd)
        for animal in animals:
            part.speed.pop(animal.name, None)
            part.galloped.pop(animal.name, None)
        return
    tell(game, animals[0], "stampedes.", RULE, Tone.HEADING)
    if not game.space.mapped:
        part.speed |= {animal.name: species_of(game, animal).top_speed for animal in running}
    clear = unhindered(game, running)
    for animal in front_first(game, running):
        if animal.standing:
            part.speed[animal.name] = species_of(game, animal).top_speed
            gallop(game, animal, leaves=True, clear=animal in clear)
