"""The machine's cores, and how long computations share them."""

import os
import sys

_LOWEST_PRIORITY = 19


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def give_way() -> None:
    """From now on this process gets only the time that others leave."""
    if sys.platform != "win32":
        os.nice(_LOWEST_PRIORITY)
