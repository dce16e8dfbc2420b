"""The studio's folder: its bounds, its books, and those that were removed."""

import hashlib
import os
import re
import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

import msgspec

from ladderpress.base.errors import LadderError
from ladderpress.base.files import is_windows_name, move_folder, read_bytes, write_files
from ladderpress.base.guards import gate
from ladderpress.base.locations import cache_folder, shipped
from ladderpress.base.locks import folder_locked
from ladderpress.base.progress import Reporter
from ladderpress.record.file import RECORD_NAME, volumes_in

_SHIPPED = (Path(__file__).parents[1], shipped("configs"), shipped("wordlists"))
_DEEPEST = 3
_LARGEST_FILE = 500_000_000


class ChangedElsewhere(LadderError):
    pass


class _Opening(msgspec.Struct):
    settings: dict[str, Any]


class Shelf:
    """A book or a series is named by its folder's path from `root`."""

    def __init__(self, root: Path, new_books: str = "") -> None:
        self.root = _real(root)
        self.private = self.root / ".studio"
        self.new_books = self.root / new_books

    @contextmanager
    def confined(self) -> Iterator[None]:
        token = gate.set(self._admit)
        try:
            yield
        finally:
            gate.reset(token)

    def _admit(self, path: Path, writing: bool) -> None:
        """The program's own files and its cache are the only exceptions."""
        places = map(_real, (self.root, cache_folder(), *(() if writing else _SHIPPED)))
        if not any(map(_real(path).is_relative_to, places)):
            raise LadderError(
                f"{path.name} is outside the studio's folder, so it is not used.",
                "Move it inside, or open the studio on a folder that holds it too.",
            )

    def books(self) -> list[str]:
        """The latest first."""
        found, volumes = {}, set[Path]()
        for place in self._places():
            if place not in volumes and (records := records_of(place).values()):
                volumes |= {path.parent for path in records}
                found[self.name(place)] = max(path.lstat().st_mtime for path in records)
        return sorted(found, key=lambda name: (-found[name], name))

    def configs(self) -> list[str]:
        """Those that lie in the folder itself."""
        paths = (path for path in self.root.glob("*.toml") if path.is_file())
        return sorted(path.name for path in paths if path.name != "pyproject.toml")

    def _places(self) -> Iterator[Path]:
        for place, folders, _ in os.walk(self.root):
            deeper = len(Path(place).relative_to(self.root).parts) < _DEEPEST
            plain = (Path(place, f) for f in folders if deeper and f.isprintable() and f[0] != ".")
            # os.walk keeps out of links, but not out of Windows' junctions.
            folders[:] = [path.name for path in plain if _real(path) == path]
            yield Path(place)

    def folder(self, name: str) -> Path:
        folder = _real(self.root / name.replace("\0", ""))
        if not (folder.is_relative_to(self.root) and os.path.isdir(folder) and records_of(folder)):  # noqa: PTH112
            raise LadderError("There is no such book in the studio's folder. It may have moved.")
        return folder

    def name(self, folder: Path) -> str:
        return folder.relative_to(self.root).as_posix()

    def new_folder(self, title: str) -> Path:
        stem = "-".join(re.findall(r"[^\W_]+", title.lower()))[:40].strip("-") or "book"
        return _unused(self.new_books / (stem if is_windows_name(stem) else f"{stem}-book"))

    @contextmanager
    def unchanged(self, name: str, revision: str, reporter: Reporter) -> Iterator[Path]:
        """Locks a book that still is as the page last saw it."""
        folder = self.folder(name)
        with ExitStack() as locks:
            for each in (folder, *(path.parent for path in records_of(folder).values())):
                locks.enter_context(folder_locked(each, reporter=reporter))
            if revision_of(folder) != revision:
                raise ChangedElsewhere(
                    "This book has been changed in another tab or by a command, "
                    "so nothing was done. What you typed is kept."
                )
            yield folder

    def remove(self, folder: Path, title: str) -> None:
        """It is only put away, with all that lies in its folder."""
        within = [name for name in self.books() if (self.root / name).is_relative_to(folder)]
        if folder == self.root or len(within) > 1:
            raise LadderError("Its folder holds other work too.", "Remove its files by hand.")
        place = self.private / "removed" / secrets.token_hex(8)
        write_files({place / "was": f"{self.name(folder)}\n{title}".encode()})
        move_folder(folder, place / "book")

    def removed(self) -> dict[str, str]:
        """The title of each, by its key. The latest is first."""
        notes = (book.with_name("was") for book in self.private.glob("removed/*/book"))
        latest = sorted(notes, key=lambda note: -note.stat().st_mtime)
        return {note.parent.name: content_of(note).decode().partition("\n")[2] for note in latest}

    def restore(self, key: str) -> None:
        if key in self.removed():
            place = self.private / "removed" / key
            name = content_of(place / "was").decode().partition("\n")[0]
            move_folder(place / "book", _unused(self.root / name))
            (place / "was").unlink()
            place.rmdir()


def records_of(folder: Path) -> dict[int, Path]:
    """By volume. A book alone is volume 0."""
    if os.path.isfile(lone := folder / RECORD_NAME):  # noqa: PTH113 - pathlib's may raise
        return {0: lone}
    # Folders that merely have such names are books of their own.
    with suppress(LadderError, ValueError):
        volumes = volumes_in(folder)
        first = msgspec.json.decode(content_of(volumes[min(volumes)]), type=_Opening)
        return volumes if first.settings.get("volumes") else {}
    return {}


def revision_of(folder: Path) -> str:
    digests = (hashlib.sha256(content_of(path)).digest() for path in records_of(folder).values())
    return hashlib.sha256(b"".join(digests)).hexdigest()[:16]


def content_of(path: Path) -> bytes:
    return read_bytes(path, "file", _LARGEST_FILE, rewritable=True)


def _unused(folder: Path) -> Path:
    names = (folder.with_name(f"{folder.name}-{n}") if n > 1 else folder for n in count(1))
    return _real(next(name for name in names if not os.path.lexists(name)))


def _real(path: Path) -> Path:
    """Unlike `resolve`, it does not raise on a loop of links."""
    return Path(os.path.realpath(path))
