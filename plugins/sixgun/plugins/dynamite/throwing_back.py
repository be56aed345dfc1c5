"""A stick has landed: somebody near may pick it up."""

from attrs import define

from sixgun.core import BROKEN, Figure, Game, Marker, Offer, Option, Tone

from .blast import explode, likely_hits, walled_off
from .numbers import Options
from .scatter import Flight, arrow, bounce, is_bullseye, pips_of, send
from .sticks import FIRES, Lit, Powder, barred, tell_where

RULE = "DY-8"
THROW_BACK = "throw-back"


@define(eq=False, kw_only=True)
class Grab(Offer):
    stick: Marker
    at_stake: list[tuple[Figure, int]]
    """Those whom its side knows to be in the blast if the stick is left, each with the hits to come."""


def land(game: Game, stick: Marker) -> None:
    """Each try uses up a figure that had not acted, so a stick is not thrown to and fro for ever."""
    lit = game.part(Powder).lit
    while stick.name in lit:
        tell_where(game, stick)
        if (grab := _volunteer(game, stick)) is None:
            game.light_fuse(stick.name)
            return
        grab.figure.acted = True
        game.act(grab)


def _volunteer(game: Game, stick: Marker) -> Grab | None:
    ready = [f for f in game.present() if f.human and f.able and not f.acted and BROKEN not in f.conditions]
    reach = game.options(Options).throw_back_within
    if not game.space.mapped:
        grabs = [_grab(game, stick, figure, figure.name) for figure in ready if not barred(game, figure)]
        prompt = f"Who grabs {stick} to throw it back, from within {game.rules.length(reach)}?"
        chosen = game.choose(None, prompt, [Option("decline", "Nobody"), *grabs])
        return chosen if isinstance(chosen, Grab) else None
    for figure in game.space.within(stick, reach, ready):
        if barred(game, figure) or figure.height or walled_off(game, stick, figure):
            continue
        grab = _grab(game, stick, figure, "Throw it back")
        options = [Option("decline", "Leave it", figure), grab]
        if game.choose(figure.side, f"Does {figure} grab {stick}?", options) is grab:
            return grab
    return None


def _grab(game: Game, stick: Marker, figure: Figure, label: str) -> Grab:
    return Grab(
        THROW_BACK,
        label,
        figure=figure,
        perform=_try,
        rule=RULE,
        tags=(FIRES,),
        unpaid=True,
        stick=stick,
        at_stake=_at_stake(game, stick, figure),
    )


def _at_stake(game: Game, stick: Marker, figure: Figure) -> list[tuple[Figure, int]]:
    options = game.options(Options)
    if not game.space.mapped:
        return [(figure, options.hits)]
    known = [other for other in game.present() if not game.concealed(other, figure.side)]
    return [(f, likely_hits(game, stick, f)) for f in game.space.within(stick, options.blast_radius, known)]


def _try(game: Game, offer: Offer) -> None:
    assert isinstance(offer, Grab)
    figure, stick, options, lit = offer.figure, offer.stick, game.options(Options), game.part(Powder).lit
    thrower = game.figures[lit[stick.name].by]
    lit[stick.name] = Lit(figure.name)
    game.say("{who} snatches it up.", figure, rule=RULE)
    if game.d6("throwing it back", figure) > options.throws_back:
        game.say("Too late! It goes off in {his} hand.", figure, rule=RULE, tone=Tone.SEQUEL)
        game.space.put(stick, figure)
        explode(game, stick, holder=figure)
        return
    flight = Flight(stick, figure, game.space.bearing(stick, thrower) if thrower.at else figure.facing)
    if not game.space.mapped:
        game.say("Straight on is the way that it came.", figure, tone=Tone.SEQUEL)
    face = game.d6("the scatter die", figure, "DY-6")
    dice = game.dice(pips_of(game, "the throw"), options.throw_back_dice, figure=figure)
    if not is_bullseye(game, face):
        game.say("{who} flings it wildly.", figure, tone=Tone.SEQUEL)
        send(game, flight, arrow(game, figure, face), sum(dice), "flies", RULE)
        return
    game.say("{who} hurls it back the way it came.", figure, tone=Tone.SEQUEL)
    send(game, flight, 0.0, sum(dice), "flies", RULE)
    if dice[0] == 6:
        bounce(game, flight)
