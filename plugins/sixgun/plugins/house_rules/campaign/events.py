"""The moments after a campaign's fight that a house rule can be `on`. No game in play has them."""

from attrs import frozen

from sixgun.core import FigureEvent


@frozen
class Fallen(FigureEvent):
    """A figure has ended a campaign's fight dead, seriously wounded or knocked out."""

    type = "fallen"


@frozen
class Survived(FigureEvent):
    """A figure has come through a campaign's fight alive. Its career has been updated."""

    type = "survived"


@frozen
class AfterFight(FigureEvent):
    """A side has come home from a campaign's fight. The figure is its first living one."""

    type = "after-fight"


BETWEEN_FIGHTS = (Fallen.type, Survived.type, AfterFight.type)
