"""What every response gets: a strict security policy, and compression."""

import gzip

from flask import Blueprint, Response, request

blueprint = Blueprint("headers", __name__)

# Plotly sets inline styles, and exports pictures through data: and blob: addresses.
_POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'"
)
_WORTH_COMPRESSING_BYTES = 1024


@blueprint.after_app_request
def secure(response: Response) -> Response:
    # Even "*" would keep an embed out of a page that is opened from disk.
    framing = "" if request.blueprint == "embed" else "; frame-ancestors 'none'"
    response.headers["Content-Security-Policy"] = _POLICY + framing
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "no-referrer"
    return response


@blueprint.after_app_request
def compress(response: Response) -> Response:
    response.vary.add("Accept-Encoding")
    is_large = (response.content_length or 0) > _WORTH_COMPRESSING_BYTES
    if is_large and not response.content_encoding and request.accept_encodings["gzip"]:
        response.set_data(gzip.compress(response.get_data(), 1))
        response.content_encoding = "gzip"
    return response
