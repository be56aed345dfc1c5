"""The Drunk and Deranged skills: a figure may lose its turn to a random fit, such as firing wildly."""

from collections.abc import Callable

from attrs import evolve

from sixgun.core import (
    BROKEN,
    COMPASS,
    KNOCKED_DOWN,
    Figure,
    Game,
    GunState,
    Kind,
    Offer,
    Route,
    Sight,
    Tone,
    hookimpl,
)

from .numbers import Options

RULE = "SK-2"
UNSTEADY_TAG = "unsteady"
"""The tag of a drunk or deranged figure's offer to shoot or throw."""


def _is_drunk_or_deranged(figure: Figure) -> bool:
    return figure.has("drunk") or figure.has("deranged")


@hookimpl
def adjust_offer(offer: Offer) -> None:
    if offer.kind is Kind.SHOOT and _is_drunk_or_deranged(offer.figure):
        offer.tags += (UNSTEADY_TAG,)


@hookimpl
def each_turn(game: Game, figure: Figure) -> bool | None:
    if not _is_drunk_or_deranged(figure) or not figure.able or BROKEN in figure.conditions:
        return None
    if game.d6("keeping a clear head", figure) > game.options(Options).drunk_on:
        return None
    what = "drink" if figure.has("drunk") else "madness"
    fit = _FIT_BY_D6_FACE.get(game.d6(f"what the {what} does", figure))
    if fit is None:
        game.say("{who} sways, but shakes off the {what}.", figure, rule=RULE, what=what)
        return None
    game.say("The {what} gets the better of {name}.", figure, rule=RULE, what=what)
    game.play_turn(Offer("fit", "Have a fit", figure=figure, perform=fit))
    return True


def _fall(game: Game, offer: Offer) -> None:
    figure = offer.figure
    if figure.has("agile"):
        game.say("{who} reels, but is too agile to fall.", figure, rule="SK-1")
    else:
        game.impose(figure, KNOCKED_DOWN, because=RULE, words="falls over")


def _fire_at_an_enemy(game: Game, offer: Offer) -> None:
    figure = offer.figure
    if _stagger(game, figure):
        enemies = game.enemies(figure)
        if not game.space.mapped:
            enemies = _ask_for_one_figure(
                game, f"Which enemy in sight is nearest, to the front of {figure}?", enemies
            )
        _take_shot_if_any(game, figure, next(iter(_shots_by_target(game, figure, enemies).values()), None))


def _fire_at_anyone(game: Game, offer: Offer) -> None:
    figure = offer.figure
    if _stagger(game, figure):
        others = [f for f in game.present() if f is not figure and not game.concealed(f, figure.side)]
        if game.space.mapped:
            shots = _shots_by_target(game, figure, others)
            shot = shots[game.pick(f"whom {figure} fires at", list(shots))] if shots else None
        else:
            shot = next(
                iter(
                    _shots_by_target(
                        game, figure, _random_target_at_real_table(game, figure, others)
                    ).values()
                ),
                None,
            )
        _take_shot_if_any(game, figure, shot)


def _ask_for_one_figure(game: Game, prompt: str, among: list[Figure]) -> list[Figure]:
    """Ask a real table to name one of the figures. Return a list of that figure, or an empty list."""
    named = game.ask_table(prompt, ["Nobody", *among])
    return [named] if isinstance(named, Figure) else []


def _random_target_at_real_table(game: Game, figure: Figure, among: list[Figure]) -> list[Figure]:
    """Ask who is in sight and draw one of them, so that only the drawn figure has to be measured.

    Return a list of that figure, or an empty list if nobody is in sight.
    """
    seen: list[Figure] = []
    while named := _ask_for_one_figure(
        game,
        f"Who {'else ' * bool(seen)}is in sight and range, to the front of {figure}?",
        [other for other in among if other.awake and other not in seen],
    ):
        seen += named
    return [game.figures[game.pick(f"whom {figure} fires at", [f.name for f in seen])]] if seen else []


def _stagger(game: Game, figure: Figure) -> bool:
    """Move the figure ahead, turn it at random, and return whether it can still fire. A rider stays put."""
    if figure.large or figure.carried_by:
        return True
    if "move" not in figure.cannot:
        inches = sum(game.dice("the stagger", game.options(Options).stagger_dice, figure=figure))
        way = "straight ahead, the whole way or until something is in the path"
        route = game.space.run(figure, inches) if game.space.mapped else Route(inches, heading=way)
        for met in route.meets:
            if met.in_path and (met.figure is None or met.figure.present):
                route = evolve(game.space.run(figure, met.along), blocked=True)
                break
        figure.moved = True
        game.move(figure, route, rule=RULE, verb="staggers")
    if figure.able and "turn" not in figure.cannot:
        way = game.pick(f"the way that {figure} faces", COMPASS)
        game.space.face(figure, 45.0 * COMPASS.index(way))
        game.say("{who} lurches round to face {way}.", figure, rule=RULE, tone=Tone.SEQUEL, way=way)
    return figure.able


def _shots_by_target(game: Game, figure: Figure, among: list[Figure]) -> dict[str, Offer]:
    """Return the first shot offered at each figure in clear sight ahead, by name, the nearest first."""
    shots = {}
    seen = game.targets(figure, game.space.targets(figure, among) if game.space.mapped else among)
    for target, where in sorted(seen, key=lambda pair: pair[1].range):
        if where.ahead and where.sight is Sight.CLEAR:
            offered = game.offers(figure, free=True, only=Kind.SHOOT, targets=[target])
            if shot := next((o for o in offered if o.attack and o.attack.target is target), None):
                shots[target.name] = shot
    return shots


def _take_shot_if_any(game: Game, figure: Figure, shot: Offer | None) -> None:
    if shot:
        game.follow_up(f"{figure} fires.", [shot], None)
    else:
        game.say("{who} finds nobody to shoot.", figure, rule=RULE, tone=Tone.SEQUEL)


def _fire_in_the_air(game: Game, offer: Offer) -> None:
    figure = offer.figure
    loaded = [w for w in figure.weapons if w.state is GunState.READY and game.rules.weapons[w.name].firearm]
    if not (loaded and figure.arms):
        game.say("{who} whoops at the sky.", figure, rule=RULE)
        return
    loaded[0].state = GunState.EMPTY
    game.state.first_shot = True
    offer.tags += ("fires",)
    game.say("{who} empties {his} {gun} into the air.", figure, rule=RULE, gun=loaded[0])


def _sing(game: Game, offer: Offer) -> None:
    game.say("{who} stands and sings.", offer.figure, rule=RULE)


_FIT_BY_D6_FACE: dict[int, Callable[[Game, Offer], None]] = {
    1: _fall,
    2: _fire_at_an_enemy,
    3: _fire_at_anyone,
    4: _fire_in_the_air,
    5: _sing,
}
"""What the figure does for each face of a d6. On a 6 it keeps its turn."""
