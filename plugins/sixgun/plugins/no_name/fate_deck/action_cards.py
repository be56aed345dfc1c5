"""Action cards: a side claims a face-up card, and later plays it to give a figure a free turn."""

from functools import partial

from sixgun.core import (
    Figure,
    Game,
    Move,
    Offer,
    Tone,
    Turn,
    When,
    Window,
    hookimpl,
)

from .cards import Cards, action_card_name, describe_action_cards, turn_deck
from .numbers import ClassRow

RULE = "NN-4"
PLAY_ACTION_CARD = "action-card"

_CLASS_GROUP_RANK_BONUS = 1000.0
"""Makes a card that is reserved for one group of classes, such as warriors, outrank every ordinary card."""
_MID_ACTION_WINDOWS = (When.ALONG_MOVE, When.AFTER_MOVE, When.ATTACK_DECLARED)


def _class_group(game: Game, class_: str) -> str:
    """Return the name of the class's group, if that group has its own action cards, or else ""."""
    return game.row(ClassRow, class_).action_card_kin


def _card_rank(game: Game, class_: str) -> float:
    """Return the rank of a class's action card. A card of higher rank is played first."""
    return game.rules.classes[class_].rank + (_CLASS_GROUP_RANK_BONUS if _class_group(game, class_) else 0.0)


def _can_use_card(game: Game, class_: str, figure: Figure) -> bool:
    """Return whether the figure may claim this class's action card, and take the turn that the card gives."""
    classes = game.rules.classes
    good_enough = classes[class_].rank <= classes[figure.class_].rank
    return good_enough and _class_group(game, class_) in ("", _class_group(game, figure.class_))


def action_cards_held(game: Game, side: str) -> list[str]:
    """Return the class of each action card that `side` holds, the lowest first. They are no secret."""
    return list(game.part(Cards).held.get(side, ()))


def give_action_card(game: Game, side: str, class_: str) -> bool:
    """Give `side` an action card of `class_`: one that is face up, or else discarded, or else in the deck.

    Return False if none is there. Nothing is narrated. The side plays or loses it as if it had claimed it.
    """
    if side not in game.sides:
        raise ValueError(f"there is no side {side!r}")
    cards, deck, name = game.part(Cards), turn_deck(game), action_card_name(class_)
    for pile, card in ((cards.face_up, class_), (deck.discards, name), (deck.cards, name)):
        if card in pile:
            pile.remove(card)
            hand = cards.held.setdefault(side, [])
            hand.append(class_)
            hand.sort(key=lambda each: _card_rank(game, each))
            return True
    return False


def discard_action_card(game: Game, side: str, class_: str) -> bool:
    """Move an action card of `class_` from the hand of `side` to the discards.

    Return False if the side holds none. Nothing is narrated.
    """
    if class_ not in action_cards_held(game, side):
        return False
    held = game.part(Cards).held
    held[side].remove(class_)
    if not held[side]:
        del held[side]
    turn_deck(game).discards.append(action_card_name(class_))
    return True


def claim_face_up_cards(game: Game, figure: Figure) -> None:
    """Give the figure's side every face-up action card that the figure can use."""
    cards = game.part(Cards)
    if not cards.face_up or not figure.awake:
        return
    lowest_first = sorted(cards.face_up, key=lambda class_: _card_rank(game, class_))
    won = [class_ for class_ in lowest_first if _can_use_card(game, class_, figure)]
    if won:
        for class_ in won:
            give_action_card(game, figure.side, class_)
        game.say("{who} claims {cards}.", figure, rule="NN-3", public=True, cards=describe_action_cards(won))


@hookimpl
def reactions(game: Game, window: Window) -> list[Offer] | None:
    """Offer each side's lowest usable action card for each of its figures.

    While one card's turn is under way, only a card of the same rank or higher may interrupt. A figure cannot
    interrupt its own action.
    """
    cards = game.part(Cards)
    if not cards.held:
        return None
    busy = window.figure if window.when in _MID_ACTION_WINDOWS else None
    attacker = window.figure.name if window.attack else None
    offered = []
    for side, hand in cards.held.items():
        if cards.playing:
            hand = [
                class_ for class_ in hand if _card_rank(game, class_) >= _card_rank(game, cards.playing[-1])
            ]
        cheapest = {_class_group(game, class_): class_ for class_ in reversed(hand)}
        for class_ in cheapest.values():
            offered += [
                _offer_to_play(game, figure, class_, _occasion_tag(game, figure, window), attacker)
                for figure in game.actors(side)
                if figure is not busy and figure.able and _can_use_card(game, class_, figure)
            ]
    return offered or None


def _occasion_tag(game: Game, figure: Figure, window: Window) -> str:
    """Return the offer's tag that tells a bot what the figure would be reacting to."""
    if window.when is When.AFTER_TURN:
        return "between-turns"
    if window.when in _MID_ACTION_WINDOWS and game.hostile(figure, window.figure):
        if window.attack is None:
            return "enemy-moving"
        if window.attack.target is figure:
            return "under-attack"
        if window.attack.target.side == figure.side:
            return "friend-attacked"
    return "no-hurry"


def _offer_to_play(
    game: Game, figure: Figure, class_: str, moment: str, attacker: str | None = None
) -> Offer:
    return Offer(
        PLAY_ACTION_CARD,
        f"Play {action_card_name(class_)} for {figure}",
        value=class_,
        figure=figure,
        grants_turn=True,
        perform=partial(_play_action_card, attacker),
        rule=RULE,
        tags=(moment,),
        priority=_card_rank(game, class_),
    )


def _play_action_card(attacker: str | None, game: Game, offer: Offer) -> None:
    cards, figure, class_ = game.part(Cards), offer.figure, offer.value
    # The card may have been spent already, during the turn of another card of equal rank.
    if not discard_action_card(game, figure.side, class_):
        return
    card = action_card_name(class_)
    game.say("{name} plays {card}.", figure, rule=RULE, tone=Tone.HEADING, public=True, card=card)
    moved = figure.moved  # kept for a Move and fire that this turn may be interrupting
    cards.playing.append(class_)
    cards.interrupted.append(attacker)
    game.free_turn(figure)
    cards.playing.pop()
    cards.interrupted.pop()
    figure.moved = moved


@hookimpl
def adjust_offer(game: Game, turn: Turn, offer: Offer) -> None:
    if turn.free and offer.attack and offer.attack.target.name in game.part(Cards).interrupted:
        offer.tags += ("forestalls",)


def play_or_discard_held_cards(game: Game) -> None:
    """At the end of a round, have each held action card played or discarded, from the highest down."""
    held = game.part(Cards).held
    while held:
        rank = max(_card_rank(game, hand[-1]) for hand in held.values())
        highest = {side: hand[-1] for side, hand in held.items() if _card_rank(game, hand[-1]) == rank}
        offered = [
            _offer_to_play(game, figure, class_, "last-chance")
            for side, class_ in highest.items()
            for figure in game.actors(side)
            if figure.awake and _can_use_card(game, class_, figure)
        ]
        if not game.react(offered, prompt="The round is ending. Play this action card, or give it up?"):
            for side, class_ in highest.items():
                while discard_action_card(game, side, class_):
                    game.say("Nobody plays {card}.", rule="NN-5", card=action_card_name(class_))


@hookimpl
def adjust_move(game: Game, move: Move) -> None:
    """Pause a move halfway if another side holds an action card, so that the card can be played."""
    held = game.part(Cards).held
    if held and move.route.length and any(side != move.figure.side for side in held):
        move.pauses.append(move.route.length / 2)
