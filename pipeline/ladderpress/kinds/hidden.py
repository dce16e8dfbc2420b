"""Hidden words: in every answer, the shaded boxes spell a word, or their part of a message.

>>> list(placings("sow", ["cold", "sold", "slow", "warm"], is_upward=False))
[((1, 0), (1, 1), (2, 3)), ((1, 0), (2, 2), (2, 3)), ((2, 0), (2, 2), (2, 3))]
"""

import dataclasses
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import islice
from typing import Any, ClassVar

from msgspec.structs import replace

from ladderpress.base.errors import Unusable
from ladderpress.base.seeding import draw
from ladderpress.graph.shortest import ShortestLadders
from ladderpress.graph.wordgraph import WordGraph
from ladderpress.kinds.classic import BookWords, Kind
from ladderpress.kinds.fit import Misfit, Spelt, Verdict
from ladderpress.kinds.message import covered, words_of
from ladderpress.kinds.pattern import (
    EMPTY_BOX,
    Box,
    fitting,
    given_boxes,
    is_news,
    pattern_of,
    thinned,
)
from ladderpress.kinds.view import Say, View, WriteIn
from ladderpress.record.model import HiddenWord, Puzzle
from ladderpress.settings.request import Request
from ladderpress.settings.span import Span
from ladderpress.words.clue_file import clue_words
from ladderpress.words.themes import theme_names, theme_words
from ladderpress.words.vocabulary import COMMON

_WORD_LENGTHS = range(3, 8)
_PLACINGS_COMPARED, _PLACINGS_TRIED, _WORDS_COMPARED = 200, 6, 20
_MESSAGE_LENGTHS, _MESSAGE_STEPS = Span(4, 5), Span(5, 7)
_MOST_MESSAGE_WORDS = 60


class Hidden(Kind):
    picked_from = "hiding"
    supports = Kind.supports - {"letters"}  # a first letter might be a shaded one
    wording: ClassVar[Mapping[str, str]] = {
        "title_hidden": "Hidden Words",
        "rule_hidden": "Read from top to bottom and left to right, the shaded boxes spell a word.",
        "rule_hidden_message": "Read the shaded boxes from top to bottom and left to right. "
        "Puzzle by puzzle, they spell a message.",
        "hidden_grids": "Where shaded boxes spell a word, what is new is circled instead.",
        "hidden_word": "Hidden word",
        "hidden_part": "Shaded letters",
        "hidden_message": "Message",
        "hidden_answer": "{name}: {text}",
    }

    def requested(self, request: Request) -> Request:
        if not request.message:
            return request
        lengths, steps = request.lengths or _MESSAGE_LENGTHS, request.steps or _MESSAGE_STEPS
        return dataclasses.replace(
            request, count=None, lengths=lengths, steps=steps, must_hide=True
        )

    def refusal(self, request: Request) -> str | None:
        words = words_of(request.message)
        if request.steps and request.steps.most < 3:
            return "hides a word, and 2 steps would leave a single blank. Ask for more steps."
        if request.message and request.has_own:
            return "has a message, for which its ladders are picked. Leave out your own."
        if request.message and (not words or any(map(str.isdigit, request.message))):
            return "has a message that boxes cannot spell. Write it in words, and its numbers too."
        if len(words) > _MOST_MESSAGE_WORDS:
            return f"has a message of over {_MOST_MESSAGE_WORDS} words. Share it among sections."
        return super().refusal(dataclasses.replace(request, message=""))

    def signature(self, request: Request) -> dict[str, Any]:
        return {"message": words_of(request.message), "upward": request.is_upward}

    def lesson_name(self, request: Request) -> str:
        return "a message" if request.message else "hidden words"

    def accepts(self, puzzle: Puzzle, request: Request, spelt: Spelt) -> Verdict:
        misfits = super().accepts(puzzle, request, spelt).misfits
        if hidden := puzzle.hidden:
            if request.message and not any(hidden.text in w for w in words_of(request.message)):
                misfits.append(Misfit("message", f"the hidden word {hidden.text.upper()}"))
            if not _is_in_order(hidden.cells, request.is_upward):
                misfits.append(Misfit("direction", "boxes that read the other way"))
            if not any(is_news(box, puzzle.ladder) for box in hidden.cells):
                misfits.append(Misfit("kind", "only letters of its ends in the shaded boxes"))
        return Verdict(misfits)

    def allows(self, ladder: Sequence[str], request: Request) -> bool:
        letters = _blank_letters(ladder, request)
        return not request.must_hide or any(
            _holds(text, letters) and text not in ladder for text in request.hides
        )

    def worded(
        self,
        puzzle: Puzzle,
        proof: ShortestLadders | None,
        request: Request,
        words: BookWords,
        used: Container[str],
    ) -> Puzzle:
        """The best word, in the boxes that need fewest letters given to be sure of it."""
        ladder, graph = puzzle.ladder, words.dictionary.graph(puzzle.rules)
        rivals = proof.rungs if proof and proof.steps == puzzle.steps else [[] for _ in ladder]

        def weakness(cells: Sequence[Box]) -> tuple[bool, bool, int, int]:
            news = sum(is_news(box, ladder) for box in cells)
            is_open = any(w[at : at + 1] != ladder[r][at] for r, at in cells for w in rivals[r])
            fixed = sum(
                ladder[0][at : at + 1] == ladder[r][at] == ladder[-1][at : at + 1]
                for r, at in cells
            )
            return not news, is_open, fixed - news, -len({rung for rung, _ in cells})

        def best(text: str) -> list[tuple[Box, ...]]:
            found = islice(placings(text, ladder, request.is_upward), _PLACINGS_COMPARED)
            return sorted(found, key=weakness)[:_PLACINGS_TRIED]

        for texts in _texts(puzzle, request, words, used):
            options = [(text, cells) for text in texts for cells in best(text)]
            for text, cells in sorted(options, key=lambda option: weakness(option[1])[:3]):
                if not request.message and weakness(cells)[0] and _has_news(ladder):
                    break
                if pattern := _forcing(ladder, cells, graph, proof, request.seed):
                    return replace(puzzle, pattern=pattern, hidden=HiddenWord(text, list(cells)))
        wanted = " or ".join(request.hides).upper() if request.must_hide else "a word"
        raise Unusable(f"its boxes cannot be shaded so that every answer spells {wanted}")

    def arranged(self, puzzles: list[Puzzle], request: Request) -> list[Puzzle]:
        if not request.message:
            return puzzles
        return [puzzle for _, parts in covered(request.message, puzzles) for puzzle in parts]

    def is_answer(self, puzzle: Puzzle, other: Sequence[str]) -> bool:
        return not puzzle.hidden or _spelt(other, puzzle.hidden.cells) == puzzle.hidden.text

    def shape_faults(self, puzzle: Puzzle) -> Iterator[str]:
        if not (hidden := puzzle.hidden) or not hidden.text:
            yield "it has no hidden word"
        elif _spelt(puzzle.pattern, hidden.cells) != EMPTY_BOX * len(hidden.cells):
            yield "a shaded box is not an empty box of its ladder"
        elif (text := _spelt(puzzle.ladder, hidden.cells)) != hidden.text:
            yield f"its shaded boxes spell {text.upper()}, not {hidden.text.upper()}"

    def false_claims(
        self, puzzle: Puzzle, graph: WordGraph, proof: ShortestLadders | None
    ) -> Iterator[str]:
        hidden = puzzle.hidden
        if hidden and not _is_forced(puzzle.ladder, hidden.cells, graph, proof, puzzle.pattern):
            yield f"another ladder fits what is printed, and may not spell {hidden.text.upper()}"

    def section_faults(self, puzzle: Puzzle, request: Request) -> Iterator[str]:
        if puzzle.hidden and not _is_in_order(puzzle.hidden.cells, request.is_upward):
            yield "its shaded boxes are not listed in the order in which they are read"

    def sheet_faults(self, puzzles: Sequence[Puzzle], request: Request) -> Iterator[str]:
        texts = [puzzle.hidden.text for puzzle in puzzles if puzzle.hidden]
        if request.message and "".join(texts) != "".join(words_of(request.message)):
            yield f"its puzzles spell {' '.join(texts).upper()}, which is not its message"

    def shown(self, view: View, say: Say) -> View:
        puzzle, sections = view.puzzle, say.settings.section
        if not (hidden := puzzle.hidden):
            return view
        message = sections[puzzle.section - 1].message or ""
        rule = say("rule_hidden_message" if message else "rule_hidden")

        def line(key: str, words: list[str], text: str) -> WriteIn:
            return WriteIn(say(key), words, say("hidden_answer", name=say(key), text=text))

        word = line(
            "hidden_part" if message else "hidden_word", [hidden.text], say.cased(hidden.text)
        )
        # Given letters may have left none of the other answers.
        others = "" if given_boxes(puzzle.pattern) else view.key_note
        return view._replace(
            rungs=[
                rung._replace(shaded=[at for row, at in hidden.cells if row == index])
                for index, rung in enumerate(view.rungs)
            ],
            rules=[*view.rules, rule],
            write_in=word,
            message=line("hidden_message", words_of(message), message) if message else None,
            key_note=f"{word.answer}. {others}".strip(),
        )


def placings(text: str, ladder: Sequence[str], is_upward: bool) -> Iterator[tuple[Box, ...]]:
    """Each way to read `text` in the blank rungs, down the page."""
    rungs = range(1, len(ladder) - 1)[:: -1 if is_upward else 1]
    boxes = [(rung, at) for rung in rungs for at in range(len(ladder[rung]))]
    letters = _spelt(ladder, boxes)

    def ways(rest: str, first: int) -> Iterator[tuple[Box, ...]]:
        if not rest:
            yield ()
        for at in range(first, len(boxes)) if rest else ():
            if letters[at] == rest[0] and _holds(rest[1:], letters[at + 1 :]):
                yield from ((boxes[at], *more) for more in ways(rest[1:], at + 1))

    return ways(text, 0)


def _texts(
    puzzle: Puzzle, request: Request, words: BookWords, used: Container[str]
) -> Iterator[list[str]]:
    """In sets, of which the first is best: the word it must or did have, then the most fitting."""
    asked = [text for text in request.hides if not words.is_unfit(text)]
    yield [text for text in asked if text not in puzzle.ladder or len(asked) == 1]
    if request.must_hide:
        return
    letters, (good, kin) = _blank_letters(puzzle.ladder, request), _stock(words)
    theme = {w for w in map(words.dictionary.spelt, request.theme_words) if w in words}
    related = kin[puzzle.start] | kin[puzzle.end]
    for group in map(theme_words, theme_names() if words.language.captions else ()):
        related.update(group if puzzle.start in group and puzzle.end in group else ())
    printed, present = " ".join([*puzzle.ladder, *clue_words(puzzle.title)]), set(letters)
    ranked = defaultdict(list)
    for word in good | theme:
        if present.issuperset(word) and word not in printed and _holds(word, letters):
            is_apt = word in theme or word in related
            ranked[word in used, word not in theme, not is_apt, len(word) < 4].append(word)
    for _, texts in sorted(ranked.items()):
        texts.sort(key=lambda word: (-len(word), draw(request.seed, puzzle.start, word)))
        yield [word for word in texts if len(word) in _WORD_LENGTHS][:_WORDS_COMPARED]


@lru_cache(maxsize=2)
def _stock(words: BookWords) -> tuple[set[str], defaultdict[str, set[str]]]:
    """The words worth hiding, and each word's kin: those with which it shares a caption."""
    familiar = (word for length in _WORD_LENGTHS for word in words.familiar(length))
    good = {word for word in familiar if words.rarity(word) <= COMMON and words.is_lively(word)}
    kin = defaultdict[str, set[str]](set)
    for pair in words.language.captions:
        for word in pair:
            kin[word].update(pair)
    return good, kin


def _forcing(
    ladder: list[str],
    cells: Sequence[Box],
    graph: WordGraph,
    proof: ShortestLadders | None,
    seed: int,
) -> list[str] | None:
    """A pattern that leaves the cells empty, and gives no more letters than it takes."""
    is_forced = partial(_is_forced, ladder, cells, graph, proof)
    if is_forced(pattern := pattern_of(ladder)):
        return pattern
    given = given_boxes(ladder) - {*cells}
    if not is_forced(pattern := pattern_of(ladder, given)):
        return None
    boxes = sorted(given, key=lambda box: (is_news(box, ladder), draw(seed, *ladder, *box)))
    return thinned(pattern, boxes, is_forced)


def _is_forced(
    ladder: list[str],
    cells: Sequence[Box],
    graph: WordGraph,
    proof: ShortestLadders | None,
    pattern: Sequence[str],
) -> bool:
    """Whether giving the cells' letters too would rule out no answer.

    Only shortest ladders are counted exactly, so a longer one must be the only answer.
    """
    count = fitting(pattern, graph, proof)
    if count == 1 or not proof or proof.steps != len(ladder) - 1:
        return count == 1
    return count == fitting(pattern_of(ladder, given_boxes(pattern).union(cells)), graph, proof)


def _blank_letters(ladder: Sequence[str], request: Request) -> str:
    return "".join(ladder[1:-1][:: -1 if request.is_upward else 1])


def _holds(text: str, letters: str) -> bool:
    rest = iter(letters)
    return all(letter in rest for letter in text)


def _spelt(rungs: Sequence[str], cells: Sequence[Box]) -> str:
    """A box that the ladder lacks spells nothing."""
    return "".join(rungs[r][at : at + 1] for r, at in cells if 0 <= r < len(rungs) and at >= 0)


def _has_news(ladder: Sequence[str]) -> bool:
    return any(is_news(box, ladder) for box in given_boxes(ladder))


def _is_in_order(cells: Sequence[Box], is_upward: bool) -> bool:
    return list(cells) == sorted({*cells}, key=lambda b: (-b[0] if is_upward else b[0], b[1]))
