"""The user's changes to puzzles of a saved book. Each is proved, and leaves the rest alone."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain

from msgspec.structs import replace

from ladderpress.base.errors import LadderError, Unusable, listed
from ladderpress.base.progress import Reporter
from ladderpress.kinds import kind_of
from ladderpress.picking.book import building_tasks, dictionary_record, model_written
from ladderpress.picking.context import PickContext
from ladderpress.picking.example import worked_example
from ladderpress.picking.history import Pair, unordered
from ladderpress.picking.order import numbered
from ladderpress.picking.sections.registry import source_for
from ladderpress.picking.sections.source import SectionSource
from ladderpress.record.file import VolumePuzzle
from ladderpress.record.model import BookRecord, Puzzle, Sheet
from ladderpress.revising.mending import in_place_of, set_again, with_clues
from ladderpress.revising.objections import Edit, Objection, Part, to_key, to_repeats, to_texts
from ladderpress.settings.book import BookSettings
from ladderpress.settings.weeks import weeks_of
from ladderpress.showing.hints import hint_clues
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
        self._record = record
        # Every level has the same ladders, so the first stands for all.
        self._puzzles = [puzzle for puzzle in record.puzzles if (puzzle.level or 1) == 1]
        opened = {puzzle.number: puzzle for puzzle in map(self._numbered, numbers)}
        self._open = list(opened.values())
        self._context = PickContext(
            settings or record.settings,
            listed,
            record.own_clues,
            record.retired,
            reporter,
            named,
        )
        self._dictionary = self._context.lexicon.dictionary
        self._context.album.keep(record)
        for puzzle in self._puzzles:
            if puzzle.number not in opened:
                self._context.history.add(puzzle)

    def choices(self) -> Choices:
        [puzzle] = self._open
        lexicon = self._context.lexicon
        clues = {
            word: [
                other
                for other in dict.fromkeys(
                    chain(lexicon.clues(word), *lexicon.language.clues(word, False))
                )
                if other != clue and lexicon.may_print(other)
            ]
            for word, clue in puzzle.clue_of.items()
        }
        keys = []
        for key in self._source(puzzle).other_keys(puzzle):
            new, objections = self._tried(puzzle, Edit(puzzle.number, key))
            if not (objections or any(to_repeats([(puzzle, new)], self._puzzles, self._series))):
                keys.append(key)
        return Choices(puzzle.number, puzzle.ladder, keys, puzzle.clue_of, clues)

    def replaced(self, pair: Pair | None) -> BookRecord:
        """Each new puzzle is `pair`, or else one of the same kind, size and difficulty."""
        if pair and len(self._open) > 1:
            raise LadderError("A named pair replaces one puzzle. Give one number, or no pair.")
        history, spelt = self._context.history, self._dictionary.spelt
        history.retired |= {unordered(old.start, old.end) for old in self._open}
        new = []
        for old in self._open:
            puzzle = self._named(old, pair) if pair else self._source(old).instead_of(old)
            if not puzzle:
                raise LadderError(
                    f"No unused pair fits in place of puzzle {old.number}.",
                    "Name a pair for it, or avoid fewer books.",
                )
            request = self._context.requests[old.section - 1]
            if pair and (sizes := kind_of(request).accepts(puzzle, request, spelt).phrases):
                self._context.reporter.note(
                    f"Puzzle {old.number} has {listed(sizes, 'and')}, unlike its section."
                )
            history.add(puzzle)
            new.append(in_place_of(old, puzzle))
        back = [{puzzle.start, puzzle.end} for puzzle in new]
        retired = [*self._record.retired, *([old.start, old.end] for old in self._open)]
        return replace(self._with(new), retired=[p for p in retired if set(p) not in back])

    def edited(
        self, edits: Iterable[Edit], series: Sequence[VolumePuzzle] | None = None
    ) -> tuple[BookRecord, list[Objection]]:
        """The book with every edit, or else as it was, with every objection.

        `series` holds the other volumes' puzzles, where those are changing too.
        """
        spelt, objections, changes = self._dictionary.spelt, list[Objection](), {}
        everywhere: dict[str, tuple[Sheet, str]] = {}
        for number, ladder, clues, title in edits:
            old = self._numbered(number)
            edit = Edit(
                old.number,
                old.ladder if ladder is None else list(map(spelt, ladder)),
                {spelt(word): " ".join(clue.split()) for word, clue in clues.items()},
                title and " ".join(title.split()),
            )
            new, found = self._tried(old, edit)
            self._context.history.add(new)
            objections += found
            changes[old.number] = old, new, edit
            everywhere |= {word: (old.sheet, clue) for word, clue in edit.clues.items()}
        book = []
        for puzzle in self._puzzles:
            _, new, edit = changes.get(puzzle.number, (puzzle, puzzle, Edit(puzzle.number)))
            # In a class set, a word's edited clue holds for every sheet of the week.
            shared = {
                word: everywhere[word][1]
                for word in new.clue_of.keys() & everywhere.keys() - edit.clues.keys()
                if everywhere[word][0] != new.sheet and everywhere[word][0].week == new.week
            }
            book.append(with_clues(new, shared) if shared else new)
        pairs = [(old, new) for old, new, _ in changes.values()]
        objections += to_repeats(pairs, book, self._series if series is None else series)
        if objections:
            return self._record, objections
        for old, new in pairs:
            self._note_changes(old, new)
        return self._with(book), []

    def _tried(self, old: Puzzle, edit: Edit) -> tuple[Puzzle, list[Objection]]:
        """A key that is refused stays as it was, so that the rest can still be judged."""
        lexicon, new, words = self._context.lexicon, old, list(edit.ladder or [])
        found = list(to_key(old, words, lexicon)) if words != old.ladder else []
        if words != old.ladder and not found:
            request = self._source(old).like(old)
            try:
                new = set_again(old, words, request, self._context, {**old.clue_of, **edit.clues})
            except Unusable as why:
                part: Part = "clue" if why.problem.setting == "clues" else "word"
                found.append(Objection(old.number, part, why.problem.words, why))
        new = with_clues(new, edit.clues)
        new = new if edit.title is None else replace(new, title=edit.title)
        return new, [*found, *to_texts(old, edit, lexicon)]

    def _note_changes(self, old: Puzzle, new: Puzzle) -> None:
        if new.kind != old.kind:
            self._context.reporter.note(
                f"With that key puzzle {old.number} is {new.kind}, and no longer {old.kind}."
            )
        if old.hidden and new.hidden and old.hidden.text != new.hidden.text:
            now, was = (self._dictionary.shown(each.text) for each in (new.hidden, old.hidden))
            self._context.reporter.note(
                f"With that key puzzle {old.number} hides {now}, as it cannot hide {was}."
            )

    @property
    def _series(self) -> list[VolumePuzzle]:
        return [puzzle for volume in self._context.history.earlier for puzzle in volume.puzzles]

    def _named(self, old: Puzzle, pair: Pair) -> Puzzle:
        start, end = map(self._dictionary.spelt, pair)
        try:
            if self._context.history.has(start, end):
                raise Unusable("the pair is already in this book or in an avoided one")
            new = in_place_of(old, self._source(old).between(start, end, old))
            for objection in to_repeats([(old, new)], self._puzzles, self._series):
                raise objection.why
            return new
        except Unusable as why:
            opening = f"{start.upper()} to {end.upper()} cannot be used"
            raise LadderError.of(why.after(opening, "Name another pair.")) from why

    def _numbered(self, number: int) -> Puzzle:
        puzzles = self._record.puzzles
        if not (found := next((puzzle for puzzle in puzzles if puzzle.number == number), None)):
            first, last = (end((p.number for p in puzzles), default=0) for end in (min, max))
            raise LadderError(
                f"The book has no puzzle {number}. Choose a number from {first} to {last}."
            )
        twin = found.sheet.any_level, found.ladder
        twins = (p for p in self._puzzles if p.level and (p.sheet.any_level, p.ladder) == twin)
        return next(twins, found)

    def _source(self, puzzle: Puzzle) -> SectionSource:
        request = self._context.requests[puzzle.section - 1]
        kept = [
            [p for p in self._puzzles if (p.section, p.sheet.any_level) == (puzzle.section, sheet)]
            for sheet in (each._replace(week=puzzle.week) for each in self._context.sheets)
        ]
        return source_for(self._context, request, kept)

    def _with(self, new: list[Puzzle]) -> BookRecord:
        record, by_number = self._record, {puzzle.number: puzzle for puzzle in new}
        puzzles = numbered(
            [by_number.get(p.number, p) for p in self._puzzles], self._context, record
        )
        tasks = [
            task
            for week in dict.fromkeys(["", *weeks_of(record.settings)])
            for task in building_tasks(self._unladdered(puzzles, week), self._context, record, week)
        ]
        changed = replace(
            record,
            puzzles=puzzles,
            spelling_words=list(dict.fromkeys(task.word for task in tasks)),
            building=tasks,
            pictures=self._context.album.used_by(puzzles),
            hint_clues=hint_clues(puzzles, record.settings, self._context.lexicon.clues, record),
            example=record.example and worked_example(self._context, puzzles, record.example),
        )
        # A hash that no longer matches must go on telling a rerun that the words have changed.
        now, before = (
            dictionary_record(self._context, each).hash for each in (puzzles, record.puzzles)
        )
        if before == record.dictionary.hash:
            changed = replace(changed, dictionary=replace(record.dictionary, hash=now))
        return model_written(changed)

    def _unladdered(self, puzzles: list[Puzzle], week: str) -> list[str]:
        """A word of the user's list that leaves the ladders is practised another way."""
        spelt = self._dictionary.spelt
        before, after = (self._off_the_ladders(p, week) for p in (self._record.puzzles, puzzles))
        words = [w for w in self._record.unladdered(week) if spelt(w) not in before - after]
        if lost := sorted(after - before - set(map(spelt, words))):
            place = ", but in the sheet's other exercise" * self._context.settings.is_for_class
            names = listed(map(self._dictionary.shown, lost), "and")
            self._context.reporter.note(f"Of your list, no longer on a ladder{place}: {names}.")
        return words + lost

    def _off_the_ladders(self, puzzles: list[Puzzle], week: str) -> set[str]:
        """The listed words that some reader does not meet in the week."""
        requests = self._context.requests
        met = defaultdict[int | None, set[str]](set)
        for puzzle in (puzzle for puzzle in puzzles if puzzle.week == week):
            is_goal = kind_of(puzzle).shows_end or requests[puzzle.section - 1].end
            met[puzzle.pupil].update(puzzle.ladder[not is_goal :])
        words = {self._dictionary.spelt(w) for r in requests if r.week == week for w in r.words}
        return words - words.intersection(*met.values())
