"""What every section of one book shares while it is being picked."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, partial
from itertools import product
from pathlib import Path

from ladderpress.base.progress import Reporter
from ladderpress.picking.history import History
from ladderpress.picking.key import Setter
from ladderpress.picking.lexicon import Lexicon
from ladderpress.picking.pairs.candidates import Candidates, Finder
from ladderpress.picking.pairs.chooser import Cell, Chooser
from ladderpress.picking.pairs.pools import WordTable, pools_of
from ladderpress.record.file import read_volume
from ladderpress.settings.book import BookSettings
from ladderpress.settings.request import Request
from ladderpress.words.dictionary import Dictionary

# Whose page a puzzle is on: the pupil's sheet, and the day. A plain book has one, (None, None).
Reader = tuple[int | None, int | None]


class Desk:
    def __init__(
        self,
        settings: BookSettings,
        dictionary: Dictionary,
        own_clues: Mapping[str, str],
        retired: Iterable[Sequence[str]],
        reporter: Reporter,
        named: Iterable[str] = (),
    ) -> None:
        """`named` are words that the user has typed for this job alone."""
        own_words = [*named, *(word for each in settings.requests for word in each.own_words)]
        self.settings, self.reporter = settings, reporter
        self.lexicon = Lexicon(dictionary, settings, own_words, own_clues, reporter)
        self.history = History([read_volume(Path(path)) for path in settings.avoid], retired)
        self.setter = Setter(self.lexicon, self.history, settings.seed, settings.captions)
        self.finder = Finder(self.lexicon, settings.seed)
        sheets, days = (range(1, n + 1) if n else [None] for n in (settings.pupils, settings.days))
        self.readers: list[Reader] = list(product(sheets, days))
        table = partial(WordTable, lexicon=self.lexicon, history=self.history, seed=settings.seed)
        self._word_table = cache(table)
        self._spreads: defaultdict[int, Counter[Cell]] = defaultdict(Counter)

    def chooser(self, request: Request, candidates: Iterable[Candidates]) -> Chooser:
        pools = []
        for found in filter(len, candidates):
            if self.history.retired:
                found = found.where(~found.among(self.history.retired))
            pools += pools_of(found, self._word_table(found.survey), self.history.examples)
        return Chooser(pools, request, self.setter, self._spreads[request.number])
