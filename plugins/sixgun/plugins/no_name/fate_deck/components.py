"""The printable cards of the Fate Deck."""

from collections.abc import Iterator

from sixgun.core import Component, Game, hookimpl, title, with_a

from . import stacks
from .cards import JOKER, Cards, action_card_name, figure_card_name
from .numbers import ClassRow, Options

PRINT_GROUP = "Fate Deck"


@hookimpl
def components(game: Game) -> Iterator[Component]:
    """Yield every card, with one for each figure that could ever get a turn, even if it starts with none."""
    options = game.options(Options)
    for figure in game.figures.values():
        if figure.actor or figure.human:
            card, copies = figure_card_name(figure.name), options.cards_per_figure
            yield Component("card", figure.name, copies=copies, group=PRINT_GROUP, card=card, figure=figure)
    classes = [*options.action_cards * options.action_card_sets, *game.part(Cards).added]
    for class_ in dict.fromkeys(classes):
        who = f"{title(class_)} or better"
        text = (
            f"Leave it face up. The side of the next {who} to come up takes it, "
            f"and may spend it at any moment to give {with_a(who)} a free turn."
        )
        if kin := game.row(ClassRow, class_).action_card_kin:
            text = (
                f"For {kin} only, {who}. Claim it and spend it like any action card. "
                "It goes before all the ordinary ones."
            )
        yield Component(
            "card",
            f"{title(class_)} action",
            text,
            copies=classes.count(class_),
            group=PRINT_GROUP,
            card=action_card_name(class_),
            emblem="star",
        )
    last = options.reshuffle_on_joker
    ends = "The round is over." if last == 1 else f"The round is over once {last} Jokers have come up."
    text = f"{ends} Play the action cards in hand, highest first, or lose them. Then shuffle."
    yield Component(
        "card", "Joker", text, copies=options.jokers, group=PRINT_GROUP, card=JOKER, emblem="joker"
    )
    if options.own_stacks:
        yield from _stack_labels(game)


def _stack_labels(game: Game) -> Iterator[Component]:
    """Yield a card to lay beside each stack, which says what goes in the stack."""
    holders = [stacks.holder(game, f) for f in game.figures.values() if f.actor]
    for player in dict.fromkeys([*filter(None, holders), stacks.COMMON]):
        text = (
            "Shuffle the cards of this player's figures, and turn one when play comes round. "
            "If none is left, play passes on."
            if player
            else "Shuffle every card that is in no player's stack: Jokers, action cards and the rest. "
            "Turn one each time that play has gone round."
        )
        name = stacks.stack_name(player)
        yield Component("card", name[0].upper() + name[1:], text, group="Stacks", emblem="arrow")
