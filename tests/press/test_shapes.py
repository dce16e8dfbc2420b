"""Each shape as PDFium and a browser draw it, and text as it is typeset."""

from io import BytesIO

import numpy as np
import pytest
from fontTools.ttLib import TTFont
from PIL import Image, ImageFilter

from ladderpress.export.svg import svg_of
from ladderpress.press.pdf.document import PdfPage, pdf_of
from ladderpress.press.pdf.drawing import BLACK, Drawing, Paint, Type
from ladderpress.press.pdf.fonts import SHIPPED, Face
from ladderpress.press.pdf.raster import page_image
from ladderpress.press.pdf.typography import QUOTES, curled
from pdf_marks import pages_of
from pdf_reader import page_texts

FACE = Face(SHIPPED / "Andika-Regular.ttf")
NESTED_SQUARES = "M0 0H1V1H0zM.25 .25h.5v.5h-.5z"


def pdf(*drawings, face=FACE):
    return pdf_of([PdfPage(drawing) for drawing in drawings], [face], None)


@pytest.mark.parametrize(("even_odd", "centre"), [(True, 255), (False, 0)])
def test_a_path_is_filled_by_either_rule(even_odd, centre):
    page = Drawing(100, 100)
    page.path(NESTED_SQUARES, 10, 10, 80, Paint(BLACK), even_odd)
    image = page_image(pdf(page), 0, 1)
    assert [image.getpixel((x, 50)) for x in (5, 20, 50)] == [255, 0, centre]


def test_a_sheet_is_embedded_once_and_stamped_with_each_name():
    sheet = Drawing(200, 100)
    sheet.rect(5, 5, 190, 90, Paint(0.9))
    sheet.text("Name", 10, 30, Type(FACE, 12))
    sheet, pages = sheet.grouped("sheet"), [Drawing(200, 100) for _ in range(3)]
    for page, name in zip(pages, "ABC", strict=True):
        page.place(sheet)
        page.text(name, 60, 30, Type(FACE, 12))
    content = pdf(*pages)
    assert content.count(b"/Subtype /Form") == 1
    assert page_texts(content) == ["Name A", "Name B", "Name C"]
    assert {char["fill"] for char in pages_of(content)[2].chars} == {(0, 0, 0)}


def test_a_browser_draws_every_shape_as_pdfium_does(browser):
    Image.new("RGB", (4, 2), "navy").save(png := BytesIO(), "PNG")
    motif = Drawing()
    motif.path("M.1 .5a.4 .4 0 11.4 .4Q.1 .9 .3 .6T.5 .3", 0, 0, 60, Paint(None, BLACK, 4))
    motif.path(NESTED_SQUARES, 60, 0, 30, Paint((1, 0, 0)), even_odd=True)
    inner = Drawing()
    inner.place(motif.grouped("motif", alt="A <curl>"))
    inner.disc(75, 45, 9, Paint(0.5, BLACK))
    page = Drawing(300, 225)
    page.place(inner.grouped("motif"), 10, 10)
    page.place(inner.grouped("motif"), 180, 10, turn=30, scale=1.3)
    page.rounded(10, 100, 60, 30, 8, Paint(0.3, BLACK, 3))
    page.diamond(100, 120, 15, Paint(BLACK))
    page.line((10, 150), (60, 200), (90, 160), weight=3)
    page.image(png.getvalue(), 200, 150, 60, 60)
    page.text("Wig", 110, 200, Type(FACE, 30))
    svg = svg_of(page, "Shapes").decode()
    assert (svg.count("<use"), svg.count("<circle"), svg.count("A &lt;curl&gt;")) == (3, 1, 1)
    with browser.new_context(viewport={"width": 400, "height": 300}) as context:
        tab = context.new_page()
        tab.set_content(f'<body style="margin:0">{svg}')
        tab.evaluate("document.fonts.ready")
        pictures = Image.open(BytesIO(tab.screenshot())), page_image(pdf(page), 0, 4 / 3, False)
    seen, wanted = (
        np.asarray(each.convert("RGB").filter(ImageFilter.GaussianBlur(2)), dtype=int)
        for each in pictures
    )
    assert np.abs(seen - wanted).max() < 80


def test_two_font_files_of_one_name_are_not_confused(tmp_path):
    font = TTFont(SHIPPED / "Manrope-Medium.ttf")
    for record in font["name"].names:
        record.string = "Andika" if record.nameID == 6 else record.string
    font.save(tmp_path / "impostor.ttf")
    ends = []
    for face in (FACE, Face(tmp_path / "impostor.ttf")):
        page = Drawing(200, 50)
        page.text("Illicit", 0, 30, Type(face, 20))
        ends.append(pages_of(pdf(page, face=face))[0].chars[-1]["x1"])
        assert ends[-1] == pytest.approx(face.width("Illicit", 20), abs=0.1)
    assert ends[0] != ends[1]


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("Don't", "Don’t"),
        ("The hens' eggs, and the cats' milk", "The hens’ eggs, and the cats’ milk"),
        ('Say "cheese"', "Say “cheese”"),
        ('"___ and found" (a "5")', "“___ and found” (a “5”)"),
        ("'It's mine,' she said", "‘It’s mine,’ she said"),
        ("\"She said 'no'\"", "“She said ‘no’”"),
        ("Rock 'n' roll in the '60s", "Rock ’n’ roll in the ’60s"),
        ("'Tis the dogs' day", "’Tis the dogs’ day"),
        ("Year 2's l'échelle", "Year 2’s l’échelle"),
        ('5\' 10" tall, or 6" by 9"', '5\' 10" tall, or 6" by 9"'),
        ('<a href="x">', '<a href="x">'),
    ],
)
def test_quotes_are_curled_and_measures_are_not(typed, printed):
    assert curled(typed) == curled(printed) == printed


def test_german_has_its_own_quotes():
    assert curled('Wie geht\'s, "Hase"?', QUOTES["de"]) == "Wie geht’s, „Hase“?"
