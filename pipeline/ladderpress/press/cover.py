"""The wrap-around cover: back, spine and front on one page, with bleed all round."""

import re

from ladderpress.errors import LadderError
from ladderpress.press import printers
from ladderpress.press.colours import palette_of
from ladderpress.press.design import LEAST_TYPE, Design
from ladderpress.press.drawing import CENTRE, INCH, WHITE, Drawing, Paint, Type
from ladderpress.press.fonts import tidy
from ladderpress.press.front import puzzle_count
from ladderpress.press.ladders import Inks, Shape, changes_of, ladder_drawing
from ladderpress.press.pdf import PdfPage, Picture
from ladderpress.press.picture import jpeg_of
from ladderpress.press.text import Block, display, gap, height_of, paragraph, stacked
from ladderpress.progress import Reporter
from ladderpress.puzzles.record import EMPTY_BOX, BookRecord, pattern_of

_BLEED = printers.BLEED * INCH
_SAFE = 0.55 * INCH  # from the trim and the folds to any text
_LEAN = 7  # degrees


class Cover:
    def __init__(self, record: BookRecord, design: Design, reporter: Reporter) -> None:
        self._record, self._settings, self._design = record, record.settings, design
        self._reporter = reporter
        self._colours = palette_of(record.settings.cover.colour)
        self._width, self._height = design.size.width * INCH, design.size.height * INCH
        self._measure = self._width - 2 * _SAFE
        self._unit = min(self._width / 432, self._height / 600)  # 1 on a page 6 inches wide

    def page(self, printer: printers.Printer, pages: int) -> PdfPage:
        spine = printer.spine(pages, self._settings.page.paper) * INCH
        cover = Drawing(2 * (self._width + _BLEED) + spine, self._height + 2 * _BLEED)
        cover.rect(0, 0, cover.width, cover.height, Paint(self._colours.ground))
        front_left = _BLEED + self._width + spine
        front, top, bottom = self._front()
        picture = None
        if image := self._settings.cover.image:
            width, height = self._width + _BLEED, bottom - top
            jpeg = jpeg_of(image, width, height, self._colours.ground, self._reporter)
            picture = Picture(jpeg, front_left, _BLEED + top, width, height)
        else:
            cover.place(self._art(bottom - top), front_left, _BLEED + top)
        cover.place(front, front_left, _BLEED)
        cover.place(self._back(), _BLEED + _SAFE, _BLEED + _SAFE)
        if pages >= printer.spine_text_from:
            cover.place(self._spine(spine), front_left, _BLEED, turn=90)
        return PdfPage(cover, picture=picture)

    def _type(self, size: float, bold: bool = False, highlight: bool = False) -> Type:
        face = self._design.bold if bold else self._design.regular
        colour = self._colours.highlight if highlight else self._colours.text
        return Type(face, max(size * self._unit, LEAST_TYPE), colour)

    def _centred(self, text: str, type_: Type, share: float) -> Block:
        return display(text, type_, 9, self._measure, self._height * share, CENTRE)

    def _front(self) -> tuple[Drawing, float, float]:
        """The words, and the top and bottom of the room that they leave for a picture."""
        settings, unit = self._settings, self._unit
        above = self._centred(settings.title, self._type(66, bold=True), 0.25)
        above += [
            gap(8 * unit),
            *self._centred(settings.subtitle, self._type(18, highlight=True), 0.08),
        ]
        below = self._centred(settings.author, self._type(19, bold=True), 0.07)
        flash = self._design.say("cover_large_print")
        titles = f"{settings.title} {settings.subtitle}".lower().replace("-", " ")
        if settings.page.large_print and flash.lower() not in titles:
            below = [*self._centred(flash, self._type(24, True, True), 0.06), gap(4), *below]
        if settings.cover.image:
            count = puzzle_count(self._record, self._design)
            below = [*self._centred(count, self._type(15, highlight=True), 0.05), gap(4), *below]
        top = _SAFE + height_of(above) + 16 * unit
        bottom = self._height - _SAFE - height_of(below) - 16 * unit
        if bottom - top < self._height / 5:
            raise LadderError("The title, subtitle and author do not fit the cover. Shorten them.")
        front = Drawing()
        front.place(stacked(above), _SAFE, _SAFE)
        front.place(stacked(below), _SAFE, self._height - _SAFE - height_of(below))
        return front, top, bottom

    def _ladder(self, width: float, height: float, solved: bool) -> Drawing:
        colours, example = self._colours, self._record.example
        rungs = example or [EMPTY_BOX * 4] * 5
        if not solved:
            rungs = pattern_of(rungs)
        shape = Shape.within(len(rungs[0]), len(rungs), width, height, 52 * self._unit)
        if shape.box < 2 * LEAST_TYPE:
            return Drawing()
        end = WHITE if solved else colours.accent
        inks = Inks(Paint(colours.highlight), colours.ink, end, colours.ink, colours.accent)
        marks = changes_of(example) if solved else None
        return ladder_drawing(rungs, shape, self._design, marks, inks)

    def _art(self, height: float) -> Drawing:
        """A solved ladder on a disc, and a seal with the number of puzzles."""
        art, width, colours = Drawing(), self._width, self._colours
        art.disc(width / 2, height / 2, min(height * 0.5, width * 0.43), Paint(colours.shade))
        ladder = self._ladder(width * 0.47, height * 0.9, solved=True)
        _place_turned(art, ladder, width / 2, height / 2, _LEAN)
        if len(self._record.puzzles) > 1:
            radius = min(39 * self._unit, height / 4)
            x = max(_SAFE + radius * 0.8, width / 2 - ladder.width / 2 - radius * 0.95)
            _place_turned(art, self._seal(radius), x, height * 0.26, -_LEAN)
        return art

    def _seal(self, radius: float) -> Drawing:
        seal, ink = Drawing(2 * radius, 2 * radius), self._colours.ink
        seal.disc(radius, radius, radius, Paint(self._colours.accent))
        seal.disc(radius, radius, radius * 0.91, Paint(None, ink))
        count = Type(self._design.bold, max(radius * 0.68, LEAST_TYPE), ink)
        noun = count._replace(size=max(radius * 0.32, LEAST_TYPE))
        words = stacked(
            display(str(len(self._record.puzzles)), count, LEAST_TYPE, radius * 1.4, radius, CENTRE)
            + display(
                self._design.say("cover_count"), noun, LEAST_TYPE, radius * 1.4, radius / 2, CENTRE
            )
        )
        seal.place(words, radius * 0.3, radius * 0.96 - words.height / 2)
        return seal

    def _back(self) -> Drawing:
        """Everything stays above the band that holds the barcode."""
        say, unit = self._design.say, self._unit
        barcode = (printers.BARCODE_HEIGHT + printers.BARCODE_INSET + 0.3) * INCH
        room = self._height - _SAFE - barcode
        blurb = self._settings.cover.blurb.strip() or say("cover_blurb")
        # A blank line or a bullet starts a line. Other line breaks only keep the config readable.
        paragraphs = (re.split(r"\n(?=\s*[•*–-]\s)", each) for each in re.split(r"\n\s*\n", blurb))
        blurb = "\n\n".join("\n".join(map(tidy, lines)) for lines in paragraphs)
        top = [
            gap(14 * unit),
            *self._centred(say("cover_heading"), self._type(27, True, True), 0.12),
            gap(14 * unit),
        ]
        count = puzzle_count(self._record, self._design)
        end = [gap(14 * unit), *self._centred(count, self._type(14, True, True), 0.06)]
        for size in range(14, 7, -1):
            text = [*top, *paragraph(blurb, self._type(size), self._measure * 0.92, CENTRE), *end]
            if height_of(text) <= room * (0.68 if size > 11 else 1):
                break
        else:
            share = (room - height_of(top + end)) / (height_of(text) - height_of(top + end))
            raise LadderError(
                "The blurb does not fit the back cover. Shorten blurb under [cover] to about "
                f"{int(len(blurb) * share * 0.9):,} characters."
            )
        spare = room - height_of(text)
        ladder = self._ladder(self._measure * 0.36, spare * 0.82, solved=False)
        return stacked(
            [*text, gap((spare - ladder.height) * 0.6), ladder, Drawing(self._measure)], CENTRE
        )

    def _spine(self, thickness: float) -> Drawing:
        """Drawn lying down. It stays bare if the least type would come too near a fold."""
        spine = Drawing()
        title, author = tidy(self._settings.title), tidy(self._settings.author)
        ems_deep = 1.15 if (title + author).isascii() else 1.25  # with tails, and with accents
        size = min((thickness - 2 * printers.SPINE_CLEARANCE * INCH) / ems_deep, 20)
        bold, regular = self._design.bold, self._design.regular
        length = bold.width(title, 1) + regular.width(author, 1) + 2
        size = min(size, (self._height - 2 * _SAFE) / length)
        if size < LEAST_TYPE:
            self._reporter.note(
                "The spine is left bare: the title does not fit it in 7 pt type. More pages or a "
                "shorter title would make room."
            )
            return spine
        x, baseline = (
            (self._height - size * (length if author else length - 2)) / 2,
            thickness / 2 + size * 0.24,
        )
        spine.text(title, x, baseline, Type(bold, size, self._colours.text))
        x += bold.width(title, size) + 2 * size
        spine.text(author, x, baseline, Type(regular, size, self._colours.highlight))
        return spine


def _place_turned(onto: Drawing, drawing: Drawing, x: float, y: float, turn: float) -> None:
    """Turns the drawing about its centre, which lands on x and y."""
    centred = Drawing()
    centred.place(drawing, -drawing.width / 2, -drawing.height / 2)
    onto.place(centred, x, y, turn)
