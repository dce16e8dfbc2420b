"""The words of a hunspell dictionary: each stem of the .dic, with the affixes of its .aff."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ladderpress.decoding import decode
from ladderpress.errors import LadderError
from ladderpress.files import read_bytes
from ladderpress.words.lists.entries import plain
from ladderpress.words.lists.source import LARGEST_FILE, Source, sample_of, share

_UNSUPPORTED = ("CIRCUMFIX", "COMPLEXPREFIXES", "IGNORE")
_COMPOUNDING = ("COMPOUNDFLAG", "COMPOUNDBEGIN")
_NOT_ALONE = ("NEEDAFFIX", "PSEUDOROOT")
_FLAGGED_STEM = re.compile(r"[^\s/,;]+/\S+")
_STEM = re.compile(r"((?:\\/|[^/\t])+?)(?:/(\S*).*|\t.*|\s+\w\w:.*|\s*)")

Flags = frozenset[str]


class Affix(NamedTuple):
    combines: bool
    strip: str
    add: str
    flags: Flags
    condition: re.Pattern[str]


def is_hunspell(text: str, path: Path) -> bool:
    """A count and then stems, or stems with their flags."""
    first, *lines = text[:100_000].strip().split("\n")
    flagged = share(_FLAGGED_STEM.fullmatch, [line.strip()[:200] for line in sample_of(lines)])
    is_dic = path.suffix.lower() == ".dic"
    if first.strip().isdecimal():
        return flagged > 0.1 or (is_dic and (flagged > 0 or _affix_path(path).is_file()))
    return flagged > (0.1 if is_dic else 0.4)


def hunspell_entries(content: bytes, source: Source) -> list[str]:
    affix_path = _affix_path(source.path)
    if not affix_path.is_file():
        raise LadderError(
            f"{source.path} is a hunspell dictionary, which holds stems only (CAT but not CATS). "
            f"Put its {affix_path.name} in the same folder, or {_unmunch(source.path)}."
        )
    affix_content = read_bytes(affix_path, "affix file", LARGEST_FILE)
    encoding = source.options.encoding or _declared_encoding(affix_content)
    try:
        # Flags and comments in an affix file are often in another encoding than its words.
        rules = _Rules(affix_content.decode(encoding, "replace").removeprefix("\ufeff"))
        if unsupported := [name for name in _UNSUPPORTED if name in rules.settings]:
            raise LadderError(
                f"{affix_path} uses {unsupported[0]}, which cannot be expanded here. "
                f"Instead, {_unmunch(source.path)}."
            )
        lines = decode(content, str(source.path), encoding).strip().split("\n")
        words = source.within_limit(rules.words(lines[lines[0].strip().isdecimal() :]))
    except (LookupError, ValueError, re.error) as error:
        raise LadderError(
            f"{affix_path} is damaged, or does not belong to {source.path.name}. "
            f"Get both files again, or {_unmunch(source.path)}."
        ) from error
    source.notes.append(f"The stems were expanded with {affix_path.name}.")
    if any(name in rules.settings for name in _COMPOUNDING):
        source.notes.append("Compounds that hunspell would join freely are not included.")
    return [plain(word) for word in words if word not in rules.forbidden]


def _affix_path(path: Path) -> Path:
    return path.with_suffix(".AFF" if path.suffix.isupper() else ".aff")


def _unmunch(path: Path) -> str:
    return f"run `unmunch {path.name} {_affix_path(path).name} > words.txt` and use words.txt"


def _declared_encoding(affix_content: bytes) -> str:
    found = re.search(rb"^(?:\xef\xbb\xbf)?SET\s+(?:microsoft-)?(\S+)", affix_content, re.MULTILINE)
    return found[1].decode("latin-1") if found else "iso8859-1"


class _Rules:
    def __init__(self, text: str) -> None:
        rows = [row for line in text.splitlines() if len(row := line.split()) > 0]
        self.settings = {row[0]: "".join(row[1:2]) for row in rows}
        self.forbidden: set[str] = set()
        # The first AF line is a count, so the aliases are numbered from 1.
        self._aliases = [row[1] for row in rows if row[0] == "AF"]
        self._not_alone = {self.settings.get(name) for name in _NOT_ALONE}
        self._affixes: dict[str, defaultdict[str, list[Affix]]] = {
            kind: defaultdict(list) for kind in ("PFX", "SFX")
        }
        combining: dict[tuple[str, str], bool] = {}
        for kind, flag, *rest in (row for row in rows if row[0] in self._affixes):
            if (kind, flag) in combining:
                self._affixes[kind][flag].append(
                    self._affix(kind, combining[kind, flag], *rest[:3])
                )
            else:
                combining[kind, flag] = rest[0] == "Y"

    def words(self, lines: list[str]) -> Iterator[str]:
        for line in lines:
            if not line.startswith(("#", " ", "\t")) and (found := _STEM.fullmatch(line[:1000])):
                yield from self._forms(found[1], self._flags(found[2] or ""))

    def _affix(self, kind: str, combines: bool, *fields: str) -> Affix:
        strip, added, condition = (*fields, ".")[:3]
        add, _, flags = added.partition("/")
        pattern = "".join(c if c in "[]^." else re.escape(c) for c in condition)
        return Affix(
            combines,
            "" if strip == "0" else strip,
            "" if add == "0" else add,
            self._flags(flags),
            re.compile(f"^{pattern}" if kind == "PFX" else f"{pattern}$"),
        )

    def _flags(self, text: str) -> Flags:
        if self._aliases and text:
            text = self._aliases[int(text)]
        if self.settings.get("FLAG") == "long":
            return frozenset(re.findall("..", text))
        return frozenset(text.split(",") if self.settings.get("FLAG") == "num" else text)

    def _forms(self, stem: str, flags: Flags) -> Iterator[str]:
        for word, last_flags in self._derived(stem, flags):
            if self.settings.get("FORBIDDENWORD") in flags:
                self.forbidden.add(word)
            only_in_compounds = self.settings.get("ONLYINCOMPOUND") in flags | last_flags
            if self._not_alone.isdisjoint(last_flags) and not only_in_compounds:
                yield word

    def _derived(self, stem: str, flags: Flags) -> Iterator[tuple[str, Flags]]:
        """Each form with the flags of its last part: up to two suffixes, and one prefix."""
        yield stem, flags
        for word, prefix in self._affixed("PFX", stem, flags):
            yield word, prefix.flags
            for longer, suffix in self._affixed("SFX", word, prefix.flags):
                yield longer, suffix.flags
        for word, first in self._affixed("SFX", stem, flags):
            for form, suffix in ((word, first), *self._affixed("SFX", word, first.flags)):
                yield form, suffix.flags
                for longer, prefix in self._affixed("PFX", form, flags | suffix.flags):
                    if prefix.combines and suffix.combines:
                        yield longer, prefix.flags & suffix.flags

    def _affixed(self, kind: str, word: str, flags: Flags) -> Iterator[tuple[str, Affix]]:
        for flag in flags:
            for affix in self._affixes[kind].get(flag, ()):
                rest = (
                    word.removeprefix(affix.strip)
                    if kind == "PFX"
                    else word.removesuffix(affix.strip)
                )
                if len(rest) == len(word) - len(affix.strip) and affix.condition.search(word):
                    yield affix.add + rest if kind == "PFX" else rest + affix.add, affix
