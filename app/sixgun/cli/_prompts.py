"""Asks a person at the keyboard for a choice, a point, a distance, dice or a card."""

import re
import sys
from collections.abc import Callable, Sequence
from typing import TypeVar

from sixgun.api import Match
from sixgun.api._internal import Seeded, figure_labels
from sixgun.core import (
    Answer,
    Cover,
    Decision,
    Draw,
    Kind,
    Offer,
    Option,
    Point,
    Question,
    Reply,
    Severity,
    Throw,
    View,
    listing,
)
from sixgun.studies import odds_of
from sixgun.table._internal import coordinates, read_length, read_point, suggestions

from ._text_map import figure_list, text_map

T = TypeVar("T")

_MOST_CARDS_LISTED = 30
_MOST_OUTCOMES_FOR_EXACT_ODDS = 500
"""This is kept small because one prompt may show the odds of twenty attacks."""
_TRIALS_FOR_SAMPLED_ODDS = 400
_HELP_TEXT = """\
Type a number, or just Enter for the first choice (with real dice: to have them rolled for you).
  l  look: every figure, and what you hold     m  the map
  h  hold: no reactions until your next turn   u  undo your last answer     q  quit; the game is kept
"""


class Quit(Exception):
    """The player asked to quit, or input ended."""


class Undo(Exception):
    """The player asked to take back the last answer."""


class _HoldReactions(Exception):
    """The player asked to decline all reactions until the side's next turn."""


class _BackToOptions(Exception):
    """The player asked to go back from choosing a point to choosing an option."""


class Prompter:
    """Puts a match's questions to the person at the keyboard, and reads the replies."""

    DECLINE = Answer()
    """The answer that declines a reaction."""

    def __init__(self, match: Match, write: Callable[[str], None]) -> None:
        self._match = match
        self._rules = match.setup.ruleset
        self._write = write
        self._holding: set[str | None] = set()
        self._auto_chance = Seeded(match.seed)
        self._greeted = False

    def holding(self, question: Question) -> bool:
        """Return whether `question` is a reaction for a side that has chosen to decline all reactions."""
        return isinstance(question, Decision) and bool(question.window) and question.side in self._holding

    def ask(self, question: Question) -> Reply:
        """Prompt until the person gives a valid reply to `question`. May raise `Quit` or `Undo`."""
        if not self._greeted:
            self._greeted = True
            self._write(f"\n{_HELP_TEXT}")
            self._print_view(text_map)
        if isinstance(question, Throw):
            prompt = (
                f"{question.hint} ".lstrip() + f"Roll {question.dice}d{question.sides} for {question.why}"
            )
            prompt += f" [{', '.join(map(str, question.modifiers))}]" if question.modifiers else ""
            return self._read_reply(prompt, lambda text: self._parse_dice(question, text))
        if isinstance(question, Draw):
            return self._ask_card(question)
        if not question.options:
            return Answer(inches=self._read_reply(question.prompt, self._parse_distance))
        self._holding.discard(question.side)
        while True:
            try:
                return self._ask_decision(question)
            except _HoldReactions:
                self._holding.add(question.side)
                return self.DECLINE
            except _BackToOptions:
                continue

    def _ask_decision(self, decision: Decision) -> Answer:
        view = self._match.view(decision.side) if decision.side else None
        options = decision.options
        self._write("\n")
        for line in view.describe() if view else ():
            self._write(f"{line}\n")
        for figure in dict.fromkeys(option.figure for option in options):
            if view and figure and (labels := figure_labels(figure, [view])):
                self._write(f"{figure}: {'; '.join(labels)}.\n")
        self._write(f"{_decider_label(decision)}: {decision.prompt}\n")
        whose = {option.figure.name for option in options if option.figure}
        unclear = len(whose) > 1 or any(name not in decision.prompt for name in whose)
        self._print_numbered([self._option_label(option, unclear) for option in options])
        index = self._read_reply(
            "", lambda text: _parse_choice(text, len(options)), holdable=bool(decision.window)
        )
        return Answer(index, self._ask_point(view, options[index]) if view and options[index].where else None)

    def _option_label(self, option: Option, with_figure: bool) -> str:
        figure, label = option.figure, option.label
        if with_figure and figure and figure.name not in label:
            label = f"{figure}: {label}"
        if isinstance(option, Offer) and option.attack and option.kind is Kind.SHOOT:
            seen = option.attack.situation
            cover = "" if seen.cover is Cover.NONE else f", {seen.cover} cover"
            far = self._rules.length(seen.range)
            label += cover if far in label else f" ({far}{cover})"
        if isinstance(option, Offer) and option.attack:
            label += f"  [{self._odds_text(option)}]"
        return label

    def _odds_text(self, offer: Offer) -> str:
        odds = odds_of(
            self._match.game, offer, budget=_MOST_OUTCOMES_FOR_EXACT_ODDS, samples=_TRIALS_FOR_SAMPLED_ODDS
        )
        about, chances = "" if odds.exact else "about ", (odds.to_hit, odds.at_least(Severity.LIGHT))
        return "{}{:.0%} to hit, {:.0%} to wound".format(about, *map(float, chances))

    def _ask_point(self, view: View, option: Option) -> Point:
        found = suggestions(view, option)
        at = option.figure.at if option.figure else None
        rules, table = self._rules, self._match.setup.scenario.table
        start = f", from {coordinates(rules, at)}" if at else ""
        self._write(f"Where{start}? A number, or x, y{' in cm' if rules.units == 'cm' else ''}.\n")
        self._print_numbered([spot.label(view, option.figure) for spot in found])

        def parse(text: str) -> Point:
            if point := read_point(rules, text):
                if table and (point[0] > table.width or point[1] > table.depth):
                    raise ValueError(
                        f"The table is {rules.length(table.width)} by {rules.length(table.depth)}."
                    )
                return point
            return found[_parse_choice(text, len(found))].point

        try:
            return self._read_reply("", parse)
        except Undo:
            raise _BackToOptions from None

    def _parse_distance(self, text: str) -> float:
        inches = read_length(self._rules, text)
        if inches is None:
            raise ValueError(f"Type a distance in {self._rules.units}, such as 5.5.")
        return inches

    def _parse_dice(self, throw: Throw, text: str) -> tuple[int, ...]:
        """Return the dice that `text` lists. If `text` is empty, roll the dice for the person."""
        if not text:
            return self._auto_chance.throw(throw)
        numbers = list(text) if text.isdigit() and throw.sides < 10 else re.split(r"[\s,;]+", text)
        zero = throw.sides if throw.sides in (10, 100) else 0  # a d10's ten is marked 0
        faces = tuple((int(n) or zero) if n.isdecimal() and len(n) < 5 else 0 for n in numbers)
        if len(faces) != throw.dice or not all(1 <= face <= throw.sides for face in faces):
            raise ValueError(f"Type {throw.dice} of the numbers from 1 to {throw.sides}.")
        return faces

    def _ask_card(self, draw: Draw) -> str:
        cards = list(dict.fromkeys(draw.cards))
        listed = len(cards) <= _MOST_CARDS_LISTED
        if listed:
            self._print_numbered(cards)

        def parse(text: str) -> str:
            if not text:
                return self._auto_chance.draw(draw)
            if listed and text.isdecimal():
                return cards[_parse_choice(text, len(cards))]
            found = [card for card in cards if card.casefold() == text.casefold()]
            found = found or [card for card in cards if _abbreviates(text, card)]
            if len(found) != 1:
                raise ValueError(
                    f"Which of these: {', '.join(found[:8])}?" if found else "No such card is left."
                )
            return found[0]

        example = "" if listed else f" (such as {cards[0]})"
        place = " card {} of {}".format(*draw.place) if draw.place[1] > 1 else ""
        return self._read_reply(f"Draw{place} for {draw.why}{example}", parse)

    def _print_numbered(self, labels: Sequence[str]) -> None:
        for number, label in enumerate(labels, 1):
            self._write(f"{number:>4}. {label}\n")

    def _read_reply(self, prompt: str, parse: Callable[[str], T], holdable: bool = False) -> T:
        """Prompt until `parse` accepts a line, handling commands such as quit, undo and map."""
        while True:
            self._write(f"{prompt} > ".lstrip())
            line = sys.stdin.readline()
            if not sys.stdin.isatty():
                self._write(line or "\n")
            text = line.strip()
            word = text.lower()
            if not line or word in ("q", "quit"):
                raise Quit
            if word in ("u", "undo"):
                self._holding.clear()
                raise Undo
            if holdable and word in ("h", "hold"):
                raise _HoldReactions
            if word in ("?", "help"):
                self._write(_HELP_TEXT)
            elif word in ("l", "look", "m", "map"):
                self._print_view(figure_list if word[0] == "l" else text_map)
            else:
                try:
                    return parse(text)
                except ValueError as error:
                    self._write(f"{error} (? for help)\n")

    def _print_view(self, draw: Callable[[View], list[str]]) -> None:
        """Print the lines that `draw` makes from the view of the side that is being asked."""
        match = self._match
        side = getattr(match.pending, "side", None) or next(iter(match.humans), "")
        self._write("".join(f"{line}\n" for line in ["", *draw(match.view(side))]))


def _decider_label(decision: Decision) -> str:
    """Return the deciding side's name, with the players whose figures are among the options."""
    players = dict.fromkeys(
        o.figure.player for o in decision.options if o.figure and o.figure.side == decision.side
    )
    names = listing(player for player in players if player)
    return f"{decision.side} ({names})" if names else decision.side or "At the table"


def _parse_choice(text: str, count: int) -> int:
    """Return the index of the item that `text` picks from a list of `count`. Empty text picks the first."""
    number = text.rstrip(".") if text else "1"
    if not (number.isdecimal() and len(number) < 6 and 1 <= int(number) <= count):
        raise ValueError(f"Type a number from 1 to {count}.")
    return int(number) - 1


def _abbreviates(text: str, card: str) -> bool:
    """Return whether each typed word begins a word of the card's name, as `ks b` does for `KS blue`."""
    words = card.casefold().split()
    return all(any(word.startswith(typed) for word in words) for typed in text.casefold().split())
