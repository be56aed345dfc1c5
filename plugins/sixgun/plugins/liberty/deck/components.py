"""A printed reminder card for each side. Players bring their own two decks of playing cards."""

from collections.abc import Iterator

from sixgun.core import Component, Game, hookimpl, listing

from .playing_cards import Options


@hookimpl
def components(game: Game) -> Iterator[Component]:
    options = game.options(Options)
    suits, values = options.suits, options.values
    jokers = options.jokers if options.edition == 2017 else 0
    uses = {"Move": suits.move, "Shoot": suits.shoot, "Fight": suits.fight, "Save": suits.save}
    lines = [
        *(f"{use}: {listing(each, 'or')}" for use, each in uses.items() if each),
        f"Court cards {values.court}, aces {values.ace}" + f", Jokers {values.joker}" * bool(jokers),
        f"Bring a red deck and a blue, with {jokers or 'no'} Joker{'s' * (jokers != 1)} in each.",
    ]
    players = sum(not side.neutral for side in game.sides.values())
    name = f"A hand of {options.hand_size}"
    yield Component("card", name, "\n".join(lines), copies=players, group="Crib", emblem="\u2660")
