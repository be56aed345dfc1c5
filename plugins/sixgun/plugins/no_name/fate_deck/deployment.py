"""Deployment by cards: each figure is placed on the table when its card comes up."""

import math

from sixgun.core import WAITING, Figure, Game, Option, Point, Where

from .cards import Cards
from .facing import choose_facing
from .numbers import Options

RULE = "NN-6"
# The name of the option that places a figure.
PLACE = "deploy"

_MOST_SUGGESTED_POINTS = 20


def start_deployment(game: Game) -> None:
    """Take every figure that has turns off the table until its card comes up, unless it is carried."""
    cards = game.part(Cards)
    cards.deploying = True
    for figure in (each for each in game.actors() if not each.carried_by):
        cards.unplaced.append(figure.name)
        game.impose(figure, WAITING, because=RULE)
        figure.at, figure.height = None, 0.0


def update_unplaced_figures(game: Game) -> list[str]:
    """Return the figures still to be placed, dropping any that another rule has placed or removed."""
    cards = game.part(Cards)
    figures = [game.figures[name] for name in cards.unplaced]
    cards.unplaced = [figure.name for figure in figures if not (figure.present or figure.gone)]
    return cards.unplaced


def place_figure(game: Game, figure: Figure) -> None:
    """Put a figure on the map, or tell the person at a real table where the figure may stand."""
    if game.space.mapped:
        _place_on_the_map(game, figure)
        return
    _mark_as_placed(game, figure)
    words = "{who} takes {his} place, at least {far:length} from every enemy"
    if any(friend.present for friend in game.friends(figure)):
        words += ", and nearer to a friend than to any of them"
    game.say(words + ".", figure, rule=RULE, far=game.options(Options).deploy_distance)


def _place_on_the_map(game: Game, figure: Figure) -> None:
    space = game.space
    sites = space.sites(figure)
    if not sites:
        game.say("{who} finds no room on the table.", figure, rule=RULE)
        return
    figure.at = point = _choose_point(game, figure, sites)
    if not space.fits(figure, point):  # a concealed figure stands there
        space.set_down(figure, point)
    _mark_as_placed(game, figure)
    if enemies := space.within(figure, math.inf, game.enemies(figure)):
        words = "{who} takes {his} place, {far:length} from {enemy}."
        game.say(words, figure, rule=RULE, far=space.distance(figure, enemies[0]), enemy=enemies[0])
    else:
        game.say("{who} takes {his} place.", figure, rule=RULE)
    space.face(figure, max(sites, key=lambda site: space.distance(point, site)))  # across the table
    choose_facing(game, figure, RULE)


def _mark_as_placed(game: Game, figure: Figure) -> None:
    game.part(Cards).unplaced.remove(figure.name)
    game.clear(figure, WAITING, because=RULE)


def _choose_point(game: Game, figure: Figure, sites: list[Point]) -> Point:
    """Have the side choose a legal starting point. If none is legal, take the farthest from enemies."""
    least = game.options(Options).deploy_distance
    enemies = game.enemies(figure)
    friends = [friend for friend in game.friends(figure) if friend.present]

    def nearest(point: Point, figures: list[Figure]) -> float:
        return min((game.space.distance(point, other) for other in figures), default=math.inf)

    def allows(point: Point) -> bool:
        point = _round_point(point)
        enemy = nearest(point, enemies)
        with_friends = not friends or nearest(point, friends) < enemy
        return enemy >= least and with_friends and game.space.fits(figure, point, expected=True)

    legal = [site for site in sites if allows(site)]
    if not legal:
        return max(sites, key=lambda site: nearest(site, enemies))
    count = min(len(legal), _MOST_SUGGESTED_POINTS)
    points = [legal[(2 * index + 1) * len(legal) // (2 * count)] for index in range(count)]
    option = Option(PLACE, f"Place {figure}", figure, where=Where("place", points=points, allows=allows))
    return _round_point(game.choose(figure.side, f"Where does {figure} start?", [option]).point or points[0])


def _round_point(point: Point) -> Point:
    return round(point[0], 2), round(point[1], 2)
