"""Jobs run one at a time, apart from the requests, which ask how they stand or cancel them."""

import logging
import re
import secrets
import shutil
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from werkzeug.datastructures import MultiDict

from ladderpress.base.errors import LadderError
from ladderpress.base.files import write_files
from ladderpress.base.progress import Advance, Reporter
from ladderpress.studio.phrasing import in_plain_words, setting_at_fault
from ladderpress.studio.shelf import ChangedElsewhere, Shelf

# For the page: `html` by element id, a file to `download`, its new `address`, or where to `go`.
Result = dict[str, object]
_JOBS_KEPT = 40


class _Cancelled(BaseException):
    """Not an Exception, so that nothing on its way takes it for a fault in a file."""


class Job(Reporter):
    """What a form sent, and how the work stands. `files` are made for the browser to fetch."""

    def __init__(
        self, shelf: Shelf, scratch: Path, form: MultiDict[str, str], upload: bytes
    ) -> None:
        super().__init__()
        self.id = secrets.token_hex(8)
        self.shelf, self.scratch, self.form, self.upload = shelf, scratch, form, upload
        self.files: dict[str, bytes] = {}
        self.status: Result = {"label": "Waiting for other work"}
        self.ended, self.cancelled = threading.Event(), threading.Event()

    @contextmanager
    def task(self, label: str, total: int | None = None) -> Iterator[Advance]:
        done = 0

        def advance(amount: int) -> None:
            nonlocal done
            done += int(amount)
            self.status = {"label": label, "share": done / total if total else None}
            if self.cancelled.is_set():
                raise _Cancelled

        advance(0)
        yield advance
        advance(0)

    def as_file(self, name: str, content: bytes) -> Path:
        """So that what is pasted or dropped meets the same readers as a file that is named."""
        path = self.scratch / "in" / (re.sub(r"[^\w. -]", "_", name)[-60:].strip(". ") or "file")
        write_files({path: content})
        return path

    def uploaded(self) -> Path:
        return self.as_file(self.form.get("filename", ""), self.upload)

    def offered(self, name: str, content: bytes) -> Result:
        self.files[name] = content
        return {"download": f"jobs/{self.id}/{name}"}

    def plain(self, message: str) -> str:
        return in_plain_words(
            message, self.form, [self.scratch / "in", self.scratch, self.shelf.root]
        )

    @property
    def plain_notes(self) -> list[str]:
        return list(filter(None, dict.fromkeys(map(self.plain, self.notes))))

    def run(self, action: Callable[["Job"], Result]) -> None:
        try:
            with self.shelf.confined(), self.task("Working"):
                result = action(self)
                self.cancelled.clear()  # it came too late, and the page must hear what was done
        except _Cancelled:
            result = {"cancelled": True}
        except LadderError as error:
            result = {
                "error": self.plain(str(error)),
                "field": setting_at_fault(error, self.form),
                "stale": isinstance(error, ChangedElsewhere),
            }
        except Exception:
            logging.getLogger(__name__).exception("A job failed.")
            result = {"error": "Ladderpress met a fault of its own. Its window has the details."}
        shutil.rmtree(self.scratch, ignore_errors=True)
        self.upload, self.status = b"", result | {"ended": True}
        self.ended.set()


class Worker:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf, self._thread = shelf, ThreadPoolExecutor(1)
        self._scratch = shelf.root / f".studio-{secrets.token_hex(4)}"
        self._jobs: list[Job] = []
        self._listing = threading.Lock()

    def start(
        self, action: Callable[[Job], Result], form: MultiDict[str, str], upload: bytes
    ) -> Job:
        job = Job(self._shelf, self._scratch, form, upload)
        with self._listing:
            old, recent = self._jobs[:-_JOBS_KEPT], self._jobs[-_JOBS_KEPT:]
            self._jobs = [*(each for each in old if not each.ended.is_set()), *recent, job]
        self._thread.submit(job.run, action)
        return job

    def find(self, name: str) -> Job | None:
        return next((job for job in self._jobs if job.id == name), None)

    def stop(self) -> None:
        for job in self._jobs:
            job.cancelled.set()
        self._thread.shutdown()
