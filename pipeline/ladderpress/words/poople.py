"""Poople's word list, from its WORD,steps file, its script bundle or its page.

The list gives each word's distance to POOP. An import is accepted only if every one of those
distances comes out the same when it is computed again.
"""

import re
from collections import Counter
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import urljoin, urlsplit

from ladderpress.base.errors import LadderError, counted
from ladderpress.graph.wordgraph import WordGraph
from ladderpress.reading.decoding import decode, read_text
from ladderpress.words.catalogue import POOPLE_TARGET
from ladderpress.words.download import LARGEST_DOWNLOAD, download
from ladderpress.words.lists.entries import plain

_LAST_SEEN_BY_DISTANCE = [1, 11, 56, 180, 523, 879, 512, 129, 67, 29, 8, 3]
WORDS_LAST_SEEN = sum(_LAST_SEEN_BY_DISTANCE)
_MOST_SCRIPTS = 5
_ROW = re.compile(r"""["' ]*([a-z]{4})["' ]*[,;\t ]["' ]*(\d{1,3})(?:\.0)?["',;\s]*""")
# The string that opens with POOP,0 and a line break. The calendar and the frequencies do not.
_BUNDLED_LIST = re.compile(r"""([`"'])(POOP,0(?:\\[rn]|\n)[^`"']*)(\1?)""")
_PAGE = re.compile(r"<(?:!doctype|html|head|body|script)\b", re.IGNORECASE)


def is_address(source: str) -> bool:
    return re.match(r"[a-z][a-z0-9+.-]+://", source, re.IGNORECASE) is not None


def poople_words(source: str) -> set[str]:
    if is_address(source):
        text = _downloaded_list(source)
    else:
        text = read_text(Path(source), "Poople list", LARGEST_DOWNLOAD)
        text = _bundled_list(text, source) or text
    stated = _distances(text, source)
    _prove(stated, source)
    return set(stated)


def _downloaded_list(address: str) -> str:
    if not address.lower().startswith(("http://", "https://")):
        raise LadderError(f"Cannot use {address}. Give an http or https address, or a file's path.")
    page = download(address)
    text = decode(page.content, address)
    if (bundled := _bundled_list(text, address)) or not _is_page(text):
        return bundled or text
    failures = []
    for script in _own_scripts(text, page.address)[:_MOST_SCRIPTS]:
        try:
            if bundled := _bundled_list(decode(download(script).content, script), script):
                return bundled
        except LadderError as error:  # The list may still be in a later script.
            failures.append(error)
    if failures:
        raise failures[0]
    raise LadderError(
        f"No script of {address} holds a list that begins POOP,0: the page may have changed. "
        "Check the address, or give a saved copy of the game's script or its WORD,steps file."
    )


def _is_page(text: str) -> bool:
    return text.lstrip().startswith("<") and bool(_PAGE.search(text))


def _own_scripts(page: str, address: str) -> list[str]:
    """The page's module scripts. Those of other sites are advertising, and are not fetched."""
    sources: list[str] = []

    class Finder(HTMLParser):
        def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
            named = dict(attrs)
            if tag == "script" and named.get("type") == "module" and (src := named.get("src")):
                sources.append(src)

    try:
        Finder().feed(page)
        scripts = [urljoin(address, source) for source in sources]
        return [script for script in scripts if urlsplit(script)[:2] == urlsplit(address)[:2]]
    except (ValueError, AssertionError):  # How the two parsers refuse malformed text.
        return []


def _bundled_list(script: str, source: str) -> str | None:
    found = _BUNDLED_LIST.search(script)
    if found and not found[3]:
        raise LadderError(f"{source} is cut short in the middle of the list. Save it again.")
    return re.sub(r"\\[rn]", "\n", found[2]) if found else None


def _distances(text: str, source: str) -> dict[str, int]:
    if _is_page(text):
        raise LadderError(
            f"{source} is the game's page, which does not hold the list. "
            "Give the page's address, or the script that it loads (assets/index-….js)."
        )
    stated: dict[str, int] = {}
    for line in filter(str.strip, plain(text).split("\n")):
        if row := _ROW.fullmatch(line[:100].lower()):
            word, steps = row[1], int(row[2])
            if stated.setdefault(word, steps) != steps:
                raise _not_proved(source, f"{word.upper()} is listed with two distances")
        elif stated and line.strip(",; \t"):
            raise _not_proved(source, f"{line[:30]!r} is not a four-letter word and its steps")
    if stated.get(POOPLE_TARGET) != 0:
        raise LadderError(
            f"{source} has no row POOP,0, so it is not Poople's dictionary (the calendar of start "
            "words is another list), or the game has changed. Give its WORD,steps file."
        )
    return stated


def _prove(stated: dict[str, int], source: str) -> None:
    computed = WordGraph(stated).distances(POOPLE_TARGET)
    if len(stated) == 1:
        raise _not_proved(source, "it holds no word but POOP")
    if wrong := [word for word, steps in stated.items() if computed.get(word) != steps]:
        word = wrong[0]
        actual = f"is {counted(computed[word], 'step')} away" if word in computed else "is cut off"
        raise _not_proved(
            source,
            f"it has {counted(len(wrong), 'wrong distance')} to POOP "
            f"({word.upper()} is listed at {stated[word]} but {actual})",
        )
    # The rows are in order of distance, so a list that lost its end still agrees with itself.
    *nearer, _ = (count for _, count in sorted(Counter(stated.values()).items()))
    if len(stated) < WORDS_LAST_SEEN and nearer == _LAST_SEEN_BY_DISTANCE[: len(nearer)]:
        raise _not_proved(
            source, f"it is cut short, at {len(stated):,} of {WORDS_LAST_SEEN:,} words"
        )


def _not_proved(source: str, cause: str) -> LadderError:
    return LadderError(
        f"{source} is incomplete or altered: {cause}. Nothing was added. Get a fresh copy."
    )
