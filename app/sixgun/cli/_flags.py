"""The flags that several commands share."""

import functools
import inspect
import json
import tomllib
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Context, Option

from ._output import note

if TYPE_CHECKING:
    from sixgun.api import Rules
    from sixgun.api._internal import Working

Scenario = Annotated[str, Argument(metavar="SCENARIO", help="An installed scenario, or a file.")]
Seed = Annotated[int | None, Option(metavar="N", help="The same seed gives the same game.")]
Bots = Annotated[
    list[str] | None,
    Option("--bot", metavar="[SIDE=]NAME", help="tactician (default), bold, careful, random or FILE.toml."),
]
Jobs = Annotated[int | None, Option(metavar="N", help="Processes. Default: one for each core.")]
Scheduler = Annotated[str | None, Option(metavar="ADDRESS", help="Play on the Dask cluster there.")]
Json = Annotated[bool, Option("--json", help="Print one JSON document.")]
Force = Annotated[bool, Option("--force", help="Replace the file if it exists.")]
Brief = Annotated[bool, Option("--brief", help="Tell the story without the dice.")]
AllWorking = Annotated[bool, Option("--working", help="Show every die, and each rule's ID.")]
PluginFiles = Annotated[
    list[Path] | None,
    Option("--plugin-file", metavar="FILE.py", help="Run a one-file plugin, and put it in play."),
]
Packs = Annotated[list[Path] | None, Option("--pack", metavar="DIR", help="Look in this pack too.")]


def _rules_from_flags(
    variant: Annotated[
        str | None, Option(metavar="VARIANT", help="A name or a file. Default: the scenario's, or no-name.")
    ] = None,
    add: Annotated[list[str] | None, Option("--with", metavar="PLUGIN", help="Add a plugin.")] = None,
    drop: Annotated[list[str] | None, Option("--without", metavar="PLUGIN", help="Drop a plugin.")] = None,
    settings: Annotated[
        list[str] | None, Option("--set", metavar="PLUGIN.OPTION=VALUE", help="Change an option.")
    ] = None,
    plugin_files: PluginFiles = None,
    packs: Packs = None,
) -> "Rules":
    """Return the `Rules` that these flags choose. `takes_rules` copies this signature to each command."""
    from sixgun.api import Rules

    options = _parse_settings(settings or ())
    return Rules(
        variant,
        add=add or (),
        drop=drop or (),
        options=options,
        plugins=plugin_files or (),
        packs=packs or (),
    )


def takes_rules(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the flags that choose rules, and pass the chosen `Rules` as its first argument."""
    flags = inspect.signature(_rules_from_flags).parameters
    own = list(inspect.signature(command).parameters.values())[1:]
    parameters = [*own, *flags.values()]

    @functools.wraps(command)
    def run(**given: Any) -> None:
        command(_rules_from_flags(**{name: given.pop(name) for name in flags}), **given)

    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run


def as_typed(context: Context) -> list[str]:
    """Return this command's rule and bot flags as command-line words, to repeat in another command."""
    words = []
    for flag in context.command.params:
        if flag.name and flag.name in ("bot", *inspect.signature(_rules_from_flags).parameters):
            given = context.params[flag.name] or ()
            for value in [given] if isinstance(given, str) else given:
                words += [flag.opts[0], str(value)]
    return words


def of_rules(rules: "Rules") -> list[str]:
    """Return the command-line words that choose `rules`."""
    given: dict[str, Iterable[object]] = {
        "--variant": [rules.variant] if rules.variant else [],
        "--with": rules.add,
        "--without": rules.drop,
        "--set": _settings_of(rules.options),
        "--plugin-file": rules.plugins,
        "--pack": rules.packs,
    }
    return [word for flag, values in given.items() for value in values for word in (flag, str(value))]


def _settings_of(options: Mapping[str, Any], path: str = "") -> Iterator[str]:
    """Yield the values of `--set` that `_parse_settings` turns into `options`."""
    for key, value in options.items():
        if isinstance(value, Mapping) and value and not any("." in name or "=" in name for name in value):
            yield from _settings_of(value, f"{path}{key}.")
        else:
            yield f"{path}{key}={_as_toml(value)}"


def _as_toml(value: object) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_as_toml(key)} = {_as_toml(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_as_toml, value))}]"
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str | bool) else str(value)


def _parse_settings(settings: Iterable[str]) -> dict[str, Any]:
    """Turn `--set PLUGIN.OPTION=VALUE` flags into nested dicts of options."""
    from sixgun.core import InputError
    from sixgun.core._internal import merge

    options: dict[str, Any] = {}
    for setting in settings:
        path, equals, text = setting.partition("=")
        if not equals or "." not in path:
            raise InputError("expected PLUGIN.OPTION=VALUE", f"--set {setting}")
        value = _parse_value(text)
        for key in reversed(path.split(".")):
            value = {key.strip(): value}
        options = merge(options, value)
    return options


def _parse_value(text: str) -> Any:
    """Parse a TOML value, also accepting a word without quotes and a list without brackets."""
    try:
        return tomllib.loads(f"value = {text}")["value"]
    except (ValueError, RecursionError):
        items = [item.strip() for item in text.strip("[]").split(",")]
        return items if len(items) > 1 else items[0]


def by_side(flags: Iterable[str] | None) -> dict[str, str]:
    """Turn `SIDE=NAME` flags into a dict. A bare `NAME` gets the key ""."""
    return {side: name for side, _, name in (flag.rpartition("=") for flag in flags or ())}


def bots_of(flags: Iterable[str] | None) -> dict[str, str]:
    """Return the bot that `--bot` names for each side, reading any that is a style file."""
    from sixgun.api import read_style

    return {
        side: read_style(bot) if bot.lower().endswith(".toml") else bot
        for side, bot in by_side(flags).items()
    }


def noted_bots_of(flags: Iterable[str] | None) -> dict[str, str]:
    """Return `bots_of(flags)`, after a note on each bot that has taken a shipped one's name."""
    from sixgun.api._internal import DEFAULT_BOT, bot_notes

    bots = bots_of(flags)
    note(bot_notes(({"": DEFAULT_BOT} | bots).values()))
    return bots


def working_of(brief: bool, working: bool) -> "Working":
    """Return how much of the dice to narrate, given the `--brief` and `--working` flags."""
    return "all" if working else "none" if brief else "dice"
