"""Golden games as scripts: decisions and dice that are replayed with no bot, and the facts that follow.

A script is a list of lines, and a line is a list that starts with its kind:

    ["round", 2]
    ["draw", CARD, cards in the deck]
    ["turn", FIGURE]
    ["choose", SIDE, the option's key, and x and y if it needs a point]
    ["d6", and each face]
    ["modifiers", FIGURE, ROLL, their total]
    ["now", FIGURE, and each thing about it that has changed in this step]
    ["points", SIDE, its total]
    ["end", and the winners]
    ["rules", and each rule that took effect]     the last line of a step
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from attrs import Factory, field, frozen

from sixgun.api import Setup
from sixgun.api._internal import Narrator, bot_game, game_between
from sixgun.core import (
    Answer,
    Decision,
    Draw,
    Figure,
    Game,
    GunState,
    Line,
    Player,
    Rolled,
    RoundStarted,
    Throw,
    TurnStarted,
    listing,
)

from .kept_files import read_kept, toml_value, write_kept

Fact = list[Any]
"""One line of a script."""

MOST_LINES = 500
"""A game is recorded up to the end of the step in which its script reaches this length."""

_TYPES_BY_KIND = {
    "round": "i",
    "draw": "si",
    "turn": "s",
    "choose": "ss(?:[if][if])?",
    "modifiers": "ssi",
    "now": "s+",
    "points": "si",
    "end": "s*",
    "rules": "s*",
}
"""A pattern for each kind of line, of the initials of its values' types: str, int or float."""
_TYPE_INITIALS = {str: "s", int: "i", float: "f"}
_DICE_KIND = re.compile(r"d([1-9]\d{0,5})")
_LARGEST_NUMBER = 1e15


def _check_lines(_: object, __: object, lines: Sequence[Fact]) -> None:
    for number, (kind, *values) in enumerate((line or [""] for line in lines), 1):
        dice = _DICE_KIND.fullmatch(str(kind))
        pattern = "i+" if dice else _TYPES_BY_KIND.get(str(kind), "no such kind")
        fits = re.fullmatch(pattern, "".join(_TYPE_INITIALS.get(type(value), "?") for value in values))
        sane = fits and all(isinstance(value, str) or abs(value) < _LARGEST_NUMBER for value in values)
        if not sane or (dice and not all(1 <= face <= int(dice[1]) for face in values)):
            raise ValueError(f"script: its line {number} is damaged")


@frozen
class GameScript:
    script: list[list[Any]] = field(default=Factory(list), validator=_check_lines)

    @classmethod
    def record(cls, setup: Setup, seed: int, bot: str | Player) -> "GameScript":
        """Have `bot` play every side, and write down the start of the game."""
        lines: list[Fact] = []
        if isinstance(bot, str):
            game = bot_game(setup, seed, bot)
        else:
            game = game_between(setup, seed, dict.fromkeys(setup.sides, bot))
        _Recorder(game, lines)
        facts = _FactWatcher(game, lines.append)
        while len(lines) < MOST_LINES and game.state.outcome is None:
            facts.play_a_step()
        return cls(lines)

    @classmethod
    def read(cls, path: Path) -> "GameScript":
        return read_kept(cls, path)

    def write(self, path: Path) -> None:
        lines = (f"  {toml_value(line)}," for line in self.script)
        write_kept(
            path, "A game's decisions and dice, and the facts that followed.", ["script = [", *lines, "]"]
        )

    def rules_by_line(self) -> dict[str, int]:
        """Return each rule that takes effect, with the number of the line that first names it."""
        reached: dict[str, int] = {}
        for length, (kind, *rules) in enumerate(self.script, 1):
            for rule in rules if kind == "rules" else ():
                reached.setdefault(rule, length)
        return reached

    def cut_after(self, length: int) -> "GameScript":
        """Return the script up to the end of the step that has its line number `length`."""
        ends = (end for end, line in enumerate(self.script, 1) if line[0] == "rules" and end >= length)
        return GameScript(self.script[: next(ends, len(self.script))])

    def parting(self, setup: Setup, narration: list[Line] | None = None) -> str:
        """Replay the script, and say where the game first parts from it; or return "" if it never does.

        The game's narration is added to `narration`, if that is given.
        """
        playback = _Playback(self.script)
        game = setup.game(playback, playback.decide)
        facts = _FactWatcher(game, playback.expect)
        try:
            while not playback.finished:
                if game.state.outcome:
                    raise _Parted("the game is over, and it used to go on")
                if narration is not None:
                    game.listener = _narrating_into(narration, Narrator(game))
                facts.play_a_step()
        except _Parted as parted:
            return f"parts in round {max(1, game.state.round)}: {parted}"
        return ""


def _narrating_into(narration: list[Line], narrator: Narrator) -> Callable[[Any], None]:
    return lambda event: narration.extend(line for line in narrator.tell(event) if line.shown_to())


class _FactWatcher:
    """Plays a game a step at a time, and passes `tell` a line for each fact but decisions and chance."""

    def __init__(self, game: Game, tell: Callable[[Fact], None]) -> None:
        self._game, self._tell = game, tell
        self._figures = {name: _describe_figure(figure) for name, figure in game.figures.items()}
        self._points: dict[str, int] = {}
        game.watch(RoundStarted, lambda _, event: tell(["round", event.round]))
        game.watch(TurnStarted, lambda _, event: tell(["turn", event.figure.name]))
        game.watch(Rolled, self._tell_modifiers)

    def _tell_modifiers(self, game: Game, event: Rolled) -> None:
        """Tell the total of a roll's modifiers, unless the number of its dice has shown that already."""
        if event.roll.steps and len(event.roll.faces) != event.roll.steps:
            self._tell(["modifiers", event.figure.name, event.roll.name, event.roll.steps])

    def play_a_step(self) -> None:
        game, tell = self._game, self._tell
        game.tally = Counter()
        game.step()
        for name, figure in game.figures.items():
            before, self._figures[name] = self._figures.get(name, []), _describe_figure(figure)
            if changes := [fact for fact in self._figures[name] if fact not in before]:
                tell(["now", name, *changes])
        for side, points in game.state.points.items():
            if self._points.get(side) != points:
                tell(["points", side, points])
        self._points = dict(game.state.points)
        if game.state.outcome:
            tell(["end", *game.state.outcome.winners])
        tell(["rules", *sorted(game.tally)])


def _describe_figure(figure: Figure) -> list[str]:
    """Return what the rules can change about a figure, as short phrases that never depend on narration."""
    wounds = [" ".join(filter(None, [w.severity, w.location, str(w.points or "")])) for w in figure.wounds]
    weapons = [w.name if w.state is GunState.READY else f"{w.name} {w.state}" for w in figure.weapons]
    lists = {"wounds": wounds, "conditions": sorted(figure.conditions), "weapons": weapons}
    lists |= {"lost": sorted(figure.cannot), "traits": sorted(figure.traits)}
    return [
        "at nowhere" if figure.at is None else f"at {figure.at[0] + 0:g}, {figure.at[1] + 0:g}",
        f"facing {round(figure.facing) % 360}",
        f"height {figure.height:g}",
        f"side {figure.side}",
        f"carried by {figure.carried_by or 'nobody'}",
        *(f"{name} {', '.join(items) or 'none'}" for name, items in lists.items()),
    ]


class _Recorder:
    """Stands between a game and its bots and seeded chance, and adds a line to `lines` for each answer."""

    def __init__(self, game: Game, lines: list[Fact]) -> None:
        self._chance, self._bots, self._lines = game.chance, game.decide, lines
        game.chance, game.decide = self, self._decide

    def throw(self, request: Throw) -> tuple[int, ...]:
        faces = self._chance.throw(request)
        self._lines.append([f"d{request.sides}", *faces])
        return faces

    def draw(self, request: Draw) -> str:
        card = self._chance.draw(request)
        self._lines.append(["draw", card, len(request.cards)])
        return card

    def _decide(self, game: Game, decision: Decision) -> Answer:
        answer = self._bots(game, decision)
        option = decision.options[answer.option]
        point = answer.point if option.where and answer.point else ()
        self._lines.append(["choose", decision.side or "", option.key, *point])
        return Answer(next(_indexes_of(option.key, decision)), answer.point)


def _indexes_of(key: str, decision: Decision) -> Iterator[int]:
    return (index for index, option in enumerate(decision.options) if option.key == key)


class _Parted(BaseException):
    """The game no longer follows its script. This is not an `Exception`, so that no plugin is blamed."""


class _Playback:
    """Gives a game the dice, cards and decisions of a script, and checks its facts against the script's."""

    def __init__(self, script: Sequence[Fact]) -> None:
        self._script, self._next = script, 0

    @property
    def finished(self) -> bool:
        return self._next >= len(self._script)

    def _take(self) -> Fact:
        self._next += 1
        return self._script[self._next - 1] if self._next <= len(self._script) else ["rules"]

    def throw(self, request: Throw) -> tuple[int, ...]:
        kind, *faces = kept = self._take()
        if (kind, len(faces)) == (f"d{request.sides}", request.dice):
            return tuple(faces)
        purpose, _, figure = request.why.removesuffix(")").partition(" (")
        rolls = f"{figure or 'someone'} rolls {_count_dice(request.dice, request.sides)} ({purpose})"
        raise _Parted(f"{rolls}, not {len(faces)}" if kind == f"d{request.sides}" else _instead(rolls, kept))

    def draw(self, request: Draw) -> str:
        kind, *values = kept = self._take()
        if kind != "draw":
            raise _Parted(_instead(f"there is a draw for {request.why}", kept))
        if values[1] != len(request.cards):
            raise _Parted(f"the draw for {request.why} is from {len(request.cards)}, not {values[1]}")
        if values[0] not in request.cards:
            raise _Parted(f"the draw for {request.why} can no longer give {values[0]}")
        return str(values[0])

    def decide(self, game: Game, decision: Decision) -> Answer:
        kind, *values = kept = self._take()
        if kind != "choose" or values[0] != (decision.side or ""):
            raise _Parted(
                _instead(f"{decision.side or 'the game master'} is asked {decision.prompt!r}", kept)
            )
        side, key, *place = values
        index, point = (
            next(_indexes_of(key, decision), None),
            (float(place[0]), float(place[1])) if place else None,
        )
        if index is None:
            raise _Parted(f"{side} can no longer choose {_describe_key(key)}")
        where = decision.options[index].where
        if bool(where) != bool(point) or (where and point and where.allows and not where.allows(point)):
            raise _Parted(f"{side} can no longer choose {_describe_key(key)} at the same point")
        return Answer(index, point)

    def expect(self, fact: Fact) -> None:
        if fact == (kept := self._take()):
            return
        if fact[0] == kept[0] == "rules":
            gone = [f"{rule} no longer takes effect" for rule in kept[1:] if rule not in fact]
            raise _Parted(
                listing([*gone, *(f"{rule} now takes effect" for rule in fact[1:] if rule not in kept)])
            )
        if kept[0] == "now" and (fact[0] == "rules" or fact[:2] == kept[:2]):
            raise _Parted(_describe_other_state(kept, fact if fact[0] == "now" else []))
        if fact[:-1] == kept[:-1] and fact[0] in ("modifiers", "points"):
            raise _Parted(f"{_describe(fact)}, not {kept[-1]:+}")
        raise _Parted(_instead(_describe(fact), kept))


def _describe_other_state(kept: Fact, today: Fact) -> str:
    """Say how a figure's changes in a step differ from the kept ones. `today` is empty if it has none."""
    gone, new = (
        [f"[{each}]" for each in a[2:] if each not in b[2:]] for a, b in ((kept, today), (today, kept))
    )
    if gone and new:
        return f"{kept[1]} ends with {listing(new)}, not {listing(gone)}"
    return f"{kept[1]} {'now' if new else 'no longer'} ends with {listing(new or gone)}"


def _instead(today: str, kept: Fact) -> str:
    return f"{today}; before, {_describe(kept)}"


def _describe(fact: Fact) -> str:
    """Return a line of a script as a clause."""
    match fact:
        case ["round", number]:
            return f"round {number} begins"
        case ["draw", card, _]:
            return f"{card} is drawn"
        case ["turn", figure]:
            return f"{figure} has a turn"
        case ["choose", side, key, *_]:
            return f"{side or 'the game master'} chooses {_describe_key(key)}"
        case ["modifiers", figure, roll, steps]:
            return f"{figure}'s {roll} roll is at {steps:+}"
        case ["now", figure, *changes]:
            return f"{figure} ends with {listing(f'[{change}]' for change in changes)}"
        case ["points", side, points]:
            return f"the points of {side} are {points:+}"
        case ["end", *winners]:
            return f"the game is won by {listing(winners)}" if winners else "the game is drawn"
        case ["rules", *_]:
            return "nothing more happens in that step"
    return f"there is a roll of {_count_dice(len(fact) - 1, int(fact[0][1:]))}"


def _describe_key(key: str) -> str:
    action, *details = dict.fromkeys(key.split("|"))
    return f"{action} ({', '.join(details)})" if details else action


def _count_dice(count: int, sides: int) -> str:
    return f"{count}d{sides}" if sides != 6 else "1 die" if count == 1 else f"{count} dice"
