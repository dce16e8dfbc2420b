"""The speed, the memory, the rate of `unknown` and the style of ladders of `ladder exists`."""

import random
import sys
import tempfile
import time
from itertools import combinations
from pathlib import Path

import networkx as nx
import polars as pl
from timing import LADDER, peak_memory, run, seconds

sys.path.insert(0, str(Path(__file__).parents[1]))

from ladderpress import answer_frame
from ladderpress.words.catalogue import open_dictionary
from ladderpress.words.filters import unfit_words
from ladderpress.words.vocabulary import SELDOM_SEEN, rarity
from oracle import is_ladder, word_graph

MILLION = 1_000_000
PEER_QUESTIONS = 100_000
MOST_STEPS = 60
LARGEST_SIDE_BLOCK = 200
COLUMNS = ["start", "end", "steps"]


def uniform_questions(rows, lengths=(3, 4, 5), steps=(3, 12), dictionary="standard", seed=1):
    chance = random.Random(seed)
    lists = [open_dictionary(dictionary).words(length) for length in lengths]
    return [
        (chance.choice(words), chance.choice(words), chance.randint(*steps))
        for words in chance.choices(lists, k=rows)
    ]


def frame_of(questions):
    return pl.DataFrame(questions, schema=COLUMNS, orient="row")


def measure():
    """The peer's loop is timed on the first tenth of the questions, and scaled."""
    questions = uniform_questions(MILLION)
    run(*LADDER, "exists", "cat", "dog", 5)  # compiles, if need be
    with tempfile.TemporaryDirectory() as folder:
        asked, answered = Path(folder, "questions.csv"), Path(folder, "answers.csv")
        frame_of(questions).write_csv(asked)
        ours = seconds(lambda: run(*LADDER, "exists", asked, "--out", answered))
        answers = pl.read_csv(answered, n_rows=PEER_QUESTIONS)
    graph = word_graph(
        word for size in (3, 4, 5) for word in open_dictionary("standard").words(size)
    )
    shortest = []
    began = time.perf_counter()
    for start, end, _ in questions[:PEER_QUESTIONS]:
        try:
            shortest.append(len(nx.bidirectional_shortest_path(graph, start, end)) - 1)
        except nx.NetworkXNoPath:
            shortest.append(None)
    peer = (time.perf_counter() - began) * MILLION / PEER_QUESTIONS
    assert answers["shortest"].to_list() == shortest
    check_ladders(answers, graph)
    work = "a million `exists` questions, whole process"
    return [(work, ours, "networkx `bidirectional_shortest_path`", peer)]


def check_ladders(answers, graph):
    proved = answers.filter(answer="yes").select(*COLUMNS, "ladder")
    for start, end, steps, text in proved.iter_rows():
        ladder = text.split()
        assert (ladder[0], ladder[-1], len(ladder) - 1) == (start, end, steps)
        assert is_ladder(ladder, graph)


def side_questions(graph):
    """Every pair and every N in what is left when the giant blocks are taken away."""
    sides = graph.copy()
    for edges in nx.biconnected_component_edges(graph):
        if len({word for edge in edges for word in edge}) > LARGEST_SIDE_BLOCK:
            sides.remove_edges_from(edges)
    for region in nx.connected_components(sides):
        for start, end in combinations(sorted(region), 2):
            yield from ((start, end, n) for n in range(2, min(len(region), MOST_STEPS + 1)))


def fringe_questions(graph, rows, chance):
    """Near pairs among poorly connected words, where long ladders must go a long way round."""
    fringe = sorted(word for word, degree in graph.degree if 0 < degree <= 3)
    for start in chance.choices(fringe, k=rows):
        end = start
        for _ in range(chance.randint(1, 6)):
            end = chance.choice(sorted(graph[end]))
        yield *chance.sample([start, end], 2), chance.randint(2, MOST_STEPS)


def connected_questions(graph, rows, chance):
    groups = sorted(sorted(group) for group in nx.connected_components(graph) if len(group) > 1)
    for group in chance.choices(groups, [len(group) ** 2 for group in groups], k=rows):
        yield *chance.sample(group, 2), chance.randint(2, MOST_STEPS)


def show_unknown(dictionaries=("standard", "british", "large"), lengths=range(3, 11), rows=30_000):
    """Side questions are exhausted up to five letters, and sampled beyond."""
    for name in dictionaries:
        for length in lengths:
            graph, chance = word_graph(open_dictionary(name).words(length)), random.Random(1)
            side = list(side_questions(graph))
            kinds = {
                "side": side if length <= 5 else chance.sample(side, min(len(side), rows // 3)),
                "fringe": list(fringe_questions(graph, rows, chance)),
                "connected": list(connected_questions(graph, rows, chance)),
            }
            for kind, questions in kinds.items():
                answers = answer_frame(frame_of(questions), dictionary=name)
                check_ladders(answers.head(2000), graph)
                unknown = answers.filter(answer="unknown").select(COLUMNS).rows()
                counts = f"{len(unknown)} unknown of {len(questions):,}"
                print(f"{name}, {length} letters, {kind}: {counts}", *unknown[:3], flush=True)


def show_style():
    """The words between the ends, in ladders longer than the shortest."""
    for steps in ((3, 12), (13, 60)):
        answers = answer_frame(frame_of(uniform_questions(30_000, steps=steps)))
        longer = answers.filter(pl.col("steps") > pl.col("shortest"), answer="yes")
        ladders = [text.split() for text in longer["ladder"]]
        tests = {
            "fit to print": lambda ladder: unfit_words().isdisjoint(ladder[1:-1]),
            "everyday": lambda ladder: max(map(rarity, ladder[1:-1])) <= SELDOM_SEEN,
            "no skippable rung": has_no_shortcut,
        }
        shares = (
            f"{name} {sum(map(test, ladders)) / len(ladders):.1%}" for name, test in tests.items()
        )
        print(f"{len(ladders):,} ladders of {steps[0]} to {steps[1]} steps:", ", ".join(shares))


def has_no_shortcut(ladder):
    graph = word_graph(ladder)
    return graph.number_of_edges() - graph.has_edge(ladder[0], ladder[-1]) == len(ladder) - 1


def show_memory():
    rows = frame_of(uniform_questions(MILLION)).write_csv(include_header=False)
    with tempfile.TemporaryDirectory() as folder:
        asked = Path(folder, "questions.csv")
        for millions, extension in ((1, "csv"), (10, "csv"), (1, "parquet"), (10, "parquet")):
            asked.write_text("start,end,steps\n" + rows * millions, encoding="utf-8")
            peak = peak_memory(*LADDER, "exists", asked, "--out", Path(folder, f"out.{extension}"))
            print(f"{millions} million rows to {extension}: {peak}", flush=True)
