"""Putting a campaign's figures into a scenario, in place of its own."""

import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from attrs import evolve

from sixgun import api
from sixgun.api._internal import load_campaign
from sixgun.core import Answer, FigureSpec, InputError, Scenario, SideSpec, listing, look_up, normalise
from sixgun.core._internal import Seeded, merge
from sixgun.files._internal import is_roster

from ._storing import locked, read


def start(
    path: str | Path,
    scenario: str | Path,
    rules: api.Rules | None = None,
    *,
    seed: int | None = None,
    humans: Iterable[str] = (),
    bots: Mapping[str, str] | None = None,
    manual_dice: bool = False,
    sides: Mapping[str, str] | None = None,
    resting: Iterable[str] = (),
) -> api.Match:
    """The campaign's next fight, recorded beside its file. Play it to the end, then `enter` it.

    `sides` gives the scenario's side for some of the campaign's. Those `resting` stay away, though fit.
    """
    path = Path(path)
    fights = len(read(path).fights)
    setup, side_of = _setup(path, scenario, rules or api.Rules(), sides or {}, resting, mapped=True)
    match = api.start(
        setup,
        seed=seed,
        humans=map(side_of, humans),
        bots={side_of(side): bot for side, bot in (bots or {}).items()},
        manual_dice=manual_dice,
    )
    with locked(path):
        records = (path.with_name(f"{path.stem}-{n}.jsonl") for n in itertools.count(fights + 1))
        match.keep_record(next(record for record in records if not record.exists()))
    return match


def cast(
    path: str | Path,
    scenario: str | Path | None = None,
    rules: api.Rules | None = None,
    *,
    sides: Mapping[str, str] | None = None,
    resting: Iterable[str] = (),
    mapped: bool = True,
) -> api.Setup:
    """The fit figures of a campaign or a roster, in a scenario. With none, they have no table."""
    return _setup(Path(path), scenario, rules or api.Rules(), sides or {}, resting, mapped)[0]


def _setup(
    path: Path,
    scenario: str | Path | None,
    rules: api.Rules,
    sides: Mapping[str, str],
    resting: Iterable[str],
    mapped: bool,
) -> tuple[api.Setup, Callable[[str], str]]:
    """The fight, and what the scenario calls each gang."""
    if is_roster(path):
        roster = api.load_roster(path, rules)
        called, suffix, gangs, notes = path.stem, "", roster.scenario.sides, roster.notes
        names = [figure.name for gang in gangs for figure in gang.figures]
    else:
        campaign = read(path)
        _, rules = load_campaign(campaign, path, rules)
        if all(career.dead for career in campaign.figures):
            raise InputError("everyone is dead; recruit some more", str(path))
        called, suffix, notes = campaign.name or path.stem, f", fight {len(campaign.fights) + 1}", []
        gangs = campaign.gangs(path.parent, (career for career in campaign.figures if career.fit))
        names = [career.name for career in campaign.figures]
    away = [_look_up("figure", name, names, "--rest") for name in resting]
    present = {gang.name: tuple(f for f in gang.figures if f.name not in away) for gang in gangs}
    if scenario is None:
        own = tuple(SideSpec(name=name, figures=figures) for name, figures in present.items() if figures)
        played = Scenario(name=called[:1].upper() + called[1:] + suffix, sides=own)
        setup = api.Setup(played, rules.ruleset(played), str(path), opposed=False)
        setup.notes[:0] = notes
        return setup, str
    found, written = rules.library.scenario(scenario, rules.catalog), api.load(scenario, rules)
    casting = _Cast(written if mapped else written.without_map(), names, present, sides)
    played = evolve(casting.scenario, name=found.value.name + suffix)
    setup = api.Setup(played, rules.ruleset(played, found.path), f"{scenario}, with the figures of {path}")
    setup.notes[:0] = [*notes, *casting.notes]
    return setup, casting.side_of


class _Cast:
    """Only people are replaced, and not those whom the scenario's own rules speak of."""

    def __init__(
        self,
        written: api.Setup,
        names: Sequence[str],
        gangs: Mapping[str, Sequence[FigureSpec]],
        asked: Mapping[str, str],
    ) -> None:
        self.notes: list[str] = []
        self._written = scenario = written.scenario
        figures = written.game(Seeded(0), lambda *_: Answer()).figures
        self._people = [name for name, figure in figures.items() if figure.human and figure.counts]
        said = [[item.data for item in written.ruleset.mix.items], [f.keys for *_, f in scenario.figures()]]
        self._spoken_of = {normalise(word) for word in _words(said)}
        self._sides = self._match(list(gangs), asked)
        playing = {side: gangs[gang] for gang, side in self._sides.items()}
        kept = {side.name: self._kept(side, playing.get(side.name, ())) for side in scenario.sides}
        renamed = self._strangers([figure.name for each in kept.values() for figure in each], names)
        for gang, side in self._sides.items():
            if not gangs[gang]:
                self.notes.append(f"{gang} has nobody fit, so the scenario's own figures fight for {side}")
            elif guests := [renamed.get(f.name, f.name) for f in kept[side] if f.name in self._people]:
                self.notes.append(f"{side} keeps {listing(guests)}, whom the scenario needs")
        sides = (
            self._fill(side, kept[side.name], playing.get(side.name, ()), renamed) for side in scenario.sides
        )
        self.scenario = evolve(scenario, sides=tuple(sides), sections=_rename(scenario.sections, renamed))

    def side_of(self, name: str) -> str:
        """A side may be called as the scenario calls it, or as the campaign does."""
        if any(normalise(side.name) == normalise(name) for side in self._written.sides):
            return name
        return next((side for gang, side in self._sides.items() if normalise(gang) == normalise(name)), name)

    def _match(self, gangs: list[str], asked: Mapping[str, str]) -> dict[str, str]:
        """As asked, then by name, then in order."""
        manned = [s for s in self._written.sides if any(f.name in self._people for f in s.figures)]
        free = [side.name for side in manned if not side.neutral]
        matched: dict[str, str] = {}
        for gang, side in asked.items():
            gang = _look_up("side of the campaign", gang, gangs, "--side")
            matched[gang] = _look_up("free side of the scenario", side, free, "--side")
            free.remove(matched[gang])
        for gang, side in itertools.product(gangs, list(free)):
            if gang not in matched and side in free and normalise(gang) == normalise(side):
                matched[gang] = side
                free.remove(side)
        for gang in (gang for gang in gangs if gang not in matched):
            if free:
                matched[gang] = free.pop(0)
                self.notes.append(f"{gang} plays as {matched[gang]}; --side changes that")
            else:
                self.notes.append(f"the scenario has no side left for {gang}; --side gives it one")
        return matched

    def _kept(self, side: SideSpec, gang: Sequence[FigureSpec]) -> list[FigureSpec]:
        own = [normalise(word) for figure in gang for word in (figure.name, *figure.tags)]

        def needed(figure: FigureSpec) -> bool:
            words = [normalise(word) for word in (figure.name, *figure.tags)]
            spoken_of = any(word in self._spoken_of and word not in own for word in words)
            return figure.name not in self._people or (spoken_of and words[0] not in own)

        return [figure for figure in side.figures if not gang or needed(figure)]

    def _strangers(self, kept: list[str], names: Sequence[str]) -> dict[str, str]:
        """Nobody else may go by the name of one of the campaign's figures, alive or dead."""
        taken = {normalise(name) for name in (*names, *kept)}
        spare = (name for n in itertools.count(1) if normalise(name := f"Stranger {n}") not in taken)
        return {name: next(spare) for name in kept if normalise(name) in map(normalise, names)}

    def _fill(
        self, side: SideSpec, kept: list[FigureSpec], gang: Sequence[FigureSpec], renamed: Mapping[str, str]
    ) -> SideSpec:
        """Each takes its namesake's place or the next, with its keys. The rest stand near by."""
        places = [figure for figure in side.figures if figure not in kept]
        models = places or [figure for figure in side.figures if figure.name in self._people]
        taken = {f.name: p for f in gang for p in places if normalise(p.name) == normalise(f.name)}
        free = (place for place in places if place not in taken.values())
        figures = []
        for figure in gang:
            if place := taken.get(figure.name) or next(free, None):
                figure, keys = evolve(figure, at=place.at, facing=place.facing, roof=place.roof), place.keys
            else:
                keys = {k: v for k, v in models[0].keys.items() if all(m.keys.get(k) == v for m in models)}
            figures.append(evolve(figure, keys=merge(_rename(keys, renamed), figure.keys)))
        if len(gang) > len(places):
            side = evolve(side, deploy=_room(side, models, len(gang) - len(places), self._written))
        figures += (evolve(f, name=renamed.get(f.name, f.name), keys=_rename(f.keys, renamed)) for f in kept)
        return evolve(side, figures=tuple(figures), keys=_rename(side.keys, renamed))


def _room(
    side: SideSpec, models: Sequence[FigureSpec], more: int, scenario: Scenario
) -> tuple[float, float, float, float] | None:
    """Ground for more figures than the side was meant to have: round its `deploy`, or its first figure."""
    at, table = next((figure.at for figure in models if figure.at), None), scenario.table
    if not table or not (rect := side.deploy or (at and (at[0] - 2, at[1] - 2, 4, 4))):
        return None
    (x, y, width, depth), margin = rect, float(math.isqrt(more) + 1)
    west, south = max(0.0, x - margin), max(0.0, y - margin)
    east, north = min(table.width, x + width + margin), min(table.depth, y + depth + margin)
    return west, south, east - west, north - south


def _words(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, Mapping | list | tuple):
        for item in data.values() if isinstance(data, Mapping) else data:
            yield from _words(item)


def _rename(data: Any, renamed: Mapping[str, str]) -> Any:
    if isinstance(data, Mapping):
        return {key: _rename(value, renamed) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [_rename(item, renamed) for item in data]
    if isinstance(data, str):
        return next((new for old, new in renamed.items() if normalise(old) == normalise(data)), data)
    return data


def _look_up(what: str, name: str, known: Iterable[str], flag: str) -> str:
    try:
        return look_up(what, name, known)
    except InputError as error:
        raise error.under(source=flag) from None
