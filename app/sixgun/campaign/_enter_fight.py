"""`enter` and `undo`: add a finished fight to a campaign, and take the last fight out again."""

import functools
from collections.abc import Iterator
from pathlib import Path

from attrs import evolve

from sixgun import api
from sixgun.api._internal import load_campaign
from sixgun.core import (
    KNOCKED_OUT,
    Career,
    Deeds,
    Game,
    InputError,
    Name,
    Severity,
    hookspecs,
    listing,
    normalise,
    title,
)
from sixgun.core._internal import merge, unstructure
from sixgun.files._internal import Campaign, Fight, added_up, is_record

from ._campaign_file import changing, save
from ._interlude import Interlude, restored
from ._match_report import Report, finished_match, loot_text, report_of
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
    with changing(path) as campaign:
        setup, whole = load_campaign(campaign, path, rules)
        if isinstance(fight, api.Match) or is_record(Path(fight)):
            match = fight if isinstance(fight, api.Match) else finished_match(Path(fight), whole)
            report = report_of(match, campaign, path, setup.ruleset)
        else:
            report = read_results(Path(fight), campaign, setup)
            _reject_impossible_counts(campaign, report, path, rules)
        for number, other in enumerate(campaign.fights, 1):
            if other.id == report.fight.id:
                advice = "; if it is another, give it another name" * (other.id == normalise(other.name))
                raise InputError(f"this is fight {number} of {path} already{advice}", report.source)
        if not report.fight.record and not isinstance(fight, api.Match):
            _reject_dead_figures(campaign, report)
        campaign = _apply_report(campaign, report, path, rules)
        try:
            load_campaign(campaign, path, rules)
        except InputError as error:
            raise InputError(error.cause, report.source, error.place) from None
        save(path, campaign)
    return campaign.fights[-1]


def undo(path: str | Path) -> Fight:
    """Remove and return the last fight of the campaign at `path`, and restore the careers.

    The fight's record file is kept, and so are figures that were recruited after the fight. While a
    purchase made since the fight stands, this is refused: `refund` it first.
    """
    path = Path(path)
    with changing(path) as campaign:
        if not campaign.fights:
            raise InputError("there is no fight to undo", str(path))
        if campaign.undo is None:
            raise InputError("only the last fight entered can be undone, and that has been", str(path))
        if since := [f"{p.item} for {p.side}" for p in campaign.purchases if p.after >= len(campaign.fights)]:
            cause = f"loot has been spent since the last fight, on {listing(since)}"
            raise InputError(f"{cause}; first take each back with `sixgun campaign refund`", str(path))
        figures = restored(campaign, campaign.undo, path)
        save(path, evolve(campaign, figures=figures, fights=campaign.fights[:-1], undo=None))
    return campaign.fights[-1]


def _reject_dead_figures(campaign: Campaign, report: Report) -> None:
    """Raise if results name a figure that is already dead: a wrong name, or fights out of order."""
    if dead := [career.name for career in campaign.figures if career.dead and career.name in report.deeds]:
        cause = f"{listing(dead)} died in an earlier fight; leave out the dead, or undo that fight first"
        raise InputError(cause, report.source, "figures")


def _reject_impossible_counts(
    campaign: Campaign, report: Report, path: Path, rules: api.Rules | None
) -> None:
    """Raise if results give a counter a value that the rules would change as the next fight begins."""
    if not (written := report.fight.counters):
        return
    held = Interlude(evolve(campaign, fights=(*campaign.fights, report.fight)), path, rules, "").counters()
    for name, values in written.items():
        for holder in (holder for holder in values if holder in held.get(name, {})):
            cause = f"it cannot be {values[holder]:,} for {holder}; its limit is {held[name][holder]:,}"
            raise InputError(cause, report.source, f"counters.{name}")


def _apply_report(campaign: Campaign, report: Report, path: Path, rules: api.Rules | None) -> Campaign:
    """Return the campaign with the reported fight added and every career updated.

    The dice are seeded by the fight's ID, so undoing and re-entering gives the same rolls.
    """
    fight = report.fight
    between = Interlude(evolve(campaign, fights=(*campaign.fights, fight)), path, rules, fight.id)
    game, careers, news = between.game, between.careers, between.news
    late = [career.name for career in careers if career.dead and career.name in report.deeds]
    took_part = {name: deeds for name, deeds in report.deeds.items() if name not in late}
    senseless = [game.figures[name] for name in report.knocked_out if name in game.figures]
    for figure in senseless:
        figure.conditions.append(KNOCKED_OUT)
    game.guard(lambda: game.hooks.each(hookspecs.between_fights, game, careers, took_part, False))
    for figure in senseless:
        figure.conditions[:] = [each for each in figure.conditions if each != KNOCKED_OUT]
    for career in careers:
        deeds = took_part.get(career.name)
        if career.dead:
            news += [f"{career.name} was dead already, and stays so."] * (career.name in late)
            continue
        if deeds:
            news += _apply_deeds(game, career, deeds)
        if not career.dead and career.name in game.figures:
            game.guard(functools.partial(_run_career_hooks, game, career, deeds))
    news += [f"Loot for {side}: {loot_text(loot)}." for side, loot in fight.loot.items()]
    game.guard(lambda: game.hooks.each(hookspecs.between_fights, game, careers, took_part, True))
    more = between.loot()
    fight = evolve(
        fight,
        news=(*news, *fight.news),
        loot={side: added_up([fight.loot.get(side, {}), more.get(side, {})]) for side in fight.loot | more},
        counters=merge(fight.counters, between.counters()),
    )
    return evolve(campaign, figures=tuple(careers), fights=(*campaign.fights, fight), undo=between.undo())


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
        career.class_ = game.figures[career.name].class_ = normalise(higher)
