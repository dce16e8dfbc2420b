"""The public functions that take a saved book to other media."""

from pathlib import Path

from ladderpress.base.progress import Reporter
from ladderpress.jobs import exporting
from ladderpress.jobs.folder import Book


def export_book(
    puzzles: str | Path, *, out: str | Path | None = None, dpi: int = 300, pictures: bool = True
) -> Book:
    """Writes CSV, pictures and a dated book's feed to the folder `out`, as `ladder export` does."""
    folder = Path(out) if out else None
    return exporting.export_book(Path(puzzles), folder, dpi, pictures, Reporter())


def play_book(puzzles: str | Path, *, out: str | Path | None = None) -> Book:
    """Writes one playable HTML file, as `ladder play` does."""
    return exporting.play_book(Path(puzzles), Path(out) if out else None, Reporter())
