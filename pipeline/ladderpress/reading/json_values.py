"""JSON and JSON Lines as people write them, and the lists of strings in a program."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

import msgspec

from ladderpress.base.errors import LadderError

_STRING = r""""(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'"""
_COMMENT = re.compile(rf"({_STRING}|['\"].*)|(?://|#|```).*|/\*(?s:.*?)(?:\*/|\Z)")
_TRAILING_COMMA = re.compile(rf"({_STRING}|\".*)|,(?=\s*+(?:[\]}}]|\Z))")
_LIST = re.compile(rf"(?:^|=|default|\w\()\s*+[\[({{]((?:[\s,]*+(?:{_STRING}))++)[\s,]*+[\])}}]")
_PROGRAM = re.compile(
    r"(?m)\A\s*[\[({]\s*'|^[\w .:\[\]]{1,80}(?:= *|default )[\w (]*[\[({]\s*['\"]"
)
_OPENING = re.compile(r'\s*(?:(?://|```).*\s*)*+(?:\[\s*["\[{\]/]|\{\s*["}/])')


def is_json(text: str, suffix: str) -> bool:
    return suffix.lower() in (".json", ".jsonl", ".ndjson") or bool(_OPENING.match(text[:2000]))


def parsed(text: str) -> Any:
    """Comments, trailing commas and Python's NaN are allowed. Raises ValueError."""
    with suppress(ValueError, msgspec.MsgspecError, RecursionError):
        return msgspec.json.decode(text)
    try:
        value = json.loads(_TRAILING_COMMA.sub(r"\1", _COMMENT.sub(r"\1", text)), strict=False)
        return msgspec.json.decode(msgspec.json.encode(value))
    except (msgspec.MsgspecError, RecursionError) as error:
        raise ValueError("a value is too large or too deeply nested") from error


def line_values(lines: Iterable[str]) -> Iterator[Any]:
    """A value for each line, but none for a comment. A broken line stays as text."""
    for line in map(str.strip, lines):
        if line and not line.startswith(("//", "```")):
            try:
                yield parsed(line)
            except ValueError:
                yield line


def whole_value(text: str) -> Any:
    """One value, or else a list with one for each line."""
    try:
        return parsed(text)
    except ValueError as error:
        values = list(line_values(text.split("\n")))
        if values and not any(isinstance(one, str) and not one.isalpha() for one in values):
            return values
        raise LadderError(f"It is not valid JSON ({error}). Mend it, or save it as CSV.") from error


def program_strings(text: str) -> list[str]:
    """
    >>> program_strings("const WORDS = ['cat', /* no */ 'cot'];\\nexport default WORDS;")
    ['cat', 'cot']
    """
    if not _PROGRAM.search(_COMMENT.sub(r"\1", text[:5000])):
        return []
    lists = " ".join(_LIST.findall(_COMMENT.sub(r"\1", text)))
    return [re.sub(r"\\(['\"])", r"\1", string[1:-1]) for string in re.findall(_STRING, lists)]
