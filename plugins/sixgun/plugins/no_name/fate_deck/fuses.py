"""Fuses at a real table, where each is a printed BOOM card that comes up among the others (CO-12).

On a map, `Game.burn_fuses` gives the same chances without a card.
"""

from collections.abc import Sequence

from sixgun.core import FuseEnded, Game, Tone

from .cards import Cards, turn_deck
from .numbers import Options

RULE = "CO-12"
BOOM = "BOOM"

_MOST_BOOM_CARDS_IN_A_DRAW = 4
"""A BOOM card is shuffled with three others, so no more than this many can be on top of the deck."""
_NEXT_CARDS = {1: "the next card", 2: "the next two cards", 3: "the next three cards"}


def have_cards(game: Game) -> bool:
    """Return whether fuses end when their cards are drawn, and so are not to be burnt after each card."""
    return not game.space.mapped


def draw_card_or_boom(game: Game, why: str, cards: Sequence[str]) -> str | None:
    """Take one of `cards` from the turn deck and return it; or draw a BOOM, end its fuse and return None.

    `why` names the pile. A fuse that can last `most` more cards ends with one chance in `most + 1`.
    """
    fuses = game.state.fuses if have_cards(game) else []
    booms = {BOOM if len(fuses) == 1 else f"{BOOM} for {fuse.name}": fuse for fuse in fuses}
    if fuses:
        _shuffle_in_new_booms(game)
    for name, fuse in reversed(list(booms.items())[:_MOST_BOOM_CARDS_IN_A_DRAW]):
        cards = [*cards] * fuse.most + [name] * len(cards)
    card = game.pick(why, cards, printed=True)
    if ended := booms.get(card):
        game.state.fuses.remove(ended)
        game.emit(FuseEnded(ended.name, rule=RULE))
        return None
    for fuse in fuses:
        fuse.most = max(0, fuse.most - 1)
    turn_deck(game).cards.remove(card)
    return card


def _shuffle_in_new_booms(game: Game) -> None:
    """Tell the table to add a BOOM card for each fuse that has none in the deck."""
    state, fuses = game.part(Cards), game.state.fuses
    for fuse in (fuse for fuse in fuses if fuse.name not in state.booms):
        if not fuse.most:
            continue
        if game.options(Options).own_stacks:
            words = "For {fuse}, shuffle BOOM with {count} blank card{s}, and turn one before each draw."
        else:
            words = "For {fuse}, shuffle a BOOM card in with {cards}."
            for earlier in (each for each in fuses if each.name in state.booms):
                earlier.most = max(earlier.most, fuse.most - 1)  # its card may be among those shuffled
        game.say(
            words,
            rule=RULE,
            tone=Tone.HEADING,
            fuse=fuse.name,
            cards=_NEXT_CARDS.get(fuse.most, f"the next {fuse.most} cards"),
            count=fuse.most,
            s="s" * (fuse.most > 1),
        )
    state.booms = [fuse.name for fuse in fuses]


def take_out_booms(game: Game) -> None:
    """Keep the BOOM cards out of a shuffle of the whole deck. The next draw puts them back near its top."""
    state = game.part(Cards)
    if not game.options(Options).own_stacks:
        if any(fuse.name in state.booms for fuse in game.state.fuses):
            game.say("Keep BOOM out of the shuffle.", rule=RULE, tone=Tone.SEQUEL)
        state.booms.clear()
