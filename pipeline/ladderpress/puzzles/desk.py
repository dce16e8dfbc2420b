"""What every section of one book shares while it is being picked."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from ladderpress.progress import Reporter
from ladderpress.puzzles.candidates import Candidates, Tables
from ladderpress.puzzles.chooser import Cell, Chooser, Rank, lively_first
from ladderpress.puzzles.history import History
from ladderpress.puzzles.lexicon import Lexicon
from ladderpress.puzzles.pools import Pool, WordTable, pools_of
from ladderpress.puzzles.record import Puzzle
from ladderpress.puzzles.setter import Setter
from ladderpress.settings.request import Request

# One puzzle for each pupil, or a single puzzle in a book.
Slot = list[Puzzle]


class Desk:
    def __init__(
        self, lexicon: Lexicon, history: History, seed: int, pupils: int, reporter: Reporter
    ) -> None:
        self.lexicon, self.history, self.pupils, self.reporter = lexicon, history, pupils, reporter
        self.setter = Setter(lexicon, history, seed)
        self.tables = Tables(lexicon, seed, reporter)
        self._word_tables: dict[int, WordTable] = {}
        self._spreads: defaultdict[int, Counter[Cell]] = defaultdict(Counter)

    def chooser(self, request: Request, candidates: Iterable[Candidates]) -> Chooser:
        pools = []
        for found in filter(len, candidates):
            pools += pools_of(found, self._word_table(len(found.words[0])))
        return Chooser(pools, request, self.setter, self._spreads[request.number])

    def accept(self, puzzle: Puzzle) -> None:
        self.history.add(puzzle)
        if table := self._word_tables.get(len(puzzle.start)):
            table.uses[[table.place[puzzle.start], table.place[puzzle.end]]] += 1

    def fill_slot(self, chooser: Chooser, rank: Rank = lively_first) -> Slot:
        """Puzzles that are alike in size and difficulty. Too few, if the candidates run out."""
        slot: Slot = []

        def alike(pool: Pool) -> tuple[int, ...]:
            if slot:
                first = slot[0]
                distance = abs(pool.cell[1] - first.steps)
                return pool.cell[0] != len(first.start), *rank(pool)[:-1], distance + 2 * pool.dull
            kin = (other for other in chooser.pools if other.cell == pool.cell)
            lively = sum(other.size for other in kin if other.dull <= pool.dull)
            return *rank(pool), lively < self.pupils

        while len(slot) < self.pupils:
            target = sorted(p.difficulty for p in slot)[len(slot) // 2] if slot else None
            puzzle = chooser.take(alike if self.pupils > 1 else rank, target)
            if not puzzle:
                break
            self.accept(puzzle)
            slot.append(puzzle)
        return slot

    def _word_table(self, length: int) -> WordTable:
        if length not in self._word_tables:
            table = WordTable(self.lexicon, length, self.setter.seed, self.history.ends)
            self._word_tables[length] = table
        return self._word_tables[length]
