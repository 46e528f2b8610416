"""Remembers the answers that many visitors ask for alike, such as the traces of the record deals."""

import gzip
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from functools import lru_cache, wraps
from threading import Lock
from typing import Any, TypeVar

from flask import Response, make_response, request

Outcome = TypeVar("Outcome")

# For each view. Answers are kept compressed, and the largest takes about 200 kB.
_ANSWERS_KEPT = 128
_LONGEST_BODY_KEPT = 8_000


class Once:
    """Those who ask for work that is under way wait for it, and share what comes of it."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._under_way: dict[Hashable, Future[Any]] = {}

    def __len__(self) -> int:
        return len(self._under_way)

    def run(self, key: Hashable, work: Callable[[], Outcome]) -> Outcome:
        own: Future[Outcome] = Future()
        with self._lock:
            shared: Future[Outcome] = self._under_way.setdefault(key, own)
        if shared is own:
            try:
                own.set_result(work())
            except BaseException as error:
                own.set_exception(error)
            finally:
                del self._under_way[key]
        return shared.result()


def remembered(view: Callable[..., Any]) -> Callable[..., Any]:
    """For a view whose answer follows from the request's address and body alone."""

    once = Once()

    @lru_cache(maxsize=_ANSWERS_KEPT)
    def answer(script_root: str, address: str, body: bytes) -> tuple[bytes, str | None]:
        response = make_response(view(**request.view_args or {}))
        return gzip.compress(response.get_data(), 4), response.content_type

    @wraps(view)
    def recalled(**arguments: Any) -> Any:
        if not request.accept_encodings["gzip"] or len(request.get_data()) > _LONGEST_BODY_KEPT:
            return view(**arguments)
        question = request.script_root, request.full_path, request.get_data()
        content, kind = once.run(question, lambda: answer(*question))
        return Response(content, content_type=kind, headers={"Content-Encoding": "gzip"})

    return recalled
