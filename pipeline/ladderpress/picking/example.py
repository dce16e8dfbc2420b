"""The worked example for "How to play": a true shortest ladder that gives no puzzle away."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain, islice, pairwise

from ladderpress.base.locations import shipped_lines
from ladderpress.graph.rules import Rules
from ladderpress.graph.shortest import shortest_ladders
from ladderpress.graph.wordgraph import WordGraph
from ladderpress.picking.context import PickContext
from ladderpress.picking.history import Pair, unordered
from ladderpress.picking.lexicon import Lexicon
from ladderpress.proof.shape import ladder_fault
from ladderpress.record.file import VolumePuzzle
from ladderpress.record.model import Puzzle, shared_rules
from ladderpress.words.forms import inflections, only_adds_an_ending
from ladderpress.words.spelling import LENGTHS
from ladderpress.words.vocabulary import COMMON

_FAVOURITES = [
    ("cold", "warm"), ("cat", "dog"), ("hen", "fox"), ("seed", "tree"),
    ("lead", "gold"), ("bug", "bee"), ("pig", "hen"),
]  # fmt: skip
_STEPS = (3, 4, 2)
_MOST_STARTS, _MOST_THEMED, _LONGEST = 200, 30, 6


def worked_example(
    context: PickContext, puzzles: Sequence[Puzzle], kept: Sequence[str] = ()
) -> list[str]:
    """`kept`, while it will do. Empty if the dictionary has no ladder to spare."""
    lexicon, rules = context.lexicon, shared_rules(puzzles)
    legal = all(word in lexicon.dictionary for word in kept) and not ladder_fault(kept, rules)
    if legal and lexicon.may_print(" ".join(kept)) and not _gives_away(kept, puzzles):
        return list(kept)
    earlier = [puzzle for volume in context.history.earlier for puzzle in volume.puzzles]
    themed = _themed_pairs(context, rules)
    spent = context.history.examples | context.reserved
    fallback: list[str] = []
    for pairs in (
        themed,
        _FAVOURITES,
        lexicon.language.captions,
        _any_pairs(lexicon, puzzles, rules),
    ):
        for start, end in pairs:
            if unordered(start, end) in spent:
                continue
            ladder = _shortest(lexicon, rules, start, end)
            if not ladder or _gives_away(ladder, puzzles) or _gives_away(ladder, earlier):
                continue
            if context.setter.critic.is_barred(ladder, context.requests[0]):
                continue
            if lexicon.language.code == "en" and _unkind(max(map(len, ladder))) & set(ladder):
                continue
            if any(only_adds_an_ending(*step) for step in pairwise(ladder)):
                continue
            # It should show every move, in plain words.
            shown = {step.move for step in rules.steps(ladder)}
            is_plain = pairs is _FAVOURITES or max(map(lexicon.rarity, ladder)) <= COMMON
            is_ideal = shown == set(rules.moves) and is_plain and len(ladder) > 3
            is_better = len(shown) > len({step.move for step in rules.steps(fallback)})
            # The whole dictionary is the dearest to search, so it comes last.
            if (is_ideal or is_better) and _is_shortest(ladder, lexicon, rules):
                if is_ideal:
                    return ladder
                fallback = ladder
        if fallback and pairs is not _FAVOURITES:
            break
    return fallback


@cache
def _unkind(longest: int) -> frozenset[str]:
    words = " ".join(shipped_lines("unkind.txt")).split()
    return frozenset[str]().union(*(inflections(word, longest) for word in words))


def _is_shortest(ladder: Sequence[str], lexicon: Lexicon, rules: Rules) -> bool:
    overall = shortest_ladders(lexicon.dictionary.graph(rules), ladder[0], ladder[-1])
    return bool(overall and overall.steps == len(ladder) - 1)


@lru_cache(maxsize=2)
def _graph(lexicon: Lexicon, rules: Rules, longest: int) -> WordGraph:
    """A search that wandered among long words would have to load them all."""
    whole = lexicon.dictionary.graph(rules)
    return whole.within(cache(lambda n: lexicon.printable(n) if n <= longest else frozenset()))


def _shortest(lexicon: Lexicon, rules: Rules, start: str, end: str) -> list[str] | None:
    if (
        start not in lexicon
        or end not in lexicon
        or (rules.keeps_length and len(start) != len(end))
    ):
        return None
    familiar = shortest_ladders(
        _graph(lexicon, rules, max(len(start), len(end), _LONGEST)), start, end
    )
    if not familiar or familiar.steps not in _STEPS:
        return None
    return list(
        next(familiar.cheapest_first(lambda word, following: lexicon.language.rarity(following)))
    )


def _gives_away(example: Sequence[str], puzzles: Sequence[Puzzle | VolumePuzzle]) -> bool:
    """Whether the example is a part of some puzzle, or some puzzle a part of the example."""
    return any(
        {example[0], example[-1]} <= {*puzzle.ladder} or {puzzle.start, puzzle.end} <= {*example}
        for puzzle in puzzles
    )


def _themed_pairs(context: PickContext, rules: Rules) -> Iterator[Pair]:
    lexicon = context.lexicon
    typed = chain.from_iterable(request.theme_ends for request in context.requests)
    theme = {word for word in map(lexicon.dictionary.spelt, typed) if word in lexicon}
    themed = (context.setter.captions(each) for each in context.requests if each.theme)
    captioned = list(dict.fromkeys(filter(theme.issuperset, chain.from_iterable(themed))))
    # The words that most captions turn on say the theme best.
    uses = Counter(chain.from_iterable(captioned))
    graph, pairs = lexicon.rung_graph(rules, False), dict.fromkeys(captioned)
    for start in sorted(theme, key=lambda w: (-uses[w], abs(len(w) - 4), w))[:_MOST_THEMED]:
        for layer in islice(graph.layers(start), 3, 5):
            pairs |= dict.fromkeys((start, end) for end in sorted(layer & theme))
    yield from sorted(pairs, key=lambda pair: -min(uses[pair[0]], uses[pair[1]]))


def _any_pairs(lexicon: Lexicon, puzzles: Sequence[Puzzle], rules: Rules) -> Iterator[Pair]:
    def lively_first(word: str) -> tuple[bool, str]:
        return not lexicon.is_lively(word), word

    graph = lexicon.rung_graph(rules, False)
    for steps in _STEPS:
        for length in sorted({len(puzzle.start) for puzzle in puzzles}) or LENGTHS:
            for start in sorted(graph.words(length), key=lively_first)[:_MOST_STARTS]:
                for layer in islice(graph.layers(start), steps, steps + 1):
                    yield start, min(layer, key=lively_first)
