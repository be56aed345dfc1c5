"""The `sixgun` entry point, which registers the commands and turns errors into messages and exit statuses."""

import io
import os
import sys
from collections.abc import Callable, Sequence
from typing import Annotated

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
    _schema,
    _serve,
    _simulate,
)
from ._output import complain, say

_COMMANDS: tuple[Callable[..., None], ...] = (
    _game_commands.play,
    _game_commands.replay,
    _game_commands.resume,
    _serve.serve,
    _simulate.simulate,
    _odds.odds,
    *_compare.COMMANDS,
    _rule_commands.mix,
    _rulebook.rules,
    _rule_commands.check,
    _rule_commands.list_,
    _rule_commands.show,
    _schema.schema,
    *_print.COMMANDS,
    *_pack_commands.COMMANDS,
    *_author_commands.COMMANDS,
)


def _show_version(wanted: bool) -> None:
    if wanted:
        import importlib.metadata

        say(f"sixgun {importlib.metadata.version('sixgun')}")
        raise typer.Exit


def _global_flags(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit."),
    ] = False,
) -> None:
    """Declare the flags that come before a command's name."""


def _build_app(arguments: Sequence[str]) -> typer.Typer:
    """Build the command line. For a quick start, only a command named in `arguments` gets its flags."""
    app = typer.Typer(
        help="Mix the rules of Wild West skirmish games, then play and measure the mix.",
        callback=_global_flags,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    for command in _COMMANDS:
        name = command.__name__.strip("_").replace("_", "-")
        app.command(name, help=command.__doc__)(command if name in arguments else lambda: None)
    group = _campaign.app.info
    app.add_typer(_campaign.app if group.name in arguments else typer.Typer(name=group.name, help=group.help))
    return app


def main() -> None:
    """Run the command in `sys.argv`, and exit.

    The status is 0 for success, 2 for bad input, and 1 for a failed check or a fault. SIXGUN_DEBUG=1 shows
    tracebacks.
    """
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_redirected_output = stream is sys.stdout and not stream.isatty()
            stream.reconfigure(encoding="utf-8" if is_redirected_output else None, errors="replace")
    try:
        _build_app(sys.argv[1:])(prog_name="sixgun")
    except Exception as error:
        from sixgun.core import InputError, PluginFault

        if os.environ.get("SIXGUN_DEBUG"):
            raise
        if isinstance(error, InputError | PluginFault):
            complain(f"error: {error}")
        else:
            complain(f"internal error: {type(error).__name__}: {error} (SIXGUN_DEBUG=1 shows where)")
        sys.exit(2 if isinstance(error, InputError) else 1)
