"""The entries of a text file. Its layout is judged from a sample, then applied to every line."""

import csv
import re
from collections.abc import Iterator, Sequence

from ladderpress.words.lists.entries import (
    LONGEST_ENTRY,
    MARKER,
    NUMBER,
    bare,
    is_heading,
    is_number,
    is_one_word,
    names_words,
    reads_as_title,
    stands_out,
    unmarked,
)
from ladderpress.words.lists.source import MOST_ENTRIES, Source, sample_of, share
from ladderpress.words.lists.table import Row, table_entries

_DELIMITERS = "\t;|,、"
_TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")
_MOST_CELLS = 10 * MOST_ENTRIES
_MOST_TITLE_LINES = 10
_MOST_LINES_IN_A_CELL = 10

_NO_CONTENT = re.compile(r"#(?![,;\t])|//|```|sep=.$|[-=_*~|:+ ]+$")
_LEADING_NUMBERS = re.compile(rf"(?:{NUMBER}\s+)+")
_TRAILING_NUMBER = re.compile(rf"[\s:=]+{NUMBER}(?:\s|$)")
_GLOSS = re.compile(r"\s+[-–—=#]\s|:\s|\s+[(\[]|\s+#|\t")
_LABEL = re.compile(r"[^,;:]{1,60}:\s")
_INLINE_NUMBERING = re.compile(r"(?:^|\s)\d+[.)]")
_SMALL_WORDS = {"a", "an", "the", "of", "to", "or", "that", "in", "with", "is"}


def line_entries(text: str, source: Source) -> list[str]:
    if text.count("\n") > 2 * MOST_ENTRIES or max(map(text.count, _DELIMITERS + " ")) > _MOST_CELLS:
        raise source.too_many()
    every_line = text.splitlines()
    lines = source.within_limit(filter(_has_content, every_line))
    if not lines:
        return []
    titles = _titles_set_apart(every_line, lines)
    for title in lines[:titles]:
        _note_heading(title.strip(), source)
    del lines[:titles]
    delimiter = _delimiter(sample_of(lines))
    if delimiter and not _is_run_on(lines, delimiter, source):
        return table_entries(_rows(lines, delimiter), source)
    lines = [line.strip() for line in lines]
    if delimiter:
        return source.within_limit(_run_on_entries(lines, delimiter))
    if source.options.column:
        return table_entries((line.split() for line in lines), source)
    return _spaced_entries(lines, source)


def _note_heading(line: str, source: Source) -> None:
    if line.isalpha():
        source.notes.append(f"The line '{line}' was taken as a heading, not as a word.")


def _has_content(line: str) -> bool:
    return line.isalpha() or bool(line.strip() and not _NO_CONTENT.match(line.strip()))


def _titles_set_apart(every_line: list[str], lines: list[str]) -> int:
    """How many opening lines are a title, parted from the list by a blank line or a rule."""
    top = every_line[every_line.index(lines[0]) :][: _MOST_TITLE_LINES + 1]
    count = next((index for index, line in enumerate(top) if not _has_content(line)), 0)
    titles, below = [line.strip() for line in lines[:count]], lines[count : count + 20]
    if not below:
        return 0
    others = [line.split()[0] for line in below]
    spaced = share(lambda line: " " in line.strip(), below) >= 0.5

    def is_title(line: str) -> bool:
        first = line.split()[0]
        if (_delimiter([line]) and _delimiter([line]) == _delimiter(below)) or MARKER.match(line):
            return False
        if " " in line and not spaced and not line.islower():
            return True
        return reads_as_title(line) or stands_out(first, others)

    return count if all(map(is_title, titles)) else 0


def _delimiter(sample: Sequence[str]) -> str | None:
    """The mark that parts fields, as the commas inside definitions do not."""
    sample = [line[: 5 * LONGEST_ENTRY] for line in sample]
    sample = [line for line in sample if not reads_as_title(line) or _LABEL.match(line)] or sample

    def fit(delimiter: str) -> float:
        return share(lambda line: _is_parted(line, delimiter), sample)

    best = max(_DELIMITERS, key=fit)
    # A title or a short last line is half of a two-line file.
    return best if fit(best) >= (0.3 if len(sample) < 10 else 0.4) else None


def _is_parted(line: str, delimiter: str) -> bool:
    if delimiter not in line:
        return False
    if delimiter == "\t":
        return True
    cells = [cell.strip() for cell in _unlabelled(line, delimiter).split(delimiter)]
    if delimiter == "," and re.fullmatch(rf"\S+\s+{NUMBER}|{NUMBER}\s+\S+", line.strip()):
        return " " not in bare(cells[0]) and not is_number(line.split()[0].rstrip(","))
    if len(cells) < 2:
        return False
    first = bare(cells[0])
    if " " not in first or is_number(cells[1]):
        return True
    return not _GLOSS.search(first) and not _is_defined(first) and share(is_one_word, cells) >= 0.5


def _is_defined(text: str) -> bool:
    """A word in capitals, then a definition that is not."""
    word, _, rest = text.partition(" ")
    return len(word) > 1 and word.isupper() and bool(rest) and not rest.isupper()


def _unlabelled(line: str, delimiter: str) -> str:
    """Without a label such as "Week 5: " before a run of words."""
    if label := _LABEL.match(line):
        rest = line[label.end() :]
        is_run = share(is_one_word, rest[:LONGEST_ENTRY].split(delimiter)) > 0.5
        if is_run or (delimiter in rest and reads_as_title(label[0].strip(": "))):
            return rest
    return line


def _is_run_on(lines: list[str], delimiter: str, source: Source) -> bool:
    """Whether these are words typed one after another, rather than the rows of a table."""
    if source.options.column or delimiter in "\t|":
        return False
    sample = [_unlabelled(line, delimiter)[: 5 * LONGEST_ENTRY] for line in sample_of(lines)]
    rows = [line.strip(f" {delimiter}").split(delimiter) for line in sample if delimiter in line]
    cells = [cell.strip() for row in rows for cell in row]
    if len(rows) == 1:
        return not (len(lines) > 1 and any(map(names_words, cells))) and not is_number(cells[-1])
    typed = share(lambda line: f"{delimiter} " in line, sample) >= 0.5 and max(map(len, rows)) > 2
    return (
        typed
        and share(is_one_word, cells) > 0.75
        and len(set(cells)) > 0.8 * len(cells)
        and not (names_words(rows[0][0]) or sum(map(is_heading, rows[0])) > 1)
    )


def _run_on_entries(lines: list[str], delimiter: str) -> Iterator[str]:
    parted = False
    for line in lines:
        parted = parted or delimiter in line
        if delimiter not in line and (reads_as_title(line) or not (parted or line.islower())):
            continue
        if line.count(delimiter) > MOST_ENTRIES:
            yield from line.split(delimiter, MOST_ENTRIES)
        *cells, last = _unlabelled(line, delimiter).removesuffix(".").split(delimiter)
        yield from filter(str.strip, cells)
        # "cat, dog and fish" ends with two words, but "but, or, and" ends with AND.
        yield from filter(str.strip, re.split(r"(?:^| )(?:and|&) (?=\S)", last, maxsplit=1))


def _rows(lines: list[str], delimiter: str) -> list[Row]:
    if any('"' in line for line in lines):
        try:
            ended = (f"{line}\n" for line in lines)
            reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
            rows = [[cell.strip() for cell in row] for row in reader]
            if all("".join(row).count("\n") <= _MOST_LINES_IN_A_CELL for row in rows):
                return rows
        except csv.Error:
            pass  # A stray quote must not swallow the lines after it.
    return [[cell.strip(' "') for cell in line.split(delimiter)] for line in lines]


def _spaced_entries(lines: list[str], source: Source) -> list[str]:
    """Lines with no delimiter: a word alone, with a number or a definition, or several words."""
    if share(lambda line: len(_INLINE_NUMBERING.findall(line)) > 1, sample_of(lines)) >= 0.5:
        parts = (part for line in lines for part in _INLINE_NUMBERING.split(line)[1:])
        return source.within_limit(filter(str.strip, parts))
    sample = [line[:LONGEST_ENTRY] for line in sample_of(lines)]
    counted = share(_TRAILING_NUMBER.search, sample) > 0.5
    lines = lines[_title_count(lines, counted, source) :]
    heads = [line if line.isalpha() else _head(line, counted) for line in lines]
    if share(lambda head: " " not in head, sample_of(heads)) > 0.5 or _are_phrases(lines, source):
        # "Week 2" between two runs of words is not one of them.
        return [
            head
            for head, line in zip(heads, lines, strict=True)
            if head and (line.isalpha() or not source.is_spelling_list or not reads_as_title(head))
        ]
    return _crowded_entries(lines, source)


def _head(line: str, counted: bool) -> str:
    """What stands before the count or the gloss, and after the numbering."""
    line = _unnumbered(line[:LONGEST_ENTRY])
    if counted:
        line = _TRAILING_NUMBER.split(line, maxsplit=1)[0]
    return _GLOSS.split(line, maxsplit=1)[0].strip()


def _unnumbered(line: str) -> str:
    line = unmarked(line)
    numbers = _LEADING_NUMBERS.match(line)
    return line[numbers.end() :] if numbers else line


def _title_count(lines: list[str], counted: bool, source: Source) -> int:
    """How many opening lines differ from the rest as titles and headings do."""
    numbered = share(lambda line: _unnumbered(line) != line, sample_of(lines)) >= 0.5
    for index, line in enumerate(lines[: min(_MOST_TITLE_LINES, len(lines) - 1)]):
        below = lines[index + 1 : index + 20]
        if numbered:
            is_title = _unnumbered(line) == line
        elif counted:
            is_title = not _TRAILING_NUMBER.search(line[:LONGEST_ENTRY]) and not line.isalpha()
        elif line.isalpha():
            in_a_table = source.path.suffix.lower() in _TABLE_SUFFIXES
            is_title = names_words(line) and (in_a_table or stands_out(line, below))
        else:
            is_title = (
                (reads_as_title(line) and not _is_defined(line) and not _GLOSS.search(line))
                or (" " in line and stands_out(line, below))
                or (line.startswith(("Name:", "Date:")) or names_words(line.strip('"')))
            )
        if not is_title:
            return index
        _note_heading(line, source)
    return 0 if len(lines) > _MOST_TITLE_LINES else len(lines) - 1


def _are_phrases(lines: list[str], source: Source) -> bool:
    """A teacher's short list, one entry a line, may be mostly phrases such as ICE CREAM."""
    longest = max(len(_unnumbered(line).split()) for line in sample_of(lines))
    return source.is_spelling_list and len(lines) > 1 and longest <= 2


def _crowded_entries(lines: list[str], source: Source) -> list[str]:
    sample = [_unnumbered(line[:LONGEST_ENTRY]) for line in sample_of(lines)]
    if share(_is_defined, sample) > 0.5:
        return [word for word in map(_first_word, lines) if not word.istitle()]
    if len(lines) > 1 and share(_has_prose, sample) > 0.3:
        source.notes.append(
            "Only the first word of each line was read (--column all reads every word)."
        )
        return list(map(_first_word, lines))
    rows = [_unnumbered(_unlabelled(line, " ")).split(maxsplit=MOST_ENTRIES) for line in lines]
    words = [word for row in sample_of(rows) for word in row[:LONGEST_ENTRY]]
    is_table = max(map(len, rows)) == 2 or len(set(words)) < 0.8 * len(words)
    if len(rows) > 1 and (is_table or any(map(is_number, words))):
        return table_entries(rows, source)
    return source.within_limit(word for row in rows for word in row)


def _first_word(line: str) -> str:
    return "".join(_unnumbered(line[:LONGEST_ENTRY]).split()[:1]).rstrip(":")


def _has_prose(line: str) -> bool:
    rest = line.split()[1:]
    return not _SMALL_WORDS.isdisjoint(rest[:-1]) or bool(re.search(r"[.,;(\[<]", " ".join(rest)))
