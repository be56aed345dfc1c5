"""Calling enemies out, and their answers."""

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
from .duel import fight
from .numbers import Options
from .state import Street, guns

RULE = "DU-1"
CHALLENGE, ALSO, ACCEPT, REFUSE = "challenge", "challenge-also", "accept-challenge", "refuse-challenge"
_CALLED_OUT = "called-out"


@frozen
class ChallengeRefused(FigureEvent):
    """A figure has been called out, and will not fight."""

    type = "challenge-refused"
    challenger: Figure

    def narrate(self, voice: Voice) -> str:
        return f"{voice.subject(self.figure)} backs down, and will not face {self.challenger}."


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    figure = turn.figure
    if not (turn.wants(Kind.OTHER) and figure.able and _fit(game, figure)) or game.part(Street).facing_off:
        return
    if not (foes := _open_to_challenge(game, figure)):
        return
    for foe, where in turn.targets:
        if foe in foes and _in_earshot(game, where) and _could_fire(game, figure, foe):
            label = f"Challenge {foe} to a duel"
            yield Offer(
                CHALLENGE, label, value=foe, figure=figure, perform=_call_out, rule=RULE, tags=("idle",)
            )


def _could_fire(game: Game, figure: Figure, foe: Figure) -> bool:
    """A club's rules may forbid the shot, and there is no duel without one."""
    return not game.rules.house_rules or bool(game.offers(figure, free=True, only=Kind.SHOOT, targets=[foe]))


def _fit(game: Game, figure: Figure) -> bool:
    unbroken = figure.human and figure.standing and BROKEN not in figure.conditions
    return unbroken and bool(guns(game.rules, figure))


def _open_to_challenge(game: Game, challenger: Figure) -> list[Figure]:
    return [
        foe
        for foe in game.enemies(challenger)
        if _CALLED_OUT not in foe.used and _fit(game, foe) and not game.concealed(challenger, foe.side)
    ]


def _in_earshot(game: Game, where: Situation) -> bool:
    return where.sight is Sight.CLEAR and where.range <= game.options(Options).within


def _call_out(game: Game, offer: Offer) -> None:
    challenger, made = offer.figure, game.part(Street).challenges
    foes = [offer.value, *_others(game, challenger, offer.value)]
    made[challenger.side] = made.get(challenger.side, 0) + 1
    game.say("{who} calls out {foes}.", challenger, rule=RULE, foes=listing(foe.name for foe in foes))
    for foe in foes:
        foe.used.append(_CALLED_OUT)
    if accepted := [foe for foe in foes if _accepts(game, foe, challenger)]:
        fight(game, challenger, accepted)


def _others(game: Game, challenger: Figure, first: Figure) -> Iterator[Figure]:
    """At a real table, only one who is named is measured."""

    def near(foe: Figure) -> bool:
        return _in_earshot(game, game.situation(challenger, foe))

    left = [foe for foe in _open_to_challenge(game, challenger) if foe is not first]
    left = [foe for foe in left if not game.space.mapped or near(foe)]
    while left:
        options = [Option("decline", "Nobody else"), *(Option(ALSO, f"{f} too", challenger, f) for f in left)]
        foe = game.choose(challenger.side, f"Does {challenger} call out anyone else?", options).value
        if foe is None:
            return
        left.remove(foe)
        if near(foe):
            yield foe
        else:
            game.say("{name} is too far off or out of sight, and cannot be called out.", foe)


def _accepts(game: Game, figure: Figure, challenger: Figure) -> bool:
    game.hooks.each(hookspecs.challenged, game, figure, challenger)
    if not (_fit(game, figure) and _fit(game, challenger)):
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
    refused = game.part(Street).refused.setdefault(challenger.name, [])
    if figure.name not in refused:
        refused.append(figure.name)
    game.emit(ChallengeRefused(figure, challenger, rule=RULE))
    game.hooks.each(hookspecs.challenge_refused, game, figure, challenger)
    return False
