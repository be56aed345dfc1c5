"""Trying plugins under every base game that they fit."""

import contextlib
import functools
import math
import shlex
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from attrs import evolve, frozen

from sixgun.api import Rules, Setup
from sixgun.core import InputError, Plugin, PluginFault, Scenario, listing, normalise, unknown
from sixgun.core._internal import unstructure
from sixgun.files._internal import toml_text, write_file

from ._inspection import CheckFailed, inspected
from ._mixes import Names, base_games, fit
from ._real_table import at_a_real_table
from ._stages import Stage, fewest, stages
from ._verdict import Failure, Trial

_ROUNDS = {"tactician": 25, "random": 4}  # random bots seldom finish, and have tried everything by then
_BOTS = list(_ROUNDS)


@frozen
class _Bout:
    """One game to play. It can be sent to another process."""

    base: Names
    rules: Rules
    stage: Stage
    bot: str
    seed: int
    restore: bool

    @property
    def scenario(self) -> Scenario:
        return evolve(self.stage.scenario, max_rounds=min(self.stage.scenario.max_rounds, _ROUNDS[self.bot]))


@frozen
class _Result:
    cause: str
    awake: Sequence[str]
    tally: Mapping[str, int]
    """Of the tested plugins' rules, and those that no plugin states."""
    undeclared: Sequence[str] = ()


def try_plugins(
    names: str | Iterable[str] = (),
    rules: Rules | None = None,
    *,
    scenarios: Sequence[str | Path] = (),
    games: int = 2,
    seed: int = 1,
    jobs: int | None = 1,
    progress: Callable[[int, int], object] | None = None,
) -> Trial:
    """Play `games` inspected games under each base game that fits these plugins, all in play together.

    With no `names`, they are the plugin files of `rules`. If `rules` has a variant, that is the one base
    game. `jobs=None` is a process for each core; `progress` hears the games played, and the total.
    """
    for flag, number, least in (("--games", games, 1), ("--jobs", jobs, 1), ("--seed", seed, 0)):
        if number is not None and not least <= number < 10**9:
            raise InputError(f"expected {least} or more, and under a billion", flag)
    rules = rules or Rules()
    named = [names] if isinstance(names, str) else list(names)
    own = [name for name in rules.catalog.plugins if name not in Rules().catalog.plugins]
    plugins = list(dict.fromkeys(map(rules.catalog.get, named or own)))
    if not plugins:
        raise InputError("name a plugin to test, or give its --plugin-file")
    tested = tuple(plugin.name for plugin in plugins)
    rules = evolve(rules, add=dict.fromkeys((*tested, *rules.changes.with_)))
    bases = _bases(rules)
    found, notes = stages(plugins, bases[0], rules, scenarios)
    bouts = list(_bouts(bases, found, rules, games, seed))
    played_in = list(dict.fromkeys(bout.stage.path.stem for bout in bouts))
    trial = Trial(tested, seed, len(bases), played_in, notes=notes)
    trial.rules.update({rule: 0 for plugin in plugins for rule in plugin.data.rules})
    trial.asleep = {plugin.name: _what_wakes(plugin) for plugin in plugins}
    folder = functools.cache(lambda: Path(tempfile.mkdtemp(prefix="sixgun-")))
    for bout, result in zip(bouts, _play_all(bouts, tested, jobs), strict=True):
        trial.games += 1
        trial.rules.update(result.tally)
        trial.asleep = {name: what for name, what in trial.asleep.items() if name not in result.awake}
        warnings = (_undeclared(rule, plugins) for rule in result.undeclared)
        trial.warnings = list(dict.fromkeys((*trial.warnings, *warnings)))
        if result.cause:
            trial.failures.append(Failure(result.cause, bout.seed, bout.base, _command(bout, folder())))
        if progress:
            progress(trial.games, len(bouts))
    return trial


def _bases(rules: Rules) -> list[Names]:
    if rules.variant:
        return [tuple(plugin.name for plugin in rules.ruleset().plugins if plugin.manifest.slot)]
    dropped = set(map(normalise, rules.drop))
    providers = {name for name in rules.add if rules.catalog.get(name).manifest.slot}
    bases = [b for b in base_games(rules.catalog) if dropped.isdisjoint(b) and providers.issubset(b)]
    bases = [base for base in bases if fit(rules.catalog, (*base, *rules.add))]
    if not bases:
        rules.ruleset()  # which can usually say why
        raise InputError(f"no base game fits {listing(rules.add)}")
    return bases


def _bouts(bases: list[Names], found: list[Stage], rules: Rules, games: int, seed: int) -> Iterator[_Bout]:
    """They go round the scenarios, starting with enough to wake every plugin, however few the `games`.

    The bots take turns, and a third of the games are also restored, and begun at a real table.
    """
    first = fewest(found)
    order = first + [stage for stage in found if stage not in first]
    games = max(games, math.ceil(len(first) / len(bases)))
    for number in range(len(bases) * games if found else 0):
        base, (lap, place) = bases[number // games], divmod(number, len(order))
        stage, turn = order[place], lap + place
        bot = _BOTS[turn % len(_BOTS)]
        yield _Bout(base, stage.under(base, rules), stage, bot, seed + number, turn % 3 == 0)


def _play_all(bouts: Sequence[_Bout], tested: Names, jobs: int | None) -> Iterable[_Result]:
    in_memory = any(isinstance(plugin, Plugin) for bout in bouts for plugin in bout.rules.plugins)
    if jobs == 1 or len(bouts) < 20 or in_memory:
        return (_play(bout, tested, Path.cwd()) for bout in bouts)
    import joblib

    parallel = joblib.Parallel(min(jobs or joblib.cpu_count(), 4 * joblib.cpu_count()), return_as="generator")
    results: Iterable[_Result] = parallel(joblib.delayed(_play)(bout, tested, Path.cwd()) for bout in bouts)
    return results


def _play(bout: _Bout, tested: Names, here: Path) -> _Result:
    """Whatever a plugin prints goes to standard error."""
    awake: Sequence[str] = tested
    try:
        with contextlib.chdir(here), contextlib.redirect_stdout(sys.stderr):
            ruleset = bout.rules.ruleset(bout.scenario, bout.stage.path)
            awake = [plugin.name for plugin in ruleset.awake]
            setup = Setup(bout.scenario, ruleset, str(bout.stage.path))
            game = inspected(setup, bout.seed, bout.bot, restore=bout.restore, on_trial=tested)
            if bout.restore:
                at_a_real_table(setup, bout.seed)
    except PluginFault as fault:
        return _Result(str(PluginFault(fault.plugin, fault.cause)), awake, {})
    except (CheckFailed, InputError) as error:
        return _Result(str(error), awake, {})
    except Exception as error:
        return _Result(f"{type(error).__name__}: {error}", awake, {})
    others = {rule for p in ruleset.catalog.plugins.values() if p.name not in tested for rule in p.data.rules}
    others -= {rule for name in tested for rule in ruleset.catalog.get(name).data.rules}
    tally = Counter({rule: count for rule, count in game.tally.items() if rule not in others})
    return _Result("", awake, tally, [rule for rule in tally if rule not in ruleset.rule_ids])


def _undeclared(rule: str, plugins: Sequence[Plugin]) -> str:
    hint = unknown("rule", rule, [id_ for plugin in plugins for id_ in plugin.data.rules]).cause
    advice = (
        hint.rpartition("; ")[2] if hint.endswith("?") else "give it a text in [rules], for the rulebook."
    )
    return f"the rule ID {rule!r} is cited, but no plugin declares it; {advice}"


def _what_wakes(plugin: Plugin) -> str:
    manifest, wakes = plugin.manifest, plugin.manifest.wakes
    ways = [f"a --scenario with {section}" for section in manifest.sections]
    if wakes:
        ways += [f"a --scenario with the figure key {key}" for key in wakes.keys]
        ways += [f"a --scenario with the trait {trait}" for trait in wakes.traits]
        ways += [f"a --scenario with the terrain {kind}" for kind in wakes.terrain]
        ways += [f"a --scenario with a {name}" for name in (*wakes.classes, *wakes.weapons)]
        ways += [f"--set {plugin.name}.{option}=true" for option in wakes.options]
    return f"Give {listing(ways, 'or')}." if ways else "Test it together with a plugin that needs it."


def _command(bout: _Bout, folder: Path) -> str:
    path = folder / f"{bout.stage.path.stem}-{bout.seed}.toml"
    write_file(path, toml_text(unstructure(bout.scenario)))
    rules = bout.rules
    files = [plugin.file if isinstance(plugin, Plugin) else plugin for plugin in rules.plugins]
    flags: dict[str, Iterable[object]] = {
        "--seed": [bout.seed],
        "--bot": [bout.bot],
        "--variant": [rules.variant],
        "--with": rules.add,
        "--without": rules.drop,
        "--set": _settings(rules.options),
        "--plugin-file": files,
        "--pack": rules.packs,
    }
    words = [str(w) for flag, values in flags.items() for v in values if v is not None for w in (flag, v)]
    return shlex.join(["sixgun", "play", str(path), *words])


def _settings(options: Mapping[str, Any], under: str = "") -> Iterator[str]:
    for key, value in options.items():
        if isinstance(value, Mapping):
            yield from _settings(value, f"{under}{key}.")
        else:
            yield f"{under}{key}={toml_text({'v': value}).removeprefix('v = ').strip()}"
