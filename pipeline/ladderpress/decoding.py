r"""Bytes to text, for every file that a user may have saved.

>>> decode("café\r\n".encode("utf-16-le"), "a.txt"), decode("кот, дом".encode("koi8-r"), "b.txt")
('café\n', 'кот, дом')
"""

import codecs
import re
from pathlib import Path

from ladderpress.errors import LadderError
from ladderpress.files import read_bytes

# An `errors=` handler: a byte that does not fit the encoding is read as Windows Western.
STRAY_BYTES = "ladderpress-stray-bytes"

# UTF-32's marks begin with UTF-16's, so they come first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WIDE_ENCODINGS = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_SIGNATURES = {
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich-text document",
    b"PK\x03\x04": "a zip archive or an office document",
    b"\xd0\xcf\x11\xe0": "an old or password-protected office document",
    b"\x1f\x8b": "a gzip archive",
    b"\x89PNG\r\n": "a picture",
    b"\xff\xd8\xff": "a picture",
}
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_SAMPLE_SIZE = 8192
# Random bytes are about a tenth control characters.
_LARGEST_CONTROL_SHARE = 0.02


def guess_encoding(sample: bytes) -> str:
    """The encoding of a file that begins with `sample`, which may end in mid-character.

    A file that is mostly UTF-8 counts as UTF-8: decode it with `errors=STRAY_BYTES`.
    """
    for mark, encoding in _MARKS:
        if sample.startswith(mark):
            return encoding
    if wide := _wide_encoding(sample[:_SAMPLE_SIZE]):
        return wide
    if _is_mostly_utf8(sample):
        return "utf-8"
    from ladderpress.code_pages import likeliest_code_page

    return likeliest_code_page(sample)


def other_kind_of_file(content: bytes) -> str | None:
    """Such as "a PDF", where the first bytes show that this is not text."""
    return next((kind for mark, kind in _SIGNATURES.items() if content.startswith(mark)), None)


def decode(content: bytes, name: str, encoding: str | None = None) -> str:
    """The text of the file called `name`, with every line ending as a line feed."""
    if kind := other_kind_of_file(content):
        raise LadderError(f"{name} is {kind}, not text. Save its content as plain UTF-8 text.")
    text = _decode_as(content, name, encoding) if encoding else _decode_by_guess(content)
    # Joined files keep their marks, and DOS ended a file with Ctrl-Z.
    text = text.replace("\ufeff", "").rstrip("\x1a")
    if _is_binary(text[:_SAMPLE_SIZE]):
        raise LadderError(
            f"{name} is not text: it holds binary data. "
            "Check that it is the right file, and save it as UTF-8."
        )
    return text.replace("\r\n", "\n").replace("\r", "\n")


def without_terminal_codes(text: str) -> str:
    """Drops the colours of a pasted terminal, and the padding of a fixed-width export."""
    has_codes = "\x1b" in text or "\0" in text
    return re.sub(r"\x1b\[[\d;]*[mK]|\x00", "", text) if has_codes else text


def read_text(path: Path, what: str, limit: int, encoding: str | None = None) -> str:
    return decode(read_bytes(path, what, limit), str(path), encoding)


def _decode_as(content: bytes, name: str, encoding: str) -> str:
    try:
        text = content.decode(encoding)
        text.encode()  # A few codecs let half a character through.
    except UnicodeError as error:
        raise LadderError(
            f"{name} is not {encoding} text. Name another encoding, or save it as UTF-8."
        ) from error
    except (LookupError, ValueError) as error:
        raise LadderError(
            f"There is no encoding '{encoding}'. Use a name such as utf-8, cp1252 or koi8-r."
        ) from error
    return text


def _decode_by_guess(content: bytes) -> str:
    encoding = guess_encoding(content)
    return content.decode(encoding, STRAY_BYTES if encoding.startswith("utf-8") else "replace")


def _wide_encoding(sample: bytes) -> str | None:
    """UTF-16 or UTF-32 with no mark. Read rightly, alphabetic text stays in the low blocks."""
    if not _is_binary(sample.decode("latin-1")):
        return None
    for encoding in _WIDE_ENCODINGS:
        text = sample.decode(encoding, "replace")
        if 2 * sum(character < "\u0700" for character in text) > len(text):
            is_text = min(text).isascii() and not _is_binary(text)
            return encoding if is_text else None
    return None


def _is_binary(text: str) -> bool:
    return len(_CONTROL.findall(text)) > _LARGEST_CONTROL_SHARE * len(text)


def _is_mostly_utf8(sample: bytes) -> bool:
    text = codecs.getincrementaldecoder("utf-8")("replace").decode(sample)
    stray = text.count("\ufffd") - sample.count("\ufffd".encode())
    return not stray or len(text) - len(text.encode("ascii", "ignore")) >= 2 * stray


def _read_stray_bytes(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeDecodeError):
        raise error
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(STRAY_BYTES, _read_stray_bytes)
