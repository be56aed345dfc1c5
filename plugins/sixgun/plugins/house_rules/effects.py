"""The effects that a `then` can use. Their docstrings are the help that `sixgun list effects` shows.

An effect that takes a `figure` is applied to each figure of `who`. Any other effect is applied once.
"""

from collections.abc import Mapping

from attrs import field, frozen, validators

from sixgun.core import (
    DEAD,
    WAITING,
    Effect,
    Figure,
    Game,
    Hit,
    InputError,
    Kind,
    Option,
    Severity,
    Tone,
    Vocabulary,
    Where,
    hookimpl,
    listing,
    normalise,
    structure,
)

from .state import Keys, Moment

Names = tuple[str, ...]

_STEP_OPTION = "step"


@frozen
class HitSpec:
    """The value of a `hit` effect."""

    severity: Severity | None = None
    power: int = field(default=0, validator=[validators.ge(-20), validators.le(20)])
    times: int = field(default=1, validator=[validators.ge(1), validators.le(20)])


def _read_conditions(value: object, words: Vocabulary) -> Names:
    names = words.several("condition", value)
    for name in names:
        if name in words.rules.conditions and words.rules.conditions[name].managed:
            raise InputError(f"only its own rules can change whether a figure is {name}")
    return names


def _read_sides(value: object, words: Vocabulary) -> Names:
    return words.several("side", value)


def _read_zone(value: object, words: Vocabulary) -> str:
    return "" if str(value).lower() in ("true", "yes") else words.one("zone", value)


def _read_hit(value: object, words: Vocabulary) -> HitSpec | bool:
    if isinstance(value, Mapping):
        return structure(HitSpec, value)
    if str(value).lower() in list(Severity):
        return structure(HitSpec, {"severity": value})
    return structure(bool, value) and HitSpec()


@Effect("is {}", _read_conditions)
def impose(moment: Moment, figure: Figure, value: Names) -> None:
    """Give the figure a condition, or several."""
    for condition in value if figure.present else ():
        known = condition in moment.game.rules.conditions
        words = None if known else f"is {condition.replace('-', ' ')}"
        moment.game.impose(figure, condition, because=None, words=words)


@Effect("is no longer {}", _read_conditions)
def clear(moment: Moment, figure: Figure, value: Names) -> None:
    """Take a condition from the figure, or several. The dead stay dead."""
    for condition in value if figure.present else ():
        moment.game.clear(
            figure, condition, because=None, words=f"is no longer {condition.replace('-', ' ')}"
        )


@Effect("takes a hit {}", _read_hit)
def hit(moment: Moment, figure: Figure, value: HitSpec) -> None:
    """Hit the figure: `true` for an ordinary bullet, a severity, or `{ severity, power, times }`."""
    source = moment.figure if moment.figure is not figure else None
    hits = [
        Hit(figure, source=source, power=value.power, severity=value.severity) for _ in range(value.times)
    ]
    for each in hits:
        each.called = "Something"
    moment.game.inflict(hits)


@Effect("has a free turn")
def free_turn(moment: Moment, figure: Figure, value: bool) -> None:
    """Give the figure a turn of one action, at once."""
    moment.game.free_turn(figure)


@Effect("may shoot at once")
def free_shot(moment: Moment, figure: Figure, value: bool) -> None:
    """Let the figure shoot at once, if it is on its feet: at the other figure, if the event has two."""
    game = moment.game
    other = (
        moment.attacker if figure is moment.target else moment.target if figure is moment.attacker else None
    )
    shots = []
    if figure.able and not (other and game.concealed(other, figure.side)):
        offered = game.offers(figure, free=True, only=Kind.SHOOT, targets=[other] if other else None)
        shots = [shot for shot in offered if shot.attack]
    if shots:
        game.follow_up(f"Does {figure} take a free shot?", shots, "Hold fire")
    else:
        words = "But {name} has no shot." if figure.able else "But {name} is in no state to shoot."
        game.say(words, figure, tone=Tone.SEQUEL, seen_by=moment.told)


@Effect("tests morale")
def morale(moment: Moment, figure: Figure, value: bool) -> None:
    """Have the figure test morale, in a game that has morale rules."""
    if figure.present:
        moment.game.test_morale(figure, "")


@Effect("is removed as dead")
def remove(moment: Moment, figure: Figure, value: bool) -> None:
    """Take the figure off the table, as dead."""
    if not figure.gone:
        if moment.attacker and figure is moment.target:
            figure.felled_by = moment.attacker.name
        moment.game.impose(figure, DEAD, because=None, words="is out of the fight")


@Effect("scores {} for its side")
def points(moment: Moment, figure: Figure, value: int) -> None:
    """Give the figure's side points. They decide a game that a rule or the round limit ends."""
    moment.game.award(figure.side, value, figure, moment.told)


@Effect("may move {} inches")
def step(game: Game, figure: Figure, value: float) -> None:
    """Let the figure move up to this many inches."""
    if figure.able and "move" not in figure.cannot and value > 0:
        where = Option(
            _STEP_OPTION, f"Step up to {game.rules.length(value)}", figure, where=Where(reach=value)
        )
        point = game.choose(figure.side, f"Where does {figure} step?", [where]).point
        game.move(figure, game.space.route(figure, point, value), verb="steps")


@Effect("arrives {}", _read_zone)
def arrive(game: Game, figure: Figure, value: str) -> None:
    """Bring on a figure that has `reserve = true`: in the zone that is named, or if `true` near its `at`."""
    if WAITING in figure.conditions and game.keys(Keys, figure).reserve:
        zone = next((m for m in game.state.markers.values() if normalise(m.name) == value), None)
        if game.space.set_down(figure, zone or figure):
            where = f" by the {zone}" if zone else "" if game.space.mapped else " where the scenario says"
            game.clear(figure, WAITING, because=None, words=f"arrives{where}")


@Effect("{} become allies", _read_sides)
def ally(moment: Moment, value: Names) -> None:
    """Make these sides allies."""
    sides = [side for side in moment.game.sides.values() if normalise(side.name) in value]
    for side in sides:
        side.allies += [each.name for each in sides if each is not side and each.name not in side.allies]
    if len(sides) > 1:
        moment.game.say("{sides} join forces.", tone=Tone.SEQUEL, sides=listing(side.name for side in sides))


@Effect("the game is won by {}", _read_sides)
def win(moment: Moment, value: Names) -> None:
    """End the game in a win for this side, or these."""
    if winners := [side for side in moment.game.sides if normalise(side) in value]:
        moment.game.declare_winner(winners, moment.rule or "")


@Effect("the game ends")
def end(moment: Moment, value: bool) -> None:
    """End the game. The side with the most points wins, and otherwise it is a draw."""
    moment.game.state.called_off = moment.rule or "a table says so"


@Effect('the story is: "{}"')
def say(moment: Moment, value: str) -> None:
    """Add this text to the narration."""
    moment.tell(value)


@hookimpl
def adjust_figure(game: Game, figure: Figure) -> None:
    """Start a figure that has `reserve = true` off the table."""
    if game.keys(Keys, figure).reserve:
        figure.conditions.append(WAITING)


ALL = (impose, clear, hit, free_turn, free_shot, morale, remove, points, step, arrive, ally, win, end, say)
"""Every effect of this module, for the manifest."""
