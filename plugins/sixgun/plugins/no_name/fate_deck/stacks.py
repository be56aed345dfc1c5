"""The Fate Deck split into a stack for each player, and a common one, which are drawn in rotation (NN-7).

Every card stays in `State.turn_deck`, where add-ons look for it. Its stack is worked out when it is needed,
so a card follows its figure from one player to another.
"""

from sixgun.core import Figure, Game

from . import fuses
from .cards import Cards, turn_deck

RULE = "NN-7"
COMMON = ""
"""Stands in for a player, as the holder of the common stack."""


def holder(game: Game, figure: Figure) -> str:
    """Return the player whose stack has the figure's cards."""
    return figure.player or (COMMON if game.sides[figure.side].unplayed else figure.side)


def stack_name(player: str) -> str:
    """Return the words for a player's stack."""
    if player == COMMON:
        return "the common stack"
    return f"{player}' stack" if player.endswith("s") else f"{player}'s stack"


def draw(game: Game) -> tuple[str | None, str]:
    """Take a card from the next stack that has any, and return it with the stack's name.

    The turn deck must not be empty. The card is None if a BOOM came first, and that stack is still to draw.
    """
    cards, deck = game.part(Cards), turn_deck(game)
    stacks: dict[str, list[str]] = {}
    for card in deck.cards:
        name = cards.owner(card)
        stacks.setdefault(holder(game, game.figures[name]) if name else COMMON, []).append(card)
    _seat_players(game, cards)
    order = [*cards.seats, COMMON]
    start = 0 if cards.drew_last is None else order.index(cards.drew_last) + 1
    player = next(each for each in order[start:] + order[:start] if each in stacks)
    game.tally[RULE] += 1
    if drawn := fuses.draw_card_or_boom(game, stack_name(player), stacks[player]):
        cards.drew_last = player
    return drawn, stack_name(player)


def _players_with_cards(game: Game, cards: Cards) -> list[str]:
    players = dict.fromkeys(holder(game, game.figures[name]) for name in cards.dealt)
    return [player for player in players if player != COMMON]


def _seat_players(game: Game, cards: Cards) -> None:
    """Give a seat to each player who has none. As play starts, one of them is picked to lead."""
    new = [player for player in _players_with_cards(game, cards) if player not in cards.seats]
    if len(new) > 1 and not cards.seats:
        lead = new.index(game.pick("who draws first", new))
        new = new[lead:] + new[:lead]
    cards.seats += new


def pass_the_lead(game: Game) -> None:
    """As a round ends, make the next player who has any cards the first to draw."""
    cards = game.part(Cards)
    playing = _players_with_cards(game, cards)
    seats = cards.seats[1:] + cards.seats[:1]
    cards.seats = [player for player in seats if player in playing]
    cards.drew_last = None
