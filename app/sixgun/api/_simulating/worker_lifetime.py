"""Ends the worker processes on this machine when the process that started them ends, or asks them to."""

import contextlib
import multiprocessing
import os
import signal
import threading
from typing import Any

_lock = threading.Lock()
_pipe: list[Any] = []
"""The two ends of a pipe that carries nothing. Only this process has the second; workers watch the first."""


def worker_settings() -> dict[str, Any]:
    """Return the arguments by which `joblib.Parallel` starts workers that `end_workers` can end."""
    with _lock:
        _pipe[:] = _pipe or multiprocessing.Pipe(duplex=False)
        return {"initializer": _watch, "initargs": (_pipe[0],)}


def end_workers() -> None:
    """End every worker at once, even in the middle of a game. Whoever waits for one gets an exception."""
    with _lock:
        if _pipe:
            _pipe[1].close()
            _pipe.clear()


def _watch(pipe: Any) -> None:
    """Have this worker ignore Ctrl-C, and end when the other end of `pipe` is closed."""

    def wait() -> None:
        with contextlib.suppress(EOFError, OSError):
            pipe.recv_bytes()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()
