"""The library's messages name flags, keys and commands. A form has only its labels.

>>> in_plain_words("--steps is 0. Use --repick. Or lower count, or use --out.", ["steps"], [])
'“Steps” is 0. Or lower “Puzzles”.'
"""

import os
import re
from collections.abc import Collection, Iterable
from pathlib import Path

from ladderpress.base.errors import LadderError
from ladderpress.studio.fields import FIELDS

_FLAG = r"(?<![\w'\"-])--([a-z][a-z-]*)"
_FOR_A_TERMINAL = rf"(?:{_FLAG}|`\w[^`]*`|LADDER_HOME)"
_REWORDED = {
    r"^(?:Keeping the|The earlier puzzles are kept|Printed again in|Those options) .*": "",
    r"^(?:draft\.toml|Section 1): | under \[\w+\]| in section 1\b": "",
    r"^row": "Row",
    r"^WARNING: ": "Take care: ",
    r"(?:word list|ladders file) the list": "list",
    r"Give it with --clue \S+": "Write one beside the word.",
    r"\b([Ll]ower|because) count\b": r"\1 “Puzzles”",
    r"\bbecause seed\b": "because “Shuffle number”",
    r"\bthe config no\b": "the form no",
    r"\brun the command again": "try again",
}


def in_plain_words(message: str, fields: Collection[str], folders: Iterable[Path]) -> str:
    """A remedy that is of use only at a terminal is left out. The cause, which is first, stays."""

    def label(found: re.Match[str]) -> str:
        key = found[1].replace("-", "_")
        return f"“{FIELDS[key].label}”" if key in fields and key in FIELDS else found[0]

    for folder in folders:
        message = message.replace(f"{folder}{os.sep}", "")
    for pattern, words in _REWORDED.items():
        message = re.sub(pattern, words, message)
    for key in (_FLAG, r"\b([a-z]+_[a-z]+)\b", r"\b([a-z]+)(?= = )"):
        message = re.sub(key, label, message)
    message = re.sub(rf" \([^()]*{_FOR_A_TERMINAL}[^()]*\)", "", message.replace("” = ", "” to "))
    message = re.sub(rf"(?:; |,? or |, )[^.,;]*{_FOR_A_TERMINAL}[^.,;]*", "", message)
    cause, *others = re.split(r"(?<=[.?!])(?=\s)", message)
    return cause + "".join(each for each in others if not re.search(_FOR_A_TERMINAL, each))


def setting_at_fault(error: BaseException | None, fields: Collection[str]) -> str | None:
    """None leaves the page to blame the field that was changed last."""
    while isinstance(error, LadderError):
        if error.setting and error.setting in fields:
            return error.setting
        error = error.__cause__
    return None
