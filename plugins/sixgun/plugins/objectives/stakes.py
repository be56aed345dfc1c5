"""What the screens show of the objectives, of the zones that are still shut, and of the tokens in hand."""

from collections.abc import Iterator

from sixgun.core import Game, Stake, hookimpl

from .definitions import Definitions, Objective, playing_sides
from .state import ObjectivesState


@hookimpl
def stakes(game: Game) -> Iterator[Stake]:
    defined, state, rules = game.options(Definitions), game.part(ObjectivesState), game.rules.house_rules
    for objective in defined.objectives:
        if objective.name not in game.state.switched_off:
            yield Stake(
                defined._reworded(objective.name),
                rules[objective.name].text,
                _progress(game, objective),
                sides=objective.sides if objective.sides_named else (),
                seen_by=objective.sides if objective.secret else None,
            )
    for name in state.shut:
        if opens := defined.zones[name].opens:
            yield Stake(name, rules[name].text, f"opens when {opens.words}")
    for token, bearer in state.bearers.items():
        yield Stake(token, bearer=bearer, seen_by=game.onlookers([game.figures[bearer]]))


def _progress(game: Game, objective: Objective) -> str:
    """Return how far each side has got. It tells only what the narration has, so nothing before a mark."""
    sides, marks, told = playing_sides(game, objective), game.part(ObjectivesState).marks, []
    for side in sides:
        if done := len(marks.get(side, {}).get(objective.name, ())):
            needed = objective.count or objective.aim.needed(game, side)
            if objective.points and not objective.count:
                words = f"{objective.points * done:+}"
            else:
                words = "done" if done >= needed else f"{done} of {needed}"
            told.append(f"{words} for {side}" if len(sides) > 1 else words)
    return ", ".join(told)
