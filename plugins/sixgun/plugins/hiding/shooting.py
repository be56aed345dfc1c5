"""Shots at a position marker, and what is told of a shot whose one end is hidden."""

from collections.abc import Generator, Iterator

from attrs import define, evolve

from sixgun.core import (
    Attack,
    Attacked,
    Figure,
    Game,
    Hit,
    Kind,
    Modifier,
    Offer,
    Tone,
    Turn,
    hookimpl,
    on,
)

from .state import FANNING, Clue, Hideouts, Options, Result, in_the_dark, is_hidden

RULE = "HI-5"
AT_MARKER = "shoot-at-marker"
_HOPELESS = "hopeless"


@define(eq=False, kw_only=True)
class MarkerShot(Offer):
    """It has no `attack`, which would hold the true range."""

    clue: Clue
    like: Offer | None = None
    """The same shot at a dummy that stands on the marker. There is none at a real table."""


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    clues, figure = game.part(Hideouts).clues, turn.figure
    if not clues or turn.among is not None or not turn.wants(Kind.SHOOT):
        return
    for clue in clues:
        if clue.result is not Result.POSITION or figure.side not in clue.seen_by:
            continue
        if not game.hostile(figure, game.figures[clue.figure]):
            continue
        if game.space.mapped:
            for like in _shots(game, figure, _dummy(game, figure, clue), turn.free):
                yield _offer(game, figure, clue, like)
        elif game.rules.ready_guns(figure):
            yield _offer(game, figure, clue, None)


def _dummy(game: Game, shooter: Figure, clue: Clue) -> Figure:
    marker = game.state.markers[clue.marker]
    dummy = Figure(marker.name, game.figures[clue.figure].side, at=marker.at, height=clue.height)
    game.space.face(dummy, shooter)
    return dummy


def _shots(game: Game, shooter: Figure, target: Figure, free: bool) -> list[Offer]:
    """Fanning is left out: it picks a new target for each shot."""
    penalty = Modifier("at a marker", game.options(Options).shot_at_marker, RULE)
    found = []
    for offer in game.offers(shooter, free=free, only=Kind.SHOOT, targets=[target]):
        if (attack := offer.attack) and attack.target is target and FANNING not in attack.tags:
            attack.modifiers += (penalty,)
            attack.tags += (AT_MARKER,)
            found.append(offer)
    return found


def _offer(game: Game, figure: Figure, clue: Clue, like: Offer | None) -> MarkerShot:
    label = like.label if like else f"Shoot at {clue.marker}"
    return MarkerShot(
        AT_MARKER,
        f"{label} ({game.options(Options).shot_at_marker:+})",
        value=like.key if like else clue.marker,
        figure=figure,
        kind=Kind.SHOOT,
        perform=_shoot,
        rule=RULE,
        clue=clue,
        like=like,
    )


def _shoot(game: Game, offer: Offer) -> None:
    """The offer has been paid for, so the real attack is fetched as a free one, and its costs are not met."""
    assert isinstance(offer, MarkerShot)
    shooter, target = offer.figure, game.figures[offer.clue.figure]
    real = _shots(game, shooter, target, free=True)
    shot = _as_planned(offer.like, real, target) if offer.like else _as_chosen(game, shooter, real)
    verb = shot.attack.verb if shot and shot.attack else "shoots at"
    words = "{who} {verb} the place where {target} seems to be."
    game.say(words, shooter, verb=verb, target=target.name)
    if shot and shot.attack:
        shot.attack.free = bool(offer.turn and offer.turn.free)
        shot.perform(game, shot)
    if is_hidden(game, target):
        game.say(
            "There is no sign of a hit.", seen_by=in_the_dark(game, target), tone=Tone.SEQUEL, by=shooter
        )


def _as_planned(like: Offer, real: list[Offer], target: Figure) -> Offer:
    """A shot that cannot reach the figure is fired all the same, or the gun and the cards would say so."""
    planned = like.attack
    assert planned
    for shot in real:
        if shot.name == like.name and shot.attack and shot.attack.weapon is planned.weapon:
            return shot
    return evolve(like, attack=evolve(planned, target=target, tags=(*planned.tags, _HOPELESS)))


def _as_chosen(game: Game, shooter: Figure, real: list[Offer]) -> Offer | None:
    """At a real table, whoever measures knows the truth already."""
    return game.choose(None, f"How does {shooter} shoot?", real) if real else None


@on(Attacked)
def face_the_marker(game: Game, event: Attacked) -> None:
    """An attack turns a figure to its target, and so would point straight at the hiding place."""
    attack, shooter = event.attack, event.attack.attacker
    if AT_MARKER in attack.tags and "turn" not in shooter.cannot:
        for clue in game.part(Hideouts).clues:
            known = clue.result is Result.POSITION and shooter.side in clue.seen_by
            if known and clue.figure == attack.target.name:
                game.space.face(shooter, game.state.markers[clue.marker])


@hookimpl(wrapper=True)
def resolve_attack(game: Game, attack: Attack) -> Generator[None, list[Hit] | None, list[Hit] | None]:
    hits = yield
    target = attack.target
    if _HOPELESS in attack.tags:
        game.say("{name} was never in the line of fire.", target, rule=RULE, tone=Tone.SEQUEL)
        hits = [hit for hit in hits or () if hit.target is not target]
    if not hits and is_hidden(game, attack.attacker):  # the provider's verdict names the shooter
        told = in_the_dark(game, attack.attacker)
        game.say("No harm done.", target, rule=RULE, seen_by=told, tone=Tone.SEQUEL)
    return hits
