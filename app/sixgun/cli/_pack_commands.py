"""The `sixgun new-pack`, `sixgun test-pack` and `sixgun diff` commands."""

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
_STARTER_VARIANT = "club-rules"


def new_pack(
    folder: Annotated[Path, Argument(metavar="DIR", help="The folder to make. The pack takes its name.")],
    force: Annotated[bool, Option("--force", help="Replace the starter files if they exist.")] = False,
    json: flags.Json = False,
) -> None:
    """Start a club's pack of variants, scenarios and golden games."""
    from sixgun.api._internal import command_line
    from sixgun.core import InputError, normalise
    from sixgun.files._internal import Library, Pack, write_file
    from sixgun.testing._internal import PackCheck

    from ._scaffold import pack_noxfile

    name = "-".join(re.findall(r"[^\W_]+", normalise(Path(os.path.abspath(folder)).name))) or "club"
    if name in [pack.name for pack in Library().packs]:
        raise InputError(f"an installed pack is named {name}; choose another name", str(folder))
    texts = {
        folder / path.relative_to(_STARTER_PACK_FOLDER): string.Template(path.read_text("utf-8")).substitute(
            name=name
        )
        for path in sorted(_STARTER_PACK_FOLDER.rglob("*.*"))
    }
    texts[folder / "noxfile.py"] = pack_noxfile()
    paths = [*texts, folder / "golden" / _STARTER_VARIANT]
    if not force and (taken := next(filter(os.path.lexists, paths), None)):
        raise InputError("this file exists; choose another folder, or add --force to replace it", str(taken))
    for path, text in texts.items():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"cannot be made: {error.strerror}", str(path.parent)) from None
        write_file(path, text, force=force)
    check = PackCheck(Pack.at(folder))
    check.read_files()
    list(check.reports(accept=True, only=_STARTER_VARIANT))
    if check.errors:
        raise next(iter(check.errors.values()))
    paths += sorted(paths.pop().iterdir())
    if json:
        say_json({"name": name, "folder": str(folder), "files": list(map(str, paths))})
        return
    typed = command_line(folder)
    say(f"Made the pack {name}. {folder / 'README.md'} says how to add to it and share it. Try:")
    say(f"  sixgun play water-hole --pack {typed}\n  sixgun test-pack {typed}")


def test_pack(
    wanted: Annotated[str, Argument(metavar="DIR", help="A pack's folder, or an installed pack's name.")],
    accept: Annotated[bool, Option("--accept", help="Keep today's numbers, odds and games.")] = False,
    others: Annotated[
        list[Path] | None, Option("--pack", metavar="DIR", help="A pack that this one builds on.")
    ] = None,
    variant: Annotated[str | None, Option(metavar="NAME", help="Test only this variant.")] = None,
    plugin_files: flags.PluginFiles = None,
    json: flags.Json = False,
) -> None:
    """Check a pack's files, and say what an upgrade or an edit has done to its rules."""
    from sixgun.core import InputError, listing, normalise
    from sixgun.testing._internal import PackCheck

    reports = []
    with stray_prints_aside(json):
        check = PackCheck(_find_pack(wanted), others or (), plugin_files or ())
        check.read_files()
        note(dict.fromkeys(check.notes))
        for report in check.reports(accept, variant):
            reports.append(report)
            if not json:
                say("\n".join(report.lines()))
    for message in check.errors:
        complain(f"error: {message}")
    changed = [report.variant for report in reports if report.changed]
    failed = bool(check.errors or (changed and not accept))
    without_games = {"variant": check.variants_without_games, "scenario": check.scenarios_without_games}
    variants = [report.summary() for report in reports]
    games = [game for each in variants for game in each.pop("games")]
    if json:
        found = {"pack": check.pack.name, "ok": not failed, "changed": changed, "games": games}
        found |= {f"{kind}s_without_games": names for kind, names in without_games.items()}
        say_json(found | {"variants": variants, "errors": list(check.errors)})
    else:
        for kind, names in without_games.items():
            for name in [name for name in names if not variant or name == normalise(variant)]:
                say(f"The {kind} {name} has no golden game{'' if accept else '; --accept records some'}.")
        if changed:
            advice = "Today's rules are kept." if accept else "If that was meant, run again with --accept."
            if any(report.changed and report.errors for report in reports):
                advice = "Mend the errors first: --accept leaves a variant alone while it has any."
            say(f"Changed: {listing(changed)}. {advice}")
        say(f"{check.pack.name}: {_summary_line([game['result'] for game in games], len(check.errors))}.")
    if failed:
        raise Exit(2 if any(isinstance(error, InputError) for error in check.errors.values()) else 1)


def diff(
    old: Annotated[str, Argument(metavar="VARIANT", help="A variant's name or file.")],
    new: Annotated[str, Argument(metavar="VARIANT", help="The variant to compare it with.")],
    scenarios: Annotated[
        list[str] | None, Option("--scenario", metavar="NAME", help="Play this in place of Main Street.")
    ] = None,
    packs: Annotated[
        list[Path] | None, Option("--pack", metavar="DIR", help="Look in this pack too.")
    ] = None,
    plugin_files: flags.PluginFiles = None,
    json: flags.Json = False,
) -> None:
    """Show how two variants differ: in rules and numbers, in exact odds, and in play."""
    from sixgun.testing._internal import compare_variants

    with stray_prints_aside(json):
        report = compare_variants(old, new, scenarios or (), packs or (), plugin_files or ())
    if json:
        say_json(report.summary())
    else:
        say("\n".join(report.lines()))
    if report.changed:
        raise Exit(1)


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


COMMANDS = (new_pack, test_pack, diff)
