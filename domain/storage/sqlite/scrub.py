"""Zeroing the unused space in a SQLite file's pages, while others go on writing.

`secure_delete` zeroes a deleted row, but not the copy that a page kept of it when its rows were
rearranged. Such copies lie between the page's cell pointers and its cells, where SQLite never
reads. The only SQL that clears them is VACUUM, which stops all writers until it has rewritten the
file. The offsets are those of https://sqlite.org/fileformat2.html.
"""

import os
import struct
import threading
from contextlib import ExitStack, closing
from io import FileIO
from pathlib import Path

from domain.storage.sqlite import disk
from domain.storage.sqlite.link import SqliteLink
from domain.storage.sqlite.wal import Wal

# By the first byte of a b-tree's page: interior ones, then leaves.
_HEADER_SIZES = {2: 12, 5: 12, 10: 8, 13: 8}
_PAGE_HEADER = struct.Struct(">3xHH")
_DATABASE_HEADER = struct.Struct(">16xH2xB31xI")
_LOCK_BYTE = 2**30
_PAGES_A_STEP = 256
# Leaves the interpreter to the event loop for most of the time.
_PAUSE_SECONDS = 0.001


class Scrub:
    """`begin`, `sweep` and `end`, in that order. Only `sweep` may overlap our writes.

    From `begin` to `end` a reader keeps checkpoints out of the file, so that we alone write to it.
    """

    def __init__(self, path: Path, stack: ExitStack) -> None:
        """`stack` must hold no connection yet: closing a file drops all our locks on it."""
        self._file = stack.enter_context(path.open("r+b", buffering=0))
        self._reader = stack.enter_context(closing(SqliteLink(path)))
        self.stopping = threading.Event()

    def begin(self, wal: Wal) -> bool:
        """False if a long read, such as a backup, is in the way."""
        with wal.write_lock():
            if not wal.copy_all():
                return False
            self._reader.execute("BEGIN")
            self._reader.raw.execute("SELECT count(*) FROM sqlite_master").fetchall()
        return True

    def sweep(self) -> None:
        pages = _Pages(self._file)
        for first in range(1, pages.count + 1, _PAGES_A_STEP):
            pages.zero_gaps(first, _PAGES_A_STEP)
            if self.stopping.wait(_PAUSE_SECONDS):
                return
        disk.sync(self._file.fileno())

    def end(self, wal: Wal) -> bool:
        """Clean what was written meanwhile. False if a reader prevented that: begin again."""
        with wal.write_lock():
            self.abandon()
            if not wal.copy_all():
                return False
            pages = _Pages(self._file)
            for number in sorted(wal.logged_pages()):
                pages.zero_gaps(number, 1)
            # Or another connection could write a page back as it had cached it.
            wal.commit_to_clear_caches()
        disk.sync(self._file.fileno())
        return True

    def abandon(self) -> None:
        self._reader.raw.rollback()


class _Pages:
    """Of a file that no checkpoint can change."""

    def __init__(self, file: FileIO) -> None:
        self._file = file
        file.seek(0)
        size, reserved, auto_vacuum = _DATABASE_HEADER.unpack(file.read(_DATABASE_HEADER.size))
        self._size: int = 65536 if size == 1 else size
        self._map_interval: int = (self._size - reserved) // 5 + 1 if auto_vacuum else 0
        self.count = file.seek(0, os.SEEK_END) // self._size

    def zero_gaps(self, first: int, count: int) -> None:
        offset = self._file.seek((first - 1) * self._size)
        data = self._file.read(count * self._size)
        for number, at in enumerate(range(0, len(data), self._size), first):
            if not self._is_b_tree(number, data[at : at + 4]):
                continue
            cells, end = _PAGE_HEADER.unpack_from(data, at)
            start, end = _HEADER_SIZES[data[at]] + 2 * cells, end or 65536
            if start < end <= self._size and data[at + start : at + end] != bytes(end - start):
                self._file.seek(offset + at + start)
                self._file.write(bytes(end - start))

    def _is_b_tree(self, number: int, start: bytes) -> bool:
        """Overflow and free-list pages start with a page's number, which is too small for this."""
        is_typed = start[0] in _HEADER_SIZES and int.from_bytes(start) > self.count
        return is_typed and not self._is_pointer_map(number)

    def _is_pointer_map(self, number: int) -> bool:
        """A file with `auto_vacuum` has these at intervals. Their first byte can be a b-tree's."""
        if not self._map_interval:
            return False
        place = number - (number - 2) % self._map_interval
        return number == place + (place == _LOCK_BYTE // self._size + 1)
