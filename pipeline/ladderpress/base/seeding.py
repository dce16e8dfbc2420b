"""Random choices that are the same on every machine, whatever the order of a table's rows."""

import hashlib
import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Draws = NDArray[np.uint64]


def draw(seed: int, *things: object) -> int:
    """A 64-bit number that depends only on its arguments."""
    text = " ".join(map(str, (seed, *things)))
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest())


def word_draws(seed: int, words: Sequence[str]) -> Draws:
    checksums = np.array([zlib.crc32(word.encode()) for word in words], np.uint64)
    return _mixed(checksums + np.uint64(draw(seed)))


def pair_draws(starts: Draws, ends: Draws) -> Draws:
    """One number for each pair, from the draws of its two words."""
    return _mixed(starts + _mixed(ends))


def _mixed(numbers: Draws) -> Draws:
    """The finaliser of SplitMix64."""
    numbers = (numbers ^ (numbers >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    numbers = (numbers ^ (numbers >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return numbers ^ (numbers >> np.uint64(31))
