"""The pairs that a book may use, as a query on the Parquet tables.

A pair is fair in a vocabulary when a ladder wholly of its words is as short as the shortest in
the dictionary, so that a solver can find the key and cannot beat it. The fair pairs are a second,
much smaller table: the pairs table joined with the distances inside the vocabulary.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import polars as pl

from ladderpress.graph.arrays import adjacency_of
from ladderpress.progress import Reporter
from ladderpress.tables.build import build_tables
from ladderpress.tables.cache import ensure_table, table_path
from ladderpress.tables.parquet import Schema, scan_table, write_table
from ladderpress.words.dictionary import Dictionary, hash_of
from ladderpress.words.vocabulary import COMMON, Vocabulary, rarity_in, vocabulary_words

_KEY: Schema = {"start": pl.UInt32(), "end": pl.UInt32(), "steps": pl.UInt16()}
_FAIR: Schema = {**_KEY, "ties": pl.UInt64(), "common": pl.Boolean()}


def fair_pairs(
    dictionary: Dictionary, vocabulary: Vocabulary, length: int, reporter: Reporter
) -> pl.LazyFrame:
    """Columns `start` and `end` (places in `dictionary.words(length)`), `steps`, `ties`, `common`.

    `common` says that the pair is fair in the vocabulary's common words alone. For `full` only
    the ends are filtered, and the caller must still look for a ladder that is fit to print.
    """
    [tables] = build_tables(dictionary, [length], reporter)
    words = dictionary.words(length)
    printable = vocabulary_words(dictionary, vocabulary, length)
    pairs = (
        scan_table(tables.pairs)
        .filter(pl.col("start").is_in(printable), pl.col("end").is_in(printable))
        .with_columns(pl.col("start", "end").cast(pl.Enum(words)).to_physical().cast(pl.UInt32))
    )
    if vocabulary == "full":
        return pairs.with_columns(common=False)

    common = [word for word in printable if rarity_in(vocabulary, word) <= COMMON]
    name = f"fair-{vocabulary}-{length}-{hash_of([*printable, '', *common])[:12]}"

    def write(scratch: Path) -> None:
        with reporter.task(f"Finding the {length}-letter pairs in {vocabulary} words"):
            place = dictionary.places(length)
            in_common = _distances(common, place).with_columns(common=True)
            fair = (
                pairs.join(_distances(printable, place), on=list(_KEY), how="semi")
                .join(in_common, on=list(_KEY), how="left")
                .with_columns(pl.col("common").fill_null(False))
            )
            write_table(scratch, fair, _FAIR, words)

    path = table_path(dictionary, length, name)
    ensure_table(path, dictionary, write)
    return scan_table(path)


def _distances(subset: Sequence[str], place: Mapping[str, int]) -> pl.LazyFrame:
    from ladderpress.graph.all_pairs import all_pairs  # numba is slow to load

    places = np.array([place[word] for word in subset], np.uint32)
    frames = [
        pl.DataFrame({"start": places[batch.start], "end": places[batch.end], "steps": batch.steps})
        for batch in all_pairs(adjacency_of(subset))
    ]
    return pl.concat([pl.DataFrame(schema=_KEY), *frames]).lazy()
