"""The addresses. A GET changes nothing; all work is a job, which a POST starts."""

import io
from collections.abc import Iterator

from flask import Flask, Response, abort, request, send_file
from werkzeug.datastructures import MultiDict

from ladderpress.base.errors import LadderError
from ladderpress.press.pdf.raster import page_image, page_sizes
from ladderpress.record.file import RECORD_NAME, read_record
from ladderpress.record.model import BookRecord
from ladderpress.studio import making, proofing, solving
from ladderpress.studio.markup import LARGEST_UPLOAD, html
from ladderpress.studio.phrasing import in_plain_words
from ladderpress.studio.shelf import Shelf
from ladderpress.studio.work import Job, Result, Worker

_ACTIONS = {
    action.__name__: action
    for action in (
        *(making.read, making.preview, making.save),
        *(proofing.show, proofing.choices, proofing.edit, proofing.replace, proofing.ban),
        *(proofing.undo, proofing.download, solving.solve, solving.check, solving.answer),
    )
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_SECONDS_BETWEEN_REPORTS = 0.25
_PAGE_PIXELS = 1100


def app_for(shelf: Shelf, worker: Worker) -> Flask:
    app = Flask(__name__)
    app.config.update(MAX_CONTENT_LENGTH=LARGEST_UPLOAD, MAX_FORM_MEMORY_SIZE=LARGEST_UPLOAD)

    @app.get("/")
    def home() -> str:
        return html("home", books=list(_records(shelf)), root=shelf.root)

    @app.get("/make")
    def make() -> str:
        return html("make", **making.form_page(shelf, request.args), is_saved=False)

    @app.get("/book")
    def book() -> str:
        saving = worker.find(request.args.get("after", ""))
        name = shelf.name(shelf.folder(request.args["book"]))
        return html("book", name=name, notes=saving.plain_notes if saving else [])

    @app.get("/solve")
    def solve() -> str:
        return html("solve")

    @app.post("/do/<action>")
    def start(action: str) -> Result:
        """A file comes as the whole body, so that nothing of it is kept outside the folder."""
        is_form = request.mimetype == "application/x-www-form-urlencoded"
        form, upload = (request.form, b"") if is_form else (request.args, request.get_data())
        return {"id": worker.start(_ACTIONS.get(action) or abort(404), MultiDict(form), upload).id}

    def job_of(name: str) -> Job:
        return worker.find(name) or abort(404)

    @app.get("/jobs/<name>")
    def status(name: str) -> Result:
        (job := job_of(name)).ended.wait(_SECONDS_BETWEEN_REPORTS)
        return job.status

    @app.delete("/jobs/<name>")
    def cancel(name: str) -> Result:
        job_of(name).cancelled.set()
        return {}

    @app.get("/jobs/<name>/<file>")
    def download(name: str, file: str) -> Response:
        content = job_of(name).files.get(file) or abort(404)
        return send_file(io.BytesIO(content), as_attachment=True, download_name=file)

    @app.get("/jobs/<name>/<any('book.pdf', 'cover.pdf'):file>/<int(min=1):number>.png")
    def picture(name: str, file: str, number: int) -> Response:
        sizes = page_sizes(pdf := job_of(name).files.get(file) or abort(404))
        width, _ = sizes[number - 1] if number <= len(sizes) else abort(404)
        image = page_image(pdf, number - 1, _PAGE_PIXELS / width, grey=file == "book.pdf")
        image.save(content := io.BytesIO(), "PNG", compress_level=1)
        return Response(content.getvalue(), mimetype="image/png")

    @app.errorhandler(LadderError)
    def refused(error: LadderError) -> tuple[str, int]:
        return html("refused", message=in_plain_words(str(error), [], [shelf.root])), 400

    @app.after_request
    def with_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    return app


def _records(shelf: Shelf) -> Iterator[tuple[str, BookRecord | None]]:
    for name in shelf.books():
        try:
            yield name, read_record(shelf.root / name / RECORD_NAME)
        except LadderError:
            yield name, None
