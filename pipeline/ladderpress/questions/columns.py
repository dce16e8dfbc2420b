"""Which columns of a table hold the question, and what the columns are called in the answer."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ladderpress.errors import LadderError, did_you_mean, listed
from ladderpress.questions.terms import Count, trimmed, whole_number
from ladderpress.words.spelling import normalised

ANSWER_COLUMNS = ("answer", "reason", "shortest", "ties", "ladder")
MARK_COLUMNS = ("mark", "mark_word")

# Best first. A heading is compared without its case, spaces, punctuation and filler words.
_STARTS = ("start", "from", "source", "first", "begin", "starting", "top", "1", "a")
_ENDS = (
    *("end", "to", "target", "last", "goal", "finish", "final", "ending", "destination"),
    *("bottom", "second", "2", "b"),
)
_NUMBERS = {
    **dict.fromkeys(("steps", "n", "step", "moves", "changes"), Count.STEPS),
    **dict.fromkeys(("blanks", "links"), Count.BLANKS),
    "words": Count.WORDS,
    "par": Count.STEPS,
}
_FILLERS = re.compile(r"\(.*\)|word(?!s)|^(?:number|num|no|n)[\W_]*(?:of)?(?=.{5})|count$")
# These say what a column holds even inside a longer heading, such as "Steps required".
_PLAIN_UNITS = ("steps", "moves", "blanks")
# These hold N only if their cells are not the number of letters.
_VAGUE_NUMBERS = ("ladderlength", "rungs", "length", "len", "distance")
_MOST_NAMES_SHOWN = 12


@dataclass(frozen=True)
class ColumnNames:
    """The user's choices: a heading, or a position counted from 1."""

    start: str | None = None
    end: str | None = None
    steps: str | None = None
    solution: str | None = None


@dataclass(frozen=True)
class Roles:
    """Positions, counted from 0."""

    start: int
    end: int
    steps: int | None
    solution: int | None = None

    @property
    def question(self) -> set[int]:
        return {self.start, self.end} | ({self.steps} if self.steps is not None else set())


def is_header(cells: Sequence[str], wanted: ColumnNames) -> bool:
    """It has the headings that the user named, or else the usual ones for the two words."""
    named = [name for name in vars(wanted).values() if name and not name.isdecimal()]
    if named and all(_place(cells, name, ()) is not None for name in named):
        return sum(bool(trimmed(cell)) for cell in cells) > 1
    # Every row has a position, so a position tells nothing.
    start, end = (name if name in named else None for name in (wanted.start, wanted.end))
    return None not in _word_columns(cells, ColumnNames(start, end))


def roles_in(
    names: Sequence[str],
    wanted: ColumnNames,
    sample: Sequence[Sequence[str]] = (),
    guess: Roles | None = None,
) -> Roles:
    """Takes the user's choices, then the usual headings, then what the first rows suggest."""
    start, end = _word_columns(names, wanted)
    steps = _place(names, wanted.steps, _NUMBERS)
    solution = _place(names, wanted.solution, ())
    if steps is None and wanted.steps is None:
        others = (place for place in range(len(names)) if place not in (start, end, solution))
        steps = next((place for place in others if _unit_within(names[place])), None)
    chosen = (wanted.start, start), (wanted.end, end), (wanted.steps, steps)
    for name, place in (*chosen, (wanted.solution, solution)):
        if name is not None and place is None:
            hint = did_you_mean(name, names)
            raise LadderError(f"There is no column '{name}'.{hint} {_the_columns(names)}")
    if guess:
        start = guess.start if start is None else start
        end = guess.end if end is None else end
        steps = guess.steps if steps is None else steps
    if start is None or end is None:
        raise LadderError(
            f"Cannot tell which columns hold the two words. {_the_columns(names)} "
            "Head them 'start' and 'end', or use --start-column and --end-column."
        )
    if steps is None:
        vague = (place for place, name in enumerate(names) if _is_vague(name))
        steps = next((at for at in vague if _is_not_letter_count(sample, start, end, at)), None)
    places = [place for place in (start, end, steps, solution) if place is not None]
    if len(set(places)) < len(places):
        raise LadderError(
            f"One column is given two jobs. {_the_columns(names)} "
            "Name each with --start-column, --end-column and --steps-column."
        )
    return Roles(start, end, steps, solution)


def count_implied(heading: str) -> Count:
    """
    >>> count_implied("Number of blanks").value, count_implied("N (words)").value
    ('blanks', 'words')
    """
    unit = _essence(heading.rpartition("(")[2])
    return _NUMBERS.get(unit) or _unit_within(heading) or Count.STEPS


def is_usual_number_heading(heading: str) -> bool:
    return _essence(heading) in _NUMBERS


def distinct_names(headings: Iterable[str], added: Iterable[str] = ()) -> list[str]:
    """A different name for each column, whatever the case, and none that the answer adds.

    >>> distinct_names(["Answer", "note", "", "note", "input_answer"], ["answer"])
    ['input_input_Answer', 'note', 'column_3', 'note_2', 'input_answer']
    """
    names = [name or f"column_{place}" for place, name in enumerate(headings, 1)]
    reserved, given = set(added), {name.lower() for name in names}
    taken = set(reserved)
    for place, heading in enumerate(names):
        name, copies = heading, 1
        while name.lower() in taken or (name != heading and name.lower() in given):
            copies += 1
            name = f"input_{name}" if heading.lower() in reserved else f"{heading}_{copies}"
        names[place] = name
        taken.add(name.lower())
    return names


def has_word_headings(names: Sequence[str], wanted: ColumnNames) -> bool:
    return None not in _word_columns(names, wanted)


def _word_columns(names: Sequence[str], wanted: ColumnNames) -> tuple[int | None, int | None]:
    return _place(names, wanted.start, _STARTS), _place(names, wanted.end, _ENDS)


def _is_vague(heading: str) -> bool:
    return _essence(heading) in _VAGUE_NUMBERS and not re.match(r"(?i)\W*word", heading)


def _is_not_letter_count(sample: Sequence[Sequence[str]], *places: int) -> bool:
    for row in sample:
        if len(row) > max(places):
            start, end, cell = (normalised(trimmed(row[place])) for place in places)
            if len(start) == len(end) and whole_number(cell) not in (None, len(start)):
                return True
    return False


def _unit_within(heading: str) -> Count | None:
    parts = re.findall(r"[A-Z]?[a-z]+|[A-Z]+", heading[:100])
    return next((_NUMBERS[part] for part in map(str.lower, parts) if part in _PLAIN_UNITS), None)


def _place(names: Sequence[str], chosen: str | None, usual: Iterable[str]) -> int | None:
    if chosen is None:
        essences = [_essence(name) for name in names]
        return next((essences.index(name) for name in usual if name in essences), None)
    if chosen.isdecimal() and len(chosen) < 6 and 1 <= int(chosen) <= len(names):
        return int(chosen) - 1
    if chosen in names:
        return names.index(chosen)
    plain = [trimmed(name).casefold() for name in names]
    return plain.index(chosen.strip().casefold()) if chosen.strip().casefold() in plain else None


def _essence(heading: str) -> str:
    text = trimmed(heading)[:100].lower()
    if not any(map(str.isalpha, text)):
        return ""
    return re.sub(r"[\W_]+", "", _FILLERS.sub("", text))


def _the_columns(names: Sequence[str]) -> str:
    shown = [repr(name[:30]) for name in names[:_MOST_NAMES_SHOWN]]
    more = ["others"] if len(names) > len(shown) else []
    return f"The columns are {listed(shown + more, 'and')}." if shown else "There are no columns."
