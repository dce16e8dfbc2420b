"""`ladder book`, `pick`, `render`, `init`, `replace`, `verify` and `export`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from ladderpress.cli.options import DictionaryOption, OutFolderOption, VocabularyOption
from ladderpress.cli.terminal import Exit, TerminalReporter, note
from ladderpress.errors import LadderError, counted

if TYPE_CHECKING:
    from ladderpress.books import Book

PuzzlesArgument = Annotated[Path, Argument(help="A puzzles.json, or the folder that holds it.")]
SeedOption = Annotated[int | None, Option(help="Another seed gives other puzzles.")]
AvoidOption = Annotated[
    list[str] | None,
    Option(metavar="PUZZLES", help="Another volume whose pairs must not return. May be repeated."),
]
TitleOption = Annotated[str | None, Option(help="The title, printed as typed.")]
PaperOption = Annotated[
    str | None,
    Option("--paper", "--size", metavar="SIZE", help="letter, a4, a5, 6x9, 148x210mm and so on."),
]
PrinterOption = Annotated[str | None, Option(metavar="NAME", help="kdp, lulu or none.")]
LargePrintOption = Annotated[
    bool | None, Option("--large-print/--no-large-print", help="Everything at 18 pt or more.")
]


def book(
    context: typer.Context,
    config: Annotated[
        str | None,
        Argument(
            help="A TOML file, or starter (the default), classroom, paperback, large-print, "
            "poople or expert."
        ),
    ] = None,
    out: Annotated[Path | None, Option(metavar="DIR", help="The default is output/NAME.")] = None,
    seed: SeedOption = None,
    repick: Annotated[
        bool, Option("--repick", help="Pick again, and keep the old puzzles under another name.")
    ] = False,
    count: Annotated[int | None, Option(help="Puzzles in all, or on each pupil's sheet.")] = None,
    length: Annotated[
        str | None, Option(metavar="RANGE", help="Letters, such as 4 or 3-5.")
    ] = None,
    steps: Annotated[str | None, Option(metavar="RANGE", help="Steps, such as 4 or 4-6.")] = None,
    ties: Annotated[
        str | None, Option(metavar="RANGE", help="Shortest ladders; 1 is unique.")
    ] = None,
    kind: Annotated[str | None, Option(help="classic, marked, givens, clued or detour.")] = None,
    grade: Annotated[str | None, Option(help="easy, medium, hard or expert.")] = None,
    words: Annotated[
        str | None, Option(help='Your own end words: "rain,tail,night", or a file of words.')
    ] = None,
    pupils: Annotated[int | None, Option(help="Make a different sheet for each pupil.")] = None,
    dictionary: DictionaryOption = None,
    vocabulary: VocabularyOption = None,
    avoid: AvoidOption = None,
    title: TitleOption = None,
    paper: PaperOption = None,
    printer: PrinterOption = None,
    large_print: LargePrintOption = None,
) -> None:
    from ladderpress.books import make_book
    from ladderpress.settings.overrides import Overrides

    overrides = Overrides(
        seed=seed, count=count, length=length, steps=steps, ties=ties, kind=kind, grade=grade,
        words=words, pupils=pupils, dictionary=dictionary, vocabulary=vocabulary, avoid=avoid,
        title=title, paper=paper, printer=printer, large_print=large_print,
    )  # fmt: skip
    printed = context.info_name == "book"
    _report(make_book(config, out, overrides, TerminalReporter(), repick=repick, printed=printed))


def render(
    puzzles: PuzzlesArgument,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="The default is beside PUZZLES.")
    ] = None,
    title: TitleOption = None,
    paper: PaperOption = None,
    printer: PrinterOption = None,
    large_print: LargePrintOption = None,
) -> None:
    """Print a saved book again, in any size, without picking."""
    from ladderpress.books import render_book
    from ladderpress.settings.overrides import Overrides

    overrides = Overrides(title=title, paper=paper, printer=printer, large_print=large_print)
    _report(render_book(puzzles, out, overrides, TerminalReporter()))


def init(
    file: Annotated[Path, Argument(help="The config to write.")] = Path("book.toml"),
    like: Annotated[
        str | None, Option("--from", metavar="NAME", help="Start from a shipped config.")
    ] = None,
) -> None:
    """Write a commented config to edit."""
    from ladderpress.files import write_files
    from ladderpress.settings.reading import config_template

    if file.exists():
        raise LadderError(f"{file} already exists. Edit it, or name another file.")
    write_files({file: config_template(like)})
    print(file)
    note(f"Edit it, then run: ladder book {file}")


def replace(
    puzzles: PuzzlesArgument,
    number: Annotated[int, Argument(help="The puzzle's number in puzzles.json.")],
    ends: Annotated[
        list[str] | None, Argument(metavar="[START END]", help="Without these, a pair is picked.")
    ] = None,
    avoid: AvoidOption = None,
    seed: SeedOption = None,
) -> None:
    """Swap one puzzle for a fresh one or a named pair, and leave the rest alone."""
    from ladderpress.books import replace_puzzle
    from ladderpress.settings.request import pair_of

    pair = pair_of(ends[0] if len(ends) == 1 else ends, "The pair") if ends else None
    _report(replace_puzzle(puzzles, number, pair, map(Path, avoid or []), seed, TerminalReporter()))


def verify(
    puzzles: PuzzlesArgument,
    dictionary: Annotated[
        str | None, Option(metavar="NAME|FILE", help="Prove it in this list, not the book's own.")
    ] = None,
) -> None:
    """Prove every key of a saved or edited book again."""
    from ladderpress.books import verify_book

    total, faults = verify_book(puzzles, dictionary, TerminalReporter())
    if faults:
        print(*faults, f"{counted(len(faults), 'fault')} in {counted(total, 'puzzle')}.", sep="\n")
        raise typer.Exit(Exit.NO)
    print(f"{counted(total, 'puzzle')} proved: every key, step count and tie count is right.")


def export(
    puzzles: PuzzlesArgument,
    out: OutFolderOption = None,
    dpi: Annotated[int, Option(min=36, max=1200, help="The resolution of the PNGs.")] = 300,
    csv_only: Annotated[bool, Option("--csv-only", help="Leave out the pictures.")] = False,
) -> None:
    """Write puzzles and answers as CSV, and each as a cropped PDF and PNG."""
    from ladderpress.exporting import export_book

    files = export_book(puzzles, out, dpi, not csv_only, TerminalReporter())
    note(f"Wrote {counted(len(files), 'file')}.")
    print(files[0].parent)


def _report(book: "Book") -> None:
    pages = "" if book.pages is None else f", {counted(book.pages, 'page')}"
    note(f"{counted(book.puzzles, 'puzzle')}{pages}.")
    print(*book.files, sep="\n")
