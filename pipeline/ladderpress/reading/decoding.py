r"""Bytes to text, for every file that a user may have saved.

>>> decode("café\r\n".encode("utf-16"), "a.txt")
'café\n'
"""

import codecs
import re
from pathlib import Path
from typing import Any

from ladderpress.base.errors import LadderError
from ladderpress.base.files import read_bytes
from ladderpress.base.progress import Reporter

# An `errors=` handler: joined files and long exports mix Windows bytes into UTF-8.
STRAY_BYTES = "ladderpress-stray-bytes"

_KNOWN = (
    *("utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *(f"cp{page}" for page in (850, 866, *range(1250, 1258))),
    *("koi8-r", "iso8859-2", "mac-roman"),
)
_OTHER_FILES = {b"%PDF-": "a PDF", b"{\\rtf": "a rich-text document", b"PK\x03\x04": "an archive"}
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")


def encoding_of(content: bytes, name: str, given: str | None, reporter: Reporter | None) -> str:
    """Of a file that begins with `content`. A guessed code page is named in a note."""
    encoding = given or _guess(content)
    try:
        top = content[:8192].decode(encoding, "replace")
    except (LookupError, ValueError) as error:
        raise LadderError(f"There is no encoding '{given}'. Try utf-8 or cp1252.") from error
    kind = next((kind for mark, kind in _OTHER_FILES.items() if content.startswith(mark)), None)
    if kind or _is_binary(top):
        raise LadderError(f"{name} is {kind or 'binary data'}, not text. Save it as UTF-8 text.")
    if reporter and not given and not encoding.startswith("utf"):
        word = re.search(r"\w{0,15}[^\0-\x7f]\w{0,15}", content.decode(encoding, "replace"))
        reporter.note(
            f"{name} is not UTF-8 and was read as {encoding}, giving {word and word[0]!r}. "
            "If that is wrong, save it as UTF-8 (--encoding names another)."
        )
    return encoding


def decode(
    content: bytes, name: str, encoding: str | None = None, reporter: Reporter | None = None
) -> str:
    """The text of the file called `name`, with every line ending as a line feed."""
    found = encoding_of(content, name, encoding, reporter)
    try:
        text = content.decode(found, "strict" if encoding else STRAY_BYTES)
        text.encode()  # A few codecs let half a character through.
    except UnicodeError as error:
        raise LadderError(f"{name} is not {found} text. Save it as UTF-8.") from error
    # Joined files keep their marks, and DOS ended a file with Ctrl-Z.
    return text.replace("\ufeff", "").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, what: str, limit: int, reporter: Reporter | None = None) -> str:
    return decode(read_bytes(path, what, limit), str(path), None, reporter)


def _guess(content: bytes) -> str:
    """chardet alone takes UTF-8 with one stray byte for a code page, and spoils every accent."""
    text = content.decode(errors="replace")
    accents = len(text) - len(text.encode("ascii", "ignore"))
    if not _is_binary(text[:8192]) and 3 * text.count("\ufffd") <= accents:
        return "utf-8"
    import chardet

    guesses = chardet.detect_all(content, True, max_bytes=len(content), include_encodings=_KNOWN)
    # One accent in English text fits several code pages about equally, and this is the usual one.
    odds = {codecs.lookup(one["encoding"] or "utf-8").name: one["confidence"] for one in guesses}
    return max(odds, key=lambda name: odds[name] * (1.02 if name == "cp1252" else 1))


def _is_binary(text: str) -> bool:
    """Random bytes are about a tenth control characters."""
    return len(_CONTROL.findall(text)) > 1 + len(text) / 50


def _as_western(error: Any) -> tuple[str, int]:
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(STRAY_BYTES, _as_western)
