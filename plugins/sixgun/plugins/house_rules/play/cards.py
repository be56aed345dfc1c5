"""Adds a file's `[[cards]]` that name no deck to the turn deck, and plays them when they come up."""

from sixgun.core import CardTurned, Game, GameStarted, RoundStarted, Tone, hookimpl, on

from ..definitions import Definitions
from ..parsing.house_rule import HouseRule
from ..state import Moment
from .execution import announce, applies, carry_out


def deck_name(card: HouseRule) -> str:
    """Return the string that stands for a custom card in the turn deck."""
    return f"the card {card.name}"


@on(GameStarted)
def add_cards_to_deck(game: Game, event: GameStarted) -> None:
    if deck := game.state.turn_deck:
        deck.cards += [
            deck_name(card) for card in game.options(Definitions).turn_cards for _ in range(card.copies)
        ]


@on(CardTurned)
def play_turned_card(game: Game, event: CardTurned) -> None:
    for card in game.options(Definitions).turn_cards:
        if event.card == deck_name(card):
            _play_card(game, card)


@hookimpl(specname="on_event", trylast=True)
@on(RoundStarted)
def roll_for_cards_without_a_deck(game: Game, event: RoundStarted) -> None:
    """With no turn deck, roll a d6 each round for each custom card, and play the card on a 4 or more.

    That matches the even chance that the card would come up before the Joker in a deck with one Joker.
    """
    for card in game.options(Definitions).turn_cards if not (game.state.turn_deck or game.supposed) else ():
        for _ in range(card.copies):
            if game.d6(f"whether {'a secret card' if card.secret else card.name} comes up") > 3:
                _play_card(game, card)


def _play_card(game: Game, card: HouseRule) -> None:
    """Announce a card that has come up, and carry it out if it applies."""
    if applies(card, moment := Moment(game)):
        announce(card, moment, "Up comes a card: {title}.", Tone.HEADING)
        carry_out(card, moment)
    elif not card.secret:
        game.say("Up comes a card, to no effect: {title}.", tone=Tone.HEADING, title=card.name)
