"""`serve`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from . import _flags as flags
from ._output import say

_LOOPBACK = "127.0.0.1"


def serve(
    port: Annotated[int, Option(metavar="N", min=0, max=65_535, help="0 takes any that is free.")] = 8_150,
    folder: Annotated[Path, Option(metavar="DIR", help="Where games and mixes are kept.")] = Path(
        "sixgun-games"
    ),
    plugin_files: flags.PluginFiles = None,
    packs: Annotated[list[Path] | None, Option("--pack", metavar="DIR", help="Offer this pack too.")] = None,
    browser: Annotated[bool, Option(help="Open the page, if this is a terminal.")] = True,
) -> None:
    """Play in a browser, on this computer."""
    import os
    import socket
    import sys
    import webbrowser

    import uvicorn

    from sixgun.api import InputError, Rules
    from sixgun.web import make_app

    rules = Rules(plugins=plugin_files or (), packs=packs or ())
    rules.catalog, rules.library  # noqa: B018 (a mistake in either is told now)
    if folder.exists() and not folder.is_dir():
        raise InputError("this is a file, and not a folder", str(folder))
    try:
        listening = socket.create_server((_LOOPBACK, port))
    except OSError as error:
        cause = f"cannot listen there: {os.strerror(error.errno or 0)}; choose another"
        raise InputError(cause, f"--port {port}") from None
    address = f"http://{_LOOPBACK}:{listening.getsockname()[1]}/"
    say(f"Sixgun is at {address}\nGames are kept in {folder}. Ctrl-C stops it, and loses nothing.")
    if browser and sys.stdout.isatty():
        webbrowser.open(address)
    config = uvicorn.Config(make_app(folder, rules), log_level="warning", lifespan="off", ws="none")
    with listening:
        uvicorn.Server(config).run([listening])
