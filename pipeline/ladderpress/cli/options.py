"""Options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from ladderpress.cli.terminal import TerminalReporter, note

if TYPE_CHECKING:
    from ladderpress.graph.rules import Rules
    from ladderpress.words.dictionary import Dictionary

DictionaryOption = Annotated[
    str | None,
    Option(
        "--dictionary",
        "-d",
        metavar="NAME|FILE",
        help="The legal words: standard (the default), british, large, an added list or a file.",
    ),
]
VocabularyOption = Annotated[
    str | None, Option("--vocabulary", metavar="NAME", help="kids, everyday or full.")
]
MovesOption = Annotated[
    str | None,
    Option(
        "--moves",
        metavar="MOVES",
        help="What a step may do: change (the default), add-drop, rearrange. Join them by commas.",
    ),
]
AnyStartOption = Annotated[
    bool, Option("--any-start", help="Allow a first word that is not in the dictionary.")
]
JsonOption = Annotated[bool, Option("--json", help="Print the result as JSON.")]
OutFolderOption = Annotated[Path | None, Option("--out", metavar="DIR", help="Where to write.")]


def opened(dictionary: str | None) -> "Dictionary":
    """The dictionary that `--dictionary` names, or the default."""
    from ladderpress.words.catalogue import DEFAULT_DICTIONARY, open_dictionary

    name = DEFAULT_DICTIONARY if dictionary is None else dictionary
    return open_dictionary(name, TerminalReporter())


def searched(moves: str | None) -> "Rules":
    """The rules that `--moves` names, for a command that searches."""
    from ladderpress.graph.rules import SEARCHED_MOVES, Rules

    return Rules.of(moves, SEARCHED_MOVES)


def note_poople(command: str, words: list[str], dictionary: str | None, end: str = "") -> None:
    """`end` is the ladder's last word, where that is not the last of `words`."""
    from ladderpress.solver.notes import poople_note

    asked = " ".join([command, *words])
    if words and (message := poople_note(asked, end or words[-1], dictionary is not None)):
        note(message)
