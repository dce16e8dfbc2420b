"""Where one section's puzzles come from. The author's own ladders are common to every kind."""

from dataclasses import replace

from msgspec import structs

from ladderpress.base.errors import Problem, Unusable, listed
from ladderpress.base.progress import Advance
from ladderpress.kinds import kind_of
from ladderpress.kinds.fit import Verdict, other_sizes
from ladderpress.picking.context import PickContext
from ladderpress.picking.history import unordered
from ladderpress.record.model import Puzzle
from ladderpress.settings.request import Request
from ladderpress.settings.section import OwnLadder
from ladderpress.words.clue_file import clue_words

KEYS_LISTED = 20
BySheet = list[list[Puzzle]]  # a hand of puzzles for each of the context's sheets


class SectionSource:
    """Adds to the puzzles that a section has `kept`, which are in the context's history already.

    Every section adds its own words, then its related pairs, then the rest. So none takes a pair
    that another has a better claim to.
    """

    def __init__(self, context: PickContext, request: Request, kept: BySheet) -> None:
        self.context, self.request, self.kept = context, request, kept
        self.added: BySheet = [[] for _ in kept]
        self.unladdered: list[str] = []  # the user's words that make no ladder
        self.refusals: list[Problem] = []
        self.is_rerun = False
        self.explains = True  # why a pair has no ladder, which can take a long search

    def lacking(self, hand: int) -> int:
        """How many puzzles a hand is short of the count."""
        return (self.request.count or 0) - len(self.kept[hand]) - len(self.added[hand])

    def held(self, hand: int) -> list[Puzzle]:
        return self.kept[hand] + self.added[hand]

    def hands_without(self, start: str, end: str) -> list[int]:
        return [
            hand
            for hand in range(len(self.kept))
            if all((puzzle.start, puzzle.end) != (start, end) for puzzle in self.held(hand))
        ]

    def add_own(self) -> None:
        for ladder in self.request.ladders:
            hands = [
                at for at, hand in enumerate(self.kept) if all(p.own != ladder.name for p in hand)
            ]
            if not hands or self.was_replaced(ladder.words[0], ladder.words[-1]):
                continue
            try:
                self.refuse_if_full(hands)
                # A new sheet takes the ladder as the others have it, with any edits.
                held = (p for hand in self.kept for p in hand if p.own == ladder.name)
                puzzle = next(held, None) or self.own_puzzle(ladder)
            except Unusable as why:
                self.refuse(named(ladder, why), why)
                continue
            self.context.history.add(puzzle)
            for hand in hands:
                self.added[hand].append(puzzle)

    def choice(self) -> float:
        """Good candidates for each puzzle still wanted. The section with the least picks first."""
        return 0

    def add_related(self) -> None:
        pass

    def add_rest(self, advance: Advance) -> None:
        pass

    def finished(self) -> BySheet:
        """The new puzzles of each hand, in the order to print them."""
        return self.added

    def between(self, start: str, end: str, like: Puzzle | None = None) -> Puzzle:
        """The puzzle of a pair, as near to `like` as may be. Raises Unusable."""
        raise NotImplementedError

    def instead_of(self, old: Puzzle) -> Puzzle | None:
        """A fresh puzzle of the same size and difficulty."""
        raise NotImplementedError

    def other_keys(self, puzzle: Puzzle) -> list[list[str]]:
        """A few ladders in the book's words that could be the puzzle's key, best first."""
        return []

    def own_puzzle(self, ladder: OwnLadder) -> Puzzle:
        lexicon, request = self.context.lexicon, self.request
        spelt = lexicon.dictionary.spelt
        words = list(map(spelt, ladder.words))
        vouched = kind_of(request).vouched(words, bool(request.teaching.alien))
        lexicon.refuse_unusable(words, vouched=vouched)
        clues = {spelt(word): clue for word, clue in ladder.clues.items()}
        for word, clue in clues.items():
            if kind_of(request).clued and word in clue_words(clue) & {
                *kind_of(request).blanks(words)
            }:
                raise Unusable(f"the clue for {word.upper()} holds the word itself", words=[word])
        puzzle = self.context.setter.puzzle(words, request, clues, ladder.name)
        kind = kind_of(puzzle)
        if filled := [word.upper() for word in kind.blanks(words) if word in puzzle.pattern]:
            what = "clear picture" if kind.needs_pictures else "clue"
            self.note(f"{ladder.place}: with no {what}, {listed(filled, 'and')} is filled in.")
        if unused := [word.upper() for word in clues if word not in puzzle.clue_of]:
            self.note(f"{ladder.place}: no clue is printed for {listed(unused, 'or')}.")
        if ladder.instructions and request.kind != "guided":
            self.note(f"{ladder.place}: its instructions are not printed.", "Set $kind to guided.")
        if puzzle.kind != request.kind:
            self.note(f"{ladder.place} is printed as {puzzle.kind}, as no shorter way is proved.")
        self.note_other_sizes(ladder.place, puzzle)
        if unordered(puzzle.start, puzzle.end) in self.context.history.avoided:
            self.note(f"{ladder.place} is used, though an avoided book has the same ends.")
        return structs.replace(puzzle, title=ladder.title or puzzle.title)

    def like(self, puzzle: Puzzle) -> Request:
        """The section's request, for a puzzle that may have been edited into another kind."""
        jumbled = bool(puzzle.clue_order)
        return replace(self.request, kind=puzzle.kind, rules=puzzle.rules, jumbled=jumbled)

    def was_replaced(self, start: str, end: str) -> bool:
        """The user's own pair stays out of a book from which they have replaced it."""
        spelt = self.context.lexicon.dictionary.spelt
        return self.is_rerun and unordered(spelt(start), spelt(end)) in self.context.history.retired

    def refuse_if_full(self, hands: list[int]) -> None:
        if self.request.count and min(map(self.lacking, hands)) <= 0:
            cause = f"$count is {self.request.count}"
            raise Unusable(cause, "Leave it out to use them all.", setting="count")

    def refuse(self, what: str, why: Unusable) -> None:
        problem = why.after(f"{what} cannot be used")._replace(place=self.request.name)
        self.context.reporter.note(problem)
        self.refusals.append(problem)

    def note_other_sizes(self, name: str, puzzle: Puzzle) -> None:
        if differences := Verdict(other_sizes(puzzle, self.request)).phrases:
            self.note(f"{name} is used with {listed(differences, 'and')}, not as asked.")

    def note(self, cause: str, remedy: str = "") -> Problem:
        self.context.reporter.note(problem := Problem(cause, remedy, place=self.request.name))
        return problem


def named(ladder: OwnLadder, why: Unusable) -> str:
    """With a rung on each row, also the rows of the words at fault."""
    rows = zip(map(str.lower, ladder.words), ladder.rows, strict=False)
    at = [f"row {row}" for word, row in rows if word in why.problem.words]
    place = f"{ladder.place}, at {listed(at, 'and')}" if at else ladder.place
    return f"{place} ({' '.join(ladder.words).upper()[:200]})"
