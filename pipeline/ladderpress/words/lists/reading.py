"""From a file to its words: as a dictionary, or as a teacher's spelling list."""

from pathlib import Path

from ladderpress.base.errors import LadderError
from ladderpress.base.progress import Reporter
from ladderpress.graph.wordgraph import WordGraph
from ladderpress.reading.rows import naming_file, read_table, refuse_too_many, share
from ladderpress.words.lists.entries import variants
from ladderpress.words.lists.headings import names_column, names_words
from ladderpress.words.lists.hunspell import hunspell_entries
from ladderpress.words.lists.layout import list_entries
from ladderpress.words.lists.sifting import ListOptions, Sifted, has_dotless_i, sift
from ladderpress.words.spelling import normalised

_LARGEST_SPELLING_LIST = 100


def read_word_list(path: Path, options: ListOptions) -> tuple[Sifted, list[str]]:
    """The words of a dictionary file, and notes on what was guessed or left out in reading it."""
    reporter = Reporter()
    entries = hunspell_entries(path, options, reporter) or _entries(path, options, False, reporter)
    sifted = sift(entries, options, reporter)
    if not sifted.words:
        raise LadderError(
            f"{path} holds no usable words: {sifted.summary()}. Check that it is the right "
            "file, or name the words' column with `ladder words add NAME FILE --column N`."
        )
    if len(sifted.words) <= _LARGEST_SPELLING_LIST:
        graph = WordGraph(sifted.words)
        if share(lambda word: graph[word], list(sifted.words)) <= 0.5:
            reporter.note(
                "This list is too small to hold many ladders. If it is a spelling list, "
                f"use `ladder book --words {path}`."
            )
    return sifted, reporter.notes


def read_spelling_words(path: Path, reporter: Reporter | None = None) -> list[str]:
    """A teacher's words in the file's order, each once. "don't" and "Monday" stay as they are."""
    entries = _entries(path, ListOptions(), True, reporter or Reporter())
    dotless_i = has_dotless_i(entries)
    words: dict[str, str] = {}
    for typed in (form for entry in entries for form in variants(entry.rstrip(".!?")) if form):
        word = normalised(typed, dotless_i)
        words.setdefault(word, word if typed.isupper() and len(typed) > 1 else typed)
    return list(words.values())


def _entries(path: Path, options: ListOptions, spelling: bool, reporter: Reporter) -> list[str]:
    column = options.column
    table = read_table(path, "word list", reporter, options.sheet, options.encoding, column)
    with naming_file(f"the word list {path}"):
        entries = list_entries(
            table, None if column == table.member else column, spelling, reporter
        )
        refuse_too_many(len(entries))
        is_header = len(entries) < 10 and any(map(names_words, entries))
        if not entries or (is_header and share(names_column, entries) > 0.5):
            raise LadderError("It is empty: it holds no words. Put one word on each line.")
    return entries
