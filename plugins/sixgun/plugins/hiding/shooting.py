"""Shots at a position marker, and the narration of shots by or at a hidden figure."""

from collections.abc import Generator, Iterator

from attrs import define, evolve

from sixgun.core import Attack, Attacked, Figure, Game, Hit, Kind, Modifier, Offer, Tone, Turn, hookimpl, on

from .state import FANNING_TAG, Clue, HidingState, Options, SpottingResult, is_hidden, unaware_sides

RULE = "HI-5"
SHOOT_AT_MARKER = "shoot-at-marker"
"""The name of the offer to shoot at a position marker, and the tag of the resulting attack."""
_CANNOT_HIT_TAG = "hopeless"
"""The tag of a shot at a marker when the hidden figure is out of range or out of the line of fire."""


@define(eq=False, kw_only=True)
class MarkerShot(Offer):
    """An offer to shoot at a position marker. It has no `attack`, which would give away the true range."""

    clue: Clue
    dummy_shot: Offer | None = None
    """The same shot at a dummy figure that stands on the marker. It is None at a real table."""


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    clues, figure = game.part(HidingState).clues, turn.figure
    if not clues or turn.among is not None or not turn.wants(Kind.SHOOT):
        return
    for clue in clues:
        if clue.result is not SpottingResult.POSITION or figure.side not in clue.seen_by:
            continue
        if not game.hostile(figure, game.figures[clue.figure]):
            continue
        if game.space.mapped:
            for dummy_shot in _shots_with_penalty(
                game, figure, _make_dummy_on_marker(game, figure, clue), turn.free
            ):
                yield _marker_shot_offer(game, figure, clue, dummy_shot)
        elif game.rules.ready_guns(figure):
            yield _marker_shot_offer(game, figure, clue, None)


def _make_dummy_on_marker(game: Game, shooter: Figure, clue: Clue) -> Figure:
    marker = game.state.markers[clue.marker]
    dummy = Figure(marker.name, game.figures[clue.figure].side, at=marker.at, height=clue.height)
    game.space.face(dummy, shooter)
    return dummy


def _shots_with_penalty(game: Game, shooter: Figure, target: Figure, free: bool) -> list[Offer]:
    """Return the shooter's shots at `target`, each with the penalty for shooting at a marker.

    Fanning is left out, because it may pick a new target for each shot.
    """
    penalty = Modifier("at a marker", game.options(Options).shot_at_marker, RULE)
    found = []
    for offer in game.offers(shooter, free=free, only=Kind.SHOOT, targets=[target]):
        if (attack := offer.attack) and attack.target is target and FANNING_TAG not in attack.tags:
            attack.modifiers += (penalty,)
            attack.tags += (SHOOT_AT_MARKER,)
            found.append(offer)
    return found


def _marker_shot_offer(game: Game, figure: Figure, clue: Clue, dummy_shot: Offer | None) -> MarkerShot:
    label = dummy_shot.label if dummy_shot else f"Shoot at {clue.marker}"
    return MarkerShot(
        SHOOT_AT_MARKER,
        f"{label} ({game.options(Options).shot_at_marker:+})",
        value=dummy_shot.key if dummy_shot else clue.marker,
        figure=figure,
        kind=Kind.SHOOT,
        perform=_shoot_at_marker,
        rule=RULE,
        clue=clue,
        dummy_shot=dummy_shot,
    )


def _shoot_at_marker(game: Game, offer: Offer) -> None:
    """Fire at the hidden figure itself. That shot costs nothing, since `offer` has been paid for."""
    assert isinstance(offer, MarkerShot)
    shooter, target = offer.figure, game.figures[offer.clue.figure]
    real = _shots_with_penalty(game, shooter, target, free=True)
    shot = (
        _matching_shot(offer.dummy_shot, real, target)
        if offer.dummy_shot
        else _ask_for_shot(game, shooter, real)
    )
    verb = shot.attack.verb if shot and shot.attack else "shoots at"
    words = "{who} {verb} the place where {target} seems to be."
    game.say(words, shooter, seen_by=game.onlookers([shooter]), public=True, verb=verb, target=target)
    if shot and shot.attack:
        shot.attack.free = bool(offer.turn and offer.turn.free)
        shot.perform(game, shot)
    if is_hidden(game, target):
        game.say(
            "There is no sign of a hit.", seen_by=unaware_sides(game, target), tone=Tone.SEQUEL, by=shooter
        )


def _matching_shot(dummy_shot: Offer, real: list[Offer], target: Figure) -> Offer:
    """Return the real shot that matches the shot at the dummy, or else a copy that cannot hit.

    A shot that cannot reach the figure is still fired, since not firing would show that it is out of reach.
    """
    planned = dummy_shot.attack
    assert planned
    for shot in real:
        if shot.name == dummy_shot.name and shot.attack and shot.attack.weapon is planned.weapon:
            return shot
    return evolve(dummy_shot, attack=evolve(planned, target=target, tags=(*planned.tags, _CANNOT_HIT_TAG)))


def _ask_for_shot(game: Game, shooter: Figure, real: list[Offer]) -> Offer | None:
    """Ask a real table which shot is taken. Whoever measures already knows where the figure is."""
    return game.choose(None, f"How does {shooter} shoot?", real) if real else None


@on(Attacked)
def face_the_marker(game: Game, event: Attacked) -> None:
    """Turn the shooter to face the marker, since facing the target would point at the hiding place."""
    attack, shooter = event.attack, event.attack.attacker
    if SHOOT_AT_MARKER in attack.tags and "turn" not in shooter.cannot:
        for clue in game.part(HidingState).clues:
            known = clue.result is SpottingResult.POSITION and shooter.side in clue.seen_by
            if known and clue.figure == attack.target.name:
                game.space.face(shooter, game.state.markers[clue.marker])


@hookimpl(wrapper=True)
def resolve_attack(game: Game, attack: Attack) -> Generator[None, list[Hit] | None, list[Hit] | None]:
    """Drop the target's hits from a shot that cannot hit, and narrate a hidden attacker's miss to enemies."""
    hits = yield
    target = attack.target
    if _CANNOT_HIT_TAG in attack.tags:
        game.say("{name} was never in the line of fire.", target, rule=RULE, tone=Tone.SEQUEL)
        hits = [hit for hit in hits or () if hit.target is not target]
    if not hits and is_hidden(game, attack.attacker):  # unaware sides do not see the provider's verdict
        told = unaware_sides(game, attack.attacker)
        game.say("No harm done.", target, rule=RULE, seen_by=told, tone=Tone.SEQUEL)
    return hits
