"""The settings that name files. They are absolute in memory and relative on disk."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from ladderpress.base.errors import LadderError, blaming
from ladderpress.settings.book import BookSettings
from ladderpress.words.catalogue import is_dictionary_name
from ladderpress.words.vocabulary import vocabulary_named


def resolved(settings: BookSettings, folder: Path) -> BookSettings:
    return _with_paths(settings, lambda path: absolute(path, folder))


def relative_to(settings: BookSettings, folder: Path) -> BookSettings:
    """So that a project's folder can move, to another computer too."""

    def relative(path: str) -> str:
        try:
            inside = Path(os.path.relpath(path, folder.resolve())).as_posix()
        except ValueError:  # on another Windows drive
            return path
        return inside if "/" in inside else f"./{inside}"

    return _with_paths(settings, relative)


def is_file_like(text: str) -> bool:
    return "\n" not in text and bool(re.search(r"[^\s][/\\][^\s]|\.[a-zA-Z]{2,5}$", text.strip()))


def vocabulary_in(text: str, convert: Callable[[str], str]) -> str:
    """A vocabulary's name, or else its file."""
    with blaming("vocabulary"):
        try:
            return vocabulary_named(text.strip())
        except LadderError as error:
            if is_file_like(text) or os.path.isfile(convert(text)):  # noqa: PTH113
                return convert(text)
            raise LadderError(f"{error} A book also takes a file of words.") from error


def files_of(settings: BookSettings) -> list[Path]:
    """Every file that the settings name."""
    found: list[str] = []

    def noted(path: str) -> str:
        found.append(path)
        return path

    _with_paths(settings, noted)
    return list(map(Path, found))


def absolute(path: str, folder: Path) -> str:
    if "\0" in path:
        raise LadderError(f"{path!r} is not a file name. Check the path.")
    # A config written on Windows may be used elsewhere.
    typed = os.path.expanduser(path.replace("\\", "/"))  # noqa: PTH111 - pathlib's raises
    return os.path.realpath(folder / typed)


def _with_paths(settings: BookSettings, convert: Callable[[str], str]) -> BookSettings:
    def optional(path: str | None) -> str | None:
        return convert(path) if path else None

    def dictionary(text: str) -> str:
        like_file = any(mark in text for mark in "./\\") or os.path.isfile(convert(text))  # noqa: PTH113
        return convert(text) if like_file and not is_dictionary_name(text) else text

    page, cover = settings.page, settings.cover
    return replace(
        settings,
        dictionary=dictionary(settings.dictionary),
        fallback_dictionary=settings.fallback_dictionary
        and dictionary(settings.fallback_dictionary),
        vocabulary=vocabulary_in(settings.vocabulary, convert),
        avoid=[convert(path) for path in settings.avoid],
        clues=optional(settings.clues),
        page=replace(page, font=optional(page.font), bold_font=optional(page.bold_font)),
        cover=replace(cover, image=optional(cover.image), art=optional(cover.art)),
    )
