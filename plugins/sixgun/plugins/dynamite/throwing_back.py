"""Throwing back a stick that has landed near a figure."""

from attrs import define

from sixgun.core import BROKEN, Figure, Game, Marker, Offer, Option, Tone

from .blast import explode, predicted_hits
from .numbers import Options
from .scatter import (
    Flight,
    bounce,
    distance_dice_label,
    is_bullseye,
    roll_scatter_die,
    scatter_direction,
    slide_stick,
)
from .sticks import (
    FIRES_TAG,
    DynamiteState,
    LitStick,
    is_behind_wall,
    lit_stick,
    narrate_position,
    rule_against_handling,
)

RULE = "DY-8"
THROW_BACK_OFFER = "throw-back"


@define(eq=False, kw_only=True)
class ThrowBackOffer(Offer):
    """An offer to pick up a lit `stick` and throw it back."""

    stick: Marker
    victims: list[tuple[Figure, int]]
    """The known figures in the blast if nobody moves the stick, each with the hits that it would take."""


def land(game: Game, stick: Marker) -> None:
    """Leave a lit `stick` where its marker is. Those nearby may throw it back (DY-8), and once nobody does,
    its fuse burns until it explodes (DY-7). A fuse that is burning already burns on.

    Raise `ValueError` if `stick` is not a lit stick.
    """
    placed, lit = lit_stick(game, stick).placed, game.part(DynamiteState).lit
    while stick.name in lit:  # each try uses up a figure that had not acted, so this ends
        narrate_position(game, stick)
        if placed or (grab := _choose_thrower(game, stick)) is None:
            if all(fuse.name != stick.name for fuse in game.state.fuses):
                game.light_fuse(stick.name)
            return
        grab.figure.acted = True
        game.act(grab)


def _choose_thrower(game: Game, stick: Marker) -> ThrowBackOffer | None:
    """Return the offer of the first figure that chooses to throw the stick back, or None if nobody does."""
    ready = [f for f in game.present() if f.human and f.able and not f.acted and BROKEN not in f.conditions]
    options = game.options(Options)
    reach = options.throw_back_within
    if not game.space.mapped:
        grabs = [
            _throw_back_offer(game, stick, figure, figure.name)
            for figure in ready
            if not rule_against_handling(game, figure)
        ]
        prompt = f"Who grabs {stick} to throw it back, from within {game.rules.length(reach)}?"
        chosen = game.choose(None, prompt, [Option("decline", "Nobody"), *grabs])
        return chosen if isinstance(chosen, ThrowBackOffer) else None
    for figure in game.space.within(stick, reach, ready):
        if rule_against_handling(game, figure) or figure.height or is_behind_wall(game, stick, figure):
            continue
        if "move" in figure.cannot and game.space.distance(figure, stick) > options.arms_length:
            continue
        grab = _throw_back_offer(game, stick, figure, "Throw it back")
        answers = [Option("decline", "Leave it", figure), grab]
        if game.choose(figure.side, f"Does {figure} grab {stick}?", answers) is grab:
            return grab
    return None


def _throw_back_offer(game: Game, stick: Marker, figure: Figure, label: str) -> ThrowBackOffer:
    return ThrowBackOffer(
        THROW_BACK_OFFER,
        label,
        figure=figure,
        perform=_throw_back,
        rule=RULE,
        tags=(FIRES_TAG,),
        unpaid=True,
        stick=stick,
        victims=_predicted_victims(game, stick, figure),
    )


def _predicted_victims(game: Game, stick: Marker, figure: Figure) -> list[tuple[Figure, int]]:
    options = game.options(Options)
    if not game.space.mapped:
        return [(figure, options.hits)]
    known = [other for other in game.present() if not game.concealed(other, figure.side)]
    return [
        (f, predicted_hits(game, stick, f)) for f in game.space.within(stick, options.blast_radius, known)
    ]


def _throw_back(game: Game, offer: Offer) -> None:
    assert isinstance(offer, ThrowBackOffer)
    figure, stick, options, lit = (
        offer.figure,
        offer.stick,
        game.options(Options),
        game.part(DynamiteState).lit,
    )
    thrower = game.figures[lit[stick.name].by]
    lit[stick.name] = LitStick(figure.name)
    game.say("{who} snatches it up.", figure, rule=RULE)
    if game.d6("throwing it back", figure) > options.throws_back:
        game.say("Too late! It goes off in {his} hand.", figure, rule=RULE, tone=Tone.SEQUEL)
        explode(game, stick, holder=figure)
        return
    flight = Flight(stick, figure, game.space.bearing(stick, thrower) if thrower.at else figure.facing)
    if not game.space.mapped:
        game.say("Straight on is the way that it came.", figure, tone=Tone.SEQUEL)
    face = roll_scatter_die(game, figure)
    dice = game.dice(distance_dice_label(game, "the throw"), options.throw_back_dice, figure=figure)
    if not is_bullseye(game, face):
        game.say("{who} flings it wildly.", figure, tone=Tone.SEQUEL)
        slide_stick(game, flight, scatter_direction(game, figure, face), sum(dice), "flies", RULE)
        return
    game.say("{who} hurls it back the way it came.", figure, tone=Tone.SEQUEL)
    slide_stick(game, flight, 0.0, sum(dice), "flies", RULE)
    if dice[0] == 6:
        bounce(game, flight)
