"""Connects to a Dask cluster, and checks that its workers can play games."""

import contextlib
import importlib.metadata
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from types import ModuleType
from typing import Any

from sixgun.core import InputError

from .._describing.command_line import command_line

_BAD_ADDRESS_MESSAGE = "expected an address such as tcp://HOST:8786"
_TIMEOUT_SECONDS = 4


@contextlib.contextmanager
def cluster(address: str) -> Iterator[tuple[Any, int]]:
    """Yield a joblib backend for the cluster at `address`, and the cluster's number of threads."""
    import joblib

    flag = f"--scheduler {address}".strip()
    if not address.strip():
        raise InputError(_BAD_ADDRESS_MESSAGE, flag)
    try:
        dask = importlib.import_module("distributed")
    except ImportError:
        install = command_line("pip", "install", ".[dask]")
        raise InputError(f"a cluster needs Dask. In Sixgun's folder: {install}", flag) from None
    try:
        _check_scheduler(dask, address)
    except (ValueError, TypeError):
        raise InputError(_BAD_ADDRESS_MESSAGE, flag) from None
    except Exception:  # another program on that port can cause any error
        raise InputError(f"no Dask scheduler answered there in {_TIMEOUT_SECONDS} seconds", flag) from None
    with dask.Client(address) as client:
        try:
            client.wait_for_workers(1, timeout=_TIMEOUT_SECONDS)
        except TimeoutError:
            raise InputError("the cluster has no workers", flag) from None
        ours = importlib.metadata.version("sixgun")
        for worker, theirs in client.run(importlib.metadata.version, "sixgun", on_error="return").items():
            if theirs != ours:
                raise InputError(f"the worker at {worker} lacks Sixgun {ours}", flag)
        with joblib.parallel_config("dask", client=client) as config:
            backend = config["backend"]
        try:
            yield backend, sum(client.nthreads().values())
        except Exception:
            if client.status == "running":
                raise
            raise InputError("the scheduler stopped answering", flag) from None


def _check_scheduler(dask: ModuleType, address: str) -> None:
    """Raise an exception unless a Dask scheduler answers at `address` in time.

    A `Client` cannot do this check: it waits for ever on an open, silent port, whatever its timeout.
    """
    import asyncio

    async def ask() -> None:
        keys = dask.Security().get_connection_args("client")
        async with asyncio.timeout(_TIMEOUT_SECONDS), dask.rpc(address, connection_args=keys) as server:
            if (await server.identity())["type"] != "Scheduler":
                raise ConnectionError

    with ThreadPoolExecutor(1) as thread:  # in a notebook, the calling thread already has an event loop
        thread.submit(asyncio.run, ask()).result()
