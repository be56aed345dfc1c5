"""The `sixgun serve` command."""

import contextlib
import os
import socket
import sys
from pathlib import Path
from typing import Annotated

from typer import Option

from . import _flags as flags
from ._output import say

_LOOPBACK = "127.0.0.1"
_FOLDER = Path("sixgun-games")


def serve(
    port: Annotated[int, Option(metavar="N", min=0, max=65_535, help="0 takes any that is free.")] = 8_150,
    folder: Annotated[Path, Option(metavar="DIR", help="Where games, mixes and rosters are kept.")] = _FOLDER,
    lan: Annotated[bool, Option("--lan", help="Let in phones on this network, by QR codes.")] = False,
    address: Annotated[str, Option(metavar="IP", help="With --lan: which address to listen on.")] = "",
    new_link: Annotated[bool, Option("--new-link", help="With --lan: shut out the old links.")] = False,
    plugin_files: flags.PluginFiles = None,
    packs: Annotated[list[Path] | None, Option("--pack", metavar="DIR", help="Offer this pack too.")] = None,
    browser: Annotated[bool, Option(help="Open the page, if this is a terminal.")] = True,
) -> None:
    """Play in a browser, or keep the books at a real table from a phone."""
    import webbrowser

    import uvicorn

    from sixgun.api import InputError, Rules
    from sixgun.files._internal import Claim
    from sixgun.web import Keys, make_app

    from ._lan_addresses import lan_addresses

    rules = Rules(plugins=plugin_files or (), packs=packs or ())
    rules.catalog, rules.library  # noqa: B018 (load both, to report errors before serving)
    if folder.exists() and not folder.is_dir():
        raise InputError("this is a file, and not a folder", str(folder))
    if not lan and (address or new_link):
        raise InputError("this goes with --lan", "--address" if address else "--new-link")
    host, *others = lan_addresses(address) if lan else [_LOOPBACK]
    with contextlib.suppress(OSError):  # starting a game reports a folder that cannot be made
        folder.mkdir(parents=True, exist_ok=True)
    claim = Claim(
        folder / "server", "another Sixgun is serving this folder; use that one, or another --folder", folder
    )
    with contextlib.closing(claim), _listen(host, port, blame_address=bool(address)) as listening:
        site = f"http://{host}:{listening.getsockname()[1]}/"
        keys = Keys.kept_in(folder, fresh=new_link) if lan else None
        if keys:
            _show_the_links(f"{site}{keys.master}/#/companion", f"{site}{keys.screen}/screen.html", others)
        else:
            say(f"Sixgun is at {site}")
        say(f"Games are kept in {folder}. Ctrl-C stops it, and loses nothing.")
        if browser and sys.stdout.isatty():
            webbrowser.open(f"{site}{keys.master}/" if keys else site)
        config = uvicorn.Config(make_app(folder, rules, keys), log_level="warning", lifespan="on", ws="none")
        uvicorn.Server(config).run([listening])


def _listen(host: str, port: int, blame_address: bool) -> socket.socket:
    import errno

    from sixgun.api import InputError

    try:
        listening = socket.create_server((host, port))
    except OSError as error:
        not_ours = blame_address and error.errno == errno.EADDRNOTAVAIL
        cause = f"cannot listen there: {os.strerror(error.errno or 0)}; choose another"
        raise InputError(cause, f"--address {host}" if not_ours else f"--port {port}") from None
    # asyncio does not set this on a socket that it is given, and each reply's body would be held up 40 ms.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening


def _show_the_links(master: str, screen: str, others: list[str]) -> None:
    import segno

    blocks = (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make(master, error="l").terminal(compact=blocks, border=2)
    say(f"Scan this with the game master's phone. Whoever has the link can change the game.\n{master}")
    say("In a game, on a map or at a real table, Players has a link for each side.")
    say(f"A second screen can show the table what is public:\n{screen}")
    if others:
        say(f"If the phone cannot reach it, try --address {' or '.join(others)}.")
