"""Builds the Fate Deck, and runs each round by turning up one card at a time."""

from sixgun.core import (
    CardTurned,
    Figure,
    Game,
    GameStarted,
    Tone,
    hookimpl,
    normalise,
    on,
    unknown,
)

from . import action_cards, deployment, fuses, hookspecs, stacks
from .cards import JOKER, Cards, action_card_name, figure_card_name, turn_deck
from .numbers import Options

ACTED_EARLY = "turn"
"""Put in `figure.used` when a figure takes its turn early, so that its next card this round gives no turn."""


@hookimpl(specname="on_event", tryfirst=True)
@on(GameStarted)
def make_the_deck(game: Game, event: GameStarted) -> None:
    """Add the action cards and Jokers. This runs first, so that add-ons find a deck to add their cards to."""
    options = game.options(Options)
    deck = turn_deck(game)
    deck.cards += [action_card_name(class_) for class_ in options.action_cards] * options.action_card_sets
    deck.cards += [JOKER] * options.jokers


@on(GameStarted)
def complete_the_deck(game: Game, event: GameStarted) -> None:
    """Add the add-ons' action cards, and the figures' cards.

    This runs after the add-ons, which may keep some figures from having turns.
    """
    for classes in game.hooks.each(hookspecs.add_action_cards, game):
        for class_ in classes:
            if class_ not in game.rules.classes:
                raise unknown("class", class_, game.rules.classes).under("add_action_cards")
            game.part(Cards).added.append(class_)
            turn_deck(game).cards.append(action_card_name(class_))
    if game.options(Options).deploy:
        deployment.start_deployment(game)
    _update_figure_cards(game, game.part(Cards))


def _update_figure_cards(game: Game, cards: Cards) -> None:
    """Add cards for the figures that have arrived, and remove the cards of the figures that have left."""
    names = [figure.name for figure in game.actors()]
    if cards.unplaced:
        names += deployment.update_unplaced_figures(game)
    if names == cards.dealt:
        return
    deck = turn_deck(game)
    for name in names:
        if name not in cards.dealt:
            deck.cards += [figure_card_name(name)] * game.options(Options).cards_per_figure
    left = {figure_card_name(name) for name in cards.dealt if name not in names}
    for pile in (deck.cards, deck.discards):
        pile[:] = [card for card in pile if card not in left]
    cards.dealt = names


@hookimpl
def activate(game: Game) -> bool:
    cards, deck = game.part(Cards), turn_deck(game)
    _update_figure_cards(game, cards)
    run_out = not deck.cards
    if not run_out:
        card, pile = _draw(game)
        last = card is not None and _resolve_card(game, cards, card, pile)
    else:
        last = True
        game.say("The deck has run out.", rule="NN-5", tone=Tone.HEADING)
    if last:
        action_cards.play_or_discard_held_cards(game)
    if run_out or not fuses.have_cards(game):
        game.burn_fuses()
    if last:
        _reshuffle_and_end_round(game, cards)
    return True


@hookimpl
def activate_early(game: Game, figure: Figure) -> bool:
    figure.used.append(ACTED_EARLY)
    game.take_turn(figure)
    return True


def _draw(game: Game) -> tuple[str | None, str]:
    """Take the next card, and return it with the name of its pile, as a sentence would begin.

    The card is None if it was a BOOM, which has had its effect.
    """
    if not game.options(Options).own_stacks:
        return fuses.draw_card_or_boom(game, "the Fate Deck", turn_deck(game).cards), "The deck"
    card, stack = stacks.draw(game)
    return card, stack[0].upper() + stack[1:]


def _resolve_card(game: Game, cards: Cards, card: str, pile: str) -> bool:
    """Carry out the card that has been drawn from `pile`, and return whether it ends the round."""
    options = game.options(Options)
    if name := cards.owner(card):
        _resolve_figure_card(game, cards, game.figures[name], card, pile)
    elif card == JOKER:
        game.say("{pile} turns up the Joker.", rule="NN-5", tone=Tone.HEADING, pile=pile)
        _show_and_discard(game, card)
        cards.jokers += 1
        if cards.jokers >= options.reshuffle_on_joker:
            return True
        game.say("The round goes on.", rule="NN-5", tone=Tone.SEQUEL)
    elif class_ := next((each for each in game.rules.classes if action_card_name(each) == card), None):
        _resolve_action_card(game, cards, class_, card, pile)
    else:
        _show_and_discard(game, card)
    return False


def _show_and_discard(game: Game, card: str) -> None:
    game.emit(CardTurned(card, rule="NN-1"))
    turn_deck(game).discards.append(card)


def _resolve_figure_card(game: Game, cards: Cards, figure: Figure, card: str, pile: str) -> None:
    namesake = game.narrated and normalise(figure.name) == normalise(JOKER)
    heading = "{pile} turns up {name}'s own card." if namesake else "{pile} turns up {name}."
    game.say(heading, figure, rule="NN-2", tone=Tone.HEADING, public=True, pile=pile)
    _show_and_discard(game, card)
    if figure.name in cards.unplaced:
        deployment.place_figure(game, figure)
        action_cards.claim_face_up_cards(game, figure)
    elif cards.deploying:
        game.say("{who} waits for play to start.", figure, rule="NN-6", public=True)
    else:
        action_cards.claim_face_up_cards(game, figure)
        if ACTED_EARLY in figure.used:
            figure.used.remove(ACTED_EARLY)
            game.say("{who} has had that turn already.", figure, rule="NN-2", public=True)
        elif figure.present:
            game.take_turn(figure)


def _resolve_action_card(game: Game, cards: Cards, class_: str, card: str, pile: str) -> None:
    if cards.deploying:
        words = "{pile} turns up {card}, too soon to count."
        game.say(words, rule="NN-6", tone=Tone.HEADING, pile=pile, card=card)
        _show_and_discard(game, card)
    else:
        words = "{pile} turns up {card}, which lies face up."
        game.say(words, rule="NN-3", tone=Tone.HEADING, pile=pile, card=card)
        game.emit(CardTurned(card, rule="NN-1"))
        cards.face_up.append(class_)


def _reshuffle_and_end_round(game: Game, cards: Cards) -> None:
    deck = turn_deck(game)
    deck.discards += map(action_card_name, cards.face_up)
    deck.reshuffle()
    cards.face_up.clear()
    cards.jokers = 0
    if cards.seats:
        stacks.pass_the_lead(game)
    if cards.deploying:
        cards.deploying = False
        game.say("The cards are shuffled, and play starts.", rule="NN-6")
    else:
        game.say("The round is over, and the cards are shuffled.", rule="NN-5")
    fuses.take_out_booms(game)
    game.end_round()
