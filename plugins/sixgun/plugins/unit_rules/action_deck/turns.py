"""The draw for the initiative, the order of play, and a figure's activation."""

from sixgun.core import (
    PASS,
    Figure,
    Game,
    GameStarted,
    Offer,
    Option,
    RoundStarted,
    Tone,
    hookimpl,
    listing,
    on,
    with_a,
)
from sixgun.core import hookspecs as core_hooks
from sixgun.plugins.unit_rules.checks import attribute

from . import hookspecs
from .cards import RULE, Activation, Cards, Options, draw_card, format_points

ACTIVATE_OPTION = "activate"
END_ACTIVATION = "enough"
"""The `value` of the Pass option that ends an activation early."""
_MAX_ACTIONS_PER_ACTIVATION = 50  # unpaid actions could otherwise go on for ever


@on(GameStarted)
def fill_deck(game: Game, event: GameStarted) -> None:
    game.part(Cards).deck.cards = game.options(Options).pack


@on(RoundStarted)
def reset_order_of_play(game: Game, event: RoundStarted) -> None:
    game.part(Cards).order.clear()


@hookimpl
def activate(game: Game) -> bool:
    cards = game.part(Cards)
    if not _figures_yet_to_act(game):
        game.burn_fuses()
    elif not cards.order:
        cards.order = _rotate_to_start_with(_draw_for_initiative(game), list(game.sides))
    else:
        side = next(side for side in cards.order if _figures_yet_to_act(game, side))
        cards.order = [*_rotate_to_start_with(side, cards.order)[1:], side]
        _draw_card_and_choose_figure(game, side)
    if not _figures_yet_to_act(game):
        game.end_round()
    return True


@hookimpl
def activate_early(game: Game, figure: Figure) -> bool:
    card = draw_card(game, f"the action card for {figure}")
    game.say("{who} draws {card}.", figure, rule=RULE, tone=Tone.SEQUEL, card=with_a(card))
    _activate(game, figure, card)
    return True


def _figures_yet_to_act(game: Game, side: str | None = None) -> list[Figure]:
    return [figure for figure in game.actors(side) if not figure.acted]


def _rotate_to_start_with(side: str, sides: list[str]) -> list[str]:
    place = sides.index(side)
    return sides[place:] + sides[:place]


def _draw_for_initiative(game: Game) -> str:
    """Draw a card for each side, redrawing ties, and return the side with the highest card."""
    sides = [side for side in game.sides if game.actors(side)]
    opening, tone = "The draw is", Tone.HEADING
    while len(sides) > 1:
        drawn = {side: draw_card(game, f"the initiative card for {side}") for side in sides}
        shown = listing([f"{card} for {side}" for side, card in drawn.items()])
        game.say("{opening} {cards}.", rule=RULE, tone=tone, opening=opening, cards=shown)
        sides = [side for side in sides if drawn[side] == max(drawn.values())]
        opening, tone = "Again:", Tone.STORY
    return sides[0]


def _draw_card_and_choose_figure(game: Game, side: str) -> None:
    card = draw_card(game, f"the action card for {side}")
    options = [
        Option(ACTIVATE_OPTION, f.name, f, card, grants_turn=True) for f in _figures_yet_to_act(game, side)
    ]
    figure = game.choose(side, f"The card gives {format_points(card)}. Who acts?", options).figure
    assert figure
    words = "{card} for {side}: {name} is up."
    game.say(
        words, figure, rule=RULE, tone=Tone.HEADING, public=True, card=with_a(card, capital=True), side=side
    )
    _activate(game, figure, card)


def _activate(game: Game, figure: Figure, card: int) -> None:
    if game.start_turn(figure):
        game.turn(figure, lambda: _spend_points(game, figure, card))
    figure.acted = True
    game.burn_fuses()


def _spend_points(game: Game, figure: Figure, card: int) -> None:
    """Give the figure the card's points, up to its Limit, and let it act until they are spent."""
    activation = Activation(figure.name, card, min(card, attribute(game, figure, "limit")))
    if activation.points < card:
        game.say(
            "{name} has a Limit of {limit}.", figure, rule=RULE, tone=Tone.DETAIL, limit=activation.points
        )
    game.hooks.each(hookspecs.adjust_activation, game, figure, activation)
    under_way = game.part(Cards).under_way
    under_way.append(activation)
    for taken in range(_MAX_ACTIONS_PER_ACTIVATION):
        if activation.points <= 0 or not figure.awake or (taken and _game_is_over(game)):
            break
        if not _take_one_action(game, figure, activation, may_stop=taken > 0):
            break
    under_way.pop()


def _take_one_action(game: Game, figure: Figure, activation: Activation, may_stop: bool) -> bool:
    """Have the figure take one action, and return whether its activation goes on.

    `may_stop` adds an option to end the activation, even for a figure that may not Pass.
    """
    activation.choosing = True
    options: list[Option] = [*game.offers(figure)]
    if may_stop:
        others = [option for option in options if option.name != PASS]
        options = [Option(PASS, "End the activation", figure, END_ACTIVATION), *others]
    if not options:
        return False
    chosen = game.choose(
        figure.side, f"What does {figure} do, with {format_points(activation.points)}?", options
    )
    activation.choosing = False
    if isinstance(chosen, Offer):
        game.act(chosen)
    return chosen.name != PASS


def _game_is_over(game: Game) -> bool:
    return not game.state.fuses and game.hooks.first(core_hooks.outcome, game) is not None
