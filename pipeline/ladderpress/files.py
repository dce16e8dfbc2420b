"""Reading within a limit, and writing files whole or not at all."""

import errno
import os
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import IO

from ladderpress.errors import LadderError, byte_size

PARTIAL_SUFFIX = ".partial"
_ABANDONED_AFTER_SECONDS = 3600
_WINDOWS_FILE_IN_USE = (32, 33)


def read_bytes(path: Path, what: str, limit: int) -> bytes:
    """The content of a user's file. `what` names it in messages, as in "word list"."""
    try:
        with path.open("rb") as file:
            # A pipe has no size, so the read is bounded too.
            too_large = os.fstat(file.fileno()).st_size > limit
            content = b"" if too_large else file.read(limit + 1)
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
            f"Cannot write {path}: the disk is full. "
            "Free some space (`ladder cache --clear` may help) and run the command again."
        )
    if getattr(error, "winerror", None) in _WINDOWS_FILE_IN_USE:
        return _held_open(path)
    return LadderError(
        f"Cannot write {path}: {error.strerror or error}. Choose a folder that you may write to "
        "(--out moves results; LADDER_HOME moves the cache and added lists)."
    )


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError as error:
        raise LadderError(f"{folder} is a file, not a folder. Name a folder.") from error
    except OSError as error:
        raise write_error(folder, error) from error


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a scratch path, which becomes `path` only if the block finishes."""
    make_folder(path.parent)
    scratch = path.with_name(f".{path.name}.{os.urandom(4).hex()}{PARTIAL_SUFFIX}")
    try:
        if path.is_dir():
            raise LadderError(f"{path} is a folder. Move it away, or choose another name.")
        _refuse_if_held(path)
        _remove_abandoned(path.parent)
        scratch.touch(exist_ok=False)
        yield scratch
        try:
            scratch.replace(path)
        except PermissionError as error:
            raise _held_open(path) from error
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
    """Writes every file in full before any takes its place. They take their places in order."""
    with ExitStack() as stack:
        for path, content in reversed(list(contents.items())):
            with synced(stack.enter_context(replacing(path))) as file:
                file.write(content)


def _refuse_if_held(path: Path) -> None:
    """Finds out before any work is done, and before any file of a set is replaced."""
    if path.is_file():
        try:
            path.open("r+b").close()
        except PermissionError as error:
            raise _held_open(path) from error


def _held_open(path: Path) -> LadderError:
    return LadderError(
        f"Cannot replace {path}: it is open in another program, or read-only. "
        f"Please close {path.name} and run the command again."
    )


@cache  # an export writes thousands of files to one folder
def _remove_abandoned(folder: Path) -> None:
    """A killed command leaves its scratch file. A recent one may belong to a running command."""
    for scratch in folder.glob(f".*.{'[0-9a-f]' * 8}{PARTIAL_SUFFIX}"):
        with suppress(OSError):
            if time.time() - scratch.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                scratch.unlink()
