"""The check: a d10, plus an attribute, plus modifiers."""

from sixgun.core import Attack, Figure, Game, Hit, Modifier, Roll, Tone, View

from .numbers import Attribute, Attributes, Options, OwnAttributes

RULE, ATTRIBUTES = "UN-1", "UN-2"
CHECK = "check"
"""The tag of every check's roll."""
LETHAL = "lethal"
"""The tag of a Lethal hit."""

_FACES = range(1, 11)


def attribute(game: Game | View, figure: Figure, name: Attribute) -> int:
    """The figure's own, or else its class's. For a figure's own Grit, ask the grit plugin."""
    own: int | None = getattr(game.keys(OwnAttributes, figure), name, None)
    usual: int = getattr(game.row(Attributes, figure.class_), name)
    return usual if own is None else own


def check(
    game: Game,
    figure: Figure,
    using: Attribute,
    *modifiers: Modifier,
    rule: str,
    name: str | None = None,
    score: int | None = None,
    attack: Attack | None = None,
    hit: Hit | None = None,
) -> Roll:
    """Make a check. The roll says whether it `passed`, and `faces[0]` is the natural die.

    The roll is named for the attribute, unless it is also one of the common rolls: an Aim check has
    the `name` `shoot`. `score` stands in for the attribute. The caller narrates what comes of it.
    """
    label = using.capitalize()
    base = Modifier(label, attribute(game, figure, using) if score is None else score, ATTRIBUTES, ("base",))
    roll = game.prepare(name or using, figure, base, *modifiers, attack=attack, hit=hit, tags=(CHECK,))
    pass_on = game.options(Options).pass_on
    (face,) = game.throw(
        roll,
        1,
        len(_FACES),
        rule=rule,
        passes=lambda faces: _passes(faces[0], roll.steps, pass_on),
        caption=f"{figure} checks {label} on",
    )
    if roll.skipped:
        return roll
    total = face + roll.steps
    if roll.passed == (total >= pass_on):
        working = "That makes {total}, which {result}."
    else:
        working = "A natural {face} always {result}."
    result = "passes" if roll.passed else "fails"
    told = game.onlookers(roll.concerns)
    game.say(
        working, figure, rule=RULE, tone=Tone.DETAIL, seen_by=told, total=total, face=face, result=result
    )
    return roll


def odds(game: Game | View, steps: int) -> float:
    """The chance of passing a check whose attribute and modifiers add up to `steps`."""
    lowest_to_pass = min(10, max(2, game.options(Options).pass_on - steps))
    return (11 - lowest_to_pass) / 10


def _passes(face: int, steps: int, pass_on: int) -> bool:
    return face == 10 or (face != 1 and face + steps >= pass_on)
