"""Finds the line of fire that a moment's `range`, `from`, `cover` and `behind` are about."""

from sixgun.core import Cover, Figure, Game, Sight, Situation

from ..state import HouseRulesState, Moment

_GRADES = tuple(Cover)


def at_target(moment: Moment) -> Situation | None:
    """Return the situation of the moment's target from its attacker, or None if there is none."""
    if attack := moment.attack or (moment.hit and moment.hit.attack):
        return attack.situation
    if moment.hit or "situation" in moment.details:
        return moment.details.get("situation")
    game, attacker, target = moment.game, moment.attacker, moment.target
    if attacker and target and _is_placed(game, attacker) and _is_placed(game, target):
        return game.situation(attacker, target)
    return None


def at_whoever_is_covered(moment: Moment) -> Situation | None:
    """Return the situation of the moment's target or, if it has none, the worst that its figure is in."""
    figure = moment.figure
    if moment.target or "situation" in moment.details:
        return at_target(moment)
    return _most_exposed(moment.game, figure) if figure and _is_placed(moment.game, figure) else None


def _is_placed(game: Game, figure: Figure) -> bool:
    return figure.at is not None or not game.space.mapped


def _most_exposed(game: Game, figure: Figure) -> Situation:
    """Return the situation in which the figure has least cover from an enemy who has a gun.

    A figure that no such enemy can see is in solid cover. One that has no such enemy is in none.
    """
    weapons = game.rules.weapons
    armed = [enemy for enemy in game.enemies(figure) if any(weapons[w.name].shoots for w in enemy.weapons)]
    if not armed:
        return Situation(0.0)
    if len(armed) > 1 and not game.space.mapped:
        armed = _ask_for_clearest_shot(game, figure, armed)
    seen = [found for enemy in armed if (found := game.situation(enemy, figure)).sight is not Sight.BLOCKED]
    unseen = Situation(0.0, Sight.BLOCKED, Cover.SOLID, cover_name="hiding")
    return min(seen, key=lambda each: (_GRADES.index(each.cover), bool(each.cover_name)), default=unseen)


def _ask_for_clearest_shot(game: Game, figure: Figure, armed: list[Figure]) -> list[Figure]:
    """Return the one of `armed` that a real table should measure from, or none. Ask once for each action."""
    answers = game.part(HouseRulesState).recent.clearest_shots
    if (key := (figure.name, game.steps, game.state.actions)) not in answers:
        answers[key] = game.ask_table(f"Who has the clearest shot at {figure}?", ["Nobody", *armed])
    return [enemy for enemy in armed if enemy is answers[key]]


def kinds_of_cover(game: Game, figure: Figure, situation: Situation) -> list[str]:
    """Return the kind of terrain that covers the figure in this situation, and the kinds that it is like."""
    if situation.sight is Sight.BLOCKED or not _is_placed(game, figure):
        return []
    pieces = game.space.terrain(figure, 1.0)
    if game.space.mapped:
        pieces = [piece for piece in pieces if situation.cover_name.endswith(piece.called)]
    return [name for piece in pieces for name in piece.kind.lineage]
