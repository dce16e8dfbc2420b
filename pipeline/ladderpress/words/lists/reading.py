"""From a file to its words: as a dictionary, or as a teacher's spelling list."""

import re
from pathlib import Path

from ladderpress.decoding import decode, guess_encoding
from ladderpress.errors import LadderError
from ladderpress.files import read_bytes
from ladderpress.graph.wordgraph import WordGraph
from ladderpress.words.lists.entries import bare, is_header_alone, plain
from ladderpress.words.lists.hunspell import hunspell_entries, is_hunspell
from ladderpress.words.lists.json_list import is_json, json_entries, program_list
from ladderpress.words.lists.lines import line_entries
from ladderpress.words.lists.sifting import Sifted, has_dotless_i, sift
from ladderpress.words.lists.source import LARGEST_FILE, ListOptions, Source
from ladderpress.words.lists.table import table_entries
from ladderpress.words.lists.workbook import is_workbook, workbook_rows
from ladderpress.words.spelling import normalised

_LARGEST_SPELLING_LIST = 100
_MARKUP = re.compile(r"\s*<(?:!doctype|html|\?xml|head|body)", re.IGNORECASE)


def read_word_list(path: Path, options: ListOptions) -> tuple[Sifted, list[str]]:
    """The words of a dictionary file, and notes on what was guessed in reading it."""
    source = Source(path, options)
    sifted = sift(_entries(source), source)
    if not sifted.words:
        raise LadderError(
            f"{path} holds no usable words: dropped {sifted.losses()}. Check that it is the right "
            "file, or name the words' column with `ladder words add NAME FILE --column N`."
        )
    if _is_spelling_list(sifted.words):
        source.notes.append(
            "This list is too small to hold many ladders. If it is a spelling list, "
            f"use `ladder book --words {path}`."
        )
    return sifted, source.notes


def read_spelling_words(path: Path) -> list[str]:
    """A teacher's words in the file's order, each once. "don't" and "Monday" stay as they are."""
    entries = _entries(Source(path, ListOptions(), is_spelling_list=True))
    dotless_i = has_dotless_i(entries)
    words: dict[str, str] = {}
    for typed in (entry.rstrip(".!?") for entry in entries if any(map(str.isalpha, entry))):
        word = normalised(typed, dotless_i)
        words.setdefault(word, word if typed.isupper() and len(typed) > 1 else typed)
    return list(words.values())


def _entries(source: Source) -> list[str]:
    content = read_bytes(source.path, "word list", LARGEST_FILE)
    if is_workbook(content):
        found = _sheet_entries(content, source)
    elif source.options.sheet:
        raise LadderError(f"{source.path} is not an .xlsx workbook. Leave out --sheet.")
    else:
        found = _text_entries(content, source)
    entries = [entry for entry in map(bare, found) if entry]
    if not entries or is_header_alone(entries):
        raise LadderError(
            f"The word list {source.path} is empty: it holds no words. Put one word on each line."
        )
    return entries


def _sheet_entries(content: bytes, source: Source) -> list[str]:
    rows = workbook_rows(content, source)
    filled = [[cell for cell in row if cell] for row in rows]
    if any(len(cells) > 1 for cells in filled) or source.options.column:
        return table_entries(rows, source)
    # One column is a text file that was pasted in, commas and numbering included.
    return line_entries("\n".join("".join(cells) for cells in filled), source)


def _text_entries(content: bytes, source: Source) -> list[str]:
    path = source.path
    if path.suffix.lower() == ".aff":
        raise LadderError(f"{path} holds hunspell's rules. Name the .dic file beside it.")
    encoding = source.options.encoding
    text = decode(content, str(path), encoding)
    if not text.strip():
        return []
    if _MARKUP.match(text[:1000]):
        raise LadderError(f"{path} is a web page or XML. Save the list itself as plain text.")
    if strings := program_list(text, source):
        return strings
    if is_json(text, source):
        return json_entries(text, source)
    if is_hunspell(text, path):
        return hunspell_entries(content, source)
    if not encoding and not text.isascii() and "utf" not in (guess := guess_encoding(content)):
        example = next(line for line in text.split("\n") if not line.isascii())
        source.notes.append(
            f"The file is not UTF-8 and was read as {guess}, giving {example[:30]!r} "
            "(--encoding names another)."
        )
    return line_entries(plain(text), source)


def _is_spelling_list(words: set[str]) -> bool:
    """Few words, most of which have no neighbour."""
    if len(words) > _LARGEST_SPELLING_LIST:
        return False
    graph = WordGraph(words)
    return 2 * sum(bool(graph[word]) for word in words) <= len(words)
