"""`campaign`."""

import typer

app = typer.Typer(name="campaign", no_args_is_help=True)
