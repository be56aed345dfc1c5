"""The built-in kinds of objective, each a subclass of `Aim`."""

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
    RoundStarted,
    TurnEnded,
    View,
    hookimpl,
    look_up,
    normalise,
    structure,
    with_article,
)
from sixgun.plugins.house_rules import Moment, Test, Words, read_time

from . import bot_goals
from .definitions import Aim, Definitions, Objective, playing_sides
from .figure_filter import FigureFilter
from .locks import Unlocked
from .state import ObjectivesState, Options
from .tokens import Taken, has_a_free_hand
from .zones import Escaped, ZoneChanged, any_in, exits, is_in

ObjectiveKeys = Mapping[str, Any]
"""The keys of one of a scenario's `[[objectives]]`, less those that all kinds share."""

_GUN_RANGE_INCHES = 6.0
"""How near a bot tries to get to a figure that it must put down or protect."""
_REACH_ZONE_WORTH = 1.5
"""What a whole move toward an objective's zone is worth to a bot, where a sure hit is 1."""


def _values_of(keys: ObjectiveKeys, *known: str) -> list[Any]:
    """Return the value of each `known` key, or None. Spelling is normalised, and other keys are refused."""
    values = {look_up("key", key, known): value for key, value in keys.items()}
    return [values.get(key) for key in known]


def _look_up_item(section: str, name: object, words: Words, key: str) -> str:
    """Return the scenario's spelling of a zone's, token's or lock's name. An error is placed under `key`."""
    try:
        known = [item.name for item in words.rules.items(section)]
        return look_up(section[:-1], structure(str, name), known)
    except InputError as error:
        raise error.under(key) from None


def _gets_credit(objective: Objective, side: str, by: Figure | None) -> bool:
    """Return whether `side` scores for what `by` did. If it is the objective's only side, it always does."""
    return len(objective.sides) == 1 or (by is not None and by.side == side)


def _brought(game: Game, objective: Objective, side: str, figure: Figure) -> bool:
    """Return whether `side` is the one that scores for a figure that has got to the objective's zone.

    If several sides have the objective and the figure is of none of them, that is the side which is nearest.
    """
    sides = playing_sides(game, objective)
    if figure.side == side or len(sides) == 1:
        return True
    if not game.space.mapped:
        return bool(game.ask_table(f"Is {side} the side nearest to {figure}?", ["No", "Yes"]) == "Yes")
    rivals = [other for other in game.present() if other.side in sides and other.standing]
    return bool(rivals) and min(rivals, key=lambda other: game.space.distance(figure, other)).side == side


def _possible_arrivals(game: Game, event: Event) -> list[Figure]:
    """Return the standing figures that this event may have put in a zone.

    Only these figures are checked, which saves questions at a real table. A map is also checked between
    turns, for figures that start in a zone or are put there.
    """
    if isinstance(event, ZoneChanged) or (game.space.mapped and isinstance(event, RoundStarted | TurnEnded)):
        return [figure for figure in game.present() if figure.standing]
    if isinstance(event, Moved) and event.move.over and (prop := event.move.route.prop):
        return [f for f in game.present() if f.carried_by == prop and f.standing]
    if isinstance(event, Taken) or (isinstance(event, Moved) and event.move.over):
        return [event.figure] if event.figure.standing else []
    return []


@frozen
class PutDown(Aim):
    """The objective of putting certain figures of other sides down."""

    key = "put_down"
    words: str
    who: FigureFilter

    @classmethod
    def read(cls, keys: ObjectiveKeys, words: Words) -> Self:
        who = FigureFilter.read(_values_of(keys, cls.key)[0], words, cls.key)
        return cls(f"put down {who.words}", who)

    def _achievement(self, count: int | None) -> str:
        return f"put down {self.who.words_for(count)}"

    def marks(self, game: Game, objective: Objective, side: str, event: Event) -> Iterator[str]:
        if isinstance(event, Downed) and (figure := event.figure).side != side:
            by = game.figures.get(figure.felled_by or "")
            if self.who.fits(figure) and _gets_credit(objective, side, by):
                yield figure.name

    def needed(self, game: Game, side: str) -> int:
        return sum(f.side != side and self.who.fits(f) for f in game.figures.values())

    def goals(self, view: View, figure: Figure) -> Iterator[Goal]:
        for enemy in view.enemies(figure):
            if enemy.at and self.wanted(view, enemy):
                yield Goal.near(enemy.name, enemy.at, _GUN_RANGE_INCHES, 0.3)

    def wanted(self, view: View, enemy: Figure) -> bool:
        return self.who.fits(enemy)


@frozen
class Protect(Aim):
    """The objective of keeping certain figures from being down when the game ends."""

    key = "protect"
    words: str
    who: FigureFilter

    @classmethod
    def read(cls, keys: ObjectiveKeys, words: Words) -> Self:
        who = FigureFilter.read(_values_of(keys, cls.key)[0], words, cls.key)
        return cls(f"keep {who.words} from going down", who)

    def _achievement(self, count: int | None) -> str:
        return f"kept {self.who.words_for(count)} from going down"

    def marks(self, game: Game, objective: Objective, side: str, event: Event) -> Iterator[str]:
        if isinstance(event, Reckoning):
            yield from (f.name for f in game.figures.values() if not f.down and self.who.fits(f))

    def needed(self, game: Game, side: str) -> int:
        return sum(self.who.fits(figure) for figure in game.figures.values())

    def goals(self, view: View, figure: Figure) -> Iterator[Goal]:
        for protected in view.figures:
            if protected is not figure and protected.at and protected.awake and self.who.fits(protected):
                yield Goal.near(protected.name, protected.at, _GUN_RANGE_INCHES, 0.2)


@frozen
class Reach(Aim):
    """The objective of getting figures into a zone."""

    key = "reach"
    verb = "to"
    """The words that come before the zone's name in the rulebook text."""
    words: str
    zone: str
    who: FigureFilter

    @classmethod
    def read(cls, keys: ObjectiveKeys, words: Words) -> Self:
        name, given = _values_of(keys, cls.key, "who")
        zone = _look_up_item("zones", name, words, cls.key)
        who = FigureFilter({}, "a figure") if given is None else FigureFilter.read(given, words, "who")
        return cls(f"get {who.words} {cls.verb} the {zone}", zone, who)

    def _achievement(self, count: int | None) -> str:
        return f"got {self.who.words_for(count or 1)} {self.verb} {with_article(self.zone)}"

    def marks(self, game: Game, objective: Objective, side: str, event: Event) -> Iterator[str]:
        arrivals = _possible_arrivals(game, event)
        if isinstance(event, RoundStarted) and event.round == 1 and not game.space.mapped:
            arrivals = [f for f in game.present() if f.standing and self._is_a_guest(game, objective, f)]
        for figure in arrivals:
            if self._counts(game, objective, side, figure) and is_in(game, figure, self.zone):
                yield from [figure.name] * _brought(game, objective, side, figure)

    def _counts(self, game: Game, objective: Objective, side: str, figure: Figure) -> bool:
        """Return whether the figure could score for `side`, and has yet to score for any side."""
        marks = game.part(ObjectivesState).marks.values()
        ours = self.who.fits(figure) if figure.side == side else self._is_a_guest(game, objective, figure)
        return ours and not any(figure.name in each.get(objective.name, ()) for each in marks)

    def _is_a_guest(self, game: Game, objective: Objective, figure: Figure) -> bool:
        """Return whether `who` means this figure, although it is of no side that has the objective.

        It does if it gives a name or a side, or if none of those sides' own figures fits it.
        """
        sides = playing_sides(game, objective)
        if figure.side in sides or not (self.who.facts and self.who.fits(figure)):
            return False
        named = "name" in self.who.facts or "side" in self.who.facts
        return named or not any(f.side in sides and self.who.fits(f) for f in game.figures.values())

    def goals(self, view: View, figure: Figure) -> Iterator[Goal]:
        if self.who.fits(figure):
            yield from bot_goals.toward(view, self.zone, _REACH_ZONE_WORTH)


@frozen
class Leave(Reach):
    """The objective of getting figures off the table by a zone."""

    key = "leave"
    verb = "away by"

    @property
    def _exit_zone(self) -> str:
        return self.zone

    def marks(self, game: Game, objective: Objective, side: str, event: Event) -> Iterator[str]:
        if isinstance(event, Escaped) and event.zone == self.zone:
            figure = event.figure
            if self._counts(game, objective, side, figure) and _brought(game, objective, side, figure):
                yield figure.name

    def _lets_out(self, game: Game, objective: Objective, figure: Figure) -> bool:
        return self._is_a_guest(game, objective, figure)


@frozen
class Hold(Aim):
    """The objective of having figures in a zone at the end of a round, with no enemy there."""

    key = "hold"
    words: str
    zone: str

    @classmethod
    def read(cls, keys: ObjectiveKeys, words: Words) -> Self:
        zone = _look_up_item("zones", _values_of(keys, cls.key)[0], words, cls.key)
        return cls(f"hold the {zone} at the end of a round", zone)

    def _achievement(self, count: int | None) -> str:
        return f"held {with_article(self.zone)}" + (f" for {count} rounds" if count and count > 1 else "")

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
        return bot_goals.toward(view, self.zone, 0.5)


@frozen
class Carry(Aim):
    """The objective of carrying tokens of one sort to a zone, or off the table."""

    key = "carry"
    words: str
    sort: str
    """The name that the tokens share: `Gold`, for `Gold 1` and `Gold 2`."""
    zone: str | None
    """The zone to deliver the tokens to. If it is None, they must be carried off the table."""

    @classmethod
    def read(cls, keys: ObjectiveKeys, words: Words) -> Self:
        name, to = _values_of(keys, cls.key, "to")
        sort = _look_up_item("tokens", name, words, cls.key)
        zone = None if to is None else _look_up_item("zones", to, words, "to")
        ways_out = (
            key for item in words.rules.items("zones") for key in item.data if normalise(key) == "exit"
        )
        if zone is None and not any(ways_out):
            raise InputError("no zone is a way off the table; give one `exit = true`, or say where `to`")
        return cls(f"carry the {sort} {f'to the {zone}' if zone else 'off the table'}", sort, zone)

    def _achievement(self, count: int | None) -> str:
        load = (f"{count} of " if count and count > 1 else "") + with_article(self.sort)
        return f"carried {load} {f'to {with_article(self.zone)}' if self.zone else 'off the table'}"

    def marks(self, game: Game, objective: Objective, side: str, event: Event) -> Iterator[str]:
        state, tokens = game.part(ObjectivesState), self._tokens(game)
        if isinstance(event, Reckoning) and event.holding[:1] == (side,):
            gone = [token for token, name in state.bearers.items() if game.figures[name].gone]
            if left := [token for token in tokens if token not in (*state.delivered, *gone)]:
                game.say("What is left of {sort} falls to {side}.", sort=with_article(self.sort), side=side)
            yield from left
        elif self.zone is None and isinstance(event, Escaped) and event.figure.side == side:
            yield from (token for token in state.carried_by(event.figure.name) if token in tokens)
        for figure in (f for f in _possible_arrivals(game, event) if self.zone and f.side == side):
            load = [token for token in state.carried_by(figure.name) if token in tokens]
            for token in load if load and self.zone and is_in(game, figure, self.zone) else ():
                del state.bearers[token]
                state.delivered.append(token)
                words = "{who} has got {token} to {zone}."
                game.say(words, figure, token=with_article(token), zone=with_article(self.zone or ""))
                yield token

    def goals(self, view: View, figure: Figure) -> Iterator[Goal]:
        state, tokens = view.part(ObjectivesState), self._tokens(view)
        to_get = [goal for token in tokens for goal in bot_goals.to_fetch(view, figure, token)]
        if not any(token in tokens for token in state.carried_by(figure.name)):
            yield from to_get or (
                goal for token in tokens for goal in bot_goals.to_follow(view, figure, token)
            )
        elif to_get and has_a_free_hand(state, view.options(Options), figure):
            yield from to_get
        else:
            for zone in [self.zone] if self.zone else exits(view, figure.side):
                yield from bot_goals.toward(view, zone, _REACH_ZONE_WORTH)

    def wanted(self, view: View, enemy: Figure) -> bool:
        return any(token in self._tokens(view) for token in view.part(ObjectivesState).carried_by(enemy.name))

    def _tokens(self, game: Game | View) -> list[str]:
        """Return the names of all the tokens of this objective's sort."""
        return [name for name, token in game.options(Definitions).tokens.items() if token.sort == self.sort]


@frozen
class Open(Aim):
    """The objective of opening a lock."""

    key = "open"
    words: str
    lock: str

    @classmethod
    def read(cls, keys: ObjectiveKeys, words: Words) -> Self:
        lock = _look_up_item("locks", _values_of(keys, cls.key)[0], words, cls.key)
        return cls(f"open the {lock}", lock)

    def _achievement(self, count: int | None) -> str:
        return f"opened {with_article(self.lock)}"

    def marks(self, game: Game, objective: Objective, side: str, event: Event) -> Iterator[str]:
        if (
            isinstance(event, Unlocked)
            and event.lock == self.lock
            and _gets_credit(objective, side, event.by)
        ):
            yield self.lock

    def goals(self, view: View, figure: Figure) -> Iterator[Goal]:
        return bot_goals.to_open(view, figure, self.lock)


@frozen
class Survive(Aim):
    """The objective of still having a figure in the fight at a given time."""

    key = "survive"
    words: str
    until: Test

    @classmethod
    def read(cls, keys: ObjectiveKeys, words: Words) -> Self:
        until = read_time(_values_of(keys, cls.key)[0], words, cls.key)
        return cls(f"be still in the fight when {until.words}", until)

    def _achievement(self, count: int | None) -> str:
        return "held out long enough"

    def marks(self, game: Game, objective: Objective, side: str, event: Event) -> Iterator[str]:
        fighting = any(f.side == side and f.fighting for f in game.figures.values())
        if fighting and self.until.holds(Moment(game), None):
            yield side


@hookimpl
def objective_kinds() -> list[type[Aim]]:
    return [PutDown, Protect, Reach, Leave, Hold, Carry, Open, Survive]
