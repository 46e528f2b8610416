"""Keeps heavy requests from crowding out playback."""

import threading
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from flask import copy_current_request_context
from werkzeug.exceptions import ServiceUnavailable

from cardsim.core.background import background_pool

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")

# For each worker process. The rest of its threads stay free for light requests.
HEAVY_AT_ONCE = 3
# How long one request works on a run that the page then asks to go on with.
SLICE_SECONDS = 0.5
_slots = threading.BoundedSemaphore(HEAVY_AT_ONCE)


def heavy(view: Callable[Arguments, Answer]) -> Callable[Arguments, Answer]:
    """Runs the view at low priority, or answers "busy", which the pages take as a cue to try again."""

    @wraps(view)
    def limited(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Answer:
        if not _slots.acquire(blocking=False):
            raise ServiceUnavailable("The server is busy. Try again in a second.", retry_after=1)
        try:
            # A thread of its own, since a thread that has given up priority cannot get it back.
            with background_pool(1) as pool:
                return pool.submit(copy_current_request_context(view), *args, **kwargs).result()
        finally:
            _slots.release()

    return limited
