"""Tokens: picking one up, and dropping it."""

from collections.abc import Iterable, Iterator

from attrs import frozen

from sixgun.core import (
    BROKEN,
    Figure,
    FigureEvent,
    Game,
    GameStarted,
    Imposed,
    Kind,
    Marker,
    Offer,
    Place,
    Tone,
    Turn,
    Voice,
    hookimpl,
    on,
)

from .plan import Plan
from .state import RULE, TOKEN, Options, Stakes, the

PICK_UP, PUT_DOWN = "pick-up", "put-down"


@frozen
class Taken(FigureEvent):
    """A figure has picked up a token, or has found one."""

    type = "token-taken"
    token: str

    def narrate(self, voice: Voice) -> str:
        return f"{voice.subject(self.figure)} takes {the(self.token)}."

    def betrays(self) -> Iterable[Figure]:
        """Anyone can see that it has gone, so who has it is no secret."""
        return ()


def lay(game: Game, token: str, place: Place | None) -> None:
    game.part(Stakes).bearers.pop(token, None)
    marker = game.state.markers[token] = Marker(token, TOKEN)
    if place:
        game.space.put(marker, place)


def take(game: Game, figure: Figure, token: str) -> None:
    game.state.markers.pop(token, None)
    game.part(Stakes).bearers[token] = figure.name
    game.emit(Taken(figure, token, rule=RULE))


def has_a_free_hand(stakes: Stakes, options: Options, figure: Figure) -> bool:
    return figure.human and len(stakes.carried_by(figure.name)) < options.most_carried


def in_reach(game: Game, figure: Figure, marker: Marker) -> bool:
    """At a real table the players can see for themselves, and are not asked."""
    space = game.space
    return not space.mapped or (
        space.distance(figure, marker) <= game.options(Options).reach
        and not figure.height
        and space.clear(figure, marker)
    )


@on(GameStarted)
def set_them_out(game: Game, event: GameStarted) -> None:
    plan = game.options(Plan)
    locked = [name for lock in plan.locks.values() for name in lock.holds]
    for name, token in plan.tokens.items():
        if token.carried_by in game.figures:
            game.part(Stakes).bearers[name] = token.carried_by
        elif name not in locked and not token.carried_by:
            lay(game, name, token.at)


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    figure, stakes = turn.figure, game.part(Stakes)
    if not (turn.wants(Kind.OTHER) and figure.able) or game.sides[figure.side].neutral:
        return
    if has_a_free_hand(stakes, game.options(Options), figure):
        for name, marker in game.state.markers.items():
            if marker.kind == TOKEN and in_reach(game, figure, marker):
                yield Offer(PICK_UP, f"Pick up {the(name)}", value=name, figure=figure, perform=_pick_up)
    for name in stakes.carried_by(figure.name):
        label = f"Put down {the(name)}"
        yield Offer(PUT_DOWN, label, value=name, figure=figure, perform=_put_down, tags=("idle",))


def _pick_up(game: Game, offer: Offer) -> None:
    if offer.value in game.state.markers:
        take(game, offer.figure, offer.value)


def _put_down(game: Game, offer: Offer) -> None:
    _drop(game, offer.figure, offer.value, "{who} puts down {token}.", Tone.STORY)


def _drop(game: Game, figure: Figure, token: str, words: str, tone: Tone) -> None:
    lay(game, token, figure if figure.at or not game.space.mapped else None)
    game.say(words, figure, rule=RULE, tone=tone, token=the(token))


@on(Imposed)
def it_drops_where_its_bearer_falls(game: Game, event: Imposed) -> None:
    if event.figure.down or event.condition == BROKEN:
        for token in game.part(Stakes).carried_by(event.figure.name):
            _drop(game, event.figure, token, "{who} lets {token} fall.", Tone.SEQUEL)
