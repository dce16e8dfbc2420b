"""The jobs on a saved book or series: show it, correct it, undo, and put it away."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from urllib.parse import quote

from msgspec.structs import replace as changed

from ladderpress.base.errors import LadderError
from ladderpress.base.locks import folder_locked
from ladderpress.base.progress import quiet
from ladderpress.export.svg import picture_svg
from ladderpress.jobs import books, puzzles
from ladderpress.jobs.folder import has_pdfs, sound_record
from ladderpress.jobs.options import read_options
from ladderpress.jobs.proofreading import edit_from, proof_book
from ladderpress.settings.ladders import words_in
from ladderpress.settings.request import pair_of
from ladderpress.studio.downloads import PDFS, record_asked_for
from ladderpress.studio.history import History
from ladderpress.studio.making import plans_for
from ladderpress.studio.markup import html
from ladderpress.studio.shelf import records_of, revision_of
from ladderpress.studio.subjects import origin_in
from ladderpress.studio.work import Job, Result
from ladderpress.words.pictures import Picture


def show(job: Job) -> Result:
    """One volume, which is proved each time that it is shown. Its queries know the whole series."""
    with folder_locked(folder := job.shelf.folder(job.form["book"]), reporter=job):
        revision, path = revision_of(folder), record_asked_for(job, folder)
        record, volumes = sound_record(path), records_of(folder)
        [volume] = (number for number in volumes if volumes[number] == path)
        queries: dict[int, dict[int, list[str]]] = {number: defaultdict(list) for number in volumes}
        try:
            faults = books.verify_book(path, None, job)[1]
            for query in proof_book(folder):
                queries[query.volume or 0][query.number].append(query.message)
        except LadderError as error:  # its puzzles can still be read, and printed
            faults = [job.plain(error.problem)]
        page = html(
            "proofs",
            record=record,
            addresses={name: _address_of(each) for name, each in record.pictures.items()},
            queries=queries,
            faults=faults,
            notes=job.notes,
            hidden={"book": job.shelf.name(folder), "revision": revision, "volume": volume},
            last_change=History(job.shelf, folder).last(),
            pdfs={n: PDFS[n] for n in PDFS if n != "cover.pdf" or record.settings.page.printer},
        )
    return {"html": {"proofs": page}}


def choices(job: Job) -> Result:
    with _opened(job) as folder:
        found = puzzles.choices_for(path := record_asked_for(job, folder), _number(job), job)
        [puzzle] = (each for each in sound_record(path).puzzles if each.number == found.number)
    hidden = {key: job.form[key] for key in ("book", "revision", "volume", "number")}
    return {"html": {"editor": html("editor", puzzle=puzzle, choices=found, hidden=hidden)}}


def edit(job: Job) -> Result:
    """Each rung comes with its clue, and with the clue that the page first showed there."""
    rungs, number = job.form.getlist("rung"), _number(job)
    rows = zip(rungs, job.form.getlist("clue"), job.form.getlist("was"), strict=False)
    clues = {word: clue for rung, clue, was in rows if clue != was for word in words_in(rung)[:1]}
    ladder = words_in(job.form.get("key") or " ".join(rungs))
    for word in clues.keys() - ladder:
        job.confirm(f"That key has no {word.upper()}, so your clue for it is not used. Go on?")
        job.note(f"Your clue for {word.upper()} was not used: {clues.pop(word)}")
    with _opened(job, f"the change to puzzle {number}") as folder:
        path = record_asked_for(job, folder)
        puzzles.edit_puzzle(path, number, ladder, clues, job.form.get("caption"), job)
    return show(job)


def replace(job: Job) -> Result:
    typed, number = job.form.get("pair", "").strip(), _number(job)
    with _opened(job, f"replacing puzzle {number}") as folder:
        pair = pair_of(typed, "The pair") if typed else None
        puzzles.replace_puzzles(record_asked_for(job, folder), [number], pair, [], None, job)
    return show(job)


def ban(job: Job) -> Result:
    word = job.form["word"].strip().lower()
    with _opened(job, f"banning {word.upper()}") as folder:
        path = next(iter(records_of(folder).values()))
        origin = origin_in(sound_record(path))
        banned = read_options({"ban_words": [*origin.options.get("ban_words", []), word]}, job)
        origin = changed(origin, options=origin.options | banned)
        books.carry_out(plans_for(job, origin, folder, has_pdfs(path.parent)), folder, quiet(job))
    return show(job)


def take_workbook(job: Job) -> Result:
    with _opened(job, "the editor’s changes") as folder:
        try:
            edit_from(folder, job.uploaded(), "confirmed" in job.form, job)
        except LadderError as error:
            if error.setting == "merge":
                cause = job.plain(error.problem.cause)
                job.confirm(f"{cause} Keep the book’s changes, and take the editor’s too?")
            raise
    return show(job)


def undo(job: Job) -> Result:
    with _opened(job) as folder:
        job.note(f"Undid {History(job.shelf, folder).undo(job)}.")
    return show(job)


def remove(job: Job) -> Result:
    with _opened(job) as folder:
        job.shelf.remove(folder, job.form["title"])
    return {"go": "./"}


def restore(job: Job) -> Result:
    job.shelf.restore(job.form["key"])
    return {"go": "./"}


@contextmanager
def _opened(job: Job, change: str = "") -> Iterator[Path]:
    with (
        job.shelf.unchanged(job.form["book"], job.form["revision"], job) as folder,
        History(job.shelf, folder).change(change) if change else nullcontext(),
    ):
        yield folder


def _address_of(picture: Picture) -> str:
    """As an image, in which a browser runs nothing."""
    return f"data:image/svg+xml,{quote(picture_svg(picture))}"


def _number(job: Job) -> int:
    return job.form.get("number", 0, type=int)
