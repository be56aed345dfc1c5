"""The effects of hatred and fear on rolls, on the choice of target, and on challenges to a duel."""

from collections.abc import Sequence

from sixgun.core import Figure, Game, Kind, Offer, Roll, Sight, Turn, hookimpl

from .state import FEARLESS_TRAIT, Feeling, Grudges, Options, fears, feeling_toward, hates

HATRED_RULE, FEAR_RULE, LOATHING_AND_DREAD_RULE = "GR-2", "GR-3", "GR-4"


@hookimpl
def adjust_roll(game: Game, roll: Roll) -> None:
    attack, options = roll.attack, game.options(Options)
    if attack is None or roll.name not in options.rolls:
        return
    foe = attack.target if roll.figure is attack.attacker else attack.attacker
    match feeling_toward(game, roll.figure, foe):
        case Feeling.HATES:
            roll.add("hatred", options.hatred, HATRED_RULE)
        case Feeling.FEARS:
            roll.add("fear", options.fear, FEAR_RULE)
        case Feeling.LOATHES:
            roll.add("loathing", options.loathing, LOATHING_AND_DREAD_RULE)
        case Feeling.DREADS:
            roll.add("dread", options.dread, LOATHING_AND_DREAD_RULE)


@hookimpl(trylast=True)
def adjust_offer(game: Game, turn: Turn, offer: Offer) -> None:
    """Forbid a shot at any other target while the figure has a shot at an enemy that it hates."""
    figure, attack = offer.figure, offer.attack
    if offer.forbidden or not attack or attack.kind is not Kind.SHOOT:
        return
    if figure.name in game.part(Grudges).held and not hates(game, figure, attack.target):
        choice = game.enemies(figure) if turn.among is None else turn.among
        hated = [foe for foe in choice if hates(game, figure, foe)]
        if hated and _can_shoot_hated_enemy(game, turn, hated):
            offer.forbidden = HATRED_RULE


def _can_shoot_hated_enemy(game: Game, turn: Turn, hated: Sequence[Figure]) -> bool:
    """Return whether the figure has a clear shot at a hated enemy that no other rule forbids."""
    figure = turn.figure
    offered = game.offers(figure, free=turn.free, only=Kind.SHOOT, targets=hated)
    places = [offer.attack.situation for offer in offered if offer.attack]
    return any(where.sight is Sight.CLEAR and (where.ahead or not figure.moved) for where in places)


@hookimpl
def must_accept(game: Game, figure: Figure, challenger: Figure) -> str | None:
    return HATRED_RULE if hates(game, figure, challenger) else None


@hookimpl
def challenged(game: Game, figure: Figure, challenger: Figure) -> None:
    daunted = game.part(Grudges).daunted
    daunted.pop(figure.name, None)
    if fears(game, figure, challenger):
        daunted[figure.name] = challenger.name
        game.say("{who} goes pale.", figure, rule=FEAR_RULE)
        game.test_morale(figure, f"it is {challenger} who calls")


@hookimpl
def duel_ended(game: Game, challenger: Figure, accepted: Sequence[Figure]) -> None:
    """Give the Fearless trait to each figure that duelled with an enemy it feared, and is not down."""
    grudges = game.part(Grudges)
    for figure in accepted:
        if grudges.daunted.pop(figure.name, None) == challenger.name and not figure.down:
            figure.traits.append(FEARLESS_TRAIT)
            grudges.steeled.append(figure.name)
            held = grudges.held[figure.name]
            grudges.held[figure.name] = {foe: grudge for foe, grudge in held.items() if grudge.feeling.hatred}
            game.say(
                "{name} has faced {foe} and lived, and is Fearless.", figure, rule=FEAR_RULE, foe=challenger
            )
