"""`cardsim serve`."""

import os
import socket

import click

from cardsim.cli.options import WholeNumber
from cardsim.core.errors import BadInput, quoted


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets other devices in.")
@click.option("--port", type=WholeNumber(1, 65535), default=8000, show_default=True, help="The port to listen on.")
def serve(host: str, port: int) -> None:
    """Serve the pages and the HTTP interface."""
    from cardsim.web import create_app, server

    _check_can_listen(host, port)
    click.echo(f"Cardsim is at http://{f'[{host}]' if ':' in host else host}:{port}/ (Ctrl-C stops it)")
    server.serve(create_app(), host, port)


def _check_can_listen(host: str, port: int) -> None:
    """gunicorn would retry for five seconds and then fail with a log, not with advice."""
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except (OSError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        reason = os.strerror(number) if number > 0 else "no such host"
        raise BadInput(
            f"Cannot listen on {quoted(host)}, port {port}: {reason}. Try another --host or --port."
        ) from None
