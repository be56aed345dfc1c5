"""The `crowds` style: a provoked bystander takes turns until it has lost sight of the provoker."""

from collections.abc import Callable, Iterator

from sixgun.core import (
    DUCKED,
    Aspect,
    Attack,
    AttackEnded,
    Blast,
    CardTurned,
    Component,
    Figure,
    Game,
    Kind,
    Marker,
    Pace,
    RoundEnded,
    Tone,
    hookimpl,
    on,
)
from sixgun.plugins.common import name_some

from .numbers import Behaviour, Options, bystanders, is_bystander, witnesses
from .reactions import Reaction, recover
from .state import Mood, TownsfolkState, blast_marker

RULE = "TF-3"

_PROVOKED_NARRATION = {
    Behaviour.PANICS: "{name} panics.",
    Behaviour.RUNS: "{name} takes fright at {provoker}.",
    Behaviour.TAKES_COVER: "{name} looks about for cover.",
    Behaviour.STANDS: "{name} stops to watch {provoker}.",
    Behaviour.ATTACKS: "{name} has seen enough, and turns on {provoker}.",
}


def _turn_card_name(name: str) -> str:
    return f"{name}, of the townsfolk"


def _calm_witnesses(game: Game, provoker: Figure | Marker) -> list[Figure]:
    return [
        figure for figure in witnesses(game, provoker) if figure.name not in game.part(TownsfolkState).roused
    ]


def _sees_provoker(game: Game, figure: Figure, other: Figure | Marker) -> bool:
    """Return whether a bystander sees its provoker. A blast is over at once, so it is never in sight.

    A real table is asked only about the line of sight, and not about range and cover.
    """
    if isinstance(other, Marker) or not other.present or game.concealed(other, figure.side):
        return False
    return game.sees(figure, other) if game.space.mapped else game.space.clear(figure, other)


def _near_and_in_sight(
    game: Game, place: Figure | Marker, among: list[Figure], sees: Callable[[Figure], bool]
) -> list[Figure]:
    """Return the figures of `among` that see `place` and are near enough to be provoked.

    `sees` tests sight on a map. A real table is asked about range and sight in one question.
    """
    inches = game.options(Options).provoked_within
    if game.space.mapped:
        return list(filter(sees, game.space.within(place, inches, among)))
    if isinstance(place, Figure):
        among = [figure for figure in among if place.present and not game.concealed(place, figure.side)]
    return name_some(game, f"is within {game.rules.length(inches)} of {place}, and in sight", among)


@on(AttackEnded)
def provoke_witnesses_of_attack(game: Game, event: AttackEnded) -> None:
    options, attack = game.options(Options), event.attack
    attacker, target = attack.attacker, attack.target
    if options.style != "crowds" or not (attack.kind is Kind.SHOOT or is_bystander(game, target)):
        return
    calm = [figure for figure in _calm_witnesses(game, attacker) if figure is not target]
    provoked = _near_and_in_sight(game, attacker, calm, lambda figure: _sees_provoker(game, figure, attacker))
    for figure in [target] * (target in witnesses(game, attacker)) + provoked:
        _provoke(game, figure, attacker, *_outrage_modifier(game, attack))


def _outrage_modifier(game: Game, attack: Attack) -> tuple[int, str]:
    """Return the modifier that an attack gives to reaction rolls, and the reason in words."""
    options = game.options(Options)
    if "woman" in attack.target.tags:
        return options.outrage_at_a_woman, "an attack on a woman"
    if is_bystander(game, attack.target):
        return options.outrage, "an attack on a bystander"
    return (options.outrage, "a backshooting") if attack.situation.aspect is Aspect.REAR else (0, "")


@on(Blast)
def provoke_witnesses_of_blast(game: Game, event: Blast) -> None:
    """Provoke the calm bystanders who see a blast. If no figure set it off, they react to the spot itself."""
    options = game.options(Options)
    if options.style == "crowds":
        spot = event.marker
        provoker = event.by or blast_marker(spot.at)
        for figure in _near_and_in_sight(
            game, spot, _calm_witnesses(game, provoker), lambda f: game.space.clear(f, spot)
        ):
            _provoke(game, figure, provoker)


def _provoke(game: Game, figure: Figure, provoker: Figure | Marker, outrage: int = 0, at: str = "") -> None:
    """Roll a bystander's reaction, and add its card to the turn deck. `at` is the reason for `outrage`."""
    state, deck = game.part(TownsfolkState), game.state.turn_deck
    why = f"reaction, at {outrage:+} for {at}" if outrage else "reaction"
    deed = game.options(Options).behaviour_for_total(
        sum(game.dice(why, 2, figure=figure, rule=RULE)) + outrage
    )
    if isinstance(provoker, Figure):
        mood = Mood(provoker.name, deed)
    else:  # there is nobody to attack
        mood = Mood("", Behaviour.STANDS if deed is Behaviour.ATTACKS else deed, blast_at=provoker.at)
    game.say(_PROVOKED_NARRATION[mood.deed], figure, rule=RULE, provoker=provoker)
    if deck and figure.name not in state.roused:
        deck.cards.append(_turn_card_name(figure.name))
    state.roused[figure.name] = mood
    state.attacking.pop(figure.name, None)
    if deed is Behaviour.ATTACKS and isinstance(provoker, Figure):
        state.attacking[figure.name] = provoker.side


@on(CardTurned)
def take_turn_when_card_is_turned(game: Game, event: CardTurned) -> None:
    for name in list(game.part(TownsfolkState).roused):
        if event.card == _turn_card_name(name):
            _take_a_turn(game, game.figures[name], "The deck turns up {name}, of the townsfolk.")


def _take_a_turn(game: Game, figure: Figure, heading: str) -> None:
    game.say(heading, figure, rule=RULE, tone=Tone.HEADING, public=True)
    if figure.awake:
        game.turn(figure, lambda: _act_on_mood(game, figure))


def _act_on_mood(game: Game, figure: Figure) -> None:
    """Play a roused bystander's turn: stay in cover, act out its reaction, or recover if unable to act."""
    mood = game.part(TownsfolkState).roused[figure.name]
    provoker = mood.cause(game)
    mood.seen = mood.seen or _sees_provoker(game, figure, provoker)
    if mood.deed is Behaviour.TAKES_COVER and DUCKED in figure.conditions:
        game.say("{who} keeps {his} head down.", figure, rule=RULE)
    elif figure.able:
        Reaction(game, figure, provoker, Pace(game.options(Options).move_dice), RULE).carry_out(mood.deed)
    else:
        recover(game, figure)


@on(RoundEnded)
def act_and_calm_down(game: Game, event: RoundEnded) -> None:
    """Give roused bystanders a turn if there is no turn deck, and then calm those whose cause is gone."""
    state = game.part(TownsfolkState)
    for figure in [game.figures[name] for name in state.roused]:
        if game.state.turn_deck is None and figure.awake:
            _take_a_turn(game, figure, "Among the townsfolk, {name} has a turn.")
        if not (figure.awake and _stays_roused(game, figure, state.roused[figure.name])):
            _calm_down(game, figure)


def _stays_roused(game: Game, figure: Figure, mood: Mood) -> bool:
    """Return whether a bystander stays roused for another round, and update `mood.seen`."""
    if mood.deed is Behaviour.PANICS or (
        mood.deed is Behaviour.ATTACKS and game.figures[mood.provoker].awake
    ):
        return True
    saw, mood.seen = mood.seen, _sees_provoker(game, figure, mood.cause(game))
    return saw or mood.seen


def _calm_down(game: Game, figure: Figure) -> None:
    state, deck = game.part(TownsfolkState), game.state.turn_deck
    del state.roused[figure.name]
    state.attacking.pop(figure.name, None)
    for pile in (deck.cards, deck.discards) if deck else ():
        pile[:] = [card for card in pile if card != _turn_card_name(figure.name)]
    if figure.awake:
        game.say("{who} calms down.", figure, rule=RULE)


@hookimpl
def components(game: Game) -> Iterator[Component]:
    if game.options(Options).style == "crowds" and game.state.turn_deck:
        text = "Shuffle this in when the bystander is provoked, and take it out when calm returns."
        for figure in bystanders(game):
            yield Component(
                "card", figure.name, text, group="Townsfolk", card=_turn_card_name(figure.name), figure=figure
            )
