"""The jobs of a book's form: read a list, keep a file, preview, and save."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from urllib.parse import urlencode

from msgspec import to_builtins
from msgspec.structs import replace

from ladderpress.base.errors import LadderError, blaming, counted
from ladderpress.base.files import write_files
from ladderpress.base.guards import inputs_guarded
from ladderpress.base.progress import Reporter, quiet
from ladderpress.jobs.books import Plan, carry_out, planned
from ladderpress.jobs.configs import origin_of, settings_of
from ladderpress.jobs.folder import sound_record
from ladderpress.jobs.picks import Asking
from ladderpress.press.pdf.raster import page_sizes
from ladderpress.press.render import render
from ladderpress.record.model import Origin
from ladderpress.revising.recluing import edited_clues
from ladderpress.settings.book import BookSettings
from ladderpress.settings.paths import files_of
from ladderpress.settings.schema import SETTINGS
from ladderpress.studio.downloads import offered_together
from ladderpress.studio.fields import Field
from ladderpress.studio.forms import filled_in, value_in
from ladderpress.studio.history import History
from ladderpress.studio.lists import LISTINGS
from ladderpress.studio.markup import html
from ladderpress.studio.shelf import records_of, revision_of
from ladderpress.studio.subjects import Subject, subject_of
from ladderpress.studio.work import Job, Result

_LESSON = [path for path, setting in SETTINGS.items() if setting.about.group == "Phonics"]
_LEAST_SAMPLED, _MOST_IN_A_SAMPLE = 100, 24  # puzzles


def read(job: Job) -> Result:
    """A list goes back to the page, where it can be seen and corrected."""
    listing = LISTINGS[Field(job.form["field"]).setting.path]
    with blaming(job.form["field"]):
        groups = listing.shown(listing.read(job.uploaded(), job))
    return {"groups": to_builtins(groups), "notes": job.notes}


def keep(job: Job) -> Result:
    """A file that a book will name. A picture joins those that the form has already."""
    place = job.shelf.new_books / "files"
    if (folder := job.shelf.root / job.form["present"]).parent != place or not folder.is_dir():
        folder = place / secrets.token_hex(4)
    write_files({(path := folder / job.filename): job.upload})
    return {"file": job.shelf.name(path), "folder": job.shelf.name(path.parent)}


def preview(job: Job) -> Result:
    def opening(pdf: bytes) -> Result:
        job.files["opening.pdf"] = pdf
        return {
            "html": {
                "preview": _pages(job, ["opening.pdf"], "A first look, while the rest is made")
            }
        }

    with _asked(job) as (subject, origin):
        sample = not subject.folder and _sample(job, settings_of(origin, Reporter()))
        job.show_opening = opening
        if sample:
            job.glimpse(lambda: sample)
        plans = plans_for(job, origin, _folder_for(job, subject, origin))
        return _shown(job, plans, _loss(subject, origin, plans))


def _sample(job: Job, settings: BookSettings) -> bytes | None:
    """Where picking would take long: the pages of the first section, picked on its own."""
    first = settings.section[0]
    size = sum(each.count or len(each.listed) for each in settings.section) * (
        settings.volumes or 1
    )
    if size < _LEAST_SAMPLED or settings.week:
        return None
    section = replace(first, count=first.count and min(first.count, _MOST_IN_A_SAMPLE))
    page = replace(settings.page, printer=None)  # no printer binds so few pages
    origin = Origin(replace(settings, section=[section], page=page, volumes=None))
    with suppress(LadderError):  # the whole book will say what is wrong
        [plan] = planned(_whole(origin), job.scratch, quiet(job), printed=False)
        [pdf] = render(plan.record, quiet(job), only="worksheets.pdf").files.values()
        return pdf
    return None


def _whole(origin: Origin) -> Asking:
    return Asking(origin, is_named=True, has_folder=True, repick=False, is_whole=True)


def save(job: Job) -> Result:
    with _asked(job) as (subject, origin):
        plans = plans_for(job, origin, folder := _folder_for(job, subject, origin))
        if loss := _loss(subject, origin, plans):
            job.confirm(f"{loss} Undo can bring the book back. Save it?")
        is_old = folder == subject.folder
        with History(job.shelf, folder).change("the new settings") if is_old else nullcontext():
            carry_out(plans, folder, quiet(job))
        hidden = {"book": job.shelf.name(folder), "revision": revision_of(folder)}
    query = urlencode({"book": hidden["book"]})
    if job.form.get("then") != "download":
        return {"go": "./" if job.form.get("then") == "home" else f"book?{query}&after={job.id}"}
    files = {p: pdf for plan in plans for p, pdf in plan.staged.files.items() if p.suffix == ".pdf"}
    wanted = {path: files[path] for path in files if path.name in ("book.pdf", "cover.pdf")}
    week = plans[0].record.settings.week
    download = offered_together(job, folder, wanted, str(week or ""))
    return _shown(job, plans, "") | download | {"saved": hidden}


def plans_for(job: Job, origin: Origin, folder: Path, printed: bool = True) -> list[Plan]:
    """Nothing is written. What a preview has planned, a download only has to save."""
    named = (path for path in files_of(settings_of(origin, Reporter())) if path.exists())
    key = (origin, folder, revision_of(folder), printed, [path.stat().st_mtime for path in named])
    return job.once(key, lambda: planned(_whole(origin), folder, job, printed))


@contextmanager
def _asked(job: Job) -> Iterator[tuple[Subject, Origin]]:
    """What the form is about, locked if it is saved; and what it now asks for."""
    name, shelf = job.form.get("book"), job.shelf
    with shelf.unchanged(name, job.form["revision"], job) if name else nullcontext():
        subject = subject_of(shelf, job.form)
        origin = filled_in(subject.origin, subject.form, job.form, shelf.root, job)
        if (needs := subject.form.needs) and not value_in(origin, needs):
            raise LadderError("Paste or type a list here first.", setting=needs)
        if origin.is_shipped and not name:  # which is cut to fit some options
            origin = origin_of(origin.config, origin.options, job)
        with inputs_guarded():
            yield subject, origin


def _folder_for(job: Job, subject: Subject, origin: Origin) -> Path:
    """Another phonics lesson is another book, and leaves the last as it was."""
    is_same = all(value_in(origin, path) == value_in(subject.origin, path) for path in _LESSON)
    if subject.folder and is_same:
        return subject.folder
    is_named = origin.config and not origin.is_shipped
    title = Path(origin.config).stem if is_named else settings_of(origin, Reporter()).title
    return job.shelf.new_folder(title)


def _loss(subject: Subject, origin: Origin, plans: Sequence[Plan]) -> str:
    """What saving would cost a saved book."""
    if not subject.folder or not plans[0].folder.is_relative_to(subject.folder):
        return ""
    kept = {clue for plan in plans for puzzle in plan.record.puzzles for clue in puzzle.clues}
    places = {subject.folder, *(plan.folder for plan in plans)}
    paths = (path for path in records_of(subject.folder).values() if path.parent in places)
    lost = {
        clue
        for record in map(sound_record, paths)
        for puzzle in record.puzzles
        for clue in edited_clues(puzzle, record, None).values()
        if not puzzle.own
    } - kept
    edits = f"{counted(len(lost), 'clue')} that you edited"
    if value_in(origin, "seed") != value_in(subject.origin, "seed"):
        return f"Shuffling replaces every saved puzzle, and drops {edits if lost else 'any edits'}."
    return f"These settings drop {edits}." if lost else ""


def _shown(job: Job, plans: Sequence[Plan], loss: str) -> Result:
    """The first volume stands for a series."""
    _, record, staged = plans[0]
    job.files |= {path.name: pdf for path, pdf in staged.files.items() if path.suffix == ".pdf"}
    summary = [counted(staged.pages or 0, "page")]
    if not record.settings.is_for_class:
        summary.insert(0, counted(len(record.puzzles), "puzzle"))
    if len(plans) > 1:
        summary.append(f"in the first of {len(plans)} volumes")
    names = [name for name in ("cover.pdf", "book.pdf") if name in job.files]
    heading = f"{record.settings.title}: {', '.join(summary)}"
    notes = [*filter(None, [loss]), *job.notes]
    return {"html": {"preview": _pages(job, names, heading, notes)}, "title": record.settings.title}


def _pages(job: Job, names: Sequence[str], heading: str, notes: Sequence[str] = ()) -> str:
    sizes = {name: page_sizes(job.files[name]) for name in names}
    return html("preview", job=job.id, sizes=sizes, heading=heading, notes=notes)
