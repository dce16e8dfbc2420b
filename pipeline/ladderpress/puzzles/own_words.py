"""Puzzles from the user's own pairs and words. What cannot be used is named, with the reason."""

from dataclasses import replace

from ladderpress.errors import counted, listed
from ladderpress.graph.shortest import ShortestLadders, shortest_ladders
from ladderpress.puzzles.candidates import around, printed_steps
from ladderpress.puzzles.chooser import Chooser, Rank
from ladderpress.puzzles.desk import Desk, Slot
from ladderpress.puzzles.pools import Pool
from ladderpress.puzzles.record import Puzzle
from ladderpress.puzzles.setter import Offer
from ladderpress.settings.request import ANY_TIES, STEPS, Request
from ladderpress.settings.span import Span

_USUAL_STEPS = Span(3, 4)
# A word with no partner in the asked steps may take this many more.
_SPARE_STEPS = 4
_NAMED_DETOUR_BUDGET = 100_000


class Unusable(Exception):
    """Its message completes "... cannot be used: "."""


def pair_puzzle(desk: Desk, request: Request, start: str, end: str) -> Puzzle:
    """The puzzle of a named pair, at whatever step count the pair takes."""
    lexicon = desk.lexicon
    if len(start) != len(end):
        raise Unusable("the words have different lengths")
    for word in (start, end):
        if why := lexicon.why_unusable(word):
            raise Unusable(f"as for {lexicon.dictionary.shown(word)}, {why}")
    if desk.history.has(start, end):
        raise Unusable("the pair is already in this book or in an avoided one")
    proof = shortest_ladders(lexicon.dictionary.graph(len(start)), start, end)
    if not proof:
        raise Unusable(f"no ladder joins them in the dictionary '{lexicon.dictionary.name}'")
    if not STEPS.holds(proof.steps):
        raise Unusable(f"it takes {counted(proof.steps, 'step')}, and a puzzle takes {STEPS}")
    if request.kind == "givens" and proof.ties == 1:
        raise Unusable("its ladder is unique already, so a givens puzzle would have no letters")
    wanted = request.steps if request.steps and request.steps.most > proof.steps else STEPS
    offer = Offer(start, end, int(printed_steps(proof.steps, request, wanted)), proof.steps)
    draft = desk.setter.draft(offer, request, _NAMED_DETOUR_BUDGET)
    if not draft:
        raise Unusable(_why_no_key(desk, request, proof, offer))
    return desk.setter.puzzle(draft, request)


def _why_no_key(desk: Desk, request: Request, proof: ShortestLadders, offer: Offer) -> str:
    lexicon = desk.lexicon
    printable = lexicon.printable(len(proof.start))

    def lacking(word: str) -> int:
        return 100 * (word not in printable) + (request.kind == "clued" and not lexicon.clue(word))

    best = next(proof.cheapest_first(lambda word, following: lacking(following)))[1:-1]
    if outside := [word for word in best if word not in printable]:
        if not lexicon.may_print(" ".join(outside)):
            return "its shortest ladders need a word that is banned or unfit to print"
        return (
            f"its shortest ladders need a word that is not {lexicon.vocabulary}, such as "
            f"{lexicon.dictionary.shown(outside[0])} (add_words or a wider vocabulary allows it)"
        )
    if unclued := [lexicon.dictionary.shown(word) for word in best if lacking(word)]:
        return f"there is no clue for {listed(unclued)} (`clues` names a file of your own)"
    return f"no ladder of {offer.steps} steps was found in which every rung is needed"


class Partners:
    """Ladders from one of the user's words, as near to the section's wishes as that word allows."""

    def __init__(self, desk: Desk, request: Request, word: str) -> None:
        if why := desk.lexicon.why_unusable(word):
            raise Unusable(why)
        self._desk, self._word, self._kind = desk, word, request.kind
        self._wanted = request.steps or _USUAL_STEPS
        possible = Span(STEPS.least, min(STEPS.most, self._wanted.most + _SPARE_STEPS))
        eased = replace(request, ties=ANY_TIES, grade=None)
        self._choosers: list[Chooser] = [
            desk.chooser(each, [around(word, desk.lexicon, each, possible)])
            for each in ([request] if eased == request else [request, eased])
        ]

    def slot(self) -> Slot:
        """A different partner for each pupil, as far as the word has partners."""
        for chooser in self._choosers:
            if slot := self._desk.fill_slot(chooser, self._rank()):
                return slot
        vocabulary = self._desk.lexicon.vocabulary
        unused = "unused " if self._desk.history.ends[self._word] else ""
        kind = "" if self._kind == "classic" else f"{self._kind} "
        raise Unusable(
            f"no {unused}{kind}puzzle of 2 steps or more reaches it in {vocabulary} words"
        )

    def _rank(self) -> Rank:
        least, most = self._wanted

        def rank(pool: Pool) -> tuple[int, ...]:
            steps = pool.cell[1]
            off = max(least - steps, steps - most, 0)
            return steps > most + 1, off + 2 * pool.dull

        return rank


class OwnSection:
    """Fills `slots` from a section's pairs and words, and lists the words that make no ladder."""

    def __init__(self, desk: Desk, request: Request) -> None:
        self._desk, self._request = desk, request
        self.slots: list[Slot] = []
        self.unladdered: list[str] = []
        spelt = desk.lexicon.dictionary.spelt
        words = list(dict.fromkeys(map(spelt, request.words)))
        for start, end in request.pairs:
            self._add_pair(spelt(start), spelt(end))
        if request.end:
            self.unladdered = [
                word for word in words if not self._add_pair(word, spelt(request.end))
            ]
        else:
            self._add_words(words)

    @property
    def _is_full(self) -> bool:
        return len(self.slots) == self._request.count

    def _add_pair(self, start: str, end: str) -> bool:
        shown = self._desk.lexicon.dictionary.shown
        try:
            self._refuse_if_full()
            puzzle = pair_puzzle(self._desk, self._request, start, end)
        except Unusable as why:
            self._note(f"{shown(start)} to {shown(end)} cannot be used: {why}.")
            return False
        self._desk.accept(puzzle)
        self._add([puzzle], f"{shown(start)} to {shown(end)}")
        return True

    def _add_words(self, words: list[str]) -> None:
        shown = self._desk.lexicon.dictionary.shown
        usable: dict[str, Partners] = {}
        for word in words:
            try:
                self._refuse_if_full()
                partners = Partners(self._desk, self._request, word)
                self._add_partnered(partners.slot(), word)
                usable[word] = partners
            except Unusable as why:
                self._note(f"{shown(word)} cannot be used: {why}.")
                self.unladdered.append(word)
        # A count above the number of words gives each word further partners in turn.
        while self._request.count and usable and not self._is_full:
            word = next(iter(usable))
            partners = usable.pop(word)
            try:
                self._add_partnered(partners.slot(), word)
            except Unusable:
                continue
            usable[word] = partners

    def _add_partnered(self, slot: Slot, word: str) -> None:
        name = self._desk.lexicon.dictionary.shown(word)
        if len(slot) < self._desk.pupils:
            self._note(f"{name} has only {counted(len(slot), 'partner')}, so pupils share.")
        self._add(slot, name)

    def _add(self, slot: Slot, name: str) -> None:
        request, first, size = self._request, slot[0], len(slot[0].start)
        differences = [
            f"{label} {value}"
            for label, value, fits in (
                ("length", size, not request.lengths or request.lengths.holds(size)),
                ("steps", first.steps, not request.steps or request.steps.holds(first.steps)),
                ("ties", first.ties, request.ties.holds(first.ties)),
                ("grade", first.grade, request.grade in (None, first.grade)),
            )
            if not fits
        ]
        if differences:
            self._note(f"{name} is used with {listed(differences, 'and')}, not as asked.")
        self.slots.append([slot[pupil % len(slot)] for pupil in range(self._desk.pupils)])

    def _refuse_if_full(self) -> None:
        if self._is_full:
            raise Unusable(f"count is {self._request.count} (leave it out to use them all)")

    def _note(self, message: str) -> None:
        self._desk.reporter.note(f"{self._request.name}: {message}")
