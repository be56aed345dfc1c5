"""The odds of every way in which one figure could attack another, where both are described in words."""

import functools
import math
from collections.abc import Callable, Iterator
from typing import Any

from attrs import evolve, frozen

from sixgun.api import Rules, Setup
from sixgun.api._internal import Seeded
from sixgun.core import (
    DUCKED,
    PASS,
    Answer,
    Aspect,
    Cover,
    Figure,
    Game,
    GameStarted,
    InputError,
    Kind,
    Offer,
    RoundStarted,
    Ruleset,
    Scenario,
    Sight,
    Situation,
    Slot,
    Throw,
    hookspecs,
    listing,
    structure,
)
from sixgun.table._internal import MapSpace

from ._figure_state import put_in_state, read_figure
from ._odds import BUDGET, SAMPLES, Odds, calculate_odds
from ._snapshots import ObjectGraph, saved_objects

_LONGEST_RANGE_INCHES = 900
_LEAST_STARTING_GAP_INCHES = 2.0
"""The figures are set out at least this far apart. The target is then moved to the range asked for."""
_TABLE_MARGIN_INCHES = 30
_THROWN_SAMPLE_DIVISOR = 5
"""A thrown weapon's odds use this many times fewer trials, since each trial takes that much longer."""
_PROBE_SAMPLES = 40
"""The number of seeded trials used to detect a change in the odds from one inch to the next."""
_TARGET_FACING_BY_ASPECT = {Aspect.FRONT: "west", Aspect.SIDE: "north", Aspect.REAR: "east"}
_FIGURE_ROLES = ("attacker", "target")


@frozen(kw_only=True)
class Shot:
    """An attacker, a target and the circumstances of an attack.

    Args:
        attacker: The attacker, in words such as `"shootist pistol crack-shot"`. Its side is "Attacker" unless
            the words name another, as in `side=Law`. They may give its state too: any condition, such as
            `knocked-down`, and wounds, such as `light-wound` or `serious-wound=right-arm`.
        target: The target, in words such as `"gunman mettle grit=5"`. Its side is "Target" by default.
        cover: The target's cover.
        aspect: Whether the attacker sees the target's front, side or rear.
        moved: Whether the attacker has moved in this turn. A rider's odds are given for each length of ride.
    """

    attacker: str
    target: str = ""
    cover: Cover = Cover.NONE
    aspect: Aspect = Aspect.FRONT
    moved: bool = False


def odds(
    shot: Shot, inches: float, rules: Rules | None = None, *, budget: int = BUDGET, samples: int = SAMPLES
) -> list[Odds]:
    """Return the odds of each way to attack at one range, including those that follow an Aim or the like.

    Args:
        shot: The two figures and their circumstances.
        inches: The distance between the figures.
        rules: The rules to use. By default, the default variant.
        budget: The most outcomes to enumerate for exact odds. Beyond that, the odds are sampled.
        samples: The number of random trials to use if the odds are sampled.
    """
    return [work_out() for _, work_out in ways_to_attack(shot, inches, rules or Rules(), budget, samples)]


def ways_to_attack(
    shot: Shot, inches: float, rules: Rules, budget: int = BUDGET, samples: int = SAMPLES
) -> Iterator[tuple[Offer, Callable[[], Odds]]]:
    """Yield each way to attack, and a function that gives its odds if it is called before the next."""
    game, attacker, target = _set_up_shot(shot, inches, rules)[1:]
    for offer in _attacks_within_actions(game, attacker) or attack_offers(game, attacker, target):
        effort = (budget, samples) if offer.attack else (0, math.ceil(samples / _THROWN_SAMPLE_DIVISOR))
        yield offer, functools.partial(calculate_odds, game, offer, target, None, *effort)


def odds_by_range(
    shot: Shot,
    rules: Rules | None = None,
    *,
    farthest: int = 36,
    budget: int = BUDGET,
    samples: int = SAMPLES,
) -> list[tuple[int, int, list[Odds]]]:
    """Return `(first inch, last inch, odds)` for each band of ranges in which the odds are the same.

    `farthest` is the longest range to try, in inches. The other arguments are those of `odds`. Bands in which
    no attack is possible are left out.
    """
    bands: list[tuple[int, int, list[Odds]]] = []
    rules, last = rules or Rules(), None
    for inches in range(1, farthest + 1):
        probe = odds(shot, inches, rules, budget=0, samples=_PROBE_SAMPLES)
        if probe == last:
            bands[-1] = (bands[-1][0], inches, bands[-1][2])
        else:
            bands.append((inches, inches, odds(shot, inches, rules, budget=budget, samples=samples)))
        last = probe
    return [band for band in bands if band[2]]


def notes_on(shot: Shot, rules: Rules) -> list[str]:
    """Return notes on what the rules ignore in the figures' words, and on what the odds assume."""
    setup, game, attacker, _ = _set_up_shot(shot, 6, rules)
    notes = list(setup.notes)
    if isinstance(game.chance, _RecordingChance) and (rolled := listing(dict.fromkeys(game.chance.rolled))):
        notes.append(f"these odds suppose one way in which the dice fell as the round began, for: {rolled}")
    if attacker.human and all(weapon.name == "fists" for weapon in attacker.weapons):
        notes.append('--attacker names no weapon, so he has only his fists; try "gunman pistol"')
    return notes


class _RecordingChance(Seeded):
    """Seeded chance that records the purpose of each roll in `rolled`."""

    def __init__(self) -> None:
        super().__init__(0)
        self.rolled: list[str] = []

    def throw(self, request: Throw) -> tuple[int, ...]:
        self.rolled.append(request.why)
        return super().throw(request)


def _set_up_shot(shot: Shot, inches: float, rules: Rules) -> tuple[Setup, Game, Figure, Figure]:
    """Start a game with only the two figures, `inches` apart. Return the setup, game, attacker and target."""
    if not 0 <= inches <= _LONGEST_RANGE_INCHES:
        raise InputError(f"expected 0 to {_LONGEST_RANGE_INCHES} inches", "--range")
    setup = shot_setup(shot, max(inches, _LEAST_STARTING_GAP_INCHES), rules, rules.ruleset())
    return setup, *start_shot(setup, shot, inches)


def shot_setup(shot: Shot, apart: float, rules: Rules, ruleset: Ruleset) -> Setup:
    """Return a setup of the two figures, with room for them to be `apart` inches. `ruleset` is of `rules`."""
    sides = []
    for role, x, facing in zip(
        _FIGURE_ROLES, (0, apart), ("east", _TARGET_FACING_BY_ASPECT[shot.aspect]), strict=True
    ):
        try:
            keys: dict[str, Any] = {**read_figure(getattr(shot, role), ruleset).keys, "name": f"the {role}"}
        except InputError as error:
            raise error.under(source=f"--{role}") from None
        figure = {"at": [_TABLE_MARGIN_INCHES + x, _TABLE_MARGIN_INCHES], "facing": facing, **keys}
        sides.append({"name": figure.pop("side", role.capitalize()), "figures": [figure]})
    try:
        table = {"width": apart + 2 * _TABLE_MARGIN_INCHES, "depth": 2 * _TABLE_MARGIN_INCHES}
        scenario = structure(Scenario, {"table": table, "sides": sides})
        return Setup(scenario, rules.ruleset(scenario), "odds")
    except InputError as error:
        flag = next((f"--{role}" for role in _FIGURE_ROLES if f"the {role}" in error.place), None)
        raise (InputError(error.cause, flag) if flag else error) from None


def start_shot(setup: Setup, shot: Shot, inches: float) -> tuple[Game, Figure, Figure]:
    """Start a game of a `shot_setup`, with the target `inches` away. Return it and the two figures."""
    game = setup.game(_RecordingChance(), lambda *_: Answer())
    if len(game.figures) < len(_FIGURE_ROLES):
        raise InputError("; ".join(setup.notes))
    attacker, target = game.figures.values()
    target.at = (
        round(_TABLE_MARGIN_INCHES + max(inches, attacker.radius + target.radius + 0.1), 2),
        _TABLE_MARGIN_INCHES,
    )
    game.space, game.supposed = _FixedCoverSpace(game, target, shot.cover), True
    game.guard(lambda: game.emit(GameStarted()))
    game.state.round, game.state.in_round = 1, True
    game.guard(lambda: game.emit(RoundStarted(1)))
    for role, figure in zip(_FIGURE_ROLES, (attacker, target), strict=True):
        try:
            put_in_state(game, figure, read_figure(getattr(shot, role), game.rules))
        except InputError as error:
            raise InputError(error.cause, f"--{role}") from None
    attacker.moved = shot.moved
    return game, attacker, target


class _FixedCoverSpace(MapSpace):
    """An empty table on which the target always has the given cover."""

    def __init__(self, game: Game, target: Figure, cover: Cover) -> None:
        assert isinstance(game.space, MapSpace)
        super().__init__(game.space.board, game)
        self._target_cover = (target.name, cover)

    def situation(self, attacker: Figure, target: Figure) -> Situation:
        found, (name, cover) = super().situation(attacker, target), self._target_cover
        if target.name != name:
            return found
        ducked = DUCKED in target.conditions and cover is not Cover.NONE and not found.contact
        return evolve(found, cover=cover, sight=Sight.DUCKED if ducked else found.sight)


def _is_activation_cost(game: Game, cost: object) -> bool:
    """Return whether `cost` is the activation provider's. Such a cost adds outcomes, but alters no odds."""
    provider = next(plugin for plugin in game.rules.plugins if plugin.manifest.slot is Slot.ACTIVATION)
    return f"{getattr(cost, '__module__', '')}.".startswith(f"{provider.module.__name__}.")


def _without_activation_costs(game: Game, offer: Offer) -> Offer:
    offer.costs = tuple(cost for cost in offer.costs if not _is_activation_cost(game, cost))
    return offer


def _attacks_within_actions(game: Game, attacker: Figure) -> list[Offer]:
    """Return the attacks that plugins say the attacker makes in the course of other actions, if any."""
    by_label: dict[str, Offer] = {}

    def ask() -> None:
        for offers in game.hooks.each(hookspecs.attacks_for_odds, game, attacker):
            by_label.update((offer.label, offer) for offer in offers)

    game.guard(ask)
    return [_without_activation_costs(game, offer) for offer in by_label.values()]


def attack_offers(game: Game, attacker: Figure, target: Figure) -> Iterator[Offer]:
    """Yield each distinct attack offer, with the game left in the state that makes the offer.

    That may be after another action, such as Aim, unless it takes dice or ends a condition of the attacker's.
    """
    seen: list[str] = []

    def attacks() -> Iterator[Offer]:
        for offer in game.offers(attacker, free=True):
            aimed_at_a_point = offer.kind is Kind.SHOOT and offer.where
            if (offer.attack or aimed_at_a_point) and offer.key not in seen:
                seen.append(offer.key)
                _without_activation_costs(game, offer)
                offer.point = target.at if aimed_at_a_point else None
                if not (
                    offer.where
                    and offer.where.reach
                    and game.space.distance(attacker, target) > offer.where.reach
                ):
                    yield offer

    yield from attacks()
    objects = ObjectGraph(saved_objects(game))
    for offer in game.offers(attacker, free=True, only=Kind.OTHER):
        if offer.name != PASS and not attacker.moved:
            before, conditions = game.state.rolled, set(attacker.conditions)
            game.guard(lambda: offer.perform(game, offer))  # noqa: B023
            if game.state.rolled == before and conditions <= set(attacker.conditions):
                yield from attacks()
            objects.restore()
