"""The `sixgun print` command."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from . import _flags as flags
from ._output import note, say, say_json, stray_prints_aside

if TYPE_CHECKING:
    from sixgun.api import Rules

_ONLY_FLAG_HELP = (
    "cards, chits, templates, sheets, reference (the play sheet), map or briefings. Give several with commas."
)


@flags.takes_rules
def print_(
    rules: "Rules",
    source: Annotated[
        str, Argument(metavar="SCENARIO|ROSTER", help="A scenario, or a spreadsheet of figures.")
    ],
    output: Annotated[Path, Option(metavar="FILE.html", help="The page to write.")],
    paper: Annotated[str, Option(metavar="a4|letter", help="The paper in your printer.")] = "a4",
    only: Annotated[list[str] | None, Option(metavar="PART", help=_ONLY_FLAG_HELP)] = None,
    side: Annotated[
        str | None, Option("--as", metavar="SIDE", help="Leave out all that this side may not know.")
    ] = None,
    campaign: Annotated[
        Path | None, Option(metavar="FILE", help="Print this campaign's next fight, with its fit figures.")
    ] = None,
    plays: Annotated[
        list[str] | None,
        Option("--side", metavar="OURS=THEIRS", help="The scenario's side for one of the campaign's."),
    ] = None,
    rest: Annotated[
        list[str] | None, Option(metavar="NAME", help="Leave this figure of the campaign at home.")
    ] = None,
    force: flags.Force = False,
    json: flags.Json = False,
) -> None:
    """Make cards, chits, a play sheet, briefings and a map to print."""
    from sixgun.campaign import cast
    from sixgun.core import InputError, listing
    from sixgun.files._internal import write_file
    from sixgun.printing import print_kit

    if output.suffix.lower() not in (".html", ".htm"):
        raise InputError("name it FILE.html; a browser can print that, or save it as a PDF", str(output))
    if not campaign and (plays or rest):
        raise InputError("it is for a campaign's fight; give --campaign too", "--side" if plays else "--rest")
    if wrong := next((flag for flag in plays or () if "=" not in flag), None):
        cause = "expected the campaign's side, =, and the scenario's; for one side's copy, use --as"
        raise InputError(cause, f"--side {wrong}")
    parts = [part for each in only or () for part in each.split(",")]
    with stray_prints_aside(json):
        if campaign:
            fight = cast(campaign, source, rules, sides=flags.by_side(plays), resting=rest or ())
            kit = print_kit(fight, paper=paper, only=parts, side=side)
        else:
            kit = print_kit(source, rules, paper=paper, only=parts, side=side)
    write_file(output, kit.html, force=force)
    note(kit.notes)
    if json:
        shown = ("name", "paper", "side", "parts", "cards", "notes")
        say_json({"output": str(output), **{key: getattr(kit, key) for key in shown}})
    else:
        named = {"play sheets" if part == "reference" else part: n for part, n in kit.parts.items()}
        has = listing(f"{n} {part.removesuffix('s') if n == 1 else part}" for part, n in named.items())
        say(f"Wrote {output}: {has}.")
        say(f"Open it in a browser, and print it on {kit.paper.capitalize()} at 100%, single-sided.")


COMMANDS = (print_,)
