"""Records each figure's deeds during a fight. Nothing here rolls, asks or narrates, so play is unchanged."""

from sixgun.core import (
    DEAD,
    Aspect,
    Attack,
    AttackEnded,
    Deeds,
    Figure,
    FigureEvent,
    Game,
    Harmed,
    Kind,
    Ruleset,
    Severity,
    Victim,
    hookimpl,
    on,
)

from .state import FightRecord

_severity_rank = list(Severity).index


def _add_once(names: list[str], figure: Figure) -> None:
    if figure.name not in names:
        names.append(figure.name)


def in_a_campaign(rules: Ruleset) -> bool:
    return bool(rules.scenario and rules.scenario.so_far)


def is_backshot(attack: Attack) -> bool:
    return attack.kind is Kind.SHOOT and attack.situation.aspect is Aspect.REAR and attack.target.human


def _record_shame(game: Game, names: list[str], figure: Figure) -> None:
    _add_once(names, figure)
    if in_a_campaign(game.rules):
        _add_once(game.part(FightRecord).shamed.setdefault(figure.side, []), figure)


@on(AttackEnded)
def record_shot(game: Game, event: AttackEnded) -> None:
    attack, record = event.attack, game.part(FightRecord)
    if attack.kind is Kind.SHOOT:
        if game.hostile(attack.attacker, attack.target):
            _add_once(record.shot, attack.attacker)
        if is_backshot(attack):
            _record_shame(game, record.backshot, attack.attacker)


@on(Harmed)
def record_harm(game: Game, event: Harmed) -> None:
    harm, victim, source = event.harm, event.figure, event.harm.hit.source
    severity = Severity.DEAD if DEAD in harm.conditions else harm.severity
    if source and game.hostile(source, victim) and (severity.wounds or severity is Severity.DEAD):
        done = game.part(FightRecord).harmed.setdefault(source.name, {})
        done[victim.name] = max(severity, done.get(victim.name, severity), key=_severity_rank)


@on(FigureEvent)
def record_refused_challenge(game: Game, event: FigureEvent) -> None:
    if event.type == "challenge-refused":
        _record_shame(game, game.part(FightRecord).refused, event.figure)


@hookimpl
def count_deeds(game: Game, figure: Figure, deeds: Deeds) -> None:
    record = game.part(FightRecord)
    deeds.shot |= figure.name in record.shot
    deeds.backshot |= figure.name in record.backshot
    deeds.refused |= figure.name in record.refused
    for name, severity in record.harmed.get(figure.name, {}).items():
        if victim := game.figures.get(name):
            mended = severity is Severity.SERIOUS and not victim.count(Severity.SERIOUS)
            armed = victim.human and any(weapon.name != "fists" for weapon in victim.weapons)
            deeds.victims.append(Victim(name, Severity.LIGHT if mended else severity, victim.class_, armed))
