"""Holstered guns, and beating a man to the draw out of turn."""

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

from .drawing import contest, shoot, shots, volley
from .state import Street, facing_off, guns, holstered, unholster

RULE = "DU-5"
FAST_DRAW = "fast-draw"

Perform = Callable[[Game, Offer], None]


@on(Attacked)
def a_shot_draws_the_gun(game: Game, event: Attacked) -> None:
    if event.attack.kind is Kind.SHOOT:
        unholster(game, event.attack.attacker)


@hookimpl(trylast=True)
def adjust_offer(game: Game, offer: Offer) -> None:
    """This is no reaction in a window, for the answering shot may come with the first, or after it."""
    if offer.attack and offer.kind is Kind.SHOOT and holstered(game, offer.figure):
        offer.perform = functools.partial(_draw_and_fire, offer.perform, offer.attack)


def _draw_and_fire(perform: Perform, attack: Attack, game: Game, offer: Offer) -> None:
    figure = offer.figure
    rival = None if game.part(Street).facing_off else _rival(game, figure)
    if rival is None:
        perform(game, offer)
        return

    def fire(shooter: Figure) -> Offer | None:
        if shooter is rival:
            return shoot(game, shooter, [figure])
        if any(o.attack and o.attack.weapon.name == attack.weapon.name for o in _again(game, attack)):
            perform(game, offer)
        elif figure.awake:
            game.say("{who} has lost {his} chance.", figure, rule="CO-13")
        return None

    game.say("{who} goes for {his} gun, and so does {rival}.", figure, rule=RULE, rival=rival)
    with facing_off(game, [figure, rival]):
        for level in contest(game, {figure: [rival], rival: [figure]}):
            if figure in level:
                volley(game, level, fire)
            else:
                game.interrupt(functools.partial(volley, game, level, fire))


def _again(game: Game, attack: Attack) -> list[Offer]:
    """What is left of a shot, after the rival's."""
    figure = attack.attacker
    return game.offers(figure, free=True, only=Kind.SHOOT, targets=[attack.target]) if figure.able else []


def _rival(game: Game, figure: Figure) -> Figure | None:
    """The one enemy who draws against it, if any will. The sides are asked in order."""
    if not holstered(game, figure):
        return None
    armed = [enemy for enemy in game.enemies(figure) if _could_draw(game, enemy, figure)]
    moment = None if game.space.mapped else Window(When.ATTACK_DECLARED, figure)
    for side in game.sides:
        own = [enemy for enemy in armed if enemy.side == side]
        if game.space.mapped:
            own = [enemy for enemy in own if _covers(game, enemy, figure)]
        while own:
            options = [Option(FAST_DRAW, f"Fast draw with {enemy}", enemy, figure) for enemy in own]
            prompt = f"{figure} goes for a gun. Fast draw?"
            rival = game.choose(side, prompt, [Option("decline", "Let it go"), *options], moment).figure
            if rival is None:
                break
            if _covers(game, rival, figure):  # at a real table, only one who is named is measured
                return rival
            game.say("{name} has no shot to the front at {other}.", rival, other=figure)
            own.remove(rival)
    return None


def _could_draw(game: Game, rival: Figure, figure: Figure) -> bool:
    hidden = game.concealed(figure, rival.side)
    return rival.able and BROKEN not in rival.conditions and not hidden and bool(guns(game.rules, rival))


def _covers(game: Game, rival: Figure, figure: Figure) -> bool:
    return any(shot.attack and shot.attack.situation.ahead for shot in shots(game, rival, [figure]))
