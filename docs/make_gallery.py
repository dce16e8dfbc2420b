"""Remakes docs/gallery/*.png and output/sample.png from the shipped configs.

Run it with the package installed: `python docs/make_gallery.py`.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

ROOT = Path(__file__).parents[1]
GROUND, EDGE, GAP = "#e6e8ec", "#b4b8c0", 14

# A page is a config, one of its files, and a pattern that is first found on that page.
Page = tuple[str, str, str]
PICTURES: dict[str, tuple[int, list[Page]]] = {
    "output/sample.png": (
        520,
        [
            ("starter", "book", ""),
            ("starter", "book", "Four letters"),
            ("classroom", "book", "Four letters"),
            ("starter", "answers", ""),
        ],
    ),
    "docs/gallery/cover.png": (460, [("paperback", "cover", "")]),
    "docs/gallery/paperback.png": (
        480,
        [("paperback", "book", pattern) for pattern in ("", "Contents", "becomes", "Part 2")],
    ),
    "docs/gallery/kinds.png": (
        480,
        [
            ("paperback", "book", pattern)
            for pattern in (
                "steps.*Follow the Marks",
                "steps.*Clued Climbs",
                "steps.*One Way Only",
                "any order",
            )
        ],
    ),
    "docs/gallery/back.png": (
        480,
        [
            ("paperback", "book", pattern)
            for pattern in ("Exactly 6 steps", "Work backwards", "Each hint", "is underlined")
        ],
    ),
    "docs/gallery/classroom.png": (
        480,
        [("classroom", "book", pattern) for pattern in ("", "Four letters", "Answers")],
    ),
    "docs/gallery/large-print.png": (
        480,
        [
            ("large-print", "book", pattern)
            for pattern in ("", "steps.*With Clues", "is underlined")
        ],
    ),
    "docs/gallery/home.png": (
        480,
        [
            ("starter", "book", "becomes"),
            ("expert", "worksheets", ""),
            ("poople", "worksheets", ""),
        ],
    ),
}


def page_image(folder: Path, page: Page, height: int) -> Image.Image:
    config, name, pattern = page
    if not (folder / config).exists():
        command = [sys.executable, "-m", "ladderpress", "book", config, "--out", folder / config]
        subprocess.run(command, check=True)
    with pypdfium2.PdfDocument(folder / config / f"{name}.pdf") as document:
        found = next(each for each in document if re.search(pattern, text_of(each)))
        image: Image.Image = found.render(scale=3 * height / found.get_height()).to_pil().reduce(3)
    return ImageOps.expand(image, 1, EDGE)


def text_of(page: pypdfium2.PdfPage) -> str:
    return " ".join(page.get_textpage().get_text_range().split())


def side_by_side(images: list[Image.Image]) -> Image.Image:
    width = sum(image.width + GAP for image in images) + GAP
    row, x = Image.new("RGB", (width, images[0].height + 2 * GAP), GROUND), GAP
    for image in images:
        row.paste(image, (x, GAP))
        x += image.width + GAP
    return row


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name, (height, pages) in PICTURES.items():
            row = side_by_side([page_image(Path(folder), page, height) for page in pages])
            (ROOT / name).parent.mkdir(exist_ok=True)
            row.quantize(64, Image.Quantize.MAXCOVERAGE).save(ROOT / name, optimize=True)


if __name__ == "__main__":
    main()
