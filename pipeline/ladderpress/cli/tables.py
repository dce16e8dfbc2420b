"""`ladder build`, `stats` and `cache`."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from ladderpress.cli.options import DictionaryOption, JsonOption, OutFolderOption, opened
from ladderpress.cli.terminal import TerminalReporter, note, print_json
from ladderpress.errors import LadderError, byte_size, counted

if TYPE_CHECKING:
    from ladderpress.tables.stats import Stats


def build(
    dictionary: DictionaryOption = None,
    lengths: Annotated[str, Option(help="Word lengths, such as 4, 3-5 or 3,5.")] = "3-5",
    out: OutFolderOption = None,
) -> None:
    """Write the shortest steps and the ties of every pair to Parquet."""
    from ladderpress.settings.span import word_lengths
    from ladderpress.tables.build import build_tables

    words = opened(dictionary)
    wanted = words.lengths_among(word_lengths(lengths, "--lengths"), TerminalReporter())
    for tables in build_tables(words, wanted, TerminalReporter(), out):
        state = "reused from the cache" if tables.reused else "built"
        note(f"{tables.length} letters: {byte_size(tables.pairs.stat().st_size)}, {state}.")
        print(tables.pairs, tables.words, sep="\n")


def stats(
    length: Annotated[
        str | None, Option(help="A word length or a range. The default is every length.")
    ] = None,
    dictionary: DictionaryOption = None,
    vocabulary: Annotated[
        str | None,
        Option(metavar="NAME", help="In the steps-by-ties table, count only pairs fair in it."),
    ] = None,
    pdf: Annotated[Path | None, Option(metavar="FILE", help="Also draw the charts.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Describe a dictionary's words, and the puzzles that they allow."""
    from ladderpress.settings.span import word_lengths
    from ladderpress.tables.stats import stats_of
    from ladderpress.words.spelling import LENGTHS
    from ladderpress.words.vocabulary import vocabulary_named

    words, reporter = opened(dictionary), TerminalReporter()
    familiar = vocabulary_named(vocabulary) if vocabulary else None
    asked = word_lengths(length, "--length") if length else [n for n in LENGTHS if words.words(n)]
    results = [stats_of(words, n, familiar, reporter) for n in words.lengths_among(asked, reporter)]
    if pdf:
        from ladderpress.files import write_files
        from ladderpress.press.charts import stats_pdf

        write_files({pdf: stats_pdf(results)})
        note(f"Wrote {pdf}")
    if as_json:
        one_length = length is not None and len(asked) == 1
        print_json(asdict(results[0]) if one_length else [asdict(result) for result in results])
    else:
        print("\n\n".join(map(_stats_text, results)))


def cache(
    action: Annotated[str | None, Argument(metavar="[clear]", help="The same as --clear.")] = None,
    clear: Annotated[bool, Option("--clear", help="Remove the tables and compiled code.")] = False,
) -> None:
    """Show where the cached tables are and their size, or clear them."""
    from ladderpress.locations import cache_folder
    from ladderpress.tables.cache import cache_size, cached_tables, clear_cache

    if action not in (None, "clear"):
        raise LadderError(f"`ladder cache` cannot '{action}'. Give nothing, or --clear.")
    size = byte_size(cache_size())
    if clear or action:
        clear_cache()
        print(f"Cleared {size} from {cache_folder()}. Added word lists are untouched.")
        return
    print(f"{cache_folder()}: {size}")
    for table in cached_tables():
        place = table.path.relative_to(cache_folder())
        print(f"  {table.dictionary:<12} {byte_size(table.size):>10}  {place}")


def _stats_text(stats: "Stats") -> str:
    from ladderpress.tables.stats import TIE_BANDS

    lines = [f"{stats.dictionary}, {stats.length} letters: {counted(stats.words, 'word')}"]
    lines += [f"  {name:<21}{value}" for name, value in stats.summary().items()]
    if stats.steps_by_ties:
        lines += [f"  {stats.table_title}:", "  steps" + "".join(f"{b:>11}" for b in TIE_BANDS)]
    for steps, row in stats.steps_by_ties.items():
        lines.append(f"  {steps:>5}" + "".join(f"{count:>11,}" for count in row.values()))
    return "\n".join(lines)
