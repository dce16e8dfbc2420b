"""Sections whose pairs the picker finds itself: any two words, or any word to one fixed end."""

import math
from dataclasses import replace

from ladderpress.errors import LadderError, counted, listed
from ladderpress.puzzles.candidates import Candidates, around, related_pairs
from ladderpress.puzzles.desk import Desk, Slot
from ladderpress.settings.request import ANY_TIES, STEPS, Request
from ladderpress.settings.span import Span

# One section takes at most this share of the related pairs that are left, to spare later volumes.
_MOST_OF_THE_RELATED = 0.25
_MOST_TRIED_FOR_A_COUNT = 20_000


class OpenSection:
    """Finds its candidates at once, so that an impossible request fails before any picking."""

    def __init__(self, desk: Desk, request: Request, count: int) -> None:
        assert request.steps
        self._desk, self._request, self._steps, self.count = desk, request, request.steps, count
        self.slots: list[Slot] = []
        found = self._candidates(request, request.steps)
        self._candidate_count = sum(map(len, found))
        self._unused = found
        if used := desk.history.pairs:
            self._unused = [each.where(~each.among(used)) for each in found]
        self._chooser = desk.chooser(request, self._unused)
        self._avoided = self._candidate_count - self._chooser.size
        if (size := self._chooser.size) < count * desk.pupils:
            exact = size <= _MOST_TRIED_FOR_A_COUNT
            raise self._shortage(self._chooser.usable() if exact else size, exact)

    def add_related(self, share: float) -> None:
        desk = self._desk
        related = (each.where(each.among(related_pairs())) for each in self._unused)
        chooser = desk.chooser(self._request, related)
        quota = min(
            round(self.count * share), math.ceil(chooser.size * max(share, _MOST_OF_THE_RELATED))
        )
        while len(self.slots) < quota and (puzzle := chooser.take(fresh_only=True)):
            desk.accept(puzzle)
            self.slots.append([puzzle])

    def add_one(self) -> None:
        slot = self._desk.fill_slot(self._chooser)
        self.slots.append(slot)
        if len(slot) < self._desk.pupils:
            raise self._shortage(sum(map(len, self.slots)), exact=True)

    def _candidates(self, request: Request, steps: Span) -> list[Candidates]:
        desk = self._desk
        if request.end:
            end = desk.lexicon.dictionary.spelt(request.end)
            if why := desk.lexicon.why_unusable(end):
                raise LadderError(f"{request.name} cannot end at {end.upper()}: {why}. Change end.")
            return [around(end, desk.lexicon, request, steps)]
        assert request.lengths
        return [desk.tables.candidates(request, n, steps) for n in request.lengths.numbers]

    def _shortage(self, fitting: int, exact: bool) -> LadderError:
        desk, request = self._desk, self._request
        asked = [
            f"end {request.end}" if request.end else f"length {request.lengths}",
            f"steps {self._steps}",
            *([f"ties {request.ties}"] if request.ties != ANY_TIES else []),
            *([f"grade {request.grade}"] if request.grade else []),
            *([f"kind {request.kind}"] if request.kind != "classic" else []),
            f"vocabulary {desk.lexicon.vocabulary}",
            f"dictionary {desk.lexicon.dictionary.name}",
        ]
        each = f" ({self.count} for each of {desk.pupils} pupils)" if desk.pupils > 1 else ""
        verb = "fits" if fitting == 1 else "fit"
        amount = f"{'only' if exact else 'at most'} {counted(fitting, 'pair')} {verb}"
        if self._chooser.size and self.slots:
            amount = f"a long search found only {counted(fitting, 'pair')}"
        message = (
            f"{request.name} asks for {counted(self.count * desk.pupils, 'puzzle')}{each}, "
            f"but {amount} ({', '.join(asked)})."
        )
        if self._avoided or desk.history.puzzles > sum(map(len, self.slots)):
            message += " Pairs in other sections and in avoided books are not counted."
        remedies = self._remedies() + (
            [f"lower count to {n}"] if (n := fitting // desk.pupils) else []
        )
        return LadderError(f"{message} To mend it, {listed(remedies)}.")

    def _remedies(self) -> list[str]:
        request, steps = self._request, self._steps
        if request.grade:  # how many pairs have a grade is known only by trying each
            return ["leave grade out", "change steps (more steps make a harder grade)"]
        remedies = []
        if request.ties != ANY_TIES and (
            gain := self._gain(replace(request, ties=ANY_TIES), steps)
        ):
            remedies.append(f"leave ties out ({gain})")
        for reach in (1, 3, STEPS.most):
            wider = Span(max(STEPS.least, steps.least - reach), min(STEPS.most, steps.most + reach))
            if gain := self._gain(request, wider):
                remedies.append(f'widen steps to "{wider}" ({gain})')
                break
        if request.kind == "clued":
            remedies.append("give more words a clue with `clues`")
        if self._desk.lexicon.vocabulary != "full" and self._more_in_full():
            remedies.append('use a wider vocabulary ("full" for a list in another language)')
        return remedies or ["choose another length or a larger dictionary"]

    def _gain(self, request: Request, steps: Span) -> str | None:
        """How many pairs a looser request has before keys are tried, if that would be enough."""
        pairs = sum(map(len, self._candidates(request, steps)))
        enough = pairs > self._candidate_count and pairs >= self.count * self._desk.pupils
        return f"up to {counted(pairs, 'pair')}" if enough else None

    def _more_in_full(self) -> bool:
        tables, request = self._desk.tables, self._request
        if request.end or not request.lengths:
            return True
        counts = (tables.count(request, n, self._steps, "full") for n in request.lengths.numbers)
        return sum(counts) > self._candidate_count
