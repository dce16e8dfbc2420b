"""Taking puzzles from a section's pools, as an editor would.

In order of importance: end words that read well together, lively ones, ones not yet used, a key
with no flaw, common words in it, and an even spread of lengths and steps. Of the first few pairs
that are equal in these, the best key wins.
"""

import math
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from ladderpress.base.errors import Unusable
from ladderpress.kinds import kind_of
from ladderpress.picking.key import Draft, Setter
from ladderpress.picking.pairs.pools import Pool, level_below
from ladderpress.record.model import Puzzle
from ladderpress.settings.request import Request
from ladderpress.settings.section import GRADES, Grade
from ladderpress.words.vocabulary import COMMON

Cell = tuple[int, int]  # letters, steps
Rank = Callable[[Pool], tuple[int, ...]]

_LEAST_DRAFTS, _MOST_DRAFTS, _MOST_CAPTIONED_DRAFTS = 2, 16, 3
# For the sake of a caption or a theme, an end word may come twice, or once in so many puzzles.
_LEAST_USES, _PUZZLES_A_USE, _PUZZLES_A_THEMED_USE = 2, 100, 10
# A draft that costs no more than this a step needs no further rivals.
_GOOD_COST_PER_STEP = 4
_COST_PER_POINT_OFF_TARGET = 25
# A pool that keeps offering unusable pairs waits behind the others.
_MISSES_BEFORE_WAITING = 100
MOST_MISSES_IN_A_ROW = 20_000
# How many flawed keys may be passed over, at first and for each puzzle. A huge book runs out of
# fresh ones, and must not search every pair to find that out.
_PATIENCE, _PATIENCE_A_PUZZLE = 1500, 10


class _Option(NamedTuple):
    cost: float
    row: int
    draft: Draft


def lively_first(pool: Pool) -> tuple[int, ...]:
    return (pool.dull,)


class Chooser:
    """`captioned` pairs are few, and later volumes need their share.

    So each size gives in proportion to what it has, and few drafts compete for one place.
    """

    def __init__(
        self,
        pools: list[Pool],
        request: Request,
        setter: Setter,
        spread: Counter[Cell],
        book_size: int,
        captioned: bool = False,
    ) -> None:
        self.pools = pools
        self.room: Counter[Grade | None] | None = None  # for each grade, where a spread is asked
        self._request, self._setter, self._spread = request, setter, spread
        self._captions, self._captioned = setter.captions(request), captioned
        self._misses_in_a_row = 0
        self._patience = _PATIENCE
        # Where a full search found nothing good, its best is good enough from then on.
        self._bars: dict[Cell, float] = {}
        per_use = _PUZZLES_A_THEMED_USE if request.theme else _PUZZLES_A_USE
        self._worn = level_below(max(_LEAST_USES, math.ceil(book_size / per_use)))
        self._supply = Counter[Cell]()
        for pool in pools if captioned else ():
            self._supply[pool.cell] += pool.size
            pool.stale_load = 1 if request.theme else self._worn

    @property
    def size(self) -> int:
        """How many candidates are left. Some may yet prove unusable."""
        return sum(pool.size for pool in self.pools)

    def usable(self) -> int:
        """How many of the candidates make a puzzle. It tries every one."""
        rows = ((pool, row) for pool in self.pools for row in pool.remaining())
        options = (self._option(pool, row, None) for pool, row in rows)
        return sum(bool(option and self._proved(option.draft, is_trial=True)) for option in options)

    def take(
        self, rank: Rank = lively_first, target: float | None = None, fresh_only: bool = False
    ) -> Puzzle | None:
        """The next puzzle, near `target` in difficulty. None when there is none to be found."""

        def priority(pool: Pool) -> tuple[object, ...]:
            waiting = pool.misses // _MISSES_BEFORE_WAITING
            is_worn = pool.level > self._worn and bool(self._captioned or self._request.theme)
            spread = (self._spread[pool.cell] + 0.5) / self._supply.get(pool.cell, 1)
            plainest = (pool.rare, pool.tied) if self._captioned and not self._request.theme else ()
            wishes = waiting, plainest, pool.level, pool.rare, pool.tied, spread
            return pool.awkward, is_worn, rank(pool), *wishes, pool.cell

        while self.size and self._misses_in_a_row < MOST_MISSES_IN_A_ROW:
            pool = min((pool for pool in self.pools if pool.size), key=priority)
            if fresh_only and (pool.level > self._worn or pool.awkward):
                return None
            misses = pool.misses
            for option in sorted(self._options(pool, target), key=lambda option: option.cost):
                if puzzle := self._proved(option.draft):
                    pool.remove(option.row)
                    pool.misses = self._misses_in_a_row = 0
                    self._spread[pool.cell] += 1
                    if self.room is not None:
                        self.room[puzzle.grade] -= 1
                    self._patience += _PATIENCE_A_PUZZLE
                    return puzzle
                self._miss(pool, option.row)
            if pool.size and pool.misses == misses:
                pool.raise_level()
        return None

    def _options(self, pool: Pool, target: float | None) -> list[_Option]:
        options: list[_Option] = []
        bar = self._bars.get(pool.cell, _GOOD_COST_PER_STEP * pool.cell[1])
        for row in pool.freshest():
            option = self._option(pool, row, target)
            if option and self._patience and not pool.stale[row] and self._may_wait(option, pool):
                pool.stale[row] = True
                self._patience -= 1
            elif option:
                options.append(option)
                best = min(option.cost for option in options)
                if len(options) == _MOST_DRAFTS:
                    bar = self._bars[pool.cell] = max(bar, best)
                is_enough = self._captioned and not target and options[_MOST_CAPTIONED_DRAFTS - 1 :]
                if is_enough or (len(options) >= _LEAST_DRAFTS and best <= bar):
                    break
            else:
                self._miss(pool, row)
                if pool.misses % _MISSES_BEFORE_WAITING == 0:
                    break
        return options

    def _may_wait(self, option: _Option, pool: Pool) -> bool:
        # A detour may need a rare word where its pair's shortest ladder does not.
        if not pool.rare and self._setter.rarest(option.draft.ladder) > COMMON:
            return True
        # Few runs of common words lead to one fixed end, so they are bound to repeat.
        return option.draft.is_flawed and not self._request.end

    def _option(self, pool: Pool, row: int, target: float | None) -> _Option | None:
        offer, setter, request = pool.offer(row, self._captions), self._setter, self._request
        draft = None if setter.history.has(offer.start, offer.end) else setter.draft(offer, request)
        if not draft:
            return None
        if not request.grade and target is None:
            return _Option(draft.cost, row, draft)
        if not (puzzle := self._proved(draft, is_trial=True)):
            return None
        off_target = 0 if target is None else abs(puzzle.difficulty - target)
        return _Option(draft.cost + _COST_PER_POINT_OFF_TARGET * off_target, row, draft)

    def _proved(self, draft: Draft, is_trial: bool = False) -> Puzzle | None:
        """The plain search, which shares nothing with the tables, has the last word."""
        request = self._request
        grades = [g for g in request.grade or GRADES if self.room is None or self.room[g] > 0]
        try:
            puzzle = self._setter.puzzle(draft.ladder, request, grades=grades, is_trial=is_trial)
        except Unusable:
            return None
        # The pools set the sizes, which for a user's word may be other than the section's.
        spelt = self._setter.lexicon.dictionary.spelt
        fits = (
            kind_of(request)
            .accepts(puzzle, request, spelt)
            .but_for("length", "steps", "end", "theme")
        )
        return puzzle if fits and puzzle.shortest == draft.offer.shortest else None

    def _miss(self, pool: Pool, row: int) -> None:
        pool.remove(row)
        pool.misses += 1
        self._misses_in_a_row += 1
