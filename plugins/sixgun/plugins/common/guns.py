"""Reload and Fix gun."""

from collections.abc import Iterator

from attrs import field, frozen, validators

from sixgun.core import Game, GunState, Kind, Offer, Option, Turn, View, hookimpl

RULE = "CO-24"
RELOAD, FIX = "reload", "fix-gun"


@frozen
class Options:
    fix_gun: tuple[GunState, ...] = field(validator=[validators.min_len(6), validators.max_len(6)])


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


_FIXED = {
    GunState.READY: "{who} clears {his} jammed {gun}.",
    GunState.EMPTY: "{who} clears {his} jammed {gun}, but it is empty.",
    GunState.JAMMED: "{who} works at {his} {gun}, but it is still jammed.",
    GunState.RUINED: "{who} works at {his} jammed {gun}, and ruins it.",
}


def _fix(game: Game, offer: Offer) -> None:
    gun = offer.figure.weapons[offer.value]
    gun.state = game.options(Options).fix_gun[game.d6("fixing a gun", offer.figure, RULE) - 1]
    game.say(_FIXED[gun.state], offer.figure, rule=RULE, gun=gun)


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    if option.name not in (RELOAD, FIX) or option.figure is None:
        return None
    armed = view.rules.ready_guns(option.figure)
    return (0.4 if option.name == RELOAD else 0.2) * (0.3 if armed else 1.0)
