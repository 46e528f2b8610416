"""Keeps heavy requests from crowding out playback.

Under `cardsim serve` they run in helper processes of the lowest priority. Threads would not do: one that is
starved of time while it holds the GIL stops every other request with it.
"""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import ParamSpec, TypeVar

from flask import Flask, current_app, request
from werkzeug.exceptions import ServiceUnavailable

from cardsim.core.background import give_way

Arguments = ParamSpec("Arguments")
Outcome = TypeVar("Outcome")

# For each worker process. The rest of its threads stay free for light requests.
HEAVY_AT_ONCE = 3
# How long one request works on a run that the page then asks to go on with.
SLICE_SECONDS = 0.5
_LARGE_BODY_BYTES = 20_000

_slots = threading.BoundedSemaphore(HEAVY_AT_ONCE)


def heavy(job: Callable[Arguments, Outcome], *arguments: Arguments.args, **named: Arguments.kwargs) -> Outcome:
    """Runs a job out of playback's way, or answers "busy", which the pages take as a cue to try again.

    The job knows nothing of the request. Its arguments and its outcome can be pickled.
    """
    if not _slots.acquire(blocking=False):
        raise _busy()
    try:
        helpers: ProcessPoolExecutor | None = current_app.extensions.get("helpers")
        return helpers.submit(job, *arguments, **named).result() if helpers else job(*arguments, **named)
    except BrokenExecutor:
        # Helpers can only be forked from a worker with no threads yet, so let gunicorn start a new one.
        os.kill(os.getpid(), signal.SIGTERM)
        raise _busy() from None
    finally:
        _slots.release()


def heavy_if_large(job: Callable[Arguments, Outcome], *arguments: Arguments.args, **named: Arguments.kwargs) -> Outcome:
    is_large = len(request.get_data()) > _LARGE_BODY_BYTES
    return heavy(job, *arguments, **named) if is_large else job(*arguments, **named)


def _busy() -> ServiceUnavailable:
    return ServiceUnavailable("The server is busy. Try again in a second.", retry_after=1)


def start_helpers(app: Flask) -> None:
    """For a worker that has just been forked. Its helpers inherit the loaded engines."""
    helpers = ProcessPoolExecutor(HEAVY_AT_ONCE, multiprocessing.get_context("fork"), _become_helper)
    # The first job forks them all, before the pool starts any thread.
    helpers.submit(int)
    app.extensions["helpers"] = helpers


def _become_helper() -> None:
    # The handlers of gunicorn's master came along with the fork.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_leave_with_the_worker, daemon=True).start()
    give_way()


def _leave_with_the_worker() -> None:
    if worker := multiprocessing.parent_process():
        worker.join()
        os._exit(0)
