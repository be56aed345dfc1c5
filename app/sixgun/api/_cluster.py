"""Reaching a Dask cluster."""

import contextlib
import importlib.metadata
from collections.abc import Iterator
from typing import Any

from sixgun.core import InputError

_PATIENCE = 3
"""Seconds."""


@contextlib.contextmanager
def cluster(address: str) -> Iterator[tuple[Any, int]]:
    """A joblib backend for the cluster, and how many games it can play at once."""
    import joblib

    flag = f"--scheduler {address}"
    try:
        distributed = importlib.import_module("distributed")
    except ImportError:
        raise InputError("a cluster needs Dask: pip install 'sixgun[dask]'", flag) from None
    try:
        client = distributed.Client(address, timeout=_PATIENCE)
    except OSError:
        raise InputError(f"no Dask scheduler answered there in {_PATIENCE} seconds", flag) from None
    except (ValueError, TypeError):
        raise InputError("expected an address such as tcp://HOST:8786", flag) from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_PATIENCE)
            client.run(importlib.metadata.version, "sixgun")
        except TimeoutError:
            raise InputError("the cluster has no workers", flag) from None
        except ImportError:
            raise InputError("Sixgun is not installed on every worker", flag) from None
        with joblib.parallel_config("dask", client=client) as config:
            backend = config["backend"]
        yield backend, sum(client.nthreads().values())
