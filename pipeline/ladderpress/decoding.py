"""Bytes to text, for every file that a user may have saved."""

import codecs
from pathlib import Path

from ladderpress.errors import LadderError
from ladderpress.files import read_bytes

# UTF-32's marks begin with UTF-16's, so they come first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def guess_encoding(sample: bytes) -> str:
    """The encoding of a file that begins with `sample`, which may end in mid-character."""
    for mark, encoding in _MARKS:
        if sample.startswith(mark):
            return encoding
    try:
        codecs.getincrementaldecoder("utf-8")().decode(sample)
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def decode(content: bytes, name: str, encoding: str | None = None) -> str:
    """The text of the file called `name`, with every line ending as a line feed."""
    try:
        text = content.decode(encoding or guess_encoding(content))
    except (UnicodeError, LookupError) as error:
        raise LadderError(f"{name} is not text. Save it as UTF-8.") from error
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, what: str, limit: int, encoding: str | None = None) -> str:
    return decode(read_bytes(path, what, limit), str(path), encoding)
