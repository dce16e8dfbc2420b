"""One compiled loop that settles many exact-length questions, sorted by their end words.

Words are numbered from the most familiar, so "the words below a limit" is a standard of
familiarity. Each question is tried in one style after another, from the ladder that a person
would most like to print down to any ladder at all. Only the last style's failure is a proof.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ladderpress.base.compiled import helper, int64, kernel, uint64
from ladderpress.graph.exact.blocks import (
    Blocks,
    Graph,
    Numbers,
    find_blocks,
    is_found,
    room_between,
)
from ladderpress.graph.exact.distance_table import DistanceTable, measure_below
from ladderpress.graph.exact.dive import (
    FAR,
    FOUND,
    IMPOSSIBLE,
    UNDECIDED,
    StepsToEnd,
    Trail,
    count_shortest,
    dive,
    spread,
    steps_from,
)
from ladderpress.graph.exact.explore import Search, explore, keep
from ladderpress.graph.exact.memo import forget

Bytes = NDArray[np.uint8]
_NEW_LINE = 10
_DIVE_WORK = 400
_FIRST_ROUND_WORK = 10_000
_STYLE_WORK = 40_000


class NumberedWords(NamedTuple):
    """What every thread shares. Words past `len(costs)` can begin a ladder but not be entered."""

    graph: Graph
    costs: Numbers
    styles: Numbers  # rows of (limit, taut)
    identity: Numbers  # as `place`, it makes the words below a limit the usable ones
    whole: DistanceTable
    familiar: DistanceTable
    letters: Bytes  # the words, each with a space after it
    spelt_at: Numbers  # where each word begins in `letters`


class Workspace(NamedTuple):
    whole: StepsToEnd
    familiar: StepsToEnd
    trail: Trail
    search: Search
    blocks: Blocks  # of the whole graph, found one component at a time
    blocked_words: Numbers  # one number: how many words `blocks` holds


@kernel
def settle(
    numbered: NumberedWords,
    space: Workspace,
    questions: Numbers,
    budget: int,
    answers: Numbers,
    out: Bytes,
) -> tuple[int, int]:
    """Answers rows of (start, end, least steps, most steps) until `out` has no room for a ladder.

    An answer is a row of (outcome, shortest, ties). Its ladder, a line of `out`, has the fewest
    steps in the range that are not below the shortest. Returns the rows and bytes written.
    """
    # Taking a part of a tuple counts a reference to each of its arrays, so it is done only once.
    graph, costs, styles, identity, whole_table, familiar_table, letters, spelt_at = numbered
    whole, familiar, trail, search, blocks, blocked = space
    size, words, stop = len(costs), trail.words, search.stop
    measured, familiar_end, written = -1, -1, int64(0)
    for row in range(len(questions)):
        if written + len(letters) > len(out) or stop[0]:
            return row, written
        start, end = questions[row, 0], questions[row, 1]
        if end != measured:
            measured = end
            measure_below(graph, whole_table, whole, end, identity, size)
        outcome, ties, room = IMPOSSIBLE, 0, -1
        shortest = steps_from(graph, whole, start)
        steps = max(shortest, questions[row, 2])
        if shortest < FAR:
            is_answer = (steps == shortest) & (steps <= questions[row, 3])
            ties = count_shortest(graph, costs, whole, trail, start, shortest, is_answer)
            if steps == shortest:
                outcome = FOUND if is_answer else IMPOSSIBLE
            elif start >= size:
                room = whole.total[0]
            else:
                if not is_found(blocks, end, blocked[0]):
                    blocked[0] = find_blocks(graph, blocks, end, identity, size, blocked[0])
                room = room_between(blocks, start, end)
        if steps <= room and end != familiar_end:
            familiar_end = end
            measure_below(graph, familiar_table, familiar, end, identity, styles[0, 0])
        for style in range(len(styles) if steps <= room else 0):
            limit, taut = styles[style, 0], styles[style, 1] == 1
            to_end = whole if style else familiar
            words[0], allowance = start, min(budget, _DIVE_WORK + 2 * steps)
            outcome, work = dive(graph, to_end, trail, int64(0), steps, limit, taut, allowance)
            if outcome == UNDECIDED:
                allowance = budget - work
                if style < len(styles) - 1:
                    allowance = min(allowance, _STYLE_WORK + steps * to_end.total[0] // 2)
                outcome = _in_rounds(numbered, space, start, end, steps, limit, taut, allowance)
            if outcome == FOUND:
                break
        if outcome == FOUND:
            written = _write(letters, spelt_at, words, steps, out, written)
        answers[row, 0], answers[row, 1] = outcome, shortest if shortest < FAR else -1
        answers[row, 2] = ties
    return len(questions), written


@helper
def _write(
    letters: Bytes, spelt_at: Numbers, words: Numbers, steps: int, out: Bytes, written: int
) -> int:
    for index in range(steps + 1):
        for at in range(spelt_at[words[index]], spelt_at[words[index] + 1]):
            out[uint64(written)] = letters[uint64(at)]
            written += 1
    out[written - 1] = _NEW_LINE
    return written


@helper
def _in_rounds(
    numbered: NumberedWords,
    space: Workspace,
    start: int,
    end: int,
    steps: int,
    limit: int,
    taut: bool,
    allowance: int,
) -> int:
    """Searches from each end in turn, in new orders and for longer: one bad start is not fatal."""
    search, words = space.search, space.trail.words
    usable = _within_reach(numbered, space, start, end, steps, limit)
    forget(search.memo)
    share, attempt = _FIRST_ROUND_WORK + 4 * usable, 0
    while allowance > 0 and not search.stop[0]:
        backwards = attempt % 2 == 1 and start < len(numbered.costs)
        words[0], goal = (end, start) if backwards else (start, end)
        share = min(share + share // 4, allowance)
        outcome, work = explore(
            numbered.graph, search, space.trail, goal, steps, usable, taut, attempt // 2, share
        )
        if outcome == FOUND and backwards:
            for index in range((steps + 1) // 2):
                words[index], words[steps - index] = words[steps - index], words[index]
        if outcome != UNDECIDED:
            return outcome
        allowance -= work
        attempt += 1
    return UNDECIDED


@helper
def _within_reach(
    numbered: NumberedWords, space: Workspace, start: int, end: int, steps: int, limit: int
) -> int:
    """Pools the words near enough to both ends. This cuts loops that are too long to go round."""
    outward, usable = space.search.to_end, int64(0)
    spread(numbered.graph, outward, start, numbered.identity, limit)
    keep(space.search, end, usable)
    usable += 1
    for index in range(outward.total[0]):
        word = int64(outward.reached[index])
        near = outward.distance[word] + space.whole.distance[word] <= steps
        if word != end and (near or word == start):
            keep(space.search, word, usable)
            usable += 1
    return usable
