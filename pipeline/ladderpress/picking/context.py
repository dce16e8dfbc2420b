"""What every section of one book shares while it is being picked."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property, partial
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING

from ladderpress.base.progress import Reporter
from ladderpress.base.seeding import draw
from ladderpress.kinds.requests import requests_of
from ladderpress.picking.album import Album
from ladderpress.picking.history import History, unordered
from ladderpress.picking.key import Setter
from ladderpress.picking.lexicon import lexicon_of
from ladderpress.picking.pairs.candidates import Candidates
from ladderpress.picking.pairs.chooser import Cell, Chooser
from ladderpress.picking.pairs.pools import EndUses, pools_of
from ladderpress.record.file import Volume, read_volume
from ladderpress.record.model import Sheet
from ladderpress.settings.book import BookSettings
from ladderpress.settings.pins import pinned_words
from ladderpress.settings.request import Request
from ladderpress.words.dictionary import Dictionary
from ladderpress.words.themes import holiday_captions

if TYPE_CHECKING:
    from ladderpress.picking.pairs.finder import Finder


class PickContext:
    def __init__(
        self,
        settings: BookSettings,
        listed: Dictionary,
        own_clues: Mapping[str, str],
        retired: Iterable[Sequence[str]],
        reporter: Reporter,
        named: Iterable[str] = (),
        revisited: Iterable[str] = (),
        others: Mapping[Path, Volume] | None = None,
    ) -> None:
        """`listed` is the dictionary before add_words. `named` words are for this job alone.

        `revisited` words are those of earlier weeks, which ladders take in where they can.
        `others` are the rest of the book's series, by their records, whether saved yet or not.
        """
        self.requests = requests_of(settings)
        own_words = [*named, *(word for each in self.requests for word in each.own_words)]
        pinned = pinned_words(settings.dates)
        own_words += (word for words in pinned for word in words)
        if settings.vocabulary == "everyday" and not settings.for_children:
            # NOEL is no everyday word, except in a Christmas book.
            themes = filter(None, (each.subject for each in self.requests))
            own_words += (word for theme in themes for word in theme.strong(settings.spelt_as))
        self.settings, self.listed, self.reporter = settings, listed, reporter
        dictionary = listed.with_words(settings.add_words)
        self.revisited = set(map(dictionary.spelt, revisited))
        self.revisited -= set(map(dictionary.spelt, own_words))
        own_words += self.revisited
        self.lexicon = lexicon_of(dictionary, settings, own_words, own_clues, reporter)
        self.album = Album(settings, dictionary, self.lexicon.language.code == "en")
        later = dict(others or {})
        earlier = [
            later.pop(p) if p in later else read_volume(p) for p in map(Path, settings.avoid)
        ]
        self.history = History(earlier, retired, [*later.values()], bool(settings.volumes))
        self.pinned_pairs = {unordered(*map(dictionary.spelt, (w[0], w[-1]))) for w in pinned}
        self.reserved = set(self.pinned_pairs)  # for their own days
        if settings.start_date and settings.holidays != "none":
            self.reserved |= {unordered(*p) for bank in holiday_captions().values() for p in bank}
        self.setter = Setter(
            self.lexicon, self.album, self.history, settings.seed, settings.captions
        )
        pupils, days = (range(1, n + 1) if n else [None] for n in (settings.pupils, settings.days))
        # Levels share their ladders, and a plain book is one sheet.
        self.sheets = [Sheet(pupil=pupil, day=day) for pupil, day in product(pupils, days)]
        # For each pupil, the places of their days.
        self.sets = [range(at, at + len(days)) for at in range(0, len(self.sheets), len(days))]
        self._places = {(s.pupil or 1, s.day or 1): at for at, s in enumerate(self.sheets)}
        # In one order, each volume would begin with the pairs that the last had passed over.
        seed = draw(settings.seed, len(earlier)) if earlier else settings.seed
        self._end_uses = cache(partial(EndUses, history=self.history, seed=seed))
        self._spreads: defaultdict[int, Counter[Cell]] = defaultdict(Counter)

    @cached_property
    def finder(self) -> "Finder":
        """Guided ladders and chains need no table, and so no polars."""
        from ladderpress.picking.pairs.finder import Finder

        return Finder(self.lexicon, self.reporter)

    def place_of(self, sheet: Sheet) -> int | None:
        """Among `sheets`. A plain book's puzzles are those of the first pupil on the first day."""
        return self._places.get((sheet.pupil or 1, sheet.day or 1))

    def chooser(
        self, request: Request, candidates: Iterable[Candidates], captioned: bool = False
    ) -> Chooser:
        pools = []
        for found in filter(len, candidates):
            if spent := self.history.retired | self.reserved:
                found = found.where(~found.among(spent))
            pools += pools_of(found, self._end_uses(found.ends), self.history.examples)
        size = sum(each.count or 0 for each in self.requests)
        return Chooser(pools, request, self.setter, self._spreads[request.number], size, captioned)
