"""The rule that offers a Gambler a second action card."""

from sixgun.core import Figure, Game, Option, Tone, hookimpl, with_a
from sixgun.plugins.unit_rules.action_deck import Activation, draw_card
from sixgun.plugins.unit_rules.checks import STUNNED

RULE = "UN-17"
GAMBLER_TRAIT, GAMBLE_OPTION = "gambler", "gamble"


@hookimpl
def adjust_activation(game: Game, figure: Figure, activation: Activation) -> None:
    if not figure.has(GAMBLER_TRAIT):
        return
    first = activation.card
    options = [
        Option("decline", f"Keep the {first}", figure),
        Option(GAMBLE_OPTION, "Draw again", figure, first),
    ]
    if (
        game.choose(figure.side, f"Does {figure} gamble on beating {with_a(first)}?", options).name
        != GAMBLE_OPTION
    ):
        return
    activation.card = activation.points = second = draw_card(game, f"the second action card for {figure}")
    game.say(
        "{who} throws in the {first}, and draws {card}.", figure, rule=RULE, first=first, card=with_a(second)
    )
    if second > first:
        game.say("The gamble pays.", figure, rule=RULE, tone=Tone.SEQUEL)
    else:
        activation.points = 0
        game.say("The gamble fails.", figure, rule=RULE, tone=Tone.SEQUEL)
        game.impose(figure, STUNNED, because=RULE)
