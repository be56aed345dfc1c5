"""Lays out the faces of cards and chits. Sizes are in printer's points, and a card is 180 by 252."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from sixgun.api._internal import figure_labels
from sixgun.core import Component, Figure, Ruleset, normalise, title

from ._game_start import GameStart
from ._text_fitting import DISPLAY, Fitted, fit_text

Face = dict[str, Any]
"""The text and emblems that are printed on one card or chit, as values for the page's template."""

_CARD_TEXT_WIDTH_POINTS = 146
_CHIT_TEXT_WIDTH_POINTS = 64
_MOST_PIPS = 10
"""The highest count that a card shows as a row of small emblems, called pips."""


def cards(start: GameStart) -> list[Face]:
    """Return a face for every copy of every card: figures', then others in the turn deck, then the rest."""
    found = [each for each in start.components if each.shape == "card"]
    found.sort(key=lambda card: (card.figure is None, card.card is None))
    faces = [_figure_card_face(start, c, c.figure) if c.figure else _plain_card_face(c) for c in found]
    return [face for card, face in zip(found, faces, strict=True) for _ in range(card.copies)]


def chits(start: GameStart) -> dict[str, list[Face]]:
    """Return a face for every copy of every chit, by the name of the chit's group."""
    groups: dict[str, list[Face]] = {}
    for chit in (each for each in start.components if each.shape == "chit"):
        room = 44 if chit.emblem else 64
        face = {
            "title": fit_text(
                chit.title, _CHIT_TEXT_WIDTH_POINTS, room / 2 if chit.text else room, 9, DISPLAY
            ),
            "text": fit_text(chit.text, _CHIT_TEXT_WIDTH_POINTS, room / 2, 8.5),
            "emblem": chit.emblem,
        }
        groups.setdefault(chit.group or "Chits", []).extend([face] * chit.copies)
    return groups


def has_shortened_text(face: Face) -> bool:
    """Return whether any text on a card or chit had to be shortened to fit."""
    return any(isinstance(each, Fitted) and each.cut for each in face.values())


def _plain_card_face(card: Component) -> Face:
    """Return the face of a card that belongs to no figure."""
    return {
        "figure": None,
        "group": fit_text(card.group, _CARD_TEXT_WIDTH_POINTS - 14, 18, 7.5, DISPLAY),
        "title": fit_text(card.title, _CARD_TEXT_WIDTH_POINTS, 48, 19, DISPLAY),
        "text": _fit_body_text(card.text, 92, 140),
        "emblem": card.emblem or "horseshoe",
    }


def _figure_card_face(start: GameStart, card: Component, figure: Figure) -> Face:
    """Return a figure's card. The figure's keys are shown only to its side and the game master."""
    tracks = [c for c in start.components if c.shape == "track" and c.figure is figure and c.emblem]
    pips = {str(normalise(c.title)): (c.emblem, c.copies) for c in tracks if c.copies <= _MOST_PIPS}
    keys = dict(figure.keys) if start.side in (None, figure.side) else {}
    if isinstance(stars := keys.get("stars"), int) and 0 < stars <= _MOST_PIPS:
        pips["stars"] = ("star", stars)
    shown = dict(list(pips.items())[:2])
    others = {key: value for key, value in keys.items() if normalise(key) not in shown}
    labels = figure_labels(figure, list(start.views.values()))  # a card is turned up for all to see
    lines = [*weapon_lines(figure, start.rules), *detail_lines(figure, others), *labels, card.text]
    return {
        "figure": figure,
        "group": fit_text(figure.side, _CARD_TEXT_WIDTH_POINTS - 14, 18, 7.5, DISPLAY),
        "title": fit_text(figure.name, _CARD_TEXT_WIDTH_POINTS, 42, 16, DISPLAY),
        "class": fit_text(
            title(figure.class_) if figure.human else "", _CARD_TEXT_WIDTH_POINTS - 24, 12, 9.5, DISPLAY
        ),
        "text": _fit_body_text("\n".join(filter(None, lines)), 80, 126 - 13 * len(shown)),
        "pips": [(title(name), *each) for name, each in shown.items()],
    }


def _fit_body_text(text: str, usual: float, most: float) -> Fitted:
    """Fit text in the `usual` height, or up to the `most` height if the type would be too small."""
    fitted = fit_text(text, _CARD_TEXT_WIDTH_POINTS, usual, 10)
    return fitted if fitted.size >= 7.5 else fit_text(text, _CARD_TEXT_WIDTH_POINTS, most, 7.5)


def weapon_lines(figure: Figure, rules: Ruleset) -> Iterator[str]:
    """Yield lines that say which hand holds which weapon, and what else the figure carries.

    The first weapon is in the better hand, or in both if long. A second short weapon is in the other.
    """
    weapons = [weapon.name for weapon in figure.weapons]
    if figure.human:
        yield f"{figure.hand.capitalize()}-handed{', unarmed' * (not weapons)}"
        if weapons and rules.weapons[weapons[0]].long:
            yield f"Both hands: {title(weapons.pop(0))}"
        else:
            for hand in (figure.hand, "left" if figure.hand == "right" else "right"):
                if weapons and not rules.weapons[weapons[0]].long:
                    yield f"{hand.capitalize()} hand: {title(weapons.pop(0))}"
    if weapons:
        yield f"{'Carries' if figure.human else 'Fights with'}: {_list_with_counts(weapons)}"


def detail_lines(figure: Figure, keys: dict[str, Any]) -> Iterator[str]:
    """Yield lines for the figure's skills, tags, `keys` and player."""
    if figure.traits:
        yield f"Skills: {_list_with_counts(figure.traits)}"
    if marks := [*figure.tags, *(key for key, value in keys.items() if value is True)]:
        yield _list_with_counts([normalise(mark) for mark in marks])
    for key, value in keys.items():
        if value and value is not True:
            yield f"{title(normalise(key))}: {_format_key_value(value)}"
    if figure.player:
        yield f"Player: {figure.player}"


def _format_key_value(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_format_key_value(each)}" for key, each in value.items())
    return (
        ", ".join(map(_format_key_value, value))
        if isinstance(value, list | tuple)
        else " ".join(str(value).split())
    )


def _list_with_counts(names: Sequence[str]) -> str:
    return ", ".join(title(name) + f" \u00d7{count}" * (count > 1) for name, count in Counter(names).items())
