"""The jobs on a book's folder: pick, print, replace and verify. Each writes all or nothing."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from msgspec import structs

from ladderpress.errors import LadderError, counted, listed
from ladderpress.files import make_folder, write_files
from ladderpress.progress import Reporter
from ladderpress.puzzles.keeping import changed_settings, kept
from ladderpress.puzzles.lexicon import book_dictionary, dictionary_choice
from ladderpress.puzzles.proving import faults_of, unfit_faults
from ladderpress.puzzles.record import BookRecord
from ladderpress.puzzles.shape import shape_faults
from ladderpress.puzzles.storage import (
    RECORD_NAME,
    read_record,
    record_bytes,
    record_path,
    spare_name,
)
from ladderpress.settings.book import BookSettings
from ladderpress.settings.overrides import Overrides, overridden
from ladderpress.settings.reading import DEFAULT_CONFIG, config_path, read_config

_PDF_NAMES = ("book.pdf", "worksheets.pdf", "answers.pdf", "cover.pdf")


@dataclass(frozen=True)
class Book:
    """`files` were written in `folder`. `pages` is the length of book.pdf, if it was printed."""

    folder: Path
    files: list[Path]
    puzzles: int
    pages: int | None
    notes: list[str]


def make_book(
    config: str | Path | None,
    out: Path | None,
    overrides: Overrides | None,
    reporter: Reporter,
    *,
    repick: bool = False,
    printed: bool = True,
) -> Book:
    overrides = overrides or Overrides()
    path = config_path(DEFAULT_CONFIG if config is None else config)
    settings = overridden(read_config(path), overrides)
    if config is None and overrides.words is not None:
        settings = structs.replace(
            settings, tips=False, page=structs.replace(settings.page, layout="worksheet")
        )
    chosen = dictionary_choice(settings, reporter)
    settings = structs.replace(settings, dictionary=chosen, fallback_dictionary=None)
    if printed:
        from ladderpress.press.check import check_settings

        check_settings(settings)
    saved = (out or Path("output", path.stem)) / RECORD_NAME
    if record := None if repick else _kept_record(saved, settings, reporter):
        return _write(record, saved, printed, reporter, keep_old=False)

    from ladderpress.puzzles.picking import pick  # polars is slow to load

    make_folder(saved.parent)
    dictionary = book_dictionary(settings, reporter)
    record = pick(settings, dictionary, reporter)
    if record.own_clues:
        _warn(faults_of(record, dictionary), reporter)
    return _write(record, saved, printed, reporter, keep_old=True)


def render_book(puzzles: Path, out: Path | None, overrides: Overrides, reporter: Reporter) -> Book:
    """Needs no dictionary, and never changes the record."""
    path = record_path(puzzles)
    record = printable_record(path, overrides, reporter)
    folder = out or path.parent
    files, pages = _pdfs(record, folder, reporter)
    return _written(files, folder, record, pages, reporter)


def printable_record(path: Path, overrides: Overrides, reporter: Reporter) -> BookRecord:
    record = _sound_record(path)
    _warn(unfit_faults(record), reporter)
    return structs.replace(record, settings=overridden(record.settings, overrides))


def replace_puzzle(
    puzzles: Path,
    number: int,
    pair: tuple[str, str] | None,
    avoid: Iterable[Path],
    seed: int | None,
    reporter: Reporter,
) -> Book:
    """PDFs beside the record are printed again, so that they never disagree with it."""
    from ladderpress.puzzles.replacing import with_replacement

    path = record_path(puzzles)
    record = with_replacement(_sound_record(path), number, pair, avoid, seed, reporter)
    new = next(puzzle for puzzle in record.puzzles if puzzle.number == number)
    reporter.note(f"Puzzle {number} is now {' '.join(new.ladder).upper()}.")
    printed = path.name == RECORD_NAME and any((path.parent / name).exists() for name in _PDF_NAMES)
    if printed:
        reporter.note(f"Printing it again in the record's own size, {record.settings.page.size}.")
    return _write(record, path, printed, reporter, keep_old=True)


def verify_book(puzzles: Path, dictionary: str | None, reporter: Reporter) -> tuple[int, list[str]]:
    """The number of puzzles, and a sentence for each fault."""
    record = read_record(record_path(puzzles))
    words = book_dictionary(overridden(record.settings, Overrides(dictionary=dictionary)), reporter)
    if words.hash(len(puzzle.start) for puzzle in record.puzzles) != record.dictionary.hash:
        reporter.note(
            f"The words of '{words.name}' are not those that the book was picked with, or its "
            "word lengths have changed. It is proved against the words as they are now."
        )
    return len(record.puzzles), faults_of(record, words)


def _sound_record(path: Path) -> BookRecord:
    record = read_record(path)
    _refuse_if_unsound(record, path)
    return record


def _refuse_if_unsound(record: BookRecord, path: Path) -> None:
    if faults := shape_faults(record):
        more = len(faults) - 1
        others = f" There {'is' if more == 1 else 'are'} {more} more." if more else ""
        raise LadderError(f"{path}: {faults[0]}{others} Mend the file; `ladder verify` checks it.")


def _kept_record(path: Path, settings: BookSettings, reporter: Reporter) -> BookRecord | None:
    if not path.exists():
        return None
    try:
        record = read_record(path)
        if changed := changed_settings(record, settings):
            reporter.note(f"Picking new puzzles, because {listed(changed, 'and')} changed.")
            return None
        _refuse_if_unsound(record, path)
    except LadderError as error:
        raise LadderError(f"{error} (--repick sets it aside and picks new puzzles.)") from error
    dictionary = book_dictionary(settings, reporter)
    record = kept(record, settings, dictionary)
    reporter.note(
        f"Keeping the {counted(len(record.puzzles), 'puzzle')} in {path}. --repick picks anew."
    )
    _warn(faults_of(record, dictionary), reporter)
    return record


def _warn(faults: list[str], reporter: Reporter) -> None:
    for fault in faults:
        reporter.note(f"WARNING: {fault} It is printed as the record has it.")


def _write(
    record: BookRecord, path: Path, printed: bool, reporter: Reporter, keep_old: bool
) -> Book:
    files, pages = _pdfs(record, path.parent, reporter) if printed else ({}, None)
    content = record_bytes(record, path)
    files = {path: content, **files}
    if keep_old and path.is_file() and (old := path.read_bytes()) != content:
        write_files({(spare := spare_name(path)): old})
        reporter.note(f"The earlier puzzles are kept in {spare}.")
    return _written(files, path.parent, record, pages, reporter)


def _pdfs(record: BookRecord, folder: Path, reporter: Reporter) -> tuple[dict[Path, bytes], int]:
    from ladderpress.press.render import render

    printed = render(record, reporter)
    return {folder / name: content for name, content in printed.files.items()}, printed.pages


def _written(
    files: dict[Path, bytes],
    folder: Path,
    record: BookRecord,
    pages: int | None,
    reporter: Reporter,
) -> Book:
    write_files(files)
    if stale := [
        name for name in _PDF_NAMES if folder / name not in files and (folder / name).exists()
    ]:
        reporter.note(f"Left from an earlier run, and maybe out of date: {listed(stale, 'and')}.")
    return Book(folder, list(files), len(record.puzzles), pages, reporter.notes)
