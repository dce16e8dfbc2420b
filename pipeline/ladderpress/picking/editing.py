"""The user's changes to puzzles of a saved book. Each is proved, and leaves the rest alone."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from ladderpress.base.errors import LadderError, Unusable, listed
from ladderpress.base.progress import Reporter
from ladderpress.graph.shortest import shortest_ladders
from ladderpress.picking.book import dictionary_record
from ladderpress.picking.desk import Desk, Reader
from ladderpress.picking.example import worked_example
from ladderpress.picking.history import Pair, unordered
from ladderpress.picking.mending import in_place_of, model_written, rekeyed, with_clues
from ladderpress.picking.order import numbered
from ladderpress.picking.sections.source import Source
from ladderpress.record.model import BookRecord, Puzzle
from ladderpress.record.proof import clue_faults, unfit_words_of
from ladderpress.record.shape import ladder_fault
from ladderpress.settings.book import BookSettings
from ladderpress.words.clues import shipped_clues
from ladderpress.words.dictionary import Dictionary


@dataclass(frozen=True)
class Choices:
    """What a puzzle could have in place of its `ladder`, and of each blank's clue."""

    number: int
    ladder: list[str]
    keys: list[list[str]]
    clue_of: dict[str, str]
    clues: dict[str, list[str]]


class Editor:
    """Opens the puzzles of some `numbers`. `settings` are for this change alone, and not saved."""

    def __init__(
        self,
        record: BookRecord,
        numbers: Sequence[int],
        listed: Dictionary,
        reporter: Reporter,
        settings: BookSettings | None = None,
        named: Iterable[str] = (),
    ) -> None:
        self._record, self._listed = record, listed
        self._dictionary = listed.with_words(record.settings.add_words)
        # Every level has the same ladders, so the first stands for all.
        self._puzzles = [puzzle for puzzle in record.puzzles if (puzzle.level or 1) == 1]
        self._open = list({p.number: p for p in map(self._numbered, numbers)}.values())
        self._desk = Desk(
            settings or record.settings,
            self._dictionary,
            record.own_clues,
            record.retired,
            reporter,
            named,
        )
        for puzzle in self._puzzles:
            if puzzle not in self._open:
                self._desk.history.add(puzzle)

    def choices(self) -> Choices:
        [puzzle] = self._open
        lexicon = self._desk.lexicon
        clues = {
            word: [
                other
                for other in dict.fromkeys([*lexicon.clues(word), *shipped_clues(word)])
                if other != clue and lexicon.may_print(other)
            ]
            for word, clue in puzzle.clue_of.items()
        }
        keys = self._source(puzzle).other_keys(puzzle)
        return Choices(puzzle.number, puzzle.ladder, keys, puzzle.clue_of, clues)

    def replaced(self, pair: Pair | None) -> BookRecord:
        """Each new puzzle is `pair`, or else one of the same kind, size and difficulty."""
        if pair and len(self._open) > 1:
            raise LadderError("A named pair replaces one puzzle. Give one number, or no pair.")
        history = self._desk.history
        history.retired |= {unordered(old.start, old.end) for old in self._open}
        new = []
        for old in self._open:
            puzzle = self._named(old, pair) if pair else self._source(old).instead_of(old)
            if not puzzle:
                raise LadderError(
                    f"No unused pair fits in place of puzzle {old.number}. Name one after the "
                    "number, or avoid fewer books."
                )
            request = self._desk.settings.requests[old.section - 1]
            if pair and (sizes := request.other_sizes(puzzle)):
                self._desk.reporter.note(
                    f"Puzzle {old.number} has {listed(sizes, 'and')}, unlike its section."
                )
            history.add(puzzle)
            new.append(in_place_of(old, puzzle))
        back = [{puzzle.start, puzzle.end} for puzzle in new]
        retired = [*self._record.retired, *([old.start, old.end] for old in self._open)]
        return replace(self._with(new), retired=[p for p in retired if set(p) not in back])

    def edited(
        self, ladder: Sequence[str] | None, clues: Mapping[str, str], title: str | None
    ) -> BookRecord:
        [old] = self._open
        spelt, lexicon = self._dictionary.spelt, self._desk.lexicon
        words = list(map(spelt, ladder)) if ladder is not None else old.ladder
        clues = {spelt(word): " ".join(clue.split()) for word, clue in clues.items()}
        try:
            _refuse_stray_clues(old, words, clues)
            new = old
            if words != old.ladder:
                self._refuse_false_key(old, words)
                new = rekeyed(old, words, self._source(old), old.clue_of | clues)
            new = with_clues(new, list((new.clue_of | clues).values()))
            if title is not None:
                new = replace(new, title=" ".join(title.split()))
            before, after = (
                {*clue_faults(each, lexicon.own_clues)}
                | {
                    f"{word.upper()} is banned or unfit to print"
                    for word in unfit_words_of(each, lexicon.banned, lexicon.own_clues)
                }
                for each in (old, new)
            )
            if faults := sorted(after - before):
                raise Unusable(faults[0])
        except Unusable as why:
            remedy = f"`ladder edit PUZZLES {old.number}` lists other keys and clues"
            if str(why).startswith("there is no clue"):
                remedy = "Give it with --clue WORD=TEXT"
            fault = str(why).replace("--add-words", "add_words in the config")
            raise LadderError(f"{old.name} is unchanged: {fault}. {remedy}.") from why
        if new.kind != old.kind:
            self._desk.reporter.note(f"With that key it is {new.kind}, and no longer {old.kind}.")
        return self._with([new])

    def _refuse_false_key(self, old: Puzzle, words: list[str]) -> None:
        shown = self._dictionary.shown
        for word, end in zip(words[:1] + words[-1:], (old.start, old.end), strict=False):
            if word != end and old.claim != "as set":
                raise Unusable(
                    f"{shown(word)} is not {shown(end)} (`ladder replace` changes a pair)"
                )
        self._source(old).refuse_unprintable(words)
        if fault := ladder_fault(words, old.rules, old.type):
            raise Unusable(fault)
        if old.claim == "as set":
            for other in self._puzzles:
                if (other.sheet, other.day, other.ladder) == (old.sheet, old.day, words):
                    raise Unusable(f"it would repeat puzzle {other.number}")
            if (words[0], words[-1]) != (old.start, old.end) and self._desk.history.has(
                words[0], words[-1]
            ):
                raise Unusable(f"{shown(words[0])} to {shown(words[-1])} is another puzzle's pair")
        elif old.claim == "exact" and len(words) != len(old.ladder):
            word = next(new for new, was in zip(words, old.ladder, strict=False) if new != was)
            raise Unusable(
                f"by way of {shown(word)} it takes {len(words) - 1} steps, not exactly {old.steps}"
            )
        elif old.claim == "shortest":
            proof = shortest_ladders(self._dictionary.graph(old.rules), old.start, old.end)
            assert proof  # the words are one ladder
            for word, rung in zip(words, proof.rungs, strict=False):
                if word not in rung:
                    raise Unusable(
                        f"by way of {shown(word)} it takes {len(words) - 1} steps, and the key "
                        f"must be a shortest ladder, of {proof.steps}"
                    )

    def _named(self, old: Puzzle, pair: Pair) -> Puzzle:
        start, end = map(self._dictionary.spelt, pair)
        try:
            if self._desk.history.has(start, end):
                raise Unusable("the pair is already in this book or in an avoided one")
            return self._source(old).between(start, end, old)
        except Unusable as why:
            raise LadderError(
                f"{start.upper()} to {end.upper()} cannot be used: {why}. Name another pair."
            ) from why

    def _numbered(self, number: int) -> Puzzle:
        puzzles = self._record.puzzles
        if not (found := next((puzzle for puzzle in puzzles if puzzle.number == number), None)):
            first, last = (end((p.number for p in puzzles), default=0) for end in (min, max))
            raise LadderError(
                f"The book has no puzzle {number}. Choose a number from {first} to {last}."
            )
        twin = found.sheet, found.day, found.ladder
        return (
            next((p for p in self._puzzles if (p.sheet, p.day, p.ladder) == twin), found)
            if found.level
            else found
        )

    def _source(self, puzzle: Puzzle) -> Source:
        request = self._desk.settings.requests[puzzle.section - 1]
        kept = [
            [p for p in self._puzzles if (p.section, p.sheet, p.day) == (puzzle.section, *reader)]
            for reader in self._desk.readers
        ]
        return puzzle.type.source(self._desk, request, kept)

    def _with(self, new: list[Puzzle]) -> BookRecord:
        record, by_number = self._record, {puzzle.number: puzzle for puzzle in new}
        puzzles = numbered([by_number.get(p.number, p) for p in self._puzzles], self._desk, record)
        changed = replace(
            record,
            puzzles=puzzles,
            spelling_words=self._spelling_words(puzzles),
            example=record.example and worked_example(self._desk, puzzles, record.example),
        )
        # A hash that no longer matches must go on telling a rerun that the words have changed.
        now, before = (
            dictionary_record(self._listed, record.settings, each).hash
            for each in (puzzles, record.puzzles)
        )
        if before == record.dictionary.hash:
            changed = replace(changed, dictionary=replace(record.dictionary, hash=now))
        return model_written(changed)

    def _spelling_words(self, puzzles: list[Puzzle]) -> list[str]:
        """A word of the user's list that leaves the ladders is practised another way."""
        spelt = self._dictionary.spelt
        before, after = map(self._off_the_ladders, (self._record.puzzles, puzzles))
        words = [w for w in self._record.spelling_words if spelt(w) not in before - after]
        if lost := sorted(after - before - set(map(spelt, words))):
            place = ", but in the sheet's other exercise" * self._desk.settings.is_for_class
            names = listed(map(self._dictionary.shown, lost), "and")
            self._desk.reporter.note(f"Of your list, no longer on a ladder{place}: {names}.")
        return words + lost

    def _off_the_ladders(self, puzzles: list[Puzzle]) -> set[str]:
        """The listed words that some reader does not meet."""
        requests = self._desk.settings.requests
        met = defaultdict[Reader, set[str]](set)
        for puzzle in puzzles:
            is_goal = puzzle.type.shows_end or requests[puzzle.section - 1].end
            met[puzzle.sheet, puzzle.day].update(puzzle.ladder[not is_goal :])
        words = {self._dictionary.spelt(word) for each in requests for word in each.words}
        return words - words.intersection(*met.values())


def _refuse_stray_clues(old: Puzzle, ladder: list[str], clues: Mapping[str, str]) -> None:
    blanks = old.type.blanks(ladder)
    for word, clue in clues.items():
        if not old.type.clued:
            raise Unusable(f"it is a {old.kind} puzzle, which prints no clue for {word.upper()}")
        if word not in blanks:
            others = listed(map(str.upper, blanks or ["none"]), "and")
            raise Unusable(f"{word.upper()} is not one of its blanks, which are {others}")
        if not clue:
            raise Unusable(f"the clue for {word.upper()} is empty")
