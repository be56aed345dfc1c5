"""The JSON for a fight on a real table: the game master's full state, and the public screen's."""

from collections.abc import Sequence

from sixgun.core import Decision, Draw, Line, Part, Question, Ruleset, Throw, hookspecs
from sixgun.core._internal import Decided, Entry, Thrown

from .._map.payloads import Json, cover_of, figure_of, lines, ruling_choices
from .fight import Fight

_RECENT_LINES = 300
_SCREEN_LINES = 40
_DISTANCE_CHOICES = range(2, 31)
"""The distances, in inches, that the page offers when it asks for a measurement."""


def game_master_state(fight: Fight) -> Json:
    """Return everything that the game master's phone shows, including the sides' secrets."""
    match, game = fight.match, fight.match.game
    rules, log = game.rules, match.log
    calls = [call for offered in game.hooks.each(hookspecs.calls, game) for call in offered]
    return _common_state(fight) | {
        "token": fight.token,
        "words": ruling_choices(game),
        "turn": _turn(fight, ()),
        "figures": [figure_of(figure, [game]) for figure in game.figures.values()],
        "holdings": [line for kind in reversed(_part_classes(rules)) for line in game.part(kind).describe()],
        "house_rules": {name: rule.text for name, rule in rules.house_rules.items()},
        "cover": cover_of(game),
        "switched_off": game.state.switched_off,
        "calls": [{"rule": call.rule, "side": call.side, "label": call.label} for call in calls],
        "lines": lines(reversed(log), (), _RECENT_LINES)[::-1],
        "fresh": sum(
            isinstance(entry, Line) and entry.shown_to() for entry in log[_last_choice_index(log) :]
        ),
        "question": match.pending and _question(match.pending, rules),
        "reactions": [
            {"index": index, "side": entry.side, "prompt": entry.prompt}
            for index, entry in reversed(fight.declined_reactions.items())
        ],
        "can_undo": bool(match.last_by_hand),
        "fault": fight.fault,
    }


def public_state(fight: Fight) -> Json:
    """Return what the shared screen shows, which is only what every side knows."""
    match, game = fight.match, fight.match.game
    sides = list(game.sides)
    views = list(map(match.view, sides))
    told = [
        [line for kind in _part_classes(game.rules) for line in view.part(kind).describe()] for view in views
    ]
    figures = [f for f in game.figures.values() if len(game.onlookers([f])) == len(sides)]
    return _common_state(fight) | {
        "turn": _turn(fight, sides),
        "figures": [figure_of(figure, views) for figure in figures],
        "holdings": [line for line in told[0] if all(line in each for each in told)],
        "lines": lines(reversed(match.log), sides, _SCREEN_LINES)[::-1],
    }


def _part_classes(rules: Ruleset) -> list[type[Part]]:
    return list(rules.host.awake_parts.values())


def _last_choice_index(log: Sequence[Entry]) -> int:
    """Return the log index of the game master's last entry other than a dice roll, or 0."""
    by_hand = (i for i in reversed(range(len(log))) if getattr(log[i], "by_hand", False))
    return next((i for i in by_hand if not isinstance(log[i], Thrown)), 0)


def _common_state(fight: Fight) -> Json:
    """Return the keys that the game master's phone and the shared screen both get."""
    match, state = fight.match, fight.match.game.state
    return {
        "name": match.setup.scenario.name,
        "variant": match.setup.ruleset.mix.name,
        "sides": [{"name": name, "points": state.points.get(name)} for name in state.sides],
        "round": state.round,
        "fuses": [fuse.name for fuse in state.fuses],
        "outcome": state.outcome and {"winners": state.outcome.winners, "why": state.outcome.why},
    }


def _turn(fight: Fight, onlookers: Sequence[str]) -> Json | None:
    """Return the figure and side whose turn it is, or None between turns.

    The figure is None if it is hidden from any of `onlookers`, or if its side has yet to choose it.
    """
    match, figure = fight.match, fight.acting
    if figure:
        hidden = any(match.game.concealed(figure, side) for side in onlookers)
        return {"figure": None if hidden else figure.name, "side": figure.side}
    asked = [*match.log[match.step_began :], match.pending]
    sides = [each.side for each in asked if isinstance(each, Decided | Decision) and each.side]
    return {"figure": None, "side": sides[-1]} if sides else None


def _question(question: Question, rules: Ruleset) -> Json:
    if isinstance(question, Throw):
        working = list(map(str, question.modifiers))
        return {"kind": "dice", "prompt": question.why, "working": working} | {
            "dice": question.dice,
            "sides": question.sides,
        }
    if isinstance(question, Draw):
        return {"kind": "card", "prompt": question.why, "cards": list(dict.fromkeys(question.cards))}
    if not question.options:
        tape = [rules.length(inches) for inches in _DISTANCE_CHOICES]
        return {"kind": "distance", "prompt": question.prompt, "tape": tape, "units": rules.units}
    options = [
        {
            "name": option.name,
            "label": option.label,
            "figure": option.figure and option.figure.name,
            "attack": bool(getattr(option, "attack", None)),
        }
        for option in question.options
    ]
    return {"kind": "choice", "prompt": question.prompt, "side": question.side, "options": options}
