"""The peer of `ladder build`: scipy's distances alone, written by polars.

python scipy_build.py WORD_FILE FOLDER
"""

import sys
from collections import defaultdict
from itertools import combinations
from pathlib import Path

import numpy as np
import polars as pl
from scipy.sparse import csr_array
from scipy.sparse.csgraph import shortest_path


def edges_of(words):
    buckets = defaultdict(list)
    for index, word in enumerate(words):
        for place in range(len(word)):
            buckets[word[:place], word[place + 1 :]].append(index)
    return [edge for bucket in buckets.values() for edge in combinations(bucket, 2)]


def distances(size, edges):
    matrix = csr_array((np.ones(len(edges)), np.array(edges, np.int32).T), shape=(size, size))
    return shortest_path(matrix, directed=False, unweighted=True)


def main():
    every = Path(sys.argv[1]).read_text(encoding="utf-8").split()
    for length in sorted(set(map(len, every))):
        words = [word for word in every if len(word) == length]
        steps = distances(len(words), edges_of(words))
        start, end = np.nonzero(np.triu(np.isfinite(steps), 1))
        names = pl.Series(words)
        columns = {"start": names.gather(start), "end": names.gather(end)}
        frame = pl.DataFrame({**columns, "steps": steps[start, end].astype(np.uint8)})
        frame.write_parquet(Path(sys.argv[2], f"pairs-{length}.parquet"))


if __name__ == "__main__":
    main()
