"""A hunt's state in a file that is never half written."""

import hashlib
import os
import tempfile
from pathlib import Path

import msgspec

from cardsim.core.errors import BadInput
from cardsim.lab.hunt import Hunt
from cardsim.lab.setup import Setup, setup_from

FORMAT, VERSION = "cardsim-hunt", 1
_MOST_BYTES = 2**20


class _Header(msgspec.Struct):
    format: str
    version: int


class _Checkpoint(_Header):
    setup: dict[str, str | int]
    hunt: Hunt
    checksum: str


def _checksum(setup: dict[str, str | int], hunt: Hunt) -> str:
    return hashlib.sha256(msgspec.json.encode([setup, hunt], order="sorted")).hexdigest()


def load(path: Path) -> tuple[Setup, Hunt] | None:
    """What the file holds, or None if there is no such file yet."""
    try:
        with path.open("rb") as file:
            content = file.read(_MOST_BYTES).removeprefix(b"\xef\xbb\xbf")
    except FileNotFoundError:
        return None
    except OSError as error:
        raise BadInput(f"The checkpoint {path} cannot be read: {error.strerror}.") from None
    damaged = BadInput(f"{path} is damaged, or is not a hunt's checkpoint. It was left as it is; name another file.")
    try:
        header = msgspec.json.decode(content, type=_Header)
        if header.format == FORMAT and header.version > VERSION:
            raise BadInput(f"{path} is in format version {header.version}, from a later Cardsim. It was left as it is.")
        saved = msgspec.json.decode(content, type=_Checkpoint)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise damaged from None
    if (saved.format, saved.version, saved.checksum) != (FORMAT, VERSION, _checksum(saved.setup, saved.hunt)):
        raise damaged
    return setup_from(saved.setup), saved.hunt


def save(path: Path, setup: Setup, hunt: Hunt) -> None:
    saved = _Checkpoint(FORMAT, VERSION, setup.parameters(), hunt, _checksum(setup.parameters(), hunt))
    try:
        with tempfile.NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.", delete=False) as draft:
            draft.write(msgspec.json.format(msgspec.json.encode(saved)))
            draft.flush()
            os.fsync(draft.fileno())
        Path(draft.name).replace(path)
    except OSError as error:
        raise BadInput(f"The checkpoint {path} cannot be written: {error.strerror}.") from None
