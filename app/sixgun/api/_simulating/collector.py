"""Has Python's garbage collector run less often while games are simulated."""

import contextlib
import gc
import threading
from collections.abc import Iterator

_OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""More than a usual game leaves behind, and few enough to take only some megabytes."""


@contextlib.contextmanager
def fewer_collections() -> Iterator[None]:
    """Raise the collector's threshold until the block ends.

    The setting belongs to the whole process, so only the main thread changes it.
    """
    before = gc.get_threshold()
    if threading.current_thread() is not threading.main_thread() or not before[0]:
        yield
        return
    gc.set_threshold(max(before[0], _OBJECTS_BETWEEN_COLLECTIONS), *before[1:])
    try:
        yield
    finally:
        gc.set_threshold(*before)
