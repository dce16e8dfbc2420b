import json
from collections import Counter
from itertools import combinations

import networkx as nx
import pytest

from hard_lists import chain
from ladderpress import list_words
from ladderpress.graph.rules import Rules
from ladderpress.tables.scope import Scope
from ladderpress.words.catalogue import open_dictionary
from ladderpress.words.spelling import LENGTHS
from oracle import all_shortest, word_graph
from pdf_marks import pages_of
from pdf_reader import text_on


def stats(ladder, *arguments):
    return json.loads(ladder("stats", *arguments, "--json").stdout)


def test_every_figure_given_for_knuths_list(ladder, shared_data):
    found = stats(ladder, "--length", 5, "--dictionary", shared_data / "knuth" / "sgb-words.txt")
    expected = {
        "words": 5757,
        "edges": 14135,
        "components": 853,
        "isolated": 671,
        "largest_component": 4493,
        "diameter": 29,
        "connected_pairs": 10_092_757,
        "mean_degree": pytest.approx(2 * 14135 / 5757),
    }
    assert {key: found[key] for key in expected} == expected


def test_the_standard_counts_are_near_the_published_ones(ladder):
    by_length = {each["length"]: each for each in stats(ladder, "--length", "3-7")}
    published = [(3, "words", 654), (5, "words", 5010), (5, "components", 825)]
    published += [(5, "isolated", 654), (6, "words", 8100), (6, "connected_share", 0.18)]
    for length, key, value in published:
        assert by_length[length][key] == pytest.approx(value, rel=0.02)
    # This one was published to the nearest per cent.
    assert round(100 * by_length[7]["connected_share"]) == 5


def test_the_table_and_the_word_figures_agree_with_networkx(ladder):
    graph, found = word_graph(list_words(length=2)), stats(ladder, "--length", 2)
    ladders = filter(None, (all_shortest(graph, *pair) for pair in combinations(graph, 2)))
    expected = Counter((len(each[0]) - 1, len(each)) for each in ladders)
    for steps, row in found["steps_by_ties"].items():
        assert row["1"] == expected[int(steps), 1]
        assert row["4-5"] == expected[int(steps), 4] + expected[int(steps), 5]
    assert sum(sum(row.values()) for row in found["steps_by_ties"].values()) == expected.total()
    assert found["words_by_degree"] == nx.degree_histogram(graph)
    assert max(found["bridge_words"].values()) == max(degree for _, degree in graph.degree)


@pytest.mark.parametrize(
    ("moves", "counts"),
    [
        ("change", (58_806, 3_832, 19_688_624)),
        ("change,add-drop", (98_795, 22_084, 243_883_072)),
        ("change,add-drop,rearrange", (105_707, 24_789, 307_276_049)),
    ],
)
def test_the_size_of_the_whole_standard_graph(moves, counts):
    scope = Scope(open_dictionary("standard"), tuple(LENGTHS), Rules.of(moves))
    peer = word_graph(list_words(), moves)
    sizes = [len(group) for group in nx.connected_components(peer)]
    assert (peer.number_of_edges(), max(sizes), sum(n * (n - 1) // 2 for n in sizes)) == counts
    assert (len(scope.graph.targets) // 2, scope.component_sizes.max(), scope.pairs) == counts


@pytest.mark.parametrize("moves", ["change", "change,add-drop"])
def test_fair_pairs_are_those_as_short_in_the_vocabulary_as_in_the_dictionary(
    ladder, tmp_path, moves
):
    words = [word for word in list_words() if len(word) < 5 and set(word) <= set("aeostnrd")]
    (tmp_path / "few.txt").write_text("\n".join(words), encoding="utf-8")
    graph = word_graph(words, moves)
    overall = dict(nx.all_pairs_shortest_path_length(graph))
    within = nx.all_pairs_shortest_path_length(graph.subgraph(list_words(vocabulary="kids")))
    fair = [(a, b) for a, row in within for b in row if a < b and row[b] == overall[a][b]]
    expected = Counter(overall[a][b] for a, b in fair if len(a) == len(b) == 4)
    options = "--length", 4, "--vocabulary", "kids", "--dictionary", "few.txt", "--moves", moves
    found = stats(ladder, *options)
    assert {int(n): sum(row.values()) for n, row in found["steps_by_ties"].items()} == expected
    assert found["edges"] == sum(len(a) == len(b) == 4 for a, b in graph.edges)
    assert found["moves"] == moves.split(",")


def test_the_charts_show_the_figures_inside_the_page(ladder, tmp_path):
    (tmp_path / "odd.txt").write_text(
        "\n".join([*chain(300), "emu", "山水", "山火"]), encoding="utf-8"
    )
    output = ladder("stats", "--dictionary", "odd.txt", "--pdf", "odd.pdf").stdout
    assert "300 steps" in output
    pages = pages_of(tmp_path / "odd.pdf")
    texts = list(map(text_on, pages))
    assert all(0 < c["x0"] < 590 and 0 < c["bottom"] < 770 for page in pages for c in page.chars)
    assert "No two words are connected" in texts[1]
    assert "Diameter 300 steps" in texts[2]
    assert f"30+ {sum(range(272)):,}" in texts[2]
