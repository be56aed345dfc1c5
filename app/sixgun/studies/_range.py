"""The odds of each way in which one figure, described in words, could attack another."""

import math
from collections.abc import Iterator
from typing import Any

from attrs import evolve, frozen

from sixgun.api import Rules, Setup
from sixgun.api._internal import figure_keys
from sixgun.core import (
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
    Scenario,
    Situation,
    Slot,
    Throw,
    listing,
    structure,
)
from sixgun.core._internal import Seeded
from sixgun.table._internal import MapSpace

from ._odds import BUDGET, SAMPLES, Odds, work_out
from ._snapshots import World

_FARTHEST = 900
_ROOM_FOR_ANY_BASES = 2.0
_MARGIN = 30
_THROWS_COST = 5  # times as much to try as a shot, and have far too many ways to follow
_A_GLANCE = 40  # tries on the same dice, to tell whether anything differs from an inch nearer
_FACING = {Aspect.FRONT: "west", Aspect.SIDE: "north", Aspect.REAR: "east"}
_ROLES = ("attacker", "target")


@frozen(kw_only=True)
class Shot:
    """`attacker` and `target` are words: `"shootist pistol crack-shot"`, `"gunman mettle grit=5"`.

    A figure is of the side named for its role, unless its words say `side=Law`.
    """

    attacker: str
    target: str = ""
    cover: Cover = Cover.NONE
    aspect: Aspect = Aspect.FRONT
    moved: bool = False


def odds(
    shot: Shot, inches: float, rules: Rules | None = None, *, budget: int = BUDGET, samples: int = SAMPLES
) -> list[Odds]:
    """One for each way to attack at this range, also those that an action such as Aim opens up."""
    game, attacker, target = _stage(shot, inches, rules or Rules())[1:]
    found = []
    for offer in _ways(game, attacker, target):
        effort = (budget, samples) if offer.attack else (0, math.ceil(samples / _THROWS_COST))
        found.append(work_out(game, offer, target, None, *effort))
    return found


def odds_by_range(
    shot: Shot,
    rules: Rules | None = None,
    *,
    farthest: int = 36,
    budget: int = BUDGET,
    samples: int = SAMPLES,
) -> list[tuple[int, int, list[Odds]]]:
    """The first and last whole inch of each band within which the odds are the same, with those odds."""
    bands: list[tuple[int, int, list[Odds]]] = []
    rules, last = rules or Rules(), None
    for inches in range(1, farthest + 1):
        glance = odds(shot, inches, rules, budget=0, samples=_A_GLANCE)
        if glance == last:
            bands[-1] = (bands[-1][0], inches, bands[-1][2])
        else:
            bands.append((inches, inches, odds(shot, inches, rules, budget=budget, samples=samples)))
        last = glance
    return [band for band in bands if band[2]]


def notes_on(shot: Shot, rules: Rules) -> list[str]:
    """What is set aside of these words, or supposed, under these rules."""
    setup, game, attacker, _ = _stage(shot, 6, rules)
    notes = list(setup.notes)
    if isinstance(game.chance, _Noting) and (rolled := listing(dict.fromkeys(game.chance.rolled))):
        notes.append(f"these odds suppose one way in which the dice fell as the round began, for: {rolled}")
    if attacker.human and all(weapon.name == "fists" for weapon in attacker.weapons):
        notes.append('--attacker names no weapon, so he has only his fists; try "gunman pistol"')
    return notes


class _Noting(Seeded):
    """It keeps what each roll was for."""

    def __init__(self) -> None:
        super().__init__(0)
        self.rolled: list[str] = []

    def throw(self, request: Throw) -> tuple[int, ...]:
        self.rolled.append(request.why)
        return super().throw(request)


def _stage(shot: Shot, inches: float, rules: Rules) -> tuple[Setup, Game, Figure, Figure]:
    if not 0 <= inches <= _FARTHEST:
        raise InputError(f"expected 0 to {_FARTHEST} inches", "--range")
    apart, ruleset, sides = max(inches, _ROOM_FOR_ANY_BASES), rules.ruleset(), []
    for role, x, facing in zip(_ROLES, (0, apart), ("east", _FACING[shot.aspect]), strict=True):
        try:
            keys: dict[str, Any] = {**figure_keys(getattr(shot, role), ruleset), "name": f"the {role}"}
        except InputError as error:
            raise error.under(source=f"--{role}") from None
        figure = {"at": [_MARGIN + x, _MARGIN], "facing": facing, **keys}
        sides.append({"name": figure.pop("side", role.capitalize()), "figures": [figure]})
    try:
        table = {"width": apart + 2 * _MARGIN, "depth": 2 * _MARGIN}
        scenario = structure(Scenario, {"table": table, "sides": sides})
        setup = Setup(scenario, rules.ruleset(scenario), "odds")
    except InputError as error:
        flag = next((f"--{role}" for role in _ROLES if f"the {role}" in error.place), None)
        raise (InputError(error.cause, flag) if flag else error) from None
    game = setup.game(_Noting(), lambda *_: Answer())
    if len(game.figures) < len(_ROLES):
        raise InputError("; ".join(setup.notes))
    attacker, target = game.figures.values()
    target.at = (round(_MARGIN + max(inches, attacker.radius + target.radius + 0.1), 2), _MARGIN)
    game.space, game.supposed = _Stated(game, target, shot.cover), True
    game.guard(lambda: game.emit(GameStarted()))
    game.state.round, game.state.in_round = 1, True
    game.guard(lambda: game.emit(RoundStarted(1)))
    attacker.moved = shot.moved
    return setup, game, attacker, target


class _Stated(MapSpace):
    """An empty table, on which the target has whatever cover it was said to."""

    def __init__(self, game: Game, target: Figure, cover: Cover) -> None:
        assert isinstance(game.space, MapSpace)
        super().__init__(game.space.board, game)
        self._stated = (target.name, cover)

    def situation(self, attacker: Figure, target: Figure) -> Situation:
        found, (name, cover) = super().situation(attacker, target), self._stated
        return evolve(found, cover=cover) if target.name == name else found


def _is_the_price(game: Game, cost: object) -> bool:
    """What the activation provider charges has no bearing on a free attack, and may fork a hundred ways."""
    provider = next(plugin for plugin in game.rules.plugins if plugin.manifest.slot is Slot.ACTIVATION)
    return f"{getattr(cost, '__module__', '')}.".startswith(f"{provider.module.__name__}.")


def _ways(game: Game, attacker: Figure, target: Figure) -> Iterator[Offer]:
    """Each is yielded with the game in the state in which it is offered."""
    seen: list[str] = []

    def attacks() -> Iterator[Offer]:
        for offer in game.offers(attacker, free=True):
            aimed_at_a_point = offer.kind is Kind.SHOOT and offer.where
            if (offer.attack or aimed_at_a_point) and offer.key not in seen:
                seen.append(offer.key)
                offer.costs = tuple(cost for cost in offer.costs if not _is_the_price(game, cost))
                offer.point = target.at if aimed_at_a_point else None
                if not (
                    offer.where
                    and offer.where.reach
                    and game.space.distance(attacker, target) > offer.where.reach
                ):
                    yield offer

    yield from attacks()
    world = World([game.state, game._parts])
    for offer in game.offers(attacker, free=True, only=Kind.OTHER):
        if offer.name != PASS and not attacker.moved:
            before = game.state.rolled
            game.guard(lambda: offer.perform(game, offer))  # noqa: B023
            if game.state.rolled == before:
                yield from attacks()
            world.restore()
