"""Counters in play: reading and changing them, the fact and effects that do so, and who may know them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from sixgun.core import (
    Effect,
    Figure,
    Game,
    GameStarted,
    InputError,
    Moment,
    Tone,
    TurnEnded,
    TurnStarted,
    Vocabulary,
    hookimpl,
    listing,
    normalise,
    on,
    structure,
)

from ..definitions import Definitions
from ..grammar.dice import Dice
from ..parsing.parse_counters import LARGEST_COUNT, Counter, check_count, find_counter, starts_key
from ..state import Count, HouseRulesState, Tally

_THE_GAME = ""
"""The name under which the game's own counts are kept."""


class Amount(NamedTuple):
    """One entry of an `add` or a `set`: a `number`, or with `dice` the sign that their total takes."""

    counter: Counter
    number: int
    dice: Dice | None = None

    @property
    def words(self) -> str:
        """The amount without its sign."""
        return str(self.dice or abs(self.number))


def count_of(game: Game, name: str, owner: Figure | str | None = None) -> int:
    """Return the counter `name` of `owner`: a figure, for its own or its side's; or the name of a side."""
    defined = game.options(Definitions).counters[name]
    holder = _holder(defined, owner)
    if tally := game.part(HouseRulesState).counters.get(name):
        return tally.counts[holder].value if holder in tally.counts else defined.start
    return defined.starts.get(holder, defined.start)


def set_count(game: Game, name: str, owner: Figure | str | None, value: int) -> None:
    """Set the counter `name` of `owner` to `value`, or as near as its bounds allow. Nothing is narrated."""
    defined = game.options(Definitions).counters[name]
    holder = _holder(defined, owner)
    count = Count(min(max(value, defined.least), defined.most), _hidden_from(game, defined, holder))
    _tally_of(game, defined).counts[holder] = count


def change_count(moment: Moment, defined: Counter, owner: Figure | None, value: int) -> None:
    """Do as `set_count` does, and tell those of the moment's audience who may know of the change."""
    game, before = moment.game, count_of(moment.game, defined.key, owner)
    set_count(game, defined.key, owner, value)
    holder = _holder(defined, owner)
    count = _tally_of(game, defined).counts[holder]
    game.tally[defined.id] += count.value != before
    if not moment.quiet:
        audience = game.sides if moment.told is None else moment.told
        step = count.value - before
        game.say(
            "{title} for {holder}: {how} {count}." if holder else "{title}: {how} {count}.",
            tone=Tone.SEQUEL,
            seen_by=tuple(side for side in audience if side not in count.hidden_from),
            title=defined.name,
            holder=holder,
            how=f"up {step}, making" if step > 0 else f"down {-step}, leaving" if step else "still",
            count=count.value,
        )


def in_force(game: Game, defined: Counter) -> bool:
    """Return whether a counter is switched on. One that is off stays as it is, and nothing costs any."""
    return defined.id not in game.state.switched_off


def _holder(defined: Counter, owner: Figure | str | None) -> str:
    """Return the name under which the count of `owner` is kept."""
    if owner is None or defined.on == "game":
        return _THE_GAME
    return owner if isinstance(owner, str) else owner.side if defined.on == "side" else owner.name


def _hidden_from(game: Game, defined: Counter, holder: str) -> list[str]:
    """Return the sides that may not know a count: it is secret from them, or its figure is concealed."""
    figure = game.figures.get(holder) if defined.on == "figure" else None
    if defined.secret:
        return [side for side in game.sides if side != (figure.side if figure else holder)]
    return [side for side in game.sides if figure and game.concealed(figure, side)]


def _tally_of(game: Game, defined: Counter) -> Tally:
    """Return a counter's saved counts, which are set to their starts when they are first needed."""
    tallies = game.part(HouseRulesState).counters
    if defined.key not in tallies:
        holders = {"figure": list(game.figures), "side": list(game.sides), "game": [_THE_GAME]}[defined.on]
        counts = {
            holder: Count(defined.starts.get(holder, defined.start), _hidden_from(game, defined, holder))
            for holder in holders
            if not (defined.on == "side" and game.sides[holder].neutral and holder not in defined.starts)
        }
        tallies[defined.key] = Tally(defined.name, defined.on, defined.limit, counts)
    return tallies[defined.key]


def counter(game: Game, figure: Figure | None) -> Mapping[str, int]:
    """A counter of the figure, of its side or of the game: `{ ammo = { at_least = 1 } }`."""
    defined = game.options(Definitions).counters.values()
    return {each.key: count_of(game, each.key, figure) for each in defined if figure or each.on == "game"}


def _read_amounts(value: object, words: Vocabulary) -> tuple[Amount, ...]:
    """Parse a table that gives counters each a whole number, or dice such as `d6` or `-2d6`."""
    if not (isinstance(value, Mapping) and value):
        raise InputError("expected counters, each with a number or dice, such as { ammo = 1 }")
    amounts = []
    for name, given in value.items():
        defined = find_counter(words.rules, name)
        try:
            if isinstance(given, str) and "d" in given.lower():
                sign = -1 if given.lstrip().startswith("-") else 1
                amounts.append(Amount(defined, sign, Dice.read(given.strip().lstrip("+-"))))
            elif abs(number := structure(int, given)) <= LARGEST_COUNT:
                amounts.append(Amount(defined, number))
            else:
                raise InputError(f"the limit is {LARGEST_COUNT:,}")
        except InputError as error:
            raise InputError(error.cause, place=name) from None
    return tuple(amounts)


def _read_add(value: object, words: Vocabulary) -> tuple[Amount, ...]:
    amounts = _read_amounts(value, words)
    for amount in amounts:
        if not amount.number:
            raise InputError("adding 0 does nothing", place=amount.counter.key)
    return amounts


def _read_set(value: object, words: Vocabulary) -> tuple[Amount, ...]:
    amounts = _read_amounts(value, words)
    for amount in amounts:
        if not amount.dice:
            check_count(amount.counter, amount.number, amount.counter.key)
    return amounts


def _needs_a_figure(amounts: Sequence[Amount]) -> bool:
    return any(amount.counter.on != "game" for amount in amounts)


def _add_text(amounts: Sequence[Amount]) -> str:
    if _needs_a_figure(amounts):
        gain, loss = "adds {} to {}", "takes {} from {}"
    else:
        gain, loss = "add {} to {}", "take {} from {}"
    return listing(
        (gain if each.number > 0 else loss).format(each.words, each.counter.in_a_sentence) for each in amounts
    )


def _set_text(amounts: Sequence[Amount]) -> str:
    verb = "sets" if _needs_a_figure(amounts) else "set"
    return listing(
        f"{verb} {each.counter.in_a_sentence} to {'minus ' * (each.number < 0)}{each.words}"
        for each in amounts
    )


def _change(
    moment: Moment, figures: Sequence[Figure], amounts: Sequence[Amount], add: bool
) -> Iterator[None]:
    """Check, and then change each count that `figures` have or share, once."""
    game = moment.game
    changes: list[tuple[Amount, Figure | None]] = []
    for amount in amounts:
        if amount.counter.on == "game" and in_force(game, amount.counter):
            changes.append((amount, None))
        elif in_force(game, amount.counter):
            owners = {_holder(amount.counter, figure): figure for figure in figures}
            changes += [(amount, owner) for owner in owners.values()]
    if not changes:
        raise InputError("the counter is switched off" if figures else "there is nobody to have the counter")
    yield
    for (defined, number, dice), owner in changes:
        if dice:
            number *= _roll(game, defined, _holder(defined, owner), dice)
        change_count(moment, defined, owner, number + add * count_of(game, defined.key, owner))


def _roll(game: Game, defined: Counter, holder: str, dice: Dice) -> int:
    """Roll for a change to a count. Rolled dice are narrated to all, so a secret's faces are picked."""
    why = f"{defined.name} for {holder}" if holder else defined.name
    if _hidden_from(game, defined, holder):
        faces = [str(face) for face in range(1, dice.sides + 1)]
        return sum(int(game.pick(why, faces, printed=True)) for _ in range(dice.number))
    return sum(game.dice(why, dice.number, dice.sides))


@Effect(_add_text, _read_add, _needs_a_figure)
def add(moment: Moment, figures: Sequence[Figure], value: tuple[Amount, ...]) -> Iterator[None]:
    """Add to counters, for each figure, or once for each side or the game: `{ ammo = -1, loot = "d6" }`."""
    yield from _change(moment, figures, value, add=True)


@Effect(_set_text, _read_set, _needs_a_figure)
def set_(moment: Moment, figures: Sequence[Figure], value: tuple[Amount, ...]) -> Iterator[None]:
    """Set counters, for each figure, or once for each side or the game: `{ ammo = 6 }`."""
    yield from _change(moment, figures, value, add=False)


@hookimpl
def adjust_figure(game: Game, figure: Figure) -> None:
    """Take the starts out of a figure's keys, which other sides can see. They have been read already."""
    figure.keys = {key: v for key, v in figure.keys.items() if normalise(key) != starts_key(game.rules)}


@on(GameStarted, TurnStarted, TurnEnded)
def note_who_knows(game: Game, event: GameStarted | TurnStarted | TurnEnded) -> None:
    """Bring each figure's counts up to date with who can see it, and with the side that it is on."""
    for defined in game.options(Definitions).counters.values():
        game.tally[defined.id] += isinstance(event, GameStarted)
        counts = _tally_of(game, defined).counts
        for name in game.figures if defined.on == "figure" else ():
            counts.setdefault(name, Count(defined.start)).hidden_from = _hidden_from(game, defined, name)


@hookimpl
def forget(game: Game, side: str | None) -> None:
    """Put the counts that `side` does not know at their counter's `start`, so that odds cannot tell them."""
    for defined in game.options(Definitions).counters.values():
        for count in _tally_of(game, defined).counts.values():
            if side in count.hidden_from if side else defined.secret:
                count.value = defined.start
