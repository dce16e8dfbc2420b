"""Which words are forms of one another.

>>> [only_inflects(*step) for step in (("rise", "rose"), ("bakes", "baked"), ("card", "cars"))]
[True, True, False]
"""

import re
from collections import defaultdict
from functools import cache

from ladderpress.base.locations import shipped_lines
from ladderpress.words.spelling import LENGTHS
from ladderpress.words.vocabulary import label_of

ENDINGS = ("s", "es", "d", "ed", "ing")
_DOUBLES = re.compile("(?<![aeiou])[aeiou][^aeiouwxy]$")
_COMPARING = ("r", "er", "st", "est")


@cache
def is_plural(word: str) -> bool:
    """Or a verb's -s form, which makes the same filler."""
    label = label_of(word)
    ends_in_s = word.endswith("s") and not word.endswith("ss")
    return ends_in_s and bool(
        word in _ONLY_PLURAL
        or label_of(word[:-1])
        or (label and not label.lively and len(_stems(word)) > 1)
    )


_ONLY_PLURAL = ("eaves", "oats", "suds", "tongs", "jeans", "pants", "alms")


def only_inflects(word: str, other: str) -> bool:
    return not _stems(word).isdisjoint(_stems(other))


def only_adds_an_ending(word: str, other: str) -> bool:
    """-S, -D or -R, whether or not the two words are akin."""
    shorter, longer = sorted((word, other), key=len)
    return longer[:-1] == shorter and longer[-1] in "sdr"


def inflections(word: str, longest: int = LENGTHS[-1]) -> set[str]:
    """The word, with its plural and its tenses. A word in its own right, as NEWS is, stays out.

    Forms past the `longest` may be left out, which spares loading the words of their lengths.

    >>> sorted(inflections("hop") & {"hop", "hops", "hopped", "hoped", "hopping"})
    ['hop', 'hopped', 'hopping', 'hops']
    """
    doubled = word + word[-1:] * bool(_DOUBLES.search(word))
    stems = {doubled.removesuffix("e")} | ({word} if len(word) > 4 else set())
    regular = {stem + ending for stem in stems for ending in ("ed", "ing")}
    regular |= {word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")}
    regular |= {word + "es"} if word.endswith("o") else set()
    regular |= {word[:-1] + ending for ending in ("ies", "ied") if word.endswith("y")}
    regular = {form for form in regular if len(form) <= longest}
    own_right = {form for form in regular if (label := label_of(form)) and label.lively}
    return {word, *regular - own_right, *_irregular().get(word, ())}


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
def _irregular() -> dict[str, list[str]]:
    forms = defaultdict[str, list[str]](list)
    for base, *more in map(str.split, shipped_lines("inflections.txt")):
        forms[base] += more
    return forms


@cache
def _bases() -> dict[str, set[str]]:
    bases = defaultdict(set)
    for base, forms in _irregular().items():
        for form in forms:
            bases[form].add(base)
    return bases
