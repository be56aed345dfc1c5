"""Parses a file's `[counters.NAME]`, with the starts that a scenario gives, and writes its rulebook text."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal

from attrs import field, frozen, validators

from sixgun.core import InputError, Ruleset, look_up, normalise, structure, title

Holder = Literal["figure", "side", "game"]
"""What has a number of its own for a counter."""

LARGEST_COUNT = 1_000_000
_IN_RANGE = [validators.ge(-LARGEST_COUNT), validators.le(LARGEST_COUNT)]


@frozen(kw_only=True)
class WrittenCounter:
    """One of a file's `[counters.NAME]`, as written."""

    on: Holder = "figure"
    start: int | None = field(default=None, validator=validators.optional(_IN_RANGE))
    least: int = field(default=0, validator=_IN_RANGE)
    most: int = field(default=LARGEST_COUNT, validator=_IN_RANGE)
    secret: bool = False
    kept: bool = False
    description: str = ""


@frozen(kw_only=True)
class Counter:
    """A parsed counter: a whole number from `least` to `most` on each figure or side, or on the game."""

    key: str
    """The normalised name."""
    name: str
    """The name as players read it."""
    on: Holder
    start: int
    least: int
    most: int
    secret: bool
    """Whether only the holder's side knows the number. Only a game master knows the game's."""
    kept: bool
    """Whether a campaign carries the number from one fight to the next."""
    description: str
    starts: dict[str, int] = field(factory=dict, eq=False)
    """The starts that the scenario gives, by the name of the figure or the side."""

    @property
    def id(self) -> str:
        """The counter's name in the rulebook, which leaves its plain name free for a rule."""
        return f"{self.name} (counter)"

    @property
    def limit(self) -> int | None:
        """`most`, if the file gives one."""
        return self.most if self.most < LARGEST_COUNT else None

    @property
    def words(self) -> str:
        """The rulebook text."""
        holder = "The game" if self.on == "game" else f"Each {self.on}"
        span = f"of at least {self.least}" if self.limit is None else f"from {self.least} to {self.most}"
        knows = "the game master" if self.on == "game" else "its own side"
        said = f"{holder} has a number {span}, which starts at {self.start}."
        said += " A rule that falls on several of its figures changes it once." * (self.on == "side")
        said += f" Only {knows} knows it." * self.secret
        said += " It is kept from one fight of a campaign to the next." * self.kept
        return self.description.strip() or said

    @property
    def in_a_sentence(self) -> str:
        """The name and its owner, for a sentence about a figure: `its side's reaction points`."""
        owner = {"figure": "its", "side": "its side's", "game": "the"}[self.on]
        return f"{owner} {self.name.lower() if self.name[1:].islower() else self.name}"


def shown_name(written: str) -> str:
    """Return the name of a counter or a deck as players read it. Capitals that the file gives are kept."""
    return title(normalise(written)) if written.islower() else written


def read_counter(name: str, data: Mapping[str, Any], _: object = None) -> Counter:
    written = structure(WrittenCounter, data)
    if written.most <= written.least:
        raise InputError(f"it must be more than `least`, which is {written.least}", place="most")
    counter = Counter(
        key=normalise(name),
        name=shown_name(name),
        on=written.on,
        start=min(max(0, written.least), written.most) if written.start is None else written.start,
        least=written.least,
        most=written.most,
        secret=written.secret,
        kept=written.kept,
        description=written.description,
    )
    check_count(counter, counter.start, "start")
    return counter


def find_counter(rules: Ruleset, name: str) -> Counter:
    """Return the counter that a rule names, while the rules are still being read."""
    items = {item.name: item for item in rules.items("counters")}
    if not items:
        raise InputError(f"there is no counter {name!r}; a [counters.NAME] table makes one")
    item = items[look_up("counter", name, items)]
    return read_counter(item.name, item.data)


def check_count(counter: Counter, count: int, place: str) -> None:
    """Raise `InputError` at `place` if the counter can never be `count`."""
    if not counter.least <= count <= counter.most:
        cause = f"{counter.name} goes from {counter.least:,} to {counter.most:,}, so it cannot be {count:,}"
        raise InputError(cause, place=place)


def starts_key(rules: Ruleset) -> str:
    """Return the figure key that gives counters' starts. It has a prefix if an add-on has taken its name."""
    moved = any("standard/counters" in plugin.figure_keys for plugin in rules.catalog.plugins.values())
    return "standard/counters" if moved else "counters"


def read_starts(rules: Ruleset, counters: Mapping[str, Counter]) -> None:
    """Fill in each counter's `starts`. What a side gives for a figure's counter goes for all its figures."""
    for side in rules.scenario.sides if rules.scenario else ():
        place = f"sides[{side.name!r}]"
        for counter, count in _given_starts(rules, counters, side.keys, place, "side"):
            holders = [side] if counter.on == "side" else side.figures
            counter.starts.update({holder.name: count for holder in holders})
        for figure in side.figures:
            within = f"{place}.figures[{figure.name!r}]"
            for counter, count in _given_starts(rules, counters, figure.keys, within, "figure"):
                counter.starts[figure.name] = count
    so_far = rules.scenario and rules.scenario.so_far
    for counter in (each for each in counters.values() if each.kept):
        for holder, count in so_far.counters.get(counter.key, {}).items() if so_far else ():
            counter.starts["" if counter.on == "game" else holder] = min(
                max(count, counter.least), counter.most
            )


def _given_starts(
    rules: Ruleset, counters: Mapping[str, Counter], keys: Mapping[str, Any], place: str, holder: Holder
) -> Iterator[tuple[Counter, int]]:
    """Yield each counter for which the `keys` of a side or a figure give a start, with that start."""
    given: object = next((value for key, value in keys.items() if normalise(key) == starts_key(rules)), {})
    try:
        for name, count in structure(dict[str, int], given).items():
            counter = counters[find_counter(rules, name).key]
            if counter.on not in ("figure", holder):
                where = "as `start` in its own table" if counter.on == "game" else "on the side"
                raise InputError(f"it is a counter on the {counter.on}; give it {where}", place=name)
            check_count(counter, count, name)
            yield counter, count
    except InputError as error:
        sources = [layer.source for layer in rules.mix.layers if hasattr(layer.changes, "sides")]
        raise error.under(f"{place}.counters", sources[-1] if sources else "the scenario") from None
