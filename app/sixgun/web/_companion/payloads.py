"""The JSON for a fight on a real table: the game master's state, a player's, and the screen's."""

from collections.abc import Sequence

from sixgun.api import Match
from sixgun.core import Decision, Draw, Part, Question, Ruleset, Throw, hookspecs
from sixgun.core._internal import Decided, Entry, Thrown

from .._hosting import mending
from .._hosting.briefing import briefing
from .._map.payloads import Json, cover_of, figure_of, lines, ruling_choices
from .._map.stakes import stakes_of
from .fight import Fight

_RECENT_LINES = 300
_SCREEN_LINES = 40
_DISTANCE_CHOICES = range(2, 31)
"""The distances, in inches, that the page offers when it asks for a measurement."""


def game_master_state(fight: Fight) -> Json:
    """Return everything that the game master's phone shows, including the sides' secrets."""
    match, game = fight.match, fight.match.game
    rules = game.rules
    calls = [call for offered in game.hooks.each(hookspecs.calls, game) for call in offered]
    return _common_state(fight) | {
        "words": ruling_choices(game),
        "turn": _turn(fight, ()),
        "figures": [figure_of(figure, [game]) for figure in game.figures.values()],
        "holdings": [line for kind in reversed(_part_classes(rules)) for line in game.part(kind).describe()],
        "house_rules": {name: rule.text for name, rule in rules.house_rules.items()},
        "cover": cover_of(game),
        "switched_off": game.state.switched_off,
        "calls": [{"rule": call.rule, "side": call.side, "label": call.label} for call in calls],
        "mending": mending.progress(match, lambda entry: True),
        "can_redo": fight.can_redo,
        "on_the_phone_of": fight.asked if fight.asked in fight.seats.joined else None,
        "fault": fight.fault,
        **_play(fight, None),
    }


def player_state(fight: Fight, side: str) -> Json:
    """Return what one player's phone shows, which is only what his side knows."""
    extras = {"player": side, "waiting": fight.waiting_for(side), "quiet": side in fight.seats.quiet}
    return _known_to(fight, [side]) | _play(fight, side) | extras


def public_state(fight: Fight) -> Json:
    """Return what the shared screen shows, which is only what every side knows."""
    sides = list(fight.match.game.sides)
    return _known_to(fight, sides) | {"lines": lines(fight.match.log, sides, _SCREEN_LINES)}


def _known_to(fight: Fight, sides: Sequence[str]) -> Json:
    """Return the turn, figures and holdings as all of `sides` know them."""
    game, views = fight.match.game, list(map(fight.match.view, sides))
    told = [
        [line for kind in reversed(_part_classes(game.rules)) for line in view.part(kind).describe()]
        for view in views
    ]
    figures = [f for f in game.figures.values() if not any(game.concealed(f, side) for side in sides)]
    return _common_state(fight) | {
        "turn": _turn(fight, sides),
        "figures": [figure_of(figure, views) for figure in figures],
        "holdings": [line for line in told[0] if all(line in each for each in told)],
    }


def _play(fight: Fight, player: str | None) -> Json:
    """Return the story, and what a player or else the game master can answer, react to and undo."""
    match, sides = fight.match, [player] if player else []
    question = match.pending if player in (None, fight.asked) else None
    return {
        "token": fight.token,
        "briefing": briefing(match, player),
        "stakes": stakes_of(match.game, sides),
        "lines": lines(match.log, sides, _RECENT_LINES),
        "fresh": len(lines(match.log[_last_choice_index(match.log, player) :], sides)),
        "question": question and _question(question, match),
        "reactions": [
            {"index": index, "side": entry.side, "prompt": entry.prompt}
            for index, entry in reversed(fight.declined_reactions.items())
            if player in (None, entry.side)
        ],
        "can_undo": fight.can_undo(player),
    }


def _part_classes(rules: Ruleset) -> list[type[Part]]:
    return list(rules.host.awake_parts.values())


def _last_choice_index(log: Sequence[Entry], player: str | None) -> int:
    """Return the log index of a player's last choice, or of the last tap that was no roll; or else 0."""
    by_hand = ((i, log[i]) for i in reversed(range(len(log))) if getattr(log[i], "by_hand", False))
    if player:
        return next((i for i, entry in by_hand if isinstance(entry, Decided) and entry.side == player), 0)
    return next((i for i, entry in by_hand if not isinstance(entry, Thrown)), 0)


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
    sides = [each.side for each in asked if isinstance(each, Decided | Decision) and _shows_a_turn(each)]
    return {"figure": None, "side": sides[-1]} if sides else None


def _shows_a_turn(asked: Decided | Decision) -> bool:
    """Return whether a decision is a side's own play. A chance to react would give away what it holds."""
    reacts = asked.window if isinstance(asked, Decision) else asked.key == "decline"
    return bool(asked.side and not reacts)


def _question(question: Question, match: Match) -> Json:
    rules = match.setup.ruleset
    if isinstance(question, Throw):
        working = list(map(str, question.modifiers))
        dice = {"dice": question.dice, "sides": question.sides, "hint": question.hint}
        return {"kind": "dice", "prompt": question.why, "working": working, **dice}
    if isinstance(question, Draw):
        cards = {"cards": list(dict.fromkeys(question.cards)), "place": question.place}
        return {"kind": "card", "prompt": question.why, **cards}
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
    return {"kind": "choice", "prompt": question.prompt, "side": question.side, "options": options} | {
        "reaction": question.window is not None
    }
