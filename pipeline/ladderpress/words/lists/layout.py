"""Where a list's entries are among its rows. The rest is named in notes."""

import re
from collections.abc import Sequence
from itertools import compress, zip_longest

from ladderpress.base.errors import LadderError, listed
from ladderpress.base.progress import Reporter
from ladderpress.reading.rows import Table, note_left_out, sample_of, share
from ladderpress.words.lists.entries import COUNT, entries_in, is_one_word, key_of, plain, unmarked
from ladderpress.words.lists.headings import header_place, heading_places, names_column, names_words
from ladderpress.words.lists.sifting import is_ordinary_english

Rows = list[list[str]]

_SMALL_WORDS = {"a", "an", "the", "of", "to", "or", "that", "in", "with", "is"}
_PARTS_OF_SPEECH = {"n", "v", "adj", "adv", "noun", "verb", "adjective", "adverb"}
_WORD = re.compile(r"[^\W\d_]+")


def list_entries(table: Table, column: str | None, spelling: bool, reporter: Reporter) -> list[str]:
    """`column` is the user's choice. A teacher's `spelling` list may hold phrases, or be a grid."""
    mark, is_spaced = table.delimiter, table.shape == "lines"
    is_typed = share(lambda row: f"{mark} " in mark.join(row.cells), table.rows) >= 0.3
    for _, cells in table.rows:
        cells[:] = [plain(cell).strip() for cell in cells]
    table.rows[:] = [row for row in table.rows if any(row.cells)]
    if not (rows := [row.cells for row in table.rows]):
        return []
    is_run = not column and mark in ",;、" and _is_run(rows, is_typed)
    at = 0 if table.shape == "keyed" else header_place(rows, column, table.is_spreadsheet)
    header = [] if at is None or (is_run and not names_column(rows[at][1])) else rows[at]
    has_glosses = share(lambda cells: " " in unmarked(cells[0]), rows) > 0.5
    titles = set(range(at + 1)) if header and at is not None else set()
    titles |= set() if table.shape == "keyed" else heading_places(table, has_glosses)
    repeat = header if len(header) > 1 else None
    body = [cells for at, cells in enumerate(rows) if at not in titles and cells != repeat]
    if column or header or not (is_spaced or is_run):
        split = [" ".join(cells).split() for cells in body] if is_spaced and not header else body
        found = _in_columns(header, split, column, spelling)
    else:
        found = _in_lines([mark.join(cells) for cells in body], is_spaced, spelling)
    named = (table.rows[at] for at in sorted(titles))
    note_left_out(reporter, "as headings", [" ".join(row.cells) for row in named if row.number])
    rests = (_rest(*pair) for pair in zip(body, found, strict=True) if pair[0] != pair[1])
    remedy = "" if spelling or column else " (--column chooses what is read)"
    note_left_out(reporter, f"beside the words{remedy}", list(filter(None, rests)))
    return [entry for entries in found for entry in entries]


def _rest(cells: list[str], used: list[str]) -> str:
    """The words of a row that are in none of its entries, or all of a row that gave none."""
    line, taken = " ".join(cells), set(_WORD.findall(" ".join(used)))
    return " ".join(word for word in _WORD.findall(line) if word not in taken) if used else line


def _is_run(rows: Rows, is_typed: bool) -> bool:
    """Whether these are words typed one after another, rather than the cells of a table."""
    wide = [row[:200] for row in sample_of(rows) if len(list(filter(None, row))) > 1]
    cells = [cell for row in wide for cell in row if cell]
    is_varied = len(cells) > 2 * len(wide) and len(set(cells)) > 0.8 * len(cells)
    is_labelled = share(lambda row: ": " in row[0] and is_one_word(row[1]), wide) > 0.5
    is_wordy = share(is_one_word, cells) > (0.75 if len(wide) > 1 else 0.5)
    return is_labelled or (is_wordy and (len(wide) == 1 or (is_typed and is_varied)))


def _in_lines(lines: list[str], is_spaced: bool, spelling: bool) -> Rows:
    has_counts = share(COUNT.search, lines) > 0.5
    found = [entries_in(line, has_counts) for line in lines]
    if not is_spaced or share(lambda entries: " " in "".join(entries[:1]), found) <= 0.5:
        return found
    rows = [" ".join(entries).split() for entries in found]
    widest = max(map(len, rows))
    if len(rows) > 1 and widest == 2 and spelling:
        return found  # phrases, such as ICE CREAM
    if len(rows) > 1 and share(_is_defined, rows) > 0.3:
        return [unmarked(line).split()[:1] for line in lines]
    return _in_columns([], rows, None, spelling) if len(rows) > 1 and widest == 2 else rows


def _is_defined(words: list[str]) -> bool:
    """Whether a definition or a pronunciation follows the first word."""
    rest = words[1:200]
    return bool(rest) and (
        not _SMALL_WORDS.isdisjoint(rest[:-1])
        or not all(is_one_word(word) and not word.endswith(".") for word in rest)
        or words[0].isupper() != rest[-1].isupper()
        or len("".join(rest)) < 2 * len(rest)
    )


def _in_columns(header: list[str], rows: Rows, asked: str | None, spelling: bool) -> Rows:
    # Such as "wa;ter", where the pieces are not words but the whole is.
    wide = [("".join(row), *row) for row in sample_of(rows) if len(row) > 1 and all(row)]
    english = [list(map(is_ordinary_english, row[:9])) for row in wide if row[0].isalpha()]
    if not (header or asked) and sum(row[0] and not all(row) for row in english) > len(wide) / 2:
        for cells in rows:
            cells[:] = ["".join(cells)]
    every = range(max(map(len, rows), default=0))
    choices: dict[str, Sequence[int]] = {str(at + 1): [at] for at in every[:200]}
    choices |= {key_of(cell): [at] for at, cell in enumerate(header)} | {"all": every}
    if asked and key_of(asked) not in choices:
        known = listed([*filter(None, header[:12]), f"a number from 1 to {len(every)}"])
        raise LadderError(f"It has no column '{asked}'. Give --column {known}.")
    places = set(choices[key_of(asked)] if asked else _word_columns(header, rows, spelling))
    wanted = [at in places or not places for at in every]
    # A word alone on its line, below a numbered table, is in no column.
    return [
        entries_in("\n".join(compress(row, wanted)))
        or (entries_in(row[0]) if "".join(row).islower() and not (asked or any(row[1:])) else [])
        for row in rows
    ]


def _word_columns(header: list[str], rows: Rows, spelling: bool) -> list[int]:
    """None of them, where every cell is an entry."""
    if named := [at for at, cell in enumerate(header) if names_words(cell)]:
        exact = [at for at in named if key_of(header[at]) in ("word", "words")]
        return (exact or named)[: None if spelling else 1]
    sample = zip_longest(*(row[:200] for row in sample_of(rows)), fillvalue="")
    found = [[entries_in(cell.lower()) or ["0"] for cell in column if cell] for column in sample]
    columns = [[entries[0] for entries in column] for column in found]
    wordy = [share(lambda cell: len(cell) > 1 and is_one_word(cell), one) for one in columns]
    places = [at for at, part in enumerate(wordy) if part >= 0.3]
    places = [at for at in places if not any(map(names_column, header[at : at + 1]))] or places
    # A column of parts of speech or of categories repeats itself.
    kinds = [len(set(column) - _PARTS_OF_SPEECH) for column in columns]
    varied = [at for at in places if 2 * kinds[at] > len(columns[at])]
    places = [at for at in varied if wordy[at] > 0.6] or varied or places
    if spelling and len(places) == 2:
        if header == ["keys", "values"] and max(map(len, found[places[1]])) > 1:
            return places[1:]  # groups of words, each beside its name
        if min(share(is_ordinary_english, columns[at]) for at in places) <= 0.6:
            return places[:1]  # flashcards, each word beside its translation
    if len(places) < 2 or spelling:
        return places
    # A table has a cell in every row. Words that were simply typed in rows leave gaps.
    is_ragged = len(places) > 2 and len({len(columns[at]) for at in places}) > 1
    if not header and (is_ragged or len(rows) == 1):
        return []
    examples = (f"{at + 1} ({(header[at:] or columns[at])[0]})" for at in places[:5])
    raise LadderError(
        f"It has words in more than one column: {listed(examples, 'and')}. Use `ladder words add "
        f"NAME FILE` with --column {places[0] + 1} for one of them, or --column all."
    )
