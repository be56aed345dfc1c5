"""`try_plugins`, which plays inspected games with some plugins under every base game that they fit."""

import contextlib
import functools
import math
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from attrs import evolve, frozen

from sixgun.api import Rules, Setup
from sixgun.api._internal import command_line, hook_of, uninstalled_plugins
from sixgun.bots._internal import make_bot
from sixgun.core import InputError, Part, Plugin, PluginFault, Scenario, listing, normalise, unknown, with_a
from sixgun.core._internal import unstructure
from sixgun.files._internal import toml_text, write_file

from ._declarations import Undeclared, false_core_events, undeclared_in_source, without_repeats
from ._effects.scenes import declared_scenes
from ._effects.tested import effects_of
from ._inspection import CheckFailed, play_inspected
from ._marks import check_marks
from ._mixes import Names, base_games, can_play_together
from ._real_table import play_without_map
from ._trial_result import Failure, Trial
from ._trial_scenarios import TrialScenario, covering_scenarios, find_scenarios

_MAX_ROUNDS_BY_BOT = {"tactician": 25, "random": 4}
"""Random bots get few rounds, since they seldom finish a game and soon try every action."""
_MAX_ROUNDS_OF_A_TESTED_BOT = 10
_BOT_NAMES = list(_MAX_ROUNDS_BY_BOT)


@frozen
class _PlannedGame:
    """One game of a trial. It can be pickled, to be played in another process."""

    base: Names
    """The names of the providers to play under."""
    rules: Rules
    setting: TrialScenario
    bot: str
    seed: int
    restore: bool
    """Whether the game is also restored from a checkpoint, and begun again with no map."""
    tests_bot: bool = False

    @property
    def scenario(self) -> Scenario:
        """The scenario, with its round limit lowered to suit the bot."""
        most = _MAX_ROUNDS_OF_A_TESTED_BOT if self.tests_bot else _MAX_ROUNDS_BY_BOT[self.bot]
        return evolve(self.setting.scenario, max_rounds=min(self.setting.scenario.max_rounds, most))


@frozen
class _GameResult:
    cause: str
    """Why the game failed. It is empty if the game passed."""
    awake: Sequence[str]
    """The names of the plugins that were awake in the game."""
    tally: Mapping[str, int]
    """How often each rule took effect, for the tested plugins' rules and for IDs that no plugin declares."""
    unknown_rule_ids: Sequence[str] = ()
    undeclared: Sequence[Undeclared] = ()


def try_plugins(
    names: str | Iterable[str] = (),
    rules: Rules | None = None,
    *,
    scenarios: Sequence[str | Path] = (),
    games: int = 2,
    seed: int = 1,
    jobs: int | None = 1,
    progress: Callable[[int, int], object] | None = None,
    effects: bool = False,
    bot: str | None = None,
) -> Trial:
    """Play inspected games with some plugins, all in play together, under each base game that they fit.

    `names` are the plugins to test; by default they are the plugin files of `rules`. `rules` adds other
    plugins and options, and if it has a variant, that is the only base game. `scenarios` replaces the default
    choice of scenarios. `games` is the number of games under each base game, and `seed` is the first game's
    seed. `jobs` is the number of processes, where None is one for each core. `progress` is called after each
    game with the number played and the total. With `effects`, if no game fails, the add-ons' reference scenes
    are measured too, and each odd effect that has no ruling is one of the trial's `warnings`.
    `bot` names an installed bot, which then plays every side and is tested too. It needs no `names`.
    """
    for flag, number, least in (("--games", games, 1), ("--jobs", jobs, 1), ("--seed", seed, 0)):
        if number is not None and not least <= number < 10**9:
            raise InputError(f"expected {least} or more, and under a billion", flag)
    rules = rules or Rules()
    named = [names] if isinstance(names, str) else list(names)
    own = [plugin.name for plugin in uninstalled_plugins(rules.catalog)]
    plugins = list(dict.fromkeys(map(rules.catalog.get, named or own)))
    if bot is not None:
        try:
            make_bot(bot, 0)
        except InputError as error:
            raise error.under(source="--bot") from None
    elif not plugins:
        raise InputError("name a plugin to test, or give its --plugin-file, or a --bot")
    for plugin in plugins:
        declared_scenes(plugin)  # a badly written scene is refused before the games are played
    tested = tuple(plugin.name for plugin in plugins)
    rules = evolve(rules, add=dict.fromkeys((*tested, *rules.changes.with_)))
    bases = _fitting_base_games(rules)
    for plugin in plugins:
        check_marks(plugin, evolve(rules, add=dict.fromkeys((*bases[0], *rules.add))))
    found, notes = find_scenarios(plugins, bases[0], rules, scenarios)
    first = found if scenarios else covering_scenarios(found)
    plans = list(_plan_games(bases, first, found, rules, games, seed))
    if bot:
        plans = [evolve(plan, bot=bot, tests_bot=True) for plan in plans]
    played_in = list(dict.fromkeys(plan.setting.path.stem for plan in plans))
    trial = Trial(tested, seed, len(bases), played_in, notes=notes, bot=bot)
    trial.rules.update({rule: 0 for plugin in plugins for rule in plugin.data.rules})
    trial.asleep = {plugin.name: _how_to_wake(plugin) for plugin in plugins}
    trial.warnings = [warning for plugin in plugins for warning in false_core_events(plugin)]
    trial.warnings += [warning for plugin in plugins for warning in _secrets_left_in_copies(plugin)]
    trial.undeclared = [each for plugin in plugins for each in undeclared_in_source(plugin)]
    folder = functools.cache(lambda: Path(tempfile.mkdtemp(prefix="sixgun-")))
    for plan, result in zip(plans, _play_all(plans, tested, jobs), strict=True):
        trial.games += 1
        trial.rules.update(result.tally)
        trial.asleep = {name: what for name, what in trial.asleep.items() if name not in result.awake}
        warnings = (_unknown_rule_warning(rule, plugins) for rule in result.unknown_rule_ids)
        trial.warnings = list(dict.fromkeys((*trial.warnings, *warnings)))
        trial.undeclared = without_repeats((*trial.undeclared, *result.undeclared))
        if result.cause:
            trial.failures.append(
                Failure(result.cause, plan.seed, plan.base, _replay_command(plan, folder()))
            )
        if progress:
            progress(trial.games, len(plans))
    if effects and plugins and not trial.failures:
        trial.effects, trial.effect_notes = effects_of(plugins, rules)
        trial.warnings += [problem for row in trial.effects for problem in row.problems()]
    return trial


def _fitting_base_games(rules: Rules) -> list[Names]:
    """Return the base games to play under, each as the names of its providers."""
    if rules.variant:
        return [tuple(plugin.name for plugin in rules.ruleset().plugins if plugin.manifest.slot)]
    dropped = set(map(normalise, rules.drop))
    providers = {name for name in rules.add if rules.catalog.get(name).manifest.slot}
    bases = [b for b in base_games(rules.catalog) if dropped.isdisjoint(b) and providers.issubset(b)]
    bases = [base for base in bases if can_play_together(rules.catalog, (*base, *rules.add))]
    if not bases:
        rules.ruleset()  # this usually raises an error that says what clashes
        raise InputError(f"no base game fits {listing(rules.add)}")
    return bases


def _plan_games(
    bases: list[Names],
    first: list[TrialScenario],
    found: list[TrialScenario],
    rules: Rules,
    games: int,
    seed: int,
) -> Iterator[_PlannedGame]:
    """Yield the games to play. They cycle through the scenarios, starting with those that are `first`.

    More than `games` are planned if playing all of those takes more. The bots alternate. A third of the games
    are also restored from a checkpoint, and begun again with no map.
    """
    order = first + [setting for setting in found if setting not in first]
    games = max(games, math.ceil(len(first) / len(bases)))
    for number in range(len(bases) * games if found else 0):
        base, (lap, place) = bases[number // games], divmod(number, len(order))
        setting, turn = order[place], lap + place
        bot = _BOT_NAMES[turn % len(_BOT_NAMES)]
        yield _PlannedGame(base, setting.rules_under(base, rules), setting, bot, seed + number, turn % 3 == 0)


def _play_all(plans: Sequence[_PlannedGame], tested: Names, jobs: int | None) -> Iterable[_GameResult]:
    """Return the result of each planned game, in order. Many games are played in `jobs` processes."""
    in_memory = any(isinstance(plugin, Plugin) for plan in plans for plugin in plan.rules.plugins)
    if jobs == 1 or len(plans) < 20 or in_memory:
        return (_play_planned_game(plan, tested, Path.cwd()) for plan in plans)
    import joblib

    parallel = joblib.Parallel(min(jobs or joblib.cpu_count(), 4 * joblib.cpu_count()), return_as="generator")
    results: Iterable[_GameResult] = parallel(
        joblib.delayed(_play_planned_game)(plan, tested, Path.cwd()) for plan in plans
    )
    return results


def _play_planned_game(plan: _PlannedGame, tested: Names, here: Path) -> _GameResult:
    """Play one planned game in the folder `here`. Whatever a plugin prints goes to standard error."""
    awake: Sequence[str] = tested
    try:
        with contextlib.chdir(here), contextlib.redirect_stdout(sys.stderr):
            ruleset = plan.rules.ruleset(plan.scenario, plan.setting.path)
            awake = [plugin.name for plugin in ruleset.awake]
            setup = Setup(plan.scenario, ruleset, str(plan.setting.path))
            game, undeclared = play_inspected(
                setup, plan.seed, plan.bot, restore=plan.restore, under_test=tested, check_bots=plan.tests_bot
            )
            if plan.restore:
                play_without_map(setup, plan.seed, plan.bot if plan.tests_bot else None)
    except PluginFault as fault:
        return _GameResult(str(PluginFault(fault.plugin, fault.cause)), awake, {})
    except (CheckFailed, InputError) as error:
        return _GameResult(str(error), awake, {})
    except Exception as error:
        return _GameResult(f"{type(error).__name__}: {error}", awake, {})
    if not tested:
        return _GameResult("", awake, {})
    others = {rule for p in ruleset.catalog.plugins.values() if p.name not in tested for rule in p.data.rules}
    others -= {rule for name in tested for rule in ruleset.catalog.get(name).data.rules}
    tally = Counter({rule: count for rule, count in game.tally.items() if rule not in others})
    return _GameResult("", awake, tally, [rule for rule in tally if rule not in ruleset.rule_ids], undeclared)


def _secrets_left_in_copies(plugin: Plugin) -> Iterator[str]:
    """Yield a warning if a plugin says that it has secrets, and does nothing to keep them from bots."""
    state = plugin.manifest.state
    hooks = set(map(hook_of, plugin.implementations))
    if state and state.secrets is not Part.secrets and hooks.isdisjoint({"forget", "redraw"}):
        yield f"{plugin.name} has secrets but no `redraw` hook, so a bot's copy of the game keeps them."


def _unknown_rule_warning(rule: str, plugins: Sequence[Plugin]) -> str:
    hint = unknown("rule", rule, [id_ for plugin in plugins for id_ in plugin.data.rules]).cause
    advice = (
        hint.rpartition("; ")[2] if hint.endswith("?") else "give it a text in [rules], for the rulebook."
    )
    return f"the rule ID {rule!r} is cited, but no plugin declares it; {advice}"


def _how_to_wake(plugin: Plugin) -> str:
    """Return a sentence that tells the user which flags would wake a plugin."""
    manifest, wakes = plugin.manifest, plugin.manifest.wakes
    ways = [f"a --scenario with {section}" for section in manifest.sections]
    if wakes:
        ways += [f"a --scenario with the figure key {key}" for key in wakes.keys]
        ways += [f"a --scenario with the trait {trait}" for trait in wakes.traits]
        ways += [f"a --scenario with the terrain {kind}" for kind in wakes.terrain]
        ways += [f"a --scenario with {with_a(name)}" for name in (*wakes.classes, *wakes.weapons)]
        ways += [f"--set {plugin.name}.{option}=true" for option in wakes.options]
    return f"Give {listing(ways, 'or')}." if ways else "Test it together with a plugin that needs it."


def _replay_command(plan: _PlannedGame, folder: Path) -> str:
    """Write the game's scenario into `folder`, and return a `sixgun play` command for the same game."""
    path = folder / f"{plan.setting.path.stem}-{plan.seed}.toml"
    write_file(path, toml_text(unstructure(plan.scenario)))
    rules = plan.rules
    files = [plugin.file if isinstance(plugin, Plugin) else plugin for plugin in rules.plugins]
    flags: dict[str, Iterable[object]] = {
        "--seed": [plan.seed],
        "--bot": [plan.bot],
        "--variant": [rules.variant],
        "--with": rules.add,
        "--without": rules.drop,
        "--set": _set_flags(rules.options),
        "--plugin-file": files,
        "--pack": rules.packs,
    }
    words = [str(w) for flag, values in flags.items() for v in values if v is not None for w in (flag, v)]
    return command_line("sixgun", "play", path, *words)


def _set_flags(options: Mapping[str, Any], under: str = "") -> Iterator[str]:
    """Yield each option as the value of a `--set` flag, such as `grit.save=5`."""
    for key, value in options.items():
        if isinstance(value, Mapping):
            yield from _set_flags(value, f"{under}{key}.")
        else:
            yield f"{under}{key}={toml_text({'v': value}).removeprefix('v = ').strip()}"
