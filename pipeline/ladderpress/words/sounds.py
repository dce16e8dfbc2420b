"""How words of one syllable are said, grapheme by grapheme, in an American or a British accent.

>>> graphemes_of(pronunciations("us")["hope"])
['h', 'o_e', 'p']
>>> [pronunciations(accent)["bath"][1].sound for accent in ("us", "uk")]
['AE', 'AA']
>>> spelling_of(["h", "o_e", "p", "s"])
'hopes'
"""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from ladderpress.base.locations import shipped_lines
from ladderpress.graph.rules import Rules, Step

BY_SOUND = Rules(("change", "add-drop"))
_VOWEL = re.compile(r"\b[AEIOU]")


class Box(NamedTuple):
    """A grapheme, and the sound that it makes: ARPAbet phonemes, joined by +."""

    grapheme: str
    sound: str

    @property
    def is_vowel(self) -> bool:
        return bool(_VOWEL.search(self.sound))


Said = tuple[Box, ...]


@cache
def pronunciations(accent: str) -> dict[str, Said]:
    rows = (line.split("\t") for line in shipped_lines("sounds", f"{accent}.tsv"))
    return {word: tuple(map(Box, spelt.split(), said.split())) for word, spelt, said in rows}


@cache
def childs_words() -> frozenset[str]:
    return frozenset(" ".join(shipped_lines("sounds", "words.txt")).split())


def graphemes_of(said: Said) -> list[str]:
    return [box.grapheme for box in said]


def spelling_of(graphemes: Sequence[str]) -> str:
    """The E of a split digraph follows the next grapheme."""
    return re.sub(r"_e (\S+)", r"\1e", " ".join(graphemes)).replace(" ", "")


def has_blend(said: Said) -> bool:
    """NK is taught as a whole, so it is none."""
    pairs = (pair for pair in pairwise(said) if pair[0] != ("n", "NG"))
    return any(not (first.is_vowel or second.is_vowel) for first, second in pairs)


def sound_step(before: Said, after: Said, rules: Rules = BY_SOUND) -> Step | None:
    """One box is changed, added or dropped, and a changed box makes another sound."""
    step = rules.step(before, after)
    respelt = step and step.move == "change" and step.old[0].sound == step.new[0].sound
    return None if respelt else step
