"""The explosion at the end of a fuse, and the hits that the explosion inflicts on figures."""

from attrs import frozen

from sixgun.core import (
    DAZED,
    KNOCKED_DOWN,
    KNOCKED_OUT,
    Acted,
    Blast,
    Cleared,
    Figure,
    FuseEnded,
    Game,
    Harm,
    Harmed,
    Hit,
    Marker,
    Severity,
    Terrain,
    Tone,
    hookimpl,
    on,
)

from .buildings import TEMPLATE_TAG, damage_buildings
from .numbers import Options
from .sticks import DynamiteState, lit_stick

RULE = "DY-9"
PRISONER_TAG = "prisoner"
MAIMING_TAG, NO_SAVE_TAG = "maiming", "no-save"
"""The tags of the hit on the arm that held a stick, and of any hit against which there is no save."""

_HIT_NAMES_IN_NARRATION = ("The blast", "Flying debris", "The shock")
_CELL_DIRECTIONS_TRIED = 24


@frozen
class Exploded(Blast):
    """A stick of dynamite has exploded, and its hits have been taken.

    `marker` says where the stick lay, and has left the table. `placed` is true if the stick was set down
    and not thrown. `by` is the figure that last held the stick.
    """

    placed: bool
    by: Figure


@on(FuseEnded)
def explode_when_fuse_ends(game: Game, event: FuseEnded) -> None:
    if event.name in game.part(DynamiteState).lit:
        words = "The fuse of {stick} burns down. BOOM!"
        if game.state.turn_deck is not None:
            words = "The deck turns up BOOM, and {stick} explodes!"
        game.say(words, rule="DY-7", tone=Tone.HEADING, stick=event.name)
        explode(game, game.state.markers[event.name])


def explode(game: Game, stick: Marker, *, holder: Figure | None = None) -> None:
    """Set off a lit `stick` now, whatever is left of its fuse: hit the figures in its blast, damage the
    buildings, and emit `Exploded`. With `holder`, it goes off in that figure's hand (DY-8).

    Buildings come last, so that a wall shelters figures before it falls. Raise `ValueError` if `stick` is not
    a lit stick.
    """
    options, lit = game.options(Options), lit_stick(game, stick)
    del game.part(DynamiteState).lit[stick.name], game.state.markers[stick.name]
    game.state.fuses[:] = [fuse for fuse in game.state.fuses if fuse.name != stick.name]
    game.state.first_shot = True

    def hit(figure: Figure, called: str) -> Hit:
        return Hit(
            figure, "blast", game.figures[lit.by], power=options.power, tags=(TEMPLATE_TAG,), called=called
        )

    hits, counts = [], {}
    if holder:
        game.space.put(stick, holder)
        maiming = hit(holder, "The stick")
        maiming.severity, maiming.location = Severity.SERIOUS, (*holder.arms, f"{holder.hand} arm")[0]
        maiming.tags += (MAIMING_TAG, NO_SAVE_TAG)
        hits, counts = [maiming], {holder: options.hits}
    others = [figure for figure in game.present() if figure is not holder]
    for figure in game.space.within(stick, options.blast_radius, others):
        counts[figure] = _count_and_narrate_hits(game, stick, figure)
    hits += [
        hit(f, _HIT_NAMES_IN_NARRATION[n % len(_HIT_NAMES_IN_NARRATION)])
        for f, count in counts.items()
        for n in range(count)
    ]
    game.inflict(hits)
    if holder and holder.awake:
        game.impose(holder, KNOCKED_DOWN, because="DY-8")
    elif not holder and all(each.stopped for each in hits):
        game.say("Nobody is wounded.")
    damage_buildings(game, stick, lit.placed)
    game.emit(Exploded(stick, lit.placed, game.figures[lit.by], rule=RULE))


def predicted_hits(game: Game, stick: Marker, figure: Figure) -> int:
    """Return how many hits the figure would take from the stick, without narrating. It needs a map."""
    hits, _ = _hits_past_cover(game, stick, figure)
    cornered = _hits_on_prisoner(game, stick, figure)
    return hits if cornered is None else min(hits, cornered)


def _count_and_narrate_hits(game: Game, stick: Marker, figure: Figure) -> int:
    """Return how many hits a figure in the blast takes, and narrate the reason."""
    cornered = _hits_on_prisoner(game, stick, figure)
    if cornered == 0:
        game.say("{name} is safe in the far corner of {his} cell.", figure, rule="DY-12")
        return 0
    hits, cover = _hits_past_cover(game, stick, figure)
    rule, words = RULE, "{name} is caught with nothing to shield {him}: {count}."
    if cornered is not None and cornered < hits:
        hits, rule, words = cornered, "DY-12", "{name} is caught under {his} mattress: {count}."
    elif cover:
        wall = "the wall of " * cover.kind.is_a("building")
        words = "{name} is caught behind " + wall + "{cover}: {count}."
    count = f"{hits} hit{'s' * (hits != 1)}"
    game.say(words, figure, rule=rule, tone=Tone.DICE, cover=cover and cover.called, count=count)
    return hits


def _hits_past_cover(game: Game, stick: Marker, figure: Figure) -> tuple[int, Terrain | None]:
    """Return the hits that get past the best hard cover between stick and figure, and that cover."""
    options = game.options(Options)
    covers = [
        (options.hits_in_building if piece.kind.is_a("building") else options.hits_behind_cover, piece)
        for piece in game.space.terrain_between(stick, figure)
        if piece.cover.hard
    ]
    return min(covers, key=lambda pair: pair[0]) if covers else (options.hits, None)


def _hits_on_prisoner(game: Game, stick: Marker, figure: Figure) -> int | None:
    """Return the hits on a prisoner who keeps as far from the stick as his cell allows.

    The result is None for a figure that is not a prisoner in a cell.
    """
    if PRISONER_TAG not in figure.tags:
        return None
    space, options = game.space, game.options(Options)
    radius = options.blast_radius
    if not space.mapped:
        answers = {"Yes": 0, "No": options.hits_behind_cover, "That is no cell": None}
        prompt = f"Is any part of the cell of {figure} more than {game.rules.length(radius)} from {stick}?"
        return answers[game.ask_table(prompt, answers)]
    if space.going(figure) != "indoors":
        return None
    ways = (360 * step / _CELL_DIRECTIONS_TRIED for step in range(_CELL_DIRECTIONS_TRIED))
    ends = (space.run(figure, 2 * radius, way).points[-1] for way in ways)
    room = any(space.distance(stick, end) > radius and space.terrain(end, 0, "building") for end in ends)
    return 0 if room else options.hits_behind_cover


@hookimpl(trylast=True)
def adjust_harm(harm: Harm) -> None:
    """Make any harm from a blast also knock the figure down and daze it."""
    if harm.hit.kind == "blast" and harm.severity is not Severity.NONE:
        both = [KNOCKED_DOWN, DAZED]
        harm.conditions = both + [condition for condition in harm.conditions if condition not in both]
        harm.because |= dict.fromkeys(both, RULE)


@on(Harmed)
def ruin_the_arm(game: Game, event: Harmed) -> None:
    """Take away the arm that held a stick, if the figure is wounded there and lives."""
    hit = event.harm.hit
    if MAIMING_TAG in hit.tags and hit.location and event.harm.severity.wounds:
        event.figure.cannot[hit.location] = "DY-8"
        words = "{who} will not use {his} {arm} again."
        game.say(words, event.figure, rule="DY-8", tone=Tone.SEQUEL, arm=hit.location)


@on(Harmed)
def note_knocked_down(game: Game, event: Harmed) -> None:
    """Record a figure that a blast has knocked down, so that its next Recover also stands it up."""
    harm, floored = event.harm, game.part(DynamiteState).floored
    if harm.because.get(KNOCKED_DOWN) == RULE and event.figure.name not in floored:
        floored.append(event.figure.name)


@on(Cleared)
def forget_knocked_down(game: Game, event: Cleared) -> None:
    """Stop tracking a figure that gets up, or that comes round and must then get up in the usual way."""
    floored = game.part(DynamiteState).floored
    if event.condition in (KNOCKED_DOWN, KNOCKED_OUT) and event.figure.name in floored:
        floored.remove(event.figure.name)


@on(Acted)
def stand_up_on_recover(game: Game, event: Acted) -> None:
    """Let the Recover that ends a blast's daze also end its knock-down."""
    if event.offer.name == "recover" and event.figure.name in game.part(DynamiteState).floored:
        game.clear(event.figure, KNOCKED_DOWN, because=RULE, words="staggers upright")
