"""A Dask cluster as an executor, with its faults put into words."""

import logging
import time
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager, suppress
from typing import Any

from cardsim.core.errors import BadInput, quoted
from cardsim.core.wording import counted

CONNECT_SECONDS = 10
_SECONDS_BETWEEN_LOOKS = 1
_CLOSING_SECONDS = 2
_INSTALL = 'pip install ".[cluster]"'
_DASKS_LOGGERS = ("distributed", "distributed.client", "tornado.application", "asyncio")

log = logging.getLogger("cardsim")


class WorkersLost(ConnectionError):
    def __init__(self, cause: str = "The Dask scheduler went away") -> None:
        super().__init__(f"{cause}, so this is only what was done by then.")


class _NotInstalled(BadInput):
    def __init__(self, machine: str) -> None:
        self.cause = f"{machine} does not have Cardsim"
        super().__init__(f"{self.cause}. Install it there with {_INSTALL}.")


class Cluster:
    def __init__(self, client: Any) -> None:
        self._client = client
        self.executor: Executor = client.get_executor(pure=False)
        self.threads: int = sum(client.nthreads().values())
        self._workers: set[str] = set()
        self._next_look = 0.0

    def admit_workers(self) -> None:
        """Checks those that are new, and says so if any have left."""

        # Defined here, so that it is sent whole to workers that could not import it.
        def has_cardsim() -> bool:
            from importlib.util import find_spec

            return find_spec("cardsim") is not None

        now = set(self._client.nthreads())
        new, left = now - self._workers, self._workers - now
        if not self._workers and not self._client.run_on_scheduler(has_cardsim):
            raise _NotInstalled("The Dask scheduler")
        self._workers = now
        answers = self._client.run(has_cardsim, workers=list(new), on_error="ignore") if new else {}
        if lacking := [address for address, has_it in answers.items() if not has_it]:
            raise _NotInstalled(f"The Dask worker at {lacking[0]}")
        if left:
            rest = "those that remain play" if now else "the run waits for a new one to play"
            log.warning("%s left the cluster, and %s the missing games.", counted(len(left), "worker"), rest)

    def look(self) -> None:
        """For while chunks are awaited."""
        if self._client.status != "running":
            raise WorkersLost
        if time.monotonic() > self._next_look:
            try:
                self.admit_workers()
            except _NotInstalled as refusal:
                raise WorkersLost(refusal.cause) from None
            self._next_look = time.monotonic() + _SECONDS_BETWEEN_LOOKS

    def explain(self, error: Exception) -> Exception:
        """Dask shows a lost scheduler in many ways, by where the client had got to."""
        from distributed import KilledWorker

        if isinstance(error, KilledWorker):
            return WorkersLost("Dask's workers died again and again")
        is_lost = self._client.status != "running" or isinstance(error, OSError | CancelledError)
        return WorkersLost() if is_lost and not isinstance(error, WorkersLost) else error


@contextmanager
def connect(scheduler: str) -> Iterator[Cluster]:
    try:
        from distributed import Client
    except ImportError:
        raise BadInput(f"--scheduler needs Dask. In the checkout, run: {_INSTALL}") from None
    with _without_dasks_logs():
        yield from _cluster_of(Client, scheduler)


@contextmanager
def _without_dasks_logs() -> Iterator[None]:
    """It logs tracebacks for faults that we put into words ourselves."""
    levels = {logger: logger.level for logger in map(logging.getLogger, _DASKS_LOGGERS)}
    for logger in levels:
        logger.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        for logger, level in levels.items():
            logger.setLevel(level)


def _cluster_of(new_client: Any, scheduler: str) -> Iterator[Cluster]:
    try:
        client = new_client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise BadInput(f"No Dask scheduler answers at {quoted(scheduler)}. Start one with `dask scheduler`.") from None
    try:
        try:
            client.wait_for_workers(1, timeout=CONNECT_SECONDS)
            cluster = Cluster(client)
            cluster.admit_workers()
        except TimeoutError:
            raise BadInput(
                f"The scheduler at {quoted(scheduler)} has no workers. Start one with `dask worker`."
            ) from None
        except OSError:
            raise WorkersLost from None
        yield cluster
    finally:
        with suppress(OSError):
            client.close(timeout=_CLOSING_SECONDS)
