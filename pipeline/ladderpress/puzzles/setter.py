"""Making one puzzle of a pair: first a quick draft of its key, then the proved puzzle."""

from functools import cache
from itertools import islice, pairwise
from typing import NamedTuple

from ladderpress.errors import LadderError
from ladderpress.graph.detour import detour
from ladderpress.graph.shortest import ShortestLadders, shortest_ladders
from ladderpress.graph.wordgraph import Ladder, changed_places, marks
from ladderpress.puzzles.chance import draw
from ladderpress.puzzles.clues import clue_words
from ladderpress.puzzles.givens import given_boxes
from ladderpress.puzzles.grading import difficulty_of, grade_of
from ladderpress.puzzles.history import History, unordered
from ladderpress.puzzles.lexicon import Lexicon
from ladderpress.puzzles.record import Puzzle, pattern_of
from ladderpress.settings.request import Request
from ladderpress.words import scowl
from ladderpress.words.vocabulary import COMMON, SELDOM_SEEN

# What an editor would mark down. The units only matter beside each other.
_RARITY_COST = (0, 1, 15, 60, 90)
_RARE_KEY_COST = 100_000
_RUNG_REUSE_COST = 2
_STEP_REUSE_COST = 4
_PLURAL_COST = 2
_UNCHANGED_LETTER_COST = 3
_CLUE_LEAK_COST = 20
_CLUE_REUSE_COST = 15
_MOST_ALTERNATIVES = 5
_ALTERNATIVES_SEARCHED = 60
DETOUR_BUDGET = 400


class Offer(NamedTuple):
    """A pair, the steps to print, and the fewest steps that it is said to take."""

    start: str
    end: str
    steps: int
    shortest: int


class Draft(NamedTuple):
    """`cost` is lower for a better puzzle. `familiar` holds the ties in the book's own words."""

    cost: int
    ladder: Ladder
    offer: Offer
    familiar: ShortestLadders


class Setter:
    def __init__(self, lexicon: Lexicon, history: History, seed: int) -> None:
        self.lexicon, self.history, self.seed = lexicon, history, seed
        self._rarity_cost = cache(self._cost_of_rarity)

    def draft(self, offer: Offer, request: Request, budget: int = DETOUR_BUDGET) -> Draft | None:
        """None if no key of the book's words is as short as the dictionary allows."""
        start, end = offer.start, offer.end
        graph = self.lexicon.rung_graph(len(start), request.kind == "clued")
        familiar = shortest_ladders(graph, start, end)
        if not familiar or familiar.steps != offer.shortest:
            return None
        if request.kind == "detour":
            ladder = detour(graph, start, end, offer.steps, self._key_cost, budget)
        else:
            ladder = next(familiar.cheapest_first(self._key_cost))
        if not ladder:
            return None
        cost = self._rarity_cost(start) + sum(self._step_cost(*step) for step in pairwise(ladder))
        unchanged = min(len(start), offer.shortest) - len(changed_places(start, end))
        cost += _UNCHANGED_LETTER_COST * unchanged
        if request.kind == "clued":
            cost += _CLUE_LEAK_COST * self._clue_leaks(ladder)
            cost += _CLUE_REUSE_COST * sum(self.history.clued[word] for word in ladder[1:-1])
        return Draft(cost, ladder, offer, familiar)

    def puzzle(self, draft: Draft, request: Request) -> Puzzle:
        """Measures the pair again, by plain search in the whole dictionary."""
        ladder, (start, end, steps, claimed) = draft.ladder, draft.offer
        graph = self.lexicon.dictionary.graph(len(start))
        proof = shortest_ladders(graph, start, end)
        if not proof or proof.steps != claimed:
            raise table_mismatch(start, end)
        familiar = self.lexicon.printable(len(start))
        difficulty = difficulty_of(ladder, proof, graph, familiar, request.kind, request.jumbled)
        clues = (
            [self.lexicon.clue(word) for word in ladder[1:-1]] if request.kind == "clued" else []
        )
        return Puzzle(
            number=0,
            section=request.number,
            kind=request.kind,
            start=start,
            end=end,
            steps=steps,
            shortest=proof.steps,
            ties=proof.ties,
            ladder=list(ladder),
            pattern=self._pattern(ladder, proof, request),
            difficulty=difficulty,
            grade=grade_of(difficulty),
            alternatives=self._alternatives(draft, request) if proof.ties > 1 else [],
            clues=clues,
            clue_order=self._jumbled(ladder) if request.jumbled else [],
        )

    def _cost_of_rarity(self, word: str) -> int:
        """SCOWL's size tells one seldom-seen word from another."""
        rarity = self.lexicon.rarity(word)
        size = scowl.sizes(len(word)).get(word, 0) if rarity == SELDOM_SEEN else 0
        return _RARITY_COST[rarity] + size

    def _key_cost(self, word: str, following: str) -> int:
        """Among the keys of one pair, no amount of variety is worth a rarer word."""
        rare = max(0, self.lexicon.rarity(following) - COMMON)
        return _RARE_KEY_COST * rare + self._step_cost(word, following)

    def _step_cost(self, word: str, following: str) -> int:
        return (
            self._rarity_cost(following)
            + _PLURAL_COST * (following[-1] == "s" and not self.lexicon.is_lively(following))
            + _RUNG_REUSE_COST * self.history.rungs.get(following, 0) ** 2
            + _STEP_REUSE_COST * self.history.steps.get(unordered(word, following), 0) ** 2
        )

    def _clue_leaks(self, ladder: Ladder) -> int:
        """Clues that name a blank's answer, fit another word on their rung, or echo each other."""
        clue, graph = self.lexicon.clue, self.lexicon.dictionary.graph(len(ladder[0]))
        blanks, leaks = ladder[1:-1], 0
        for before, word, after in zip(ladder, blanks, ladder[2:], strict=False):
            rivals = set(graph[before]).intersection(graph[after]) - {word}
            leaks += any(clue(rival) == clue(word) for rival in rivals)
            leaks += not clue_words(clue(word)).isdisjoint(blanks)
        wordings = [clue_words(clue(word)) for word in blanks]
        return leaks + sum(len(a & b) > len(a ^ b) / 2 + 1 for a, b in pairwise(wordings))

    def _pattern(self, ladder: Ladder, proof: ShortestLadders, request: Request) -> list[str]:
        if request.kind != "givens":
            return pattern_of(ladder)

        def order(box: tuple[int, int]) -> int:
            # A letter that an end word shows in that place is no news, so it goes first.
            rung, at = box
            is_news = ladder[rung][at] not in (ladder[0][at], ladder[-1][at])
            return is_news << 64 | draw(self.seed, ladder[0], ladder[-1], *box)

        return pattern_of(ladder, given_boxes(ladder, proof, order))

    def _alternatives(self, draft: Draft, request: Request) -> list[list[str]]:
        """The other answers in the book's own words. Clues and given letters leave none."""
        if request.kind not in ("classic", "marked"):
            return []
        ladder, familiar = draft.ladder, draft.familiar
        others = familiar.cheapest_first(lambda word, following: self._rarity_cost(following))
        fitting = (
            list(other)
            for other in islice(others, _ALTERNATIVES_SEARCHED)
            if other != ladder and (request.kind == "classic" or marks(other) == marks(ladder))
        )
        return list(islice(fitting, _MOST_ALTERNATIVES))

    def _jumbled(self, ladder: Ladder) -> list[int]:
        in_order = list(range(len(ladder) - 2))
        order = sorted(in_order, key=lambda index: draw(self.seed, *ladder, index))
        return order if order != in_order else order[1:] + order[:1]


def table_mismatch(start: str, end: str) -> LadderError:
    return LadderError(
        f"The table and a plain search disagree about {start.upper()} to {end.upper()}, so nothing "
        "was written. Run `ladder cache --clear` and try again."
    )
