"""Making the deck, and turning its cards."""

from sixgun.core import (
    CardTurned,
    Figure,
    Game,
    GameStarted,
    Tone,
    hookimpl,
    normalise,
    on,
)

from . import action_cards, deployment
from .cards import JOKER, Cards, action_card, figure_card, the_deck
from .numbers import Options

SPENT = "turn"
"""This in `figure.used` says that the figure's next card of the round is spent."""


@hookimpl(specname="on_event", tryfirst=True)
@on(GameStarted)
def make_the_deck(game: Game, event: GameStarted) -> None:
    """Before any add-on hears of the game, so that one can put its own cards in."""
    options = game.options(Options)
    deck = the_deck(game)
    deck.cards += [action_card(class_) for class_ in options.action_cards] * options.action_card_sets
    deck.cards += [JOKER] * options.jokers


@on(GameStarted)
def deal_the_figures_in(game: Game, event: GameStarted) -> None:
    """After the add-ons, which may hold some figures back."""
    if game.options(Options).deploy:
        deployment.lift(game)
    _deal(game, game.part(Cards))


def _deal(game: Game, cards: Cards) -> None:
    """Figures that have arrived gain their cards, and those that have left lose them."""
    names = [figure.name for figure in game.actors()]
    if cards.unplaced:
        names += deployment.still_waiting(game)
    if names == cards.dealt:
        return
    deck = the_deck(game)
    for name in names:
        if name not in cards.dealt:
            deck.cards += [figure_card(name)] * game.options(Options).cards_per_figure
    left = {figure_card(name) for name in cards.dealt if name not in names}
    for pile in (deck.cards, deck.discards):
        pile[:] = [card for card in pile if card not in left]
    cards.dealt = names


@hookimpl
def activate(game: Game) -> bool:
    cards, deck = game.part(Cards), the_deck(game)
    _deal(game, cards)
    if deck.cards:
        last = _turn_up(game, cards, deck.draw(game, "the Fate Deck"))
    else:
        last = True
        game.say("The deck has run out.", rule="NN-5", tone=Tone.HEADING)
    if last:
        action_cards.play_or_give_up(game)
    game.burn_fuses()
    if last:
        _reshuffle(game, cards)
    return True


@hookimpl
def activate_early(game: Game, figure: Figure) -> bool:
    figure.used.append(SPENT)
    game.take_turn(figure)
    return True


def _turn_up(game: Game, cards: Cards, card: str) -> bool:
    """Give a card its effect, and say whether it is the round's last."""
    options = game.options(Options)
    if name := cards.owner(card):
        _figure_card(game, cards, game.figures[name], card)
    elif card == JOKER:
        game.say("The deck turns up the Joker.", rule="NN-5", tone=Tone.HEADING)
        _show_and_discard(game, card)
        cards.jokers += 1
        if cards.jokers >= options.reshuffle_on_joker:
            return True
        game.say("The round goes on.", rule="NN-5", tone=Tone.SEQUEL)
    elif class_ := next((each for each in game.rules.classes if action_card(each) == card), None):
        _action_card(game, cards, class_, card)
    else:
        _show_and_discard(game, card)
    return False


def _show_and_discard(game: Game, card: str) -> None:
    game.emit(CardTurned(card, rule="NN-1"))
    the_deck(game).discards.append(card)


def _figure_card(game: Game, cards: Cards, figure: Figure, card: str) -> None:
    namesake = game.narrated and normalise(figure.name) == normalise(JOKER)
    heading = "The deck turns up {name}'s own card." if namesake else "The deck turns up {name}."
    game.say(heading, figure, rule="NN-2", tone=Tone.HEADING, public=True)
    _show_and_discard(game, card)
    if figure.name in cards.unplaced:
        deployment.place(game, figure)
        action_cards.claim(game, figure)
    elif cards.deploying:
        game.say("{who} waits for play to start.", figure, rule="NN-6", public=True)
    else:
        action_cards.claim(game, figure)
        if SPENT in figure.used:
            figure.used.remove(SPENT)
            game.say("{who} has had that turn already.", figure, rule="NN-2", public=True)
        elif figure.present:
            game.take_turn(figure)


def _action_card(game: Game, cards: Cards, class_: str, card: str) -> None:
    if cards.deploying:
        game.say("The deck turns up {card}, too soon to count.", rule="NN-6", tone=Tone.HEADING, card=card)
        _show_and_discard(game, card)
    else:
        game.say("The deck turns up {card}, which lies face up.", rule="NN-3", tone=Tone.HEADING, card=card)
        game.emit(CardTurned(card, rule="NN-1"))
        cards.face_up.append(class_)


def _reshuffle(game: Game, cards: Cards) -> None:
    deck = the_deck(game)
    deck.discards += map(action_card, cards.face_up)
    deck.reshuffle()
    cards.face_up.clear()
    cards.jokers = 0
    if cards.deploying:
        cards.deploying = False
        game.say("The cards are shuffled, and play starts.", rule="NN-6")
    else:
        game.say("The round is over, and the cards are shuffled.", rule="NN-5")
    game.end_round()
