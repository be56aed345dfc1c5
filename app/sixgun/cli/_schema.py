"""The command that describes the files themselves: `schema`."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from . import _flags as flags
from ._output import say, say_json, stray_prints_aside


def schema(
    what: Annotated[str, Argument(metavar="scenario|variant", help="The kind of file.")],
    output: Annotated[Path | None, Option(metavar="FILE", help="Default: print it.")] = None,
    force: flags.Force = False,
    plugin_files: flags.PluginFiles = None,
    packs: flags.Packs = None,
) -> None:
    """Print the JSON Schema of a scenario or a variant, with each key's label and help, for an editor."""
    from sixgun.api import Rules
    from sixgun.api._internal import file_schema
    from sixgun.files._internal import write_file

    with stray_prints_aside(as_json=True):
        document = file_schema(what, Rules(plugins=plugin_files or (), packs=packs or ()))
    if output:
        write_file(output, f"{json.dumps(document, indent=2)}\n", force=force)
        say(f"Wrote {output}.")
    else:
        say_json(document)
