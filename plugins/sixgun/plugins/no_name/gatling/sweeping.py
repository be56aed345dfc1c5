"""A sweep: one of the attack provider's shots for each figure that it passes over."""

from collections.abc import Sequence

from attrs import define

from sixgun.core import Attack, Figure, Game, GunState, Kind, Marker, Offer, Option, Turn, hookspecs, listing

from .numbers import RULE, Options

_TAGS = ("blazing", "template", "steady")


@define(eq=False, kw_only=True)
class Sweep(Option):
    """Ending the sweep on the figure that is its `value`."""

    catches: Sequence[Figure] = ()
    """Those after the first target, as far as is known."""


def careful(attack: Attack) -> bool:
    """Return whether the attack provider also offers this shot as rapid fire, which a Gatling must use."""
    return "careful" in attack.tags


def dress(attack: Attack, verb: str, *tags: str) -> None:
    attack.verb = verb
    attack.tags = tuple(dict.fromkeys((*attack.tags, *_TAGS, *tags)))


def sweep(game: Game, offer: Offer) -> None:
    first = offer.attack
    assert first
    gunner, gun = first.attacker, first.weapon
    others = _choose_the_rest(game, first)
    game.attack(first)
    for other in others:
        if gunner.able and gun.state is GunState.READY and (attack := _burst(game, first, other)):
            dress(attack, "sweeps on to", "further")
            attack.modifiers = first.modifiers
            game.attack(attack)
    if gunner.able and game.d6("the Gatling", gunner, RULE) <= game.options(Options).jams_on:
        gun.state = GunState.JAMMED
        game.say("The Gatling jams.", gunner, rule=RULE)


def _choose_the_rest(game: Game, first: Attack) -> Sequence[Figure]:
    gunner, target, mapped = first.attacker, first.target, game.space.mapped
    if game.sides[gunner.side].neutral and not gunner.actor:
        return ()  # there is no player to ask
    known = [f for f in game.present() if f.awake and f is not gunner and not game.concealed(f, gunner.side)]
    near = game.space.within(target, game.options(Options).span(first.situation.range), known)
    if mapped:
        near = [figure for figure in near if _burst(game, first, figure)]
    options = [Sweep("sweep", f"Keep it on {target}", gunner)]
    for end in near:
        catches = _caught(game, target, end, near) if mapped else [end]
        over = f", over {listing(f.name for f in catches if f is not end)}" if len(catches) > 1 else ""
        options.append(Sweep("sweep", f"Sweep to {end}{over}", gunner, end, catches=catches))
    chosen = game.choose(gunner.side, f"Where does the sweep from {target} end?", options)
    return chosen.catches if mapped or chosen.value is None else _caught(game, target, chosen.value, near)


def _caught(game: Game, start: Figure, end: Figure, near: Sequence[Figure]) -> list[Figure]:
    width = game.options(Options).catches_within
    return [
        f for f in near if f is end or game.space.crosses(start, end, Marker(f.name, "base", f.at, width))
    ]


def _burst(game: Game, first: Attack, other: Figure) -> Attack | None:
    """As the provider offers it. Rules about whom one may pick as a target have no say in a sweep."""
    turn = Turn(game, first.attacker, True, Kind.SHOOT, [other])
    for offered in game.hooks.each(hookspecs.offers, game, turn):
        for offer in offered:
            attack = offer.attack
            if (
                attack
                and attack.weapon.name == first.weapon.name
                and not (offer.forbidden or careful(attack))
            ):
                attack.weapon = first.weapon
                return attack
    return None
