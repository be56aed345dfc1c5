"""The Challenge action, and each challenged figure's choice to accept or refuse."""

from collections.abc import Iterator

from attrs import frozen

from sixgun.core import (
    BROKEN,
    Figure,
    FigureEvent,
    Game,
    Kind,
    Offer,
    Option,
    Sight,
    Situation,
    Turn,
    Voice,
    hookimpl,
    listing,
)

from . import hookspecs
from .duel import play_duel
from .numbers import Options
from .state import DuelState, usable_guns

RULE = "DU-1"
# Offer and option names.
CHALLENGE, CHALLENGE_ALSO, ACCEPT, REFUSE = (
    "challenge",
    "challenge-also",
    "accept-challenge",
    "refuse-challenge",
)
_CALLED_OUT = "called-out"
"""Put in `figure.used` when a figure is challenged, so that it is challenged only once a round."""


@frozen
class ChallengeRefused(FigureEvent):
    """A figure has been challenged to a duel, and has refused."""

    type = "challenge-refused"
    challenger: Figure

    def narrate(self, voice: Voice) -> str:
        return f"{voice.subject(self.figure)} backs down, and will not face {self.challenger}."


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    figure = turn.figure
    if (
        not (turn.wants(Kind.OTHER) and figure.able and _can_duel(game, figure))
        or game.part(DuelState).facing_off
    ):
        return
    if not (foes := _enemies_open_to_challenge(game, figure)):
        return
    for foe, where in turn.targets:
        if foe in foes and _in_challenge_range(game, where) and _house_rules_allow_shot(game, figure, foe):
            label = f"Challenge {foe} to a duel"
            yield Offer(
                CHALLENGE, label, value=foe, figure=figure, perform=_make_challenge, rule=RULE, tags=("idle",)
            )


def _house_rules_allow_shot(game: Game, figure: Figure, foe: Figure) -> bool:
    """Return whether house rules leave the figure a shot at the foe, since a duel needs one."""
    return not game.rules.house_rules or bool(game.offers(figure, free=True, only=Kind.SHOOT, targets=[foe]))


def _can_duel(game: Game, figure: Figure) -> bool:
    """Return whether the figure is a person who is standing, is not broken, and has a gun ready."""
    unbroken = figure.human and figure.standing and BROKEN not in figure.conditions
    return unbroken and bool(usable_guns(game.rules, figure))


def _enemies_open_to_challenge(game: Game, challenger: Figure) -> list[Figure]:
    return [
        foe
        for foe in game.enemies(challenger)
        if _CALLED_OUT not in foe.used and _can_duel(game, foe) and not game.concealed(challenger, foe.side)
    ]


def _in_challenge_range(game: Game, where: Situation) -> bool:
    return where.sight is Sight.CLEAR and where.range <= game.options(Options).within


def _make_challenge(game: Game, offer: Offer) -> None:
    challenger, made = offer.figure, game.part(DuelState).challenges
    foes = [offer.value, *_choose_more_foes(game, challenger, offer.value)]
    made[challenger.side] = made.get(challenger.side, 0) + 1
    game.say("{who} calls out {foes}.", challenger, rule=RULE, foes=listing(foe.name for foe in foes))
    for foe in foes:
        foe.used.append(_CALLED_OUT)
    if accepted := [foe for foe in foes if _ask_to_accept(game, foe, challenger)]:
        play_duel(game, challenger, accepted)


def _choose_more_foes(game: Game, challenger: Figure, first: Figure) -> Iterator[Figure]:
    """Yield each further enemy that the side chooses to challenge. A real table measures only the chosen."""

    def near(foe: Figure) -> bool:
        return _in_challenge_range(game, game.situation(challenger, foe))

    left = [foe for foe in _enemies_open_to_challenge(game, challenger) if foe is not first]
    left = [foe for foe in left if not game.space.mapped or near(foe)]
    while left:
        options = [
            Option("decline", "Nobody else"),
            *(Option(CHALLENGE_ALSO, f"{f} too", challenger, f) for f in left),
        ]
        foe = game.choose(challenger.side, f"Does {challenger} call out anyone else?", options).value
        if foe is None:
            return
        left.remove(foe)
        if near(foe):
            yield foe
        else:
            game.say("{name} is too far off or out of sight, and cannot be called out.", foe)


def _ask_to_accept(game: Game, figure: Figure, challenger: Figure) -> bool:
    """Have a challenged figure answer, and return whether it accepts the duel."""
    game.hooks.each(hookspecs.challenged, game, figure, challenger)
    if not (_can_duel(game, figure) and _can_duel(game, challenger)):
        return False
    if rule := game.hooks.first(hookspecs.must_accept, game, figure, challenger):
        game.say("{who} cannot let that pass, and accepts.", figure, rule=rule)
        return True
    options = [Option(ACCEPT, "Accept", figure, challenger), Option(REFUSE, "Refuse", figure, challenger)]
    if (
        game.choose(figure.side, f"{challenger} calls out {figure}. What is the answer?", options).name
        == ACCEPT
    ):
        game.say("{who} accepts.", figure, rule=RULE)
        return True
    refused = game.part(DuelState).refused.setdefault(challenger.name, [])
    if figure.name not in refused:
        refused.append(figure.name)
    game.emit(ChallengeRefused(figure, challenger, rule=RULE))
    game.hooks.each(hookspecs.challenge_refused, game, figure, challenger)
    return False
