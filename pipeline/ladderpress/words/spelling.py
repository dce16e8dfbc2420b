"""One spelling for each word: composed accents and lower case."""

import unicodedata

LENGTHS = range(2, 16)
DOTLESS_I = "ı"


def normalised(text: str, dotless_i: bool = False) -> str:
    """`dotless_i` is for Turkish and its relatives, where the small form of I is ı.

    >>> normalised(" Cafe\u0301 "), normalised("KIZ", dotless_i=True), normalised("İZ")
    ('café', 'kız', 'iz')
    """
    text = text.strip()
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).replace("İ", "i")
    return (text.replace("I", DOTLESS_I) if dotless_i else text).lower()


def could_be_word(text: str) -> bool:
    """Letters only, at a length that a dictionary can hold."""
    return text.isalpha() and len(text) in LENGTHS


def capitals(word: str, dotless_i: bool = False) -> str:
    """Upper case with one letter for each letter, so that a word still fits its boxes.

    >>> capitals("maß"), capitals("iz", dotless_i=True)
    ('MAẞ', 'İZ')
    """
    word = word.replace("ß", "ẞ").replace("i", "İ" if dotless_i else "i")
    if word.isascii():
        return word.upper()
    return "".join(upper if len(upper := letter.upper()) == 1 else letter for letter in word)
