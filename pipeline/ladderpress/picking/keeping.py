"""What stays of a saved book when its config is run again.

A puzzle is questioned only about the settings that have changed. So an edit, or a pair that the
user named, survives whatever was true of it before, and so does a change in the shipped words.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from msgspec import structs

from ladderpress.picking.desk import Desk
from ladderpress.picking.history import unordered
from ladderpress.picking.mending import Places, mended, recast, reclued, revised, versions
from ladderpress.picking.sections.source import Source
from ladderpress.record.model import BookRecord, Puzzle
from ladderpress.record.proof import false_claims, unfit_words_of
from ladderpress.settings.book import BookSettings
from ladderpress.settings.request import Request
from ladderpress.settings.section import OwnLadder
from ladderpress.words.regions import is_foreign
from ladderpress.words.spelling import LENGTHS

_MOST_LISTED = 30


def picking_settings(desk: Desk) -> dict[str, Any]:
    """The settings that decide which puzzles are picked, in a form that survives a move.

    What is unset is left out, so that a setting added later cannot make a saved book look changed.
    """
    settings, listed = desk.settings, desk.lexicon.listed
    values = {
        "seed": str(settings.seed),
        "dictionary": Path(settings.dictionary).name,
        "vocabulary": listed.hash(LENGTHS) if listed else settings.vocabulary,
        "spelling": settings.spelling,
        "avoid": len(settings.avoid),
        "add_words": sorted({word.lower() for word in settings.add_words}),
        "ban_words": sorted({word.lower() for word in settings.ban_words}),
        "related": settings.related,
        "pupils": settings.pupils,
        "days": settings.days,
        "section": [request.signature for request in settings.requests],
    }
    return {key: value for key, value in values.items() if value}


class Keeping:
    """Sorts a saved book's puzzles into `places`, by section and reader, with None for a gap."""

    def __init__(self, saved: BookRecord, desk: Desk) -> None:
        self._saved, self._desk, settings = saved, desk, desk.settings
        before, now = saved.picked_with, picking_settings(desk)
        self.changed = {key for key in {**before, **now} if before.get(key) != now.get(key)}
        if _avoids_other_books(saved.settings, settings):
            self.changed.add("avoid")
        if desk.lexicon.dictionary.hash(saved.lengths) != saved.dictionary.hash:
            self.changed.add("dictionary")
        self.was = _matched(saved.settings.requests, settings.requests)
        self._own = {n: versions(old, settings.requests[n - 1]) for n, old in self.was.items()}
        self.places: dict[int, Places] = {
            r.number: [[] for _ in desk.readers] for r in settings.requests
        }
        self._changes: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
        self._faulty: list[tuple[Request, int, int, Puzzle, str]] = []
        section_of = {old.number: settings.requests[new - 1] for new, old in self.was.items()}
        hand_of = {(sheet or 1, day or 1): at for at, (sheet, day) in enumerate(desk.readers)}
        for puzzle in saved.puzzles:
            hand = hand_of.get((puzzle.sheet or 1, puzzle.day or 1))
            if (puzzle.level or 1) > 1:
                continue  # the other levels are made from the first
            if hand is None or puzzle.section not in section_of:
                self._say(
                    puzzle, "removed", f"the {'sheet' if hand is None else 'section'} is gone"
                )
            else:
                self._place(puzzle, section_of[puzzle.section], hand)

    def is_settled(self, request: Request) -> bool:
        """Whether a section has nothing to add: it asks for what it asked before, and has it."""
        old, hands = self.was.get(request.number), self.places[request.number]
        held = {puzzle.own for hand in hands for puzzle in hand if puzzle}
        others = self.changed - {"section", "related"}
        return (
            old is not None
            and old.signature == request.signature
            and not (others if request.has_own else others & {"pupils", "days"})
            and all(map(all, hands))
            and all(ladder.name in held for ladder in request.ladders)  # or it is named again
        )

    def mend(self, source_of: Callable[[Request], Source]) -> None:
        """Another key for the same pair where there is one, and else a like puzzle."""
        history = self._desk.history
        history.pairs |= {unordered(old.start, old.end) for *_, old, _ in self._faulty}
        for request, hand, at, old, why in self._faulty:
            source, new, verb = source_of(request), None, "given a new key"
            if ladder := self._revision(old):
                new = revised(old, ladder, source)
            elif not self._is_avoided(old):
                new = mended(old, source, self._is_printable)
            if new and new.ladder == old.ladder:
                verb = "kept, with other clues, counts or alternatives"
            if not new and not old.own:
                new, verb = source.instead_of(old), "replaced"
            if new:
                history.add(new)
                new = structs.replace(new, number=old.number, date=old.date)
            self.places[request.number][hand][at] = new
            self._say(old, verb if new else "removed", why)

    def report(self) -> Iterator[str]:
        before = self._saved.settings
        for word in sorted({*map(str.lower, before.ban_words)} - self._desk.lexicon.banned):
            yield f"{word.upper()} is no longer banned, because ban_words does not list it."
        if len(before.avoid) > len(self._desk.settings.avoid):
            yield "An earlier volume is no longer avoided, because avoid does not list it."
        if before.start_date and before.start_date != self._desk.settings.start_date:
            yield "Every puzzle's date has changed, because start_date has."
        for (verb, why), numbers in self._changes.items():
            more = f" and {len(numbers) - _MOST_LISTED:,} more" * (len(numbers) > _MOST_LISTED)
            which = ", ".join(map(str, numbers[:_MOST_LISTED])) + more
            subject = f"Puzzle {which} is" if len(numbers) == 1 else f"Puzzles {which} are"
            yield f"{subject} {verb}, because {why}."

    def _place(self, saved: Puzzle, request: Request, hand: int) -> None:
        old, places = self.was[request.number], self.places[request.number][hand]
        puzzle = structs.replace(saved, section=request.number)
        if request.count and request.count != old.count and len(places) >= request.count:
            self._say(saved, "removed", f"count is now {request.count}")
            return
        if not self._revision(puzzle) and (why := self._misfit(puzzle, old, request)):
            other = recast(puzzle, request, self._desk)
            if not other or self._misfit(other, old, request):
                self._say(saved, "taken out", why)
                places.append(None)
                return
            puzzle = other
            self._say(saved, "set anew with the same key", why)
        puzzle = reclued(puzzle, self._saved, self._own[request.number].get(puzzle.own), self._desk)
        if why := self._fault(puzzle):
            self._faulty.append((request, hand, len(places), puzzle, why))
        else:
            self._desk.history.add(puzzle)
        places.append(puzzle)

    def _revision(self, puzzle: Puzzle) -> OwnLadder | None:
        found = self._own[puzzle.section].get(puzzle.own)
        return found[1] if found and found[1].name != puzzle.own else None

    def _misfit(self, puzzle: Puzzle, old: Request, request: Request) -> str | None:
        if old.signature == request.signature:
            return None
        spelt = self._desk.lexicon.dictionary.spelt
        if old.names(puzzle, spelt) and not request.names(puzzle, spelt):
            return "the config no longer lists the same words"
        if not request.names(puzzle, spelt) and (request.has_own, old.has_own) == (True, False):
            return "the section now has words of your own"
        known = old.kind.misfits(puzzle, old, spelt)
        found = [each for each in request.kind.misfits(puzzle, request, spelt) if each not in known]
        return f"the section no longer takes {found[0]}" if found else None

    def _fault(self, puzzle: Puzzle) -> str | None:
        lexicon = self._desk.lexicon
        if self._revision(puzzle):
            return "you have changed the rungs"
        if lexicon.banned:
            words = unfit_words_of(puzzle, lexicon.banned, lexicon.own_clues) & lexicon.banned
            if words:
                return f"{lexicon.dictionary.shown(min(words))} is banned"
        if self._is_avoided(puzzle):
            return "an avoided book has the pair"
        words = set(puzzle.ladder).union(*puzzle.alternatives)
        unfit = [word for word in words - lexicon.banned if not self._is_printable(word)]
        if unfit and not puzzle.own:
            key = "vocabulary" if "vocabulary" in self.changed else "spelling"
            return f"the {key} has changed"
        if self.changed & {"dictionary", "add_words"} and any(
            false_claims(puzzle, lexicon.dictionary)
        ):
            return "the dictionary has changed"
        return None

    def _is_avoided(self, puzzle: Puzzle) -> bool:
        pair = unordered(puzzle.start, puzzle.end)
        return "avoid" in self.changed and not puzzle.own and pair in self._desk.history.avoided

    def _is_printable(self, word: str) -> bool:
        lexicon = self._desk.lexicon
        if "vocabulary" in self.changed or (
            "spelling" in self.changed and is_foreign(word, lexicon.spelling)
        ):
            return word in lexicon
        return word not in lexicon.banned

    def _say(self, puzzle: Puzzle, verb: str, why: str) -> None:
        self._changes[verb, why].append(puzzle.number)


def _matched(old: list[Request], new: list[Request]) -> dict[int, Request]:
    """By each new section's number, the one that it was before any were added, removed or moved."""

    def uncounted(request: Request) -> object:
        return request.signature | {"count": 0}

    likenesses: list[Callable[[Request], object]] = [
        lambda request: (request.title, request.signature),
        lambda request: request.title and (request.title, request.kind_name),
        lambda request: request.signature,
        uncounted,
        lambda request: request.title,
        lambda request: (request.kind_name, request.lengths),
        lambda request: request.kind_name,
        lambda request: request.number,
    ]
    was: dict[int, Request] = {}
    left = list(old)
    for likeness in likenesses:
        for request in new:
            alike = (
                each for each in left if likeness(each) and likeness(each) == likeness(request)
            )
            if request.number not in was and (found := next(alike, None)):
                was[request.number] = found
                left.remove(found)
    return was


def _avoids_other_books(before: BookSettings, now: BookSettings) -> bool:
    """Only the last parts of each path are compared, since either folder may have moved."""

    def tails(settings: BookSettings) -> set[tuple[str, ...]]:
        return {Path(path).parts[-2:] for path in settings.avoid}

    return tails(before) != tails(now) and all(Path(path).exists() for path in before.avoid)
