"""Shots in the middle of a move, in 2017: an enemy's on overwatch, and the mover's own."""

from collections.abc import Iterator

from sixgun.core import (
    Figure,
    Game,
    Kind,
    Modifier,
    Move,
    Offer,
    Option,
    Roll,
    View,
    When,
    Window,
    hookimpl,
    hookspecs,
)
from sixgun.plugins.liberty.deck import CARDS, JOKER_ONLY, DeckOptions, hand_of

from .state import Opening, Options, Round

OVERWATCH, PAUSED, EARLY = "overwatch", "paused", "better-later"


@hookimpl
def adjust_move(game: Game, move: Move) -> None:
    round_, mover = game.part(Round), move.figure
    may_pause = mover.name in round_.may_pause
    if may_pause:
        round_.may_pause.remove(mover.name)
    round_.openings = [opening for opening in round_.openings if opening.mover != mover.name]
    if game.options(DeckOptions).edition != 2017 or move.forced or not move.route.length:
        return
    found = list(_watched(game, move))
    if may_pause and _can_shoot(game, mover.side):
        found += _own(game, move)
    round_.openings += found
    move.pauses += [opening.along for opening in found]


def _can_shoot(game: Game, side: str) -> bool:
    suits = game.options(DeckOptions).suits.shoot
    return any(CARDS[card].suit in suits for card in hand_of(game, side))


def _watched(game: Game, move: Move) -> Iterator[Opening]:
    mover, going = move.figure, game.part(Round).going
    for side in game.sides:
        if side == going or not game.sides[side].opposes(game.sides[mover.side]):
            continue
        if _can_shoot(game, side) and not game.concealed(mover, side):
            for watcher in game.actors(side):
                points = _glimpses(game, watcher, move, _reach(game, watcher)) if watcher.able else []
                for along in points:
                    yield Opening(mover.name, along, watcher.name, mover.name, along == points[-1])


def _own(game: Game, move: Move) -> Iterator[Opening]:
    """At either end of the move it needs no pause to shoot."""
    mover, length = move.figure, move.route.length
    reach = _reach(game, mover)
    if not game.space.mapped:
        if reach:
            yield Opening(mover.name, length / 2, mover.name, None, True)
        return
    for enemy in game.enemies(mover):
        points = _glimpses(game, enemy, move, reach)
        for along in points:
            if 0 < along < length:
                yield Opening(mover.name, along, mover.name, enemy.name, along == points[-1])


def _glimpses(game: Game, other: Figure, move: Move, reach: float) -> list[float]:
    """At a real table there is one pause, which stands for whatever point the players choose."""
    space = game.space
    if not space.mapped:
        return [move.route.length / 2] if reach else []
    if not reach or space.distance(other, move.figure) > reach + move.route.length:
        return []
    return space.glimpses(other, move, reach)


def _reach(game: Game, figure: Figure) -> float:
    """Return the range of the figure's longest ready gun, or 0 if it has none."""
    guns = game.rules.ready_guns(figure)
    ranges = [game.hooks.first(hookspecs.reach, game, figure, gun) for gun in guns]
    return max((inches or 0.0 for inches in ranges), default=0.0)


@hookimpl
def reactions(game: Game, window: Window) -> list[Offer] | None:
    if window.when is not When.ALONG_MOVE or window.move is None:
        return None
    mover, along = window.figure.name, window.move.gone
    openings = [o for o in game.part(Round).openings if o.mover == mover and o.along == along]
    shots = _shots if game.space.mapped else _on_trust
    return [offer for opening in openings if _open(game, opening) for offer in shots(game, opening)]


def _open(game: Game, opening: Opening) -> bool:
    shooter = game.figures[opening.shooter]
    unseen = opening.target and game.concealed(game.figures[opening.target], shooter.side)
    return shooter.able and _can_shoot(game, shooter.side) and not unseen


def _on_trust(game: Game, opening: Opening) -> Iterator[Offer]:
    """At a real table nothing is measured until the shot is chosen, and no card is spent if there is none."""
    options, shooter = game.options(Options), game.figures[opening.shooter]

    def measure_and_fire(game: Game, offer: Offer) -> None:
        if opening not in game.part(Round).openings:
            return
        if shots := list(_shots(game, opening)):
            game.act(game.choose(shooter.side, f"Which shot does {shooter} take?", shots))
        else:
            game.part(Round).openings.remove(opening)
            game.say("{who} has no shot, and no card is spent.", shooter)

    own = opening.shooter == opening.mover
    label = f"{shooter} fires on overwatch ({options.overwatch:+})"
    yield Offer(
        PAUSED if own else OVERWATCH,
        f"{shooter} pauses to shoot ({options.paused_shot:+})" if own else label,
        figure=shooter,
        grants_turn=True,
        perform=measure_and_fire,
        priority=0.0 if own else 1.0,
    )


def _shots(game: Game, opening: Opening) -> Iterator[Offer]:
    options, shooter = game.options(Options), game.figures[opening.shooter]
    targets = [game.figures[opening.target]] if opening.target else None
    last = opening.last and game.space.mapped

    def take_the_chance(game: Game, offer: Offer) -> None:
        round_ = game.part(Round)
        round_.openings = [
            other
            for other in round_.openings
            if other.mover != opening.mover or game.figures[other.shooter].side != shooter.side
        ]
        if OVERWATCH in offer.tags:
            game.say("{who} is on overwatch.", shooter, rule="LI-14")
        else:
            game.say("{who} pauses to shoot.", shooter, rule="LI-13")

    for offer in game.offers(shooter, only=Kind.SHOOT, targets=targets):
        attack = offer.attack
        if attack is None or JOKER_ONLY in offer.tags:
            continue
        if opening.shooter == opening.mover:
            attack.modifiers += (Modifier("pausing in a move", options.paused_shot, "LI-13"),)
            attack.tags += (PAUSED,)
            offer.tags += (PAUSED,) if opening.last else (PAUSED, EARLY)
            offer.label += f" (pausing, {options.paused_shot:+})"
        else:
            attack.modifiers += (Modifier(OVERWATCH, options.overwatch, "LI-14"),)
            offer.tags += (OVERWATCH,)
            offer.priority = 1.0
            offer.label += f" (overwatch, {options.overwatch:+}{'; last chance' * last})"
        offer.costs = (take_the_chance, *offer.costs)
        yield offer


@hookimpl
def adjust_roll(roll: Roll) -> None:
    """A paused shot has its own penalty, in place of any other for shooting on the move."""
    if roll.attack and PAUSED in roll.attack.tags and roll.figure is roll.attack.attacker:
        roll.cancel("moving")


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    """The card could make a shot with no penalty later, unless the side's go is over."""
    if option.name == OVERWATCH:  # on trust, at a real table
        return None if view.side in view.part(Round).order else 0.05
    if not isinstance(option, Offer) or not option.tags:
        return None
    if PAUSED in option.tags:
        return -2.0 if EARLY in option.tags else -0.15
    if OVERWATCH in option.tags:
        return -0.3 if view.side in view.part(Round).order else -0.05
    return None
