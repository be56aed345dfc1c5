"""The methods of `Game` that ask for chance."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import TYPE_CHECKING

from .. import hookspecs
from .._model.chance import Draw, Throw
from .._model.combat import MOST_DICE, Attack, Hit, Modifier, Roll
from .._model.errors import InputError
from .._model.events import Rolled, Tone
from .._model.figures import Figure

if TYPE_CHECKING:
    from .game import Game


def _faces(game: Game, why: str, count: int, sides: int, working: Sequence[Modifier] = ()) -> tuple[int, ...]:
    if count > MOST_DICE:
        raise InputError(f"{why} would roll {count:,} dice; the limit is {MOST_DICE}")
    if count <= 0:
        return ()
    faces = game.chance.throw(Throw(why, count, sides, game.state.rolled, working))
    game.state.rolled += count
    return faces


def dice(
    game: Game,
    why: str,
    count: int,
    sides: int = 6,
    *,
    figure: Figure | None = None,
    rule: str | None = None,
    about: Figure | None = None,
) -> tuple[int, ...]:
    """Roll plain dice, which take no modifiers. `why` is a few words: `hit location`.

    They are not shown to a side from which `figure` is concealed, or another that they are `about`.
    Those rolled for a figure are reviewed, as a roll named `plain`.
    """
    faces = _faces(game, f"{why} ({figure})" if figure else why, count, sides)
    if game.listener:
        what, shown = why.capitalize(), " ".join(map(str, faces))
        game.say("{why}: {faces}.", figure, rule=rule, tone=Tone.DETAIL, why=what, faces=shown, about=about)
    elif rule:
        game.tally[rule] += 1
    if figure is None:
        return faces
    return _reviewed(game, Roll("plain", figure, sides=sides, faces=faces, about=about, why=why))


def _reviewed(game: Game, roll: Roll) -> tuple[int, ...]:
    """An empty pool is not reviewed, so a reviewer that finds no faces knows that a card settled it."""
    if roll.faces:
        for review in game.hooks.bound(hookspecs.review_roll):
            review(game, roll)
    return roll.faces


def d6(
    game: Game, why: str, figure: Figure | None = None, rule: str | None = None, about: Figure | None = None
) -> int:
    """One plain die."""
    return dice(game, why, 1, figure=figure, rule=rule, about=about)[0]


def pick(game: Game, why: str, cards: Sequence[str], *, printed: bool = False) -> str:
    """One of these at random. Nothing is narrated, so the caller decides who learns which.

    If they are `printed`, a person at a real table may draw it and say which.
    """
    card = game.chance.draw(Draw(why, cards, game.state.rolled, printed))
    game.state.rolled += 1
    return card


def deal(
    game: Game, why: str, cards: Sequence[str], count: int, sort: Callable[[str], Hashable]
) -> list[str]:
    """So many of these at random, where all that will matter is which sorts of card are among them.

    Exact odds then follow one hand for each set of sorts.
    """
    if whole_hand := getattr(game.chance, "deal", None):
        hand: list[str] = whole_hand(cards, count, sort)
        return hand
    left = list(cards)
    return [left.pop(left.index(pick(game, why, left))) for _ in range(count)]


def prepare(
    game: Game,
    name: str,
    figure: Figure,
    *modifiers: Modifier,
    attack: Attack | None = None,
    hit: Hit | None = None,
    tags: tuple[str, ...] = (),
    about: Figure | None = None,
) -> Roll:
    """Gather the modifiers for a roll, after those given. It changes nothing in the game.

    The common names are `shoot`, `fight`, `defend` (against a blow), `save` (against a shot),
    `morale`, `draw` and `move`.
    """
    roll = Roll(name, figure, attack, hit, tags, [m for m in modifiers if m.steps or "base" in m.tags])
    roll.about = about
    if attack and name == attack.kind and figure is attack.attacker:
        roll.modifiers += attack.modifiers
    for favour in game.state.favours:
        if (favour.figure, favour.roll) == (figure.name, name):
            roll.add(favour.label, favour.steps, "CO-32")
    for adjust in game.hooks.bound(hookspecs.adjust_roll):
        adjust(game, roll)
    for tag in roll.cancelled:
        roll.modifiers = [modifier for modifier in roll.modifiers if tag not in modifier.tags]
    return roll


def throw(
    game: Game,
    roll: Roll,
    count: int,
    sides: int = 6,
    *,
    rule: str | None = None,
    passes: Callable[[tuple[int, ...]], bool] | None = None,
    caption: str = "",
    tone: Tone = Tone.DICE,
) -> tuple[int, ...]:
    """Roll, narrate and review a prepared roll. The caller counts `roll.steps` in the dice or the result.

    It returns the faces that stand. `caption` is plain text that begins the sentence:
    `Red Hanlon defends with`.
    """
    roll.sides, roll.passes = sides, passes
    if roll.skipped:
        roll.faces = (0,) * count
        report(game, roll, "")
        return roll.faces
    roll.faces = _faces(game, f"{roll.name} ({roll.figure})", count, sides, roll.modifiers)
    what = f"a d{sides}" if count == 1 and sides != 6 else "1 die" if count == 1 else f"{max(count, 0)} dice"
    _tell(game, roll, f"{caption} {what}" if caption else what, roll.faces, rule, tone)
    return _reviewed(game, roll)


def review(game: Game, roll: Roll, passed: bool) -> bool:
    """Let plugins review a roll that a card has settled. True says to turn up another card for it."""
    if roll.rerolled or roll.skipped:
        return False
    roll.passes = lambda faces: passed
    game.hooks.each(hookspecs.review_roll, game, roll)
    return roll.rerolled


def reroll(game: Game, roll: Roll, because: str | None, why: str, only: Sequence[int] | None = None) -> bool:
    """Roll again, from `review_roll`: all the dice, or `only` those at these indexes of `roll.faces`.

    Nothing is rolled again twice: then this returns False.
    """
    if roll.rerolled:
        return False
    roll.rerolled = True
    again = range(len(roll.faces)) if only is None else only
    faces = _faces(game, f"{roll.why or roll.name} again ({roll.figure})", len(again), roll.sides)
    fresh = dict(zip(again, faces, strict=True))
    roll.faces = tuple(fresh.get(index, face) for index, face in enumerate(roll.faces))
    words = "Again, {why}: {faces}." if roll.faces else "Again, {why}."
    shown, told = " ".join(map(str, roll.faces)), game.onlookers(roll.concerns)
    game.say(words, roll.figure, rule=because, tone=Tone.DICE, seen_by=told, why=why, faces=shown)
    return True


def report(
    game: Game, roll: Roll, what: str, *result: int, rule: str | None = None, tone: Tone = Tone.DICE
) -> None:
    """Narrate a prepared roll with its modifiers. Call it for one that a card settles."""
    if roll.skipped:
        told = game.onlookers(roll.concerns)
        words = "{name} makes no {roll} roll."
        game.say(words, roll.figure, rule=roll.skipped, tone=Tone.DICE, seen_by=told, roll=roll.name)
    else:
        _tell(game, roll, what, result, rule, tone)


def _tell(game: Game, roll: Roll, what: str, result: tuple[int, ...], rule: str | None, tone: Tone) -> None:
    for modifier in roll.modifiers:
        if modifier.rule and modifier.rule != rule:
            game.tally[modifier.rule] += 1
    if favours := game.state.favours:
        favours[:] = [each for each in favours if (each.figure, each.roll) != (roll.figure.name, roll.name)]
    game.emit(Rolled(roll.figure, roll, what, result, tone, rule=rule))
