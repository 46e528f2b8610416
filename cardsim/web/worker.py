"""gunicorn's threaded worker, mended so that slow and idle clients cannot stall the others."""

import socket
from contextlib import suppress
from typing import Any

from gunicorn import util
from gunicorn.workers.gthread import _DEFER, ThreadWorker

_LINGER_SECONDS = 2
# Most requests follow their connection within this, and are spared the way through the main loop.
_FIRST_BYTE_SECONDS = 0.02


class Worker(ThreadWorker):  # type: ignore[misc]
    def handle(self, conn: Any) -> Any:
        # gunicorn gives a silent connection a thread for five seconds before its main loop watches it.
        if not conn.initialized and not conn.wait_for_data(_FIRST_BYTE_SECONDS):
            return _DEFER
        stays_open = super().handle(conn)
        # After a last response, gunicorn waits in its main loop for the client to hang up. We wait here.
        if not stays_open:
            with suppress(OSError):
                util.close_graceful(conn.sock.dup(), _LINGER_SECONDS)
                # The main loop's own wait now ends at once.
                conn.sock.shutdown(socket.SHUT_RD)
        return stays_open
