"""Loading the figures of a roster or a campaign without a scenario, checked against some rules."""

import contextlib
import os
import re
from collections.abc import Iterable
from pathlib import Path

from attrs import evolve, field, frozen

from sixgun.core import InputError, Plugin, Scenario, hookspecs, listing, normalise, structure
from sixgun.core._internal import Changes, Layer, Mix, merge
from sixgun.files._internal import (
    Campaign,
    Library,
    encoding_notes,
    is_roster,
    is_toml,
    read_campaign,
    with_changes,
)

from .file_kinds import Kind, kind_of
from .hook_names import hook_of
from .setup import COMMAND_LINE, Rules, Setup


@frozen
class _CampaignRules(Rules):
    """Rules with the house rules and other sections of a campaign's `own` file on top of each scenario's."""

    own: Layer = field(kw_only=True)

    def _over_the_scenario(self, mix: Mix) -> Mix:
        if self.own.changes == Changes():
            return mix
        return with_changes(mix, self.own.changes, self.own.source, self.catalog)


def is_campaign(path: Path) -> bool:
    """Return whether `path` is a campaign's file, and not a scenario or the name of one."""
    return os.path.isfile(path) and kind_of(path) == Kind.CAMPAIGN


def load_roster(path: str | Path, rules: Rules | None = None) -> Setup:
    """Return a `Setup`, with no table, of a roster's figures or a campaign's living figures.

    The figures may all be on one side. If all of a campaign's figures are dead, all are loaded.

    Args:
        path: A roster spreadsheet or a campaign file.
        rules: The rules to check the figures against. They apply on top of a campaign's own rules.
    """
    rules, path = rules or Rules(), Path(path)
    if not is_roster(path):
        campaign = read_campaign(path)
        living = tuple(career for career in campaign.figures if not career.dead)
        campaign = evolve(campaign, figures=living or campaign.figures, starting_loot={})
        return load_campaign(campaign, path, rules)[0]
    roster = rules.library.read_roster(path, rules.catalog)
    scenario = roster.scenario()
    try:
        setup = Setup(scenario, rules.ruleset(scenario), str(path), opposed=False)
    except InputError as error:
        raise roster.blame(error) from None
    setup.notes += roster.notes_on_figures
    return setup


def load_campaign(campaign: Campaign, path: Path, rules: Rules | None = None) -> tuple[Setup, Rules]:
    """Return a `Setup` of all of a campaign's figures, and the rules for the campaign's fights.

    Those rules are the campaign's own with `rules` on top. If no plugin in them gives promotions, the default
    plugin for promotions is added.
    """
    gangs = campaign.gangs(path.parent)
    scenario = Scenario(name=campaign.name or path.stem, sides=gangs, so_far=campaign.so_far())
    given = rules or Rules()
    try:
        whole = _campaign_rules(campaign, path, given)
        if not promoters(evolve(whole, options={}).ruleset().plugins):
            whole = evolve(whole, add=(*whole.add, _default_promotion_plugin(whole)))
        setup = Setup(scenario, whole.ruleset(scenario), str(path), opposed=False)
        setup.notes += encoding_notes(path)
        return setup, whole
    except InputError as error:
        source = str(path) if error.source in ("", COMMAND_LINE) else error.source
        source += f", or {COMMAND_LINE}" if error.source == COMMAND_LINE and given != Rules() else ""
        place = re.sub(r"^sides\[.*?\]\.(?=figures\[)", "", error.place)
        raise InputError(error.cause, source, place) from None


def promoters(plugins: Iterable[Plugin]) -> list[str]:
    """Return the names of the plugins that implement the `promote` hook."""
    return [p.name for p in plugins if hookspecs.promote.__name__ in map(hook_of, p.implementations)]


def _default_promotion_plugin(rules: Rules) -> str:
    """Return the name of the plugin to add to a campaign whose rules give no promotions."""
    installed = [
        name for name in promoters(rules.catalog.plugins.values()) if name not in rules.changes.without
    ]
    names = [name for name in installed if rules.catalog.get(name).data.campaign_default]
    if len(names) > 1:
        raise InputError(f"a campaign needs a plugin that gives promotions; add {listing(names, 'or')}")
    if not names:
        raise InputError("a campaign needs a plugin that gives promotions, and these rules have none")
    return names[0]


def _campaign_rules(campaign: Campaign, path: Path, rules: Rules) -> Rules:
    """Return the campaign's rules with `rules` on top. `path` is the campaign's file."""
    folder = path.parent
    packs = (*(folder / pack for pack in campaign.packs), *rules.packs)
    variant: str | Path | None = campaign.variant
    if campaign.variant:
        library = Library(map(Path, packs))
        with contextlib.suppress(InputError):  # it is reported when the rules are resolved
            found = library.find("variants", campaign.variant, beside=path)
            if is_toml(campaign.variant) or found not in library.every_name("variants").values():
                variant = found
    return _CampaignRules(
        rules.variant or variant,
        add=(*(name for name in campaign.with_ if name not in map(normalise, rules.drop)), *rules.add),
        drop=(*(name for name in campaign.without if name not in map(normalise, rules.add)), *rules.drop),
        options=merge({str(name): table for name, table in campaign.options.items()}, rules.options),
        plugins=rules.plugins,
        packs=packs,
        own=Layer(structure(Changes, campaign.sections), str(path)),
    )
