"""A driver's control rolls, what a team does when he fails one, shots that hit the team, and overturning."""

from attrs import frozen

from sixgun.core import DAZED, Event, Figure, Game, Hit, HitsTaken, Stage, Tone, hookimpl, on
from sixgun.plugins.mounted import roll_for_control, roll_for_horse, throw_rider

from .aboard import leave_seat
from .numbers import Options
from .state import OVERTURNED, Wagon, Wagons, aboard, wagon_of

RULE, RUNAWAY_RULE, OVERTURN_RULE, TEAM_RULE = "WG-4", "WG-5", "WG-6", "WG-7"


@frozen
class Overturned(Event):
    """A wagon has overturned.

    `wagon` is its name. Those aboard have already been thrown.
    """

    type = "overturned"
    wagon: str


def keep_control(game: Game, wagon: Wagon, driver: Figure, why: str) -> bool:
    """Have the driver roll for control, apply a failure, and return whether he kept it."""
    if wagon_of(game, driver) is not wagon or wagon.runaway:
        return False
    kept = roll_for_control(game, driver, why)
    words = "{who} keeps the team in hand." if kept else "{who} loses control."
    game.say(words, driver, rule=RULE, tone=Tone.VERDICT)
    if not kept:
        _lose_control(game, wagon, driver)
    return kept


def _lose_control(game: Game, wagon: Wagon, driver: Figure) -> None:
    does = roll_for_horse(game, driver)
    game.say("The team {does}.", driver, rule=RULE, does=does)
    if does == "bolts":
        wagon.rolling = wagon.runaway = True
        return
    wagon.halt()
    if does == "bucks":
        roll_to_overturn(game, wagon, driver, RULE)
    elif driver.awake:
        game.impose(driver, DAZED, because=RULE)


def roll_to_overturn(game: Game, wagon: Wagon, driver: Figure, rule: str) -> None:
    if game.d6("overturning", driver, rule) <= game.options(Options).overturns:
        _overturn(game, wagon)
    else:
        game.say(
            "It is a near thing, but {wagon} stays on its wheels.", rule=rule, tone=Tone.SEQUEL, wagon=wagon
        )


def _overturn(game: Game, wagon: Wagon) -> None:
    game.say("Over goes {wagon}.", rule=OVERTURN_RULE, wagon=wagon)
    thrown = aboard(wagon, game.figures.values())
    for figure in game.figures.values():
        if figure.carried_by == wagon.name:
            leave_seat(game, figure, wagon)
    wagon.halt()
    del game.part(Wagons).upright[wagon.name]
    game.state.props[wagon.name].kind = OVERTURNED
    for figure in thrown:
        if figure.present:
            throw_rider(game, figure)
    game.emit(Overturned(wagon.name, rule=OVERTURN_RULE))


@hookimpl
def adjust_hit(game: Game, hit: Hit, stage: Stage) -> None:
    if stage is not Stage.REDIRECT or hit.kind != "shot" or hit.stopped or hit.on_cover:
        return
    driver, wagon, options = hit.target, wagon_of(game, hit.target), game.options(Options)
    if not wagon or wagon.driver != driver.name or (hit.source and hit.source.carried_by == wagon.name):
        return
    if game.d6("team or driver", driver, TEAM_RULE) <= options.strikes_team:
        hit.stopped = TEAM_RULE
        falls = game.d6("the horse's wound", driver, TEAM_RULE) >= options.fells_horse
        words = "{hit} brings down a horse in the traces." if falls else "{hit} stings one of the team."
        game.say(words, driver, rule=TEAM_RULE, tone=Tone.SEQUEL, hit=hit.called)
        if falls:
            _overturn(game, wagon)


@on(HitsTaken)
def roll_for_control_after_hits(game: Game, event: HitsTaken) -> None:
    for wagon in list(game.part(Wagons).upright.values()):
        hits = [hit for hit in event.hits if hit.target.name == wagon.driver]
        if not hits:
            continue
        driver = hits[0].target
        if not driver.awake:
            wagon.driver = None
            if wagon.rolling and not wagon.runaway:
                game.say("The reins fall slack.", driver, rule=RULE, tone=Tone.SEQUEL)
                _lose_control(game, wagon, driver)
        elif any(harm.hit in hits and harm.severity.wounds for harm in event.harms):
            keep_control(game, wagon, driver, "after the wound")
        elif any(hit.stopped == TEAM_RULE for hit in hits):
            keep_control(game, wagon, driver, "as the team is hit")
