"""The addresses. A GET changes nothing; all work is a job, which a POST starts."""

import io
from pathlib import PurePath

from flask import Flask, Response, abort, request, send_file
from msgspec import to_builtins
from werkzeug.datastructures import MultiDict

from ladderpress.base.errors import LadderError
from ladderpress.press.pdf.raster import page_image, page_sizes
from ladderpress.studio import downloads, making, proofing, solving
from ladderpress.studio.drafts import Drafts
from ladderpress.studio.forms import texts_of
from ladderpress.studio.markup import LARGEST_UPLOAD, html
from ladderpress.studio.shelf import Shelf
from ladderpress.studio.subjects import cards_on, subject_of
from ladderpress.studio.wording import worded
from ladderpress.studio.work import Job, Result, Worker

_ACTIONS = {
    action.__name__: action
    for action in (
        *(making.read, making.keep, making.preview, making.save, downloads.download),
        *(proofing.show, proofing.choices, proofing.edit, proofing.replace, proofing.ban),
        *(proofing.take_workbook, proofing.undo, proofing.remove, proofing.restore),
        *(solving.solve, solving.check, solving.answer),
    )
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
# Python asks Windows for these, and some PCs call a script plain text.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_SECONDS_BETWEEN_REPORTS = 0.25
_PAGE_PIXELS, _COVER_PIXELS = 640, 1100  # across, on a screen that is not dense


def app_for(shelf: Shelf, worker: Worker) -> Flask:
    app, drafts = Flask(__name__), Drafts(shelf)
    app.config.update(MAX_CONTENT_LENGTH=LARGEST_UPLOAD, MAX_FORM_MEMORY_SIZE=LARGEST_UPLOAD)

    def page(name: str, **values: object) -> str:
        """With what this tab had typed, and what others have left unfinished."""
        others = drafts.all()
        own = others.pop(request.args.get("draft", ""), None)
        return html(name, typed=to_builtins(own.typed) if own else {}, drafts=others, **values)

    @app.get("/")
    def home() -> str:
        return page("home", cards=list(cards_on(shelf)), shelf=shelf)

    @app.get("/make")
    def make() -> str:
        form, origin, hidden, _ = subject_of(shelf, request.args)
        cards = cards_on(shelf) if "class" in hidden else ()
        classes = [card for card in cards if card.is_class]
        texts = texts_of(origin, form, shelf.root)
        return page("make", form=form, hidden=hidden, texts=texts, classes=classes)

    @app.get("/book")
    def book() -> str:
        saving = worker.find(request.args.get("after", ""))
        name = shelf.name(shelf.folder(request.args["book"]))
        hidden = {"book": name, "volume": request.args.get("volume", "")}
        return page("book", hidden=hidden, notes=saving.notes if saving else [])

    @app.get("/solve")
    def solve() -> str:
        return page("solve")

    @app.put("/drafts/<key>")
    def keep_draft(key: str) -> Result:
        drafts.keep(key, request.get_data())
        return {}

    @app.delete("/drafts/<key>")
    def discard_draft(key: str) -> Result:
        drafts.discard(key)
        return {}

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

    @app.get("/jobs/<name>/<file>.pdf/<int(min=1):number>.bmp")
    def picture(name: str, file: str, number: int) -> Response:
        sizes = page_sizes(pdf := job_of(name).files.get(f"{file}.pdf") or abort(404))
        width, _ = sizes[number - 1] if number <= len(sizes) else abort(404)
        pixels = (_COVER_PIXELS if file == "cover" else _PAGE_PIXELS) * (
            1 + ("dense" in request.args)
        )
        image = page_image(pdf, number - 1, pixels / width, grey=file != "cover")
        image.save(content := io.BytesIO(), "BMP")  # it never leaves this computer
        return Response(content.getvalue(), mimetype="image/bmp")

    @app.errorhandler(LadderError)
    def refused(error: LadderError) -> tuple[str, int]:
        return page("refused", message=worded(error.problem)), 400

    @app.after_request
    def with_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        if request.endpoint == "static":
            response.mimetype = _TYPES.get(PurePath(request.path).suffix, "text/plain")
            response.headers["Cache-Control"] = "max-age=86400"  # each run has its own addresses
        return response

    return app
