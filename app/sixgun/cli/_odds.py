"""The `sixgun odds` command."""

from typing import TYPE_CHECKING, Annotated

from typer import Option

from . import _flags as flags
from ._output import note, say, say_columns, say_json, stray_prints_aside

if TYPE_CHECKING:
    from fractions import Fraction

    from sixgun.api import Rules
    from sixgun.studies import Odds


@flags.takes_rules
def odds(
    rules: "Rules",
    attacker: Annotated[str, Option(metavar="WORDS", help='Such as "shootist pistol crack-shot".')],
    target: Annotated[str, Option(metavar="WORDS", help='Such as "gunman mettle grit=5".')] = "gunman",
    range_: Annotated[
        str | None, Option("--range", metavar="INCHES", help="Or in the mix's units. Default: every range.")
    ] = None,
    cover: Annotated[str, Option(metavar="soft|wooden|solid", help="The target's cover.")] = "none",
    aspect: Annotated[
        str, Option("--from", metavar="front|side|rear", help="The target's quarter.")
    ] = "front",
    moved: Annotated[bool, Option("--moved", help="The attack is made after moving.")] = False,
    budget: Annotated[
        int, Option(metavar="N", min=0, help="Sample, rather than follow more ways than this.")
    ] = 40_000,
    json: flags.Json = False,
) -> None:
    """Work out the odds of each way to attack, from the rules themselves."""
    from sixgun import studies
    from sixgun.core import Aspect, Cover, InputError, structure
    from sixgun.studies._internal import notes_on
    from sixgun.table._internal import read_length

    shot = studies.Shot(
        attacker=attacker,
        target=target,
        cover=structure(Cover, cover, "--cover"),
        aspect=structure(Aspect, aspect, "--from"),
        moved=moved,
    )
    ruleset = rules.ruleset()
    note(notes_on(shot, rules))
    if range_ is None:
        with stray_prints_aside(json):
            bands = studies.odds_by_range(shot, rules, budget=budget)
        if json:
            say_json({"ranges": [{"from": a, "to": b, "attacks": _json_summaries(c)} for a, b, c in bands]})
        else:
            _print_range_table([(ruleset.length(last), each) for _, last, found in bands for each in found])
        return
    if (inches := read_length(ruleset, range_)) is None:
        raise InputError(f"expected a distance, such as 6 or 15cm, found {range_[:40]!r}", "--range")
    with stray_prints_aside(json):
        found = studies.odds(shot, inches, rules, budget=budget)
    if json:
        say_json({"attacks": _json_summaries(found)})
        return
    ending = "." if found else ", there is no way to attack."
    say(f"At {ruleset.length(inches)}, under {ruleset.mix.name}{ending}")
    for each in found:
        _print_details(each)


def _json_summaries(found: "list[Odds]") -> list[dict[str, object]]:
    return [each.summary() for each in found]


def _format_percent(chance: "Fraction") -> str:
    """Format a chance as a percentage. Only an impossible or certain result shows as 0% or 100%."""
    if chance in (0, 1):
        return f"{chance * 100}%"
    return "<0.1%" if chance < 0.0005 else ">99.9%" if chance >= 0.9995 else f"{float(chance):.1%}"


def _print_details(found: "Odds") -> None:
    from sixgun.core import Severity

    how = (
        "exact" if found.exact else f"from {found.samples:,} tries, to within {100 * found.error:.1f} points"
    )
    say(f"\n{found.label} ({how})")
    working = ", ".join(
        f"{m.label} {m.steps:{'' if 'base' in m.tags else '+'}}{f' [{m.rule}]' if m.rule else ''}"
        for m in found.modifiers
    )
    rows = [["  roll", working]] if working else []
    for name in ("hits", "harm", "gun"):
        chances = {key: chance for key, chance in getattr(found, name).items() if chance}
        if name != "gun" or list(chances) != ["ready"]:
            rows.append(
                [f"  {name}", "   ".join(f"{key}: {_format_percent(p)}" for key, p in chances.items())]
            )
    if knocked_out := found.down - found.harm[Severity.DEAD]:
        rows.append(["  also", f"knocked out: {_format_percent(knocked_out)}"])
    say_columns(rows)


def _print_range_table(found: "list[tuple[str, Odds]]") -> None:
    from sixgun.core import GunState, Severity

    rows = [["up to", "attack", "hit", "wound or worse", "dead or out", "empty or jammed"]]
    for index, (far, each) in enumerate(found):
        chances = (
            each.to_hit,
            each.at_least(Severity.LIGHT),
            each.down,
            1 - each.gun[GunState.READY],
        )
        label = each.label + " *" * (not each.exact)
        rows.append(
            [
                far * (not index or far != found[index - 1][0]),
                label,
                *(f"{_format_percent(p):>6}" for p in chances),
            ]
        )
    say_columns(rows) if found else say("There is no way to attack.")
    if sampled := max((each for _, each in found if not each.exact), key=lambda o: o.error, default=None):
        say(f"\n* From {sampled.samples:,} tries, to within {100 * sampled.error:.1f} points.")
