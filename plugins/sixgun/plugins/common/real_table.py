"""What several rules ask, or tell, the person at a real table."""

from collections.abc import Sequence

from attrs import evolve

from sixgun.core import BROKEN, Figure, Game, GunState, Kind, Option, Route, SetOff, Situation, Tone, Turn, on


def fight_targets(turn: Turn, may_shoot: bool = True) -> list[tuple[Figure, Situation]]:
    """`turn.targets`; but at a real table, a figure that cannot shoot is only asked whom it touches."""
    game, figure = turn.game, turn.figure
    if game.space.mapped or turn.among is not None:
        return turn.targets
    loaded = any(w.state is GunState.READY and game.rules.weapons[w.name].shoots for w in figure.weapons)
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
        options = [Option("table", "Nobody"), *(Option("table", figure.name, figure) for figure in left)]
        figure = game.choose(None, f"Who {'else ' * bool(found)}{question}?", options).figure
        if figure is None:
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
