"""Shots in the middle of a move, in the 2017 edition: an enemy's overwatch, and the mover's paused shot."""

from collections.abc import Iterator

from sixgun.core import (
    Figure,
    Game,
    Kind,
    Modifier,
    Move,
    Offer,
    Roll,
    TurnStarted,
    When,
    Window,
    hookimpl,
    hookspecs,
    on,
)
from sixgun.plugins.common import is_hopeless
from sixgun.plugins.liberty.deck import CARDS, JOKER_ONLY, DeckOptions, hand_of

from .state import Options, RoundState, ShotChance

OVERWATCH, PAUSED, NOT_LAST_CHANCE = "overwatch", "paused", "better-later"
"""The tags of a shot during a move: by an enemy, by the mover, and by a mover who can also shoot later."""


@hookimpl
def adjust_move(game: Game, move: Move) -> None:
    round_, mover = game.part(RoundState), move.figure
    may_pause = mover.name in round_.may_pause
    if may_pause:
        round_.may_pause.remove(mover.name)
    round_.openings = [chance for chance in round_.openings if chance.mover != mover.name]
    if game.options(DeckOptions).edition != 2017 or move.forced or not move.route.length:
        return
    found = list(_overwatch_chances(game, move))
    if mover.name in round_.fired_on_by:  # a later leg starts where the last one gave its chance
        found = [chance for chance in found if chance.along]
    round_.fired_on_by.setdefault(mover.name, [])
    if may_pause and _holds_shooting_card(game, mover.side):
        found += _paused_shot_chances(game, move)
    round_.openings += found
    move.pauses += [chance.along for chance in found]


@on(TurnStarted)
def begin_a_new_move(game: Game, event: TurnStarted) -> None:
    """Count all that a figure moves in one turn as one move, however many legs a rule divides it into."""
    game.part(RoundState).fired_on_by.pop(event.figure.name, None)


def _holds_shooting_card(game: Game, side: str) -> bool:
    suits = game.options(DeckOptions).suits.shoot
    return any(CARDS[card].suit in suits for card in hand_of(game, side))


def _overwatch_chances(game: Game, move: Move) -> Iterator[ShotChance]:
    """Yield the points of a move at which each enemy could fire on the mover."""
    mover, round_ = move.figure, game.part(RoundState)
    barred = (round_.going, *round_.fired_on_by.get(mover.name, ()))
    for side in game.sides:
        if side in barred or not game.sides[side].opposes(game.sides[mover.side]):
            continue
        if _holds_shooting_card(game, side) and not game.concealed(mover, side):
            for watcher in game.actors(side):
                points = (
                    _first_and_last_points_in_sight(game, watcher, move, _longest_reach(game, watcher))
                    if watcher.able
                    else []
                )
                for along in points:
                    yield ShotChance(mover.name, along, watcher.name, mover.name, along == points[-1])


def _paused_shot_chances(game: Game, move: Move) -> Iterator[ShotChance]:
    """Yield the points at which the mover could pause to shoot. The move's two ends need no pause."""
    mover, length = move.figure, move.route.length
    reach = _longest_reach(game, mover)
    if not game.space.mapped:
        if reach:
            yield ShotChance(mover.name, length / 2, mover.name, None, True)
        return
    for enemy in game.enemies(mover):
        points = _first_and_last_points_in_sight(game, enemy, move, reach)
        for along in points:
            if 0 < along < length:
                yield ShotChance(mover.name, along, mover.name, enemy.name, along == points[-1])


def _first_and_last_points_in_sight(game: Game, other: Figure, move: Move, reach: float) -> list[float]:
    """Return how far along the move the mover is first and last in sight of `other` and within `reach`.

    At a real table the middle of the move stands for whatever point the players choose.
    """
    space = game.space
    if not space.mapped:
        return [move.route.length / 2] if reach else []
    if not reach or space.distance(other, move.figure) > reach + move.route.length:
        return []
    return space.glimpses(other, move, reach)


def _longest_reach(game: Game, figure: Figure) -> float:
    """Return the range of the figure's longest ready gun, or 0 if it has none."""
    guns = game.rules.ready_guns(figure)
    ranges = [game.hooks.first(hookspecs.reach, game, figure, gun) for gun in guns]
    return max(filter(None, ranges), default=0.0)


@hookimpl
def reactions(game: Game, window: Window) -> list[Offer] | None:
    if window.when is not When.ALONG_MOVE or window.move is None:
        return None
    mover, along = window.figure.name, window.move.gone
    openings = [o for o in game.part(RoundState).openings if o.mover == mover and o.along == along]
    shots = _shot_offers if game.space.mapped else _unmeasured_shot_offers
    return [
        offer for chance in openings if _is_shot_still_possible(game, chance) for offer in shots(game, chance)
    ]


def _is_shot_still_possible(game: Game, chance: ShotChance) -> bool:
    shooter = game.figures[chance.shooter]
    unseen = chance.target and game.concealed(game.figures[chance.target], shooter.side)
    return shooter.able and _holds_shooting_card(game, shooter.side) and not unseen


def _unmeasured_shot_offers(game: Game, chance: ShotChance) -> Iterator[Offer]:
    """Yield a real table's offer to shoot, which is measured only once it is chosen.

    If the measurement shows that there is no shot, no card is spent.
    """
    options, shooter = game.options(Options), game.figures[chance.shooter]

    def measure_and_fire(game: Game, offer: Offer) -> None:
        if chance not in game.part(RoundState).openings:
            return
        if shots := list(_shot_offers(game, chance)):
            game.act(game.choose(shooter.side, f"Which shot does {shooter} take?", shots))
        else:
            game.part(RoundState).openings.remove(chance)
            game.say("{who} has no shot, and no card is spent.", shooter)

    own = chance.shooter == chance.mover
    label = f"{shooter} fires on overwatch ({options.overwatch:+})"
    yield Offer(
        PAUSED if own else OVERWATCH,
        f"{shooter} pauses to shoot ({options.paused_shot:+})" if own else label,
        figure=shooter,
        grants_turn=True,
        perform=measure_and_fire,
        priority=0.0 if own else 1.0,
    )


def _shot_offers(game: Game, chance: ShotChance) -> Iterator[Offer]:
    """Yield the attack provider's shots for a chance, with the penalty for overwatch or for pausing."""
    options, shooter = game.options(Options), game.figures[chance.shooter]
    targets = [game.figures[chance.target]] if chance.target else None
    last = chance.last and game.space.mapped

    def use_up_chances(game: Game, offer: Offer) -> None:
        round_ = game.part(RoundState)
        round_.openings = [
            other
            for other in round_.openings
            if other.mover != chance.mover or game.figures[other.shooter].side != shooter.side
        ]
        if OVERWATCH in offer.tags:
            round_.fired_on_by.setdefault(chance.mover, []).append(shooter.side)
            game.say("{who} is on overwatch.", shooter, rule="LI-14")
        else:
            game.say("{who} pauses to shoot.", shooter, rule="LI-13")

    for offer in game.offers(shooter, only=Kind.SHOOT, targets=targets):
        attack = offer.attack
        if attack is None or JOKER_ONLY in offer.tags:
            continue
        if chance.shooter == chance.mover:
            attack.modifiers += (Modifier("pausing in a move", options.paused_shot, "LI-13"),)
            attack.tags += (PAUSED,)
            offer.tags += (PAUSED,) if chance.last else (PAUSED, NOT_LAST_CHANCE)
            offer.label += f" (pausing, {options.paused_shot:+})"
        else:
            attack.modifiers += (Modifier(OVERWATCH, options.overwatch, "LI-14"),)
            offer.tags += (OVERWATCH,)
            offer.priority = 1.0
            offer.label += f" (overwatch, {options.overwatch:+}{'; last chance' * last})"
        offer.costs = (use_up_chances, *offer.costs)
        if not is_hopeless(game, offer):
            yield offer


@hookimpl
def adjust_roll(roll: Roll) -> None:
    """Cancel other penalties for shooting on the move, since a paused shot has its own."""
    if roll.attack and PAUSED in roll.attack.tags and roll.figure is roll.attack.attacker:
        roll.cancel("moving")
