"""The work of `sixgun diff`: the report that a pack which had kept one variant would give under another."""

from collections.abc import Sequence
from pathlib import Path

from attrs import evolve

from sixgun.api import Rules, load
from sixgun.api._internal import RulesWithCatalog

from .choosing_games import choose_games
from .numbers import Numbers, changed_numbers, changed_rules
from .odds import KeptOdds, changed_odds
from .pack_check import FALLBACK_SCENARIO
from .report import GameResult, Report


def compare_variants(
    old: str, new: str, scenarios: Sequence[str], packs: Sequence[Path], plugins: Sequence[Path]
) -> Report:
    """Return how the variant `new` differs from `old`, with games of `scenarios` or else of Main Street.

    `packs` and the plugin files `plugins` are there for either variant to use.
    """
    shared = RulesWithCatalog(packs=packs, offered=Rules(plugins=plugins).catalog)
    old_rules, new_rules = evolve(shared, variant=old), evolve(shared, variant=new)
    before, after = old_rules.ruleset(), new_rules.ruleset()
    given = {scenario.removesuffix(".toml"): scenario for scenario in scenarios or [FALLBACK_SCENARIO]}
    old_setups, new_setups = (
        {name: load(each, r) for name, each in given.items()} for r in (old_rules, new_rules)
    )
    for setup in old_setups.values():
        setup.require_map()

    was, now = Numbers.of(before), Numbers.of(after)
    report = Report(f"{old} -> {new}", list(changed_rules(was, now)), list(changed_numbers(was, now, after)))
    report.odds += changed_odds(KeptOdds.of(old_rules), new_rules)
    for name, script in choose_games(old_setups, list(given), before.rule_ids, {}).items():
        parting = script.parting(new_setups[name.rpartition("-")[0]])
        report.games.append(GameResult(name, "changed" if parting else "same", parting))
    return report
