"""`pairs-L.parquet` and `words-L.parquet`: made once for each length, then kept in the cache."""

import shutil
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import polars as pl

from ladderpress.errors import LadderError, byte_size
from ladderpress.files import make_folder, replacing
from ladderpress.graph.arrays import MOST_PAIRS, Adjacency, adjacency_of
from ladderpress.locations import cache_folder
from ladderpress.progress import Advance, Reporter
from ladderpress.tables import parquet
from ladderpress.tables.cache import ensure_table, is_sound, table_path
from ladderpress.words.dictionary import Dictionary

_MOST_BYTES_PER_PAIR = 1.5


@dataclass(frozen=True)
class Tables:
    """The two Parquet files of one word length. `reused` means that both were in the cache."""

    length: int
    pairs: Path
    words: Path
    reused: bool


def build_tables(
    dictionary: Dictionary, lengths: Iterable[int], reporter: Reporter, out: Path | None = None
) -> list[Tables]:
    """A build that is too large is refused before any of it starts."""
    wanted = [_in_cache(dictionary, length) for length in lengths]
    graphs = {
        tables.length: adjacency_of(dictionary.words(tables.length))
        for tables in wanted
        if not tables.reused
    }
    _refuse_too_many(dictionary, graphs)
    new_bytes = sum(graph.connected_pairs for graph in graphs.values()) * _MOST_BYTES_PER_PAIR
    needs = {cache_folder(): new_bytes} if graphs else {}
    if out:
        needs[out] = new_bytes + sum(t.pairs.stat().st_size for t in wanted if t.reused)
    _refuse_too_large(needs)

    for tables in wanted:
        if not tables.reused:
            _build(dictionary, tables, graphs[tables.length], reporter)
    return [_copied(tables, out) for tables in wanted] if out else wanted


def _in_cache(dictionary: Dictionary, length: int) -> Tables:
    pairs, words = (
        table_path(dictionary, length, f"{name}-{length}") for name in ("pairs", "words")
    )
    return Tables(length, pairs, words, reused=is_sound(pairs) and is_sound(words))


def _refuse_too_many(dictionary: Dictionary, graphs: dict[int, Adjacency]) -> None:
    for length, graph in graphs.items():
        if graph.connected_pairs > MOST_PAIRS:
            raise LadderError(
                f"The {length}-letter words of {dictionary.name} make {graph.connected_pairs:,} "
                f"pairs, an estimated {byte_size(graph.connected_pairs * _MOST_BYTES_PER_PAIR)}. "
                f"The limit is {MOST_PAIRS:,} pairs for one length. "
                "Leave that length out, or use a smaller list."
            )


def _refuse_too_large(needs: dict[Path, float]) -> None:
    on_disk: dict[int, float] = {}
    for folder, size in needs.items():
        make_folder(folder)
        disk = folder.stat().st_dev
        on_disk[disk] = on_disk.get(disk, 0) + size
        free = shutil.disk_usage(folder).free
        if on_disk[disk] > free:
            raise LadderError(
                f"The tables need an estimated {byte_size(on_disk[disk])}, and the disk of "
                f"{folder} has {byte_size(free)} free. Free some space, build fewer lengths, "
                "or set LADDER_HOME to a folder on another disk."
            )


def _build(dictionary: Dictionary, tables: Tables, graph: Adjacency, reporter: Reporter) -> None:
    words = dictionary.words(tables.length)
    columns = {"word": words, "degree": graph.degrees, "component": graph.components}
    frame = pl.LazyFrame(columns, schema=parquet.WORDS)
    write_words = partial(parquet.write_table, table=frame, schema=parquet.WORDS, words=words)
    ensure_table(tables.words, dictionary, write_words)
    label = f"Measuring every pair of {tables.length}-letter words"
    with reporter.task(label, graph.connected_pairs) as advance:
        batches = _pair_frames(words, graph, advance)
        write = partial(parquet.write_batches, batches=batches, schema=parquet.PAIRS, words=words)
        ensure_table(tables.pairs, dictionary, write)


def _pair_frames(
    words: Sequence[str], graph: Adjacency, advance: Advance
) -> Iterator[pl.DataFrame]:
    from ladderpress.graph.all_pairs import all_pairs  # numba is slow to load

    names = pl.Series(words, dtype=pl.Enum(words))
    for start, end, steps, ties in all_pairs(graph):
        yield pl.DataFrame(
            {
                "start": names.gather(start),
                "end": names.gather(end),
                "steps": steps,
                "ties": pl.Series(ties).cast(parquet.PAIRS["ties"]),
            }
        )
        advance(len(start))


def _copied(tables: Tables, out: Path) -> Tables:
    for source in (tables.words, tables.pairs):
        with replacing(out / source.name) as scratch:
            shutil.copyfile(source, scratch)
    return Tables(tables.length, out / tables.pairs.name, out / tables.words.name, tables.reused)
