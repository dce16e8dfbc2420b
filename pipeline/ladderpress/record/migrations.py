"""From the JSON of a record in any format to what the model holds."""

from contextlib import suppress
from functools import cache
from typing import Any

from msgspec import Struct, structs

from ladderpress.record.model import BookRecord, Puzzle

# The keys that each format took, at the top and on a puzzle. Before it, they were the user's.
_TAKEN: dict[int, dict[type[Struct], str]] = {
    2: {
        BookRecord: "model_written_captions",
        Puzzle: "moves title fitting instructions graphemes bank marked own day level date",
    },
    3: {
        BookRecord: "origin hint_clues roster building pages pictures",
        Puzzle: "week step_kinds pictures alien hidden holiday",
    },
}
_fields = cache(structs.fields)


def migrated(data: dict[str, Any]) -> dict[str, Any]:
    """The user's own keys go in `extra`. One that a later format took, as title, is my_title."""

    def parted(table: Any, model: type[Struct]) -> Any:
        if not isinstance(table, dict):
            return table
        later = {key for n in _TAKEN if n > data["format"] for key in _TAKEN[n][model].split()}
        ours = {field.encode_name for field in _fields(model)} - {"extra", *later}
        extra = {"my_" * (k in later) + k: value for k, value in table.items() if k not in ours}
        return {key: table[key] for key in table if key in ours} | {"extra": extra}

    if data["format"] == 2:
        data.pop("edition", None)  # of the shipped configs; the record's own settings stand for it
        with suppress(AttributeError, KeyError, TypeError):
            for table in (data["settings"], *data["settings"]["section"]):
                if taught := table.get("graphemes"):  # "c /k/" named two graphemes, not a sound
                    text = taught if isinstance(taught, str) else " ".join(taught)
                    table["graphemes"] = text.replace("/", " ") if "/" in text else taught
    if isinstance(data.get("puzzles"), list):
        data["puzzles"] = [parted(puzzle, Puzzle) for puzzle in data["puzzles"]]
    record = dict(parted(data, BookRecord))
    with suppress(KeyError, TypeError):  # the model's check says what is wrong
        record["origin"]["configured"] = record["settings"] | record["origin"]["configured"]
    return record
