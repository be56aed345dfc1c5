"""Draws a card when a person moves near a rock pile, and adds a snake to the game if the card shows one."""

import itertools

from sixgun.core import Figure, Game, Marker, Moved, Terrain, on

from .numbers import Options
from .setup import add_critter
from .state import critter_state

SNAKES_RULE = "CR-11"
SNAKE_CARD, BLANK_CARD = "a snake", "nothing"


@on(Moved)
def draw_for_snakes(game: Game, event: Moved) -> None:
    """Draw a card for each rock pile that a person's finished move crossed or ended near."""
    options, figure, route = game.options(Options), event.figure, event.move.route
    if not (options.snakes and figure.human and route.length) or event.move.gone < route.length:
        return
    place = figure if game.space.mapped else Marker(f"{figure}, or was crossed on the way", "path")
    if isinstance(place, Marker):
        game.space.put(place, figure)
    piles = game.space.terrain(place, options.snake_reach, options.snake_terrain)
    for leg in itertools.pairwise(route.points):
        piles += [
            piece for piece in game.space.terrain_between(*leg) if piece.kind.is_a(options.snake_terrain)
        ]
    deck = [SNAKE_CARD] * options.snake_cards + [BLANK_CARD] * (options.snake_deck - options.snake_cards)
    for pile in {pile.id: pile for pile in piles}.values():
        if (
            pile.id not in critter_state(game).emptied
            and game.pick(f"what is in {pile.called}", deck) == SNAKE_CARD
        ):
            _add_snake(game, figure, pile)


def _add_snake(game: Game, figure: Figure, pile: Terrain) -> None:
    """Put a new snake by `pile`, on the next side that opposes `figure`, if there is room."""
    options, sides = game.options(Options), list(game.sides.values())
    index = list(game.sides).index(figure.side)
    owner = next((side for side in sides[index:] + sides[:index] if side.opposes(sides[index])), None)
    if owner is None or not (snake := add_critter(game, options.snake_kind, owner.name, pile)):
        return
    game.space.face(snake, figure)
    if game.space.mapped:  # at a real table, the players keep track of which piles are empty
        critter_state(game).emptied.append(pile.id)
    told = "Something stirs in {pile}: {name} slides out. Whoever plays {side} runs it."
    game.say(told, snake, rule=SNAKES_RULE, pile=pile.called, side=owner.name)
