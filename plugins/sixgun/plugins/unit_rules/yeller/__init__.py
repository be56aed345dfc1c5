"""Yeller: a figure checks Mind when a friend falls. It is Disordered by one failure, and broken by two."""

from pathlib import Path

from attrs import Factory, define, field, frozen, validators

from sixgun.core import BROKEN, Downed, Figure, Game, Manifest, Part, Slot, Tone, hookimpl, on
from sixgun.plugins.unit_rules.checks import DISORDERED, attribute, check

RULE = "UN-23"


@frozen
class Options:
    """The `[options]` of yeller.toml."""

    within: float = field(validator=validators.ge(0))
    """How near a friend must fall to cause a check, in inches."""


@define
class Losses(Part):
    """The plugin's saved state: which falls have already caused morale checks."""

    checked: dict[str, list[str]] = Factory(dict)
    """For each fallen figure, the friends that have checked for it. A second fall causes no second check."""


MANIFEST = Manifest(
    name="yeller",
    summary="A figure checks Mind when its friends fall. One failure Disorders it, and a second breaks it.",
    slot=Slot.MORALE,
    needs=("common", "checks"),
    data=Path(__file__).with_name("yeller.toml"),
    options=Options,
    state=Losses,
)


@on(Downed)
def roll_morale_for_fallen_friend(game: Game, event: Downed) -> None:
    fallen = event.figure
    if not fallen.counts:
        return
    checked = game.part(Losses).checked.setdefault(fallen.name, [])
    friends = [f for f in game.friends(fallen) if _takes_morale_tests(f) and f.name not in checked]
    if not friends:
        return
    half_down = game.half_down(friends[0])  # the answer is the same for every friend that is awake
    shaken = friends if half_down else game.space.within(fallen, game.options(Options).within, friends)
    for friend in friends:
        if friend in shaken:
            checked.append(friend.name)
            game.test_morale(friend, "too many friends are down" if half_down else "a friend is down")


def _takes_morale_tests(figure: Figure) -> bool:
    return figure.awake and BROKEN not in figure.conditions and "no-morale" not in figure.tags


@hookimpl
def test_morale(game: Game, figure: Figure, why: str, like: Figure) -> bool:
    if not _takes_morale_tests(figure):
        return BROKEN not in figure.conditions
    game.say("{who} tests {his} nerve{why}.", figure, rule=RULE, why=why and f": {why}")
    roll = check(game, figure, "mind", rule=RULE, name="morale", score=attribute(game, like, "mind"))
    game.say("It holds." if roll.passed else "It fails.", figure, rule=RULE, tone=Tone.VERDICT)
    if not roll.passed:
        game.impose(figure, BROKEN if DISORDERED in figure.conditions else DISORDERED, because=RULE)
    return bool(roll.passed)


__all__ = ["MANIFEST"]
