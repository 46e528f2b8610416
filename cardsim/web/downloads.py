"""Answers that a browser saves as a file."""

from flask import Response


def as_file(response: Response, name: str) -> Response:
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response


def as_csv_file(text: str, name: str) -> Response:
    # The byte-order mark makes spreadsheets read it as UTF-8.
    return as_file(Response(f"\ufeff{text}", mimetype="text/csv"), name)
