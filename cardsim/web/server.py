"""Serves the app with gunicorn, or with waitress on Windows, where gunicorn does not run."""

import gc
import sys

from flask import Flask

from cardsim.core.background import cores
from cardsim.web import assets, capacity, engines, network, records

_THREADS = capacity.MOST_WAITING + 32
# Work is queued and shared within a worker, so there are few of them. Their helpers use the other cores.
_CORES_FOR_A_WORKER = 4
_MOST_WORKERS = 8
# A short request takes the GIL several times, and waits this long for it each time that a long one has it.
_SWITCH_SECONDS = 0.0005


def serve(app: Flask, host: str, port: int) -> None:
    sys.setswitchinterval(_SWITCH_SECONDS)
    assets.warm_up()
    engines.prepare(app)
    with app.app_context():
        records.warm_up()
    # Numba's objects are many and stay for ever. A collector that went through them would pause every request.
    gc.freeze()
    if sys.platform == "win32":
        import waitress

        waitress.serve(app, host=host, port=port, threads=_THREADS)
    else:
        _serve_with_gunicorn(app, network.host_and_port(host, port))


def _serve_with_gunicorn(app: Flask, address: str) -> None:
    from gunicorn.app.base import BaseApplication

    settings = {
        "bind": address,
        "workers": min(_MOST_WORKERS, max(1, cores() // _CORES_FOR_A_WORKER)),
        "worker_class": "cardsim.web.worker.Worker",
        "threads": _THREADS,
        # A browser opens connections some seconds before it needs them.
        "keepalive": 10,
        "graceful_timeout": 5,
        "limit_request_line": 8190,
        # It would be opened in the home folder, which may be read-only or shared by several servers.
        "control_socket_disable": True,
        "post_fork": lambda server, worker: capacity.start_helpers(app),
        "loglevel": "warning",
    }

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in settings.items():
                self.cfg.set(name, value)

        def load(self) -> Flask:
            return app

    Server().run()
