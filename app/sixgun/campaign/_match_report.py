"""Turns a finished match into a `Report` of its winners, its loot and each figure's deeds."""

import datetime
import difflib
import functools
import hashlib
import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path

from attrs import frozen

from sixgun import api
from sixgun.api._internal import play_over, promoters
from sixgun.core import (
    DEAD,
    KNOCKED_OUT,
    Deeds,
    Game,
    InputError,
    Ruleset,
    Scenario,
    Severity,
    hookspecs,
    listing,
    normalise,
)
from sixgun.core._internal import Checkpoint
from sixgun.files._internal import Campaign, Fight, read_record

from ._campaign_file import from_folder_of


@frozen
class Report:
    """A fight that is ready to be entered in a campaign."""

    fight: Fight
    """The campaign's entry for the fight, whose `news` tells only of figures that the campaign lacks."""
    deeds: dict[str, Deeds]
    """What each of the campaign's figures in the fight did, by name."""
    source: str
    """The file that the report came from, for error messages."""
    knocked_out: tuple[str, ...] = ()
    """The names of the campaign's figures that ended the fight knocked out."""


def finished_match(record: Path, rules: api.Rules) -> api.Match:
    """Load the match in a record file. Raise `InputError` if the game is not over."""
    last = next(entry for entry in reversed(read_record(record).log) if isinstance(entry, Checkpoint))
    if not last.state.get("outcome"):
        raise InputError("this fight is not over; `sixgun resume` plays on", str(record))
    match = api.resume(record, rules)
    match.record = record
    return match


def report_of(match: api.Match, campaign: Campaign, path: Path, rules: Ruleset) -> Report:
    """Return the report of a finished match, for the campaign at `path`.

    A game with no promotion plugin counted no deeds, so it is replayed with the promotion plugins of `rules`.
    """
    source = str(match.record or "the match")
    if match.outcome is None:
        raise InputError("this fight is not over", source)
    game = match.game
    if not game.hooks.bound(hookspecs.promote):
        try:
            game = play_over(match, promoters(rules.plugins))
        except InputError as error:
            raise InputError(f"{error.cause}; write its results down instead", source) from None
    careers = {normalise(career.name): career for career in campaign.figures}
    ours = {
        figure: careers[key] for figure in game.figures.values() if (key := normalise(figure.name)) in careers
    }
    name, numbered = re.subn(r", fight \d+$", "", match.setup.scenario.name)  # `start` adds this suffix
    if not (ours or numbered):
        raise InputError(f"none of the figures of {path} was in this fight", source)
    sides = _gangs_by_side(match.setup.scenario, campaign)
    deeds = {}
    for figure, career in ours.items():
        deeds[career.name] = Deeds(
            serious_wounds=figure.count(Severity.SERIOUS), dead=DEAD in figure.conditions
        )
        game.guard(
            functools.partial(game.hooks.each, hookspecs.count_deeds, game, figure, deeds[career.name])
        )
    fight = Fight(
        name=name,
        id=fight_id(match),
        date=_day_played(match).isoformat(),
        record=from_folder_of(path, match.record) if match.record else None,
        winners=tuple(sides.get(side) or _as_outsider(side, campaign) for side in match.outcome.winners),
        news=tuple(_unmatched_news([figure.name for figure in game.figures.values()], campaign)),
        loot={gang: loot for side, gang in sides.items() if (loot := count_loot(game, side))},
        counters=count_counters(game, sides | {figure.name: career.name for figure, career in ours.items()}),
    )
    senseless = tuple(career.name for figure, career in ours.items() if KNOCKED_OUT in figure.conditions)
    return Report(fight, deeds, source, senseless)


def _day_played(match: api.Match) -> datetime.date:
    """Return the day on which the match's record was last written, or today if it has none."""
    if match.record and match.record.is_file():
        return datetime.date.fromtimestamp(match.record.stat().st_mtime)
    return datetime.date.today()


def _gangs_by_side(scenario: Scenario, campaign: Campaign) -> dict[str, str]:
    """Return the campaign's side for each of a scenario's: that of its first figures, or its namesake."""
    gang_of = {normalise(career.name): career.side for career in campaign.figures}
    fielded = {
        side.name: gang_of[name]
        for side in scenario.sides
        for figure in side.figures
        if (name := normalise(figure.name)) in gang_of
    }
    absent = {normalise(gang): gang for gang in campaign.sides if gang not in fielded.values()}
    return {
        s.name: absent[normalise(s.name)] for s in scenario.sides if normalise(s.name) in absent
    } | fielded


def _as_outsider(side: str, campaign: Campaign) -> str:
    """Return a name for a scenario's own side that no side of the campaign has."""
    return f"the scenario's {side}" if normalise(side) in map(normalise, campaign.sides) else side


def _unmatched_news(fought: list[str], campaign: Campaign) -> Iterator[str]:
    """Yield news of the figures of a fight that match nobody in the campaign, and of likely misspellings."""
    careers: dict[str, str] = {normalise(career.name): career.name for career in campaign.figures}
    absent = sorted(careers.keys() - map(normalise, fought))
    if unmatched := [name for name in fought if normalise(name) not in careers]:
        yield f"Nobody in the campaign matches {listing(unmatched, 'or')}, so no career is kept for them."
    for name in unmatched:
        for near in difflib.get_close_matches(normalise(name), absent, n=1, cutoff=0.8):
            yield if_misspelt(name, careers[near])


def if_misspelt(written: str, known: str) -> str:
    """Return the news that a name in a fight is nearly one that the campaign knows."""
    return f"If {written} is {known}, undo this fight, make the names agree, and enter it again."


def loot_text(loot: Mapping[str, int]) -> str:
    """Return loot in words, such as `200 dollars and 2 Gold`."""
    return listing(f"{count} {what}" for what, count in loot.items())


def count_counters(game: Game, names: Mapping[str, str]) -> dict[str, dict[str, int]]:
    """Return the kept counters that `game` changed. `names` has the campaign's name for sides and figures."""
    so_far = game.rules.scenario and game.rules.scenario.so_far
    answers: list[Mapping[str, Mapping[str, int]]] = []
    game.guard(lambda: answers.extend(game.hooks.each(hookspecs.count_counters, game)))
    changed: dict[str, dict[str, int]] = {}
    for counter, values in (each for answer in answers for each in answer.items()):
        had = so_far.counters.get(counter, {}) if so_far else {}
        for holder, value in values.items():
            if had.get(holder) != value and (holder in names or holder not in (*game.sides, *game.figures)):
                changed.setdefault(counter, {})[names.get(holder, holder)] = value
    return changed


def count_loot(game: Game, side: str) -> dict[str, int]:
    """Return what the plugins say that `side` takes home from `game`."""
    total: Counter[str] = Counter()
    game.guard(lambda: [total.update(loot) for loot in game.hooks.each(hookspecs.count_loot, game, side)])
    return {what: count for what, count in total.items() if count}


def fight_id(match: api.Match) -> str:
    """Return a hash of how the match began, so that a copied or replayed match counts as the same fight."""
    setup = match.setup
    cast = [figure.name for *_, figure in setup.scenario.figures()]
    begun = [match.seed, setup.scenario.name, setup.ruleset.mix.name, cast, sorted(match.bots.items())]
    begun += ["keyed"] * match.keyed
    return hashlib.sha256(json.dumps(begun).encode()).hexdigest()[:16]
