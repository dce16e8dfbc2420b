"""Typefaces: measuring text, encoding it for a PDF, and refusing a character that is missing.

A face numbers its characters once for all the files of a book. A drawing is therefore plain PDF
code that any of those files can hold.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any

from reportlab.pdfbase.ttfonts import TTFont

from ladderpress.base.errors import LadderError
from ladderpress.base.files import read_bytes

SHIPPED = Path(__file__).parent / "faces"
_FONT_LIMIT = 64_000_000
_VARIATION_SELECTORS = "\ufe0e\ufe0f"
# Hebrew to Sinhala, Tibetan and Myanmar, Khmer, and the Hebrew and Arabic presentation forms.
_SHAPED_SCRIPTS = re.compile("[\u0590-\u0dff\u0f00-\u109f\u1780-\u17ff\ufb1d-\ufdff\ufe70-\ufefc]")


class Face:
    """One font file. `number` is its place, from 1, among the faces that a PDF embeds."""

    def __init__(self, path: Path, number: int) -> None:
        self.path = path
        self._number = number
        self.font = _parsed(read_bytes(path, "font", _FONT_LIMIT), path, f"Ladderpress{number}")
        self.cap_height: float = min(self.font.face.capHeight / 1000, 0.75) or 0.7
        self._present: set[str] = set()
        self._widths: dict[str, float] = {}
        self._runs: dict[str, list[tuple[str, str]]] = {}
        self._shown: dict[tuple[str, float], str] = {}

    def width(self, text: str, size: float) -> float:
        if text not in self._widths:
            self.require(text)
            self._widths[text] = sum(map(self.font.face.charWidths.get, map(ord, text))) / 1000
        return self._widths[text] * size

    def require(self, text: str) -> None:
        if self._present.issuperset(text):
            return
        glyphs = self.font.face.charToGlyph
        for character in text:
            if not glyphs.get(ord(character)):
                name = unicodedata.name(character, "unnamed")
                raise LadderError(
                    f"The font {self.path.name} has no {character!r} (U+{ord(character):04X} "
                    f"{name}), which is needed for {text[:60]!r}. Remove it, or set font and "
                    "bold_font under [page] to TrueType (.ttf) files that have it."
                )
        self._present.update(text)

    def runs(self, text: str) -> list[tuple[str, str]]:
        """The text as pairs of a PDF font name and hexadecimal codes."""
        if text not in self._runs:
            self.require(text)
            self._runs[text] = [
                (f"/F{self._number}+{subset}", codes.hex())
                for subset, codes in self.font.splitString(text, self)
            ]
        return self._runs[text]

    def shown(self, text: str, size: float) -> str:
        """The PDF code that shows the text."""
        if (text, size) not in self._shown:
            runs = (f"{font} {size:.2f} Tf <{codes}> Tj" for font, codes in self.runs(text))
            self._shown[text, size] = " ".join(runs)
        return self._shown[text, size]

    def misprinted(self) -> str | None:
        """The first text so far in a script that is not set left to right, a glyph a character."""
        return next((text for text in self._runs if _SHAPED_SCRIPTS.search(text)), None)

    def embed(self, document: Any) -> None:
        """Gives a reportlab document the characters used so far, in the same order."""
        self.font.splitString("".join(dict.fromkeys("".join(self._runs))), document)
        self.font.getSubsetInternalName(0, document)


def faces_of(paths: Sequence[Path]) -> list[Face]:
    """A face for each path. A font that is named twice is embedded once."""
    by_name: dict[str, Face] = {}
    by_path: dict[Path, Face] = {}
    for path in dict.fromkeys(paths):
        face = Face(path, len(by_name) + 1)
        by_path[path] = by_name.setdefault(face.font.face.name, face)
    return [by_path[path] for path in paths]


@lru_cache(maxsize=4096)
def tidy(text: str) -> str:
    """One line, with composed accents, single spaces and no invisible characters.

    >>> tidy(" Cafe\u0301\\tlad\u00adders ")
    'Café ladders'
    """
    text = " ".join(text.split())
    if text.isascii():
        return text
    return "".join(
        character
        for character in unicodedata.normalize("NFC", text)
        if unicodedata.category(character) != "Cf" and character not in _VARIATION_SELECTORS
    )


@lru_cache(maxsize=16)
def _parsed(content: bytes, path: Path, name: str) -> Any:
    try:
        font: Any = TTFont(name, BytesIO(content), asciiReadable=False)
        font.face.makeSubset([ord(" ")])
    except Exception as error:  # a damaged font fails the parser in many ways
        raise LadderError(
            f"The font {path} cannot be embedded: it is damaged, forbids embedding, or has no "
            "TrueType outlines. Set font and bold_font under [page] to TrueType (.ttf) files."
        ) from error
    # Every file of a book embeds the same characters.
    subset = lru_cache(maxsize=4)(font.face.makeSubset)
    font.face.makeSubset = lambda characters: subset(tuple(characters))
    return font
