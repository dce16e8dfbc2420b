"""Reading a config: a TOML file, or the name of a shipped one."""

import os
import re
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from ladderpress.base.errors import LadderError, counted, did_you_mean, listed
from ladderpress.base.guards import protect
from ladderpress.base.locations import shipped
from ladderpress.base.progress import Reporter
from ladderpress.reading.decoding import read_text
from ladderpress.settings.book import BookSettings
from ladderpress.settings.checking import checked
from ladderpress.settings.paths import resolved
from ladderpress.settings.section import Section, WordList
from ladderpress.words.spelling import LENGTHS, could_be_word, normalised

DEFAULT_CONFIG = "starter"
_MOST_BYTES = 2_000_000
_MOST_WORDS_SHOWN = 200
_FILE_LIKE = re.compile(r"[/\\]|\.[a-z]{2,4}$", re.IGNORECASE)


def shipped_configs() -> list[str]:
    return sorted(path.stem for path in shipped("configs").glob("*.toml"))


def config_path(config: str | Path) -> Path:
    """A shipped name wins over a file of the same name, which ./NAME reaches."""
    if config in shipped_configs():
        return shipped("configs", f"{config}.toml")
    path = Path(config)
    if not path.is_file() and Path(f"{config}.toml").is_file():
        return Path(f"{config}.toml")
    if not path.exists() and not path.suffix:
        raise LadderError(
            f"There is no config '{config}'.{did_you_mean(str(config), shipped_configs())} "
            f"Name a TOML file, or one of {listed(shipped_configs())}."
        )
    return path


def config_text(path: Path, reporter: Reporter | None = None) -> str:
    if path.parent == shipped("configs"):
        protect(path, "config")
        return path.read_text(encoding="utf-8")
    return read_text(path, "config", _MOST_BYTES, reporter)


def read_config(path: Path, reporter: Reporter | None = None) -> BookSettings:
    """The settings, with absolute paths and with files of words read in."""
    text = config_text(path, reporter)
    try:
        settings = resolved(checked(BookSettings, _parsed(text)), path.parent)
        sections = [
            replace(section, words=word_lists(section.words, path.parent, reporter))
            for section in settings.section
        ]
        settings = replace(
            settings,
            section=sections,
            add_words=single_words(settings.add_words, "add_words"),
            ban_words=single_words(settings.ban_words, "ban_words"),
        )
    except LadderError as error:
        raise LadderError.of(error.problem.in_config().at(str(path))) from error
    return settings


def word_lists(
    given: str | Sequence[str | WordList], folder: Path, reporter: Reporter | None = None
) -> list[str | WordList]:
    """The words of a list, of a line such as "rain, tail", or of the file that `given` names.

    A file with weeks, a heading or meanings gives whole lists.
    """
    if given == []:
        return []
    if not isinstance(given, str):
        from ladderpress.words.lists.entries import variants

        return [
            form
            for each in given
            for form in (variants(each.strip().rstrip(".!?")) if isinstance(each, str) else [each])
            if form
        ]
    separated, path = re.search(r"[,;\n]", given), folder / given.strip()
    # Unlike pathlib's test, this one never raises on text that is too long for a name.
    if os.path.isfile(path) or (not separated and _FILE_LIKE.search(given.strip())):  # noqa: PTH113
        return lists_in(path, reporter)
    return word_lists(re.split(r"[,;\n]", given) if separated else given.split(), folder)


def lists_in(source: Path | str, reporter: Reporter | None = None) -> list[str | WordList]:
    """Of a file, or of a `str` that holds the text itself."""
    from ladderpress.words.lists import read_weeks

    weeks = read_weeks(source, reporter)
    words = [word for week in weeks for word in week.words]
    if reporter and isinstance(source, Path):
        shown = ", ".join(words[:_MOST_WORDS_SHOWN]) + ", …" * (len(words) > _MOST_WORDS_SHOWN)
        in_weeks = f", in {len(weeks)} weeks" * (len(weeks) > 1)
        reporter.note(f"Read {counted(len(words), 'word')} from {source.name}{in_weeks}: {shown}.")
    if len(weeks) == 1 and not (weeks[0].title or weeks[0].clues):
        return [*words]
    return [WordList(week.title, week.words, week.clues) for week in weeks]


def spelling_words(
    given: str | list[str], folder: Path, reporter: Reporter | None = None
) -> list[str]:
    """The same, as one list."""
    return list(dict.fromkeys(Section(words=word_lists(given, folder, reporter)).listed))


def single_words(entries: list[str], key: str) -> list[str]:
    """An entry such as "mad, tax" would otherwise match nothing, and ban nothing."""
    words = re.sub("[,;]", " ", " ".join(entries)).split()
    for word in map(normalised, words):
        if not could_be_word(word):
            raise LadderError(
                f"$book.{key} holds '{word[:40]}'.",
                f"Give whole words of {LENGTHS[0]} to {LENGTHS[-1]} letters.",
                setting=f"book.{key}",
            )
    return words


def _parsed(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        found = re.search(r"line (\d+)", str(error))
        line = text.split("\n")[int(found[1]) - 1].strip() if found else ""
        quoted = f": {line[:80]}" if line else ""
        raise LadderError(f"not valid TOML. {error}{quoted}\n{_toml_remedy(line)}") from error
    except (RecursionError, ValueError) as error:
        raise LadderError("a value is too long or too deeply nested. Shorten it.") from error


def _toml_remedy(line: str) -> str:
    if re.search("[“”‘’]", line):
        return 'Use straight quotes ("), not the curly ones of a word processor.'
    if "\xa0" in line:
        return "The line holds a no-break space, as pasted text often does. Type its spaces again."
    if "\\" in line:
        return "Write a Windows path with / in place of \\, or put it in 'single quotes'."
    return 'Write each key once, as key = value, with text and ranges in quotes: steps = "4-6".'
