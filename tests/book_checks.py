"""An independent proof of `puzzles.json`, and a short way to pick a book in a test."""

import json
import re
from functools import cache, lru_cache
from itertools import combinations, pairwise
from pathlib import Path

import networkx as nx

from ladderpress import Overrides, list_words, pick_puzzles
from ladderpress.base.locations import shipped
from oracle import is_ladder, word_graph


@cache
def unfit():
    files = (shipped("wordlists", name) for name in ("blocked.txt", "unprintable.txt"))
    return set(re.sub("#.*", "", "\n".join(f.read_text(encoding="utf-8") for f in files)).split())


@cache
def graph_of(dictionary, length, moves="change"):
    """With add-drop, a ladder of these books could not be beaten through words past 8 letters."""
    lengths = range(2, 9) if "add-drop" in moves else [length]
    words = [word for n in lengths for word in list_words(dictionary=dictionary, length=n)]
    return word_graph(words, moves)


@cache
def vocabulary_of(dictionary, vocabulary):
    return set(list_words(dictionary=dictionary, vocabulary=vocabulary))


@lru_cache(maxsize=4096)  # many seeds pick the same captioned pairs
def shortest_ladders(graph, start, end):
    """Built outwards from the half-way words, as searching the whole graph each time is slow."""
    steps = nx.shortest_path_length(graph, start, end)
    first = nx.predecessor(graph, start, cutoff=steps - steps // 2)
    second = nx.predecessor(graph, end, cutoff=steps // 2) if steps > 1 else {end: []}

    def back(before, word):
        return [[*path, word] for near in before[word] for path in back(before, near)] or [[word]]

    return [
        outward + inward[-2::-1]
        for middle in first.keys() & second.keys()
        for outward in back(first, middle)
        for inward in back(second, middle)
    ]


def changed_places(ladder):
    return [next(at for at in range(len(a)) if a[at] != b[at]) for a, b in pairwise(ladder)]


def assert_true_puzzle(puzzle, graph):
    ladder, pattern, kind = puzzle["ladder"], puzzle["pattern"], puzzle["kind"]
    moves = ",".join(puzzle.get("moves", ["change"]))
    assert is_ladder(ladder, graph, moves)
    assert (ladder[0], ladder[-1]) == (pattern[0], pattern[-1]) == (puzzle["start"], puzzle["end"])
    assert len(ladder) == len(pattern) == puzzle["steps"] + 1
    shortest = shortest_ladders(graph, ladder[0], ladder[-1])
    assert (puzzle["shortest"], puzzle["ties"]) == (len(shortest[0]) - 1, len(shortest))
    joined = sum(graph.has_edge(*pair) for pair in combinations(ladder, 2))
    assert joined == puzzle["steps"], "a rung can be skipped"
    assert (puzzle["steps"] > puzzle["shortest"]) == (kind == "detour")
    for other in puzzle.get("alternatives", []):
        assert other in shortest
        assert other != ladder
        assert list(map(len, other)) == list(map(len, ladder))
        assert (
            kind == "classic"
            or moves != "change"
            or changed_places(other) == changed_places(ladder)
        )
    assert len(puzzle.get("clues", [])) == (len(ladder) - 2 if kind == "clued" else 0)
    assert all(puzzle.get("clues", []))
    text = " ".join(pattern)
    given = [at for at in range(len(ladder[0]), len(text) - len(ladder[-1])) if text[at].isalpha()]
    assert bool(given) == (kind == "givens") or (kind == "clued" and len(shortest) > 1)

    def fitting(text):
        shown = [(at, letter) for at, letter in enumerate(text) if letter != "_"]
        spelt = ((each, " ".join(each)) for each in shortest)
        return [
            each
            for each, letters in spelt
            if len(letters) == len(text)
            and letters.count(" ") == text.count(" ")
            and all(letters[at] == letter for at, letter in shown)
        ]

    if kind == "classic":
        assert puzzle.get("fitting", puzzle["ties"]) == len(fitting(text))
    if given:
        assert fitting(text) == [ladder]
        assert all(len(fitting(f"{text[:at]}_{text[at + 1 :]}")) > 1 for at in given)


def assert_true_book(record, dictionary=None, exempt=()):
    dictionary = dictionary or record["dictionary"]["name"]
    allowed = vocabulary_of(dictionary, record["settings"]["vocabulary"])
    puzzles = record["puzzles"]
    assert [puzzle["number"] for puzzle in puzzles] == list(range(1, len(puzzles) + 1))
    for puzzle in puzzles:
        moves = ",".join(puzzle.get("moves", ["change"]))
        length = 0 if "add-drop" in moves else len(puzzle["start"])
        assert_true_puzzle(puzzle, graph_of(dictionary, length, moves))
        words = set(puzzle["ladder"]).union(*puzzle.get("alternatives", []))
        assert words.difference(exempt) <= allowed
        in_clues = re.findall("[a-z]+", " ".join(puzzle.get("clues", [])).lower())
        assert not words.union(in_clues) & unfit()
    if example := record.get("example"):
        shared = set.intersection(*({*puzzle.get("moves", ["change"])} for puzzle in puzzles))
        moves = ",".join(move for move in ("change", "add-drop", "rearrange") if move in shared)
        graph = graph_of(
            dictionary, 0 if "add-drop" in moves else len(example[0]), moves or "change"
        )
        assert example in shortest_ladders(graph, example[0], example[-1])
        assert frozenset((example[0], example[-1])) not in pairs_of(record)


def pairs_of(record):
    return [frozenset((puzzle["start"], puzzle["end"])) for puzzle in record["puzzles"]]


def read(folder):
    return json.loads((folder / "puzzles.json").read_text(encoding="utf-8"))


def edit(folder, number, /, **values):
    record = read(folder)
    record["puzzles"][number - 1].update(values)
    (folder / "puzzles.json").write_text(json.dumps(record), encoding="utf-8")


def contents(folder):
    files = filter(Path.is_file, folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def cat_to_dog(*middle, **values):
    ladder = ["cat", *middle, "dog"]
    pattern = ["cat", *["___"] * len(middle), "dog"]
    steps = len(ladder) - 1
    usual = {"start": "cat", "end": "dog", "steps": steps, "shortest": steps, "ties": 2}
    return usual | {"ladder": ladder, "pattern": pattern, "alternatives": []} | values


def own(**keys):
    """A section of the user's own words, pairs or ladders."""
    return section(None, None, None, **keys)


def picked(folder, config, out="out", **overrides):
    """The record and the notes. `config` is TOML text or a shipped name."""
    if "=" in config:
        (folder / "book.toml").write_text(config, encoding="utf-8")
        config = folder / "book.toml"
    book = pick_puzzles(config, out=folder / out, overrides=Overrides(**overrides))
    return read(book.folder), "\n".join(book.notes)


def section(count=5, length=4, steps=4, **more):
    keys = {"count": count, "length": length, "steps": steps, **more}
    lines = (f"{key} = {json.dumps(value)}" for key, value in keys.items() if value is not None)
    return "\n".join(["", "[[section]]", *lines, ""])
