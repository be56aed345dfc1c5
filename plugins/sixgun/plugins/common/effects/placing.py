"""Effects that put a figure somewhere, at once or turn by turn."""

from collections.abc import Iterator, Mapping

from attrs import evolve, frozen

from sixgun.core import (
    DEAD,
    ESCAPED,
    FLED,
    SURRENDERED,
    WAITING,
    Effect,
    Figure,
    InputError,
    Marker,
    Moment,
    Point,
    Vocabulary,
    listing,
    normalise,
    structure,
)

from ..state import CommonState, Errand
from .states import lift, read_conditions
from .values import (
    Named,
    Names,
    Spot,
    because,
    called,
    find_figure,
    find_place,
    read_named,
    read_spot,
    report,
    require_present,
)

_NOWHERE = ("nowhere", "nobody")
"""The values of `send` and `follow` that end a figure's errand."""


@frozen
class Revival(Spot):
    """The value of a `revive` effect: where the figure stands, and the conditions that it loses."""

    clear: Names = (DEAD, FLED, SURRENDERED, ESCAPED)


def _destination(moment: Moment, figure: Figure, spot: Spot) -> Figure | Marker | Point:
    """Return the place that `spot` means for a figure, or raise `InputError`."""
    if spot.at:
        return find_place(moment, spot.at)
    if moment.game.space.mapped and not figure.at:
        raise InputError(f"say where {figure} is to stand")
    return figure


def _set_down(moment: Moment, figure: Figure, near: Figure | Marker | Point, facing: float | None) -> bool:
    """Put a figure, and any that it carries, as near to a place as there is room. Return whether there is."""
    game = moment.game
    if not game.space.set_down(figure, near):
        if moment.ruled:
            raise InputError(f"there is no room for {figure} there")
        moment.say("But there is no room for {name}.", figure)
        return False
    if facing is not None:
        game.space.face(figure, facing % 360)
    for other in game.present():
        if other.carried_by == figure.name:
            other.at = figure.at
    return True


def _require_free_to_go(moment: Moment, figure: Figure) -> None:
    require_present(figure)
    if figure.carried_by in moment.game.figures:
        raise InputError(f"{figure} goes wherever {figure.carried_by} does")


def _read_place(value: object, words: Vocabulary) -> Spot:
    if (spot := read_spot(value, words)) == Spot():
        raise InputError("say where: a zone, a figure, or a point such as [12, 6]")
    return spot


@Effect(lambda spot: f"is put {spot}", _read_place)
def place(moment: Moment, figure: Figure, value: Spot) -> Iterator[None]:
    """Put the figure at once in a zone, by a figure or at a point; or give `{ at, facing }`."""
    _require_free_to_go(moment, figure)
    near = _destination(moment, figure, value)
    if near is figure and value.facing is None and not moment.ruled:
        raise InputError(f"{figure} is there already")
    yield
    if _set_down(moment, figure, near, value.facing):
        _report_place(moment, "{who} turns." if near is figure else "{who} is put by {place}.", figure, near)


def _report_place(moment: Moment, template: str, figure: Figure, near: Figure | Marker | Point) -> None:
    """Narrate a sentence with a `{place}`. A figure is passed as such, so that a concealed one stays so."""
    report(moment, template, figure, place=near if isinstance(near, Figure) else called(near))


@Effect(lambda spot: f"arrives {spot}".strip(), read_spot)
def arrive(moment: Moment, figure: Figure, value: Spot) -> Iterator[None]:
    """Bring on a figure that has `reserve = true`: where `place` would, or if `true` near its `at`."""
    game = moment.game
    if WAITING not in figure.conditions:
        raise InputError(f"{figure} is in the game already")
    if not (
        moment.ruled or any(normalise(k) == "reserve" and structure(bool, v) for k, v in figure.keys.items())
    ):
        raise InputError(f"{figure} is no reserve")
    known = map(normalise, (*game.state.markers, *game.figures))
    if isinstance(value.at, Named) and not value.role and normalise(value.at.text) not in known:
        value = evolve(value, at=None)  # a variant's rule may name a zone that this scenario lacks
    near = _destination(moment, figure, value)
    yield
    if _set_down(moment, figure, near, value.facing):
        figure.counts = figure.counts or (moment.ruled and figure.actor)
        where = "" if game.space.mapped else " where the scenario says"
        if isinstance(near, Marker) or (near is not figure and where):
            where = f" by {called(near)}"
        game.clear(figure, WAITING, because=because(moment), words="" if moment.ruled else f"arrives{where}")


def _read_revival(value: object, words: Vocabulary) -> Revival:
    if not (isinstance(value, Mapping) and "clear" in value):
        return Revival((spot := read_spot(value, words)).at, spot.facing)
    spot = read_spot({key: each for key, each in value.items() if key != "clear"}, words)
    return Revival(spot.at, spot.facing, read_conditions(value["clear"], words))


@Effect(lambda spot: f"comes back into the game {spot}".strip(), _read_revival)
def revive(moment: Moment, figure: Figure, value: Revival) -> Iterator[None]:
    """Bring back a figure that is dead or has left: where `place` would, or if `true` where it was."""
    if figure.present or not any(condition in figure.conditions for condition in value.clear):
        raise InputError(f"{figure} is not {listing(value.clear, 'or')}")
    near = _destination(moment, figure, value)
    yield
    if _set_down(moment, figure, near, value.facing):
        lift(moment, figure, value.clear)


def _read_send(value: object, words: Vocabulary) -> Spot:
    if str(value).lower() in _NOWHERE:
        return Spot()
    if isinstance(value, Mapping):
        raise InputError("give a zone, a figure, or a point such as [12, 6]")
    return _read_place(value, words)


def _send_phrase(spot: Spot) -> str:
    goal = called(spot.at) if isinstance(spot.at, tuple) else spot.at
    return f"spends its turns walking to {goal}" if goal else "goes its own way"


@Effect(_send_phrase, _read_send)
def send(moment: Moment, figure: Figure, value: Spot) -> Iterator[None]:
    """Have the figure spend its turns walking to a zone, a figure or a point. `nowhere` calls it off."""
    if not value.at:
        yield from _dismiss(moment, figure)
        return
    goal = find_place(moment, value.at)
    errand = Errand(at=goal) if isinstance(goal, tuple) else Errand(goal.name)
    yield from _assign(moment, figure, errand, goal)


def _read_follow(value: object, words: Vocabulary) -> Named | None:
    return None if str(value).lower() in _NOWHERE else read_named("figure", value, words)


@Effect(lambda leader: f"follows {leader or 'nobody'}", _read_follow)
def follow(moment: Moment, figure: Figure, value: Named | None) -> Iterator[None]:
    """Have the figure keep up with another, until that one is down or gone. `nobody` calls it off."""
    if not value:
        yield from _dismiss(moment, figure)
        return
    if not (leader := find_figure(moment, value)).awake:
        raise InputError(f"{leader} can lead nobody")
    yield from _assign(moment, figure, Errand(leader.name, follows=True), leader)


def _assign(moment: Moment, figure: Figure, errand: Errand, goal: Figure | Marker | Point) -> Iterator[None]:
    errands = moment.game.part(CommonState).errands
    _require_free_to_go(moment, figure)
    if goal is figure or errands.get(figure.name) == errand:
        raise InputError(f"{figure} is {'there' if goal is figure else 'on the way'} already")
    yield
    seen = [figure, goal] if isinstance(goal, Figure) else [figure]
    errands[figure.name] = evolve(errand, known_to=moment.game.onlookers(seen))
    _report_place(
        moment, "{who} follows {place}." if errand.follows else "{who} sets out for {place}.", figure, goal
    )


def _dismiss(moment: Moment, figure: Figure) -> Iterator[None]:
    errands = moment.game.part(CommonState).errands
    if figure.name not in errands:
        raise InputError(f"{figure} is not sent anywhere, and follows nobody")
    yield
    del errands[figure.name]
    report(moment, "{who} goes {his} own way.", figure)


ALL = (place, arrive, revive, send, follow)
