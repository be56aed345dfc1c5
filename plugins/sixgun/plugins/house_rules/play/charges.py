"""The `charge` event, which lets a house rule act before a move ends in contact with an enemy."""

from collections.abc import Iterable

from attrs import frozen

from sixgun.core import Event, Figure, Game, Move, Moved, hookimpl, on

from ..definitions import Definitions
from ..state import HouseRulesState

_SLACK_INCHES = 0.2
"""How far apart two bases may be, and still be in contact."""


@frozen
class Charged(Event):
    """A figure begins a move that will bring it into contact with an enemy. It is the `attacker`."""

    type = "charge"
    attacker: Figure
    target: Figure
    move: Move

    def betrays(self) -> Iterable[Figure]:
        return (self.attacker, self.target)


@hookimpl
def adjust_move(game: Game, move: Move) -> None:
    """Pause a charge where its target first sees it, so that whatever stops the charger ends the move.

    Nothing is measured or asked unless a rule waits for a charge.
    """
    charges = game.part(HouseRulesState).recent.charges
    charges.pop(move.figure.name, None)
    rules = game.options(Definitions).by_event.get(Charged.type, ())
    awaited = any(rule.name not in game.state.switched_off for rule in rules)
    if awaited and move.route.length and not (move.forced or move.route.prop):
        for target in _charged(game, move):
            seen = game.space.glimpses(target, move, move.route.length + 2) if game.space.mapped else []
            along = seen[0] if seen and seen[0] < move.route.length else 0.0
            move.pauses.append(along)
            charges.setdefault(move.figure.name, []).append((along, target))


def _charged(game: Game, move: Move) -> list[Figure]:
    """Return the enemies that the move will bring its figure into contact with."""
    figure, space = move.figure, game.space
    touched = space.contacts(figure)
    enemies = [enemy for enemy in game.enemies(figure) if enemy not in touched]
    if not space.mapped:
        named = game.ask_table(f"Whom does {figure} move into contact with?", ["Nobody", *enemies])
        return [enemy for enemy in enemies if enemy is named]
    return [
        enemy
        for end in move.route.points[-1:]
        for enemy in enemies
        if space.distance(end, enemy) <= figure.radius + enemy.radius + _SLACK_INCHES
        and enemy.height == figure.height
        and space.clear(end, enemy)
    ]


@on(Moved)
def declare_charge(game: Game, event: Moved) -> None:
    figure, move = event.figure, event.move
    for along, target in game.part(HouseRulesState).recent.charges.get(figure.name, ()):
        if along == move.gone and figure.able and target.awake:
            game.emit(Charged(figure, target, move))
