"""Word lists as people keep them: `layout` finds the entries in rows, and `sifting` the words."""

from ladderpress.words.lists.reading import read_spelling_words, read_word_list
from ladderpress.words.lists.sifting import ListOptions

__all__ = ["ListOptions", "read_spelling_words", "read_word_list"]
