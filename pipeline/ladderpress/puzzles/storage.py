"""Reading and writing `puzzles.json`, which may be the only record of a published book."""

import json
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

import msgspec
from msgspec import structs

from ladderpress.decoding import read_text
from ladderpress.errors import LadderError
from ladderpress.graph.wordgraph import first_bad_step, marks
from ladderpress.puzzles.record import FORMAT, BookRecord, Puzzle
from ladderpress.settings.paths import relative_to, resolved
from ladderpress.words.spelling import normalised

RECORD_NAME = "puzzles.json"
_MOST_BYTES = 100_000_000


def record_path(path: Path) -> Path:
    """A book's folder stands for the record in it."""
    return path / RECORD_NAME if path.is_dir() else path


def read_record(path: Path) -> BookRecord:
    """Only the types are checked here. `proving` checks what the record says."""
    record: BookRecord = _converted(_read_json(path), BookRecord, path)
    dotless_i = record.dictionary.dotless_i

    def spelt(words: list[str]) -> list[str]:
        return [normalised(word, dotless_i) for word in words]

    puzzles = [
        structs.replace(
            puzzle,
            start=normalised(puzzle.start, dotless_i),
            end=normalised(puzzle.end, dotless_i),
            ladder=spelt(puzzle.ladder),
            pattern=spelt(puzzle.pattern),
            alternatives=[spelt(ladder) for ladder in puzzle.alternatives],
        )
        for puzzle in record.puzzles
    ]
    puzzles = list(map(_without_stale_alternatives, puzzles))
    settings = resolved(record.settings, path.parent)
    return structs.replace(
        record, settings=settings, example=spelt(record.example), puzzles=puzzles
    )


def _without_stale_alternatives(puzzle: Puzzle) -> Puzzle:
    """Whoever edits a key should not have to mend the alternatives that went with the old one."""

    def outline(ladder: list[str]) -> object:
        marked = puzzle.kind == "marked" and not first_bad_step(ladder)
        return ladder[:1], ladder[-1:], len(ladder), marked and marks(ladder)

    key = puzzle.ladder
    current = [
        each for each in puzzle.alternatives if each != key and outline(each) == outline(key)
    ]
    return structs.replace(puzzle, alternatives=current)


class _Ends(msgspec.Struct):
    start: str
    end: str


class _Volume(msgspec.Struct):
    puzzles: list[_Ends]


def pairs_in(path: Path) -> list[tuple[str, str]]:
    """The pairs of another volume. Nothing else in its record needs to be sound."""
    path = record_path(path)
    volume: _Volume = _converted(_read_json(path), _Volume, path)
    return [(normalised(ends.start), normalised(ends.end)) for ends in volume.puzzles]


def record_bytes(record: BookRecord, path: Path) -> bytes:
    """Laid out for editing, one key a line. Keys that the user added at `path` are carried over."""
    settings = relative_to(record.settings, path.parent)
    data = msgspec.to_builtins(structs.replace(record, settings=settings))
    with suppress(LadderError, LookupError, TypeError, AttributeError):
        _carry_over_notes(_read_json(path), data)
    return (_laid_out(data) + "\n").encode()


def spare_name(path: Path) -> Path:
    """An unused name beside `path`, for keeping its present content."""
    names = (path.with_name(f"{path.stem}.old-{number}{path.suffix}") for number in count(1))
    return next(name for name in names if not name.exists())


def _read_json(path: Path) -> dict[str, Any]:
    text = read_text(path, "puzzle record", _MOST_BYTES)
    try:
        data = json.loads(text)
        json.dumps(data, ensure_ascii=False, allow_nan=False).encode()
    except json.JSONDecodeError as error:
        raise LadderError(
            f"{path} is not valid JSON at line {error.lineno}, column {error.colno}: {error.msg}. "
            "Mend that line, or restore the file from a copy."
        ) from error
    except (RecursionError, ValueError) as error:
        raise LadderError(f"{path} holds a value that JSON does not allow. Restore it.") from error
    version = data.get("format") if isinstance(data, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise LadderError(
            f"{path} has format {version}, from a newer Ladderpress; this one reads up to "
            f"format {FORMAT}. Upgrade Ladderpress to open it."
        )
    if version != FORMAT:
        raise LadderError(
            f'{path} is not a puzzle record: it lacks "format": {FORMAT}. '
            f"Name the {RECORD_NAME} that `ladder book` or `ladder pick` wrote."
        )
    return dict(data)


def _converted(data: dict[str, Any], model: type, path: Path) -> Any:
    try:
        return msgspec.convert(data, model, strict=False)
    except msgspec.ValidationError as error:
        raise LadderError(
            f"{path} cannot be used: {error} (lists count from 0). "
            "Mend that value, or restore the file from a copy."
        ) from error


def _carry_over_notes(old: dict[str, Any], new: dict[str, Any]) -> None:
    new.update({key: old[key] for key in old if key not in BookRecord.__struct_fields__})
    by_ends = {
        (puzzle["start"].lower(), puzzle["end"].lower(), puzzle["number"]): puzzle
        for puzzle in old["puzzles"]
    }
    for puzzle in new["puzzles"]:
        before = by_ends.get((puzzle["start"], puzzle["end"], puzzle["number"]), {})
        puzzle.update({key: before[key] for key in before if key not in Puzzle.__struct_fields__})


def _laid_out(value: Any, indent: str = "") -> str:
    inner = indent + "  "
    if isinstance(value, dict) and value:
        lines = (
            f"{inner}{_laid_out(key)}: {_laid_out(each, inner)}" for key, each in value.items()
        )
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return "[\n" + ",\n".join(inner + _laid_out(each, inner) for each in value) + f"\n{indent}]"
    return _ENCODER.encode(value)


_ENCODER = json.JSONEncoder(ensure_ascii=False)
