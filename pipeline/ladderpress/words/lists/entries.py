"""What one entry looks like: its numbering, its quotes, and whether it is a word or a title."""

import re
import unicodedata

from ladderpress.decoding import without_terminal_codes

# Longer than any word or phrase. Patterns never see more, so a huge line costs nothing.
LONGEST_ENTRY = 200
_MOST_HEADINGS = 9

NUMBER = r"[-+]?\d[\d.,]*(?:[eE][-+]?\d+)?%?"
MARKER = re.compile(
    r"(?:\(?\d+[.):]|\d+ ?[-–]|\(?[a-z]\)|[a-z]\.)\s|\d+[.)]|[-*+–—]\s|[•◦▪●·☐□\uf0b7]"
)
WORD_HEADINGS = frozenset(
    {"word", "words", "headword", "lemma", "term", "entry", "spelling", "wordlist", "vocabulary"}
    | {"wort", "wörter", "mot", "mots", "palabra", "palabras", "parola", "woord", "слово", "kelime"}
)
_OTHER_HEADINGS = frozenset(
    {"rank", "count", "frequency", "freq", "score", "definition", "meaning", "clue", "length"}
    | {"id", "no", "number", "pos", "notes", "level", "translation", "category", "sentence"}
)
_TITLE_WORDS = WORD_HEADINGS | {"list", "spellings", "week", "unit", "lesson", "grade", "year"}
# Scrabble lists mark the words that are new, or that only one rulebook allows.
_LEXICON_MARK = re.compile(r"([A-Z]{2,})[#$+]{1,2}")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\xad]")
_LOOK_ALIKES = re.compile("[\xa0\u2000-\u200a\u202f\u3000\ufb00-\ufb06\uff01-\uff5e]")


def plain(text: str) -> str:
    """Without the typography that word processors and PDFs add, or a terminal's colours.

    >>> plain("ﬁsh\xa0ＣＡＴ don’t")
    "fish CAT don't"
    """
    text = without_terminal_codes(text)
    if text.isascii():
        return text
    text = _LOOK_ALIKES.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    text = _INVISIBLE.sub("", text).replace("’", "'").replace("‘", "'")
    return unicodedata.normalize("NFC", text)


def unmarked(text: str) -> str:
    """Without its bullet or its number in the list."""
    marker = MARKER.match(text)
    return text[marker.end() :].lstrip() if marker else text


def bare(entry: str) -> str:
    """
    >>> bare(' 1. "cat", '), bare("**dog**"), bare("'tis"), bare("etc.")
    ('cat', 'dog', "'tis", 'etc.')
    """
    if entry.isalpha():
        return entry
    entry = unmarked(entry.strip()[:LONGEST_ENTRY]).strip(' ,;"“”*`')
    if marked := _LEXICON_MARK.fullmatch(entry):
        return marked[1]
    if len(entry) > 2 and entry[0] == entry[-1] == "'":
        entry = entry[1:-1]
    return " ".join(entry.split())


def is_letters(text: str) -> bool:
    """True also for the vowel signs of scripts such as Devanagari."""
    if text.isalpha() or text.isascii():
        return text.isalpha()
    return text[0].isalpha() and all(unicodedata.category(sign)[0] in "LM" for sign in text)


def is_one_word(entry: str) -> bool:
    """As a person would see it, so DON'T and X-RAY count."""
    return is_letters(re.sub(r"['-]|\.$", "", bare(entry)))


def is_number(text: str) -> bool:
    return re.fullmatch(NUMBER, text) is not None


def heading_key(cell: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", cell[:LONGEST_ENTRY].lower()))


def names_words(cell: str) -> bool:
    """Whether this is the heading of a column of words, such as "Word" or "Spelling words"."""
    parts = heading_key(cell).split()
    if not parts or len(parts) > 3:
        return False
    return parts[-1] in WORD_HEADINGS or parts in (["word", "list"], ["word", "form"])


def is_heading(cell: str) -> bool:
    return names_words(cell) or heading_key(cell) in _OTHER_HEADINGS


def is_header_alone(entries: list[str]) -> bool:
    """
    >>> is_header_alone(["Word", "Count", "Example"]), is_header_alone(["score", "level"])
    (True, False)
    """
    if len(entries) > _MOST_HEADINGS:
        return False
    return any(map(names_words, entries)) and 2 * sum(map(is_heading, entries)) > len(entries)


def reads_as_title(line: str) -> bool:
    """
    >>> [reads_as_title(line) for line in ("Week 5", "Animals:", "Spelling list", "ice cream")]
    [True, True, True, False]
    """
    parts = heading_key(line).split()
    return line.endswith(":") or (len(parts) > 1 and not _TITLE_WORDS.isdisjoint(parts))


def stands_out(first: str, others: list[str]) -> bool:
    """Whether a first entry is capitalised like a heading, as those after it are not."""
    return first.istitle() and bool(others) and not any(other.istitle() for other in others)
