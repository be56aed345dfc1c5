"""The methods of `Game` that roll dice and pick cards."""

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


def _throw(
    game: Game, why: str, count: int, sides: int, working: Sequence[Modifier] = (), hint: str = ""
) -> tuple[int, ...]:
    """Get `count` dice from the game's source of chance, without narrating or reviewing them.

    `working`, the roll's modifiers, and `hint` are shown to a person who is asked to roll.
    """
    if count > MOST_DICE:
        raise InputError(f"{why} would roll {count:,} dice; the limit is {MOST_DICE}")
    if count <= 0:
        return ()
    faces = game.chance.throw(Throw(why, count, sides, game.state.rolled, working, hint))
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
    """Roll dice that take no modifiers, and return their faces.

    - `why`: a few words on what the dice are for, such as `hit location`.
    - `count`, `sides`: how many dice, and how many sides each has.
    - `figure`: the figure they are rolled for. If given, `review_roll` sees them as a roll named `plain`.
    - `rule`: the ID of the rule that calls for the roll.
    - `about`: another figure that the roll would reveal.

    The dice are not shown to a side from which `figure` or `about` is concealed.
    """
    faces = _throw(game, f"{why} ({figure})" if figure else why, count, sides)
    if game.listener:
        what, shown = why.capitalize(), " ".join(map(str, faces))
        game.say("{why}: {faces}.", figure, rule=rule, tone=Tone.DETAIL, why=what, faces=shown, about=about)
    elif rule:
        game.tally[rule] += 1
    if figure is None:
        return faces
    return _review_faces(game, Roll("plain", figure, sides=sides, faces=faces, about=about, why=why))


def _review_faces(game: Game, roll: Roll) -> tuple[int, ...]:
    """Call the `review_roll` hook, and return the final faces.

    A roll of no dice is not reviewed, so a reviewer that finds no faces knows that a card settled the roll.
    """
    if roll.faces:
        game.hooks.each(hookspecs.review_roll, game, roll)
    return roll.faces


def d6(
    game: Game, why: str, figure: Figure | None = None, rule: str | None = None, about: Figure | None = None
) -> int:
    """Roll one six-sided die with no modifiers, and return its face. The arguments are as for `dice`."""
    return dice(game, why, 1, figure=figure, rule=rule, about=about)[0]


def pick(
    game: Game, why: str, cards: Sequence[str], *, printed: bool = False, place: tuple[int, int] = (1, 1)
) -> str:
    """Return one of `cards` at random. Nothing is narrated, so the caller decides who learns the result.

    - `why`: a few words on what is being picked.
    - `cards`: the choices, all equally likely. The sequence is not changed.
    - `printed`: True if they are physical cards or chits, which a person at a real table may draw instead.
    - `place`: which card this is and of how many, if several are dealt together.
    """
    card = game.chance.draw(Draw(why, cards, game.state.rolled, printed, place))
    game.state.rolled += 1
    return card


def deal(
    game: Game, why: str, cards: Sequence[str], count: int, sort: Callable[[str], Hashable]
) -> list[str]:
    """Return `count` of `cards` at random, for a caller that cares only which sorts of card it gets.

    - `why`: a few words on what is being dealt.
    - `cards`: the cards to deal from, without replacement. The sequence is not changed.
    - `count`: how many to deal.
    - `sort`: gives a card's sort, such as its suit. Exact odds try only one hand for each set of sorts.
    """
    if deal_at_once := getattr(game.chance, "deal", None):
        hand: list[str] = deal_at_once(cards, count, sort)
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
    """Make a `Roll`, and collect its modifiers from the `adjust_roll` hook. The game is not changed.

    In an attack, the `count_steps` hook then says what the collected steps are worth.

    - `name`: the sort of roll. The common names are `shoot`, `fight`, `defend` (against a blow), `save`
      (against a shot), `morale`, `draw` and `move`.
    - `figure`: the figure that rolls.
    - `modifiers`: the modifiers to start with. One of 0 steps is dropped, unless it is tagged `base`.
    - `attack`: the attack that the roll belongs to. Its modifiers join the attacker's `shoot` or `fight`
      roll.
    - `hit`: the hit that the roll belongs to.
    - `tags`: words that tell other plugins more about the roll.
    - `about`: another figure that the roll would reveal; see `Roll.about`.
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
    if attack and name in ("shoot", "fight", "defend", "save"):
        added = [m for m in roll.modifiers if m not in modifiers and m.rule not in game.rules.house_rules]
        if steps := sum([m.steps for m in added if m.rule != "CO-32"]):
            counted = game.hooks.first(hookspecs.count_steps, game, roll, steps) or 0
            roll.add(f"steps count as {counted:+} so", counted - steps, "CO-20")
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
    hint: str = "",
) -> tuple[int, ...]:
    """Roll, narrate and review a prepared roll, and return its final faces. The caller applies `roll.steps`,
    to the number of dice or to the result.

    - `roll`: the result of `prepare`.
    - `count`, `sides`: how many dice, and how many sides each has.
    - `rule`: the ID of the rule that calls for the roll.
    - `passes`: given the faces, says whether the roll succeeds. Reviewers read it through `Roll.passed`.
    - `caption`: plain text that begins the narrated sentence, such as `Red Hanlon defends with`.
    - `tone`: where that sentence goes on the page.
    - `hint`: a sentence for a person who is asked to roll, if the roll is unusual.
    """
    roll.sides, roll.passes = sides, passes
    if roll.skipped:
        roll.faces = (0,) * count
        report(game, roll, "")
        return roll.faces
    roll.faces = _throw(game, f"{roll.name} ({roll.figure})", count, sides, roll.modifiers, hint)
    what = f"a d{sides}" if count == 1 and sides != 6 else "1 die" if count == 1 else f"{max(count, 0)} dice"
    _record(game, roll, f"{caption} {what}" if caption else what, roll.faces, rule, tone)
    return _review_faces(game, roll)


def review(game: Game, roll: Roll, passed: bool) -> bool:
    """Call `review_roll` for a roll that a card settled, and return True if a plugin asked for a reroll.

    The caller then turns up another card. `passed` says whether the first card succeeded.
    """
    if roll.rerolled or roll.skipped:
        return False
    roll.passes = lambda faces: passed
    game.hooks.each(hookspecs.review_roll, game, roll)
    return roll.rerolled


def reroll(game: Game, roll: Roll, because: str | None, why: str, only: Sequence[int] | None = None) -> bool:
    """Roll a roll's dice again, from `review_roll`. Return False, and do nothing, if it was rerolled already.

    - `roll`: the roll under review. Its `faces` are replaced.
    - `because`: the ID of the rule that allows the reroll.
    - `why`: the words that follow `Again,` in the narration.
    - `only`: the indexes in `roll.faces` of the dice to reroll. By default all are rerolled.
    """
    if roll.rerolled:
        return False
    roll.rerolled = True
    again = range(len(roll.faces)) if only is None else only
    faces = _throw(game, f"{roll.why or roll.name} again ({roll.figure})", len(again), roll.sides)
    fresh = dict(zip(again, faces, strict=True))
    roll.faces = tuple(fresh.get(index, face) for index, face in enumerate(roll.faces))
    words = "Again, {why}: {faces}." if roll.faces else "Again, {why}."
    shown, seen_by = " ".join(map(str, roll.faces)), game.onlookers(roll.concerns)
    game.say(words, roll.figure, rule=because, tone=Tone.DICE, seen_by=seen_by, why=why, faces=shown)
    return True


def report(
    game: Game, roll: Roll, what: str, *result: int, rule: str | None = None, tone: Tone = Tone.DICE
) -> None:
    """Narrate a prepared roll and its modifiers without throwing dice, as when a card settles it.

    - `roll`: the result of `prepare`.
    - `what`: plain text that begins the sentence, such as `a move of 6"`.
    - `result`: any numbers to show after the modifiers.
    - `rule`: the ID of the rule that calls for the roll.
    - `tone`: where the sentence goes on the page.
    """
    if roll.skipped:
        seen_by = game.onlookers(roll.concerns)
        words = "{name} makes no {roll} roll."
        game.say(words, roll.figure, rule=roll.skipped, tone=Tone.DICE, seen_by=seen_by, roll=roll.name)
    else:
        _record(game, roll, what, result, rule, tone)


def _record(game: Game, roll: Roll, what: str, result: tuple[int, ...], rule: str | None, tone: Tone) -> None:
    """Tally the rules of the roll's modifiers, use up any `Favour` for the roll, and emit `Rolled`."""
    for modifier in roll.modifiers:
        if modifier.rule and modifier.rule != rule:
            game.tally[modifier.rule] += 1
    if favours := game.state.favours:
        favours[:] = [each for each in favours if (each.figure, each.roll) != (roll.figure.name, roll.name)]
    game.emit(Rolled(roll.figure, roll, what, result, tone, rule=rule))
