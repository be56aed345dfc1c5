"""Bots' estimates for Finisher."""

from sixgun.core import Figure, Kind, Offer, Option, Point, View, hookimpl

from .rules import FINISHER, is_shaken

_CONTACT_GAP_INCHES = 0.2


@hookimpl
def appraise(view: View, option: Option, point: Point | None) -> float | None:
    """Favour a blow while the Finisher touches a shaken enemy, and otherwise a move into contact with one."""
    figure = option.figure
    if figure is None or not figure.has(FINISHER) or not isinstance(option, Offer):
        return None
    if option.kind is not Kind.FIGHT and not (option.kind is Kind.MOVE and point):
        return None
    shaken = [enemy for enemy in view.enemies(figure) if enemy.standing and is_shaken(enemy)]
    if not shaken:
        return None
    if any(enemy in shaken for enemy in view.contacts(figure)):
        return 0.2 if option.kind is Kind.FIGHT else None
    return (
        0.2
        if point and any(_would_touch_from_point(view, figure, point, enemy) for enemy in shaken)
        else None
    )


def _would_touch_from_point(view: View, figure: Figure, point: Point, enemy: Figure) -> bool:
    inches = view.distance(point, enemy)
    return inches is not None and inches <= figure.radius + enemy.radius + _CONTACT_GAP_INCHES
