"""Compiles kernels with Numba, and keeps the compiled code between runs."""

import atexit
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Any

import numba
import numpy as np
from numba.extending import overload, register_jitable
from platformdirs import user_cache_path

from cardsim.core import chance, dealing

Kernel = Callable[..., Any]


def kernel(function: Kernel) -> Kernel:
    """Compiled on first use. It frees the GIL for our own threads: Numba's are unsafe under gunicorn."""
    # Numba reads this setting as it decorates. It is put back for the sake of other users of Numba.
    theirs = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(cache_folder())
    try:
        compiled: Kernel = numba.njit(nogil=True, cache=True, error_model="numpy")(function)
    finally:
        numba.config.CACHE_DIR = theirs
    return compiled


def inlined(function: Kernel) -> Kernel:
    """Lets kernels call a plain function, which stays plain for everyone else."""
    register_jitable(forceinline=True, error_model="numpy")(function)
    return function


def called(function: Kernel) -> Kernel:
    """The same for a large function that is used in several places, which would take long to compile in each.

    It must not make arrays: it keeps no count of references, since counting would cost more than a round.
    """
    register_jitable(error_model="numpy", _nrt=False)(function)
    return function


@cache
def cache_folder() -> Path:
    """Named after the sources, because Numba does not notice when a helper in another file changes."""
    package = Path(__file__).parent.parent
    folders = {package / "core", *(path.parent for path in package.glob("*/kernel.py"))}
    digest = blake2b(numba.__version__.encode(), digest_size=8)
    for source in sorted(source for folder in folders for source in folder.glob("*.py")):
        digest.update(source.read_bytes())
    for home in _homes():
        folder = home / digest.hexdigest()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError:
            continue
        return folder
    raise OSError("No folder can be written for compiled code. Set NUMBA_CACHE_DIR to one.")


def _homes() -> Iterator[Path]:
    if os.environ.get("NUMBA_CACHE_DIR"):
        yield Path(os.environ["NUMBA_CACHE_DIR"]) / "cardsim"
    yield user_cache_path("cardsim")
    # A new private folder: cached code gets run, so a name that others could claim first will not do.
    spare, owner = tempfile.mkdtemp(prefix="cardsim-"), os.getpid()

    @atexit.register
    def remove_spare() -> None:
        if os.getpid() == owner:
            shutil.rmtree(spare, ignore_errors=True)

    yield Path(spare)


for _helper in (chance.mix, chance.draw, dealing.game_key, dealing.shuffle_into):
    inlined(_helper)
overload(chance.unsigned, strict=False)(lambda number: lambda number: np.uint64(number))
overload(chance.signed, strict=False)(lambda number: lambda number: np.int64(number))
