"""Claiming action cards, and playing them."""

from sixgun.core import (
    BROKEN,
    Figure,
    Game,
    Move,
    Offer,
    Option,
    Tone,
    View,
    When,
    Window,
    hookimpl,
)

from .cards import Cards, action_card, spoken, the_deck
from .numbers import ClassRow

RULE = "NN-4"
PLAY = "action-card"

_KIN_GO_FIRST = 1000.0
_MID_ACTION = (When.ALONG_MOVE, When.AFTER_MOVE, When.ATTACK_DECLARED)

# What it costs a bot to part with a card, by the moment; the turn that the card buys is added to this.
_WORTH = {
    "last-chance": 0.05,
    "under-attack": -0.1,
    "friend-attacked": -0.2,
    "enemy-moving": -0.35,
    "between-turns": -0.4,
    "no-hurry": -1.0,
}


def _kin(game: Game, class_: str) -> str:
    return game.row(ClassRow, class_).action_card_kin


def _rank(game: Game, class_: str) -> float:
    """Of a class's card, among the cards."""
    return game.rules.classes[class_].rank + (_KIN_GO_FIRST if _kin(game, class_) else 0.0)


def _serves(game: Game, class_: str, figure: Figure) -> bool:
    """The figure may claim this class's card, and take its turn."""
    classes = game.rules.classes
    good_enough = classes[class_].rank <= classes[figure.class_].rank
    return good_enough and _kin(game, class_) in ("", _kin(game, figure.class_))


def claim(game: Game, figure: Figure) -> None:
    """The figure's card has come up: its side takes the face-up cards of its class or lower."""
    cards = game.part(Cards)
    if not cards.face_up or not figure.awake:
        return
    lowest_first = sorted(cards.face_up, key=lambda class_: _rank(game, class_))
    won = [class_ for class_ in lowest_first if _serves(game, class_, figure)]
    if won:
        cards.face_up = [class_ for class_ in cards.face_up if class_ not in won]
        hand = cards.held.setdefault(figure.side, [])
        hand += won
        hand.sort(key=lambda class_: _rank(game, class_))
        game.say("{who} claims {cards}.", figure, rule="NN-3", public=True, cards=spoken(won))


@hookimpl
def reactions(game: Game, window: Window) -> list[Offer] | None:
    """The highest card goes first, so a lower one waits for its turn to end. Nobody interrupts himself."""
    cards = game.part(Cards)
    if not cards.held:
        return None
    busy = window.figure if window.when in _MID_ACTION else None
    offered = []
    for side, hand in cards.held.items():
        if cards.playing:
            hand = [class_ for class_ in hand if _rank(game, class_) >= _rank(game, cards.playing[-1])]
        cheapest = {_kin(game, class_): class_ for class_ in reversed(hand)}
        for class_ in cheapest.values():
            offered += [
                _offer(game, figure, class_, _moment(game, figure, window))
                for figure in game.actors(side)
                if figure is not busy and figure.able and _serves(game, class_, figure)
            ]
    return offered or None


def _moment(game: Game, figure: Figure, window: Window) -> str:
    if window.when is When.AFTER_TURN:
        return "between-turns"
    if window.when in _MID_ACTION and game.hostile(figure, window.figure):
        if window.attack is None:
            return "enemy-moving"
        if window.attack.target is figure:
            return "under-attack"
        if window.attack.target.side == figure.side:
            return "friend-attacked"
    return "no-hurry"


def _offer(game: Game, figure: Figure, class_: str, moment: str) -> Offer:
    return Offer(
        PLAY,
        f"Play {action_card(class_)} for {figure}",
        value=class_,
        figure=figure,
        grants_turn=True,
        perform=_play,
        rule=RULE,
        tags=(moment,),
        priority=_rank(game, class_),
    )


def _play(game: Game, offer: Offer) -> None:
    cards, figure, class_ = game.part(Cards), offer.figure, offer.value
    if class_ not in cards.held.get(figure.side, ()):  # it was spent while an equal card had its turn
        return
    _discard(game, figure.side, class_)
    card = action_card(class_)
    game.say("{name} plays {card}.", figure, rule=RULE, tone=Tone.HEADING, public=True, card=card)
    moved = figure.moved  # he may have a shot on the move to finish afterwards
    cards.playing.append(class_)
    game.free_turn(figure)
    cards.playing.pop()
    figure.moved = moved


def _discard(game: Game, side: str, class_: str) -> None:
    held = game.part(Cards).held
    held[side].remove(class_)
    if not held[side]:
        del held[side]
    the_deck(game).discards.append(action_card(class_))


def play_or_give_up(game: Game) -> None:
    """The round is ending. From the highest card down, each is played now or never."""
    held = game.part(Cards).held
    while held:
        rank = max(_rank(game, hand[-1]) for hand in held.values())
        highest = {side: hand[-1] for side, hand in held.items() if _rank(game, hand[-1]) == rank}
        offered = [
            _offer(game, figure, class_, "last-chance")
            for side, class_ in highest.items()
            for figure in game.actors(side)
            if figure.awake and _serves(game, class_, figure)
        ]
        if not game.react(offered, prompt="The round is ending. Play this action card, or give it up?"):
            for side, class_ in highest.items():
                for _ in range(held[side].count(class_)):
                    _discard(game, side, class_)
                    game.say("Nobody plays {card}.", rule="NN-5", card=action_card(class_))


@hookimpl
def adjust_move(game: Game, move: Move) -> None:
    held = game.part(Cards).held
    if held and move.route.length and any(side != move.figure.side for side in held):
        move.pauses.append(move.route.length / 2)


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    if option.name != PLAY or not isinstance(option, Offer):
        return None
    return _WORTH["no-hurry" if BROKEN in option.figure.conditions else option.tags[0]]
