"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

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
AnyStartOption = Annotated[
    bool, Option("--any-start", help="Allow a first word that is not in the dictionary.")
]
JsonOption = Annotated[bool, Option("--json", help="Print the result as JSON.")]
OutFolderOption = Annotated[Path | None, Option("--out", metavar="DIR", help="Where to write.")]
