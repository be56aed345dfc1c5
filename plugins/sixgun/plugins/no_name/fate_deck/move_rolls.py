"""The rules for every move, whichever plugin offers it: the default pace, rough ground and falling over."""

from sixgun.core import KNOCKED_DOWN, Game, Kind, Offer, Pace, Roll, Turn, hookimpl

from .numbers import ClassRow, Options

CARRIED_TAG = "carried"
"""The tag of a move roll that is not made on foot, so rough ground and falling over do not apply."""
MOVE_AND_FIRE_TAG = "move-and-fire"
"""The tag of the roll for a move that ends in a shot."""
FALL_TAG = "fall"
"""A rule that cancels this tag on a move roll keeps the figure from falling over."""


@hookimpl
def adjust_offer(game: Game, turn: Turn, offer: Offer) -> None:
    if offer.kind is Kind.MOVE and offer.pace is None:
        offer.pace = Pace(game.options(Options).move_dice)
    if "may-fire" in offer.tags:
        offer.tags += ("then-shoot",)  # with the Fate Deck, a shot on the move is part of the same action
    if "may-fight" in offer.tags:
        offer.tags += ("then-fight",)


@hookimpl
def adjust_roll(game: Game, roll: Roll) -> None:
    if roll.name != "move" or CARRIED_TAG in roll.tags:
        return
    going, options = game.space.going(roll.figure), game.options(Options)
    if going == "indoors":
        dice = sum(modifier.steps for modifier in roll.modifiers if "base" in modifier.tags)
        roll.add("indoors", min(0, options.indoor_dice - dice), "NN-11", "going")
    elif going != "open":
        cost = options.loose_going_cost if going == "loose" else options.dense_going_cost
        roll.add(f"{going} going", -cost, "NN-11", "going")


@hookimpl
def review_roll(game: Game, roll: Roll) -> None:
    if roll.name != "move" or CARRIED_TAG in roll.tags or FALL_TAG in roll.cancelled:
        return
    figure, firing = roll.figure, MOVE_AND_FIRE_TAG in roll.tags
    row = game.row(ClassRow, figure.class_)
    if 0 < row.ones_to_fall <= roll.faces.count(1) and (row.headlong or not firing):
        rule = "NN-13" if firing else "NN-10"
        game.say("{who} sets off, trips, and falls flat.", figure, rule=rule)
        game.impose(figure, KNOCKED_DOWN, because=rule, words="")
