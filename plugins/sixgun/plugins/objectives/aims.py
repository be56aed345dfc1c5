"""The kinds of objective that come with the plugin."""

from collections.abc import Iterator, Mapping
from typing import Any, Self

from attrs import frozen

from sixgun.core import (
    Downed,
    Event,
    Figure,
    Game,
    Goal,
    InputError,
    Moved,
    Reckoning,
    RoundEnded,
    View,
    hookimpl,
    look_up,
    normalise,
    structure,
)
from sixgun.plugins.house_rules import Moment, Test, Words, read_time

from . import places
from .locks import Unlocked
from .plan import Aim, Objective, Plan
from .state import Options, Stakes, the
from .tokens import Taken, has_a_free_hand
from .who import Who
from .zones import Escaped, ZoneChanged, any_in, exits, is_in

Keys = Mapping[str, Any]

_GUN_RANGE = 6.0
_HOME_WITH_IT = 1.5


def _given(keys: Keys, *known: str) -> list[Any]:
    """The values of these keys, however they are spelt. There may be no others."""
    values = {look_up("key", key, known): value for key, value in keys.items()}
    return [values.get(key) for key in known]


def _named(section: str, name: object, words: Words, key: str) -> str:
    try:
        known = [item.name for item in words.rules.items(section)]
        return look_up(section[:-1], structure(str, name), known)
    except InputError as error:
        raise error.under(key) from None


def _credited(objective: Objective, side: str, by: Figure | None) -> bool:
    """Where several sides want a thing done, it matters who does it."""
    return len(objective.sides) == 1 or (by is not None and by.side == side)


def _come_to_rest(game: Game, side: str, event: Event) -> list[Figure]:
    """The side's figures that may have come to be in a zone. No others are asked about at a real table."""
    if isinstance(event, ZoneChanged):
        return [figure for figure in game.present() if figure.side == side and figure.standing]
    arrived = isinstance(event, Taken) or (isinstance(event, Moved) and event.move.over)
    figure: Figure = getattr(event, "figure", None)  # type: ignore[assignment]
    return [figure] if arrived and figure.side == side and figure.standing else []


@frozen
class PutDown(Aim):
    key = "put_down"
    words: str
    who: Who

    @classmethod
    def read(cls, keys: Keys, words: Words) -> Self:
        who = Who.read(_given(keys, cls.key)[0], words, cls.key)
        return cls(f"put down {who.words}", who)

    def marks(self, game: Game, objective: Objective, side: str, event: Event) -> Iterator[str]:
        if isinstance(event, Downed) and (figure := event.figure).side != side:
            by = game.figures.get(figure.felled_by or "")
            if self.who.fits(figure) and _credited(objective, side, by):
                yield figure.name

    def needed(self, game: Game, side: str) -> int:
        return sum(f.side != side and self.who.fits(f) for f in game.figures.values())

    def goals(self, view: View, figure: Figure) -> Iterator[Goal]:
        for enemy in view.enemies(figure):
            if enemy.at and self.wanted(view, enemy):
                yield Goal.near(enemy.name, enemy.at, _GUN_RANGE, 0.3)

    def wanted(self, view: View, enemy: Figure) -> bool:
        return self.who.fits(enemy)


@frozen
class Protect(Aim):
    key = "protect"
    words: str
    who: Who

    @classmethod
    def read(cls, keys: Keys, words: Words) -> Self:
        who = Who.read(_given(keys, cls.key)[0], words, cls.key)
        return cls(f"keep {who.words} from going down", who)

    def marks(self, game: Game, objective: Objective, side: str, event: Event) -> Iterator[str]:
        if isinstance(event, Reckoning):
            yield from (f.name for f in game.figures.values() if not f.down and self.who.fits(f))

    def needed(self, game: Game, side: str) -> int:
        return sum(self.who.fits(figure) for figure in game.figures.values())

    def goals(self, view: View, figure: Figure) -> Iterator[Goal]:
        for ward in view.figures:
            if ward is not figure and ward.at and ward.awake and self.who.fits(ward):
                yield Goal.near(ward.name, ward.at, _GUN_RANGE, 0.2)


@frozen
class Reach(Aim):
    key = "reach"
    verb = "to"
    words: str
    zone: str
    who: Who

    @classmethod
    def read(cls, keys: Keys, words: Words) -> Self:
        name, given = _given(keys, cls.key, "who")
        zone = _named("zones", name, words, cls.key)
        who = Who({}, "a figure") if given is None else Who.read(given, words, "who")
        return cls(f"get {who.words} {cls.verb} the {zone}", zone, who)

    def marks(self, game: Game, objective: Objective, side: str, event: Event) -> Iterator[str]:
        for figure in _come_to_rest(game, side, event):
            done = game.part(Stakes).marks.get(side, {}).get(objective.name, ())
            if figure.name not in done and self.who.fits(figure) and is_in(game, figure, self.zone):
                yield figure.name

    def goals(self, view: View, figure: Figure) -> Iterator[Goal]:
        if self.who.fits(figure):
            yield from places.toward(view, self.zone, _HOME_WITH_IT)


@frozen
class Leave(Reach):
    key = "leave"
    verb = "away by"

    @property
    def way_out(self) -> str:
        return self.zone

    def marks(self, game: Game, objective: Objective, side: str, event: Event) -> Iterator[str]:
        if isinstance(event, Escaped) and event.zone == self.zone and event.figure.side == side:
            yield from [event.figure.name] * self.who.fits(event.figure)


@frozen
class Hold(Aim):
    key = "hold"
    words: str
    zone: str

    @classmethod
    def read(cls, keys: Keys, words: Words) -> Self:
        zone = _named("zones", _given(keys, cls.key)[0], words, cls.key)
        return cls(f"hold the {zone} at the end of a round", zone)

    def marks(self, game: Game, objective: Objective, side: str, event: Event) -> Iterator[str]:
        if isinstance(event, RoundEnded):
            fighting = [figure for figure in game.present() if figure.fighting]

            def is_there(name: str) -> bool:
                return any_in(game, [figure for figure in fighting if figure.side == name], self.zone)

            rivals = [
                name for name, other in game.sides.items() if name != side and game.sides[side].opposes(other)
            ]
            if is_there(side) and not any(map(is_there, rivals)):
                yield f"round {event.round}"

    def goals(self, view: View, figure: Figure) -> Iterator[Goal]:
        return places.toward(view, self.zone, 0.5)


@frozen
class Carry(Aim):
    key = "carry"
    words: str
    sort: str
    zone: str | None
    """With none, it is to be carried off the table."""

    @classmethod
    def read(cls, keys: Keys, words: Words) -> Self:
        name, to = _given(keys, cls.key, "to")
        sort = _named("tokens", name, words, cls.key)
        zone = None if to is None else _named("zones", to, words, "to")
        ways_out = (
            key for item in words.rules.items("zones") for key in item.data if normalise(key) == "exit"
        )
        if zone is None and not any(ways_out):
            raise InputError("no zone is a way off the table; give one `exit = true`, or say where `to`")
        return cls(f"carry the {sort} {f'to the {zone}' if zone else 'off the table'}", sort, zone)

    def marks(self, game: Game, objective: Objective, side: str, event: Event) -> Iterator[str]:
        stakes, tokens = game.part(Stakes), self._tokens(game)
        if isinstance(event, Reckoning) and event.holding[:1] == (side,):
            gone = [token for token, name in stakes.bearers.items() if game.figures[name].gone]
            if left := [token for token in tokens if token not in (*stakes.delivered, *gone)]:
                game.say("What is left of the {sort} falls to {side}.", sort=self.sort, side=side)
            yield from left
        elif self.zone is None and isinstance(event, Escaped) and event.figure.side == side:
            yield from (token for token in stakes.carried_by(event.figure.name) if token in tokens)
        for figure in _come_to_rest(game, side, event) if self.zone else ():
            load = [token for token in stakes.carried_by(figure.name) if token in tokens]
            for token in load if load and self.zone and is_in(game, figure, self.zone) else ():
                del stakes.bearers[token]
                stakes.delivered.append(token)
                game.say("{who} has got {token} to the {zone}.", figure, token=the(token), zone=self.zone)
                yield token

    def goals(self, view: View, figure: Figure) -> Iterator[Goal]:
        stakes, tokens = view.part(Stakes), self._tokens(view)
        to_get = [goal for token in tokens for goal in places.to_fetch(view, figure, token)]
        if not any(token in tokens for token in stakes.carried_by(figure.name)):
            yield from to_get or (goal for token in tokens for goal in places.to_follow(view, figure, token))
        elif to_get and has_a_free_hand(stakes, view.options(Options), figure):
            yield from to_get
        else:
            for zone in [self.zone] if self.zone else exits(view, figure.side):
                yield from places.toward(view, zone, _HOME_WITH_IT)

    def wanted(self, view: View, enemy: Figure) -> bool:
        return any(token in self._tokens(view) for token in view.part(Stakes).carried_by(enemy.name))

    def _tokens(self, game: Game | View) -> list[str]:
        return [name for name, token in game.options(Plan).tokens.items() if token.sort == self.sort]


@frozen
class Open(Aim):
    key = "open"
    words: str
    lock: str

    @classmethod
    def read(cls, keys: Keys, words: Words) -> Self:
        lock = _named("locks", _given(keys, cls.key)[0], words, cls.key)
        return cls(f"open the {lock}", lock)

    def marks(self, game: Game, objective: Objective, side: str, event: Event) -> Iterator[str]:
        if isinstance(event, Unlocked) and event.lock == self.lock and _credited(objective, side, event.by):
            yield self.lock

    def goals(self, view: View, figure: Figure) -> Iterator[Goal]:
        return places.to_open(view, figure, self.lock)


@frozen
class Survive(Aim):
    key = "survive"
    words: str
    until: Test

    @classmethod
    def read(cls, keys: Keys, words: Words) -> Self:
        until = read_time(_given(keys, cls.key)[0], words, cls.key)
        return cls(f"be still in the fight when {until.words}", until)

    def marks(self, game: Game, objective: Objective, side: str, event: Event) -> Iterator[str]:
        fighting = any(f.side == side and f.fighting for f in game.figures.values())
        if fighting and self.until.holds(Moment(game), None):
            yield side


@hookimpl
def objective_kinds() -> list[type[Aim]]:
    return [PutDown, Protect, Reach, Leave, Hold, Carry, Open, Survive]
