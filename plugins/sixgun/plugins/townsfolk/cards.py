"""The `cards` style: a bystander near a shooter or a blast draws a card, whose suit decides the reaction."""

from functools import partial

from sixgun.core import Acted, AttackEnded, Blast, Figure, Game, Kind, Marker, Pace, RoundEnded, TurnEnded, on

from .numbers import Behaviour, Options, witnesses
from .reactions import Reaction, is_armed
from .state import CARD_RANKS, SUIT_NAMES, TownsfolkState, blast_marker

RULE = "TF-2"
DREW_CARD = "bystander-card"
"""The entry in `Figure.used` of a bystander that has drawn a card this round."""

_RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace"
_RANK_NAMES = dict(zip(CARD_RANKS, _RANK_WORDS.split(), strict=True))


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
                game.interrupt(partial(_react_to_shot, game, figure, shooter))


@on(Blast)
def draw_for_those_near_blast(game: Game, event: Blast) -> None:
    """Have each bystander near a blast draw and react, even if a shot has already startled it this round."""
    options, spot = game.options(Options), blast_marker(event.marker.at)
    if options.style != "cards" or game.supposed:
        return
    could = [figure for figure in witnesses(game, spot) if figure.able]
    for figure in game.space.within(event.marker, options.draws_within_of_a_blast, could):
        if figure.able:
            game.interrupt(partial(_react_to_blast, game, figure, spot, event.by))


def _react_to_shot(game: Game, figure: Figure, shooter: Figure) -> None:
    words = "{name} jumps at the shot from {cause}, and draws the {face} of {suit}."
    deed, pace = _draw_card(game, figure, words, shooter)
    Reaction(game, figure, shooter, pace, RULE).carry_out(deed)


def _react_to_blast(game: Game, figure: Figure, spot: Marker, by: Figure | None) -> None:
    """Have a bystander move from or toward the blast's `spot`, or attack the figure that set it off."""
    deed, pace = _draw_card(game, figure, "{name} jumps at {cause}, and draws the {face} of {suit}.", spot)
    blames = deed in (Behaviour.SHOOTS, Behaviour.ATTACKS) and by and figure in witnesses(game, by)
    Reaction(game, figure, by if by and blames else spot, pace, RULE).carry_out(deed)


def _draw_card(game: Game, figure: Figure, words: str, cause: Figure | Marker) -> tuple[Behaviour, Pace]:
    """Draw a bystander's card, narrate it in `words`, and return what the bystander does and how far."""
    options, pack = game.options(Options), game.part(TownsfolkState).pack
    pack.discards.append(card := pack.draw(game, f"the townsfolk's card for {figure}"))
    face, suit = card[:-1], SUIT_NAMES[card[-1]]
    game.say(words, figure, rule=RULE, cause=cause, face=_RANK_NAMES[face], suit=suit)
    inches = int(face) if face.isdigit() else options.ace if face == "A" else options.court
    return getattr(options.armed if is_armed(game, figure) else options.unarmed, suit), Pace(inches=inches)
