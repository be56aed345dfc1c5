"""Plays out a duel: the stand-off, the exchanges of shots, and the winner's free turns."""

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
from .drawing import fire_together, free_shot_offers, roll_draw_order, take_forced_shot
from .numbers import Options
from .state import DuelState, mark_as_duelling

STAND_OFF_RULE, EXCHANGES_RULE = "DU-2", "DU-4"
# The names of the options in the stand-off, which is the part of a duel before anyone draws.
WAIT, CLOSE, START_DRAW = "duel-pass", "duel-close", "duel-draw"

_Reactions = list[Iterable[Offer]]


@frozen
class DuelWon(FigureEvent):
    """A figure has won a duel: it is still standing, and its foes have fallen or broken."""

    type = "duel-won"

    def narrate(self, voice: Voice) -> str:
        return f"{voice.focus(self.figure)} has won the duel."


@define(eq=False, kw_only=True)
class WalkCloserOption(Option):
    """The option to walk `inches` toward `foe` during the stand-off."""

    foe: Figure
    inches: int

    @property
    def key(self) -> str:
        return f"{super().key}|{self.foe}|{self.inches}"


@frozen
class Duel:
    """A duel that is under way, between `challenger` and the figures that `accepted` the challenge."""

    challenger: Figure
    accepted: Sequence[Figure]

    @property
    def remaining(self) -> list[Figure]:
        """The duellists that have neither fallen nor broken, with the challenger last."""
        return [f for f in (*self.accepted, self.challenger) if f.standing and BROKEN not in f.conditions]

    @property
    def is_over(self) -> bool:
        return self.challenger not in self.remaining or len(self.remaining) == 1

    def foes(self, figure: Figure) -> list[Figure]:
        return [
            other for other in self.remaining if (other is self.challenger) != (figure is self.challenger)
        ]


def play_duel(game: Game, challenger: Figure, accepted: Sequence[Figure]) -> None:
    duel, options = Duel(challenger, accepted), game.options(Options)
    with mark_as_duelling(game, duel.remaining):
        _play_stand_off(game, duel)
        for _ in range(options.exchanges):
            if duel.is_over or not _exchange_shots(game, duel):
                break
    winners = duel.remaining if duel.is_over else []
    if not winners:
        game.say("The duel ends with no winner.", rule=EXCHANGES_RULE)
    for winner in winners:
        game.emit(DuelWon(winner, rule=EXCHANGES_RULE))
        for _ in range(options.free_turns):
            game.free_turn(winner)
    game.hooks.each(hookspecs.duel_ended, game, challenger, accepted)


def _play_stand_off(game: Game, duel: Duel) -> None:
    """Let the duellists take turns to pass or walk closer, until one draws or the turns run out."""
    _clear_dazed_and_ducked(game, duel)
    game.say("The street falls quiet. Hands hang over holsters.", rule=STAND_OFF_RULE)
    for (
        figure
    ) in duel.remaining:  # holstering is an action, so that no aim or move carries over into the duel
        figure.moved = False
        game.emit(Acted(figure, Offer("holster", "Holster", figure=figure)))
    for figure in duel.remaining * game.options(Options).stand_off_turns:
        if duel.is_over or (
            figure in duel.remaining and _take_stand_off_turn(game, figure, duel.foes(figure))
        ):
            return
    game.say("It can go on no longer. They go for their guns.", rule=STAND_OFF_RULE)


def _take_stand_off_turn(game: Game, figure: Figure, foes: Sequence[Figure]) -> bool:
    """Have the figure pass, walk closer or draw, and return whether it draws."""
    options = [Option(WAIT, "Pass", figure), Option(START_DRAW, "Draw", figure)]
    if _can_walk(game, figure):
        options += [
            WalkCloserOption(
                CLOSE, f"Close {game.rules.length(inches)} on {foe}", figure, foe=foe, inches=inches
            )
            for foe in foes
            for inches in range(game.options(Options).close, 0, -1)
        ]
    chosen = game.choose(figure.side, f"{figure} is in a duel. Pass, close or draw?", options)
    if chosen.name == START_DRAW:
        game.say("{who} goes for {his} gun.", figure, rule=STAND_OFF_RULE)
    elif isinstance(chosen, WalkCloserOption):
        route = game.space.route(figure, chosen.foe.at, chosen.inches)
        if not game.space.mapped:
            route = evolve(route, heading=f"toward {chosen.foe}")
        game.move(figure, route, rule=STAND_OFF_RULE, verb="walks")
    else:
        game.say("{who} stands stock still.", figure, rule=STAND_OFF_RULE)
    return chosen.name == START_DRAW


def _can_walk(game: Game, figure: Figure) -> bool:
    return any("carried" not in move.tags for move in game.offers(figure, free=True, only=Kind.MOVE))


def _exchange_shots(game: Game, duel: Duel) -> bool:
    """Roll the draw, and have each duellist fire in that order. Return False if nobody has a shot."""
    _clear_dazed_and_ducked(game, duel)
    ready = {f: duel.foes(f) for f in duel.remaining if free_shot_offers(game, f, duel.foes(f))}
    for level in roll_draw_order(game, ready) if len(ready) > 1 else [list(ready)]:
        if not duel.is_over:
            _clear_dazed_and_ducked(game, duel)
            fire_together(
                game,
                [f for f in level if f in duel.remaining],
                lambda f: take_forced_shot(game, f, duel.foes(f)),
            )
    return bool(ready)


def _clear_dazed_and_ducked(game: Game, duel: Duel) -> None:
    """Clear `dazed` and `ducked` from the duellists, who need no Recover action during a duel."""
    for figure in duel.remaining:
        if not figure.able:
            game.say("{who} stands up to it.", figure, rule=EXCHANGES_RULE)
            for condition in (DAZED, DUCKED):
                game.clear(figure, condition, because=EXCHANGES_RULE, words="")


@hookimpl(wrapper=True, trylast=True)
def reactions(game: Game) -> Generator[None, _Reactions, _Reactions]:
    """Drop every plugin's reactions while a duel or a fast draw is under way."""
    found = yield
    return [] if game.part(DuelState).facing_off else found
