"""Effects that make something happen to a figure, or let it act, by the rules in play."""

from collections.abc import Iterator, Mapping
from typing import Literal

from attrs import field, frozen, validators

from sixgun.core import (
    Effect,
    Figure,
    Game,
    Hit,
    InputError,
    Kind,
    Moment,
    Option,
    Severity,
    Tone,
    Vocabulary,
    Where,
    hookspecs,
    structure,
)

from .values import require_present

_STEP_OPTION = "step"


@frozen
class HitSpec:
    """The value of a `hit` effect."""

    severity: Severity | None = None
    power: int = field(default=0, validator=[validators.ge(-20), validators.le(20)])
    times: int = field(default=1, validator=[validators.ge(1), validators.le(20)])


def _read_hit(value: object, words: Vocabulary) -> HitSpec | bool:
    if isinstance(value, Mapping):
        return structure(HitSpec, value)
    if str(value).lower() in list(Severity):
        return structure(HitSpec, {"severity": value})
    return structure(bool, value) and HitSpec()


def _hit_phrase(spec: HitSpec | Literal[False]) -> str:
    if not spec:
        return ""
    hits = f"{spec.times} hits" if spec.times > 1 else "a hit"
    power = f" at {spec.power:+} power" * bool(spec.power)
    return f"takes {hits}{power}" + f" whose harm is {spec.severity}" * bool(spec.severity)


@Effect(_hit_phrase, _read_hit)
def hit(moment: Moment, figure: Figure, value: HitSpec) -> Iterator[None]:
    """Hit the figure: `true` for an ordinary bullet, a severity, or `{ severity, power, times }`."""
    require_present(figure)
    yield
    source = moment.figure if moment.figure is not figure else None
    hits = [
        Hit(figure, source=source, power=value.power, severity=value.severity) for _ in range(value.times)
    ]
    for each in hits:
        each.called = "Something"
    moment.game.inflict(hits)


@Effect("has a free turn")
def free_turn(game: Game, figure: Figure, value: bool) -> Iterator[None]:
    """Give the figure a turn of one action, at once."""
    if not figure.awake:
        raise InputError(f"{figure} is in no state to act")
    yield
    game.free_turn(figure)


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
def morale(moment: Moment, figure: Figure, value: bool) -> Iterator[None]:
    """Have the figure test morale, in a game that has morale rules."""
    require_present(figure)
    if not (moment.ruled or moment.game.hooks.bound(hookspecs.test_morale)):
        raise InputError("these rules have no morale")
    yield
    moment.game.test_morale(figure, (moment.rule or "") if moment.ruled else "")


@Effect(lambda inches: f"may move {inches:g} inch{'es' * (inches != 1)}")
def step(game: Game, figure: Figure, value: float) -> Iterator[None]:
    """Let the figure move up to this many inches."""
    if not (figure.able and "move" not in figure.cannot and value > 0):
        raise InputError(f"{figure} cannot step")
    yield
    where = Option(_STEP_OPTION, f"Step up to {game.rules.length(value)}", figure, where=Where(reach=value))
    point = game.choose(figure.side, f"Where does {figure} step?", [where]).point
    game.move(figure, game.space.route(figure, point, value), verb="steps")


ALL = (hit, free_turn, free_shot, morale, step)
