"""What several rules ask, or tell, the person at a real table."""

from collections.abc import Sequence

from attrs import evolve

from sixgun.core import BROKEN, Figure, Game, Kind, Route, SetOff, Situation, Tone, Turn, on


def fight_targets(turn: Turn, may_shoot: bool = True) -> list[tuple[Figure, Situation]]:
    """`turn.targets`; but at a real table, a figure that cannot shoot is only asked whom it touches."""
    game, figure = turn.game, turn.figure
    if game.space.mapped or turn.among is not None:
        return turn.targets
    loaded = game.rules.ready_guns(figure)
    if may_shoot and loaded and turn.wants(Kind.SHOOT):
        return turn.targets
    if not figure.able or BROKEN in figure.conditions:
        return []
    return game.targets(figure, game.space.within(figure, 0, game.enemies(figure)))


def name_some(game: Game, question: str, among: Sequence[Figure]) -> list[Figure]:
    """Ask `Who <question>?` until there is nobody else."""
    left = list(among)
    found: list[Figure] = []
    while left:
        figure = game.ask_table(f"Who {'else ' * bool(found)}{question}?", ["Nobody", *left])
        if not isinstance(figure, Figure):
            break
        left.remove(figure)
        found.append(figure)
    return found


def headed(route: Route, way: str) -> Route:
    """Give a route that has no points its way in words, to follow `Move him`."""
    return route if route.points else evolve(route, heading=way)


@on(SetOff)
def tell_the_way(game: Game, event: SetOff) -> None:
    if not game.space.mapped and (way := event.move.route.heading):
        game.say("Move {him} {way}.", event.figure, tone=Tone.SEQUEL, way=way)
