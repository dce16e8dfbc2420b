"""Given letters: enough are printed that one ladder fits, with none to spare."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from msgspec.structs import replace

from ladderpress.base.errors import Unusable
from ladderpress.base.seeding import draw
from ladderpress.graph.shortest import ShortestLadders
from ladderpress.graph.wordgraph import WordGraph
from ladderpress.kinds.classic import Kind
from ladderpress.kinds.pattern import Box, fitting, given_boxes, is_news, thinned, without
from ladderpress.kinds.view import Say, View
from ladderpress.record.model import Puzzle
from ladderpress.settings.request import Request


class Givens(Kind):
    help = 0.8
    lists_alternatives = False
    supports = Kind.supports - {"letters"}
    least_ties = 2
    wording: ClassVar[Mapping[str, str]] = {
        "title_givens": "Given Letters",
        "rule_givens": "Some letters are filled in, and only one ladder fits them.",
        "key_ties_givens": "The only answer that fits the letters.",
    }

    def refusal(self, request: Request) -> str | None:
        if request.ties.most == 1:
            return (
                "asks for givens with ties = 1, but a ladder that is already unique needs no "
                'letters. Set ties = "2+", or kind = "classic".'
            )
        return super().refusal(request)

    def dressed(
        self, puzzle: Puzzle, proof: ShortestLadders | None, graph: WordGraph, request: Request
    ) -> Puzzle:
        """Starts with every letter, and takes them away while one ladder fits."""
        ladder = puzzle.ladder

        def order(box: Box) -> tuple[bool, int]:
            return is_news(box, ladder), draw(request.seed, ladder[0], ladder[-1], *box)

        boxes = sorted(given_boxes(ladder), key=order)
        pattern = thinned(ladder, boxes, lambda fewer: fitting(fewer, graph, proof) == 1)
        if not puzzle.own and not given_boxes(pattern):
            raise Unusable("its ladder is unique already, so a givens puzzle would have no letters")
        return replace(puzzle, pattern=pattern)

    def false_claims(
        self, puzzle: Puzzle, graph: WordGraph, proof: ShortestLadders | None
    ) -> Iterator[str]:
        if (count := fitting(puzzle.pattern, graph, proof)) > 1:
            many = f"{count:,}" if puzzle.steps == puzzle.shortest else "several"
            yield f"{many} ladders fit the given letters, not one"
            return
        for rung, at in sorted(given_boxes(puzzle.pattern)):
            if fitting(without(puzzle.pattern, (rung, at)), graph, proof) == 1:
                word = puzzle.ladder[rung].upper()
                yield f"the given {word[at]} of {word} is spare: one ladder fits without it"
                return

    def shown(self, view: View, say: Say) -> View:
        return view._replace(rules=[*view.rules, say("rule_givens")])
