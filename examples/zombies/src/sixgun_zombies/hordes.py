"""Makes figures zombies, and picks each horde's leader.

Only the leader is an `actor`, so any activation provider gives the whole horde one turn.
"""

from sixgun.core import Figure, Game, Imposed, InputError, RoundEnded, Tone, Weapon, hookimpl, on

from .numbers import Keys

RULE = "zombie-horde"
TEETH = "teeth"


def is_zombie(game: Game, figure: Figure) -> bool:
    return game.keys(Keys, figure).horde is not None


def horde_of(game: Game, zombie: Figure) -> list[Figure]:
    """Return every member of a zombie's horde, including the fallen."""
    name = game.keys(Keys, zombie).horde
    return [f for f in game.figures.values() if f.side == zombie.side and game.keys(Keys, f).horde == name]


@hookimpl
def adjust_figure(game: Game, figure: Figure) -> None:
    if not is_zombie(game, figure):
        return
    if figure.weapons:
        raise InputError("a zombie has only its teeth", place="weapons")
    figure.human, figure.weapons = False, [Weapon(TEETH)]
    figure.tags.append("no-morale")
    figure.actor = figure is horde_of(game, figure)[0]


@on(Imposed)
def replace_fallen_leader(game: Game, event: Imposed) -> None:
    """Give a horde a new leader when the leader is disabled before its turn.

    If the horde has had its turn, `regroup` does this at the round's end, so that the horde gets no second
    turn.
    """
    if is_zombie(game, event.figure) and event.figure.actor and not event.figure.acted:
        _choose_a_leader(game, event.figure)


@on(RoundEnded)
def regroup(game: Game, event: RoundEnded) -> None:
    for leader in [figure for figure in game.figures.values() if figure.actor and is_zombie(game, figure)]:
        _choose_a_leader(game, leader)


def _choose_a_leader(game: Game, leader: Figure) -> None:
    successor = max(
        horde_of(game, leader), key=lambda zombie: (zombie.able, zombie.present, zombie is leader)
    )
    if successor is not leader:
        leader.actor, successor.actor = False, True
        game.say("{name} leads the horde now.", successor, rule=RULE, tone=Tone.DETAIL)
