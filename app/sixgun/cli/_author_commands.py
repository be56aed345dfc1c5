"""The commands for plugin authors: `new-plugin` and `test-plugin`."""

# ruff: noqa: PT028 (test_plugin is a command, not a test)
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from . import _flags as flags
from ._output import note, say, say_json, stray_prints_aside

if TYPE_CHECKING:
    from sixgun.api import Rules


def new_plugin(
    name: Annotated[str, Argument(metavar="NAME", help="Words with hyphens, such as lucky-flask.")],
    json: flags.Json = False,
) -> None:
    """Start a plugin: a package, in a new folder, with a small rule and its tests."""
    from ._scaffold import write_package

    folder, files = write_package(name)
    if json:
        say_json({"name": folder.name, "folder": str(folder), "files": [f.as_posix() for f in files]})
        return
    say(f"Wrote {folder}/. Its README says what is where. Next, in the environment that has Sixgun:\n")
    say(f"  pip install -e ./{folder}")
    say(f"  sixgun play main-street --with {folder.name}")
    say(f"  sixgun test-plugin {folder.name}")


@flags.takes_rules
def test_plugin(
    rules: "Rules",
    names: Annotated[
        list[str] | None, Argument(metavar="NAME...", help="Tested together. Default: the plugin files.")
    ] = None,
    scenario: Annotated[
        list[str] | None,
        Option("--scenario", metavar="SCENARIO", help="Default: installed ones that wake it."),
    ] = None,
    games: Annotated[int, Option(metavar="N", help="How many games under each base game.")] = 2,
    seed: Annotated[int, Option(metavar="N", help="The first game's seed.")] = 1,
    jobs: Annotated[int | None, Option(metavar="N", help="Processes. Default: one for each core.")] = None,
    bot: Annotated[str | None, Option(metavar="NAME", help="A bot to test. It plays every side.")] = None,
    no_effects: Annotated[bool, Option("--no-effects", help="Do not measure add-ons' effects.")] = False,
    json: flags.Json = False,
) -> None:
    """Try a plugin or a bot under every base game that it fits, or under one --variant."""
    from rich.console import Console
    from rich.progress import Progress

    from sixgun.testing import try_plugins

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Playing", total=None)
        with stray_prints_aside(json):
            trial = try_plugins(
                names or (),
                rules,
                scenarios=scenario or (),
                games=games,
                seed=seed,
                jobs=jobs,
                progress=lambda played, total: bar.update(task, completed=played, total=total),
                effects=not no_effects,
                bot=bot,
            )
    note(trial.notes)
    if json:
        say_json(trial.summary())
    else:
        say(trial.report())
    if not trial.passed:
        raise Exit(1)


COMMANDS = (new_plugin, test_plugin)
