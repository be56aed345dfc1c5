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

from .cover import hiding_places, reveal
from .markers import mark_direction, mark_position
from .state import FANNING, Hideouts, Options, Result, hidden_enemies, in_the_dark, is_hidden, with_allies

WHEN, MODIFIERS, TABLE, SEARCHING = "HI-2", "HI-3", "HI-4", "HI-6"
SEARCH = "search"
PROMISING = "cover-in-reach"
"""The tag of a Search that has somewhere to look."""


def blazes(attack: Attack) -> bool:
    return "blazing" in attack.tags or FANNING in attack.tags


@hookimpl
def adjust_attack(game: Game, attack: Attack) -> None:
    if attack.kind is Kind.SHOOT and is_hidden(game, attack.attacker):
        firing, name = game.part(Hideouts).firing, attack.attacker.name
        firing[name] = firing.get(name, False) or blazes(attack)


@on(Acted)
def acting_risks_being_seen(game: Game, event: Acted) -> None:
    figure, offer = event.figure, event.offer
    if not is_hidden(game, figure) or not figure.present:
        return
    if offer.name == PASS:
        game.say("Nothing stirs.", seen_by=in_the_dark(game, figure))
        return
    blazed = game.part(Hideouts).firing.pop(figure.name, None)
    fired = blazed is not None or "fires" in offer.tags
    wiser: list[str] = []
    for side in game.sides:
        roll = _best_roll(game, side, figure, bool(blazed)) if is_hidden(game, figure) else None
        if roll and _spot(game, roll, figure, fired, WHEN) is not Result.NOTHING:
            wiser += with_allies(game, side)
    if puzzled := tuple(side for side in in_the_dark(game, figure) if side not in wiser):
        words = "Nobody saw where that came from." if fired else "Something stirs, but nobody can tell where."
        game.say(words, seen_by=puzzled)


def _best_roll(game: Game, side: str, figure: Figure, blazed: bool) -> Roll | None:
    """That of the side's best spotter. On a map, to ask which that is would tell the side too much."""
    if not game.sides[side].opposes(game.sides[figure.side]):
        return None
    spotters = [spotter for spotter in game.actors(side) if spotter.able and not spotter.acted]
    if spotters and not game.space.mapped:
        options = [Option("spotter", spotter.name, spotter) for spotter in spotters]
        chosen = game.choose(None, f"Who is best placed to spot {figure}?", options)
        spotters = [spotters[options.index(chosen)]]
    rolls = [_prepare(game, spotter, figure, blazed) for spotter in spotters]
    return min(rolls, key=lambda roll: roll.steps, default=None)


def _prepare(game: Game, spotter: Figure, figure: Figure, blazed: bool) -> Roll:
    """The steps of a `detect` roll are added to its die, and low is good."""
    options, seen, length = game.options(Options), game.situation(spotter, figure), game.rules.length
    found = []
    for inches, steps in ((options.close_range, options.close), (options.near_range, options.near)):
        if seen.range <= inches:
            found.append(Modifier(f"within {length(inches)}", steps, MODIFIERS, ("range",)))
            break
    if blazed:
        found.append(Modifier("blazing", options.blazing, MODIFIERS, ("blazing",)))
    if seen.sight is not Sight.CLEAR:
        found.append(Modifier("no line of sight", options.out_of_sight, MODIFIERS, ("sight",)))
    return game.prepare("detect", spotter, *found, about=figure)


def _spot(game: Game, roll: Roll, figure: Figure, fired: bool, rule: str) -> Result:
    options, spotter = game.options(Options), roll.figure
    column = options.fired if fired else options.did_not_fire

    def read(faces: tuple[int, ...]) -> Result:
        return column[max(1, min(6, faces[0] + roll.steps)) - 1]

    caption = f"{spotter} looks for {figure} with"
    faces = game.throw(roll, 1, rule=rule, passes=lambda faces: read(faces) is Result.FOUND, caption=caption)
    result = Result.NOTHING if roll.skipped else read(faces)
    if result is Result.FOUND:
        finder = "Somebody" if is_hidden(game, spotter) else spotter
        reveal(game, figure, "{finder} spots {name}{where}!", TABLE, finder=finder)
        return result
    game.say(_VERDICTS[result], figure, tone=Tone.VERDICT, spotter=spotter)
    if result is Result.POSITION:
        mark_position(game, spotter.side, figure)
    elif result is Result.DIRECTION:
        mark_direction(game, spotter, figure)
    return result


_VERDICTS = {
    Result.POSITION: "{name} stays hidden, but the place is marked.",
    Result.DIRECTION: "{name} stays hidden, but {spotter} knows which way to look.",
    Result.NOTHING: "{name} stays hidden.",
}


@hookimpl
def offers(game: Game, turn: Turn) -> list[Offer] | None:
    figure = turn.figure
    if not turn.wants(Kind.OTHER) or not hidden_enemies(game, figure):
        return None
    options = game.options(Options)
    promising = not game.space.mapped or hiding_places(game, figure, options.search_range)
    label = f"Search for hidden enemies within {game.rules.length(options.search_range)}"
    tags = (PROMISING,) if promising else ()
    return [Offer(SEARCH, label, figure=figure, perform=_search, rule=SEARCHING, tags=tags)]


def _search(game: Game, offer: Offer) -> None:
    searcher = offer.figure
    searches = game.part(Hideouts).searches.setdefault(searcher.side, {})
    searches[searcher.name] = searches.get(searcher.name, 0) + 1
    game.say("{who} searches.", searcher, rule=SEARCHING)
    lurking = hidden_enemies(game, searcher)
    near = game.space.within(searcher, game.options(Options).search_range, lurking)
    results = []
    for figure in lurking:
        if figure in near:
            results.append(_spot(game, _prepare(game, searcher, figure, False), figure, False, SEARCHING))
        elif game.space.mapped:  # or the number of dice would tell who is in range
            game.dice("detect, out of range", 1, figure=searcher, about=figure)
    if all(result is Result.NOTHING for result in results):
        game.say("{who} finds nothing.", searcher, tone=Tone.SEQUEL)
