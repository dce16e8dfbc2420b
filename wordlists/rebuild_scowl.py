"""Rebuild the extract in `scowl/` from SCOWL's final lists.

    python wordlists/rebuild_scowl.py [FOLDER]

FOLDER holds files such as `english-words.35`; Debian's `scowl` package is the default.
Each output row is a word and the least SCOWL size that has it in American spelling, in British
spelling, and in any spelling or variant, with `-` for none. Only the `-words` lists are read,
which leaves out SCOWL's proper names, abbreviations and contractions.
"""

import re
import sys
from pathlib import Path

LARGEST_SIZE = 80
LENGTHS = range(2, 16)
AMERICAN = ["english", "american"]
BRITISH = ["english", "british"]
VARIANTS = ["variant_1", "variant_2", "variant_3", "british_variant_1", "british_variant_2"]
ANY_SPELLING = ["english", "american", "british", "british_z", *VARIANTS]


def least_sizes(folder: Path, spellings: list[str]) -> dict[str, int]:
    sizes: dict[str, int] = {}
    for spelling in spellings:
        for path in folder.glob(f"{spelling}-words.*"):
            size = int(path.suffix[1:])
            if size <= LARGEST_SIZE:
                # Latin-1 reads every release; words with accents or apostrophes are left out.
                for word in path.read_text(encoding="latin-1").split("\n"):
                    if re.fullmatch("[a-z]+", word):
                        sizes[word] = min(size, sizes.get(word, size))
    return sizes


def main() -> None:
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/dict/scowl")
    columns = [least_sizes(folder, spellings) for spellings in (AMERICAN, BRITISH, ANY_SPELLING)]
    if not all(columns):
        sys.exit(f"No SCOWL lists in {folder}. Install Debian's scowl, or name its folder.")
    for length in LENGTHS:
        words = sorted(word for word in columns[-1] if len(word) == length)
        rows = (
            "\t".join([word, *(str(sizes.get(word, "-")) for sizes in columns)]) for word in words
        )
        target = Path(__file__).parent / "scowl" / f"{length}.tsv"
        target.write_text("\n".join(rows) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
