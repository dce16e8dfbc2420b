"""The shipped themes, and the related pairs with their captions."""

from functools import cache

from ladderpress.base.errors import LadderError, did_you_mean, listed
from ladderpress.base.locations import shipped, shipped_lines


def theme_names() -> list[str]:
    return sorted(path.stem for path in shipped("wordlists", "themes").glob("*.txt"))


@cache
def theme_words(name: str) -> tuple[str, ...]:
    if (theme := name.strip().lower()) not in (names := theme_names()):
        raise LadderError(
            f"There is no theme '{name[:40]}'.{did_you_mean(name, names)} "
            f"Use {listed([*names, 'a file of your own words'])}."
        )
    return tuple(shipped_lines("themes", f"{theme}.txt"))


@cache
def related_pairs() -> dict[tuple[str, str], str]:
    """The caption of each pair with a link that a solver sees, in its natural direction."""
    rows = (line.split("\t") for line in shipped_lines("related.tsv"))
    return {(start, end): caption for start, end, caption in rows}
