"""The commands that describe and check rules: `mix`, `check`, `list` and `show`."""

import itertools
import textwrap
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Exit, Option

from . import _flags as flags
from ._output import complain, note, page_width, say, say_columns, say_json, write
from ._rulebook import legend, rule_entry

if TYPE_CHECKING:
    from sixgun.api import Rules


@flags.takes_rules
def mix(
    rules: "Rules",
    output: Annotated[Path | None, Option(metavar="FILE", help="Default: print it.")] = None,
    name: Annotated[str, Option(metavar="TEXT", help="What to call the variant.")] = "",
    flat: Annotated[
        bool, Option("--flat", help="Copy in what it extends, down to the nearest shipped variant.")
    ] = False,
    force: flags.Force = False,
    json: flags.Json = False,
) -> None:
    """Write the chosen rules as a variant file."""
    from sixgun import api
    from sixgun.api._internal import command_line

    text = api.mix(rules, output, name=name, flat=flat, force=force)
    needed = (command_line("--plugin-file", file) for file in rules.plugins)
    note(f"a variant never runs code, so give {flag} when you use it" for flag in needed)
    if json:
        say_json({"output": output and str(output), "text": text})
    else:
        write(f"Wrote {output}.\n" if output else text)


@flags.takes_rules
def check(
    rules: "Rules",
    files: Annotated[
        list[str], Argument(metavar="FILE...", help="Variants, scenarios, rosters, campaigns or records.")
    ],
    json: flags.Json = False,
) -> None:
    """Check files for mistakes, without playing."""
    from sixgun import api
    from sixgun.api._internal import Mistakes

    report: list[dict[str, Any]] = []
    for file in files:
        try:
            checked = api.check(file, rules)
        except api.InputError as error:
            errors, cut_short = (
                (error.errors, error.cut_short) if isinstance(error, Mistakes) else ((error,), False)
            )
            texts = [str(each) for each in errors]
            report.append(
                {"file": file, "ok": False, "error": str(error), "errors": texts, "cut_short": cut_short}
            )
            for text in texts:
                complain(f"error: {text}")
            note([f"{file} may have more mistakes; correct these, and check it again"] * cut_short)
            continue
        report.append({"file": file, "ok": True, "kind": checked.kind, "notes": checked.notes})
        note(checked.notes)
        if not json:
            say(f"{file}: a good {checked.kind}.")
    if json:
        say_json(report)
    if not all(row["ok"] for row in report):
        raise Exit(2)


@flags.takes_rules
def list_(
    rules: "Rules",
    what: Annotated[
        str,
        Argument(
            metavar="WHAT",
            help="plugins, variants, scenarios, recipes, packs, bots, events, rolls, actions, "
            "facts, effects, conditions, tags, or a plugin with a section of its name.",
        ),
    ],
    json: flags.Json = False,
) -> None:
    """Show what is installed."""
    from sixgun import api

    rows = api.installed(what, rules)
    if json:
        say_json(rows)
    elif rows and "carrier" in rows[0]:
        _say_tags(rows)
    else:
        say_columns([[r["name"], *([r["slot"] or "-"] if "slot" in r else []), r["summary"]] for r in rows])


def _say_tags(rows: list[dict[str, Any]]) -> None:
    """Print a table for each kind of thing that has tags, with a line for each plugin's use of each tag."""
    for number, (carrier, group) in enumerate(itertools.groupby(rows, key=lambda row: row["carrier"])):
        say("\n" * bool(number) + ("Events" if carrier == "event" else f"Tags on {carrier}s"))
        say_columns(
            [
                ["" if index else row["name"], f"{use['plugin']} {use['verb']}", use["text"]]
                for row in group
                for index, use in enumerate(row["uses"])
            ]
        )


@flags.takes_rules
def show(
    rules: "Rules", plugin: Annotated[str, Argument(metavar="PLUGIN")], json: flags.Json = False
) -> None:
    """Show one plugin's rules, and the numbers that a variant can change. A rule's ID finds its plugin.

    Given a name from `sixgun list recipes`, print that file, to copy.
    """
    from sixgun import api
    from sixgun.core import normalise
    from sixgun.files._internal import toml_text

    recipes = rules.library.recipes("scenarios") | rules.library.recipes("variants")
    if recipe := recipes.get(normalise(plugin)):
        text = recipe.read_text("utf-8")
        if json:
            say_json({"name": normalise(plugin), "file": str(recipe), "text": text})
        else:
            write(text)
        return
    about = api.describe(plugin, rules)
    if json:
        say_json(about)
        return
    say(f"{about['name']}: {about['summary']}")
    facts = {"Provides": about["slot"], "Source": about["source"]}
    facts |= {
        key.replace("_", " ").capitalize(): ", ".join(about[key])
        for key in ("needs", "traits", "figure_keys")
    }
    say_columns([[f"{name}:", str(value)] for name, value in facts.items() if value])
    say(f"Written in {about['file']}")
    say(legend(about["legend"]))
    for rule in about["rules"]:
        say(f"\n{rule_entry(rule, about['source'], page_width())}")
    options = {about["name"]: about["options"]} if about["options"] else {}
    numbers = {"options": options, "classes": about["classes"], "weapons": about["weapons"]}
    if text := toml_text({section: rows for section, rows in numbers.items() if rows}):
        say("\nIts numbers, as a variant file would change them, each with its mark as shipped:\n")
        for line in _annotated_lines(text, about["marks"], about["labels"]):
            say(line)


def _annotated_lines(toml: str, marks: Mapping[str, str], labels: Mapping[str, Any]) -> Iterator[str]:
    """Yield the lines of a plugin's numbers, with a comment after each key that `marks` has a path for.

    A key that holds a table has the least sure of its numbers' marks. An option that has help gets a
    comment above it too, unless the same key of an earlier row had that help.
    """
    from sixgun.core import normalise

    table: list[str] = []
    explained = set()
    for line in toml.splitlines():
        key, equals, _ = line.partition(" = ")
        if line.startswith("["):
            table = line.strip("[]").split(".")
            if table[0] == "options":
                del table[1:2]  # the plugin's name
        path = ".".join(normalise(part.strip('"')) for part in (*table, key))
        if equals and (label := labels.get(path)) and label["help"] and (key, label["help"]) not in explained:
            explained.add((key, label["help"]))
            words = f"{label['label']}{f' ({unit})' if (unit := label['unit']) else ''}. {label['help']}"
            yield from textwrap.wrap(words, page_width(), initial_indent="# ", subsequent_indent="# ")
        found = [mark for each, mark in marks.items() if equals and f"{each}.".startswith(f"{path}.")]
        yield f"{line}  # [{max(found)}]" if found else line
