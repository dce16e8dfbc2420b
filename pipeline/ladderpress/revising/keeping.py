"""What stays of a saved book when its config is run again.

A puzzle is questioned only about the settings that have changed. So an edit, or a pair that the
user named, survives whatever was true of it before, and so does a change in the shipped words.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, cycle, islice
from math import inf
from typing import NamedTuple

from msgspec import structs

from ladderpress.base.errors import LadderError, Unusable
from ladderpress.kinds import kind_of
from ladderpress.kinds.fit import is_named
from ladderpress.kinds.requests import requests_of, signature_of
from ladderpress.picking.book import picked, picking_settings
from ladderpress.picking.context import PickContext
from ladderpress.picking.history import unordered
from ladderpress.picking.order import Places
from ladderpress.picking.sections.registry import source_for
from ladderpress.picking.sections.source import SectionSource, named
from ladderpress.proof.claims import false_claims, unfit_words_of
from ladderpress.proof.shape import shape_fault
from ladderpress.record.model import BookRecord, Puzzle
from ladderpress.revising.matching import matched_ladders, matched_sections
from ladderpress.revising.mending import in_place_of, mendings, revised
from ladderpress.revising.recluing import edited_clues, reclued
from ladderpress.settings.request import Request
from ladderpress.settings.section import OwnLadder
from ladderpress.words.themes import is_stock_caption

_MOST_LISTED = 30


class _Doubtful(NamedTuple):
    """A puzzle that cannot stay as it is: a misfit in its changed section, or else at fault."""

    puzzle: Puzzle
    number: int
    hand: int
    at: int
    why: str
    is_misfit: bool


def rerun(saved: BookRecord, context: PickContext) -> BookRecord:
    context.album.keep(saved)
    keeping = _Keeping(saved, context)
    settled = [request.number for request in context.requests if keeping.is_settled(request)]
    for message in keeping.report():
        context.reporter.note(message)
    return picked(context, saved, keeping.places, settled)


class _Keeping:
    """Sorts a saved book's puzzles into `places`, by section and sheet, with None for a gap."""

    def __init__(self, saved: BookRecord, context: PickContext) -> None:
        self._saved, self._context, requests = saved, context, context.requests
        before, now = saved.picked_with, picking_settings(context)
        self.changed = {key for key in {**before, **now} if before.get(key) != now.get(key)}
        if context.lexicon.dictionary.hash(saved.lengths) != saved.dictionary.hash:
            self.changed.add("dictionary")
        if "age" in self.changed:
            self.changed.add("vocabulary")
        self._was = matched_sections(requests_of(saved.settings), requests)
        self._own = {n: matched_ladders(old, requests[n - 1]) for n, old in self._was.items()}
        self._same = {
            n for n, old in self._was.items() if signature_of(old) == signature_of(requests[n - 1])
        }
        self.places: dict[int, Places] = {r.number: [[] for _ in context.sheets] for r in requests}
        self._changes: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
        self._doubtful: list[_Doubtful] = []
        self._surplus: list[Puzzle] = []
        section_of = {old.number: requests[new - 1] for new, old in self._was.items()}
        # The other levels are made from the first.
        for puzzle in (puzzle for puzzle in saved.puzzles if (puzzle.level or 1) == 1):
            hand = context.place_of(puzzle.sheet)
            if hand is None or puzzle.section not in section_of:
                self._say(
                    puzzle, "removed", f"the {'sheet' if hand is None else 'section'} is gone"
                )
            else:
                self._place(puzzle, section_of[puzzle.section], hand)
        for puzzle in self._surplus:
            self._rehouse(puzzle)
        faulty = (each.puzzle for each in self._doubtful if not each.is_misfit)
        context.history.pairs |= {unordered(old.start, old.end) for old in faulty}
        for each in sorted(self._doubtful, key=lambda each: not each.is_misfit):
            self._mend(each)
        if (saved.settings.days or 1) == 1:
            for request in (r for r in requests if r.words and not (r.count or r.pairs or r.end)):
                self._deal(self.places[request.number])

    def is_settled(self, request: Request) -> bool:
        """Whether a section has nothing to add: it asks for what it asked before, and has it."""
        hands = self.places[request.number]
        held = {puzzle.own for hand in hands for puzzle in hand if puzzle}
        others = self.changed - {"section", "related"}
        return (
            request.number in self._same
            and not (others if request.has_own else others & {"pupils", "days"})
            and all(map(all, hands))
            and all(ladder.name in held for ladder in request.ladders)  # or it is named again
        )

    def report(self) -> Iterator[str]:
        before = self._saved.settings
        for word in sorted({*map(str.lower, before.ban_words)} - self._context.lexicon.banned):
            yield f"{word.upper()} is no longer among the banned words."
        if len(before.avoid) > len(self._context.settings.avoid):
            yield "An earlier volume is no longer among those avoided."
        if before.start_date and before.start_date != self._context.settings.start_date:
            yield "Every puzzle's date has changed, because the first has."
        for (verb, why), numbers in self._changes.items():
            more = f" and {len(numbers) - _MOST_LISTED:,} more" * (len(numbers) > _MOST_LISTED)
            which = ", ".join(map(str, numbers[:_MOST_LISTED])) + more
            subject = f"Puzzle {which} is" if len(numbers) == 1 else f"Puzzles {which} are"
            yield f"{subject} {verb}, because {why}."

    def _place(self, saved: Puzzle, request: Request, hand: int) -> None:
        places, context = self.places[request.number][hand], self._context
        if request.count != self._was[request.number].count and len(places) >= (
            request.count or inf
        ):
            self._surplus.append(saved)
            return
        own = self._own[request.number].get(saved.own)
        if len(context.sheets) > 1:
            context.setter.edited_clues |= edited_clues(saved, self._saved, own)
        puzzle = reclued(structs.replace(saved, section=request.number), self._saved, own, context)
        spelt = context.lexicon.dictionary.spelt
        was, now = (
            r.pair(saved.start, saved.end, spelt) for r in (self._was[request.number], request)
        )
        if was and now and was.title != now.title:
            puzzle = structs.replace(puzzle, title=now.title)
        misfit = None if self._revision(puzzle) else self._misfit(puzzle)
        if why := misfit or self._fault(puzzle):
            self._doubtful.append(
                _Doubtful(puzzle, request.number, hand, len(places), why, bool(misfit))
            )
        else:
            context.history.add(puzzle)
        places.append(puzzle)

    def _deal(self, hands: Places) -> None:
        """A list's ladders that were one day's work are shared among the days."""
        for first, *others in filter(lambda days: days[1:], self._context.sets):
            routed = [puzzle for puzzle in hands[first] if puzzle and not puzzle.own]
            hands[first] = [puzzle for puzzle in hands[first] if puzzle and puzzle.own]
            for day, puzzle in zip(cycle([first, *others]), routed):
                hands[day].append(puzzle)

    def _rehouse(self, puzzle: Puzzle) -> None:
        """From another first day, a series may have a Monday fewer and a Thursday more."""
        was, now = self._saved.settings.start_date, self._context.settings.start_date
        for request in self._context.requests if was and now and was != now else ():
            if request.weekdays and len(places := self.places[request.number][0]) < (
                request.count or 0
            ):
                moved = structs.replace(puzzle, section=request.number)
                if not self._fault(moved):
                    self._context.history.add(moved)
                    places.append(moved)
                    self._say(puzzle, "moved to another weekday", "the first date has changed")
                    return
        self._say(puzzle, "removed", "its section's count is lower")

    def _mend(self, doubtful: _Doubtful) -> None:
        """The least change that the section accepts. A misfit that needs more leaves a gap."""
        old, number, hand, at, why, is_misfit = doubtful
        request, hands = self._context.requests[number - 1], self.places[number]
        source = source_for(self._context, request, [list(filter(None, each)) for each in hands])
        asked = request if is_misfit else source.like(old)
        tries = islice(mendings(old, asked, source, self._is_printable), 2 if is_misfit else None)
        if ladder := self._revision(old):
            new = self._revised(old, ladder, source)
        else:
            new = next((each for each in tries if self._will_do(each, old, is_misfit)), None)
        verb = "taken out" if is_misfit else "removed"
        if new:
            same = (
                "set anew with the same key"
                if is_misfit
                else "kept, with other clues, counts or alternatives"
            )
            verb = same if new.ladder == old.ladder else "given a new key"
        elif not (old.own or is_misfit) and (new := source.instead_of(old)):
            new, verb = in_place_of(old, new), "replaced"
        if new:
            self._context.history.add(new)
        hands[hand][at] = new
        self._say(old, verb, why)

    def _will_do(self, new: Puzzle, old: Puzzle, is_misfit: bool) -> bool:
        if is_misfit:
            return not (self._misfit(new, old) or self._fault(new))
        request, spelt = (
            self._context.requests[old.section - 1],
            self._context.lexicon.dictionary.spelt,
        )
        now, before = (kind_of(request).accepts(each, request, spelt) for each in (new, old))
        # A new key may well move the grade a little.
        return bool(now.since(before).but_for("grade")) and not self._fault(new)

    def _revision(self, puzzle: Puzzle) -> OwnLadder | None:
        found = self._own.get(puzzle.section, {}).get(puzzle.own)
        return found[1] if found and found[1].name != puzzle.own else None

    def _revised(self, old: Puzzle, ladder: OwnLadder, source: SectionSource) -> Puzzle | None:
        """A slip in a new rung must not cost the puzzle its edits."""
        try:
            return revised(old, ladder, source)
        except Unusable as why:
            own = self._own[old.section][old.own]
            is_retitled = old.title not in ("", ladder.title) and not is_stock_caption(old.title)
            if edited_clues(old, self._saved, own) or is_retitled:
                opening = f"{old.name} has edits, so nothing is changed: {named(ladder, why)}"
                raise LadderError.of(why.after(opening, "Mend that ladder.")) from why
        return None

    def _misfit(self, puzzle: Puzzle, like: Puzzle | None = None) -> str | None:
        """Only what the section did not already let pass in the puzzle, or in its `like`."""
        if puzzle.section in self._same:
            return None
        old, request = self._was[puzzle.section], self._context.requests[puzzle.section - 1]
        spelt, kind = self._context.lexicon.dictionary.spelt, kind_of(request)
        if not is_named(puzzle, request, spelt):
            if is_named(puzzle, old, spelt):
                return "the list of words has changed"
            if request.has_own and not old.has_own:
                return "the section now has words of your own"
            if kind is kind_of(old) and kind.lesson_name(old) != (
                lesson := kind.lesson_name(request)
            ):
                return f"the section now practises {lesson}"
        known = kind_of(old).accepts(like or puzzle, old, spelt)
        found = kind.accepts(puzzle, request, spelt).since(known).phrases
        return f"the section no longer takes {found[0]}" if found else None

    def _fault(self, puzzle: Puzzle) -> str | None:
        lexicon = self._context.lexicon
        if self._revision(puzzle):
            return "you have changed the rungs"
        if words := unfit_words_of(puzzle, lexicon.is_unfit, lexicon.own_clues):
            fault = "banned" if min(words) in lexicon.banned else "unfit to print"
            return f"{lexicon.dictionary.shown(min(words))} is {fault}"
        if self.changed & {"pictures", "picture_folder", "spelling"} and shape_fault(puzzle):
            return "a picture has gone"
        if self._is_avoided(puzzle):
            return "an avoided book has the pair"
        if not (
            puzzle.own or all(map(self._is_printable, chain(puzzle.ladder, *puzzle.alternatives)))
        ):
            return f"the {'vocabulary' if 'vocabulary' in self.changed else 'spelling'} has changed"
        if self.changed & {"dictionary", "add_words"} and any(
            false_claims(puzzle, lexicon.dictionary)
        ):
            return "the dictionary has changed"
        return None

    def _is_avoided(self, puzzle: Puzzle) -> bool:
        pair = unordered(puzzle.start, puzzle.end)
        return not puzzle.own and pair in self._context.history.avoided

    def _is_printable(self, word: str) -> bool:
        lexicon = self._context.lexicon
        if "vocabulary" in self.changed or (
            "spelling" in self.changed and lexicon.language.is_foreign(word, lexicon.spelling)
        ):
            return word in lexicon
        return not lexicon.is_unfit(word)

    def _say(self, puzzle: Puzzle, verb: str, why: str) -> None:
        self._changes[verb, why].append(puzzle.number)
