"""The roll to see who draws first, and the shots that follow. Duels and fast draws both use these."""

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
DRAW_ROLL = "draw"


def free_shot_offers(game: Game, figure: Figure, foes: Sequence[Figure]) -> list[Offer]:
    """Return the figure's offers of a free shot at any of these foes that it can see clearly."""
    known = [foe for foe in foes if not game.concealed(foe, figure.side)]
    offered = game.offers(figure, free=True, only=Kind.SHOOT, targets=known) if figure.able and known else []
    return [
        o
        for o in offered
        if o.attack and o.attack.target in known and o.attack.situation.sight is Sight.CLEAR
    ]


def take_forced_shot(game: Game, figure: Figure, foes: Sequence[Figure]) -> Offer | None:
    """Make the figure fire at one of these foes, if it has a shot. Return the offer taken, if any."""
    offered = free_shot_offers(game, figure, foes)
    if not offered and figure.awake:
        game.say("{who} cannot get a shot off.", figure, rule=RULE)
    return game.follow_up(f"How does {figure} fire?", offered, None)


def draw_modifiers(rules: Ruleset, figure: Figure, foe_in: Aspect) -> list[Modifier]:
    """Return this plugin's modifiers for a draw. `foe_in` is the figure's arc that the foe is in."""
    options = rules.options(Options)
    facing = {Aspect.SIDE: options.foe_to_the_side, Aspect.REAR: options.foe_to_the_rear}.get(foe_in, 0)
    return [
        Modifier(title(figure.class_), rules.row(ClassRow, figure.class_).draw_dice, RULE, ("base",)),
        Modifier(f"foe to the {foe_in}", facing, RULE),
    ]


def intended_shot(figure: Figure, foe: Figure, where: Situation) -> Attack:
    """Return the attack to put on a draw roll, so that other rules can tell whom the figure draws against."""
    return Attack(figure, foe, figure.weapons[0], Kind.SHOOT, where, DRAW_ROLL)


def roll_draw_order(game: Game, against: Mapping[Figure, Sequence[Figure]]) -> list[list[Figure]]:
    """Roll each figure's draw against its foes. Return the figures in tied groups, quickest first."""
    speeds = {figure: _roll_draw(game, figure, foes) for figure, foes in against.items()}
    ranked = sorted(dict.fromkeys(speeds.values()), reverse=True)
    order = [[figure for figure in speeds if speeds[figure] == speed] for speed in ranked]
    if len(order[0]) == 1:
        game.say("{name} is the quicker.", order[0][0], rule=RULE)
    else:
        game.say("{names} fire together.", rule=RULE, names=listing(figure.name for figure in order[0]))
    return order


def _roll_draw(game: Game, figure: Figure, foes: Sequence[Figure]) -> tuple[int, ...]:
    """Roll a figure's draw, and return a score in which higher is quicker.

    Against several foes, the roll is made against the foe that is farthest round behind the figure.
    """
    unholster(game, figure)
    quarters = {foe: game.situation(foe, figure).aspect for foe in foes}
    foe = max(foes, key=lambda each: list(Aspect).index(quarters[each]))
    shot = intended_shot(figure, foe, game.situation(figure, foe))
    roll = game.prepare(DRAW_ROLL, figure, *draw_modifiers(game.rules, figure, quarters[foe]), attack=shot)
    caption = f"{figure} draws with"
    faces = game.throw(roll, max(0, roll.steps), rule=RULE, passes=lambda faces: 6 in faces, caption=caption)
    faces_counted = (6,) if game.options(Options).ties == "together" else (6, 5, 4, 3, 2, 1)
    return tuple(faces.count(face) for face in faces_counted)


def fire_together(game: Game, figures: Sequence[Figure], fire: Callable[[Figure], Offer | None]) -> None:
    """Call `fire` for each figure, land all the hits at once, and emit `Acted` for each offer returned."""
    with game.together() if len(figures) > 1 else contextlib.nullcontext():
        fired = [fire(figure) for figure in figures]
    for offer in filter(None, fired):
        game.emit(Acted(offer.figure, offer, rule=offer.rule))
