"""A progress bar on standard error, and Ctrl-C as a request to stop at the next safe place."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

INTERRUPTED = 130


@contextmanager
def progress_bar(total: float | None) -> Iterator[Callable[[float, str], None]]:
    """Gives a function that takes how much is done, and a few words on it."""
    console = Console(stderr=True)
    columns = (BarColumn(), TaskProgressColumn(), TimeElapsedColumn(), TextColumn("{task.description}"))
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Starting (the first run compiles the engine)", total=total)
        yield lambda done, words: bar.update(task, completed=done, description=words)


@contextmanager
def stop_request() -> Iterator[threading.Event]:
    """Set by the first Ctrl-C. A second one stops the program at once."""
    stop = threading.Event()

    def on_interrupt(*_: object) -> None:
        stop.set()
        signal.signal(signal.SIGINT, before)

    before = signal.signal(signal.SIGINT, on_interrupt)
    try:
        yield stop
    finally:
        signal.signal(signal.SIGINT, before)
