"""The `cards` style: a bystander near a shooter draws a card, whose suit decides the reaction."""

from functools import partial

from sixgun.core import Acted, AttackEnded, Figure, Game, Kind, Pace, RoundEnded, TurnEnded, on

from .numbers import Options, witnesses
from .reactions import Reaction, is_armed
from .state import SUIT_NAMES, TownsfolkState

RULE = "TF-2"
DREW_CARD = "bystander-card"
"""The entry in `Figure.used` of a bystander that has drawn a card this round."""

_RANK_NAMES = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}


@on(AttackEnded)
def startle_bystanders_after_shot(game: Game, event: AttackEnded) -> None:
    options, attack = game.options(Options), event.attack
    if options.style != "cards" or attack.kind is not Kind.SHOOT:
        return
    could = [
        figure for figure in witnesses(game, attack.attacker) if figure.able and DREW_CARD not in figure.used
    ]
    others = [figure for figure in could if figure is not attack.target]
    near = game.space.within(attack.attacker, options.draws_within, others)
    for figure in [attack.target] * (attack.target in could) + near:
        figure.used.append(DREW_CARD)
        game.part(TownsfolkState).startled[figure.name] = attack.attacker.name


@on(Acted, TurnEnded, RoundEnded)
def draw_for_startled(game: Game, event: Acted | TurnEnded | RoundEnded) -> None:
    """Have each startled bystander draw and react, once all the shots of an action have landed."""
    startled = game.part(TownsfolkState).startled
    if startled and game.held_hits is None:
        waiting = [(game.figures[name], game.figures[shooter]) for name, shooter in startled.items()]
        startled.clear()
        for figure, shooter in waiting:
            if figure.able:
                game.interrupt(partial(_draw_card_and_react, game, figure, shooter))


def _draw_card_and_react(game: Game, figure: Figure, shooter: Figure) -> None:
    options, pack = game.options(Options), game.part(TownsfolkState).pack
    pack.discards.append(card := pack.draw(game, f"the townsfolk's card for {figure}"))
    face, suit = card[:-1], SUIT_NAMES[card[-1]]
    words = "{name} jumps at the shot from {shooter}, and draws the {face} of {suit}."
    game.say(words, figure, rule=RULE, shooter=shooter, face=_RANK_NAMES.get(face, face), suit=suit)
    inches = int(face) if face.isdigit() else options.ace if face == "A" else options.court
    deed = getattr(options.armed if is_armed(game, figure) else options.unarmed, suit)
    Reaction(game, figure, shooter, Pace(inches=inches), RULE).carry_out(deed)
