"""The facts of a campaign. Their docstrings are the help that `sixgun list facts` shows."""

from collections import Counter

from sixgun.core import KNOCKED_OUT, Figure, Game, Moment

from ..grammar.known_names import Function
from .books import Books


def _winners(game: Game) -> tuple[tuple[str, ...], ...]:
    """Return the winners of each of the campaign's fights so far."""
    so_far = game.rules.scenario and game.rules.scenario.so_far
    return so_far.winners if so_far else ()


def won_last(game: Game, figure: Figure) -> bool:
    """Of a figure: whether its side won the campaign's last fight."""
    return any(figure.side in won for won in _winners(game)[-1:])


def lost_last(game: Game, figure: Figure) -> bool:
    """Of a figure: whether the campaign's last fight had a winner, and its side was not one."""
    return any(won and figure.side not in won for won in _winners(game)[-1:])


def wins(game: Game, figure: Figure) -> int:
    """Of a figure: how many of the campaign's fights its side has won."""
    return sum(figure.side in won for won in _winners(game))


def outnumbered(moment: Moment, figure: Figure) -> int:
    """Of a figure: how many more figures its largest enemy brought. Between fights, the fit are counted."""
    game, books = moment.game, Books.at(moment)
    if books:
        sizes = Counter(career.side for career in books.careers if career.fit)
    else:
        sizes = Counter(each.side for each in game.figures.values() if each.counts)
    enemies = [sizes[name] for name, side in game.sides.items() if game.sides[figure.side].opposes(side)]
    return max(0, max(enemies, default=0) - sizes[figure.side])


def killed(moment: Moment, figure: Figure) -> bool:
    """Of a figure that has `fallen`: whether it was killed, and not only wounded."""
    books = Books.at(moment)
    return bool(books and figure.name in books.pending and books.pending[figure.name].dead)


def knocked_out(moment: Moment, figure: Figure) -> bool:
    """Of a figure that has `fallen`: whether it was only knocked out, with no serious wound."""
    books = Books.at(moment)
    deeds = books.pending.get(figure.name) if books else None
    return bool(deeds and KNOCKED_OUT in figure.conditions and not (deeds.dead or deeds.serious_wounds))


OF_THE_FALLEN: tuple[Function, ...] = (killed, knocked_out)
ALL: tuple[Function, ...] = (won_last, lost_last, wins, outnumbered, *OF_THE_FALLEN)
"""Every fact of this module, for the manifest."""
