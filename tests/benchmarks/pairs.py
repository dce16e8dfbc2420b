"""All pairs: the search alone, and `ladder build`."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from unittest.mock import patch

import igraph
import networkx as nx
import numpy as np
import polars as pl
import rustworkx
from scipy_build import distances, edges_of
from timing import (
    ALL_MOVES,
    LADDER,
    cost,
    forget,
    importing,
    row,
    run,
    seconds,
    show,
    show_peak,
    side_by_side,
)

from ladderpress import build_tables, list_words
from ladderpress.base.compiled import thread_count
from ladderpress.base.locations import cache_folder
from ladderpress.graph.all_pairs.batches import all_pairs
from ladderpress.graph.arrays import adjacency_of
from ladderpress.graph.rules import Rules
from oracle import word_graph


def search(adjacency):
    """The type and the size of each column of each batch."""
    return [[(column.dtype, len(column)) for column in batch[:4]] for batch in all_pairs(adjacency)]


def fill(batches):
    """Writes as many numbers as the search does, on as many threads, into memory already mapped."""

    def write(share):
        space = np.empty(
            max(size * kind.itemsize for batch in batches for kind, size in batch), "B"
        )
        for kind, size in (column for batch in share for column in batch):
            space[: size * kind.itemsize].view(kind).fill(7)

    threads = thread_count()
    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(write, [batches[first::threads] for first in range(threads)]))


def against_rustworkx(work, words, moves, target, rounds, longest=15):
    """rustworkx holds every pair in memory, so with mixed lengths it gets the largest group alone.

    If `longest` leaves words out of that, its time is scaled by the number of pairs.
    """
    whole = word_graph(words, moves)
    held, scaling = sorted(words), 1
    if moves == ALL_MOVES:
        part = whole.subgraph(word for word in words if len(word) <= longest)
        held, group = (sorted(max(nx.connected_components(g), key=len)) for g in (part, whole))
        scaling = (len(group) / len(held)) ** 2
    place, peer = {word: at for at, word in enumerate(held)}, rustworkx.PyGraph()
    peer.add_nodes_from(held)
    peer.add_edges_from_no_data(
        sorted((place[a], place[b]) for a, b in whole.edges(held) if b in place)
    )
    theirs = partial(rustworkx.distance_matrix, peer)
    ours = partial(search, adjacency_of(sorted(words), Rules.of(moves)))
    mine, floor, other = side_by_side([ours, partial(fill, ours()), theirs], rounds)
    show(work, mine, "rustworkx" + ", scaled" * (scaling > 1), other * scaling, faster=target)
    show("", mine, "only writing its output", floor)
    return mine


def kernels(folder):
    for length, target in ((4, 6.1), (5, 9)):
        words = list_words(length=length)
        work = f"All pairs, `standard`, {length} letters"
        mine, edges = against_rustworkx(work, words, "change", target, 21), edges_of(words)
        show("", mine, "scipy", seconds(partial(distances, len(words), edges)), faster=0)
        show("", mine, "igraph", seconds(igraph.Graph(len(words), edges).distances), faster=0)
    large = list_words(dictionary="large", length=5)
    against_rustworkx("All pairs, `large`, 5 letters", large, "change", 14, 1)
    unscaled(folder, longest=6)


def unscaled(folder, longest=15):
    against_rustworkx("All pairs, `standard`, all moves", list_words(), ALL_MOVES, 6, 1, longest)


def build(folder):
    words = [word for length in (3, 4, 5) for word in list_words(length=length)]
    (folder / "words.txt").write_text("\n".join(words), encoding="utf-8")
    ours = partial(run, *LADDER, "build", "--lengths", "3-5")
    script = Path(__file__).with_name("scipy_build.py")
    peer = partial(run, sys.executable, script, folder / "words.txt", folder)
    # numba imports scipy wherever it is installed, which here is only for the peer's sake.
    (hiding := folder / "no-scipy").mkdir()
    (hiding / "scipy.py").write_text("raise ImportError", encoding="utf-8")
    alone = patch.dict(os.environ, PYTHONPATH=str(hiding))(lambda: ours())
    [first] = side_by_side([ours], 3, before=forget)
    jobs = [ours, alone, peer, partial(importing, "numpy, polars, typer")]
    mine, usual, theirs, imports = side_by_side(jobs, 5, before=partial(forget, "tables"))
    [in_process] = side_by_side([build_tables], before=partial(forget, "tables"))
    show("`ladder build --lengths 3-5`", mine, "scipy and polars", theirs, faster=4)
    show("The same, with no scipy, as users install it", usual, "the same peer", theirs, faster=4)
    show("", mine, "importing numpy, polars and typer", imports)
    show("", mine, "the same work with those imported", in_process)
    show("The same, on first use", first, "scipy and polars", theirs, faster=0)


def scale(folder):
    for work, options in (
        ("`large`, 3 to 12 letters", ["--dictionary", "large", "--lengths", "3-12"]),
        ("`standard`, all moves and lengths", ["--moves", ALL_MOVES, "--lengths", "2-15"]),
    ):
        forget("tables")
        taken, peak = cost(*LADDER, "build", *options)
        tables = list(cache_folder().rglob("pairs-*.parquet"))
        pairs = sum(pl.scan_parquet(path).select(pl.len()).collect().item() for path in tables)
        size = sum(path.stat().st_size for path in cache_folder().rglob("*.parquet")) / pairs
        target = "--moves" not in options and "at most 2 bytes"
        result = f"{pairs:,} pairs, {size:.2f} bytes each"
        row(f"`ladder build`, {work}", f"{taken:.3g} s", "", "", result, target, size <= 2)
        show_peak("", peak, under=1000)
    forget("tables")
