"""Parses and checks a scenario's zones, tokens, locks and objectives, and writes their rulebook text."""

import contextlib
from collections.abc import Iterator
from typing import Any

from attrs import Factory, field, frozen, validators

from sixgun.core import (
    InputError,
    Item,
    Marker,
    Point,
    Rule,
    Ruleset,
    listing,
    look_up,
    normalise,
    structure,
    unknown,
)
from sixgun.plugins.house_rules import Words, read_time

from . import hookspecs
from .aims import PutDown
from .definitions import Definitions, Lock, Objective, Token, Zone
from .state import ZONE


@frozen(kw_only=True)
class _WrittenShape:
    """A zone's outline, as a scenario writes it: x, y, width and depth, or else x, y and radius."""

    rect: tuple[float, float, float, float] | None = None
    circle: tuple[float, float, float] | None = None


@frozen(kw_only=True)
class _WrittenZoneMove(_WrittenShape):
    """One of a zone's `moves`, as a scenario writes it: the new outline, and `when` the zone moves there."""

    when: dict[str, Any]


@frozen(kw_only=True)
class WrittenZone(_WrittenShape):
    """One of a scenario's `[[zones]]`, as written."""

    opens: dict[str, Any] | None = None
    exit: bool = False
    moves: tuple[_WrittenZoneMove, ...] = ()


@frozen(kw_only=True)
class WrittenToken:
    """One of a scenario's `[[tokens]]`, as written."""

    at: Point | None = None
    carried_by: str | None = None
    reserve: bool = False
    count: int = field(default=1, validator=[validators.ge(1), validators.le(100)])


@frozen(kw_only=True)
class WrittenLock:
    """One of a scenario's `[[locks]]`, as written."""

    at: Point | None = None
    holds: tuple[str, ...] = ()
    opens_on: int | None = field(
        default=None, validator=validators.optional([validators.ge(1), validators.le(6)])
    )
    blast: float = field(default=0.0, validator=validators.ge(0))
    search: bool = False
    side: tuple[str, ...] = ()


@frozen(kw_only=True)
class WrittenObjective:
    """One of a scenario's `[[objectives]]`, as written. `aim` collects the keys that its kind reads."""

    side: tuple[str, ...] = ()
    wins: bool = False
    points: int = field(default=0, validator=[validators.ge(-10_000), validators.le(10_000)])
    count: int | None = field(default=None, validator=validators.optional(validators.ge(1)))
    secret: bool = False
    aim: dict[str, Any] = field(default=Factory(dict), metadata={"rest": True})


def read(rules: Ruleset) -> Definitions:
    """Parse the ruleset's zones, locks, tokens and objectives, and add their text to its `house_rules`."""
    words, defined = Words(rules), Definitions({}, {}, {}, [])
    for section, reader in (
        ("zones", _read_zone),
        ("locks", _read_lock),
        ("tokens", _read_token),
        ("objectives", _read_objective),
    ):
        for item in rules.items(section):
            with words.reading(item, named=reader is not _read_objective):
                if reader is not _read_objective and normalise(item.name) in map(
                    normalise, _names_in_use(defined, words)
                ):
                    raise InputError("a zone, token, lock or figure has this name already")
                reader(item, words, defined)
    return defined


def _names_in_use(defined: Definitions, words: Words) -> list[str]:
    return [*defined.zones, *defined.locks, *defined.tokens, *words.figures]


def _check_on_table(words: Words, point: Point | None, key: str) -> None:
    """Raise `InputError` if a map's `point` is missing or off the table. `key` says what to give instead."""
    table = words.rules.scenario and words.rules.scenario.table
    if table and point is None:
        raise InputError(f"it needs {key}, to say where it is")
    if table and point and not (0 <= point[0] <= table.width and 0 <= point[1] <= table.depth):
        raise InputError(f"it lies off the table, which is {table.width:g} by {table.depth:g}")


def _read_shape(name: str, shape: _WrittenShape, words: Words) -> Marker:
    marker = Marker(name, ZONE)
    if shape.rect and shape.circle:
        raise InputError("give it a `rect` or a `circle`, and not both")
    if shape.rect:
        x, y, width, depth = shape.rect
        marker.at, marker.size = (x + width / 2, y + depth / 2), (width, depth)
    elif shape.circle:
        marker.at, marker.radius = shape.circle[:2], shape.circle[2]
    if marker.at and min(marker.size or [marker.radius]) <= 0:
        raise InputError("its size must be more than 0")
    _check_on_table(words, marker.at, "a `rect` or a `circle`")
    return marker


def _read_zone(item: Item, words: Words, defined: Definitions) -> None:
    written = structure(WrittenZone, item.data)
    places = [_read_shape(item.name, written, words)]
    moves = []
    for number, stop in enumerate(written.moves, 1):
        with _errors_under(f"moves[{number}]"):
            places.append(_read_shape(item.name, stop, words))
            moves.append(read_time(stop.when, words, "when"))
    opens = None if written.opens is None else read_time(written.opens, words, "opens")
    defined.zones[item.name] = Zone(item.name, tuple(places), tuple(moves), opens, written.exit)
    told = [f"opens when {opens.words}"] if opens else []
    told += [f"moves when {move.words}" for move in moves] + ["is a way off the table"] * written.exit
    if told:
        words.rules.house_rules[item.name] = Rule(f"This zone {listing(told)}.", source=item.source)


def _read_lock(item: Item, words: Words, defined: Definitions) -> None:
    written = structure(WrittenLock, item.data)
    _check_on_table(words, written.at, "an `at`")
    if not (written.opens_on or written.blast):
        raise InputError("nothing opens it; give it `opens_on`, `blast` or both")
    holds: list[str] = []
    with _errors_under("holds"):
        sorts = {each.name: list(_token_names(each)) for each in words.rules.items("tokens")}
        known = [*sorts, *words.figures, *(name for names in sorts.values() for name in names)]
        for name in written.holds:
            found = look_up("token or figure", name, dict.fromkeys(known))
            holds += _share_of(found, sorts[found], item, words) if found in sorts else [found]
        if twice := [name for lock in defined.locks.values() for name in lock.holds if name in holds]:
            raise InputError(f"{twice[0]} is in another lock")
    with _errors_under("side"):
        sides = _read_sides(written.side, words)
    defined.locks[item.name] = Lock(
        item.name,
        written.at,
        tuple(dict.fromkeys(holds)),
        written.opens_on,
        written.blast,
        written.search,
        sides,
    )
    roll = f" and a {written.opens_on} or more on a d6" * (written.opens_on != 1)
    ways = [f"an action{roll}"] if written.opens_on else []
    ways += [f"a blast within {words.rules.length(written.blast)}"] * bool(written.blast)
    does = "It gives up one thing at a time to" if written.search else "It opens to"
    shared = any(set(names) & set(holds) and set(names) - set(holds) for names in sorts.values())
    contents = f" It holds {listing(holds if shared else written.holds)}." * bool(holds)
    text = f"{does} {listing(ways, 'or')}.{contents}"
    words.rules.house_rules[item.name] = Rule(text, source=item.source)


def _share_of(sort: str, tokens: list[str], lock: Item, words: Words) -> list[str]:
    """Return those of one sort's `tokens` that a lock holds.

    The tokens that no lock names singly are dealt out in turn to the locks that name the sort.
    """
    held = {
        each.name: [*map(normalise, structure(WrittenLock, each.data, each.source, each.place).holds)]
        for each in words.rules.items("locks")
    }
    sharing = [name for name, names in held.items() if normalise(sort) in names]
    singly = {name for names in held.values() for name in names} - {normalise(sort)}
    left = [token for token in tokens if normalise(token) not in singly]
    if not (share := left[sharing.index(lock.name) :: len(sharing)]):
        raise InputError(f"{sort} is in another lock; give it a `count` that is enough for them all")
    return share


def _token_names(item: Item) -> Iterator[str]:
    """Return the names of the tokens that one entry makes: `Gold`, or `Gold 1`, `Gold 2` and so on."""
    count = structure(WrittenToken, item.data, item.source, item.place).count
    return (f"{item.name} {number}" if count > 1 else item.name for number in range(1, count + 1))


def _read_token(item: Item, words: Words, defined: Definitions) -> None:
    written = structure(WrittenToken, item.data)
    with _errors_under("carried_by"):
        bearer = written.carried_by and look_up("figure", written.carried_by, words.figures)
    names = list(_token_names(item))
    loose = [name for name in names if not any(name in lock.holds for lock in defined.locks.values())]
    if sum(map(bool, (not loose, bearer, written.at, written.reserve))) > 1:
        raise InputError(
            "it can be only one of `at` a place, `carried_by` a figure, `reserve`, and in a lock"
        )
    if loose and not (bearer or written.reserve):
        _check_on_table(words, written.at, "an `at`, a `carried_by` or `reserve`, or a lock that `holds` it")
    for name in names:
        at, carrier = (written.at, bearer) if name in loose else (None, None)
        defined.tokens[name] = Token(name, item.name, at, carrier, written.reserve and name in loose)


def _read_objective(item: Item, words: Words, defined: Definitions) -> None:
    written, rules = structure(WrittenObjective, item.data), words.rules
    kinds = {kind.key: kind for found in rules.hooks.each(hookspecs.objective_kinds) for kind in found}
    asked = [kind for key, kind in kinds.items() if normalise(key) in map(normalise, written.aim)]
    if not asked and written.aim:
        raise unknown("kind of objective", next(iter(written.aim)), kinds)
    if len(asked) != 1:
        raise InputError(f"an objective has one of {listing(kinds, 'and')}")
    if not (written.wins or written.points):
        raise InputError("say what it is worth: wins = true, or some `points`")
    if written.secret and len(written.side) != 1:
        raise InputError("a secret objective is for one `side`")
    aim = asked[0].read(written.aim, words)
    with _errors_under("side"):
        sides = _read_sides(written.side, words)
    name = item.name or aim.words[0].upper() + aim.words[1:]
    if name in rules.house_rules:
        name = f"{name} ({listing(written.side) or len(defined.objectives) + 1})"
    defined.objectives.append(
        Objective(
            name, aim, sides, written.wins, written.points, written.count, written.secret, bool(written.side)
        )
    )
    _check_sides(defined.objectives[-1], words)
    worth = [f"{written.points} point{'s' * (abs(written.points) != 1)}"] * bool(written.points)
    worth = [f"{each}{' each' * (not written.count)}" for each in worth] + ["the game"] * written.wins
    times = f", {written.count} times over" if written.count and written.count > 1 else ""
    task = defined._reworded(aim.words)
    text = f"For {listing(sides) if written.side else 'any side'}: {task}{times}, for {listing(worth)}."
    secret = normalise(written.side[0]) if written.secret else None
    rules.house_rules[name] = Rule(text, source=item.source, secret=secret)


def _check_sides(objective: Objective, words: Words) -> None:
    """Warn of an objective that its sides cannot achieve, or that gains them nothing."""
    if not (scenario := words.rules.scenario):
        return
    for side in scenario.sides if objective.sides_named and not objective.wins else ():
        if side.name in objective.sides and side.neutral:
            words.note(f"{side.name} is neutral, so it cannot win on points; give it `wins = true`")
    if isinstance(aim := objective.aim, PutDown) and len(objective.sides) == 1:
        own = {
            "side": objective.sides,
            "name": [f.name for _, s, f in scenario.figures() if s.name in objective.sides],
        }
        if any({*aim.who.facts.get(fact, [""])} <= {*map(normalise, own[fact])} for fact in own):
            may_change_sides = any(map(words.rules.items, ("house_rules", "actions", "cards")))
            warn = words.note if may_change_sides else words.never
            warn(f"`put_down` counts only other sides' figures, and these are of {objective.sides[0]}")


def _read_sides(given: tuple[str, ...], words: Words) -> tuple[str, ...]:
    """Return the scenario's spelling of the `given` sides, or every side if none is given."""
    wanted = words.several("side", given) if given else None
    return tuple(side for side in words.sides if wanted is None or normalise(side) in wanted)


@contextlib.contextmanager
def _errors_under(place: str) -> Iterator[None]:
    """Add `place` to the location of any `InputError` that the block raises."""
    try:
        yield
    except InputError as error:
        raise error.under(place) from None
