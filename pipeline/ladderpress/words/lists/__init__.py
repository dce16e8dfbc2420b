"""Word lists as people keep them, read into words.

`reading` is the way in. `lines`, `table`, `json_list`, `workbook` and `hunspell` each find the
entries of one shape of file, and `sifting` decides which entries are words.
"""

from ladderpress.words.lists.reading import read_spelling_words, read_word_list
from ladderpress.words.lists.source import ListOptions

__all__ = ["ListOptions", "read_spelling_words", "read_word_list"]
