"""The campaign file, which holds a campaign's rules, figures and fights."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from attrs import Factory, evolve, field, frozen

from sixgun.core import Career, FigureSpec, InputError, Name, SideSpec, look_up, normalise, structure
from sixgun.core._internal import MOST_FIGURES, SoFar, unstructure

from ._text import check_spelling, read_toml

Amounts = dict[str, dict[str, int]]
Undo = dict[str, dict[str, Any]]
"""The old values of what changed, by figure. `[]` stands for an absent key, so a recruit's name is `[]`."""


@frozen(kw_only=True)
class Fight:
    """A fight that has been entered in a campaign."""

    name: str
    id: str
    """Identifies the fight, so that the same fight cannot be entered twice."""
    record: str | None = None
    """The path of the game's record, relative to the campaign's file, if there is a record."""
    winners: tuple[str, ...] = ()
    news: tuple[str, ...] = ()
    """Sentences on what the fight changed, such as deaths and promotions."""
    loot: dict[str, dict[str, int]] = Factory(dict)
    """For each side, how much of each kind of loot the side took."""
    counters: Amounts = Factory(dict)
    """The new values of the kept counters that the fight changed, by name and then by who has them."""
    date: str = ""
    """The day on which it was fought, such as `2026-03-05`. Release 0.1.0 left it empty."""


@frozen(kw_only=True)
class Purchase:
    """Something that a side has bought between fights."""

    item: str
    side: str
    after: int = 0
    """How many fights had been entered."""
    news: tuple[str, ...] = ()
    """Sentences on what it cost and what it changed."""
    loot: Amounts = Factory(dict)
    """The change in each side's loot, so a cost is negative."""
    counters: Amounts = Factory(dict)
    """As for a `Fight`."""
    undo: Undo = Factory(dict)
    """Internal. What a refund restores."""


@frozen(kw_only=True)
class Campaign:
    """The contents of a campaign's file. Paths in it are relative to the file's folder."""

    name: str = ""
    variant: str | None = None
    with_: tuple[Name, ...] = ()
    without: tuple[Name, ...] = ()
    packs: tuple[str, ...] = ()
    options: dict[Name, dict[str, Any]] = Factory(dict)
    starting_loot: Amounts = Factory(dict)
    """What each side had before the first fight."""
    figures: tuple[Career, ...]
    fights: tuple[Fight, ...] = ()
    purchases: tuple[Purchase, ...] = ()
    undo: Undo | None = None
    """The old values of what the last fight changed, by figure. `[]` stands for an absent key."""
    sections: dict[str, Any] = field(factory=dict, metadata={"rest": True})
    """Internal. The file's other keys, such as house rules, which are read as a variant's are."""

    def __attrs_post_init__(self) -> None:
        names = [normalise(career.name) for career in self.figures]
        _check_figure_count(len(names))
        sides: dict[str, str] = {}
        for index, career in enumerate(self.figures):
            try:
                structure(SideSpec, {"name": career.side}, place="side")
                _figure_spec(career, Path())
                if (first := sides.setdefault(normalise(career.side), career.side)) != career.side:
                    raise InputError(f"write it {first!r}, as for the figures above", place="side")
                if names.index(names[index]) != index:
                    raise InputError("another figure has this name; each needs its own")
            except InputError as error:
                raise error.under(f"figures[{career.name[:60]!r}]") from None
        for side in self.starting_loot:
            try:
                look_up("side", side, self.sides)
            except InputError as error:
                raise error.under("starting_loot") from None

    @staticmethod
    def _check_size(data: Mapping[str, Any]) -> None:
        """Refuse plain data that has too many figures, without the cost of converting it."""
        for key, value in data.items():
            if normalise(key) == "figures" and isinstance(value, list):
                _check_figure_count(len(value))

    @property
    def sides(self) -> list[str]:
        """The names of the sides that the campaign's figures are on, in order of first appearance."""
        return list(dict.fromkeys(career.side for career in self.figures))

    def loot(self, side: str) -> dict[str, int]:
        """Return the total of each kind of loot that `side` has taken, less what it has spent."""
        changes = [self.starting_loot, *(entry.loot for entry in self._entries())]
        return added_up(
            loot for each in changes for who, loot in each.items() if normalise(who) == normalise(side)
        )

    def so_far(self) -> SoFar:
        """Internal. Return what the next scenario knows of the campaign."""
        counters: Amounts = {}
        sides = {normalise(side): side for side in self.sides}
        spelt = {normalise(career.name): career.name for career in self.figures} | sides
        exact = {*self.sides, *(career.name for career in self.figures), "game"}
        for entry in self._entries():
            for name, values in entry.counters.items():
                for who, count in values.items():
                    holder = who if who in exact else spelt.get(normalise(who), who)
                    counters.setdefault(normalise(name), {})[holder] = count
        loot = {side: has for side in self.sides if (has := self.loot(side))}
        winners = tuple(tuple(sides.get(normalise(s), s) for s in fight.winners) for fight in self.fights)
        return SoFar(winners=winners, loot=loot, counters=counters)

    def unclaimed(self, path: Path) -> list[str]:
        """Internal. Return a note for each name that has loot or counters, and is no side or figure."""
        living = {"game", *map(normalise, self.sides), *(normalise(career.name) for career in self.figures)}
        holders = [side for entry in self._entries() for side in entry.loot]
        holders += [who for held in self.so_far().counters.values() for who, count in held.items() if count]
        return [
            f"{path}: no side or figure is called {who}, so its loot and counters count for nobody; "
            "if it has a new name, change that in [[fights]] and [[purchases]] too"
            for who in dict.fromkeys(holders)
            if normalise(who) not in living
        ]

    def _entries(self) -> list[Fight | Purchase]:
        """Return the fights and the purchases in the order in which they happened."""
        dated: list[tuple[int, Fight | Purchase]] = [*enumerate(self.fights, 1)]
        dated += [(purchase.after, purchase) for purchase in self.purchases]
        return [entry for _, entry in sorted(dated, key=lambda each: each[0])]

    def gangs(self, folder: Path, careers: Iterable[Career] | None = None) -> tuple[SideSpec, ...]:
        """Internal. Return `careers`, or else all figures, as scenario sides. The file is in `folder`."""
        chosen = list(self.figures if careers is None else careers)
        return tuple(
            SideSpec(name=side, figures=tuple(_figure_spec(c, folder) for c in chosen if c.side == side))
            for side in self.sides
        )


def added_up(amounts: Iterable[Mapping[str, int]]) -> dict[str, int]:
    """Return the total of each kind of loot in `amounts`, under the first spelling of its name."""
    total: dict[str, int] = {}
    spelt: dict[str, str] = {}
    for amount in amounts:
        for what, count in amount.items():
            what = spelt.setdefault(normalise(what), what)
            total[what] = total.get(what, 0) + count
    return total


def _check_figure_count(count: int) -> None:
    if not 0 < count <= MOST_FIGURES:
        raise InputError(f"there are {count:,}; it takes 1 to {MOST_FIGURES}", place="figures")


def _figure_spec(career: Career, folder: Path) -> FigureSpec:
    """Return a career as a scenario's figure. A portrait's path starts from `folder`."""
    record = ("side", "fights", "kills", "misses", "dead")
    spec = structure(FigureSpec, {k: v for k, v in unstructure(career).items() if k not in record})
    return evolve(spec, portrait=spec.portrait and os.path.abspath(folder / spec.portrait))


def read_campaign(path: Path) -> Campaign:
    data = read_toml(path)
    check_spelling("figures", data, path)
    if not any(normalise(key) == "figures" for key in data):
        raise InputError("this is not a campaign, for it has no [[figures]]", str(path))
    return structure(Campaign, data, str(path))
