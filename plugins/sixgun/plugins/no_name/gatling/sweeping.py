"""Carries out a sweep, which makes one of the attack provider's shots at each figure that it passes over."""

from collections.abc import Sequence

from attrs import define

from sixgun.core import Attack, Figure, Game, GunState, Kind, Marker, Offer, Option, Turn, hookspecs, listing

from .numbers import RULE, Options

_SWEEP_TAGS = ("blazing", "template", "steady")


@define(eq=False, kw_only=True)
class SweepOption(Option):
    """The option to end the sweep on a figure. `value` is that figure, or None for the first target."""

    catches: Sequence[Figure] = ()
    """The figures attacked after the first target. At a real table this holds only the last of them."""


def has_rapid_fire_alternative(attack: Attack) -> bool:
    """Return whether the attack provider also offers this shot as rapid fire, which a Gatling must use."""
    return "careful" in attack.tags


def mark_as_sweep(attack: Attack, verb: str, *tags: str) -> None:
    """Set the attack's verb for narration, and add the tags of a sweep and any further `tags`."""
    attack.verb = verb
    attack.tags = tuple(dict.fromkeys((*attack.tags, *_SWEEP_TAGS, *tags)))


def perform_sweep(game: Game, offer: Offer) -> None:
    """Attack the offer's target and every other figure in the sweep, and then roll for a jam."""
    first = offer.attack
    assert first
    gunner, gun = first.attacker, first.weapon
    others = _choose_further_targets(game, first)
    game.attack(first)
    for other in others:
        if (
            gunner.able
            and gun.state is GunState.READY
            and (attack := _attack_on_swept_figure(game, first, other))
        ):
            mark_as_sweep(attack, "sweeps on to", "further")
            attack.modifiers = first.modifiers
            game.attack(attack)
    if gunner.able and game.d6("the Gatling", gunner, RULE) <= game.options(Options).jams_on:
        gun.state = GunState.JAMMED
        game.say("The Gatling jams.", gunner, rule=RULE)


def _choose_further_targets(game: Game, first: Attack) -> Sequence[Figure]:
    """Ask the gunner's side where the sweep ends, and return the figures attacked after the first target."""
    gunner, target, mapped = first.attacker, first.target, game.space.mapped
    if game.sides[gunner.side].neutral and not gunner.actor:
        return ()  # there is no player to ask
    known = [f for f in game.present() if f.awake and f is not gunner and not game.concealed(f, gunner.side)]
    near = game.space.within(target, game.options(Options).longest_sweep(first.situation.range), known)
    if mapped:
        near = [figure for figure in near if _attack_on_swept_figure(game, first, figure)]
    options = [SweepOption("sweep", f"Keep it on {target}", gunner)]
    for end in near:
        catches = _figures_along_line(game, target, end, near) if mapped else [end]
        over = f", over {listing(f.name for f in catches if f is not end)}" if len(catches) > 1 else ""
        options.append(SweepOption("sweep", f"Sweep to {end}{over}", gunner, end, catches=catches))
    chosen = game.choose(gunner.side, f"Where does the sweep from {target} end?", options)
    return (
        chosen.catches
        if mapped or chosen.value is None
        else _figures_along_line(game, target, chosen.value, near)
    )


def _figures_along_line(game: Game, start: Figure, end: Figure, near: Sequence[Figure]) -> list[Figure]:
    """Return the figures in `near` that a sweep from `start` to `end` passes over, including `end`."""
    width = game.options(Options).catches_within
    return [
        f for f in near if f is end or game.space.crosses(start, end, Marker(f.name, "base", f.at, width))
    ]


def _attack_on_swept_figure(game: Game, first: Attack, other: Figure) -> Attack | None:
    """Return the attack provider's shot at another figure with the same gun, or None if there is no shot.

    This skips `adjust_offer`, since rules about choosing a target do not apply to a sweep.
    """
    turn = Turn(game, first.attacker, True, Kind.SHOOT, [other])
    for offered in game.hooks.each(hookspecs.offers, game, turn):
        for offer in offered:
            attack = offer.attack
            if (
                attack
                and attack.weapon.name == first.weapon.name
                and not (offer.forbidden or has_rapid_fire_alternative(attack))
            ):
                attack.weapon = first.weapon
                return attack
    return None
