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
    Imposed,
    Kind,
    Ruleset,
    Severity,
    Victim,
    hookimpl,
    on,
)

from .state import FightRecord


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
def record_wound(game: Game, event: Harmed) -> None:
    severity, victim, source = event.harm.severity, event.figure, event.harm.hit.source
    if source and game.hostile(source, victim) and severity.wounds:
        done = game.part(FightRecord).harmed.setdefault(source.name, {})
        if done.get(victim.name) is not Severity.SERIOUS:
            done[victim.name] = severity


@on(Imposed)
def record_kill(game: Game, event: Imposed) -> None:
    """List the victim under its killer. A wound that is listed stays, in case the death is overruled."""
    victim, killer = event.figure, game.figures.get(event.figure.felled_by or "")
    if event.condition == DEAD and killer and game.hostile(killer, victim):
        game.part(FightRecord).harmed.setdefault(killer.name, {}).setdefault(victim.name, Severity.DEAD)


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
        victim = game.figures.get(name)
        if victim and (standing := _harm_that_stands(figure, victim, severity)):
            armed = victim.human and any(weapon.name != "fists" for weapon in victim.weapons)
            deeds.victims.append(Victim(name, standing, victim.class_, armed))


def _harm_that_stands(figure: Figure, victim: Figure, done: Severity) -> Severity | None:
    """Return the worst harm that `figure` did to `victim` and that was not taken back, or None."""
    if DEAD in victim.conditions and victim.felled_by == figure.name:
        return Severity.DEAD
    if done is Severity.SERIOUS and not victim.count(Severity.SERIOUS):
        return Severity.LIGHT
    return done if done.wounds else None
