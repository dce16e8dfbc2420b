"""From parsed TOML to settings, with a sentence for whatever is wrong."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from ladderpress.base.errors import LadderError, blaming, did_you_mean, listed
from ladderpress.settings.book import BookSettings
from ladderpress.settings.schema import choices_of, members_of
from ladderpress.settings.table import ConfigTable

_ConfigTable = TypeVar("_ConfigTable", bound=ConfigTable)
_fields, _type_info = cache(msgspec.structs.fields), cache(inspect.type_info)
_PLAIN_TYPES = {
    inspect.StrType: "text in quotes",
    inspect.BoolType: "true or false",
    inspect.ListType: 'a list of text, such as ["one", "two"]',
    inspect.DateType: "a date such as 2027-01-04",
    inspect.DictType: "a table of text",
}


def checked(table: type[_ConfigTable], given: Any, place: str = "") -> _ConfigTable:
    """`place` names the table in messages, as in "section 2"."""
    if not isinstance(given, Mapping):
        raise LadderError(f"{place} is {_shown(given)}. It must be a table of keys and values.")
    fields = {field.name: field.type for field in _fields(table)}
    values = {}
    for key, value in given.items():
        if key not in fields:
            raise LadderError(_unknown_key_message(key, list(fields), place))
        with blaming(key):
            values[key] = checked_value(fields[key], value, key, f" in {place}" if place else "")
    return table(**values)


def checked_value(annotation: Any, value: Any, key: str, where: str = "") -> Any:
    """`key` is as in a config, or for an option, `$key`."""
    expected = _type_info(annotation)
    if isinstance(expected, inspect.StructType):
        return checked(_table_in(expected), value, f"[{key}]")
    if (item := _table_in(expected)) is not None:
        if not isinstance(value, list):
            raise LadderError(f"Begin each {key} with [[{key}]], in double brackets.")
        return [checked(item, each, f"{key} {number}") for number, each in enumerate(value, 1)]
    for reading in _readings(value):
        try:
            return msgspec.convert(reading, annotation)
        except msgspec.ValidationError:
            continue
    hint = did_you_mean(value, choices_of(expected)) if isinstance(value, str) else ""
    if key.endswith("grade") and re.fullmatch(r"(?i)(year |grade |y)?\d+\w{0,2}|k", str(value)):
        hint = " For a school grade or year, give the children's $age."
    raise LadderError(
        f"{key}{where} is {_shown(value)}.",
        f"It must be {_described(expected)}.{hint}",
        setting=key.removeprefix("$"),
    )


def _readings(value: Any) -> list[Any]:
    """The value as given, then what it plainly means: "KDP" for "kdp", 20.0 or "20" for 20."""
    if isinstance(value, str):
        digits = value.strip().isascii() and value.strip().isdigit() and len(value) < 20
        return [value, value.strip().lower(), *([int(value)] if digits else []), [value]]
    return [value, int(value)] if isinstance(value, float) and value.is_integer() else [value]


def _table_in(expected: inspect.Type) -> Any:
    if isinstance(expected, inspect.ListType):
        expected = expected.item_type
    return expected.cls if isinstance(expected, inspect.StructType) else None


def _unknown_key_message(key: str, keys: list[str], place: str) -> str:
    message = f"'{key}' is not a setting{f' of {place}' if place else ''}."
    top = _fields(BookSettings)
    if place and key in {field.name for field in top}:
        return f"{message} Move it to the top of the file, above the first [table]."
    for field in top:
        table = _table_in(_type_info(field.type))
        if table and key in table.__struct_fields__:
            heading = "[[section]]" if field.name == "section" else f"[{field.name}]"
            return f"{message} Move it under {heading}."
    return message + (did_you_mean(key, keys) or f" The settings are {listed(keys, 'and')}.")


def _described(expected: inspect.Type) -> str:
    if choices := choices_of(expected):
        return listed(f'"{choice}"' for choice in choices)
    phrases = []
    for member in members_of(expected):
        if isinstance(member, inspect.IntType | inspect.FloatType):
            number = "a whole number" if isinstance(member, inspect.IntType) else "a number"
            least = "" if member.ge is None else f" from {member.ge:,}"
            phrases.append(number + least + ("" if member.le is None else f" to {member.le:,}"))
        elif isinstance(member, inspect.DictType) and member.key_type == inspect.DateType():
            phrases.append('a table of dates, such as { 2027-03-20 = "spring" }')
        else:
            phrases.append(_PLAIN_TYPES.get(type(member), "another kind of value"))
    return listed(phrases)


def _shown(value: Any) -> str:
    text = str(value).lower() if isinstance(value, bool) else str(value)
    text = text if len(text) <= 60 else f"{text[:60]}..."
    return f'"{text}"' if isinstance(value, str) else text
