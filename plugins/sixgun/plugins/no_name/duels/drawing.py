"""The contest of the draw, and the shots that follow it."""

import contextlib
from collections.abc import Callable, Mapping, Sequence

from sixgun.core import (
    Acted,
    Aspect,
    Attack,
    Figure,
    Game,
    Kind,
    Modifier,
    Offer,
    Ruleset,
    Sight,
    Situation,
    listing,
    title,
)

from .numbers import ClassRow, Options
from .state import unholster

RULE = "DU-3"
DRAW = "draw"


def shots(game: Game, figure: Figure, foes: Sequence[Figure]) -> list[Offer]:
    """The ways in which it could fire at one of these, now and for nothing."""
    known = [foe for foe in foes if not game.concealed(foe, figure.side)]
    offered = game.offers(figure, free=True, only=Kind.SHOOT, targets=known) if figure.able and known else []
    return [
        o
        for o in offered
        if o.attack and o.attack.target in known and o.attack.situation.sight is Sight.CLEAR
    ]


def shoot(game: Game, figure: Figure, foes: Sequence[Figure]) -> Offer | None:
    """One shot, which may not be held back."""
    offered = shots(game, figure, foes)
    if not offered and figure.awake:
        game.say("{who} cannot get a shot off.", figure, rule=RULE)
    return game.follow_up(f"How does {figure} fire?", offered, None)


def draw_dice(rules: Ruleset, figure: Figure, foe_in: Aspect) -> list[Modifier]:
    """The dice of a draw, before other plugins add theirs."""
    options = rules.options(Options)
    facing = {Aspect.SIDE: options.foe_to_the_side, Aspect.REAR: options.foe_to_the_rear}.get(foe_in, 0)
    return [
        Modifier(title(figure.class_), rules.row(ClassRow, figure.class_).draw_dice, RULE, ("base",)),
        Modifier(f"foe to the {foe_in}", facing, RULE),
    ]


def intended(figure: Figure, foe: Figure, where: Situation) -> Attack:
    """The shot that a draw is for. It goes on the roll, to tell other rules whom that is against."""
    return Attack(figure, foe, figure.weapons[0], Kind.SHOOT, where, DRAW)


def contest(game: Game, against: Mapping[Figure, Sequence[Figure]]) -> list[list[Figure]]:
    """Each draws against its foes. They come back quickest first, with those who tie in one list."""
    speeds = {figure: _speed(game, figure, foes) for figure, foes in against.items()}
    ranked = sorted(dict.fromkeys(speeds.values()), reverse=True)
    order = [[figure for figure in speeds if speeds[figure] == speed] for speed in ranked]
    if len(order[0]) == 1:
        game.say("{name} is the quicker.", order[0][0], rule=RULE)
    else:
        game.say("{names} fire together.", rule=RULE, names=listing(figure.name for figure in order[0]))
    return order


def _speed(game: Game, figure: Figure, foes: Sequence[Figure]) -> tuple[int, ...]:
    """Against several, it is the one farthest round behind it who counts."""
    unholster(game, figure)
    quarters = {foe: game.situation(foe, figure).aspect for foe in foes}
    foe = max(foes, key=lambda each: list(Aspect).index(quarters[each]))
    shot = intended(figure, foe, game.situation(figure, foe))
    roll = game.prepare(DRAW, figure, *draw_dice(game.rules, figure, quarters[foe]), attack=shot)
    caption = f"{figure} draws with"
    faces = game.throw(roll, max(0, roll.steps), rule=RULE, passes=lambda faces: 6 in faces, caption=caption)
    telling = (6,) if game.options(Options).ties == "together" else (6, 5, 4, 3, 2, 1)
    return tuple(faces.count(face) for face in telling)


def volley(game: Game, figures: Sequence[Figure], fire: Callable[[Figure], Offer | None]) -> None:
    """These fire at the same instant. Each offer that `fire` gives is an action, over when the hits land."""
    with game.together() if len(figures) > 1 else contextlib.nullcontext():
        fired = [fire(figure) for figure in figures]
    for offer in filter(None, fired):
        game.emit(Acted(offer.figure, offer, rule=offer.rule))
