"""`enter` and `undo`: add a finished fight to a campaign, and take the last fight out again."""

import copy
import functools
import hashlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from attrs import evolve

from sixgun import api
from sixgun.api._internal import Narrator, Seeded, load_campaign
from sixgun.core import (
    Answer,
    Career,
    Deeds,
    Game,
    InputError,
    Name,
    Severity,
    Tone,
    hookspecs,
    listing,
    normalise,
    structure,
    title,
)
from sixgun.core._internal import unstructure
from sixgun.files._internal import Campaign, Fight, is_record

from ._campaign_file import locked, read, save
from ._match_report import Report, finished_match, report_of
from ._results_file import read_results


def enter(path: str | Path, fight: api.Match | str | Path, rules: api.Rules | None = None) -> Fight:
    """Add a finished fight to a campaign, update the careers, and return the new entry.

    A fight that the campaign already has is refused. The entry's `news` names any figure of a played fight
    that matches nobody in the campaign.

    Args:
        path: The campaign's file.
        fight: A finished match, the path of its record, or the path of a results file.
        rules: Plugin files and rule changes to use with the campaign's own rules.
    """
    path = Path(path)
    read(path)  # fail before locking, so that a mistyped path leaves no lock file behind
    with locked(path):
        campaign = read(path)
        setup, whole = load_campaign(campaign, path, rules)
        if isinstance(fight, api.Match) or is_record(Path(fight)):
            match = fight if isinstance(fight, api.Match) else finished_match(Path(fight), whole)
            report = report_of(match, campaign, path, setup.ruleset)
        else:
            report = read_results(Path(fight), campaign, setup.ruleset)
        for number, other in enumerate(campaign.fights, 1):
            if other.id == report.fight.id:
                advice = "; if it is another, give it another name" * (other.id == normalise(other.name))
                raise InputError(f"this is fight {number} of {path} already{advice}", report.source)
        if not report.fight.record and not isinstance(fight, api.Match):
            _reject_dead_figures(campaign, report)
        campaign = _apply_report(campaign, report, setup)
        try:
            load_campaign(campaign, path, rules)
        except InputError as error:
            raise InputError(error.cause, report.source, error.place) from None
        save(path, campaign)
    return campaign.fights[-1]


def undo(path: str | Path) -> Fight:
    """Remove and return the last fight of the campaign at `path`, and restore the careers.

    The fight's record file is kept, and so are figures that were recruited after the fight.
    """
    path = Path(path)
    read(path)
    with locked(path):
        campaign = read(path)
        if not campaign.fights:
            raise InputError("there is no fight to undo", str(path))
        if campaign.undo is None:
            raise InputError("only the last fight entered can be undone, and that has been", str(path))
        figures = []
        for career in campaign.figures:
            was = unstructure(career) | campaign.undo.get(career.name, {})
            figures.append(structure(Career, {k: v for k, v in was.items() if v != []}, str(path), "undo"))
        save(path, evolve(campaign, figures=tuple(figures), fights=campaign.fights[:-1], undo=None))
    return campaign.fights[-1]


def _reject_dead_figures(campaign: Campaign, report: Report) -> None:
    """Raise if results name a figure that is already dead: a wrong name, or fights out of order."""
    if dead := [career.name for career in campaign.figures if career.dead and career.name in report.deeds]:
        cause = f"{listing(dead)} died in an earlier fight; leave out the dead, or undo that fight first"
        raise InputError(cause, report.source, "figures")


def _apply_report(campaign: Campaign, report: Report, setup: api.Setup) -> Campaign:
    """Return the campaign with the reported fight added and every career updated.

    The dice for rewards are seeded by the fight's ID, so undoing and re-entering gives the same rolls.
    """
    seed = int.from_bytes(hashlib.sha256(report.fight.id.encode()).digest()[:6])
    game, careers = setup.game(Seeded(seed), lambda *_: Answer()), copy.deepcopy(campaign.figures)
    news: list[str] = []
    game.listener = lambda event: news.extend(
        line.text for line in Narrator(game).tell(event) if line.tone is not Tone.DETAIL and line.shown_to()
    )
    for career in careers:
        deeds = report.deeds.get(career.name)
        if career.dead:
            news += [f"{career.name} was dead already, and stays so."] * (deeds is not None)
            continue
        if deeds:
            news += _apply_deeds(game, career, deeds)
        if not career.dead and career.name in game.figures:
            game.guard(functools.partial(_run_career_hooks, game, career, deeds))
    for side, loot in report.fight.loot.items():
        news.append(f"Loot for {side}: {listing(f'{count} {what}' for what, count in loot.items())}.")
    changes = {
        old.name: _old_values(old, new)
        for old, new in zip(campaign.figures, careers, strict=True)
        if old != new
    }
    fights = (*campaign.fights, evolve(report.fight, news=(*news, *report.fight.news)))
    return evolve(campaign, figures=careers, fights=fights, undo=changes)


def _apply_deeds(game: Game, career: Career, deeds: Deeds) -> Iterator[str]:
    """Add a fight's kills, death, traits and keys to a career, and yield a line of news for each."""
    killed = [victim.name for victim in deeds.victims if victim.severity is Severity.DEAD]
    career.fights += 1
    career.kills += len(killed)
    if killed:
        yield f"{career.name} killed {listing(killed)}."
    if deeds.dead:
        career.dead, career.misses = True, 0
        yield f"{career.name} is dead."
        return
    for trait in deeds.traits:
        if trait not in career.traits:
            career.traits.append(Name(trait))
            yield f"{career.name} is now {title(trait)}."
    if figure := game.figures.get(career.name):
        figure.traits += [trait for trait in deeds.traits if trait not in figure.traits]
    for key, value in unstructure(deeds.keys).items():
        key = next((own for own in career.keys if normalise(own) == normalise(key)), key)
        was = career.keys.pop(key, None) if value in ([], "", None) else career.keys.get(key)
        if value not in ([], "", None):
            career.keys[key] = value
        if (was or value) and _value_text(was) != _value_text(value):
            yield f"{career.name}, {key}: {_value_text(value)}{f' (was {_value_text(was)})' if was else ''}."


def _value_text(value: object) -> str:
    """Format the value of a figure key for the fight's news. An empty value is `none`."""
    return (listing(map(str, value)) if isinstance(value, list) else str(value or "")) or "none"


def _run_career_hooks(game: Game, career: Career, deeds: Deeds | None) -> None:
    """Let the plugins update a career after a fight, and promote the figure if a plugin says so."""
    game.hooks.each(hookspecs.update_career, game, career, deeds)
    if deeds and (higher := game.hooks.first(hookspecs.promote, game, career, deeds)):
        career.class_ = normalise(higher)


def _old_values(old: Career, new: Career) -> dict[str, Any]:
    """Return the old value of each field that changed, for `undo`. `[]` stands for an absent field."""
    before: Mapping[str, Any] = unstructure(old)
    after: Mapping[str, Any] = unstructure(new)
    return {key: before.get(key, []) for key in {**before, **after} if before.get(key) != after.get(key)}
