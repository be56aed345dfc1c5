"""The Reload and Fix gun actions."""

from collections.abc import Iterator

from sixgun.core import Game, GunState, Kind, Offer, Turn, hookimpl

from .numbers import Options

RULE = "CO-24"
# Offer names.
RELOAD, FIX = "reload", "fix-gun"


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    if turn.wants(Kind.OTHER):
        for index, gun in enumerate(turn.figure.weapons):
            if gun.state is GunState.EMPTY:
                yield Offer(
                    RELOAD, f"Reload the {gun}", value=index, figure=turn.figure, perform=_reload, rule=RULE
                )
            elif gun.state is GunState.JAMMED:
                yield Offer(FIX, f"Fix the {gun}", value=index, figure=turn.figure, perform=_fix, rule=RULE)


def _reload(game: Game, offer: Offer) -> None:
    gun = offer.figure.weapons[offer.value]
    gun.state = GunState.READY
    game.say("{who} reloads {his} {gun}.", offer.figure, rule=RULE, gun=gun)


_FIX_NARRATION = {
    GunState.READY: "{who} clears {his} jammed {gun}.",
    GunState.EMPTY: "{who} clears {his} jammed {gun}, but it is empty.",
    GunState.JAMMED: "{who} works at {his} {gun}, but it is still jammed.",
    GunState.RUINED: "{who} works at {his} jammed {gun}, and ruins it.",
}


def _fix(game: Game, offer: Offer) -> None:
    gun = offer.figure.weapons[offer.value]
    gun.state = game.options(Options).fix_gun[game.d6("fixing a gun", offer.figure, RULE) - 1]
    game.say(_FIX_NARRATION[gun.state], offer.figure, rule=RULE, gun=gun)
