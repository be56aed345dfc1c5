"""Gambler: a figure may stake its activation on drawing a better action card."""

from pathlib import Path

from sixgun.core import Figure, Game, Manifest, Option, Tone, View, Wakes, hookimpl
from sixgun.plugins.unit_rules.action_deck import Activation, Cards, draw_card
from sixgun.plugins.unit_rules.checks import STUNNED, attribute

RULE = "UN-17"
GAMBLER, GAMBLE = "gambler", "gamble"

_A_POINT = 0.2
_BEING_STUNNED = 1.0  # in points: it takes one to shake off

MANIFEST = Manifest(
    name="gambler",
    summary="A Gambler may draw a second action card. A better one has no Limit, and any other Stuns him.",
    needs=("checks", "action-deck"),
    wakes=Wakes(traits=(GAMBLER,)),
    data=Path(__file__).with_name("gambler.toml"),
    traits=(GAMBLER,),
)


@hookimpl
def adjust_activation(game: Game, figure: Figure, activation: Activation) -> None:
    if not figure.has(GAMBLER):
        return
    first = activation.card
    options = [Option("decline", f"Keep the {first}", figure), Option(GAMBLE, "Draw again", figure, first)]
    if game.choose(figure.side, f"Does {figure} gamble on beating a {first}?", options).name != GAMBLE:
        return
    activation.card = activation.points = second = draw_card(game, f"the second action card for {figure}")
    game.say("{who} throws in the {first}, and draws a {card}.", figure, rule=RULE, first=first, card=second)
    if second > first:
        game.say("The gamble pays.", figure, rule=RULE, tone=Tone.SEQUEL)
    else:
        activation.points = 0
        game.say("The gamble fails.", figure, rule=RULE, tone=Tone.SEQUEL)
        game.impose(figure, STUNNED, because=RULE)


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    """The points that it stands to gain, by counting the cards."""
    if option.name != GAMBLE or option.figure is None:
        return None
    first: int = option.value
    cards = [int(card) for card in view.part(Cards).to_come()]
    better = [card for card in cards if card > first]
    likely = (sum(better) - _BEING_STUNNED * (len(cards) - len(better))) / len(cards)
    return _A_POINT * (likely - min(first, attribute(view, option.figure, "limit")))


__all__ = ["MANIFEST"]
