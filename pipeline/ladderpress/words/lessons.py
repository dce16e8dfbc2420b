"""What a class has been taught: graphemes, each with the sounds that it may make.

>>> lesson = lesson_of("us", ("s", "a", "t", "p", "i", "n", "m", "d"), None, None)
>>> [word for word in ("pin", "pain", "mind", "is", "sand") if not lesson.why_not(word)]
['pin', 'sand']
>>> lesson.why_not("mind")
'the i of MIND does not make a sound that has been taught (i:mind would teach it)'
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from ladderpress.base.errors import LadderError, blaming, did_you_mean, listed
from ladderpress.base.locations import shipped_lines
from ladderpress.graph.rules import Rules
from ladderpress.words.sounds import Box, Said, has_blend, pronunciations, sound_step

# Taught like a grapheme, it stands for adjacent consonants.
BLENDS = Box("blends", "")
# Schemes teach these as one, though NK and ALL are two sounds in two boxes.
_SHORTHANDS = {"q": ["qu"], "nk": ["n:pink", "k"], "all": ["a:ball", "ll"]}
_USUAL_STAGE, _LAST_STAGE = "phase-2", "phase-5"


class Stage(NamedTuple):
    builds_on: str = ""
    adds: str = ""


class Lesson(NamedTuple):
    """`newest` are what the stage adds, and `focus` is what half of a chain's words should hold."""

    accent: str
    taught: frozenset[Box]
    newest: frozenset[Box]
    focus: frozenset[Box]

    def why_not(self, word: str) -> str | None:
        """Why the class cannot sound a word out."""
        if not (said := pronunciations(self.accent).get(word)):
            return (
                f"the sounds of {word.upper()} are not known (a chain takes everyday words of one "
                "syllable that are said in one way)"
            )
        for box in said:
            if box not in self.taught:
                name = name_of(box, word, self.accent)
                if all(box.grapheme != other.grapheme for other in self.taught):
                    return f"the {box.grapheme} of {word.upper()} has not been taught"
                return (
                    f"the {box.grapheme} of {word.upper()} does not make a sound that has been "
                    f"taught ({name} would teach it)"
                )
        return None

    def chain_fault(self, chain: Sequence[str], rules: Rules) -> str | None:
        said = pronunciations(self.accent)
        if why := next(filter(None, map(self.why_not, chain)), None):
            return why
        for before, word in pairwise(chain):
            if not sound_step(said[before], said[word], rules):
                how = "one sound in one box" if "add-drop" in rules.moves else "one changed sound"
                return f"{word.upper()} is not {how} from {before.upper()}"
        return None


@cache
def open_lesson(accent: str) -> Lesson:
    """Every grapheme, with every sound that it makes."""
    boxes = frozenset(box for said in pronunciations(accent).values() for box in said)
    return Lesson(accent, boxes, frozenset(), frozenset())


def holds(said: Said, boxes: frozenset[Box]) -> bool:
    return not boxes.isdisjoint(said) or (BLENDS in boxes and has_blend(said))


@cache
def lesson_of(
    accent: str, graphemes: tuple[str, ...], stage: str | None, focus: str | None
) -> Lesson:
    """A stage, graphemes and a focus add up. A focus alone takes the stage that brings it in."""
    with blaming("focus"):
        if len((focus or "").replace(",", " ").split()) > 1:
            raise LadderError(f"The focus is '{str(focus)[:40]}'. Give one grapheme, such as sh.")
        focused = _boxes(_parts(focus)[:1], accent) if focus else frozenset()
    with blaming("graphemes"):
        named = _boxes([*graphemes, *filter(None, [focus])], accent)
    if not stage and not graphemes:
        names = list(stages())
        onward = names[names.index(_USUAL_STAGE) : names.index(_LAST_STAGE)]
        stage = next((name for name in onward if focused <= _up_to(name, accent)), _LAST_STAGE)
    if not stage:
        return Lesson(accent, named, frozenset(), focused)
    with blaming("stage"):
        stage = _stage_named(stage)
    newest = _boxes(graphemes or stages()[stage].adds.split(), accent)
    return Lesson(accent, named | _up_to(stage, accent), newest, focused)


@cache
def stages() -> dict[str, Stage]:
    rows = (line.split("\t") for line in shipped_lines("sounds", "stages.tsv"))
    return {name: Stage(*rest) for name, *rest in rows}


@cache
def keywords() -> dict[str, list[str]]:
    """For each grapheme in teaching order, a word for each sound that it first makes."""
    found = defaultdict(list)
    for entry in " ".join(shipped_lines("sounds", "graphemes.txt")).split():
        grapheme, word = entry.split(":")
        found[grapheme].append(word)
    return dict(found)


def name_of(box: Box, word: str, accent: str) -> str:
    """What a lesson would list, to teach a box of this word."""
    is_first = box.grapheme in keywords() and box in _boxes([box.grapheme], accent)
    return box.grapheme if is_first else f"{box.grapheme}:{word}"


def _stage_named(typed: str) -> str:
    """Phase 2, phase2 and phase-2 are one name."""
    name = "-".join(re.findall(r"[a-z]+|[0-9]+", typed.lower()))
    if name not in stages():
        raise LadderError(
            f"There is no stage '{typed[:40]}'.{did_you_mean(name, stages())} "
            f"The stages are {listed(stages(), 'and')}."
        )
    return name


def _up_to(stage: str, accent: str) -> frozenset[Box]:
    builds_on, adds = stages()[stage]
    return _boxes(adds.split(), accent).union(_up_to(builds_on, accent) if builds_on else ())


def _parts(typed: str) -> list[str]:
    """A split digraph may be typed a-e, and a sound /s/."""
    name = re.sub(r"(?<=^[aeiouy])[-–—](?=e\b)", "_", typed.strip().lower().strip("/-"))
    return _SHORTHANDS.get(name, [name])


def _boxes(names: Iterable[str], accent: str) -> frozenset[Box]:
    return frozenset(box for name in names for part in _parts(name) for box in _named(part, accent))


def _named(name: str, accent: str) -> list[Box]:
    if name == BLENDS.grapheme:
        return [BLENDS]
    grapheme, _, word = name.partition(":")
    if not word and grapheme not in keywords():
        raise LadderError(
            f"There is no grapheme '{name[:40]}'. Put a space between graphemes, and write a blend "
            f"such as st as its letters. The graphemes are {' '.join(keywords())}."
        )
    words = [word] if word else keywords()[grapheme]
    said = [box for each in words for box in pronunciations(accent).get(each, ())]
    # A doubled letter may be named by a word that has it once.
    found = [Box(grapheme, sound) for spelt, sound in said if grapheme in (spelt, spelt * 2)]
    if not found:
        split = f"it is {' '.join(box.grapheme for box in said)}" if said else "it is not known"
        raise LadderError(
            f"'{name[:40]}' names no sound, because of the word {word[:40].upper()}: {split}. "
            "Give a grapheme and an everyday word of one syllable that holds it, like ow:snow."
        )
    return found
