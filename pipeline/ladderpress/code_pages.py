"""Which legacy code page a text is in.

General detectors judge prose, and misread a short list with two accents. Here each code page is
scored by how well its reading spells one language. Only text that fits none goes to a detector.

>>> likeliest_code_page("żółw, mąka".encode("cp1250"))
'cp1250'
"""

import re
from collections import Counter

WESTERN = "cp1252"

# Each language's letters beyond ASCII, commonest first.
_WESTERN_LETTERS = (
    *("éèàêçâîôûùïëœ", "üäöß", "óíáéñúü", "ãçéáíóêõúâôà", "àèùòìé", "äåöé", "åøæé"),
    *("ëéïèöü", "éóàíèòçúïü", "áðíóéæúöþý", "äõüöšž", "éèñüöäçêáâôíóûïåàëîúøã"),
)
_CENTRAL_LETTERS = ("łęąóżśćńź", "íáěřýčéžšůúňťď", "áíčýžéšúľťôňäďó", "éáöóőüíúű", "čšžćđ", "ăîşţâ")
_CYRILLIC_LETTERS = ("оаеинтрслвкмдпуяыьгзбчйхжшюцщэфъё", "оаниівтерсклудмпязьбгчйхжцшюєїщфґ")
_SERBIAN_LETTERS = "аиоенрстјвдуклмпзгбшчцћњжљхђфџ"
_GREEK_LETTERS = "αοτιενρσκπμυλςηάίόέγδωήύχθφώβξζψϊϋΐ"

# Where scores are equal, the earlier wins.
_LATIN_PAGES = {
    WESTERN: _WESTERN_LETTERS,
    "cp1250": _CENTRAL_LETTERS,
    "cp1254": ("ıüşçğöİâîû",),
    "iso8859-2": _CENTRAL_LETTERS,
    "mac-roman": _WESTERN_LETTERS,
    "cp850": _WESTERN_LETTERS,
    "cp1257": ("ėšųįžąūčę", "āēīšūņļžķģč"),
}
_OTHER_PAGES = {
    "cp1251": (*_CYRILLIC_LETTERS, _SERBIAN_LETTERS),
    "cp1253": (_GREEK_LETTERS,),
    "koi8-u": _CYRILLIC_LETTERS,
    "cp866": _CYRILLIC_LETTERS,
    "mac-cyrillic": _CYRILLIC_LETTERS,
    "iso8859-5": _CYRILLIC_LETTERS,
    "iso8859-7": (_GREEK_LETTERS,),
    "cp1255": ("יוהלמארתבשנעםדחקכפסןגטצזךףץ",),
    "cp1256": ("اليمونرتبةعدسفهكقأحجشطصىخإزثضذغئءظؤآ",),
}
_HEAD_STARTS = {WESTERN: 0.2, "cp1251": 0.05}
_PUNCTUATION = "’‘“”„–—…•«»€£°©®™¿¡\xa0"
_POOR_SCORE = 0.4
_FEWEST_BYTES_TO_DETECT = 24
_PIECES, _PIECE_SIZE = 16, 2048

_HIGH_BYTE = re.compile(rb"[\x80-\xff]")
_RUN_OF_LETTERS = re.compile(r"[^\W\d_]+")


def likeliest_code_page(content: bytes) -> str:
    sample = _sample(content)
    words = b" ".join(w for w in re.findall(rb"[A-Za-z\x80-\xff]+", sample) if not w.isascii())
    scores = {
        page: _score(words.decode(page, "replace"), languages, page in _LATIN_PAGES)
        for page, languages in (_LATIN_PAGES | _OTHER_PAGES).items()
    }
    best = max(scores, key=lambda page: scores[page] + _HEAD_STARTS.get(page, 0))
    if scores[best] < _POOR_SCORE and len(_HIGH_BYTE.findall(words)) >= _FEWEST_BYTES_TO_DETECT:
        from charset_normalizer import from_bytes

        if match := from_bytes(sample).best():
            return match.encoding
    return best


def _sample(content: bytes) -> bytes:
    """Whole lines from all through the file, since a sorted list begins with one letter."""
    if len(content) <= _PIECES * _PIECE_SIZE:
        return content
    pieces, stride = [], len(content) // _PIECES
    for place in range(0, len(content), stride):
        if found := _HIGH_BYTE.search(content, place, place + stride):
            near = max(0, found.start() - 100)
            start = max(near, content.rfind(b"\n", near, found.start()))
            piece = content[start : start + _PIECE_SIZE]
            pieces.append(piece[: piece.rfind(b"\n")] if b"\n" in piece[100:] else piece)
    return b"\n".join(pieces)


def _score(text: str, languages: tuple[str, ...], latin: bool) -> float:
    """The mean worth, from -1 to 1, of the characters beyond ASCII in the best-fitting language."""
    total = sum(not character.isascii() for character in text)
    plausible = _RUN_OF_LETTERS.sub(lambda run: run[0] * _is_plausible(run[0], latin), text)
    counts = Counter(character for character in plausible if not character.isascii())
    worth = max(
        sum(count * _worth(character, letters) for character, count in counts.items())
        for letters in languages
    )
    return (worth - (total - counts.total())) / max(total, 1)


def _is_plausible(word: str, latin: bool) -> bool:
    if word[1:] != word[1:].lower() and word.replace("ß", "") != word.replace("ß", "").upper():
        return False
    plain = len(word.encode("ascii", "ignore"))
    if latin:
        return plain > 0 or len(word) < 3
    return plain == 0 and not re.search("[ςםןךףץ].|^[ьыъ]|σ$", word)


def _worth(character: str, letters: str) -> float:
    if character in _PUNCTUATION:
        return 0.85
    rank = max(letters.find(character), letters.find(character.lower()))
    if rank < 0:
        return -0.5 if character.isalpha() else -1
    return 1 - 0.5 * rank / len(letters) - 0.05 * character.isupper()
