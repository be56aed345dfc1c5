"""Concealing hidden figures, and revealing them without a roll: by harm, by contact or in the open."""

from sixgun.core import (
    WAITING,
    Acted,
    Cleared,
    Cover,
    Downed,
    Figure,
    Game,
    GameStarted,
    Harm,
    InputError,
    Kind,
    Moved,
    Severity,
    Sight,
    Terrain,
    Tone,
    hookimpl,
    on,
)

from .markers import remove_markers
from .state import HidingState, Keys, Options, hidden_enemies, is_hidden

START_RULE, FOUND_RULE = "HI-1", "HI-5"

_CONTACT_GAP_INCHES = 0.2  # the widest gap between two bases that still counts as contact
_SEEN_IN_OPEN_NARRATION = "{name} is seen, out in the open."


@hookimpl
def conceals(game: Game, figure: Figure, side: str) -> bool | None:
    return (is_hidden(game, figure) and side not in game.sides[figure.side].allies) or None


def hiding_places(game: Game, figure: Figure, inches: float) -> list[Terrain]:
    """Return the terrain within `inches` of a figure that gives cover or is listed in `also_hides`."""
    also = game.options(Options).also_hides
    near = game.space.terrain(figure, inches)
    return [piece for piece in near if piece.cover is not Cover.NONE or any(map(piece.kind.is_a, also))]


def _is_in_the_open(game: Game, figure: Figure) -> bool:
    return not hiding_places(game, figure, game.options(Options).cover_within)


def _is_on_horseback(figure: Figure) -> bool:
    return bool(figure.carried_by) or (figure.large and figure.human)


def can_hide(game: Game, figure: Figure) -> bool:
    """Return whether `figure` is out of the saddle and by cover (HI-1).

    A real table is not asked: there, the players judge the cover.
    """
    return not (
        _is_on_horseback(figure) or (game.space.mapped and figure.at and _is_in_the_open(game, figure))
    )


@hookimpl
def check_figure(game: Game, figure: Figure) -> None:
    if not game.keys(Keys, figure).hidden or can_hide(game, figure):
        return
    if _is_on_horseback(figure):
        raise InputError("a figure cannot start hidden in the saddle", place="hidden")
    far = game.rules.length(game.options(Options).cover_within)
    cause = f"a figure cannot hide in the open; give it an `at` in or within {far} of cover"
    raise InputError(cause, place="hidden")


@on(GameStarted)
def narrate_hidden_figures(game: Game, event: GameStarted) -> None:
    for figure in game.present():
        if is_hidden(game, figure):
            hide(game, figure)


def hide(game: Game, figure: Figure, rule: str = START_RULE) -> None:
    """Hide `figure` where it is, until it is found, and tell every side so. `rule` is the ID to cite.

    It need not have started hidden. Whether it may hide is for the caller to judge; see `can_hide`.
    """
    state = game.part(HidingState)
    if figure.name in state.found:
        state.found.remove(figure.name)
    if not state.unfound(figure, game.keys(Keys, figure)):
        state.hid.append(figure.name)
    game.say("{name} lies hidden.", figure, rule=rule, tone=Tone.HEADING, public=True)


def reveal(
    game: Game,
    figure: Figure,
    words: str = "{name} is found{where}.",
    rule: str = FOUND_RULE,
    **values: object,
) -> None:
    """Show `figure` to every side, and take up its markers. Nothing happens unless it is hidden.

    `words` and `values` are as for `Game.say`, and `{where}` is the hiding place, such as ` by the barrels`.
    `rule` is the ID to cite.
    """
    if not is_hidden(game, figure):
        return
    _mark_found(game, figure)
    places = hiding_places(game, figure, game.options(Options).cover_within) if game.space.mapped else []
    where = ""
    if places:
        inside = places[0] in hiding_places(game, figure, 0.0)
        where = f" {'on top of' if figure.height else 'in' if inside else 'by'} {places[0].called}"
    game.say(words, figure, rule=rule, public=True, where=where, **values)  # type: ignore[arg-type]


def _mark_found(game: Game, figure: Figure) -> None:
    state = game.part(HidingState)
    state.found.append(figure.name)
    state.firing.pop(figure.name, None)
    if figure.name in state.exposed:
        state.exposed.remove(figure.name)
    remove_markers(game, figure)


@hookimpl(trylast=True)
def adjust_harm(game: Game, harm: Harm) -> None:
    figure = harm.hit.target
    if is_hidden(game, figure) and (harm.severity is not Severity.NONE or harm.conditions):
        reveal(game, figure, "A cry gives {name} away{where}.", FOUND_RULE)


@on(Downed)
def reveal_when_downed(game: Game, event: Downed) -> None:
    if game.part(HidingState).unfound(event.figure, game.keys(Keys, event.figure)):
        _mark_found(game, event.figure)


@on(Moved)
def reveal_after_move(game: Game, event: Moved) -> None:
    _reveal_around(game, event.figure, halted=event.move.gone >= event.move.route.length)


@on(Acted)
def reveal_after_action(game: Game, event: Acted) -> None:
    """Reveal a hidden figure that has mounted. After a move, even a move cut short, check who is seen."""
    figure = event.figure
    if _is_on_horseback(figure) and is_hidden(game, figure):
        reveal(game, figure, "{name} is in plain view.", FOUND_RULE)
    if event.offer.kind is Kind.MOVE and game.space.mapped:
        _reveal_around(game, figure, halted=True)


@on(Cleared)
def reveal_on_arrival(game: Game, event: Cleared) -> None:
    """When a figure arrives on the map, reveal it if it has no cover, and any hidden enemy that it finds."""
    figure = event.figure
    if event.condition == WAITING and game.space.mapped and figure.at:
        if is_hidden(game, figure) and _is_in_the_open(game, figure):
            reveal(game, figure, "{name} has nothing to hide behind.", START_RULE)
        _reveal_around(game, figure, halted=True)


def _reveal_around(game: Game, mover: Figure, halted: bool) -> None:
    """Reveal the mover, or enemies hidden from it, if they touch or are seen in the open.

    Contact counts at any point of a move. Being in the open counts only once the mover has `halted`.
    """
    if not mover.present:
        return
    if not game.space.mapped:
        if halted:
            _reveal_around_at_real_table(game, mover)
        return
    hidden = hidden_enemies(game, mover)
    moves_unseen = is_hidden(game, mover)
    enemies = [f for f in game.present() if f.awake and game.hostile(mover, f)] if moves_unseen else hidden
    for other in _figures_in_contact(game, mover, enemies):
        _reveal_on_contact(game, mover, other)
    if halted:
        if moves_unseen:
            _reveal_if_seen_in_the_open(game, mover, enemies)
        if mover.awake:
            for figure in hidden:
                _reveal_if_seen_in_the_open(game, figure, [mover])


def _reveal_on_contact(game: Game, mover: Figure, other: Figure) -> None:
    for figure, finder in ((other, mover), (mover, other)):
        if is_hidden(game, figure):
            reveal(game, figure, "{finder} is face to face with {name}{where}!", FOUND_RULE, finder=finder)


def _reveal_around_at_real_table(game: Game, mover: Figure) -> None:
    """Ask the players whom the mover touches and where it stands, and reveal figures accordingly.

    The question lists all enemies, hidden or not, so that its answer also serves for a blow after the move.
    """
    exposed = game.part(HidingState).exposed
    enemies = [f for f in game.present() if f.awake and game.hostile(mover, f)]
    while any(is_hidden(game, figure) for figure in (mover, *enemies)):
        if not (touched := game.space.within(mover, 0, enemies)):
            break
        for other in touched:
            _reveal_on_contact(game, mover, other)
            enemies.remove(other)
    if mover.name in exposed:
        exposed.remove(mover.name)
    if is_hidden(game, mover):
        far = game.rules.length(game.options(Options).cover_within)
        places = (f"Within {far} of cover", "In the open, unseen", "In the open, in an enemy's sight")
        place = game.ask_table(f"Where is {mover} now?", places)
        if place == places[1]:
            exposed.append(mover.name)
        elif place == places[2]:
            reveal(game, mover, _SEEN_IN_OPEN_NARRATION, FOUND_RULE)
    for figure in hidden_enemies(game, mover) if mover.awake else ():
        if figure.name in exposed and game.space.clear(mover, figure):
            reveal(game, figure, _SEEN_IN_OPEN_NARRATION, FOUND_RULE)


def _figures_in_contact(game: Game, mover: Figure, others: list[Figure]) -> list[Figure]:
    if not others:
        return []
    space = game.space
    near = space.within(
        mover, mover.radius + max(other.radius for other in others) + _CONTACT_GAP_INCHES, others
    )
    return [other for other in near if space.situation(mover, other).contact]


def _reveal_if_seen_in_the_open(game: Game, figure: Figure, watchers: list[Figure]) -> None:
    exposed = is_hidden(game, figure) and _is_in_the_open(game, figure)
    if exposed and any(game.situation(watcher, figure).sight is Sight.CLEAR for watcher in watchers):
        reveal(game, figure, _SEEN_IN_OPEN_NARRATION, FOUND_RULE)
