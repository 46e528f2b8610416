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
from functools import wraps
from typing import Any

from flask import Flask, Response, current_app, make_response, request
from werkzeug.exceptions import ServiceUnavailable

from cardsim.core.background import give_way

View = Callable[..., Any]

# For each worker process. The rest of its threads stay free for light requests.
HEAVY_AT_ONCE = 3
# How long one request works on a run that the page then asks to go on with.
SLICE_SECONDS = 0.5
_LARGE_BODY_BYTES = 20_000

_slots = threading.BoundedSemaphore(HEAVY_AT_ONCE)
_views: dict[str, View] = {}
_app_of_helper: Flask


def heavy(view: View) -> View:
    """Runs the view out of playback's way, or answers "busy", which the pages take as a cue to try again."""
    name = f"{view.__module__}.{view.__name__}"
    _views[name] = view

    @wraps(view)
    def limited(**arguments: Any) -> Any:
        body = request.get_data()
        if not _slots.acquire(blocking=False):
            raise _busy()
        try:
            helpers = current_app.extensions.get("helpers")
            if helpers is None:
                return view(**arguments)
            asked = {
                "query_string": request.query_string.decode(errors="replace"),
                "content_type": request.content_type,
                "data": body,
            }
            content, kind = helpers.submit(_answer, name, arguments, request.script_root, asked).result()
            return Response(content, content_type=kind)
        except BrokenExecutor:
            # Helpers can only be forked from a worker with no threads yet, so let gunicorn start a new one.
            os.kill(os.getpid(), signal.SIGTERM)
            raise _busy() from None
        finally:
            _slots.release()

    return limited


def heavy_if_large(view: View) -> View:
    as_heavy = heavy(view)
    return wraps(view)(lambda: as_heavy() if len(request.get_data()) > _LARGE_BODY_BYTES else view())


def _busy() -> ServiceUnavailable:
    return ServiceUnavailable("The server is busy. Try again in a second.", retry_after=1)


def start_helpers(app: Flask) -> None:
    """For a worker that has just been forked. Its helpers inherit the loaded engines."""
    helpers = ProcessPoolExecutor(HEAVY_AT_ONCE, multiprocessing.get_context("fork"), _become_helper, (app,))
    # The first job forks them all, before the pool starts any thread.
    helpers.submit(int)
    app.extensions["helpers"] = helpers


def _become_helper(app: Flask) -> None:
    global _app_of_helper
    _app_of_helper = app
    # The handlers of gunicorn's master came along with the fork.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_leave_with_the_worker, daemon=True).start()
    give_way()


def _leave_with_the_worker() -> None:
    if worker := multiprocessing.parent_process():
        worker.join()
        os._exit(0)


def _answer(name: str, arguments: dict[str, Any], root: str, asked: dict[str, Any]) -> tuple[bytes, str | None]:
    with _app_of_helper.test_request_context(base_url=f"http://localhost{root}", **asked):
        response = make_response(_views[name](**arguments))
        return response.get_data(), response.content_type
