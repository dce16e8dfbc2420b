"""Reads a plain `ladder solve` without typer's parser, which takes longer to load than solving.

Anything unusual or wrong is left to typer, so help and error messages come from one place.
"""

import re
from collections.abc import Sequence
from typing import Any

_FLAGS = {"--json": "as_json", "--all": "every", "--any-start": "any_start"}
_VALUES = {
    "--dictionary": "dictionary",
    "--vocabulary": "vocabulary",
    "--limit": "limit",
    "--moves": "moves",
}


def solve_arguments(arguments: Sequence[str]) -> dict[str, Any] | None:
    """
    >>> solve_arguments(["solve", "cat", "--limit", "3", "dog", "--json"])
    {'start': 'cat', 'end': 'dog', 'limit': 3, 'as_json': True}
    """
    rest = iter(arguments)
    if next(rest, None) != "solve":
        return None
    words: list[str] = []
    options: dict[str, Any] = {}
    for argument in rest:
        if argument.isalpha():
            words.append(argument)
        elif argument in _FLAGS:
            options[_FLAGS[argument]] = True
        elif argument in _VALUES and (value := next(rest, "")):
            if argument == "--limit" and not re.fullmatch("[0-9]{1,9}", value):
                return None
            options[_VALUES[argument]] = int(value) if argument == "--limit" else value
        else:
            return None
    return {"start": words[0], "end": words[1], **options} if len(words) == 2 else None
