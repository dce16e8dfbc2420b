"""What an editor would mark down in a key. The units only matter beside each other."""

from collections.abc import Sequence
from functools import cache, lru_cache, partial
from itertools import pairwise

from ladderpress.base.seeding import draw
from ladderpress.graph.rules import CHANGE, Rules, letters_apart
from ladderpress.graph.shortest import StepCost
from ladderpress.kinds import kind_of
from ladderpress.picking.album import Album
from ladderpress.picking.history import History, unordered
from ladderpress.picking.lexicon import Lexicon
from ladderpress.proof.queries import LONG_RUN, RUN, plural_runs, runs_of
from ladderpress.settings.request import Request
from ladderpress.words import scowl
from ladderpress.words.clue_file import clue_words
from ladderpress.words.forms import only_adds_an_ending
from ladderpress.words.vocabulary import COMMON, SELDOM_SEEN

_RARITY = (0, 1, 15, 60, 90)
_RARE_KEY = 100_000
_RUNG_REUSE = 2
_STEP_REUSE = 4
_PLURAL = 2
_UNCHANGED_LETTER = 3
_CLUE_LEAK = 20
_CLUE_REUSE = 15
_EARLIER_USE = 4  # of a run or a clue, in another volume
_OFF_THEME = 5
_NO_PICTURE = 12
_INFLECTION = 40
_FILLER = 2  # letters, as in AT, IT and OF
FLAW = 300


class _LastingCosts:
    """Those that no puzzle changes."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.rarity, self.step = cache(self._rarity), cache(self._step)

    def _step(self, word: str, following: str) -> tuple[int, int]:
        """A cost, and how far the word is from common."""
        language = self._lexicon.language
        inflects = language.only_inflects(word, following) or only_adds_an_ending(word, following)
        cost = (
            self.rarity(following)
            + _PLURAL * language.is_plural(following)
            + _INFLECTION * (inflects or len(following) <= _FILLER)
        )
        return cost, max(0, self._lexicon.rarity(following) - COMMON)

    def _rarity(self, word: str) -> int:
        """SCOWL's size tells one seldom-seen word from another."""
        rarity = self._lexicon.rarity(word)
        size = scowl.sizes(len(word)).get(word, 0) if rarity == SELDOM_SEEN else 0
        return _RARITY[rarity] + size


_lasting_costs = lru_cache(maxsize=4)(_LastingCosts)


class Critic:
    def __init__(self, lexicon: Lexicon, album: Album, history: History, seed: int) -> None:
        self._lexicon, self._album, self._history = lexicon, album, history
        self._language, self._draw = lexicon.language, partial(draw, seed)
        self._lasting = _lasting_costs(lexicon)
        self.rarity_cost = self._lasting.rarity
        self._clues = cache(self._clues_in_order)
        self._themes: dict[object, frozenset[str]] = {}

    def is_barred(self, ladder: Sequence[str], request: Request) -> bool:
        """What no picked key holds. Only a word or a pair that the user named may need one."""
        history, is_short = self._history, request.lengths and request.lengths.least <= _FILLER
        return bool(
            plural_runs(ladder, self._language)
            or (min(map(len, ladder[1:-1])) <= _FILLER and not is_short)
            or (history.is_series and history.long_runs.intersection(runs_of(ladder, LONG_RUN)))
        )

    def flaws(self, ladder: Sequence[str], request: Request) -> int:
        """What `ladder proof` would query. Such a key is set only when there is no better."""
        history = self._history
        flaws = len(history.runs.intersection(runs_of(ladder, RUN)))
        flaws += len(history.long_runs.intersection(runs_of(ladder, LONG_RUN)))
        flaws += sum(map(self._language.only_inflects, ladder, ladder[1:]))
        if kind_of(request).clued:
            for word in ladder[1:-1]:
                # A word of the theme is at its best with the theme's clue.
                clue = self._themed_clue(word, request) or self.clue(word, request)
                flaws += clue in history.clues or clue in history.earlier_clues
            is_clear = partial(self._album.is_clear, kind=kind_of(request), rules=request.rules)
            flaws += sum(not is_clear(*step) for step in pairwise(ladder[:-1]))
        return flaws

    def wastes_moves(self, ladder: Sequence[str], rules: Rules) -> bool:
        """A key must use the moves that its rules add, and for more than an -S, -D or -R."""
        if rules == CHANGE:
            return False
        uses_them = any(step.move != "change" for step in rules.steps(ladder))
        return not uses_them or any(only_adds_an_ending(*step) for step in pairwise(ladder))

    def cost(self, ladder: Sequence[str], request: Request, shortest: int) -> int:
        """For comparing the keys of different pairs."""
        history, start, end = self._history, ladder[0], ladder[-1]
        step_cost = self.step_cost(request, rare=0)
        cost = self.rarity_cost(start) + sum(map(step_cost, ladder, ladder[1:]))
        cost += _UNCHANGED_LETTER * max(0, min(len(start), shortest) - letters_apart(start, end))
        cost += _EARLIER_USE * len(history.earlier_runs.intersection(runs_of(ladder, RUN)))
        if kind_of(request).clued:
            cost += _CLUE_LEAK * self._clue_leaks(ladder, request)
            for clue in (self.clue(word, request) for word in ladder[1:-1]):
                cost += (
                    _CLUE_REUSE * history.clues[clue] + _EARLIER_USE * history.earlier_clues[clue]
                )
        return cost

    def step_cost(self, request: Request, rare: int = _RARE_KEY) -> StepCost:
        """Among the keys of one pair, no amount of variety is worth a `rare` word."""
        if (key := str(request.theme)) not in self._themes:
            spelt = self._lexicon.dictionary.spelt
            self._themes[key] = frozenset(map(spelt, request.theme_words))
        theme, rungs, steps = self._themes[key], self._history.rungs, self._history.steps
        pictured = self._album.names if self._album.serves(kind_of(request)) else {}
        lasting_cost = self._lasting.step

        def cost(word: str, following: str) -> int:
            lasting, rarity = lasting_cost(word, following)
            return (
                lasting
                + rare * rarity
                + (_OFF_THEME if theme and following not in theme else 0)
                + (_NO_PICTURE if pictured and following not in pictured else 0)
                + _RUNG_REUSE * rungs.get(following, 0) ** 2
                + _STEP_REUSE * steps.get(unordered(word, following), 0) ** 2
            )

        return cost

    def clue(self, word: str, request: Request | None = None) -> str:
        """The best of a word's clues that the series has used least. Empty if it has none."""
        used, earlier = self._history.clues, self._history.earlier_clues
        clues = self._clues(word, self._themed_clue(word, request))
        return min(clues, key=lambda clue: (used.get(clue, 0), earlier.get(clue, 0)), default="")

    def _clues_in_order(self, word: str, themed: str) -> list[str]:
        lexicon = self._lexicon
        clues = [themed, *sorted(lexicon.clues(word), key=self._draw)]
        if not (lexicon.for_children or word in lexicon.own_clues):
            # A child's clue will do for an adult, sooner than one that has been seen.
            clues += (c for bank in self._language.clues(word, False)[1:] for c in bank)
        return [clue for clue in clues if clue and not (lexicon.banned and self._is_banned(clue))]

    def _is_banned(self, clue: str) -> bool:
        is_own = clue in self._lexicon.own_clues.values()
        return not (is_own or self._lexicon.banned.isdisjoint(clue_words(clue)))

    def _themed_clue(self, word: str, request: Request | None) -> str:
        """The user's own comes first, and a reader of a given age has clues for that age."""
        lexicon = self._lexicon
        if lexicon.age or word in lexicon.own_clues or not lexicon.clues(word):
            return ""
        return request.subject.clues.get(word, "") if request and request.subject else ""

    def _clue_leaks(self, ladder: Sequence[str], request: Request) -> int:
        """Clues that name a blank's answer, fit another word on their rung, or echo each other."""
        clue = partial(self.clue, request=request)
        graph = self._lexicon.dictionary.graph(request.rules)
        blanks, leaks = ladder[1:-1], 0
        clues = list(map(clue, blanks))
        for before, word, after, ours in zip(ladder, blanks, ladder[2:], clues, strict=False):
            rivals = set(graph[before]).intersection(graph[after]) - {word}
            leaks += any(clue(rival) == ours for rival in rivals)
        wordings = list(map(clue_words, clues))
        leaks += sum(not words.isdisjoint(blanks) for words in wordings)
        return leaks + sum(len(a & b) > len(a ^ b) / 2 + 1 for a, b in pairwise(wordings))
