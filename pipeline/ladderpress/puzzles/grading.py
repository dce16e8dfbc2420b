"""How hard a puzzle is. The formula is a heuristic, measured from the graph and not from people.

    difficulty = help × (steps × (1 + 0.6 / ties) + 1.5 × away + 0.5 × traps + 0.75 × rarity)

docs/puzzles.md explains the terms.
"""

from collections.abc import Set
from itertools import pairwise
from typing import Any

from ladderpress.graph.shortest import ShortestLadders
from ladderpress.graph.wordgraph import Ladder, WordGraph, changed_places
from ladderpress.settings.book import GRADES, Grade, Kind
from ladderpress.words.vocabulary import UNFAMILIAR, rarity

_AWAY, _UNIQUE, _TRAP, _RARITY = 1.5, 0.6, 0.5, 0.75
_MOST_TRAPS = 6
_MOST_FROM_KEY = _TRAP * _MOST_TRAPS + _RARITY * UNFAMILIAR
_HELP: dict[Kind, float] = {"classic": 1, "marked": 0.75, "givens": 0.8, "clued": 0.6, "detour": 1}
_HELP_WHEN_JUMBLED = 0.85
_GRADE_LIMITS = (0, 6.5, 10, 14, float("inf"))
_ROUNDING = 0.05


def difficulty_of(
    ladder: Ladder,
    shortest: ShortestLadders,
    graph: WordGraph,
    familiar: Set[str],
    kind: Kind,
    jumbled: bool,
) -> float:
    away = shortest.steps - len(changed_places(ladder[0], ladder[-1]))
    traps = min(_traps(ladder, shortest, graph, familiar), _MOST_TRAPS)
    rarest = min(max(map(rarity, ladder[1:-1])), UNFAMILIAR)
    points = _pair_points(len(ladder) - 1, away, shortest.ties) + _TRAP * traps + _RARITY * rarest
    return float(round(_help(kind, jumbled) * points, 1))


def grade_of(difficulty: float) -> Grade:
    return GRADES[sum(difficulty >= limit for limit in _GRADE_LIMITS[1:])]


def may_reach(grade: Grade, steps: Any, away: Any, ties: Any, kind: Kind, jumbled: bool) -> Any:
    """For arrays of pairs: whether some key could give each one this grade."""
    least, most = _GRADE_LIMITS[GRADES.index(grade) : GRADES.index(grade) + 2]
    points, help_ = _pair_points(steps, away, ties), _help(kind, jumbled)
    return (help_ * points < most) & (help_ * (points + _MOST_FROM_KEY) >= least - _ROUNDING)


def _pair_points(steps: Any, away: Any, ties: Any) -> Any:
    return steps * (1 + _UNIQUE * (1 / ties)) + _AWAY * away


def _help(kind: Kind, jumbled: bool) -> float:
    return _HELP_WHEN_JUMBLED if jumbled else _HELP[kind]


def _traps(ladder: Ladder, shortest: ShortestLadders, graph: WordGraph, familiar: Set[str]) -> int:
    """Moves that put a letter of the end word in place, yet leave every shortest ladder."""
    end, traps = ladder[-1], 0
    for word, following in pairwise(ladder):
        good = {following, *shortest.onward.get(word, ())}
        tempting = {word[:at] + end[at] + word[at + 1 :] for at in changed_places(word, end)}
        traps += len(tempting.intersection(graph[word]).intersection(familiar) - good)
    return traps
