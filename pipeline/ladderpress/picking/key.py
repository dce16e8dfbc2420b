"""Making one puzzle of a pair: first a quick draft of its key, then the proved puzzle."""

import dataclasses
from collections.abc import Container, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from ladderpress.base.errors import Unusable, listed
from ladderpress.graph.rules import CHANGE
from ladderpress.graph.shortest import ShortestLadders, shortest_ladders
from ladderpress.graph.wordgraph import Ladder, WordGraph
from ladderpress.kinds import KINDS, kind_of
from ladderpress.kinds.pattern import fitting, pattern_of
from ladderpress.picking.album import Album
from ladderpress.picking.costs import FLAW, Critic
from ladderpress.picking.grading import difficulty_of, grade_of
from ladderpress.picking.history import History
from ladderpress.picking.lexicon import Lexicon
from ladderpress.proof.queries import wording_of
from ladderpress.proof.shape import refuse_faulty
from ladderpress.record.model import Puzzle
from ladderpress.settings.request import Request
from ladderpress.settings.section import GRADES, Grade
from ladderpress.words.clue_file import clue_words
from ladderpress.words.themes import Captions, theme_named
from ladderpress.words.vocabulary import COMMON

_MOST_ALTERNATIVES = 5
_ALTERNATIVES_SEARCHED = 60
_KEYS_COMPARED = 6
_BARRED = 20  # as bad as so many flaws
_DETOUR_BUDGET = 400
NAMED_BUDGET = 100_000  # a pair that the user named is worth a long search


class Offer(NamedTuple):
    """A pair, the steps to print, and the fewest steps that it is said to take."""

    start: str
    end: str
    steps: int
    shortest: int


class Draft(NamedTuple):
    """`cost` is lower for a better puzzle."""

    cost: int
    ladder: Ladder
    offer: Offer
    is_flawed: bool


class Setter:
    def __init__(
        self, lexicon: Lexicon, album: Album, history: History, seed: int, captions: bool
    ) -> None:
        self.lexicon, self.history, self.seed, self._captions = lexicon, history, seed, captions
        self._album, self.critic = album, Critic(lexicon, album, history, seed)
        self._captions_of = cache(self._unbanned_captions)
        self.clue = self.critic.clue
        self.edited_clues: dict[str, str] = {}  # in a class set, these hold for every sheet

    def keys(self, offer: Offer, request: Request, budget: int) -> Iterator[Ladder]:
        """Best first. There is none unless the book's words are as quick as the dictionary's."""
        kind = kind_of(request)
        familiar = self.lexicon.ladders(request.rules, kind.clued, offer.start, offer.end)
        if familiar and familiar.steps == offer.shortest:
            graph = self.lexicon.rung_graph(request.rules, kind.clued)
            keys = kind.keys(familiar, graph, offer.steps, self.critic.step_cost(request), budget)
            yield from (key for key in islice(keys, budget) if kind.allows(key, request))

    def draft(self, offer: Offer, request: Request, is_named: bool = False) -> Draft | None:
        """The best of a pair's first keys. One that the user named need not use every move."""
        critic, best, least = self.critic, None, 0
        budget = NAMED_BUDGET if is_named else _DETOUR_BUDGET
        for ladder in islice(
            self.keys(offer, request, budget), _KEYS_COMPARED * (1 + 9 * is_named)
        ):
            if (wasteful := critic.wastes_moves(ladder, request.rules)) and not is_named:
                continue
            if (barred := critic.is_barred(ladder, request)) and not (is_named or request.words):
                continue
            if best and least < _BARRED and self.rarest(ladder) > self.rarest(best):
                break
            flaws = critic.flaws(ladder, request) + wasteful + _BARRED * barred
            if not best or flaws < least:
                best, least = ladder, flaws
            if not flaws:
                break
        if not best:
            return None
        return Draft(
            critic.cost(best, request, offer.shortest) + FLAW * least, best, offer, least > 0
        )

    def rarest(self, ladder: Ladder) -> int:
        """Of the rungs between the ends. All common words count alike."""
        return max([COMMON, *map(self.lexicon.rarity, ladder[1:-1])])

    def puzzle(
        self,
        ladder: Sequence[str],
        request: Request,
        clues: Mapping[str, str] | None = None,
        own: str = "",
        grades: Container[Grade] = GRADES,
        is_trial: bool = False,
    ) -> Puzzle:
        """Measures a ladder by plain search in the whole dictionary, and dresses it as its kind.

        `clues` come before the book's. An own ladder's word that has no clue is printed.
        A trial is refused for the same reasons, but may lack its given letters and alternatives.
        """
        kind, rules, start, end = kind_of(request), request.rules, ladder[0], ladder[-1]
        refuse_faulty(ladder, rules, kind)
        graph, blanks = self.lexicon.dictionary.graph(rules), kind.blanks(ladder)
        proof = shortest_ladders(graph, start, end) if kind.measures(rules) else None
        needs_letters = request.one_answer and proof and proof.ties > 1
        if needs_letters and request.kind == "classic":
            kind, request = KINDS["givens"], dataclasses.replace(request, kind="givens")
        is_forced = bool(needs_letters) or request.kind == "givens"
        difficulty = difficulty_of(
            ladder, rules, proof, self.lexicon, kind.help_in(request), is_forced
        )
        if (grade := grade_of(difficulty)) not in grades:
            raise Unusable(f"its grade is {grade}")
        clues = {**self.edited_clues, **(clues or {})}
        clue_of = {
            word: clues.get(word) or self.clue(word, request) for word in blanks if kind.clued
        }
        pair = request.pair(start, end, self.lexicon.dictionary.spelt)
        pictures = self._album.beside(ladder, kind, rules)
        pictured = {word for word, name in zip(ladder, pictures, strict=False) if name}
        wanting = blanks if kind.clued or kind.needs_pictures else []
        unclued = [word for word in wanting if not clue_of.get(word) and word not in pictured]
        given = [(ladder.index(word), at) for word in unclued for at in range(len(word))]
        puzzle = Puzzle(
            number=0,
            section=request.number,
            kind=request.kind,
            moves=list(rules.moves) if rules != CHANGE else [],
            title=(pair and pair.title) or self.caption(start, end, request),
            start=start,
            end=end,
            steps=len(ladder) - 1,
            shortest=proof.steps if proof else 0,
            ties=proof.ties if proof else 0,
            fitting=_fewer_fitting(ladder, graph, proof),
            ladder=list(ladder),
            pattern=pattern_of(ladder, given, kind.shows_end),
            difficulty=difficulty,
            grade=grade,
            clues=list(clue_of.values()),
            pictures=pictures,
            own=own,
        )
        # Among tied ladders of one shape, some given letters are sure to leave only the key.
        can_wait = is_trial and needs_letters and rules.keeps_length
        if not (can_wait and request.kind == "givens"):
            puzzle = kind.dressed(puzzle, proof, graph, request)
        if needs_letters and request.kind == "clued" and not (unclued or own or can_wait):
            puzzle = KINDS["givens"].dressed(puzzle, proof, graph, request)
        puzzle = kind.worded(puzzle, proof, request, self.lexicon, self.history.hidden)
        unclued = [word for word in unclued if word not in puzzle.bank]
        if unclued and (not own or len(unclued) == len(blanks)):
            what, setting = ("clue", "clues") if kind.clued else ("clear picture", "picture_folder")
            raise Unusable(
                f"there is no {what} for {listed(map(str.upper, unclued))}",
                f"${setting} names a {'file' if kind.clued else 'folder'} of your own.",
                setting=setting,
                words=unclued,
            )
        return puzzle if is_trial else replace(puzzle, alternatives=self.alternatives(puzzle))

    def captions(self, request: Request) -> Captions:
        """In a shipped theme, only those in its sense."""
        return self._captions_of(request.theme if isinstance(request.theme, str) else None)

    def _unbanned_captions(self, theme: str | None) -> Captions:
        general = self.lexicon.language.captions
        captions = theme_named(theme).captions if general and theme else general
        if not (banned := self.lexicon.banned):
            return captions
        return {
            ends: text for ends, text in captions.items() if banned.isdisjoint(clue_words(text))
        }

    def caption(self, start: str, end: str, request: Request) -> str:
        return self.printed(self.captions(request).get((start, end), ""))

    def printed(self, caption: str) -> str:
        """Nothing, if the book has no captions or cannot have this one."""
        is_fresh = wording_of(caption) not in self.history.earlier_captions
        return caption if self._captions and is_fresh and self.lexicon.may_print(caption) else ""

    def alternatives(self, puzzle: Puzzle) -> list[list[str]]:
        """The other answers in the book's own words. Clues and given letters leave none."""
        if not kind_of(puzzle).lists_alternatives or puzzle.ties < 2:
            return []
        familiar = self.lexicon.ladders(puzzle.rules, False, puzzle.start, puzzle.end)
        if not familiar or familiar.steps != puzzle.steps:
            return []
        others = familiar.cheapest_first(lambda word, following: self.critic.rarity_cost(following))
        answers = (
            other
            for other in map(list, islice(others, _ALTERNATIVES_SEARCHED))
            if other != puzzle.ladder
            and pattern_of(other) == puzzle.pattern
            and kind_of(puzzle).is_answer(puzzle, other)
        )
        return list(islice(answers, _MOST_ALTERNATIVES))


def _fewer_fitting(
    ladder: Sequence[str], graph: WordGraph, proof: ShortestLadders | None
) -> int | None:
    if not proof or graph.rules.keeps_length or proof.steps != len(ladder) - 1:
        return None
    count = fitting(pattern_of(ladder), graph, proof)
    return count if count < proof.ties else None
