"""The `sixgun play`, `sixgun replay` and `sixgun resume` commands."""

import contextlib
import enum
import itertools
import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from . import _flags as flags
from ._output import complain, note, say, say_json, write

if TYPE_CHECKING:
    from sixgun.api import Match, Rules

RecordFile = Annotated[Path, Argument(metavar="FILE", help="A game record.")]


class Dice(enum.StrEnum):
    """The values of `--dice`: whether the program rolls the dice, or people type in real ones."""

    AUTO = "auto"
    MANUAL = "manual"


@flags.takes_rules
def play(
    rules: "Rules",
    scenario: flags.Scenario,
    seed: flags.Seed = None,
    keyed: Annotated[bool, Option("--keyed", help="Key chance by purpose, as `compare` does.")] = False,
    human: Annotated[list[str] | None, Option(metavar="SIDE", help="Play this side yourself.")] = None,
    bot: flags.Bots = None,
    dice: Annotated[
        Dice, Option(case_sensitive=False, help="manual: type in real dice and cards.")
    ] = Dice.AUTO,
    record: Annotated[Path | None, Option(metavar="FILE", help="Keep a record, to replay or resume.")] = None,
    force: flags.Force = False,
    brief: flags.Brief = False,
    working: flags.AllWorking = False,
    trace: Annotated[
        bool, Option("--trace", help="Show which plugin answers which hook, secrets and all.")
    ] = False,
    trace_only: Annotated[
        list[str] | None, Option(metavar="HOOK_OR_PLUGIN", help="The same, for this hook or plugin.")
    ] = None,
    json: flags.Json = False,
) -> None:
    """Play and narrate one game. Bots take the sides that you do not."""
    from sixgun import api

    from ._terminal import Terminal
    from ._tracing import Tracer

    setup = api.load(scenario, rules)
    manual = dice is Dice.MANUAL
    match = api.start(
        setup, seed=seed, humans=human or (), bots=flags.bots_of(bot), manual_dice=manual, keyed=keyed
    )
    tracer = Tracer(match, trace_only or ()) if trace or trace_only else None
    if record or human or manual or setup.scenario.table is None:
        match.keep_record(record or _default_record_path(match), force=force)
    with tracer.between_lines() if tracer else contextlib.nullcontext():
        Terminal(match, flags.working_of(brief, working), json).run()


def _default_record_path(match: "Match") -> Path:
    """Return an unused file name for the match's record, made from the scenario's name."""
    stem = re.sub(r"\W+", "-", match.setup.scenario.name.lower().replace(".", "")).strip("-")[:40] or "game"
    return next(path for n in itertools.count(1) if not (path := Path(f"{stem}-{n}.jsonl")).exists())


def replay(
    file: RecordFile,
    side: Annotated[str | None, Option("--as", metavar="SIDE", help="Show only what this side saw.")] = None,
    verify: Annotated[bool, Option("--verify", help="Check it against today's rules instead.")] = False,
    plugin_files: flags.PluginFiles = None,
    brief: flags.Brief = False,
    working: flags.AllWorking = False,
    json: flags.Json = False,
) -> None:
    """Retell a recorded game, or check it against today's rules."""
    from sixgun import api
    from sixgun.api._internal import events_of

    lines = api.replay(file, side)
    verdict = api.verify(file, api.Rules(plugins=plugin_files or ())) if verify else None
    if json:
        checked = {"verified": not verdict.difference, "difference": verdict.difference} if verdict else {}
        say_json({**checked, "events": events_of(lines)})
    elif verdict is None:
        write(api.narrate(lines, flags.working_of(brief, working)))
    elif verdict.difference:
        complain(f"{file}: today's rules part from this record in {verdict.difference}")
    else:
        say(f"{file}: today's rules play the same game{', in other words' if verdict.reworded else ''}.")
    if verdict and verdict.difference:
        raise Exit(1)


def resume(
    file: RecordFile,
    plugin_files: flags.PluginFiles = None,
    brief: flags.Brief = False,
    working: flags.AllWorking = False,
    json: flags.Json = False,
) -> None:
    """Play on from where a record stops."""
    from sixgun import api

    from ._terminal import Terminal

    match = api.resume(file, api.Rules(plugins=plugin_files or ()))
    if match.outcome:
        note([f"{file}: this game is over already"])
    Terminal(match, flags.working_of(brief, working), json).run()
