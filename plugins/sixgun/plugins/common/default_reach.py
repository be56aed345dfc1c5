"""The default answer to the `reach` hook, for an attack provider that does not implement it."""

import inspect
import math
from bisect import bisect_left
from collections.abc import Iterator

from attrs import evolve

from sixgun.core import Figure, Game, Kind, Offer, Situation, Slot, Turn, Weapon, hookimpl

_SEARCH_STEPS_PER_INCH = 100
_LONGEST_RANGE_TRIED_IN_STEPS = 2**17
"""About 1,300 inches. A weapon that shoots this far is taken to have no limit."""


@hookimpl(trylast=True)
def reach(game: Game, figure: Figure, weapon: Weapon) -> float:
    """Return the longest range, to a hundredth of an inch, at which the provider offers a shot.

    The result is `math.inf` if the provider sets no limit, and 0 if it never offers a shot. The provider
    is shown an unhurt copy of the figure with the weapon loaded, so the figure's state makes no difference.
    """
    shooter = evolve(figure, weapons=[Weapon(weapon.name)], conditions=[], wounds=[], cannot={}, moved=False)

    def out_of_range(steps: int) -> bool:
        return not _is_shot_offered(game, shooter, steps / _SEARCH_STEPS_PER_INCH)

    # Halve the range from the longest down, since a weapon may also have a minimum range.
    steps = _LONGEST_RANGE_TRIED_IN_STEPS
    while steps and out_of_range(steps):
        steps //= 2
    if steps == _LONGEST_RANGE_TRIED_IN_STEPS:
        return math.inf
    return (steps + bisect_left(range(steps + 1, 2 * steps), True, key=out_of_range)) / _SEARCH_STEPS_PER_INCH


def _is_shot_offered(game: Game, shooter: Figure, inches: float) -> bool:
    """Return whether the provider offers a shot at a stand-in target in the open, `inches` away.

    The turn's targets are filled in beforehand, so nothing is measured and a real table is asked nothing.
    """
    side = next((side.name for side in game.sides.values() if side.opposes(game.sides[shooter.side])), None)
    target = Figure("the stand-in target", side or shooter.side, at=shooter.at)
    turn = Turn(game, shooter, True, Kind.SHOOT, [target], [(target, Situation(inches))], [])
    return any(
        offer.kind is Kind.SHOOT and offer.attack and offer.attack.target is target and not offer.forbidden
        for offer in _provider_offers(game, turn)
    )


def _provider_offers(game: Game, turn: Turn) -> Iterator[Offer]:
    """Yield the offers of the attack provider alone. An add-on might measure the stand-in target."""
    provider = next(plugin for plugin in game.rules.plugins if plugin.manifest.slot is Slot.ATTACK)
    arguments = {"game": game, "turn": turn}
    for module in (provider.module, *provider.manifest.modules):
        for name, function in inspect.getmembers(module, lambda member: hasattr(member, "sixgun_impl")):
            if (function.sixgun_impl["specname"] or name) == "offers":
                wanted = inspect.signature(function).parameters
                yield from function(**{key: arguments[key] for key in arguments if key in wanted}) or ()
