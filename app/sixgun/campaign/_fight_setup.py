"""Sets up a campaign's next fight, by replacing a scenario's figures with the campaign's."""

import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from attrs import evolve

from sixgun import api
from sixgun.api._internal import Seeded, load_campaign
from sixgun.core import Answer, FigureSpec, InputError, Scenario, SideSpec, listing, look_up, normalise
from sixgun.core._internal import SoFar, merge
from sixgun.files._internal import encoding_notes, is_roster

from ._campaign_file import locked, read
from ._strength import uneven_notes

_OTHERS = ""
"""Stands for the winner of an earlier fight who is not in this one."""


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
    """Start the campaign's next fight, and record it in a file beside the campaign's.

    Play the returned match to its end, and then pass the match to `enter`.

    Args:
        path: The campaign's file.
        scenario: The name or path of the scenario to fight.
        rules: Plugin files and rule changes to use with the campaign's own rules.
        seed: The seed for dice and cards. By default, a random one.
        humans: The sides that people play, named as in the scenario or as in the campaign.
        bots: A bot's name by side, for sides that should not have the default bot.
        manual_dice: Whether people roll real dice and type in the results.
        sides: The scenario's side that each campaign side plays. Others are matched by name, then in order.
        resting: The names of fit figures that stay out of this fight.
    """
    path = Path(path)
    fights = len(read(path).fights)
    setup, side_of = _build_setup(path, scenario, rules or api.Rules(), sides or {}, resting, mapped=True)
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
    """Return a setup in which the fit figures of a campaign or roster replace a scenario's figures.

    Args:
        path: The campaign's file, or a roster.
        scenario: The name or path of the scenario. If None, the setup has the figures but no table.
        rules: The rules for a roster, or additions to a campaign's own rules.
        sides: The scenario's side that each campaign side plays. Others are matched by name, then in order.
        resting: The names of fit figures to leave out.
        mapped: Whether to keep the scenario's map. Pass False for a fight on a real table.
    """
    return _build_setup(Path(path), scenario, rules or api.Rules(), sides or {}, resting, mapped)[0]


def _build_setup(
    path: Path,
    scenario: str | Path | None,
    rules: api.Rules,
    sides: Mapping[str, str],
    resting: Iterable[str],
    mapped: bool,
) -> tuple[api.Setup, Callable[[str], str]]:
    """Return the fight's setup, and a function from a campaign side's name to the scenario's side."""
    if is_roster(path):
        roster = api.load_roster(path, rules)
        called, suffix, gangs, notes = path.stem, "", roster.scenario.sides, roster.notes
        names, so_far = [figure.name for gang in gangs for figure in gang.figures], None
    else:
        campaign = read(path)
        _, rules = load_campaign(campaign, path, rules)
        if all(career.dead for career in campaign.figures):
            raise InputError("everyone is dead; recruit some more", str(path))
        called, suffix, notes = (
            campaign.name or path.stem,
            f", fight {len(campaign.fights) + 1}",
            [*encoding_notes(path), *campaign.unclaimed(path)],
        )
        gangs = campaign.gangs(path.parent, (career for career in campaign.figures if career.fit))
        names, so_far = [career.name for career in campaign.figures], campaign.so_far()
    away = [_look_up_for_flag("figure", name, names, "--rest") for name in resting]
    present = {gang.name: tuple(f for f in gang.figures if f.name not in away) for gang in gangs}
    if scenario is None:
        own = tuple(SideSpec(name=name, figures=figures) for name, figures in present.items() if figures)
        played = Scenario(name=called[:1].upper() + called[1:] + suffix, sides=own, so_far=so_far)
        setup = api.Setup(played, rules.ruleset(played), str(path), opposed=False)
        setup.notes[:0] = [*notes, *uneven_notes(setup)]
        return setup, str
    found, written = rules.library.scenario(scenario, rules.catalog), api.load(scenario, rules)
    substitution = _FigureSubstitution(written if mapped else written.without_map(), names, present, sides)
    played = evolve(
        substitution.scenario,
        name=found.value.name + suffix,
        variant=None if so_far and rules.variant else found.value.variant,
        so_far=so_far and substitution.as_cast(so_far),
    )
    setup = api.Setup(played, rules.ruleset(played, found.path), f"{scenario}, with the figures of {path}")
    setup.notes[:0] = [*notes, *substitution.notes, *uneven_notes(setup)]
    return setup, substitution.side_of


class _FigureSubstitution:
    """Builds `scenario`, a copy of `written` with the figures of the campaign's sides (`gangs`).

    Animals, bystanders and figures that the scenario's rules mention are kept. `names` lists every figure of
    the campaign, and `asked` gives the scenario's side that the user chose for some gangs.
    """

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
        rule_data = [
            [item.data for item in written.ruleset.mix.items],
            [f.keys for *_, f in scenario.figures()],
        ]
        self._mentioned = {normalise(word) for word in _strings_in(rule_data)}
        self._gangs = list(gangs)
        self._sides = self._match_sides(self._gangs, asked)
        playing = {side: gangs[gang] for gang, side in self._sides.items()}
        kept = {side.name: self._figures_to_keep(side, playing.get(side.name, ())) for side in scenario.sides}
        renamed = self._rename_clashes([figure.name for each in kept.values() for figure in each], names)
        for gang, side in self._sides.items():
            if not gangs[gang]:
                self.notes.append(f"{gang} has nobody fit, so the scenario's own figures fight for {side}")
            elif guests := [renamed.get(f.name, f.name) for f in kept[side] if f.name in self._people]:
                self.notes.append(f"{side} keeps {listing(guests)}, whom the scenario needs")
        sides = (
            self._fill_side(side, kept[side.name], playing.get(side.name, ()), renamed)
            for side in scenario.sides
        )
        self.scenario = evolve(
            scenario, sides=tuple(sides), sections=_replace_names(scenario.sections, renamed)
        )

    def side_of(self, name: str) -> str:
        """Return the scenario's name for a side, given the scenario's name or the campaign's."""
        if any(normalise(side.name) == normalise(name) for side in self._written.sides):
            return name
        return next((side for gang, side in self._sides.items() if normalise(gang) == normalise(name)), name)

    def as_cast(self, so_far: SoFar) -> SoFar:
        """Return `so_far` under the scenario's names for the sides, without the sides that do not play."""
        absent = [gang for gang in self._gangs if gang not in self._sides]

        def renamed(held: Mapping[str, Any]) -> dict[str, Any]:
            return {self._sides.get(name, name): each for name, each in held.items() if name not in absent}

        return SoFar(
            winners=tuple(tuple(self._sides.get(side, _OTHERS) for side in won) for won in so_far.winners),
            loot=renamed(so_far.loot),
            counters={name: renamed(values) for name, values in so_far.counters.items()},
        )

    def _match_sides(self, gangs: list[str], asked: Mapping[str, str]) -> dict[str, str]:
        """Give each gang a side of the scenario: first as `asked`, then by equal names, then in order."""
        with_people = [s for s in self._written.sides if any(f.name in self._people for f in s.figures)]
        free = [side.name for side in with_people if not side.neutral]
        matched: dict[str, str] = {}
        for gang, side in asked.items():
            gang = _look_up_for_flag("side of the campaign", gang, gangs, "--side")
            matched[gang] = _look_up_for_flag("free side of the scenario", side, free, "--side")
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

    def _figures_to_keep(self, side: SideSpec, gang: Sequence[FigureSpec]) -> list[FigureSpec]:
        """Return the side's own figures that stay in the fight. All stay if the gang is empty."""
        own = [normalise(word) for figure in gang for word in (figure.name, *figure.tags)]

        def needed(figure: FigureSpec) -> bool:
            words = [normalise(word) for word in (figure.name, *figure.tags)]
            mentioned = any(word in self._mentioned and word not in own for word in words)
            return figure.name not in self._people or (mentioned and words[0] not in own)

        return [figure for figure in side.figures if not gang or needed(figure)]

    def _rename_clashes(self, kept: list[str], names: Sequence[str]) -> dict[str, str]:
        """Return a new name for each kept figure that shares a name with a campaign figure."""
        taken = {normalise(name) for name in (*names, *kept)}
        spare = (name for n in itertools.count(1) if normalise(name := f"Stranger {n}") not in taken)
        return {name: next(spare) for name in kept if normalise(name) in map(normalise, names)}

    def _fill_side(
        self, side: SideSpec, kept: list[FigureSpec], gang: Sequence[FigureSpec], renamed: Mapping[str, str]
    ) -> SideSpec:
        """Return the side with the gang's figures in place of the figures that are not kept.

        Each newcomer takes the position and keys of the figure with the same name, or else of the next
        replaced figure. Any left over are deployed nearby.
        """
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
            figures.append(evolve(figure, keys=merge(_replace_names(keys, renamed), figure.keys)))
        if len(gang) > len(places):
            side = evolve(
                side, deploy=_enlarged_deploy_area(side, models, len(gang) - len(places), self._written)
            )
        figures += (
            evolve(f, name=renamed.get(f.name, f.name), keys=_replace_names(f.keys, renamed)) for f in kept
        )
        return evolve(side, figures=tuple(figures), keys=_replace_names(side.keys, renamed))


def _enlarged_deploy_area(
    side: SideSpec, models: Sequence[FigureSpec], more: int, scenario: Scenario
) -> tuple[float, float, float, float] | None:
    """Return a rectangle with room for `more` extra figures, round the side's area or first figure."""
    at, table = next((figure.at for figure in models if figure.at), None), scenario.table
    if not table or not (rect := side.deploy or (at and (at[0] - 2, at[1] - 2, 4, 4))):
        return None
    (x, y, width, depth), margin = rect, float(math.isqrt(more) + 1)
    west, south = max(0.0, x - margin), max(0.0, y - margin)
    east, north = min(table.width, x + width + margin), min(table.depth, y + depth + margin)
    return west, south, east - west, north - south


def _strings_in(data: object) -> Iterator[str]:
    """Yield every string value in nested mappings, lists and tuples."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, Mapping | list | tuple):
        for item in data.values() if isinstance(data, Mapping) else data:
            yield from _strings_in(item)


def _replace_names(data: Any, renamed: Mapping[str, str]) -> Any:
    """Return a copy of nested data, with every string that is a key of `renamed` replaced."""
    if isinstance(data, Mapping):
        return {key: _replace_names(value, renamed) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [_replace_names(item, renamed) for item in data]
    if isinstance(data, str):
        return next((new for old, new in renamed.items() if normalise(old) == normalise(data)), data)
    return data


def _look_up_for_flag(what: str, name: str, known: Iterable[str], flag: str) -> str:
    """Look `name` up in `known`, and report a failure as a mistake in the command-line `flag`."""
    try:
        return look_up(what, name, known)
    except InputError as error:
        raise error.under(source=flag) from None
