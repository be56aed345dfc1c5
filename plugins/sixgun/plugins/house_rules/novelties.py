"""Made-up actions, and made-up cards for the turn deck."""

from collections.abc import Iterator

from sixgun.core import (
    CardTurned,
    Figure,
    Game,
    GameStarted,
    Offer,
    Option,
    RoundStarted,
    Sight,
    Tone,
    Turn,
    View,
    hookimpl,
    on,
)

from .book import Book
from .doing import announce, applies, carry_out
from .grammar import HouseRule
from .state import Moment


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    figure = turn.figure
    for key, action in game.options(Book).actions.items():
        if not turn.wants(action.kind) or not (figure.able and figure.human):
            continue
        seen = (
            [(t, where.range) for t, where in turn.targets if where.sight is Sight.CLEAR]
            if action.target
            else [(None, 0.0)]
        )
        for target, inches in seen:
            if applies(action, _moment(game, figure, target, inches)):
                label = f"{action.name}: {target}" if target else action.name
                yield Offer(
                    key,
                    label,
                    figure=figure,
                    value=target,
                    kind=action.kind,
                    perform=_perform,
                    tags=("idle",),
                )


def _moment(game: Game, figure: Figure, target: Figure | None, inches: float | None = None) -> Moment:
    return Moment(game, figure, target and figure, target, details={"range": inches if target else None})


def _perform(game: Game, offer: Offer) -> None:
    action, moment = game.options(Book).actions[offer.name], _moment(game, offer.figure, offer.value)
    words = "{name} chooses {title}, against {target}." if offer.value else "{name} chooses {title}."
    announce(action, moment, words)
    carry_out(action, moment)


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    action = view.options(Book).actions.get(option.name)
    return action.worth if action and isinstance(option, Offer) else None


def printed(card: HouseRule) -> str:
    return f"the card {card.name}"


@on(GameStarted)
def shuffle_in(game: Game, event: GameStarted) -> None:
    if deck := game.state.turn_deck:
        deck.cards += [
            printed(card) for card in game.options(Book).cards.values() for _ in range(card.copies)
        ]


@on(CardTurned)
def turned_up(game: Game, event: CardTurned) -> None:
    for card in game.options(Book).cards.values():
        if event.card == printed(card):
            _play(game, card)


@hookimpl(specname="on_event", trylast=True)
@on(RoundStarted)
def without_a_deck(game: Game, event: RoundStarted) -> None:
    """A card comes up before a single Joker half the time, so that is its chance in each round."""
    for card in game.options(Book).cards.values() if not (game.state.turn_deck or game.supposed) else ():
        for _ in range(card.copies):
            if game.d6(f"whether {'a secret card' if card.secret else card.name} comes up") > 3:
                _play(game, card)


def _play(game: Game, card: HouseRule) -> None:
    if applies(card, moment := Moment(game)):
        announce(card, moment, "Up comes a card: {title}.", Tone.HEADING)
        carry_out(card, moment)
    elif not card.secret:
        game.say("Up comes a card, to no effect: {title}.", tone=Tone.HEADING, title=card.name)
