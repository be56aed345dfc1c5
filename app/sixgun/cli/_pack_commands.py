"""The `sixgun new-pack` and `sixgun test-pack` commands."""

# ruff: noqa: PT028 - `test_pack` is a command, not a test

import os
import re
import string
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from . import _flags as flags
from ._output import complain, note, say, say_json, stray_prints_aside

if TYPE_CHECKING:
    from sixgun.files._internal import Pack

_STARTER_PACK_FOLDER = Path(__file__).with_name("starter_pack")


def new_pack(
    folder: Annotated[Path, Argument(metavar="DIR", help="The folder to make. The pack takes its name.")],
    force: Annotated[bool, Option("--force", help="Replace the starter files if they exist.")] = False,
    json: flags.Json = False,
) -> None:
    """Start a club's pack of variants, scenarios and golden games."""
    from sixgun.api._internal import command_line
    from sixgun.core import InputError, normalise
    from sixgun.files._internal import Library, write_file
    from sixgun.testing._internal import Golden

    name = "-".join(re.findall(r"[^\W_]+", normalise(Path(os.path.abspath(folder)).name))) or "club"
    if name in [pack.name for pack in Library().packs]:
        raise InputError(f"an installed pack is named {name}; choose another name", str(folder))
    texts = {
        folder / path.relative_to(_STARTER_PACK_FOLDER): string.Template(path.read_text("utf-8")).substitute(
            name=name
        )
        for path in sorted(_STARTER_PACK_FOLDER.rglob("*.*"))
    }
    games = [Golden(folder / f"golden/club-rules/water-hole-{seed}.txt", (folder,)) for seed in (1, 2, 3)]
    paths = [*texts, *(game.path for game in games)]
    if not force and (taken := next(filter(os.path.lexists, paths), None)):
        raise InputError("this file exists; choose another folder, or add --force to replace it", str(taken))
    for path, text in texts.items():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"cannot be made: {error.strerror}", str(path.parent)) from None
        write_file(path, text, force=force)
    for game in games:
        game.accept()
    if json:
        say_json({"name": name, "folder": str(folder), "files": list(map(str, paths))})
        return
    typed = command_line(folder)
    say(f"Made the pack {name}. {folder / 'README.md'} says how to add to it and share it. Try:")
    say(f"  sixgun play water-hole --pack {typed}\n  sixgun test-pack {typed}")


def test_pack(
    wanted: Annotated[str, Argument(metavar="DIR", help="A pack's folder, or an installed pack's name.")],
    accept: Annotated[bool, Option("--accept", help="Keep today's games as the golden ones.")] = False,
    others: Annotated[
        list[Path] | None, Option("--pack", metavar="DIR", help="A pack that this one builds on.")
    ] = None,
    json: flags.Json = False,
) -> None:
    """Check a pack's files, and see whether its golden games still play as they did."""
    from sixgun.core import InputError, listing

    from ._pack_check import PackCheck

    check, games = PackCheck(_find_pack(wanted), others or ()), []
    with stray_prints_aside(json):
        check.read_files()
        note(dict.fromkeys(check.notes))
        for game in check.play(accept):
            games.append(game)
            if not json:
                say(f"{game['game']}: {game['result']}")
                if game["result"] == "changed":
                    say(f"{game['diff']}\n")
    for message in check.errors:
        complain(f"error: {message}")
    changed = list(dict.fromkeys(g["variant"] for g in games if g["result"] in ("changed", "accepted")))
    failed = bool(check.errors or (changed and not accept))
    without_games = {"variant": check.variants_without_games, "scenario": check.scenarios_without_games}
    if json:
        report = {"pack": check.pack.name, "ok": not failed, "changed": changed, "games": games}
        report |= {f"{kind}s_without_games": names for kind, names in without_games.items()}
        say_json(report | {"errors": list(check.errors)})
    else:
        for kind, names in without_games.items():
            for name in names:
                say(f"The {kind} {name} has no golden game{'' if accept else '; --accept records some'}.")
        if changed:
            advice = "The new games are kept." if accept else "If that was meant, run again with --accept."
            say(f"Changed: {listing(changed)}. {advice}")
        say(f"{check.pack.name}: {_summary_line([game['result'] for game in games], len(check.errors))}.")
    if failed:
        raise Exit(2 if any(isinstance(error, InputError) for error in check.errors.values()) else 1)


def _find_pack(wanted: str) -> "Pack":
    """Return the pack in the folder `wanted`, or else the installed pack of that name."""
    from sixgun.core import InputError, normalise, unknown
    from sixgun.files._internal import Library, Pack

    library, folder = Library(), Path(wanted)
    installed = {pack.name: pack for pack in library.packs}
    if not os.path.isfile(folder / "pack.toml"):
        if normalise(wanted) in installed:
            return installed[normalise(wanted)]
        if cause := library.broken.get(normalise(wanted)):
            raise InputError(f"the installed pack {wanted} is broken: {cause}")
        if not os.path.exists(folder):
            raise InputError(f"no such folder, and {unknown('pack', wanted, installed).cause}")
    return Pack.at(folder)


def _summary_line(results: Sequence[str], errors: int) -> str:
    counts = ", ".join(f"{results.count(result)} {result}" for result in dict.fromkeys(results))
    files = f"{errors} error{'s' * (errors > 1)}" if errors else "every file is good"
    return f"{files}; golden games: {counts or 'none'}"


COMMANDS = (new_pack, test_pack)
