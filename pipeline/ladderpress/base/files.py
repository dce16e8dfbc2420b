"""Reading within a limit, and writing files whole or not at all."""

import errno
import os
import re
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import IO

from ladderpress.base.errors import LadderError, byte_size
from ladderpress.base.guards import gate, protect, refuse_if_input

PARTIAL_SUFFIX = ".partial"
_BLOCK_BYTES = 1 << 18  # Windows sets aside all the memory that one read asks for
_ABANDONED_AFTER_SECONDS = 3600
_PAUSES = (0, 0.02, 0.08, 0.2, 0.4, 0.8, 1.5)
_ON_WINDOWS = os.name == "nt"
_WINDOWS_FILE_IN_USE = (32, 33)
_WINDOWS_LONGEST_FOLDER = 247
_NOT_A_WINDOWS_NAME = re.compile(r'(?i)[<>:"|?*\x00-\x1f]|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)')


def read_bytes(path: Path, what: str, limit: int, rewritable: bool = False) -> bytes:
    """The content of a user's file. `what` names it in messages, as in "word list"."""
    gate.get()(path, False)
    if not rewritable:
        protect(path, what)
    try:
        with path.open("rb") as file:
            # A pipe has no size, so the read is bounded too.
            too_large = os.fstat(file.fileno()).st_size > limit
            blocks = iter(partial(file.read, _BLOCK_BYTES), b"")
            content = b"" if too_large else b"".join(islice(blocks, limit // _BLOCK_BYTES + 1))
    except OSError as error:
        raise read_error(path, what, error) from error
    except ValueError as error:
        raise LadderError(f"{str(path)!r} is not a file name. Check the path.") from error
    if too_large or len(content) > limit:
        raise LadderError(
            f"The {what} {path} is over the limit of {byte_size(limit)}. "
            "Check that it is the right file, or make it smaller."
        )
    return content


def read_error(path: Path, what: str, error: OSError) -> LadderError:
    if isinstance(error, FileNotFoundError):
        return LadderError(f"The {what} {path} does not exist. Check the name and the folder.")
    if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on a name that is too long
        return LadderError(f"{path} is a folder. Name the {what} inside it.")
    return LadderError(
        f"Cannot read the {what} {path}: {error.strerror or error}. "
        "Close it in other programs, and check that you may read it."
    )


def write_error(path: Path, error: OSError) -> LadderError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return LadderError(
            f"Cannot write {path}: the disk is full.",
            "Free some space, and try again.",
            command="`ladder cache --clear` may help.",
        )
    if getattr(error, "winerror", None) in _WINDOWS_FILE_IN_USE:
        return _held_open(path)
    if _ON_WINDOWS and isinstance(error, FileNotFoundError):
        whole = Path(error.filename or path).absolute()
        if len(str(whole)) > _WINDOWS_LONGEST_FOLDER:
            return LadderError(
                f"Cannot write {path}: its whole path is too long for Windows.",
                "Use shorter names, or a folder nearer the top of the drive.",
            )
    return LadderError(
        f"Cannot write {path}: {error.strerror or error}.",
        "Choose a folder that you may write to.",
        command="--out moves results, and LADDER_HOME moves the cache and added lists.",
    )


def temporary_error(error: OSError) -> LadderError:
    return LadderError(
        f"Cannot write in the temporary folder: {error.strerror or error}. "
        "Free some space there, or set TMPDIR to another folder."
    )


def is_windows_name(name: str) -> bool:
    """
    >>> [is_windows_name(name) for name in ("contest", "Con", "aux.csv", "week:1", "why?")]
    [True, False, False, False, False]
    """
    return not _NOT_A_WINDOWS_NAME.search(name)


def _admit_for_writing(path: Path) -> None:
    """Windows would write `nul.csv` to nowhere, and `week:1.csv` to a hidden part of `week`."""
    gate.get()(path, True)
    for name in path.parts[bool(path.anchor) :]:
        if _ON_WINDOWS and not is_windows_name(name):
            raise LadderError(
                f"Windows does not allow the name '{name}'.",
                "Choose one without < > : \" | ? or *, and not a device's name such as CON or AUX.",
            )


def make_folder(folder: Path) -> None:
    _admit_for_writing(folder)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError as error:
        raise LadderError(f"{folder} is a file, not a folder. Name a folder.") from error
    except OSError as error:
        raise write_error(folder, error) from error


def move_folder(folder: Path, place: Path) -> None:
    make_folder(place.parent)
    try:
        folder.rename(place)
    except PermissionError as error:
        raise LadderError(
            f"Cannot move {folder}: a file in it is open in another program, or it is read-only.",
            "Close its files, and try again.",
        ) from error
    except OSError as error:
        raise write_error(folder, error) from error


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a scratch path, which becomes `path` only if the block finishes."""
    _admit_for_writing(path)
    make_folder(path.parent)
    scratch = path.with_name(f".{path.name}.{os.urandom(4).hex()}{PARTIAL_SUFFIX}")
    try:
        if path.is_dir():
            raise LadderError(f"{path} is a folder. Move it away, or choose another name.")
        refuse_if_input(path)
        _refuse_if_held(path)
        _remove_abandoned(path.parent)
        scratch.touch(exist_ok=False)
        yield scratch
        _patiently(path, lambda: scratch.replace(path))
    except OSError as error:
        raise write_error(path, error) from error
    finally:
        with suppress(OSError):
            scratch.unlink()


@contextmanager
def synced(path: Path) -> Iterator[IO[bytes]]:
    """Opens a file for writing. What was written is on the disk when the block ends."""
    with path.open("wb") as file:
        yield file
        file.flush()
        os.fsync(file.fileno())


def write_files(contents: Mapping[Path, bytes]) -> None:
    """All of the files or none. All are written in full, then take their places in order."""
    earlier: dict[Path, bytes | None] = {}
    try:
        with ExitStack() as stack:
            for path, content in reversed(list(contents.items())):
                with synced(stack.enter_context(replacing(path))) as file:
                    file.write(content)
                if len(contents) > 1:
                    earlier[path] = path.read_bytes() if path.is_file() else None
    except BaseException:
        # Windows can refuse to replace a file that it let us open.
        for path, old in earlier.items():
            with suppress(OSError, LadderError):
                if old is None:
                    path.unlink()
                elif path.read_bytes() != old:
                    write_files({path: old})
        raise


def _refuse_if_held(path: Path) -> None:
    """Finds out before any work is done, and before any file of a set is replaced."""
    if path.is_file():
        _patiently(path, lambda: path.open("r+b").close())


def remove_files(paths: Iterable[Path]) -> None:
    for path in filter(Path.is_file, paths):
        gate.get()(path, True)
        _patiently(path, path.unlink)


def _patiently(path: Path, action: Callable[[], object]) -> None:
    """On Windows, antivirus and cloud sync hold a new file for a moment."""
    for pause in _PAUSES:
        time.sleep(pause)
        with suppress(PermissionError):
            action()
            return
    raise _held_open(path)


def _held_open(path: Path) -> LadderError:
    return LadderError(
        f"Cannot replace {path}: it is open in another program, or read-only. "
        f"Please close {path.name} and try again."
    )


@cache  # an export writes thousands of files to one folder
def _remove_abandoned(folder: Path) -> None:
    """A killed command leaves its scratch file. A recent one may belong to a running command."""
    for scratch in folder.glob(f".*.{'[0-9a-f]' * 8}{PARTIAL_SUFFIX}"):
        with suppress(OSError):
            if time.time() - scratch.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                scratch.unlink()
