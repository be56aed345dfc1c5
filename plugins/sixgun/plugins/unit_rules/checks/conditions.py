"""The conditions Disordered, Stunned and Hunkered: their modifiers, and how each is cleared."""

from collections.abc import Iterator

from sixgun.core import Game, Kind, Moved, Offer, Roll, RoundEnded, Turn, hookimpl, on

from .d10 import CHECK
from .numbers import Options

RULE = "UN-3"
DISORDERED, STUNNED, HUNKERED = "disordered", "stunned", "hunkered"
SHAKE_OFF = "shake-off"
"""The action that clears Disordered or Stunned. Its `value` is the condition."""

_SHAKE_OFF_NARRATION = {
    DISORDERED: "{who} collects {him}self, and is no longer Disordered.",
    STUNNED: "{who} clears {his} head, and is no longer Stunned.",
}


@hookimpl
def adjust_roll(game: Game, roll: Roll) -> None:
    options = game.options(Options)
    conditions = roll.figure.conditions
    if conditions and (CHECK in roll.tags or roll.name in options.hindered_rolls):
        if DISORDERED in conditions:
            roll.add("Disordered", options.disordered, RULE, DISORDERED)
        if STUNNED in conditions:
            roll.add("Stunned", options.stunned, RULE, STUNNED)
    if roll.name == "shoot" and roll.attack and HUNKERED in roll.attack.target.conditions:
        roll.add("target Hunkered", options.hunkered, RULE, HUNKERED)


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    figure = turn.figure
    for condition in figure.conditions:
        if condition in _SHAKE_OFF_NARRATION and turn.wants(Kind.OTHER):
            yield Offer(
                SHAKE_OFF,
                f"Shake off being {condition.capitalize()}",
                figure=figure,
                value=condition,
                perform=_shake_off,
                rule=RULE,
                tags=("idle", "recovers"),
            )


def _shake_off(game: Game, offer: Offer) -> None:
    game.say(_SHAKE_OFF_NARRATION[offer.value], offer.figure, rule=RULE)
    game.clear(offer.figure, offer.value, because=RULE)


@on(Moved)
def clear_hunkered_after_move(game: Game, event: Moved) -> None:
    game.clear(event.figure, HUNKERED, because=RULE)


@on(RoundEnded)
def clear_hunkered_at_round_end(game: Game, event: RoundEnded) -> None:
    for figure in game.figures.values():
        game.clear(figure, HUNKERED, because=RULE)
