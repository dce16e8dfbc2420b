"""Which words are forms of one another.

>>> [only_inflects(*step) for step in (("rise", "rose"), ("bakes", "baked"), ("card", "cars"))]
[True, True, False]
"""

from collections import defaultdict
from functools import cache

from ladderpress.base.locations import shipped_lines
from ladderpress.words.vocabulary import label_of

ENDINGS = ("s", "es", "d", "ed", "ing")
_COMPARING = ("r", "er", "st", "est")


@cache
def is_plural(word: str) -> bool:
    """Or a verb's -s form, which makes the same filler."""
    label = label_of(word)
    ends_in_s = word.endswith("s") and not word.endswith("ss")
    return ends_in_s and bool(
        label_of(word[:-1]) or (label and not label.lively and len(_stems(word)) > 1)
    )


def only_inflects(word: str, other: str) -> bool:
    return not _stems(word).isdisjoint(_stems(other))


def only_adds_an_ending(word: str, other: str) -> bool:
    """-S, -D or -R, whether or not the two words are akin."""
    shorter, longer = sorted((word, other), key=len)
    return longer[:-1] == shorter and longer[-1] in "sdr"


@cache
def _stems(word: str) -> frozenset[str]:
    """The word, and those that it may be a form of. A lively one is at most a doer, like BAKER."""
    label = label_of(word)
    endings = (*ENDINGS, *_COMPARING) if label and not label.lively else _COMPARING[:1]
    stems = (word.removesuffix(ending) for ending in endings if word.endswith(ending))
    known = {
        stem for stem in stems if len(stem) > 2 + bool(label and label.lively) and label_of(stem)
    }
    return frozenset(known | _bases().get(word, set()) | {word})


@cache
def _bases() -> dict[str, set[str]]:
    bases = defaultdict(set)
    for base, *forms in map(str.split, shipped_lines("inflections.txt")):
        for form in forms:
            bases[form].add(base)
    return bases
