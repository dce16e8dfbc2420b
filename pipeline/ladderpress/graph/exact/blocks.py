"""Biconnected blocks: the parts of a graph that no single word cuts in two.

A ladder repeats no word, so it never returns to a block that it has left. It can use only the
chain of blocks between its ends, and their sizes bound its length.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ladderpress.base.compiled import helper
from ladderpress.graph.arrays import Indices

Numbers = NDArray[np.int64]


class Graph(NamedTuple):
    """An `Adjacency` as kernels take it."""

    offsets: Indices
    targets: Indices


class Blocks(NamedTuple):
    """A depth-first tree, by word. A block is named after its first word.

    The word that joins a block to the one nearer the root, `parent[block]`, belongs to that
    nearer block. So `size[block]` is also the most steps that a ladder can take inside it.
    """

    order: Numbers  # the words as they were found
    number: Numbers  # each word's place in `order`
    parent: Numbers
    block: Numbers
    size: Numbers
    room: Numbers  # no ladder from the word to the root has more steps
    low: Numbers
    cursor: Numbers


def new_blocks(words: int) -> Blocks:
    return Blocks(*np.zeros((len(Blocks._fields), words), np.int64))


@helper
def is_found(blocks: Blocks, word: int, found: int) -> bool:
    """Whether the word is among the first `found`. It holds without clearing any array."""
    number = blocks.number[word]
    return bool((number < found) & (blocks.order[number] == word))


@helper
def find_blocks(
    graph: Graph, blocks: Blocks, root: int, place: Numbers, usable: int, found: int
) -> int:
    """Adds what `root` reaches through words with `place[word] < usable`. Returns the new total.

    This is Hopcroft and Tarjan's method, without recursion.
    """
    order, number, parent, _, _, _, low, cursor = blocks
    first = found
    word = parent[root] = root
    fresh = True
    while True:
        if fresh:
            order[found], number[word], low[word] = word, found, found
            cursor[word] = graph.offsets[word]
            found += 1
            fresh = False
        for edge in range(cursor[word], graph.offsets[word + 1]):
            other = graph.targets[edge]
            if place[other] >= usable:
                continue
            if number[other] < found and order[number[other]] == other:
                low[word] = min(low[word], number[other])
            else:
                cursor[word], parent[other] = edge + 1, word
                word, fresh = other, True
                break
        if not fresh:
            if word == root:
                break
            low[parent[word]] = min(low[parent[word]], low[word])
            word = parent[word]
    _name_blocks(blocks, first, found)
    return found


@helper
def _name_blocks(blocks: Blocks, first: int, found: int) -> None:
    order, number, parent, block, size, room, low, _ = blocks
    root = order[first]
    block[root], size[root], room[root] = root, 0, 0
    for index in range(first + 1, found):
        word = order[index]
        size[word] = 0
        block[word] = word if low[word] >= number[parent[word]] else block[parent[word]]
        size[block[word]] += 1
    for index in range(first + 1, found):
        word = order[index]
        room[word] = size[block[word]] + room[parent[block[word]]]


@helper
def room_between(blocks: Blocks, first: int, second: int) -> int:
    """No ladder between two connected words has more steps."""
    _, number, parent, block, size, _, _, _ = blocks
    room = 0
    while first != second:
        if number[block[first]] < number[block[second]]:
            first, second = second, first
        room += size[block[first]]
        first = second if block[first] == block[second] else parent[block[first]]
    return room
