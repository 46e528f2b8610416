"""Builds and times the C programs that the kernels are measured against."""

import re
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
    """The peak resident memory of a command, on Linux. `getrusage` would count the memory of this process too."""
    peak = 0
    with subprocess.Popen([str(word) for word in command], stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())
            peak = int(found[1]) if found else peak
            time.sleep(0.02)
    assert process.returncode == 0
    return peak / 1024
