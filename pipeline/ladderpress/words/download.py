"""One web address to its bytes, within a size and a time. Only http and https are followed."""

from http.client import HTTPException
from queue import Empty, SimpleQueue
from threading import Thread
from typing import NamedTuple
from urllib import request
from urllib.error import HTTPError, URLError

from ladderpress.base.errors import LadderError, byte_size
from ladderpress.base.version import __version__

LARGEST_DOWNLOAD = 20_000_000
TIME_LIMIT_SECONDS = 20.0


class Download(NamedTuple):
    """`address` is where any redirects ended."""

    address: str
    content: bytes


def download(address: str) -> Download:
    # A socket's time-out restarts with each byte, so a dripping server needs a clock outside it.
    outcomes: SimpleQueue[Download | str] = SimpleQueue()
    Thread(target=lambda: outcomes.put(_attempt(address)), daemon=True).start()
    try:
        outcome = outcomes.get(timeout=TIME_LIMIT_SECONDS)
    except Empty:
        outcome = f"it timed out after {TIME_LIMIT_SECONDS:g} seconds"
    if isinstance(outcome, str):
        remedy = (
            "Python does not trust the site's certificate. On macOS, run Install "
            "Certificates.command in Python's folder under Applications"
            if "CERTIFICATE_VERIFY_FAILED" in outcome
            else "Check the address and the connection"
        )
        raise LadderError(
            f"Cannot download {address}: {outcome}. {remedy}, "
            "or save the file with a browser and give its path."
        )
    return outcome


def _attempt(address: str) -> Download | str:
    """The download, or the cause of its failure."""
    too_large = f"it is over the limit of {byte_size(LARGEST_DOWNLOAD)}"
    try:
        with _web_opener().open(address, timeout=TIME_LIMIT_SECONDS + 1) as response:
            promised = int(response.headers.get("Content-Length") or 0)
            if promised > LARGEST_DOWNLOAD:
                return too_large
            content = response.read(LARGEST_DOWNLOAD + 1)
            if len(content) < promised:
                return "the connection closed before the end"
            return (
                Download(response.url, content) if len(content) <= LARGEST_DOWNLOAD else too_large
            )
    except HTTPError as error:
        error.close()
        return f"the server answered {error.code} ({' '.join(str(error.reason).split())})"
    except URLError as error:
        return str(error.reason)
    except (OSError, HTTPException, ValueError, OverflowError) as error:
        return str(error).strip() or "the answer was not understood"


def _web_opener() -> request.OpenerDirector:
    """Unlike the default opener, this has no handler for file: or ftp: addresses."""
    opener = request.OpenerDirector()
    opener.addheaders = [("User-Agent", f"ladderpress/{__version__}")]
    for handler in (
        request.ProxyHandler(),
        request.UnknownHandler(),
        request.HTTPHandler(),
        request.HTTPSHandler(),
        request.HTTPDefaultErrorHandler(),
        request.HTTPRedirectHandler(),
        request.HTTPErrorProcessor(),
    ):
        opener.add_handler(handler)
    return opener
