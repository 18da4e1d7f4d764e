"""Telling a database's own write-ahead log from one that a replaced database left behind.

SQLite applies whatever log has the right name, which ruins a backup that was put beside one.
The offsets are those of https://sqlite.org/fileformat2.html.
"""

import logging
import struct
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from domain.storage.sqlite import wal

log = logging.getLogger(__name__)

_DATABASE_HEADER = struct.Struct(">18xB5xI")
_WAL_MODE = 2


def set_aside(path: Path) -> bool:
    """Rename the log beside `path` if it cannot be that file's. Returns whether it did.

    Call it before this process connects: closing a file drops all of a process's locks on it.
    """
    try:
        with wal.log_of(path).open("rb") as file:
            header = file.read(wal.LOG_HEADER.size)
            if len(header) < wal.LOG_HEADER.size:
                return False
            # The log is read first, as a server that is running only moves the database forward.
            logged = _first_change_counter(file, header)
    except FileNotFoundError:
        return False
    if _may_own_log(path, logged):
        return False
    kept = path.with_name(f"{path.name}.stale-wal-{wal.LOG_HEADER.unpack(header)[2].hex()}")
    # Another process may be starting too.
    with suppress(FileNotFoundError):
        wal.index_of(path).unlink(missing_ok=True)
        wal.log_of(path).rename(kept)
    log.warning("%s-wal is from a database that has been replaced; it is kept as %s", path, kept)
    return True


def _may_own_log(path: Path, logged: int | None) -> bool:
    """Our backups are not in WAL mode. Other copies are behind the log's change counter."""
    header = b""
    with suppress(FileNotFoundError), path.open("rb") as file:
        header = file.read(_DATABASE_HEADER.size)
    if len(header) < _DATABASE_HEADER.size:
        return False
    mode, counter = _DATABASE_HEADER.unpack(header)
    return mode == _WAL_MODE and (logged is None or logged <= counter + 1)


def _first_change_counter(file: BinaryIO, header: bytes) -> int | None:
    """Of the log's first version of page 1. It is at most one more than the database's."""
    magic, page_size, salt, checksum = wal.LOG_HEADER.unpack(header)
    if not 512 <= page_size <= 65536:
        return None
    frame_size = wal.FRAME_HEADER.size + page_size
    while len(frame := file.read(frame_size)) == frame_size:
        number, frame_salt, next_checksum = wal.FRAME_HEADER.unpack_from(frame)
        if frame_salt != salt:
            break
        if number == 1:
            page = frame[wal.FRAME_HEADER.size :]
            # A power cut can leave a frame half written.
            is_whole = _checksum(frame[:8] + page, checksum, magic) == next_checksum
            return _DATABASE_HEADER.unpack_from(page)[1] if is_whole else None
        checksum = next_checksum
    return None


def _checksum(data: bytes, so_far: bytes, magic: int) -> bytes:
    first, second = struct.unpack(">II", so_far)
    for even, odd in struct.iter_unpack(">II" if magic & 1 else "<II", data):
        first = (first + even + second) % 2**32
        second = (second + odd + first) % 2**32
    return struct.pack(">II", first, second)
