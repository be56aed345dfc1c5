"""Helpers for rules that question or instruct the person who runs a real table, where there is no map."""

from collections.abc import Sequence

from attrs import evolve

from sixgun.core import BROKEN, Figure, Game, Kind, Route, SetOff, Situation, Tone, Turn, on


def fight_targets(turn: Turn, may_shoot: bool = True) -> list[tuple[Figure, Situation]]:
    """Return the figures that could be attacked this turn, each with its situation.

    `turn` is the turn for which offers are being made, and on a map the result is `turn.targets`. At a real
    table, a figure that cannot shoot needs nothing measured, so the person is asked only which enemies it
    touches. Pass `may_shoot=False` if your rules keep the figure from shooting even with a loaded gun.
    """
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
    """Ask the person at a real table to name figures one by one, and return the figures named.

    `game` is the game in play. `question` completes the prompt `Who ...?`, as in `is in the blast`. `among`
    lists the figures that may be named. The asking stops at the answer `Nobody`.
    """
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
    """Return the route with its direction in words, for the person who moves a miniature at a real table.

    `route` is returned unchanged if it has points, as it does on a map. `way` completes the instruction `Move
    him ...`, as in `toward the bank`.
    """
    return route if route.points else evolve(route, heading=way)


@on(SetOff)
def announce_move_direction(game: Game, event: SetOff) -> None:
    """Tell the person at a real table which way to move the miniature."""
    if not game.space.mapped and (way := event.move.route.heading):
        words = "Move it {way}." if event.move.route.prop else "Move {him} {way}."
        game.say(words, event.figure, tone=Tone.SEQUEL, way=way)
