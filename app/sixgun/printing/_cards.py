"""The faces of cards and chits, with their text fitted. Sizes are in points; a card is 180 by 252."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from sixgun.core import Component, Figure, Ruleset, normalise, title

from ._fit import DISPLAY, Fitted, fit
from ._opening import Opening

Face = dict[str, Any]

_WIDE = 146
_CHIT = 64
_MOST_PIPS = 10


def cards(opening: Opening) -> list[Face]:
    """Figures, then the rest of the turn deck, and then the others."""
    found = [each for each in opening.components if each.shape == "card"]
    found.sort(key=lambda card: (card.figure is None, card.card is None))
    faces = [_character(opening, c, c.figure) if c.figure else _plain(c) for c in found]
    return [face for card, face in zip(found, faces, strict=True) for _ in range(card.copies)]


def chits(opening: Opening) -> dict[str, list[Face]]:
    groups: dict[str, list[Face]] = {}
    for chit in (each for each in opening.components if each.shape == "chit"):
        room = 44 if chit.emblem else 64
        face = {
            "title": fit(chit.title, _CHIT, room / 2 if chit.text else room, 9, DISPLAY),
            "text": fit(chit.text, _CHIT, room / 2, 8.5),
            "emblem": chit.emblem,
        }
        groups.setdefault(chit.group or "Chits", []).extend([face] * chit.copies)
    return groups


def is_cut(face: Face) -> bool:
    return any(isinstance(each, Fitted) and each.cut for each in face.values())


def _plain(card: Component) -> Face:
    return {
        "figure": None,
        "group": fit(card.group, _WIDE - 14, 18, 7.5, DISPLAY),
        "title": fit(card.title, _WIDE, 48, 19, DISPLAY),
        "text": _roomy(card.text, 92, 140),
        "emblem": card.emblem or "horseshoe",
    }


def _character(opening: Opening, card: Component, figure: Figure) -> Face:
    """Only its own side knows what a figure's keys say."""
    tracks = [c for c in opening.components if c.shape == "track" and c.figure is figure and c.emblem]
    pips = {str(normalise(c.title)): (c.emblem, c.copies) for c in tracks if c.copies <= _MOST_PIPS}
    keys = dict(figure.keys) if opening.side in (None, figure.side) else {}
    if isinstance(stars := keys.get("stars"), int) and 0 < stars <= _MOST_PIPS:
        pips["stars"] = ("star", stars)
    shown = dict(list(pips.items())[:2])
    others = {key: value for key, value in keys.items() if normalise(key) not in shown}
    lines = [*hands(figure, opening.rules), *particulars(figure, others), card.text]
    return {
        "figure": figure,
        "group": fit(figure.side, _WIDE - 14, 18, 7.5, DISPLAY),
        "title": fit(figure.name, _WIDE, 42, 16, DISPLAY),
        "class": fit(title(figure.class_) if figure.human else "", _WIDE - 24, 12, 9.5, DISPLAY),
        "text": _roomy("\n".join(filter(None, lines)), 80, 126 - 13 * len(shown)),
        "pips": [(title(name), *each) for name, each in shown.items()],
    }


def _roomy(text: str, usual: float, most: float) -> Fitted:
    """Long text takes the picture's room before it gets hard to read."""
    fitted = fit(text, _WIDE, usual, 10)
    return fitted if fitted.size >= 7.5 else fit(text, _WIDE, most, 7.5)


def hands(figure: Figure, rules: Ruleset) -> Iterator[str]:
    """The first weapon is in the better hand, or in both if long. A second short one is in the other."""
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
        yield f"{'Carries' if figure.human else 'Fights with'}: {_counted(weapons)}"


def particulars(figure: Figure, keys: dict[str, Any]) -> Iterator[str]:
    if figure.traits:
        yield f"Skills: {_counted(figure.traits)}"
    if marks := [*figure.tags, *(key for key, value in keys.items() if value is True)]:
        yield _counted([normalise(mark) for mark in marks])
    for key, value in keys.items():
        if value and value is not True:
            yield f"{title(normalise(key))}: {_in_words(value)}"
    if figure.player:
        yield f"Player: {figure.player}"


def _in_words(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_in_words(each)}" for key, each in value.items())
    return (
        ", ".join(map(_in_words, value)) if isinstance(value, list | tuple) else " ".join(str(value).split())
    )


def _counted(names: Sequence[str]) -> str:
    return ", ".join(title(name) + f" \u00d7{count}" * (count > 1) for name, count in Counter(names).items())
