"""Wagons that move by themselves at the end of a round, and a driver's tries to stop a runaway."""

from collections.abc import Iterator

from sixgun.core import Game, Kind, Offer, RoundEnded, Tone, Turn, hookimpl, on
from sixgun.plugins.mounted import roll_for_control

from .control import RUNAWAY_RULE
from .driving import RULE, roll_on
from .numbers import Options
from .state import Wagons, aboard, fit_driver, wagon_of

HAUL_IN = "haul-in"
"""The name of the offer to stop a runaway."""


@on(RoundEnded)
def move_undriven_wagons(game: Game, event: RoundEnded) -> None:
    options = game.options(Options)
    for wagon in list(game.part(Wagons).upright.values()):
        if not wagon.rolling or (wagon.moved_in == game.state.round and not wagon.runaway):
            continue
        crew = sorted(aboard(wagon, game.figures.values()), key=lambda figure: figure.name != wagon.driver)
        dice = options.runaway_dice if wagon.runaway else options.coasting_dice
        if crew and dice:
            words = "The team runs away with {wagon}." if wagon.runaway else "On rolls {wagon}."
            game.say(words, rule=RUNAWAY_RULE if wagon.runaway else RULE, tone=Tone.HEADING, wagon=wagon)
            roll_on(game, wagon, crew[0], dice, coasts=not wagon.runaway)
        else:
            wagon.halt()
            game.say(
                "The team slows, and {wagon} comes to a stand.", rule=RULE, tone=Tone.HEADING, wagon=wagon
            )


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    driver, wagon = turn.figure, wagon_of(game, turn.figure)
    if wagon and wagon.runaway and turn.wants(Kind.OTHER) and fit_driver(wagon, [driver]):
        yield Offer(HAUL_IN, "Haul on the reins", value=wagon.name, figure=driver, perform=_haul_in)


def _haul_in(game: Game, offer: Offer) -> None:
    driver, wagon = offer.figure, game.part(Wagons).upright[offer.value]
    game.say("{who} hauls on the reins.", driver, rule=RUNAWAY_RULE)
    if roll_for_control(game, driver, "of the runaway"):
        wagon.halt()
        game.say("{who} brings the team to a stand.", driver, rule=RUNAWAY_RULE, tone=Tone.VERDICT)
    else:
        game.say("{who} cannot hold them.", driver, rule=RUNAWAY_RULE, tone=Tone.VERDICT)
