"""Marks a setter's own solution. It may leave out its two ends, and any non-letter parts its words.

>>> from ladderpress.questions.judge import Terms, judge_for
>>> judge = judge_for("standard", Terms())
>>> mark_of("COT, COG", "cat", "dog", 3, 3, judge).code
'correct'
>>> mark_of("cat > cog > dog", "cat", "dog", 2, 3, judge)[:2]
('bad_step', 'cog')
"""

import re
import unicodedata
from typing import NamedTuple

from ladderpress.questions.judge import NOT_ASKED, Judge
from ladderpress.questions.terms import Rule, trimmed

CORRECT = "correct"
_WORD = re.compile(r"[^\W\d_]+")


class Mark(NamedTuple):
    code: str | None
    word: str | None = None  # the first at fault
    ladder: str | None = None  # of a correct solution


def mark_of(solution: str, start: str, end: str, number: int, shortest: int, judge: Judge) -> Mark:
    typed = _WORD.findall(unicodedata.normalize("NFC", trimmed(solution)))
    if not typed:
        return Mark(None)
    words = [judge.dictionary.spelt(word) for word in typed]
    ladder = words if words[0] == start else [start, *words]
    ladder = ladder if ladder[-1] == end else [*ladder, end]
    if fault := judge.terms.rules.first_fault(ladder, judge.dictionary, any_start=True):
        wrong_word = "not_in_dictionary" if fault.repeats is None else "repeated_word"
        return Mark("bad_step" if fault.bad_step else wrong_word, fault.word)
    steps, rule = len(ladder) - 1, judge.terms.rule
    if number != NOT_ASKED:
        asked = number - judge.terms.count.beyond_steps
        if steps > asked or (steps < asked and rule != Rule.AT_MOST):
            return Mark("wrong_length")
    if steps > shortest and (number == NOT_ASKED or rule == Rule.SHORTEST):
        return Mark("not_shortest")
    return Mark(CORRECT, ladder=" ".join(ladder))
