"""Herd membership, the choice of each herd's leader, and redividing a side's herds."""

from collections.abc import Iterable, Sequence

from attrs import frozen

from sixgun.core import Event, Figure, Game, Imposed, Option, RoundEnded, Tone, View, Voice, listing, on

from .numbers import Keys, Options
from .state import critter_state, herd_of, herd_phrase

HERD_RULE = "CR-10"
KEEP_HERDS, DIVIDE_HERDS, JOIN_HERD = "keep-herds", "divide-herds", "join-herd"
"""The names of the options that a side chooses among when it may redivide its herds."""


def herds(game: Game) -> dict[str, list[Figure]]:
    """Return the animals that are on the table, keyed by the name of their herd."""
    found: dict[str, list[Figure]] = {}
    for figure in game.figures.values():
        if not figure.human and figure.present and (herd := herd_of(game, figure)):
            found.setdefault(herd, []).append(figure)
    return found


def with_herd_mates(game: Game | View, critter: Figure, figures: Sequence[Figure]) -> list[Figure]:
    """Return `critter`, followed by its herd mates among `figures`, which share its turn."""
    herd = herd_of(game, critter)
    others = (
        [f for f in figures if f is not critter and f.present and herd_of(game, f) == herd] if herd else []
    )
    return [critter, *others]


@frozen
class HerdActed(Event):
    """A whole herd does something at once."""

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
        """Make the herd the sentence's subject, so that the next sentence names its animal in full."""
        called = herd_phrase(self.herd)
        subject = voice.focus(Figure(called[0].upper() + called[1:], self.animal.side))
        return f"{subject} {self.words.format(enemy=self.enemy)}"

    def betrays(self) -> Iterable[Figure]:
        return filter(None, (self.animal, self.enemy))


def narrate_action(
    game: Game, critter: Figure, words: str, rule: str, tone: Tone = Tone.STORY, enemy: Figure | None = None
) -> None:
    """Narrate `words` with the critter as the subject, or with its herd if it is in a herd."""
    if herd := herd_of(game, critter):
        game.emit(HerdActed(herd, critter, words, enemy, tone, rule=rule))
    else:
        game.say("{who} " + words, critter, rule=rule, tone=tone, enemy=enemy)


@on(Imposed)
def replace_fallen_leader(game: Game, event: Imposed) -> None:
    """Give a herd a new leader when the leader is disabled before its turn.

    If the herd has had its turn, `regroup` does this at the round's end, so that the herd gets no second
    turn.
    """
    fallen = event.figure
    if fallen.actor and not (fallen.able or fallen.acted) and (herd := herd_of(game, fallen)):
        _choose_leader(game, herd, herds(game).get(herd, []))


@on(RoundEnded)
def regroup(game: Game, event: RoundEnded) -> None:
    """Let sides redivide their herds if this is a round for that, and give each herd its fittest leader."""
    if event.round % game.options(Options).divide_every == 0:
        for side, names in _divisible_herds(game):
            _offer_to_divide(game, side, names)
    for herd, animals in herds(game).items():
        _choose_leader(game, herd, animals)


def _choose_leader(game: Game, herd: str, animals: Sequence[Figure]) -> None:
    """Make the fittest animal the herd's only `actor`. A leader keeps the lead in a tie."""
    if not animals or game.sides[animals[0].side].neutral:
        return
    leader = max(animals, key=lambda animal: (animal.able, animal.awake, animal.actor))
    if not leader.actor:
        game.say("{who} takes the lead of {herd}.", leader, rule=HERD_RULE, herd=herd_phrase(herd))
    for animal in animals:
        animal.actor = animal is leader


def _divisible_herds(game: Game) -> list[tuple[str, list[str]]]:
    """Return (side, herd names) for each player's side that started with several herds of one species."""
    found: dict[tuple[str, str | None], list[str]] = {}
    for figure in game.figures.values():
        keys = game.keys(Keys, figure)
        if keys.herd and not game.sides[figure.side].neutral:
            names = found.setdefault((figure.side, keys.critter), [])
            names += [keys.herd] * (keys.herd not in names)
    return [(side, names) for (side, _), names in found.items() if len(names) > 1]


def _offer_to_divide(game: Game, side: str, names: Sequence[str]) -> None:
    """Ask a side whether to redivide the named herds evenly, and if so, which animal goes in each."""
    now = [herds(game).get(name, []) for name in names]
    left = [animal for animals in now for animal in animals]
    if len(left) < 2:
        return
    uneven = max(map(len, now)) - min(map(len, now))
    options = [
        Option(KEEP_HERDS, "Keep them as they are"),
        Option(DIVIDE_HERDS, "Divide them anew", value=uneven),
    ]
    if game.choose(side, f"What of {listing(map(herd_phrase, names))}?", options).name == KEEP_HERDS:
        return
    for index, name in enumerate(names[: len(left)]):
        share = -(-len(left) // (len(names) - index))
        animals: list[Figure] = []
        while len(animals) < share:
            offered = left[:1] if len(animals) + len(left) == share else left
            picks = [
                Option(JOIN_HERD, animal.name, animal, animals[0] if animals else None) for animal in offered
            ]
            picked = game.choose(side, f"Which animal goes in {herd_phrase(name)}?", picks).figure
            assert picked
            left.remove(picked)
            animals.append(picked)
            critter_state(game).herds[picked.name] = name
        told = listing(map(str, animals))
        game.say("In {herd} now: {animals}.", rule=HERD_RULE, herd=herd_phrase(name), animals=told)
