"""Where compiled code is kept between runs."""

import atexit
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Any, Self

import llvmlite
import numba
from llvmlite import binding
from platformdirs import user_cache_path


class Locator:
    """Tells Numba where a kernel's code goes. Its own way goes by the source's path and time, so that each
    install of the same sources would compile again."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function
        # Numba names it in a warning.
        self._py_file = function.__code__.co_filename

    @classmethod
    def from_function(cls, function: Callable[..., Any], source: str) -> Self:
        return cls(function)

    def get_cache_path(self) -> str:
        return str(cache_folder() / self._function.__module__)

    def ensure_cache_path(self) -> None:
        Path(self.get_cache_path()).mkdir(parents=True, exist_ok=True)

    def get_source_stamp(self) -> str:
        return cache_folder().name

    def get_disambiguator(self) -> str:
        return str(self._function.__code__.co_firstlineno)


@cache
def cache_folder() -> Path:
    for home in _homes():
        folder = home / _name()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError:
            continue
        return folder
    raise OSError("No folder can be written for compiled code. Set NUMBA_CACHE_DIR to one.")


def _name() -> str:
    """From all that the code depends on. Numba does not notice when a helper in another file changes."""
    tools = (sys.implementation.cache_tag, getattr(sys, "abiflags", ""), numba.__version__, llvmlite.__version__)
    digest = blake2b(repr((tools, _processor())).encode(), digest_size=8)
    package = Path(__file__).parent.parent
    folders = {package / "core", *(path.parent for path in package.glob("*/kernel.py"))}
    for source in sorted(source for folder in folders for source in folder.glob("*.py")):
        digest.update(source.read_bytes())
    return digest.hexdigest()


def _processor() -> tuple[Any, ...]:
    try:
        features = binding.get_host_cpu_features().flatten()
    except RuntimeError:
        features = ""
    chosen = (numba.config.CPU_NAME, numba.config.CPU_FEATURES)
    return binding.get_process_triple(), binding.get_host_cpu_name(), features, *chosen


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
