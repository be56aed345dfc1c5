"""Lets a side play a pair to re-roll a die, and an opponent cancel that with a better hand."""

from attrs import define

from sixgun.core import Game, Option, Roll, hookimpl

from .cards import Hand, hands_in
from .state import Options, Poker

PAIR, CANCEL = "poker-pair", "poker-cancel"
_CARD_WORTH = 0.1  # what a bot thinks a card is worth in the hand, in hits


@define(eq=False, kw_only=True)
class Play(Option):
    """The option of playing a hand.

    An `Option` subclass can carry any fields that its plugin needs. A saved record identifies the option by
    its `value`.
    """

    hand: Hand
    die: int | None
    """The index in the roll's faces of the die to re-roll, or None if a card decided the roll."""
    gain: float


@hookimpl
def review_roll(game: Game, roll: Roll) -> None:
    if roll.passes is None and game.options(Options).only_pass_or_fail:
        return
    watching = [side for side in game.onlookers(roll.concerns) if side in game.part(Poker).hands]
    for side in sorted(watching, key=lambda side: side != roll.figure.side):
        if roll.rerolled or not (play := _ask_for_a_pair(game, roll, side)):
            continue
        _spend_hand(game, roll, side, play, "{hand} from {side}, to {what}.", watching)
        if not _cancelled(game, roll, side, play, watching):
            game.reroll(roll, None, "for the pair", only=None if play.die is None else [play.die])


def _ask_for_a_pair(game: Game, roll: Roll, side: str) -> Play | None:
    pairs = hands_in(game.part(Poker).hands[side], most=2)
    dice: list[int | None] = [roll.faces.index(face) for face in sorted(set(roll.faces))]
    plays = []
    for pair in pairs:
        for die in dice or [None]:
            label = f"Play {pair} to {_describe_reroll(roll, die)}"
            plays.append(
                Play(PAIR, label, value=label, hand=pair, die=die, gain=_gain(game, roll, die, side))
            )
    faces = " ".join(map(str, roll.faces)) or ("it passes" if roll.passed else "it fails")
    return _choose(
        game, side, f"The {roll.why or roll.name} roll for {roll.figure}: {faces}. Play a pair?", plays
    )


def _cancelled(game: Game, roll: Roll, player: str, pair: Play, watching: list[str]) -> bool:
    for side in watching:
        if not game.sides[side].opposes(game.sides[player]):
            continue
        gain = -_gain(game, roll, pair.die, side)
        plays = [
            Play(CANCEL, f"Cancel it with {hand}", value=str(hand), hand=hand, die=pair.die, gain=gain)
            for hand in hands_in(game.part(Poker).hands[side])
            if hand.strength > pair.hand.strength
        ]
        if play := _choose(
            game, side, f"{player} would {_describe_reroll(roll, pair.die)}. Cancel that?", plays
        ):
            _spend_hand(game, roll, side, play, "{hand} from {side} beats it, and the roll stands.", watching)
            return True
    return False


def _choose(game: Game, side: str, prompt: str, plays: list[Play]) -> Play | None:
    """Ask a side to pick a play, and return None if it declines. A side with no plays is not asked."""
    chosen = game.choose(side, prompt, [Option("decline", "Let it stand"), *plays])
    return chosen if isinstance(chosen, Play) else None


def _spend_hand(game: Game, roll: Roll, side: str, play: Play, words: str, watching: list[str]) -> None:
    game.part(Poker).discard(side, play.hand.cards)
    hand = str(play.hand)
    hand, what = hand[0].upper() + hand[1:], _describe_reroll(roll, play.die)
    game.say(words, rule=play.name, seen_by=tuple(watching), hand=hand, side=side, what=what)


def _describe_reroll(roll: Roll, die: int | None) -> str:
    if die is None:
        return f"turn up another card for {roll.figure}"
    return f"re-roll {roll.figure}'s {roll.faces[die]}" + (f" for {roll.why}" if roll.why else "")


def _gain(game: Game, roll: Roll, die: int | None, side: str) -> float:
    """Return how much a re-roll raises the chance of the result that `side` wants."""
    if roll.passes is None:
        return 0.0
    chance = 0.5  # of a fresh card
    if die is not None:
        tries = [(*roll.faces[:die], face, *roll.faces[die + 1 :]) for face in range(1, roll.sides + 1)]
        chance = sum(map(roll.passes, tries)) / roll.sides
    gain = chance - bool(roll.passed)
    return -gain if game.sides[side].opposes(game.sides[roll.figure.side]) else gain


@hookimpl
def appraise(option: Option) -> float | None:
    return option.gain - _CARD_WORTH * len(option.hand.cards) if isinstance(option, Play) else None
