"""Noting who did what. It rolls, asks and says nothing, so the fight is the same without it."""

from sixgun.core import (
    DEAD,
    Aspect,
    AttackEnded,
    Deeds,
    Figure,
    FigureEvent,
    Game,
    Harmed,
    Kind,
    Severity,
    Victim,
    hookimpl,
    on,
)

from .state import Tally

_WORSE = list(Severity).index


def _note(names: list[str], figure: Figure) -> None:
    if figure.name not in names:
        names.append(figure.name)


@on(AttackEnded)
def a_shot_is_fired(game: Game, event: AttackEnded) -> None:
    attack, tally = event.attack, game.part(Tally)
    if attack.kind is Kind.SHOOT:
        if game.hostile(attack.attacker, attack.target):
            _note(tally.shot, attack.attacker)
        if attack.situation.aspect is Aspect.REAR and attack.target.human:
            _note(tally.backshot, attack.attacker)


@on(Harmed)
def blood_is_drawn(game: Game, event: Harmed) -> None:
    harm, victim, source = event.harm, event.figure, event.harm.hit.source
    severity = Severity.DEAD if DEAD in harm.conditions else harm.severity
    if source and game.hostile(source, victim) and (severity.wounds or severity is Severity.DEAD):
        done = game.part(Tally).harmed.setdefault(source.name, {})
        done[victim.name] = max(severity, done.get(victim.name, severity), key=_WORSE)


@on(FigureEvent)
def a_challenge_is_refused(game: Game, event: FigureEvent) -> None:
    if event.type == "challenge-refused":
        _note(game.part(Tally).refused, event.figure)


@hookimpl
def count_deeds(game: Game, figure: Figure, deeds: Deeds) -> None:
    tally = game.part(Tally)
    deeds.shot |= figure.name in tally.shot
    deeds.backshot |= figure.name in tally.backshot
    deeds.refused |= figure.name in tally.refused
    for name, severity in tally.harmed.get(figure.name, {}).items():
        if victim := game.figures.get(name):
            mended = severity is Severity.SERIOUS and not victim.count(Severity.SERIOUS)
            armed = victim.human and any(weapon.name != "fists" for weapon in victim.weapons)
            deeds.victims.append(Victim(name, Severity.LIGHT if mended else severity, victim.class_, armed))
