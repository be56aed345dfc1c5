"""The modifiers that a Bossman or a Warleader gives to the morale rolls of friends."""

from sixgun.core import BROKEN, Game, Roll, hookimpl

from .state import Options

RULE = "LE-2"
BOSS_TRAITS = ("bossman", "warleader")


@hookimpl
def adjust_roll(game: Game, roll: Roll) -> None:
    if roll.name != "morale":
        return
    figure, options = roll.figure, game.options(Options)
    bosses = [friend for friend in game.friends(figure) if any(map(friend.has, BOSS_TRAITS))]
    if any(BROKEN in boss.conditions for boss in bosses):
        roll.add("the boss has broken", options.broken, RULE)
    if steady := [boss for boss in bosses if boss.awake and BROKEN not in boss.conditions]:
        near = game.space.within(figure, options.within, steady)
        roll.add("the boss is near" if near else "the boss", options.near if near else options.far, RULE)
