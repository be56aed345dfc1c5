"""Runs a study of many games with a progress bar, and keeps its partial results on Ctrl-C."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from typer import Exit

from ._output import complain, stray_prints_aside


class _StudyResults(Protocol):
    """The results of a study so far, which say how many games have been played."""

    @property
    def games(self) -> int: ...


ResultsT = TypeVar("ResultsT", bound=_StudyResults)


def run_with_progress(
    study: Callable[[Callable[[ResultsT], None]], ResultsT],
    games: int,
    as_json: bool,
    answer: Callable[[ResultsT], tuple[str, int]] | None = None,
) -> tuple[ResultsT, bool]:
    """Call `study` with a progress callback. Return its results, and whether Ctrl-C stopped it.

    Given the results so far, `answer` returns words to show beside the bar, and the games now expected.
    """
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn
    from rich.table import Column

    console = Console(stderr=True)
    words = TextColumn("{task.description}", markup=False, table_column=Column(ratio=4))
    count = TextColumn("{task.completed:,} of {task.total:,}")
    columns = (words, BarColumn(None, table_column=Column(ratio=1)), count, TimeRemainingColumn())
    so_far: list[ResultsT] = []
    try:
        with (
            Progress(
                *columns, console=console, expand=True, transient=True, disable=not console.is_terminal
            ) as bar,
            stray_prints_aside(as_json),
        ):
            task = bar.add_task("Playing", total=games)

            def progress(results: ResultsT) -> None:
                so_far[:] = [results]
                bar.update(task, completed=results.games)
                if answer and console.is_terminal:
                    text, expected = answer(results)
                    bar.update(task, description=text, total=expected)

            return study(progress), False
    except KeyboardInterrupt:
        complain("Stopped." if so_far else "Stopped before there were any results.")
    if not so_far:
        raise Exit(130)
    return so_far[0], True
