"""The `sixgun rules` command."""

import itertools
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from . import _flags as flags
from ._output import note, page_width, say, say_json

if TYPE_CHECKING:
    from sixgun.api import Rules


@flags.takes_rules
def rules(
    rules: "Rules",
    scenario: Annotated[
        str | None,
        Argument(
            metavar="[SCENARIO]", help="Or a campaign. Add its rules, and leave out what it does not use."
        ),
    ] = None,
    output: Annotated[Path | None, Option(metavar="FILE.html", help="Write a page to print.")] = None,
    side: Annotated[
        str | None, Option("--as", metavar="SIDE", help="Leave out the other sides' secret rules.")
    ] = None,
    force: flags.Force = False,
    json: flags.Json = False,
) -> None:
    """Show the rulebook of this mix, with its own numbers."""
    from sixgun import api
    from sixgun.files._internal import write_file
    from sixgun.printing import rulebook_page

    if output and output.suffix.lower() not in (".html", ".htm"):
        raise api.InputError("name it FILE.html; a browser can print that, or save it as a PDF", str(output))
    book = api.rulebook(scenario, rules, side=side)
    note(book["notes"])
    if output:
        write_file(output, rulebook_page(book), force=force)
    if json:
        say_json(book)
    elif output:
        say(f"Wrote {output}. Open it in a browser to print it.")
    else:
        say("\n\n".join(_text_blocks(book, page_width())))


def legend(meanings: Mapping[str, str]) -> str:
    """Return a sentence that says what each mark means."""
    return f"Marks: {', '.join(f'[{mark}] {words}' for mark, words in meanings.items())}."


def rule_entry(rule: Mapping[str, Any], plugin_source: str, width: int) -> str:
    """Return a rule's heading and text. If it is of mixed origin, each run of sentences is under its mark."""
    lines = [f"{rule['id']} ({rule['standing']})"]
    if rule["source"] != plugin_source:
        lines += textwrap.wrap(
            f"Source: {rule['source']}", width, initial_indent="  ", subsequent_indent="  "
        )
    mixed = any(each["mark"] not in (None, rule["mark"]) for each in rule["sentences"])
    for mark, run in itertools.groupby(rule["sentences"], key=lambda each: each["mark"]):
        margin = f"  [{mark}] " if mixed else "  "
        text = " ".join(each["text"] for each in run)
        lines += textwrap.wrap(text, width, initial_indent=margin, subsequent_indent=" " * len(margin))
    return "\n".join(lines)


def _text_blocks(book: Mapping[str, Any], width: int) -> Iterator[str]:
    """Yield the rulebook's headings, paragraphs and tables as text that is `width` characters wide."""

    def heading(text: str, line: str = "-") -> str:
        return f"{text}\n{line * min(width, len(text))}"

    def entry(name: str, text: str) -> str:
        return f"{name}\n{textwrap.fill(text, width, initial_indent='  ', subsequent_indent='  ')}"

    def tables(each: Sequence[Mapping[str, Any]]) -> Iterator[str]:
        for table in each:
            rows = [
                [
                    cell if mark in (None, table["mark"]) else f"{cell} [{mark}]"
                    for cell, mark in zip(*row, strict=True)
                ]
                for row in zip(table["rows"], table["marks"], strict=True)
            ]
            name = f"[{table['mark']}] {table['title']}" if table["mark"] else table["title"]
            yield f"{name}\n{_format_table(table['columns'], rows, width)}"

    yield heading(
        f"{book['name']}: the rules" + (f" for {book['scenario']}" if book["scenario"] else ""), "="
    )
    yield textwrap.fill(" ".join(book["about"]), width)
    yield textwrap.fill(
        f"{legend(book['legend'])} A table's mark is for each of its numbers that has none. Marks are for "
        "the numbers as they were shipped, and not as a club has changed them.",
        width,
    )
    if book["house_rules"]:
        yield heading("House rules")
    for rule in book["house_rules"]:
        yield entry(rule["name"] + (f" (secret to {rule['secret']})" if rule["secret"] else ""), rule["text"])
        if table := rule["table"]:
            yield _format_table(table["columns"], table["rows"], width)
    if book["differences"]:
        columns = ["Change", "What", "Was", "Now"]
        yield heading("What differs from " + (book["base"] or "the plugins' own numbers"))
        yield _format_table(
            columns, [[each[c.lower()] for c in columns] for each in book["differences"]], width
        )
    yield heading("Classes, weapons and terrain")
    yield from tables(book["tables"])
    for plugin in book["plugins"]:
        yield heading(
            f"{plugin['slot'].capitalize()}: {plugin['name']}" if plugin["slot"] else plugin["name"]
        )
        if plugin["summary"]:
            yield textwrap.fill(plugin["summary"], width)
        yield from (rule_entry(rule, plugin["source"], width) for rule in plugin["rules"])
        yield from tables(plugin["tables"])
    yield heading("Credits")
    yield from (entry(each["source"], ", ".join(each["plugins"])) for each in book["credits"])


def _format_table(columns: Sequence[str], rows: Sequence[Sequence[str]], width: int) -> str:
    from rich.console import Console
    from rich.table import Column, Table

    # To fit the width, wrap the headings first, and then the cells of the last column.
    widths = [max(map(len, [*c.split(), ".", *(row[i] for row in rows)])) for i, c in enumerate(columns)]
    widths[-1] = min(widths[-1], max(14, width - sum(widths[:-1]) - 2 * len(widths)))
    table = Table(
        *(Column(c, max_width=w, overflow="fold") for c, w in zip(columns, widths, strict=True)),
        box=None,
        padding=(0, 0, 0, 2),
    )
    for row in rows:
        table.add_row(*row)
    console = Console(width=width, color_system=None, markup=False, emoji=False, highlight=False)
    with console.capture() as captured:
        console.print(table)
    return "\n".join(line.rstrip() for line in captured.get().splitlines())
