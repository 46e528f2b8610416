"""Remembers the answers that many visitors ask for alike, such as the traces of the record deals."""

import gzip
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any

from flask import Response, make_response, request

# For each view. Answers are kept compressed, and the largest takes about 200 kB.
_ANSWERS_KEPT = 128
_LONGEST_BODY_KEPT = 8_000


def remembered(view: Callable[..., Any]) -> Callable[..., Any]:
    """For a view whose answer follows from the request's address and body alone."""

    @lru_cache(maxsize=_ANSWERS_KEPT)
    def answer(script_root: str, address: str, body: bytes) -> tuple[bytes, str | None]:
        response = make_response(view(**request.view_args or {}))
        return gzip.compress(response.get_data(), 4), response.content_type

    @wraps(view)
    def recalled(**arguments: Any) -> Any:
        if not request.accept_encodings["gzip"] or len(request.get_data()) > _LONGEST_BODY_KEPT:
            return view(**arguments)
        content, kind = answer(request.script_root, request.full_path, request.get_data())
        return Response(content, content_type=kind, headers={"Content-Encoding": "gzip"})

    return recalled
