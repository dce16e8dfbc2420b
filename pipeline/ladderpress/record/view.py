"""A puzzle as it is shown: boxes, marks, clues and phrases. PDF, SVG and HTML all draw this."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from ladderpress.graph.rules import CHANGE, Rules, Step
from ladderpress.kinds.pattern import EMPTY_BOX, pattern_of
from ladderpress.record.hints import hint_for
from ladderpress.record.model import BookRecord, Puzzle
from ladderpress.record.shape import example_rules
from ladderpress.record.wording import Wording
from ladderpress.settings.section import Grade


class Rung(NamedTuple):
    """`boxes` hold the answer, and `shown` what is printed in them: the same, or EMPTY_BOX."""

    boxes: Sequence[str]
    shown: Sequence[str]
    step: Step | None  # from the rung before
    is_end: bool  # printed whole, as the puzzle's first or last word
    marked: bool = False
    clue: str = ""
    instruction: str = ""

    @property
    def runs(self) -> list[tuple[str, bool]]:
        """The word as it is written, in runs of letters that are new at this step or are not."""
        new, word = self.step.new_places if self.step else range(0), self.boxes
        if isinstance(word, str) and new:
            parts = word[: new.start], word[new.start : new.stop], word[new.stop :]
            return [(part, place == 1) for place, part in enumerate(parts) if part]
        runs = groupby(self.letters, itemgetter(1))
        return [("".join(letter for letter, _ in run), is_new) for is_new, run in runs]

    @property
    def letters(self) -> list[tuple[str, bool]]:
        """The word as it is written, and whether each letter is new at this step."""
        new = self.step.new_places if self.step else range(0)
        letters: list[tuple[str, bool]] = []
        waiting: list[tuple[str, bool]] = []  # the end of a split digraph follows the next box
        for place, unit in enumerate(self.boxes):
            first, _, last = unit.partition("_")
            letters += [(letter, place in new) for letter in first] + waiting
            waiting = [(letter, place in new) for letter in last]
        return letters + waiting


class View(NamedTuple):
    """Phrases are in the book's wording. Words are as stored, in lower case."""

    puzzle: Puzzle
    number: int
    heading: str  # for a section of such puzzles that has no title
    caption: str
    date: str
    grade: Grade | None
    steps: str
    rules: list[str]
    rungs: list[Rung]
    loose_clues: list[str]  # clues that do not stand beside their rungs
    bank: list[str]
    hint: str
    key_note: str
    alternatives: list[list[Rung]]
    claims: Sequence[str] = ()  # the rules that would be untrue of a puzzle of another kind


def view_of(puzzle: Puzzle, say: Wording, number: int | None = None) -> View:
    """`number` is as printed, where that is not the record's."""
    kind, page = puzzle.type, say.settings.page
    steps = [None, *kind.steps(puzzle)]
    clues, instructions = (dict(enumerate(each, 1)) for each in (puzzle.clues, puzzle.instructions))
    rungs = [
        Rung(
            boxes=boxes,
            shown=_shown(boxes, puzzle.pattern[at]),
            step=steps[at],
            is_end=at == 0 or (kind.shows_end and at == puzzle.steps),
            marked=at in puzzle.marked,
            clue=clues.get(at, ""),
            instruction=instructions.get(at, ""),
        )
        for at, boxes in enumerate(kind.units(puzzle))
    ]
    view = View(
        puzzle=puzzle,
        number=puzzle.number if number is None else number,
        heading=say(f"title_{puzzle.kind}"),
        caption=puzzle.title,
        date=say.date(puzzle.date) if puzzle.date else "",
        grade=puzzle.grade if page.grades and puzzle.grade and say(puzzle.grade).strip() else None,
        steps=say("steps", steps=puzzle.steps),
        rules=climbing_rules(puzzle.rules, say),
        rungs=rungs,
        loose_clues=[],
        bank=puzzle.bank,
        hint="",
        key_note=_key_note(puzzle, say),
        alternatives=[rungs_of(other, puzzle.rules) for other in puzzle.alternatives],
    )
    view = kind.shown(view, say)
    phrase, step, box, letter = hint_for(puzzle, view.rungs[1].marked)
    return view._replace(hint=view.hint or say(phrase, step=step, box=box, letter=say.unit(letter)))


def example_of(record: BookRecord) -> list[Rung]:
    return rungs_of(record.example, example_rules(record))


def has_other_answers(record: BookRecord) -> bool:
    measured = (puzzle for puzzle in record.puzzles if puzzle.is_measured)
    return any(puzzle.ties > 1 or puzzle.steps != puzzle.shortest for puzzle in measured)


def rungs_of(ladder: Sequence[str], rules: Rules) -> list[Rung]:
    """Of a ladder that is no puzzle of the book, such as the worked example."""
    rungs = zip(ladder, pattern_of(ladder), [None, *rules.steps(ladder)], strict=False)
    return [Rung(word, shown, step, shown == word) for word, shown, step in rungs]


def climbing_rules(rules: Rules, say: Wording) -> list[str]:
    direction = say.settings.page.direction
    if rules == CHANGE:
        return [say(f"rule_{direction}")]
    sentences = [say(f"rule_moves_{direction}", moves=say.moves(rules))]
    return sentences if rules.keeps_length else [*sentences, say("rule_boxes")]


def rules_text(views: Iterable[View]) -> str:
    """The rules of several puzzles, with each sentence once."""
    views = list(views)
    claims = [set(view.claims) for view in views] or [set()]
    untrue = set.union(*claims) - set.intersection(*claims)
    rules = dict.fromkeys(rule for view in views for rule in view.rules)
    return " ".join(rule for rule in rules if rule not in untrue)


def _shown(boxes: Sequence[str], pattern: str) -> Sequence[str]:
    if isinstance(boxes, str):
        return pattern
    return [EMPTY_BOX] * len(boxes) if EMPTY_BOX in pattern else boxes


def _key_note(puzzle: Puzzle, say: Wording) -> str:
    ties = puzzle.fitting or puzzle.ties
    if puzzle.steps != puzzle.shortest:
        key = "key_as_set" if puzzle.type.lists_alternatives else "key_as_set_only"
    elif ties == 1:
        key = "key_boxes_unique" if puzzle.fitting else "key_unique"
    elif puzzle.fitting:
        key = "key_boxes" if puzzle.type.lists_alternatives else "key_as_set_only"
    else:
        own = f"key_ties_{puzzle.kind}"
        key = own if own in puzzle.type.wording else "key_ties"
    if puzzle.alternatives and not (say.is_first_edition or key in say.settings.wording):
        return ""  # the other answers speak for themselves
    return say(key, ties=f"{ties:,}")
