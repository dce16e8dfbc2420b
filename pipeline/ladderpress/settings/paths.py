"""The settings that name files. They are absolute in memory and relative on disk."""

import os
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from ladderpress.errors import LadderError
from ladderpress.settings.book import BookSettings
from ladderpress.words.catalogue import is_dictionary_name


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
        avoid=[convert(path) for path in settings.avoid],
        clues=optional(settings.clues),
        page=replace(page, font=optional(page.font), bold_font=optional(page.bold_font)),
        cover=replace(cover, image=optional(cover.image)),
    )
