"""Which rows of a list are titles, column headings, subheadings and totals."""

import re

from ladderpress.reading.rows import Table, share
from ladderpress.words.lists.entries import MARKER, NUMBER, SUBHEADING, entries_in, is_title, key_of
from ladderpress.words.lists.sifting import is_ordinary_english

_WORD_HEADING = re.compile(
    r"(\w+ ){0,2}(words?|word ?list|word form|headword|lemma|term|entry|spelling|vocabulary"
    r"|wort|wörter|mots?|palabras?|parola|woord|слово|kelime)"
)
_OTHER_HEADING = re.compile(
    "rank|count|frequency|freq|score|definition|meaning|clue|length|id|no|number|pos|notes|level"
    "|translation|category|sentence"
)


def names_words(cell: str) -> bool:
    """Whether this heads a column of words, as "Word" and "Spelling words" do."""
    return bool(_WORD_HEADING.fullmatch(key_of(cell)))


def names_column(cell: str) -> bool:
    return names_words(cell) or bool(_OTHER_HEADING.fullmatch(key_of(cell)))


def header_place(rows: list[list[str]], asked: str | None, is_spreadsheet: bool) -> int | None:
    """The row of column headings. `asked` is the heading that the user named."""
    top = [list(filter(None, cells)) for cells in rows[:30]]
    wide = [at for at, cells in enumerate(top[:-1][:10]) if len(cells) > 1]
    for at in wide or range(len(top) > 1):
        cells, is_first = top[at], at == min(wide, default=0)
        named = [cell for cell in cells if names_words(cell) and (wide or cell.isalpha())]
        leads = is_first and cells[0] in named and (wide or is_spreadsheet)
        if not any(map(NUMBER.fullmatch, cells)) and (
            (leads or sum(map(names_column, cells)) > 1)
            or any(map(_is_capitalised, named)) > _is_capitalised(top[-1][-1])
            or key_of(asked or "#") in filter(None, map(key_of, cells))
        ):
            return at
    for at in wide[:1]:
        # Unknown headings differ from all that is below them.
        cells, below = top[at], [cell for row in top[at + 1 :] for cell in row]
        numbered = share(lambda row: any(map(NUMBER.fullmatch, row)), top[at + 1 :]) >= 0.5
        stands_out = all(map(_is_capitalised, cells)) and share(_is_capitalised, below) < 0.2
        if not any(map(NUMBER.fullmatch, cells)) and (numbered or stands_out):
            return at
    return None


def heading_places(table: Table, has_glosses: bool) -> set[int]:
    """With `has_glosses`, most lines go on after their word, as in "week 900"."""
    rows, places = table.rows, set()
    lines = [table.delimiter.join(filter(None, cells)) for _, cells in rows]
    is_plain = share(lambda line: any(map(_is_capitalised, entries_in(line)[:1])), lines) <= 0.5
    for at, (line, below) in enumerate(zip(lines, [*lines[1:], ""], strict=False)):
        is_among_words = at and below.isalpha() and not below.islower()
        if (line.isalpha() and (line.islower() or is_among_words)) or MARKER.match(line):
            continue
        is_capitalised = _is_capitalised(line)
        if line not in rows[at].cells:
            is_total = at > 1 and not below and re.match(r"(Total|TOTAL)\W+\d", line)
            is_heading = is_total or all(
                not x.isalpha() and is_title(x) for x in rows[at].cells if x
            )
        elif has_glosses and not is_capitalised and line.split()[0].isalpha():
            is_heading = not at and all(map(names_column, line.split()))
        else:
            gaps = [row.number - rows[at].number for row in rows[at + 1 : at + 3]]
            is_apart = not at and gaps and gaps[0] > 1 and gaps[-1] <= gaps[0] + 1
            *others, last = line.split()  # "Long Vowels" is no name, but "New York" is
            is_sentence = bool(others) and (not last.istitle() or is_ordinary_english(last))
            is_heading = is_title(line) or (
                not (line.islower() or re.search(": |, | - ", line))
                and (
                    (MARKER.match(below) or (not at and below and below not in rows[1].cells))
                    or (below.islower() and (is_apart or SUBHEADING.fullmatch(line)))
                    or (is_capitalised and is_plain and is_sentence and not has_glosses)
                )
            )
        if is_heading:
            places.add(at)
    return places


def _is_capitalised(text: str) -> bool:
    return text[:1].isupper() and not text.partition(" ")[0][1:].isupper()
