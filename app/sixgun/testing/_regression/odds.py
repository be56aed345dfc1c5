"""A variant's exact odds in a spread of cases, and how they differ under other rules."""

import contextlib
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from pathlib import Path

from attrs import Factory, evolve, field, frozen

from sixgun.api import Rules
from sixgun.api._internal import PluginText
from sixgun.core import DAZED, KNOCKED_DOWN, Aspect, Cover, InputError, Ruleset, Severity, normalise, title
from sixgun.core._internal import unstructure
from sixgun.studies._internal import FARTHEST_CASE_INCHES, Case, CaseRunner

from .kept_files import read_kept, toml_key, toml_value, write_kept

_MAIN_CASES = (Case(), Case(cover=Cover.WOODEN), Case(attacker="gunman knife", range=0))
"""These get exact odds even from a provider for which that is slow, such as one that plays cards."""
_MOST_WAYS = 400
"""An attempt with more ways to go than this is kept as the total of its modifiers, which is quicker."""
_MOST_WAYS_IN_A_MAIN_CASE = 6_000
_MOST_WAYS_WHEN_CHECKING = 50_000
_USUAL_RANGES_INCHES = (6.0, 12.0, 24.0)
"""The edges that are tried for a gun whose rules state no distances."""
_STEPS = "modifiers"
"""The name of the one result of an attempt that is kept as the total of its modifiers."""
_FRACTION = re.compile(r"1|[1-9][0-9]{0,99}/[1-9][0-9]{0,99}")

Results = dict[str, str]
"""The chance of each result of an attempt, as a fraction; or `modifiers`, with their total."""


def _check_fractions(_: object, __: object, results: Mapping[str, Results]) -> None:
    for name, text in (pair for each in results.values() for pair in each.items()):
        if name == _STEPS:
            if not re.fullmatch(r"[+-][0-9]+", text):
                raise ValueError(f"expected a total such as +2, found {text[:40]!r}")
        elif not (_FRACTION.fullmatch(text) and Fraction(text) <= 1 and str(Fraction(text)) == text):
            raise ValueError(f"expected a fraction in its lowest terms, such as 11/36, found {text[:40]!r}")


@frozen
class CaseOdds:
    case: Case
    results: dict[str, Results] = field(factory=dict, validator=_check_fractions)
    """By the name of each attempt."""


@frozen
class KeptOdds:
    odds: list[CaseOdds] = Factory(list)

    @classmethod
    def of(cls, rules: Rules) -> "KeptOdds":
        """Choose cases that reach the branches of these rules, and work out their odds."""
        runner = CaseRunner(rules)
        kept = [
            CaseOdds(case, _work_out(case, runner, set(), _MOST_WAYS_IN_A_MAIN_CASE)) for case in _MAIN_CASES
        ]
        costly: set[str] = set()
        for case in dict.fromkeys(each for each in _other_cases(runner.ruleset) if each not in _MAIN_CASES):
            with contextlib.suppress(InputError):  # some weapons and classes are not for ordinary figures
                found = CaseOdds(case, _work_out(case, runner, costly, _MOST_WAYS))
                if not any(_repeats(found, earlier) for earlier in kept):
                    kept.append(found)
        plain: dict[Case, dict[str, Results]] = {}
        for case, without in _trait_cases(runner.ruleset):
            with contextlib.suppress(InputError):
                plain[without] = plain.get(without) or _work_out(without, runner, costly, _MOST_WAYS)
                if (results := _work_out(case, runner, costly, _MOST_WAYS)) != plain[without]:
                    kept.append(CaseOdds(case, results))
        return cls(kept)

    @classmethod
    def read(cls, path: Path) -> "KeptOdds":
        return read_kept(cls, path)

    def write(self, path: Path) -> None:
        lines = []
        for each in self.odds:
            lines += ["", "[[odds]]", f"case = {toml_value(unstructure(each.case))}"]
            lines += [f"results.{toml_key(name)} = {toml_value(one)}" for name, one in each.results.items()]
        write_kept(
            path,
            "The variant's exact odds. A case is between two Gunmen with pistols, unless it says.",
            lines,
        )


def changed_odds(kept: KeptOdds, rules: Rules) -> Iterator[str]:
    """Yield a line for each attempt whose odds under `rules` are not the kept ones."""
    runner = CaseRunner(rules)
    for each in kept.odds:
        try:
            today = _work_out_again(each, runner)
        except InputError:  # its class, weapon or trait is gone, which the numbers report
            continue
        for name in {**each.results, **today}:
            if (old := each.results.get(name)) != (new := today.get(name)):
                yield f"{_describe_attempt(each.case, name)}: {_describe_change(old, new)}"


def _repeats(one: CaseOdds, other: CaseOdds) -> bool:
    """Tell whether two hits do the same harm, and differ only in their weapons or their figures' classes."""
    same_figures = evolve(one.case, attacker=other.case.attacker, target=other.case.target)
    return one.case.test in ("shot", "blow") and (same_figures, one.results) == (other.case, other.results)


def _work_out(case: Case, runner: CaseRunner, costly: set[str], most_ways: int) -> dict[str, Results]:
    """Return a new case's results. `costly` collects the actions that have proved to go too many ways."""
    found = {}
    for attempt in runner.attempts(case):
        action = attempt.name.rpartition(", ")[2]
        budget = most_ways if attempt.offer else _MOST_WAYS_IN_A_MAIN_CASE
        chances = None if action in costly else attempt.chances(budget)
        if chances is None:
            costly.add(action)
        found[attempt.name] = {_STEPS: f"{attempt.steps():+}"} if chances is None else _as_text(chances)
    return found


def _work_out_again(kept: CaseOdds, runner: CaseRunner) -> dict[str, Results]:
    """Return a case's results today, each in the form in which it was kept."""
    found = {}
    for attempt in runner.attempts(kept.case):
        as_chances = _STEPS not in kept.results.get(attempt.name, [_STEPS])
        chances = attempt.chances(_MOST_WAYS_WHEN_CHECKING) if as_chances else None
        found[attempt.name] = {_STEPS: f"{attempt.steps():+}"} if chances is None else _as_text(chances)
    return found


def _as_text(chances: Mapping[str, Fraction]) -> Results:
    return {result: str(chance) for result, chance in chances.items()}


def _other_cases(ruleset: Ruleset) -> Iterator[Case]:
    """Yield cases that each change one thing: the weapon, the range, a class or a circumstance."""
    edges_tried: list[Sequence[float]] = []
    for name, weapon in ruleset.weapons.items():
        armed = Case(attacker=f"gunman {_word(name)}")
        yield evolve(armed, range=0)
        yield evolve(armed, test="blow", power=weapon.blow_power)
        if weapon.shoots:
            yield from (armed, evolve(armed, moved=True), evolve(armed, test="shot"))
            if (edges := _range_edges(name, ruleset)) not in edges_tried:
                edges_tried.append(edges)
                yield from (evolve(armed, range=edge + past) for edge in edges for past in (0, 0.5))
    for name in ruleset.classes:
        figure = f"{_word(name)} pistol"
        yield from (Case(attacker=figure), Case(attacker=figure, range=0), Case(test="shot", target=figure))
        for wound in (Severity.NONE, Severity.LIGHT, Severity.SERIOUS):
            yield Case(test="morale", attacker=figure, wound=wound)
    for cover in (Cover.SOFT, Cover.WOODEN, Cover.SOLID):
        yield from (Case(cover=cover), Case(test="shot", cover=cover))
    for inches in (0.0, 5.0):
        yield from (Case(range=inches, aspect=aspect) for aspect in (Aspect.SIDE, Aspect.REAR))
        yield from (Case(range=inches, wound=wound) for wound in (Severity.LIGHT, Severity.SERIOUS))
        yield from (Case(range=inches, condition=condition) for condition in (KNOCKED_DOWN, DAZED))
    yield from (Case(test="shot", power=power) for power in (-1, 1, 3))
    yield Case(attacker="gunman pistol pistol")
    yield Case(range=20, cover=Cover.SOLID, moved=True, wound=Severity.SERIOUS)  # as hopeless as a shot gets


def _trait_cases(ruleset: Ruleset) -> Iterator[tuple[Case, Case]]:
    """Yield cases in which a figure has one trait, each with the same case without the trait."""
    for trait in sorted({normalise(each) for plugin in ruleset.plugins for each in plugin.manifest.traits}):
        figure = f"gunman pistol {_word(trait)}"
        for plain in (Case(), Case(range=0), Case(test="morale")):
            yield evolve(plain, attacker=figure), plain
        for plain in (Case(), Case(test="shot")):
            yield evolve(plain, target=figure), plain


def _range_edges(weapon: str, ruleset: Ruleset) -> Sequence[float]:
    """Return the distances that the rules state for a weapon, in inches. Its odds may change at each."""
    edges: set[float] = set()
    for text in (PluginText(plugin, ruleset) for plugin in ruleset.plugins if plugin.manifest.weapon_row):
        for key, value in text.numbers.items():
            if key[:2] == ("weapons", weapon) and text.is_distance(key):
                edges.update(value if isinstance(value, list) else [value])
    usable = [edge for edge in edges if isinstance(edge, int | float) and 1 < edge < FARTHEST_CASE_INCHES]
    return sorted(usable) or _USUAL_RANGES_INCHES


def _word(name: str) -> str:
    """Quote a name if it could not otherwise be one of a figure's words."""
    return f'"{name}"' if "'" in name else name


def _describe_attempt(case: Case, name: str) -> str:
    """Return words such as `Gunman, pistol, deliberate, at 9.5"`."""
    attacker, weapon = _describe_figure(case.attacker), " ".join(case.attacker.split()[1:2])
    words = {
        "attack": [attacker, name, f'at {case.range:g}"' if case.range else "in contact"],
        "morale": [attacker, "morale"],
    }.get(case.test, [f"one {case.test} that hits", weapon])
    circumstances = {
        f"power {case.power:+}": case.power,
        f"against a {_describe_figure(case.target)}": case.target != Case().target,
        f"in {case.cover} cover": case.cover is not Cover.NONE,
        f"from the {case.aspect}": case.aspect is not Aspect.FRONT,
        "after moving": case.moved,
        f"with a {case.wound} wound": case.wound.wounds,
        f"target {case.condition}": case.condition,
    }
    return ", ".join([*words, *(text for text, applies in circumstances.items() if applies)])


def _describe_figure(words: str) -> str:
    """Return a figure's class and any trait, from words that give its class, weapons and traits."""
    class_, *rest = words.split() or [""]
    return " ".join([title(class_), *(f"({word})" for word in rest[1:] if word != rest[0])])


def _describe_change(old: Results | None, new: Results | None) -> str:
    """Return the two biggest changes, such as `hits 17% -> 31%`, with `hits` first."""
    if old is None or new is None:
        return "now possible" if old is None else "no longer possible"
    if _STEPS in old or _STEPS in new:
        both = _STEPS in old and _STEPS in new
        return (
            f"modifiers {old[_STEPS]} -> {new[_STEPS]}" if both else "now goes too many ways for exact odds"
        )
    pairs = {name: (Fraction(old.get(name, 0)), Fraction(new.get(name, 0))) for name in {**old, **new}}
    changed = [name for name, (one, other) in pairs.items() if one != other]
    changed.sort(key=lambda name: (name != "hits", -abs(pairs[name][0] - pairs[name][1])))
    shown = changed[:1] if changed[:1] == ["hits"] else changed[:2]
    return ", ".join(f"{name} {_percentages(*pairs[name])}" for name in shown)


def _percentages(one: Fraction, other: Fraction) -> str:
    """Return `17% -> 31%`, with as many decimals as it takes to tell the two apart."""
    decimals = min(6, max(0, -math.floor(math.log10(abs(one - other) * 100))))
    return f"{float(one):.{decimals}%} -> {float(other):.{decimals}%}"
