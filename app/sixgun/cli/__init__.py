"""The `sixgun` command. Its modules import the engine only when a command runs, so that --help is quick."""

import io
import os
import sys

import typer

from . import (
    _author_commands,
    _campaign,
    _compare,
    _game_commands,
    _odds,
    _pack_commands,
    _print,
    _rule_commands,
    _rulebook,
    _simulate,
)
from ._output import complain

app = typer.Typer(
    help="Mix the rules of Wild West skirmish games, then play and measure the mix.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(_game_commands.play)
app.command()(_game_commands.replay)
app.command()(_game_commands.resume)
app.command()(_simulate.simulate)
app.command()(_odds.odds)
app.command()(_rule_commands.mix)
app.command()(_rulebook.rules)
app.command()(_rule_commands.check)
app.command("list")(_rule_commands.list_)
app.command()(_rule_commands.show)
for _command in (*_compare.COMMANDS, *_print.COMMANDS, *_pack_commands.COMMANDS, *_author_commands.COMMANDS):
    app.command(_command.__name__.strip("_").replace("_", "-"))(_command)
app.add_typer(_campaign.app)


def main() -> None:
    """Exit status: 0 done, 2 bad input, 1 a failed check or a fault. SIXGUN_DEBUG=1 shows tracebacks."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="sixgun")
    except Exception as error:
        from sixgun.core import InputError, PluginFault

        if os.environ.get("SIXGUN_DEBUG"):
            raise
        if isinstance(error, InputError | PluginFault):
            complain(f"error: {error}")
        else:
            complain(f"internal error: {type(error).__name__}: {error} (SIXGUN_DEBUG=1 shows where)")
        sys.exit(2 if isinstance(error, InputError) else 1)


__all__ = ["main"]
