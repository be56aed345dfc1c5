"""Deals each side its first poker cards, and gives it more for harming enemies."""

from sixgun.core import Game, GameStarted, HitsTaken, Option, Tone, View, hookimpl, on

from .cards import PACK, hands_in, rank, shown
from .state import Options, Poker

RULE = "poker-cards"
DISCARD = "poker-discard"


@on(GameStarted)
def deal(game: Game, event: GameStarted) -> None:
    poker = game.part(Poker)
    poker.deck.cards = list(PACK)
    poker.hands = {name: [] for name, side in game.sides.items() if not side.neutral}
    for side in poker.hands:
        draw(game, side, game.options(Options).deal)


@on(HitsTaken)
def earn(game: Game, event: HitsTaken) -> None:
    """Draw the cards that an attack earns, after all its hits, so that they cannot re-roll that attack."""
    earns = game.options(Options).earns
    harms = [h for h in event.harms if h.hit.source and game.hostile(h.hit.source, h.hit.target)]
    for side in game.part(Poker).hands:
        own = [harm for harm in harms if harm.hit.source and harm.hit.source.side == side]
        draw(game, side, sum(earns.get(harm.severity, 0) for harm in own))


def draw(game: Game, side: str, count: int) -> None:
    poker = game.part(Poker)
    deck, hand = poker.deck, poker.hands[side]
    count = min(count, len(deck.cards) + len(deck.discards))
    if not count:
        return
    cards = [deck.draw(game, f"a poker card for {side}") for _ in range(count)]
    hand += cards
    words = "A poker card" if count == 1 else f"{count} poker cards"
    game.say("{words} for {side}.", rule=RULE, words=words, side=side)
    game.say("Face down: {cards}.", tone=Tone.SEQUEL, seen_by=(side,), cards=shown(cards))
    while len(hand) > game.options(Options).hand_limit:
        options = [Option(DISCARD, shown([card]), value=card) for card in sorted(hand, key=rank)]
        card = game.choose(side, "Which poker card do you throw in?", options).value
        poker.discard(side, [card])
        game.say("Out goes the {card}.", tone=Tone.DETAIL, seen_by=(side,), card=shown([card]))


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    """Have a bot discard the lowest card that breaks up no hand."""
    if option.name != DISCARD:
        return None
    kept = [card for card in view.part(Poker).hands[view.side] if card != option.value]
    return len(hands_in(kept)) - rank(option.value) / 100


@hookimpl
def redraw(game: Game, side: str) -> None:
    """Deal the other sides new hands, in a bot's copy of the game."""
    poker = game.part(Poker)
    others = [hand for holder, hand in poker.hands.items() if holder != side]
    poker.deck.cards = sorted(poker.deck.cards + [card for hand in others for card in hand])
    for hand in others:
        hand[:] = [poker.deck.draw(game, "an unseen card") for _ in hand]
