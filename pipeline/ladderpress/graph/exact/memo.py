"""What the search has proved about a position: a word, an end, and the words still usable.

Word graphs are full of cliques, so many orders of the same words lead to one position. A key
holds the whole position, one bit a word, so a match is certain. A position with too many words
is not remembered, and a new entry evicts an old one: both cost only time.
"""

import mmap
from typing import NamedTuple

import numpy as np

from ladderpress.base.compiled import helper, int64, uint64
from ladderpress.graph.exact.blocks import Numbers

_SET_CELLS = 4
_MOST_WORDS = 64 * _SET_CELLS
_ENDS, _ERA, KEY_CELLS = range(_SET_CELLS, _SET_CELLS + 3)
_LONGEST, _REFUTED = KEY_CELLS, KEY_CELLS + 1
_SLOT_BITS = 18
_MIXER = 0x2545F4914F6CDD1D


class Memo(NamedTuple):
    entries: Numbers
    keys: Numbers  # one row for each depth of the search
    bit: Numbers  # by word; given out as words are met
    owner: Numbers  # by bit
    state: Numbers  # the era, and how many bits are given out


def new_memo(words: int) -> Memo:
    # Mapped, so that only the few pages in use take memory, and only while they are.
    entries = np.frombuffer(mmap.mmap(-1, 8 * (KEY_CELLS + 2) << _SLOT_BITS), np.int64)
    others = (np.zeros(shape, np.int64) for shape in ((words, KEY_CELLS), words, _MOST_WORDS, 2))
    return Memo(entries.reshape(-1, KEY_CELLS + 2), *others)


@helper
def forget(memo: Memo) -> None:
    """Starts a new era, so that no answer depends on the questions before it."""
    memo.state[0] += 1
    memo.state[1] = 0


@helper
def set_key(memo: Memo, depth: int, word: int, end: int, usable: Numbers, count: int) -> None:
    keys = memo.keys
    for cell in range(KEY_CELLS):
        keys[depth, cell] = 0
    if count > _MOST_WORDS:
        return
    for index in range(count):
        other = usable[index]
        bit = memo.bit[other]
        if bit >= memo.state[1] or memo.owner[bit] != other:
            bit = memo.state[1]
            if bit == _MOST_WORDS:
                return
            memo.bit[other], memo.owner[bit], memo.state[1] = bit, other, bit + 1
        keys[depth, bit >> 6] |= int64(1 << (bit & 63))
    keys[depth, _ENDS], keys[depth, _ERA] = word << 32 | end, memo.state[0]


@helper
def recall(memo: Memo, depth: int, steps: int) -> int:
    """If `steps` is known to be impossible, a bound on the longest ladder; otherwise -1."""
    slot = _slot(memo, depth)
    for cell in range(KEY_CELLS):
        if memo.entries[slot, cell] != memo.keys[depth, cell]:
            return -1
    longest = memo.entries[slot, _LONGEST]
    known = longest < steps or memo.entries[slot, _REFUTED] == steps
    return longest if known and memo.keys[depth, _ERA] else -1


@helper
def remember(memo: Memo, depth: int, refuted: int, longest: int) -> None:
    if memo.keys[depth, _ERA]:
        slot = _slot(memo, depth)
        for cell in range(KEY_CELLS):
            memo.entries[slot, cell] = memo.keys[depth, cell]
        memo.entries[slot, _LONGEST], memo.entries[slot, _REFUTED] = longest, refuted


@helper
def _slot(memo: Memo, depth: int) -> int:
    mixed = 0
    for cell in range(_ERA):
        mixed = scrambled(mixed ^ memo.keys[depth, cell])
    return mixed >> (64 - _SLOT_BITS) & (1 << _SLOT_BITS) - 1


@helper
def scrambled(number: int) -> int:
    # Unsigned, because the compiler may assume that a signed product never overflows.
    return int64(uint64(number ^ number >> 29) * uint64(_MIXER))
