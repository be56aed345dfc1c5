"""Effects on the state of a figure: its conditions, wounds and guns, and its next roll."""

from collections.abc import Iterator, Mapping
from typing import Literal

from attrs import field, frozen, validators

from sixgun.core import (
    DEAD,
    KNOCKED_OUT,
    Effect,
    Favour,
    Figure,
    Game,
    GunState,
    InputError,
    Moment,
    Severity,
    Vocabulary,
    Wound,
    listing,
    look_up,
    structure,
    with_a,
)
from sixgun.core import hookspecs as core_hookspecs

from .. import hookspecs
from .values import RULING, Names, because, is_true, report, require_present

_MOST_STEPS = 20


@frozen
class WoundSpec:
    """The value of a `wound` effect."""

    severity: Literal["light", "serious"]
    location: str = field(default="", validator=validators.max_len(80))
    loses: Literal["right arm", "left arm", "move", "turn"] | None = None

    @property
    def where(self) -> str | None:
        return " ".join(self.location.lower().split()) or None

    def __str__(self) -> str:
        words, lost = f"a {self.severity} wound{f' in the {self.where}' if self.where else ''}", self.loses
        if lost:
            words += f", and no use of the {lost}" if lost.endswith("arm") else f", and no way to {lost}"
        return words


@frozen
class GunSpec:
    """The value of a `gun` effect. With no `weapon` or `number`, it is about all a figure's guns."""

    state: GunState
    weapon: str | None = None
    number: int | None = None
    """The weapon's place among the figure's, from 1."""

    def __str__(self) -> str:
        which = self.weapon or ("guns" if self.number is None else f"weapon {self.number}")
        return f"has its {which} {self.state}"


def read_conditions(value: object, words: Vocabulary) -> Names:
    names = words.several("condition", value)
    for name in names:
        if name in words.rules.conditions and words.rules.conditions[name].managed:
            raise InputError(f"only its own rules can change whether a figure is {name}")
    return names


@Effect("is {}", read_conditions)
def impose(moment: Moment, figure: Figure, value: Names) -> Iterator[None]:
    """Give the figure a condition, or several. One that it has already, and that wears off, starts afresh."""
    require_present(figure)
    game, held = moment.game, [each for each in value if each in figure.conditions]
    renewals = {c: renew for c in held if (renew := game.hooks.first(hookspecs.renewal, game, figure, c))}
    if len(held) == len(value) and not (renewals or moment.ruled):
        raise InputError(f"{figure} is {listing(held)} already")
    yield
    for condition in value:
        spoken = condition.replace("-", " ")
        if condition in renewals:
            renewals[condition]()
            report(moment, "{who} is {condition} afresh.", figure, condition=spoken)
        words = "" if moment.ruled else None if condition in game.rules.conditions else f"is {spoken}"
        if condition == DEAD or (condition == KNOCKED_OUT and condition not in held):
            _note_who_felled(moment, figure)
        game.impose(figure, condition, because=because(moment), words=words)


def _note_who_felled(moment: Moment, figure: Figure) -> None:
    """Record that the moment's attacker felled the figure, if that is its target; or else that nobody did."""
    figure.felled_by = moment.attacker.name if moment.attacker and figure is moment.target else None


@Effect(lambda names: f"is no longer {listing(names, 'or')}", read_conditions)
def clear(moment: Moment, figure: Figure, value: Names) -> Iterator[None]:
    """Take a condition from the figure, or several. Only `revive` brings back the dead."""
    require_present(figure)
    if not any(condition in figure.conditions for condition in value):
        raise InputError(f"{figure} is not {listing(value, 'or')}")
    yield
    lift(moment, figure, value)


def lift(moment: Moment, figure: Figure, conditions: Names) -> None:
    """Clear conditions. A figure that is no longer down was felled by nobody."""
    for condition in conditions:
        words = "" if moment.ruled else f"is no longer {condition.replace('-', ' ')}"
        moment.game.clear(figure, condition, because=because(moment), words=words)
    if moment.ruled or DEAD in conditions:
        figure.felled_by = figure.felled_by if figure.down else None


@Effect("is removed as dead")
def remove(moment: Moment, figure: Figure, value: bool) -> Iterator[None]:
    """Take the figure off the table, as dead."""
    if figure.gone:
        raise InputError(f"{figure} is out of the game already")
    yield
    _note_who_felled(moment, figure)
    moment.game.impose(figure, DEAD, because=None, words="is out of the fight")


def _read_wound(value: object, words: Vocabulary) -> WoundSpec:
    return structure(WoundSpec, value if isinstance(value, Mapping) else {"severity": value})


@Effect(lambda value: f"has {value}", _read_wound)
def wound(moment: Moment, figure: Figure, value: WoundSpec) -> Iterator[None]:
    """Give the figure a `light` or `serious` wound, or `{ severity, location, loses }`, with no roll.

    It costs what the damage provider says of that location, unless `loses` names something else.
    """
    require_present(figure)
    yield
    figure.wounds.append(given := Wound(Severity(value.severity), value.where))
    if value.loses:
        figure.cannot.setdefault(value.loses, RULING)
    report(moment, "{who} has {wound}.", figure, wound=value)
    if not value.loses:
        moment.game.hooks.first(hookspecs.apply_wound, moment.game, figure, given)


def _read_heal(value: object, words: Vocabulary) -> int | str:
    if isinstance(value, str) and not value.strip().isdigit():
        return "latest" if is_true(value) else look_up("wound", value, ("latest", "all", "light", "serious"))
    if (number := value if value is True else structure(int, value)) < 1:
        raise InputError("there is no such wound; a figure's first is 1")
    return "latest" if number is True else number


def _heal_phrase(value: int | str) -> str:
    which = {"latest": "its latest wound", "all": "all its wounds"}.get(str(value), f"a {value} wound")
    return f"is healed of {f'wound {value}' if isinstance(value, int) else which}"


@Effect(_heal_phrase, _read_heal)
def heal(moment: Moment, figure: Figure, value: int | str) -> Iterator[None]:
    """Take off a wound and what it cost: `true` for the latest, a severity, a number from 1, or `all`."""
    if not moment.ruled:
        require_present(figure)
    fitting = [i for i, each in enumerate(figure.wounds) if value in ("latest", "all", each.severity, i + 1)]
    if not fitting:
        raise InputError(f"{figure} has no such wound")
    yield
    for index in reversed(fitting if value == "all" else fitting[-1:]):
        for loss in list(figure.cannot):
            if _possible_causes(moment.game, figure, loss) == [index]:
                del figure.cannot[loss]
        del figure.wounds[index]
    report(moment, "{who} is healed of " + ("a wound." if figure.wounds else "{his} wounds."), figure)


def _possible_causes(game: Game, figure: Figure, loss: str) -> list[int]:
    """Return the indexes of the wounds that may have caused `loss`, a key of `Figure.cannot`.

    The true cause is not saved. The candidates are the wounds in locations that the damage provider says can
    cause the loss; failing those, wounds in locations that it does not list; and failing those, if the
    `wound` effect caused the loss, the serious wounds, or else all of them.
    """
    costs = game.hooks.first(core_hookspecs.wound_locations, game) or {}
    wounds = dict(enumerate(figure.wounds))
    listed = [index for index, each in wounds.items() if loss in costs.get(each.location or "", ())]
    unlisted = [index for index, each in wounds.items() if each.location not in costs]
    if listed or unlisted or figure.cannot[loss] != RULING:
        return listed or unlisted
    return [index for index, each in wounds.items() if each.severity is Severity.SERIOUS] or list(wounds)


def _read_gun(value: object, words: Vocabulary) -> GunSpec:
    spec = structure(GunSpec, value if isinstance(value, Mapping) else {"state": value})
    return GunSpec(spec.state, spec.weapon and words.one("weapon", spec.weapon), spec.number)


@Effect(str, _read_gun)
def gun(moment: Moment, figure: Figure, value: GunSpec) -> Iterator[None]:
    """Make the figure's guns `ready`, `empty`, `jammed` or `ruined`; or one, with `{ state, weapon }`."""
    require_present(figure)
    kinds = moment.game.rules.weapons
    meant = [
        weapon
        for number, weapon in enumerate(figure.weapons, 1)
        if value.number in (None, number) and (not value.weapon or kinds[weapon.name].is_a(value.weapon))
    ]
    if not meant:
        raise InputError(f"{figure} has no such weapon")
    if not (guns := [weapon for weapon in meant if kinds[weapon.name].firearm]):
        raise InputError(f"{with_a(meant[0])} is no gun")
    if not (changed := [weapon for weapon in guns if weapon.state is not value.state]) and not moment.ruled:
        raise InputError(f"{figure}'s {guns[0]} is {value.state} already")
    yield
    for weapon in changed:
        weapon.state = value.state
        report(moment, "{name}'s {gun} is {state}.", figure, gun=weapon, state=value.state)


def _read_modifier(value: object, words: Vocabulary) -> dict[str, int]:
    if not (isinstance(value, Mapping) and value):
        raise InputError("give a roll and its steps, as in { shoot = -1 }")
    steps = {words.one("roll", roll): each for roll, each in structure(dict[str, int], value).items()}
    if not all(0 < abs(each) <= _MOST_STEPS for each in steps.values()):
        raise InputError(f"a modifier is from -{_MOST_STEPS} to {_MOST_STEPS}, and not 0")
    return steps


def _modifier_phrase(value: Mapping[str, int], whose: str = "its") -> str:
    return "has " + listing(f"{steps:+} on {whose} next {roll} roll" for roll, steps in value.items())


@Effect(_modifier_phrase, _read_modifier)
def modifier(moment: Moment, figure: Figure, value: dict[str, int]) -> Iterator[None]:
    """Add steps to the figure's next roll of some kind: `{ shoot = -1 }`."""
    require_present(figure)
    yield
    known = moment.told is None or len(moment.told) == len(moment.game.sides)
    label = moment.rule if known and moment.rule else "a house rule"
    moment.game.state.favours += [Favour(figure.name, roll, label, steps) for roll, steps in value.items()]
    if not moment.ruled:
        moment.say("{who} " + _modifier_phrase(value, "{his}") + ".", figure)


ALL = (impose, clear, remove, wound, heal, gun, modifier)
