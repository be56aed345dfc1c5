"""The decks whose cards sides hold in hand: dealing, the `draw` effect, and discarding."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, filterfalse

from sixgun.core import (
    Deck,
    Effect,
    Figure,
    Game,
    InputError,
    Moment,
    Option,
    RoundStarted,
    Tone,
    Vocabulary,
    hookimpl,
    listing,
    normalise,
    on,
    structure,
    with_a,
)

from ..definitions import Definitions
from ..parsing.house_rule import HouseRule
from ..parsing.parse_decks import MOST_IN_HAND, CustomDeck, find_deck, some_cards
from ..state import Hands, HouseRulesState
from .execution import applies, carry_out

DISCARD = "discard-from-hand"
"""The name of the options among which a side with too many cards chooses. Each `value` is a card's name."""


def holds(game: Game, side: str, card: HouseRule) -> bool:
    """Return whether `side` has `card` in hand, from a deck that is switched on."""
    deck = game.options(Definitions).decks[card.deck or ""]
    hands = game.part(HouseRulesState).hands.get(deck.key)
    return bool(hands and card.name in hands.held.get(side, ())) and deck.id not in game.state.switched_off


def discard(game: Game, side: str, card: HouseRule) -> None:
    """Move `card` from the hand of `side` to its deck's discards."""
    hands = game.part(HouseRulesState).hands[card.deck or ""]
    hands.held[side].remove(card.name)
    hands.deck.discards.append(card.name)


def _hands_of(game: Game, deck: CustomDeck) -> Hands:
    """Return a deck's saved cards, which are all in the deck when they are first needed."""
    hands = game.part(HouseRulesState).hands
    if deck.key not in hands:
        hands[deck.key] = Hands(deck.name, Deck(game.options(Definitions).pack(deck.key)))
    return hands[deck.key]


@on(RoundStarted)
def deal_hands(game: Game, event: RoundStarted) -> None:
    for deck in game.options(Definitions).decks.values() if event.round == 1 else ():
        for side in game.sides if deck.deal else ():
            figures = [figure for figure in game.figures.values() if figure.side == side]
            if figures and _may_draw(game, deck, side):
                _draw_cards(Moment(game), deck, figures[0], deck.deal)


def _may_draw(game: Game, deck: CustomDeck, side: str) -> bool:
    return deck.is_for(game.sides[side]) and deck.id not in game.state.switched_off


def _draw_cards(moment: Moment, deck: CustomDeck, figure: Figure, count: int) -> None:
    """Have a figure's side draw cards, play any that are played at once, and discard down to the limit."""
    game, side, hands = moment.game, figure.side, _hands_of(moment.game, deck)
    count = min(count, len(hands.deck.cards) + len(hands.deck.discards))
    if not count:
        moment.say("There is no {deck} card left for {side}.", deck=deck.name, side=side)
        return
    game.tally[deck.id] += 1
    why = f"{with_a(deck.name)} card for {side}"
    drawn = [hands.deck.draw(game, why, (n + 1, count)) for n in range(count)]
    cards = [game.options(Definitions).cards[normalise(name)] for name in drawn]
    hands.held.setdefault(side, []).extend(drawn)
    if kept := [card.name for card in cards if not card.at_once]:
        words = "{side} draws {some} from the {deck} deck."
        moment.say(words, tone=Tone.STORY, side=side, some=some_cards(len(kept)), deck=deck.name)
        _tell_side(moment, side, "{side} gets {cards}.", cards=listing(kept))
    for card in cards:
        if card.at_once:
            _play_at_once(card, Moment(game, figure))
    while deck.most and len(hands.held[side]) > deck.most:
        if not _discard_by_choice(moment, deck, side):
            break


def _play_at_once(card: HouseRule, moment: Moment) -> None:
    """Play a card that has just been drawn. It is discarded afterwards, so that it cannot draw itself."""
    assert moment.figure
    side, played = moment.figure.side, applies(card, moment)
    if not card.quiet:
        words = "{side} draws {title}." if played else "{side} draws {title}, to no effect."
        moment.game.say(words, side=side, title=card.name.rstrip("."))
    if played:
        moment.game.tally[card.name] += 1
        carry_out(card, moment)
    discard(moment.game, side, card)


def _discard_by_choice(moment: Moment, deck: CustomDeck, side: str) -> bool:
    """Have a side discard one card face down. Return False if the cards that it can keep are few enough."""
    game, cards = moment.game, moment.game.options(Definitions).cards
    held = [name for name in _hands_of(game, deck).held[side] if not cards[normalise(name)].at_once]
    if len(held) <= (deck.most or len(held)):
        return False
    options = [Option(DISCARD, name, value=name) for name in dict.fromkeys(held)]
    prompt = f"The most in hand is {some_cards(deck.most or 0)}. Which is discarded?"
    name = game.choose(side, prompt, options).value
    discard(game, side, cards[normalise(name)])
    moment.say("{side} has too many, and discards one.", side=side)
    _tell_side(moment, side, "It is {cards}.", cards=name)
    return True


def _tell_side(moment: Moment, side: str, template: str, cards: str) -> None:
    if not moment.quiet:
        moment.game.say(template, tone=Tone.SEQUEL, seen_by=(side,), side=side, cards=cards)


def _read_draw(value: object, words: Vocabulary) -> dict[str, int]:
    """Parse a deck's name, or a table that gives decks each a number of cards."""
    given = structure(dict[str, int], value) if isinstance(value, Mapping) else {structure(str, value): 1}
    if not given:
        raise InputError("it is empty; give a deck's name")
    for name, count in given.items():
        if not 1 <= count <= MOST_IN_HAND:
            raise InputError(f"expected 1 to {MOST_IN_HAND} cards", place=name)
    return {find_deck(words.rules, name): count for name, count in given.items()}


def _draw_text(counts: dict[str, int]) -> str:
    cards = listing(f"{some_cards(count)} from the {name} deck" for name, count in counts.items())
    return f"has its side draw {cards}"


@Effect(_draw_text, _read_draw, lambda _: True)
def draw(moment: Moment, figures: Sequence[Figure], value: dict[str, int]) -> Iterator[None]:
    """Have each figure's side draw a card, once: `"fortune"`, or `{ fortune = 2 }` for more."""
    game, decks = moment.game, moment.game.options(Definitions).decks
    if game.supposed:  # odds that drew cards would tell which are left
        raise InputError("nobody draws while odds are worked out")
    first_of_side = {figure.side: figure for figure in reversed(figures)}
    draws = [
        (decks[normalise(name)], first_of_side[side], count)
        for side in game.sides
        for name, count in value.items()
        if side in first_of_side and _may_draw(game, decks[normalise(name)], side)
    ]
    if not draws:
        raise InputError("the deck is not for that side, or is switched off")
    yield
    for deck, figure, count in draws:
        _draw_cards(moment, deck, figure, count)


@hookimpl
def redraw(game: Game, side: str) -> None:
    """Deal again the other sides' hands and the discards, some of which were laid face down."""
    cards = game.options(Definitions).cards

    def is_kept(name: str) -> bool:
        return not cards[normalise(name)].at_once

    for hands in game.part(HouseRulesState).hands.values():
        piles = [*(hand for who, hand in hands.held.items() if who != side), hands.deck.discards]
        unseen = Deck(sorted(filter(is_kept, chain(hands.deck.cards, *piles))))
        for pile in piles:
            pile[:] = [unseen.draw(game, "an unseen card") if is_kept(name) else name for name in pile]
        hands.deck.cards = sorted([*unseen.cards, *filterfalse(is_kept, hands.deck.cards)])
