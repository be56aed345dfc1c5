"""Reaching a Dask cluster."""

import contextlib
import importlib.metadata
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from types import ModuleType
from typing import Any

from sixgun.core import InputError

_NO_ADDRESS = "expected an address such as tcp://HOST:8786"
_PATIENCE = 4
"""Seconds."""


@contextlib.contextmanager
def cluster(address: str) -> Iterator[tuple[Any, int]]:
    """A joblib backend for the cluster, and how many games it can play at once."""
    import joblib

    flag = f"--scheduler {address}".strip()
    if not address.strip():
        raise InputError(_NO_ADDRESS, flag)
    try:
        dask = importlib.import_module("distributed")
    except ImportError:
        raise InputError("a cluster needs Dask. In Sixgun's folder: pip install '.[dask]'", flag) from None
    try:
        _knock(dask, address)
    except (ValueError, TypeError):
        raise InputError(_NO_ADDRESS, flag) from None
    except Exception:  # something else may listen there, and say anything
        raise InputError(f"no Dask scheduler answered there in {_PATIENCE} seconds", flag) from None
    with dask.Client(address) as client:
        try:
            client.wait_for_workers(1, timeout=_PATIENCE)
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


def _knock(dask: ModuleType, address: str) -> None:
    """A client would wait for ever on a port that is open and silent, whatever its timeout."""
    import asyncio

    async def ask() -> None:
        keys = dask.Security().get_connection_args("client")
        async with asyncio.timeout(_PATIENCE), dask.rpc(address, connection_args=keys) as server:
            if (await server.identity())["type"] != "Scheduler":
                raise ConnectionError

    with ThreadPoolExecutor(1) as thread:  # in a notebook, this one has an event loop already
        thread.submit(asyncio.run, ask()).result()
