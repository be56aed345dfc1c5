"""The roll to detect a hidden figure: when it acts, and when an enemy searches."""

from sixgun.core import (
    PASS,
    Acted,
    Attack,
    Figure,
    Game,
    Kind,
    Modifier,
    Offer,
    Option,
    Roll,
    Sight,
    Tone,
    Turn,
    hookimpl,
    on,
)

from .concealment import hiding_places, reveal
from .markers import mark_direction, mark_position
from .state import (
    FANNING_TAG,
    HidingState,
    Options,
    SpottingResult,
    hidden_enemies,
    is_hidden,
    side_and_allies,
    unaware_sides,
)
from .unaware import Unseen

SPOTTING_RULE, MODIFIERS_RULE, RESULTS_RULE, SEARCH_RULE = "HI-2", "HI-3", "HI-4", "HI-6"
SEARCH_OFFER = "search"
COVER_IN_REACH_TAG = "cover-in-reach"
"""The tag of an offer to Search when there is a hiding place within range."""


def is_noisy(attack: Attack) -> bool:
    """Return whether an attack is noisy enough to make a hidden attacker easier to spot."""
    return "blazing" in attack.tags or FANNING_TAG in attack.tags


@hookimpl
def adjust_attack(game: Game, attack: Attack) -> None:
    if attack.kind is Kind.SHOOT and is_hidden(game, attack.attacker):
        firing, name = game.part(HidingState).firing, attack.attacker.name
        firing[name] = firing.get(name, False) or is_noisy(attack)


@on(Acted)
def roll_to_spot_after_action(game: Game, event: Acted) -> None:
    figure, offer = event.figure, event.offer
    if not is_hidden(game, figure) or not figure.present:
        return
    if offer.name == PASS:
        game.emit(Unseen(figure, "Nothing stirs."))
        return
    noisy = game.part(HidingState).firing.pop(figure.name, None)
    fired = noisy is not None or "fires" in offer.tags
    informed: list[str] = []
    for side in game.sides:
        roll = _best_detect_roll(game, side, figure, bool(noisy)) if is_hidden(game, figure) else None
        if roll and _roll_to_spot(game, roll, figure, fired, SPOTTING_RULE) is not SpottingResult.NOTHING:
            informed += side_and_allies(game, side)
    if uninformed := tuple(side for side in unaware_sides(game, figure) if side not in informed):
        words = "Nobody saw where that came from." if fired else "Something stirs, but nobody can tell where."
        game.emit(Unseen(figure, words, seen_by=uninformed))


def _best_detect_roll(game: Game, side: str, figure: Figure, noisy: bool) -> Roll | None:
    """Return the `detect` roll of the side's best spotter, or None if the side has no spotter.

    On a map the best spotter is picked for the side, since a choice would hint at where the figure is.
    """
    if not game.sides[side].opposes(game.sides[figure.side]):
        return None
    spotters = [spotter for spotter in game.actors(side) if spotter.able and not spotter.acted]
    if spotters and not game.space.mapped:
        options = [Option("spotter", spotter.name, spotter) for spotter in spotters]
        chosen = game.choose(None, f"Who is best placed to spot {figure}?", options)
        spotters = [spotters[options.index(chosen)]]
    rolls = [_prepare_detect_roll(game, spotter, figure, noisy) for spotter in spotters]
    return min(rolls, key=lambda roll: roll.steps, default=None)


def _prepare_detect_roll(game: Game, spotter: Figure, figure: Figure, noisy: bool) -> Roll:
    """Gather the modifiers of a `detect` roll. They are added to the die, and a low total spots."""
    options, seen, length = game.options(Options), game.situation(spotter, figure), game.rules.length
    found = []
    for inches, steps in ((options.close_range, options.close), (options.near_range, options.near)):
        if seen.range <= inches:
            found.append(Modifier(f"within {length(inches)}", steps, MODIFIERS_RULE, ("range",)))
            break
    if noisy:
        found.append(Modifier("blazing", options.blazing, MODIFIERS_RULE, ("blazing",)))
    if seen.sight is not Sight.CLEAR:
        found.append(Modifier("no line of sight", options.out_of_sight, MODIFIERS_RULE, ("sight",)))
    return game.prepare("detect", spotter, *found, about=figure)


def _roll_to_spot(game: Game, roll: Roll, figure: Figure, fired: bool, rule: str) -> SpottingResult:
    """Throw a `detect` roll, reveal the figure or lay a marker accordingly, and return the result."""
    options, spotter = game.options(Options), roll.figure
    column = options.fired if fired else options.did_not_fire

    def read(faces: tuple[int, ...]) -> SpottingResult:
        return column[max(1, min(6, faces[0] + roll.steps)) - 1]

    caption = f"{spotter} looks for {figure} with"
    faces = game.throw(
        roll, 1, rule=rule, passes=lambda faces: read(faces) is SpottingResult.FOUND, caption=caption
    )
    result = SpottingResult.NOTHING if roll.skipped else read(faces)
    if result is SpottingResult.FOUND:
        finder = "Somebody" if is_hidden(game, spotter) else spotter
        reveal(game, figure, "{finder} spots {name}{where}!", RESULTS_RULE, finder=finder)
        return result
    game.say(_STAYS_HIDDEN_NARRATION[result], figure, tone=Tone.VERDICT, spotter=spotter)
    if result is SpottingResult.POSITION:
        mark_position(game, spotter.side, figure)
    elif result is SpottingResult.DIRECTION:
        mark_direction(game, spotter, figure)
    return result


_STAYS_HIDDEN_NARRATION = {
    SpottingResult.POSITION: "{name} stays hidden, but the place is marked.",
    SpottingResult.DIRECTION: "{name} stays hidden, but {spotter} knows which way to look.",
    SpottingResult.NOTHING: "{name} stays hidden.",
}


@hookimpl
def offers(game: Game, turn: Turn) -> list[Offer] | None:
    figure = turn.figure
    if not turn.wants(Kind.OTHER) or not hidden_enemies(game, figure):
        return None
    options = game.options(Options)
    promising = not game.space.mapped or hiding_places(game, figure, options.search_range)
    label = f"Search for hidden enemies within {game.rules.length(options.search_range)}"
    tags = (COVER_IN_REACH_TAG,) if promising else ()
    return [Offer(SEARCH_OFFER, label, figure=figure, perform=_search, rule=SEARCH_RULE, tags=tags)]


def look_for(game: Game, spotter: Figure, figure: Figure, rule: str = SEARCH_RULE) -> bool:
    """Have `spotter` roll to spot `figure` at any range, as in a Search (HI-3, HI-4), citing `rule`.

    Return whether the figure is found, or a marker is laid for it. If it is not hidden, nothing is rolled and
    the answer is False. To change the odds, add to the roll named `detect` in `adjust_roll`; low is good.
    """
    if not is_hidden(game, figure):
        return False
    roll = _prepare_detect_roll(game, spotter, figure, False)
    return _roll_to_spot(game, roll, figure, False, rule) is not SpottingResult.NOTHING


def _search(game: Game, offer: Offer) -> None:
    searcher = offer.figure
    searches = game.part(HidingState).searches.setdefault(searcher.side, {})
    searches[searcher.name] = searches.get(searcher.name, 0) + 1
    game.say("{who} searches.", searcher, rule=SEARCH_RULE)
    hidden = hidden_enemies(game, searcher)
    near = game.space.within(searcher, game.options(Options).search_range, hidden)
    learnt = False
    for figure in hidden:
        if figure in near:
            learnt |= look_for(game, searcher, figure)
        elif game.space.mapped:  # roll anyway, so that the dice do not show who is in range
            game.dice("detect, out of range", 1, figure=searcher, about=figure)
    if not learnt:
        game.say("{who} finds nothing.", searcher, tone=Tone.SEQUEL)
