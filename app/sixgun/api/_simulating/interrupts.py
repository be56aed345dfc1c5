"""Context managers that defer or ignore Ctrl-C."""

import contextlib
import signal
import threading
from collections.abc import Callable, Iterator


@contextlib.contextmanager
def ctrl_c_deferred() -> Iterator[None]:
    """Hold back any Ctrl-C until the block ends."""
    pressed: list[object] = []
    with _ctrl_c_handled_by(lambda number, frame: pressed.append(number)):
        yield
    if pressed:
        signal.raise_signal(signal.SIGINT)


def ctrl_c_ignored() -> contextlib.AbstractContextManager[None]:
    """Ignore Ctrl-C in the block. A child process started in the block ignores Ctrl-C for good."""
    return _ctrl_c_handled_by(signal.SIG_IGN)


@contextlib.contextmanager
def _ctrl_c_handled_by(handler: Callable[[int, object], object] | signal.Handlers) -> Iterator[None]:
    """Use `handler` for Ctrl-C in the block. Do nothing where Python cannot set a signal handler."""
    if threading.current_thread() is not threading.main_thread() or signal.getsignal(signal.SIGINT) is None:
        yield
        return
    usual = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
