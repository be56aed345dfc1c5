"""A duel, from the stand-off to the winner's free turns."""

from collections.abc import Generator, Iterable, Sequence

from attrs import define, evolve, frozen

from sixgun.core import (
    BROKEN,
    DAZED,
    DUCKED,
    Acted,
    Figure,
    FigureEvent,
    Game,
    Kind,
    Offer,
    Option,
    Voice,
    hookimpl,
)

from . import hookspecs
from .drawing import contest, shoot, shots, volley
from .numbers import Options
from .state import Street, facing_off

STAND_OFF, EXCHANGES = "DU-2", "DU-4"
STARE, CLOSE, GO_FOR_IT = "duel-pass", "duel-close", "duel-draw"

Found = list[Iterable[Offer]]


@frozen
class DuelWon(FigureEvent):
    """A figure is left standing at the end of a duel, and its foes are not."""

    type = "duel-won"

    def narrate(self, voice: Voice) -> str:
        return f"{voice.focus(self.figure)} has won the duel."


@define(eq=False, kw_only=True)
class Closing(Option):
    foe: Figure
    inches: int

    @property
    def key(self) -> str:
        return f"{super().key}|{self.foe}|{self.inches}"


@frozen
class Duel:
    challenger: Figure
    accepted: Sequence[Figure]

    @property
    def left(self) -> list[Figure]:
        """Those who have neither fallen nor broken, the challenged first."""
        return [f for f in (*self.accepted, self.challenger) if f.standing and BROKEN not in f.conditions]

    @property
    def over(self) -> bool:
        return self.challenger not in self.left or len(self.left) == 1

    def foes(self, figure: Figure) -> list[Figure]:
        return [other for other in self.left if (other is self.challenger) != (figure is self.challenger)]


def fight(game: Game, challenger: Figure, accepted: Sequence[Figure]) -> None:
    duel, options = Duel(challenger, accepted), game.options(Options)
    with facing_off(game, duel.left):
        _stand_off(game, duel)
        for _ in range(options.exchanges):
            if duel.over or not _exchange(game, duel):
                break
    winners = duel.left if duel.over else []
    if not winners:
        game.say("The duel ends with no winner.", rule=EXCHANGES)
    for winner in winners:
        game.emit(DuelWon(winner, rule=EXCHANGES))
        for _ in range(options.free_turns):
            game.free_turn(winner)
    game.hooks.each(hookspecs.duel_ended, game, challenger, accepted)


def _stand_off(game: Game, duel: Duel) -> None:
    _steady(game, duel)
    game.say("The street falls quiet. Hands hang over holsters.", rule=STAND_OFF)
    for figure in duel.left:  # holstering is an action, so that no aim or move carries over into the duel
        figure.moved = False
        game.emit(Acted(figure, Offer("holster", "Holster", figure=figure)))
    for figure in duel.left * game.options(Options).stand_off_turns:
        if duel.over or (figure in duel.left and _draws(game, figure, duel.foes(figure))):
            return
    game.say("It can go on no longer. They go for their guns.", rule=STAND_OFF)


def _draws(game: Game, figure: Figure, foes: Sequence[Figure]) -> bool:
    """One turn of the stand-off."""
    options = [Option(STARE, "Pass", figure), Option(GO_FOR_IT, "Draw", figure)]
    if _can_walk(game, figure):
        options += [
            Closing(CLOSE, f"Close {game.rules.length(inches)} on {foe}", figure, foe=foe, inches=inches)
            for foe in foes
            for inches in range(game.options(Options).close, 0, -1)
        ]
    chosen = game.choose(figure.side, f"{figure} is in a duel. Pass, close or draw?", options)
    if chosen.name == GO_FOR_IT:
        game.say("{who} goes for {his} gun.", figure, rule=STAND_OFF)
    elif isinstance(chosen, Closing):
        route = game.space.route(figure, chosen.foe.at, chosen.inches)
        if not game.space.mapped:
            route = evolve(route, heading=f"toward {chosen.foe}")
        game.move(figure, route, rule=STAND_OFF, verb="walks")
    else:
        game.say("{who} stands stock still.", figure, rule=STAND_OFF)
    return chosen.name == GO_FOR_IT


def _can_walk(game: Game, figure: Figure) -> bool:
    return any("carried" not in move.tags for move in game.offers(figure, free=True, only=Kind.MOVE))


def _exchange(game: Game, duel: Duel) -> bool:
    """One draw, and a shot for each in its order. False if nobody has a shot."""
    _steady(game, duel)
    ready = {f: duel.foes(f) for f in duel.left if shots(game, f, duel.foes(f))}
    for level in contest(game, ready) if len(ready) > 1 else [list(ready)]:
        if not duel.over:
            _steady(game, duel)
            volley(game, [f for f in level if f in duel.left], lambda f: shoot(game, f, duel.foes(f)))
    return bool(ready)


def _steady(game: Game, duel: Duel) -> None:
    """Duellists do not stop to Recover."""
    for figure in duel.left:
        if not figure.able:
            game.say("{who} stands up to it.", figure, rule=EXCHANGES)
            for condition in (DAZED, DUCKED):
                game.clear(figure, condition, because=EXCHANGES, words="")


@hookimpl(wrapper=True, trylast=True)
def reactions(game: Game) -> Generator[None, Found, Found]:
    """It is played out at once, so nobody cuts in."""
    found = yield
    return [] if game.part(Street).facing_off else found
