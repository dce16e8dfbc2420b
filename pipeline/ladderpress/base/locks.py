"""One command at a time in a book's folder."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from ladderpress.base.files import write_error
from ladderpress.base.locations import cache_folder


@contextmanager
def folder_locked(folder: Path, required: bool = True) -> Iterator[None]:
    """Waits for its turn. The thread that holds the lock may take it again.

    The lock's file is in the cache, so that the folder holds the book and nothing else.
    """
    from filelock import FileLock

    name = hashlib.sha256(os.fsencode(os.path.normcase(folder.resolve()))).hexdigest()[:16]
    path = cache_folder() / "locks" / f"book-{name}.lock"
    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(path, is_singleton=True))
        except OSError as error:
            if required:
                raise write_error(path.parent, error) from error
        yield
