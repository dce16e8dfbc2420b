from pathlib import Path

import pytest

from pdf_marks import pages_of
from pdf_reader import ink_extent, page_texts


def curves(page):
    """Those that only a drawing has: no box, ring or rail takes so many points."""
    return [curve for curve in page.curves if len(curve["points"]) > 12]


@pytest.mark.parametrize("style", ["school", "classic", "modern"])
def test_a_theme_shows_within_the_printers_rules(made, style):
    options = {"printer": "kdp", "paper": "6x9", "style": style}
    Path("book.toml").write_text(
        'theme = "christmas"\n[page]\nper_page = 1\n[[section]]\ncount = 16\nsteps = "3-5"',
        encoding="utf-8",
    )
    made("book.toml", printed=True, **options)
    texts = page_texts("out/book.pdf")
    assert [at for at, text in enumerate(texts) if "Fluent Emoji" in text] == [1]
    opener = next(at for at, text in enumerate(texts) if text.startswith(("Part 1", "1 Part 1")))
    pages = pages_of(Path("out/book.pdf"))
    for at in (0, opener, opener + 1, opener + 2):
        assert curves(pages[at])
        assert min(ink_extent(pages[at])) >= 0.375 * 72
    [cover] = pages_of(Path("out/cover.pdf"))
    assert {curve["x0"] > cover.width / 2 for curve in curves(cover)} == {False, True}
    assert all(c["x0"] >= 27 and c["x1"] <= cover.width - 27 for c in curves(cover))
    for name in ("book", "cover"):
        assert b"/ca " not in (content := Path(f"out/{name}.pdf").read_bytes())
        assert b"/SMask" not in content and b"/Subtype /Image" not in content
    assert " ".join(page_texts("out/worksheets.pdf")).count("Fluent Emoji") == 1


def test_a_home_book_has_motifs_and_a_book_with_no_theme_has_no_credit(made):
    made("themed", printed=True, count=3)
    assert curves(pages_of(Path("out/book.pdf"))[0])
    assert " ".join(page_texts("out/book.pdf")).count("Fluent Emoji") == 1
    made("starter", out="plain", printed=True, count=3)
    assert "Fluent" not in " ".join(page_texts("plain/book.pdf"))
