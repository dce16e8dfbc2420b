"""Options that change a config, so that a teacher needs no file."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from msgspec import structs

from ladderpress.errors import LadderError
from ladderpress.settings.book import BookSettings, Section
from ladderpress.settings.checking import checked_value
from ladderpress.settings.paths import absolute
from ladderpress.settings.printing import Page, Table
from ladderpress.settings.reading import spelling_words
from ladderpress.settings.request import ANY_TIES, STEPS, requests_of
from ladderpress.settings.span import WORD_LENGTHS, Span, span_of
from ladderpress.words.catalogue import is_dictionary_name

_Table = TypeVar("_Table", bound=Table)
_PAPER_COLOURS = ("white", "cream")
_NO_PRINTER = "none"


@dataclass(frozen=True, kw_only=True)
class Overrides:
    """None leaves the config's own value. Paths are relative to the working folder."""

    seed: int | None = None
    count: int | None = None
    length: int | str | None = None
    steps: int | str | None = None
    ties: int | str | None = None
    kind: str | None = None
    grade: str | None = None
    words: str | list[str] | None = None
    pupils: int | None = None
    dictionary: str | None = None
    vocabulary: str | None = None
    avoid: list[str] | None = None
    title: str | None = None
    paper: str | None = None
    printer: str | None = None
    large_print: bool | None = None


def overridden(settings: BookSettings, given: Overrides) -> BookSettings:
    if given.dictionary is not None:
        name = given.dictionary
        is_file = not is_dictionary_name(name) and Path(name).exists()
        name = absolute(name, Path()) if is_file else name
        settings = structs.replace(settings, dictionary=name, fallback_dictionary=None)
    return _changed(
        settings,
        seed=given.seed,
        pupils=given.pupils,
        vocabulary=given.vocabulary,
        title=given.title,
        avoid=settings.avoid + [absolute(path, Path()) for path in given.avoid or []],
        page=_page(settings.page, given),
        section=_sections(settings, given),
    )


def _changed(table: _Table, **values: Any) -> _Table:
    types = {field.name: field.type for field in structs.fields(table)}
    changes = {
        key: value if key in ("page", "section") else checked_value(types[key], value, f"--{key}")
        for key, value in values.items()
        if value is not None
    }
    return structs.replace(table, **changes)


def _page(page: Page, given: Overrides) -> Page:
    paper = given.paper and given.paper.strip().lower()
    page = _changed(page, **{"paper" if paper in _PAPER_COLOURS else "size": paper})
    page = _changed(page, large_print=given.large_print)
    if given.printer and given.printer.lower() == _NO_PRINTER:
        return structs.replace(page, printer=None)
    return _changed(page, printer=given.printer)


def _sections(settings: BookSettings, given: Overrides) -> list[Section]:
    for key, limits in (("length", WORD_LENGTHS), ("steps", STEPS), ("ties", ANY_TIES)):
        if getattr(given, key) is not None:
            span_of(getattr(given, key), f"--{key}", limits)
    sections = settings.section
    if given.words is not None:
        words = spelling_words(given.words, Path())
        if not words:
            raise LadderError('--words holds no words. Give some, like "rain,tail", or a file.')
        sections = [Section(words=words, kind=sections[0].kind, jumbled=sections[0].jumbled)]
    elif (given.length is not None or given.steps is not None) and _can_merge(sections):
        sections = [_merged(settings)]
    if given.count is not None:
        sections = _shared_out(sections, given.count)
    if given.kind is not None and len({section.kind for section in sections}) > 1:
        # Such a book's titles name their kinds.
        sections = [structs.replace(section, title="") for section in sections]
    return [_adjusted(section, given) for section in sections]


def _can_merge(sections: list[Section]) -> bool:
    """Not if that would lose any of the user's own words."""
    own = any(section.pairs or section.words for section in sections)
    return len(sections) > 1 and not own and len({section.end for section in sections}) == 1


def _merged(settings: BookSettings) -> Section:
    """One untitled section, since titles such as "Three letters" would no longer be true."""
    requests, first = requests_of(settings), settings.section[0]

    def widest(spans: list[Span | None]) -> str | None:
        known = [span for span in spans if span]
        return str(Span(min(known).least, max(span.most for span in known))) if known else None

    return Section(
        count=sum(_size(section) for section in settings.section),
        length=widest([request.lengths for request in requests]),
        steps=widest([request.steps for request in requests]),
        ties=widest([request.ties for request in requests]),
        kind=first.kind,
        jumbled=first.jumbled,
        end=first.end,
    )


def _size(section: Section) -> int:
    return section.count or len(section.words) + len(section.pairs)


def _shared_out(sections: list[Section], total: int) -> list[Section]:
    """`total` puzzles, split among the sections in their present proportions."""
    _changed(Section(), count=total)
    whole = sum(map(_size, sections))
    shared, weight, given_out = [], 0, 0
    for section in sections:
        weight += _size(section)
        if count := -(-total * weight // whole) - given_out:
            shared.append(structs.replace(section, count=count))
            given_out += count
    return shared


def _adjusted(section: Section, given: Overrides) -> Section:
    values = {key: getattr(given, key) for key in ("length", "steps", "ties", "kind", "grade")}
    changed = _changed(section, **values)
    if changed.kind != section.kind:
        changed = structs.replace(changed, jumbled=False, intro="")
    if given.grade is None and changed != section:
        # The config's grade was chosen for its own ladders, and may not exist among these.
        changed = structs.replace(changed, grade=None)
    return changed
