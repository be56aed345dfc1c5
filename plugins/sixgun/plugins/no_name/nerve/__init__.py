"""No Name's morale provider: a figure that is badly hurt, or has lost half its friends, rolls or breaks."""

from pathlib import Path

from attrs import Factory, define, field, frozen, validators

from sixgun.core import (
    BROKEN,
    KNOCKED_OUT,
    Cleared,
    Downed,
    Figure,
    Game,
    HitsTaken,
    Manifest,
    Modifier,
    Part,
    Severity,
    Slot,
    Tone,
    hookimpl,
    on,
    title,
)

WHEN_TO_TEST_RULE, NERVE_ROLL_RULE = "NN-50", "NN-51"
BADLY_HURT_NARRATION = "hurt real bad"

_COUNT_VALIDATORS = [validators.ge(0), validators.le(50)]
_MODIFIER_VALIDATORS = [validators.ge(-10), validators.le(10)]


@frozen(kw_only=True)
class Options:
    needs: int = field(validator=[validators.ge(1), validators.le(6)])
    """The lowest face that passes a nerve roll. One such die is enough."""
    # The dice added to a nerve roll for each wound, and for a side that is winning.
    light_wound: int = field(validator=_MODIFIER_VALIDATORS)
    serious_wound: int = field(validator=_MODIFIER_VALIDATORS)
    winning: int = field(validator=_MODIFIER_VALIDATORS)


@frozen(kw_only=True)
class ClassRow:
    nerve_dice: int = field(default=4, validator=_COUNT_VALIDATORS)
    hurt_at_wounds: int = field(default=2, validator=[validators.ge(1), validators.le(50)])
    """How many wounds make a figure badly hurt, so that it must test its nerve."""
    hurt_at_serious: int = field(default=0, validator=_COUNT_VALIDATORS)
    """How many of a badly hurt figure's wounds must be serious."""


@define
class NerveState(Part):
    bereft: list[str] = Factory(list)
    """The figures that have taken their one test for losing half their friends."""
    owed: dict[str, str] = Factory(dict)
    """The reason for each test that a knocked-out figure must take on waking, by the figure's name."""


MANIFEST = Manifest(
    name="no-name-nerve",
    summary="The badly hurt, and those who have lost half their friends, must roll to stay in the fight.",
    slot=Slot.MORALE,
    needs=("common",),
    data=Path(__file__).with_name("nerve.toml"),
    options=Options,
    class_row=ClassRow,
    state=NerveState,
)

__all__ = ["MANIFEST"]


@on(HitsTaken)
def check_morale_of_badly_hurt(game: Game, event: HitsTaken) -> None:
    for figure in dict.fromkeys(harm.hit.target for harm in event.harms if harm.severity.wounds):
        if _can_break(figure) and _is_badly_hurt(game, figure):
            game.test_morale(figure, BADLY_HURT_NARRATION)


@on(Downed)
def check_morale_when_friend_goes_down(game: Game, event: Downed) -> None:
    friends = game.friends(event.figure)
    awake = next((friend for friend in friends if friend.awake), None)
    if awake and game.half_down(awake):  # the answer is the same for every friend that is awake
        for friend in friends:
            _test_morale_if_half_of_friends_down(game, friend)


@on(Cleared)
def check_morale_on_waking(game: Game, event: Cleared) -> None:
    """Have a figure that comes round take the tests that it missed while knocked out."""
    if event.condition != KNOCKED_OUT:
        return
    figure = event.figure
    owed = game.part(NerveState).owed.pop(figure.name, None)
    why = BADLY_HURT_NARRATION if _is_badly_hurt(game, figure) else owed
    if why is not None and _can_break(figure):
        game.test_morale(figure, why)
    _test_morale_if_half_of_friends_down(game, figure)


def _can_break(figure: Figure) -> bool:
    return figure.present and BROKEN not in figure.conditions and "no-morale" not in figure.tags


def _is_badly_hurt(game: Game, figure: Figure) -> bool:
    row = game.row(ClassRow, figure.class_)
    return len(figure.wounds) >= row.hurt_at_wounds and figure.count(Severity.SERIOUS) >= row.hurt_at_serious


def _test_morale_if_half_of_friends_down(game: Game, figure: Figure) -> None:
    """Test the figure's nerve the first time that half its friends are down."""
    bereft = game.part(NerveState).bereft
    if figure.awake and _can_break(figure) and figure.name not in bereft and game.half_down(figure):
        bereft.append(figure.name)
        game.test_morale(figure, "too many friends are down")


@hookimpl
def test_morale(game: Game, figure: Figure, why: str, like: Figure) -> bool:
    if not _can_break(figure):
        return BROKEN not in figure.conditions
    if not figure.awake:
        game.part(NerveState).owed[figure.name] = why
        return True
    options = game.options(Options)
    game.say("{who} tests {his} nerve{why}.", figure, rule=WHEN_TO_TEST_RULE, why=why and f": {why}")
    roll = game.prepare("morale", figure, *_nerve_roll_modifiers(game, figure, like, options), tags=("pool",))
    game.throw(
        roll, roll.steps, rule=NERVE_ROLL_RULE, passes=lambda faces: any(f >= options.needs for f in faces)
    )
    game.say("It holds." if roll.passed else "It fails.", figure, rule=NERVE_ROLL_RULE, tone=Tone.VERDICT)
    if not roll.passed:
        game.impose(figure, BROKEN, because=NERVE_ROLL_RULE)
    return bool(roll.passed)


def _nerve_roll_modifiers(game: Game, figure: Figure, like: Figure, options: Options) -> list[Modifier]:
    """Return the modifiers of the figure's nerve roll. The class of `like` gives the base dice."""

    def wounds(severity: Severity, word: str, each: int) -> Modifier:
        count = figure.count(severity)
        return Modifier(
            f"{word} wound{'s' * (count > 1)}", each * count, NERVE_ROLL_RULE, (f"{severity}-wound",)
        )

    return [
        Modifier(title(like.class_), game.row(ClassRow, like.class_).nerve_dice, NERVE_ROLL_RULE, ("base",)),
        wounds(Severity.LIGHT, "flesh", options.light_wound),
        wounds(Severity.SERIOUS, "serious", options.serious_wound),
        Modifier("winning", options.winning if _side_is_winning(game, figure) else 0, NERVE_ROLL_RULE),
    ]


def _side_is_winning(game: Game, figure: Figure) -> bool:
    """Return whether the figure's side has put down more figures than it has lost.

    An enemy that is down counts unless a figure of another side felled that enemy.
    """
    lead = 0
    for other in game.figures.values():
        if other.down and other.side == figure.side:
            lead -= 1
        elif other.down and game.hostile(figure, other):
            by = game.figures.get(other.felled_by or "")
            lead += by is None or by.side == figure.side
    return lead > 0
