"""The check: a d10, plus an attribute, plus modifiers."""

from sixgun.core import Attack, Figure, Game, Hit, Modifier, Roll, Tone, View

from .numbers import Attribute, Attributes, Options, OwnAttributes

RULE, ATTRIBUTES_RULE = "UN-1", "UN-2"
CHECK = "check"
"""The tag of every check's roll."""
LETHAL = "lethal"
"""The tag of a Lethal hit."""

_D10_FACES = range(1, 11)


def attribute(game: Game | View, figure: Figure, name: Attribute) -> int:
    """Return the attribute called `name` of `figure`: the figure's own score, or else that of its class.

    `game` may be a `View`. Grit is always the class's, since a figure's own `grit` is a key of the grit
    plugin.
    """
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
    """Have `figure` make a check on the attribute `using`, with `modifiers`, and return the roll.

    The roll says whether it `passed`, and `faces[0]` is the natural die. The caller narrates the outcome.

    `rule` is the ID of the rule that calls for the check. `name` names the roll if it is one of the common
    rolls, such as `shoot`; otherwise the roll is named for the attribute. `score` replaces the attribute's
    value. `attack` and `hit` are what the check is about, for other plugins' modifiers to read.
    """
    label = using.capitalize()
    base = Modifier(
        label, attribute(game, figure, using) if score is None else score, ATTRIBUTES_RULE, ("base",)
    )
    roll = game.prepare(name or using, figure, base, *modifiers, attack=attack, hit=hit, tags=(CHECK,))
    pass_on = game.options(Options).pass_on
    (face,) = game.throw(
        roll,
        1,
        len(_D10_FACES),
        rule=rule,
        passes=lambda faces: _check_passes(faces[0], roll.steps, pass_on),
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
    """Return the chance of passing a check whose attribute and modifiers add up to `steps`.

    `game` may be a `View`.
    """
    lowest_to_pass = min(10, max(2, game.options(Options).pass_on - steps))
    return (11 - lowest_to_pass) / 10


def _check_passes(face: int, steps: int, pass_on: int) -> bool:
    return face == 10 or (face != 1 and face + steps >= pass_on)
