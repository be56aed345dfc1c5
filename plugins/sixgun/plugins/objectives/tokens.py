"""Setting out tokens, picking them up, and dropping them."""

from collections.abc import Iterator, Sequence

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
    with_article,
)

from .definitions import Definitions
from .state import OBJECTIVES_RULE, TOKEN, ObjectivesState, Options

PICK_UP, PUT_DOWN = "pick-up", "put-down"
"""The names of the offers to pick up a token and to put one down."""


@frozen
class Taken(FigureEvent):
    """A figure has picked up a token, or has found one."""

    type = "token-taken"
    token: str

    def narrate(self, voice: Voice) -> str:
        return f"{voice.subject(self.figure)} takes {with_article(self.token)}."

    def veiled(self, concealed: Sequence[Figure]) -> str:
        """Return the sentence without the name, since every side sees that the token has gone."""
        return f"An unseen figure takes {with_article(self.token)}."


def put_on_table(game: Game, token: str, place: Place | None) -> None:
    """Take a token from its bearer, if it has one, and make it a marker at `place`, if that is known."""
    game.part(ObjectivesState).bearers.pop(token, None)
    marker = game.state.markers[token] = Marker(token, TOKEN)
    if place:
        game.space.put(marker, place)


def take(game: Game, figure: Figure, token: str) -> None:
    """Give a token to a figure, remove the token's marker, and emit `Taken`."""
    game.state.markers.pop(token, None)
    game.part(ObjectivesState).bearers[token] = figure.name
    game.emit(Taken(figure, token, rule=OBJECTIVES_RULE))


def has_a_free_hand(state: ObjectivesState, options: Options, figure: Figure) -> bool:
    """Return whether a figure can carry one more token."""
    return figure.human and len(state.carried_by(figure.name)) < options.most_carried


def in_reach(game: Game, figure: Figure, marker: Marker) -> bool:
    """Return whether a figure can touch a marker. At a real table, the players judge, so this is True."""
    space = game.space
    return not space.mapped or (
        space.distance(figure, marker) <= game.options(Options).reach
        and not figure.height
        and space.clear(figure, marker)
    )


@on(GameStarted)
def set_up_tokens(game: Game, event: GameStarted) -> None:
    defined = game.options(Definitions)
    locked = [name for lock in defined.locks.values() for name in lock.holds]
    for name, token in defined.tokens.items():
        if token.carried_by in game.figures:
            game.part(ObjectivesState).bearers[name] = token.carried_by
        elif not (name in locked or token.carried_by or token.reserve):
            put_on_table(game, name, token.at)


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    """Offer to pick up each token in reach, and to put down each token that the figure carries."""
    figure, state = turn.figure, game.part(ObjectivesState)
    if not (turn.wants(Kind.OTHER) and figure.able):
        return
    aims = game.options(Definitions).of(figure.side) if game.sides[figure.side].neutral else None
    if aims is not None and not any(objective.sides_named for objective in aims):
        return
    if has_a_free_hand(state, game.options(Options), figure):
        for name, marker in game.state.markers.items():
            if marker.kind == TOKEN and in_reach(game, figure, marker):
                yield Offer(
                    PICK_UP, f"Pick up {with_article(name)}", value=name, figure=figure, perform=_pick_up
                )
    for name in state.carried_by(figure.name):
        label = f"Put down {with_article(name)}"
        yield Offer(PUT_DOWN, label, value=name, figure=figure, perform=_put_down, tags=("idle",))


def _pick_up(game: Game, offer: Offer) -> None:
    if offer.value in game.state.markers:
        take(game, offer.figure, offer.value)


def _put_down(game: Game, offer: Offer) -> None:
    _drop(game, offer.figure, offer.value, "{who} puts down {token}.", Tone.STORY)


def _drop(game: Game, figure: Figure, token: str, words: str, tone: Tone) -> None:
    put_on_table(game, token, figure if figure.at or not game.space.mapped else None)
    game.say(words, figure, rule=OBJECTIVES_RULE, tone=tone, token=with_article(token))


@on(Imposed)
def drop_when_down_or_broken(game: Game, event: Imposed) -> None:
    if event.figure.down or event.condition == BROKEN:
        for token in game.part(ObjectivesState).carried_by(event.figure.name):
            _drop(game, event.figure, token, "{who} lets {token} fall.", Tone.SEQUEL)
