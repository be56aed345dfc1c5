"""Builds the `Moment` of a roll, an offer or an event, with the roles and facts that `scope` lists for it."""

import functools
from collections.abc import Callable, Sized
from typing import Any

from sixgun.core import (
    KNOCKED_OUT,
    Attack,
    Downed,
    Event,
    Figure,
    Game,
    Harm,
    Harmed,
    Hit,
    Kind,
    Offer,
    Roll,
    Severity,
    Turn,
    hookimpl,
    on,
)

from ..grammar import scope
from ..parsing.parse_readings import AIMS_TAG
from ..state import HouseRulesState, Moment


@hookimpl(trylast=True)
def adjust_offer(game: Game, turn: Turn, offer: Offer) -> None:
    """Have each action noted while it is carried out, so that its rolls and events know of it."""
    offer.perform = functools.partial(_perform_noted, offer.perform)


def _perform_noted(perform: Callable[[Game, Offer], None], game: Game, offer: Offer) -> None:
    under_way = game.part(HouseRulesState).recent.actions
    under_way.append(offer)
    try:
        perform(game, offer)
    finally:
        under_way.pop()


@hookimpl(specname="on_event", tryfirst=True)
@on(Harmed)
def note_felling_harm(game: Game, event: Harmed) -> None:
    """Keep the harm that is about to put a figure down, for the `down` event that follows."""
    harm = event.harm
    if not event.figure.down and (harm.severity is Severity.DEAD or KNOCKED_OUT in harm.conditions):
        game.part(HouseRulesState).recent.felling[event.figure.name] = harm


def of_roll(game: Game, roll: Roll) -> Moment:
    if roll.about and not (roll.attack or roll.hit):
        return Moment(game, roll.figure, roll.figure, roll.about)
    return Moment.of(game, roll.figure, roll.attack, roll.hit)


def of_offer(game: Game, offer: Offer) -> Moment:
    """Return the moment of an action. It has a target if it is an attack, or is taken against an enemy."""
    figure, other = offer.figure, offer.value
    moment = Moment.of(game, figure, offer.attack, action=(offer.name, offer.kind))
    if offer.attack or offer.kind is Kind.MOVE:
        return moment
    if AIMS_TAG in offer.tags:
        other = game.figures.get(str(other).rpartition("|")[0])
    if isinstance(other, Figure) and game.hostile(figure, other):
        moment.attacker, moment.target = figure, other
    elif offer.kind is not Kind.OTHER:  # the attacker's own cover is not what a rule about attacks means
        moment.details["situation"] = None
    return moment


def of_event(game: Game, event: Event) -> Moment:
    """Return the moment of any plugin's event, whatever its base class. Its fields are read by name."""
    fields = {name: getattr(event, name) for name in scope.readable_fields(type(event))}

    def first(kind: type, *names: str) -> Any:
        return next((fields[name] for name in names if isinstance(fields.get(name), kind)), None)

    figure, attack = first(Figure, "figure", "by", "animal"), first(Attack, "attack")
    if isinstance(event, Downed):
        moment = _of_fall(game, event.figure)
    elif harm := first(Harm, "harm"):
        moment = _of_harm(game, harm)
    elif offer := not attack and first(Offer, "offer"):
        moment = of_offer(game, offer)
        moment.figure = figure
        moment.details |= {} if moment.target else {"situation": None}
    else:
        moment = Moment.of(game, None if attack else figure, attack, first(Hit, "hit"))
    moment.attacker = moment.attacker or first(Figure, "attacker", "challenger")
    moment.target = moment.target or first(Figure, "target") or (figure if "challenger" in fields else None)
    hits = fields.get("hits")
    hits = len(hits) if isinstance(hits, Sized) else hits
    moment.details |= {"event": event, "hits": hits, "condition": first(str, "condition")}
    return moment


def _of_harm(game: Game, harm: Harm) -> Moment:
    return Moment.of(game, None, hit=harm.hit, severity=harm.severity, location=harm.location)


def _of_fall(game: Game, figure: Figure) -> Moment:
    """Return the moment of a figure going down, with the facts of the harm that did it, if any did."""
    moment = Moment(game, figure, game.figures.get(figure.felled_by or ""), figure)
    moment.details = {"situation": None}
    if harm := game.part(HouseRulesState).recent.felling.pop(figure.name, None):
        moment.hit, moment.details = harm.hit, _of_harm(game, harm).details
    return moment
