"""Keeping Ctrl-C away from the moments at which it would do harm."""

import contextlib
import signal
import threading
from collections.abc import Callable, Iterator


@contextlib.contextmanager
def ctrl_c_put_off() -> Iterator[None]:
    """It takes effect when the block is over."""
    pressed: list[object] = []
    with _handled_by(lambda number, frame: pressed.append(number)):
        yield
    if pressed:
        signal.raise_signal(signal.SIGINT)


def ctrl_c_ignored() -> contextlib.AbstractContextManager[None]:
    """A process that is started in the block ignores it for life, even while Python starts up."""
    return _handled_by(signal.SIG_IGN)


@contextlib.contextmanager
def _handled_by(handler: Callable[[int, object], object] | signal.Handlers) -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread() or signal.getsignal(signal.SIGINT) is None:
        yield
        return
    usual = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
