"""Fast draws: when a holstered figure shoots, one enemy may try to draw and fire first."""

import functools
from collections.abc import Callable

from sixgun.core import (
    BROKEN,
    Attack,
    Attacked,
    Figure,
    Game,
    Kind,
    Offer,
    Option,
    When,
    Window,
    hookimpl,
    on,
)

from .drawing import fire_together, free_shot_offers, roll_draw_order, take_forced_shot
from .state import DuelState, holstered, mark_as_duelling, unholster, usable_guns

RULE = "DU-5"
# The option's name.
FAST_DRAW = "fast-draw"

PerformFunction = Callable[[Game, Offer], None]


@on(Attacked)
def unholster_after_shot(game: Game, event: Attacked) -> None:
    if event.attack.kind is Kind.SHOOT:
        unholster(game, event.attack.attacker)


@hookimpl(trylast=True)
def adjust_offer(game: Game, offer: Offer) -> None:
    """Make a holstered figure's shot start with the chance of a fast draw.

    This is not an ordinary reaction, because the enemy's shot may come with the figure's shot or after it.
    """
    if offer.attack and offer.kind is Kind.SHOOT and holstered(game, offer.figure):
        offer.perform = functools.partial(_draw_and_fire, offer.perform, offer.attack)


def _draw_and_fire(perform: PerformFunction, attack: Attack, game: Game, offer: Offer) -> None:
    """Fire a holstered figure's shot with `perform`, in the order of the draw if an enemy contests it."""
    figure = offer.figure
    rival = None if game.part(DuelState).facing_off else _choose_rival(game, figure)
    if rival is None:
        perform(game, offer)
        return

    def fire(shooter: Figure) -> Offer | None:
        if shooter is rival:
            return take_forced_shot(game, shooter, [figure])
        if any(
            o.attack and o.attack.weapon.name == attack.weapon.name
            for o in _remaining_shot_offers(game, attack)
        ):
            perform(game, offer)
        elif figure.awake:
            game.say("{who} has lost {his} chance.", figure, rule="CO-13")
        return None

    game.say("{who} goes for {his} gun, and so does {rival}.", figure, rule=RULE, rival=rival)
    with mark_as_duelling(game, [figure, rival]):
        for level in roll_draw_order(game, {figure: [rival], rival: [figure]}):
            if figure in level:
                fire_together(game, level, fire)
            else:
                game.interrupt(functools.partial(fire_together, game, level, fire))


def _remaining_shot_offers(game: Game, attack: Attack) -> list[Offer]:
    """Return the shots that the attacker still has at its target, after any shot by the rival."""
    figure = attack.attacker
    return game.offers(figure, free=True, only=Kind.SHOOT, targets=[attack.target]) if figure.able else []


def _choose_rival(game: Game, figure: Figure) -> Figure | None:
    """Ask each side in turn for a figure to draw against this figure. Return the first chosen, or None."""
    if not holstered(game, figure):
        return None
    armed = [enemy for enemy in game.enemies(figure) if _can_fast_draw_against(game, enemy, figure)]
    moment = None if game.space.mapped else Window(When.ATTACK_DECLARED, figure)
    for side in game.sides:
        own = [enemy for enemy in armed if enemy.side == side]
        if game.space.mapped:
            own = [enemy for enemy in own if _can_shoot_in_front_arc(game, enemy, figure)]
        while own:
            options = [Option(FAST_DRAW, f"Fast draw with {enemy}", enemy, figure) for enemy in own]
            prompt = f"{figure} goes for a gun. Fast draw?"
            rival = game.choose(side, prompt, [Option("decline", "Let it go"), *options], moment).figure
            if rival is None:
                break
            if _can_shoot_in_front_arc(game, rival, figure):  # a real table measures only the chosen rival
                return rival
            game.say("{name} has no shot to the front at {other}.", rival, other=figure)
            own.remove(rival)
    return None


def _can_fast_draw_against(game: Game, rival: Figure, figure: Figure) -> bool:
    hidden = game.concealed(figure, rival.side)
    return (
        rival.able and BROKEN not in rival.conditions and not hidden and bool(usable_guns(game.rules, rival))
    )


def _can_shoot_in_front_arc(game: Game, rival: Figure, figure: Figure) -> bool:
    return any(
        shot.attack and shot.attack.situation.ahead for shot in free_shot_offers(game, rival, [figure])
    )


@hookimpl
def redraw(game: Game, side: str) -> None:
    """Holster the guns that `side` did not see drawn."""
    state = game.part(DuelState)
    state.drawn = {name: saw for name, saw in state.drawn.items() if side in saw}
