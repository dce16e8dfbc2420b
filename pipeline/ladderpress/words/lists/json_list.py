"""The entries of JSON: arrays of words, rows or records, and objects keyed by word or by group."""

import json
import re
from dataclasses import replace

from ladderpress.errors import LadderError
from ladderpress.words.lists.entries import heading_key, is_one_word, names_words, plain
from ladderpress.words.lists.source import Source, sample_of, share
from ladderpress.words.lists.table import EVERY_COLUMN, table_entries

_OPENING = re.compile(r'\s*(?://.*\n\s*)*(?:\[\s*["\[{\]/]|\{\s*["}/])')
_COMMENT_LINE = re.compile(r"^[ \t]*(?://|```).*", re.MULTILINE)
_TRAILING_COMMA = re.compile(r",(?=\s*[\]}])")
_WRAPPERS = {"data", "items", "list", "entries", "results", "dictionary"}
_MOST_KEYS = 200
_QUOTED = re.compile(r"""'[^'\\\n]*+'|"[^"\\\n]*+["]""")
_PROGRAM_LIST = re.compile(
    rf"\s*+(?:(?://|#).*+\s*+)*+(?:[\w .:\[\]]{{1,80}}=\s*+|export default |(?=[\[({{]\s*'))"
    rf"[\[({{]((?:[\s,]*+(?:{_QUOTED.pattern}))++)[\s,]*+[\])}}][\s;]*+"
)


def is_json(text: str, source: Source) -> bool:
    return source.path.suffix.lower() in (".json", ".jsonl") or bool(_OPENING.match(text[:2000]))


def program_list(text: str, source: Source) -> list[str]:
    """The strings of a file that is one list in Python or JavaScript: `words = ['cat', 'cot']`."""
    found = _PROGRAM_LIST.fullmatch(text)
    strings = _QUOTED.finditer(found[1] if found else "")
    return source.within_limit(plain(string[0][1:-1]) for string in strings)


def json_entries(text: str, source: Source) -> list[str]:
    try:
        entries = _entries(_parsed(text, source), source, source.options.column)
    except RecursionError as error:
        raise LadderError(
            f"{source.path} is nested too deeply. Save the words as one JSON array."
        ) from error
    # An escape can spell half a character, which could not be printed in a note.
    return [plain(entry.encode(errors="replace").decode()) for entry in entries]


def _parsed(text: str, source: Source) -> object:
    """Allows comment lines, trailing commas and one value a line. Numbers stay as text."""
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, strict=False)
    text = _TRAILING_COMMA.sub("", _COMMENT_LINE.sub("", text))
    try:
        try:
            return decoder.decode(text)
        except json.JSONDecodeError as error:
            if error.msg != "Extra data":
                raise
            lines = source.within_limit(filter(str.strip, text.split("\n")))
            try:
                return [decoder.decode(line) for line in lines]
            except json.JSONDecodeError:
                raise error from None
    except json.JSONDecodeError as error:
        raise LadderError(
            f"{source.path} is not valid JSON at line {error.lineno} ({error.msg}). "
            "Mend it, or save the words in a .txt file, one a line."
        ) from error


def _entries(value: object, source: Source, column: str | None) -> list[str]:
    if isinstance(value, dict):
        return _object_entries(value, source, column)
    if not isinstance(value, list):
        return [value] if isinstance(value, str) else []
    items = source.within_limit(value)
    records = [item for item in items if isinstance(item, dict)]
    if 2 * len(records) > len(items):
        header = list({key: None for record in sample_of(records) for key in record})[:_MOST_KEYS]
        rows = ([_text(record.get(key)) for key in header] for record in records)
        return table_entries(rows, source, header)
    if share(lambda item: isinstance(item, list), sample_of(items)) > 0.5:
        lists = (item for item in items if isinstance(item, list))
        return table_entries(([_text(cell) for cell in item] for item in lists), source)
    return [text for item in items if (text := _text(item))]


def _text(value: object) -> str:
    # A converter may have turned the words TRUE and FALSE into booleans.
    return str(value).lower() if isinstance(value, bool) else _string(value)


def _string(value: object) -> str:
    return value.strip() if isinstance(value, str) else ""


def _object_entries(members: dict[str, object], source: Source, column: str | None) -> list[str]:
    keys = source.within_limit(members)
    if column == "keys":
        return keys
    groups = {key: value for key, value in members.items() if isinstance(value, list | dict)}
    if column in groups:
        inner = Source(source.path, replace(source.options, column=None), notes=source.notes)
        return _entries(groups[column], inner, None)
    if column not in ("values", EVERY_COLUMN):
        # Among many keys, WORDS and DATA are just words.
        wrapped = [key for key in groups if names_words(key) or heading_key(key) in _WRAPPERS]
        if len(members) < 20 and len(wrapped) == 1:
            return _entries(groups[wrapped[0]], source, column)
        if column:
            raise source.ambiguous(f"has no member '{column}'", "--column keys or --column values")
        if _is_keyed_by_word(members, source):
            return keys
    values = groups.values() or members.values()
    return source.within_limit(entry for value in values for entry in _entries(value, source, None))


def _is_keyed_by_word(members: dict[str, object], source: Source) -> bool:
    keys = sample_of(list(members))
    if share(lambda key: len(key) > 1 and is_one_word(key), keys) < 0.5:
        return False
    groups = [value for key in keys if isinstance(value := members[key], list)]
    inside = [_string(item) for group in groups for item in group[:20]]
    if share(is_one_word, inside) <= 0.5:
        return True
    if len(groups) == 1 or source.is_spelling_list:
        return False
    raise source.ambiguous(
        "has words both as its keys and in their lists",
        "--column keys, --column values, or --column and the name of one key",
    )
