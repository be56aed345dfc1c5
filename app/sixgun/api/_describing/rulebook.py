"""The rulebook of one mix, as plain data."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from sixgun.core import InputError, Plugin, Ruleset, Slot, listing, look_up, normalise

from .._loading.rosters import is_campaign, load_roster
from .._loading.setup import Rules, Setup, load
from .differences import differences, has_rules_of_its_own, shipped_ancestor
from .marks import LEGEND
from .number_tables import plugin_tables, rule_table, shared_tables
from .rule_text import PluginText


def rulebook(
    scenario: str | Path | None = None, rules: Rules | None = None, *, side: str | None = None
) -> dict[str, Any]:
    """Return the rulebook of a mix, with the mix's own numbers, as plain data.

    `rules` chooses the mix. A `scenario` adds its own rules, and leaves out the add-ons that sleep in it.
    It may be a campaign's file.
    With a `side`, other sides' secret house rules are left out; with none, it is the game master's copy.
    """
    rules = rules or Rules()
    read = load_roster if scenario and is_campaign(Path(scenario)) else load
    setup = read(scenario, rules) if scenario else None
    ruleset = setup.ruleset if setup else rules.ruleset()
    if setup and side is not None:
        try:
            side = look_up("side", side, setup.sides)
        except InputError as error:
            raise error.under(source="--as") from None
    return rulebook_for([] if side is None else [side], ruleset, setup)


def rulebook_for(readers: Sequence[str], ruleset: Ruleset, setup: Setup | None) -> dict[str, Any]:
    """Return a rulebook with only the secret rules that all the sides in `readers` know of."""
    sides = {normalise(name): name for name in (setup.sides if setup else ())}
    house_rules = [
        {
            "name": name,
            "text": rule.text,
            "table": rule_table(name, rule),
            "secret": rule.secret and sides.get(normalise(rule.secret), rule.secret),
        }
        for name, rule in ruleset.house_rules.items()
        if rule.secret is None or all(normalise(rule.secret) == normalise(side) for side in readers)
    ]
    base = shipped_ancestor(ruleset.mix)
    plugins = in_chapter_order(ruleset)
    awake = [plugin for plugin in plugins if plugin in ruleset.awake]
    asleep = [plugin.name for plugin in plugins if plugin not in awake]
    about = [_note_on_distances(ruleset), "Where a rule's words and a table disagree, the table stands."]
    if asleep:
        about.append(f"Left out, since nothing in this scenario calls on them: {listing(asleep)}.")
    if readers:
        about.append(f"This copy is for {listing(readers)}.")
    elif any(rule["secret"] for rule in house_rules):
        about.append("This is the game master's copy: it has secrets in it.")
    texts = [PluginText(plugin, ruleset) for plugin in awake]
    return {
        "name": ruleset.mix.name,
        "scenario": setup.scenario.name if setup else None,
        "side": readers[0] if len(readers) == 1 else None,
        "units": ruleset.units,
        "scale": ruleset.scale,
        "about": about,
        "legend": dict(LEGEND),
        "base": base.value.name if base else None,
        "differences": list(differences(ruleset, base)),
        "house_rules": house_rules,
        "plugins": list(map(_chapter, texts)),
        "asleep": asleep,
        "tables": shared_tables(ruleset, texts),
        "credits": _credits(awake),
        "notes": [] if readers else (setup or ruleset).notes,  # a note may name a secret rule
    }


def in_chapter_order(ruleset: Ruleset) -> list[Plugin]:
    """Return the plugins in play that have a chapter, awake or not, in the order of their chapters."""
    return sorted(filter(has_rules_of_its_own, ruleset.plugins), key=lambda p: _chapter_order(p, ruleset))


def _chapter_order(plugin: Plugin, ruleset: Ruleset) -> tuple[int, int]:
    """Return a sort key: first the plugins that providers need, then providers by slot, then add-ons."""
    if plugin.manifest.slot:
        return 1, list(Slot).index(plugin.manifest.slot)
    needed = [normalise(name) for p in ruleset.plugins if p.manifest.slot for name in p.manifest.needs]
    return (0 if plugin.name in needed else 2), 0


def _chapter(plugin_text: PluginText) -> dict[str, Any]:
    """Return one plugin's chapter of the rulebook, with the plugin's rules and tables."""
    plugin = plugin_text.plugin
    rules = plugin_text.rules()
    return {
        "name": plugin.name,
        "slot": plugin.manifest.slot,
        "source": plugin.data.source,
        # A summary's numbers do not follow the variant, so it is shown only if there are no rules.
        "summary": "" if rules else plugin.manifest.summary,
        "rules": rules,
        "tables": list(plugin_tables(plugin_text)),
    }


def _note_on_distances(ruleset: Ruleset) -> str:
    if (ruleset.units, ruleset.scale) == ("inches", 1):
        return "Distances are in inches."
    return (
        "A distance with a unit is as you measure it. One without, or one that dice or cards give, is in "
        f"inches of the rules: each is {ruleset.scale:g} {ruleset.units} on your table."
    )


def _credits(plugins: list[Plugin]) -> list[dict[str, Any]]:
    """Return each published source that the plugins cite, with the names of the plugins that cite it."""
    sources: dict[str, dict[str, None]] = {}
    for plugin in plugins:
        for source in filter(None, [plugin.data.source, *(r.source for r in plugin.data.rules.values())]):
            sources.setdefault(source, {})[plugin.name] = None
    return [{"source": source, "plugins": list(names)} for source, names in sources.items()]
