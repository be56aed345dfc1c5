"""An example bot: a class that takes the game's seed, and answers decisions from one side's view."""

from sixgun.core import Answer, Decision, Option, Point, View


class Berserker:
    """A bot that takes the option that plugins score highest, or else walks at the nearest enemy."""

    def __init__(self, seed: int) -> None:
        """Ignore the seed. A bot that needs chance must draw it from `seed` alone, so that games repeat."""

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
