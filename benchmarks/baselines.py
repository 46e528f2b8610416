"""Builds and times the C programs that the kernels are measured against."""

import os
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def compiled(name):
    """Gives a function that runs the program and returns its output's words."""
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / name
        source = Path(__file__).parent / f"{name}.c"
        subprocess.run(["cc", "-O3", "-march=native", "-o", program, source], check=True)
        yield lambda *arguments: subprocess.check_output([program, *map(str, arguments)], text=True).split()


def timed(job):
    start = time.perf_counter()
    outcome = job()
    return time.perf_counter() - start, outcome


def best_times(jobs, repeats=5):
    """The best seconds and the outcome of each job. They take turns, so that noise falls on all alike."""
    turns = [[timed(job) for job in jobs] for _ in range(repeats)]
    return [min(runs, key=lambda run: run[0]) for runs in zip(*turns, strict=True)]


def peak_megabytes(command):
    """The peak resident memory of a command."""
    process = subprocess.Popen([str(word) for word in command], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return usage.ru_maxrss / 1024
