"""A bot is a class that takes the game's seed, and answers decisions from one side's view."""

from sixgun.core import Answer, Decision, Option, Point, View


class Berserker:
    """Does what the plugins think best. With nothing worth doing, it walks straight at the nearest enemy."""

    def __init__(self, seed: int) -> None:
        """It needs no chance. One that does must draw on `seed` alone, so that a game can be played again."""

    def decide(self, view: View, decision: Decision) -> Answer:
        weighed = []
        for index, option in enumerate(decision.options):
            if option.where is None:
                weighed.append((view.worth(option), Answer(index)))
            elif point := _nearest_enemy(view, option):
                weighed.append((0.1, Answer(index, point)))
            elif option.where.points:
                weighed.append((-1.0, Answer(index, option.where.points[0])))
        return max(weighed, key=lambda pair: pair[0], default=(0.0, Answer()))[1]


def _nearest_enemy(view: View, option: Option) -> Point | None:
    figure, where = option.figure, option.where
    if not (figure and where and where.purpose == "move"):
        return None
    points = [enemy.at for enemy in view.enemies(figure) if enemy.at]
    allowed = [point for point in points if where.allows is None or where.allows(point)]
    return min(allowed, key=lambda point: view.distance(figure, point) or 0.0, default=None)
