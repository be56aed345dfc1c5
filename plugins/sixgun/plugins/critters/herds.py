"""Who is in a herd, who leads it, and dividing herds anew."""

from collections.abc import Iterable, Sequence

from attrs import frozen

from sixgun.core import (
    Event,
    Figure,
    Game,
    Imposed,
    Option,
    RoundEnded,
    Tone,
    View,
    Voice,
    hookimpl,
    listing,
    on,
)

from .numbers import Keys, Options
from .state import herd_called, herd_of, wild

RULE = "CR-10"
KEEP, DIVIDE, JOIN = "keep-herds", "divide-herds", "join-herd"


def herds(game: Game) -> dict[str, list[Figure]]:
    """The animals on the table, by herd."""
    found: dict[str, list[Figure]] = {}
    for figure in game.figures.values():
        if not figure.human and figure.present and (herd := herd_of(game, figure)):
            found.setdefault(herd, []).append(figure)
    return found


def company(game: Game | View, critter: Figure, figures: Sequence[Figure]) -> list[Figure]:
    """A critter, and then those of `figures` that take their turn with it."""
    herd = herd_of(game, critter)
    others = (
        [f for f in figures if f is not critter and f.present and herd_of(game, f) == herd] if herd else []
    )
    return [critter, *others]


@frozen
class HerdActed(Event):
    """Something that all of a herd does at once."""

    type = "herd"
    herd: str
    animal: Figure
    words: str
    enemy: Figure | None
    _tone: Tone

    @property
    def tone(self) -> Tone:
        return self._tone

    def narrate(self, voice: Voice) -> str:
        """The herd becomes the subject, so that the next animal to move is named."""
        called = herd_called(self.herd)
        subject = voice.focus(Figure(called[0].upper() + called[1:], self.animal.side))
        return f"{subject} {self.words.format(enemy=self.enemy)}"

    def betrays(self) -> Iterable[Figure]:
        return filter(None, (self.animal, self.enemy))


def tell(
    game: Game, critter: Figure, words: str, rule: str, tone: Tone = Tone.STORY, enemy: Figure | None = None
) -> None:
    """Say what a critter does, or its whole herd."""
    if herd := herd_of(game, critter):
        game.emit(HerdActed(herd, critter, words, enemy, tone, rule=rule))
    else:
        game.say("{who} " + words, critter, rule=rule, tone=tone, enemy=enemy)


@on(Imposed)
def the_leader_falls(game: Game, event: Imposed) -> None:
    """If the herd has had its turn, the next leader waits for the round to end, so that it gets no second."""
    fallen = event.figure
    if fallen.actor and not (fallen.able or fallen.acted) and (herd := herd_of(game, fallen)):
        _choose_leader(game, herd, herds(game).get(herd, []))


@on(RoundEnded)
def regroup(game: Game, event: RoundEnded) -> None:
    if event.round % game.options(Options).divide_every == 0:
        for side, names in _divisible(game):
            _offer_to_divide(game, side, names)
    for herd, animals in herds(game).items():
        _choose_leader(game, herd, animals)


def _choose_leader(game: Game, herd: str, animals: Sequence[Figure]) -> None:
    if not animals or game.sides[animals[0].side].neutral:
        return
    leader = max(animals, key=lambda animal: (animal.able, animal.awake, animal.actor))
    if not leader.actor:
        game.say("{who} takes the lead of {herd}.", leader, rule=RULE, herd=herd_called(herd))
    for animal in animals:
        animal.actor = animal is leader


def _divisible(game: Game) -> list[tuple[str, list[str]]]:
    """Each player's side that started with several herds of one kind, and their names."""
    found: dict[tuple[str, str | None], list[str]] = {}
    for figure in game.figures.values():
        keys = game.keys(Keys, figure)
        if keys.herd and not game.sides[figure.side].neutral:
            names = found.setdefault((figure.side, keys.critter), [])
            names += [keys.herd] * (keys.herd not in names)
    return [(side, names) for (side, _), names in found.items() if len(names) > 1]


def _offer_to_divide(game: Game, side: str, names: Sequence[str]) -> None:
    now = [herds(game).get(name, []) for name in names]
    left = [animal for animals in now for animal in animals]
    if len(left) < 2:
        return
    uneven = max(map(len, now)) - min(map(len, now))
    options = [Option(KEEP, "Keep them as they are"), Option(DIVIDE, "Divide them anew", value=uneven)]
    if game.choose(side, f"What of {listing(map(herd_called, names))}?", options).name == KEEP:
        return
    for index, name in enumerate(names[: len(left)]):
        share = -(-len(left) // (len(names) - index))
        animals: list[Figure] = []
        while len(animals) < share:
            offered = left[:1] if len(animals) + len(left) == share else left
            picks = [Option(JOIN, animal.name, animal, animals[0] if animals else None) for animal in offered]
            picked = game.choose(side, f"Which animal goes in {herd_called(name)}?", picks).figure
            assert picked
            left.remove(picked)
            animals.append(picked)
            wild(game).herds[picked.name] = name
        told = listing(map(str, animals))
        game.say("In {herd} now: {animals}.", rule=RULE, herd=herd_called(name), animals=told)


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    """Even the herds out, and put neighbours together."""
    if option.name == DIVIDE:
        return 0.1 if option.value > 1 else -0.1
    if option.name == JOIN and option.figure and option.value:
        return -0.01 * (view.distance(option.figure, option.value) or 0.0)
    return None
