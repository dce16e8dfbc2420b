"""The styles of a book. A new one is a file in this folder and a line here."""

from ladderpress.press.styles import base, classic, modern, school

STYLES: dict[str, base.Style] = {
    "school": school.School(),
    "classic": classic.Classic(),
    "modern": modern.Modern(),
}
