"""Every benchmark, each beside its peer in the same run.

python run.py benchmark [NAME...]
"""

import os
import platform
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

import exists
import igraph
import polars as pl
import rustworkx
from familiarity import show_familiarity
from scipy_build import distances, edges_of
from timing import LADDER, peak_memory, run, seconds, side_by_side

from ladderpress import list_words
from ladderpress.compiled import thread_count
from ladderpress.graph.all_pairs import all_pairs
from ladderpress.graph.arrays import adjacency_of
from ladderpress.locations import cache_folder


def show(work, ours, peer, theirs, *, times_as_fast=None, times_as_long=None):
    if times_as_long:
        result, target = f"{ours / theirs:.1f}x as long", f"at most {times_as_long}x"
        met = ours / theirs <= times_as_long
    else:
        result, target = f"{theirs / ours:.1f}x as fast", times_as_fast and f"{times_as_fast}x"
        met = theirs / ours >= (times_as_fast or 0)
    verdict = f"{target}: {'met' if met else 'MISSED'}" if target else ""
    print(f"| {work} | {ours:.3g} s | {peer} | {theirs:.3g} s | {result} | {verdict} |", flush=True)


def forget_tables():
    shutil.rmtree(cache_folder() / "tables", ignore_errors=True)


def kernels(folder):
    def ours(adjacency):
        return sum(len(batch.steps) for batch in all_pairs(adjacency))

    ours(adjacency_of(["aa", "ab"]))
    for dictionary, length, target in (("standard", 4, 2), ("standard", 5, 2), ("large", 5, 4)):
        words = list_words(dictionary=dictionary, length=length)
        edges, graph = edges_of(words), rustworkx.PyGraph()
        graph.add_nodes_from(words)
        graph.add_edges_from_no_data(edges)
        jobs = [partial(ours, adjacency_of(words)), partial(rustworkx.distance_matrix, graph)]
        mine, theirs = side_by_side(jobs, rounds=9 if dictionary == "standard" else 3)
        work = f"all pairs, `{dictionary}`, {length} letters"
        show(work, mine, "rustworkx", theirs, times_as_fast=target)
        if dictionary == "standard":
            show(work, mine, "scipy", seconds(partial(distances, len(words), edges)))
            show(work, mine, "igraph", seconds(igraph.Graph(len(words), edges).distances))


def build(folder):
    words = [word for length in (3, 4, 5) for word in list_words(length=length)]
    (folder / "words.txt").write_text("\n".join(words), encoding="utf-8")
    ours = partial(run, *LADDER, "build", "--lengths", "3-5")
    script = Path(__file__).with_name("scipy_build.py")
    peer = partial(run, sys.executable, script, folder / "words.txt", folder)
    shutil.rmtree(cache_folder(), ignore_errors=True)
    first = seconds(ours)
    mine, theirs = side_by_side([ours, peer], before=forget_tables)
    show("`ladder build --lengths 3-5`", mine, "scipy and polars", theirs, times_as_fast=2)
    show("the same on first use, with compiling", first, "scipy and polars", theirs)


def solve(folder):
    ours = partial(run, *LADDER, "solve", "black", "white")
    mine, theirs = side_by_side([ours, partial(run, sys.executable, "-c", "import typer")], 21)
    show("`ladder solve black white`", mine, "importing typer", theirs, times_as_long=3)


def books(folder):
    def book(*options):
        shutil.rmtree(folder / "book", ignore_errors=True)
        run(*LADDER, "book", *options, "--out", folder / "book")

    imports = partial(run, sys.executable, "-c", "import polars, typer, reportlab.pdfgen.canvas")
    book("paperback")
    mine, theirs = side_by_side([partial(book, "paperback"), imports])
    peer = "importing polars, typer and reportlab"
    show("`ladder book paperback`, tables cached", mine, peer, theirs, times_as_long=6)
    sized = [partial(book, "paperback", "--printer", "none", "--count", n) for n in (2000, 200)]
    large, small = side_by_side(sized, rounds=3)
    show("a book of 2,000 puzzles", large, "one of 200", small, times_as_long=10)


def questions(folder):
    for row in exists.measure():
        show(*row, times_as_fast=10)


def first_use(folder):
    for command in ("book", "book paperback", "exists cold warm 9"):
        shutil.rmtree(cache_folder(), ignore_errors=True)
        job = partial(
            run, *LADDER, *command.split(), *["--out", folder / command] * ("book" in command)
        )
        print(f"First `ladder {command}`, nothing cached or compiled: {seconds(job):.1f} s")


def scale(folder):
    shutil.rmtree(cache_folder(), ignore_errors=True)
    peaks = []
    command = [*LADDER, "build", "--dictionary", "large", "--lengths", "3-12"]
    taken = seconds(lambda: peaks.append(peak_memory(*command)))
    tables = list(cache_folder().rglob("pairs-*.parquet"))
    pairs = sum(pl.scan_parquet(path).select(pl.len()).collect().item() for path in tables)
    size = sum(path.stat().st_size for path in cache_folder().rglob("*.parquet"))
    print(
        f"`large`, 3 to 12 letters: {pairs:,} pairs in {taken:.1f} s; "
        f"peak memory {peaks[0]} (limit 1 GB); {size / pairs:.2f} bytes a pair (limit 2)"
    )


def main():
    usual = {
        job.__name__: job for job in (kernels, build, solve, books, questions, first_use, scale)
    }
    jobs = usual | {
        "familiarity": show_familiarity,
        "unknown": lambda folder: exists.show_unknown(),
        "style": lambda folder: exists.show_style(),
        "memory": lambda folder: exists.show_memory(),
    }
    if unknown := set(sys.argv[1:]) - set(jobs):
        sys.exit(f"No benchmark {', '.join(unknown)}. Choose from {', '.join(jobs)}.")
    print(f"{platform.platform()}, Python {platform.python_version()}, {thread_count()} cores\n")
    print("| Work | Ours | Peer | Peer's | Result | Target |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["LADDER_HOME"] = folder
        for name in sys.argv[1:] or usual:
            jobs[name](Path(folder))


if __name__ == "__main__":
    main()
